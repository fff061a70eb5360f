# Words that change nothing: politeness, address, hedges, and remarks.
swearing: damn | bloody | stupid | goddamn | fucking | freaking | darn | blasted | damned | flipping | wretched | frigging | effing | bleeding | dang
a_bit: |
  6* a bit | 5* a little | 3* a little bit | 3* slightly | a touch | a tad | a notch | a smidge | just a bit | just a little | a lot | some
  somewhat | a tiny bit | a wee bit | a hair | a shade | a fraction | quite a bit | just a touch | much | way | even | a good bit | ever so slightly
  a {FILLER/RAISE (bit|little) more} | a smidgen | a little further | loads
address: |
  3* alexa | 3* computer | 2* jarvis | 2* google | 2* siri | 2* olly | assistant | nabu | mycroft | rhasspy | home assistant | buddy | mate | dude
  man | pal | my friend | darling | dear | love | honey | sir | bro | pda | old chap | sweetheart | boss
greeting: 5* hey | 3* ok | 3* okay | hi | hello | yo | oi | hey there | hi there | good morning | good evening | excuse me | morning | listen | pardon me
opener: |
  14* please | 7* <greeting> <address> | 3* <address> | 5* <greeting> | 2* actually | 2* sorry | 3* now | 3* just | 2* so | 2* oh | 2* well | 2* right
  alright | all right | yeah | yes | yep | sure | kindly | quickly | quick | er | ah | eh | hm | look | come on | anyway | by the way | oh yeah | okay so | right then
  ok now | okay then | pretty please | real quick | {FILLER/CONDITION only} | you know what | tell you what | one more thing | let me see | let's see | honestly | seriously | basically | like
  maybe | perhaps | i think | i guess | you know | great | cool | thanks | fine | simply | ugh | wow | gosh | damn it | oh dear | oh man | oh god | first | first of all
  for (god's|goodness|heaven's|pity's|christ's) sake | for the love of god | for crying out loud | sorry to (bother|trouble|disturb) you [but] | i'm sorry [but] | sorry but
  i hate to ask but | just one thing | quick (favour|favor|one|thing) | right now | immediately | once again | again | go on | hurry up and | 5* <courtesy>
  (hang on|hold on) | for the last time | (hey|ok|okay) (robot|echo|marvin|cortana|bixby|jeeves|snips|athena|kit|hal|alfred|rosie)
courtesy: |
  3* if you (don't|wouldn't|do not|would not) mind | 3* if you (would|could|can|will|please|like) [20% please] | 2* if possible | if at all possible | if you'd be so kind
  2* if (it's|that's|it is|that is) (ok|okay|alright|all right|possible|fine|not too much trouble|no trouble|no bother|not a problem|not too much to ask) [20% with you]
  3* (when|whenever|if) you (get|have|find) (a|the) (chance|moment|second|minute|sec) | (when|whenever) (you can|you're ready) | as soon as (you can|possible)
  if you're able | if i may | while you're at it | at your convenience | if you would be so (kind|good) | if you're not (busy|too busy) | if you could be so kind
request: |
  14* can you | 12* could you | 6* would you | 4* will you | 3* (can|could|would|will) you (please|just|kindly|maybe|possibly|quickly|perhaps|please just|go ahead and)
  4* (i want|i need|i'd like|i would like|we need|i'd love|we'd like) you to | 5* (i want|i need|i'd like|i would like|we want|we need|i'd love|i wish) to | i wanna | 3* let's | let us
  2* (time to|it's time to|it is time to|i think it's time to) | 3* go ahead and | 2* do (me|us) a (favour|favor) [and] | 3* (don't|do not) forget to | 3* why don't (you|we) | why not
  2* (be sure to|make sure to|make sure you|remember to) | 2* (can|could|shall) we | (can|could|may) i | 2* be a (dear|love|pal|sport|darling|star|good <address>) and
  2* (would|could|will) you be (so kind as|kind enough|able|good enough|so good as|willing) to | 2* (is it|would it be) possible [for you] to | are you able to
  2* (i was wondering|i wonder|i'm wondering|i wondered) (if|whether) you (could|would|can|might) | 2* do you think you (could|can|might) | i was hoping you (could|would)
  2* (it would be|it'd be|that would be) (great|nice|good|lovely|helpful|awesome|wonderful) if you (could|would|can) | i'd (appreciate it|be grateful|love it|like it) if you (could|would)
  2* (is there any|any) (chance|way) you (could|can) | you (can|may|could|should|might want to|need to|have to|must|had better) | feel free to | try to | try and | go and | go
  (can|could) you help me [to] | help me | how about (you|we) | (can|could) i (get|ask|trouble) you to | i don't suppose you could | (won't|can't|couldn't) you [just]
  (i think|maybe) (we|you) (should|could|can) | we should | i'm going to need you to | i'm asking you to | would you care to | if you (could|would) [just] | do | please do | you'd better
  be (an angel|a gem|a treasure|a lamb|a doll|a mate|a champ|a hero|so good and|good and) [and] | would it be (a|too much|any|a terrible|an awful) (bother|trouble|hassle|to ask) to | (want|need|would like|id like|just want|trying) to
  (i'm|i am) (telling|begging) you to | (you|we) ought to | (might|may) i (ask|request) (you to|that you) | i (request|ask|insist|suggest) [that] you | (can|could) (someone|somebody) [please] | have a go and | see if you can | (hurry|come on|run along) and
  (i'd be|i would be) [(ever so|so|very|most|really)] (grateful|glad|happy|obliged|thankful) if (you'd|you could|you would) | (it'd be|it would be) (great|nice|good) if you'd | if you'd [just] | how many times do i have to (tell you|ask you|say it) [to]
  do (me|us) a (solid|kindness|service|good turn|big favour|huge favor|quick favour) [and]
request_ing: |
  6* would you mind | 3* do you mind | 2* mind | 3* how about | what about | would you mind (please|just|terribly) | (i was wondering|i wonder) if you'd mind
  any chance of | try | fancy | i'd appreciate you | how do you feel about | i feel like
wish: |
  6* i want | 5* i'd like | 4* i would like | 4* i need | 5* (can|could|may) (i|we) [15% please] (have|get) | 2* let's have | (i'll|i will|we'll) (have|take) | we (need|want)
  i'd love | i could (use|do with) | how about | let me (have|get) | gimme | i'd prefer | i (fancy|feel like) | i'm in the mood for | time for | it's time for | i (just|really) (want|need) | let there be
closer: |
  22* please | 6* now | 6* for me | 4* thanks | 4* thank you | 3* right now | 2* right away | 3* again | 2* for me please | 2* <address> | for us | 2* quickly | immediately
  straight away | at once | asap | real quick | 2* (will|would|could|can|won't) you [20% please] | ok | okay | cheers | ta | thanks a lot | thank you (very|so) much | many thanks | then
  already | this instant | this second | this minute | for now | pronto | too | as well | yeah | alright | dammit | damn it | for (god's|goodness|heaven's) sake | you (idiot|stupid thing|useless machine)
  i think | i guess | i suppose | maybe | or something | though | anyway | pretty please | please and thank you | thanks <address> | once more | one more time | completely | entirely | altogether
  (that would be|that'd be) (great|nice|lovely) | much appreciated | i'd appreciate it | that's all | good night | goodnight | and thank you | and hurry up | there's a good <address> | you know | 7* <courtesy>
  (can|could) you do that | is that (ok|possible) | if that makes sense | be a dear | ta very much | nice one | good (boy|girl|job) | for me thanks | i'm begging you | and be quick about it | and make it (quick|snappy)
aside: 5* please | 2* like | 2* just | er | you know | ah | maybe | now | kind of | quickly

# Clauses, for remarks, conditions and messages alike.
person: |
  3* (the|my|our) (baby|kids|children|dog|cat|guests|neighbours|cleaner|postman|<relative_noun>) | my <relative_noun> | 2* <name> | 2* (someone|somebody|anyone|anybody)
  2* (nobody|no one) | (everyone|everybody) | 2* (he|she|they) | people
state: |
  home | back | asleep | sleeping | awake | here | there | in there | in the <room> | out | away | gone | done | finished | ready | in bed | at work | up | around | busy | tired
  reading | cooking | working | studying | eating | leaving | on the phone | watching (tv|a film|a movie) | coming [(over|home)] | on holiday | outside | napping | in | going out
  trying to (sleep|read|work|concentrate|study|relax|think) | going to (bed|sleep|work) | having (dinner|a nap|a bath|a party) | cold | hot | using it | <word> | <word@ing> | in a meeting
quality: |
  3* dark | 3* cold | 3* hot | 2* bright | 2* loud | quiet | warm | chilly | freezing | boiling | stuffy | noisy | gloomy | dim | late | light | humid | sunny | windy | raining | cool
  pitch black | annoying | blinding | deafening | roasting | low | high | harsh | empty | dirty | <word>
degree: 6* | 6* too | 2* so | 2* a bit | really | very | way too | far too | a little | a bit too | kind of | pretty | getting | getting too | rather | much too | quite | still
does: |
  arrives | leaves | gets (home|back|in|here|up) | comes (in|home|back) | wakes up | goes (out|to bed|to sleep) | falls asleep | calls | walks in | enters [the <room>] | knocks | asks
  rings | says so | wants (it|to) | needs it | has (left|gone|finished|arrived) | complains | shows up | moves | opens the <opening> | <word@s> | doesn't (mind|answer|<verb>)
do_it: |
  3* leave | 3* get (home|back|in|there|up) | come (in|home|back) | wake up | go (out|to bed|to sleep|upstairs) | fall asleep | arrive | say [so] | walk in | finish [<word@ing>] | tell you [to]
  leave the <room> | (open|close) the <opening> | ask | enter [the <room>] | sit down | head out | return | clap | forget | need (it|them) | <verb> [the <noun>] | <word>
happens: |
  opens | closes | rings | ends | finishes | stops | starts | goes off | comes on | turns (on|off) | is (over|done|finished|on|off|open|closed|empty|full|ready|running|playing|low|up) | beeps | boils | runs out
  (drops|falls|goes|gets|is|rises) (below|above|under|over|to) <number> [<unit>] | (reaches|hits|exceeds) <number> [<unit>] | has (finished|ended|stopped) | are (on|off|open|done) | <word@s> | isn't (on|<word>)
clause: |
  6* (it's|it is|it gets|it's not|it isn't) <degree> <quality> [30% (outside|in here|out|in there|in the <room>|enough)] | 5* (i'm|i am|we're|we are|i'm not|you're|they're) <state> | 6* (i|we|i|you) <do_it>
  6* <person> (is|are|isn't|is still|is not) <state> | 5* <person> <does> | 8* (the|my|this) (<device>|<opening>|<timer>|<media>|<property>|phone|doorbell|<noun>) <happens>
  2* it (rains|snows|starts raining|starts to rain|ends|finishes|stops|freezes|cools down|warms up|<happens>) | the sun (sets|rises|goes down|comes up|is up|comes out)
  2* (there's|there is|there are) (no one|nobody|someone|motion|movement|smoke|a <noun>|no <noun>|people) [(home|there|in the <room>|around)]
  2* (it's|they're|they are|it is) [(still|not|already)] (on|off|open|playing|running|done|over) | (nobody's|no one's|everyone's|someone's|she's|he's) <state> | (i've|we've|i have) (left|gone|finished|eaten)
  you (detect|hear|see|notice|sense) (motion|me|someone|a <noun>) | (motion|smoke|<word>) is detected | (we're|we are) (out of|low on) <product> | <word> <word@s>
scene: |
  14* (it's|it is) <degree> <quality> [45% (in here|in here|here|outside|in this room|out)] | 2* (too|way too|so|a bit too) <quality> [in here] | 3* (that's|this is|that is|they're) <degree> <quality>
  8* (i'm|i am|we're|we are) (going to bed|off to bed|going out|heading out|leaving|off|home|back|done|tired|sleepy|freezing|boiling|cold|hot|hungry|bored|sweating|shivering|off to work|about to <verb>|<state>|done (with it|in here|<word@ing>)|not using (it|them))
  6* (i|we) (can't|cannot|can barely|can hardly|can not) (see|hear|sleep|think|read|concentrate|focus|breathe) [(it|a thing|anything|you|myself think|the <device>|properly|in here)]
  4* (the|my) (baby|kids|children|dog|guests|neighbours|<relative_noun>) (is|are) <state> | (nobody|no one|everyone|<name>) is <state> | (nobody's|everyone's|the baby's) <state>
  3* (i have|i've got|we have|i'm getting) (a headache|a migraine|a call|a meeting|guests|company|work to do|people over|an early start|a <word>) | my (eyes|ears|head|feet) (hurt|hurts|are (sore|cold|tired|<word>))
  3* (i|we) (want|need|have|would like) to (sleep|read|work|relax|concentrate|rest|study|think|focus|take a call|take a nap|get some sleep|go to bed|save (energy|money|power))
  3* (it's|it is|that's|they're|you're) (giving me a headache|hurting my (eyes|ears)|driving me (crazy|mad|nuts)|keeping me (up|awake)|wasting (power|electricity|energy)|bedtime|time for bed|dinner time|movie time|a waste|a mess|like (a sauna|an oven|a cave|a <word>)|not (loud|bright|warm) enough)
  3* (i|we) (love|hate|like|don't like|can't stand|am sick of) (this|that|it) [(song|one|track|noise|part|<word>)] | 2* (we're|we are|i'm|we've run|we ran|we're running|we're nearly) (out|low) [(of it|of them|on it)]
  3* (the|this|that|my) (music|light|sun|room|house|noise|tv|song|glare|place|<noun>) is (too|so|way too|really|a bit|far too) <quality> | (the phone is|the phone's|the doorbell's) ringing | someone's at the door
  (i|we) (don't need (it|them) [(anymore|any more)]|just (got home|woke up|got in)|feel (cold|hot|sick|<word>)|need (some|a bit of) (peace|quiet|sleep|rest)|forgot|keep forgetting|have finished|had a long day)
  (dinner|the food|the pasta|the pizza|the <word>) is (ready|in the oven|done|cooking|on its way) | (there's|there is) (a draught|a glare|too much noise|nobody there|no one in there|a <word>) | the sun is (up|out|in my eyes|going down)
  3* (the|my|this) (<room>|<noun>|floor|grass|hands|place) (is|are|looks|smells|feels) [30% (really|so|all|completely)] (filthy|dirty|full|wet|dry|a mess|freezing|boiling|dusty|soaked|stuffy|too <quality>) | (floor's|room's|house's|baby's|dog's|sun's|film's|dinner's) (filthy|dirty|ready|starting|out|<word@ing>|<word>)
  2* (i'm|i am|we're|we are) (done|finished) (with|in) (the|my) (<device>|<room>) | 2* (it|we|i|they|he|she) [just] (rained|snowed|arrived|left|ate|finished|stinks|hurts|overslept|<word@ed>) | 2* (i'm|we're|i feel|i'm so|it's) (<word>|<word@ed>|<word@ing>)
  2* (we're|we are|i'm|we've run|we ran) (out of|low on|short of) <product> | (we|i) [still] (need|have|bought|got) (some|them|it|more|plenty|enough) | (the|my) <noun> (has|have) (arrived|finished|gone|left|stopped)
purpose: |
  6* so [30% that] (i|we|<person>) (can|could|don't|won't|doesn't|can't) (read|sleep|see|hear [it]|work|think|concentrate|relax|study|talk|cook|trip|forget|wake up|freeze|get some (sleep|rest)|see what i'm doing|watch (tv|the film)|<verb> [the <noun>])
  2* (to|in order to|so as to) (save (energy|power|money|electricity)|help me (sleep|relax|focus)|set the mood|let some (air|light) in|keep the (heat|cold) out) | so (it's|it isn't|it's not) <degree> <quality>
  before i forget | for (a change|some peace|safety|my sake|the sake of <word>)
  2* so [that] <person> (can|could|doesn't|won't) (<verb>|<word>|find|see) [(the|his|her|their|my) <noun>] | before i (lose my mind|go mad|go deaf|freeze|melt|scream)
reason REMARK: |
  12* <scene> | 6* (because|because|cause|cos|since|as|coz|seeing as|now that|given that) <scene> | 2* because <clause> | 6* <purpose> | because of the <noun>
lead_reason: |
  10* {REMARK <scene>} [25% (so|so|and)] | {REMARK (since|because|as|seeing as|now that) <scene>} | {REMARK <purpose>} | {REMARK <scene> [and] <scene>} | (brr|phew|ouch|ugh|wow|god) {REMARK <scene>}
