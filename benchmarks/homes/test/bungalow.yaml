# Model-written and model-labelled, without sight of the parser or its sentences.
about: A single-storey brick home with a pool on the Sunshine Coast, Queensland, set up for a retired couple by their son
unit: C
floors: {}
areas: [Lounge, Kitchen, Hallway, Main Bedroom, Spare Room, Sewing Room, Laundry, Verandah, Pool, Carport, Shed, Garden]
area_aliases: {Lounge: [lounge room], Verandah: [deck, out the back], Main Bedroom: [our room]}
satellites: [Lounge, Kitchen, Main Bedroom, Verandah, Shed]
entities:
  light.lounge_down: {name: lounge downlights, area: Lounge, state: "on", brightness: 70}
  light.bev_lamp: {name: Bevs lamp, area: Lounge, state: "off", can: [dim, white]}
  light.kitchen: {name: Kitchen fluoro, area: Kitchen, state: "off", can: []}
  light.hall: {name: Hall light, area: Hallway, state: "off"}
  light.bed_main: {name: Bedroom light, area: Main Bedroom, state: "on", brightness: 100}
  light.bed_lamp: {name: Mirabella Genio bedside, area: Main Bedroom, state: "off", can: [dim, color, white]}
  light.spare: {name: Light, area: Spare Room, state: "on", can: []}
  light.sewing: {name: Light, area: Sewing Room, state: "on", can: []}
  light.festoon: {name: Festoons, area: Verandah, state: "off", aliases: [party lights]}
  light.pool: {name: Spa Electrics pool light, area: Pool, state: "off", can: [color]}
  light.carport: {name: Carport spotlight, area: Carport, state: "off", can: []}
  light.shed: {name: Shed batten, area: Shed, state: "on", can: []}
  switch.pool_pump: {name: Pool pump, area: Pool, state: "off", aliases: [filter]}
  switch.zapper: {name: Arlec mozzie zapper, area: Verandah, state: "off", device_class: outlet}
  switch.beer_fridge: {name: "Col's beer fridge", area: Shed, state: "on", device_class: outlet}
  switch.kettle: {name: Kettle, area: Kitchen, state: "off", device_class: outlet, aliases: [jug]}
  switch.iron: {name: Iron powerpoint, area: Laundry, state: "on", device_class: outlet}
  switch.fountain: {name: Water feature, state: "on"}
  switch.cpap: {name: CPAP, area: Main Bedroom, state: "on", exposed: false}
  fan.lounge: {name: Lounge fan, area: Lounge, state: "on", speed: 40}
  fan.bedroom: {name: Bedroom fan, area: Main Bedroom, state: "on", speed: 80}
  fan.verandah: {name: Outdoor fan, area: Verandah, state: "off", can: []}
  cover.ziptrak: {name: Ziptrak blind, area: Verandah, state: open, device_class: blind, position: 100}
  cover.shutter: {name: Roller shutter, area: Main Bedroom, state: closed, device_class: shutter, position: 0}
  cover.roller_door: {name: B&D roller door, area: Carport, state: closed, device_class: garage, can: [stop]}
  valve.veggie: {name: Veggie patch tap, area: Garden, state: closed, device_class: water}
  valve.lawn: {name: Front lawn sprinkler, area: Garden, state: open, device_class: water}
  lock.front: {name: Yale front door, area: Hallway, state: locked}
  climate.lounge: {name: Daikin aircon, area: Lounge, state: cool, temperature: 25, current: 28}
  climate.bedroom: {name: Fujitsu split system, area: Main Bedroom, state: "off", temperature: 24, current: 29}
  media_player.tv: {name: Hisense TV, area: Lounge, state: playing, device_class: tv, volume: 45, muted: true, title: Test cricket, can: [power, pause, volume]}
  media_player.outdoor: {name: Outdoor speaker, area: Verandah, state: idle, device_class: speaker, volume: 35}
  media_player.shed: {name: Shed radio, area: Shed, state: playing, device_class: speaker, volume: 60, title: ABC Sunshine Coast, can: [power, pause, volume]}
  vacuum.deebot: {name: DEEBOT N8, state: cleaning}
  lawn_mower.landroid: {name: Worx Landroid, area: Garden, state: docked}
  script.goodnight: {name: Goodnight}
  button.find_phone: {name: "Find Bev's phone"}
  sensor.pool_temp: {name: Pool water temperature, area: Pool, state: 26, device_class: temperature, unit: "°C"}
  sensor.solar: {name: Fronius solar power, state: 4.2, device_class: power, unit: kW}
  sensor.tank: {name: Rainwater tank, area: Garden, state: 65, unit: "%"}
  binary_sensor.pool_gate: {name: Pool gate, area: Pool, state: "off", device_class: door}
  todo.shopping: {name: Shopping list, items: [Weet-Bix, sunscreen]}
  todo.bunnings: {name: Bunnings list, items: [pool salt]}
  weather.bom: {name: BOM Maroochydore, state: sunny, temperature: 32}
cases:
  - {kind: light, room: Kitchen, say: "Lights on, thanks.", expect: {light.kitchen: "on"}}
  - {kind: light, room: Lounge, say: "Pop Bev's lamp on, would you, love?", expect: {light.bev_lamp: "on"}}
  - {kind: light, room: Lounge, say: "Take the downlights down by twenty percent.", either: [{light.lounge_down: {brightness: 50}}, {light.lounge_down: {brightness: 56}}]}
  - {kind: light, room: Verandah, say: "Let's have the pool lit up blue.", expect: {light.pool: {color: blue}}}
  - {kind: light, room: Verandah, say: "Chuck the party lights on.", expect: {light.festoon: "on"}}
  - {kind: light, room: Main Bedroom, say: "Somebody's left the light on in the sewing room, turn it off.", expect: {light.sewing: "off"}}
  - {kind: light, room: Main Bedroom, say: "Put the hall light on at about fifteen percent.", expect: {light.hall: {brightness: 15}}}
  - {kind: switch, room: Main Bedroom, say: "Boil the jug.", expect: {switch.kettle: "on"}}
  - {kind: switch, room: Verandah, say: "I'm getting eaten alive, turn the zapper on.", expect: {switch.zapper: "on"}}
  - {kind: switch, room: Shed, say: "Run the pool filter.", expect: {switch.pool_pump: "on"}}
  - {kind: switch, room: null, say: "Please turn the iron off thank you", expect: {switch.iron: "off"}}
  - {kind: fan, room: Main Bedroom, say: "Slow the fan down a bit.", expect: {fan.bedroom: {speed: down}}}
  - {kind: fan, room: Verandah, say: "Can we get the fan on out here?", expect: {fan.verandah: "on"}}
  - {kind: cover, room: Verandah, say: "Drop the blind all the way down.", expect: {cover.ziptrak: closed}}
  - {kind: cover, room: Main Bedroom, say: "Open the shutter a quarter of the way.", expect: {cover.shutter: {position: 25}}}
  - {kind: cover, room: Kitchen, say: "Col's home, put the roller door up.", expect: {cover.roller_door: open}}
  - {kind: valve, room: Kitchen, say: "Give the veggie patch a water.", expect: {valve.veggie: open}}
  - {kind: climate, room: Lounge, say: "Whack the air con on twenty-two.", expect: {climate.lounge: {temperature: 22}}}
  - {kind: climate, room: Lounge, say: "Turn the aircon on in our room.", expect: {climate.bedroom: "on"}}
  - {kind: media, room: Lounge, say: "Ads are over, put the sound back on.", expect: {media_player.tv: {muted: false}}}
  - {kind: media, room: Verandah, say: "I'd like to hear some Crowded House.", expect: {media_player.outdoor: {media: "crowded house"}}}
  - {kind: media, room: Shed, say: "Righto, radio off.", either: [{media_player.shed: "off"}, {media_player.shed: stopped}]}
  - {kind: vacuum, room: Lounge, say: "Stop that bloody vacuum.", expect: {vacuum.deebot: stopped}}
  - {kind: mower, room: Shed, say: "Get the robot to mow the lawn.", expect: {lawn_mower.landroid: mowing}}
  - {kind: script, room: Main Bedroom, say: "Good night.", expect: {script.goodnight: activated}}
  - {kind: timer, room: Verandah, say: "Let me know when eight minutes is up.", expect: {timer: 480}}
  - {kind: list, room: Shed, say: "Add whipper snipper line to the Bunnings list, mate.", expect: {todo.bunnings: {added: "whipper.snipper line"}}}
  - {kind: list, room: Kitchen, say: "We need Tim Tams on the shopping list.", expect: {todo.shopping: {added: "tim tams"}}}
  - {kind: question, room: Verandah, say: "How warm's the pool today?", answer: "\\b(26|twenty.six)\\b"}
  - {kind: question, room: Kitchen, say: "How much are we getting from the solar?", answer: "\\b4\\.2|four point two|\\b4,?200"}
  - {kind: question, room: Lounge, say: "The pool gate's shut, isn't it?", answer: "^(?!\\W*no\\b)(?!.*(\\bnot|n't) (closed|shut)).*\\b(yes|closed|shut)\\b"}
  - {kind: question, room: Main Bedroom, say: "What's the weather doing?", answer: "\\b(sunny|32|thirty.two)\\b"}
  - {kind: several, room: Lounge, say: "Turn off the telly, the fan and the aircon, we're heading out.", expect: {media_player.tv: "off", fan.lounge: "off", climate.lounge: "off"}}
  - {kind: delay, room: Kitchen, say: "Give it ten minutes and then turn the front sprinkler off.", after: 600, expect: {valve.lawn: closed}}
  - {kind: followup, room: Kitchen, say: ["Put a timer on for twenty-five minutes.", "Oh hang on, pause it, the oven's not hot yet."], expect: {timer: paused}}
  - {kind: unable, room: Verandah, say: "Set the outdoor fan to half speed.", expect: {}}
  - {kind: absent, room: Lounge, say: "Turn the lights off upstairs.", expect: {}}
  - {kind: reported, room: Kitchen, say: "The pool man said to run the pump for longer in summer.", expect: {}}
  - {kind: negated, room: Shed, say: "Never turn the beer fridge off.", expect: {}}
  - {kind: chatter, room: Verandah, say: "Next door have got their sprinkler on again.", expect: {}}
