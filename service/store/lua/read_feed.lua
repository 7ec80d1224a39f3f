#!lua flags=no-writes
-- ARGV: the player's waiting and notices keys, the number after which to read ("" for the newest), and the most of each.
-- Answers the time, the outage, the epoch, the last number given out, how many seats wait, and each key's members
-- with their numbers.
local wall, outage = clock()
local meta = redis.call('HMGET', META, 'epoch', 'sequence')

local function members(key)
  if ARGV[3] == '' then return redis.call('ZRANGE', key, -ARGV[4], -1, 'WITHSCORES') end
  return redis.call('ZRANGE', key, '(' .. ARGV[3], '+inf', 'BYSCORE', 'LIMIT', 0, ARGV[4], 'WITHSCORES')
end

return {wall, outage, meta[1], tonumber(meta[2]) or 0, redis.call('ZCARD', ARGV[1]), members(ARGV[1]), members(ARGV[2])}
