# Nouns and their modifiers. <word> is any common word, so that an unseen word defaults to a thing.
device THING: |
  14* lights | 8* light | 3* lamp | lamps | lighting | bulb | bulbs | leds | spotlights | chandelier | 3* fan | fans
  2* heating | heater | heat | radiator | boiler | thermostat | furnace | air conditioning | air conditioner | ac | air con
  3* tv | television | telly | radio | stereo | speaker | speakers | sound bar | projector | console | computer | monitor
  3* music | sound | audio | oven | stove | hob | kettle | toaster | dishwasher | washing machine | dryer | microwave
  fridge | freezer | coffee maker | vacuum | hoover | robot | mower | sprinklers | pump | humidifier | air purifier
  plug | socket | outlet | switch | light switch | power strip | charger | router | wifi | bluetooth | camera | alarm
  siren | printer | engine | wipers | headlights | motor | drone | conveyor | fountain | hot tub | sauna | fireplace
  night light | fairy lights | light strip | electric blanket | water | power | notifications | subtitles | tv set
  <modifier> mode | do not disturb | scene | script | automation | routine | 9* <noun>
noun THING: |
  10* <word> | 2* <word> <word> | 3* <corpus_thing> | <product> | <idiom_noun>
opening THING: |
  3* door | doors | 2* window | windows | 2* blinds | curtains | shades | shutters | gate | garage | garage door
  front door | back door | awning | valve | vent | skylight | lock | boot | trunk | gripper | hatch | 4* <noun>
room THING: |
  5* kitchen | 4* bedroom | 4* living room | 2* bathroom | hall | hallway | office | garage | garden | porch | lounge | study
  dining room | nursery | basement | attic | loft | cellar | shed | patio | den | landing | stairs | pantry | house | flat
  guest room | spare room | master bedroom | utility room | laundry room | back yard | front room | back room | balcony
  play room | conservatory | first floor | second floor | ground floor | top floor | kids room | room | apartment | home
  driveway | workshop | gym | toilet | upstairs | downstairs | 5* <noun> | 2* <word> room | <modifier> (bedroom|bathroom|room)
  (bedroom|room|zone|floor|unit) <small>
name THING: |
  emma | jack | mum | mom | dad | grandma | grandpa | sarah | tom | oliver | lucy | ben | maria | ahmed | priya | john | anna
  sam | kate | leo | mia | noah | chen | david | sophie | max | will | bill | mark | 6* <corpus_person> | 3* <word>
relative_noun: |
  wife | husband | son | daughter | mother | father | sister | brother | partner | friend | boss | neighbour | roommate
  kids | parents | girlfriend | boyfriend | flatmate | landlord | doctor | plumber | electrician | cleaner | babysitter
owner THING: |
  5* <name@own> | <relative_noun@own> | baby's | children's | <word@own>
modifier THING: |
  left | right | other | 2* upstairs | 2* downstairs | outside | outdoor | inside | main | big | small | little | front | back
  top | bottom | middle | ceiling | desk | floor | table | bedside | reading | wall | overhead | smart | new | old | second
  first | third | last | next | spare | night | morning | evening | party | movie | eco | away | sleep | corner | rear | 7* <word>
  <colour> | left hand | right hand | far | nearest | upper | lower | north | south | whole | christmas | holiday | day
colour THING: |
  2* red | 2* blue | 2* green | white | yellow | orange | purple | pink | warm white | cool white | daylight | teal | amber
  violet | light blue | dark green | bright red | pale yellow | soft white | off white | cyan | gold | 3* <word>
property THING: |
  6* volume | 5* brightness | 5* temperature | temp | speed | fan speed | level | sound level | position | humidity | bass
  treble | power | pressure | height | colour temperature | intensity | heat | heating | thermostat | limit | 3* <noun>
setting THING: |
  auto | eco | heat | cool | dry | turbo | silent | manual | quiet mode | hdmi <small> | low | medium | high | 6* <word>
product THING: |
  milk | eggs | bread | butter | cheese | apples | bananas | rice | pasta | coffee | tea | sugar | chicken | batteries | soap
  toilet paper | dog food | orange juice | olive oil | bin bags | light bulbs | washing up liquid | tomatoes | pizza | beer
  ice cream | shampoo | flour | onions | yoghurt | paper towels | sun cream | passport | socks | nappies | 4* <corpus_food>
list THING: |
  4* shopping list | 4* list | grocery list | to do list | todo list | groceries | chores | packing list | basket | cart
  wish list | calendar | notes | playlist | queue | order | tasks | reminders | favourites | 3* <word> list | <owner> list
media THING: |
  5* music | 3* song | 2* track | playback | podcast | video | film | movie | show | episode | radio | playlist | album | tv
  audiobook | chapter | news | station | stream | tune | tunes | media | game | channel | <word>
timer THING: |
  12* timer | 2* timers | 2* countdown | 2* alarm | stopwatch | (pizza|egg|pasta|tea|oven|kitchen|laundry|sleep|<word>) timer
  <word> timer
drink THING: |
  latte | cappuccino | espresso | americano | mocha | flat white | coffee | drip coffee | house coffee | tea | iced coffee
  hot chocolate | smoothie | burger | pizza | sandwich | salad | taco | coke | 3* <noun>
drink_kind: |
  6* {THING (small|medium|large|regular|tall|iced|hot|decaf|skinny|strong|extra hot|vegan|spicy|<word>)}
  3* {THING (light|medium|dark) roast} | 3* {NUMBER (<small>|twelve|sixteen|twenty|eight|12|16|20) (ounce|oz|inch|ounces)}
  2* {THING/NUMBER (single|double|triple)} {THING shot}
extra: |
  [(some|a bit of|a little|a little bit of|a lot of|lots of|a splash of|{THING extra})] {THING (milk|sugar|cream|soy milk|almond milk|skim milk|brown sugar|sweetener|syrup|ice|cheese|foam|<noun>)}
  [some] <product> | {NUMBER <small>} {THING (sugars|shots|<word>)}
account THING: |
  savings | checking | account | (savings|checking|current|joint|<word>) account | credit card | card | <name> | <noun>
fact THING: |
  4* weather | 4* time | 3* date | 3* temperature | forecast | weather forecast | news | balance | status | humidity | score
  traffic | battery level | price | state | day | schedule | volume | timer status | 6* <noun>
place THING: |
  4* <corpus_place> | london | paris | new york | work | home | school | town | <word>

det: |
  40* the | 8* my | 2* our | 2* that | 2* this | those | these | a | 3* all the | all | all of the | all my | every | both | some
  each | your | the {THING other} | {THING only} the | just the | 3* [my] <owner> | all of my | every single
  2* (the|that|those|these) <swearing>
  {NUMBER (half|half of|one of|two of)} the | the {THING (rest of|remaining|same)} [the] | each and every
the: |
  12* <det> | 2*
where: |
  14* in <det> <room+> | 2* in <room> | (at|on|for|of|by|near|next to|over|above|behind|under|around|beside|inside) the (<room>|<noun>)
  3* {THING (upstairs|downstairs|outside|inside|outdoors)} | 3* (in here|here|everywhere|in there|over there|over here)
  (in this|throughout the|all over the|in the whole|in every|in all the) {THING (room|house|rooms)} | on the {THING (left|right)}
  in the <room> <link> in the <room> | in the <room> <link> the <room> | in the <room> {THING only}
  (across|throughout|within|around|at|on) <det> <room>
one_target: |
  14* <the> <device> | 9* <the> <room+> <device> | 3* <the> <modifier> <device> | 8* <the> <device> <where>
  <the> <modifier> <room> <device> | <the> <modifier> <device> <where> | 2* <det> <room> | <device> {THING/NUMBER [number] <small>}
  (everything|them all|all of them|all) [<where>] | the <modifier> (one|ones) | the (one|ones) <where>
  the {NUMBER/THING (two|three|four)} [<room>] {THING (lights|lamps|fans|<word>)}
target: |
  40* <one_target> | 5* <pronoun> | 3* <one_target> <link> <one_target> | <all_target> <exception>
  <det> <room> <room> <joiner> <room> <device> | <det> <room> <link> the <room> <device>
all_target: |
  4* (all the|all|every|all of the|all my|the) <device> [20% <where>] | everything [20% <where>] | the <device> everywhere
pronoun: |
  6* it | 2* them | that | this | those | that thing | this thing | that one | them both
  yourself
gauge: |
  7* <the> <property> | 3* <the> (<room+>|<device>) <property> | 3* <the> <property> <where> | 8* <target>
  2* the <property> (of|on|for) <one_target> | <the> <media>
  <property> [of] <one_target>
a_timer: |
  8* (the|my|that|all|all the|all my|our|this|) <timer+> | 2* (the|my|) {NUMBER <duration>} <timer>
  (the|my) <timer> for {NUMBER <duration>} | (the|my) <timer> <where> | (the|my) <timer> <called> {TEXT/THING <label>}
called: |
  called | named | for | for the | labelled | with the name

# Free text.
label: |
  3* <word> | <product> | <word> <word> | bath time | laundry | homework | <errand>
title: |
  6* <corpus_title> | 3* <word> | 4* <word> <word> | the <word> [<word>] | <word> (and|of|in|on|for|to|of the|and the|in the|or|at) <word>
  3* [some] (jazz|rock|classical|pop|blues|hip hop|reggae|country|rock and roll|rhythm and blues|drum and bass|lo fi|eighties) [30% music]
  (something|anything) (relaxing|upbeat|quiet|<word>|by <name>|from the nineties) | <name> <name> | 2* <title_clause>
  (songs|music|the latest|the best) (by|from|of) <name> [<word>]
  [the] <title_clause>
  (after|before|until|in|at|every|one more|last|all) (hours|midnight|night|dark|summer|<word>) <word>
title_clause: |
  (don't|never|can't|won't) (stop|let|look|leave|go|worry|<verb>|<word>) [(me|back|you|believing|it|<word>)] [(now|down|go|up|again|in <word>)]
  (when|if|until|after|before|while) (i|you|we|the <word>) (<word>|were|was|fall|cry) [<word>] | (no|not) <word> [no <word>]
  (i|we|you|she) (will|want to|can't|don't|) (love|need|miss|<word>) [(you|me|<word>)] | (what|who|where|how) (is|a|are|do) <word> [<word>]
  <word> (me|it|you) (up|down|on|off|out) | here comes the <word> | <word> (never|always) <word> | <small> <word> <word>
item: |
  10* <product> | 4* <word> | 2* <word> <word> | 3* (<product>|<word>) and (<product>|<word>) | <product> <product> and <product>
  2* (some|more|a|new|<small>) (<product>|<word>) | (a|<small>) (bag|box|bottle|pint|packet|pounds|cans|dozen) of <product> | 4* <errand>
  <word> and <word> | (after|before|every|all) <word>
errand: |
  6* (buy|call|pick up|take out|clean|fix|pay|book|water|feed|walk|wash|get|return|email|check|change|collect|put out|drop off|<verb>) (the|my|some|) (<noun>|<name>|<product>|bins|dog|plants|rent|dentist|trash|sheets)
  go to the <noun> | <verb> <word> (for|with|at|from) <name> | turn (off|on) the <device>
message: |
  8* <clause> [30% (<delay>|<time>)] | 2* <clause> (and|but|so|if|when|because) <clause> | 2* <errand> [30% <time>]
  3* (dinner|lunch|breakfast|food|the taxi|<word>) is (ready|here|served|on the table) [30% <delay>] | (it's|it is) time (to <verb>|for <word>|to go)
  (come|go|get) (down|up|here|inside|to bed|ready|home) [(now|for <word>|please|<delay>)] | (don't|do not) (forget|touch|wait for|eat) the <noun>
  (i'll|i will|we'll) be (late|home|there|back) [(<delay>|<time>)] | <word> <word> [<word>] | i (need|want) (help|<word>) [with the <noun>]
  (happy birthday|good night|hello|thank you|i love you|sorry|wake up|hurry up)
# Words that are harmless in an idiom, and still things where a thing is due.
idiom_noun: |
  chance | favour | mind | trouble | moment | love | man | boss | star | sport | honey | robot | echo | computer | assistant | hair | shade | touch | friend | dear | way
  people | world | game | school | city | car | money | life | family | book | head | point | sign | note | second | rest | mistake | idea | question | problem | job | baby | dog | cat
scene_name THING: |
  (movie|game|date|pizza|<word>) night | good (morning|night|evening) | (dinner|bed|tea|bath|<word>) time | (leaving|arriving|coming) home | <day_part> [<word>] | <word> [<word>] | bedtime | sunset | wake up
