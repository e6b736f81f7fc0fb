-- Every question that changes nothing. The first argument names it.

local question, a, b = unpack(ARGV, 1, 3)

if question == 'records' then
    local records = {}
    for at = 2, #ARGV, 2 do records[at / 2] = record(ARGV[at], ARGV[at + 1]) end
    return records
end

---Like `record`, it turns a key of the wrong type into damage.
---@param command string
---@param key string
---@param damaged string[] what such a key reads as
---@return string[]
local function whole(command, key, damaged, ...)
    local found = redis.pcall(command, prefix .. key, ...)
    if not found.err then return found end
    if found.err:find('WRONGTYPE', 1, true) then return damaged end
    error(found)
end

---@param index string a sorted set
---@return number|false
local function earliest(index)
    return tonumber(call('ZRANGE', prefix .. index, 0, 0, 'WITHSCORES')[2]) or false
end

---@param index string a sorted set
---@return integer
local function size(index)
    return call('ZCARD', prefix .. index)
end

---@param index string a sorted set
---@param from string
---@param to string
---@return string[] at most `b` members
local function between(index, from, to)
    return call('ZRANGEBYSCORE', prefix .. index, from, to, 'LIMIT', 0, b)
end

if question == 'outbox' then
    return between('outbox', '(' .. a, '+inf')
elseif question == 'census' then
    return {
        size('outbox'), earliest('outbox'), size('deadlines'), size('expiries'), size('roused'),
        earliest('deadlines'), earliest('expiries'),
    }
elseif question == 'due' then
    return { between('deadlines', '-inf', a), between('roused', '-inf', '+inf'), between('expiries', '-inf', a) }
elseif question == 'log' then
    return whole('LRANGE', 'log:' .. a, { '' }, 0, -1)
elseif question == 'campaign' then
    return {
        whole('HGETALL', 'campaign:' .. a, { 'state', '' }), whole('HGETALL', 'notes:' .. a, {}),
        whole('LRANGE', 'log:' .. a, { '' }, 0, -1),
        tonumber(call('ZSCORE', prefix .. 'deadlines', a)) or false,
        tonumber(call('ZSCORE', prefix .. 'expiries', a)) or false,
    }
elseif question == 'campaigns' then
    return call('SSCAN', prefix .. 'campaigns', a, 'COUNT', 500)
elseif question == 'bucket' then
    return call('HSCAN', prefix .. a, b, 'COUNT', 500)
elseif question == 'layout' then
    return call('HGET', counters, 'layout')
elseif question == 'info' then
    -- From a script, so that on a Cluster the node with this bot's keys answers. An ACL may forbid it.
    local info = redis.pcall('INFO')
    return type(info) == 'string' and info
end
return redis.error_reply('ERR no such question')
