#!lua flags=no-writes
-- ARGV: a set's key. Answers the time, the outage and the size of the set.
local wall, outage = clock()
return {wall, outage, redis.call('SCARD', ARGV[1])}
