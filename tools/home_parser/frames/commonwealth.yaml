# Model-written everyday wording from British, Irish, Australian and New Zealand homes.
"on": |
  ! we'll have the {THING lamp}
  ! i need the {THING light} over the {THING sink}
  ! we'll have the {THING big light} on i can't see my dinner
  ! give us the {THING wee lamp}
  ! bang the {THING heating} on it's baltic
  ! whack the {THING heat pump} on she's a cold one
  ! flick the {THING jug} on i'm parched
  ! boil the {THING jug} love
  ! chuck the {THING air con} on it's a scorcher
  ! stick the {THING immersion} on i've to wash my hair
  ! throw on the {THING immersion} there
  ! would you ever put on the {THING landing light}
  ! lash on the {THING heating} there
  ! hit us with the {THING downlights}
  ! we'd better have the {THING porch light} on for your father
  ! i'll take the {THING reading lamp} now
  ! let's be having the {THING fairy lights}
  ! go on then we'll have the {THING fire}
  ! on you go with the {THING dishwasher}
  ! the {THING slow cooker} wants putting on
  ! the {THING yard light} needs switched on
  ! {THING outside light} on there's a fox at the bins
  ! i can't find the keyhole give me the {THING porch light}
  ! i'm going out to the {THING shed} put the {THING light} on in there
  ! i'm heading down the {THING cellar} so i'll need the {THING lights}
  ! the baby's going in the {THING nursery} pop the {THING heater} on in there
  ! we're eating in the {THING conservatory} get the {THING lights} on out there
  ! i'm off to check the ewes {THING lambing shed lights} on
  ! cows are coming in get the {THING parlour lights} on
  ! the trough's dry start the {THING bore pump}
  ! get the {THING electric fence} back on the heifers are pushing it
  ! the chicks look cold give them the {THING heat lamp}
  ! kick the {THING dam pump} in the guts
  ! crank up the {THING generator}
  ! spark up the {THING patio heater}
  ! fire up the {THING barbie lights}
  ! get the {THING spa} bubbling
  ! get the {THING pool pump} ticking over
  ! put the {THING mozzie zapper} on we're getting eaten alive
  ! the {THING midge machine} can go on
  ! pop {THING nan's electric blanket} on for her
  ! my {THING side} of the {THING blanket} on
  ! stick {THING dad's lamp} on he's squinting at the paper
  ! put the one by the {THING piano} on
  ! i want the {THING lamp} behind the {THING settee}
  ! can we get the {THING lights} under the {THING cupboards}
  ! give me the {THING light} above the {THING cooker}
  ! we need the {THING light} at the {THING top} of the {THING stairs}
  ! i could do with the {THING anglepoise}
  ! the {THING standard lamp} would be nice
  ! a bit of {THING lamp} wouldn't go amiss
  ! wouldn't say no to the {THING fan}
  ! i wouldn't mind the {THING heater} on my feet are like ice
  ! any danger of the {THING heating} going on
  ! how's about the {THING festoons}
  ! i think it's time the {THING christmas tree} went on
  ! reckon we'll have the {THING evap} on
  ! might as well have the {THING telly} on
  ! let's have a bit of {THING telly}
  ! stick the {THING box} on the match is starting
  ! put the {THING wireless} on for me pet
  ! wake the {THING xbox} up
  ! get the {THING sonos} switched on
  ! bung the {THING dyson} on it's stuffy
  ! get the {THING nespresso} warming
  ! heat up the {THING gaggia}
  ! i'm gasping get the {THING kettle} going
  ! {THING kettle} on we've got visitors
  ! time for a brew whack the {THING kettle} on
  ! get the {THING urn} on they'll be here soon
  ! i've burnt the toast get the {THING extractor} going
  ! the mirror's all steamed up run the {THING bathroom fan}
  ! the washing won't dry put the {THING dehumidifier} on
  ! set the {THING tumble dryer} away
  ! get the {THING washer} going
  ! get the {THING heated airer} going
  ! {THING warm} my {THING towel} for me
  ! give the {THING veggie patch} a {THING water}
  ! the {THING tomatoes} could do with a {THING water}
  ! give the {THING polytunnel} a {THING misting}
  ! juice up the {THING tesla}
  ! get the {THING leaf} on {THING charge} it's nearly flat
  ! put my {THING scooter charger} on
  ! switch the {THING socket} on for the {THING iron}
  ! liven up the {THING workshop sockets}
  ! give the {THING caravan} some {THING power}
  ! {THING gerald's heat mat} on please
  ! put the {THING tortoise's lamp} on he's gone sluggish
  ! let's see the fish put the {THING tank light} on
  ! {THING feed} {THING biscuit} he's yelling at me
  ! run the {THING feeder} the cat's starving
  ! the {THING pond fountain} can go back on
  ! we'll have the {THING lava lamp} for a laugh
  ! {THING disco ball} on lads
  ! get the {THING neon sign} lit
  ! light up the {THING gin shelf}
  ! {THING leds} on
  ! {THING sparkly lights} on please
  ! i want my {THING dinosaur light}
  ! can i have my {THING moon lamp} i'm scared
  ! put the {THING twinkly} ones on
  ! the {THING govee} on thanks
  ! {THING ikea lamp} on ta
  ! {THING floodies} on something's out there
  ! {THING sleepout heater} on for the cousins
  ! stick the {THING rangehood} on
  ! put the {THING hrv} back on
  ! get the {THING ducted} going
  ! put the {THING hot press heater} on
  ! the {THING underfloor} should go on now
  ! i've my hands full get the {THING hall light} on
  ! who turned the {THING telly} off put it back on
  ! oi i was reading {THING lamp} back on
  ! that's the wrong way round i want the {THING fan} on
  ! i'm up now so you can put the {THING radiator} on
  ! right that's me home {THING hall lights} on
  ! put the {THING printer} on i've an essay due
  ! we'll be wanting the {THING outside lights}
  ! throw some {THING light} on the {THING driveway}
  ! a bit of {THING light} on the {THING stairs} would be handy
  ! do the {THING cosy night in}
  ! we'll have {THING film night}
  ! run {THING school run}
  ! kick off {THING wind down}
  ! let's go {THING pre drinks}
  ! set us up for {THING footy night}
  ! give us the {THING sunday roast scene}
  ! put it in {THING hangover mode}
  ! do the {THING milking time routine}
  ! run the {THING off to the bach script}
  ! make it {THING cosy mode} we're staying in
  ! stick {THING revision mode} on i've an exam
  ! fire the {THING chooks to bed script}
  ! we'll do the {THING bath time scene} now
  ! i fancy the {THING candlelit scene}
  ! flip us over to {THING away mode}
  ! go with {THING lazy sunday}
  ! bring up the {THING strictly scene}
  ! {THING nana nap mode} please
  ! trigger {THING panic tidy} the landlord's coming
  ! do my {THING morning routine} i'm up
  ! press the {THING boost button} for us
  ! give the {THING find my keys button} a poke
  ! hit the {THING router restart}
  ! jab the {THING feed now button}
  ! push the {THING doorbell chime test}
  ! prod the {THING descale button}
  ! bash the {THING reset filter button}
  ! hit {THING snooze cameras}
  ! tap the {THING bins done button}
  ! we'll have <light> [now|then]
  ! i'll be needing <light>
  ! <switchable> wants (putting|switching) on
  ! <switchable> needs (put|turned) on
  ! (bang|lash|wang|fling|plonk) <switchable> on [there]
  ! give us <light> [there]
  ! would you ever (put|turn) on <switchable>
  ! we may as well have <switchable> on
  ! (any danger of|how's about) <switchable> going on
  ! you couldn't (pop|stick) <switchable> on could you
  ! be a (love|dear|pal) and put <switchable> on
  ! we'll have {PRONOUN it} back on
  ! go on stick {PRONOUN that} on
"off": |
  ! that's enough {THING telly}
  ! that'll do with the {THING fan}
  ! we've had enough of the {THING heater}
  ! i'm done with the {THING iron}
  ! we're finished with the {THING dining room lights}
  ! knock the {THING big light} off it's like blackpool illuminations
  ! knock off the {THING immersion} it's costing a fortune
  ! lose the {THING big light}
  ! get rid of the {THING spotlights}
  ! we can do without the {THING lamp} now
  ! the {THING heating} can come off i'm roasting
  ! take the {THING heating} off
  ! off with the {THING goggle box}
  ! {THING telly} off and up to bed you lot
  ! bin the {THING fairy lights} for tonight
  ! give the {THING air con} a rest
  ! give the {THING dehumidifier} a break it's been on all day
  ! that's plenty from the {THING wireless}
  ! enough of that {THING extractor}
  ! the {THING jug} can go off
  ! flick the {THING heat pump} off we're away out
  ! outen the {THING lamp}
  ! quench the {THING light} in the {THING scullery}
  ! knock the {THING outside light} out
  ! out with the {THING bedside lights}
  ! {THING big light} out
  ! douse the {THING floodies}
  ! shut that {THING fan} off it's doing my head in
  ! get that blessed {THING radio} off
  ! kill the {THING playstation} he's had his hour
  ! cut the {THING xbox} dinner's on the table
  ! nobody's in the {THING lounge} turn the {THING lights} off in there
  ! i've finished in the {THING workshop} kill the {THING power} out there
  ! the kids have left the {THING playroom} get the {THING lights} off in there
  ! we've come in from the {THING deck} so {THING lights} off out there
  ! she's asleep in the {THING back bedroom} put the {THING lamp} out in there
  ! i've left my {THING straighteners} on switch them off
  ! i've gone and left the {THING grill} on knock it off
  ! the tank's overflowing {THING bore pump} off
  ! i'm climbing over so kill the {THING electric fence}
  ! drop the power to the {THING fence unit}
  ! milking's done {THING parlour lights} off
  ! the lambs are grand turn off the {THING heat lamp}
  ! shut down the {THING compressor}
  ! isolate the {THING bench saw socket}
  ! that's the car full knock the {THING charger} off
  ! take the {THING van} off {THING charge}
  ! the lawn's had plenty {THING sprinklers} off
  ! it's bucketing down switch the {THING retic} off
  ! {THING pool pump} off for the day
  ! the {THING spa jets} can go off now
  ! we're out so switch off the {THING hot tub}
  ! i'm warm enough now {THING blanket} off
  ! switch off {THING grandad's side} of the {THING blanket}
  ! {THING mum's lamp} off she's nodded off
  ! put {THING oisin's night light} out
  ! turn off the one over the {THING table}
  ! the {THING lamp} by the {THING window} can go
  ! i've no more need of the {THING reading light}
  ! i'm through with the {THING sewing lamp}
  ! that's me done with the {THING printer}
  ! the stew's done switch the {THING crock pot} off
  ! the {THING towel rail} wants turning off
  ! the {THING landing light} needs switched off
  ! the {THING utility light} has been burning all day put it off
  ! we're not made of money {THING hall light} off
  ! it's broad daylight get the {THING lamps} off
  ! the sun's out so we can lose the {THING kitchen lights}
  ! bedtime for the fish {THING tank light} off
  ! {THING lights} out for the {THING chook house}
  ! put the {THING christmas tree} to bed
  ! pull the plug on the {THING lava lamp}
  ! can the {THING disco lights}
  ! ditch the {THING leds} i've got a headache
  ! scrap the {THING neon}
  ! no more {THING telly}
  ! no more {THING heater} thanks
  ! {THING dyson} off ta
  ! {THING hue} {THING lights} off cheers
  ! {THING twinkly lights} off now
  ! make the {THING dinosaur light} go off
  ! the smoke's cleared so off with the {THING rangehood}
  ! there's a nice breeze now switch off the {THING evap}
  ! power down the {THING study pc}
  ! put the {THING amp} on standby
  ! {THING guest mode} can come off they've gone home
  ! take us out of {THING holiday mode}
  ! we're back so knock {THING frost protection} off
  ! shut off the {THING oil} {THING boiler}
  ! turn the {THING aga} off for the summer
  ! kill the {THING mozzie zapper}
  ! the {THING fountain} is making me need the loo turn it off
  ! i'd like the {THING rayburn} off
  ! get {ALL every} {THING light} off {THING upstairs}
  ! {ALL everything} off in the {THING granny flat}
  ! knock {ALL all} the {THING lamps} off
  ! {THING lights} off in the {HOUSE whole house} we're leaving
  ! switch the {ALL lot} off {THING downstairs}
  ! that's enough {THING light} in {HERE here} switch it off
  ! that's enough of <switchable>
  ! (we're|i'm) (done|finished) with <switchable> [now]
  ! we can do without <switchable> now
  ! <switchable> wants (knocking|switching) off
  ! <switchable> needs (put|switched) off
  ! give (<fan>|<appliance>|<climate>) a rest
  ! would you ever (knock|turn) off <switchable>
  ! that'll do for <switchable>
  ! <switchable> can come off now
  ! you couldn't knock <switchable> off could you
  ! we'll have <switchable> off [now|then]
  ! knock {PRONOUN that} off there
  ! we'll have {PRONOUN it} off again
toggle: |
  ! flip the {THING landing light} the other way
  ! toggle {THING dad's lamp} for us
  ! give the {THING shed socket} a toggle
  ! whichever way the {THING fan} is swap it
stop: |
  ! stop the {THING bore pump} the tank's full
  ! whoa stop the {THING roller door}
  ! stop the {THING blind} there that's grand
  ! halt the {THING gate} the dog's in the way
  ! stop {THING dusty} he's eating the rug
  ! stop the {THING awning} right there
  ! stop the {THING sprinklers} the washing's out
  ! stop the {THING mower} there's a hedgehog
set: |
  ! we'll have the {THING heating} at {VALUE nineteen}
  ! stick the {THING hive} on {VALUE twenty}
  ! bang the {THING heat pump} on {VALUE twenty two}
  ! whack the {THING stat} up to {VALUE 21}
  ! knock the {THING nest} back to {VALUE seventeen}
  ! {VALUE eighteen} will do for the {THING bedroom radiator}
  ! chuck the {THING air con} on {VALUE 23}
  ! drop the {THING daikin} to {VALUE twenty}
  ! {VALUE half} will do for the {THING big light}
  ! i'll have the {THING lamp} at {VALUE thirty percent}
  ! put {THING nan's radiator} to {VALUE 22} she feels the cold
  ! {THING downlights} to {VALUE 40} ta
  ! give me the {THING bench lights} on {VALUE full}
  ! the {THING fan} on {VALUE low} will be plenty
  ! put the {THING extractor} on {VALUE full blast} i'm frying fish
  ! {THING telly} on {VALUE twelve} the baby's down
  ! take the {THING sonos} to {VALUE fifteen}
  ! let's have the {THING leds} {VALUE purple}
  ! make the {THING gin shelf} {VALUE pink}
  ! i want my {THING moon lamp} {VALUE blue}
  ! turn the {THING bar lights} {VALUE green} for paddy's day
  ! we'll go {VALUE warm white} on the {THING festoons}
  ! do the {THING govee} in {VALUE red}
  ! the {THING hot tub} wants to be {VALUE 38}
  ! get the {THING spa} up to {VALUE thirty seven}
  ! run the {THING brooder} at {VALUE thirty two}
  ! call it {VALUE twenty} on the {THING thermostat}
  ! settle the {THING underfloor} at {VALUE 24}
  ! pop the {THING night light} on {VALUE ten percent}
  ! ease the {THING landing light} down to {VALUE five percent}
  ! we'll have <light> at <level>
  ! (stick|bang|whack|chuck) <climate> on <degrees>
  ! <percent> will do for <light>
  ! <degrees> is plenty for <climate>
  ! knock <climate> back to <degrees>
  ! let's be having <light> <colour>
  ! <light> wants to be <percent>
  ! make {PRONOUN it} {VALUE twenty} so
  ! we'll try {PRONOUN it} at <percent>
set temperature: |
  ! we'll have it {VALUE twenty degrees} in the {THING snug}
  ! get the {THING sitting room} up to {VALUE 21 degrees}
  ! i'm working in the {THING box room} make it {VALUE nineteen degrees} in there
  ! {VALUE sixteen degrees} is plenty for the {THING spare room}
  ! heat the {THING sleepout} to {VALUE eighteen}
  ! cool the {THING rumpus room} to {VALUE 22}
  ! warm the {THING calf shed} to {VALUE twelve}
  ! bring the {THING greenhouse} to {VALUE ten degrees} there's a frost coming
  ! give us <degrees> of heat <where>
  ! {THING hot water} temperature to {VALUE sixty}
set brightness: |
  ! dim the {THING snug} to {VALUE twenty percent} for the film
  ! {VALUE full} brightness over the {THING worktop} i'm chopping
  ! give me {VALUE half} brightness on the {THING anglepoise}
  ! dim {THING poppy's lamp} down to {VALUE five}
  ! brighten the {THING woolshed} to {VALUE a hundred percent}
  ! we'll have <light> dimmed to <percent>
set volume: |
  ! volume {VALUE ten} on the {THING wireless}
  ! grandad needs the {THING telly} volume at {VALUE forty}
  ! stick the sound on {VALUE twenty}
  ! {VALUE eight} is plenty for the volume
  ! we'll have the {THING kitchen sonos} at volume {VALUE fifteen}
  ! bang the volume to <percent>
set position: |
  ! have the {THING velux} {VALUE half} open
  ! let the {THING blind} down {VALUE halfway} the sun's on the screen
  ! wind the {THING awning} out to {VALUE fifty percent}
  ! open the {THING roller door} {VALUE a quarter} for the cat
  ! {THING polytunnel vents} open to {VALUE thirty percent}
  ! we'll have <cover> {VALUE half} (open|shut)
  ! put the {THING louvres} {VALUE half} open
set speed: |
  ! {THING ceiling fan} speed on {VALUE medium} ta
  ! give us {VALUE full} speed on the {THING rangehood}
  ! we'll have <fan> speed at <level>
set humidity: |
  ! we'll have the {THING cellar} humidity at {VALUE fifty five}
  ! get the humidity in the {THING vivarium} to {VALUE seventy percent}
raise: |
  ! whack the {THING heating} up
  ! bump the {THING hive} up {STEP a couple}
  ! give the {THING stat} a nudge up
  ! crank the {THING heat pump} it's freezing
  ! turn the {THING telly} up i can't hear a word
  ! hoick the {THING radiator} up {STEP a notch}
  ! up with the {THING wireless} it's the archers
  ! give the {THING sonos} some welly
  ! pump the {THING tunes} up
  ! notch the {THING lamp} up {STEP a wee bit}
  ! {THING big light} up {STEP a tad}
  ! the {THING fan} could go up {STEP a smidge}
  ! higher the {THING telly} there
  ! put the {THING fire} up {STEP a bit} nan's shivering
  ! ramp the {THING extractor} up the kitchen's full of smoke
  ! jack the {THING spa} up {STEP two}
  ! bring the {THING spots} up i've dropped a stitch
  ! {THING downlights} {VALUE all the way} up
  ! hoist the {THING blinds} it's a lovely day
  ! up with the {THING kitchen blind}
  ! <climate> wants turning up [<a_bit>]
  ! (whack|bang|hoick|bump) <player> up [<step>]
  ! we'll have <light> up <a_bit>
  ! ooh i love this one turn {PRONOUN it} up
  ! crank {PRONOUN it} mate
  ! up {STEP a wee bit} more
lower: |
  ! knock the {THING heating} back {STEP a bit}
  ! ease off on the {THING heater}
  ! lower the {THING telly} i'm on the phone
  ! turn that {THING wireless} down i can't hear myself think
  ! take the {THING big light} down {STEP a peg}
  ! back the {THING heat pump} off {STEP a touch}
  ! drop the {THING stat} {STEP a couple} the bill's shocking
  ! go easy on the {THING fan} my papers are blowing about
  ! tone the {THING leds} down
  ! wind the {THING rangehood} back {STEP a notch}
  ! {THING sonos} down {STEP a tad} the neighbours are banging
  ! the {THING spots} could come down {STEP a smidge}
  ! the {THING radiator} in the {THING box room} wants turning down
  ! down with the {THING blind} the sun's in my eyes
  ! knock {STEP a bit} off the {THING underfloor}
  ! {THING night light} {VALUE all the way} down
  ! calm the {THING ceiling fan} down
  ! rein the {THING boiler} in {STEP a bit}
  ! bring {THING archie's speaker} down {STEP a good bit}
  ! pipe that {THING telly} down
  ! <climate> wants knocking back [<a_bit>]
  ! we'll have <player> down <a_bit>
  ! ease <light> down [<step>]
  ! ah here turn {PRONOUN it} down
  ! knock {PRONOUN it} back {STEP a hair}
  ! down {STEP a wee bit} more
raise temperature: |
  ! take the chill off the {THING back bedroom}
  ! get some warmth into the {THING sitting room}
  ! it's brass monkeys in the {THING office} warm it up in there
  ! give us {STEP another degree}
  ! we'll have it {STEP a bit} warmer in {HERE here}
  ! warm the place up i'm foundered
  ! make the {THING snug} toastier
  ! nan's sleeping in the {THING spare room} heat it up in there
  ! stick {STEP a couple of degrees} on the {THING thermostat}
  ! i'm nithered put the temperature up
lower temperature: |
  ! cool the {THING lounge} down it's like a sauna
  ! knock {STEP a degree} off
  ! take {STEP two degrees} off the {THING bedroom}
  ! i'm sweltering make it cooler in {HERE here}
  ! it's stinking hot in the {THING rumpus} cool it down in there
  ! we'll have it {STEP a shade} cooler {THING upstairs}
  ! get the temperature down in the {THING granny flat}
  ! i'm melting drop the temperature
raise brightness: |
  ! more {THING light} over the {THING cooker}
  ! i'm doing the crossword make the {THING lamp} brighter
  ! brighten the {THING scullery} up {STEP a bit}
  ! i can't thread this needle brighter please
  ! give us {STEP a bit} more {THING light} at the {THING table}
  ! it's like a cave in the {THING hall} brighten it up
  ! we'll have <light> <a_bit> brighter
  ! a brighter {THING yard light} please
lower brightness: |
  ! dim the {THING big light} it's like an operating theatre
  ! soften the {THING lamps} {STEP a bit}
  ! take the glare off the {THING downlights}
  ! less {THING light} over the {THING bed}
  ! make the {THING snug} {STEP a bit} dimmer
  ! she's dropping off in the {THING nursery} dim it in there
  ! we'll have <light> <a_bit> dimmer
  ! i've a sore head dim the {THING lights} {STEP a fair bit}
raise volume: |
  ! louder i've not got my hearing aids in
  ! give it {STEP a bit} more volume
  ! they're all mumbling make the {THING telly} louder
  ! we'll have the {THING wireless} {STEP a touch} louder
  ! more sound in the {THING shed}
  ! belt it out louder
  ! {STEP bit} louder on the {THING kitchen speaker}
lower volume: |
  ! quieter you'll wake the bairn
  ! keep the noise down on the {THING telly}
  ! less volume in the {THING den}
  ! the {THING sonos} is deafening make it quieter
  ! take the sound down {STEP a peg}
  ! {STEP a wee bit} quieter pet
  ! softer on the {THING wireless}
raise speed: |
  ! get the {THING ceiling fan} going faster
  ! more speed on the {THING extractor}
  ! spin the {THING pedestal fan} quicker i'm dripping
lower speed: |
  ! slow the {THING fan} down it's blowing a gale
  ! the {THING whirly fan} can go {STEP a bit} slower
  ! less speed on the {THING dyson}
raise position: |
  ! open the {THING velux} {STEP a bit} wider
  ! let the {THING louvres} open {STEP a touch} more
  ! the ute won't fit open the {THING roller door} {STEP a bit} more
lower position: |
  ! close the {THING curtains} over {STEP a wee bit}
  ! shut the {THING skylight} {STEP a little} there's a draught
  ! pull the {THING shutters} in {STEP a touch}
open: |
  ! let's have the {THING curtains} back
  ! pull the {THING curtains} back and let the day in
  ! throw the {THING shutters} open
  ! get the {THING blinds} open it's gone nine
  ! we'll have the {THING velux} open
  ! fling the {THING french doors} open
  ! open up the {THING roller door} i'm in the drive
  ! get the {THING gates} open the tanker's here
  ! the postie's waiting open the {THING front gate}
  ! swing the {THING top gate} open
  ! let the hens out open the {THING pop hole}
  ! open the {THING chook door} the girls are up
  ! pop the {THING garage} open
  ! i need the {THING garage} open to get the bins
  ! wind the {THING awning} out
  ! put the {THING awning} out it's blazing
  ! roll out the {THING shade sail}
  ! the {THING greenhouse vents} want opening
  ! it's roasting in the {THING polytunnel} open the {THING vents} in there
  ! open the {THING stopcock} the plumber's finished
  ! open the {THING trough valve} for the {THING bottom paddock}
  ! {THING ranch slider} open thanks
  ! open {THING nan's curtains} for her
  ! tie back the {THING lounge drapes}
  ! part the {THING curtains} in the {THING good room}
  ! undo the {THING shutters}
  ! open the {THING blind} over the {THING sink}
  ! let's see the garden open the {THING patio blinds}
  ! {THING electric gates} open i've a trailer on
  ! open the {THING somfy} for us
  ! the {THING cat flap} can open now
  ! get the {THING skylight} open it stinks in here
  ! open the {THING nets} would you
  ! we'll have (<cover>|<door>) open
  ! <cover> (wants opening|needs opened)
  ! would you ever open (<cover>|<door>)
  ! (fling|throw|get) <cover> open there
  ! go on open {PRONOUN them} up
close: |
  ! pull the {THING curtains} it's getting dark
  ! pull the {THING curtains} over
  ! draw the {THING curtains} the whole street can see in
  ! get the {THING blinds} shut that nosy cow's looking
  ! shut the {THING velux} it's spitting
  ! it's lashing close the {THING skylight}
  ! pull the {THING shutters} to
  ! put the {THING garage door} to
  ! {THING roller door} shut i'm away
  ! shut the {THING gate} before the sheep get out
  ! the hens are in shut the {THING pop hole}
  ! shut the {THING chook house} up there's a fox about
  ! bring the {THING awning} in it's blowing a hoolie
  ! wind the {THING awning} back in
  ! get the {THING shade sail} in
  ! the {THING greenhouse vents} want shutting
  ! close over the {THING bedroom curtains}
  ! we'll have the {THING drapes} across
  ! {THING blackouts} shut i'm on nights
  ! the baby's napping in the {THING nursery} shut the {THING blinds} in there
  ! i'm getting changed close the {THING blind}
  ! shut the {THING stopcock} there's water everywhere
  ! close the {THING trough valve}
  ! close up the {THING barn door}
  ! swing the {THING yard gates} shut
  ! get the {THING ranch slider} closed the mozzies are coming in
  ! draw {THING grandad's curtains} for him
  ! shut the {THING blind} behind the {THING telly}
  ! the van's out so the {THING gates} can shut
  ! batten down the {THING shutters}
  ! we'll have (<cover>|<door>) (shut|closed)
  ! <cover> (wants shutting|needs closed)
  ! would you ever (shut|close) (<cover>|<door>)
  ! pull <cover> (to|shut)
  ! go on shut {PRONOUN them} again
lock: |
  ! snib the {THING back door}
  ! put the lock on the {THING front door}
  ! bolt the {THING side gate} we're all in
  ! get the {THING shed} locked there's been break ins
  ! the {THING back door} wants locking
  ! lock the {THING ute} for us
  ! that's everyone in so lock the {THING front}
  ! put the snib on the {THING porch door}
  ! lock the {THING cat flap} she's got the vet
  ! deadlock the {THING flat door}
  ! make the {THING tack room} secure lock it
  ! {THING yale} locked please
  ! we'll have <door> locked
  ! <door> needs locked
  ! i forgot to do the {THING workshop} lock it up
  ! lock {ALL all} the {THING doors} we're off up the wooden hill
unlock: |
  ! unsnib the {THING back door}
  ! take the lock off the {THING front door}
  ! i've forgotten my keys unlock the {THING flat door}
  ! unbolt the {THING side gate} for the window cleaner
  ! the carer's outside unlock the {THING front door}
  ! get the {THING shed} unlocked i need the spade
  ! unlock the {THING cat flap} for his lordship
  ! the {THING feed store} wants unlocking
  ! {THING nuki} unlocked please
  ! we'll have <door> unlocked
  ! my arms are full unlock the {THING laundry door}
  ! would you ever unlock <door>
pause: |
  ! hold the {THING telly} there's someone at the door
  ! pause the {THING box} i need the loo
  ! freeze the {THING telly} a sec
  ! hang on pause {PRONOUN that}
  ! put the {THING sonos} on pause the phone's going
  ! pause {PRONOUN it} while i make a brew
  ! hold it there i've missed that bit
  ! stick <player> on pause
resume: |
  ! right i'm back carry on playing
  ! unpause the {THING box}
  ! on you go with the {THING telly} unpause it
  ! pick up where we were
  ! let it play on
  ! take the {THING sonos} off pause
  ! we're all sat down now press play
next: |
  ! skip this one it's dire
  ! not this rubbish next song
  ! bin this track
  ! give us the next one
  ! ah not him again skip it
  ! move it on a track
  ! next tune on the {THING shed speaker}
  ! this one's a dirge skip
previous: |
  ! go back one i liked that
  ! give us the one before
  ! back a track there
  ! we'll have the last song again
  ! nip back a song on the {THING sonos}
mute: |
  ! mute the {THING box} it's the ads
  ! kill the sound on the {THING telly}
  ! take the sound off the {THING wireless}
  ! mute {PRONOUN that} your mother's ringing
  ! no sound on the {THING lounge tv} please
  ! stick <player> on mute
unmute: |
  ! ads are over unmute the {THING telly}
  ! give us the sound back
  ! take the {THING box} off mute
  ! we'll have the sound back on the {THING sonos}
  ! i'm off the phone unmute {PRONOUN it}
stop media: |
  ! that's enough {THING music}
  ! knock the {THING music} on the head
  ! we've heard enough stop playing
  ! enough of the {THING tunes} in the {THING kitchen}
play: |
  ! stick on some {TEXT crowded house}
  ! give us a bit of {TEXT christy moore}
  ! we'll have {TEXT radio four}
  ! bang on {TEXT triple j} in the {THING shed}
  ! chuck some {TEXT fat freddy's drop} on
  ! i fancy a bit of {TEXT motown}
  ! let's hear {TEXT the shipping forecast}
  ! put {TEXT the wiggles} on in the {THING playroom} before they riot
  ! whack {TEXT arctic monkeys} on the {THING sonos}
  ! throw on some {TEXT trad} there
  ! can we have {TEXT classic fm} on the {THING wireless}
  ! i'm in the mood for {TEXT kylie}
  ! get {TEXT test match special} on the {THING garden speaker}
  ! give us a blast of <media>
  ! we'll have a bit of <media> [<where>]
  ! (bung|lash|chuck) on some <media>
clean: |
  ! run the {THING hoover} round
  ! give the {THING lounge} a going over with the {THING hoover}
  ! send {THING dusty} round the {THING kitchen}
  ! have {THING henry} hoover the {THING landing}
  ! the {THING hall} wants hoovering
  ! lux the {THING sitting room}
  ! set the {THING roomba} loose
  ! there's crumbs all over the {THING dining room} hoover in there
  ! the dog's moulting get the {THING eufy} out
  ! do the floors {THING downstairs}
  ! whizz the {THING vac} round the {THING flat}
  ! let {THING sir sucks a lot} do the vacuuming
  ! give <room> a quick (hoover|vac|once over with the {THING hoover})
  ! <room> needs hoovered
  ! your mother's coming get the {THING robovac} going
mow: |
  ! give the {THING grass} a cut
  ! the {THING lawn} wants mowing
  ! send {THING shaun} out to mow
  ! get the {THING husqvarna} out on the {THING back lawn}
  ! do the {THING lawns} with the {THING mower}
  ! it's dry at last so cut the {THING grass}
  ! the {THING orchard} needs mowed
  ! mow the {THING nature strip}
  ! let the {THING automower} loose
  ! give the {THING front lawn} a trim
dock: |
  ! send {THING dusty} home
  ! get the {THING hoover} back on its dock
  ! call the {THING mower} in it's about to pour
  ! {THING roomba} back to bed
  ! put {THING henry} back on his base
  ! park the {THING robovac} up
  ! bring the {THING automower} in the kids want the lawn
  ! tell {THING shaun} to go back to his charger
  ! that'll do {THING eufy} home you go
  ! (<vacuum>|<mower>) can go home now
timer_start: |
  ! give us {DURATION four minutes} on the timer
  ! time {DURATION three minutes} for me
  ! spuds are on set a timer for {DURATION twenty minutes}
  ! stick {DURATION ten minutes} on the clock
  ! bung a timer on for {DURATION half an hour}
  ! give me a shout in {DURATION five minutes}
  ! count me down {DURATION ninety seconds}
  ! we'll have a {DURATION twelve minute} timer
  ! chuck on a {TEXT snags} timer for {DURATION eight minutes}
  ! {TEXT scones} timer {DURATION a quarter of an hour}
  ! (whack|pop|lash) a timer on for <duration>
  ! time us <duration> there
timer_cancel: |
  ! scrap the timer they're done
  ! bin the {TEXT spuds} timer
  ! knock the timer off
  ! we can do without <timer> now
  ! get shot of {ALL all} the timers
  ! ditch the {TEXT pav} timer i've taken it out
timer_pause: |
  ! hold the timer a tick
  ! freeze <timer> there
  ! put the timer on hold i've the oven open
timer_resume: |
  ! set the timer going again
  ! let <timer> carry on
  ! right it's back in unpause the timer
timer_add: |
  ! bung another {DURATION five minutes} on the timer
  ! they're still hard give the timer {DURATION ten minutes} more
  ! stick <duration> more on <timer>
  ! the {TEXT roast} timer wants another {DURATION twenty minutes}
timer_subtract: |
  ! knock {DURATION two minutes} off the timer
  ! shave <duration> off <timer>
  ! it's browning fast take {DURATION five minutes} off the timer
timer_status: |
  ! how long have the {TEXT spuds} got on the timer
  ! how's the timer getting on
  ! is there long to go on <timer>
  ! what's left on the clock
  ! how are we doing on the {TEXT scones} timer
  ! much longer on that timer
list_add: |
  ! stick {TEXT teabags} on the {THING shopping list}
  ! put {TEXT loo roll} down on the {THING big shop list}
  ! bung {TEXT vegemite} on the {THING woolies list}
  ! add {TEXT rashers} to the {THING messages list}
  ! we're nearly out so put {TEXT washing up liquid} on the {THING tesco list}
  ! chuck {TEXT sheep drench} on the {THING farm supplies list}
  ! {TEXT baler twine} for the {THING co op list}
  ! jot {TEXT ring the vet} on my {THING jobs list}
  ! put {TEXT clear the gutters} on {THING dad's list}
  ! whack {TEXT decking screws} on the {THING bunnings list}
  ! pop {TEXT jandals} on the {THING bach list}
  ! write down {TEXT bin bags} on the {THING flat list}
  ! (bung|stick|chuck) <item> on <list>
  ! <item> wants adding to <list>
list_remove: |
  ! i've got the {TEXT teabags} cross them off the {THING shopping list}
  ! score {TEXT rashers} off the {THING messages list}
  ! scrub {TEXT weetbix} from the {THING coles list}
  ! {TEXT worm the dog} can come off the {THING jobs list}
  ! knock <item> off <list>
  ! tick {TEXT bins} off the {THING flat rota}
  ! strike <task> off <list>
list_read: |
  ! what have we got down on the {THING big shop list}
  ! run us through the {THING jobs list}
  ! rattle off <list>
  ! what's down on the {THING bunnings list}
  ! give us a read of the {THING messages list}
  ! i'm at the door what's on the {THING aldi list}
broadcast: |
  ! tell the house {TEXT tea's on the table}
  ! give everyone a shout that {TEXT the taxi's here}
  ! let the whole lot of them know {TEXT it's smoko}
  ! shout {THING upstairs} that {TEXT the bath's run}
  ! put it over the speakers that {TEXT the cows are out}
  ! announce in the {THING shed} that {TEXT lunch is up}
  ! holler to everyone that <message>
ask: |
  ! did i leave the {THING immersion} {STATE on}
  ! is the {THING immersion} still {STATE on}
  ! have i left my {THING straighteners} {STATE on}
  ! is the {THING electric fence} {STATE on} before i touch it
  ! is the {THING pop hole} {STATE shut}
  ! did we {STATE lock} the {THING back door}
  ! the {THING roller door} is {STATE closed} isn't it
  ! is that {THING bore pump} still {STATE running}
  ! is {THING nan's blanket} {STATE off}
  ! is the {THING shed light} still {STATE on}
  ! is {THING siobhan} {STATE home} yet
  ! is our {THING kevin} {STATE in}
  ! is the {THING top gate} {STATE open} or what
  ! is the {THING velux} {STATE shut} it's starting to rain
  ! tell us is the {THING heat pump} {STATE going}
  ! would the {THING yard light} be {STATE on}
  ! is the {THING cellar floor} {STATE wet}
  ! is the {THING chest freezer door} {STATE open}
  ! is the {THING ute} {STATE locked} do you know
  ! is the {THING leaf} {STATE charging}
  ! are {ALL all} the {THING gates} {STATE shut}
  ! i can't mind if the {THING grill} is {STATE off}
  ! have a look and see if <door> is {STATE locked}
  ! <switchable> isn't still {STATE on} is it
  ! is {THING dusty} {STATE docked}
  ! is {PRONOUN it} {STATE off} now or what
ask_any: |
  ! have we left any {THING lights} {STATE on}
  ! is there a {THING window} {STATE open} somewhere i can feel a draught
  ! anybody {STATE in}
  ! is there anything still {STATE on} in the {THING workshop}
  ! any of the {THING gates} {STATE open}
  ! have the kids left anything {STATE on} {THING upstairs}
  ! is there e'er a {THING door} {STATE unlocked}
  ! any {THING heaters} still {STATE going} in the {THING flat}
  ! any <lights> left {STATE on} at all
ask_which: |
  ! what's been left {STATE on}
  ! who's {STATE in} at the minute
  ! which of the {THING gates} is {STATE open}
  ! what {THING lamps} have we got {STATE on}
  ! what's still {STATE running} in the {THING dairy}
  ! which {THING doors} have i left {STATE unlocked}
  ! tell us what's {STATE on} {THING upstairs}
  ! which <covers> are sitting {STATE open}
ask_count: |
  ! how many {THING lights} have that lot left {STATE on}
  ! how many {THING heaters} have we got {STATE going}
  ! count the {THING windows} that are {STATE open} for us
  ! how many of the {THING gates} are {STATE shut}
  ! how many <lights> have we {STATE on} at the minute
ask_value: |
  ! how much is in the {THING oil tank}
  ! how are we off for {THING heating oil}
  ! what's the {THING rainwater tank} sitting at
  ! how full is the {THING septic}
  ! what's the {THING dam level} like
  ! how much {THING solar} are we making
  ! what are the {THING panels} doing
  ! what's the {THING smart meter} saying
  ! how's the {THING powerwall} looking
  ! how much {THING charge} has the {THING leaf} got
  ! what's the {THING fence voltage} reading
  ! how heavy is the {THING beehive}
  ! what's in the {THING rain gauge}
  ! how's the {THING soil moisture} in the {THING polytunnel}
  ! what's the {THING pool ph} at
  ! how much {THING salt} is left in the {THING softener}
  ! where's the {THING washer} up to
  ! how's the {THING dishwasher} getting on
  ! what's the story with the {THING bore pump}
  ! what's the go with the {THING roller door}
  ! where's our {THING niamh} got to
  ! whereabouts is {THING grandad}
  ! where's {THING dusty} at
  ! what's the {THING octopus rate} just now
  ! how's the {THING battery} on {THING nan's pendant}
  ! what does the {THING home brew gravity} say
  ! how much {THING gas} is in the {THING barbie bottle}
  ! what's the {THING radon} in the {THING cellar}
  ! how's the {THING river level}
  ! give us the reading off <sensor>
  ! what's <sensor> (sitting at|saying|up to)
  ! how's <sensor> looking
ask_value temperature: |
  ! how cold is it in the {THING lambing shed}
  ! what's the {THING milk vat} temperature
  ! how hot's the {THING spa} got
  ! how warm is {THING nan's room}
  ! what temperature is the {THING aga} at
  ! how cold's the {THING beer fridge}
  ! how hot is it up in the {THING loft}
  ! how warm's the {THING compost}
  ! how many degrees have we in the {THING snug}
  ! how chilly is it <where>
ask_value humidity: |
  ! how damp is the {THING box room}
  ! how muggy is it in the {THING laundry}
  ! what's the humidity like in the {THING hot press}
ask_value setting: |
  ! what have we got the {THING hive} set at
  ! what's the {THING stat} been put to
  ! what did he set the {THING heat pump} on
  ! what's <climate> meant to be set at
ask_value media: |
  ! what's this we're listening to
  ! who's this singing
  ! what's that playing on the {THING shed speaker}
  ! what's this tune called
ask_value volume: |
  ! how loud have they got the {THING telly}
  ! what volume's the {THING wireless} on
ask_value brightness: |
  ! how bright have we got the {THING downlights}
  ! how dim is {THING poppy's lamp}
weather: |
  ! what's it doing out
  ! is it a day for the washing
  ! do i need my big coat today
  ! is it still lashing out there
  ! will i want a brolly today
  ! what's it like out there this arvo
  ! is it going to be a scorcher today
  ! is it blowing a gale out
  ! any rain about today
  ! is it perishing outside
  ! what sort of a day is it out
  ! is there good drying today
time: |
  ! what time do you make it
  ! have you the time
  ! what's the time getting to
  ! give us the time there
  ! what time are we at
date: |
  ! what date have we today
  ! what's today when it's at home
  ! what day of the month are we on
  ! give us today's date
mention: |
  ! {THING dad's} one
  ! {THING nan's} one
  ! the {THING wee} one
  ! the {THING big} one
  ! the one by the {THING settee}
  ! the one over the {THING sink}
  ! the {THING ikea} one
  ! the one in the {THING good room}
  ! the {THING shed} one ta
  ! no the {THING tall} one
  ! the {THING hue} one i mean
  ! the one out the {THING back}
  ! the one up on the {THING landing}
  ! och the {THING kitchen} one
  ! the {THING sleepout} as well
  ! and {THING grandad's} while you're at it
  ! the {THING twinkly} ones
  ! the {ALL pair} of them
  ! the {ALL lot}
  ! the {THING top paddock} one
  ! the one next to the {THING fish tank}
  ! yeah nah the {THING other} one
  ! {THING oisin's}
  ! the {THING scullery} one sure
"yes": |
  ! aye go on
  ! ah go on so
  ! yeah good on ya
  ! sweet as
  ! that'd be champion
  ! go on you've twisted my arm
  ! aye that's the one
  ! grand so
  ! yep go for your life
  ! ooh yes ta
"no": |
  ! ah no you're grand
  ! nah she's right
  ! no ta
  ! och no
  ! no you're alright love
  ! not on your life
  ! nah mate
  ! no fear
nevermind: |
  ! ah sure forget it
  ! och never mind
  ! don't fash yourself
  ! i was talking to the dog
  ! not you you daft thing
  ! scrub that i'll do it myself
wish_up temperature: |
  ! it's baltic in {HERE here}
  ! it's perishing in the {THING back bedroom}
  ! i'm foundered
  ! it's a bit parky in the {THING snug}
  ! the {THING flat} is like a fridge
  ! i can see my breath in {HERE here}
wish_down temperature: |
  ! i'm sweltered
  ! it's like a sauna in the {THING lounge}
  ! it's stinking hot in {HERE here}
  ! i'm boiled alive
wish_up brightness: |
  ! it's black as pitch in the {THING scullery}
  ! i can't see my hand in front of my face
  ! it's awful gloomy in {HERE here}
wish_down brightness: |
  ! it's like blackpool illuminations in {HERE here}
  ! that {THING big light} is blinding
wish_down volume: |
  ! that {THING telly} would wake the dead
  ! what a racket that {THING wireless} is making
wish_up volume: |
  ! i can't make out a word on that {THING telly}
  ! the {THING wireless} is awful quiet
negated: |
  ! leave the landing light for the wee one
  ! don't you go putting the immersion on
  ! leave the telly i'm watching that
  ! don't be turning the heating up
  ! mind you don't shut the pop hole they're still out
  ! we won't bother with the fire
  ! leave the gate as it is the tanker's due
  ! no call to put the big light on
  ! don't go locking the back door dad's still out
  ! the heat lamp stays on
  ! let the jug be
  ! hang fire on the sprinklers
  ! keep your mitts off the thermostat
  ! we'll not have the telly on just yet
  ! don't send dusty out the floor's wet
  ! leave the wireless on for the dog
  ! i never said open the garage
  ! we'll leave the curtains for now
  ! dinnae put the lights off
  ! sure leave the lamp on
  ! don't be <_doing>
  ! don't you go <_doing>
  ! there's no call to <_do>
  ! we'll not <_do> just yet
remark: |
  ! we had the lamp on all evening
  ! himself left the immersion on again
  ! the jug's on its last legs
  ! the heat pump's carked it
  ! that telly's banjaxed
  ! the bore pump's playing silly beggars
  ! nan never has the big light on
  ! the sparky's coming about the downlights
  ! the chooks put themselves to bed
  ! dusty got stuck under the settee
  ! we used to light the fire every night
  ! our kevin put the fairy lights up
  ! i've just boiled the jug
  ! that lamp was my mother's
  ! the heating's costing us an arm and a leg
  ! next door have their floodlights on again
  ! there's never anything on the telly
  ! i'll get the curtains myself
  ! she's forever turning the stat up
  ! the wind had the gate open
  ! the landlord says he'll fix the extractor
  ! the cat's asleep on the sky box
  ! that's a grand wee heater
  ! i was only after locking the door
  ! the lads had the speaker going till three
  ! we'll have to get a new lamp
  ! i need a bulb for the light over the sink
  ! that's the dishwasher finished
  ! the fence gave me a belt yesterday
  ! mum reckons the air con gives her a cold
  ! i'm after <_doing> myself
  ! your man next door <_did>
scheduled: |
  ! stick the immersion on for half an hour
  ! we'll have the heating on at half six
  ! knock the telly off when this finishes
  ! shut the pop hole at dusk
  ! put the blanket on about nineish
  ! run the retic first thing tomorrow
  ! chuck the air con on this arvo at three
  ! have the jug boiled for seven
  ! put the porch light on when dad pulls in
  ! give the bore pump twenty minutes then stop it
  ! lock up once the kids are back
  ! heat lamp on if it drops below five
  ! send the mower out on saturday
  ! lamps on at teatime
  ! open the curtains come morning
  ! fairy lights off at the back of eleven
  ! bring the awning in if the wind gets up
other: |
  ! the lights are on but nobody's home
  ! were you born in a barn
  ! he's the light of my life
  ! there's light at the end of the tunnel
  ! that's shutting the stable door after the horse has bolted
  ! when one door closes another opens
  ! pot calling the kettle black
  ! that's a different kettle of fish
  ! it'll be curtains for him
  ! she went out like a light
  ! many hands make light work
  ! they showed him the door
  ! don't hide your light under a bushel
  ! that opened the floodgates
  ! put a sock in it kevin
  ! i'm not a fan of sprouts
  ! the heat's on for the wallabies
  ! they gave the extension the green light
  ! we had a lock in at the pub
  ! you make a better door than a window
  ! she lit up like a christmas tree
  ! he's a few sandwiches short of a picnic
  ! keep it under lock and key he says
  ! i need to switch off for a bit
  ! that really winds me up
  ! what's on the telly tonight
  ! put the bins out
  ! what time does the dairy shut
  ! who won the hurling
  ! bleed the radiators
  ! descale the jug
  ! turn over to the other side
  ! ring the sparky about the lights
  ! how long do you boil a pudding
  ! let the dog out love
  ! get the washing in off the line
  ! what's the forecast for shearing on friday
  ! wake me at five for milking
  ! open a tin of beans
_do: |
  (put|stick|knock) <switchable> (on|off) | (open|shut) (<cover>|<door>) | (lock|unlock) <door> | turn (<climate>|<player>) (up|down)
_doing: |
  (putting|sticking|knocking) <switchable> (on|off) | (opening|shutting) (<cover>|<door>) | (locking|unlocking) <door> | turning (<climate>|<player>) (up|down)
_did: |
  (left|stuck|knocked) <switchable> (on|off) | opened (<cover>|<door>) | (locked|unlocked) <door>
