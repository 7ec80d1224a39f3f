#!lua
-- An API process is serving. A store that is full refuses this, which makes that time an outage too.
-- ARGV: the process's id and its waiters, then a name and an amount for each of its counters that has grown.
-- Answers the store's run id if this is not the run that we last knew.
local wall, outage = clock()
redis.call('HSET', META, 'beat', wall, 'outage', outage)
redis.call('HSET', 'gn:processes', ARGV[1], wall .. ' ' .. ARGV[2])
for at = 3, #ARGV, 2 do
  redis.call('HINCRBY', 'gn:counters', ARGV[at], ARGV[at + 1])
end
local told, info = pcall(redis.call, 'INFO', 'server')
local run = told and string.match(info, 'run_id:(%x+)')
return run ~= redis.call('HGET', META, 'run') and run
