# Lengths of time, quiet hours and zones as people type them.

## What a host may type: lower case, and no spaces within a word

units-day = d day days
units-hour = h hr hrs hour hours
units-minute = m min mins minute minutes
units-second = s sec secs second seconds
paces-days = days slow
paces-evening = evening anevening fast
paces-none = none off nodeadlines

## Questions and refusals

ask-pace = Type the deadline for main decisions and the one for the others, such as <code>12h 3h</code> or <code>10min 2min</code>. A third, if you add it, is for characters and posts.
ask-quiet = Type the hours at which the quiet begins and ends, such as <code>23-9</code>.
ask-zone = Type a time zone, such as <code>Europe/London</code> or <code>UTC-5</code>.

rebuff-bad-pace = Give deadlines with units, such as “12h 3h” or “10min 2min”: from 30 seconds to 7 days, the second no longer than the first. Ready-made: /pace days, /pace evening, /pace none.
rebuff-bad-zone = The bot knows no such time zone. Try Europe/London or UTC-5.
rebuff-bad-quiet = Give two whole hours, such as 23-9. The quiet lasts from 1 to 16 hours.
