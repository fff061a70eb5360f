# Model-written and model-labelled.
#
# Under `questions`, each logical form has its wordings. In a form, a bare class (Light) or state (on) is the set of
# its members, and other names are the home's. [a|b] is either wording. The slots:
#   {kind} {kinds}      a class from `kinds`      {state} {other}   two of its states      {device}   a member of it
#   {floor} {onfloor}   "the ground floor", "on the ground floor"; both may be "downstairs"
# and those of `named` and `numbers`. A 2 after a name gives another of the same sort.

kinds:
  - {class: Light, nouns: [light], states: ["on", "off"]}
  - {class: Light, nouns: [light], states: ["on", "off"]}
  - {class: Light, nouns: [light, bulb], states: ["on", "off"]}
  - {class: Lamp, nouns: [lamp], states: ["on", "off"]}
  - {class: Window, nouns: [window], states: [open, closed]}
  - {class: Window, nouns: [window], states: [open, closed]}
  - {class: Door, nouns: [door], states: [open, closed]}
  - {class: Door, nouns: [door], states: [locked, unlocked]}
  - {class: Lock, nouns: [lock], states: [locked, unlocked]}
  - {class: Blind, nouns: [blind, shade], states: [open, closed]}
  - {class: Curtain, nouns: [curtain], states: [open, closed]}
  - {class: Fan, nouns: [fan], states: ["on", "off"]}
  - {class: Switch, nouns: [switch, plug, socket], states: ["on", "off"]}
  - {class: Speaker, nouns: [speaker], states: [playing, paused, muted]}
  - {class: Player, nouns: [media player], states: [playing, paused, "off"]}
  - {class: Television, nouns: [tv, television], states: ["on", "off"]}
  - {class: Thermostat, nouns: [thermostat], states: ["on", "off"]}
  - {class: Device, nouns: [device, thing, appliance], states: ["on", "off", unavailable]}
states:
  "on": ["on", "on", "on", switched on, turned on]
  "off": ["off", "off", switched off, turned off]
  closed: [closed, closed, shut]
  unavailable: [unavailable, offline]
named: {room: Room, light: Light, player: Player, thermostat: Thermostat, blind: Blind, person: Person}
numbers:  # from, to, step
  degrees: [16, 24, 1]
  cool: [15, 19, 1]
  warm: [20, 25, 1]
  percent: [20, 80, 5]
  watts: [100, 900, 100]
  ppm: [600, 1200, 100]
  n: [2, 4, 1]
  few: [1, 3, 1]

questions:
  # Counts
  (count {kinds}):
    - how many {kinds} [are there|have we got|do we have|do I have]
    - what's the [total |]number of {kinds}
    - how many {kinds} are there [altogether|in total|in all]
  (count (and {kinds} (in house))):
    - how many {kinds} [are there|are|do we have] in the house
    - how many {kinds} does the house have
  (count (and {kinds} {state})):
    - how many {kinds} are {state}[| right now| at the moment]
    - how many of the {kinds} are [still |currently |]{state}
    - "[tell me|can you tell me|do you know] how many {kinds} are {state}"
    - count the {kinds} that are {state}
    - how many {kinds} [have I got|do we have|did I leave] {state}
  (count (and {kinds} (in {room}))):
    - how many {kinds} are [there |]in {room}
    - how many {kinds} [does {room} have|has {room} got]
  (count (and {kinds} (in {onfloor}))):
    - how many {kinds} [are there|are|do we have] {onfloor}
  (count (and {kinds} {state} (in {onfloor}))):
    - how many {kinds} are {state} {onfloor}
    - how many [of the |]{kinds} {onfloor} are {state}
    - "{onfloor} how many {kinds} are {state}"
  (count (and {kinds} {state} (in {room}))):
    - how many {kinds} are {state} in {room}
    - how many [of the |]{kinds} in {room} are [still |]{state}
  (count (and {kinds} {state} (in house))):
    - how many {kinds} are {state} in the [whole |]house
  (count Room):
    - how many rooms [are there|do we have|have I got]
  (count (and Room (in house))):
    - how many rooms [does the house have|are in the house]
  (count Floor):
    - how many [floors|storeys] [are there|do we have]
  (count (and Room (in {onfloor}))):
    - how many rooms [are there|are|do we have] {onfloor}
  (count (and Room (!in {kinds}))):
    - how many rooms have [a {kind}|{kinds}][| in them]
  (count (and Room (!in (and {kinds} {state})))):
    - how many rooms [have|have got|still have] [a {kind}|{kinds}] {state}
    - in how many rooms [is a {kind}|are the {kinds}] {state}
  (count (and Person home)):
    - how many people are [home|at home][| right now]
  (count (and Person away)):
    - how many people are [out|away]
  (count (and Room occupied)):
    - how many rooms are occupied
  (count (and Sensor (in {onfloor}))):
    - how many sensors [are there|have we got] {onfloor}

  # Which
  (and {kinds} {state}):
    - "[which|what] {kinds} are [still |currently |]{state}"
    - which of the {kinds} are {state}[| right now| at the moment]
    - "[list|name|tell me] [all |]the {kinds} that are {state}"
    - which {kind} is {state}
    - "[which|what] {kinds} [did I leave|have been left|have we got] {state}"
  (and {kinds} {state} (in {onfloor})):
    - "[which|what] {kinds} are {state} {onfloor}"
    - which [of the |]{kinds} {onfloor} are [still |]{state}
  (and {kinds} {state} (in {room})):
    - "[which|what] {kinds} are {state} in {room}"
    - which {kinds} in {room} are {state}
  (and {kinds} (in {room})):
    - "[which|what] {kinds} are [there |]in {room}"
    - what {kinds} [does {room} have|do we have in {room}]
    - list [all |]the {kinds} in {room}
  (and {kinds} (in {onfloor})):
    - "[which|what] {kinds} [are|are there|have we got] {onfloor}"
  (and Light on (in outside)):
    - which lights are on outside
  (and on (in {room})):
    - what's [on|switched on|running] in {room}
  (and open (in {onfloor})):
    - what's [still |]open {onfloor}
  (in {room}):
    - what's in {room}
  (and Room (in {onfloor})):
    - "[which|what] rooms are [there |]{onfloor}"
    - "[list|name] the rooms {onfloor}"
  (and Room (!in {kinds})):
    - "[which|what] rooms have [got |][a {kind}|{kinds}]"
    - which rooms have a {kind} in them
    - in which rooms [is there a {kind}|are there {kinds}]
  (and Room (!in (and {kinds} {state}))):
    - "[which|what] rooms [have|have got|still have] [a {kind}|{kinds}|the {kinds}] {state}"
    - in which rooms are [the |]{kinds} {state}
    - which room has [a|the|its] {kind} {state}
    - which rooms have a {kind} that's {state}
  (and Room (!in (and Window open))):
    - which [room has|rooms have] an open window
  (and Room (!in (and Door unlocked))):
    - which room has an unlocked door
  (and Room (in {onfloor}) (!in (and {kinds} {state}))):
    - which rooms {onfloor} have [a {kind}|{kinds}] {state}
  (and Room (!in {device})):
    - "[which|what] room is {device} in"
    - in which room is {device}
    - which room has {device}
  (!location {device}):
    - "[where is|where's] {device}"
  (!location (and {kinds} {state})):
    - where [are the {kinds}|is there a {kind}] {state}
  (and Floor (!in {room})):
    - "[which|what] floor is {room} on"
    - on which floor is {room}
  (and Floor (!in {device})):
    - "[which|what] floor is {device} on"
  (and Floor (!in (and {kinds} {state}))):
    - which [floor has|floors have] [a {kind}|{kinds}] {state}
  (and Device (in (and Room (!in {light})))):
    - which devices are in the same room as {light}
  (and Person home):
    - which people are [home|at home]
  (and Person away):
    - which people are [out|away]
  (and Room occupied):
    - which rooms are occupied[| right now]
  (and Room empty):
    - which rooms are [empty|unoccupied]
  (and Sensor unavailable):
    - which sensors are [offline|unavailable]
  (about {device}):
    - tell me about {device}
  (about {room}):
    - "[tell me about|what do you know about] {room}"

  # Any and all
  (exists (and {kinds} {state})):
    - are any [of the |]{kinds} [still |]{state}
    - "[is there a {kind}|are there any {kinds}] {state}[| anywhere]"
    - "[did I leave|have we left] [a {kind}|any {kinds}] {state}"
  (exists (and {kinds} {state} (in {onfloor}))):
    - are [there |]any {kinds} {state} {onfloor}
    - is any {kind} {onfloor} {state}
  (exists (and {kinds} {state} (in {room}))):
    - "[is a {kind}|are any {kinds}] {state} in {room}"
  (exists (and {kinds} (in {room}))):
    - "[is there a {kind}|are there any {kinds}] in {room}"
    - "[does {room} have|has {room} got] a {kind}"
  (exists (and {kinds} (in {onfloor}))):
    - "[is there|do we have] a {kind} {onfloor}"
  (exists (and {device} {state})):
    - is {device} [still |]{state}
  (exists (and {device} (in {room}))):
    - is {device} in {room}
  (exists (and {device} (in {onfloor}))):
    - is {device} {onfloor}
  (exists (and {room} (in {onfloor}))):
    - is {room} {onfloor}
  (exists (and {person} home)):
    - is {person} [home|at home]
  (exists (and {room} occupied)):
    - is {room} occupied
  (exists (and 0 (count (and {kinds} {other})))):
    - are none of the {kinds} {other}
  (exists (and 0 (count (minus (and Light (in {onfloor})) off)))):
    - are all the lights [off {onfloor}|{onfloor} off]
  (exists (and 0 (count (minus Window closed)))):
    - "[are all the windows|is every window] [closed|shut]"

  # Values
  (!temperature {room}):
    - "[what's|what is] the temperature in {room}"
    - how [warm|hot|cold] is [it in |]{room}
  (!temperature {onfloor}):
    - "[what's the temperature|how warm is it|how cold is it] {onfloor}"
  (!temperature outside):
    - how [warm|cold|hot] is it outside
  (!humidity {room}):
    - "[what's the humidity in|how humid is|how damp is it in] {room}"
  (!target {thermostat}):
    - what is {thermostat} set to
    - what's the target temperature [of|on] {thermostat}
  (!brightness {light}):
    - "[how bright is|what's the brightness of] {light}"
  (!volume {player}):
    - "[how loud is|what's the volume on] {player}"
  (!position {blind}):
    - "[what's the position of {blind}|how far open is {blind}]"
  (!temperature (argmax Room temperature)):
    - "[how warm is|what's the temperature in] the [warmest|hottest] room"
  (!temperature (argmin Room temperature)):
    - "[how cold is|what's the temperature of] the [coldest|coolest] room"
  (max (!temperature Room)):
    - what's the [highest|maximum] [room temperature|temperature in any room]
  (min (!temperature (and Room (in house)))):
    - what's the [lowest|minimum] temperature of the rooms in the house
  (max (!humidity Room)):
    - what's the highest humidity in any room
  (min (!battery Device)):
    - what's the lowest battery level of any device

  # Superlatives
  (argmax Room temperature):
    - "[which|what] room is [the |][warmest|hottest][| right now| at the moment]"
    - "[what's|which is|tell me] the [warmest|hottest] room"
    - which room has the highest temperature
    - in which room is it [warmest|hottest]
    - where is it [warmest|hottest]
  (argmin Room temperature):
    - "[which|what] room is [the |][coldest|coolest|chilliest][| right now]"
    - "[what's|which is] the [coldest|coolest] room"
    - which room has the lowest temperature
    - where is it [the |][coldest|coolest]
  (argmax (and Room (in house)) temperature):
    - "[what's|which is|where's] the [warmest|hottest] room in the house"
  (argmin (and Room (in house)) temperature):
    - "[what's the coldest room in the house|which room in the house is coldest]"
  (argmax (and Room (in {onfloor})) temperature):
    - "[what's|which is] the [warmest|hottest] room {onfloor}"
    - which room {onfloor} is [the |]warmest
  (argmin (and Room (in {onfloor})) temperature):
    - which room is [the |][coldest|coolest] {onfloor}
  (argmax Bedroom temperature):
    - which bedroom is [the |]warmest
  (argmin Bedroom temperature):
    - "[what's|which is] the coldest bedroom"
  (argmax Floor temperature):
    - which floor is [the warmest|warmer|hotter]
  (argmin Floor temperature):
    - which floor is [the coldest|colder|cooler]
  (argmax Room humidity):
    - which room is [the |][most humid|dampest]
    - "[which room has the highest humidity|where is the humidity highest]"
  (argmin Room humidity):
    - which room [is the driest|is least humid|has the lowest humidity]
  (argmax Room co2):
    - which room [has the most carbon dioxide|is the stuffiest|has the highest co2]
  (argmax Light brightness):
    - which light is [the |]brightest
    - "[what's|which is] the brightest light"
  (argmin Light brightness):
    - which light [is the dimmest|has the lowest brightness|is least bright]
  (argmax (and Light (in {room})) brightness):
    - which light in {room} is [the |]brightest
  (argmax (and Light (in {onfloor})) brightness):
    - what's the brightest light {onfloor}
  (argmax Speaker volume):
    - which speaker [is the loudest|is loudest|has the highest volume]
  (argmin Player volume):
    - which [media |]player is [the |]quietest
  (argmax Fan speed):
    - which fan is [the |going |]fastest
  (argmin Device battery):
    - which device has the [lowest|least] [battery|charge]
  (argmin Battery battery):
    - which battery is [the |][lowest|emptiest]
  (argmax Battery battery):
    - which battery has the most charge
  (argmax Device power):
    - which [device|appliance] [is using|uses|is drawing] the most [power|electricity]
  (argmin Device power):
    - which device [is using|uses] the least power
  (argmax Thermostat target):
    - which thermostat [is set highest|is set the highest|has the highest setting]
  (argmin Thermostat target):
    - which thermostat [is set lowest|has the lowest target temperature]
  (argmax Thermometer temperature):
    - which [temperature sensor|thermometer] [shows|has|reads] the highest temperature
  (argmin Sensor temperature):
    - which sensor [is the coldest|has the lowest temperature]
  (argmax Blind position):
    - which blind [has the highest position|is open the furthest]
  (most Room !in {kinds}):
    - "[which|what] room has [got |]the most {kinds}"
    - in which room are there the most {kinds}
  (fewest Room !in {kinds}):
    - which room has the [fewest|least] {kinds}
  (most Room !in (and {kinds} {state})):
    - which room has the most {kinds} {state}
  (most Floor !in {kinds}):
    - which floor has [the most|more] {kinds}
  (most Floor !in (and {kinds} {state})):
    - which floor has [the most|more] {kinds} {state}
  (most Floor !in Room):
    - which floor has [the most|more] rooms
  (most (and Room (in {onfloor})) !in {kinds}):
    - which room {onfloor} has the most {kinds}
  (top Room temperature {n}):
    - "[what|which] are the {n} [warmest|hottest] rooms"
    - which {n} rooms are [the |]warmest
  (bottom Room temperature {n}):
    - "[what are|name|give me] the {n} [coldest|coolest] rooms"
  (top Light brightness {n}):
    - what are the {n} brightest lights
  (bottom Battery battery {n}):
    - which {n} batteries are [the |]lowest
  (nthmax Room temperature 2):
    - "[what's the second warmest room|which room is the second warmest]"
  (nthmin Room temperature 2):
    - which [is the second coldest room|room is second coldest]

  # Comparisons, and either/or
  (exists (and {room} (gt temperature {room2}))):
    - is {room} [warmer|hotter] than {room2}
    - is it [warmer|hotter] in {room} than [in |]{room2}
    - is the temperature in {room} higher than in {room2}
  (exists (and {room} (lt temperature {room2}))):
    - is {room} [colder|cooler] than {room2}
    - is it [colder|cooler] in {room} than [in |]{room2}
  (exists (and {onfloor} (gt temperature {onfloor2}))):
    - is it warmer {onfloor} than {onfloor2}
  (exists (and {floor} (lt temperature {floor2}))):
    - is {floor} [colder|cooler] than {floor2}
  (exists (and {room} (gt temperature outside))):
    - is [it warmer in {room}|{room} warmer] than outside
  (exists (and outside (lt temperature {room}))):
    - is it colder outside than in {room}
  (exists (and {room} (gt humidity {room2}))):
    - is {room} [more humid|damper] than {room2}
  (exists (and {light} (gt brightness {light2}))):
    - is {light} brighter than {light2}
  (exists (and {player} (gt volume {player2}))):
    - is {player} louder than {player2}
  (and Room (gt temperature {room})):
    - "[which|what] rooms are [warmer|hotter] than {room}"
  (and Room (lt temperature {room})):
    - which [rooms are|room is] [colder|cooler] than {room}
  (count (and Room (gt temperature {room}))):
    - how many rooms are warmer than {room}
  (exists (and Room (lt temperature {room}))):
    - is [any room|there a room] colder than {room}
  (and Light (gt brightness {light})):
    - which lights are brighter than {light}
  (and Light (lt brightness {light})):
    - which lights are dimmer than {light}
  (argmax (or {room} {room2}) temperature):
    - which [room |]is [warmer|hotter] {room} or {room2}
    - is it warmer in {room} or [in |]{room2}
    - is {room} or {room2} warmer
  (argmin (or {room} {room2}) temperature):
    - which [one |]is [colder|cooler] {room} or {room2}
  (argmax (or {onfloor} {onfloor2}) temperature):
    - is it warmer {onfloor} or {onfloor2}
  (argmax (or {room} {room2}) humidity):
    - which is more humid {room} or {room2}
  (argmax (or {light} {light2}) brightness):
    - which is brighter {light} or {light2}
  (argmax (or {player} {player2}) volume):
    - which is louder {player} or {player2}
  (most (or {onfloor} {onfloor2}) !in (and {kinds} {state})):
    - are [there |]more {kinds} {state} {onfloor} or {onfloor2}
  (most (or {room} {room2}) !in {kinds}):
    - which has more {kinds} {room} or {room2}
  (and (or {onfloor} {onfloor2}) (!in {room})):
    - is {room} {onfloor} or {onfloor2}
  (and (or {room} {room2}) (!in {device})):
    - is {device} in {room} or {room2}
  (and {kinds} {state} (in (or {room} {room2}))):
    - which {kinds} are {state} in {room} [or|and] {room2}
  (count (and {kinds} (in (or {room} {room2})))):
    - how many {kinds} are there in {room} and {room2}[| together]
  (and (or Door Window) open):
    - which [doors or windows|windows and doors] are open
  (count (and (or Door Window) open)):
    - how many [doors and windows|windows or doors] are open
  (exists (and (or Door Window) open)):
    - are any [doors or windows|windows or doors] open
  (and Room (!in (and Light on)) (!in (and Window open))):
    - which rooms have a light on and a window open
  (and Room (!in Speaker) (!in Light)):
    - which rooms have both a speaker and a light

  # Thresholds
  (and Room (gt temperature {degrees})):
    - "[which|what] rooms are [above|over|warmer than|more than] {degrees} degrees"
    - which rooms have a temperature [above|over] {degrees}
    - where is it [warmer than|above|over] {degrees} degrees
  (and Room (lt temperature {degrees})):
    - which [rooms are|room is] [below|under|colder than|less than] {degrees}[ degrees|]
  (and Room (ge temperature {degrees})):
    - which rooms are [at least {degrees} degrees|{degrees} degrees or more]
  (and Room (gt temperature {cool}) (lt temperature {warm})):
    - which rooms are between {cool} and {warm} degrees
  (and Room (in {onfloor}) (lt temperature {degrees})):
    - which rooms {onfloor} are [below|under] {degrees} degrees
  (count (and Room (gt temperature {degrees}))):
    - how many rooms are [above|over|warmer than] {degrees} degrees
  (count (and Room (lt temperature {degrees}))):
    - how many rooms are [below|under|colder than] {degrees}[ degrees|]
  (exists (and Room (lt temperature {degrees}))):
    - "[is any room|are any rooms|is there a room] [below|under|colder than] {degrees} degrees"
  (exists (and Room (gt temperature {degrees}))):
    - "[is any room|are any of the rooms] [above|over|hotter than] {degrees} degrees"
  (exists (and {room} (gt temperature {degrees}))):
    - is {room} [above|over|warmer than] {degrees} degrees
    - is it [above|over|more than] {degrees} degrees in {room}
  (exists (and {room} (lt temperature {degrees}))):
    - is the temperature in {room} [below|under] {degrees}[ degrees|]
  (exists (and outside (lt temperature {degrees}))):
    - is it [below|under|colder than] {degrees} degrees outside
  (exists (and {room} (gt humidity {percent}))):
    - is the humidity in {room} [above|over|higher than] {percent}[ percent|]
  (and Room (gt humidity {percent})):
    - which rooms have [a |]humidity [above|over] {percent} percent
  (and Room (gt co2 {ppm})):
    - which rooms have [carbon dioxide|co2] [above|over] {ppm}
  (and Light (gt brightness {percent})):
    - which lights are [above|over|brighter than|at more than] {percent} percent
    - which lights are [above|over] {percent} percent brightness
  (and Light (lt brightness {percent})):
    - which lights are [below|under|dimmer than|dimmed below] {percent} percent
  (count (and Light (gt brightness {percent}))):
    - how many lights are [brighter than|above|over] {percent} percent
  (exists (and {light} (gt brightness {percent}))):
    - is {light} [brighter than|above] {percent} percent
  (and Battery (lt battery {percent})):
    - which batteries are [below|under|lower than] {percent} percent
  (and Device (lt battery {percent})):
    - which devices have [less than {percent} percent battery|a battery level under {percent}]
  (exists (and Battery (lt battery {percent}))):
    - "[are any batteries|is any battery] [below|under] {percent} percent"
  (and Device (gt power {watts})):
    - which devices are [using|drawing] [more than|over] {watts} watts
  (and Speaker (gt volume {percent})):
    - which speakers are [louder than|above] {percent} percent
  (and Thermostat (gt target {degrees})):
    - which thermostats are set [above|higher than|to more than] {degrees}[ degrees|]
  (exists (and {thermostat} (lt target {degrees}))):
    - is {thermostat} set [below|lower than] {degrees}[ degrees|]
  (and Thermostat (target {degrees})):
    - which thermostats are set to {degrees}[ degrees|]
  (morethan Room !in {kinds} {few}):
    - which rooms have more than {few} {kinds}
  (morethan Room !in Light 1):
    - which rooms have more than one light
  (count (morethan Room !in Light {few})):
    - how many rooms have more than {few} lights
  (atleast Room !in {kinds} {n}):
    - which rooms have [at least {n}|{n} or more] {kinds}
  (atleast Room !in (and Light on) 2):
    - which rooms have [at least two|two or more] lights on
  (fewerthan Room !in Device {n}):
    - which rooms have [fewer|less] than {n} devices
  (exactly Room !in {kind} 1):
    - which rooms have [only|just|exactly] one {kind}

  # Averages and totals
  (avg Room temperature):
    - what's the [average|mean] [room temperature|temperature of the rooms|temperature across all the rooms]
    - how warm are the rooms on average
  (avg (and Room (in house)) temperature):
    - what's the average temperature [in|of] the house
  (avg (and Room (in {onfloor})) temperature):
    - what's the average temperature [of the rooms |]{onfloor}
  (avg (or {room} {room2}) temperature):
    - what's the average temperature [of|in] {room} and {room2}
  (avg Room humidity):
    - what's the average humidity [of|in|across] the rooms
  (avg (and Light on) brightness):
    - what's the average brightness of the lights that are on
  (avg (and Light (in {room})) brightness):
    - what's the average brightness of the lights in {room}
  (avg Thermostat target):
    - what's the average [target temperature|setting] of the thermostats
  (sum Device power):
    - what's the total power [use |]of [all |]the devices
    - how much power are [all |]the devices using [in total|altogether]
  (sum (and Device (in {onfloor})) power):
    - what's the total power of the devices {onfloor}

  # Negation
  (minus {kinds} {state}):
    - which {kinds} [are not|aren't] {state}
  (count (minus {kinds} {state})):
    - how many {kinds} [are not|aren't] {state}
  (exists (minus {kinds} {state})):
    - "[are any {kinds}|is any {kind}] not {state}"
  (minus (and {kinds} (in {onfloor})) {state}):
    - which {kinds} {onfloor} [are not|aren't] {state}
  (minus Room (!in {kinds})):
    - which rooms [have no {kinds}|don't have a {kind}|haven't got any {kinds}]
    - which rooms are without a {kind}
  (count (minus Room (!in {kinds}))):
    - how many rooms [have no {kinds}|don't have a {kind}]
  (minus Room (!in (and {kinds} {state}))):
    - which rooms [have no|don't have any] {kinds} {state}
  (minus (and Room (in {onfloor})) (!in (and Light on))):
    - which rooms {onfloor} have no lights on
  (minus (and {kinds} {state}) (in {room})):
    - which {kinds} are {state} [apart from|except|other than] [those |the ones |]in {room}
  (minus (and {kinds} {state}) {device}):
    - which {kinds} are {state} [besides|apart from|other than] {device}
  (minus Person home):
    - which people [aren't|are not] [at |]home
  (minus (and Room (!in (and Light on))) occupied):
    - which rooms have a light on but [aren't|are not] occupied

unanswerable:
  # The past
  - when did {light} come on
  - how long has {device} been {state}
  - what was the temperature in {room} last night
  - which room was the warmest yesterday
  - how many times was the front door opened today
  - who opened the door this morning
  - who turned on {light}
  - when did {person} get home
  - when did {person} leave
  - which lights were on at midnight
  - how cold did it get in {room} overnight
  - what was the highest temperature this week
  - how much power did we use last month
  - was {device} {state} an hour ago
  - which window has been open the longest
  - which light was switched on last
  - is {room} warmer than it was this morning
  - how many {kinds} were {state} yesterday
  - what was the average temperature {onfloor} last week
  - when was the battery last changed
  - which room do we use the most
  - has anyone been in {room} today
  - how often is {light} on
  - what time did the heating come on
  # Causes and advice
  - why is {light} on
  - why is {room} so cold
  - why is {device} unavailable
  - what turned {light} off
  - why is the humidity so high {onfloor}
  - how do I reset {thermostat}
  - how can I make {room} warmer
  - should I open a window in {room}
  - what's the best temperature for a bedroom
  - is it safe to leave {light} on
  - what's wrong with {player}
  - which lights should I turn off
  # The future
  - will it rain tomorrow
  - how warm will {room} be tonight
  - which room will be coldest in the morning
  - when will {person} be home
  - when will the heating turn off
  - how long until {room} is {degrees} degrees
  - what's the temperature going to be outside on saturday
  - how long will the batteries last
  - which lights will come on at sunset
  - what will the electricity bill be
  # Things that the homes lack
  - how many cameras are on
  - which smoke alarms are offline
  - is the sauna warmer than {room}
  - what's the temperature in the wine cellar
  - how many lights are on in the gym
  - which windows are open in the greenhouse
  - is the dishwasher running
  - how full is the bin
  - which printers are out of ink
  - how many cars are in the garage
  - which sprinklers are on
  - is the aquarium above {degrees} degrees
  - how many pets are home
  - which plants need watering
  - how many chairs are in {room}
  - which room has the most books
  - how many beds are there {onfloor}
  - where are my keys
  # Facts that the graph lacks
  - which room is the biggest
  - which room is the noisiest
  - which room is the tidiest
  - what's the air pressure in {room}
  - which light is the oldest
  - which device was the most expensive
  - how much did {player} cost
  - who makes {thermostat}
  - which devices need an update
  - which room has the best wifi signal
  - how tall is {person}
  - which room is {person} in
  - how many square metres is {room}
  - which windows face south
  - which lights are red
  - how old is the house
