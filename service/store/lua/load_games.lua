#!lua flags=no-writes
-- ARGV: an id and an `after` for each game. Answers the time, the outage and each game.
local wall, outage = clock()
local answer = {wall, outage}
for at = 1, #ARGV, 2 do
  answer[#answer + 1] = read_game(ARGV[at], tonumber(ARGV[at + 1]))
end
return answer
