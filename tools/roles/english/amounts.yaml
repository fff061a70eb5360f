# Numbers, lengths of time and times, as words and as digits.
digit_word: one | two | three | four | five | six | seven | eight | nine
teen: 3* ten | eleven | twelve | thirteen | fourteen | 2* fifteen | sixteen | seventeen | eighteen | nineteen
tens: 3* twenty | 2* thirty | forty | 2* fifty | sixty | seventy | eighty | ninety
small: 5* <digit_word> | 2* (1|2|3|4|5|6|7|8|9)
large: 4* <tens> | 4* <tens> <digit_word> | 4* <digits> | (a|one) hundred | 100 | (sixteen|seventeen|eighteen|nineteen)
number: |
  16* <large> | 9* <small> | 7* <teen> | zero | (<digit_word>|a) (hundred|thousand) [[and] <large>] | (120|150|180|200|250|500)
  (<large>|<small>) (and a half|point <digit_word>) | (21.5|1.5|0.5|19.5|2.5|18,5|1/2|3/4|-5|1000|2700|350) | (minus|negative) <small>
unit: |
  10* percent | 5* % | per cent | 8* degrees | degree | degrees (celsius|fahrenheit|centigrade) | kelvin | decibels
  (steps|points|levels|notches|clicks|bars) | (meters|metres|feet|inches|centimetres|miles per hour|litres|grams|rpm|watts)
  2* ° | °c | °f
level NUMBER: |
  14* <number> <unit> | 9* <number> | 2* (max|maximum|full|minimum|min|half|halfway|half way|a quarter|three quarters|a third)
  (highest|lowest|full blast|full power|brightest|one hundred percent) | <number> out of ten
about: |
  14* | about | around | roughly | exactly | like | say | just | approximately
extreme NUMBER: |
  all the way | halfway | half way | fully | as far as it goes | as (high|low|loud|bright) as (possible|it goes|you can)
to_level: |
  22* to <about> <level+> | to the {NUMBER (max|maximum|minimum|lowest|highest)} [30% {THING (level|setting)}]
  at {NUMBER <large> [<unit>]} | at {NUMBER <number> (percent|%|degrees)} | to {THING level} {NUMBER <small>}
  {RELATIVE from <number> [30% <unit>]} to <level> | to <level> <link> to <level>
  (on|at) {NUMBER <large> [30% <unit>]} | [to] {ALTERNATIVE (between|somewhere between|either)} {NUMBER <number>} {ALTERNATIVE (and|or)} <level>
step RELATIVE: |
  12* <number> <unit> | 2* (another|an extra|a further) <number> [<unit>] | (a|one|half a|another) degree
  (a couple of|a few|a couple|two|three) (degrees|notches|steps|percent|clicks|points|levels) | <number> more [<unit>]
by_step RELATIVE: |
  12* by <about> <step> | 6* by <number> | by (half|a third|a quarter|a half|a factor of <small>) | 7* <step> | 2* <number>
  by <step> <link> [by] <number>
time_unit: 12* minutes | 3* minute | 4* seconds | second | 4* hours | hour | mins | min | secs
duration: |
  24* (<small>|<teen>|<large>) <time_unit> | 2* (an|one) hour | 2* half an hour | a minute | an hour and a half | a half hour
  (a quarter of an|quarter of an|three quarters of an|a quarter|3/4 of an|1/2|half) hour | <small> and a half (hours|minutes)
  2* <small> (hours|hour) [and] <large> [80% <time_unit>] | <number> (hours|hour|minute) and <number> <time_unit> | <number> minutes [and] <large> seconds | <number> <time_unit>
  (a couple of|a couple|a few) (minutes|hours|seconds) | <small> hours <large> minutes [and] <large> seconds | half a minute
length NUMBER: <duration>
hour: 6* <digit_word> | 3* (ten|eleven|twelve) | 3* (1|2|3|4|5|6|7|8|9|10|11|12)
clock: |
  8* <hour> | 6* <hour> (am|pm|a m|p m) | 2* <hour> o'clock | 3* <hour> (thirty|fifteen|forty five|oh five|twenty|30|15) [(am|pm)]
  2* (half past|quarter past|quarter to|a quarter to|ten past|five to|twenty past|half) <hour> | 2* (noon|midnight|midday)
  2* (7:30|6:45|10:15|22:00|18:30|8:00|11:30|9:05|7.30|7am|10pm|6pm|8am) | <hour> (in the morning|in the evening|at night|tonight|sharp|ish)
  (7:30pm|6:15am|9:45pm|2pm|3pm|5am|11pm|6:30|7:15|5:00|23:00|12:30|4:20) | <hour> (am|pm)
weekday: monday | tuesday | wednesday | thursday | friday | saturday | sunday
month: january | february | march | april | may | june | july | august | september | october | november | december
ordinal: first | second | third | fourth | fifth | tenth | twelfth | fifteenth | twentieth | twenty first | 1st | 3rd | 14th | 25th
day_part: 2* morning | afternoon | 2* evening | 2* night
day: |
  5* tomorrow | 3* tonight | 2* today | 3* tomorrow <day_part> | 3* this (morning|afternoon|evening|weekend|week) | 2* <weekday> [<day_part>]
  3* (next|this|this coming) (<weekday>|week|month|weekend|year) | the day after tomorrow | <month> [the] <ordinal> | the <ordinal> [of <month>]
moment: |
  sunset | sunrise | dusk | dawn | dark | nightfall | daybreak | sundown | bedtime | lunchtime | dinner time | dinner | lunch | breakfast
  supper | tea time | bed time | half time | closing time | christmas | noon | midnight | first light | <word> time
event: |
  4* (this|the|that|my|the next|the current) (song|track|episode|film|movie|show|game|match|news|meeting|call|chapter|album|party|shower|nap|<word>)
  2* <moment> | work | school | bed | the <timer> | <small> more (songs|tracks|episodes)
delay DELAY: |
  20* in <about> <duration> | 5* after <about> <duration> | 3* [in] <duration> from now | in <duration> time | <duration> later
  in (another|the next|maybe|precisely) <duration> | (with|after|on) a (<duration> delay|delay of <duration>) | in <duration> or so
  (once|when|after) <duration> (have passed|has passed|are up|is up|have gone by) | in <duration> <link> [in] <duration>
wait DELAY: |
  (wait|wait for|hold on|hang on|give it|give me|count|hold off for|hold off|leave it|wait about|allow) <duration> (and then|then|and|and then|)
time TIME: |
  16* at <about> <clock> | 10* <day> | 3* <day> at <clock> | 2* at <clock> <day> | 4* at <moment> | 3* on <weekday> [30% <day_part>]
  12* for <about> <duration> | 2* for (the next|another|just|only) (<duration>|hour) | 3* in (<small>|<teen>|<tens>)
  4* for (a while|a bit|a little while|a moment|a second|a sec|the night|the day|the evening|the weekend|tonight|today|tomorrow|a week|<small> days|the rest of the (day|night|evening)|the duration of <event>)
  5* (later|later on|later today|later tonight|a bit later|soon|shortly|afterwards|eventually|overnight|temporarily|briefly|momentarily|sometime|some other time|at some point|not yet|presently|next time|beforehand|by and by|earlier)
  4* in (a bit|a while|a little while|a moment|a sec|a few|a little bit|due course|a week|<small> (days|weeks|months)|<month>|the (summer|winter))
  4* (in|during|through|throughout|over) the (<day_part>|day|weekend|mornings|evenings|holidays) | 2* at (night|the weekend|weekends|the same time tomorrow|the usual time|the top of the hour)
  7* (until|till|til|up until) (<clock>|<moment>|<day>|morning|further notice|the end of <event>) | 3* (by|around|before|after|from|past|towards|come) (<clock> <day>|<hour> (o'clock|am|pm)|<moment>|<day>)
  2* (before|after|around|round about) <clock> | 7* [(right|just|straight|)] (after|before|during|following|at the end of|at the start of|ahead of|in time for) <event>
  7* (every|each) (<day_part>|day|<weekday>|hour|week|weekday|other day|<duration>|month|weekend) [30% at <clock>]
  3* (daily|nightly|weekly|hourly|monthly|on weekdays|on weekends|on mondays|on fridays|on sundays|mornings|weekdays|from now on|all night|all day|all evening|all night long|regularly|periodically|on a schedule|on a timer)
  (once|twice|<small> times) (a|an|per) (day|hour|week) | (twice|<small> times) | 2* (from <clock> (to|until|till) <clock>|between <clock> and <clock>)
  first thing [(tomorrow|in the morning)] | last thing at night | (starting|beginning|as of) (<day>|at <clock>) | on <month> [the] <ordinal>
  on the <ordinal> [of <month>] | <duration> (before|after) (<moment>|<event>) | at <clock> <link> [at] <clock> | <hour> (am|pm|o'clock)
  within (<duration>|the hour) | over (<duration>|the next <duration>) | on (my|the) way (out|home|back) | (on|upon) (arrival|my return|leaving|waking)
  (one|some) day | (someday|forever|permanently|indefinitely|automatically|for good|at all times|next time round)
past_time TIME: |
  yesterday | last night | this morning | earlier | last week | <duration> ago | a while ago | on <weekday> | at <clock> | today | all night
