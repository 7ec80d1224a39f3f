#!lua flags=allow-oom
-- Leases entries that are due, taking turns among their owners.
-- ARGV: the queue's key, its time scale, how long ago an entry must have fallen due, the lease and the most to take.
-- Any further arguments are owners to pass over.
-- Answers how many owners it served, and each id followed by its owner. With 0 to take, only whether any is due.
local queue, lease, limit = ARGV[1], tonumber(ARGV[4]), tonumber(ARGV[5])
local wall, outage, beat = clock()
-- Count uptime only up to the last heartbeat, since the silence after it may yet turn out to be an outage.
local now = (ARGV[2] == 'uptime' and beat - outage or wall) - tonumber(ARGV[3])

local most, skipped, owners = math.max(limit, 1), {}, {}
for index = 6, #ARGV do skipped[ARGV[index]] = true end
for _, owner in ipairs(redis.call('ZRANGE', queue, '-inf', now + 0.999, 'BYSCORE', 'LIMIT', 0, most + #ARGV - 5)) do
  if #owners < most and not skipped[owner] then owners[#owners + 1] = owner end
end
if limit == 0 then return #owners end

local claimed = {}
for _, owner in ipairs(owners) do
  local key = queue .. ':' .. owner
  for _, id in ipairs(redis.call('ZRANGE', key, '-inf', now, 'BYSCORE', 'LIMIT', 0, math.floor(limit / #owners))) do
    redis.call('ZADD', key, now + lease, id)
    claimed[#claimed + 1] = id
    claimed[#claimed + 1] = owner
  end
  local next = redis.call('ZRANGE', key, 0, 0, 'WITHSCORES')[2]
  if next then
    -- Move this owner to the back of the queue. Adding 0.5 ms sorts it after owners due in the same millisecond.
    redis.call('ZADD', queue, math.max(now + 0.5, tonumber(next)), owner)
  else
    redis.call('ZREM', queue, owner)
  end
end
return {#owners, claimed}
