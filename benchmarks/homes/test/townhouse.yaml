# Model-written and model-labelled, without sight of the parser or its sentences.
about: A narrow three-level townhouse in Toronto, kept tidy by a couple who work from home, with a parent staying
unit: C
floors:
  Ground Level: [Entry, Studio, Guest Suite]
  Second Floor: [Kitchen, Living Room, Powder Room]
  Third Floor: [Bedroom, Ensuite, Den]
areas: [Roof Deck, Stairwell]
area_aliases: {Roof Deck: [rooftop, terrace], Guest Suite: [guest room], Den: ["Priya's office"]}
satellites: [Kitchen, Living Room, Bedroom, Den, Studio, Guest Suite]
entities:
  light.entry: {name: Entry - Ceiling, area: Entry, state: "off"}
  light.studio_track: {name: Studio - Track, area: Studio, state: "on", brightness: 75, can: [dim, white]}
  light.key_light: {name: Elgato Key Light, area: Studio, state: "off", can: [dim, white]}
  light.guest_ceiling: {name: Guest - Ceiling, area: Guest Suite, state: "on", brightness: 100}
  light.guest_lamp: {name: Table Lamp, area: Guest Suite, state: "off"}
  light.kitchen_pots: {name: Kitchen - Pot Lights, area: Kitchen, state: "on", brightness: 80}
  light.counter: {name: Kitchen - Counter Strip, area: Kitchen, state: "off", can: [dim, color]}
  light.living_pots: {name: Living - Pot Lights, area: Living Room, state: "on", brightness: 60}
  light.living_lamp: {name: Table Lamp, area: Living Room, state: "on", brightness: 50, can: [dim, white]}
  light.bookshelf: {name: Living - Bookshelf, area: Living Room, state: "off", can: [dim, color]}
  light.powder: {name: Powder Room - Vanity, area: Powder Room, state: "on", can: []}
  light.sconce_priya: {name: Sconce (Priya), area: Bedroom, state: "on", brightness: 60, can: [dim, white]}
  light.sconce_marc: {name: Sconce (Marc), area: Bedroom, state: "on", brightness: 60, can: [dim, white]}
  light.ensuite: {name: Ensuite - Vanity, area: Ensuite, state: "off"}
  light.nanoleaf: {name: Nanoleaf Shapes 4F2A, area: Den, state: "on", brightness: 40, can: [dim, color]}
  light.den_desk: {name: Den - Desk Lamp, area: Den, state: "on", brightness: 70, can: [dim, white]}
  light.stairs_lower: {name: Stairs Lower, area: Stairwell, state: "off"}
  light.stairs_upper: {name: Stairs Upper, area: Stairwell, state: "off"}
  light.deck: {name: Deck Lanterns, area: Roof Deck, state: unavailable}
  switch.towel: {name: Towel Warmer, area: Ensuite, state: "off"}
  switch.patio_heater: {name: Patio Heater, area: Roof Deck, state: "on", device_class: outlet}
  switch.printer: {name: Prusa MK4, area: Studio, state: "on", device_class: outlet, aliases: [3D printer]}
  switch.camera: {name: Living Room Camera, area: Living Room, state: "on", exposed: false}
  input_boolean.meeting: {name: Meeting Mode, area: Den, state: "off"}
  fan.hood: {name: Range Hood, area: Kitchen, state: "off"}
  fan.purifier: {name: Coway Air Purifier, area: Bedroom, state: "on", speed: 66}
  cover.living_sheers: {name: Living - Sheers, area: Living Room, state: closed, device_class: curtain, position: 0}
  cover.bed_street: {name: Blind Street Side, area: Bedroom, state: open, device_class: blind, position: 100}
  cover.bed_lane: {name: Blind Lane Side, area: Bedroom, state: open, device_class: blind, position: 100}
  cover.den_blind: {name: Den - Blind, area: Den, state: open, device_class: blind, position: 50}
  cover.awning: {name: Somfy Awning, area: Roof Deck, state: open, device_class: awning, position: 100}
  valve.main: {name: Main Water Shutoff, area: Entry, state: open, device_class: water}
  lock.front: {name: Front Door, area: Entry, state: unlocked}
  climate.nest: {name: Nest, area: Living Room, state: heat, temperature: 21, current: 20.5}
  climate.floor: {name: Heated Floor, area: Ensuite, state: heat, temperature: 24, current: 23}
  climate.guest: {name: Mysa Baseboard, area: Guest Suite, state: heat, temperature: 19, current: 18}
  humidifier.bedroom: {name: Humidifier, area: Bedroom, state: "off", humidity: 45}
  media_player.apple_tv: {name: Apple TV, area: Living Room, state: paused, device_class: tv, volume: 35, title: Severance}
  media_player.homepod: {name: HomePod mini, area: Kitchen, state: playing, device_class: speaker, volume: 30, title: Harvest Moon}
  media_player.monitors: {name: Studio Speakers, area: Studio, state: playing, device_class: speaker, volume: 55, title: So What}
  vacuum.roborock: {name: Gretzky, area: Living Room, state: docked}
  scene.wind_down: {name: Wind Down}
  script.leaving: {name: Leaving Home}
  button.feeder: {name: Feed Cat, area: Kitchen}
  sensor.co2: {name: Den CO2, area: Den, state: 940, device_class: carbon_dioxide, unit: ppm}
  sensor.lock_battery: {name: Front Door Battery, area: Entry, state: 62, device_class: battery, unit: "%"}
  binary_sensor.deck_door: {name: Deck Door, area: Roof Deck, state: "off", device_class: door}
  todo.groceries: {name: Groceries, items: [cilantro, yogurt, cat litter]}
  todo.todo: {name: To-do, items: [renew parking permit]}
  weather.toronto: {name: Toronto, state: snowy, temperature: -4}
cases:
  - {kind: light, room: Bedroom, say: "Turn off Marc's sconce, he's asleep.", expect: {light.sconce_marc: "off"}}
  - {kind: light, room: Living Room, say: "Could we get the pot lights a touch dimmer?", expect: {light.living_pots: {brightness: down}}}
  - {kind: light, room: Guest Suite, say: "Please switch on the staircase lights.", expect: {light.stairs_lower: "on", light.stairs_upper: "on"}}
  - {kind: light, room: Guest Suite, say: "Kindly put on the table lamp.", expect: {light.guest_lamp: "on"}}
  - {kind: light, room: Den, say: "Change the Nanoleafs to orange.", expect: {light.nanoleaf: {color: orange}}}
  - {kind: light, room: Studio, say: "Key light sixty percent.", expect: {light.key_light: {brightness: 60}}}
  - {kind: light, room: Studio, say: "I need the track lighting on cool white for these photos.", expect: {light.studio_track: {white: cool}}}
  - {kind: light, room: Bedroom, say: "All the second floor lights can go off now.", expect: {light.kitchen_pots: "off", light.counter: "off", light.living_pots: "off", light.living_lamp: "off", light.bookshelf: "off", light.powder: "off"}}
  - {kind: switch, room: Bedroom, say: "Warm up the towels for me.", expect: {switch.towel: "on"}}
  - {kind: switch, room: null, say: "cut the power to the 3d printer", expect: {switch.printer: "off"}}
  - {kind: switch, room: Kitchen, say: "Sorry, can you turn off the heater up on the roof?", expect: {switch.patio_heater: "off"}}
  - {kind: fan, room: Kitchen, say: "Hood fan on max!", expect: {fan.hood: {speed: 100}}}
  - {kind: cover, room: Bedroom, say: "Close both blinds.", expect: {cover.bed_street: closed, cover.bed_lane: closed}}
  - {kind: cover, room: Den, say: "Raise the blind a little more.", expect: {cover.den_blind: {position: up}}}
  - {kind: cover, room: Living Room, say: "It's getting windy, retract the awning.", expect: {cover.awning: closed}}
  - {kind: valve, room: Kitchen, say: "There's a leak, shut off the water!", expect: {valve.main: closed}}
  - {kind: climate, room: Guest Suite, say: "Please increase the heating in this room to 22 degrees.", expect: {climate.guest: {temperature: 22}}}
  - {kind: climate, room: Living Room, say: "Drop the Nest to nineteen and a half.", expect: {climate.nest: {temperature: 19.5}}}
  - {kind: humidifier, room: Bedroom, say: "The air's so dry, run the humidifier.", expect: {humidifier.bedroom: "on"}}
  - {kind: media, room: Living Room, say: "Resume the show.", expect: {media_player.apple_tv: playing}}
  - {kind: media, room: Studio, say: "Go back one track.", expect: {media_player.monitors: previous}}
  - {kind: media, room: Kitchen, say: "Volume 45.", expect: {media_player.homepod: {volume: 45}}}
  - {kind: vacuum, room: Den, say: "Have Gretzky start cleaning.", expect: {vacuum.roborock: cleaning}}
  - {kind: scene, room: Living Room, say: "Time to wind down.", expect: {scene.wind_down: activated}}
  - {kind: button, room: Bedroom, say: "Ugh, fine, feed the cat.", expect: {button.feeder: activated}}
  - {kind: timer, room: Kitchen, say: "Count down three and a half minutes.", expect: {timer: 210}}
  - {kind: list, room: Den, say: "Put book the dentist on my to-do list.", expect: {todo.todo: {added: "book the dentist"}}}
  - {kind: list, room: Kitchen, say: "Take yogurt off the grocery list, we've got plenty.", expect: {todo.groceries: {removed: "yogurt"}}}
  - {kind: question, room: Den, say: "What's the CO2 at in here?", answer: "\\b940\\b|nine hundred (and )?forty"}
  - {kind: question, room: Bedroom, say: "Did we lock the front door?", answer: "\\b(no|unlocked)\\b|(\\bnot|n't) locked"}
  - {kind: question, room: Kitchen, say: "What song is this?", answer: "harvest moon"}
  - {kind: question, room: null, say: "how much battery does the front door lock have left", answer: "\\b(62|sixty.two)\\b"}
  - {kind: several, room: Living Room, say: "Open the curtains and make the bookshelf green.", expect: {cover.living_sheers: open, light.bookshelf: {color: green}}}
  - {kind: followup, room: Kitchen, say: ["Turn on the counter lights.", "Bring them down to 30 percent."], expect: {light.counter: {brightness: 30}}}
  - {kind: clarify, room: Kitchen, say: ["Switch off the table lamp.", "Living room."], expect: {light.living_lamp: "off"}}
  - {kind: hidden, room: Living Room, say: "Turn off the camera in here.", expect: {}}
  - {kind: absent, room: Kitchen, say: "Open the garage door.", expect: {}}
  - {kind: conditional, room: Den, say: "If we turned the heated floor off at night we'd probably save a fortune.", expect: {}}
  - {kind: negated, room: Bedroom, say: "No need to turn off the purifier.", expect: {}}
  - {kind: chatter, room: Studio, say: "Yeah, no, I'll send you the file right after lunch.", expect: {}}
