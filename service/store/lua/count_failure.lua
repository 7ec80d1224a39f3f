#!lua flags=allow-oom
-- ARGV: a counter's key, and the seconds for which to keep it. Adds 1, even in a full store, and answers the count.
local count = redis.call('INCR', ARGV[1])
redis.call('EXPIRE', ARGV[1], ARGV[2])
return count
