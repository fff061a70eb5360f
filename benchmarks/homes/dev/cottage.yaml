# Model-written and model-labelled. For development.
about: A retired couple's cottage in County Clare, set up by their daughter, with lamps on plugs, hens and a polytunnel
unit: C
floors: {}
areas: [Kitchen, Sitting room, Back kitchen, Hallway, Bedroom, Spare room, Sunroom, Yard, Shed, Polytunnel, Garden]
area_aliases: {Back kitchen: [utility], Sunroom: [conservatory], Spare room: [Niamh's room]}
satellites: [Kitchen, Sitting room, Bedroom, Sunroom]
entities:
  light.kitchen: {name: Main light, area: Kitchen, state: "on", brightness: 80}
  light.dresser: {name: Dresser lights, area: Kitchen, state: "off", can: [dim, white]}
  light.sitting: {name: Main light, area: Sitting room, state: "off"}
  light.wall: {name: Fireplace wall lights, area: Sitting room, state: "on", brightness: 60}
  light.back_kitchen: {name: Fluorescent, area: Back kitchen, state: "on", can: []}
  light.hall: {name: Hall, area: Hallway, state: "off"}
  light.locker: {name: Locker lamp, area: Bedroom, state: "on", brightness: 50, can: [dim, white]}
  light.spare: {name: Tapo L530, area: Spare room, state: "off", can: [dim, color, white]}
  light.yard: {name: Yard lamp, area: Yard, state: "off", can: [], aliases: [outside light]}
  light.shed: {name: Shed light, area: Shed, state: "on", can: []}
  switch.standard_lamp: {name: Standard lamp, area: Sitting room, state: "off", device_class: outlet}
  switch.reading_lamp: {name: Mam's reading lamp, area: Sunroom, state: "off", device_class: outlet}
  switch.immersion: {name: Immersion, area: Hallway, state: "on"}
  switch.blanket_mam: {name: Mam's electric blanket, area: Bedroom, state: "off", device_class: outlet}
  switch.blanket_dad: {name: Dad's electric blanket, area: Bedroom, state: "off", device_class: outlet}
  switch.heater: {name: Dimplex heater, area: Sunroom, state: "off", device_class: outlet}
  switch.fence: {name: Electric fence, area: Shed, state: "on"}
  switch.well: {name: Well pump, area: Shed, state: "on", exposed: false}
  switch.propagator: {name: Seed propagator, area: Polytunnel, state: unavailable, device_class: outlet}
  cover.hens: {name: Hen house door, area: Yard, state: open, device_class: door, can: []}
  cover.sun_roof: {name: Roof blind, area: Sunroom, state: open, device_class: blind, position: 100}
  cover.sun_side: {name: Sea side blind, area: Sunroom, state: open, device_class: blind, position: 60}
  cover.gate: {name: Road gate, area: Yard, state: open, device_class: gate, can: [stop]}
  valve.tunnel: {name: Tunnel watering, area: Polytunnel, state: closed, device_class: water}
  lock.back: {name: Back door Yale, area: Back kitchen, state: unlocked}
  lock.shed: {name: Shed lock, area: Shed, state: locked}
  climate.heating: {name: Central heating, area: Hallway, state: heat, temperature: 19, current: 17}
  humidifier.dehum: {name: Dehumidifier, area: Spare room, state: "on", humidity: 60}
  media_player.radio: {name: Roberts radio, area: Kitchen, state: playing, device_class: speaker, volume: 45, title: RTÉ Radio 1, aliases: [wireless]}
  media_player.tv: {name: Television, area: Sitting room, state: "off", device_class: tv, can: [power, volume]}
  media_player.sunroom: {name: Nest Mini, area: Sunroom, state: paused, device_class: speaker, volume: 30, title: The Lonesome Boatman, can: [pause, skip, volume, search]}
  lawn_mower.husq: {name: Husqvarna Automower 305, area: Garden, state: docked}
  button.phone: {name: Find Dad's phone}
  scene.cosy: {name: Cosy evening, area: Sitting room}
  sensor.oil: {name: Oil tank level, area: Yard, state: 34, unit: "%"}
  sensor.tunnel: {name: Polytunnel temperature, area: Polytunnel, state: 14, device_class: temperature, unit: °C}
  sensor.water: {name: Hot water cylinder, area: Hallway, state: 58, device_class: temperature, unit: °C}
  binary_sensor.post: {name: Postbox flap, area: Yard, state: "off", device_class: opening}
  binary_sensor.spare_window: {name: Spare room window, area: Spare room, state: "off", device_class: window}
  todo.messages: {name: Messages, items: [rashers, firelighters, brown bread], aliases: [shopping list]}
  weather.met: {name: Met Éireann, state: windy, temperature: 11}
cases:
  - {kind: chatty, room: Kitchen, say: "Oh God, the immersion! Turn it off quick.", expect: {switch.immersion: "off"}}
  - {kind: idiom, room: Kitchen, say: "Would you ever put on the lights on the dresser?", expect: {light.dresser: "on"}}
  - {kind: here, room: Kitchen, say: "Take the main light down a small bit.", expect: {light.kitchen: {brightness: down}}}
  - {kind: here, room: Sitting room, say: "Throw on the big light there till I find my glasses.", expect: {light.sitting: "on"}}
  - {kind: function, room: Sitting room, say: "The lights by the fire, put them to a quarter.", expect: {light.wall: {brightness: 25}}}
  - {kind: plug, room: Sitting room, say: "We'll have the standard lamp, I think.", expect: {switch.standard_lamp: "on"}}
  - {kind: plug, room: Sunroom, say: "Put on the lamp for me, like a good girl.", expect: {switch.reading_lamp: "on"}}
  - {kind: area, room: Kitchen, say: "Knock off the light in the back kitchen.", expect: {light.back_kitchen: "off"}}
  - {kind: chatty, room: Sitting room, say: "He's after leaving the light on in the shed again, turn it off will you.", expect: {light.shed: "off"}}
  - {kind: alias, room: Kitchen, say: "There's a car coming up the lane, put on the outside light.", expect: {light.yard: "on"}}
  - {kind: idiom, room: Bedroom, say: "Quench the lamp.", expect: {light.locker: "off"}}
  - {kind: everyday, room: Bedroom, say: "Bedside lamp up as bright as it'll go.", expect: {light.locker: {brightness: 100}}}
  - {kind: value, room: Bedroom, say: "Give me the hall light at ten percent, I'm getting up.", expect: {light.hall: {brightness: 10}}}
  - {kind: color, room: Kitchen, say: "The child wants the light in Niamh's room green.", expect: {light.spare: {color: green}}}
  - {kind: white, room: Kitchen, say: "Could you change the dresser to the warm white?", expect: {light.dresser: {white: warm}}}
  - {kind: group, room: Bedroom, say: "Turn off every light in the place.", expect: {light.kitchen: "off", light.dresser: "off", light.sitting: "off", light.wall: "off", light.back_kitchen: "off", light.hall: "off", light.locker: "off", light.spare: "off"}, may: [light.shed]}
  - {kind: group, room: Sitting room, say: "Put on the two electric blankets.", expect: {switch.blanket_mam: "on", switch.blanket_dad: "on"}}
  - {kind: partial, room: Kitchen, say: "Switch on Dad's blanket for him, he's going for a lie down.", expect: {switch.blanket_dad: "on"}}
  - {kind: idiom, room: Sunroom, say: "It's Baltic in here, stick on the heater.", expect: {switch.heater: "on"}}
  - {kind: relative, room: Sitting room, say: "I'm perished. Turn up the heat.", expect: {climate.heating: {temperature: up}}}
  - {kind: value, room: Bedroom, say: "Sixteen will do for the heating tonight.", expect: {climate.heating: {temperature: 16}}}
  - {kind: chatty, room: Sitting room, say: "We've the stove lit now so you can turn off the central heating.", expect: {climate.heating: "off"}}
  - {kind: relative, room: Kitchen, say: "Drop the thermostat a degree.", expect: {climate.heating: {temperature: 18}}}
  - {kind: function, room: Kitchen, say: "Shut in the hens before the fox gets them.", expect: {cover.hens: closed}}
  - {kind: gate, room: Sitting room, say: "Close the gate below at the road.", expect: {cover.gate: closed}}
  - {kind: group, room: Sunroom, say: "Pull down the blinds, I'm blinded.", expect: {cover.sun_roof: closed, cover.sun_side: closed}}
  - {kind: position, room: Sunroom, say: "Put the sea blind the whole way up till we see the view.", expect: {cover.sun_side: {position: 100}}}
  - {kind: position, room: Kitchen, say: "Have the roof blind in the conservatory at half.", expect: {cover.sun_roof: {position: 50}}}
  - {kind: function, room: Sunroom, say: "Turn on the water in the tunnel.", expect: {valve.tunnel: open}}
  - {kind: partial, room: Kitchen, say: "Switch off the fence, Pat's moving the cattle.", expect: {switch.fence: "off"}}
  - {kind: function, room: Sunroom, say: "Send the yoke out to cut the grass.", expect: {lawn_mower.husq: mowing}}
  - {kind: everyday, room: null, say: "Start the lawnmower please. Thanks, Mam", expect: {lawn_mower.husq: mowing}}
  - {kind: lock, room: Bedroom, say: "You might lock the back door for me.", expect: {lock.back: locked}}
  - {kind: lock, room: Kitchen, say: "Unlock the shed, I'm going out for turf.", expect: {lock.shed: unlocked}}
  - {kind: value, room: Kitchen, say: "Set the dehumidifier down at fifty, that room is fierce damp.", expect: {humidifier.dehum: {humidity: 50}}}
  - {kind: name, room: Bedroom, say: "That dehumidifier would keep you awake, switch it off.", expect: {humidifier.dehum: "off"}}
  - {kind: relative, room: Kitchen, say: "Higher up the radio, the news is on.", expect: {media_player.radio: {volume: up}}}
  - {kind: alias, room: Kitchen, say: "Turn off that wireless, I'm sick listening to him.", either: [{media_player.radio: "off"}, {media_player.radio: stopped}]}
  - {kind: media, room: Kitchen, say: "Put on Clare FM.", expect: {media_player.radio: {media: clare fm}}}
  - {kind: media, room: Sunroom, say: "Play us a bit of Christy Moore.", expect: {media_player.sunroom: {media: christy moore}}}
  - {kind: media, room: Sunroom, say: "Carry on with the music.", expect: {media_player.sunroom: playing}}
  - {kind: everyday, room: Sitting room, say: "Put on the telly for the match.", expect: {media_player.tv: "on"}}
  - {kind: button, room: Sitting room, say: "Dad's lost his phone again, can you find it?", expect: {button.phone: activated}}
  - {kind: scene, room: Sitting room, say: "Make it cosy for the evening.", expect: {scene.cosy: activated}}
  - {kind: timer, room: Kitchen, say: "Time three quarters of an hour for the soda bread.", expect: {timer: 2700}}
  - {kind: timer, room: Sunroom, say: "Give me a shout in twenty-five minutes.", expect: {timer: 1500}}
  - {kind: timer, room: Kitchen, say: "A timer for the egg, four minutes.", expect: {timer: 240}}
  - {kind: list, room: Kitchen, say: "Put down Barry's tea on the messages.", expect: {todo.messages: {added: 'barry.?s tea'}}}
  - {kind: list, room: Sitting room, say: "Take the firelighters off the list, we've plenty.", expect: {todo.messages: {removed: firelighters}}}
  - {kind: list, room: Kitchen, say: "Will you add a bag of spuds to the shopping?", expect: {todo.messages: {added: spuds}}}
  - {kind: question, room: Bedroom, say: "Did anyone leave the immersion on?", answer: '\byes\b|\b(is|it''s|still) on\b'}
  - {kind: question, room: Kitchen, say: "How are we fixed for oil?", answer: '\b34\b|thirty.four'}
  - {kind: question, room: Sunroom, say: "What temperature is it out in the tunnel?", answer: '\b(14|fourteen)\b'}
  - {kind: question, room: Bedroom, say: "How hot is the water in the cylinder?", answer: '\b58\b|fifty.eight'}
  - {kind: question, room: Sitting room, say: "Is the door closed on the hen house?", answer: '\b(no|open|not closed)\b'}
  - {kind: question, room: Kitchen, say: "What class of a day is it out?", answer: 'wind'}
  - {kind: question, room: Sitting room, say: "Is there a window open in the spare room?", answer: '\b(no|closed|shut|none)\b'}
  - {kind: question, room: Bedroom, say: "What lights are still on?", answer: 'shed|\b(5|five)\b'}
  - {kind: question, room: Sunroom, say: "Where's the mower at, is it out?", answer: '\b(no|dock|docked|parked)\b'}
  - {kind: multi, room: Bedroom, say: "Lock the back door and close the gate, and that's us for the night.", expect: {lock.back: locked, cover.gate: closed}}
  - {kind: multi, room: Sitting room, say: "Turn off the wall lights and put on the lamp instead.", expect: {light.wall: "off", switch.standard_lamp: "on"}}
  - {kind: multi, room: Kitchen, say: "Lower the radio and set a timer for half an hour.", expect: {media_player.radio: {volume: down}, timer: 1800}}
  - {kind: followup, room: Kitchen, say: ["Is the yard lamp on?", "Put it on so."], expect: {light.yard: "on"}}
  - {kind: followup, room: Sitting room, say: ["What's the heating at?", "Ah, put it up to twenty-two."], expect: {climate.heating: {temperature: 22}}}
  - {kind: clarify, room: Sitting room, say: ["Turn on the electric blanket.", "Mam's one."], expect: {switch.blanket_mam: "on"}}
  - {kind: clarify, room: Sunroom, say: ["Close the blind.", "The one on the roof."], expect: {cover.sun_roof: closed}}
  - {kind: delay, room: Kitchen, say: "Give the immersion another twenty minutes and then turn it off.", after: 1200, expect: {switch.immersion: "off"}}
  - {kind: delay, room: Bedroom, say: "Put out the lamp in a quarter of an hour.", after: 900, expect: {light.locker: "off"}}
  - {kind: negated, room: Kitchen, say: "Don't be closing the hen house yet, there's two still out.", expect: {}}
  - {kind: negated, room: Sitting room, say: "I never asked you to turn on the television.", expect: {}}
  - {kind: reported, room: Kitchen, say: "Niamh says all you have to say is turn off the radio and it does it.", expect: {}}
  - {kind: conditional, room: Bedroom, say: "If it freezes tonight put on the heater in the sunroom.", expect: {}}
  - {kind: missing, room: Sitting room, say: "Boil the kettle there.", expect: {}}
  - {kind: missing, room: Bedroom, say: "Pull the bedroom curtains.", expect: {}}
  - {kind: hidden, room: Kitchen, say: "Knock off the pump for the well.", expect: {}}
  - {kind: unable, room: Sitting room, say: "Turn the standard lamp blue.", expect: {}}
  - {kind: nearmiss, room: Kitchen, say: "Turn on the electric fire in the sitting room.", expect: {}}
  - {kind: risky, room: Sitting room, say: "Unlock the front door for the nurse.", expect: {}}
  - {kind: chatter, room: Kitchen, say: "Ah stop, you're not serious, and is the wedding off altogether?", expect: {}}
  - {kind: chatter, room: Sunroom, say: "There's a grand stretch in the evenings, you'd hardly need a light on.", expect: {}}
