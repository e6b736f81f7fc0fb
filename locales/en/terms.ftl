# The game's own words, and words for time and numbers.

stat = { $stat ->
    [wealth] Wealth
    [health] Health
    [empathy] Empathy
   *[sanity] Sanity
}
stats = Wealth { $wealth } · Health { $health } · Empathy { $empathy } · Sanity { $sanity }
part = { $part ->
    [before] Before the war
    [war] The war
   *[after] After the war
}
hashtag = { $part ->
    [before] #beforethewar
    [war] #war
   *[after] #afterthewar
}
step = { $step ->
    [creation] Characters
    [life] Life choice
    [event] Event
    [posts] Posts
    [election] Election
    [plan] Battle plan
    [orders] Orders
    [tribunal] Tribunal
    [battle] Battle
    [rear] The rear
    [prisoners] Prisoners
   *[over] Epilogue
}
bond = { $bond ->
    [friendship] friendship
    [love] love
   *[rivalry] rivalry
}
climb = Whatever it takes!
work = Honest work!
help = I help people!
soldier = Professional soldier!
drink = I drink to forget…
care = I look after my health!
bonds = I buy war bonds!
last-words = Last words
computer = the computer

heading = <b>{ $text }</b>
named-and = { $names } and { $last }
named-rest = { $count } more
quoted = “{ $text }”
change = { stat } { $amount }
percent = { $tenth ->
    [0] { $whole }%
   *[other] { $whole }.{ $tenth }%
}

## Time

moment = { $clock } { $zone }, { $date }
moment-soon = { $clock } { $zone }
zone-moscow = Moscow time
date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
length = { $count } { $unit ->
    [days] d
    [hours] h
    [minutes] min
   *[seconds] s
}
pace = Main decisions get { $long }, the others { $short }{ $apart ->
    [yes] ; characters and posts get { $writing }.
   *[no] .
}
pace-none = There are no deadlines.
pace-quiet = The clock stops from { $from } to { $to } { $zone }.

## Buttons that stand everywhere

key-back = ← Back
key-done = Done
key-skip = Skip
key-keep = Leave as it is
key-confirm = Confirm
key-cancel = Cancel
key-ticked = ✓ { $label }
key-fatal = ☠ { $label }
key-perilous = { $label } · ☠ { $chance }
