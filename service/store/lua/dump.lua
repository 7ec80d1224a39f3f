#!lua flags=allow-oom
-- The steps of a backup, which `snapshot.py` explains. ARGV: the backup's id, the step, and keys for the step "copy".
-- Answers false if the backup does not hold the lock.
local LOCK, CHANGED, BIG, JOURNAL = 'gn:backup:lock', 'gn:backup:changed', 'gn:backup:big', 'gn:backup:journal'
local LOCK_SECONDS, BIG_LENGTH, ITEMS_PER_CALL, BYTES_PER_CALL = 30, 1000, 4000, 1000000
local READ = {
  hash = {'HGETALL'}, list = {'LRANGE', 0, -1}, set = {'SMEMBERS'}, zset = {'ZRANGE', 0, -1, 'WITHSCORES'}, string = {'GET'},
}
local LENGTH = {hash = 'HLEN', list = 'LLEN', set = 'SCARD', zset = 'ZCARD'}
local id, step = ARGV[1], ARGV[2]

-- {key, type, expiry, content}
local function whole(key)
  local kind = redis.call('TYPE', key).ok
  local content = READ[kind] and redis.call(READ[kind][1], key, unpack(READ[kind], 2)) or {}
  return {key, kind, redis.call('PEXPIRETIME', key), kind == 'string' and {content} or content}
end

-- Like `whole`, but a big key gives its length in place of its content, and its changes go to the journal from now on.
local function whole_or_length(key)
  redis.call('SREM', CHANGED, key)
  local kind = redis.call('TYPE', key).ok
  local length = LENGTH[kind] and redis.call(LENGTH[kind], key) or 0
  if length <= BIG_LENGTH then return whole(key) end
  redis.call('SADD', BIG, key)
  return {key, kind, redis.call('PEXPIRETIME', key), length}
end

-- Takes up to `count` entries from the journal, each as {key, command, arguments...}.
local function take_journal(count)
  local entries = redis.call('LPOP', JOURNAL, count) or {}
  for at, entry in ipairs(entries) do entries[at] = cmsgpack.unpack(entry) end
  return entries
end

if step == 'begin' and redis.call('SET', LOCK, id, 'NX', 'EX', LOCK_SECONDS) then
  redis.call('UNLINK', CHANGED, BIG, JOURNAL)
end
if redis.call('GET', LOCK) ~= id then return false end
redis.call('EXPIRE', LOCK, LOCK_SECONDS)

local answer = {}
if step == 'copy' then
  local items, bytes = 0, 0
  for at = 3, #ARGV do
    local row = whole_or_length(ARGV[at])
    answer[#answer + 1] = row
    for _, item in ipairs(type(row[4]) == 'table' and row[4] or {}) do items, bytes = items + 1, bytes + #item end
    if items > ITEMS_PER_CALL or bytes > BYTES_PER_CALL then break end
  end
elseif step == 'journal' then
  answer = take_journal(1000)
elseif step == 'last' then
  local keys = {whole(META), whole('gn:counters')}
  for _, key in ipairs(redis.call('SMEMBERS', CHANGED)) do keys[#keys + 1] = whole(key) end
  answer = {take_journal(redis.call('LLEN', JOURNAL)), keys}
end
if step == 'last' or step == 'end' then redis.call('UNLINK', LOCK, CHANGED, BIG, JOURNAL) end
return answer
