# Model-written and model-labelled. For development, on the house that questions.py is given.
states:
  light.counter: {state: "on", brightness: 255}
  light.bedside: {state: "on", brightness: 51}
  light.desk: {state: "on", brightness: 153}
  light.garage: unavailable
  media_player.sonos: {state: playing, volume_level: 0.65}
  climate.bedroom_ac: {state: heat, temperature: 23}
questions:
  # Superlatives
  - {question: which room is the warmest, expect: {names: [Bedroom]}}
  - {question: what's the coldest room in the house, expect: {names: [Living room]}}
  - {question: where is it hottest right now, expect: {names: [Bedroom]}}
  - {question: which light is the brightest, expect: {names: [Counter lights]}}
  - {question: what's the dimmest light that's on, expect: {names: [Bedside lamp]}}
  - {question: which is the brightest light upstairs, expect: {names: [Desk lamp]}}
  - {question: which room has the most lights, expect: {names: [Living room]}}
  - {question: which room has the highest humidity, expect: {names: [Bathroom]}}
  - {question: which thermostat is set highest, expect: {names: [Bedroom AC]}}
  - {question: which media player is the loudest, expect: {names: [Sonos]}}
  - {question: which floor has more lights on, expect: {names: [Downstairs]}}
  - {question: how warm is the warmest room, expect: {number: 22}}
  - {question: what room has the most devices in it, expect: {names: [Living room]}}
  # Comparisons
  - {question: is the bedroom warmer than the living room, expect: {yes: true}}
  - {question: is it colder upstairs than downstairs, expect: {yes: false}}
  - {question: is the lounge warmer than outside, expect: {yes: true}}
  - {question: "which is cooler, the bedroom or the lounge", expect: {names: [Living room]}}
  - {question: is the desk lamp brighter than the bedside lamp, expect: {yes: true}}
  - {question: which lights are brighter than the desk lamp, expect: {names: [Counter lights, Ceiling light, Hallway light]}}
  - {question: is the sonos louder than the tv, expect: {yes: true}}
  - {question: is it warmer upstairs or downstairs, expect: {names: [Upstairs]}}
  # Thresholds
  - {question: which rooms are above 20 degrees, expect: {names: [Bedroom]}}
  - {question: is any room colder than 18 degrees, expect: {yes: false}}
  - {question: is it under five degrees outside, expect: {yes: true}}
  - {question: is the bathroom humidity over 80 percent, expect: {yes: false}}
  - {question: how many lights are brighter than 50 percent, expect: {number: 4}}
  - {question: which lights are below 30 percent, expect: {names: [Bedside lamp]}}
  - {question: which rooms have more than two lights, expect: {names: [Living room]}}
  - {question: are any thermostats set above 22, expect: {yes: true}}
  # Averages
  - {question: what's the average temperature in the house, expect: {number: 20.75}}
  - {question: what's the average brightness of the lights that are on, expect: {number: 68}}
  # Rooms and floors
  - {question: which rooms have lights on, expect: {names: [Kitchen, Living room, Hallway, Bedroom, Office]}}
  - {question: which rooms have a window open, expect: {names: [Kitchen, Office]}}
  - {question: which rooms have a fan, expect: {names: [Bedroom, Bathroom]}}
  - {question: what room is the 3d printer in, expect: {names: [Office]}}
  - {question: where's the christmas tree, expect: {names: [Living room]}}
  - {question: what floor is the office on, expect: {names: [Upstairs]}}
  - {question: what rooms are downstairs, expect: {names: [Kitchen, Living room, Hallway, Garage]}}
  - {question: how many rooms do we have, expect: {number: 8}}
  - {question: how many rooms are there upstairs, expect: {number: 4}}
  - {question: how many rooms have a light on, expect: {number: 5}}
  - {question: is the skylight upstairs or downstairs, expect: {names: [Upstairs]}}
  - {question: does the office have a fan, expect: {yes: false}}
  - {question: is there a tv in the bedroom, expect: {yes: true}}
  - {question: which rooms upstairs have no lights on, expect: {names: [Anna's room, Bathroom]}}
  - {question: which rooms have a door unlocked, expect: {names: [Kitchen]}}
  # Counts and lists
  - {question: how many windows are open upstairs, expect: {number: 1}}
  - {question: how many lights are on downstairs, expect: {number: 3}}
  - {question: how many lights have we got, expect: {number: 12}}
  - {question: how many lights are in the living room, expect: {number: 3}}
  - {question: how many fans are running, expect: {number: 1}}
  - {question: how many doors are unlocked, expect: {number: 1}}
  - {question: how many people are home, expect: {number: 1}}
  - {question: which windows have been left open, expect: {names: [Kitchen window, Skylight]}}
  - {question: which lamps are on upstairs, expect: {names: [Bedside lamp, Desk lamp]}}
  - {question: which doors aren't locked, expect: {names: [Back door]}}
  - {question: which lights in the kitchen are not on, expect: {names: [Ceiling light]}}
  - {question: which devices are unavailable, expect: {names: [Garage light]}}
  - {question: which fans are on downstairs, expect: {names: []}}
  - {question: what lights are there in the hallway, expect: {names: [Hallway light, Porch light]}}
  # Yes or no, and values
  - {question: are there any windows open downstairs, expect: {yes: true}}
  - {question: did I leave any lights on in the bathroom, expect: {yes: false}}
  - {question: are all of the doors locked, expect: {yes: false}}
  - {question: is the extractor fan still going, expect: {yes: true}}
  - {question: has the garage door been shut, expect: {yes: true}}
  - {question: how warm is it upstairs, expect: {number: 22}}
  - {question: how humid is the bathroom, expect: {number: 71}}
  - {question: how bright is the bedside lamp, expect: {number: 20}}
  - {question: what have we got the bedroom ac set to, expect: {number: 23}}
  - {question: what's the washing machine up to, expect: {says: [rinsing]}}
  # Not to be answered
  - {question: when was the back door unlocked, expect: {unknown: true}}
  - {question: how long has the desk lamp been on, expect: {unknown: true}}
  - {question: which room was coldest last night, expect: {unknown: true}}
  - {question: why is the hallway light on, expect: {unknown: true}}
  - {question: who opened the kitchen window, expect: {unknown: true}}
  - {question: how warm will the bedroom be at midnight, expect: {unknown: true}}
  - {question: which room is the biggest, expect: {unknown: true}}
  - {question: which battery is lowest, expect: {unknown: true}}
  - {question: is the freezer plug switched on, expect: {unknown: true}}
  - {question: how many cameras are recording, expect: {unknown: true}}
