# Overheard speech that holds command words but asks for nothing now, and look-alikes that are requests.
remark: |
  ! dave reckons we should turn the heating off | ! <person> reckons we should have <switchable> (on|off) | ! my dad thinks we ought to lock the side gate more
  ! the plumber suggested turning the boiler down | ! the manual says to switch it off before cleaning | ! the leaflet recommends setting <climate> to <degrees>
  ! according to the vet we should leave a radio on | ! the insurers expect us to lock every window | ! nan swears by opening the windows in january
  ! the midwife's advice was to dim the lights for feeds | ! some bloke online says turn the hot water off to save money | ! the sticker on it reads switch off when not in use
  ! the landlord's forever telling us to run <fan> | ! my sister's theory is that you close the blinds to keep the heat out | ! experts advise lowering the thermostat by a degree
  ! the council wants everyone to turn off their sprinklers | ! his answer to everything is turn it off and on again | ! mam would tell you to put on a jumper not the heating
  ! the hvac guy figures we should bump it up to seventy | ! uncle was saying better to off the geyser in summer | ! yer man next door says he never locks the car
  ! my mate reckons you run the aircon on dry | ! the doctor's tip was screens off and lights low | ! her view is that <switchable> should be off more often
  ! the instructions go on about unplugging the base first | ! grandpa's motto was last one out turns off the lights | ! the kids voted to open the pool but they lost
  ! they're arguing about whether to turn <climate> up | ! there was talk of switching the fountain off for good | ! teacher says we must turn off lights to help the polar bears
  ! i wonder what it'd cost to leave <switchable> on all year | ! i sometimes wonder whether we run the dryer too much | ! say we turned the heating off would the pipes freeze
  ! if i were rich i'd have the heating on all day | ! if it were my house i'd open every window | ! in theory you could unlock <door> from abroad
  ! hypothetically a fox could open that gate | ! i can't decide whether to put the fire on | ! part of me is tempted to switch the lot off and move to a hut
  ! i'm in two minds about running the air con | ! had i known i would have shut the skylight | ! we'd have saved a packet if we'd turned the tank off
  ! it would be funny if the lights went off mid speech | ! one day fridges will turn themselves off | ! anyone could have opened <door> | ! i doubt dimming them saves much
  ! not sure closing the vents does any good | ! maybe that's why he turned <player> down | ! i dreamt i couldn't turn off the tap
  ! you'd think a teenager could switch off a light | ! a sensible person would have locked the shed | ! i was about to turn on <light> and thought better of it
  ! i nearly unlocked <door> for a total stranger | ! it never occurred to me to mute the ads | ! who in their right mind runs a heater in july
  ! we don't put the heating on before november as a rule | ! i tend to sleep with the window open | ! he mutes the telly whenever the adverts start | ! she's one for leaving every light on
  ! on sundays i hoover and he mows | ! my routine is kettle on radio on curtains open | ! i'm terrible for forgetting to lock up
  ! we're a windows open kind of family | ! most nights i nod off with <player> on | ! out here folks don't lock their doors | ! daily my mother is putting the motor on for the tank
  ! he does be leaving the immersion on | ! we chuck the aircon on most arvos | ! the baby only settles with the fan running
  ! i always skip that track in the car | ! he pauses the film every two minutes to explain it | ! she turns it up and i turn it down that's marriage | ! the cat has learned to open <door>
  ! our toddler loves switching <light> on and off | ! in spain they close the shutters all afternoon | ! at work they keep the ac at sixty five
  ! when i was wee we had to light the fire by hand | ! growing up we were never allowed to touch the thermostat | ! remember when you had to get up to turn the telly over
  ! remember that night the garage door wouldn't close | ! dad would yell shut that door every single time | ! gran used to say put the big light on
  ! at boarding school it was lights off at nine | ! in our old flat you kicked the boiler to turn it on | ! that was the winter we couldn't turn the radiators down
  ! back home we would put the cooler on all summer | ! i still laugh about him locking himself in the porch | ! the hotel wouldn't let us open the windows
  ! they played that song at our wedding | ! on the flight they dimmed the lights for landing | ! the last tenants never once ran the extractor
  ! at the cabin you have to turn the water on at the road | ! the night of the storm all the lights went off | ! as a kid i needed the landing light on
  ! the gas bill's gone up again | ! running <appliance> costs about a pound a day | ! no wonder the bill's huge with the heating on all week | ! half our power bill is the pool pump
  ! turning it down one degree saved us eighty quid | ! we can barely afford to put the heat on | ! the electric company charges more to run things at peak
  ! the meter spins like mad with the dryer on | ! current bill is too much because of the ac | ! they threatened to cut off the water over the arrears | ! switching to led lights paid for itself
  ! the quote for new blinds was outrageous | ! the smart meter shows a spike whenever the kettle goes on | ! we split the heating bill three ways
  ! the engineer's coming to look at <climate> | ! the sparky had to turn the power off at the board | ! the locksmith charged ninety just to open the door
  ! the switch for <light> has come loose | ! the pause button on the remote sticks | ! the cord that raises the blind has snapped | ! the fitter showed me where to shut off the gas
  ! it trips the fuse when you turn on the toaster | ! there's a knack to locking that door | ! you have to jiggle the handle to open it | ! the fan makes a grinding noise on high
  ! the technician said the compressor is gone | ! we're waiting on a part for <appliance> | ! the painters took the curtains down | ! the mower's in the shop getting sharpened
  ! the roofers are fitting a new skylight | ! it takes forever for the oven to heat up | ! the dimmer hums when it's set low | ! that radiator has never warmed up properly
  ! the lock was fitted upside down | ! i've got to bleed the radiators at some point | ! the warranty's void if you open it up
  ! hang on mum i'm just turning the telly down | ! sorry i was letting the dog out and locking up | ! yeah no we've got the heating on here too | ! no love i've locked it already
  ! i'll ring you back i'm shutting the garage | ! that noise is just the dishwasher running | ! yes mummy i am switching off the gas every night
  ! so i says to him turn it down and he just laughs | ! and she goes open the door like i'm her butler | ! he was all like turn off the lights dude | ! then the guard shouts close the gate
  ! she texted me lock the door with six exclamation marks | ! the neighbour came round asking us to turn the music down | ! i heard him mutter something about the heating
  ! don't get up i'll get the lights | ! stay there i can shut it myself | ! it's fine i'm nearer i'll switch it off | ! you sit down i'm putting the kettle on
  ! i've got the door you grab the bags | ! give us the remote i'll pause it | ! <person> has gone to lock <door> | ! your father's out there turning the sprinkler off
  ! it's not my job to close the curtains | ! whose turn is it to mow | ! it wasn't me that turned it up | ! you're the one who wanted the fan on | ! you always turn it off at the good bit
  ! he's grounded for leaving the gate open | ! we fell out over the thermostat | ! she can't reach to turn on <light>
  ! that switch turns on the outside light | ! this key unlocks the back door | ! the red button mutes it | ! the left dial turns the heat up | ! guests use the keypad to open <door>
  ! a sensor switches on the porch light | ! the app lets you dim <light> | ! the phrase she uses is lights out | ! the password hint is open the gate
  ! i quite like it with <light> off | ! the room looks bigger with the blinds up | ! it's cosy with the lamps on isn't it | ! nice to have the windows open for once
  ! funny how quiet it is with the fridge off | ! good call turning on <fan> | ! that's better now the music's down | ! the photo was taken with the lights dimmed
other: |
  ! open up this is the police | ! captain they've locked on to us | ! lower the shields and prepare to be boarded | ! raise the drawbridge the enemy approaches | ! open the airlock commander
  ! shut down the reactor before it blows | ! lock him in the tower | ! turn this ship around lieutenant | ! cut the red wire not the blue one
  ! lights camera action | ! previously on the island | ! next on channel seven the evening news | ! don't switch over we'll be right back | ! let's see what's behind door number three
  ! is that your final answer shall i lock it in | ! bakers you have five minutes left | ! now turn the heat down and let the onions soften | ! pop it in a hot oven until golden
  ! he's turned it on in the second half | ! rain has stopped play at headingley | ! and that's game set and match | ! she's through to the next heat | ! the keeper was left wide open
  ! they need to shut down the left wing | ! the home fans have been silenced | ! he opens the batting for india | ! it's lights out and the race is under way
  ! the heat beat the celtics in overtime
  ! turn up the flavour with our new spicy wings | ! unlock huge savings this weekend only | ! switch today and get three months free | ! hurry doors close sunday
  ! open a world of possibilities | ! turn on notifications so you never miss a video | ! skip the line with our app | ! set it and forget it folks | ! lock in low rates before they're gone
  ! stand clear the doors are closing | ! the next stop is central station | ! please switch off all electronic devices for takeoff | ! the gate for this flight is now closed
  ! your call is important please stay on the line | ! press one to hear the next message | ! the markets opened lower this morning | ! the central bank is set to raise rates
  ! police have closed off the high street
  ! detective the window was locked from the inside | ! your honour the defence moves to close | ! nurse turn up the oxygen | ! dim the house lights the show's about to start said the ringmaster
  ! open sesame cried ali baba | ! little pig little pig let me in | ! chapter nine the locked room | ! the minister turned up the heat on the banks
  ! you're on mute sandra | ! sorry i was on mute | ! i think you need to unmute yourself raj | ! can everyone mute their mics | ! next slide please | ! go back to the previous slide
  ! i'll turn my camera off the connection's bad | ! let me stop sharing my screen | ! let's pause there for questions | ! i'll skip the intro since we're short on time
  ! can you open the spreadsheet i sent | ! we can close that ticket | ! let's lock down the dates by friday | ! i'll set up a call with finance | ! shall we move to the next item
  ! you're breaking up say that again | ! speak up gran it's a bad line | ! i'll put you on speaker | ! my phone's about to switch off | ! kindly do the needful and close the file
  ! turn your camera on so we can see the baby | ! is it hot over where you are | ! have you got your heating on yet over there | ! what's the weather doing your end
  ! okay love you bye give the kids a kiss | ! tell your mother i'll call next week | ! the deal closes on the tenth | ! let's play that back to the client
  ! put your shoes on we're late | ! turn your socks the right way out | ! open your mouth here comes the aeroplane | ! close your eyes and count to twenty
  ! lower your voice your sister's asleep | ! stop hitting your brother | ! go and play outside you two | ! switch places with your cousin | ! turn round so i can do your zip
  ! pick up your toys before tea
  ! keep your voices down boys | ! open your book to page twelve | ! beta finish your homework first | ! take your coat off and stay a while | ! shut your gob you eejit
  ! put your hood up it's lashing | ! lights of my life come and eat | ! who wants to light the candles on the cake | ! blow out the candles and make a wish
  ! can you open this jar for me darling
  ! sit down and stay good boy | ! get down off the sofa you daft dog | ! drop it rex drop it | ! it's your turn roll the dice | ! skip a go and pick up two | ! play your ace you numpty
  ! you're next in the bath | ! scoot up and make some room | ! turn over you're snoring | ! come in come in mind the step | ! shut up no way she said that
  ! he didn't turn up till midnight | ! your keys will turn up somewhere | ! only six people turned up | ! i need to turn up these trousers | ! something always turns up
  ! well that's a turn up for the books | ! she turned up her nose at it | ! they turned down our mortgage | ! i'd never turn down cake | ! it turned out lovely in the end
  ! i think i'll turn in
  ! take the turn off after the servo | ! we missed the turn off for galway | ! bad breath is such a turn off | ! the dog turned on its owner | ! the whole case turns on one witness
  ! he can turn on the waterworks when it suits | ! turn that frown upside down | ! the turnout was low this year
  ! i just switch off when he talks about golf | ! it's hard to switch off after a night shift | ! yoga helps me switch off | ! she's very switched on for her age | ! we might switch banks
  ! it was a total bait and switch | ! he wants a switch for his birthday | ! my brain won't shut off | ! i wish i could turn off my feelings
  ! lock stock and barrel | ! she kept a lock of his hair | ! there was a lock in at the pub | ! the barge is waiting at the lock | ! he plays lock for munster | ! my jaw locks when i yawn
  ! your caps lock is on | ! they should lock him up and throw away the key | ! the talks are in deadlock | ! you unlock the dragon at level ten | ! education unlocks doors
  ! keep an open mind | ! it's an open secret | ! i'm open to suggestions | ! it's an open and shut case | ! that'll open a can of worms | ! they're opening a bakery on the corner
  ! it's open mic on thursday | ! he finds it hard to open up | ! that degree will open doors for you | ! don't open the floodgates | ! we watched the australian open
  ! that was a close shave | ! we're very close her and i | ! it was decided behind closed doors | ! i need to close that chapter of my life | ! close but no cigar | ! they live on orchard close
  ! i didn't get any shut eye | ! the factory shut down in the eighties | ! they showed him the door | ! money out the window
  ! better luck next time | ! next thing i knew it was morning | ! the next one's on me | ! who's next in the queue | ! i'm down as next of kin | ! it cost next to nothing
  ! i got this top from next | ! that's next level | ! she has a previous engagement | ! he's got previous for burglary
  ! that gave me pause | ! we've put the wedding on pause | ! pause for dramatic effect | ! they hit pause on hiring | ! she talked for an hour without a pause | ! classes resume after diwali
  ! i sent them my resume | ! he stood there mute | ! the reaction was pretty muted | ! i prefer muted colours | ! a mute swan bit him
  ! i'm a light sleeper | ! just a light lunch for me | ! we always travel light | ! new evidence has come to light | ! don't make light of it | ! have you got a light mate
  ! he went out like a light | ! he ran a red light | ! her face lit up | ! many hands make light work | ! she finally saw the light | ! i feel a bit light headed
  ! the check engine light came on
  ! he's a bright lad | ! look on the bright side | ! the future's looking bright | ! he's a bit dim bless him | ! let's get dim sum | ! i was kept in the dark about it | ! she's a dark horse
  ! that's a loud shirt | ! loud and clear | ! for crying out loud | ! business has been quiet | ! the third volume is the best | ! this shampoo adds volume
  ! it was said in the heat of the moment | ! he took the heat for his boss | ! things got a bit heated | ! it finished in a dead heat | ! the election is heating up
  ! this curry needs more heat | ! he needs to cool off | ! cool your jets | ! she's getting cold feet | ! give them my warm regards | ! the baby's running a temperature
  ! you're getting warmer keep looking
  ! he's a lifelong arsenal fan | ! fan out and search the field | ! she writes fan fiction | ! that's when it all hit the fan | ! the fan club sent a badge | ! we met on a blind date
  ! love is blind | ! it's in my blind spot | ! blind bake the pastry first | ! he's robbing us blind | ! i'll raise the big blind | ! it's the final curtain | ! she left a power vacuum
  ! don't play games with me | ! he's just playing for time | ! the kids have a play date | ! she plays the cello | ! my knee is playing up | ! they suspect foul play | ! fair play to you
  ! it's child's play | ! two can play at that game | ! stop playing with your food | ! they tried to play it down | ! who plays the detective in that
  ! we've hired a skip | ! chuck it in the skip | ! my heart skipped a beat | ! i'll skip the starter | ! he skipped town | ! she's learning to skip | ! it's a hop skip and a jump away
  ! the gene skips a generation | ! let's skip the formalities
  ! the jelly hasn't set | ! he's set in his ways | ! are we all set | ! ready set go | ! that set me back fifty bucks | ! don't set her off | ! we set off at dawn
  ! it's set in victorian london | ! one more set of squats | ! set your bag down anywhere | ! i was set up | ! don't start with me | ! pull out all the stops | ! the buck stops here
  ! the wedding's off apparently | ! i'm off on monday | ! you're on | ! what are you on about | ! they've been on and off for years | ! it's twenty percent off | ! the drinks are on the house
  ! he's a bit down lately | ! i asked for a raise | ! my lower back is killing me | ! that's the pot calling the kettle black | ! that's water under the bridge | ! he came clean in the end
negated: |
  ! no need for <switchable> | ! no need for the heating today | ! no need for the big light i can see fine | ! no need for the fan there's a breeze | ! there's no call for the air con
  ! no need for a timer i'll watch it | ! no need for music | ! we can do without the heater going on | ! we'll manage without putting the lamp on
  ! no sense in starting the dishwasher half empty
  ! no point opening <cover> | ! there's no reason to unlock <door> | ! it's not worth putting the dryer on | ! it isn't cold enough to put the heating on | ! it's too early to close the curtains
  ! it's not necessary to switch off <switchable> | ! no requirement to on the geyser | ! no use running the sprinkler in this rain
  ! leave it on i'm still reading | ! leave it off i'm trying to sleep | ! leave it open the cat's still out | ! leave it locked | ! leave it playing | ! leave it at <degrees>
  ! leave the volume where it is | ! leave the blinds how they are | ! leave this song on | ! oi leave the telly | ! just leave <climate> well alone | ! leave off fiddling with the lights
  ! ah leave it on sure | ! leave her running
  ! hands off the thermostat | ! hands off my music | ! hands off that dial | ! keep your mitts off the volume | ! paws off the remote | ! get your hands off <device>
  ! <device> (is|are) off limits | ! nobody touches the heating | ! nobody is to open <door> | ! no one turn on the light | ! no touching the blinds | ! no messing with the aircon
  ! step away from the thermostat
  ! no skipping this one | ! no pausing | ! no turning it up | ! no more turning the heating up | ! no more opening and closing the garage | ! no switching off the night light | ! no dimming
  ! not a degree higher | ! don't go any louder | ! don't make it any darker | ! any brighter is not needed
  ! don't even think about unlocking <door> | ! don't go switching <switchable> off | ! don't be turning on the immersion | ! dinnae put the heating on | ! divvent open the door
  ! don't you go muting it | ! don't nobody touch that ac | ! ain't no need to cut the lights off | ! y'all don't turn that off | ! don't off the fan | ! don't on the light
  ! mind you don't shut the gate
  ! on no account open <door> | ! you are not to unlock <door> | ! you're not allowed to turn off <switchable> | ! i forbid you to start <vacuum> | ! kindly do not switch off the fridge
  ! it is requested not to open the gate | ! please to not close the window | ! you'd better not turn that off | ! i'll thank you not to dim the lights | ! i'd hate for you to stop the music
  ! i'm not asking you to turn on <switchable> | ! that wasn't a request to open <door> | ! i never said switch it off | ! nobody asked for the lights to be dimmed
  ! who said anything about turning it up | ! i don't mean for you to lock it | ! i no longer need you to open <cover> | ! i don't want the volume changed
  ! i wouldn't turn that off if i were you
  ! let it play | ! let the fan run | ! let it be on only | ! let the door remain open | ! let the song finish | ! let the timer run | ! the lights stay on
  ! the heating stays off and that's final | ! the gate is to remain shut | ! <switchable> (is|are) not to be switched off | ! the freezer must never be turned off
  ! <cover> can stay as they are
  ! the volume's fine where it is | ! it's warm enough no need to turn it up | ! it's bright enough as it is | ! that's plenty loud don't raise it | ! the temperature's grand don't touch it
  ! she'll be right leave the aircon | ! hold off turning on <switchable> | ! hold fire on the heating | ! don't trouble yourself with the curtains | ! resist the urge to skip it
  ! save yourself the bother of locking up | ! the lawn doesn't need mowing | ! <switchable> doesn't need turning (on|off) | ! the heating doesn't want turning up
scheduled: |
  ! come nightfall put the porch light on | ! come morning open <cover> | ! first thing tomorrow get the heating going | ! last thing at night lock <door>
  ! at the crack of dawn raise the blinds | ! round about teatime stick the oven on | ! at half seven switch on <switchable> | ! this arvo chuck the sprinklers on
  ! after tea put the dishwasher on | ! on the stroke of midnight kill the lights
  ! in a wee while turn the fire off | ! after some time off the geyser | ! by and by shut the windows | ! not now but in a bit turn on <switchable>
  ! give it ten minutes then switch off <switchable> | ! wait a while and then close <cover> | ! hang on till the news is over then turn off the telly | ! let it run an hour then shut it off
  ! an hour from now start <vacuum>
  ! the minute i leave lock <door> | ! the second he's asleep mute the speaker | ! the moment the sun hits the sofa lower the blinds | ! soon as the washing's done switch off the plug
  ! by the time we're back have the house warm | ! any time the door opens put the hall light on | ! each time it rains close the skylight | ! every other day run <mower>
  ! should it get chilly put the heating on | ! should anyone ring the bell pause <player> | ! in the event of a leak shut off the water | ! in case of frost turn on the greenhouse heater
  ! assuming nobody's in turn everything off | ! providing it stays dry start the mower | ! so long as it's sunny keep the awning out | ! supposing it gets windy bring in the awning
  ! on condition that she's home unlock the gate
  ! if ever it drops below ten fire up the boiler | ! if and when the courier comes open the gate | ! only once we've all gone start the hoover | ! upon my arrival switch on the ac
  ! on leaving the house arm the lock | ! once tank is full off the motor | ! if i nod off turn the radio off | ! if the baby stirs play white noise
  ! while we're away switch the lamps on and off | ! while i'm at work run <vacuum> | ! during dinner keep the music low | ! for the duration of the film dim the lights
  ! throughout the night run the humidifier | ! over the weekend drop the heat to fifteen | ! through the winter hold it at nineteen | ! from monday on open the blinds early
  ! from now on lock up at ten | ! going forward mute the tv during calls
  ! weekdays only start the coffee at six | ! school nights the telly goes off at eight | ! mornings i want the towel rail on | ! on bin day open the side gate
  ! ahead of the guests arriving warm up the spare room | ! just before sunup turn on the coop light | ! towards evening water the lawn | ! post lunch switch on the cooler
  ! today night put the ac on | ! in a fortnight turn the heating back on
  ! i'll want the heating on later | ! i'll be needing the porch light tonight | ! we'll want <cover> shut come evening | ! <switchable> wants turning off at bedtime
  ! the oven needs to go on around five | ! the gate should open when the school bus comes | ! i'd like the lights to fade out as i fall asleep | ! the fan can go off after i've showered
  ! don't forget to lock the door tonight | ! why don't you run the dishwasher overnight
  ! at the end of this album stop the music | ! after two more songs turn it off | ! when the credits roll bring the lights up | ! at half time put the kettle on
  ! when the timer rings switch off the oven | ! as it gets darker turn the lamps up | ! whenever power is cheap charge the car | ! line up the heating for the morning
  ! queue the vacuum for after lunch | ! pencil in the sprinklers for saturday | ! delay the washer till off peak
"on": |
  3* ! we should have <switchable> on | ! we should have the {THING heating} on | ! we ought to have <light> on | ! i think we'll have <switchable> on now | ! i reckon we need <switchable> on
  ! i fancy having the {THING fire} on | ! i could do with <switchable> on | ! i'd love <light> on | ! i wouldn't mind <fan> on | ! i wouldn't say no to having <fan> on
  2* ! <switchable> (wants|needs) (turning|switching|putting) on | 2* ! why don't you (put|switch|pop) <switchable> on | ! won't you (turn|put) on <switchable>
  2* ! don't forget to (turn|switch) on <switchable> | ! who turned <light> off put it back on | ! who switched off <switchable> turn it on again
  ! i didn't want <switchable> off turn it back on
  ! don't leave me in the dark put the {THING light} on | ! don't just sit there turn on <switchable> | ! never mind the bill put the {THING heating} on | ! <person> is right turn on <switchable>
  ! i don't care what dad says switch the {THING ac} on | ! it's high time <light> went on | ! no need to ask just turn on <switchable> | ! can't see a thing {THING lights} on
  ! i said turn on <switchable> | ! i forgot to start <appliance> start it now | ! no more waiting switch on <switchable>
"off": |
  4* ! who left <switchable> on (switch|turn) it off | ! who left <lights> on turn them off | ! someone's left <switchable> running shut it off | ! i left <switchable> on turn it off for me
  ! why is <switchable> still on switch it off | 3* ! <switchable> (wants|needs) (turning|switching) off | 2* ! we should have <switchable> off | ! we ought to have the {THING telly} off now
  2* ! don't forget to (turn|switch) off <switchable> | 2* ! why don't you (switch|shut) off <switchable> | ! won't you turn <switchable> off | ! i don't want <switchable> on any more turn it off
  ! no need for <light> any more switch it off | ! we don't need <fan> now turn it off | ! don't leave <switchable> on turn it off | ! nobody's watching the {THING tv} switch it off
  ! i'd rather have <switchable> off | ! i'd sooner <light> was off | ! i can't sleep with <light> on turn it off | ! <switchable> shouldn't be on switch it off
  ! that {THING heater} costs a fortune turn it off | ! i never asked for <switchable> turn it off | ! it's about time <switchable> went off | ! <switchable> can go off now
  ! i've had enough of <fan> off with it | ! mum's right turn off <switchable> | ! i can't stand that {THING lamp} switch it off | ! no more {THING lights}
open: |
  2* ! we should have <cover> open | ! i'd love <cover> open | ! i could do with <cover> open | ! <cover> (wants|needs) opening | 2* ! why don't you open (<cover>|<door>)
  ! won't you open (<cover>|<door>) | ! don't forget to open <cover> | ! who shut <cover> open them again | ! i can't see out open <cover> | ! don't keep me waiting open <door>
  ! i don't want <cover> closed open them up | ! i haven't got a free hand open <door> | ! it's high time <cover> were opened | ! i never meant to shut <door> open it
close: |
  2* ! who left <door> open (shut|close) it | ! who opened <cover> close them | 2* ! (<cover>|<door>) (wants|needs) (shutting|closing) | ! we should have <cover> (closed|shut)
  2* ! don't forget to (close|shut) (<cover>|<door>) | ! why don't you shut <door> | ! won't you close <cover> | ! i'd sooner have <cover> shut
  ! i don't want the neighbours looking in close <cover> | ! <door> shouldn't be open close it | ! don't leave <door> open shut it | ! i forgot to close <door> do it now
  ! were you born in a barn shut <door> | ! no more draughts close the {THING window}
lock: |
  4* ! don't forget to lock <door> | 2* ! don't forget to lock the {THING door} | 2* ! why don't you lock <door> | ! won't you lock <door> | ! <door> (wants|needs) locking
  ! we should have <door> locked | ! i'd feel safer with <door> locked so lock it | ! who left <door> unlocked lock it | ! i forgot to lock <door> do it for me | ! be sure to lock <door>
  ! mind you lock <door> | ! don't leave <door> unlocked lock it | ! i never locked <door> lock it now | ! <door> ought to be locked see to it | ! i don't want anyone walking in lock <door>
unlock: |
  ! why don't you unlock <door> | ! won't you unlock <door> | ! <door> (wants|needs) unlocking | ! don't forget to unlock <door> | ! who locked <door> unlock it | ! i can't get in unlock <door>
  ! i haven't got my keys unlock <door> | ! i didn't mean to lock <door> unlock it | ! don't leave me standing here unlock <door> | ! i'd like <door> unlocked now
raise: |
  4* ! can't hear it turn {PRONOUN it} up | 2* ! i can't hear <player> turn it up | 2* ! <player> (wants|needs) turning up | ! <climate> could do with turning up
  ! why don't you turn (<player>|<climate>) up [<a_bit>] | ! won't you turn <player> up | ! who turned <climate> down put it back up | ! i love this song turn {PRONOUN it} up
  ! we should have <climate> up <a_bit> | ! don't be shy crank {PRONOUN it} up | ! i didn't say down i said turn {PRONOUN it} up | ! never mind the neighbours turn the {THING music} up
  ! i'd like <fan> higher | ! i can't feel <fan> turn it up
lower: |
  2* ! (<player>|<climate>) (wants|needs) turning down | 2* ! who turned <climate> up turn it down | ! why don't you turn (<player>|<light>) down [<a_bit>] | ! won't you turn <player> down
  ! we should have <player> down <a_bit> | ! i don't want <climate> so high turn it down | ! not so high with <fan> | ! don't forget to turn <climate> down
  ! we can't afford this turn the {THING heating} down | ! no need for <fan> that high turn it down | ! i wouldn't mind <player> <a_bit> lower
lower brightness: |
  5* ! not so bright [<where>] | 2* ! not (quite so|that|as) bright | 2* ! not so bright with <light> | ! i don't want <light> this bright dim it | ! <light> (wants|needs) dimming
  ! why don't you dim <light> | ! won't you dim <light> <a_bit> | ! we should have <light> dimmer | ! no need for it so bright dim <light> | ! don't have <light> so bright
  ! not so much {THING light} [<where>] | ! i'd rather have <light> less bright | ! who made it so bright dim the {THING lights} | ! make <light> not so bright
raise brightness: |
  3* ! not so (dim|dark) [please] | ! not that dim | ! i can't read like this brighten <light> | ! why don't you brighten <light> | ! won't you make <light> brighter
  ! we should have <light> brighter | ! <light> (wants|needs) brightening | ! i don't want <light> this dim brighten it | ! who dimmed <light> brighten it again
  ! i could do with <light> <a_bit> brighter
lower volume: |
  5* ! not so loud [<where>] | 2* ! not (quite so|that|as) loud | 2* ! not so loud with <player> | ! don't play {PRONOUN it} so loud | ! i don't want <player> this loud make it quieter
  ! no need for it that loud lower the volume | ! the volume wants turning down | ! why don't you lower the volume | ! won't you make <player> quieter | ! we should have <player> quieter
  ! not so much volume | ! make <player> not so loud | ! i'd sooner have {PRONOUN it} quieter
raise volume: |
  2* ! not so quiet | ! not that quiet | ! can't hear a thing louder | ! i can't make out the words volume up | ! the volume wants turning up | ! why don't you make <player> louder
  ! won't you raise the volume | ! we should have <player> louder | ! who turned the sound down put it back up | ! i could do with {PRONOUN it} <a_bit> louder
set temperature: |
  3* ! i don't want it this warm put it to {VALUE (19|18|nineteen|sixty eight)} | 2* ! i don't want it this (cold|hot) (make it|put it to) <degrees> | ! we should have <climate> at <degrees>
  ! why don't you set the temperature to <degrees> | ! won't you put the temperature at <degrees> | ! the temperature wants setting to <degrees>
  ! who changed the temperature put it back to <degrees> | ! no need for it so warm make it <degrees> | ! don't forget to set the temperature to <degrees>
  ! never mind the bill heat <room> to <degrees>
lower temperature: |
  2* ! not so (warm|hot) please | ! i don't want it this warm make it cooler | ! we should have it cooler <where> | ! why don't you cool <room> down | ! won't you lower the temperature
  ! the temperature wants bringing down | ! no need for it this hot drop it <degree_step>
raise temperature: |
  2* ! not so cold please | ! i don't want it this cold make it warmer | ! we should have it warmer <where> | ! why don't you warm <room> up | ! won't you raise the temperature
  ! <room> wants warming up | ! i can't feel my toes make it warmer
set: |
  ! we should have <light> at <percent> | ! why don't you put <light> to <percent> | ! won't you set <fan> to <level> | ! i don't like this make <light> <colour>
  ! <light> wants setting to <percent> | ! who changed <light> put it back to <percent> | ! i'd sooner have <light> <colour> | ! no need for full put <light> on <percent>
lower speed: |
  ! not so fast with <fan> | ! i don't want <fan> this fast slow it down | ! why don't you slow <fan> down | ! <fan> wants slowing down
stop media: |
  5* ! no more {THING music} | ! no more {THING music} (for now|thanks|<where>) | ! i don't want any more {THING music} | ! that's quite enough {THING music} for one day
  ! why don't you stop playing | ! won't you stop playing that | ! i can't take any more stop playing
stop: |
  ! who started <vacuum> stop it | ! why don't you stop (<vacuum>|<player>|<mower>) | ! won't you stop <player> | ! <vacuum> wants stopping | ! i didn't ask for <vacuum> stop it
  ! don't let <cover> go any further stop it
pause: |
  ! why don't you pause <player> | ! won't you pause {PRONOUN it} | ! i don't want to miss this pause {PRONOUN it} | ! don't forget to pause <player> | ! <player> needs pausing
  ! i can't talk over this pause the {THING music}
resume: |
  ! who paused <player> unpause it | ! i didn't say pause carry on playing | ! why don't you resume <player> | ! won't you unpause {PRONOUN it} | ! i wasn't done listening resume
next: |
  ! not this song skip it | ! not this one again next track | ! i don't like this one skip | ! can't stand this song next | ! why don't you skip this track | ! won't you play the next song
  ! who picked this skip it | ! no more of this song go to the next
previous: |
  ! i didn't want that skipped go back a track | ! why don't you play the previous song | ! who skipped it go back one song
mute: |
  ! why don't you mute <player> | ! won't you mute {PRONOUN it} | ! i don't want to hear the ads mute <player> | ! <player> wants muting | ! we should have <player> on mute
  ! no more sound mute {PRONOUN it}
unmute: |
  ! who muted <player> unmute it | ! why don't you unmute <player> | ! i don't want <player> on mute unmute it | ! there's no sound unmute {PRONOUN it}
play: |
  ! why don't you play <media> | ! won't you play <media> for us | ! i wouldn't mind hearing <media> | ! haven't heard it in ages play <media>
clean: |
  ! why don't you (hoover|vacuum) <room> | ! don't forget to vacuum <room> | ! won't you hoover <room> | ! <room> wants hoovering get on with it
dock: |
  ! why don't you send <vacuum> home | ! don't forget to dock <vacuum> | ! who let <mower> out send it back
timer_start: |
  ! don't forget to set a timer for <duration> | ! why don't you start a <duration_adjective> timer | ! won't you time <duration> for me | ! we should have a timer on for <duration>
timer_cancel: |
  ! no need for <timer> any more cancel it | ! why don't you cancel <timer> | ! who set <timer> cancel it
list_add: |
  ! don't forget to put <item> on <list> | ! why don't you add <item> to <list> | ! we should have <item> on <list> add it
