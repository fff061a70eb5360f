# What changes, limits or takes back a command. Times are with the amounts.
provided: |
  16* if | 14* when | 5* unless | 5* once | 4* as soon as | 3* whenever | 3* only if | 2* only when | 3* after | 3* before | 3* while | 2* (until|till) | provided | provided that | providing
  as long as | so long as | in case | assuming | assuming that | the moment | the minute | the second | the instant | every time | each time | any time | anytime | next time | the next time
  by the time | on condition that | on the condition that | in the event that | supposing | but only if | but only when | but not if | but not until | except when | except if | even if | just before
  right after | right when | whilst | if and when | depending on whether | for as long as | but only after | just as | if ever | immediately after | wherever | in cases where
condition CONDITION: |
  54* <provided> <clause> | <provided> <clause> (and|or) <clause> | 2* (if|when|as|unless|once|where) (necessary|needed|required|empty|done|finished|ready|dark|cold|not|so|not in use|idle|unoccupied|open|on)
  should (it (rain|get <quality>)|<person> (arrive|call|come in|leave|<verb>)|the <noun> (drop|open|ring|<verb>)|i <do_it>) | (in case of|in the event of|depending on|subject to|based on|according to) [the] (rain|fire|weather|<noun>)
  (weather|time) permitting | (on|upon) (motion|detecting <word>|arriving|entering|opening|completion) | upon <word@ing> | (after|before|when|while) <verb@ing> [the <noun>]
  should (the|my) (<device>|<opening>|<noun>) (be|get|become|stay) (<word@ed>|opened|left on|open|too <quality>|<word>)
  (on|at) (my|the|her|his) (signal|command|mark|cue|word|say so|go ahead) | (i'll|i will) (tell you|say|let you know) when | (on the off chance|on the assumption|in the case|with the proviso|to the extent) that <clause>
left_out: |
  8* the <room> | 4* the (<room>|<modifier>) <device> | 3* the <device> | 2* (in|for) the <room> | 2* the (one|ones) <where> | 2* <owner> [(room|<device>)] | the (<room>|<modifier>) (one|ones)
  <room> | the <room> (and|or) [the] <room> | (this|that) (one|room) | mine | here | upstairs | outside | the <noun> | my <device>
exception EXCEPTION: |
  10* except <left_out> | 7* but <left_out> | 4* except for <left_out> | 4* apart from <left_out> | 4* other than <left_out> | 5* but not <left_out> | 4* not <left_out>
  9* (besides|excluding|aside from|save for|save|bar|barring|with the exception of|not including|leaving out|minus|without|just not|though not|and not|not counting|skipping|ignoring|omitting|excepting|outside of|all but|only not|sparing|everywhere but|everywhere except|rather than|instead of) <left_out>
  6* (but|but|and|just|though|only|) (leave|keep) (the <room>|the <room> <device>|the <device>|<owner>|the one <where>) (on|off|alone|as it is|as is|running|lit|going|open|out of it|the way it is)
  2* (but|just|and) (skip|spare|ignore|exclude|leave out|leave|don't touch|not touching) <left_out> | (leaving|keeping|while leaving|while keeping) the <room> [<device>] (on|off|alone)
  without (touching|changing|affecting|turning off|turning on) the (<room>|<device>) | [but] the <room> [<device>] (can|should|must|needs to) stay (on|off) | [but] the <room> (stays on|excepted|excluded|aside)
  (but|although|though|) (i want|i need|we need|i'd like) the <room> [<device>] [(left|kept|to stay)] (on|off) | [with] the <room> [<device>] (excluded|excepted|left on|left alone) | (although|however|yet|well) not <left_out> | (except|but|but not|other than) (<colour>|<title>|<product>)
without EXCEPTION: (without|with no|but no|no|hold the|minus the|without any|and no|but without) (<product>|sugar|milk|ice|<word>)
negation: |
  20* {NEGATION don't} | 9* {NEGATION do not} | 5* {NEGATION never} | 2* {NEGATION dont} | 4* {NEGATION [(there's|there is)] no need to} | 3* {NEGATION (don't|do not|never) (ever|you dare|you|even|go and|try to|bother to)}
  5* {NEGATION (i don't|i do not|we don't) (want|need) [you] to} | 6* {NEGATION you (shouldn't|should not|mustn't|must not|don't need to|don't have to|needn't|need not|can't|may not|cannot|are not to|should never|better not|aren't allowed to|ought not to|won't)}
  4* {NEGATION (i'd|i would) (rather|prefer|sooner) [(that|if|it if)] you (didn't|not|did not|don't)} | 4* (can|could|would|will) you [20% please] {NEGATION not} | 2* let's {NEGATION not}
  3* (try|make sure|be sure|remember|be careful|take care|i'd prefer|best|i'd like you|i want you) {NEGATION (not to|never to|to not)} | make sure you {NEGATION (don't|do not|never)} | {NEGATION (better|best|i'd rather|rather) not}
  whatever you do {NEGATION (don't|do not)} | {NEGATION (under no circumstances|on no account|by no means|no way|in no case) [(should you|are you to)]} | {NEGATION (it's|it is) not (necessary|time|a good idea) to}
  {NEGATION (no reason to|i forbid you to|not necessary to|we shouldn't|nobody should|i don't think you should|i don't think we need to|i wouldn't|you're not supposed to|i refuse to|not)}
  2* {NEGATION/REPORT (i didn't|i never|i did not|nobody|no one) (say|said|ask you to|tell you to|asked you to|told you to|say to|mean to|want you to)} | {NEGATION (i'm|i am) not (asking|telling) you to} | {NEGATION (i said|i told you) (don't|not to)}
  2* {NEGATION (i'd hate for you to|i'd hate to|it would be (a mistake|wrong|unwise|a bad idea) to|i'd prefer not to|i wouldn't want you to|it's too (early|soon|late) to|now is not the time to|i'm not ready to|i see no reason to|you've no business to|there's no call to|i can't have you|i won't have you|nobody wants you to|i'd advise you not to|it's forbidden to|i won't ask you to)} | {NEGATION (don't|do not) (actually|just|accidentally|go)}
negation_ing NEGATION: |
  4* avoid | 2* refrain from | 3* (don't|do not) bother | 2* hold off [on] | no more | forget about | (no point|there's no point) [in] | don't (keep|go|start|even think about) | no | enough | keep from
  (would|do) you mind not | i don't want you | cut out | never mind | resist | no need for | steer clear of | i'm against | give up | hold back on | abstain from
  desist from
refusal: |
  6* {NEGATION (i don't|i do not|we don't) (want|need)} | {NEGATION (no need for|i wouldn't like|i'd rather not have|i no longer (want|need)|let's not have|nobody wants|i never wanted|i didn't ask for|i didn't want|i'd hate)}
correction CORRECTION: |
  16* no | 6* no wait | 5* sorry | 8* i mean | 4* actually | 3* wait no | 3* wait | 3* i meant | 3* no sorry | 2* no no | 3* (no|sorry|oops|wait|oh) i (mean|meant) | 3* [(actually|no|wait|sorry)] make (it|that)
  3* scratch that | 2* or rather | rather | 2* no actually | correction | oops | whoops | oh no | oh wait | nope | nah | hang on [no] | hold on [no] | strike that | my (mistake|bad) | sorry no | not that | well actually
  on second (thought|thoughts) | (no|actually) (change|better make) (that|it) [to] | i meant to say | i should say | that should be | let's (say|make it|make that) | or no | or actually | better yet | no that's wrong | excuse me | pardon | er no | forget that | cancel that | no not that | actually no
retraction CORRECTION: |
  5* [(actually|no|oh|wait)] never mind | nevermind | 3* [(actually|no|oh|wait)] (forget|cancel|scratch|ignore|scrap|disregard|strike|undo) (it|that) | 3* (no|wait|actually|no wait|oh|on second thought) (don't|do not|don't bother|don't do (it|that)|leave it|leave them|stop)
  3* (wait no|no wait|actually no|no no|oh no|hang on no|no|wait|nope|nah|hold on|hang on) | [no] (i changed my mind|i've changed my mind|i take that back|just kidding|only joking|my mistake|i didn't mean that|wrong one) | (or not|maybe not|better not|or maybe not|actually not|not really|forget i said (that|anything)|forget about it)
  (oh|ok|ah) (forget it|never mind|don't worry [about it]|don't bother)
  (just|only|i'm|i was) (joking|kidding|teasing|testing)
joiner JOINER: |
  24* and | 2* and also | 2* plus | 2* as well as | along with | together with | and then
  &
then JOINER: 20* and | 7* and then | 5* then | 3* and also | 2* also | plus | and after that | after that | and afterwards | but also | and next | and finally | and while you're at it | and at the same time | but first | but
alternative ALTERNATIVE: 10* or | 2* or maybe | or else | or perhaps | or possibly | or even | or alternatively
# What stands between two of a kind: <room+> is now and then "<room> <link> <room>".
link: 6* <correction> | 5* <joiner> | 2* <alternative>
sayer: 3* she | 3* he | they | 4* my <relative_noun> | 4* <name> | someone | somebody | the (man|woman|guy|kids|sign|note|manual|<word>) | people | everyone
report REPORT: |
  12* <sayer> [15% (just|always|never)] (said|says|said to|shouted|yelled|wrote|was like|goes|keeps saying|whispered|suggested we|suggested i|mentioned to|says to|would say|likes to say|said we should|said i should|thinks we should)
  9* <sayer> (told|asked|wants|wanted|tells|reminded|begged|expects|keeps telling|is telling|has asked) (me|us|him|her|them|<name>) to | 5* (i|we|<sayer>) (forgot|meant|tried|used|managed|wanted|was going|was about|was supposed|had|promised|failed|decided|offered|was trying|remembered|refused|didn't remember) to
  8* (i'm going to|i'm gonna|i am going to|i'll|i will|i'm about to|we'll|i can|i might|i may|i plan to|i'll go and|i'll just|let me go and|i'd better go and|i intend to|we're going to|i'm off to)
  5* <sayer> (will|is going to|can|might|would|likes to|wants to|is about to|should|has to|didn't|won't|never|knows how to) | 5* (i|we|they|people) (usually|always|often|never|sometimes|normally|rarely|tend to|like to|hardly ever|generally|always forget to|hate to|seldom)
  4* (i|we) (should have|could have|would|didn't|couldn't|can't|did|can never|know how to|don't know how to|was told to|wish i could|thought you would|dreamt i could) | 3* (you can say|you just say|just say|try saying|all you say is|the command is|you have to say|say something like|for example|to use it say|the phrase|the words|when i say|if i say|if you say|i said to him|i told (him|her|them|<name>) to|i asked (him|her|<name>) to|i heard <sayer> say)
  3* (imagine|suppose|pretend|let's say|hypothetically|supposing|what if|in theory|imagine if) (i said|you|i|we|i asked you to|you could|someone said|i were to) | 2* (it's|it is|it was) (easy|hard|impossible|silly|rude|annoying|my job|your turn|her turn|expensive|dangerous) to
  (it|the app|the remote|this button|the sensor|that switch) (can|will|should|lets you|is supposed to|is used to|would|won't|doesn't) | (ask|tell|get) (<name>|him|her|them|my <relative_noun>) to
  3* <sayer> (reckons|thinks|believes|claims|insists|feels|suggests|recommends|says|said|<word@s>|<word@ed>) [that] (we|i|you) (should|ought to|need to|must|can|could|have to) | (apparently|supposedly|i hear|i read that|they say|it says|i'm told|turns out) (you|we|one) (can|should|could|have to) | (my|the) [<modifier>] <device> (used to|can|would|tends to|likes to|refuses to|won't)
report_past REPORT: |
  6* (i|we) (already|just) | 5* (i|we) | 5* <sayer> [30% (already|just|always|never|accidentally)] | 2* you [(already|just|never)] | i (think|thought|guess|know|believe|hope|bet|heard|noticed|see|swear) (i|you|<sayer>) | i (accidentally|finally|never|nearly|almost) | (i'm glad|it's good|looks like|it seems|i wish|if only|apparently) (you|i|<sayer>)
report_perfect REPORT: (i've|i have|we've|<sayer> has|you've|i had|i'd) [(already|just|never)] | (i|you|we|<sayer>) (should|could|must|might|would|shouldn't) have
report_ing REPORT: |
  (i'm|i am|i was|we were|we're|<sayer> (is|was|keeps)|i keep|you keep|it keeps|i've been) | (i was|i'm|we were|<sayer> was) (thinking|talking) (about|of) | (i|we) (remember|hate|love|regret|considered|tried|don't remember) | (thanks|thank you|sorry|cheers) for
remind REPORT: 8* remind (me|us) to | remind <name> to | don't let me forget to | (i must|i need to|i have to|i should) remember to | note to self | help me remember to
status: |
  10* [15% (still|already|all|back)] <on_off> | 3* ({START (open|running|playing)}|{STOP (closed|shut|paused|muted|stopped)}) | 2* {ACTION/THING (locked|unlocked|broken|working|charging|done|flickering|<word>)}
  2* (at|set to|on) <level> | (turned|switched) (<on_off>|<up_down>) | <colour> | {THING <word>} | <up_down>
statement: |
  12* <one_target> {REPORT (is|are|is|are|was|were|isn't|aren't|is not|has been|have been|seems to be|must be|will be|might be|stays|got|went|came|looks)} <status> | 2* <gauge> {REPORT (is|was)} [at] <level>
  3* {REPORT (i|you|we|<sayer>) [20% (always|must have)] (left|kept|had|found|leaves|likes|like|prefer|keeps)} <one_target> <status> | 2* {REPORT (i think|i noticed|looks like|it seems|i see|i know|i bet|apparently)} <one_target> {REPORT (is|are|was)} <status>
  2* <one_target> {REPORT (turned|turns|switched|went|goes|comes|came|keeps turning|keeps going|just went|will turn)} (<on_off>|<up_down>) [30% {REPORT (by itself|on its own|automatically)}]
  2* {REPORT (i|we|<sayer>) (bought|love|like|hate|have|broke|got|saw|own|has|installed|lost|sold)} (the|a|my|some|this) [30% <modifier>] (<device>|<noun>) | {REPORT (there's|there is|there are|there was)} (a|some) <device> <where>
  {REPORT (it's|they're|it is|it was)} ({NUMBER <number> degrees} [<where>]|<on_off>) | <a_timer> {REPORT (is|was|has)} ({THING/REPORT (done|finished|ringing)}|set for <length>) | <entry> {REPORT (is|are|was) [already]} on the <list>
  2* (the|my) [<room>] {REPORT (light's|lamp's|tv's|heating's|fan's|door's|oven's|music's|<word@own>)} [20% (still|already)] (<on_off>|{START open}) [20% <where>]
  {REPORT (you|it|they|<sayer>) (didn't|never|failed to|forgot to|did|always|won't|can't seem to)} <switching>
ask: 6* tell me | 3* (can|could) you tell me | 2* do you know | i (want|need|would like) to know | i'd like to know | let me know | i wonder | any idea | show me | remind me | find out | please tell me | i was wondering | explain
wh_question: |
  12* {QUESTION (what's|what is|whats|what is|how's|how is|what was|what are)} (the|my|the {THING current}|{TIME/THING (today's|tomorrow's)}) (<fact>|<property>) [12% like] [55% (<where>|(in|for|at) <place>|(of|on) <one_target>)]
  3* {QUESTION what} {THING (time|day|date|year|temperature|colour|song|<word>)} (is it|is this|is that|do we have|have you got|is <one_target>) [30% (<where>|in <place>)] | 3* {QUESTION (which|what|how many)} [20% of the] (<device>|<opening>|<timer>) (is|are) <status> [30% <where>]
  3* {QUESTION how (much|long)} [{THING (time|longer)}] (is|do i have|is there|have i got|) {THING (left|remaining)} [70% (on|for|in) <a_timer>] | 3* {QUESTION how} {THING/QUESTION (warm|hot|cold|loud|bright|high|big|far|old|<word>)} {QUESTION/FILLER (is|are)} (it [<where>]|<one_target>)
  6* {QUESTION (how (do|can|would|should|does|did)|when (did|will|should|do|can)|where (do|can|did)|what time (did|should|do))} (i|you|we) <command> | 2* {QUESTION (how to|who can|who will|who wants to|who is going to|who told you to|who asked you to|what's the best way to|which button do i press to|how long does it take to|how much does it cost to)} <command>
  3* {QUESTION who} [20% (just|has)] <command@ed> | {QUESTION (who|what) keeps} <command@ing> | {QUESTION who} {ACTION left} <one_target> <on_off> | 3* {QUESTION (what's|what is|what do i have|what have i got|what else is)} (on|in) (the|my) <list>
  4* {QUESTION (where|who|when|what) (is|are|was)} (<one_target>|<name>|<place>|(the|a|my) <noun> [of <noun>]|you) | {QUESTION (where's|who's|when's)} (the|my) <noun> | 2* {QUESTION (what's|what is|who is|what song is)} ({START/ACTION playing}|this|{ACTION singing}) [30% <where>]
  2* {QUESTION what (happens|would happen|will happen|do you do|would you do)} {REPORT (if|when) (i|you|we) [say]} <command> | 2* {QUESTION (what|where|how|when|who) (do|does|did|can|should|will)} (i|you|we|<name>|the <noun>) <any_verb> [(the|a|my) <noun>]
  2* {QUESTION how (much|many)} <noun> (is|are|do i have|do we need) [(in|on) (the|my) <noun>] | {QUESTION (what's|what is)} <one_target> (set to|at|on) | {QUESTION who} {ACTION (made|sings|wrote|created|<word@ed>)} (you|this|the <noun>)
  {QUESTION how long (has|have)} <one_target> been <status> | {QUESTION (when (does|will)|how long (until|till|before))} (<a_timer>|<one_target>) {STOP/ACTION (end|finish|go off|stop)}
  7* {QUESTION <ask> (what|how|where|when|who|which)} ((the|my) (<fact>|<property>|<noun>) [30% <where>] is|{THING time} it is|<device> (is|are) <status>|to <command>) | 4* {QUESTION [20% (can|could) you] tell} {QUESTION/FILLER (me|us)} (the|my|about the) (<fact>|<property>) [40% (<where>|in <place>)]
  2* {QUESTION (can|could|would|will) you [please] (tell me|let me know)} (the|my|{TIME/THING today's}) (<fact>|<property>) [30% <where>] | {QUESTION <ask> (what's|what is)} (on (the|my) <list>|the <fact>) | {QUESTION how (long|much time) (have i got|do i have|do we have|is there)} {THING left} [on <a_timer>] | {QUESTION what can} (i|you) {ACTION (say|ask|do|<verb>)}
polar_question: |
  10* {POLAR (is|are|is|are|was|were|isn't|aren't)} <target> <status> [20% <where>] | 8* {POLAR (did you|did you|did i|did we|did <sayer>|didn't you|did anyone|do you [(ever|always)]|does it|will it|does this|are you going to|were you going to|did you just|did you remember to|did i ask you to|did i forget to)} <command>
  7* {POLAR (should i|should we|shall i|do i need to|do i have to|must i|ought i to|do you think i should|is it (ok|safe|a good idea|better|wise|worth it|bad|cheaper|necessary) to|would it help to|am i allowed to|do you want me to|do you know how to|would you recommend i)} <command>
  5* {POLAR (why did you|why did <sayer>|why do you|why would you|why didn't you|why did it|why does it|why would i|why should i|why won't you|why can't i)} <command> | 3* {POLAR (have you|has <sayer>|have i|has anyone|haven't you|why have you) [20% (already|just|ever)]} <command@en>
  3* {POLAR (why (is|are|was|isn't|aren't)|how come)} <one_target> <status> | 2* {POLAR (are you|why are you|is it|is <sayer>|why do you keep|were you|is it worth)} <command@ing> | {POLAR (was it you who|how come you)} <command@ed>
  2* {POLAR (is there|are there|do i have|do we have|have i got)} (a|any|some|anything|) (<device>|<timer>|<noun>) [(<status>|<where>|on the <list>)] | 2* {POLAR (did|have)} {POLAR/FILLER (i|you|we)} {ACTION (leave|left)} <one_target> <status>
  4* ({POLAR <ask>}|{ACTION/POLAR (check|see)}) {POLAR (if|whether)} (<one_target> (is|are) <status>|(i|you) <command@ed>) | 2* {POLAR (is it|will it be|is it going to be)} {THING (raining|cold|sunny|hot|<word>)} [(in <place>|<where>)]
  {POLAR (is|are)} <entry> on (the|my) <list> | {POLAR (are you|do you|am i)} {THING/ACTION <word>} [(a|the) <noun>] | {POLAR (does|do|did|will|has|can)} the (<device>|<noun>) ({ACTION (work|<verb>)}|(turn|go|come) <on_off>)
  3* {POLAR (have|has|hasn't|haven't|had)} <one_target> {POLAR/REPORT been} [(turned|switched|{ACTION left})] <status> | {POLAR any} <device> [20% still] (<on_off>|{START (open|running)}) [30% <where>]
  2* <one_target> [{REPORT/POLAR (is|are)}] <on_off> [20% <where>] {POLAR (are they|is it|aren't they|isn't it|yes or no)} | {POLAR (should|will|would|must|did|do|does)} <one_target> (be|go|stay|come|get turned) <on_off>
