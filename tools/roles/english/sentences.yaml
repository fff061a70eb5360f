# Whole utterances: a command, what surrounds it, and where each qualifier can stand.
utterance: |
  30* <dressed> | 34* <qualified> | 6* <open> <several> <close> | 10* <open> <no_request> <close> | 8* <open> <question> <close> | 5* <fragment>
  9* <remarked> | <open> {REMARK <scene>} <close> | <chatter> | 7* <open> <people_qualified> <close>
open: 13* | 4* <opener> | <opener> [<opener>]
close: 14* | 4* <closer> | <closer> [<closer>]
dressed: <open> <asked> <close> | <open> <asked> <close> | <asked>
asked: |
  16* <command> | 9* <request> <command> | <request_ing> <command@ing> | 3* <wish> <wanted> | 5* <terse> | <needed>
plain: |
  24* <plain_command> | 6* <request> <plain_command> | <request_ing> <plain_command@ing> | 2* <wish> <wanted> | 4* <terse>
needed: |
  3* <one_target> (should be|needs to be|need to be|can go|can be|should go|needs to go|has to go|could be|needs turning|ought to be) (<on_off>|<up_down>|<comparative>)
  2* (can|could) <one_target> (be|go|be turned|be switched|come) (<on_off>|<up_down>|<comparative>) | (i'd appreciate it|it would be (great|nice)|i'd love it|i'd be grateful) if you <command@ed>
  <wanted> would be (nice|great|good|lovely) | <one_target> {REMARK (is|are) [still] (on|off|open|too <quality>)} [30% <request>] (turn|switch) (it|them) (<on_off>|<up_down>)
  <one_target> (should|must|needs to) be (at <level>|<colour>|{ACTION (locked|<word@ed>)})
remarked: |
  6* <open> <plain> [15% <closer>] <reason> [10% <closer>] | 5* [15% <opener>] <lead_reason> [20% <opener>] <asked> <close> | <lead_reason> <qualified> | <qualified> <reason>
when: |
  9* <delay> | 18* <time> | 16* <condition>
  (<time>|<delay>) <correction> (<time>|<delay>)
qualified: |
  34* <open> <plain> [6% <closer>] <when> <close> | 13* <open> <when> [12% <opener>] <plain> <close> | <open> <plain> <when> <when> | <when> <plain> <when> | <request> <when> <plain_command>
  2* <open> <wait> <plain_command> <close> | {TIME/CONDITION wait (until|till|for) (<clock>|<moment>|<clause>) (and then|then|and|to)} <plain_command> | {DELAY/TIME wait <duration> before} <plain_command@ing>
  <open> <condition> {FILLER/CONDITION then} <plain_command> | <open> <plain> (but|but only|only|but not|not now but|but do it) (<delay>|<time>) | {TIME (always|later|tonight|tomorrow)} <plain_command>
  2* <open> <light_verb> <on_off> <the> <device> <when> <where> | <open> <light_verb> <one_target> (<delay>|<time>) <on_off> | <open> <setter> <gauge> (<delay>|<time>) <to_level>
  2* <open> [30% <request>] <play> <song> (<delay>|<time>|<condition>) <close> | <open> <plain> {TIME/NEGATION [but] not (now|yet|just yet|right now)}
  7* <open> [25% <request>] <sweeping> [8% <closer>] <exception> <close> | 2* <open> <plain> <exception> <close> | <open> <exception_first> <sweeping> | <open> <wish> <order> <without> <close>
  11* <open> <negation> <command> [12% (<time>|<condition>|{TIME/FILLER (yet|just yet|anymore)})] <close> | 2* <open> <negation_ing> <command@ing> <close> | 2* <open> <refusal> <wanted> <close>
  <open> [30% <request>] {NEGATION (stop|quit)} (<switching@ing>|<adjusting@ing>) <close> | <open> <one_target> {NEGATION (shouldn't|should not|must not|mustn't|doesn't need to|don't need to|is not to|can't)} (be|go|be turned) (<on_off>|<up_down>)
  <open> ({NEGATION not} <piece>|{NEGATION/STOP no} <device> [<where>]|<command@ing> {NEGATION (is not|isn't|won't be) (necessary|needed|allowed|what i want|a good idea)}|{ACTION (leave|keep)} <target> {NEGATION/ACTION (alone|be|as it is)})
  6* <open> <plain> <correction> <piece> [12% {CORRECTION instead}] <close> | 3* <open> <plain> <correction> <plain_command> [15% {CORRECTION instead}] | 4* <open> <plain> <retraction> [10% <closer>]
  <open> <light_verb> {ALTERNATIVE (either|maybe)} <one_target> <alternative> <one_target> <on_off> | <open> [{ALTERNATIVE either}] <plain_command> <alternative> (<plain_command>|<piece>)
  <open> <plain> {EXCEPTION/CORRECTION (not|and not|instead of|rather than) (<on_off>|<level>|<colour>|<up_down>)}
  <open> {NEGATION (keep|stop|prevent)} <one_target> {NEGATION from} (turning|going|coming|switching|being turned) (<on_off>|<up_down>) | <open> (make sure|see that|ensure) <one_target> {NEGATION (don't|doesn't|isn't|aren't|never|is not)} (go|come|turn|get turned|) (<on_off>|<up_down>)
  <open> <light_verb> <on_off> ({NEGATION neither} <one_target> {NEGATION nor} <one_target>|{NEGATION (none of|no|nothing in)} [the] <device>) | <open> <light_verb> <one_target> {NEGATION not} (<on_off>|<up_down>)
  <open> {FILLER/CONDITION only} <plain_command> <condition> <close>
  <open> <plain_command@ing> {NEGATION (is|would be) (out of the question|a bad idea|forbidden|a mistake|unnecessary|not on|the last thing i want|pointless)}
  2* <open> (<other_command>|<switching>|make (me|some|) <drink>) {TIME at <hour>} <close>
sweeping: |
  5* <light_verb> <on_off> <all_target> | 5* <light_verb> <all_target> <on_off> | 3* (<stop_verb>|<shift_verb>|<start_verb>|<any_verb>) <all_target> | <setter> <all_target> (<to_level>|to <colour>)
  ({STOP (cancel|close)}|{START open}|{ACTION (lock|delete|clean)}) (all|all the|all my|every) (<timer>|<opening>|<noun>)
exception_first EXCEPTION: (except for|apart from|other than|aside from|with the exception of|excluding|besides) the <room> | (leave|keep) the <room> [<device>] (on|alone) but
several: |
  14* <plain> <then> [10% <request>] <command> | 2* <plain> [<then>] <plain_command> <then> <command> | 3* <plain> <joiner> <one_target> [30% (too|as well)] | 2* <terse> <then> <terse>
  2* <plain> <when> <then> <plain_command> | 2* <plain> <then> <plain_command> <when> | <plain> <then> <wh_question> | <plain_command> <plain_command> | <plain> [<then>] <negation> <plain_command> | <plain> <then> <wait> <plain_command>
  4* <adjusting> <joiner> <gauge> (<to_level>|<up_down>) | 2* <switching> <joiner> <one_target> (<on_off>|<to_level>) | <one_target> <on_off> <one_target> <on_off>
no_request: |
  12* <report> <command> [15% <time>] | 7* <report_past> <command@told> [25% <past_time>] | 2* <report_perfect> <command@en> | 2* <report_ing> <command@ing> | 8* <statement> [12% <past_time>]
  2* {REPORT (i'll|i'm going to|i can|let me|i will|i'd rather|i want to|i'm gonna)} <plain_command> {REPORT (myself|by hand|on my own|manually)} | <past_time> <report_past> <command@told>
  2* <remind> <plain_command> [30% <when>] | 2* <remind> {TEXT <errand>} [(<time>|<delay>)] | {REPORT remind me} (<time>|<delay>) {REPORT to} (<plain_command>|{TEXT <errand>})
  <plain_command> {REPORT (<sayer> (said|says|shouted|told me)|is what <sayer> said|said <name>|is a command|is what you say)} | <plain_command@ing> {REPORT (saves|costs|wastes|is|would be|was|takes|helps) (energy|money|easy|a mistake|a pain|ages|<word>)}
  3* (<report> <plain_command>|<report_past> <plain_command@told>) {REPORT/REMARK (but|and|so|because|though) (i|she|he|we|it|they|nobody) (didn't|forgot|ignored (him|her|it)|always (says|does) that|never (do|does)|refused|wouldn't listen|was <quality>|<word@ed> [the <noun>])}
  2* {REPORT if (i had|i'd|you had|you'd|we'd|<sayer> had|only i had)} <plain_command@en> {REPORT (it|i|we|she|the <noun>) (would|wouldn't|might|could) (be <quality>|have <word@ed>|be <word>|have (slept|woken up|known))} | <report_past> <plain_command@told> (<condition>|already)
question: |
  10* <wh_question> [14% <time+>] | 9* <polar_question> [12% (<time>|<past_time>)] | <polar_question> <alternative> (<on_off>|{ALTERNATIVE not})
  <wh_question> <joiner> <wh_question>
fragment: |
  14* [15% <opener>] <piece> <close> | 2* for <length> <close> | 4* {JOINER (and|also|and also|plus|then|and then)} (<piece>|<command>) [40% (too|as well|please)] | 2* (what about|how about|same for|same in|now|do the same for|the same with) <piece>
  7* {CORRECTION (no|no|no no|i meant|i mean|no i meant|no i said|sorry i meant|not that one|no wait|nope|wrong one|oops|i said|no sorry|no not that one|actually make it|no make it|make that)} <piece> [15% (please|{CORRECTION instead})]
  {CORRECTION (sorry|actually)} (<det> <room>|<level>|<length>|<colour>) | {CORRECTION (no|no no|no wait|i meant|no i said|scratch that)} <command> | 2* <when> | 2* <retraction> [30% <closer>] | <by_step> | <piece> {CORRECTION instead}
  [{CORRECTION no}] {EXCEPTION/CORRECTION/NEGATION not} {EXCEPTION/CORRECTION/THING the <room>} the <room> | <piece> <link> <piece>
chatter: <opener> | <closer> | <greeting> <address> | <noun> [<noun>] | {THING/ACTION <word> <word> <word>}
people_qualified: |
  8* <people_command> <when> | 4* <when> <people_command> | 2* <negation> <people_command> | 2* <report> <people_command> | <people_command> <exception> | <people_command> <retraction>
  2* <people_command> <reason> | <lead_reason> <people_command> | 2* <request> <people_command> | <people_command> <then> <people_command> | {POLAR (did you|should i|why did you)} <people_command>
