# Replies, and speech that must start no action now: negations, remarks, scheduled requests and near misses.
_t_who: |
  he | she | my (wife|husband|mum|mom|dad|son|daughter|sister|brother|partner|flatmate|roommate) | the (cleaner|neighbour|babysitter|landlord|plumber|electrician) | grandma | someone | <person>
_t_do: |
  4* (turn|switch) (on|off) <switchable> | 4* (turn|switch) <switchable> (on|off) | 3* (open|close|shut) (<cover>|<door>) | 3* (lock|unlock) <door> | dim <light>
  turn (<climate>|<player>) (up|down) | set <climate> to <degrees> | (start|run) (<vacuum>|<appliance>|<mower>) | (pause|mute) <player> | (open|close) <valve> | set <light> to <percent>
  activate <scene>
_t_did: |
  4* (turned|switched) (on|off) <switchable> | 4* (turned|switched) <switchable> (on|off) | 3* (opened|closed) (<cover>|<door>) | 3* (locked|unlocked) <door> | dimmed <light>
  turned (<climate>|<player>) (up|down) | started (<vacuum>|<appliance>) | (paused|muted) <player> | left <switchable> on | left <door> (open|unlocked)
_t_doing: |
  4* (turning|switching) (on|off) <switchable> | 3* (turning|switching) <switchable> (on|off) | 3* (opening|closing) (<cover>|<door>) | 2* (locking|unlocking) <door> | dimming <light>
  turning <climate> (up|down) | running <vacuum>
_t_past: |
  yesterday | last night | earlier | this morning | last week | an hour ago | the other day | on (sunday|friday) | before (bed|leaving|dinner) | a while ago
_t_clock: |
  (six|seven|eight|nine|ten|eleven|5|6|7|8|9|10) [am|pm|o'clock|thirty|fifteen] | half past (six|seven|ten) | quarter to (seven|eight) | (noon|midnight)
_t_day: |
  4* tomorrow | tomorrow (morning|night|afternoon) | [on] (monday|tuesday|wednesday|thursday|friday|saturday|sunday) | (this|next) weekend | next week | the day after tomorrow | at christmas
_t_place: |
  london | paris | new york | tokyo | sydney | mumbai | dublin | chicago | spain | california | toronto | berlin | cape town | auckland | singapore | scotland | los angeles | delhi | japan
  perth
_t_event: |
  (i|we) (get home|leave|wake up|go to bed|get back) | <person> (gets home|leaves|arrives) | it (gets dark|rains|gets cold|gets too hot) | the sun (sets|comes up|goes down)
  the (film|movie|game) (starts|ends) | <door> (opens|closes) | nobody is home
_t_one: |
  <bare_room> | {THING <modifier>}

nevermind: |
  10* ! (never mind|nevermind) | 7* ! cancel | 6* ! stop | 6* ! forget (it|that|about it) | 4* ! cancel that | 2* ! (scratch|scrap|ignore|disregard) that | 2* ! (nothing|oh nothing|it's nothing)
  ! (abort|quit|exit|dismiss) | 2* ! (actually|oh|no|wait) (never mind|forget it|cancel that) | 2* ! [it] doesn't matter | ! don't (worry about it|bother) | ! (i've|i) changed my mind
  ! forget (i asked|i said anything|what i said) | ! (ignore me|leave it|drop it) | 2* ! (i wasn't|i'm not|nobody was) talking to you | ! [sorry] not you | ! (false alarm|my mistake|my bad)
  ! (go away|go back to sleep|stop listening|stop talking) | ! (shut up|be quiet|hush|shush) | ! that's (all|it|enough) [for now] | ! i didn't (mean to call|call|ask) you
  ! i (forgot|forget) what i (wanted|was going to say) | ! (nothing else|that will be all|we're done) | ! cancel (my|the|that) (request|command) | ! as you were | ! stop stop [stop]
"yes": |
  12* ! yes | 5* ! (yeah|yep|yup|yea|aye) | 4* ! (sure|okay|ok|alright|all right) | 3* ! [yes|yeah] (go ahead|do it|go for it|go on) | 2* ! (please do|yes do|do that|do so)
  2* ! (correct|that's right|that's correct|exactly) | 2* ! (absolutely|definitely|certainly|of course|sure thing|you bet|indeed) | ! (confirm|confirmed|i confirm|affirmative|proceed)
  ! [yes] i'm (sure|certain) | ! sounds (good|great|fine) | ! (why not|go on then|might as well|may as well) | ! [yes] (that would|that'd) be (great|nice|lovely|good|grand) | ! (uh huh|mm hmm)
  ! (good|great) idea | ! yes (yes|i do|i would|it is|if you would) | ! (by all means|make it so|fine by me|works for me) | ! (no yeah|oh yes|yeah sure|okay then|too right)
"no": |
  12* ! no | 5* ! (nope|nah|naw) | 5* ! no (thanks|thank you) | 2* ! [no] (not now|not right now|not yet|not really) | 2* ! no (don't|don't do that|do not|leave it)
  2* ! [no] (i'm|we're|it's|that's) (fine|good|okay|alright) as (it is|is) | 2* ! no (i'm|it's|that's) (fine|good|okay|alright) | ! (absolutely|definitely|certainly|of course) not
  ! (no way|negative|no no|no no no|god no) | ! (better not|i'd rather not|i don't think so|rather not) | ! (wrong|that's wrong|incorrect|that's not right)
  ! (neither|none|neither of them|none of them|none of those) | ! (maybe later|another time|i'll pass) | ! (yeah nah|uh uh|nah you're grand|no need)
  ! [no] that's not what i (meant|said|asked for)
mention: |
  8* ! <device> | 6* ! the <_t_one> (one|ones) | 5* ! <room> | 3* ! <bare_room> | 4* ! <where> | 3* ! (<bare_light>|<bare_switchable>|<bare_cover>|<bare_door>) | 4* ! the (one|ones) <where>
  ! the <bare_room> one | 5* ! and (<device>|<room>|<where>) [too|as well|also] | 3* ! (<device>|<room>) (too|as well) | 2* ! also (<device>|<where>)
  4* ! (what|how) about (<device>|<room>|<where>) | 2* ! [do the] same (for <device>|for <room>|<where>) | 3* ! [no] i (meant|mean) (<device>|<room>|the <_t_one> one)
  2* ! (just|only) (<device>|the <_t_one> one) | ! (now|plus) <device> | ! <device> instead | ! no <room> | ! i said <room> | 4* ! {ALL both} [of them] | 3* ! {ALL all} [of them|of those]
  ! {ALL (every|each)} one [of them] | 5* ! the {THING (first|second|third|last|other)} [70% one] | ! the {THING (former|latter)} | ! {THING (first|second|third)} one | ! the one in {HERE here}
  5* ! [30% for] <duration> | 4* ! [30% to] <percent> | 3* ! [30% to] <degrees> | 2* ! <colour> | ! (about|maybe|let's say|say) (<duration>|<percent>|<degrees>) | ! <list>
  ! the <timer_name> one
negated: |
  8* ! (don't|do not) <_t_do> | 6* ! (leave|keep) <switchable> (on|off|running|as it is) | 4* ! (leave|keep) (<door>|<cover>) (open|closed|shut) | 2* ! leave <door> (locked|unlocked)
  3* ! leave <device> (alone|be|as is|how it is) | 4* ! [there's] no need to <_t_do> | 3* ! you (don't need to|don't have to|needn't|shouldn't|mustn't|must not) <_t_do>
  3* ! i (don't|do not) (want|need) you to <_t_do> | 3* ! (never|don't ever) <_t_do> | 2* ! don't (touch|change|mess with|adjust) <device> | 2* ! i'd (rather|prefer) you (didn't|not) <_t_do>
  2* ! (don't bother|avoid|refrain from|hold off on|forget about|never mind) <_t_doing> | 2* ! (make sure you don't|be careful not to|try not to|remember not to) <_t_do>
  2* ! (let's not|better not|best not) <_t_do> | 2* ! i (didn't|never) (ask|tell|want) you to <_t_do> | ! (whatever you do don't|don't you dare|under no circumstances) <_t_do>
  ! (can|could|would) you not <_t_do> | ! (wait|actually|on second thought|no) don't <_t_do> | ! don't <_t_do> (yet|just yet) | ! <switchable> (can|should|must|needs to) stay (on|off)
  ! <door> (stays|should stay|must stay|has to remain) (locked|shut|open) | ! i don't want <switchable> (turned|switched) (on|off) | ! i don't want <door> (opened|unlocked|locked|closed)
  ! let <player> (keep playing|be) | ! don't (skip|stop|pause|change) (this|the) (song|track|music) | ! don't (cancel|stop|pause) <timer>
  ! (don't|no need to) (add <item> to|take <item> off) <list> | ! (don't|no need to) set a timer [for <duration>] | ! don't play <media> | ! don't (announce|tell everyone) [that] <message>
  ! (stop|quit) <_t_doing> (all the time|by yourself|without asking) | ! keep <timer> (going|running) | ! <device> (is|are) fine (leave it|don't touch it) | ! hands off <device>
remark: |
  4* ! (he|she|the (courier|driver|man|neighbour|kid|builder)|that (guy|bloke|fellow)|someone|<first_name>) (was|kept|keeps|is) (saying|shouting|telling|yelling|asking) (open|unlock) <door> [30% (open|unlock) (it|the gate|the door)]
  8* ! (i|we) [30% just|already] <_t_did> [30% <_t_past>] | 6* ! <_t_who> <_t_did> [<_t_past>] | 3* ! (i've|we've|i have) (already|just) <_t_did>
  2* ! i (think|thought|swear|bet|hope) (i|<_t_who>) <_t_did> | 2* ! i was (just|busy) <_t_doing> | 4* ! (i'll|i will|i'm going to|i'm gonna|let me) <_t_do> (myself|by hand|on my way out)
  3* ! (i'll|i might|i may|we'll probably|i plan to|i'm going to) <_t_do> [later|tomorrow|tonight] | 2* ! i'm (thinking about|thinking of|considering) <_t_doing>
  4* ! <_t_who> (wants|wanted|likes|tried|is going to try|refuses|promised|forgot|used) to <_t_do> | 2* ! <_t_who> (wants|likes|prefers) <switchable> (on|off)
  2* ! <_t_who> (will|can|might|is going to|said they would) <_t_do> | 2* ! <_t_who> (keeps|is always|was) <_t_doing> | 2* ! i (told|asked|reminded) (him|her|them|the kids|<person>) to <_t_do>
  3* ! (i|we) (usually|always|never|sometimes|often|normally|rarely) <_t_do> [at night|in the morning|in winter] | 2* ! (i|we) (used to|meant to|tried to|managed to|had to) <_t_do> <_t_past>
  5* ! should (i|we) <_t_do> [30% or not] | 2* ! do you think (i|we) should <_t_do> | 2* ! is it (safe|okay|bad|a good idea|cheaper|wise|legal) to <_t_do> [at night|in winter]
  ! is it worth <_t_doing> | 2* ! what (happens|would happen) if (i|we) <_t_do> | 4* ! why (is|are) <switchable> [still] (on|off) | 2* ! why is <door> (open|unlocked|locked)
  3* ! why (did|would) (you|he|she|they) <_t_do> | 2* ! why (does|do) <switchable> keep (turning off|coming on|beeping|cutting out) | 2* ! why won't (<door>|<cover>) (open|close)
  2* ! who <_t_did> | ! who keeps <_t_doing> | 2* ! when did (i|you|we|<_t_who>) [last] <_t_do> | ! when (should i|is the best time to) <_t_do> | ! how (often|many times) (do|did) (i|we) <_t_do>
  ! was <switchable> on <_t_past> | 5* ! <device> (is|are|was|seems|looks) (broken|new|old|dirty|dusty|great|useless|expensive|ugly|lovely|faulty|acting up|on the blink|playing up)
  2* ! <device> (broke|stopped working|died|arrived|got fixed) [<_t_past>] | 2* ! <device> needs (replacing|fixing|a service|new batteries|a repair)
  2* ! i (love|like|hate|bought|ordered|installed|fixed|repaired|dropped|returned|sold|painted) <device>
  ! we (got|need|should buy|are getting) a new (<bare_light>|<bare_switchable>|<bare_door>) | ! <device> (cost a fortune|was a gift|came with the house|is under warranty)
  2* ! <switchable> (came on|went off|turned off|switched on|turned itself on) (by itself|<_t_past>|on its own) | ! <door> (blew open|slammed shut|squeaks|sticks|was open all night)
  ! <light> (flickers|keeps flickering|is buzzing) | ! <switchable> (was|were) on (all night|all day|<_t_past>)
  ! <switchable> (turns|comes|goes|switches) (on|off) (automatically|by itself|every night|on a schedule) | ! <door> (locks|closes|opens) (automatically|by itself|with a code)
  ! <vacuum> (scares the dog|ate a sock|got stuck again|did a good job) | ! the (cat|dog) is (sitting on|behind|under|scared of|staring at) <device>
  2* ! (thanks|thank you|cheers) for <_t_doing> | ! (sorry|i apologise) for <_t_doing> | ! (i'm glad|it's good|good thing|lucky) (you|i|we) <_t_did>
  2* ! (i wish i had|i should have|if only we had|you could have) <_t_did> | ! i (remember|regret|hate|love) <_t_doing>
  ! <_t_doing> (saves money|wastes energy|is his job|didn't help|takes ages|woke the baby) | ! it's (hard|easy|your turn|his job|annoying|her turn) to <_t_do>
  ! the (manual|sign|note|article|app) (says|said) to <_t_do> | ! (in the film|in my dream|on the show) (he|she|they) <_t_did> | ! (i|you) just (say|said) <_t_do> and it (works|worked|does it)
  ! what if i said <_t_do> | ! (imagine|suppose) (someone|a burglar|the kids) <_t_did> | ! (my friend's|their|the neighbour's) (assistant|system|app) can <_t_do> | ! (nobody|no one) <_t_did>
  ! (there's someone|there's a parcel|i'm standing|the dog is waiting) (at|by|near) <door> | ! i (left|put|found) my (keys|phone|glasses|bag) (by|on|next to|behind) <device>
  ! i (sleep|work|read) better with <switchable> (on|off) | ! i know <switchable> (is|are) (on|off)
  ! i (set a timer|had a timer on|added <item> to the list|listened to <media>|played <media>) <_t_past> | ! <_t_who> (announced|told everyone) that <message> | ! i (lost|left|forgot) <list>
  ! i (love|like|used to love) (this song|this album|listening to <media>) | ! <timer> (scared me|went off <_t_past>)
scheduled: |
  6* <_t_do> at <_t_clock> | 5* <_t_do> (when|if|as soon as|once|whenever|after|before) <_t_event> | 3* ! (when|if|once|whenever|next time|as soon as) <_t_event> <_t_do> | 3* <_t_do> <_t_day>
  2* ! (at <_t_clock>|<_t_day>) <_t_do> | 4* (turn|switch|put) <switchable> on for <duration> | 2* run (<fan>|<valve>|<appliance>|<climate>) for <duration>
  2* (open|unlock) (<door>|<valve>) for <duration> | 2* (turn|switch|keep|leave) <switchable> (on|off) (until|till) (<_t_clock>|morning|<_t_event>)
  3* <_t_do> every (day|night|morning|evening|weekday|hour|monday|weekend) [at <_t_clock>] | 2* <_t_do> at (sunset|sunrise|dusk|dawn|bedtime|dinner time)
  2* <_t_do> (later|later on|tonight|this evening|overnight|after dinner|in the morning) | 2* (schedule|set|program) <switchable> to (come on|go off|turn on|turn off|start) at <_t_clock>
  schedule (<vacuum>|<mower>|<scene>) for (<_t_clock>|tomorrow) | have <switchable> (on|off|come on) (by|at) <_t_clock>
  (create|make|set up) (an automation|a routine|a rule|a schedule) to <_t_do>
  <_t_do> (if|when|unless) the (temperature|humidity) (goes|drops|is|rises) (above|below|over|under) (twenty|18|25|sixty|70) | <_t_do> (unless|only if|provided|in case) <_t_event>
  (turn|switch) <switchable> on (from <_t_clock> to|between <_t_clock> and) <_t_clock>
  2* (tell me|let me know|notify me|warn me|alert me) when (<door> (opens|is opened)|<appliance> (is done|finishes)|<person> (gets home|leaves))
  play <media> (at <_t_clock>|for <duration>|when <_t_event>) | (pause|stop) <player> (after this song|at the end of this episode)
  ! i (want|need|would like) <switchable> (on|off) (at|by) <_t_clock> | ! <bare_switchable> (on|off) at <_t_clock> | wake me [up] with <light> at <_t_clock> | announce <message> at <_t_clock>
  (start|set) a <duration_adjective> timer (at <_t_clock>|when <_t_event>)
other: |
  2* ! (can|does|will) the <door_noun> (open|unlock|lock|close) [30% (by itself|remotely|from outside)]
  5* set (an|my|the) alarm for <_t_clock> [<_t_day>] | 3* wake me [up] at <_t_clock> [<_t_day>] | 2* (cancel|delete|snooze|change) my [morning|<_t_clock>] alarm
  ! (what time is|when is) my alarm [set for] | ! alarm (for|at) <_t_clock> | ! snooze | ! what alarms do i have | 4* remind me to <task> [<_t_day>|at <_t_clock>]
  2* remind (me|<person>) to <_t_do> [<_t_day>] | (set|create|add) a reminder (for <_t_clock>|to <task>) | ! what are my reminders
  (add|put) (a meeting|lunch|the dentist|a birthday) (to|on|in) my (calendar|diary) | ! what's on my (calendar|schedule|agenda) [today|<_t_day>]
  5* ! (what's|how's) the (weather|forecast) [like] (<_t_day>|in <_t_place>) | 3* ! (will it|is it going to) (rain|snow|be sunny|be hot|freeze) (<_t_day>|in <_t_place>)
  2* ! (how (hot|cold|warm) is it|what's the temperature|is it raining) in <_t_place> | 2* ! (what will the temperature|how cold will it) be <_t_day>
  (give|tell) me the (weekly|five day|weekend|ten day) forecast | ! what was the (weather|temperature) <_t_past> | ! (weather|forecast) (<_t_day>|for <_t_place>|in <_t_place>)
  ! (do|will) i need (an umbrella|a coat) <_t_day> | ! what's tomorrow's (weather|forecast|date) | ! when is (sunset|sunrise|high tide|the full moon)
  4* ! (what time is it|what's the time|what day is it) in <_t_place> | tell me the time in <_t_place>
  3* ! what time (does|do) the (shop|shops|bank|pharmacy|game|library|post office|film) (open|close|start) | 2* ! what time is (my meeting|dinner|the match|the train|kick off)
  ! what's the time (difference with|zone in) <_t_place> | 2* ! what (day|date) is (christmas|easter|my birthday|the party|tomorrow|next friday|thanksgiving)
  ! how (many days|long) (until|till) (christmas|my birthday|summer|the weekend) | ! what (day|date) was it <_t_past>
  ! how long (does it take|will it take) to (get to work|boil an egg|fly to <_t_place>) | 5* ! how (do i|can i|do you|would i|to) <_t_do> [manually|from my phone|with the app]
  3* ! how (do i|to|do you) (reset|install|fix|clean|pair|descale|replace|wire|program) <device> | (explain|show me|teach me|tell me) how to <_t_do>
  ! what's the (best|easiest|right) way to <_t_do> | ! how do i (set|cancel|pause) a timer
  2* ! how (does a|do) (thermostat|heat pump|dimmer|smart lock|robot vacuum|dehumidifier|light bulb) work
  2* ! (what's|which is) the best (<bare_switchable>|smart lock|light bulb|vacuum) [to buy] | ! how much (does|would) a new <bare_switchable> cost
  ! who (invented|makes) the (light bulb|television|radio|dishwasher|thermostat)
  2* ! what temperature (should i (cook|bake|roast|wash) (chicken|bread|salmon|wool|towels) at|does water (boil|freeze) at|is a fever)
  ! what's (the ideal|a good|a healthy|a normal) (temperature|humidity) for (sleeping|a baby|plants|wine) | ! how (hot|bright|big|far away) is (the sun|venus|the moon)
  ! what (colour|color) (is the sky|goes with blue|are flamingos)
  ! what's the (speed of (light|sound)|volume of a (sphere|cylinder)|position of mars|status of my (order|flight|refund)|state of the economy)
  ! how many (windows|doors|lights) (does the white house have|are in the eiffel tower) | ! how (fast is a cheetah|loud is a jet engine|humid is the rainforest)
  3* ! is the (shop|bank|pharmacy|gym|pool hall|library|motorway|school|museum|pub) [still] (open|closed|shut) [today|<_t_day>] | ! is the (game|match|party|meeting|wedding|deal) [still] (on|off)
  ! is the (milk|fish|chicken) off | ! what's on (tv tonight|at the cinema|the menu|your mind|this weekend) | ! who's playing (tonight|in the final|on saturday)
  3* ! where is (<_t_place>|the nearest (station|pharmacy|petrol station)|my (parcel|order|package)|the eiffel tower) | ! which (shops|restaurants|roads|schools) are (open|closed)
  ! are any (shops|cafes|pharmacies) open | ! how many (people live in <_t_place>|ounces are in a pound|minutes are in a day|calories are in <item>)
  3* (rename|unpair|reset|update|reconfigure|calibrate|uninstall|pair) <device> | 2* (order|buy|find me) a new (<bare_light>|<bare_switchable>)
  2* (fix|repair|replace|paint|dust|oil|sell|descale) <device> | 2* (knock on|kick|break down|bang on|measure|answer) <door> | (wash|iron|hem) <cover> | move <light> to <room>
  2* change the (channel|input|source) [on <player>] | (switch|change|put) <player> to (channel (four|5|two)|hdmi (one|2)) | (turn on|turn off|enable) (subtitles|captions|shuffle|repeat)
  (rewind|skip ahead|go back) <duration> | ! fast forward [<duration>] | record (this|the) (show|match|programme) | (like|save|share|download|rate) this song
  add this song to my (playlist|favourites|library) | (turn up|boost|lower) the (bass|treble) | change (the bulb in <light>|the batteries in <device>|the code (on|for) <door>)
  (empty|refill) (<vacuum>|<humidifier>) | show me the (doorbell|driveway|garden) camera | make <light> (flash|blink|dance|strobe) | (delete|create|edit) (a|the) (scene|automation|dashboard)
  2* lock in (the price|the rate|my answer|the date|that deal)
  2* open (a bank account|an account|a savings account|a ticket|a restaurant|a new tab|my email|the document|a bottle of wine|a can of beans|your eyes|your mind|the presents)
  2* close (the deal|my account|the case|the gap|your eyes|the tab|the meeting|the book|the sale)
  2* play (it by ear|it safe|it cool|dumb|dead|along|fair|nice|hard to get|devil's advocate|your cards right)
  2* play (a game|chess|twenty questions|trivia|hide and seek|rock paper scissors) with me | 2* turn down (the offer|the job|the invitation|his proposal|the bed)
  turn up (on time|early|to the party|for work) | turn (left|right|around|the page|over a new leaf|the other cheek|a blind eye) | turn on the charm
  switch (off from work|careers|sides|energy suppliers|to plan b) | unlock (your potential|the next level|an achievement|my account|the secret)
  raise (a toast|a glass|money for charity|the issue|a complaint|your hand|the stakes|the alarm with hr) | lower (your expectations|my taxes|the price|my cholesterol|your guard|the bar)
  set (the table|a goal|a budget|the record straight|a good example|a date for the wedding|me free) | start (a business|a diet|over|a family|a rumour|from scratch)
  stop (worrying|smoking|the press|being silly|by the shop|complaining) | pause (for thought|my subscription|my gym membership) | resume (my subscription|negotiations)
  (update|write|check) my resume | skip (breakfast|class|the gym|the queue|the small talk|dessert) | mute (the group chat|that thread|him on twitter) | shed some light on (this|the matter)
  (brighten|light up) my (day|life|mood) | lighten (up|the mood|the load) | (calm|simmer) down | warm up (before the run|the crowd|to the idea) | clean up (your act|my inbox|this paragraph)
  (draw|paint) (a picture|a cat|a conclusion) | kill (some time|two birds with one stone) | (break the ice|hit the road|call it a day|cut to the chase|hold your horses|fan the flames)
  put (on a coat|on a brave face|the kids to bed|off the meeting|up with it|the bins out) | take (off your shoes|the day off|the dog out) | dock (his pay|the boat)
  cancel my (order|subscription|appointment|flight)
  ! (the lights are on but nobody's home|there's light at the end of the tunnel|when one door closes another opens|it's curtains for him|that's music to my ears|my door is always open)
  ! i'm (a big fan|not a fan|your biggest fan) [of (jazz|football|that)] | ! (that's|what) a (turn off|turn on|bright idea|close call|dim view)
  ! (the heat is on|the pressure is off|the game is on|all bets are off|time flies|time is money|that speaks volumes) | ! we (missed our window|have a window of opportunity|got the green light)
  ! (he|she) (turned me down|opened up to me|shut me out|lit up the room|has a date tonight|is under the weather) | ! i (got locked out of my account|need to switch off|need to vent)
  2* ! what's (two|12|fifteen|forty) (plus|times|minus|divided by|percent of) (three|8|twenty|200) | add (two|15|forty) (and|to) (five|27|ninety)
  convert (twenty|70|100) (degrees to (celsius|fahrenheit)|miles to kilometres|dollars to euros) | add (salt|the eggs|more flour) to the (pan|bowl|sauce|mixture)
  (remove|get) (a stain|red wine|gum) from (the carpet|my shirt) | 3* tell me (a joke|a story|a fun fact|the news|about <_t_place>|about yourself|something interesting)
  2* ! (what's the (capital|population) of|how far is|what language do they speak in) <_t_place>
  2* ! who (won the (game|election|world cup)|is the (president|prime minister)|wrote hamlet|was napoleon) | ! (who sang|who wrote|when did they release|what are the lyrics to) <media>
  2* (call|ring|phone|text|email|message) (<person>|mum|the doctor|a taxi|my boss) | (text|message|email) <person> [that] <message>
  2* (order|buy) (<item>|a pizza|a takeaway) [online|from amazon] | book (a table|a flight|a cab|a haircut) | (find|give me) a recipe (for|with) <item>
  ! (how much (is|are)|where can i buy|how do you (cook|store)|can dogs eat) <item> | (spell|define|translate) (thermostat|necessary|lock|brightness|humidity)
  ! (what does (toggle|dim|ajar|mute) mean|how do you say (open the door|turn on the light|window) in (french|spanish|german))
  (flip a coin|roll a dice|pick a number|sing a song|count to ten|start a stopwatch) | write (a poem|a story|an email) about <device> | list (the planets|five animals|some baby names)
  3* ! (hello|hi|hey there|how are you|how's it going|what's up) | 2* ! (thanks|thank you|cheers|nice one|well done|good job|bye|see you later)
  2* ! (who are you|what's your name|what can you do|are you (there|listening|a robot|on|awake)|who made you|help) | ! (i love you|you're (useless|funny|great)|i'm (bored|hungry|sad|happy))
  ! (testing|testing one two three|can you hear me) | 2* ! (um|uh|hmm|er|so|well|and|the|oh) | ! (turn the|can you|set the|i want to|what is the|switch|put the|could you please)
  2* ! (did you (feed the cat|do your homework|call your mother)|have you seen my (keys|shoes|wallet)|what do you want for dinner|how was (school|work)|pass the salt|come here a second)
  2* ! (and then he said|so i told her|anyway as i was saying|you won't believe it but) (it was fine|we should go|they moved house|the price went up|it's off)
  ! (coming up after the break|and now the sport|stay tuned for more|like and subscribe|terms and conditions apply) | ! (we had|i made|they ordered) (pasta|curry|pizza) <_t_past>
  ! (how's the traffic|what's the score|what's in the news|how are the markets)
  ! does <device> (have a warranty|work with my phone|need a hub|use a lot of electricity) | ! is <device> (waterproof|compatible|worth the money|safe for children) | ! where did (we|you) buy <device>
  ! how old is <device> | ! what (brand|model|size|make) is <device> | ! where's the (manual|remote|receipt|spare key) for <device> | ! what kind of bulb does <light> take
  ! what's the (wifi password|code for <door>) | ! how much does it cost to (run|leave on) <appliance> | ! which is better (blinds or curtains|gas or electric|a fan or air con)
  ! can (plants|cats|babies) (see in the dark|sleep with a fan on|get too cold) | ! why (is the sky blue|do moths like light|do windows steam up|does ice float)
  ! how long (do|should) (eggs|potatoes|noodles) (boil|cook) for | ! how long is (the film|a marathon|this flight) | ! how many (minutes|seconds) (are there|is that) in <duration>
  ! (i'll be there|we're leaving|the bus comes|dinner will be ready) in <duration> | ! (it took|i waited|she was gone|we walked for) <duration> | ! it's <degrees> in <_t_place>
  ! (prices|shares|sales|rents) (went up|are down|dropped) [by] <percent> | ! i got <percent> (in|on) the (test|exam) | ! my favourite (colour|color) is <colour>
  ! (next week|next time|next door) (is fine|works for me|would be better) | ! (who's|what's) next on the agenda | ! the previous (owner|tenant) (left it|moved abroad|was lovely)
  ! (they announced|the radio said|i read) that (it's cancelled|prices are rising|the road is closed) | ! the school play (was great|is on friday) | ! there was a long pause
  ! (he's|she's|that's) (on my list|top of the list|on the waiting list) | ! (i had|we had|did you have) a (great|lovely|good) time | ! it's about time | ! once upon a time
  ! (the shop|the road|the office) (closes early|is closed for repairs|opens at nine) | ! (open plan|open source|lockdown|light years|heat stroke) (meaning|explained)
  ! my (computer|laptop) runs windows | ! the fans (went wild|booed|were singing) | ! the speaker (gave a good talk|was late) | ! we boarded at gate (nine|twelve)
  make (a scene|a wish|yourself at home|up your mind) | set the scene for (a story|the reader) | open (fire|up to me|the floor to questions|wide) | shut (your mouth|down the rumours)
  lock (horns|eyes|your knees) | (hold|keep) the line | tone down (the language|this email) | turn (it into a poem|the tables|the corner) | bring (up the subject|down the government)
  (boost|raise) my (credit score|confidence|spirits) | (increase|reduce) my (overdraft|stress|screen time) | (activate|deactivate|freeze) my (bank card|sim|membership)
  (start|stop) (the meeting|a fight|dreaming|the rain) | run (a marathon|for office|a background check) | water down (the proposal|the paint) | sweep it under the (rug|carpet)
  (navigate|give me directions|find a route) to (<_t_place>|the airport|work) | (read|check) (my email|my messages|the headlines|my horoscope) | (speak|talk) (french|more slowly|like a pirate)
  change your (voice|name|language|wake word) | (repeat that|say that again) | (give|make) <person> a (key|door code|login) | (track|cancel|return) my (parcel|delivery)
