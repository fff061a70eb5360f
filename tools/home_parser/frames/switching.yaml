# Model-written frames for switching, opening, locking and stopping devices, and for sending robots out and home.
_any: |
  12* <switchable> | 4* <light> | 2* <appliance> | <valve>
_bare: |
  3* <bare_switchable> | 2* <bare_light>
_it: |
  5* {PRONOUN it} | 2* {PRONOUN them} | {PRONOUN that}
_them: |
  3* it | them
_turn: |
  3* turn | 2* switch
_want: |
  3* i want | 2* i need | 2* i'd like | i would like | we need | we want | we'd like
_have: |
  3* can i have | 2* can we have | could i have | could we have | may i have | 2* can i get | can we get | let's have | could we get
_sure: |
  4* make sure [30% that] | ensure [that] | see to it that | make certain | be sure
_is: |
  2* is | are
_needs: |
  3* needs | need | wants
_all: |
  4* {ALL everything} <where> | {ALL everything} | {ALL all} [the] {THING (devices|appliances|switches|plugs)} <where>
_opens: |
  5* <cover> | 4* <door> | <valve>
_drapes: |
  [20% {ALL all}] the [{THING (bedroom|living room|kitchen|lounge|study|front|nursery|dining room)}] {THING (curtains|curtains|curtain|drapes)} | the {THING (curtains|drapes)} <where>
_shut: |
  2* closed | shut
_garden: |
  the {THING (lawn|garden|grass|plants|flowers|flower beds|front lawn|back lawn|back garden|yard|front yard|tomatoes|veggie patch|roses|greenhouse)}
_lawn: |
  4* the {THING (lawn|grass)} | the {THING (front lawn|back lawn|garden|back garden|yard|front yard|backyard|lawns)}
_car: |
  (the|my) {THING (car|car|ev|e bike|bike|scooter|van|electric car)}
_robot: |
  3* <_vacuum> | 2* <_mower>
_vacuum: |
  4* <the_vacuum_noun> | <pet_name>
_mower: |
  <the_mower_noun>
_routine: |
  {ROUTINE <routine_name>}
_named_scene: |
  <_routine> {THING (scene|mode|routine)}
_base: |
  (its|the) (dock|base|charger|charging station|docking station|base station|station|charging dock)
_hoover: |
  5* vacuum | 2* hoover | 3* clean | sweep | mop
_rooms: |
  8* <room> | <room> and <room> | the {HOUSE (whole house|house|entire flat|whole apartment|whole place)}

"on": |
  arm the {THING (alarm|security system|cameras)}
  12* turn on <_any> | 12* turn <_any> on | 10* switch on <_any> | 8* switch <_any> on | 7* put <_any> on | 3* put on (<light>|<appliance>|<fan>|<climate>)
  12* turn on <switchable> | 6* turn on <light> | 5* ! <_bare> on | 2* ! <switchable> on | 2* turn on <_bare> | ! on <switchable> | ! <bare_light> on <where>
  4* (turn|switch|put) <_any> back on | (turn|switch) back on <switchable> | <_turn> <switchable> on again | ! <_bare> back on | ! <_bare> on again
  2* power (on|up) <switchable> | power <switchable> (on|up) | 3* activate <switchable> | 2* enable <appliance> | 4* start (<appliance>|<fan>|<climate>|<humidifier>|<valve>)
  start up (<appliance>|<fan>|<climate>) | start (<appliance>|<fan>|<climate>) up | 2* fire up (<appliance>|<climate>|<player>) | fire (<appliance>|<climate>) up | boot up (<appliance>|<player>)
  2* (pop|stick|bung|whack|chuck|throw|shove|slap) <switchable> on | 2* (flip|flick|click|snap) <switchable> on | (flip|flick|pop|throw) on <switchable> | cut <switchable> on | cut on <light>
  3* get <switchable> (on|going|running|started) | get <switchable> (turned|switched|powered) on
  get <switchable> up and running | set (<appliance>|<fan>|<valve>) (going|running) | get <switchable> back on
  2* run (<appliance>|<fan>|<climate>|<humidifier>|<valve>) | kick on (<fan>|<climate>) | kick (<fan>|<climate>) on
  kick off <appliance> | spin up <fan> | wake [up] <player> | engage <appliance> | energize <appliance>
  set <switchable> to on | (change|switch|flip) <switchable> to on | toggle <switchable> on
  bring <light> [back] on | bring <appliance> online | make <switchable> (come|go|turn) on | make <switchable> on
  2* <_sure> <switchable> <_is> [30% (switched|turned)] on | <_sure> (<appliance>|<fan>|<climate>) is running
  <_sure> <switchable> gets (turned|switched) on | have <switchable> (turned|switched) on
  3* ! <_want> <switchable> [25% (turned|switched|back)] on | ! <_want> <switchable> to (be|come|go) on | ! <_want> (<fan>|<appliance>|<climate>) (running|going|started)
  3* ! <_have> <switchable> [15% back] on | ! <switchable> can (go|come) [back] on [now]
  ! <switchable> <_needs> (turning|switching|putting) on | ! <switchable> (needs|need) to (be|go|come) on
  ! [it's] time (to turn|to switch|to put) <switchable> on | ! let's (get|put|turn) <switchable> on
  ! (how|what) about (turning|putting|switching) <switchable> on | ! why don't you (turn|put) <switchable> on
  ! on with <switchable> | ! i could (do with|use) <switchable> on | ! any chance of <switchable> (on|going on)
  ! you can <_turn> <switchable> [back] on now | ! i'd (rather have|prefer) <switchable> on
  ! <switchable> <_is> [still] off (turn|switch|put) <_them> [back] on
  ! (someone|somebody|i) turned <switchable> off (turn|put) <_them> back on | ! <switchable> (went|has gone) off <_turn> it [back] on
  ! i (need|want) to use <appliance> <_turn> it on | ! <switchable> <_turn> <_them> on
  ! <_bare> (turn|switch|power) on | ! you know <switchable> <_turn> <_them> on | ! <_bare> (start|activate)
  give <appliance> [some] power | (restore|turn on|switch on) [the] power to <appliance>
  flip the switch on for <switchable> | do <switchable> on | put <appliance> to work | get <appliance> fired up
  5* (turn|switch|put) <_it> [25% back] on | turn on <_it> | <_turn> <_it> on again
  (start|power|fire) {PRONOUN it} up | ! <_want> <_it> [back] on | ! back on [again] | (pop|flick|stick) <_it> on
  <_turn> on <_all> | <_turn> <_all> on | ! {ALL everything} on [<where>]
  <_turn> {PRONOUN them} {ALL (all|both)} on | 2* <_turn> on <room> | <_turn> <room> on | ! <bare_room> on
  2* (give|get) (me|us) some {THING light} [<where>] | ! <_want> [some] {THING (light|lights)} [<where>]
  ! let there be {THING light} [20% <where>] | ! <_have> some {THING (light|lights)} [<where>]
  (put|turn|switch) (a|some) {THING (light|lights)} on [<where>] | ! [some] {THING (light|lights)} [<where>] please
  shed some {THING light} <where> | {THING (light|illuminate)} <room> | get some {THING lights} on [<where>]
  light the {THING (fire|fireplace|gas fire|lamp|lamps|candles|stove|christmas tree|lanterns)} | get the {THING (fire|fireplace)} (lit|going)
  3* (make|brew|get|fix|pour) (me|us) (a|some|a cup of) {THING coffee} | 2* (make|brew) [(a|some|the|a pot of)] {THING coffee}
  start (brewing|making) [(the|my|some)] {THING coffee} | (start|put on) (the|my) {THING coffee}
  get (the|some|my) {THING coffee} (going|brewing|on|started) | put (the|some|a pot of) {THING coffee} on
  (make|pull) me an {THING espresso} | ! <_have> a {THING coffee} [made] | ! brew time get the {THING kettle} on
  3* boil the {THING kettle} | 2* (put|pop|stick|get|whack) the {THING kettle} on
  {THING boil} (some|the|me some) {THING water} [30% for (tea|my tea|a cuppa)] | get the {THING kettle} (boiling|going) | reboil the {THING kettle}
  (warm up|heat up|preheat) the {THING (coffee machine|espresso machine|oven|sauna|iron|towel rail|electric blanket|hot tub|straighteners|grill)}
  (warm|heat) the {THING (towels|bed|sauna|coffee machine)} up
  3* {THING water} <_garden> | start {THING watering} [<_garden>] | {THING (irrigate|sprinkle)} <_garden>
  give <_garden> (some|a bit of) {THING water} | ! <_garden> (needs|need) {THING watering}
  get <_garden> {THING watered} | (start|run|begin) the {THING (irrigation|watering|sprinklers|drip line)}
  ! time to {THING water} <_garden> | (turn|put|switch) the {THING (water|gas|mains water)} [back] on
  2* {THING charge} [20% up] <_car> | (start|begin) {THING charging} [<_car>] | put <_car> on {THING charge}
  get <_car> {THING charging} | ! <_car> needs {THING charging} | {THING recharge} <_car>
  2* (put|turn|switch|get) the {THING hot water} on | {THING heat} [up] (the|some) {THING water} [30% for (a bath|a shower|my shower)]
  (boost|start) the {THING hot water} | (put|stick) the {THING (immersion|geyser|boiler)} on
  start {THING (heating|cooling)} [<room>] | (put|get) some {THING (heat|heating)} on [<where>]
  ! <_have> some {THING (heat|heating|air conditioning|ac)} [on] [<where>] | (put|turn) the {THING air} on
  {THING (ventilate|air out|air)} <room> | start {THING (ventilating|airing)} <room> | {THING (humidify|dehumidify)} <room>
  {THING (purify|filter)} the {THING air} [<where>] | start {THING (humidifying|dehumidifying)} [<room>]
  (start|run) the {THING (dishes|dishwasher|laundry|washing|wash|dryer)} | put (the|a) {THING (wash|washing)} on | {THING filter} the {THING pool} | {THING feed} the {THING (cat|fish|dog|cats)}
  8* activate <scene> | 5* (run|start) <scene> | 4* (turn|switch) on <scene> | 2* (trigger|launch|execute|initiate) <scene>
  2* (switch|change|go) to <scene> | (apply|load|enable|engage|recall) <scene> | (put|turn) <scene> on
  2* set <scene> | set the ({THING scene}|mood) to <_routine> | (go into|enter|begin) <scene>
  (kick off|fire off|fire up|cue|cue up|call up|do) <scene> | put on <scene> | get <scene> (going|started|running) | set up <scene>
  2* ! [it's] time for [the] <_named_scene> | ! <_want> [the] <_named_scene> | ! <_have> [the] <_named_scene> | ! <bare_scene> (on|go|activate|start)
  2* ! <_named_scene> | ! {THING (scene|script)} <_routine> | give (me|us) [the] <_named_scene>
  (run|start|activate) the {THING (script|scene|routine|automation)} [(called|named)] <_routine> | put the house (in|into) <_routine> {THING mode}
  (activate|run|set) <scene> <where> | run <scene> (again|one more time) | ! let's do [the] <_named_scene>
  5* press <button> | 2* push <button> | (hit|tap|click|trigger|activate) <button> | give <button> a (press|push|tap)
  press <button> (again|once) | (press|push) on <button> | (press|run|activate|start) <_it> [30% again]

"off": |
  disarm the {THING (alarm|security system|cameras)}
  12* turn off <_any> | 12* turn <_any> off | 10* switch off <_any> | 8* switch <_any> off | 4* shut off <_any> | 4* shut <_any> off | 3* put <switchable> off | put off <light>
  12* turn off <switchable> | 6* turn off <light> | 5* ! <_bare> off | 2* ! <switchable> off | 2* turn off <_bare> | ! off <switchable> | ! <bare_light> off <where> | 2* ! <bare_light> out
  2* <_turn> <_any> back off | <_turn> <switchable> off again
  <_turn> <switchable> (completely|right|fully|all the way) off | <_turn> off <switchable> (completely|altogether|entirely)
  2* put out <light> | 2* put <light> out | 2* turn out <light> | 2* turn <light> out
  (douse|extinguish|snuff|snuff out) <light> | (shut|switch) <light> out | put out the {THING (fire|fireplace|candles)}
  4* kill <switchable> | 2* cut <switchable> | cut off (<switchable>|<valve>) | cut (<switchable>|<valve>) off
  (cut|kill) [the] power to (<appliance>|<player>|<room>) | (lose|ditch|nix|axe) the (<bare_light>|<bare_fan>)
  2* power (off|down) <switchable> | power <switchable> (off|down) | 2* shut down (<appliance>|<player>|<climate>|<fan>)
  shut (<appliance>|<player>|<climate>) down | 2* deactivate <switchable> | 2* disable <appliance>
  2* (flip|flick|click|snap) <switchable> off | (flip|flick|knock) off <switchable>
  (knock|pop|whack) <switchable> off | put <player> (on|into|in) standby | put <player> to sleep | disengage <appliance>
  2* get <switchable> [(turned|switched|shut)] off | have <switchable> (turned|switched) off | set <switchable> to off
  (change|switch|flip) <switchable> to off | toggle <switchable> off | make <switchable> [(go|turn)] off
  3* <_sure> <_any> <_is> [30% (switched|turned|shut)] off | <_sure> <light> <_is> out
  <_sure> <switchable> gets (turned|switched) off | take <appliance> offline | do <switchable> off
  3* ! <_want> <switchable> [25% (turned|switched|shut)] off | ! <_want> <switchable> to (be|go) off
  ! <_want> <light> out | 2* ! <_have> <switchable> off | ! i'd (rather have|prefer) <switchable> off
  2* ! <switchable> can (go|be turned|be switched) off [now] | ! <switchable> <_needs> (turning|switching|shutting) off
  ! <switchable> (needs|need|has) to (be|go) off | ! <light> can go out [now]
  ! [it's] time to (turn|switch|shut) <switchable> off | ! let's (get|turn|switch) <switchable> off
  ! (how|what) about (turning|switching) <switchable> off | ! why don't you <_turn> <switchable> off
  ! off with <switchable> | ! you can (turn|switch|shut) <switchable> off [now] | ! [that's] enough (of|with) <switchable> <_turn> <_them> off | ! no more <_bare> <_turn> it off
  2* ! (i'm|we're|i am) (done|finished) with <switchable> (turn|switch|shut) <_them> off
  ! i've finished with <switchable> you can <_turn> it off | ! (i|we) don't need <switchable> [(anymore|any more)] <_turn> <_them> off
  2* ! (i|someone|the kids|somebody) left <switchable> on (turn|switch|shut) <_them> off
  ! <switchable> <_is> still (on|running|going) (turn|switch|shut) <_them> off | ! i forgot to turn off <switchable> can you do it
  ! nobody's using <switchable> [so] <_turn> <_them> off | ! <switchable> (has|have) been on (all day|for ages|long enough) <_turn> <_them> off
  ! why <_is> <switchable> [still] on <_turn> <_them> off
  ! <switchable> <_turn> <_them> off | ! <_bare> (turn|switch|power|shut) off
  ! i didn't (want|mean) <switchable> on <_turn> <_them> off | get rid of that {THING (light|big light|overhead light)}
  6* (turn|switch|shut) <_it> [15% back] off | turn off <_it> | <_turn> <_it> off again
  (shut|power) {PRONOUN it} down | ! <_want> <_it> off | kill <_it> | (put|turn) <_it> out | ! off again
  3* (turn|switch|shut) off <_all> | 3* (turn|switch|shut) <_all> off | ! {ALL (everything|all)} off [<where>]
  <_turn> {PRONOUN them} {ALL (all|both)} off | (shut|power) down <_all> | kill <_all>
  2* <_turn> off <room> | <_turn> <room> off | ! <bare_room> off | <_sure> <_all> is off
  <_turn> off the {HOUSE (whole house|entire house)} | ! {THING lights} out <where> | ! no {THING (light|lights)} <where> please
  3* (turn|shut) off the {THING (water|gas|water supply|mains|main water|tap|hose)}
  2* (turn|shut|cut) the {THING (water|gas|water supply|tap)} off | (cut|kill|isolate) the {THING (water|gas)} | ! {THING (water|gas)} off
  (turn|switch|shut) off the {THING (hot water|watering|charging|irrigation|cooling|ventilation|coffee|air)}
  take <_car> off {THING charge} | (end|cancel) the {THING (watering|charging|irrigation)}
  2* (turn off|deactivate|disable) <scene> | (exit|end|come out of|get out of) <_routine> {THING mode} | <_turn> <scene> off
  take the house (out of|off) <_routine> {THING mode} | (turn|switch|shut) off <_robot> | <_turn> <_robot> off

toggle: |
  12* toggle <switchable> | 3* toggle <light> | 2* toggle <_bare> | 2* toggle (<cover>|<door>|<valve>) | 2* ! <_bare> toggle | 2* toggle <_it> | 2* (flip|flick) (<light>|<appliance>|<fan>)
  (flip|flick|hit) the switch (for|on) (<light>|<appliance>|<fan>) | (toggle|flip|invert|reverse|change|swap) the state of <switchable>
  toggle [the] power (on|to|for|of) <switchable> | hit the {THING (lights|light)}
  (switch|flip|turn) <switchable> (the other way|to the opposite state) | (switch|flip) (<light>|<appliance>) over
  give <switchable> a toggle | do a toggle (on|of) <switchable> | invert <light> | toggle <room>
  ! whatever <switchable> <_is> (now|doing) (toggle|flip) <_them> | ! <switchable> <_needs> toggling | ! <_want> <switchable> toggled | toggle <switchable> (again|once|back)

open: |
  12* open <_opens> | 12* open <cover> | 8* open <door> | 3* open up <_opens> | 2* open <_opens> up
  2* open (<bare_cover>|<bare_door>) | 3* ! <bare_cover> open | ! <bare_door> open (please|now) | ! <cover> open
  2* open <_opens> (all the way|fully|completely|right up|wide|the whole way) | (fully|completely) open <cover>
  open <_opens> (again|back up) | reopen <_opens> | ! <bare_cover> (fully|wide) open
  2* (draw|pull) back <_drapes> | 2* (draw|pull|throw|push) <_drapes> back | (draw|pull|slide|throw|fling) <cover> open
  (throw|fling|slide|pull) open <cover> | (part|undraw) <_drapes> | pull <_drapes> (apart|aside)
  (swing|slide|push|pop|roll) <door> open | (pop|swing) open <door> | pop the {THING (garage|gate|garage door)}
  open <door> for (me|us|them|the courier|the delivery driver|the guests) | open <valve> [back] up
  2* get <_opens> (open|opened) | have <_opens> opened | 2* <_sure> <_opens> <_is> open
  set <_opens> to open | make <_opens> open | (move|put) <cover> (to|in) the open position
  2* ! <_want> <_opens> (open|opened) | ! <_want> <cover> (wide open|fully open|opened up|to be open) | 2* ! <_have> <_opens> (open|opened) | ! i'd (rather have|prefer) <cover> open
  ! <_opens> <_needs> opening | ! <_opens> (needs|need) to be (open|opened) | ! <cover> can (be opened|open) now
  ! [it's] time to open <_opens> | ! let's (open|open up) <_opens> | ! let's get <cover> open
  ! <_opens> <_is> [still] <_shut> open <_them> [up] | ! you can open <_opens> now | ! (how|what) about opening <cover>
  ! why don't you open <cover> | ! <_opens> open <_them> | ! any chance of opening <_opens>
  let (some|the) (light|sun|daylight|sunshine|air) in (by opening|and open) <cover> | open <cover> (to|and) let (some|the) (light|sun|air|breeze) in
  open (a|some) {THING (window|windows)} [<where>] | open <door> and let (me|him|her|them) in
  4* open <_it> [30% (up|again|back up|fully|all the way)] | open {PRONOUN them} {ALL (all|both)} | ! <_want> <_it> open | open {ALL everything} [up] <where> | open [up] the {THING garage}
  (extend|unroll|roll out|put out|deploy) the [30% {THING (patio|terrace|deck)}] {THING awning} | (put|roll|wind) the {THING awning} out

close: |
  12* close <_opens> | 12* close <cover> | 8* close <door> | 10* shut <_opens> | close up (<cover>|<door>) | (close|shut) (<cover>|<door>) up | 2* (close|shut) (<bare_cover>|<bare_door>)
  3* ! (<bare_cover>|<bare_door>) (closed|shut|close) | ! <cover> <_shut>
  2* (close|shut) <_opens> (all the way|fully|completely|tight|properly|the whole way) | (fully|completely) close <cover> | (close|shut) <_opens> again
  4* draw <_drapes> | pull <_drapes> [(to|across|together)] | draw the {THING (blinds|shades)} [<where>]
  (draw|pull|slide) <cover> <_shut> | (swing|slide|push|pull|slam|roll) <door> <_shut> | close <_opens> back up
  2* get <_opens> <_shut> | have <_opens> closed | 3* <_sure> <_opens> <_is> <_shut>
  <_sure> <_drapes> are drawn | set <_opens> to closed | make <_opens> close | (move|put) <cover> (to|in) the closed position
  2* ! <_want> <_opens> <_shut> | ! <_want> <_drapes> drawn | ! <_want> <cover> (fully closed|to be closed|shut tight)
  2* ! <_have> <_opens> <_shut> | ! i'd (rather have|prefer) <cover> <_shut>
  2* ! <_opens> <_needs> (closing|shutting) | ! <_drapes> need drawing | ! <_opens> (needs|need) to be <_shut>
  ! <_opens> can (be closed|be shut|close) now | ! [it's] time to (close|shut) <_opens>
  ! let's (close|shut) <_opens> | ! let's get <cover> <_shut> | ! you can (close|shut) <_opens> now
  ! (how|what) about (closing|shutting) <cover> | ! why don't you (close|shut) <cover> | ! <_opens> (close|shut) <_them>
  2* ! (i|someone|we|the kids) left (<cover>|<door>) open (close|shut) <_them> | ! <_opens> <_is> [still] open (close|shut) <_them>
  ! i forgot to (close|shut) <door> can you do it | ! (the car's|i'm|we're) (in|out|through) close <door>
  (close|shut) <door> (behind|after) (me|us|them) | (close|shut) <cover> to (keep|block) the (sun|light|heat|cold|glare) out
  block (out the sun|the glare) (by closing|and close) <cover> | (close|shut) <valve> (tight|right up)
  4* (close|shut) <_it> [30% (again|fully|all the way|completely)] | close <_it> [back] up | (close|shut) {PRONOUN them} {ALL (all|both)}
  ! <_want> <_it> <_shut> | close {ALL everything} [up] <where> | (close|shut) the {THING garage}
  (retract|roll in|bring in|wind in|take in) the [30% {THING (patio|terrace|deck)}] {THING awning} | (bring|pull|wind) the {THING awning} in | put the {THING awning} away

lock: |
  12* lock <door> | 8* lock <door> | 2* lock up <door> | lock <door> up | 2* lock <bare_door> | 2* ! <bare_door> lock
  2* secure <door> | (bolt|deadbolt|latch) <door> | relock <door> | lock <door> (again|back up|tight)
  3* lock up | lock up for the (night|day|evening) | 2* lock [up] the {HOUSE (house|whole house|flat|apartment|place)}
  lock the {HOUSE (house|place)} (up|down) | lock {ALL everything} [up] | secure the {HOUSE (house|whole house)} | lock [up] <room>
  4* <_sure> <door> <_is> (locked|locked|secured|bolted|locked up) | <_sure> {ALL everything} is locked [up]
  <_sure> the {HOUSE house} is locked [up] | get <door> locked | have <door> locked | set <door> to locked
  (engage|turn|throw|set) the (lock|bolt|deadbolt) on <door> | put the (lock|bolt|latch) on <door>
  engage the {THING (lock|deadbolt|front door lock|smart lock)} | lock <door> (behind|after) (me|us|them) | make <door> (secure|locked)
  2* ! <_want> <door> [20% to be] locked | ! <_have> <door> locked | ! <door> <_needs> locking
  ! <door> (needs|has) to be locked | ! <door> can be locked now | ! you can lock (<door>|up) now | ! [it's] time to lock (up|<door>)
  ! let's lock (up|<door>) | ! (i|we|someone) left <door> unlocked lock it | ! i forgot to lock <door> (can you do it|lock it|do it for me)
  ! <door> (is still unlocked|isn't locked|is not locked) lock it | ! <door> lock it
  3* lock <_it> [30% (up|again|back up)] | lock {PRONOUN them} {ALL (all|both)} | <_sure> {PRONOUN it} is locked | ! <_want> <_it> locked | lock the {THING (car|shed|front|back|garage)}

unlock: |
  12* unlock <door> | 8* unlock <door> | 2* unlock <bare_door> | 2* ! <bare_door> unlock | (unbolt|unlatch) <door>
  unlock <door> again | unlock <door> for (me|us|them|the cleaner|the guests|the dog walker)
  (release|undo|disengage) the (lock|bolt|deadbolt|latch) on <door> | take the (lock|bolt|latch) off <door>
  (release|disengage|undo) the {THING (lock|deadbolt|front door lock|smart lock)} | set <door> to unlocked
  get <door> unlocked | have <door> unlocked | <_sure> <door> <_is> unlocked
  unlock <door> (and|to) let (me|him|her|them|us) in | let (me|him|her|them|us) in by unlocking <door> | unlock <room>
  2* ! <_want> <door> [20% to be] unlocked | ! <_have> <door> unlocked | ! <door> needs unlocking
  ! <door> needs to be unlocked | ! you can unlock <door> now | ! [it's] time to unlock <door> | ! let's unlock <door>
  ! <door> is [still] locked unlock it | ! <door> unlock it | ! i'm (at|outside) <door> unlock it
  3* unlock <_it> [20% again] | ! <_want> {PRONOUN it} unlocked | unlock the {THING (car|shed|front|back|garage)}

stop: |
  12* stop (<cover>|<door>|<_robot>) | 8* stop (<appliance>|<fan>|<valve>|<player>|<climate>|<humidifier>) | 3* stop <vacuum>
  2* halt (<cover>|<door>|<_robot>|<appliance>) | 2* stop (<bare_cover>|<bare_player>|<bare_fan>|<bare_door>)
  2* ! (<bare_cover>|<bare_player>|<bare_fan>|<bare_door>) stop | 2* stop <cover> (there|right there|where it is|where they are|here)
  stop (<cover>|<door>) [from] (moving|closing|opening|going up|going down)
  stop (moving|opening|closing|raising|lowering) <cover> | (freeze|hold) <cover> (there|right there|where it is)
  make (<_robot>|<fan>|<cover>|<appliance>) stop | (tell|get) <_robot> to stop | bring (<_robot>|<cover>) to a (stop|halt)
  ! <_want> (<_robot>|<fan>|<appliance>|<valve>) (stopped|to stop) | ! (<_robot>|<appliance>|<valve>) (can|needs to|has to) stop [now]
  ! (<_robot>|<appliance>) needs stopping | ! that's (far enough|enough) stop <cover>
  2* stop {THING (vacuuming|hoovering|mowing|cleaning|mopping)} | stop {THING (vacuuming|hoovering|cleaning)} <room>
  stop {THING mowing} <_lawn> | (abort|cancel|end|stop) the {THING (vacuuming|cleaning|mowing|hoovering)}
  2* stop {THING watering} [<_garden>] | 2* stop {THING charging} [<_car>] | stop {THING (heating|cooling|ventilating)} <room>
  stop the {THING (water|kettle|coffee|irrigation|charging)} | stop <scene> | stop <fan> (spinning|running)
  ! <_robot> is (stuck|in the way|too noisy|eating a cable) stop it | stop {PRONOUN (it|them)} (there|right there|moving|where it is) | stop <_robot> (where it is|right there|immediately)

clean: |
  10* start <the_vacuum_noun> | 5* run <the_vacuum_noun> | 10* <_hoover> <_rooms> | 3* start (vacuuming|hoovering|cleaning|mopping)
  2* start (vacuuming|hoovering|cleaning|mopping) <_rooms> | 2* (vacuum|hoover|clean) <where>
  2* <_hoover> the (floor|floors|carpet) <where> | 2* (vacuum|hoover|mop|sweep) the (floor|floors|carpet|carpets)
  do (the|some|a bit of) (vacuuming|hoovering) | do (the|some) (vacuuming|hoovering) <where>
  3* (send|set) <_vacuum> (out|off to clean|to work|loose) | send out <_vacuum>
  3* send <_vacuum> (to|into|round|to clean|to do) <room> | 3* (have|make|let) <_vacuum> (clean|do|vacuum|sweep|go over|mop) <_rooms>
  2* (tell|get|ask) <_vacuum> to (clean|do|vacuum|hoover|mop) <_rooms>
  (tell|get|ask) <_vacuum> to (start|start cleaning|clean|get to work|do its thing|do a round) | 2* get <_vacuum> (going|started|running|cleaning|out)
  2* (run|start) <_vacuum> <where> | run <_vacuum> (round|around|over|through) <_rooms>
  <_hoover> <_rooms> (with|using) <_vacuum> | (fire up|start up|launch|unleash|deploy|release|kick off) <_vacuum>
  give <room> a [(quick|good)] (vacuum|hoover|clean|sweep|mop) | (start|do|run|begin) a [(quick|full|deep)] (clean|vacuum|sweep) (of <room>|<where>)
  start a cleaning (cycle|run) | get <room> (vacuumed|hoovered|cleaned|swept)
  2* ! <room> (needs|could do with|could use) (vacuuming|hoovering|a vacuum|a hoover|a sweep)
  ! <_want> <room> (vacuumed|hoovered|cleaned|mopped) | ! <_have> <room> (vacuumed|hoovered) | ! [it's] time to (vacuum|hoover)
  ! <_vacuum> can (start|start cleaning|go out|do its round) now | ! <_vacuum> (start|go|clean|start cleaning)
  ! <_vacuum> (clean|go clean|do) <room> | <_hoover> <bare_room> | ! let's (vacuum|hoover) <_rooms>
  (vacuum|hoover|sweep) up the (crumbs|mess|dog hair|dust|dirt) <where> | ! there are crumbs (all over|in) <room> send <_vacuum>
  go and (vacuum|hoover|clean) <room> | (vacuum|hoover|clean) <room> again | ! (vacuum|hoover) (now|the place)

mow: |
  10* mow <_lawn> | 6* start <_mower> | 4* cut <_lawn> | 3* start mowing | 2* start (mowing|cutting) <_lawn>
  2* run <_mower> | 2* send <_mower> out [30% to (mow|cut the grass|work)] | send out <_mower> | trim the {THING (grass|lawn)}
  2* get <_mower> (going|started|out|mowing|running) | (tell|get|ask) <_mower> to (mow|start|start mowing|get to work|start cutting)
  (have|let|make) <_mower> (mow|cut|do) the {THING (lawn|grass)} | set <_mower> (going|to work|loose)
  (fire up|start up|launch|deploy) <_mower> | do the mowing | give <_lawn> a (mow|cut|trim)
  get <_lawn> (mowed|mown|cut) | (mow|cut) the {THING (lawn|grass)} with <_mower> | go and mow <_lawn>
  ! <_lawn> (needs|could do with) (mowing|cutting|a mow|a cut) | ! <_want> <_lawn> (mowed|cut|mown)
  ! [it's] time to (mow|cut) <_lawn> | ! <_mower> can (go out|start|start mowing) now | ! <_mower> (start|go|start mowing)
  ! <_lawn> is (getting long|too long|overgrown) (mow|cut) it | ! let's (mow|cut) <_lawn> | ! <_have> <_lawn> (cut|mowed)

dock: |
  8* dock <_robot> | 8* send <_robot> (home|back|back home) | 8* send <_robot> [back] to <_base>
  4* return <_robot> to (<_base>|base|dock) | 2* send <_robot> [back] to (base|dock|charge|recharge|bed)
  3* (tell|get|ask) <_robot> to (go home|dock|go back|return|come back|head home|go and charge|return to base) | 2* (tell|get) <_robot> to (go back|return|go|head back) to <_base>
  (have|make) <_robot> (go home|dock|return to base|go back to <_base>) | 2* (bring|call|get) <_robot> (back|home|back in|back home)
  (recall|park|call back|call off|redock) <_robot> | put <_robot> (away|to bed)
  (put|get) <_robot> back (on|in|to) <_base> | park <_robot> (on|in|at) <_base> | bring <_mower> in
  send <_robot> back (where it belongs|where it lives|to its spot) | return <_robot> [home]
  2* ! <_robot> (go home|home|dock|back to base|return to base|return to dock|go charge)
  ! <_robot> can (go home|go back|dock|come in) now | ! <_robot> needs to (go home|dock|go back to <_base>)
  ! <_want> <_robot> (docked|back home|back on <_base>) | ! time for <_robot> to (go home|dock|head back)
  ! that's enough {THING (vacuuming|hoovering|mowing|cleaning)} (go home|back to base|send it home)
  ! <_robot> (is done|has done enough|is in the way) send it (home|back) | <_sure> <_robot> (is docked|goes back to <_base>)
  2* send {PRONOUN (it|it|him|her)} (home|back to <_base>) | dock {PRONOUN it} | ! (return|back|go back) to (base|the dock)
