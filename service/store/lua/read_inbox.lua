#!lua flags=no-writes
-- ARGV: the player's waiting and ended keys, where to read each from, the most entries to give, and the player.
-- Answers the time, the outage, the epoch, the last number given out, the number read up to, the entries' numbers, and
-- each entry's member and game record. The numbers are false unless endings from the archive have to be merged in.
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

local archived_to = ARGV[4] ~= '+inf' and tonumber(redis.call('ZSCORE', 'gn:endings-archived', ARGV[6]))
local entry_numbers = archived_to and archived_to > tonumber(ARGV[4]) and {} or false

local answer = {wall, outage, meta[1], latest, reached, entry_numbers}
for source, found in ipairs({waiting, ended}) do
  for _, member in ipairs(found) do
    if entry_numbers then entry_numbers[#entry_numbers + 1] = tonumber(redis.call('ZSCORE', ARGV[source], member)) end
    answer[#answer + 1] = member
    answer[#answer + 1] = redis.call('HGET', 'gn:game:' .. string.match(member, '^[^:]+'), 'record')
  end
end
return answer
