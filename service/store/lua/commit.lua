#!lua
-- Applies each write whose guards hold, and answers 1 or 0 for each. ARGV is `Write.arguments()` of one after another.
-- The line above makes a full store refuse the script before it starts, so that no write is ever half made.
local at, applied, topics, sequence = 1, {}, {}, nil

-- While a backup is copying, it is told of each change, as `snapshot.py` explains.
local backing_up = redis.call('EXISTS', 'gn:backup:lock') == 1

-- A command with the same effect that is safe to run on a key that may already show it, or nil if there is none.
local function repeatable(result, command, ...)
  local arguments = {...}
  if command == 'HINCRBY' then return {'HSET', arguments[1], result} end
  if command == 'ZINCRBY' then return {'ZADD', result, arguments[2]} end
  if string.find(' HSET HDEL SADD SREM ZADD ZREM RPUSH ', ' ' .. command .. ' ', 1, true) then return {command, ...} end
end

local function tell_backup(result, command, key, ...)
  if result == 0 and string.find(command, '^ZREM') then return end
  local entry = redis.call('SISMEMBER', 'gn:backup:big', key) == 1 and repeatable(result, command, ...)
  if entry then
    redis.call('RPUSH', 'gn:backup:journal', cmsgpack.pack({key, unpack(entry)}))
  else
    redis.call('SREM', 'gn:backup:big', key)
    redis.call('SADD', 'gn:backup:changed', key)
  end
end

local function change(command, key, ...)
  local result = redis.call(command, key, ...)
  if backing_up then tell_backup(result, command, key, ...) end
end

local function count()
  at = at + 1
  return tonumber(ARGV[at - 1])
end

while at <= #ARGV do
  local holds = true
  for _ = 1, count() do
    holds = holds and (redis.call('HGET', ARGV[at], 'rev') or '') == ARGV[at + 1]
    at = at + 2
  end
  for _ = 1, count() do
    local length = count()
    if holds then change(unpack(ARGV, at, at + length - 1)) end
    at = at + length
  end
  for _ = 1, count() do
    if holds then
      sequence = (sequence or tonumber(redis.call('HGET', META, 'sequence')) or 0) + 1
      change('ZADD', ARGV[at], sequence, ARGV[at + 1])
    end
    at = at + 2
  end
  if holds then topics[#topics + 1] = ARGV[at] end
  at = at + 1
  applied[#applied + 1] = holds and 1 or 0
end

if sequence then redis.call('HSET', META, 'sequence', sequence) end
-- The writes have been made by now, so a refusal to publish must not turn them into an error.
if #topics > 0 then redis.pcall('PUBLISH', 'gn:wake', table.concat(topics, ' ')) end
return applied
