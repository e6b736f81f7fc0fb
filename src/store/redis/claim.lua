-- Takes or renews the lease for `length` microseconds. Answers its epoch, or nothing while another holds it.

local holder, length, layout = unpack(ARGV)
local now = clock()
local lease = call('HMGET', counters, 'holder', 'epoch', 'renewed', 'until')
local epoch, renewed, ends = tonumber(lease[2]) or 0, tonumber(lease[3]) or 0, tonumber(lease[4]) or 0

if lease[1] ~= holder then
    -- A lease renewed in the future means that the clock was set back: it would otherwise last as long.
    if ends > now and renewed <= now + 10000000 then return false end
    -- By the clock, so that an epoch lost in a failover is not given again.
    epoch = math.max(epoch + 1, now)
    call('HSETNX', counters, 'layout', layout)
end
call('HSET', counters, 'holder', holder, 'epoch', digits(epoch), 'renewed', digits(now), 'until', digits(now + length))
return epoch
