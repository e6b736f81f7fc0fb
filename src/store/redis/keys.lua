-- The head of every script: layout 1 of a bot's keys. All begin with "chasha:{BOT}:", and so share a Cluster slot.
--
--   campaign:ID, notes:ID, people, groups, bot   hashes: a record's name -> its 8-byte version, then its bytes
--   log:ID                                       list of a campaign's entries
--   campaigns                                    set of ids, for backups
--   deadlines, expiries, roused                  sorted sets of ids; the first two by time
--   outbox                                       sorted set by id: a message's 16-digit id, then its bytes
--   counters                                     hash: the layout, the lease and the last message's id (`letter`)
--   updates:N                                    bitmap of 4,096 update ids; expires
--   receipt:VERSION                              a recent commit's answer, on a Cluster; expires

-- The prefix is declared as a key and never exists. So while the slot moves between nodes, Redis turns the script away
-- whole instead of letting it meet half of the keys.
local prefix, counters = KEYS[1], KEYS[2]
local call = redis.call

---A key of the wrong type reads as one damaged record, so that it stops one campaign and not the bot.
---@param bucket string
---@param name string
---@return string|false
local function record(bucket, name)
    local found = redis.pcall('HGET', prefix .. bucket, name)
    if type(found) ~= 'table' then return found end
    if found.err:find('WRONGTYPE', 1, true) then return '' end
    error(found)
end

---@return number microseconds since the Unix epoch, which a double holds exactly
local function clock()
    local time = call('TIME')
    return time[1] * 1000000 + time[2]
end

---@param number number
---@return string
local function digits(number)
    return string.format('%016.0f', number)
end

