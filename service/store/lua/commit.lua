#!lua
-- Applies each write whose guards hold, and answers 1 or 0 for each. ARGV is `Write.arguments()` of one after another.
-- The line above makes a full store refuse the script before it starts, so that no write is ever half made.
local at, applied, topics, sequence = 1, {}, {}, nil

-- While a backup is copying, it is told of each key that changes: a command's first argument.
local backing_up = redis.call('EXISTS', 'gn:backup:lock') == 1

local function change(command, key, ...)
  redis.call(command, key, ...)
  if backing_up then redis.call('SADD', 'gn:backup:changed', key) end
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
