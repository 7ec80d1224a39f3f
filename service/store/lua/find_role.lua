#!lua flags=no-writes
-- ARGV: a player's id and a group's. Answers the player's role in the group, or nothing. roles.py gives the rules.
local player, group = ARGV[1], ARGV[2]

local function field(of, name) return redis.call('HGET', 'gn:roles:' .. of, name) end

local own = field(player, group)
if own then return own end

local owner = field(player, 'owner')
if owner then
  local team = field(player, 'team')
  local is_team = string.find(group, '/', 1, true)
  local is_other_club = team and string.match(team, '^[^/]+') ~= group
  return not is_team and not is_other_club and field(owner, group) and 'member'
end

local maintaining_team = field(group, 'team')
if maintaining_team then return field(player, maintaining_team) end

for _, bot in ipairs(redis.call('SMEMBERS', 'gn:bots-of:' .. player)) do
  if field(bot, group) then return 'member' end
end
return false
