# These questions are model-written and model-labelled, without sight of the code.
# They ask about the exposed entities of the pretend Home Assistant house (8 rooms, 2 floors).
# `states` overrides its starting states. Brightness runs from 0 to 255 and volume from 0 to 1;
# both are expected as percentages.
states:
  light.kitchen_ceiling: {state: "on", brightness: 255}
  light.counter: {state: "on", brightness: 153}
  light.living_ceiling: "off"
  light.floor_lamp: {state: "on", brightness: 102}
  light.hue_go: {state: "on", brightness: 153}
  light.hallway: "off"
  light.porch: {state: "on", brightness: 204}
  light.garage: "off"
  light.bedside: {state: "on", brightness: 51}
  light.annas_lamp: "off"
  light.desk: {state: "on", brightness: 204}
  light.mirror: "off"
  switch.coffee: "off"
  switch.tree: "on"
  switch.printer: "on"
  cover.garage_door: {state: open, current_position: 100}
  cover.living_blinds: {state: open, current_position: 30}
  cover.bedroom_curtains: {state: closed, current_position: 0}
  cover.skylight: {state: closed, current_position: 0}
  lock.front: locked
  lock.back: unlocked
  fan.bedroom: {state: "on", percentage: 75}
  fan.extractor: {state: "off", percentage: 0}
  climate.thermostat: {state: heat, current_temperature: 21.5, temperature: 23}
  climate.bedroom_ac: {state: heat, current_temperature: 17.5, temperature: 19}
  media_player.tv: paused
  media_player.tv_2: "off"
  media_player.sonos: {state: playing, volume_level: 0.35}
  vacuum.orca: cleaning
  sensor.outside: "8"
  sensor.humidity: "64"
  sensor.washer: spinning
  binary_sensor.kitchen_window: "on"
  weather.home: {state: cloudy, temperature: 8}
  input_boolean.guest_mode: "on"
  person.anna: not_home

questions:
  # One state
  - {question: "Did I leave the garage door open?", expect: {"yes": true}}
  - {question: "Is the back door locked?", expect: {"yes": false}}
  - {question: "Is the 3D printer still on?", expect: {"yes": true}}
  - {question: "Is Anna home yet?", expect: {"yes": false}}
  - {question: "Has the coffee machine been left on?", expect: {"yes": false}}
  - {question: "Is the big light on in the lounge?", expect: {"yes": false}}
  - {question: "Are the curtains shut in the bedroom?", expect: {"yes": true}}
  - {question: "Have we got guest mode switched on?", expect: {"yes": true}}
  - {question: "What's the washing machine doing?", expect: {says: [spinning]}}
  - {question: "What's the hoover up to right now?", expect: {says: [cleaning, vacuuming]}}
  - {question: "What's the weather like out there?", expect: {says: [cloudy, overcast]}}
  - {question: "Is the skylight open or closed?", expect: {says: [closed, shut]}}
  - {question: "What's the status of the living room TV?", expect: {says: [paused]}}

  # One value
  - {question: "How cold is it outside?", expect: {number: 8}}
  - {question: "What's the temperature in the bedroom?", expect: {number: 17.5}}
  - {question: "What's the thermostat set to?", expect: {number: 23}}
  - {question: "How warm is it in the lounge at the moment?", expect: {number: 21.5}}
  - {question: "How humid is the bathroom?", expect: {number: 64}}
  - {question: "How bright is the floor lamp?", expect: {number: 40}}
  - {question: "What volume is the Sonos on?", expect: {number: 35}}
  - {question: "How far open are the living room blinds?", expect: {number: 30}}
  - {question: "What speed is the ceiling fan running at?", expect: {number: 75}}

  # Counts
  - {question: "How many lights are on right now?", expect: {number: 7}}
  - {question: "How many lights have we left on downstairs?", expect: {number: 5}}
  - {question: "How many lights are there in the living room?", expect: {number: 3}}
  - {question: "How many doors are unlocked?", expect: {number: 1}}
  - {question: "How many TVs do we have?", expect: {number: 2}}
  - {question: "How many of the kitchen lights are off?", expect: {number: 0}}
  - {question: "How many rooms have a light on?", expect: {number: 5}}

  # Which
  - {question: "Which lights are still on upstairs?", expect: {names: [Bedside lamp, Desk lamp]}}
  - {question: "Which door isn't locked?", expect: {names: [Back door]}}
  - {question: "What's switched on in the office?", expect: {names: [Desk lamp, 3D printer]}}
  - {question: "Which windows are open?", expect: {names: [Kitchen window]}}
  - {question: "Tell me which fans are running.", expect: {names: [Ceiling fan]}}
  - {question: "What lights are on in the lounge?", expect: {names: [Floor lamp, Hue Go]}}
  - {question: "Which lights are on in the garage?", expect: {names: []}}
  - {question: "Which of the tellies is turned off?", expect: {names: [TV 2]}}

  # Any and all
  - {question: "Are there any lights on in Anna's room?", expect: {"yes": false}}
  - {question: "Are all the doors locked?", expect: {"yes": false}}
  - {question: "Did anyone leave a window open downstairs?", expect: {"yes": true}}
  - {question: "Are all the upstairs lights off?", expect: {"yes": false}}
  - {question: "Is anything playing in the kitchen?", expect: {"yes": true}}
  - {question: "Are both kitchen lights on?", expect: {"yes": true}}
  - {question: "Is everything off in the bathroom?", expect: {"yes": true}}

  # Rooms and floors
  - {question: "Which rooms have lights on?", expect: {names: [Kitchen, Living room, Hallway, Bedroom, Office]}}
  - {question: "Which rooms upstairs have all their lights off?", expect: {names: ["Anna's room", Bathroom]}}
  - {question: "Where's the washing machine?", expect: {names: [Garage]}}
  - {question: "What floor is the 3D printer on?", expect: {names: [Upstairs]}}
  - {question: "Which rooms have got a fan in them?", expect: {names: [Bedroom, Bathroom]}}

  # Superlatives
  - {question: "What's the warmest room in the house?", expect: {names: [Living room]}}
  - {question: "Which room is coldest right now?", expect: {names: [Bedroom]}}
  - {question: "Of the lights that are on, which one's the dimmest?", expect: {names: [Bedside lamp]}}
  - {question: "Which floor has the most lights on?", expect: {names: [Downstairs]}}

  # Comparisons and thresholds
  - {question: "Is the bedroom warmer than the living room?", expect: {"yes": false}}
  - {question: "Is it colder outside than in the bedroom?", expect: {"yes": true}}
  - {question: "Which is brighter, the desk lamp or the floor lamp?", expect: {names: [Desk lamp]}}
  - {question: "Is the humidity in the bathroom over 60 percent?", expect: {"yes": true}}
  - {question: "Is it below five degrees outside?", expect: {"yes": false}}
  - {question: "Which rooms are under 20 degrees?", expect: {names: [Bedroom]}}
  - {question: "How many lights are brighter than 70 percent?", expect: {number: 3}}
