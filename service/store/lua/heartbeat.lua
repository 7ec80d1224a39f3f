#!lua
-- An API process is serving. A store that is full refuses this, which makes that time an outage too.
local wall, outage = clock()
redis.call('HSET', META, 'beat', wall, 'outage', outage)
