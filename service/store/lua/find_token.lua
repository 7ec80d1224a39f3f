#!lua flags=no-writes
-- ARGV: a token's key. Answers its record and whether its player is suspended, or nothing.
local token = redis.call('HMGET', ARGV[1], 'record', 'player', 'parent')
if not token[1] or (token[3] and redis.call('EXISTS', token[3]) == 0) then return {} end
return {token[1], redis.call('SISMEMBER', 'gn:suspended', token[2])}
