# Chatter around a request that is meant now: none of it is a target, a condition or a schedule.
lead_in: |
  the (toaster|slow cooker|steamer|dehumidifier|pool pump|cooler|sauna|projector) is on so | i'm (moving to|working in|setting up in|clearing out) the (dining room|guest room|workshop|porch)
  (dad's|grandad's|my husband's|my flatmate's) (out in the yard|up in the loft|snoring on the couch) | the (garage door|side gate|bedroom window|blind) (is stuck|keeps banging)
  there's (a spider|a puddle|a draught) in the (bathroom|hall|kitchen) | the (freezer|sink|dishwasher|radiator) is (leaking|gurgling) | we just got a new (tv|sofa|heat pump|mattress)
  (book club|the plumber|choir|grandma) is (tonight|this afternoon) | we're (leaving|eating) in (a sec|a bit|ten minutes) | the clocks went back yesterday | (exams|holidays) start next week
  i (couldn't|can't) (sleep|feel my toes|find my keys) | (nobody|no one) (told me|else will do it|ever thinks of it) | i'm not (moving|paying for that|dressed yet)
  i'm (wrapping presents|doing the ironing|threading a needle|folding laundry|painting my nails|doing a jigsaw|changing a nappy|meal prepping|packing|marking essays)
  (is it just me or is it stuffy|what's all this then|are you kidding me|who designed this house|why is everything beeping) | (uff|oy vey|ach|jeez louise|och|oof)
  (ugh|oi|honestly) who left that (on|open|running) | who's been (fiddling|messing) with this | why is it always me | were you lot born in a barn
  (what's|what is) that (racket|smell|awful din) | do i look made of money | am i the only one who lives here | how is it dark already
  where did the (day|weekend|summer) go | how many times have i told them | can you believe this weather | what was i thinking | guess who just turned up
  oh for (goodness|heaven's|pete's) sake | for crying out loud | good grief | bloody hell | jesus mary and joseph | ah here | strewth | crikey | blimey | holy cow
  oh my days | aiyo | arre baba | oh la la | mamma mia | dang it | oh shoot | whoops | yikes | phew what a day | here we go again | i nearly forgot
  it's (bucketing|lashing|chucking it|pelting|pouring) down | it's (blowing a gale|baltic|a scorcher|muggy as anything|stinking hot) out there
  (a storm's|the fog's|the cool change is) rolling in | the monsoon has (started|arrived) | (snow's|hail's|sleet's) coming down | there's a grand stretch in the evenings
  the (pollen|smog|bushfire smoke|humidity) is (shocking|brutal) | the (mozzies|midges|mosquitoes|wasps|flies) are (everywhere|getting in) | i got (soaked|drenched) walking home
  the (dog|puppy|cat|kitten) (is going mental|has been sick|keeps whining|wants in) | the (rabbit|hamster|budgie) has got loose | there's a (fox|possum|raccoon|monkey) by the bins
  the (baby|toddler|little one|bub) (just nodded off|is teething|is stirring) | the (kids|twins|weans|boys) are (squabbling|wrecked|back from school)
  <first_name> (is on the way|just pulled up|has a migraine|is revising|is having a lie down|forgot the keys|is moaning again|says it's stuffy)
  <first_name@own> (friends are over|taxi is here|temperature is up|piano lesson has started|mum is visiting)
  (mum|my mom|nana|grandpa|amma|aunty) (is coming over|is resting|feels the cold) | the (in laws|neighbours|cousins|lads) (are here|have landed)
  the (electrician|postie|maid|sitter|landlord|sparky|milkman) (has come|just left) | we've got (company|visitors|a full house) | my (uber|cab|takeaway|parcel) is outside
  i'm (elbow deep in dough|chopping onions|frying fish|making rotis|dishing up|doing a fry up) | my hands are (covered in flour|soaking|all greasy)
  i've (scorched|ruined) the (rice|bacon|sauce) | (tea's|supper's|lunch is) on the table | the (dal|stew|pasta) is nearly done | i'm (gasping for a cuppa|starving|parched)
  my boss is (ringing|on the line) | i'm (swamped with emails|working from home|about to present|doing my taxes|up against a deadline) | just (clocked off|got in|finished my shift)
  the (footy|cricket|rugby|hurling|ball game) (is on|has started) | it's gone to (penalties|overtime|a super over) | i'm just back from (the gym|a run|training|temple|mass)
  my (head is splitting|back's gone|eyes are stinging|hay fever's awful|knee is playing up) | i'm (full of a cold|feeling crook|hungover|on crutches|running a fever)
  i'm (knackered|shattered|wiped out|cream crackered|so done|absolutely wrecked|too comfy to move|stuck under the cat) | i'm (sweating buckets|perished|roasting alive)
  we're (off to the shops|popping out|hitting the road|going down the pub|calling it a night|going out of station|having a barbie)
  the (power|gas|electric) bill (was huge|just came) | this place (is a tip|reeks|is like a sauna|is lit up like diwali) | no cap this is grim | this is doing my nut in
  the (oven|hob|grill|stove|dryer|iron|geyser) is on so | the (oven's|kettle's|telly's|heating's|aircon's|fire's) (on|going) | the (dishwasher|washer|blender|mixie) is (running|making a racket)
  we've got the (windows|back door|skylight|patio doors) open | i've (shut|opened) the (curtains|blinds|gate|shutters) already | i just (switched off|unplugged) the (iron|radio|heater|printer)
  i'm (off to|heading to|going into) the (garage|shed|basement|loft|garden|study) | i'm (in|done in|tidying) the (kitchen|bathroom|lounge|spare room|laundry)
  we're (eating|sitting|all) (in the dining room|on the patio|on the balcony|out the back|in the den) | i'm (going|coming|nipping) (upstairs|downstairs)
  the (kids|girls|guests) are (in the playroom|in the pool|on the terrace|in the living room) | <first_name> is (asleep|studying|on the phone) (upstairs|in the bedroom|in the office)
  the (boiler|fridge|router|doorbell|inverter|ceiling fan|furnace) (is playing up|has packed in|is on the blink) | the (hall|porch|landing|pantry) bulb has (gone|blown)
  the (washing machine|microwave|air fryer|rice cooker) (just beeped|has finished) | the smoke alarm (went off|is chirping) | my (phone|laptop|tablet) is (nearly dead|charging)
  the (bathroom|hallway|kitchen) floor is (wet|drying) | i've (painted|mopped|aired) the (nursery|hall|box room) | the (car's|bike's) in the (drive|garage|carport)
  the (cat's|dog's) (on the sofa|under the bed|by the radiator|in the conservatory) | i left my (glasses|book|charger) (in the bedroom|by the lamp|downstairs)
  the sun's (bouncing off|right on) the (tv|monitor) | next door have their (music|mower|sprinklers|floodlight) on | the (bath|shower|tap) is running | the washing's on the line
  the (lamp|fan|thermostat|speaker) is fine as it is but | the front door's locked so | the lights are already off so | the water tank is full | <first_name> has the (xbox|hairdryer) going
  it's (bin day|laundry day|my day off|a holiday|sports day) today | i've (a meeting|a call|a class|an interview) in (a minute|five minutes|half an hour)
  (long day|early start|big exam|school|work) tomorrow | i (barely slept|was up coughing|got home late) last night | it's (nearly midnight|gone eleven|already seven|only six o'clock)
  i'm up at (five|six|dawn) so | (kick off|my train|the dentist|dinner) is at (seven|half eight) so | it's been (on|going|like that) (all day|since morning|for hours)
  we (fly out|move house) on (friday|monday) | (frost|rain|a heatwave) is forecast tonight | thank god it's friday | it's my birthday this weekend | i meant to ask an hour ago
  i can't (see|concentrate|get comfy|reach|be bothered getting up|find the remote|breathe in here|read this label|hear a word|stand it any more)
  (nobody's|no one's) (watching|listening|in there|using it|upstairs) | (don't|i don't) want to (wake him|wake her|get up|miss this|catch a chill|waste power)
  (we're not|i'm not) (made of money|staying long|sleepy yet|going out after all) | i'm not (feeling great|kidding|being funny but) | it (isn't|is not) raining any more
  i don't (know about you but|care who started it|have my glasses|like the look of that sky) | i haven't (got a free hand|slept a wink|sat down once) | it won't stop (raining|beeping)
  not to be a pain but | no offence but | they never (listen|remember|learn) | the (remote|app|wall switch) (isn't working|won't respond) | she (won't settle|doesn't like the dark)
tail: |
  so i can (finish this chapter|do my makeup|take the bins out|back the car out|hang the washing|mop the kitchen|find the fuse box|take this call|meditate|practise)
  before (the milk catches|the candles blow out|the ice cream melts|i get a migraine|my ears bleed|the cushions get wet|he starts howling|the battery dies|we lose the heat|i nod off)
  for (movie night|story time|the lodger|my mother in law|the chickens|the big game|the removal men|my recording) | to (wake the teenagers|calm the dog|spare the battery|stop the banging|freshen things up|scare the foxes)
  (because|cos|since) (the bedroom's being painted|the tv is on|the heater's going|the curtains are shut|the hall bulb's gone|the ac is running|the door's open|the kettle's boiling)
  (we've got|there's) (a game|a wedding|a power cut|a viewing) (today|tomorrow) | i (don't like|can't stand|don't trust) (the dark|that noise|this weather)
  so the (dog|cat|puppy) can (get out|come in|settle|have a wee) | so (i|we) can (eat in peace|get some kip|hear each other|see the board|crack on|chill|head off)
  so (<first_name>|the courier|the cleaner|grandma|the builder) can (get in|park|see the steps) | so the (baby|kids|wee man) (can nap|will drop off)
  so i don't (trip|freeze|doze off|have to get up|forget) | so we don't (wake anyone|get bitten|annoy the neighbours|get burgled) | so nobody (falls|wanders in|can see in)
  so the (paint|washing|floor|carpet) (dries|can dry) | so the (pipes|plants|seedlings) don't (freeze|suffer) | so it (looks like we're in|feels cosy|doesn't go mouldy)
  so i can hear the (telly|doorbell|oven|baby monitor|radio) | so the smoke alarm (stays quiet|doesn't start) | so the (bedroom|lounge|hall) doesn't (smell|get damp)
  for the (match|footy|cricket|quiz|party|puja|school run|photo|barbecue|babysitter|trick or treaters|window cleaner|tomatoes|goldfish)
  for my (call|nap|yoga|workout|headache|sanity|zoom|knitting|poor eyes|online class) | for <first_name@own> (sake|nap|bath|homework|party) | for (a bit of peace|some fresh air|the vibes|old times' sake|pity's sake)
  to (air the place|clear the smoke|take the chill off|get a breeze going|save a few quid|set the mood|drown out the drilling|cheer me up|shift this smell|be on the safe side)
  to keep the (flies|mozzies|dust|draught|pigeons|damp) out | to (stop|cut) the glare | to help (him|her|me) (sleep|focus) | to dry (my hair|the towels)
  before the (cat|dog|toddler|parrot) (escapes|legs it|gets out) | before i (melt|freeze to death|lose my mind|scream|keel over|break my neck|forget|go deaf|go spare)
  before it (boils over|floods|overflows|catches fire|drives me mad|wakes the baby|stinks the place out) | before we (all suffocate|get eaten alive|go broke|all roast)
  before (someone|somebody) (trips|gets hurt|complains) | before (dad|<first_name>|the neighbour) (has a fit|kicks off|notices) | before the (rain gets in|fuse blows|carpet gets soaked|toast burns)
  (because|cos|as|since) (i'm shattered|we're heading off|it's lashing|the kids are down|i've got a migraine|we have company|i'm on nights|it's baking out|my hands are wet)
  (because|cos|since) (nobody's in there|i can't reach|no one's watching|we're not using it|i don't feel well|she can't sleep)
  (because|cos|as) the (oven's on|windows are open|dryer's running|fire is lit|boiler's broken|garage is flooded|fan is rattling)
  (as|since|cause) (i'm|we're) (in the garden|going upstairs|eating in the kitchen|out on the deck|finished in the office)
  the (oven|stove|iron|dishwasher|wood burner|geyser) is (on|still hot) | the (washing machine|extractor|blender|hoover|generator) is (so loud|going)
  i'm (off to|down in|headed for|stuck in) the (garage|cellar|shed|bathroom|attic) | i've (left|got) the (window|back door|gate) open | we're all (in the lounge|on the veranda|downstairs)
  the (kitchen|bathroom|utility room|basement) (stinks|is full of steam|is a mess) | the (remote|switch|app|thermostat) (is dead|isn't working) | i'm (in|getting out of) the (bath|shower)
  <first_name> is (napping|poorly|cramming|nearly here|in the spare room|watching tv|at the gate) | (mum's|papa's|nan's|my wife's) (dozing|shivering|complaining|on the phone)
  the (dog's|cat's|baby's) (scared|crying|panting|on my lap) | the (kids|neighbours|guests) are (moaning|arriving|trying to sleep) | the (pizza|cab|gardener|tradie) is here
  it's (brass monkeys|boiling|hammering down|blowing a hoolie|sweltering|like a fridge|like a cave|costing a fortune|giving me a headache|getting on my wick)
  i'm (dying here|sweating like mad|buggered|wrecked|full of flu|up to my elbows|running late|mid game|feeding the baby|trying to revise|carrying the groceries)
  i (can't think straight|can't find my slippers|don't want to move|can't take any more|won't be needing it|haven't the energy) | (nobody's|no one is) (home|listening|bothered)
  we (don't own the power company|aren't heating the street|can't hear the commentary) | it's not (that cold|even dark|a nightclub) | too much (heat|noise|dust) is there
  (i've|i have) (a call in a minute|an exam tomorrow|work in the morning|a flight at six|people coming tonight) | (because|cos) (it's a school night|i'm up early tomorrow|it's bin day|it's past midnight)
  it's been (on all night|going since breakfast|a long week) | i (forgot|meant to do it) (earlier|this morning|yesterday) | the (game|show|bus) (starts|is) in (two|ten) minutes
  (i smell|there's) (burning|smoke|something funny) | i (spilled my tea|dropped an earring|heard a noise|saw a spider) | what a (day|racket|palaver) | who even left it like that | you're a (lifesaver|star|legend)
vocative: |
  love | mate | yaar | beta | pet | hun | bud | pls | ta | cheers | like | so | na | only | there | then | eh | i think | i reckon | i guess | i suppose
  buddy | pal | dude | bro | bruv | man | darling | darl | dear | sweetie | honey | babe | chuck | duck | hen | chief | boss | champ | my friend | my lovely
  old chap | bhai | bhaiya | ji | arre | achha | da | sir | lad | sure | aye | innit | yeah | hey | mind | you know | anyway | right so | bitte | alors | allora | thanks a million | good man
dialect_request: |
  would you ever | (will|could) you ever | would you ever just | (reckon|think|suppose) you could | do you reckon you could | kindly | kindly just | please to | request you to
  do one thing | do one thing and | do the needful and | be a (love|dear|pal|star|sport|darling|legend|pet) and | do (us|me) a (favour|solid) and
  you (wouldn't|couldn't) | you (wouldn't|couldn't) just | any chance (you'd|you could|you can) | (how|what) about you | how's about you | what say you
  go (on|ahead) and | go on | away and | gonnae | you (can|could|may|might) | you can just | you might as well | (we'd|you'd) better | (better|best) | we may as well
  time to | it's time to | i think we (should|ought to) | i reckon we should | (maybe|perhaps) you could | why don't (you|we) | why not | (wanna|care to) | feel free to
  if you'd (just|kindly) | be so (good|kind) as to | (hurry up|try) and | see if you can | (can|could|will) ya | is it possible you | i'll get you to | let's just
