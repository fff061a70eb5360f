# Model-written everyday speech of American, Canadian, Indian, South African and non-native European households.
_shop: |
  {THING (costco|target|walmart|trader joe's|home depot|canadian tire|loblaws|kroger|aldi|lidl|ikea|woolies|checkers|pick n pay|dmart|big bazaar|kirana|feed store|pharmacy|sam's club)}
_owner: |
  {THING (dad's|mom's|papa's|amma's|ouma's|oupa's|nana's|grandpa's|dadi's|priya's|thabo's|lars's|hank's|baby's)}
_nook: |
  {THING (mudroom|den|sunroom|pantry|stoep|lapa|pooja room|rec room|bonus room|shop|barn|carport|veranda|crawl space|scullery|lanai|breezeway)}
"on": |
  ! on the {THING (fan|tube light|geyser|ac|motor|cooler|exhaust)} [no|na|yaar] | ! just on the {THING geyser} i have to take bath | ! tank is empty on the {THING motor}
  ! kindly on the {THING hall fan} | ! can you on <switchable> | ! on <switchable> once | ! do one thing switch on <switchable> | ! {THING mosquito machine} on
  ! too many mosquitoes put the {THING all out} on | ! put the {THING fan} no | ! put the {THING ac} i am sweating | ! guests are coming on the {THING drawing room lights}
  ! {THING pooja room lamp} on it | ! current is back switch on the {THING inverter charger} | ! start the {THING borewell} | ! make on <switchable> | ! {THING water purifier} on please
  ! cut the {THING porch light} on somebody's pulling up | ! cut on the {THING shop lights} i'm fixing to head out there | ! go on and cut the {THING attic fan} on
  ! i could use the {THING (lamp|heater|box fan|reading light)} | ! i could really use some {THING light} over the {THING sink} | ! we could use <fan> | ! sure could use <light>
  ! how about some {THING light} in {HERE here} | ! how about a little {THING light} on the {THING (deck|stairs|patio)} | ! a little {THING light} would be nice | ! gimme the {THING island pendants}
  ! crank up the {THING generator} | ! fire up the {THING (traeger|smoker|keurig|nespresso|xbox|pellet stove|compressor)} | ! get the {THING (jura|breville|mr coffee|moccamaster)} going i'm dragging
  ! it's minus thirty turn on the {THING block heater} | ! the trough is icing over kick on the {THING stock tank heater} | ! those chicks need the {THING heat lamp} on
  ! i'm heading out to the {THING barn} turn the {THING lights} on out there | ! i'm going down to the {THING basement} put the {THING lights} on down there | ! i need to grab something from the <_nook> turn on the {THING light} in there
  ! can't find my glasses turn the {THING nightstand} on | ! the dog wants out flip on the {THING back floods} | ! pizza guy's almost here get the {THING porch light} on
  ! eskom is back put the {THING geyser} on | ! ag please man switch on the {THING pool pump} | ! we're having a braai put the {THING lapa lights} on | ! sommer put the {THING stoep light} on
  ! get the {THING kreepy} going the pool is full of leaves | ! switch the {THING electric fence} back on the gardener's gone | ! put on the {THING urn} for the ladies
  ! make the {THING light} on in the {THING corridor} | ! please to switch on <switchable> | ! is it possible to have {THING light} in the {THING cellar} | ! i want that you turn on <switchable>
  ! make {THING light} [<where>] | ! you can put on <switchable> yes | ! turn me on the {THING (lamp|radio|heater)} | ! power the {THING sauna} we go in soon
  ! baby's going down start the {THING white noise} | ! {THING hatch} on | ! {THING twinkle lights} on | ! {THING nanoleaf} on | ! {THING govee strip} on please | ! get the {THING hue go} on
  ! i've got a zoom turn on the {THING ring light} | ! {THING key light} on i'm about to stream | ! wake up my {THING gaming rig} | ! i gotta print this turn the {THING printer} on
  ! the gecko looks cold turn on his {THING basking lamp} | ! give the seedlings their {THING grow light} | ! {THING fish tank} on | ! get the {THING bubbler} running again
  ! my back is killing me turn on the {THING heating pad} | ! {THING warm} up my side of the {THING bed} | ! get the {THING towel warmer} going for me | ! get the {THING hot tub jets} going
  ! i burned the bacon run the {THING range hood} | ! mirror's all fogged get the {THING bath fan} going | ! it reeks of fish run the {THING (levoit|dyson|purifier)}
  ! the {THING tomatoes} are wilting {THING water} them | ! give the {THING side yard} some {THING water} | ! run {THING zone (two|three|four)} | ! kick on the {THING soaker hose} | ! start the {THING misters}
  ! {THING charge} the {THING (tesla|leaf|golf cart|rivian)} i've got a long drive | ! {THING feed} {THING (biscuit|mochi|goldie)} | ! the cat's yelling at me run the {THING feeder}
  ! plug in the {THING (tree|christmas tree|inflatables)} | ! let's see the {THING christmas lights} | ! {THING diwali lights} on everybody is here | ! turn on the {THING big} one
  ! the {THING lamp} by the {THING recliner} turn that on | ! <_owner> {THING (lamp|fan|heater|tv)} on | ! turn on the {THING overheads} | ! throw the {THING cans} on | ! {THING sconces} on | ! {THING under cabinet} on
  ! who turned off <light> put it back on | ! hey i'm still in here {THING lights} back on | ! i'm gonna need <switchable> on | ! mind throwing <switchable> on
  ! go ahead and pop the <_nook> {THING light} on | ! <_nook> {THING lights} on | ! let's get some {THING heat} going in the <_nook> | ! get that {THING swamp cooler} blowing
  ! company's here do the {THING dinner party scene} | ! popcorn's ready start {THING movie night} | ! puck's about to drop run {THING hockey night} | ! we're turning in run {THING bedtime}
  ! let's go {THING cozy mode} | ! do the {THING good morning} thing | ! do my {THING wind down routine} | ! hit {THING party mode} | ! put us in {THING load shedding mode} | ! set the house to {THING vacation mode}
  ! exams tomorrow give me {THING study mode} | ! start the {THING evening aarti scene} | ! kick off {THING chore time} | ! run that {THING leaving home script} | ! i'm in the mood for the {THING sunset scene}
  ! in laws are staying over turn on {THING guest mode} | ! cue {THING date night} | ! throw on the {THING savanna sunset scene} | ! fire the {THING kids bedtime automation} | ! back to the {THING normal scene}
  ! hit the {THING find my phone button} | ! mash the {THING (doorbell chime|dinner bell) button} | ! punch the {THING router restart button} | ! push {THING feed now} | ! press {THING (start wash|identify|reset filter)}
"off": |
  ! off the {THING (fan|tube light|geyser|ac|motor|cooler|tv)} [no|na|yaar] | ! tank is overflowing off the {THING motor} | ! i finished my bath off the {THING geyser} | ! can you off <switchable>
  ! off {PRONOUN it} | ! just off <switchable> | ! simply wasting current off {ALL all} the {THING lights} | ! kindly put off <switchable> | ! {THING chimney} off cooking is over
  ! nobody is in the {THING hall} off the {THING fan} there | ! close the {THING (light|lights|fan|tv)} [<where>] | ! {THING zero watt bulb} off | ! feeling cold off the {THING ac} | ! {THING set top box} off
  ! cut the {THING shop lights} off i'm done out there | ! cut that {THING tv} off | ! cut out the {THING light} | ! cut {PRONOUN that} off | ! y'all can shut the {THING yard light} off
  ! kill the {THING overheads} | ! kill the {THING big light} it's giving me a headache | ! lose the {THING ceiling fan} my papers are flying | ! outen the {THING lights}
  ! that's enough {THING (tv|xbox|playstation)} shut it off | ! enough with the {THING (fan|strobe|disco ball)} | ! i'm done with the {THING (iron|curling iron|glue gun|heating pad)} turn it off
  ! we can do without <light> now | ! get rid of that {THING light} | ! {ALL everything} off in the <_nook> | ! shut the {THING (shop|office|basement)} down for the night
  ! the kids left the {THING playroom} lit up again kill the {THING lights} in there | ! she's asleep in the {THING nursery} shut the {THING lamp} off in there | ! we're done in the {THING garage} {THING lights} off out there
  ! the trick or treaters are gone {THING porch light} off | ! the dog's back in {THING floods} off | ! sun's up shut off the {THING coop light} | ! trough's full cut the {THING well pump}
  ! hydro is so expensive shut the {THING baseboards} off | ! truck's started you can turn off the {THING block heater} | ! shut the {THING furnace} off eh | ! {THING heat tape} can go off now
  ! we're on the inverter kill the {THING geyser} | ! ag no man put off that {THING radio} | ! switch off the {THING kreepy} the kids want to swim | ! put the {THING stoep light} off the moths are coming in
  ! make the {THING light} out | ! make off <switchable> | ! make the {THING (music|heating|ventilator)} off | ! i want that you switch off <switchable> | ! please to turn off <switchable>
  ! shut the {THING light} | ! we have finished with the {THING sauna} switch it off | ! it is possible to turn off <switchable> please
  ! roommate's sleeping kill the {THING leds} | ! {THING lava lamp} off | ! {THING fairy lights} out | ! {THING (nanoleaf|govee|lifx|wemo)} off | ! meeting's over {THING ring light} off | ! {THING on air sign} off
  ! that {THING dehumidifier} is driving me nuts shut it off | ! i can't hear you over the {THING hood} turn it off | ! give <fan> a rest | ! pull the plug on <appliance>
  ! chili's done turn off the {THING crock pot} | ! i think i left the {THING flat iron} on shut it off | ! print's finished power down the {THING (prusa|ender)} | ! {THING keurig} off
  ! it's pouring shut the {THING sprinklers} off | ! that's plenty of water turn off {THING zone (one|two|five)} | ! knock off the {THING fountain} | ! unplug the {THING (tree|inflatables|wax warmer)}
  ! <_owner> {THING (lamp|fan|blanket|tv)} off | ! turn my {THING side} off | ! turn off the {THING little} one by the {THING couch} | ! shut off whatever {THING lights} are on {THING upstairs}
  ! {ALL all} {THING lights} out we're leaving | ! black out the {THING (den|theater|bedroom)} | ! go ahead and douse the <_nook> {THING light} | ! <_nook> off | ! {THING nightstands} off
  ! why is <light> still on turn it off | ! nobody's watching that {THING tv} kill it | ! i'm roasting shut that {THING space heater} off | ! get that {THING light} off it's right in my eyes
  ! they've gone home turn {THING guest mode} off | ! we're back take {THING vacation mode} off | ! no more {THING (fan|heater|lights)} | ! i'm gonna need <switchable> off | ! you can lose <light>
toggle: |
  ! hit the {THING lights} [for me|would ya] | ! hit the <_nook> {THING lights} | ! get the {THING lights} would you | ! catch the {THING light} for me | ! hit the {THING (fan|lamp)} | ! flip the {THING porch light}
  ! my hands are full hit the {THING kitchen light} | ! flick the {THING hall switch} | ! whatever <light> is on now do the opposite | ! give <light> a toggle | ! {THING (sconces|pendants)} toggle
set: |
  ! keep the {THING ac} (at|on) <degrees> | ! put the {THING fan} on {VALUE (two|three|four|five)} | ! make the {THING ac} {VALUE (twenty four|22|26)} | ! {THING fan} on {VALUE full} | ! put {THING cooler} on {VALUE low}
  ! {THING (nest|ecobee|thermostat)} to {VALUE (68|seventy two|sixty five)} | ! bump the {THING ecobee} to {VALUE 71} | ! crank the {THING ac} down to {VALUE 66} | ! knock the {THING nest} back to {VALUE sixty two}
  ! let's do {VALUE seventy} on the {THING thermostat} | ! let's try <light> at <percent> | ! gimme <percent> on <light> | ! take the {THING cans} to <percent> | ! {THING pendants} at {VALUE half}
  ! i want the {THING leds} <colour> | ! go <colour> on the {THING (strip|nanoleaf|govee)} | ! it's game day make the {THING porch lights} {VALUE (orange|blue|green)} | ! how about <colour> for <light>
  ! she wants {VALUE pink} so make the {THING night light} that | ! {THING lava lamp} <colour> | ! can we do <light> in <colour> | ! colour <light> <colour> | ! put the {THING aircon} on <degrees>
  ! grandma's visiting put the {THING guest room heat} at {VALUE 74} | ! get the {THING hot tub} to {VALUE 102} | ! {THING geyser} to {VALUE sixty} | ! {THING mini split} at {VALUE 70} please | ! {THING sonos} to {VALUE fifteen}
  ! run the {THING box fan} on {VALUE (high|medium|low)} | ! i'm reading put my {THING lamp} on <percent> | ! make <light> on <percent> | ! regulate <climate> to <degrees> | ! <_owner> {THING lamp} to <percent>
  ! dial <light> in at <percent> | ! park the {THING thermostat} at <degrees> | ! <percent> should do it for <light> | ! back <fan> off to <percent> | ! ease <light> down to <percent>
set temperature: |
  ! make it {VALUE (68|seventy|72) degrees} in {HERE here} | ! i'd like the <_nook> at {VALUE sixty eight degrees} | ! i want to have {VALUE 21 degrees} in the {THING sleeping room}
  ! pipes might freeze heat the {THING shop} to {VALUE fifty} | ! cool the {THING upstairs} to {VALUE 70} | ! keep {THING ac} temperature {VALUE 24} | ! get the {THING baby's room} to {VALUE twenty degrees} | ! warm the {THING floor} to <degrees>
set brightness: |
  ! the baby's stirring dim the {THING nursery} to {VALUE five percent} | ! {VALUE full} brightness on the {THING workbench} | ! keep <light> brightness <percent> | ! dim the {THING chandelier} to about {VALUE half} | ! i need the {THING vanity} at {VALUE max} brightness
set volume: |
  ! keep the volume at {VALUE (ten|twenty|15)} | ! {THING tv} sound on {VALUE twelve} | ! grandpa needs the {THING tv} volume at {VALUE forty} | ! gimme volume {VALUE 30} on the {THING (bose|soundbar|patio speakers)} | ! make the loudness <percent>
set speed: |
  ! {THING fan} speed {VALUE (one|two|three|four)} | ! keep the {THING fan} at {VALUE full} speed | ! put the {THING (atomberg|vornado|hunter)} on speed {VALUE three} | ! {VALUE medium} speed is enough for <fan>
set position: |
  ! open the {THING garage} {VALUE halfway} for the cat | ! make the {THING shutters} {VALUE half} open | ! sun's on the screen close the {THING shades} to <percent> | ! roll the {THING awning} out {VALUE halfway} | ! open the {THING greenhouse vent} to <percent>
raise: |
  ! crank the {THING (heat|tunes|stereo|fan|furnace)} | ! crank {PRONOUN it} | ! crank {PRONOUN that} up i love this song | ! increase the {THING fan} [no|na] | ! increase the {THING fan} {STEP little bit}
  ! bump the {THING (nest|ecobee|heat)} {STEP a couple} | ! goose the {THING heat} {STEP a little} | ! kick the {THING fan} up {STEP a notch} | ! jack up the {THING heat} my toes are numb | ! cut the {THING heat} up | ! cut the {THING tv} up i can't hear jeopardy
  ! bring the {THING cans} up {STEP a hair} | ! {THING pendants} up {STEP a skosh} | ! pump up the {THING (sonos|jbl|music)} | ! make the {THING heating} higher | ! make the {THING radio} more | ! put the {THING heater} up {STEP a tad} it's nippy
  ! give the {THING thermostat} {STEP two} more | ! can't read this recipe bring the {THING island} up | ! hike the {THING blinds} up | ! run the {THING shades} up | ! nudge <_owner> {THING heater} up | ! more {THING fan} | ! {THING lights} {VALUE all the way} up
lower: |
  ! reduce the {THING fan} [no|na] | ! reduce the {THING tv} {STEP little} papa is sleeping | ! less the {THING fan} | ! decrease <switchable> {STEP a little} | ! cut the {THING tv} down i'm on the phone | ! cut the {THING heat} down some
  ! ease up on the {THING (heat|fan|music)} | ! back the {THING fan} off {STEP a notch} | ! tone down the {THING overheads} | ! dial the {THING nest} back {STEP a couple} | ! knock the {THING furnace} down {STEP a hair} | ! take {PRONOUN it} down {STEP a peg}
  ! the neighbors are gonna complain turn the {THING (jbl|sonos|stereo)} down | ! go easy on the {THING lights} | ! make the {THING heating} lower | ! make the {THING radio} less | ! {THING sconces} down {STEP a smidge}
  ! drop the {THING shades} the glare's awful | ! let the {THING blinds} down | ! bring <_owner> {THING lamp} down | ! propane's not cheap drop the {THING thermostat} {STEP three} | ! less {THING fan} | ! {THING soundbar} down
raise brightness: |
  ! i can't see my knitting brighten the {THING lamp} | ! make more {THING light} [<where>] | ! i need it brighter over the {THING stove} | ! it's a cave in the {THING den} brighten it up in there | ! make the {THING tube light} more bright
lower brightness: |
  ! i've got a migraine dim {ALL everything} | ! make the {THING light} dim | ! it's like an operating room dim the {THING cans} | ! soften the {THING lights} for dinner | ! make it more dark in the {THING salon} | ! she's nodding off in the {THING nursery} dim it in there | ! {THING chandelier} {STEP a shade} dimmer
raise temperature: |
  ! take the chill off the <_nook> | ! make it toasty in {HERE here} | ! make more warm in the {THING bathroom} | ! the {THING basement} is an icebox warm it up down there | ! increase the {THING ac} temperature amma is feeling cold | ! gimme {STEP two} more {STEP degrees} | ! let's get it {STEP a little} warmer {THING upstairs}
lower temperature: |
  ! i'm sweating like a pig cool it down in {HERE here} | ! make the {THING ac} more cool | ! make it more cold in the {THING sleeping room} | ! the {THING loft} is an oven cool it off up there | ! shave {STEP a degree} off the {THING thermostat} | ! reduce the {THING ac} temperature | ! hot flash make it cooler
raise volume: |
  ! increase the sound [no|na] | ! make it more loud | ! my hearing aids are out make the {THING tv} louder | ! louder this is my jam | ! put the sound harder | ! give the {THING patio speakers} more volume | ! sound is very less increase it
lower volume: |
  ! reduce the sound [no|na] | ! put the {THING tv} softer | ! make the {THING music} more silent | ! not so loud the baby's down | ! slow the volume | ! hush the {THING tv} {STEP a little} | ! make the {THING radio} {STEP a bit} softer hey
raise speed: |
  ! make the {THING fan} fast | ! {THING fan} {STEP little} faster | ! no air is coming increase the {THING fan} speed | ! let the {THING ventilator} turn faster | ! get that {THING ceiling fan} moving faster
lower speed: |
  ! make the {THING fan} slow | ! slow the {THING fan} no | ! that {THING fan} is about to take off slow it down | ! {THING fan} speed {STEP little} less | ! let the {THING ventilator} go slower
open: |
  ! pop the {THING garage} | ! pop the {THING garage} i'm pulling in | ! get the {THING gate} open the hay truck's here | ! open up the {THING coop} and let the girls out | ! roll up the {THING shop door} | ! swing the {THING front gate} open
  ! i'm in the driveway open the {THING big door} | ! open my {THING side} of the {THING garage} | ! open <_owner> {THING garage door} | ! open {THING bay (one|two)} | ! {THING (myq|liftmaster)} open | ! {THING cattle gate} open
  ! the uber is outside open the {THING gate} | ! howzit open the {THING driveway gate} for me | ! swiggy fellow has come open the {THING main gate} | ! open the {THING curtains} no it's so gloomy | ! remove the {THING curtains} let some light come
  ! make the {THING (shutters|window|jalousie)} open | ! make open <cover> | ! i want that you open <cover> | ! please to open <door> | ! put the {THING awning} out we eat outside
  ! i want to see the mountains open the {THING drapes} | ! the plants need sun open the {THING sunroom shades} | ! throw open the {THING curtains} | ! pull the {THING sheers} back | ! let's have the {THING blackouts} open
  ! it's stuffy in the {THING attic} open the {THING skylight} up there | ! the cat wants in open her {THING flap} | ! {THING doggy door} open | ! open the {THING velux} | ! rise and shine {THING blinds} open | ! slide the {THING drapes} open
  ! plumber's done open the {THING main shutoff} | ! open the {THING drip valve} | ! open the {THING jojo tank valve} | ! open up the <_nook> {THING blinds} | ! gonna need <door> open | ! mind getting <cover> open | ! open {PRONOUN it} back up
close: |
  ! button up the {THING garage} | ! shut the {THING coop} the hens are all in | ! close the {THING gate} before the cows get out | ! roll the {THING shop door} shut | ! close the {THING garage} behind me | ! i left the {THING garage} open again close it
  ! pull the {THING drapes} | ! pull the {THING shades} the neighbors can see right in | ! get those {THING blinds} shut | ! pull the {THING gate} to | ! {THING big door} closed | ! close <_owner> {THING blinds} | ! shut {THING bay (one|two)}
  ! the monkeys are back close the {THING kitchen window} | ! close the {THING gate} quick the dogs are out | ! put the {THING curtains} sun is coming inside | ! car is parked close the {THING shutter} | ! close the {THING main gate} no
  ! make the {THING (shutters|window|jalousie)} closed | ! make close <cover> | ! i want that you close <cover> | ! it comes a storm take the {THING awning} in | ! reel the {THING awning} in | ! please to shut <door>
  ! it's raining into the {THING loft} shut the {THING skylight} up there | ! i'm on nights shut the {THING blackouts} | ! snow's blowing in shut the {THING garage} eh | ! raccoons are out close the {THING cat flap} | ! {THING velux} shut
  ! a pipe burst close the {THING main shutoff} | ! shut the {THING propane valve} | ! close up the <_nook> {THING blinds} | ! gonna need <door> shut | ! i'm changing close the {THING curtains} | ! shut {PRONOUN it} back | ! {THING sheers} closed
lock: |
  ! lock the {THING front} | ! lock up the {THING (shop|barn|shed|tack room)} | ! throw the {THING deadbolt} | ! we're all in lock the {THING doors} | ! sitter's gone lock the {THING side door} | ! {THING (schlage|yale|august|nuki)} lock
  ! put the lock on the {THING main door} | ! maid has left lock the {THING back door} | ! lock the {THING security gate} hey | ! make <door> locked | ! i heard something lock {ALL everything} | ! lock the {THING back} behind me
  ! grandkids are coming lock the {THING liquor cabinet} | ! i forgot to lock the {THING truck} do it for me | ! bolt the {THING mudroom door} | ! close the {THING door} with the key
unlock: |
  ! unlock the {THING front} my arms are full | ! dog walker's here unlock the {THING side door} | ! i forgot my keys unlock the {THING back} | ! pop the lock on the {THING shed} | ! undo the {THING deadbolt} | ! {THING (schlage|yale|nuki)} unlock
  ! remove the lock on the {THING main door} | ! make <door> unlocked | ! it's just me unlock the {THING security gate} | ! i need the saddle unlock the {THING tack room} | ! unlock {PRONOUN it} for her
play: |
  3* ! how about some <media> | ! how about a little <media> <where> | ! i could go for some <media> | ! i'm feeling like some <media> | ! let's hear some <media> | ! hit me with some <media>
  ! gimme some <media> on the {THING (sonos|bose|echo|homepod)} | ! put <media> no | ! put some {TEXT (kishore kumar|punjabi|tamil)} songs | ! play one <media> song | ! gooi some <media> | ! crank some <media> out in the {THING shop}
  ! i'm cooking throw on <media> | ! this party needs some <media> | ! i would like hearing <media> | ! make some music from <media> | ! i gotta study put on {TEXT lo fi beats}
  ! let's have {TEXT george strait} on the {THING porch speaker} | ! put {TEXT old hindi songs} in the {THING hall} | ! get some {TEXT amapiano} going | ! tune in {TEXT cbc radio one} | ! the kids want {TEXT baby shark} play it
pause: |
  ! hold the {THING movie} i need a snack | ! pause {PRONOUN it} someone's at the door | ! freeze the {THING (roku|tv|apple tv)} | ! phone's ringing pause the {THING music} | ! make a pause on <player> | ! one second pause the {THING firestick} | ! bathroom break pause
resume: |
  ! okay i'm back unpause | ! everybody's seated unpause the {THING roku} | ! let the {THING music} go further | ! pick the {THING tv} back up where it was | ! continue the {THING music} no | ! false alarm resume <player>
next: |
  ! ugh not this one skip | ! change the song [no|yaar] | ! i'm sick of this song next | ! put the next one | ! one song further | ! skip this on the {THING sonos} | ! boring next track
previous: |
  ! wait go back one i liked that | ! put the previous song | ! one song back | ! back up a track on the {THING bose} | ! gimme that last song again
mute: |
  ! commercials mute {PRONOUN it} | ! mute the {THING tv} my daughter's calling | ! keep the {THING tv} on mute | ! make <player> without sound | ! kill the sound on the {THING roku}
unmute: |
  ! game's back unmute | ! remove the mute | ! i'm off the phone unmute the {THING tv} | ! give the {THING soundbar} its sound back
stop: |
  ! whoa stop the {THING garage door} | ! stop the {THING gate} the dog's in the way | ! stop the {THING roomba} it's eating a cord | ! that's far enough stop the {THING shades} | ! stop the {THING motor} tank is full | ! stop the {THING landroid} there's a hedgehog
clean: |
  ! sic the {THING roomba} on the {THING kitchen} | ! turn the {THING (roomba|roborock|eufy)} loose | ! there's dog hair all over the {THING den} vacuum in there | ! the kids got cereal everywhere run the {THING shark} | ! have {THING (rosie|dusty|alfred)} do the {THING hallway}
  ! let the {THING robot} make the {THING kitchen} clean | ! do the sweeping in the {THING hall} | ! run the {THING sweeper} | ! company's coming get the {THING deebot} going | ! give the <_nook> a once over with the {THING vacuum} | ! tell {THING dj roomba} to get cleaning
mow: |
  ! the {THING yard} is getting shaggy mow it | ! turn the {THING (husqvarna|automower|landroid)} loose | ! have {THING (shaun|mowgli|bertha)} cut the {THING grass} | ! hoa is complaining mow the {THING front yard} | ! let the {THING robot} cut the {THING lawn} | ! knock down the {THING grass} with the {THING mower}
dock: |
  ! the {THING roomba} is scaring the cat send it home | ! put the {THING (eufy|roborock)} to bed | ! {THING (rosie|dusty|alfred)} go home | ! rain's coming bring the {THING automower} in | ! call off the {THING roomba} and dock it | ! the {THING robot} shall go back in his station | ! park the {THING mower}
timer_start: |
  ! gimme <duration> on the clock | ! holler at me in <duration> | ! keep a timer for <duration> | ! put one timer of <duration> | ! make a timer on <duration> | ! cookies are in set a timer for <duration>
  ! i need <duration> for the {TEXT (rice|brisket|dal|eggs)} | ! he's in time out start a <duration_adjective> timer | ! {TEXT (chai|laundry|steak)} timer <duration> | ! count me down <duration> | ! clock me <duration> | ! {TEXT power nap} timer for <duration>
timer_cancel: |
  ! i already took them out kill the timer | ! off the timer | ! scrap the {TEXT (rice|pizza)} timer | ! ditch {ALL all} the timers | ! make the timer away | ! we can lose <timer>
timer_add: |
  ! not done yet give <timer> another <duration> | ! tack <duration> onto <timer> | ! still raw <duration> more on the timer | ! increase the timer by <duration>
timer_subtract: |
  ! it's browning fast knock <duration> off the timer | ! reduce <duration> from <timer> | ! make <timer> <duration> shorter
timer_pause: |
  ! hang on freeze <timer> | ! keep <timer> on hold | ! make a pause with the timer
timer_resume: |
  ! okay get <timer> ticking again | ! let the timer run further | ! back to it unpause <timer>
timer_status: |
  ! where are we at on <timer> | ! how's my {TEXT (rice|brisket|pizza)} timer looking | ! how much time is there in the timer | ! how long goes the timer still | ! what's the timer down to
list_add: |
  3* ! we need <item> | ! we need more <item> from <_shop> | ! we're gonna need <item> | ! put <item> on the <_shop> {THING list} | ! <_shop> {THING list} <item> | ! add <item> to <_shop>
  ! throw <item> on my <_shop> {THING list} | ! <item> is over add it to the {THING list} | ! <item> is finished put it in the {THING shopping list} | ! write <item> in the {THING list} | ! for the <_shop> run add <item>
  ! somebody ate the last of the <item> put it on the {THING list} | ! we must still get <item> put it on the {THING list} | ! <item> goes on the <_shop> {THING list} | ! put <task> on the {THING honey do list}
  ! add {TEXT (chicken feed|baling twine|mineral blocks)} to the {THING ranch list} | ! note down {TEXT (atta|curd|toor dal)} in {THING groceries} | ! stick {TEXT (boerewors|rusks|firelighters)} on the {THING braai list} | ! before i forget <item> on <list>
list_remove: |
  ! got the <item> scratch it off | ! take <item> off the <_shop> {THING list} | ! turns out we have <item> take it off the {THING list} | ! cut <item> from the <_shop> {THING list} | ! <task> is done check it off
  ! strike <item> away from <list> | ! knock <task> off the {THING honey do list} | ! <item> can come off <_shop>
list_read: |
  ! what do we need (from|at) <_shop> | ! what all is there in <list> | ! i'm headed to town what's on the <_shop> {THING list} | ! read me the <_shop> {THING list} | ! what stands on <list> | ! rattle off <list> | ! what've i got on the {THING honey do list}
broadcast: |
  ! holler at everybody that {TEXT supper's on} | ! tell the kids {TEXT the bus is here} | ! inform everyone that <message> | ! say to all that <message> | ! let the whole house know {TEXT the braai is ready}
ask: |
  ! {THING geyser} is {STATE on} or what | ! {THING motor} is {STATE off} no | ! is the {THING geyser} {STATE on} hey | ! did i {STATE shut} the {THING coop} | ! {THING garage} {STATE closed} right | ! the {THING front} is {STATE locked} eh
  ! i'm halfway to work did i leave the {THING curling iron} {STATE on} | ! is the {THING dryer} {STATE done} i need my jeans | ! is the {THING block heater} {STATE on} | ! did the {THING gate} ever {STATE close} | ! is {THING (priya|thabo|hank)} {STATE home} yet
  ! has {THING papa} reached {STATE home} | ! stands the {THING window} {STATE open} | ! is the {THING light} still {STATE burning} in the {THING cellar} | ! is the {THING sump pump} {STATE running} | ! is the {THING tesla} {STATE plugged in}
  ! did the kids leave the {THING freezer door} {STATE open} | ! is the {THING grid} {STATE on} | ! i'm in bed is the {THING deadbolt} {STATE locked} | ! is <_owner> {THING oxygen concentrator} {STATE on} | ! is the {THING litter robot} {STATE full}
ask_any: |
  ! {ALL anything} still {STATE on} in the <_nook> | ! storm's coming any {THING windows} {STATE open} | ! is any {THING fan} {STATE on} | ! is some {THING window} {STATE open} | ! we got any {THING gates} {STATE open} | ! {THING anybody} {STATE home} yet | ! did the kids leave any {THING lights} {STATE on} {THING downstairs}
ask_which: |
  ! what all is {STATE on} | ! which all {THING lights} are {STATE on} | ! what {THING doors} did we leave {STATE unlocked} | ! the ac is running which {THING windows} are {STATE open} | ! {THING who} all made it {STATE home} | ! what's still {STATE on} out in the {THING barn}
ask_count: |
  ! how many {THING fans} are {STATE running} | ! how much {THING windows} are {STATE open} | ! how many {THING lights} did those kids leave {STATE on} | ! total how many {THING acs} are {STATE on} | ! how many {THING gates} we got {STATE open}
ask_value: |
  ! how much time is left on the {THING (dryer|washer|dishwasher)} | ! how long has the {THING dryer} got | ! how much longer on the {THING (washer|dishwasher|3d printer)} | ! when's the {THING dryer} gonna be done
  ! how full is the {THING (cistern|jojo tank|propane tank|overhead tank)} | ! how much {THING water} is there in the {THING tank} | ! what's the {THING tank level} | ! how are we doing on {THING (propane|heating oil|softener salt)} | ! {THING sump level}
  ! what's the {THING aqi} [in the {THING bedroom}] | ! how bad is the {THING air quality} in {HERE here} | ! what's the {THING (co2|radon|pm 2.5)} at in the {THING basement} | ! how's the {THING pool ph} | ! what's the {THING chlorine} reading
  ! how much {THING solar} are we making | ! what's the {THING inverter battery} sitting on | ! how many {THING units} are left on the {THING meter} | ! what {THING load shedding stage} are we on | ! how much {THING power} are we pulling
  ! what's the {THING range} on the {THING (tesla|leaf|bolt)} | ! how much juice is in the {THING powerwall} | ! what's the {THING rain gauge} got | ! how's the {THING soil moisture} in the {THING raised beds} | ! how much {THING toner} is left
  ! what's the {THING brisket probe} at | ! where's {THING (dad|ouma|priya)} at | ! where has {THING papa} reached | ! what's the deal with the {THING garage door} | ! how high is the {THING electricity price} | ! what's our {THING download speed}
ask_value temperature: |
  ! how cold is it out in the {THING (barn|shop|coop)} | ! how many degrees has it in the {THING sleeping room} | ! what's the {THING hot tub} temp | ! {THING geyser} is how hot | ! how cold's the {THING deep freeze} | ! {THING nursery} temp | ! how warm's the {THING pool} the kids want to swim
ask_value humidity: |
  ! how damp is the {THING crawl space} | ! how muggy is it in the {THING basement} | ! what's the humidity in the {THING (humidor|terrarium|greenhouse)}
ask_value setting: |
  ! what's the {THING (nest|ecobee)} set at | ! {THING ac} is kept at what | ! what did your father set the {THING thermostat} to | ! on what is the {THING heating} set
ask_value media: |
  ! who sings this | ! which song is going on | ! what's this on the {THING sonos} | ! how is this song called
weather: |
  ! what's it doing outside | ! do i need a toque today | ! how's the climate today | ! is rain coming today | ! how is the weather outside like | ! is it braai weather today | ! is it fit to go out
  ! is it gonna be a scorcher today | ! should i carry an umbrella | ! must i take a jersey today | ! is it still coming down out there | ! which weather do we have | ! what's it like out eh
time: |
  ! what's the time now | ! how late is it | ! what time you got | ! how much is the time | ! what o'clock is it
date: |
  ! today is what date | ! which date do we have | ! what's today again | ! today which day it is
mention: |
  3* ! <_owner> one | ! <_owner> | ! no <_owner> | ! the one in <_owner> {THING room} | ! the {THING (big|little|tall|corner|ceiling)} one | ! the one by the {THING (couch|recliner|window|sink)} | ! the one over the {THING (stove|table|island)}
  ! {THING hall} one | ! {THING bedroom} one only | ! that {THING kitchen} one no | ! the <_nook> one | ! out in the {THING (barn|shop|garage)} | ! the {THING (hue|ikea|govee|sonos)} one | ! {ALL both} of 'em | ! {ALL all} of 'em
  ! my {THING side} | ! the {THING upstairs} one obviously | ! the one from the {THING corridor} | ! <_nook> also | ! the <_shop> one | ! oh like <duration> | ! i dunno <percent> | ! <degrees> is fine
wish_up brightness: |
  ! i can't see a darn thing in {HERE here} | ! light is very less | ! it is too less light | ! it's black as pitch in the <_nook>
wish_down brightness: |
  ! it's lit up like a walmart in {HERE here} | ! so much glare yaar
wish_up temperature: |
  ! it's colder than a well digger in {HERE here} | ! i have cold | ! yoh it's freezing | ! i can see my breath in the <_nook>
wish_down temperature: |
  ! it's hotter than blazes in {HERE here} | ! too much heat is there | ! i have so warm | ! eish it's boiling
wish_down volume: |
  ! i can't hear myself think | ! too much sound is there
"yes": |
  ! ja [sure] | ! ja no definitely | ! haan [ji] | ! you betcha | ! yes ma'am | ! for sure eh | ! yebo | ! yes yes do it | ! sure go right ahead
"no": |
  ! no ways | ! nah we're good | ! no need ya | ! no ma'am | ! ag no | ! not required | ! better no
nevermind: |
  ! leave it yaar | ! ag never mind | ! oh shoot forget it | ! i was talking to the dog | ! not you hon | ! forget it i'll get up
negated: |
  ! don't off the fan | ! let the fan be on | ! let it be on only | ! don't on the geyser | ! no need of the ac | ! don't cut the porch light off he's not home yet | ! leave the barn lights be
  ! don't you touch that thermostat | ! leave the garage up i'm going back out | ! keep the gate shut the horses are loose | ! the heat lamp has to stay on for the chicks | ! don't go locking the back door
  ! you mustn't put the geyser on | ! please not open the shutters | ! make not the light off | ! don't run the roomba the puppy had an accident | ! hold off on the sprinklers | ! not the big light
  ! don't kill the music | ! don't crank the heat | ! no don't hit the lights | ! leave my lamp on i'm still reading | ! we don't need to add <item> | ! nobody touch the blinds | ! i never said to open the gate | ! don't start movie night yet
remark: |
  ! the lights are on but nobody's home | ! she lights up the room | ! he went out like a light | ! there's light at the end of the tunnel | ! when one door closes another one opens | ! my door is always open
  ! that opened a lot of doors for her | ! they showed him the door | ! the boss gave us the green light | ! we can barely keep the lights on | ! i'm a big fan of hers | ! it all hit the fan at work
  ! that's closing the barn door after the horse is gone | ! it's curtains for the leafs | ! the cops turned up the heat on him | ! that really turns me off | ! there goes my weekend out the window | ! he turned a blind eye
  ! that's the pot calling the kettle black | ! we've got this game locked up | ! that opened the floodgates | ! a light bulb went off in my head | ! i just need to switch off for a while | ! he knocked his lights out
  ! i offed the fan already | ! current went and the ac stopped | ! the geyser burst last winter | ! hank cut the lights on and there was a possum | ! my wife cranks the heat all day | ! the roomba ate my charger
  ! we needed <item> last week | ! costco was a zoo | ! the gate motor is on its last legs | ! movie night was a blast | ! i used to hit the lights and run upstairs | ! that porch light draws every bug in the county
  ! ouma always leaves the stoep light on | ! in germany we open the windows every day | ! i'll get the lights | ! the dryer guy never showed | ! my roommate never locks the door | ! we need to talk
scheduled: |
  ! on the geyser at six | ! off the motor once the tank is full | ! cut the porch light on at dusk | ! kick the block heater on at four in the morning | ! shut the coop when it gets dark | ! run the pool pump for two hours
  ! put the geyser on before load shedding starts | ! kill the lights when the movie starts | ! crank the heat if it drops below zero | ! off the ac after we sleep | ! have the coffee going by six thirty
  ! make the shutters down every evening | ! lock up once the sitter leaves | ! run the roomba while we're at church | ! open the gate when the vet gets here | ! water the tomatoes every other day | ! keep the fan on till morning
other: |
  ! shed some light on the french revolution | ! what time does costco close | ! is canadian tire open today | ! how do i light the pilot | ! open a savings account | ! lock in that mortgage rate | ! close the deal
  ! turn left at the lights | ! how about those cowboys | ! how about some pancakes | ! i could use a vacation | ! i could use a hug | ! hit the road | ! kill some time
  ! crank out that essay | ! cut it out you two | ! off you go | ! lighten up | ! what's the cricket score | ! how many whistles for rajma | ! who sang light my fire | ! how much is a new geyser
  ! will it freeze this weekend | ! wake me up for milking at five | ! drop the attitude | ! raise your hand if you want pie | ! open your books to page ten | ! set the table kids
