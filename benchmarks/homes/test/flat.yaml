# Model-written and model-labelled, without sight of the parser or its sentences.
about: A rented tenement flat in Glasgow shared by two people, set up in a hurry with brand names left in
unit: C
floors: {}
areas: [Living Room, Kitchen, Hall, Bathroom, Bedroom, Box Room]
area_aliases: {Box Room: [office]}
satellites: [Living Room, Kitchen, Bedroom, Box Room]
entities:
  light.living_big: {name: Big light, area: Living Room, state: "on", brightness: 100}
  light.living_arc: {name: IKEA arc lamp, area: Living Room, state: "off", can: [dim, white]}
  light.govee: {name: Govee TV backlight, area: Living Room, state: "on", brightness: 50, can: [dim, color]}
  light.kitchen_spots: {name: Kitchen spots, area: Kitchen, state: "on", brightness: 70}
  light.under_cupboard: {name: Under-cupboard LEDs, area: Kitchen, state: "off", can: []}
  light.hall: {name: Hue white lamp 3, area: Hall, state: "on", brightness: 60}
  light.bathroom: {name: Bathroom Light, area: Bathroom, state: "on", can: []}
  light.bedroom_big: {name: Big light, area: Bedroom, state: "on", brightness: 90}
  light.isla_bedside: {name: "Isla's bedside", area: Bedroom, state: "off", can: [dim, color, white]}
  light.tariq_bedside: {name: "Tariq's bedside", area: Bedroom, state: "on", brightness: 40, can: [dim, color, white]}
  light.anglepoise: {name: Anglepoise, area: Box Room, state: "off", aliases: [desk lamp], can: [dim, white]}
  switch.fairy_lights: {name: Fairy lights, state: "off", device_class: outlet}
  switch.coffee: {name: Gaggia coffee machine plug, area: Kitchen, state: "off", device_class: outlet}
  switch.airer: {name: Heated airer, area: Box Room, state: "on", device_class: outlet}
  switch.blanket: {name: Electric blanket, area: Bedroom, state: "off", device_class: outlet}
  switch.straighteners: {name: GHD straighteners, area: Bedroom, state: "on", device_class: outlet}
  switch.router: {name: Router, area: Hall, state: "on", exposed: false}
  switch.freezer: {name: Fridge freezer plug, area: Kitchen, state: "on", exposed: false}
  fan.extractor: {name: Extractor, area: Bathroom, state: "off", can: []}
  fan.dyson: {name: Dyson Pure Cool, area: Bedroom, state: "on", speed: 50}
  cover.bay_blind: {name: Bay window blind, area: Living Room, state: open, device_class: blind, position: 100}
  cover.fyrtur: {name: FYRTUR blackout, area: Bedroom, state: closed, device_class: blind, position: 0}
  lock.nuki: {name: Nuki front door, area: Hall, state: unlocked}
  climate.hive: {name: Hive thermostat, area: Hall, state: heat, temperature: 18, current: 17}
  humidifier.meaco: {name: Meaco dehumidifier, area: Box Room, state: "off", humidity: 55}
  media_player.lg: {name: LG webOS TV, area: Living Room, state: playing, device_class: tv, volume: 30, title: Taskmaster, can: [power, pause, volume]}
  media_player.sonos: {name: Sonos One, area: Kitchen, state: playing, device_class: speaker, volume: 35, title: Dreams}
  media_player.bedroom: {name: Bedroom speaker, area: Bedroom, state: idle, device_class: speaker, volume: 20}
  vacuum.eufy: {name: Eufy RoboVac 11S, state: docked}
  scene.film_night: {name: Film night, area: Living Room}
  script.bedtime: {name: Bedtime}
  sensor.bedroom_temperature: {name: Aqara temperature, area: Bedroom, state: 16, device_class: temperature, unit: "°C"}
  sensor.bathroom_humidity: {name: Bathroom humidity, area: Bathroom, state: 78, device_class: humidity, unit: "%"}
  binary_sensor.kitchen_window: {name: Kitchen window contact, area: Kitchen, state: "on", device_class: window}
  todo.shopping: {name: Shopping List, items: [oat milk, bin bags, teabags]}
  weather.home: {name: Forecast Home, state: rainy, temperature: 9}
  person.isla: {name: Isla, state: home}
  person.tariq: {name: Tariq, state: not_home}
cases:
  - {kind: light, room: Living Room, say: "Put the big light off, would you?", expect: {light.living_big: "off"}}
  - {kind: light, room: Living Room, say: "Can we have the arc lamp on", expect: {light.living_arc: "on"}}
  - {kind: light, room: Living Room, say: "Make the lights behind the telly purple.", expect: {light.govee: {color: purple}}}
  - {kind: light, room: Kitchen, say: "Spots up full please.", expect: {light.kitchen_spots: {brightness: 100}}}
  - {kind: light, room: Kitchen, say: "Stick the lights under the cupboards on.", expect: {light.under_cupboard: "on"}}
  - {kind: light, room: Bedroom, say: "I've left the hall light on, can you turn it off?", expect: {light.hall: "off"}}
  - {kind: light, room: Bedroom, say: "Isla's lamp on at ten percent.", expect: {light.isla_bedside: {brightness: 10}}}
  - {kind: light, room: Bedroom, say: "Lights out.", expect: {light.bedroom_big: "off", light.isla_bedside: "off", light.tariq_bedside: "off"}}
  - {kind: light, room: Box Room, say: "Give me a bit of light in here.", expect: {light.anglepoise: "on"}}
  - {kind: switch, room: Living Room, say: "Fairy lights on.", expect: {switch.fairy_lights: "on"}}
  - {kind: switch, room: Bedroom, say: "Morning, could you switch the coffee machine on for me?", expect: {switch.coffee: "on"}}
  - {kind: switch, room: null, say: "turn off my straighteners", expect: {switch.straighteners: "off"}}
  - {kind: fan, room: Kitchen, say: "Get the bathroom fan going.", expect: {fan.extractor: "on"}}
  - {kind: fan, room: Bedroom, say: "Turn the Dyson down a wee bit.", expect: {fan.dyson: {speed: down}}}
  - {kind: cover, room: Bedroom, say: "Put the blind up.", expect: {cover.fyrtur: open}}
  - {kind: cover, room: Living Room, say: "Bring the blind down about halfway.", expect: {cover.bay_blind: {position: 50}}}
  - {kind: lock, room: Bedroom, say: "Lock the door, please.", expect: {lock.nuki: locked}}
  - {kind: climate, room: Living Room, say: "It's freezing, put the heating up to twenty-one.", expect: {climate.hive: {temperature: 21}}}
  - {kind: humidifier, room: Kitchen, say: "Pop the dehumidifier on.", expect: {humidifier.meaco: "on"}}
  - {kind: media, room: Living Room, say: "Pause the telly a sec.", expect: {media_player.lg: paused}}
  - {kind: media, room: Kitchen, say: "Ugh, skip this one.", expect: {media_player.sonos: next}}
  - {kind: media, room: Bedroom, say: "Play some Belle and Sebastian in here.", expect: {media_player.bedroom: {media: "belle (and|&) sebastian"}}}
  - {kind: vacuum, room: null, say: "start the hoover", expect: {vacuum.eufy: cleaning}}
  - {kind: scene, room: Living Room, say: "Set it up for film night.", expect: {scene.film_night: activated}}
  - {kind: timer, room: Kitchen, say: "Eleven minutes on the timer for the pasta.", expect: {timer: 660}}
  - {kind: timer, room: Box Room, say: "Set a timer for quarter of an hour.", expect: {timer: 900}}
  - {kind: list, room: Kitchen, say: "Put washing-up liquid on the shopping list.", expect: {todo.shopping: {added: "washing.?up liquid"}}}
  - {kind: list, room: null, say: "tick off bin bags", expect: {todo.shopping: {removed: "bin bags"}}}
  - {kind: question, room: Living Room, say: "How cold is it in the bedroom?", answer: "\\b(16|sixteen)\\b"}
  - {kind: question, room: Bedroom, say: "Did I leave the kitchen window open?", answer: "^(?!\\W*no\\b)(?!.*(\\bnot|n't) open).*\\b(yes|open)\\b"}
  - {kind: question, room: Kitchen, say: "Is Tariq back yet?", answer: "\\b(no|away|out)\\b|(\\bnot|n't)[ _](at )?(home|back)"}
  - {kind: question, room: Kitchen, say: "What's the heating set at?", answer: "\\b(18|eighteen)\\b"}
  - {kind: several, room: Living Room, say: "Telly off and put the electric blanket on.", expect: {media_player.lg: "off", switch.blanket: "on"}}
  - {kind: followup, room: Kitchen, say: ["Is the airer still on?", "Oh, switch it off then."], expect: {switch.airer: "off"}}
  - {kind: delay, room: Bedroom, say: "Turn the fan off in half an hour.", after: 1800, expect: {fan.dyson: "off"}}
  - {kind: negated, room: Box Room, say: "Don't turn the airer off, the towels are still damp.", expect: {}}
  - {kind: hidden, room: Living Room, say: "Switch the router off.", expect: {}}
  - {kind: unable, room: Kitchen, say: "Make the bathroom light blue.", expect: {}}
  - {kind: reported, room: Kitchen, say: "Tariq keeps telling me to turn the heating down.", expect: {}}
  - {kind: absent, room: Living Room, say: "Put the balcony lights on.", expect: {}}
