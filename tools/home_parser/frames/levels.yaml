# Model-written frames for setting, raising and lowering levels, and for complaints that only hint at a change.
_any: |
  4* <light> | 3* <player> | 2* <fan> | 2* <climate>
_pct: |
  5* <light> | 2* <fan> | 2* <player> | <humidifier>
_bare: |
  3* <bare_light> | 2* <bare_player> | <bare_fan> | 2* <bare_climate>
_it: |
  6* {PRONOUN it} | 2* {PRONOUN them} | {PRONOUN that}
_them: |
  3* it | them
_is: |
  2* is | are
_want: |
  3* i want | i need | 2* i'd like | i would like | we want | we need
_have: |
  3* can i have | 2* can we have | could i have | could we have | 2* can i get | can we get | let's have
_set: |
  8* set | 2* change | 2* put | adjust | turn
_up: |
  8* turn | 2* bring | 2* bump | 2* put | 2* crank | nudge | push | kick | notch | ramp | whack | dial | jack
_down: |
  8* turn | 2* bring | 2* knock | put | take | dial | nudge | bump | notch | tone | ease
_raise: |
  4* increase | 3* raise | boost | up
_lower: |
  4* lower | 3* decrease | 3* reduce | drop
_way: |
  up | down
_move: |
  raise | lower | increase | decrease | reduce | drop | bring | take | bump
_of: |
  3* of | 3* on | for
_some: |
  4* <a_bit> | {STEP (a lot|much|way|a little|a little bit|a tad|a shade|a good bit)}
_limit: |
  4* {VALUE all the way} | {STEP right}
_named_light: |
  <the_light_noun> | <the_light_nouns>
_too: |
  6* too | 2* a bit too | 2* way too | far too | a little too | much too | really | so | very | a bit | kind of | pretty | awfully | rather
_its: |
  5* it's | 2* it is | it's getting | it feels | it's still | it's gotten
_n: |
  16 | 17 | 18 | 19 | 20 | 21 | 22 | 23 | 24 | 25 | 19.5 | 21.5 | 65 | 68 | 70 | 72 | 74 | 76 | eighteen | nineteen | twenty | twenty one | twenty two | sixty eight | seventy | seventy two
_deg: |
  {VALUE <_n> degrees}
_speed: |
  2* <level> | {VALUE (low|medium|high|max|maximum|minimum|full|half|lowest|highest)}
_part: |
  3* {VALUE (halfway|half way)} | {VALUE (a quarter|three quarters|a third|two thirds)} [of the way] | {VALUE half}
_temp: |
  5* the temperature | the temp | temperature
_vol: |
  6* the volume | 2* the sound | volume

set: |
  12* set <_pct> to <level> | 8* set <light> to <percent> | 4* <_set> <_pct> to <level>
  3* (put|set) <_pct> (at|on) <level> | 3* set <cover> (to|at) <percent> | 2* set <_bare> [to] <percent> | set <valve> to <percent>
  5* (turn|bring|put) <_pct> <_way> to <level> | 2* (turn|bring) <_way> <_pct> to <level> | 3* <_move> <_pct> to <level>
  (crank|bump|whack|push|ramp) <_pct> up to <level> | (knock|dial|take|drop) <_pct> down to <level>
  3* (turn|switch|put) on (<light>|<fan>) (at|to) <level> | 3* (turn|switch|put) (<light>|<fan>) on (at|to) <level>
  (run|start) <fan> (at|on) <_speed> | 2* (put|set|switch|turn) <fan> (on|to) <_speed> | make <_pct> <percent>
  4* ! (<bare_light>|<bare_fan>|<bare_cover>|<bare_player>) [(to|at)] <percent> | 2* ! <_pct> (to|at) <level>
  ! <_bare> <_way> to <percent> | ! <bare_fan> [on] <_speed> | ! <percent> (on|for) <_pct> | ! <bare_light> on at <level>
  2* ! <_want> (<_pct>|<cover>) (at|on|set to) <level> | 2* ! <_have> <_pct> (at|on|on at) <level>
  ! <_pct> (needs|need) to be (at|on) <level> | ! <_pct> can go (up|down) to <percent> | ! let's (try|do|put) <_pct> at <level>
  (get|have) <_pct> (to|at) <level> | make sure <_pct> <_is> (at|on|set to) <level>
  (put|set|turn) <_pct> back (to|up to|down to) <level> | give me <level> on <_pct> | set <_pct> to (about|around|roughly|exactly) <percent>
  (put|turn|set) (<light>|<fan>|<player>|<climate>) (on|to|up to) {VALUE (full blast|full power|full whack|the max|maximum)}
  {VALUE max} out (<light>|<fan>|<player>) | (set|put|turn) <_pct> (to|on) (its|the) {VALUE (lowest|highest|minimum|maximum)} [(setting|level)]
  set the level (of|on) <_pct> to <level> | 3* (raise|lower|move|bring|put) <cover> to <percent> | (bring|put|roll|pull) <cover> <_way> to <percent>
  2* (raise|lower) <cover> <_part> | (put|pull|bring|roll) <cover> {VALUE (halfway|half way)} <_way>
  4* (set|put|change) <_it> (to|at) <level> | 2* (turn|bring) <_it> <_way> to <level> | 2* make {PRONOUN (it|that|them)} <percent>
  <_move> <_it> to <percent> | ! (up|down|back) to <percent> | go <_way> to <percent> | set <room> to <percent>
  3* (set|put) <climate> (to|at|on) {VALUE <_n>} | 2* (turn|put|bump|knock) <climate> <_way> to {VALUE <_n>}
  ! <bare_climate> [(to|at|on)] {VALUE <_n>} | <_move> <climate> to {VALUE <_n>} | ! <_want> <climate> (at|on) {VALUE <_n>}
  10* (set|change|turn) <light> to <colour> | 8* (make|turn) <light> <colour> | 3* ! <bare_light> [to] <colour>
  2* (switch|put|shift|flip) <light> (to|on|over to) <colour> | 2* (turn|switch) on <light> (in|to|as) <colour> | turn <light> on [in] <colour>
  3* (change|set) the (colour|color) (of|on) <light> to <colour> | 2* (change|set) [80% the] <bare_light> (colour|color) to <colour>
  (paint|colour|color|tint) <light> <colour> | (make|have) <light> (go|glow|turn|shine) <colour> | (put|change|set|turn) <light> back to <colour>
  2* ! <_want> <light> [(to be|in)] <colour> | ! <_have> <light> [in] <colour>
  ! (<_want>|<_have>) <colour> {THING (light|lights|lighting)} [<where>] | give (me|us) [some] <colour> {THING (light|lights|lighting)} [<where>]
  ! <colour> {THING (lights|light)} <where> | ! <colour> (on|for) <light> | ! let's (go|try) <colour> (with|on|for) <light>
  make <light> a [nice] <colour> (colour|color) | 2* (make|turn|paint) <room> <colour> | set <room> to <colour>
  3* (make|turn) <_it> <colour> | 2* (change|set|switch) <_it> to <colour> | (change|set) the (colour|color) [<where>] to <colour>
  set (<light>|the colour temperature of <light>|the color temperature of <light>) to {VALUE (2700|3000|4000|5000|6500) (kelvin|k)}

set brightness: |
  10* dim <light> to <level> | 4* brighten <light> to <level> | 8* <_set> the brightness <_of> <light> to <level>
  6* set [80% the] <bare_light> brightness to <level> | 4* (set|put|turn) <light> (to|at|on) <level> brightness | 2* dim <light> down to <level>
  4* <_set> [the] brightness to <level> | 3* <_set> the brightness <where> to <level>
  2* set the brightness to <level> (<where>|<_of> <light>) | 2* set [the] <bare_room> brightness to <level> | 3* (dim|brighten) <room> to <level>
  2* (turn|bring) the brightness <_way> to <level> [<where>] | 2* <_move> the brightness [<_of> <light>] to <level>
  (turn|switch) on <light> (at|with) <level> brightness | make <light> <percent> (bright|brightness) | fade <light> [<_way>] to <percent>
  2* ! brightness [to] <level> [30% <where>] | 2* ! (<bare_light>|<bare_room>) brightness [to] <level>
  ! <level> brightness (<where>|<_of> <light>) | ! {VALUE (full|max|maximum|minimum|half)} brightness | dim <bare_light> [to] <percent>
  ! <_want> <light> (dimmed to <level>|at <level> brightness) | ! <_have> <light> (dimmed to <level>|at <level> brightness)
  ! <_want> the brightness [<where>] at <level> | give me {VALUE (full|half|maximum)} brightness [<where>]
  2* (dim|brighten) <_it> to <level> | (dim|brighten) to <percent> | set {PRONOUN (its|their)} brightness to <level>
  (set|put|turn) <light> (to|on) (its|the|their) {VALUE (brightest|dimmest)} [setting] | dim <light> {VALUE (halfway|half way)}
  set the light level <where> to <level> | ! <light> <_is> too (bright|dim) (set|put) <_them> (to|at) <level>
  {VALUE max} out the brightness [<_of> <light>] | set the intensity of <light> to <level>

set temperature: |
  12* set <climate> to <_deg> | 3* set <the_climate_noun> to <degrees> | 10* set <_temp> to <degrees>
  6* <_set> <_temp> <where> to <degrees> | 4* set <_temp> to <degrees> <where> | 3* <_set> the temperature <_of> <climate> to <degrees>
  3* set [the] <bare_room> (temperature|temp) to <degrees> | 2* set [80% the] <bare_climate> temperature to <degrees>
  3* (put|set|turn|change|adjust) <climate> (to|at|on) <_deg> | 3* (turn|put|bring|bump) <climate> <_way> to <_deg> | <_move> <climate> to <_deg>
  3* <_move> <_temp> [30% <where>] to <degrees> | 2* (turn|bring|put) <_temp> <_way> to <degrees> [30% <where>]
  4* (heat|warm|cool) <room> [30% up] to <degrees> | (cool|chill) <room> down to <degrees> | (heat up|warm up|cool down) <room> to <degrees>
  (heat|cool|warm) the {HOUSE (house|whole house|flat|apartment)} to <degrees> | 3* make it <_deg> [<where>]
  make it <degrees> in {HERE here} | 2* (set|get|bring) <room> to <_deg> | make <room> <_deg> | get it (up|down) to <_deg> <where>
  2* (turn|put|switch) <climate> on (at|to) <_deg> | (run|start|turn on) <climate> at <_deg> | set <climate> for <_deg>
  (set|change) the (target temperature|setpoint|set point|target) (<where>|<_of> <climate>) to <degrees>
  2* ! <bare_climate> [(to|at)] <_deg> | 2* ! [<bare_room>] (temperature|temp) [to] <degrees> | ! <bare_room> [to] <_deg>
  ! <_deg> (<where>|on <climate>) | 2* ! <_want> it [(at|to be)] <_deg> [<where>] | ! <_want> (<room>|<climate>) at <_deg>
  ! <_have> (it|<climate>|<room>) at <_deg> | ! <_want> the temperature [<where>] (at|set to) <degrees> | ! <room> needs to be <_deg>
  ! let's (go for|try|do) <_deg> <where> | aim for <_deg> <where> | make sure <climate> is (at|set to) <_deg>
  2* (set|put|change) {PRONOUN it} (to|at) <_deg> | turn {PRONOUN it} <_way> to <_deg> | (heat|cool) to <degrees>
  put <climate> back to <_deg> | (heat|set) the {THING (hot water|water heater|hot tub|pool|sauna|boiler)} to {VALUE (28|38|45|55|60|104|120) degrees}

set volume: |
  12* set <_vol> to <level> | 8* <_set> the volume <_of> <player> to <level> | 6* set [80% the] <bare_player> volume to <level>
  3* <_set> the volume <where> to <level> | 3* set the volume to <level> (on <player>|<where>) | 2* (put|change|set) <_vol> (at|to|on) <level>
  4* (turn|bring|put) <_vol> <_way> to <level> [30% on <player>] | 2* <_move> the volume [<_of> <player>] to <level>
  turn <_way> the volume to <level> | turn [80% the] <bare_player> volume <_way> to <level> | set [the] <bare_room> volume to <level>
  5* ! volume [(to|at)] <level> | 3* ! (<bare_player>|<bare_room>) volume [to] <level> | ! volume <level> (on <player>|<where>)
  ! {VALUE (full|max|half|maximum|minimum)} volume [(on <player>|<where>)] | ! volume <_way> to <percent>
  2* (set|put|turn) <player> (to|at|on) (<level> volume|volume <percent>) | (set|put) {PRONOUN it} (to|at|on) (<level> volume|volume <percent>)
  make the volume <percent> | {VALUE max} out the volume [on <player>] | set {PRONOUN its} volume to <level>
  ! <_want> the volume [<_of> <player>] (at|on) <level> | ! <_have> the volume (at|on) <level>
  (quieten|quiet) <player> [down] to <percent> | set the (sound|audio) level [on <player>] to <level> | put the volume back to <level>
  ! <player> is too (loud|quiet) (set|put) it (to|at|on) <percent> | set your volume to <level>

set speed: |
  10* set [80% the] <bare_fan> speed to <_speed> | 8* <_set> the speed <_of> <fan> to <_speed>
  4* (set|put|turn|switch) <fan> (to|on|at) <_speed> speed | 2* (run|spin|start) <fan> at <_speed> speed | 2* <_set> [the] speed to <_speed>
  2* (slow <fan> [down]|speed <fan> up|speed up <fan>|slow down <fan>) to <percent> | <_move> [80% the] <bare_fan> speed to <_speed>
  turn [80% the] <bare_fan> speed <_way> to <_speed> | (set|put) <fan> (to|on) speed {VALUE (1|2|3|4|5|one|two|three|four)}
  2* ! <bare_fan> speed [to] <_speed> | ! {VALUE (full|half|top|low|high)} speed (on|for) <fan> | ! speed [to] <percent>
  ! (<_want>|<_have>) <fan> (at|on) <_speed> speed | set the {THING fan} speed <where> to <_speed>
  (put|set) {PRONOUN it} (on|to) <_speed> speed | turn <fan> on at <_speed> speed | (put|set) <fan> (on|to) (its|the) {VALUE (slowest|fastest|lowest|highest)} speed

set position: |
  10* open <cover> to <percent> | 6* open <cover> <_part> | 4* (close|shut) <cover> <_part> | 4* close <cover> to <percent>
  4* set the position <_of> <cover> to <percent> | 3* set [80% the] <bare_cover> position to <percent> | 2* open <cover> {VALUE (10|20|25|30|40|50|60|75|80) percent}
  2* open (<valve>|<door>) (to <percent>|<_part>) | close <valve> (to <percent>|{VALUE halfway}) | 2* (set|put|move) <cover> (to|at) <percent> open
  ! {VALUE half} (open|close|shut) <cover> | (move|set) <cover> to position <percent> | open <cover> up to <percent>
  ! (<_want>|<_have>) <cover> {VALUE (half|halfway|half way)} (open|closed|shut) | ! (<_want>|<_have>) <cover> (<percent> open|open to <percent>)
  ! <bare_cover> (position <percent>|<percent> open|open to <percent>) | ! <bare_cover> {VALUE (half|halfway)} (open|closed)
  2* (open|close) <_it> (to <percent>|<_part>) | draw <cover> {VALUE (halfway|half way)} | open <cover> (only|just|about) {VALUE (halfway|half way)}
  set the position to <percent> | (move|put) <cover> (to|in) the {VALUE (middle|halfway)} position

set humidity: |
  10* set the humidity to <percent> | 6* <_set> the humidity <where> to <percent> | 5* set the [target] humidity <_of> <humidifier> to <percent>
  4* (set|put) <humidifier> (to|at) <percent> humidity | 2* set [80% the] <bare_humidifier> humidity to <percent>
  2* set the humidity to <percent> <where> | 2* <_move> the humidity [<where>] to <percent>
  (get|bring|turn) the humidity [<where>] <_way> to <percent> | (humidify|dehumidify) <room> to <percent> | set [the] <bare_room> humidity to <percent>
  ! [<bare_room>] humidity to <percent> | ! <_want> <percent> humidity [<where>] | ! (<_want>|<_have>) the humidity [<where>] at <percent>
  aim for <percent> humidity [<where>] | set the (moisture|humidity) level [<where>] to <percent>

raise: |
  12* turn <_any> up [30% <step>] | 10* turn up <_any> [30% <step>] | 6* <_up> <_any> up [<step>]
  2* (bump|crank|bring|pump|ramp|kick) up <_any> [30% <step>] | 4* <_raise> <_any> [<step>] | 2* turn <climate> up [30% <a_bit>]
  3* (raise|increase|turn up) <_pct> by <percent_change> | 2* (turn|bump|put) <_pct> up [by] <percent_change>
  add <percent_change> to <_pct> | turn <_pct> up [by] another <percent_change> | (turn up|increase) <humidifier> [<step>]
  4* ! <_bare> up [30% <step>] | ! <_any> up <step> | ! <_bare> [<a_bit>] higher | ! <_bare> plus <percent_change>
  2* (make|put|set|turn) <_any> [<_some>] higher | make <fan> [<a_bit>] stronger | crank (<player>|<climate>|<fan>)
  2* turn <_any> back up [30% <a_bit>] | turn <_any> up (more|some more|again|further|even more) | turn <_any> {STEP way} up
  turn <_any> up {STEP (a lot|loads|a couple of notches|one notch|a step|one level|a smidge|a hair)} | give <_any> a (boost|nudge up|bump)
  3* (turn|crank|put|whack) <_any> <_limit> up | 2* turn <_any> up {VALUE all the way}
  turn <_any> up {VALUE as (high|far) as (it goes|it will go|possible|you can)} | ! <_bare> {VALUE all the way} up
  2* ! (<_want>|<_have>) <_any> (up|turned up) [<a_bit>] | ! <_want> <_any> [<a_bit>] higher
  ! <_any> <_is> too low turn <_them> up | ! <_any> (needs|need) (turning up|to go up) [<a_bit>] | ! <_any> (can|could) go (up <a_bit>|higher)
  ! [<a_bit>] more {THING (fan|ac|air con)} [please] | ! let's turn <_any> up | ! how about turning <_any> up [<a_bit>]
  (put|move) <fan> up a (setting|level|gear) | (increase|raise) the level <_of> <_pct> [<step>] | turn <room> up [<step>]
  8* turn <_it> up [30% <step>] | 2* <_up> <_it> up [<step>] | (raise|increase) <_it> [<step>] | turn <_it> (back up|up more|up again|up some more)
  turn <_it> <_limit> up | ! up <step> | ! [<a_bit>] higher | go (up <step>|higher) | crank {PRONOUN it}
  7* raise <cover> | 2* raise <cover> <step> | 3* (put|pull|roll|bring|wind|move|send) <cover> up [30% <step>] | 2* (pull|roll|put|lift|wind) up <cover>
  (lift|hoist) <cover> [30% <a_bit>] | 3* ! <bare_cover> up [20% <a_bit>] | raise the {THING (garage door|shutter|screen)}
  raise <cover> {VALUE (all the way|fully|completely|to the top)} | (put|pull|roll) <cover> <_limit> up
  ! (<_want>|<_have>) <cover> (up|raised) | ! <cover> can (go|come) up [now] | ! <cover> (needs|need) raising | ! up with <cover> | get <cover> up

lower: |
  12* turn <_any> down [30% <step>] | 10* turn down <_any> [30% <step>] | 6* <_down> <_any> down [<step>]
  2* (bring|tone|dial|knock) down <_any> [30% <step>] | 5* <_lower> <_any> [<step>] | 2* turn <climate> down [30% <a_bit>]
  3* (lower|reduce|decrease|turn down) <_pct> by <percent_change> | 2* (turn|knock|bring) <_pct> down [by] <percent_change>
  (take|knock) <percent_change> off <_pct> | turn <_pct> down [by] another <percent_change> | (turn down|lower) <humidifier> [<step>]
  4* ! <_bare> down [30% <step>] | ! <_any> down <step> | ! <_bare> [<a_bit>] lower | ! <_bare> minus <percent_change>
  2* (make|put|set|turn) <_any> [<_some>] lower | make <fan> [<a_bit>] (weaker|gentler) | (ease off|back off|dial back|ease up on|cut back) <_any> [<a_bit>]
  2* turn <_any> back down [30% <a_bit>] | turn <_any> down (more|some more|again|further|even more) | turn <_any> {STEP way} down
  turn <_any> down {STEP (a lot|loads|a couple of notches|one notch|a step|one level|a smidge|a hair)} | dial <_any> back [<step>]
  3* (turn|bring|put) <_any> <_limit> down | 2* turn <_any> down {VALUE all the way}
  turn <_any> down {VALUE as (low|far) as (it goes|it will go|possible|you can)} | ! <_bare> {VALUE all the way} down
  2* ! (<_want>|<_have>) <_any> (down|turned down) [<a_bit>] | ! <_want> <_any> [<a_bit>] lower | ! <_any> <_is> (too high|a bit much) turn <_them> down
  ! <_any> (needs|need) (turning down|to come down) [<a_bit>] | ! <_any> (can|could) (go|come) down <a_bit>
  ! [<a_bit>] less {THING (fan|ac|air con)} [please] | ! let's turn <_any> down | ! how about turning <_any> down [<a_bit>]
  (put|move) <fan> down a (setting|level) | (decrease|lower) the level <_of> <_pct> [<step>] | turn <room> down [<step>]
  8* turn <_it> down [30% <step>] | 2* <_down> <_it> down [<step>] | <_lower> <_it> [<step>]
  turn <_it> (back down|down more|down again|down some more) | turn <_it> <_limit> down | ! down <step> | ! [<a_bit>] lower | go (down <step>|lower)
  7* lower <cover> | 2* lower <cover> <step> | 3* (put|pull|roll|bring|wind|move|let) <cover> down [30% <step>] | 2* (pull|roll|put|bring|let) down <cover>
  drop <cover> [30% <a_bit>] | 3* ! <bare_cover> down [20% <a_bit>] | lower the {THING (garage door|shutter|screen)}
  lower <cover> {VALUE (all the way|fully|completely|to the bottom)} | (put|pull|roll) <cover> <_limit> down
  ! (<_want>|<_have>) <cover> (down|lowered) | ! <cover> can (go|come) down [now] | ! <cover> (needs|need) lowering | ! down with <cover> | get <cover> down

raise brightness: |
  12* brighten <light> [30% <step>] | 8* make <light> [30% <_some>] brighter | 5* <_raise> the brightness <_of> <light> [<step>]
  3* turn up the brightness [<_of> <light>] [30% <step>] | 3* <_up> the brightness up [<step>] [30% on <light>]
  3* <_raise> [the] brightness [<step>] | 2* <_raise> the brightness <where> [<step>] | 2* <_raise> [80% the] <bare_light> brightness [<step>]
  2* brighten up (<light>|<room>) [30% <a_bit>] | brighten (<light>|<room>) up [<a_bit>] | 3* brighten <room> [30% <step>]
  5* make it [<_some>] brighter [<where>] | 2* make <room> [<a_bit>] (brighter|lighter) | 2* light up <room> [30% <a_bit>]
  light <room> up [<a_bit>] | brighten (things|the place) up [<a_bit>] | make (<light>|it|<room>) less (dim|dark) | undim <light>
  brighten <light> by <percent_change> | make <light> <percent_change> brighter | add <percent_change> (brightness to|to the brightness of) <light>
  2* brighten <_it> [up] [<step>] | make {PRONOUN (them|that)} [<a_bit>] brighter | (turn|set|put) <light> [<a_bit>] brighter
  3* ! [<_some>] brighter [30% <where>] | 2* ! (<bare_light>|<bare_room>) [<a_bit>] brighter | 2* ! [<bare_light>] brightness up [<step>]
  2* ! [<a_bit>] more {THING light} [<where>] | ! more brightness [(<where>|on <light>)] | ! (even brighter|brighter still)
  2* give (me|us) [<a_bit>] more {THING light} [<where>] | 2* ! (<_want>|<_have>) [<a_bit>] more {THING light} [<where>]
  2* ! (<_want>|<_have>) (<light>|it|<room>) [<a_bit>] brighter | ! (can|could) <light> (be|go) [(any|<a_bit>)] brighter
  ! <light> <_is> too (dim|dark|faint) (brighten <_them>|turn <_them> up) | ! <light> (needs|need) (brightening|to be brighter)
  ! <room> is too dark brighten it [up] | make (<light>|it) {VALUE as bright as (possible|it goes|you can|it gets)}
  turn the brightness <_limit> up [on <light>] | brighten <light> {VALUE (all the way|fully)} | brighten <light> (again|some more|back up) | get <light> [<a_bit>] brighter

lower brightness: |
  12* dim <light> | 8* dim <light> <step> | 5* make <light> [30% <_some>] (dimmer|darker|less bright|softer)
  5* <_lower> the brightness <_of> <light> [<step>] | 3* turn down the brightness [<_of> <light>] [30% <step>]
  3* <_down> the brightness down [<step>] [30% on <light>] | 3* <_lower> [the] brightness [<step>] | 2* <_lower> the brightness <where> [<step>]
  2* <_lower> [80% the] <bare_light> brightness [<step>] | 2* dim <light> down [<step>] | dim down <light> | 2* dim <bare_light>
  3* (dim|darken) <room> [30% <step>] | 4* make it [<_some>] (darker|dimmer|less bright) [<where>] | 2* make <room> [<a_bit>] (darker|dimmer)
  (soften|darken|mellow|fade down) <light> [<a_bit>] | dim things [down] <a_bit> | take the (edge|glare) off <light>
  2* dim <light> by <percent_change> | make <light> <percent_change> (dimmer|darker) | take <percent_change> off the brightness [of <light>]
  3* dim <_it> [20% down] [<step>] | make {PRONOUN (them|that)} [<a_bit>] (dimmer|darker) | (turn|set|put) <light> [<a_bit>] dimmer
  2* ! [<_some>] (dimmer|darker) [30% <where>] | 2* ! (<bare_light>|<bare_room>) [<a_bit>] (dimmer|darker) | 2* ! [<bare_light>] brightness down [<step>]
  ! [<a_bit>] less {THING light} [<where>] | ! less (bright|brightness) [<where>] | ! not (so|as|quite so) bright please
  ! (<_want>|<_have>) [<a_bit>] less {THING light} [<where>] | 2* ! (<_want>|<_have>) (<light>|it) [<a_bit>] (dimmer|darker|less bright)
  ! (<_want>|<_have>) <light> dimmed [<a_bit>] | ! (can|could) <light> (be|go) [<a_bit>] (dimmer|softer)
  ! <light> <_is> (too bright|too harsh|blinding) (dim <_them>|turn <_them> down) | ! <light> (needs|need) (dimming|to be dimmer)
  make <light> {VALUE as dim as (possible|it goes|you can|they go)} | dim <light> {VALUE all the way}
  turn the brightness <_limit> down [on <light>] | dim <light> (again|some more|further|even more) | ! let's dim <light> | ! <bare_light> dim

raise colour: |
  8* make <_named_light> [<_some>] (cooler|colder) | 4* (make|turn|set) <_named_light> a (cooler|colder|crisper) white
  2* make <_named_light> [<a_bit>] (whiter|bluer|less yellow|less warm|less orange) | 2* (raise|increase|turn up) the (colour|color) temperature [(of <_named_light>|<where>)]
  cool (<_named_light> down|down <_named_light>) [<a_bit>] | (change|shift|switch) <_named_light> to a (cooler|colder) (white|tone|shade)
  ! (<_want>|<_have>) [a] (cooler|whiter|crisper) {THING (light|lighting)} [<where>] | ! <bare_light> [<a_bit>] cooler
  ! [a] (cooler|colder) white [(on <_named_light>|<where>)] | make {PRONOUN (it|them)} a (cooler|colder) white
  ! <_named_light> <_is> too (yellow|orange|warm) make <_them> (cooler|whiter) | ! <_want> <_named_light> [<a_bit>] cooler

lower colour: |
  8* make <_named_light> [<_some>] warmer | 4* (make|turn|set) <_named_light> a (warmer|cosier|cozier) white
  2* make <_named_light> [<a_bit>] (yellower|more yellow|less blue|less cold|less clinical) | 2* (lower|decrease|turn down) the (colour|color) temperature [(of <_named_light>|<where>)]
  warm (<_named_light> up|up <_named_light>) [<a_bit>] | (change|shift|switch) <_named_light> to a warmer (white|tone|shade|glow)
  ! (<_want>|<_have>) [a] warmer {THING (light|lighting)} [<where>] | ! <bare_light> [<a_bit>] warmer
  ! [a] warmer white [(on <_named_light>|<where>)] | make {PRONOUN (it|them)} a warmer white
  ! <_named_light> <_is> too (blue|cold|white) make <_them> warmer | ! <_want> <_named_light> [<a_bit>] warmer

raise temperature: |
  10* make it [<_some>] warmer [<where>] | 8* <_raise> <_temp> [<degree_step>] | 5* <_raise> the temperature <where> [<degree_step>]
  5* <_up> <_temp> up [<degree_step>] [30% <where>] | 3* (turn|bump) up the temperature [(<where>|on <climate>)]
  5* (warm|heat) up <room> [30% <degree_step>] | 4* (warm|heat) <room> up [30% <degree_step>] | 2* (warm|heat) <room>
  3* make <room> [<_some>] (warmer|hotter) | 2* (warm|heat) (it|things|the place) up [<a_bit>] [in {HERE here}] | (warm|heat) [up] the {HOUSE house}
  5* <_up> <climate> up [by] <degree_change> | 3* (raise|increase|turn up) <climate> by <degree_change>
  2* <_raise> the temperature <_of> <climate> [<degree_step>] | add <degree_change> (to <climate>|<where>) | 2* make (it|<room>) <degree_change> warmer
  2* (make|set|turn) <the_climate_noun> [<a_bit>] (warmer|hotter) | turn {PRONOUN it} up [by] <degree_change>
  <_up> <climate> up {STEP (a couple of degrees|a few degrees|half a degree|a degree or two)} | make it [<a_bit>] (hotter|toastier|less cold|less chilly) [<where>]
  <_raise> [the] <bare_room> temperature [<degree_step>] | <_raise> the temperature by <degree_change> <where>
  take the chill off <room> | get <room> (warmer|warmed up|nice and warm) | go up <degree_change> [<where>]
  3* ! [<_some>] warmer [<where>] | 2* ! (temperature|temp) up [<degree_step>] | ! <degree_change> (warmer|higher|up) [<where>]
  ! (<bare_room>|<bare_climate>) [<a_bit>] warmer | ! <bare_climate> up <degree_change> | ! [<a_bit>] more (heat|warmth) [<where>]
  2* ! (<_want>|<_have>) (it|<room>) [<a_bit>] warmer | ! <_want> it warmer <where> | ! (<_want>|<_have>) [<a_bit>] more heat [<where>]
  give (me|us) [<a_bit>] more (heat|warmth) [<where>] | ! <room> needs (warming up|heating up|to be warmer)
  ! <room> is (freezing|too cold|chilly) (warm|heat) it up | ! (can|could) it be [<a_bit>] warmer <where>
  ! let's warm (<room>|it) up | turn the temperature <_limit> up | ! the temperature [<where>] needs to (go up|be higher)

lower temperature: |
  10* make it [<_some>] (cooler|colder) [<where>] | 8* <_lower> <_temp> [<degree_step>] | 5* <_lower> the temperature <where> [<degree_step>]
  5* <_down> <_temp> down [<degree_step>] [30% <where>] | 3* (turn|bring) down the temperature [(<where>|on <climate>)]
  5* cool (down|off) <room> [30% <degree_step>] | 4* cool <room> (down|off) [30% <degree_step>] | 2* (cool|chill) <room>
  3* make <room> [<_some>] (cooler|colder) | 2* cool (it|things|the place) (down|off) [<a_bit>] [in {HERE here}] | cool [down] the {HOUSE house}
  5* <_down> <climate> down [by] <degree_change> | 3* (lower|reduce|drop|turn down) <climate> by <degree_change>
  2* <_lower> the temperature <_of> <climate> [<degree_step>] | (take|knock) <degree_change> off <climate> | 2* make (it|<room>) <degree_change> (cooler|colder)
  2* (make|set|turn) <the_climate_noun> [<a_bit>] (cooler|colder) | turn {PRONOUN it} down [by] <degree_change>
  <_down> <climate> down {STEP (a couple of degrees|a few degrees|half a degree|a degree or two)} | make it [<a_bit>] (less hot|less warm|chillier) [<where>]
  <_lower> [the] <bare_room> temperature [<degree_step>] | <_lower> the temperature by <degree_change> <where>
  get <room> (cooler|cooled down|nice and cool) | go down <degree_change> [<where>]
  3* ! [<_some>] (cooler|colder) [<where>] | 2* ! (temperature|temp) down [<degree_step>] | ! <degree_change> (cooler|colder|lower|down) [<where>]
  ! (<bare_room>|<bare_climate>) [<a_bit>] (cooler|colder) | ! <bare_climate> down <degree_change> | ! [<a_bit>] less heat [<where>]
  2* ! (<_want>|<_have>) (it|<room>) [<a_bit>] (cooler|colder) | ! <_want> it cooler <where> | ! <room> needs (cooling down|to be cooler)
  ! <room> is (boiling|too hot|roasting) cool it (down|off) | ! (can|could) it be [<a_bit>] cooler <where>
  ! let's cool (<room>|it) down | turn the temperature <_limit> down | ! the temperature [<where>] needs to (come down|be lower)

raise volume: |
  10* turn <_vol> up [30% <step>] | 8* turn up <_vol> [30% <step>] | 6* <_raise> <_vol> [<step>]
  6* (turn up|<_raise>) the volume (<_of> <player>|<where>) [30% <step>] | 3* <_up> <_vol> up [30% <step>] (on <player>|<where>)
  3* <_raise> [80% the] <bare_player> volume [<step>] | 2* turn [80% the] <bare_player> (volume|sound) up [<step>] | 6* make <the_player_noun> [30% <_some>] louder
  4* make it [<_some>] louder [30% <where>] | 2* (pump|crank|bump|whack|kick) up the (volume|sound) | (turn|put) <player> [up] louder
  2* <_raise> the volume [on <player>] by <percent_change> | make (<player>|it) <percent_change> louder | play (it|<player>) [<a_bit>] louder
  (speak|talk) (up|louder) | give <player> [<a_bit>] more volume | turn the volume (back up|up more|up again) | <_raise> [the] <bare_room> volume
  6* ! volume up [30% <step>] | 5* ! [30% <_some>] louder [20% <where>] | 2* ! <bare_player> [<a_bit>] louder | 2* ! (<bare_player>|<bare_room>) volume up [30% <step>]
  ! [<a_bit>] more (volume|sound) [on <player>] | ! (sound up|even louder|louder still|volume higher) | ! volume plus <percent_change>
  2* ! (<_want>|<_have>) (<player>|it) [<a_bit>] louder | ! (<_want>|<_have>) the volume up [<a_bit>] | ! <player> is too (quiet|soft) turn it up
  ! i can't hear <player> (turn it up|make it louder) | ! (can|could) <player> (be|go) [<a_bit>] louder | ! <player> needs to be louder
  turn the volume <_limit> up [on <player>] | make (<player>|it) {VALUE as loud as (possible|it goes|you can)}

lower volume: |
  10* turn <_vol> down [30% <step>] | 8* turn down <_vol> [30% <step>] | 6* <_lower> <_vol> [<step>]
  6* (turn down|<_lower>) the volume (<_of> <player>|<where>) [30% <step>] | 3* <_down> <_vol> down [30% <step>] (on <player>|<where>)
  3* <_lower> [80% the] <bare_player> volume [<step>] | 2* turn [80% the] <bare_player> (volume|sound) down [<step>]
  6* make <the_player_noun> [30% <_some>] (quieter|quieter|softer|less loud)
  4* make it [<_some>] (quieter|less loud) [30% <where>] | 2* (quieten|quiet) <player> down [<a_bit>] | (quieten|soften) <player> <a_bit>
  2* <_lower> the volume [on <player>] by <percent_change> | make (<player>|it) <percent_change> quieter | play (it|<player>) [<a_bit>] (quieter|softer|more quietly)
  (speak|talk) (quieter|more softly) | turn the volume (back down|down more|down again) | <_lower> [the] <bare_room> volume
  6* ! volume down [30% <step>] | 4* ! [30% <_some>] (quieter|quieter|softer) [20% <where>] | 2* ! <bare_player> [<a_bit>] quieter
  2* ! (<bare_player>|<bare_room>) volume down [30% <step>] | ! [<a_bit>] less (volume|loud) | ! (sound down|even quieter|volume lower) | ! volume minus <percent_change>
  2* ! (<_want>|<_have>) (<player>|it) [<a_bit>] quieter | ! (<_want>|<_have>) the volume down [<a_bit>]
  ! <player> is (too loud|deafening|blaring) turn it down | ! (can|could) <player> be [<a_bit>] quieter | ! <player> needs to be quieter | ! not so loud please
  turn the volume <_limit> down [on <player>] | turn that (racket|noise|din) down
  keep the (noise|volume) down [<a_bit>] | (ease off|go easy on|dial back) the volume | take <percent_change> off the volume

raise speed: |
  8* speed up <fan> [30% <step>] | 5* speed <fan> up [30% <step>] | 6* <_raise> [80% the] <bare_fan> speed [<step>] | 5* <_raise> the speed <_of> <fan> [<step>]
  5* make <fan> [(go|spin|run|blow)] [30% <a_bit>] faster | 2* <_up> [80% the] <bare_fan> speed up [<step>] | turn up the speed [on <fan>]
  2* <_raise> the speed [<step>] | speed {PRONOUN it} up [<a_bit>] | (run|spin) <fan> [<a_bit>] faster | make {PRONOUN it} (go|spin) faster
  make <fan> blow harder | increase [80% the] <bare_fan> speed by <percent_change> | (increase|boost) the airflow (of|from|on) <fan>
  2* ! <bare_fan> [<a_bit>] faster | ! [<a_bit>] faster | ! [<bare_fan>] speed up | ! more speed on <fan> | ! (<_want>|<_have>) <fan> [<a_bit>] faster
  ! <fan> is too slow (speed|turn) it up | ! can <fan> go [(any|<a_bit>)] faster | run <fan> {VALUE as fast as (it goes|possible)}

lower speed: |
  8* slow down <fan> [30% <step>] | 6* slow <fan> down [30% <step>] | 6* <_lower> [80% the] <bare_fan> speed [<step>] | 5* <_lower> the speed <_of> <fan> [<step>]
  4* make <fan> [(go|spin|run)] [30% <a_bit>] slower | 2* <_down> [80% the] <bare_fan> speed down [<step>] | turn down the speed [on <fan>]
  2* <_lower> the speed [<step>] | slow {PRONOUN it} down [<a_bit>] | slow <fan> [<a_bit>] | (run|spin) <fan> [<a_bit>] (slower|more slowly)
  make <fan> blow (less|more gently) | reduce [80% the] <bare_fan> speed by <percent_change> | reduce the airflow (of|from|on) <fan>
  2* ! <bare_fan> [<a_bit>] slower | ! [<a_bit>] slower | ! [<bare_fan>] speed down | ! less speed on <fan>
  ! (<_want>|<_have>) <fan> [<a_bit>] slower | ! <fan> is [going] too fast (slow|turn) it down | run <fan> {VALUE as slow as (it goes|possible)}

raise position: |
  8* open <cover> <a_bit> [more] | 4* open <cover> (more|further|wider|some more) | 4* open <cover> by <percent_change>
  2* open <cover> [by] another <percent_change> | open <cover> <percent_change> more | 2* open (<valve>|<door>) <a_bit> [more] | open <cover> up <a_bit>
  2* open <cover> [just] {STEP (a crack|a fraction|a sliver|a smidge|a tiny bit)} | (crack|inch|ease|nudge) <cover> open <a_bit>
  (increase|raise) the position of <cover> [<step>] | (draw|pull) <cover> back <a_bit> | 3* open <_it> (<a_bit> [more]|more|further|wider)
  ! (<_want>|<_have>) <cover> (<a_bit> more open|open <a_bit> [more]|open wider) | ! [<bare_cover>] <a_bit> more open
  ! <bare_cover> open <a_bit> [more] | ! <cover> (needs|need) opening <a_bit> [more] | make <cover> [<a_bit>] more open

lower position: |
  8* (close|close|shut) <cover> <a_bit> [more] | 4* (close|shut) <cover> (more|further|some more) | 4* close <cover> by <percent_change>
  2* close <cover> [by] another <percent_change> | close <cover> <percent_change> more | 2* close (<valve>|<door>) <a_bit> [more]
  close <cover> [just] {STEP (a fraction|a smidge|a tiny bit|a hair)} | (inch|ease|nudge|pull) <cover> (closed|shut) <a_bit>
  (decrease|reduce|lower) the position of <cover> [<step>] | draw <cover> <a_bit> [more] | 3* (close|shut) <_it> (<a_bit> [more]|more|further)
  ! (<_want>|<_have>) <cover> (<a_bit> more closed|closed <a_bit> [more]|<a_bit> less open) | ! [<bare_cover>] <a_bit> more closed
  ! <cover> (needs|need) closing <a_bit> [more] | ! <cover> <_is> open too (far|wide) close <_them> <a_bit>

raise humidity: |
  8* <_raise> the humidity [<where>] [30% <step>] | 4* turn the humidity up [<step>] [30% <where>] | 2* (turn|bump) up the humidity [<where>]
  3* <_raise> the humidity <_of> <humidifier> [<step>] | 3* make (it|<room>|the air) [<a_bit>] (more humid|less dry)
  make it more humid <where> | (add|put) (some|more) moisture (to|in) the air [<where>] | raise the humidity by <percent_change>
  ! humidity up [<step>] | ! [<a_bit>] more (humidity|moisture) [<where>] | ! (<_want>|<_have>) (it more humid|more humidity) [<where>]

lower humidity: |
  8* <_lower> the humidity [<where>] [30% <step>] | 4* (turn|bring|get) the humidity down [<step>] [30% <where>] | 2* (turn|bring) down the humidity [<where>]
  3* <_lower> the humidity <_of> <humidifier> [<step>] | 3* make (it|<room>|the air) [<a_bit>] (less humid|drier|less damp)
  make it (less humid|drier) <where> | take some moisture out of the air [<where>] | dry the air [out] [<where>] | lower the humidity by <percent_change>
  ! humidity down [<step>] | ! [<a_bit>] less (humidity|moisture) [<where>] | ! (<_want>|<_have>) (it less humid|less humidity) [<where>]

wish_up brightness: |
  12* ! (it's|it is) [(too|too|so|very|really|a bit|getting|way too)] dark [70% <where>]
  10* ! <_its> [<_too>] (dark|dark|dim|gloomy) <where> | 5* ! <_its> <_too> (dark|dim|gloomy)
  4* ! it's [<_too>] dark in {HERE here} | 3* ! <room> is <_too> (dark|dim|gloomy|dingy) | 3* ! <light> <_is> <_too> (dim|faint|weak|dull)
  2* ! i (can't|can barely|can hardly) see [(a thing|anything|what i'm doing|my book)] [<where>] | ! it's (pitch black|pitch dark|like a cave) <where>
  ! there's (not enough|hardly any|barely any) {THING light} [<where>] | 2* ! (too|so|bit) dark [<where>]
  ! <light> (isn't|aren't) bright enough | ! it's not bright enough [<where>] | ! it's too dark to (read|see|work|cook) [<where>]
  ! why is it so dark <where> | ! (i'm|we're) sitting in the dark [<where>] | ! i wish it was brighter <where>

wish_down brightness: |
  10* ! <_its> <_too> bright [<where>] | 6* ! <light> <_is> <_too> (bright|bright|harsh|glaring|intense)
  3* ! <room> is <_too> bright | 2* ! (too|so|way too) bright [<where>] | 2* ! <light> <_is> (blinding|dazzling) [me] | ! that's <_too> bright
  ! <light> (is|are) (hurting my eyes|giving me a headache) | ! there's too much {THING light} [<where>]
  ! it's (blinding|like a stadium|like an operating theatre) <where> | ! why is it so bright <where> | ! it's too bright to (sleep|relax) [<where>]

wish_up temperature: |
  10* ! <_its> [<_too>] (cold|cold|chilly|nippy) <where> | 4* ! it's [<_too>] (cold|chilly) in {HERE here} | 4* ! <_its> <_too> (cold|chilly)
  8* ! (i'm|i am|we're|i feel|i'm feeling|i'm getting) [<_too>] (cold|chilly) | 4* ! (i'm|we're) (freezing|frozen|shivering|perished|freezing cold)
  4* ! it's (freezing|baltic|arctic|icy|freezing cold|like a fridge|like an icebox) <where> | 4* ! <room> (is|feels) (<_too> (cold|chilly)|freezing)
  ! (brr|brrr) [it's (cold|freezing)] | ! my (feet|hands|toes) are (freezing|cold|like ice) | 2* ! (too|so|bit) (cold|chilly) [<where>]
  ! it's not warm enough [<where>] | ! i can't get warm | ! i can see my breath <where> | ! why is it so cold <where> | ! there's a chill <where>
  ! the {HOUSE house} is (freezing|<_too> cold) | ! (the baby|grandma|everyone) is (cold|freezing) | ! i wish it was warmer <where>

wish_down temperature: |
  10* ! <_its> <_too> (hot|hot|warm) <where> | 4* ! it's [<_too>] hot in {HERE here} | 4* ! <_its> too (hot|warm)
  8* ! (i'm|i am|we're|i feel|i'm feeling|i'm getting) (hot|<_too> hot|too warm) | 4* ! (i'm|we're) (boiling|roasting|sweating|melting|baking|overheating|burning up)
  4* ! it's (boiling|roasting|sweltering|baking|stifling|like an oven|like a sauna|a furnace) <where> | 4* ! <room> (is|feels) (<_too> hot|too warm|boiling|like an oven)
  ! phew it's (hot|warm) | 2* ! (too|so|bit) (hot|warm) [<where>] | ! it's too hot to (sleep|work|think) [<where>]
  ! it's not cool enough [<where>] | ! why is it so (hot|warm) <where> | ! the {HOUSE house} is (boiling|<_too> hot)
  ! i can't (stand|take) (this|the) heat [<where>] | ! i wish it was cooler <where>

wish_up volume: |
  6* ! <player> is <_too> (quiet|quiet|soft|faint) | 5* ! i (can't|can barely|can hardly|cannot) hear <player>
  3* ! (it's|that's) too (quiet|soft|faint) | 2* ! i (can't|can barely|can hardly) hear (it|that|anything|a thing|what they're saying) | 2* ! too quiet
  2* ! the (volume|sound) [on <player>] is <_too> low | ! (<player>|it) (isn't|is not) loud enough
  ! not loud enough | ! i can't make out the (words|dialogue) | ! why is <player> so quiet | ! <player> is barely audible

wish_down volume: |
  8* ! <player> is <_too> (loud|loud|noisy) | 6* ! (it's|that's|this is) <_too> loud [30% <where>] | 4* ! (too|way too|so|bit) loud
  2* ! <player> is (deafening|blaring|hurting my ears|giving me a headache) | 2* ! the (volume|sound) [on <player>] is <_too> high
  ! i can't hear myself think [over <player>] | ! why is <player> so loud | ! it's too noisy <where> | ! my ears are (ringing|hurting) it's so loud | ! we can't talk over <player> | ! what a racket

wish_up humidity: |
  4* ! the air [<where>] (is|feels) <_too> dry | 3* ! <_its> <_too> dry <where> | ! <room> (is|feels) <_too> dry
  ! the humidity [<where>] is too low | ! it's not humid enough <where> | ! this dry air is (hurting|killing) my throat

wish_down humidity: |
  5* ! <_its> [<_too>] (humid|damp|muggy|clammy|steamy) <where> | 2* ! <room> (is|feels) <_too> (humid|damp|muggy)
  2* ! the air [<where>] (is|feels) <_too> (damp|humid|sticky) | ! the humidity [<where>] is too high | ! there's too much moisture <where>

wish_up speed: |
  4* ! <fan> is <_too> (slow|weak) | ! <fan> is (barely|hardly) (moving|turning|blowing) | ! i can (barely|hardly) feel <fan> | ! <fan> (isn't|is not) (fast|strong) enough

wish_down speed: |
  4* ! <fan> is <_too> (fast|strong) | ! <fan> is (going|spinning) too fast | ! <fan> is blowing (too hard|my papers everywhere) | ! there's too much (wind|draught|draft) from <fan>
