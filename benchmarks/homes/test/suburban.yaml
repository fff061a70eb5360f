# Model-written and model-labelled, without sight of the parser or its sentences.
about: A two-story house with a finished basement outside Columbus, Ohio, with two parents, a teenager and a baby
unit: F
floors:
  Basement: [Rec Room, Laundry Room]
  Main Floor: [Kitchen, Family Room, Dining Room, Foyer, Garage]
  Second Floor: [Primary Bedroom, "Madison's Room", Nursery]
areas: [Front Porch, Backyard]
area_aliases: {Primary Bedroom: [master bedroom, master], Family Room: [living room], Nursery: ["baby's room"]}
satellites: [Kitchen, Family Room, Primary Bedroom, Nursery, Rec Room, Garage]
entities:
  light.kitchen_cans: {name: Kitchen Can Lights, area: Kitchen, state: "on", brightness: 100}
  light.island: {name: Kitchen Island Pendants, area: Kitchen, state: "off"}
  light.family_left: {name: Sofa Lamp Left, area: Family Room, state: "on", brightness: 70, can: [dim, color, white]}
  light.family_right: {name: Sofa Lamp Right, area: Family Room, state: "on", brightness: 70, can: [dim, color, white]}
  light.chandelier: {name: Dining Room Chandelier, area: Dining Room, state: "off"}
  light.foyer: {name: Lutron Caseta Dimmer 2, area: Foyer, state: "on", brightness: 50}
  light.garage: {name: Garage Shop Lights, area: Garage, state: "on", can: []}
  light.primary_fan: {name: Ceiling Fan Light, area: Primary Bedroom, state: "on", brightness: 80}
  light.madison_led: {name: "Maddie's LED Strip", area: "Madison's Room", state: "on", brightness: 100, can: [dim, color]}
  light.hatch: {name: Hatch Night Light, area: Nursery, state: "on", brightness: 30, can: [dim, color]}
  light.rec: {name: Rec Room Recessed, area: Rec Room, state: "on", brightness: 90}
  light.laundry: {name: Laundry Light, area: Laundry Room, state: "on", can: []}
  light.porch: {name: Porch Light, area: Front Porch, state: "off", can: []}
  light.string: {name: Patio String Lights, area: Backyard, state: "off", can: []}
  switch.fireplace: {name: Gas Fireplace, area: Family Room, state: "off"}
  switch.noise: {name: White Noise Machine, area: Nursery, state: "off", device_class: outlet, aliases: [sound machine]}
  switch.tree: {name: Kasa Plug 4, state: "off", device_class: outlet, aliases: [Christmas tree]}
  switch.sump: {name: Sump Pump, area: Laundry Room, state: "on", exposed: false}
  input_boolean.guest: {name: Guest Mode, state: "off"}
  fan.family: {name: Ceiling Fan, area: Family Room, state: "on", speed: 33}
  fan.primary: {name: Ceiling Fan, area: Primary Bedroom, state: "off"}
  cover.garage_double: {name: Double Garage Door, area: Garage, state: open, device_class: garage, can: [], aliases: [big garage door]}
  cover.garage_single: {name: Single Garage Door, area: Garage, state: closed, device_class: garage, can: []}
  cover.shade_1: {name: Family Room Shade 1, area: Family Room, state: open, device_class: shade, position: 100}
  cover.shade_2: {name: Family Room Shade 2, area: Family Room, state: open, device_class: shade, position: 100}
  cover.drapes: {name: Primary Drapes, area: Primary Bedroom, state: closed, device_class: curtain, position: 0}
  valve.sprinklers: {name: Rachio Back Lawn Sprinklers, area: Backyard, state: open, device_class: water}
  lock.front: {name: Front Door Deadbolt, area: Foyer, state: locked}
  lock.patio: {name: Patio Door Lock, area: Kitchen, state: unlocked}
  lock.safe: {name: Office Safe, state: locked, exposed: false}
  climate.main: {name: Downstairs Ecobee, area: Family Room, state: cool, temperature: 74, current: 76}
  climate.upstairs: {name: Upstairs Ecobee, area: Primary Bedroom, state: cool, temperature: 72, current: 73}
  humidifier.nursery: {name: Levoit Humidifier, area: Nursery, state: "on", humidity: 40}
  media_player.family_tv: {name: Samsung Frame 65, area: Family Room, state: playing, device_class: tv, volume: 28, title: Bluey, can: [power, pause, volume]}
  media_player.kitchen: {name: Kitchen Sonos, area: Kitchen, state: idle, device_class: speaker, volume: 30}
  media_player.rec_denon: {name: Denon AVR-X1700H, area: Rec Room, state: paused, device_class: receiver, volume: 50, title: Thunderstruck}
  media_player.madison: {name: "Maddie's Speaker", area: "Madison's Room", state: playing, device_class: speaker, volume: 80, title: Espresso}
  vacuum.roomba: {name: Roomba j7, area: Kitchen, state: cleaning}
  scene.dinner: {name: Dinner Time, area: Dining Room}
  scene.game_day: {name: Game Day, area: Rec Room}
  button.remote_start: {name: Explorer Remote Start, area: Garage}
  sensor.nursery_temp: {name: Nursery Temperature, area: Nursery, state: 71, device_class: temperature, unit: "°F"}
  sensor.dryer: {name: Dryer Time Remaining, area: Laundry Room, state: 23, device_class: duration, unit: min}
  binary_sensor.side_gate: {name: Side Gate, area: Backyard, state: "off", device_class: door}
  todo.grocery: {name: Grocery List, items: [eggs, creamer, tortillas]}
  todo.costco: {name: Costco, items: [paper towels]}
  weather.home: {name: Home Weather, state: sunny, temperature: 88}
  person.greg: {name: Greg, state: not_home}
  person.madison: {name: Madison, state: home}
cases:
  - {kind: light, room: Kitchen, say: "Hey, can you turn on the lights over the island?", expect: {light.island: "on"}}
  - {kind: light, room: Family Room, say: "Dim the lamps to like 25 percent.", expect: {light.family_left: {brightness: 25}, light.family_right: {brightness: 25}}}
  - {kind: light, room: Kitchen, say: "Shut off all the lights in the basement.", expect: {light.rec: "off", light.laundry: "off"}}
  - {kind: light, room: Family Room, say: "Pizza's almost here, flip the porch light on.", expect: {light.porch: "on"}}
  - {kind: light, room: Nursery, say: "Nightlight red.", expect: {light.hatch: {color: red}}}
  - {kind: light, room: Rec Room, say: "It's way too bright in here.", expect: {light.rec: {brightness: down}}}
  - {kind: light, room: Primary Bedroom, say: "Kill the light.", expect: {light.primary_fan: "off"}}
  - {kind: switch, room: Nursery, say: "Start the white noise.", expect: {switch.noise: "on"}}
  - {kind: switch, room: null, say: "enable guest mode", expect: {input_boolean.guest: "on"}}
  - {kind: fan, room: Family Room, say: "Put the fan on high.", expect: {fan.family: {speed: up}}}
  - {kind: fan, room: Kitchen, say: "Turn on the ceiling fan in the master.", expect: {fan.primary: "on"}}
  - {kind: cover, room: Kitchen, say: "Go ahead and close the garage.", expect: {cover.garage_double: closed}, may: [cover.garage_single]}
  - {kind: cover, room: Family Room, say: "Lower the shades, there's a glare on the TV.", either: [{cover.shade_1: closed, cover.shade_2: closed}, {cover.shade_1: {position: down}, cover.shade_2: {position: down}}]}
  - {kind: valve, room: Garage, say: "Shut the sprinklers off.", expect: {valve.sprinklers: closed}}
  - {kind: lock, room: Primary Bedroom, say: "Unlock the front door for Grandma.", expect: {lock.front: unlocked}}
  - {kind: climate, room: Kitchen, say: "Set the upstairs AC to 68.", expect: {climate.upstairs: {temperature: 68}}}
  - {kind: climate, room: Family Room, say: "Bump the thermostat down a couple degrees.", expect: {climate.main: {temperature: 72}}}
  - {kind: humidifier, room: Primary Bedroom, say: "Set the baby's humidifier to fifty percent.", expect: {humidifier.nursery: {humidity: 50}}}
  - {kind: media, room: Family Room, say: "Mute the TV real quick.", expect: {media_player.family_tv: {muted: true}}}
  - {kind: media, room: Kitchen, say: "Turn down the music in Madison's room.", expect: {media_player.madison: {volume: down}}}
  - {kind: media, room: Kitchen, say: "Put on some Chris Stapleton.", expect: {media_player.kitchen: {media: "chris stapleton"}}}
  - {kind: media, room: Rec Room, say: "Okay, unpause.", expect: {media_player.rec_denon: playing}}
  - {kind: vacuum, room: Family Room, say: "Tell the Roomba to go back to its dock.", expect: {vacuum.roomba: docked}}
  - {kind: scene, room: Rec Room, say: "Let's do the game day scene.", expect: {scene.game_day: activated}}
  - {kind: button, room: Kitchen, say: "Remote start the Explorer.", expect: {button.remote_start: activated}}
  - {kind: timer, room: Kitchen, say: "I need a twelve-minute cookie timer.", expect: {timer: 720}}
  - {kind: list, room: Nursery, say: "Add size two diapers to the Costco list.", expect: {todo.costco: {added: "size (two|2) diapers"}}}
  - {kind: list, room: Kitchen, say: "We're out of peanut butter, put it on the grocery list.", expect: {todo.grocery: {added: "peanut butter"}}}
  - {kind: question, room: Primary Bedroom, say: "What's the temp in the baby's room?", answer: "\\b(71|seventy.one)\\b"}
  - {kind: question, room: Family Room, say: "How much time is left on the dryer?", answer: "\\b(23|twenty.three)\\b"}
  - {kind: question, room: Primary Bedroom, say: "Are any of the doors unlocked?", answer: "^(?!\\W*no\\b).*\\b(yes|patio)\\b"}
  - {kind: question, room: Garage, say: "How hot is it outside right now?", answer: "\\b(88|eighty.eight)\\b"}
  - {kind: several, room: Primary Bedroom, say: "Lock the patio door, turn off the foyer light, and set the downstairs thermostat to 76.", expect: {lock.patio: locked, light.foyer: "off", climate.main: {temperature: 76}}}
  - {kind: clarify, room: Kitchen, say: ["Turn off the ceiling fan.", "The one in the family room."], expect: {fan.family: "off"}}
  - {kind: followup, room: Kitchen, say: ["Set a timer for 20 minutes.", "Actually, add five more minutes to it."], expect: {timer: 1500}}
  - {kind: delay, room: Garage, say: "In five minutes, shut off the shop lights.", after: 300, expect: {light.garage: "off"}}
  - {kind: absent, room: Kitchen, say: "Preheat the oven to 375.", expect: {}}
  - {kind: hidden, room: Rec Room, say: "Unlock the safe.", expect: {}}
  - {kind: reported, room: Family Room, say: "So then Greg goes, turn on the fireplace, and I'm like, it's July.", expect: {}}
  - {kind: unable, room: Garage, say: "Open the single garage door just twenty percent.", expect: {}}
