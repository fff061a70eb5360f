# Commands of many domains. Each <command> opens with its verb, so that it can be inflected.
light_verb: 12* turn | 5* switch | 3* put | flip | flick | get | set | have | pop | whack | stick | bring | click | knock
setter: 14* set | 3* change | 3* put | 3* turn | 2* adjust | make | bring | switch | get | move | take | dial | shift | alter
mover: 14* turn | 2* bring | 2* put | bump | nudge | knock | take | move | push | dial | adjust | set | get | tone | ease | notch | kick
verb: |
  add | skip | check | fix | order | schedule | leave | keep | lock | unlock | replace | clean | repair | find | show | send | call
  read | book | buy | reset | restart | reboot | test | move | rename | delete | remove | clear | charge | install | update | connect
  disconnect | pair | unplug | save | share | record | repeat | shuffle | toggle | arm | disarm | water | feed | wash | paint | sell
  break | inspect | dust | empty | fill | fetch | grab | pick | drop | rotate | scan | print | pay | block | report | track | flash
  blink | sync | locate | describe | explain | spell | translate | search | rate | like | hold | return | dock | mow | vacuum | mop
  brew | preheat | defrost | snooze | program | hide | swap | ignore | watch | use | wake | look at | throw away | pick up | look up
  set up | clean up | back up | take out | get rid of | plug in | sort out | check on | fill up | throw out | write down | go to
any_verb ACTION: |
  12* <verb> | 8* <word>
  (undo|unhook|unlatch|unload|unpair|unblock|rewire|recharge|refill|reheat|reorder|descale|deduct|disassemble|recalibrate|uninstall|chance|mind|love|trouble|touch|bother|care)
start_verb START: |
  4* start | 3* activate | 3* enable | resume | run | unmute | fire up | start up | power on | power up | boot up | launch | begin | engage
  light | light up | illuminate | kick off | spin up | unpause | continue | trigger | initiate | reactivate | execute | energise
stop_verb STOP: |
  5* stop | 3* kill | 2* cancel | 3* shut off | 2* shut down | 2* disable | 2* deactivate | 2* cut | 2* pause | 2* mute | silence | end | halt
  power off | power down | cut off | cut out | extinguish | quit | terminate | abort | suspend | douse | disengage | shut | hush | cease
raise_verb RAISE: |
  6* increase | 5* raise | 4* brighten | boost | crank up | pump up | ramp up | warm up | heat up | speed up | up | amplify | lift | jack up | brighten up | warm | crank | lighten
lower_verb LOWER: |
  5* decrease | 5* lower | 5* dim | 4* reduce | drop | soften | darken | cool down | slow down | quieten | cool | lessen | dim down | quiet down | fade | cut back | diminish | chill
higher RAISE: 4* louder | 4* brighter | 4* warmer | 2* higher | hotter | faster | stronger | lighter | more (bright|loud|intense|warm) | less (dim|cold|dark|quiet) | bigger
lesser LOWER: 4* quieter | 3* dimmer | 3* cooler | 2* lower | 2* softer | 2* darker | colder | slower | weaker | less (bright|loud|intense|warm|hot) | more (quiet|dim) | smaller
comparative: <higher> | <lesser>
on_off: 10* {START on} | 10* {STOP off} | {STOP out}
up_down: "{RAISE up} | {LOWER down}"
shift_verb: <raise_verb> | <lower_verb>
change: 8* | 3* <a_bit> | 6* <by_step> | 3* <to_level> | <by_step> <to_level>
play START: 20* play | 2* put on | start playing | stream | resume | blast
on_player: (on|through|from|using|with|over) <the> [30% <room>] {THING (speaker|tv|stereo|spotify|radio|youtube|phone|smart speaker|<noun>)} | <where>
song TEXT: <title>
entry TEXT: <item>
entries: 14* <entry> | <entry> <correction> <entry>
words TEXT: <message>
adder ACTION: 10* add | append | include | write | jot down | note down | write down | save
order: (a|an|one|{NUMBER <small>}|the|some|a|a) [60% <drink_kind>] [40% <drink_kind>] [15% <drink_kind>] <drink+> [60% with <extra> [<joiner> <extra>]]
money NUMBER: <number> (dollars|pounds|euros|bucks|quid|€) | <number> | ($5|$20|$50|$100|£10|£250|€30)

command: |
  30* <switching> | 20* <adjusting> | 8* <media_command> | 9* <timer_command> | 7* <list_command> | 4* <telling> | 14* <other_command>
# Commands to which any qualifier can be added without its being taken for part of their free text.
plain_command: |
  34* <switching> | 20* <adjusting> | 8* <media_command> | 4* <timer_command> | 3* <list_command> | 10* <other_command>
switching: |
  16* <light_verb> [8% back] <on_off+> <target> | 16* <light_verb> <target> [12% back] <on_off+> | 5* <start_verb> <target> | 7* <stop_verb> <target>
  2* <light_verb> <the> <device> <on_off> <where> | 2* {START open [15% up]} <the> [30% <room>] <opening+> [25% <where>] [15% (<to_level>|<extreme>|<a_bit>)]
  2* {STOP (close|shut)} <the> [30% <room>] <opening+> [25% <where>] [15% (<to_level>|<extreme>)] | 2* {STOP (shut|power|cut)} <target> {STOP (off|down)}
  {START (start|fire|power|light|boot|open)} <target> {START up} | 2* {ACTION (leave|keep)} <target> (<on_off>|{START (open|running|playing|going)}|{STOP (closed|shut)}|{ACTION (alone|locked|as it is)}|at <level>)
  <light_verb> {START on} <target> <to_level> | (set|turn|switch) <target> to <on_off> | {ACTION (lock|unlock)} <the> [30% <room>] <opening+> [20% <where>]
  <light_verb> <on_off> <correction> <light_verb> <on_off> <target> | <light_verb> <target> <on_off> <joiner> <target> <on_off>
  (make sure|ensure|see that|make sure that) <one_target> (is|are) [20% (turned|switched)] (<on_off>|{STOP closed}|{ACTION locked})
  get <target> ({START (going|running|started)}|(turned|switched) <on_off>) | give (me|us) (some|a bit of) {THING (light|music|heat|air|<word>)} [<where>]
  {STOP (cut|kill)} the {THING power} (to|on) <one_target> | {ACTION/STOP (lose|ditch|nix|get rid of)} <one_target>
  2* <start_verb> [the] <scene_name> {THING (scene|routine|script|mode)} | {START (activate|run|start)} <scene_name> | {START (start|run|begin)} [the] <noun>
  (turn|switch|shut) {STOP of} <det> [<room>] <device>
adjusting: |
  14* <setter> <gauge> <to_level> | 9* <mover> <gauge> [6% back] <up_down+> <change> | 7* <mover> <up_down+> <gauge> <change> | 13* <shift_verb> <gauge> <change>
  5* (make|get|turn|set) <gauge> [30% <a_bit>] <comparative+> [20% <where>] | 3* (make|get|turn|set) <gauge> <step> <comparative> [20% <where>]
  make <gauge> <comparative> <by_step> | 2* (make|set) <gauge> <level+> [20% <where>] | 4* <setter> <target> [to] <colour+> | <setter> <gauge> <to_level> <where>
  <setter> the {THING (colour|color|mode|input|source|fan mode|<word>)} [(of|on|for) <one_target>] to (<colour>|<setting>) | <setter> <target> to <setting+>
  <mover> <gauge> (<extreme> <up_down>|<up_down> <extreme>) | {RELATIVE (double|halve|triple)} <gauge> | <mover> <up_down> <by_step>
  (give me|give us|get|have) [<a_bit>] ({RAISE more}|{LOWER less}) {THING (light|volume|heat|bass|sound|<word>)} [30% <where>] | make <gauge> {RELATIVE (twice|half) as} {THING/RAISE (loud|bright|fast|warm)}
  {ACTION/RAISE add} <step> to <gauge> | (take|knock) <step> {LOWER/FILLER off} <gauge> | {RAISE (warm|heat|crank|pump|brighten|speed)} <target> {RAISE up} <change>
  {LOWER (cool|slow|dim|quiet)} <target> {LOWER down} <change> | (change|adjust) <gauge> [{RELATIVE by <step>}] | make (it|<one_target>) ({RAISE/THING (bright|warm|loud)}|{LOWER/THING (dim|cool|quiet|dark)}|{THING (cosy|<word>)})
  {NUMBER/RAISE (maximise|maximize|max out|max)} <gauge> | {ACTION/LOWER keep} (it|the {THING (noise|volume)}) {LOWER down}
  {ACTION (speak|talk|play it)} [30% <a_bit>] (<comparative>|{RAISE (up|loudly|more loudly)}|{LOWER (softly|quietly|more quietly|more softly)}) | (put|set|turn) <gauge> (on|to|in|) <setting> | <light_verb> <target> {THING (slowly|gradually|randomly|gently|<word>)}
  (put|set|get) the [(<device>|<room>)] <property> (at|on) {NUMBER <large>}
media_command: |
  12* <play> <song> [35% <on_player>] | 3* <play> the {THING (song|album|artist|playlist|podcast|track|station)} <song> [35% <on_player>]
  2* <play> <song> by {TEXT <name> [<word>]} | 4* <play> (the|some|my|a|) [30% <modifier>] <media> [35% <on_player>] | <play> <song> <correction> <song>
  put (<song>|some <media>) {START on} | {ACTION/START (listen|shuffle)} to <song> | {ACTION/START hear} <song> | 4* {STOP (pause|stop|mute)} [80% (the|this|my|) <media>] [30% <on_player>]
  2* {START (resume|unpause|unmute|continue|play)} [70% (the|this|my|) <media>] [30% <on_player>] | 2* {ACTION (skip|repeat|replay|shuffle|restart|rewind|like)} [80% (this|the|that) [80% <media>]]
  2* ({ACTION (skip|go|jump|go back|move on)} to|{START play}|switch to) the {THING (next|previous|last|first)} (<media>|one) | {ACTION go back} [a <media>]
  {ACTION (skip ahead|skip forward|go back|rewind|fast forward|jump back|skip)} {RELATIVE [by] <duration>} | {STOP (stop|quit)} {FILLER/ACTION playing} [(the|my|this) <media>]
  {STOP stop} {ACTION (cleaning|mowing|vacuuming|recording|charging|talking|heating|watering|ringing|listening|moving)} [30% the <room>]
  {START (keep|carry on|continue|start)} {START/ACTION (playing|going|cleaning|recording|mowing|vacuuming)} [the (<media>|<room>)] | {STOP (shut up|be quiet|hush|be silent)}
  (switch|change|turn) to {THING channel} {NUMBER <number>} | put <target> on {STOP (mute|pause|hold|standby)} | take <target> {START off (mute|pause)}
  2* {ACTION skip} [(it|that|this one|<media>)] | {ACTION (rewind|fast forward|skip)} (the|this) <media> {RELATIVE [by] <duration>} | <play> {TEXT (anything|something|<title>)} {EXCEPTION (except|but not|other than|apart from|except for) <title>}
set_timer: 8* set | 3* {START start} | {ACTION create} | make | give me | put {START/FILLER on} | {ACTION/FILLER set up} | {START (run|begin)} | {ACTION add} | get
timer_command: |
  12* <set_timer> (a|a|an|the|my|me a|a {THING new}|) <timer> (for|for|for|for|of|to|) <about> <length+> [15% <called> {TEXT/THING <label>}]
  5* <set_timer> (a|an) <length+> <timer> [20% <called> {TEXT/THING <label>}] | <set_timer> a <timer> [<called> {TEXT/THING <label>} for <length>]
  2* <set_timer> a <timer> for {NUMBER <number> [30% <time_unit>]} <link> [20% for] <length> | {ACTION (count down|time)} <length>
  6* ({STOP (cancel|stop|pause|end|kill)}|{START (resume|continue|start)}|{ACTION (delete|clear|remove|reset|restart|check)}) <a_timer>
  3* ({ACTION add}|put) {RELATIVE [20% another] <duration>} (to|on|onto) <a_timer> | 2* ({ACTION (remove|subtract)}|take|knock) {RELATIVE <duration>} (from|off|off of) <a_timer>
  2* ({RAISE (extend|increase|lengthen)}|{LOWER (shorten|decrease|reduce)}) <a_timer> {RELATIVE by <duration>} | give (me|it|<a_timer>) {RELATIVE (<small>|<teen>) more minutes}
  3* <set_timer> (an|my|the) {THING alarm} {TIME (for|at) (<clock>|<day>|<clock> <day>|<day> at <clock>)} | {ACTION wake} me [{ACTION up}] ({TIME at <clock>}|<delay>)
  (change|set) <a_timer> to <length> | {ACTION snooze} [for] <length>
  <set_timer> a <timer> (for|of) {NUMBER <number>} {ALTERNATIVE (to|-|or)} <length> | <set_timer> a {THING (new|second)} one for <length> | <set_timer> {NUMBER (two|three)} {THING timers} [one] for <length> <joiner> [one] for <length>
list_command: |
  12* <adder> <entries> (to|to|to|on|onto|in) (the|my|our|) <list+> | 4* (put|stick|pop) <entries> (on|in|onto) (the|my|our) <list+> | 2* {ACTION add} <entries>
  5* ({ACTION (remove|delete|erase|drop|cross|strike|scratch|complete|tick|check)}|take) <entry> (from|off|off of|off from|on|in) (the|my|our|) <list>
  {ACTION (check off|cross off|tick off|complete|cross out)} <entry> [(from|on|in) (the|my) <list>] | <adder> to (the|my) <list> <entry>
  2* {ACTION (clear|read|show|empty|delete|create|read out|check)} [20% me] (the|my|a) <list> | {ACTION mark} <entry> as {THING/ACTION (done|complete|bought)}
telling: |
  6* {ACTION (announce|broadcast)} [25% (<where>|to everyone)] [that] <words> | 4* {ACTION (tell|text|message|email)} (<name>|everyone|my {THING <relative_noun>}|the {THING kids}) [(that|that|saying)] <words>
  {ACTION send} (a|an) {THING (message|text|email)} to <name> (saying|that says|that) <words> | 2* ({ACTION (note|note down|write down|say|post|tweet)}|make a {THING note}) [that] <words>
  3* {ACTION (search for|look up|google|search|define|find)} {TEXT (<title>|<item>|<corpus_question>)} | {ACTION translate} <words> (to|into) {THING (french|spanish|german)}
  (set|{ACTION (create|add)}) a {THING reminder} (to {TEXT <errand>}|that <words>)
other_command: |
  22* <any_verb> <target> | 8* <any_verb> [15% me] (the|a|my|some|an|this|) [30% <modifier>] <noun+> | 2* <any_verb> [(it|that|this)]
  7* <any_verb> (the|a|my|) <noun> (to|from|for|with|on|in|at|into|about|of|onto) (the|my|a|) <noun+> | 7* (get|get me|make|make me|give me|bring me|have|{ACTION (order|brew|prepare)} [me]) <order+>
  3* {ACTION (transfer|send|pay|move|withdraw|deposit|wire)} <money+> [from [my] <account>] [80% to [my] <account+>] | 2* {ACTION (call|phone|ring|text|dial)} (<name+>|my {THING <relative_noun>})
  3* {ACTION (go|move|drive|walk|roll|fly|step)} {THING/ACTION (forward|forwards|backwards|left|right|ahead|north)} [{NUMBER <number> (meters|feet|steps|centimetres)}] | turn {THING (left|right|around|clockwise)} [{NUMBER <number> degrees}]
  2* ({ACTION (go|navigate|drive|come|return|head)}|take me) to (the <room>|<place>) | {ACTION (send|return)} <one_target> [back] ({THING home}|to [(the|its)] {THING (dock|base)})
  2* {ACTION (book|reserve|find)} [me] a {THING (table|room|flight|taxi|ticket|<word>)} [for {NUMBER <small>} [{THING people}]] [(to|in|at|from) <place>]
  {ACTION (schedule|book|arrange|plan)} a {THING (meeting|call|appointment|<word>)} [with <name>] [{TIME for <day>}] | {ACTION tell} me (a|another) [30% <modifier>] {THING (joke|story|fact|<word>)}
  2* {ACTION (vacuum|clean|mop|mow|water|sweep)} (<det> <room+>|<where>) | {ACTION (order|buy)} {NUMBER <number>} <noun> | {ACTION (pick|put|lift|set)} <target> {ACTION/RAISE/LOWER (up|down)} (on|from) the <noun>
  {ACTION (schedule|program|automate)} <one_target> to (turn|come|go|switch) <on_off> | (give me|{ACTION (show me|check|read)}) (the|my) <fact> [(in|for) <place>]

# Commands without a verb, or with the verb last.
terse: |
  10* <one_target> <on_off+> | 2* <on_off> <one_target> | 5* <gauge> <up_down+> <change> | 5* <gauge> <to_level> | 3* [<room>] (<property>|<device>) <level+>
  4* [30% <a_bit>] <comparative+> [25% <where>] | 2* <step> <comparative> | 2* <one_target> [to] <colour+> | 3* <timer> [for] <length+> | 2* <length> <timer>
  2* {THING (next|previous)} [<media>] | 2* [30% <a_bit>] ({RAISE more}|{LOWER less}) (<property>|{THING light}) [20% <where>] | 2* <up_down> <change> | <on_off> | 3* <order>
  <one_target> (<stop_verb>|<start_verb>) | <gauge> <comparative> | <device> <on_off> <where> | <entry> (to|on) (the|my) <list> | <all_target> <on_off> <exception>
  {STOP (no more|enough|enough with the|that's enough|enough of the)} (<media>|<device>) | {STOP off} with the <device> | <level> <property> | <colour> <device> [<where>]
  <where> <switching> | <where> <adjusting> | <fact> [(in|for) <place>] | <a_timer> {THING status} | <stop_verb> | <start_verb> | <shift_verb> | <noun> {THING (scene|mode|script|time)}
  2* (on|in) (the|my) (<device>|<room>) <media_command> | 2* <property> [of] <one_target> [to] <level> | <address_thing> (<on_off>|<stop_verb>|<start_verb>|<any_verb>) | <on_off> <one_target> <where>
  (on|in) (the|my|our) <device> {ACTION (skip|next|go back|<verb>)} [<media>] | {THING time} [is] {THING (left|remaining)} [(on|for) <a_timer>]
# What follows "I want" or "can I have".
wanted: |
  6* <target> [20% (turned|switched|to be|to be turned|back)] <on_off+> | 3* <gauge> [20% to be] [30% <a_bit>] (<comparative>|[turned] <up_down>) | 3* <gauge> [set] (<to_level>|at <level>)
  7* <order+> | 2* (some|a|the) [30% <modifier>] (<device>|<media>|<noun>) [30% <where>] | 2* a <timer> for <length+> | a <length> <timer> | <target> <colour>
  ({RAISE more}|{LOWER less}) (<property>|{THING light}) [30% <where>] | the <opening> ({START (open|opened)}|{STOP (closed|shut)}|{ACTION (locked|unlocked)}) | it <step> <comparative>
  <entry> [{ACTION added}] (on|to) (the|my) <list> | <target> ({LOWER (dimmed|lowered)}|{STOP (stopped|paused|muted|cancelled)}|{ACTION (fixed|checked|replaced|cleaned)})
  2* the [(<device>|<room>)] <property> at {NUMBER <large>}
# An answer, or a short follow-up.
piece: |
  6* <det> <room> | 3* <room> | 4* <where> | 5* <one_target> | 4* [for] <length> | 4* <level> | 2* <to_level> | 2* <colour> | 2* <noun>
  <on_off> | <up_down> | <comparative> | <product> | <name> | make it (<level>|<length>|<colour>) | the <modifier> one | <drink_kind>
address_thing THING: computer | robot | echo | vacuum | tv | mower
