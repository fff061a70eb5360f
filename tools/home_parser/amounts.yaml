# Amounts and free text.
small: 3* (one|two|three|four|five) | 3* (1|2|3|4|5) | (six|seven|eight|nine|6|7|8|9)
tens: twenty | thirty | forty | fifty | sixty | seventy | eighty | ninety
teen: 3* ten | eleven | twelve | thirteen | fourteen | 2* fifteen | sixteen | seventeen | eighteen | nineteen
number: 6* (10|15|20|25|30|40|50|60|70|75|80|90|100|5) | 3* <digits> | 5* <tens> | 2* <tens> (five|five|one|two|three|eight) | 2* <teen> | <small> | (a hundred|one hundred|zero|0)
about: 14* | (about|around|like|roughly|maybe|exactly|just|say)
percent: |
  <about> {VALUE <number> (5* percent|5* %|3*|per cent)}
level: 10* <percent> | 4* {VALUE (4* half|halfway|half way|3* full|2* max|2* maximum|minimum|2* low|2* high|medium|a quarter|three quarters|a third|the max|the lowest|the highest|the minimum|the maximum|full blast|full power|min|its lowest|nothing|half power)}
warmth: 5* (16|17|18|19|20|21|22|23|24|25) | 3* (62|65|66|68|70|72|74|75|78) | 3* (eighteen|nineteen|twenty|seventy|sixty eight|seventeen) | 3* (twenty|seventy|sixty) (one|two|three|four|five) | (19.5|20.5|21.5|18.5) | (nineteen|twenty|21|twenty one) (and a half|point five)
degrees: |
  <about> {VALUE <warmth> (8* degrees|8*|°|°c|°f|degrees (celsius|fahrenheit|centigrade|c)|celsius)}
colour: |
  {VALUE (12* (red|blue|green|purple|pink|orange|yellow|white)|3* (teal|cyan|magenta|violet|amber|gold|turquoise|lavender|indigo|lime|crimson|coral)|2* (light|dark|deep|hot|sky|pale|bright|soft) (blue|green|pink|red|purple)|5* (warm|cool|cold|soft|bright|neutral) white|(daylight|candlelight|warm|cool)|(2700|3000|4000|6500) (kelvin|k))}
a_bit: |
  {STEP (8* a bit|5* a little|3* a little bit|3* slightly|2* a touch|2* a tad|2* a notch|a smidge|a lot|some|somewhat|a tiny bit|a wee bit|a hair|a shade|a fraction|quite a bit|much|way|loads|a step|a couple of notches|a smidgen|a good bit|heaps)}
percent_change: |
  {STEP (3* (5|10|15|20|25|30|five|ten|fifteen|twenty|thirty)|<number>) (4* percent|4* %|2*|points)}
degree_change: |
  {STEP (5* (2|3|4|5|two|three|four|five) degrees|3* (a|one|1) degree|half a degree|2* a couple [of] degrees|a few degrees|(1|2|3|one|two|three)|a degree or two|(2|3) °)}
step: 6* <a_bit> | 5* by <about> <percent_change> | 2* <percent_change> | (by|just) <a_bit> | [by] another <percent_change> | by {STEP half}
degree_step: 4* <a_bit> | 5* by <about> <degree_change> | 4* <degree_change> | [by] another {STEP (degree|two degrees|2 degrees)}
count: 5* <small> | 4* (10|15|20|25|30|45|12|90|40) | <digits> | 3* <teen> | 2* <tens> [30% five]
length: |
  22* <count> (12* minutes|mins|min|minute) | 3* <count> (seconds|seconds|secs) | 3* <small> hours | 3* (an|one|1) hour | 3* half an hour | 2* (a|one) minute | 2* an hour and a half | (a half hour|a quarter of an hour|quarter of an hour|three quarters of an hour|half a minute|a minute and a half|a couple of minutes|a couple of hours)
  2* (<small> and a half|1.5|2.5) (minutes|hours) | 2* (an hour|1 hour|<small> hours) [and] <count> [80% minutes] | <small> minutes [and] <count> seconds
duration: |
  {DURATION <length>}
duration_adjective: |
  {DURATION (12* <count> (minute|minute|minute|min|minutes)|2* <count> second|2* <small> hour|half hour|half an hour|<small> and a half (minute|hour)|hour and a half)}
delay: 12* in <about> {DELAY <length>} | 3* after {DELAY <length>} | 2* [in] {DELAY <length>} from now | in {DELAY <length>} time
timer_name: |
  {TEXT (8* (pasta|pizza|egg|eggs|rice|tea|oven|laundry|bread|chicken|cake|potatoes|nap|homework|workout|cookies|roast|washing|steak|noodles|break)|2* <word>|<food>)}
timer: 12* (the|the|my|that) timer | 4* (the|my) <timer_name> timer | 2* (the|my) <duration_adjective> timer | 2* timer | the timer for [the] <timer_name> | (the|my) countdown
food: |
  milk | eggs | bread | butter | cheese | apples | bananas | coffee | tea bags | rice | pasta | tomatoes | onions | garlic | chicken | flour | sugar | olive oil | orange juice | yoghurt | cereal | toilet paper
  loo roll | kitchen roll | paper towels | dish soap | washing up liquid | bin bags | batteries | light bulbs | dog food | cat litter | shampoo | toothpaste | beer | wine | ice cream | peanut butter
  dishwasher tablets | coffee beans | nappies | half and half | salt and pepper | mac and cheese | sparkling water | window cleaner | laundry detergent | lentils | bacon | ketchup | avocados | oat milk
item: |
  {TEXT (14* <food>|4* <word> [30% <word>]|2* (<small>|a dozen|a bag of|a pint of|two cans of|2 kg of|500 g of|a bottle of|2 %) <food>|2* (fresh|frozen|red|large|organic|brown|<word>) <food>|3* <food> and <food>|<food> <food> and <food>)}
task: |
  {TEXT (6* (call|email|text|pay|book|ring|visit) (the plumber|the dentist|mum|the vet|the bank|<first_name>|the <word>)|8* (fix|clean|wash|paint|water|mow|empty|change|replace|check|oil|buy|order|return|renew|take out|pick up|open|lock|close|turn off|descale|vacuum|service) (the|the|a|my) (car|gutters|bins|lawn|plants|windows|garage|gate|fence|filter|oven|kettle|back door|bathroom|passport|<word>|<word> <word>))}
media: |
  {TEXT (6* (jazz|classical|rock|lo fi|blues|reggae|hip hop|country|pop|christmas|relaxing|chill|80s|dance|bollywood|piano) [40% (music|songs|hits|playlist)]|6* (the beatles|taylor swift|queen|abba|adele|miles davis|coldplay|radiohead|fleetwood mac|bob marley|daft punk|mozart|beyonce|ac dc|the rolling stones|dolly parton|pink floyd)|3* (radio (4|2|one|six)|bbc radio <small>|npr|the news|rain sounds|white noise|lullabies|the daily|classic fm|baby shark)|5* <word> [<word>] [20% <word>]|3* (the <word> of <word>|<word> in the <word>|don't <word> me [now]|let it <word>|<word> me up|i <word> you|never <word> again|turn the <word>|here comes the <word>|<word> and <word>|<word> on the <word>|stop the <word>)|2* <word> [<word>] by <first_name> <word>)}
message: |
  {TEXT (4* (dinner|lunch|breakfast|tea|food|the taxi|pizza) (is|is nearly) (ready|here)|(it's|it is) time (for bed|to go|for school)|we're leaving in <small> minutes|come (downstairs|to the kitchen|and eat)|i'm home|turn (the music down|off the tv)|the <word> is <word>|wake up)}
