#!lua flags=no-writes
-- ARGV: the player's waiting and ended keys, where to read each from, and the most entries to give.
-- Answers the time, the outage, the epoch, the last number given out, the number read up to, and each entry's
-- member and game record.
local wall, outage = clock()
local meta = redis.call('HMGET', META, 'epoch', 'sequence')
local latest, limit = tonumber(meta[2]) or 0, tonumber(ARGV[5])

local function members(source, up_to, ...)
  return redis.call('ZRANGE', ARGV[source], '(' .. ARGV[source + 2], up_to, 'BYSCORE', 'LIMIT', 0, limit + 1, ...)
end

local reached, waiting, ended = latest, members(1, '+inf'), members(2, '+inf')
if #waiting + #ended > limit then
  local numbers = {}
  for source = 1, 2 do
    local found = members(source, '+inf', 'WITHSCORES')
    for at = 2, #found, 2 do numbers[#numbers + 1] = tonumber(found[at]) end
  end
  table.sort(numbers)
  reached = numbers[limit]
  waiting, ended = members(1, reached), members(2, reached)
end

local answer = {wall, outage, meta[1], latest, reached}
for _, found in ipairs({waiting, ended}) do
  for _, member in ipairs(found) do
    answer[#answer + 1] = member
    answer[#answer + 1] = redis.call('HGET', 'gn:game:' .. string.match(member, '^[^:]+'), 'record')
  end
end
return answer
