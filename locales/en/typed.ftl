# Lengths of time, quiet hours and zones as people type them.

## What a host may type: lower case, and no spaces or hyphens within a word

units-week = w wk week weeks
units-day = d day days
units-hour = h hr hrs hour hours
units-minute = m min mins minute minutes
units-second = s sec secs second seconds
# Those that mean one of themselves without a number.
units-alone = week day hour minute
# Written together with a unit.
words-half = half
words-and-a-half = half
words-between = a an and of
# A number, then its names.
words-numbers =
    0.25 quarter
    1 one
    2 two couple
    3 three
    4 four
    5 five
    6 six
    7 seven
    8 eight
    9 nine
    10 ten
    11 eleven
    12 twelve
    13 thirteen
    14 fourteen
    15 fifteen
    16 sixteen
    17 seventeen
    18 eighteen
    19 nineteen
    20 twenty
    30 thirty
    40 forty
    50 fifty
    60 sixty
    90 ninety
paces-days = days slow
paces-evening = evening anevening fast
paces-none = none off nodeadlines

hours-before-noon = am
hours-after-noon = pm afternoon evening
hours-of-night = night
hours-midnight = midnight
hours-noon = noon midday

zones-filler = time zone timezone standard h hour hours
zones-from-greenwich = utc gmt
zones-from-moscow = msk
zones-ambiguous = ist cst bst ast central russia usa us europe local north south west
# A zone, then its names. The cities that zones are named after need no line.
zones-named =
    UTC z
    Europe/Moscow msk saintpetersburg stpetersburg petersburg kazan
    Asia/Yekaterinburg ekaterinburg
    Europe/London uk britain edinburgh manchester
    Europe/Berlin cest germany munich centraleuropean
    Europe/Athens eest easterneuropean
    Asia/Almaty astana
    Asia/Kolkata india delhi newdelhi mumbai
    Asia/Shanghai china beijing
    Asia/Tokyo jst
    Australia/Sydney aest aedt
    America/New_York et edt eastern nyc boston washington miami
    America/Chicago ct cdt dallas houston
    America/Denver mt mdt mountain
    America/Los_Angeles pt pst pdt pacific sanfrancisco seattle

## Questions and refusals

ask-pace = Type the deadline for main decisions and the one for the others, such as <code>12h 3h</code> or <code>1h30m 20m</code>. A third, if you add it, is for characters and posts.
ask-quiet = Type the hours at which the quiet begins and ends, such as <code>23-9</code>.
ask-zone = Type a time zone or a city, such as <code>London</code> or <code>UTC-5</code>.
pace-read-apart = A space parts deadlines, so that made more than one. Write a single deadline without it: <code>1h30m</code>.

rebuff-bad-pace = Give up to three deadlines with units, such as “12h 3h”, “1h30m” or “a day”. Ready-made: /pace days, /pace evening, /pace none.
rebuff-pace-out-of-range = A deadline can be from 30 seconds to 7 days.
rebuff-pace-out-of-order = The second deadline is longer than the first. The one for main decisions comes first, then the one for the others: “12h 3h”.
rebuff-bad-zone = The bot knows no such time zone. Try the nearest large city, or an offset such as UTC-5.
rebuff-ambiguous-zone = That can be read in more than one way. Give only a city, or only an offset with its sign: London, UTC-5.
rebuff-bad-quiet = Give two whole hours, such as 23-9. The quiet lasts from 1 to 16 hours.

# What may stand before a name's form.
typed-cases = nom gen dat acc ins pre nominative genitive dative accusative instrumental prepositional
