# Model-written and model-labelled, without sight of the parser or its sentences.
about: A stone farmhouse with outbuildings in County Clare, home to three generations
unit: C
floors:
  Downstairs: [Kitchen, Sitting Room, Back Kitchen, Granny Flat]
  Upstairs: [Landing, Our Room, "Cian's Room", Bathroom]
areas: [Yard, Lambing Shed, Workshop, Polytunnel, Hen House]
area_aliases: {Back Kitchen: [utility], Our Room: [our bedroom], Granny Flat: ["Nana's"]}
satellites: [Kitchen, Sitting Room, Our Room, Workshop, Granny Flat]
entities:
  light.table: {name: Pendant over table, area: Kitchen, state: "on", brightness: 60}
  light.dresser: {name: Dresser lights, area: Kitchen, state: "off", can: []}
  light.wall: {name: Sitting room wall lights, area: Sitting Room, state: "on", brightness: 80}
  light.standard: {name: Standard lamp, area: Sitting Room, state: "off", can: [dim, white]}
  light.back_kitchen: {name: Shelly 1 Mini, area: Back Kitchen, state: "on", can: []}
  light.nana_reading: {name: "Nana's reading lamp", area: Granny Flat, state: "on", brightness: 45}
  light.landing: {name: Landing, area: Landing, state: "on", brightness: 70}
  light.our_ceiling: {name: Ceiling, area: Our Room, state: "on", brightness: 80}
  light.cian_ceiling: {name: Ceiling, area: "Cian's Room", state: "on", brightness: 100}
  light.bathroom: {name: Mirror light, area: Bathroom, state: "off", can: []}
  light.yard_flood: {name: Yard floodlight, area: Yard, state: "off", can: []}
  light.shed_1: {name: Shed tube 1, area: Lambing Shed, state: "off", can: []}
  light.shed_2: {name: Shed tube 2, area: Lambing Shed, state: "off", can: []}
  light.bench: {name: Bench light, area: Workshop, state: "on", can: []}
  switch.immersion: {name: Immersion, area: Bathroom, state: "off", aliases: [hot water]}
  switch.heat_lamp: {name: Lamb heat lamp, area: Lambing Shed, state: "off", device_class: outlet}
  switch.compressor: {name: Sonoff compressor, area: Workshop, state: "on", device_class: outlet}
  switch.well_pump: {name: Well pump, state: "on"}
  switch.fence: {name: Electric fence, area: Yard, state: "on", exposed: false}
  input_boolean.frost: {name: Frost protection, state: "off"}
  fan.tunnel: {name: Circulation fan, area: Polytunnel, state: "on", speed: 30}
  cover.gate: {name: Road gate, area: Yard, state: closed, device_class: gate, can: [stop]}
  cover.hen_door: {name: ChickenGuard door, area: Hen House, state: open, device_class: door, can: []}
  cover.roller: {name: Workshop roller door, area: Workshop, state: closing, device_class: garage, position: 60}
  cover.velux: {name: Velux, area: Landing, state: open, device_class: window, position: 40, aliases: [skylight]}
  valve.drip: {name: Drip irrigation, area: Polytunnel, state: closed, device_class: water}
  valve.trough: {name: Top field trough, state: open, device_class: water}
  lock.back_door: {name: Back door, area: Back Kitchen, state: locked}
  lock.front_door: {name: Front door, state: unlocked}
  climate.downstairs: {name: Downstairs heating, area: Sitting Room, state: heat, temperature: 20, current: 19}
  climate.upstairs: {name: Upstairs heating, area: Landing, state: "off", temperature: 17, current: 15}
  climate.granny: {name: Dimplex heater, area: Granny Flat, state: heat, temperature: 21, current: 20}
  media_player.radio: {name: Roberts radio, area: Kitchen, state: playing, device_class: speaker, volume: 45, title: Clare FM, can: [power, pause, volume, search]}
  media_player.tv: {name: Television, area: Sitting Room, state: "off", device_class: tv, can: [power, pause, volume]}
  media_player.nana_tv: {name: "Nana's TV", area: Granny Flat, state: playing, device_class: tv, volume: 55, title: Nationwide, can: [power, volume]}
  lawn_mower.husqvarna: {name: Husqvarna Automower 315, state: mowing}
  script.night_check: {name: Night check}
  sensor.oil: {name: Oil tank level, area: Yard, state: 34, unit: "%"}
  sensor.tunnel_temp: {name: Tunnel temp, area: Polytunnel, state: 27, device_class: temperature, unit: "°C"}
  binary_sensor.leak: {name: Washing machine leak, area: Back Kitchen, state: "off", device_class: moisture}
  todo.shopping: {name: Shopping, items: [rashers, flour]}
  todo.coop: {name: Co-op list, items: [sheep nuts, baler twine]}
  todo.jobs: {name: Farm jobs, items: [fix the gutter, ring the vet]}
  weather.farm: {name: Met Éireann, state: cloudy, temperature: 11}
cases:
  - {kind: light, room: Kitchen, say: "Throw on the yard light there, I think I heard a car.", expect: {light.yard_flood: "on"}}
  - {kind: light, room: Kitchen, say: "Turn up the light over the table a small bit.", expect: {light.table: {brightness: up}}}
  - {kind: light, room: Our Room, say: "Put on the lights in the lambing shed, I'm going out to them.", expect: {light.shed_1: "on", light.shed_2: "on"}}
  - {kind: light, room: Sitting Room, say: "Turn off all the lights upstairs.", expect: {light.landing: "off", light.our_ceiling: "off", light.cian_ceiling: "off", light.bathroom: "off"}}
  - {kind: light, room: Our Room, say: "Would you ever turn off Cian's light.", expect: {light.cian_ceiling: "off"}}
  - {kind: light, room: Granny Flat, say: "Could you make my reading lamp a little brighter, please, dear?", expect: {light.nana_reading: {brightness: up}}}
  - {kind: light, room: Kitchen, say: "Knock off the light in the utility.", expect: {light.back_kitchen: "off"}}
  - {kind: light, room: Sitting Room, say: "Wall lights down to thirty.", expect: {light.wall: {brightness: 30}}}
  - {kind: switch, room: Kitchen, say: "Put the immersion on, I want a shower.", expect: {switch.immersion: "on"}}
  - {kind: switch, room: Kitchen, say: "Switch on the heat lamp for the lambs.", expect: {switch.heat_lamp: "on"}}
  - {kind: switch, room: null, say: "frost protection on", expect: {input_boolean.frost: "on"}}
  - {kind: fan, room: Workshop, say: "Put the fan in the polytunnel up to seventy percent.", expect: {fan.tunnel: {speed: 70}}}
  - {kind: cover, room: Kitchen, say: "Open the gate for the postman.", expect: {cover.gate: open}}
  - {kind: cover, room: Sitting Room, say: "Shut the hen house, will you?", expect: {cover.hen_door: closed}}
  - {kind: cover, room: Workshop, say: "Whoa, stop the door!", expect: {cover.roller: stopped}}
  - {kind: cover, room: Our Room, say: "It's starting to rain, close the skylight.", expect: {cover.velux: closed}}
  - {kind: valve, room: Kitchen, say: "Turn on the water in the polytunnel.", expect: {valve.drip: open}}
  - {kind: lock, room: Our Room, say: "Make sure both doors are locked.", expect: {lock.back_door: locked, lock.front_door: locked}}
  - {kind: climate, room: Kitchen, say: "Put the heat on upstairs.", expect: {climate.upstairs: "on"}}
  - {kind: climate, room: Granny Flat, say: "I'd like it two degrees warmer in here.", expect: {climate.granny: {temperature: 23}}}
  - {kind: media, room: Kitchen, say: "Lower the radio, I'm on the phone.", expect: {media_player.radio: {volume: down}}}
  - {kind: media, room: Granny Flat, say: "Turn up the television, I can't hear a word.", expect: {media_player.nana_tv: {volume: up}}}
  - {kind: mower, room: Kitchen, say: "Send the mower home.", expect: {lawn_mower.husqvarna: docked}}
  - {kind: script, room: Our Room, say: "Do the night check.", expect: {script.night_check: activated}}
  - {kind: timer, room: Kitchen, say: "Give me a shout in forty minutes for the bread.", expect: {timer: 2400}}
  - {kind: timer, room: Workshop, say: "Timer for an hour and a half.", expect: {timer: 5400}}
  - {kind: list, room: Workshop, say: "Stick fencing staples on the co-op list.", expect: {todo.coop: {added: "fencing staples"}}}
  - {kind: list, room: Kitchen, say: "You can cross ring the vet off the jobs list.", expect: {todo.jobs: {removed: "ring the vet"}}}
  - {kind: question, room: Kitchen, say: "How much oil is left in the tank?", answer: "\\b(34|thirty.four)\\b"}
  - {kind: question, room: Our Room, say: "Is the gate shut?", answer: "^(?!\\W*no\\b)(?!.*(\\bnot|n't) (closed|shut)).*\\b(yes|closed|shut)\\b"}
  - {kind: question, room: Workshop, say: "What's the temperature out in the tunnel?", answer: "\\b(27|twenty.seven)\\b"}
  - {kind: question, room: null, say: "whats on the co-op list", answer: "sheep nuts.*baler twine|baler twine.*sheep nuts"}
  - {kind: several, room: Workshop, say: "Right, I'm finished, turn off the compressor and the bench light.", expect: {switch.compressor: "off", light.bench: "off"}}
  - {kind: clarify, room: Kitchen, say: ["Put firelighters on the list.", "The shopping one."], expect: {todo.shopping: {added: "firelighters"}}}
  - {kind: followup, room: Sitting Room, say: ["Put on the standard lamp.", "Now make it a warmer white."], expect: {light.standard: {white: warm}}}
  - {kind: hidden, room: Workshop, say: "Turn off the electric fence.", expect: {}}
  - {kind: conditional, room: Kitchen, say: "If the vet comes, open the gate.", expect: {}}
  - {kind: unable, room: Workshop, say: "Dim the bench light to half.", expect: {}}
  - {kind: chatter, room: Granny Flat, say: "In my day we had to get up to turn off the television.", expect: {}}
  - {kind: negated, room: Kitchen, say: "Whatever you do, don't switch off the well pump.", expect: {}}
