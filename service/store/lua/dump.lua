#!lua flags=no-writes
-- For a backup. ARGV: "keys" and the keys to read; or "last" and the backup's id, to read at one moment all that has
-- changed since it was copied. Answers {key, type, expiry, content} for each, or false if the backup's lock is lost.
local READ = {
  hash = {'HGETALL'}, list = {'LRANGE', 0, -1}, set = {'SMEMBERS'}, zset = {'ZRANGE', 0, -1, 'WITHSCORES'}, string = {'GET'},
}
local keys = {META, 'gn:counters'}
if ARGV[1] == 'keys' then
  keys = {unpack(ARGV, 2)}
elseif redis.call('GET', 'gn:backup:lock') == ARGV[2] then
  for _, key in ipairs(redis.call('SMEMBERS', 'gn:backup:changed')) do keys[#keys + 1] = key end
else
  return false
end

local answer = {}
for _, key in ipairs(keys) do
  local kind = redis.call('TYPE', key).ok
  local content = READ[kind] and redis.call(READ[kind][1], key, unpack(READ[kind], 2)) or {}
  answer[#answer + 1] = {key, kind, redis.call('PEXPIRETIME', key), kind == 'string' and {content} or content}
end
return answer
