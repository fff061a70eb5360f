# Countdown timers, and shopping and to-do lists.
_er_set: |
  8* set | 5* start | create | make | put on | set up | begin | run
_er_cancel: |
  8* cancel | 5* stop | 2* delete | 2* clear | 2* remove | end | kill | scrap | turn off | switch off | get rid of | ditch | dismiss | abort
_er_entry: |
  5* <item> | 2* <task>
_er_more: |
  {DURATION (one|1) more minute} | 4* {DURATION (two|three|five|ten|fifteen|twenty|2|5|10|15) (more|extra) minutes} | {DURATION (thirty|30|ten|20) more seconds}

timer_start: |
  12* <_er_set> a timer for <duration> | 12* <_er_set> a <duration_adjective> timer | 5* ! timer [for] <duration> | 5* ! <duration_adjective> timer | 4* (set|start) [the] timer [for] <duration>
  5* <_er_set> a <timer_name> timer for <duration> | 3* <_er_set> a <duration_adjective> <timer_name> timer | 3* <_er_set> a <duration_adjective> timer (for|for the|called|named) <timer_name>
  3* <_er_set> a timer for <duration> (for the|called|named) <timer_name> | 2* <_er_set> a timer (for the|called|named) <timer_name> for <duration> | 2* ! <timer_name> timer [for] <duration>
  4* remind me in <duration> | 3* (let me know|tell me|alert me|ping me|buzz me|nudge me|notify me|give me a shout) (in|after) <duration>
  2* (let me know|tell me|beep|ring) when <duration> (is up|are up|has passed|have gone by) | 2* (count down|countdown) [from|for] <duration> | 2* <_er_set> a countdown (for|of|from) <duration>
  <_er_set> a <duration_adjective> countdown | 2* time [me|me for] <duration> | time the <timer_name> for <duration> | 2* put <duration> on (the clock|a timer)
  (give|set) me a (timer for <duration>|<duration_adjective> timer) | 2* (put|stick|pop) a timer on for <duration> | (put|stick|pop) a <duration_adjective> timer on
  2* ! i (need|want|would like) a (timer for <duration>|<duration_adjective> timer) | ! (can|could) i (have|get) a (timer for <duration>|<duration_adjective> timer) | ! <duration> on the clock
  (ring|beep|chime|go off) (in|after) <duration> | set [the|a] timer to <duration> | (set|start) a timer to go off in <duration> | ! (new|another) timer [for] <duration>
  (set|start|add) (another|a new|a second) timer for <duration> | ! the <timer_name> (needs|takes) <duration> (set a timer|time it|start a timer) | keep a timer (for|of) <duration>
  set <duration> on a timer | ! <duration> timer for the <timer_name> | wake me [up] in <duration> | 3* (set|start) a timer | ! i need a timer | (set|start) a <timer_name> timer
  start a countdown
timer_cancel: |
  12* <_er_cancel> <timer> | 3* <_er_cancel> timer | 5* <_er_cancel> {ALL all} [the|my|of my|of the] timers | <_er_cancel> {ALL (every|each)} timer | <_er_cancel> {ALL both} timers
  <_er_cancel> (the|my) countdown | 2* (turn|switch|shut|call) <timer> off | 2* (forget|forget about|drop|scratch|nix) <timer> | 2* ! i (don't|no longer) need <timer> [anymore|any more]
  ! never mind <timer> | ! timer (off|cancel|stop) | 2* <_er_cancel> the timer for the <timer_name> | <_er_cancel> the timer (called|named) <timer_name>
  <_er_cancel> the timer [i set] for <duration> | ! (i'm|we're) (done|finished) with <timer> | ! the <timer_name> (is|are) (done|ready) (cancel|stop) the timer
  (turn|switch) {ALL all} [the|my] timers off | ! no more timers cancel them {ALL all} | ! i want <timer> (cancelled|canceled|gone) | stop (the|that) timer (ringing|beeping)
timer_pause: |
  12* pause <timer> | 3* pause timer | 2* (hold|freeze|suspend) <timer> | 3* put <timer> on (hold|pause) | pause (the|my) countdown | 2* pause the timer for the <timer_name> | ! timer pause
  (stop|pause|hold) <timer> (for a moment|for a sec|temporarily) | (hit|press) pause on <timer> | ! i (need|want) <timer> paused | pause {ALL all} [the|my] timers | ! temporarily stop <timer>
timer_resume: |
  12* resume <timer> | 4* (unpause|continue) <timer> | 2* (resume|continue|unpause) timer | 2* start <timer> [up] again | take <timer> off (hold|pause) | (resume|continue) the countdown
  ! timer resume | (carry on|go on|continue) with <timer> | get <timer> (going|running) again | let <timer> (continue|run again|carry on) | 2* (resume|unpause) the timer for the <timer_name>
  resume {ALL all} [the|my] timers | pick <timer> back up | (restart|continue) <timer> from where it (stopped|left off)
timer_add: |
  12* add <duration> (to|onto|on) <timer> | 5* (extend|increase|lengthen) <timer> by <duration> | 3* add (another|an extra) <duration> [to <timer>] | 3* add <_er_more> [to <timer>]
  2* add <duration> | 3* (put|stick|tack|throw) (another|an extra) <duration> (on|onto) <timer> | 2* give <timer> (another <duration>|<_er_more>)
  give me (another <duration>|<_er_more>) on <timer> | make <timer> <duration> longer | ! (i need|it needs) (another <duration>|<_er_more>) on <timer>
  ! (another <duration>|<_er_more>) on <timer> | ! timer plus <duration> | (bump|top) <timer> up by <duration> | push <timer> back [by] <duration>
  add <duration> to the timer for the <timer_name> | extend (it|timer|the countdown) by <duration> | add <duration> to (it|that|timer) | ! <timer> needs (another <duration>|<_er_more>)
  add [some] [more] time to <timer>
timer_subtract: |
  8* (take|knock|shave|cut|trim) <duration> (off|from|off of) <timer> | 8* (remove|subtract|deduct) <duration> from <timer> | 6* (reduce|shorten|decrease|cut|lower) <timer> by <duration>
  2* take (off|away) <duration> from <timer> | make <timer> <duration> shorter | ! <duration> less on <timer> | ! timer minus <duration> | (take|knock) <duration> off [it]
  bring <timer> (down|forward) by <duration> | (take|remove) <duration> from the timer for the <timer_name> | ! i need <duration> (less on|taken off) <timer> | drop <duration> from <timer>
  take some time off <timer>
timer_status: |
  12* ! how (long|much time) [is] left on <timer> | 4* ! how (long|much time) [is] (left|remaining) | 3* ! how much longer [on <timer>]
  3* ! what's (left|remaining|the time left) on <timer> | 3* ! how long (until|till|before) <timer> (goes off|ends|is done|is up|rings|finishes) | 3* check [on] <timer> | 3* ! timer status
  2* ! (what's|what is) the status of (<timer>|my timers) | 2* ! how many (minutes|seconds) [are] (left|remaining|to go) [on <timer>]
  2* ! how long (have i got|do i have|have we got) (left|on <timer>) | 2* ! is <timer> (still running|still going|done|up|finished|nearly done|paused)
  2* ! (what|which) timers (are running|do i have|are set|are on|have i got) | 2* ! (do i have|are there|have i got) any timers [running|going|set|on]
  ! how many timers (are running|do i have|are there) | ! (how's|how is) <timer> (doing|going|looking) | ! (where's|where is|what's) <timer> at
  ! when (does|will) <timer> (go off|end|finish|ring) | ! time (left|remaining) [on <timer>] | (list|show|read out) (my|the) timers | 2* tell me how (long|much time) is left [on <timer>]
  ! how long (has <timer> got|does <timer> have) (left|to go) | ! how long [is] left (on|for) the <timer_name> | ! did i (set|start) a timer | ! has <timer> (gone off|finished) [yet]
  give me (an update|the remaining time) on <timer> | ! is there a timer (running|on|going)
list_add: |
  12* add <item> to <list> | 8* put <item> on <list> | 6* add <task> to <list> | 3* put <task> on <list> | 3* (stick|pop|throw|chuck|bung|write) <item> (on|onto) <list> | 2* add <item>
  3* ! (we're|we are|i'm) [nearly|almost|all] out of <item> (put|stick|pop) (it|that|some|them) on <list> | 2* ! (we|i) need [more|some] <item> add (it|that|them) to <list>
  2* ! (we've run out of|we ran out of|we're low on|we're running low on|we've no) <item> [so] add (it|some|that) to <list> | ! (i|we) (need|have) to <task> (put|stick) (it|that) on <list>
  2* (write|jot|note|put) down <_er_entry> (on|in) <list> | (write|jot|note|put) <item> down on <list> | 2* (include|enter|add|save) <_er_entry> (in|on) <list> | 2* add to <list> <_er_entry>
  ! (on|to|for) <list> add <_er_entry> | ! <list> add <_er_entry> | 2* ! <item> (on|to|onto) <list> | ! (i|we) need <item> (on|added to) <list>
  ! <item> (needs to|should|has to|can) go on <list> | add (a task|an item|a to do|an entry) called <task> to <list> | (add|create|make) a [new] (task|to do) [to|called] <task>
  ! new (task|to do) <task> | update <list> with <_er_entry> | make sure <item> (is|goes|gets) on <list> | ! don't forget to (put <item> on|add <item> to) <list> | append <_er_entry> to <list>
  ! (can|could) (i|we) (have|get) <item> on <list> | 2* add (some|more) <item> to <list> | put <item> back on <list> | make a note (of <item>|to <task>) on <list> | ! also add <item> to <list>
  add <item> to <list> (too|as well)
list_remove: |
  10* (remove|delete) <_er_entry> from <list> | 8* take <_er_entry> off [of] <list> | 5* (cross|tick|check|scratch|strike) <_er_entry> off [<list>]
  4* (cross|tick|check) off <_er_entry> [(on|from) <list>] | 4* mark <_er_entry> [as] (done|complete|completed|finished) [(on|in) <list>] | mark <item> [as] (bought|purchased)
  2* (drop|erase|clear|cut|get rid of) <_er_entry> from <list> | complete <_er_entry> (on|in|from) <list>
  2* ! (i|we) [already|just] (got|bought|picked up) [the] <item> (take|cross|tick) (it|that|them) off <list>
  2* ! (we|i) don't need <item> [anymore] (take it off|remove it from|take them off) <list> | ! <item> can come off <list> | ! <item> off <list> | ! from <list> (remove|delete) <_er_entry>
  ! <list> (remove|delete) <_er_entry> | cross out <_er_entry> [on <list>] | ! <task> is done (tick|check|cross) it off [<list>] | (complete|finish|delete|remove) the task <task>
  take <item> out of <list> | (knock|rub|wipe) <item> off <list>
list_read: |
  12* ! (what's|what is) (on|in) <list> | 7* read [me|out|back] <list> | 3* tell me what's on <list> | 3* ! what (do i have|have i got|do we have|have we got) on <list>
  2* (show|give|tell) me <list> | 2* read <list> (out|back|aloud|to me|out loud) | 2* ! what's (left|still|remaining) on <list> | 2* ! is there anything [left] on <list>
  2* (check|go through|run through|go over|recite) <list> | ! (what|which) (items|things|tasks) are on <list> | ! how many (items|things) are on <list>
  list (everything|the items|what's) on <list> | ! what does <list> (say|look like) | ! anything on <list> | ! what did (i|we) (put on|add to) <list> | ! (can|could) i hear <list>
  remind me what's on <list> | ! is <list> empty | let me hear <list> | ! what else is on <list> | ! what do (i|we) need from the {THING (shop|shops|store|supermarket)}
  ! what {THING (shopping|groceries)} do (i|we) need | ! what {THING (tasks|chores|to dos)} (do i have|are left)
