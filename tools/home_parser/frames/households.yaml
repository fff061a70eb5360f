# Model-written sentences from ten imagined homes, whose people rarely call a device by its exact name.
"on": |
  ! can we have the {THING big light} on
  ! stick the {THING little lamp} by the {THING sofa} on
  ! pop {THING nan's reading lamp} on
  ! get the {THING twinkly lights} going
  ! fire up the {THING gaggia}
  ! wake the {THING breville} up i need caffeine
  ! chuck the {THING jug} on
  ! flick the {THING zip} on would you
  ! put the thing that {THING heats} the {THING towels} on
  ! switch on the one over the {THING sink}
  ! i want the {THING ikea} one on
  ! let's have the {THING salt lamp}
  ! {THING festoons} on
  ! give us the {THING yard floods}
  ! the {THING lambing shed heat lamp} needs to go on
  ! get the {THING bore pump} running
  ! start the {THING trough heater} up
  ! put the {THING electric fence} back on
  ! the cows are back in the top field so switch the {THING fencer} on
  ! crank up the {THING genny}
  ! turn on the {THING chook house light}
  ! can the {THING dog's heat mat} go on
  ! bung the {THING telly} on
  ! whack the {THING sony} on
  ! put {THING my side} of the {THING electric blanket} on
  ! pop {THING grandad's blanket} on for him
  ! i'm going down to the {THING cellar} put the {THING light} on in there
  ! i'm heading out to the {THING shed} so turn the {THING heater} on out there
  ! the {THING laundry} is pitch black can i get a {THING light} in there
  ! the baby's due a nap in the {THING nursery} start the {THING white noise} in there
  ! i'm off to the garage so put the {THING path lights} on
  ! the dishwasher's finished so you can put the {THING dryer} on
  ! the kitchen lamp has blown give me the under {THING cupboard lights}
  ! we've got guests in the cottage switch the {THING immersion} on
  ! kick the {THING swamp cooler} on
  ! get the {THING heat pump} going
  ! cut the {THING porch light} on for me
  ! plug's in go ahead and start the {THING block heater}
  ! let's get the {THING log effect fire} lit
  ! light the {THING gas logs}
  ! run the {THING sump pump}
  ! turn the {THING mozzie zapper} on
  ! put the {THING bug} thing on the {THING deck} on
  ! can you get the {THING spa jets} going
  ! {THING bubbles} on in the {THING hot tub}
  ! power up {THING jake's gaming rig}
  ! boot the {THING xbox} for me
  ! give the {THING tomatoes} a {THING watering}
  ! the {THING veggie beds} are parched {THING water} them
  ! get the {THING soaker hose} going
  ! run the {THING drippers} in the {THING polytunnel}
  ! set the {THING front sprinklers} off
  ! turn the {THING retic} on
  ! start {THING zone three} on the {THING rain bird}
  ! {THING water} the {THING hanging baskets} would you
  ! put the {THING misters} on in the {THING greenhouse}
  ! let's get some {THING air con} happening
  ! hit me with the {THING ac}
  ! get the {THING furnace} going
  ! it's time the {THING rads} came on
  ! can we finally have the {THING heating} on
  ! stick the {THING underfloor} on in the {THING ensuite}
  ! the {THING dyson} can come on now
  ! get the {THING extractor} going i've burnt the toast
  ! put the {THING whirly fan} in the {THING sunroom} on
  ! start {THING charging} the {THING leaf}
  ! give the {THING tesla} some {THING charge}
  ! switch the {THING slow cooker plug} on
  ! turn on the {THING lava lamp's plug}
  ! i need the {THING printer} awake
  ! the {THING fish tank light} should be on can you do it
  ! {THING nanoleaf} on
  ! the {THING govee strip} behind the {THING tv} on please
  ! have the {THING dehumidifier} in the {THING boot room} running
  ! light up the {THING tree}
  ! it's {ROUTINE movie night}
  ! we're {ROUTINE leaving}
  ! make it {ROUTINE cosy}
  ! it's {ROUTINE bedtime}
  ! time for {ROUTINE dinner}
  ! let's do {ROUTINE date night}
  ! we're {ROUTINE back home}
  ! i'm {ROUTINE going to bed}
  ! it's {ROUTINE wind down} time
  ! set us up for {ROUTINE game night}
  ! go into {ROUTINE holiday} {THING mode}
  ! do the {ROUTINE good morning} thing
  ! give me the {ROUTINE sunset} look
  ! make it {ROUTINE romantic}
  ! get the place ready for {ROUTINE guests}
  ! run my {ROUTINE night shift} {THING routine}
  ! let's have {ROUTINE reading} {THING lighting}
  ! it's {ROUTINE milking time}
  ! kick off {ROUTINE pre drinks}
  ! we're doing {ROUTINE changeover day}
  ! switch to {ROUTINE study} {THING mode}
  ! time to {ROUTINE wake up}
  ! do the usual {ROUTINE school run} {THING routine}
  ! put us in {ROUTINE away} {THING mode}
  ! i'm ready for {ROUTINE yoga}
  ! we're having {ROUTINE quiz night} set it up
  ! bring up the {ROUTINE tropical twilight} {THING scene}
  ! {ROUTINE party time} let's go
  ! i fancy the {ROUTINE fireside} {THING scene}
  ! trigger that {ROUTINE evening chores} {THING script}
  ! it's {ROUTINE hockey night}
  ! get {ROUTINE bath time} started
  ! make it {ROUTINE nice and relaxed}
  ! we're {ROUTINE heading out}
  ! it's <bare_scene> time
  ! let's go with <bare_scene>
  ! we're ready for <bare_scene>
  ! press the {THING router restart}
  ! hit the {THING feed now} {THING button}
  ! push the {THING button} that {THING reboots} the {THING modem}
  ! give the {THING doorbell chime} {THING button} a press
  ! tap {THING find} my {THING keys}
  ! poke the {THING fingerbot}
  ! press {THING descale} on the {THING coffee machine}
  ! hit {THING reset filter} on the {THING purifier}
  ! can you push the {THING boost} {THING button} on the {THING hot water}
  ! pop the {THING plate warmer} on
  ! let's have the {THING wee lamp} in the {THING lobby} on
  ! get the {THING rancilio} warming
  ! switch on the {THING grow lights} over the {THING seedlings}
  ! put the {THING snow melt mats} on
  ! {THING heater} in the {THING sleepout} on thanks
  ! i'm milking early stick the {THING parlour lights} on
  ! the {THING neon sign} wants switching on
  ! can i get the {THING humidifier} by the {THING crib} going
  ! start the {THING fountain} up
  ! turn on {THING omar's rice cooker}
  ! get the {THING pond bubbler} going again
  ! we'd like the {THING stair lights} on dear
  ! give the {THING seedlings} a quick {THING water}
  ! switch the {THING boat lift plug} on
  ! put the {THING keurig} on for your father
  ! it's {ROUTINE story time}
  ! we're {ROUTINE off to the beach}
  ! make it {ROUTINE spooky}
  ! time for {ROUTINE sunday lunch}
  ! i'm {ROUTINE working from home}
  ! it's {ROUTINE footy night}
  ! let's get {ROUTINE cocktail hour} going
  ! we're {ROUTINE closing up}
  ! go {ROUTINE full christmas}
  ! it's {ROUTINE nap time} now
  ! give us {ROUTINE candlelight}
  ! do {ROUTINE lambing check}
  ! i'm {ROUTINE up for the day}
  ! let's make it {ROUTINE mellow}
  ! we're {ROUTINE arriving}
"off": |
  ! kill the {THING big light}
  ! that's enough of the {THING disco ball} turn it off
  ! knock the {THING immersion} off
  ! shut the {THING genny} down
  ! cut the {THING yard floods}
  ! lose the {THING overheads}
  ! can we do without the {THING spots} switch them off
  ! put {THING grandma's lamp} out
  ! douse the {THING lanterns} on the {THING dock}
  ! {THING telly} off
  ! shut off the {THING samsung}
  ! the {THING lg} can go off nobody's watching
  ! turn that {THING noisy fan} thing off
  ! switch off the one by the {THING window}
  ! get rid of the {THING ceiling light}
  ! {THING kids' night lights} off
  ! i left my {THING straighteners} on can you kill them
  ! cut the power to the {THING iron}
  ! flick the {THING jug} off
  ! the trough is full so turn the {THING bore pump} off
  ! i need to fix a wire so switch the {THING fence} off
  ! the {THING chicks' brooder lamp} can go off now
  ! we're done in the {THING dining room} turn the {THING lights} off in there
  ! nobody's in the {THING rumpus room} kill the {THING aircon} in there
  ! ollie's asleep in the {THING snug} so switch the {THING tv} off in there
  ! i've finished in the {THING workshop} shut {ALL everything} off out there
  ! we're moving to the lounge so turn the {THING patio heater} off
  ! the fire's lit so knock the {THING heating} off
  ! the window's open so cut the {THING ac}
  ! i can't hear the radio turn the {THING cooker hood} off
  ! power down {THING priya's monitor}
  ! put the {THING projector} to sleep
  ! turn off the thing that keeps the {THING coffee warm}
  ! shut the {THING space heater} under my {THING desk} off
  ! give the {THING dehumidifier} a rest switch it off
  ! no more {THING fairy lights}
  ! out with the {THING landing light}
  ! {THING bedsides} off
  ! {THING my side} off please
  ! turn her {THING lamp} off
  ! switch the {THING hue} ones in the {THING hall} off
  ! the {THING daikin} can go off
  ! turn the {THING mitsubishi} in the {THING bedroom} off
  ! flip off the {THING carport light}
  ! cut the {THING shop lights} off
  ! we don't need the {THING outside lights} now turn them off
  ! shut the {THING pool pump} off
  ! turn the {THING retic} off it's raining
  ! turn off the {THING hose} on the {THING raspberries}
  ! switch off the {THING bunkie heater}
  ! i want the {THING blue light} on the {THING aquarium} off
  ! take us out of {THING holiday mode}
  ! the visitors have gone so switch {THING guest mode} off
  ! turn the {THING wax melt} thingy off
  ! {THING ring floodlight} off
  ! can the {THING christmas} stuff {THING outside} go off
  ! shut down {THING dan's pc}
  ! click the {THING anglepoise} off
  ! turn the {THING loo light} off someone's left it on
  ! {THING pot lights} off in the {THING basement}
  ! kill the {THING heat tape}
  ! the {THING towel rail} has been on all day switch it off
  ! have the {THING sauna} off now
  ! switch the {THING plate warmer} off
  ! the {THING neon sign} is buzzing turn it off
  ! put the {THING pantry light} out
  ! cut the {THING fountain} for the night
  ! the pipes have thawed so turn the {THING trace heater} off
  ! knock the {THING wee heater} off
  ! i've left the {THING crock pot} on shut it off
  ! {THING parlour lights} off we're done
  ! flick off the {THING bathroom extractor}
  ! kill the {THING strobe}
  ! turn off {THING chloe's ring light}
  ! have the {THING lamp with} the {THING tassels} off
  ! the {THING vizio} is talking to itself turn it off
  ! we've come in from the {THING lanai} cut the {THING fans} out there
  ! shut the {THING compressor} off
  ! enough {THING aircon} turn it off
  ! switch the {THING bunk room} {THING nightlight} off
  ! the {THING blow up santa} can go off
toggle: |
  ! toggle the {THING little lamp} on the {THING piano}
  ! flip the {THING barn lights} to whatever they aren't
  ! toggle {THING sam's leds}
  ! switch the {THING shelly} in the {THING loft} the other way
  ! toggle that {THING tapo plug}
open: |
  ! put the {THING awning} out
  ! roll the {THING awning} over the {THING patio} out
  ! wind the {THING sunshade} out
  ! let's have the {THING curtains} back
  ! pull the {THING drapes} in the {THING den} back
  ! throw the {THING shutters} open
  ! open up the {THING velux}
  ! get the {THING roof window} open
  ! pop the {THING garage} for me
  ! i'm in the drive open the {THING roller door}
  ! open {THING my side} of the {THING garage}
  ! can you get the {THING big gate} open the truck's here
  ! swing the {THING paddock gate} open
  ! open the {THING pop hole} for the hens
  ! the chooks want out open the {THING coop}
  ! open the {THING tap} for the {THING orchard}
  ! open up the {THING stopcock}
  ! the plumber's done so open the {THING mains}
  ! open the {THING valve} to the {THING top tank}
  ! i want to see the lake open the {THING big blinds}
  ! draw back {THING mum's curtains}
  ! the {THING conservatory} is baking open the {THING vents} in there
  ! open the {THING somfy}
  ! {THING blackouts} open
  ! open the one behind the {THING couch}
  ! i'm bringing the tractor round open the {THING machine shed}
  ! extend the {THING canopy}
  ! open the {THING louvres} on the {THING pergola}
  ! let's get the {THING nets} open
  ! the {THING boathouse door} needs opening
  ! open the {THING door} the {THING truck} goes in
  ! unroll the {THING shade sail}
  ! open the {THING left hand curtain}
  ! open up the {THING hay barn} for the delivery
  ! get the {THING bifold blinds} open
  ! open {THING gran's curtains} she's awake
  ! buzz the {THING driveway gate} open
  ! open the {THING feed} to the {THING pond}
  ! could we have the {THING awning} out over the table
  ! open the {THING chamberlain}
  ! slide the {THING dining room sheers} open
close: |
  ! bring the {THING awning} in
  ! wind the {THING awning} on the {THING deck} in it's getting gusty
  ! pull the {THING sunshade} back in
  ! retract the {THING canopy}
  ! get the {THING awning} put away
  ! draw the {THING curtains} in the {THING front room}
  ! pull the {THING drapes} to
  ! pull the {THING blackouts} across
  ! shut the {THING velux} it's spitting
  ! close up the {THING garage}
  ! shut the {THING roller door} behind me
  ! the hens are all in shut the {THING pop hole}
  ! close the {THING chook door}
  ! get the {THING bottom gate} shut the sheep are loose
  ! shut the {THING stopcock} there's a leak
  ! close the {THING tap} to the {THING troughs}
  ! close off the {THING gas bottle valve}
  ! the neighbours can see in shut the {THING street side blinds}
  ! close the one facing the {THING road}
  ! {THING sheers} shut
  ! i can't see the telly close the {THING west blind}
  ! evie's napping in the {THING box room} shut the {THING curtains} in there
  ! batten down the {THING storm shutters}
  ! close {THING dad's garage door}
  ! can we have the {THING venetians} shut
  ! the {THING skylight} wants closing
  ! shut the {THING greenhouse vents}
  ! the car's out so you can close the {THING double garage}
  ! close the {THING luxaflex}
  ! roll the {THING awning} back in
  ! shut the {THING water} to the {THING cabin}
  ! close the thing over the {THING pool}
  ! draw the {THING bay window} ones
  ! fetch the {THING awning} in before it rains
  ! shut the {THING liftmaster}
  ! draw the {THING thick curtains}
  ! close the {THING line} to the {THING stock tank}
  ! get the {THING cold frame} shut there's a frost coming
  ! close the {THING blinds} behind my {THING desk}
  ! the sun's off the deck so take the {THING awning} in
  ! shut the {THING skylight} over the {THING stairs}
lock: |
  ! lock up the {THING front}
  ! bolt the {THING back door}
  ! put the {THING deadbolt} on
  ! throw the {THING bolt} on the {THING side door}
  ! secure the {THING tack room}
  ! lock the {THING yale}
  ! get the {THING ranch slider} locked
  ! make sure the {THING granny flat} is locked
  ! lock the {THING ute}
  ! lock the {THING door} to the {THING garage}
  ! i'm done in the {THING shed} lock it up
  ! the guests have left so lock the {THING cottage}
  ! {THING mudroom} needs locking
  ! lock the one round the {THING back}
  ! can you do the {THING lock} on the {THING french doors} i want it locked
  ! lock my {THING room} i'm off to lectures
  ! engage the {THING schlage}
  ! the cat's in lock the {THING flap}
  ! i want the {THING gun cabinet} locked
  ! lock the {THING bike store} behind me
  ! {THING nuki} lock it
  ! lock the {THING sleepout}
  ! snib the {THING laundry door}
  ! lock the {THING kwikset} we're all in
  ! get the {THING chemical shed} locked up
  ! lock the {THING slider} to the {THING patio}
unlock: |
  ! unlock the {THING front} my hands are full
  ! take the {THING deadbolt} off
  ! unbolt the {THING back door}
  ! the cleaner's outside unlock the {THING side door}
  ! undo the {THING lock} on the {THING shed}
  ! unlock the {THING august}
  ! release the {THING gate lock}
  ! i've forgotten my key unlock the {THING flat}
  ! unlock the {THING feed store} for me
  ! can you get the {THING boot room} unlocked
  ! unlock the {THING cat flap} she wants out
  ! the guests are here unlock the {THING annexe}
  ! unlock the one by the {THING bins}
  ! {THING screen door} unlock
  ! i need the {THING workshop} unlocked
  ! unlock {THING tom's door} he's locked himself out
  ! unlock the {THING subaru}
  ! unlock the {THING porch} for the carer
  ! get the {THING bolt} on the {THING cellar door} undone
  ! the parcel's here unlock the {THING drop box}
  ! unlock the {THING ski room} would you
stop: |
  ! stop the {THING awning} there
  ! whoa stop the {THING roller door}
  ! halt the {THING gate} the dog's in the way
  ! stop the {THING big blind} right there
  ! stop the {THING robot} it's eating a sock
  ! stop the {THING husqvarna} there's a hedgehog
  ! that's enough stop the {THING drippers}
  ! stop the {THING sonos}
  ! make the {THING hoover} thing stop
  ! stop the {THING pump} by the {THING creek}
  ! stop the {THING bosch}
  ! stop the {THING shutters} where they are
  ! stop {THING watering} the {THING roses}
stop media: |
  ! stop playing on the {THING bose}
  ! stop whatever's playing in the {THING snug}
  ! stop playback on the {THING firestick}
  ! stop what's playing on {THING ella's speaker}
set: |
  ! {THING ceiling fan} {VALUE flat out}
  ! run the {THING big fan} in the {THING barn} {VALUE flat out}
  ! put the {THING dyson} on {VALUE low}
  ! have the {THING extractor} on {VALUE full}
  ! stick the {THING pedestal fan} on {VALUE high}
  ! put the {THING little lamp} on {VALUE low}
  ! give the {THING range hood} {VALUE full beans}
  ! i want the {THING shop fan} going {VALUE full tilt}
  ! put the {THING spots} on {VALUE half}
  ! {THING bedsides} to <percent>
  ! take the {THING big light} down to <percent>
  ! {THING pendants} over the {THING island} at <percent>
  ! make {THING zoe's strip} <colour>
  ! turn the {THING ball lamp} <colour>
  ! can the {THING nanoleaf} go <colour>
  ! let's have the {THING tv backlight} <colour>
  ! i fancy <colour> on the {THING lifx}
  ! go <colour> with the {THING deck lights}
  ! do the {THING corner} one in <colour>
  ! put the {THING nest} on {VALUE (nineteen|twenty|68|70|21)}
  ! {THING hive} to {VALUE (18|twenty one|19.5)}
  ! bump the {THING ecobee} to {VALUE (seventy two|69|74)}
  ! stick the {THING heat pump} on {VALUE (twenty two|20|24)}
  ! knock the {THING rad} in the {THING spare room} down to {VALUE (sixteen|15|17)}
  ! have the {THING sonos} at {VALUE (twenty|15|35)}
  ! put the {THING telly} on <percent>
  ! {THING soundbar} to {VALUE (twelve|30|eighteen)}
  ! set the one above the {THING table} to {VALUE about half}
  ! {THING purifier} on {VALUE its lowest}
  ! put the {THING bedroom fan} on {VALUE medium} for me
  ! {THING landing} at <percent> is plenty
  ! i'm reading in the {THING sunroom} put the {THING lamp} on {VALUE full} in there
  ! the film's starting so put the {THING wall lights} on <percent>
  ! whack the {THING floods} on {VALUE max}
  ! run the {THING pool pump} at <percent>
  ! get the {THING blackout} to {VALUE halfway}
  ! {THING uplighter} on {VALUE minimum}
  ! put the {THING levoit} on {VALUE high} it stinks
  ! {THING hood} on {VALUE full whack}
  ! {THING workshop extractor} {VALUE flat out} please
  ! have the {THING lamp with} the {THING tassels} on {VALUE low}
  ! put the {THING honeywell} to {VALUE (sixty eight|71|66)}
  ! {THING stair lights} on <percent> is fine
  ! turn the {THING neon} <colour>
  ! stick the {THING box fan} on {VALUE high}
  ! i'd like the {THING bunk room lamp} <colour>
  ! run the {THING blueair} on {VALUE low}
  ! let's try the {THING track lights} at <percent>
  ! {THING wiz bulb} <colour> please
set brightness: |
  ! dim the {THING chandelier} to <percent>
  ! dim {THING nan's lamp} down to {VALUE a quarter}
  ! brighten the {THING bench lights} to {VALUE full}
  ! {THING hue go} brightness <percent>
  ! make the {THING stable lights} {VALUE as bright as they go}
  ! have the {THING night light} {VALUE as dim as it gets}
  ! dim the {THING cans} in the {THING den} to {VALUE half}
  ! {VALUE full} brightness on the {THING sewing lamp}
  ! i'm feeding the baby in the {THING nursery} dim it to <percent> in there
set temperature: |
  ! get the {THING lounge} up to <degrees>
  ! heat the {THING cottage} to <degrees>
  ! cool the {THING master} down to <degrees>
  ! i want it {VALUE 20 degrees} in the {THING study}
  ! warm the {THING spa} to {VALUE thirty eight}
  ! keep the {THING pump house} at {VALUE five degrees}
  ! mum's staying in the {THING spare room} heat it to <degrees> in there
  ! chill the {THING wine fridge} to {VALUE twelve degrees}
  ! put the {THING tado} in the {THING hall} on {VALUE nineteen degrees}
  ! let's have {VALUE seventy degrees} {THING downstairs}
  ! {THING mini split} to {VALUE 68 degrees}
  ! bring the {THING floor} in the {THING ensuite} up to {VALUE 25 degrees}
set volume: |
  ! {THING kitchen sonos} volume {VALUE (ten|25|forty)}
  ! put the sound on the {THING panasonic} to {VALUE (fifteen|20)}
  ! volume on {VALUE low} for {THING gran's radio}
  ! {VALUE half} volume on the {THING deck speakers}
  ! give the {THING marshall} {VALUE full} volume
  ! take the volume on the {THING amp} down to <percent>
  ! i want the {THING yamaha} at volume {VALUE thirty}
set speed: |
  ! {THING big ass fan} to speed {VALUE (three|two|4)}
  ! run the {THING verandah fan} at {VALUE half} speed
  ! put the {THING vornado} on its {VALUE slowest} speed
  ! {VALUE top} speed on the {THING attic fan}
  ! spin the {THING fan} over the {THING bed} at <percent> speed
set position: |
  ! put the {THING awning} {VALUE halfway} out
  ! have the {THING big blind} {VALUE half} open
  ! open the {THING roof vents} {VALUE a quarter}
  ! close the {THING west shades} to <percent>
  ! open the {THING roller door} {VALUE about a third}
  ! pull the {THING drapes} {VALUE halfway} across
  ! open the {THING orchard valve} to <percent>
  ! i want the {THING shutters} {VALUE three quarters} open
  ! open the {THING louvres} {VALUE half way}
raise position: |
  ! open the {THING velux} {STEP a crack}
  ! open the {THING garage} {STEP a crack} for the cat
  ! open {THING lily's window} just {STEP a crack}
  ! open the {THING velux} {STEP a bit} more
  ! put the {THING awning} out {STEP a bit} further
  ! {STEP a little} wider on the {THING greenhouse vents}
  ! ease the {THING drapes} open {STEP a touch} more
  ! open the {THING drip valve} {STEP a bit} further
  ! open the {THING gate} {STEP a bit} wider for the trailer
set humidity: |
  ! get the {THING cellar} down to <percent> humidity
  ! set the humidity on the {THING meaco} to <percent>
  ! i want <percent> humidity in the {THING incubator}
  ! keep the {THING guitar room} at <percent> humidity
raise: |
  ! turn the {THING telly} up {STEP a notch}
  ! crank the {THING sonos}
  ! give the {THING big fan} {STEP a bit} more
  ! bump the {THING nest} up {STEP a couple}
  ! nudge the {THING hive} up {STEP a touch}
  ! whack the {THING stereo} {VALUE right} up
  ! turn the {THING spots} {VALUE right} up
  ! bring the {THING lamp} by my {THING chair} up {STEP a smidge}
  ! {THING blinds} in the {THING bay} up
  ! roll the {THING blackout} up
  ! hoist the {THING big shade}
  ! put the {THING garage door} up
  ! pump the {THING jbl} up
  ! can the {THING wireless} go up {STEP a bit}
  ! up {STEP two} on the {THING soundbar}
  ! the kettle's so loud turn the {THING radio} up
  ! boost the {THING rad} in the {THING box room} {STEP a bit}
  ! {THING pendants} up {STEP a tad}
  ! take the {THING heat pump} up {STEP one}
  ! send the {THING projector screen} back up
  ! i'm cooking in the {THING kitchen} turn the {THING music} up in there
  ! push the {THING dyson} up {STEP a couple of notches}
  ! lift the one over the {THING sink} {VALUE all the way}
  ! jack the {THING furnace} up {STEP a hair}
  ! turn the {THING hi fi} up {STEP a wee bit}
  ! give the {THING honeywell} a nudge up
  ! {THING track lights} up {STEP heaps}
  ! get the {THING blind} over the {THING sink} up
  ! wind the {THING box fan} up {STEP a notch}
  ! put the {THING cricket radio} up {STEP a bit}
lower: |
  ! turn the {THING telly} {VALUE right} down
  ! knock the {THING big light} down {STEP a bit}
  ! take the {THING spots} {VALUE right} down
  ! ease the {THING ceiling fan} off {STEP a touch}
  ! back the {THING heat pump} off {STEP a notch}
  ! drop the {THING nest} {STEP a couple}
  ! {THING sonos} down {STEP a smidge}
  ! bring the {THING blackouts} down
  ! drop the {THING shade} on the {THING lake side}
  ! put the {THING roller door} down
  ! let the {THING cafe blinds} down
  ! roll the {THING projector screen} down
  ! tone the {THING leds} down
  ! can {THING josh's speaker} come down {STEP a lot}
  ! the phone's ringing turn the {THING wireless} down
  ! wind the {THING rad} back {STEP a bit}
  ! the oven's warming the place so nudge the {THING hive} down
  ! down {STEP three} on the {THING denon}
  ! i'm trying to sleep turn the thing in the {THING lounge} down
  ! dial the {THING extractor} back
  ! the kids are in the {THING playroom} turn the {THING tv} down in there
  ! {THING bedsides} down {STEP a wee bit}
  ! pull the {THING roman blind} {VALUE all the way} down
  ! take {STEP a bit} off the {THING uplighter}
  ! turn the {THING gas fire} {VALUE right} down
  ! {THING hi fi} down {STEP a whisker}
  ! put the {THING honeywell} down {STEP one}
  ! get the {THING bunk room blinds} down
  ! take the {THING box fan} down {STEP a peg}
  ! ease the {THING track lights} down
raise brightness: |
  ! brighten the {THING bench lights} up
  ! i can't see my knitting make the {THING standard lamp} brighter
  ! {STEP a bit} brighter on the {THING island}
  ! give me more light over the {THING workbench}
  ! can the {THING mirror lights} go brighter
  ! i'm doing a jigsaw in the {THING dining room} brighten it up in there
  ! {THING ikea bulbs} brighter by <percent_change>
  ! brighten {THING dad's lamp} {STEP a touch}
  ! make the one in the {THING corner} {STEP a lot} brighter
  ! get {STEP a bit} more brightness out of the {THING barn lights}
  ! undim the {THING sconces}
lower brightness: |
  ! dim the {THING big light} {STEP a bit}
  ! soften the {THING downlights}
  ! take the glare off the {THING desk lamp} dim it {STEP a touch}
  ! dim the {THING spots} {VALUE right} down
  ! make {THING poppy's moon lamp} dimmer
  ! the {THING globe} thing is blinding dim it
  ! we're eating in the {THING conservatory} dim the {THING lights} in there
  ! the projector's on so dim the {THING sconces}
  ! {STEP a shade} darker on the {THING pendants}
  ! less bright on the {THING tv strip} please
  ! dim the {THING pot lights} by <percent_change>
  ! fade the {THING festoons} down {STEP a little}
raise temperature: |
  ! take the chill off the {THING front room}
  ! warm the {THING cottage} up {STEP a bit}
  ! get some warmth into the {THING bathroom}
  ! give us {STEP another degree} on the {THING hive}
  ! {STEP a couple of degrees} warmer in {THING nan's room}
  ! i'm working in the {THING garden office} warm it up in there
  ! make the {THING spa} {STEP a bit} hotter
  ! toast the {THING bedroom} up {STEP a little}
  ! the lambs are shivering warm the {THING pen} up
  ! put {STEP two degrees} on the {THING nest}
  ! the {THING daikin} is too cold make it warmer
  ! heat the {THING basement} up {STEP a tad}
  ! my feet are like ice make the {THING underfloor} warmer
  ! we're an hour from the {THING cabin} warm it up
  ! make the {THING bunk room} {STEP a wee bit} warmer
  ! can the {THING sleepout} go up {STEP a degree}
  ! get the {THING snug} {STEP a bit} toastier
lower temperature: |
  ! cool the {THING master} off {STEP a bit}
  ! knock {STEP a degree} off the {THING hive}
  ! make the {THING fujitsu} colder
  ! take the heat out of the {THING sunroom}
  ! chill the {THING upstairs} down
  ! the dog's panting in the {THING laundry} cool it down in there
  ! {STEP a couple of degrees} cooler in {THING ben's room}
  ! get the {THING aircon} blowing colder
  ! shave {STEP two degrees} off the {THING ecobee}
  ! cool the {THING hot tub} down {STEP a touch}
  ! the oven's been on all day cool the {THING kitchen} down
  ! make the {THING beer fridge} {STEP a bit} colder
  ! get the {THING loft room} {STEP a bit} cooler
  ! drop the {THING bonus room} {STEP three degrees}
  ! the boys are roasting in the {THING rumpus} cool it off in there
  ! make the {THING window unit} colder
raise volume: |
  ! {THING telly} louder
  ! i can't hear the {THING bose} make it louder
  ! {STEP a bit} more volume on the {THING wireless}
  ! give the {THING deck speakers} {STEP a bit} more sound
  ! the dryer's going so make the {THING tv} louder
  ! {STEP loads} louder in the {THING kitchen}
  ! bump the sound on the {THING roku}
  ! grandad can't hear put the volume up on the {THING panasonic}
  ! {THING homepod} {STEP a touch} louder
lower volume: |
  ! quieten the {THING telly} down
  ! {STEP a bit} less noise from the {THING xbox}
  ! make {THING liam's stereo} quieter
  ! the baby's asleep upstairs so make the {THING soundbar} quieter
  ! bring the volume {VALUE right} down on the {THING sonos}
  ! softer on the {THING kitchen radio}
  ! they're blasting it in the {THING basement} make it quieter down there
  ! knock {STEP five} off the volume on the {THING amp}
  ! {THING echo} by the {THING bed} {STEP a tad} quieter
raise speed: |
  ! speed the {THING fan} over the {THING bed} up
  ! get the {THING shed fan} spinning faster
  ! {THING hunter} {STEP a notch} faster
  ! make the {THING extractor} go {STEP a bit} quicker
  ! more speed on the {THING tower fan}
lower speed: |
  ! slow the {THING verandah fan} down
  ! the {THING big fan} is blowing my papers about slow it {STEP a bit}
  ! {THING dyson} {STEP a touch} slower
  ! slow the {THING whirly} thing {VALUE right} down
  ! less speed on the {THING hood}
lower position: |
  ! bring the {THING awning} in {STEP a bit}
  ! close the {THING roof window} {STEP a touch}
  ! pull the {THING curtains} in the {THING snug} across {STEP a bit} more
  ! shut the {THING louvres} {STEP a little}
  ! close the {THING hose valve} down {STEP a smidge}
  ! inch the {THING shutters} closed {STEP a bit}
raise colour: |
  ! make the {THING desk lamp} a cooler white
  ! {STEP a bit} bluer white on the {THING bench lights}
  ! the {THING mirror lights} are too yellow make them whiter
lower colour: |
  ! make the {THING ikea bulbs} a warmer white
  ! the {THING downlights} look like a hospital give them a warmer tone
  ! {STEP a bit} warmer white on {THING mum's lamp}
pause: |
  ! pause the {THING telly} someone's at the door
  ! hold the {THING telly} a sec
  ! pause the {THING roku}
  ! freeze the {THING apple tv} i need the loo
  ! put the {THING sonos} on pause
  ! pause whatever {THING mia's} watching
  ! pause the one in the {THING kitchen}
  ! hang on pause the {THING chromecast}
  ! the kettle's boiled pause the {THING tv}
  ! the kids are in the {THING den} pause the {THING tv} in there
  ! {THING firestick} pause
  ! pause the {THING wireless} while i get the phone
  ! hold it there pause the {THING vizio}
  ! pause {THING grandad's talking book player}
  ! pause the {THING ue boom} a minute
resume: |
  ! unpause the {THING telly}
  ! carry on with the {THING sonos}
  ! right i'm back resume the {THING roku}
  ! let the {THING apple tv} carry on
  ! take the {THING bose} off pause
  ! pick up where we left off on the {THING shield}
  ! keep playing in the {THING kitchen}
  ! hit play on the {THING big tv}
  ! resume {THING gran's speaker}
  ! press play again on the one in the {THING bedroom}
  ! unfreeze the {THING vizio}
  ! let the {THING ue boom} play on
  ! carry on playing in the {THING conservatory}
next: |
  ! skip this one on the {THING sonos}
  ! next song on the {THING shed radio}
  ! i hate this skip it on the {THING jbl}
  ! move the {THING kitchen speaker} on a track
  ! {THING homepod} next
  ! skip ahead to the next one in the {THING lounge}
  ! next episode on the {THING roku}
  ! bin this track on {THING amy's echo}
  ! give us the next tune on the {THING deck}
  ! not this again skip on the {THING bose}
  ! skip this on the {THING ue boom}
  ! next one on the {THING hi fi}
  ! get the {THING bathroom speaker} onto the next song
previous: |
  ! go back one on the {THING sonos}
  ! back a track in the {THING kitchen}
  ! put the last song back on the {THING marshall}
  ! previous one on the {THING big speaker}
  ! i liked that go back a song on the {THING homepod}
  ! {THING yoto} back one
  ! skip back on the thing in the {THING workshop}
  ! the one before on the {THING apple tv}
  ! jump back a song on the {THING hi fi}
  ! last track again on the {THING ue boom}
mute: |
  ! mute the {THING telly} it's the adverts
  ! kill the sound on the {THING samsung}
  ! silence the {THING soundbar}
  ! shush the {THING kitchen} one
  ! put the {THING big screen} on mute
  ! the doorbell went mute the {THING amp}
  ! no sound on {THING kyle's tv} please
unmute: |
  ! sound back on the {THING telly}
  ! unmute the {THING lg} it's starting
  ! take the {THING soundbar} off mute
  ! give the {THING sonos} its sound back
  ! ads are done unmute the {THING big tv}
  ! let's have the sound back in the {THING den}
play: |
  ! stick <media> on the {THING sonos}
  ! chuck some <media> on in the {THING shed}
  ! let's have <media> on the {THING big speaker}
  ! find <media> on the {THING telly}
  ! put {TEXT the archers} on the {THING wireless}
  ! can we get {TEXT some sea shanties} going on the {THING deck}
  ! play {TEXT lullabies} on {THING isla's little speaker}
  ! i'm off to the {THING milking parlour} play <media> in there
  ! dig out <media> and put it on the {THING bose}
  ! search the {THING kitchen} one for <media> and play it
  ! give us a bit of <media> on the {THING marshall}
  ! i'm in the mood for <media> on the {THING hi fi}
  ! the dishwasher's noisy so play <media> in the {THING lounge}
  ! throw {TEXT the hockey podcast} on the {THING garage speaker}
  ! {THING homepod} play <media>
  ! blast <media> out of the {THING jbl}
  ! pop {TEXT rain sounds} on the one by my {THING bed}
  ! i'd love to hear {TEXT glenn miller} in the {THING sitting room}
  ! put {TEXT some slim dusty} on in the {THING workshop}
  ! have the {THING hi fi} play <media>
  ! get <media> up on the {THING vizio}
  ! let's hear <media> out on the {THING verandah}
clean: |
  ! send the {THING robot} round
  ! set the {THING roomba} loose
  ! get the {THING eufy} to do the {THING hall}
  ! let {THING dusty} do the {THING kitchen} floor
  ! run the {THING hoover} round the {THING lounge}
  ! there's crumbs all over the {THING dining room} vacuum in there
  ! have the {THING roborock} go over the {THING mudroom}
  ! the dog's been on the sofa send the {THING vac} out
  ! give the {THING upstairs} a quick hoover
  ! put the {THING little sucker} to work vacuuming
  ! tell {THING sir sweeps} a {THING lot} to start cleaning
  ! the {THING deebot} can do its rounds now
  ! get the {THING shark} cleaning
  ! mop the {THING utility} with the {THING dreame}
  ! get the {THING robovac} to do the {THING bunk room}
  ! the {THING porch} is full of sand hoover it
  ! send {THING hoovie} into the {THING pantry} to clean
mow: |
  ! send the {THING husqvarna} out to cut
  ! get the {THING automower} on the grass
  ! let {THING shaun} loose to mow
  ! the {THING back paddock} needs a mow
  ! give the {THING lawn} a trim
  ! have the {THING landroid} do the mowing
  ! the sprinklers are done so send the {THING mower} out
  ! get the {THING grass robot} cutting
  ! time the {THING front lawn} got cut go on
  ! start the {THING luba} mowing
dock: |
  ! send the {THING robot} home
  ! put the {THING roomba} to bed
  ! tell the {THING eufy} to go back to its corner
  ! call the {THING mower} in it's raining
  ! bring the {THING husqvarna} home
  ! park the {THING vac}
  ! {THING dusty} back to base
  ! get the {THING hoover} out from under my feet and back on charge
  ! the {THING landroid} can go back to its hut
  ! i'm on a call in the study send the {THING roborock} home
  ! recall the {THING grass robot}
  ! that'll do dock the {THING deebot}
  ! get the {THING robovac} back on its charger
  ! send {THING hoovie} back where he lives
timer_start: |
  ! give me <duration> for the <timer_name>
  ! {DURATION twelve minutes} on the clock for the {TEXT scones}
  ! time the {TEXT eggs} for {DURATION six minutes}
  ! the {TEXT brisket} needs {DURATION two hours} start a timer
  ! stick a {TEXT calf milk} timer on for {DURATION ten minutes}
  ! do us a timer for <duration>
  ! {TEXT hair dye} timer {DURATION half an hour}
  ! start a {TEXT screen time} timer for <duration>
  ! count me down <duration> for the {TEXT tea}
  ! put <duration> on a timer and call it {TEXT laundry}
  ! i need a {TEXT revision} timer {DURATION twenty five minutes}
  ! chuck on a {DURATION four minute} timer for the {TEXT snags}
  ! shout me in <duration>
timer_add: |
  ! the {TEXT spuds} aren't done add {DURATION five minutes} to their timer
  ! give the {TEXT roast} timer another <duration>
  ! bung {DURATION ten} more {DURATION minutes} on the {TEXT bread} timer
  ! stretch <timer> by <duration>
  ! it's still raw put another <duration> on <timer>
  ! top up the {TEXT homework} timer with <duration>
  ! let the {TEXT rice} timer run {DURATION two minutes} longer
timer_subtract: |
  ! knock {DURATION five minutes} off the {TEXT pizza} timer
  ! it's browning fast take <duration> off <timer>
  ! shave {DURATION a minute} off the {TEXT egg} timer
  ! bring the {TEXT cake} timer forward by <duration>
  ! make the {TEXT nap} timer <duration> shorter
  ! trim <timer> by <duration>
timer_cancel: |
  ! scrap the {TEXT spuds} timer
  ! they're out of the oven so bin the {TEXT scones} timer
  ! forget the timer for the {TEXT washing}
  ! ditch <timer> i've done it
  ! get rid of {ALL all} those timers
  ! we're finished with the {TEXT bath} timer cancel it
  ! kill the {DURATION ten minute} timer
timer_pause: |
  ! hold the {TEXT revision} timer
  ! freeze <timer> while i get the door
  ! put the {TEXT chess} timer on hold
  ! pause the clock on the {TEXT pasta}
timer_resume: |
  ! set the {TEXT revision} timer going again
  ! i'm back carry on with <timer>
  ! unfreeze the {TEXT workout} timer
  ! let the {TEXT dough} timer run on
timer_status: |
  ! how long have the {TEXT spuds} got on the timer
  ! how's the {TEXT roast} timer getting on
  ! what's the {TEXT rice} timer down to
  ! is the {TEXT pavlova} timer nearly up
  ! much left on <timer>
  ! where are we with the {TEXT bread} timer
  ! how long till the {TEXT egg} timer pings
  ! have i still got a timer on for the {TEXT jam}
  ! how many minutes has the {TEXT turkey} timer got
  ! what's the damage on <timer>
list_add: |
  ! stick <item> on the {THING tesco list}
  ! we need <item> put it on the {THING costco} one
  ! add <item> to {THING woolies}
  ! chuck {TEXT snags} on the {THING coles list}
  ! put {TEXT layers pellets} on the {THING feed store list}
  ! {TEXT baler twine} for the {THING farm supplies list}
  ! pop {TEXT denture tablets} on the {THING chemist list}
  ! add {TEXT deck screws} to the {THING bunnings list}
  ! {TEXT washer fluid} goes on the {THING canadian tire list}
  ! throw <item> on {THING trader joe's}
  ! put <item> down for {THING aldi}
  ! add {TEXT descale the kettle} to the {THING jobs list}
  ! put {TEXT fix the porch light} on {THING dad's list}
  ! {TEXT clean the oven} needs to go on the {THING house chores}
  ! write {TEXT worm the sheep} on the {THING farm jobs}
  ! stick <task> on the {THING honey do list}
  ! add {TEXT strip the beds} to the {THING changeover list}
  ! the bathroom's out of {TEXT loo roll} add it to the {THING big shop}
  ! get <item> on the {THING pak n save list}
  ! jot <task> on my {THING uni list}
  ! add {TEXT light bulbs} to the {THING hardware} one
  ! put {TEXT lock the shed} on the {THING closing up list}
  ! put <item> on the {THING waitrose} one
  ! add {TEXT sheep drench} to the {THING farmlands list}
  ! we're short of {TEXT firelighters} stick them on the {THING cabin list}
  ! {TEXT book the chimney sweep} onto the {THING autumn jobs}
  ! pop <item> on {THING lidl}
  ! add <task> to the {THING cleaning rota}
list_remove: |
  ! got the <item> tick it off the {THING tesco list}
  ! cross {TEXT bins} off the {THING chores}
  ! {TEXT mow the lawn} is done take it off the {THING jobs list}
  ! scrub <item> from the {THING costco} one
  ! knock <item> off {THING woolies}
  ! we've plenty of {TEXT eggs} take them off the {THING farm shop list}
  ! tick off {TEXT change the filter} on {THING dad's list}
  ! mark {TEXT hoover the stairs} done on the {THING rota}
  ! lose the {TEXT paint} from the {THING home depot list}
  ! that's <task> done cross it off the {THING weekend list}
  ! strike {TEXT firewood} off the {THING cottage list}
  ! check <item> off {THING target}
  ! take <item> off the {THING waitrose} one
  ! tick {TEXT gutters} off the {THING autumn jobs}
  ! i've done the {TEXT recycling} cross it off the {THING cleaning rota}
  ! drop <item> from {THING lidl}
list_read: |
  ! what've we got down for {THING tesco}
  ! read me the {THING costco} one
  ! what's on {THING woolies}
  ! run me through the {THING farm jobs}
  ! what's left on the {THING rota}
  ! what do i need at {THING bunnings}
  ! rattle off the {THING big shop list}
  ! anything on the {THING chemist list}
  ! what's still to do on the {THING changeover list}
  ! go through {THING mum's list} for me
  ! what am i getting from {THING aldi}
  ! let's hear the {THING packing list}
  ! what have they put on the {THING flat shopping}
  ! what's down on the {THING lidl} one
  ! read out the {THING autumn jobs}
  ! what's outstanding on the {THING cleaning rota}
broadcast: |
  ! tell everyone {TEXT tea's on the table}
  ! let the house know {TEXT the taxi's here}
  ! shout {TEXT the cows are out} on the speakers
  ! announce {TEXT whoever's washing is in the machine come and get it}
  ! put out a call that <message>
  ! tell everybody {TEXT turn your lights off}
ask: |
  ! is <person> {STATE back}
  ! is <person> {STATE back} yet
  ! has <person> got {STATE in}
  ! did <person> make it {STATE home}
  ! is {THING grandad} {STATE in}
  ! is <person> still {STATE out}
  ! has <person> {STATE left} yet
  ! is {THING mum} {STATE at work}
  ! is the {THING boss} {STATE home} yet
  ! is <person> {STATE about}
  ! did i leave the {THING straighteners} {STATE on}
  ! is the {THING immersion} still {STATE on}
  ! is the {THING fence} {STATE live}
  ! is the {THING bore pump} {STATE running}
  ! has the {THING pop hole} {STATE shut}
  ! is the {THING chook door} {STATE closed}
  ! did the {THING roller door} go {STATE down}
  ! is the {THING awning} still {STATE out}
  ! is the {THING velux} {STATE open} it's about to pour
  ! did anyone leave the {THING bottom gate} {STATE open}
  ! is the {THING back} {STATE locked}
  ! is the {THING deadbolt} {STATE on}
  ! have i left the {THING ute} {STATE unlocked}
  ! is the {THING bosch} {STATE finished}
  ! has the {THING washer} {STATE finished}
  ! is the {THING dryer} {STATE done} yet
  ! is the {THING robot} {STATE docked}
  ! is the {THING husqvarna} still {STATE mowing}
  ! is the {THING leaf} {STATE plugged in}
  ! is the {THING tesla} {STATE charging}
  ! is it {STATE wet} under the {THING sink}
  ! is the {THING basement floor} {STATE dry}
  ! is the {THING freezer lid} {STATE shut}
  ! is the {THING nas} {STATE online}
  ! is the {THING internet} {STATE down}
  ! is {THING jake's xbox} {STATE on}
  ! is the {THING telly} in the {THING snug} still {STATE going}
  ! is the thing that {THING heats} the {THING towels} {STATE off}
  ! are the {THING yard floods} {STATE on}
  ! are the {THING kids' lamps} {STATE off}
  ! are the {THING drippers} {STATE running}
  ! is the {THING stopcock} {STATE closed}
  ! i was in the {THING loft} earlier is the {THING light} still {STATE on} up there
  ! i'm in bed did i leave the {THING big light downstairs} {STATE on}
  ! the kitchen's freezing is the {THING back door} {STATE open}
  ! is the {THING downstairs loo} {STATE occupied}
  ! is the {THING sonos} {STATE muted}
  ! {THING garage} {STATE shut} is it
  ! the {THING genny} isn't still {STATE on} is it
  ! are {ALL all} the {THING barn doors} {STATE shut}
  ! is the {THING hot tub lid} {STATE open}
  ! is the {THING heat pump} actually {STATE heating}
  ! is <person> {STATE back} from town
  ! is the {THING crock pot} still {STATE on}
  ! did the {THING liftmaster} {STATE close}
  ! is the {THING sleepout} {STATE locked}
  ! is the {THING trough heater} {STATE on}
  ! is the {THING cold frame} {STATE open}
  ! are the {THING bunk room lights} {STATE out}
  ! has the {THING miele} {STATE stopped}
  ! is {THING gran's blanket} {STATE switched off}
  ! is the {THING slider} {STATE shut} properly
ask_any: |
  ! {THING anybody} {STATE in}
  ! any of the {THING veluxes} {STATE open}
  ! have the kids left any {THING lights} {STATE on} {THING upstairs}
  ! is {ALL anything} still {STATE on} in the {THING workshop}
  ! any {THING gates} {STATE open}
  ! are any of the {THING shed doors} {STATE unlocked}
  ! did the guests leave any {THING heaters} {STATE on}
  ! any {THING sprinklers} {STATE going}
  ! is there a {THING window} {STATE open} in the {THING bach}
  ! any {THING leak sensors} {STATE wet}
  ! are any of the {THING sonoses} {STATE playing}
  ! have we got any {THING batteries} {STATE low}
  ! any of the {THING hue} ones still {STATE lit}
  ! it's draughty on the stairs are any {THING windows} {STATE open}
  ! is a {THING tap} {STATE running} in the {THING garden}
  ! any {THING smoke alarms} {STATE going off}
  ! any {THING heaters} still {STATE on} in the {THING bunk room}
  ! are any of the {THING sliders} {STATE open}
  ! is {THING anyone} {STATE back} yet
ask_which: |
  ! {THING who's} {STATE in}
  ! {THING who's} {STATE back}
  ! {THING who's} still {STATE out}
  ! which {THING gates} are {STATE open}
  ! what's been left {STATE on} in the {THING barn}
  ! which of the {THING kids' lights} are {STATE on}
  ! which {THING rads} are {STATE on}
  ! what {THING doors} have we left {STATE unlocked}
  ! which {THING veluxes} are still {STATE open}
  ! which {THING sprinkler zones} are {STATE running}
  ! what's still {STATE going} in the {THING laundry}
  ! which of the {THING tapo plugs} are {STATE off}
  ! which {THING speaker} is {STATE playing}
  ! which {THING batteries} are {STATE flat}
  ! i'm about to drive off which {THING windows} are {STATE open}
  ! which of the {THING outside} ones are {STATE lit}
  ! which {THING barn lights} are {STATE on}
  ! which of the {THING sliders} is {STATE unlocked}
  ! {THING who's} got {STATE home}
ask_count: |
  ! how many {THING lights} have the kids left {STATE on}
  ! how many of the {THING gates} are {STATE shut}
  ! how many {THING rads} are {STATE on} {THING upstairs}
  ! how many {THING heaters} have we got {STATE going} in the {THING cottage}
  ! how many of the {THING spots} are {STATE lit}
  ! count the {THING windows} that are {STATE open} in the {THING annexe}
  ! how many {THING people} are {STATE in}
  ! how many {THING shed doors} are {STATE unlocked}
  ! how many {THING blinds} are {STATE down} at the {THING front}
  ! how many {THING hue bulbs} are {STATE off}
  ! how many {THING valves} are {STATE open} in the {THING orchard}
  ! how many {THING tellies} are {STATE on}
  ! how many of the {THING sliders} are {STATE open}
  ! how many {THING fans} have we got {STATE running}
ask_value: |
  ! how's the {THING solar} doing
  ! what's the {THING rainwater tank} at
  ! how full is the {THING septic}
  ! how much {THING oil} have we got left
  ! what's the {THING propane} down to
  ! how's the {THING powerwall} looking
  ! what's the {THING car battery} at
  ! how much {THING range} has the {THING leaf} got
  ! what are the {THING panels} making
  ! how much {THING power} are we pulling
  ! what's the {THING pool ph} at
  ! how's the {THING chlorine}
  ! what's the {THING co2} like in the {THING study}
  ! how's the {THING air quality} in the {THING nursery}
  ! how's the {THING washer} getting on
  ! how long has the {THING dishwasher} got left
  ! what's the {THING robot} up to
  ! how's the {THING husqvarna} doing
  ! where's the {THING 3d printer} up to
  ! what's the {THING sump level}
  ! how high is the {THING creek}
  ! how much is in the {THING rain gauge}
  ! what's the {THING wind gauge} on the {THING barn} saying
  ! how's the {THING soil moisture} in the {THING veggie patch}
  ! what's the {THING fiddle leaf's moisture} at
  ! how much {THING salt} is in the {THING softener}
  ! what's the {THING radon} reading
  ! how's the {THING grain bin} looking
  ! what's the {THING fence voltage}
  ! what's the {THING beehive} {THING weighing}
  ! how much {THING charge} is left in my {THING hearing aids}
  ! what's {THING mum's phone} on
  ! how's the {THING battery} in the {THING front lock}
  ! what's our {THING download speed}
  ! how's the {THING boiler pressure}
  ! what's the {THING smart meter} saying
  ! how much {THING gas} have we used
  ! what's the {THING octopus rate} at the moment
  ! how much {THING ink} has the {THING printer} got
  ! how full is the {THING robot's bin}
  ! how's the {THING litter tray} doing
  ! what's the {THING cat feeder} at
  ! where's <person> got to
  ! whereabouts is {THING grandad}
  ! any idea where <person> is
  ! what's happening with the {THING garage door}
  ! what's the story with the {THING bore pump}
  ! give me the {THING diesel tank} reading
  ! what's the {THING pellet hopper} at
  ! how's the {THING header tank} holding up
  ! i want a bath what's the {THING hot water tank} at
  ! the lights flickered how's the {THING ups} doing
  ! what's the {THING kegerator} showing
  ! how many {THING steps} is my {THING watch} on
  ! what's the {THING pollen sensor} up to
  ! how's the {THING sourdough probe} doing
  ! what's the {THING ecoflow} sitting at
  ! {THING dam level} please
  ! how are the {THING batteries} in the {THING shed} doing
  ! what's the {THING genny's fuel} like
  ! what's the {THING cistern} at
  ! how's the {THING well pump} doing
  ! how much {THING juice} has the {THING e bike} got
  ! what's the {THING inverter} putting out
  ! how deep is the {THING snow gauge} reading
  ! how's the {THING miele} coming along
  ! what's the {THING pond oxygen} at
  ! how's the {THING silo level}
  ! what's the {THING barometer} doing
  ! how low is the {THING heating oil}
  ! what's the {THING hot tub ph} sitting on
  ! how are the {THING toothbrush batteries} looking
ask_value temperature: |
  ! how warm's the {THING spa}
  ! how cold is the {THING chest freezer}
  ! what temp is the {THING milk vat} at
  ! how hot has the {THING polytunnel} got
  ! how chilly is it in the {THING bunkie}
  ! what's the temp in {THING bub's room}
  ! how hot's the {THING smoker}
  ! how warm is the {THING lake} by the {THING dock}
  ! the pups are in the {THING utility} how warm is it in there
  ! how cold's it got in the {THING pump house}
  ! what temperature is the {THING brooder}
  ! how hot is the {THING aga}
  ! what temperature does the {THING govee} in the {THING loft} say
  ! how many degrees in the {THING wine cellar}
  ! i fancy a swim how warm is the {THING pool}
  ! how toasty is the {THING sauna}
  ! the heating's been off how cold is the {THING cottage}
  ! what's the {THING vivarium} temperature at
ask_value humidity: |
  ! how damp is the {THING cellar}
  ! how muggy is it in the {THING master}
  ! what's the humidity at in the {THING incubator}
  ! i've hung washing in the {THING spare room} how humid is it in there
  ! how dry is the air in {THING theo's room}
  ! what humidity is the {THING crawl space} showing
  ! how humid is the {THING hay shed}
ask_value setting: |
  ! what's the {THING nest} set at
  ! what have you got the {THING hive} set to
  ! what did grandad set the {THING rad} to
  ! what's the {THING heat pump} set on
  ! what's the target on the {THING spa}
  ! what is the {THING daikin} aiming for
  ! what's the {THING underfloor} in the {THING ensuite} set for
ask_value media: |
  ! what's this on the {THING sonos}
  ! what's playing on the {THING wireless}
  ! what are the kids watching on the {THING roku}
  ! what song's that in the {THING kitchen}
  ! who's this singing on the {THING bose}
  ! what's {THING josh's speaker} playing
ask_value volume: |
  ! how loud is the {THING telly}
  ! what volume's the {THING amp} on
  ! what's the sound at on the {THING deck speakers}
  ! how loud has {THING ella's echo} got
ask_value brightness: |
  ! how bright is the {THING big light}
  ! how dim are the {THING spots}
  ! what brightness is {THING poppy's moon lamp} on
  ! what's the brightness at on the {THING landing} one
ask_value position: |
  ! how far out is the {THING awning}
  ! how far open is the {THING velux}
  ! how far down is the {THING big blind}
  ! how wide are the {THING greenhouse vents} open
ask_value speed: |
  ! what speed's the {THING dyson} on
  ! how fast is the {THING barn fan} going
  ! what speed have we got the {THING hood} at
ask_value colour: |
  ! what colour's {THING zoe's strip}
  ! what colour have they made the {THING nanoleaf}
  ! what shade is the {THING ball lamp} on
mention: |
  ! the {THING big} one
  ! the {THING little} one by the {THING sofa}
  ! the {THING ikea} one
  ! {THING nan's}
  ! no the {THING sonos}
  ! the one over the {THING sink}
  ! {THING my side}
  ! the {THING tall} one
  ! the {THING shed} one i meant
  ! and the {THING festoons}
  ! the {THING telly} as well
  ! the {THING bottom gate}
  ! the one nearest the {THING door}
  ! {THING jake's} one
  ! the {THING outside} ones
  ! just the {THING spots}
  ! the {THING dyson}
  ! the {THING left hand} one
  ! the {THING costco} one
  ! the {THING new} one
  ! the {THING old lamp}
  ! same for the {THING bunkie}
  ! what about the {THING chook house}
  ! the one in the {THING snug}
  ! {THING sarah's}
  ! the {THING road side} ones
  ! sorry the {THING velux}
  ! the {THING robot}
  ! the {THING samsung} one
  ! the one behind the {THING couch}
  ! and out the {THING back}
  ! the {THING twinkly} ones
  ! {ALL both} {THING bedsides}
  ! the {THING heat pump} i mean
  ! the {THING granny flat} too
  ! the {THING upstairs loo}
  ! the {THING hue} ones
  ! the {THING lake side}
  ! oh and the {THING landing}
  ! the one that does the {THING lawn}
  ! the {THING roller door} one
  ! {THING dad's garage}
  ! the {THING round} one
  ! how about the {THING top tank}
  ! the {THING kids'} ones
  ! the {THING wee lamp}
  ! the {THING guest wing} as well
  ! that'd be the {THING porch} one
