-- One commit. Redis cannot undo a write, so every condition is tested before the first.
-- After the seven named arguments come three for each expected record, then four for each change or message.
-- Answers {verdict, previous message id, first message id}.

local version, receipt_seconds, epoch, update, update_seconds, settles, expected = unpack(ARGV, 1, 7)
local outbox, deadlines, expiries = prefix .. 'outbox', prefix .. 'deadlines', prefix .. 'expiries'
local roused, campaigns = prefix .. 'roused', prefix .. 'campaigns'
local DONE, CONFLICT, REPEAT, DEPOSED = 0, 1, 2, 3

local receipt = receipt_seconds ~= '' and prefix .. 'receipt:' .. version
local answered = receipt and call('GET', receipt)
if answered then return { DONE, tonumber(answered:sub(1, 16)), tonumber(answered:sub(17)) } end

if epoch ~= '' and tonumber(call('HGET', counters, 'epoch')) ~= tonumber(epoch) then return { DEPOSED, 0, 0 } end
local updates = update ~= '' and prefix .. 'updates:' .. math.floor(update / 4096)
if updates and call('GETBIT', updates, update % 4096) == 1 then return { REPEAT, 0, 0 } end
if settles ~= '' and call('ZCOUNT', outbox, settles, settles) == 0 then return { REPEAT, 0, 0 } end

local changes = 8 + 3 * expected
for at = 8, changes - 1, 3 do
    local found = record(ARGV[at], ARGV[at + 1])
    if ARGV[at + 2] ~= (found and '=' .. found:sub(1, 8) or '') then return { CONFLICT, 0, 0 } end
end

if updates then
    call('SETBIT', updates, update % 4096, 1)
    call('EXPIRE', updates, update_seconds)
end
if settles ~= '' then call('ZREMRANGEBYSCORE', outbox, settles, settles) end

local previous, first, last = 0, 0, nil
for at = changes, #ARGV, 4 do
    local change, a, b, c = unpack(ARGV, at, at + 3)
    if change == 'put' then
        local added = call('HSET', prefix .. a, b, version .. c) == 1
        local id = added and a:match('^campaign:(.+)')
        if id then call('SADD', campaigns, id) end
    elseif change == 'post' then
        if last then
            last = last + 1
        else
            previous = tonumber(call('HGET', counters, 'letter')) or 0
            first = math.max(clock(), previous + 1)
            last = first
        end
        local id = digits(last)
        call('ZADD', outbox, id, id .. c)
    elseif change == 'append' then
        call('RPUSH', prefix .. 'log:' .. a, c)
    elseif change == 'deadline' then
        if call('ZADD', deadlines, b, a) == 1 then call('ZREM', expiries, a) end
    elseif change == 'expiry' then
        if call('ZADD', expiries, b, a) == 1 then call('ZREM', deadlines, a) end
    elseif change == 'note' then
        if redis.pcall('HEXISTS', prefix .. 'campaign:' .. a, 'state') == 1 then
            call('HSET', prefix .. 'notes:' .. a, b, version .. c)
        end
    elseif change == 'delete' then
        call('HDEL', prefix .. a, b)
    elseif change == 'erase' then
        call('DEL', prefix .. 'campaign:' .. a, prefix .. 'notes:' .. a, prefix .. 'log:' .. a)
        call('SREM', campaigns, a)
        for _, index in ipairs({ deadlines, expiries, roused }) do call('ZREM', index, a) end
    elseif change == 'rouse' then
        call('ZUNIONSTORE', roused, 2, roused, deadlines, 'WEIGHTS', 0, 0)
    elseif change == 'woken' then
        call('ZREM', roused, a)
        for _, index in ipairs({ deadlines, expiries }) do
            local due = call('ZSCORE', index, a)
            if due and tonumber(due) <= tonumber(b) then call('ZADD', index, c, a) end
        end
    end
end

if last then call('HSET', counters, 'letter', digits(last)) end
if receipt then call('SET', receipt, digits(previous) .. digits(first), 'EX', receipt_seconds) end
return { DONE, previous, first }
