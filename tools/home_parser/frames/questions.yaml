# Questions about the home's state, and about the weather, time and date here and now.
_q_onoff: |
  8* {STATE on} | 5* {STATE off} | 2* (turned|switched) {STATE (on|off)}
_q_open: |
  6* {STATE open} | 4* {STATE closed} | 2* {STATE shut}
_q_lock: |
  6* {STATE locked} | 3* {STATE unlocked}
_q_home: |
  6* {STATE home} | 3* at {STATE home} | {STATE away} | {STATE out} | back {STATE home}
_q_be: |
  3* is | are
_q_still: |
  4* still | currently | actually | already | definitely
_q_now: |
  3* right now | 2* now | 2* at the moment | currently | at present | just now
_q_what: |
  3* what's | 2* what is
_q_check: |
  4* check (if|whether) | 3* tell me (if|whether) | see (if|whether) | find out (if|whether) | ! double check (if|whether) | (confirm|verify) whether | check to see if | have a look (if|whether)
  look and see if
_q_wonder: |
  3* do you know | i (wonder|was wondering) | i (want|need|would like) to know | any idea | i'd like to know | do you happen to know
_q_tell: |
  5* tell me | 2* check | give me | get me | read me | show me | find out | look up | report
_q_fact: |
  5* <switchable> <_q_be> [20% still] <_q_onoff> | 3* <door> is [20% still] (<_q_lock>|<_q_open>) | 2* <cover> <_q_be> [20% still] <_q_open> | <person> is <_q_home>
  <appliance> is {STATE (running|done|finished)} | i left (<switchable> {STATE on}|<door> {STATE (open|unlocked)}|<cover> {STATE open}) | (i|we) {STATE (locked|closed|shut)} <door>
  i (turned|switched) {STATE off} <switchable>
_q_kinds_in_state: |
  5* <lights> [20% <where>] are [20% still] <_q_onoff> | 3* <covers> [20% <where>] are [20% still] <_q_open> | 4* <doors> are [20% still] (<_q_open>|<_q_lock>)
  2* <_q_powered> are [20% still] <_q_onoff>
_q_kinds_state: |
  5* <lights> [20% still] <_q_onoff> | 3* <covers> [20% still] <_q_open> | 4* <doors> [20% still] (<_q_open>|<_q_lock>) | 2* <_q_powered> [20% still] <_q_onoff>
_q_powered: |
  {THING (fans|plugs|switches|speakers|tvs|heaters|radiators|devices|sockets|appliances)}
_q_left: |
  <lights> left {STATE on} | <covers> left {STATE open} | <doors> left {STATE (open|unlocked)}
_q_anyone: |
  3* {THING anyone} | {THING anybody} | {THING someone} | {THING somebody}
_q_machine: |
  3* <appliance> | 2* the {THING (washing|laundry|dishwasher|dryer|washing machine|washer|tumble dryer|wash)}
_q_today: |
  5* today | 2* right now | 2* outside | now | out there | this (morning|afternoon) | at the moment

ask: |
  12* ! [30% the] <bare_door> [15% still] {STATE (open|open|unlocked|locked)} | ! {DEVICE <first_name>} [back] {STATE home} [yet]
  12* ! <_q_be> <switchable> [25% <_q_still>] <_q_onoff> [15% <_q_now>] | 8* ! <_q_be> <light> [20% still] <_q_onoff> | 10* ! <_q_be> <door> [20% <_q_still>] <_q_lock>
  8* ! <_q_be> <door> [20% <_q_still>] <_q_open> | 8* ! <_q_be> <cover> [20% <_q_still>] <_q_open> | 2* ! <_q_be> <cover> {STATE (up|down|drawn|raised|lowered)}
  2* ! is <valve> [20% still] (<_q_open>|<_q_onoff>) | 3* ! is (<appliance>|<fan>|<climate>|<valve>) [still] {STATE running} | 12* <_q_check> <_q_fact> | 7* ! <_q_wonder> (if|whether) <_q_fact>
  2* check [that] <_q_fact> | let me know whether <_q_fact> | ! is it true that <_q_fact> | ! i can't remember (if|whether) <_q_fact> can you check
  5* ! did (i|we|someone|anyone) leave <switchable> {STATE (on|running)} | 3* ! did (i|we|someone) leave <door> {STATE (open|unlocked)} | 2* ! did (i|we) leave <cover> {STATE open}
  2* ! have (i|we) left (<switchable> {STATE on}|<door> {STATE (open|unlocked)}) | 4* ! did (i|we) [remember to] {STATE (lock|close|shut)} <door>
  3* ! did (i|we) [remember to] (turn|switch) ({STATE off} <switchable>|<switchable> {STATE off}) | 2* ! have (i|we) {STATE (locked|closed|shut)} <door>
  2* ! (has|have) <door> been {STATE (locked|closed|shut)} | ! (has|have) <switchable> been (left {STATE on}|(turned|switched) {STATE (on|off)}) | ! (was|were) <switchable> left {STATE on}
  ! did <door> get {STATE (locked|closed)} | 5* ! is <_q_machine> {STATE (done|finished)} [yet] | 2* ! has <_q_machine> {STATE finished} [yet] | ! did <_q_machine> {STATE finish} [yet]
  ! is <_q_machine> still {STATE (going|running)} | 5* ! is <person> [20% still] <_q_home> [20% yet]
  ! (has <person> (got|come|arrived|made it)|did <person> (get|come|make it)) {STATE home} [yet] | 2* ! is <person> [still] at {STATE (work|school)}
  2* ! is {THING (everyone|everybody)} <_q_home> | 3* ! are {ALL all} [the|my|of the] <_q_kinds_state>
  ! are the (<lights> {ALL all} <_q_onoff>|<doors> {ALL all} <_q_lock>|<covers> {ALL all} <_q_open>)
  2* ! is {ALL everything} ({STATE (off|locked|closed)}|(turned|switched) {STATE off}) [<where>] | ! is {ALL every} ({THING (door|window)} {STATE (closed|shut|locked)}|{THING light} {STATE off})
  ! is the {HOUSE house} {STATE locked} [up] | 3* ! (is {PRONOUN it}|are {PRONOUN they}) [30% still] (<_q_onoff>|<_q_open>|<_q_lock>) | 3* ! is <player> [30% still] {STATE (playing|paused|muted)}
  2* ! is (<vacuum>|<mower>) [30% still] {STATE (docked|charging|running)} | ! is <vacuum> [still] {STATE cleaning} | ! is <mower> [still] {STATE mowing}
  ! is <climate> {STATE (heating|cooling)} | 2* ! <switchable> is <_q_onoff> (right|isn't it|is it|or not) | 2* ! <door> is (<_q_lock>|<_q_open>) (right|isn't it|is it|or not)
  ! is <switchable> {STATE on} or (off|not) | ! is <door> ({STATE open} or (closed|shut|not)|{STATE locked} or (unlocked|not))
  2* ! is (<bare_switchable> <_q_onoff>|<bare_door> (<_q_lock>|<_q_open>)|<bare_cover> <_q_open>) | ! are you sure <door> is {STATE locked}
  ! is <device> {STATE (online|offline|available|active|connected)} | ! is <room> {STATE (occupied|empty)}
  ! is (the|my) {THING (car|phone|tablet|laptop|bike)} [still] {STATE (charging|plugged in)} | ! is (the|my) {THING (phone|remote|lock|sensor) battery} {STATE low}
  ! is the {THING alarm} {STATE (armed|disarmed)} | ! is <switchable> <_q_onoff> <where> | ! (do i have|have i got|have we got) <switchable> {STATE on}
  ! is the {THING (basement|floor|soil|cellar)} {STATE (wet|dry)}
ask_any: |
  2* ! (is there|do we have) (a|any) {THING (leak|water leak|smoke|motion|post|mail)} [30% <where>]
  12* ! are [there] any <_q_kinds_state> [30% <where>] | 4* ! are any of (the|my|our) <_q_kinds_state> | 4* ! any <_q_kinds_state> [30% <where>]
  3* ! are [there] any (<lights> <where> <_q_onoff>|<covers> <where> <_q_open>) | 4* ! is [there] {ALL anything} [still|left] {STATE (on|open|unlocked|running|playing)} [<where>]
  2* ! are there any <_q_left> [<where>] | 5* <_q_check> any <_q_kinds_in_state> | 2* ! <_q_wonder> (if|whether) any <_q_kinds_in_state>
  3* ! did (i|we|anyone|someone) leave any (<lights> {STATE on}|<covers> {STATE open}|<doors> {STATE (open|unlocked)}) [<where>]
  2* ! (did i leave|have i left|did we leave) {ALL anything} {STATE (on|open|running)} [<where>] | 6* ! is [there] <_q_anyone> [20% still] [at] {STATE home} | ! <_q_anyone> {STATE home}
  2* <_q_check> <_q_anyone> is [at] {STATE home} | ! has <_q_anyone> (got|come|arrived) {STATE home} [yet]
  2* ! is (there a|any|there any) ({THING (light|lamp|fan)} {STATE on}|{THING (window|door)} {STATE open}|{THING door} {STATE unlocked}) [<where>|anywhere]
  <_q_check> {ALL anything} is [still] {STATE (on|open)} [<where>] | 2* ! (do i have|do we have|have we got|have i got) any <_q_kinds_state>
  ! are there [any] ({STATE open} (<covers>|<doors>)|{STATE unlocked} <doors>) [<where>] | check for [any] {STATE open} (<covers>|<doors>)
  ! (are any {THING batteries}|is any {THING battery}) [running] {STATE low} | ! (were|have we got) any <_q_left> | ! is there [any] {THING (motion|movement)} <where>
  ! is there [a] {THING (leak|water leak|smoke)} [<where>]
ask_which: |
  12* ! (which|what) <_q_kinds_in_state> [25% <where>] | 3* ! which of (the|my|our) <_q_kinds_in_state> | 5* (tell me|check|show me|find out|let me know) (which|what) <_q_kinds_in_state>
  2* ! <_q_wonder> which <_q_kinds_in_state> | 4* ! <_q_what> (still|left|turned|switched|currently) {STATE on} [<where>] | 2* ! <_q_what> {STATE on} <where>
  2* ! <_q_what> [still] {STATE (open|unlocked|running)} [30% <where>] | ! what (did i leave|have i left) {STATE (on|open)}
  2* ! (which|what) (<lights> did (i|we) leave {STATE on}|(<covers>|<doors>) did (i|we) leave {STATE open})
  2* (list|name|show me|tell me) [all] the (<lights> that are <_q_onoff>|<covers> that are <_q_open>|<doors> that are <_q_lock>) | 6* ! {THING who} is [20% still] <_q_home> [20% <_q_now>]
  4* ! {THING who's} <_q_home> [20% <_q_now>] | 2* (tell me|check|see) {THING who} is <_q_home> | ! {THING who} all (is|are) [at] {STATE home}
  2* ! which ({THING (light|lamp|fan)} is <_q_onoff>|{THING (door|window)} is <_q_open>|{THING door} is <_q_lock>) | list the {STATE open} (<covers>|<doors>)
  ! which {THING batteries} are {STATE low} | ! (where|in which rooms) are the (<lights> [still] {STATE on}|<covers> [still] {STATE open}) | ! which rooms have [the] <lights> {STATE on}
  ! which {PRONOUN ones} are (<_q_onoff>|<_q_open>|<_q_lock>) | give me a list of <_q_kinds_state>
ask_count: |
  12* ! how many <_q_kinds_in_state> [25% <where>] | 3* ! how many of (the|my|our) <_q_kinds_in_state> | 4* (tell me|check|count|find out) how many <_q_kinds_in_state>
  2* ! how many <_q_kinds_state> [<where>] | ! <_q_wonder> how many <_q_kinds_in_state> | 2* count the (<lights> that are <_q_onoff>|<covers> that are <_q_open>|<doors> that are <_q_lock>)
  count the {STATE open} (<covers>|<doors>) | ! [<_q_what> the] number of <_q_kinds_state> | give me a count of [the] <_q_kinds_state>
  2* ! how many (<lights> (did i leave|do i have|have we got) {STATE on}|<covers> (did i leave|do we have) {STATE open}) | 2* ! how many {THING people} are <_q_home>
  ! how many (things|{THING devices}) are {STATE on} [<where>] | ! how many of {PRONOUN them} are (<_q_onoff>|<_q_open>)
  ! how many (<lights>|<covers>|<devices>) (are there|do (i|we) have) [<where>]
ask_value: |
  2* ! (what's|tell me|give me) (today's|the current|the) {THING (aqi|air quality|pollen|uv index|rainfall|solar|usage|<word>)}
  12* ! <_q_what> <sensor> [20% <_q_now>] | 6* <_q_tell> <sensor> | 7* ! <_q_what> the (status|state) of (<device>|<sensor>) | 3* <_q_tell> the (status|state) of <device>
  3* ! (<bare_sensor>|<bare_door>|<bare_switchable>) status | ! status [of] <device> | 4* ! what does <sensor> (say|read|show) | 3* ! <_q_what> <sensor> (at|reading|showing|saying)
  2* ! <_q_what> the [current] (reading|value|level) (of|on|from|for) <sensor> | 2* ! (how's|how is) (<sensor>|<device>) (doing|looking) | 3* check [on] <device>
  2* ! <_q_what> (<appliance>|<vacuum>|<mower>|<climate>) (doing|up to) | ! what (state|mode) is <device> in | 2* ! <_q_wonder> what <sensor> is | 2* tell me what <sensor> (is|says|reads)
  ! how (high|low|much) is <sensor> | 5* ! (where is|where's) <person> [25% <_q_now>] | (tell me|find out|check) where <person> is | ! <_q_wonder> where <person> is | (locate|find) <person>
  ! (whereabouts is <person>|where's <person> at) | ! where is {THING (everyone|everybody)} | ! (where is|where's) (<vacuum>|<mower>)
  give me (an update|a status report|a reading) on (<device>|<sensor>) | ! <_q_what> {PRONOUN its} (status|state) | ! (can|could) i (get|have) (the status of <device>|a reading from <sensor>)
  3* ! how much {THING (battery|charge)} (does|has) (my|the) {THING (phone|car|tablet|watch|vacuum|laptop)} (have|got) [left]
  ! how much {THING battery} is left (on|in) (my|the) {THING (phone|car|tablet|lock|vacuum)} | 2* ! how much {THING (power|energy|electricity)} is <appliance> (using|drawing|pulling)
  2* ! how much {THING (power|energy|electricity|water|gas)} (are we using|have we used) [<_q_now>] | ! how much {THING power} are the {THING solar panels} (making|producing|generating)
  ! how full is the {THING (water tank|oil tank|rain barrel|bin|home battery|car battery)} | ! (how's|what's) the {THING (air quality|co2|noise|pressure)} [like] <where>
  ! how (long|much time) is left on the {THING (washing machine|dishwasher|dryer|washer)} | ! when will the {THING (washing machine|dishwasher|dryer)} (be done|finish) | ! current <bare_sensor>
ask_value temperature: |
  12* ! <_q_what> the [20% current] temperature <where> [15% <_q_now>] | 8* ! how (warm|hot|cold|cool|chilly) is it <where> | 4* ! <_q_what> the [20% current] (temperature|temp)
  4* ! what temperature is it [<where>] | 4* ! <_q_what> the <bare_room> (temperature|temp) | 4* ! how (warm|hot|cold) is <room> | 4* <_q_tell> the (temperature|temp) [<where>]
  3* ! how many degrees is it [<where>] | 2* ! (temperature|temp) <where> | 2* ! <bare_room> (temperature|temp) | 3* ! <_q_what> the [current] temperature (of|on|at) (<climate>|<room>)
  2* ! what temperature (is <room>|does <climate> (show|read|say)) | 2* (tell me|check) how (warm|cold|hot) it is <where> | ! <_q_wonder> (what the temperature is|how warm it is) <where>
  2* ! is it (warm|cold|hot|freezing|chilly) (in the {PLACE <room_name>}|{PLACE (upstairs|downstairs)}) | ! (how's|what's) the temperature (like|looking) <where>
  3* ! <_q_what> the (temperature {PLACE (outside|outdoors)}|{PLACE (outside|outdoor)} temperature) | 2* ! how (warm|hot|cold) is it ({PLACE outside}|{HOUSE (inside|indoors)})
  2* ! (how (hot|warm|cold)|what temperature) is the {THING (pool|hot tub|fridge|freezer|oven|hot water|sauna|fish tank)} | ! what degrees is it <where> | ! how much is the temperature <where>
  ! what's the temperature <where> (at|sitting at)
ask_value humidity: |
  10* ! <_q_what> the [20% current] humidity [20% level] [80% <where>] | 6* ! how (humid|damp|dry|muggy) is it <where> | 3* ! how (humid|damp|dry) is (<room>|the air <where>)
  3* <_q_tell> the humidity [<where>] | 3* ! <_q_what> the <bare_room> humidity | 2* ! humidity [level] <where> | ! <bare_room> humidity | ! is it (humid|damp|muggy) <where>
  ! how much (moisture|humidity) is (there|in the air) <where> | ! what humidity (is <humidifier> (showing|reading)|is it <where>) | (tell me|check) how humid it is <where>
  ! (how's|how high is) the humidity <where> | ! <_q_what> the relative humidity (of <room>|<where>)
ask_value brightness: |
  8* ! how (bright|dim) <_q_be> <light> [20% <_q_now>] | 6* ! <_q_what> the brightness [20% level] (of|on) <light> | 3* ! what brightness <_q_be> <light> [at|on|set to]
  2* <_q_tell> the brightness of <light> | 2* ! <_q_what> the <bare_light> brightness | ! how (far|much) <_q_be> <light> dimmed | ! what (percent|percentage|level) <_q_be> <light> dimmed to
  (tell me|check) how bright <light> <_q_be> | ! how bright is {PRONOUN it} | ! <_q_what> the brightness <where> | ! is <light> (at|on) full brightness
ask_value volume: |
  8* ! <_q_what> the [20% current] volume [20% level] (of|on) <player> | 6* ! how loud is <player> [20% <_q_now>] | 4* ! what volume is (<player>|{PRONOUN it}) [at|on|set to]
  3* ! <_q_what> the volume [at|set to|<where>] | 2* <_q_tell> the volume (of|on) <player> | 2* ! <_q_what> the <bare_player> volume | (tell me|check) how loud <player> is
  ! how (high|low) is the volume [on <player>] | ! how loud is {PRONOUN (it|that)} | ! current volume [<where>]
ask_value speed: |
  6* ! what speed is <fan> [on|at|set to|running at] | 5* ! how fast is <fan> [going|running|spinning|blowing] | 5* ! <_q_what> the [20% current] speed (of|on) <fan>
  2* ! <_q_what> the <bare_fan> speed | 2* <_q_tell> the speed of <fan> | (tell me|check) how fast <fan> is (going|running) | ! what speed is {PRONOUN it} (on|at) | ! which speed is <fan> on
ask_value position: |
  6* ! how (far|much|wide) open <_q_be> <cover> | 3* ! how (open|closed) <_q_be> <cover> | 5* ! <_q_what> the [20% current] position of (<cover>|<valve>|<door>)
  4* ! what position <_q_be> <cover> [in|at] | 2* ! how far (up|down) <_q_be> <cover> | 2* ! how (far|much|wide) <_q_be> (<cover>|<valve>|<door>) (open|opened)
  2* <_q_tell> the position of <cover> | ! what (percent|percentage) <_q_be> <cover> open | (tell me|check) how far open <cover> <_q_be> | ! <bare_cover> position
ask_value colour: |
  10* ! what (colour|color) <_q_be> <light> [set to|on|<_q_now>] | 4* ! <_q_what> the [20% current] (colour|color) of <light> | 2* (tell me|check) what (colour|color) <light> <_q_be>
  <_q_tell> the (colour|color) of <light> | 2* ! <_q_what> the (colour|color) temperature of <light> | ! (which|what) (colour|color|shade) is (<light>|{PRONOUN it}) (showing|on)
  ! <_q_wonder> what (colour|color) <light> <_q_be>
ask_value media: |
  12* ! <_q_what> [20% currently] playing [on <player>|<where>|<_q_now>] | 5* ! (what|which) (song|track|tune|album|podcast|episode|station) is (this|playing|on)
  3* ! (what|which) (song|track) is playing (on <player>|<where>) | 3* ! <_q_what> <player> playing | 3* ! <_q_what> (this|that) (song|track|tune) [called]
  3* ! who (sings|is singing|does) this [song|one] | 2* ! what (am i|are we) (listening to|watching) | 2* (tell me|check) what's playing [on <player>|<where>]
  ! <_q_what> the name of (this|the current) (song|track|album) | ! who is this [song] by | ! (what|which) (artist|band) is (this|playing) | (name|identify) this (song|tune|track)
  ! (current|currently playing) (song|track) | ! <_q_wonder> what song this is
ask_value setting: |
  12* ! <_q_what> <climate> set (to|at|on|for) | 5* ! what temperature is <climate> set (to|at|for) | 4* ! <_q_what> the (target|set|desired) temperature [<where>|(of|on|for) <climate>]
  2* ! <_q_what> the (setpoint|set point|setting|target) (of|on|for) <climate> | 3* (tell me|check) what <climate> is set (to|at) | 2* ! what (did (i|we)|have (i|we)) set <climate> (to|at)
  2* ! <_q_what> (<humidifier>|<fan>|<light>) set (to|at) | ! how (high|low|warm) is <climate> set | ! <_q_what> the temperature set to [<where>]
  ! what (temperature|temp) is <climate> (aiming for|trying to reach|targeting) | ! <_q_what> the <bare_climate> (setting|setpoint) | ! <_q_what> {PRONOUN it} set (to|at)
  ! what setting is (<climate>|<humidifier>) on | ! <_q_wonder> what <climate> is set to
weather: |
  12* ! <_q_what> the weather [like] [<_q_today>] | 6* ! (how's|how is) the weather [looking] [<_q_today>] | 3* ! weather [today|now|report|update|forecast]
  4* (tell me|give me|check|get me) (the|today's|the current) (weather|forecast|weather report) | 5* ! is it (raining|snowing|sunny|windy|cloudy|foggy|nice|pouring|stormy) [<_q_today>]
  4* ! (will it|is it going to|is it gonna|is it supposed to) (rain|snow|be sunny|be hot|be cold|stay dry|clear up) (today|this afternoon)
  3* ! <_q_what> (the forecast [for today|today]|today's (weather|forecast)) | 3* ! (what's it|what is it) (like|doing) (outside|out|out there)
  3* ! (do i need|will i need|should i (take|bring)) (an umbrella|a coat|a jacket|a brolly|a raincoat|sunscreen) [today] | ! <_q_what> the weather doing [<_q_today>]
  ! (any|is there any|what's the chance of) (rain|snow) today | ! how (does it look|is it looking|is it) (outside|out there) | ! is the sun (out|shining) | ! is it a nice day [out|today]
  ! what (kind|sort) of (day|weather) is it [<_q_today>] | <_q_check> it's (raining|snowing) [outside] | ! (has it stopped|is it still) (raining|snowing)
  ! how (windy|wet|sunny) is it <_q_today> | ! <_q_wonder> what the weather is like | ! what are the (conditions|weather conditions) <_q_today>
  ! is it (chucking it down|bucketing|lashing|tipping down) [out there] | ! what's today's (high|low) | ! how (hot|cold|warm) will it (get|be) today
time: |
  12* ! what time is it [30% <_q_now>] | 8* ! <_q_what> the [20% current] time [20% <_q_now>] | 4* (tell me|give me|say|check) the [20% current] time | 2* tell me what time it is
  2* ! <_q_wonder> what time it is | 2* ! (do you have|have you got|got|do you know) the time | 2* ! [current] time | ! time (check|now) | ! how late is it | ! what (hour|o'clock) is it
  ! what time do you (have|make it) | ! what does the clock say | ! (can|could|may) i (have|get|know) the time | ! what time it is | ! what time (are we at|have you got|is it here)
  ! is it (noon|midnight|lunchtime|five o'clock|past nine) [yet|already]
date: |
  10* ! <_q_what> (the date [today]|today's date) | 8* ! what day is (it|today|it today) | 3* ! what date is (it|today|it today)
  3* (tell me|give me|check) (the date|today's date|what day it is) | 2* ! what day of the (week|month) is (it|today) | 2* ! <_q_wonder> what (day|date) it is [today]
  ! (date|today's date|current date|date today) | ! what (month|year) is (it|this) | ! <_q_what> today | ! is (it|today) (monday|tuesday|wednesday|thursday|friday|saturday|sunday)
  ! which (day|date) is (it|today) | ! what day are we (on|at) | ! today is (what|which) (day|date) | remind me what (day it is|the date is)
  ! (can|could|may) i (have|get|know) (the|today's) date | ! <_q_what> the day today
