#!lua flags=allow-oom
-- Gives an entry of the due index another time, unless a commit has removed it meanwhile.
-- ARGV: the queue's key, the owner, the id and the time; then optionally a hash, a field and a note to store there.
local queue, owner, id, time = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local entries = queue .. ':' .. owner
if not redis.call('ZSCORE', entries, id) then return end
redis.call('ZADD', entries, time, id)
redis.call('ZADD', queue, 'LT', time, owner)
if ARGV[5] then redis.call('HSET', ARGV[5], ARGV[6], ARGV[7]) end
