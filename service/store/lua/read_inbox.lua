#!lua flags=no-writes
-- ARGV: the player's waiting and ended keys, where to read each from, and the most entries to give.
-- Answers the time, the outage, the epoch, the last number given out, the number read up to, and each entry's
-- member and game record.
local wall, outage = clock()
local meta = redis.call('HMGET', META, 'epoch', 'sequence')
local latest, limit, entries = tonumber(meta[2]) or 0, tonumber(ARGV[5]), {}

for source = 1, 2 do
  local found = redis.call('ZRANGE', ARGV[source], '(' .. ARGV[source + 2], '+inf', 'BYSCORE', 'LIMIT', 0, limit + 1, 'WITHSCORES')
  for at = 1, #found, 2 do
    entries[#entries + 1] = {tonumber(found[at + 1]), found[at]}
  end
end
table.sort(entries, function(a, b) return a[1] < b[1] end)

local answer = {wall, outage, meta[1], latest, #entries > limit and entries[limit][1] or latest}
for at = 1, math.min(limit, #entries) do
  answer[#answer + 1] = entries[at][2]
  answer[#answer + 1] = redis.call('HGET', 'gn:game:' .. string.match(entries[at][2], '^[^:]+'), 'record')
end
return answer
