#!lua flags=no-writes
-- Runs commands that only read, and answers their results. ARGV: each command's number of words, and then those words.
local at, results = 1, {}
while at <= #ARGV do
  local length = tonumber(ARGV[at])
  results[#results + 1] = redis.call(unpack(ARGV, at + 1, at + length))
  at = at + length + 1
end
return results
