# Commands for home.yaml in wording of one's own, each with a template sentence that means the same, or with
# nothing where no action is right. Model-labelled. Dev has the odd entries and test the even ones.
kill the lights in the kitchen: turn off the kitchen lights
shut off the lights in the garage: turn off the garage lights
i need the office lights on: turn on the office lights
i want the hallway lights off: turn off the hallway lights
put the kettle on: turn on the kettle
put the desk lamp on: turn on the desk lamp
get the coffee machine going: turn on the coffee machine
fire up the pool pump: turn on the pool pump
power down the printer: turn off the printer
power up the air purifier: turn on the air purifier
go ahead and turn off the floor lamp: turn off the floor lamp
okay now turn on the reading lamp: turn on the reading lamp
hey switch the porch light on for me: turn on the porch light
um turn the night light off: turn off the night light
turn the ceiling fan back on: turn on the ceiling fan
turn the chandelier off again: turn off the chandelier
turn off the bedroom lights thanks: turn off the bedroom lights
turn on the bathroom lights right now: turn on the bathroom lights
would you mind turning off the tv: turn off the tv
is it possible to turn on the stereo: turn on the stereo
let's have the christmas tree on: turn on the christmas tree
we can switch the electric blanket off now: turn off the electric blanket
open up the garage door: open the garage door
close up the skylight: close the skylight
pull the roller blind down: close the roller blind
roll up the roller blind: open the roller blind
lock up the front door: lock the front door
make sure the back door gets locked: lock the back door
go and unlock the front door: unlock the front door
just unlock the back door: unlock the back door
dim the desk lamp to thirty percent: set the desk lamp brightness to thirty percent
bring the floor lamp up to eighty percent: set the floor lamp brightness to eighty percent
put the kitchen lights at fifty percent: set the kitchen brightness to fifty percent
dim the bedroom lights down to ten percent: set the bedroom brightness to ten percent
i want the reading lamp red: set the reading lamp to red
switch the night light to blue: set the night light to blue
put the thermostat on twenty one degrees: set the thermostat to twenty one degrees
bump the thermostat up to twenty three degrees: set the thermostat to twenty three degrees
make it twenty degrees in the bedroom: set the bedroom temperature to twenty degrees
heat the office to nineteen degrees: set the office temperature to nineteen degrees
tell me how warm it is in the nursery: what is the temperature in the nursery
give me the temperature in the garage: what is the temperature in the garage
give me a ten minute timer: set a timer for ten minutes
i need a timer for twenty minutes: set a timer for twenty minutes
put a timer on for five minutes: set a timer for five minutes
count down from three minutes: set a timer for three minutes
new timer forty five seconds: set a timer for forty five seconds
begin a timer for two hours: set a timer for two hours
get rid of the timer: cancel the timer
delete my timer: cancel the timer
clear all of the timers: cancel all timers
remove every timer: cancel all timers
hold the timer for now: pause the timer
freeze the timer: pause the timer
how much longer on the timer: how much time is left on the timer
how long has the timer got to go: how much time is left on the timer
put two more minutes on the timer: add two minutes to the timer
extend the timer by five minutes: add five minutes to the timer
got the time: what time is it
do you know what time it is: what time is it
what day is it today: what is the date
tell me today's date: what is the date
how's the weather looking: what is the weather
what's it like outside: what is the weather
we need milk on the shopping list: add milk to the shopping list
stick eggs on the shopping list: add eggs to the shopping list
write down butter on my shopping list: add butter to the shopping list
please add some rice to our shopping list: add some rice to the shopping list
pause the tv for a second: pause the tv
put the stereo on pause: pause the stereo
carry on playing on the stereo: resume the stereo
resume playback on the tv: resume the tv
skip ahead to the next song on the stereo: next track on the stereo
go back a song on the smart speaker: previous track on the smart speaker
silence the tv: mute the tv
mute the sound bar for now: mute the sound bar
put the tv volume at twenty percent: set the tv volume to twenty percent
stereo volume forty percent: set the stereo volume to forty percent
get the robot vacuum started: start the robot vacuum
send the robot vacuum home: return the robot vacuum to base
did i lock the front door: is the front door locked
did we leave the garage door open: is the garage door open
is the kettle still on: is the kettle on
check if the porch light is on: is the porch light on
time for movie night: activate movie night
kick off the bedtime routine: run the bedtime routine
forget it: never mind
oh never mind then: never mind
turn on the dishwasher:
turn off the oven:
open the pod bay doors:
unlock my phone:
turn off the lights in the attic:
turn on the shed lights:
don't turn off the kitchen lights:
do not unlock the front door:
turn on the kettle and close the skylight:
lock the back door and turn off the tv:
turn off all the lights except the nursery:
turn off everything but the printer:
set an alarm for seven:
wake me up at six thirty:
order a new desk lamp:
the ceiling fan is broken:
who left the garage door open:
why is the porch light on:
i love the christmas tree:
we should replace the thermostat:
call daniel:
send alice a message:
cancel my dentist appointment:
add lunch with mum to my calendar:
how do i descale the kettle:
how much is a robot vacuum:
i turned off the tv earlier:
she opened the back door:
what time does the shop close:
what time is the next train:
