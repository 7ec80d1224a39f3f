#!lua flags=allow-oom
-- Leases entries that are due, taking turns among their owners.
-- ARGV: the lane's key, its time scale, how long ago an entry must have fallen due, the lease and the most to take.
-- With 0 to take, it only answers whether any is due.
local lane, lease, limit = ARGV[1], tonumber(ARGV[4]), tonumber(ARGV[5])
local wall, outage, beat = clock()
-- Uptime counts only as far as the last heartbeat: the silence since then may yet turn out to be an outage.
local now = (ARGV[2] == 'uptime' and beat - outage or wall) - tonumber(ARGV[3])

local owners = redis.call('ZRANGE', lane, '-inf', now + 0.999, 'BYSCORE', 'LIMIT', 0, math.max(limit, 1))
if limit == 0 then return #owners end

local claimed = {}
for _, owner in ipairs(owners) do
  local key = lane .. ':' .. owner
  for _, id in ipairs(redis.call('ZRANGE', key, '-inf', now, 'BYSCORE', 'LIMIT', 0, math.floor(limit / #owners))) do
    redis.call('ZADD', key, now + lease, id)
    claimed[#claimed + 1] = id
  end
  local next = redis.call('ZRANGE', key, 0, 0, 'WITHSCORES')[2]
  if next then
    -- The half sends this owner behind any other that is due in this very millisecond.
    redis.call('ZADD', lane, math.max(now + 0.5, tonumber(next)), owner)
  else
    redis.call('ZREM', lane, owner)
  end
end
return {#owners, claimed}
