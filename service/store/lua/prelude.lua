-- Inserted at the top of every script.
local META = 'gn:meta'

-- API processes beat more often than this, in milliseconds, so a longer silence is an outage.
local LONGEST_SILENCE = 1500

-- The store's time; all outages so far, one that is going on included; and the time of the last heartbeat.
local function clock()
  local time = redis.call('TIME')
  local wall = time[1] * 1000 + math.floor(time[2] / 1000)
  local meta = redis.call('HMGET', META, 'beat', 'outage')
  local beat, outage = tonumber(meta[1]) or wall, tonumber(meta[2]) or 0
  if wall - beat > LONGEST_SILENCE then
    outage = outage + wall - beat
    beat = wall
  end
  return wall, outage, beat
end

-- {rev, record, log}, each false if there is none. The log is read if `after` is not negative: a list of the events
-- after that one, or the whole compressed log of an ended game.
local function read_game(id, after)
  if after < 0 then
    return redis.call('HMGET', 'gn:game:' .. id, 'rev', 'record')
  end
  local game = redis.call('HMGET', 'gn:game:' .. id, 'rev', 'record', 'log')
  game[3] = game[3] or redis.call('LRANGE', 'gn:log:' .. id, after, -1)
  return game
end
