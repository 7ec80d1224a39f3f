#!lua flags=no-writes
-- ARGV: a token's key, and the ids of any games. Answers nothing, or the token's record, whether its player is
-- suspended, and what load_games.lua would.
local token = redis.call('HMGET', ARGV[1], 'record', 'player', 'parent')
if not token[1] or (token[3] and redis.call('EXISTS', token[3]) == 0) then return {} end
local wall, outage = clock()
local answer = {token[1], redis.call('SISMEMBER', 'gn:suspended', token[2]), wall, outage}
for at = 2, #ARGV do
  answer[at + 3] = read_game(ARGV[at], -1)
end
return answer
