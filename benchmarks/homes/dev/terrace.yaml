# Model-written and model-labelled. For development.
about: A Victorian terrace in Sheffield with two parents, two children and a loft conversion
unit: C
floors:
  Downstairs: [Hall, Living room, Dining room, Kitchen]
  Upstairs: [Landing, Our bedroom, Poppy's room, Alfie's room, Bathroom]
  Attic: [Office]
areas: [Back yard]
area_aliases: {Living room: [front room, lounge], Our bedroom: [main bedroom]}
satellites: [Kitchen, Living room, Our bedroom, Poppy's room, Office]
entities:
  light.hall: {name: Hall pendant, area: Hall, state: "on", brightness: 100}
  light.porch: {name: Porch lantern, area: Hall, state: "off", can: []}
  light.living_ceiling: {name: Living room ceiling, area: Living room, state: "on", brightness: 90, can: [dim, white], aliases: [big light]}
  light.living_floor: {name: Hue floor lamp, area: Living room, state: "on", brightness: 50, can: [dim, color, white]}
  light.alcove: {name: Alcove LEDs, area: Living room, state: "off", can: [dim, color]}
  light.dining: {name: Dining table pendant, area: Dining room, state: "off"}
  light.kitchen_spots: {name: Kitchen spotlights, area: Kitchen, state: "on", brightness: 70}
  light.under_cupboard: {name: Under cupboard strip, area: Kitchen, state: "off", can: [dim, white]}
  light.landing: {name: Landing light, area: Landing, state: "on", brightness: 60}
  light.bed_ceiling: {name: Ceiling light, area: Our bedroom, state: "off"}
  light.gemma: {name: Gemma's bedside lamp, area: Our bedroom, state: "on", brightness: 40, can: [dim, white]}
  light.rob: {name: Rob's bedside lamp, area: Our bedroom, state: "on", brightness: 40, can: [dim, white]}
  light.poppy_ceiling: {name: Ceiling light, area: Poppy's room, state: "on", brightness: 80, can: [dim, color]}
  light.alfie_night: {name: Dinosaur night light, area: Alfie's room, state: "off", can: [dim, color]}
  light.bathroom: {name: Bathroom downlights, area: Bathroom, state: "on", can: []}
  light.desk: {name: Anglepoise, area: Office, state: "off", can: [dim, white], aliases: [desk lamp]}
  light.yard: {name: Security light, area: Back yard, state: unavailable, can: []}
  switch.fairy: {name: Fairy lights, area: Poppy's room, state: "off", device_class: outlet}
  switch.kettle: {name: Kettle, area: Kitchen, state: "off", device_class: outlet}
  switch.airer: {name: Lakeland heated airer, area: Dining room, state: "on", device_class: outlet}
  switch.blanket: {name: Electric blanket, area: Our bedroom, state: "off", device_class: outlet}
  switch.towel: {name: Towel rail, area: Bathroom, state: "off"}
  switch.router: {name: BT Smart Hub plug, area: Hall, state: "on", device_class: outlet, exposed: false}
  fan.extractor: {name: Bathroom extractor, area: Bathroom, state: "off", can: []}
  fan.office: {name: Meaco fan, area: Office, state: "on", speed: 40}
  cover.bay: {name: Bay window curtains, area: Living room, state: open, device_class: curtain, position: 100}
  cover.bed_blind: {name: IKEA FYRTUR blind, area: Our bedroom, state: closed, device_class: blind, position: 0}
  cover.velux: {name: Velux, area: Office, state: open, device_class: window, position: 30}
  lock.front: {name: Front door, area: Hall, state: unlocked}
  lock.back: {name: Back door, area: Kitchen, state: locked}
  climate.hive: {name: Hive thermostat, area: Hall, state: heat, temperature: 18, current: 17}
  media_player.tv: {name: Samsung TV, area: Living room, state: playing, device_class: tv, volume: 30, title: Gardeners' World, can: [power, pause, volume]}
  media_player.kitchen: {name: Kitchen Sonos, area: Kitchen, state: playing, device_class: speaker, volume: 35, title: Common People}
  media_player.poppy: {name: Poppy's speaker, area: Poppy's room, state: idle, device_class: speaker, volume: 20}
  vacuum.eufy: {name: Eufy RoboVac, area: Dining room, state: docked}
  scene.film: {name: Film night, area: Living room}
  script.bedtime: {name: Kids bedtime}
  sensor.alfie_temp: {name: Alfie's room temperature, area: Alfie's room, state: 16, device_class: temperature, unit: °C}
  sensor.bath_humidity: {name: Bathroom humidity, area: Bathroom, state: 78, device_class: humidity, unit: "%"}
  sensor.washer: {name: Washing machine status, area: Kitchen, state: spinning}
  binary_sensor.gate: {name: Back gate, area: Back yard, state: "on", device_class: door}
  todo.shopping: {name: Shopping list, items: [teabags, crumpets, bin bags]}
  todo.jobs: {name: House jobs, items: [bleed the radiators, clear the gutters]}
  weather.home: {name: Met Office Sheffield, state: rainy, temperature: 9}
  person.rob: {name: Rob, state: not_home}
  person.gemma: {name: Gemma, state: home}
cases:
  - {kind: alias, room: Living room, say: "Ugh, who put the big light on? Turn it off.", expect: {light.living_ceiling: "off"}}
  - {kind: partial, room: Living room, say: "Pop the alcove lights on for us.", expect: {light.alcove: "on"}}
  - {kind: relative, room: Living room, say: "Could the floor lamp come down a smidge?", expect: {light.living_floor: {brightness: down}}}
  - {kind: color, room: Living room, say: "Let's have the alcoves orange.", expect: {light.alcove: {color: orange}}}
  - {kind: everyday, room: Living room, say: "Draw the curtains, it's getting dark out.", expect: {cover.bay: closed}}
  - {kind: everyday, room: Living room, say: "Telly off.", expect: {media_player.tv: "off"}}
  - {kind: relative, room: Living room, say: "I can't hear a word he's saying, turn it up.", expect: {media_player.tv: {volume: up}}}
  - {kind: media, room: Living room, say: "Pause this a sec, I need the loo.", expect: {media_player.tv: paused}}
  - {kind: scene, room: Living room, say: "Right, it's film night.", expect: {scene.film: activated}}
  - {kind: idiom, room: Living room, say: "Whack the heating up to twenty-one.", expect: {climate.hive: {temperature: 21}}}
  - {kind: relative, room: Office, say: "Can we have the heating up a couple of degrees?", expect: {climate.hive: {temperature: 20}}}
  - {kind: everyday, room: Kitchen, say: "Knock the heating off, we're going out.", expect: {climate.hive: "off"}}
  - {kind: idiom, room: Living room, say: "Stick the kettle on, would you?", expect: {switch.kettle: "on"}}
  - {kind: partial, room: Kitchen, say: "Lights under the cupboards on please.", expect: {light.under_cupboard: "on"}}
  - {kind: partial, room: Kitchen, say: "Spots on full.", expect: {light.kitchen_spots: {brightness: 100}}}
  - {kind: media, room: Kitchen, say: "Oh not this one again, skip it.", expect: {media_player.kitchen: next}}
  - {kind: media, room: Kitchen, say: "Put some Arctic Monkeys on.", expect: {media_player.kitchen: {media: arctic monkeys}}}
  - {kind: media, room: Kitchen, say: "Sonos down to fifteen.", expect: {media_player.kitchen: {volume: 15}}}
  - {kind: timer, room: Kitchen, say: "Give me twelve minutes for the fish fingers.", expect: {timer: 720}}
  - {kind: timer, room: Kitchen, say: "Can you do a timer for an hour and a quarter?", expect: {timer: 4500}}
  - {kind: timer, room: Poppy's room, say: "Two minute teeth timer.", expect: {timer: 120}}
  - {kind: list, room: Kitchen, say: "Stick washing-up liquid on the shopping list.", expect: {todo.shopping: {added: washing.up liquid}}}
  - {kind: list, room: Kitchen, say: "You can cross crumpets off, I got some.", expect: {todo.shopping: {removed: crumpets}}}
  - {kind: list, room: Office, say: "Add regrout the shower to the jobs list.", expect: {todo.jobs: {added: regrout}}}
  - {kind: chatty, room: Kitchen, say: "Those clothes must be dry by now, switch the airer off.", expect: {switch.airer: "off"}}
  - {kind: everyday, room: Kitchen, say: "Send the hoover round.", expect: {vacuum.eufy: cleaning}}
  - {kind: area, room: Kitchen, say: "We're about to eat so can I have the light on in the dining room?", expect: {light.dining: "on"}}
  - {kind: floor, room: Our bedroom, say: "Turn all the lights off downstairs.", expect: {light.hall: "off", light.porch: "off", light.living_ceiling: "off", light.living_floor: "off", light.alcove: "off", light.dining: "off", light.kitchen_spots: "off", light.under_cupboard: "off"}}
  - {kind: floor, room: Kitchen, say: "It's like Blackpool illuminations up there. Upstairs lights off.", expect: {light.landing: "off", light.bed_ceiling: "off", light.gemma: "off", light.rob: "off", light.poppy_ceiling: "off", light.alfie_night: "off", light.bathroom: "off"}}
  - {kind: partial, room: Our bedroom, say: "Switch Rob's lamp off.", expect: {light.rob: "off"}}
  - {kind: group, room: Our bedroom, say: "Both bedside lights to ten percent.", expect: {light.gemma: {brightness: 10}, light.rob: {brightness: 10}}}
  - {kind: here, room: Our bedroom, say: "Lights out.", expect: {light.gemma: "off", light.rob: "off", light.bed_ceiling: "off"}}
  - {kind: here, room: Our bedroom, say: "Put the ceiling light on, I can't find my socks.", expect: {light.bed_ceiling: "on"}}
  - {kind: position, room: Our bedroom, say: "Blind up about halfway.", expect: {cover.bed_blind: {position: 50}}}
  - {kind: function, room: Living room, say: "Warm the bed up for me.", expect: {switch.blanket: "on"}}
  - {kind: lock, room: Our bedroom, say: "Make sure the front door's locked.", expect: {lock.front: locked}}
  - {kind: here, room: Poppy's room, say: "Can you make my light pink?", expect: {light.poppy_ceiling: {color: pink}}}
  - {kind: name, room: Poppy's room, say: "I want my fairy lights on.", expect: {switch.fairy: "on"}}
  - {kind: media, room: Poppy's room, say: "Play the Frozen soundtrack.", expect: {media_player.poppy: {media: frozen}}}
  - {kind: partial, room: Living room, say: "Put Alfie's dinosaur on.", expect: {light.alfie_night: "on"}}
  - {kind: relative, room: Poppy's room, say: "Dim the landing right down but don't turn it off.", expect: {light.landing: {brightness: down}}}
  - {kind: script, room: Living room, say: "Do the kids' bedtime routine.", expect: {script.bedtime: activated}}
  - {kind: everyday, room: Office, say: "Shut the skylight, it's chucking it down.", expect: {cover.velux: closed}}
  - {kind: relative, room: Office, say: "Fan a bit faster.", expect: {fan.office: {speed: up}}}
  - {kind: here, room: Office, say: "Can I get some light in here?", expect: {light.desk: "on"}}
  - {kind: area, room: Our bedroom, say: "Get the fan going in the bathroom, it's all steamed up.", expect: {fan.extractor: "on"}}
  - {kind: terse, room: null, say: "porch light on", expect: {light.porch: "on"}}
  - {kind: everyday, room: null, say: "heated towel rail on pls", expect: {switch.towel: "on"}}
  - {kind: white, room: Living room, say: "Make the ceiling light a warmer white.", expect: {light.living_ceiling: {white: warm}}}
  - {kind: question, room: Our bedroom, say: "Did I lock the front door?", answer: '\b(no|unlocked|not locked)\b'}
  - {kind: question, room: Living room, say: "How cold is it in Alfie's room?", answer: '\b(16|sixteen)\b'}
  - {kind: question, room: Kitchen, say: "What's the heating set at?", answer: '\b(18|eighteen)\b'}
  - {kind: question, room: Office, say: "Has the washing machine finished yet?", answer: 'spinning'}
  - {kind: question, room: Kitchen, say: "Has someone left the back gate open?", answer: '\byes\b|(?<!not )(?<!n''t )\bopen\b'}
  - {kind: question, room: Kitchen, say: "What have we got on the shopping list?", answer: 'crumpets'}
  - {kind: question, room: Living room, say: "Is Rob back yet?", answer: '\b(no|away|out|not (at )?home|not_home|isn''t)\b'}
  - {kind: question, room: Our bedroom, say: "What's it doing outside, weather-wise?", answer: 'rain'}
  - {kind: question, room: Kitchen, say: "Who's this, what song's playing?", answer: 'common people'}
  - {kind: question, room: null, say: "is the airer still on", answer: '\byes\b|\b(is|it''s|still) on\b'}
  - {kind: multi, room: Living room, say: "Big light off and shut the curtains.", expect: {light.living_ceiling: "off", cover.bay: closed}}
  - {kind: multi, room: Our bedroom, say: "Lock the front door, turn the hall light off and put the heating down to sixteen.", expect: {lock.front: locked, light.hall: "off", climate.hive: {temperature: 16}}}
  - {kind: multi, room: Kitchen, say: "Put eggs and marmite on the shopping list and boil the kettle.", expect: {todo.shopping: {added: marmite}, switch.kettle: "on"}}
  - {kind: followup, room: Kitchen, say: ["Is the bathroom light on?", "Typical. Turn it off."], expect: {light.bathroom: "off"}}
  - {kind: followup, room: Living room, say: ["Alcove lights on.", "Now make them blue."], expect: {light.alcove: {color: blue}}}
  - {kind: followup, room: Kitchen, say: ["Ten minute timer.", "Actually stick another five minutes on that."], expect: {timer: 900}}
  - {kind: clarify, room: Our bedroom, say: ["Turn the bedside lamp off.", "Gemma's."], expect: {light.gemma: "off"}}
  - {kind: delay, room: Our bedroom, say: "Turn the landing light off in half an hour.", after: 1800, expect: {light.landing: "off"}}
  - {kind: delay, room: Living room, say: "In twenty minutes put the electric blanket on.", after: 1200, expect: {switch.blanket: "on"}}
  - {kind: negated, room: Living room, say: "Don't turn the telly off, I'm watching that.", expect: {}}
  - {kind: negated, room: Poppy's room, say: "Leave the landing light on, please.", expect: {}}
  - {kind: reported, room: Kitchen, say: "Mum always says turn the heating off and put a jumper on.", expect: {}}
  - {kind: conditional, room: Kitchen, say: "If Rob gets home before six, unlock the back door.", expect: {}}
  - {kind: missing, room: Kitchen, say: "Put the light on in the cellar.", expect: {}}
  - {kind: missing, room: Kitchen, say: "Preheat the oven to a hundred and eighty.", expect: {}}
  - {kind: hidden, room: Office, say: "Switch the BT hub off.", expect: {}}
  - {kind: unable, room: Kitchen, say: "Make the spotlights green.", expect: {}}
  - {kind: unavailable, room: Kitchen, say: "Put the security light on out the back.", expect: {}}
  - {kind: nearmiss, room: Living room, say: "Turn Grandma's bedside lamp off.", expect: {}}
  - {kind: risky, room: Living room, say: "Unlock the side door.", expect: {}}
  - {kind: chatter, room: Kitchen, say: "Honestly, the lights are on but nobody's home with that lad.", expect: {}}
