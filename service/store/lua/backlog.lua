#!lua flags=no-writes
-- ARGV: as for claim.lua. Answers how many of the queue's entries are due and not leased.
local wall, outage, beat = clock()
local now, count = (ARGV[2] == 'uptime' and beat - outage or wall) - tonumber(ARGV[3]), 0
for _, owner in ipairs(redis.call('ZRANGE', ARGV[1], '-inf', now + 0.999, 'BYSCORE', 'LIMIT', 0, 1000)) do
  count = count + redis.call('ZCOUNT', ARGV[1] .. ':' .. owner, '-inf', now)
end
return count
