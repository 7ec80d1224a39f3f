#!lua
-- ARGV: the keys of those present and of those who stay out of the list, a player's id, and how long presence lasts.
local wall = clock()
redis.call('ZREMRANGEBYSCORE', ARGV[1], '-inf', wall - ARGV[4])
if redis.call('SISMEMBER', ARGV[2], ARGV[3]) == 0 then redis.call('ZADD', ARGV[1], wall, ARGV[3]) end
