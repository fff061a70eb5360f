# Model-written and model-labelled. For development.
about: A converted factory loft in Berlin, where a German and Spanish couple speak English and never finished renaming things
unit: C
floors:
  Main level: [Entrance, Living area, Kitchen, Studio, Bath]
  Mezzanine: [Bedroom, Dressing room]
areas: [Balcony]
area_aliases: {Living area: [living room], Studio: [office], Bath: [bathroom]}
satellites: [Living area, Kitchen, Studio, Bedroom, Bath]
entities:
  light.entrance: {name: shellyplus1-a8032ab1, area: Entrance, state: "on", can: []}
  light.track_group: {name: Track lights, area: Living area, state: "on", brightness: 70, can: [dim, white]}
  light.track_1: {name: Track spot 1, area: Living area, state: "on", brightness: 70, can: [dim, white]}
  light.track_2: {name: Track spot 2, area: Living area, state: "on", brightness: 70, can: [dim, white]}
  light.arc: {name: Sofa arc lamp, area: Living area, state: "off", can: [dim, color, white]}
  light.counter: {name: TRADFRI driver counter, area: Kitchen, state: "off"}
  light.table: {name: PH5 pendant, area: Kitchen, state: "on", brightness: 45, can: [dim, white], aliases: [table light]}
  light.key: {name: Elgato Key Light Air, area: Studio, state: "off", can: [dim, white]}
  light.nanoleaf: {name: Nanoleaf Shapes 4F2A, area: Studio, state: "on", brightness: 60, can: [dim, color]}
  light.mirror: {name: Mirror, area: Bath, state: "on", brightness: 100, can: [dim, white]}
  light.bed_left: {name: Reading light left, area: Bedroom, state: "off"}
  light.bed_right: {name: Reading light right, area: Bedroom, state: "off"}
  light.wardrobe: {name: PAX wardrobe lighting, area: Dressing room, state: "on", can: []}
  light.stairs: {name: wled-stairs, state: "off", can: [dim, color]}
  light.balcony: {name: Balcony lanterns, area: Balcony, state: unavailable}
  switch.espresso: {name: Rancilio Silvia, area: Kitchen, state: "off", device_class: outlet, aliases: [espresso machine]}
  switch.neon: {name: Neon sign, area: Living area, state: "on", device_class: outlet}
  switch.grow: {name: Plant grow lamp, area: Living area, state: "off", device_class: outlet}
  switch.printer: {name: Prusa MK4 3D printer, area: Studio, state: "on", device_class: outlet}
  switch.ebike: {name: E-bike charger, state: "off", device_class: outlet}
  switch.nas: {name: Synology NAS, area: Studio, state: "on", exposed: false}
  fan.purifier: {name: Xiaomi Air Purifier 4, area: Bedroom, state: "on", speed: 60}
  cover.shutter_street: {name: Shutter street side, area: Living area, state: open, device_class: shutter, position: 100}
  cover.shutter_yard: {name: Shutter courtyard side, area: Living area, state: open, device_class: shutter, position: 100}
  cover.bedroom: {name: Blackout curtain, area: Bedroom, state: open, device_class: curtain, position: 100, can: []}
  cover.awning: {name: Somfy awning, area: Balcony, state: opening, device_class: awning, position: 40}
  lock.nuki: {name: Nuki Smart Lock, area: Entrance, state: unlocked, aliases: [apartment door]}
  button.buzzer: {name: Street door buzzer, area: Entrance}
  climate.living: {name: tado Living, area: Living area, state: heat, temperature: 20, current: 19}
  climate.bath: {name: Floor heating, area: Bath, state: "off", temperature: 23, current: 20}
  climate.bedroom: {name: tado Bedroom, area: Bedroom, state: heat, temperature: 17, current: 18}
  media_player.kef: {name: KEF LSX II, area: Living area, state: playing, device_class: speaker, volume: 30, title: Says by Nils Frahm}
  media_player.projector: {name: Epson projector, area: Living area, state: "off", device_class: tv, can: [power], aliases: [beamer]}
  media_player.bath: {name: SYMFONISK, area: Bath, state: paused, device_class: speaker, volume: 25, title: Radio Ambulante}
  vacuum.robo: {name: Roborock S8, state: docked, aliases: [Günther]}
  scene.dinner: {name: Dinner party}
  scene.focus: {name: Deep focus, area: Studio}
  sensor.co2: {name: Aranet4 CO2, area: Studio, state: 940, device_class: carbon_dioxide, unit: ppm}
  sensor.solar: {name: Balcony solar power, area: Balcony, state: 312, device_class: power, unit: W}
  sensor.monstera: {name: Monstera soil moisture, area: Living area, state: 21, device_class: moisture, unit: "%"}
  binary_sensor.bath_window: {name: Aqara window contact, area: Bath, state: "on", device_class: window}
  todo.groceries: {name: Groceries, items: [oat milk, chickpeas, olive oil]}
  person.jonas: {name: Jonas, state: home}
  person.ines: {name: Inés, state: not_home}
cases:
  - {kind: group, room: Living area, say: "Put the track lights on thirty percent.", either: [{light.track_group: {brightness: 30}}, {light.track_1: {brightness: 30}, light.track_2: {brightness: 30}}], may: [light.track_group, light.track_1, light.track_2]}
  - {kind: partial, room: Living area, say: "The second spot is shining in my face, switch it off.", expect: {light.track_2: "off"}}
  - {kind: function, room: Living area, say: "Can you make the lamp next to the sofa on?", expect: {light.arc: "on"}}
  - {kind: color, room: Living area, say: "I would like the arc lamp in turquoise.", expect: {light.arc: {color: turquoise}}}
  - {kind: partial, room: Living area, say: "Enough neon for today, off with it.", expect: {switch.neon: "off"}}
  - {kind: function, room: Kitchen, say: "Switch on the light for the plants.", expect: {switch.grow: "on"}}
  - {kind: group, room: Living area, say: "Let the shutters down.", expect: {cover.shutter_street: closed, cover.shutter_yard: closed}}
  - {kind: position, room: Living area, say: "The shutter to the street only half, please.", expect: {cover.shutter_street: {position: 50}}}
  - {kind: relative, room: Living area, say: "Courtyard shutter a little bit more down.", expect: {cover.shutter_yard: {position: down}}}
  - {kind: terse, room: Kitchen, say: "Stop, stop the awning!", expect: {cover.awning: stopped}}
  - {kind: everyday, room: Living area, say: "It's getting windy, bring the awning back in.", expect: {cover.awning: closed}}
  - {kind: alias, room: Living area, say: "Start the beamer.", expect: {media_player.projector: "on"}}
  - {kind: relative, room: Living area, say: "Make the music less loud.", expect: {media_player.kef: {volume: down}}}
  - {kind: media, room: Living area, say: "Go one song back.", expect: {media_player.kef: previous}}
  - {kind: media, room: Kitchen, say: "Play Rosalía on the KEFs.", expect: {media_player.kef: {media: rosal}}}
  - {kind: media, room: Bath, say: "Continue my podcast.", expect: {media_player.bath: playing}}
  - {kind: here, room: Living area, say: "Twenty-one and a half degrees in here, please.", expect: {climate.living: {temperature: 21.5}}}
  - {kind: relative, room: Bedroom, say: "One degree warmer.", expect: {climate.bedroom: {temperature: 18}}}
  - {kind: function, room: Bath, say: "The tiles are ice cold, put the heating on.", expect: {climate.bath: "on"}}
  - {kind: area, room: Kitchen, say: "I'm airing the bedroom, so turn the radiator off there.", expect: {climate.bedroom: "off"}}
  - {kind: everyday, room: Bedroom, say: "Good morning, heat up the coffee machine.", expect: {switch.espresso: "on"}}
  - {kind: partial, room: Kitchen, say: "Light on the counter, please, I'm cutting onions.", expect: {light.counter: "on"}}
  - {kind: relative, room: Kitchen, say: "The lamp over the table twenty percent brighter.", either: [{light.table: {brightness: 65}}, {light.table: {brightness: 54}}]}
  - {kind: timer, room: Kitchen, say: "Timer on six and a half minutes for the eggs.", expect: {timer: 390}}
  - {kind: timer, room: Studio, say: "Start a pomodoro timer, twenty-five minutes.", expect: {timer: 1500}}
  - {kind: timer, room: Bath, say: "Tell me when a quarter of an hour is over.", expect: {timer: 900}}
  - {kind: list, room: Kitchen, say: "Write smoked paprika on the shopping list.", expect: {todo.groceries: {added: smoked paprika}}}
  - {kind: list, room: null, say: "bought the oat milk, remove from groceries", expect: {todo.groceries: {removed: oat milk}}}
  - {kind: list, room: Bath, say: "We need to buy toothpaste.", expect: {todo.groceries: {added: toothpaste}}}
  - {kind: chatty, room: Studio, say: "I have a call in a moment, give me the key light.", expect: {light.key: "on"}}
  - {kind: white, room: Studio, say: "Elgato to cold white.", expect: {light.key: {white: cool}}}
  - {kind: color, room: Studio, say: "Nanoleafs magenta.", expect: {light.nanoleaf: {color: magenta}}}
  - {kind: partial, room: Living area, say: "The print is finished, you can power down the printer.", expect: {switch.printer: "off"}}
  - {kind: scene, room: Studio, say: "Focus mode, please.", expect: {scene.focus: activated}}
  - {kind: scene, room: Kitchen, say: "The guests are coming, put the dinner scene.", expect: {scene.dinner: activated}}
  - {kind: function, room: Kitchen, say: "Charge my bike.", expect: {switch.ebike: "on"}}
  - {kind: alias, room: Kitchen, say: "Let Günther do his cleaning.", expect: {vacuum.robo: cleaning}}
  - {kind: button, room: Studio, say: "That's DHL, press the buzzer.", expect: {button.buzzer: activated}}
  - {kind: lock, room: Bedroom, say: "Lock the door of the flat.", expect: {lock.nuki: locked}}
  - {kind: area, room: Living area, say: "The light in the entrance is still burning, turn it off.", expect: {light.entrance: "off"}}
  - {kind: here, room: Bath, say: "Not so bright, please.", expect: {light.mirror: {brightness: down}}}
  - {kind: partial, room: Bedroom, say: "Only the left reading lamp on.", expect: {light.bed_left: "on"}}
  - {kind: partial, room: Bedroom, say: "Lights in the wardrobe can go off.", expect: {light.wardrobe: "off"}}
  - {kind: partial, room: Bedroom, say: "Light the stairs at ten percent.", expect: {light.stairs: {brightness: 10}}}
  - {kind: relative, room: Bedroom, say: "The purifier is too loud, slow it down.", expect: {fan.purifier: {speed: down}}}
  - {kind: here, room: Bedroom, say: "Pull the curtain closed.", expect: {cover.bedroom: closed}}
  - {kind: floor, room: Living area, say: "All lights on up on the mezzanine.", expect: {light.bed_left: "on", light.bed_right: "on", light.wardrobe: "on"}}
  - {kind: area, room: null, say: "office lights off", expect: {light.nanoleaf: "off", light.key: "off"}}
  - {kind: value, room: Studio, say: "For the bathroom floor heating I want twenty-five degrees.", expect: {climate.bath: {temperature: 25}}}
  - {kind: question, room: Studio, say: "How is the CO2 in here?", answer: '\b940\b'}
  - {kind: question, room: Kitchen, say: "How much is the solar making right now?", answer: '\b312\b'}
  - {kind: question, room: Living area, say: "How wet is the soil of the monstera?", answer: '\b21\b|twenty.one'}
  - {kind: question, room: Bedroom, say: "The window in the bathroom, is it still open?", answer: '\byes\b|(?<!not )(?<!n''t )\bopen\b'}
  - {kind: question, room: null, say: "did i leave the espresso machine on??", answer: '\b(no|off)\b'}
  - {kind: question, room: Living area, say: "How many degrees do we have in the bedroom?", answer: '\b(18|eighteen)\b'}
  - {kind: question, room: Living area, say: "What are we listening to?", answer: 'nils frahm'}
  - {kind: question, room: Studio, say: "Who is at home?", answer: 'jonas'}
  - {kind: question, room: Kitchen, say: "On how many percent is the pendant?", answer: '\b45\b|forty.five'}
  - {kind: question, room: Kitchen, say: "Read me the groceries.", answer: 'chickpeas'}
  - {kind: multi, room: Living area, say: "Projector on, both shutters down and pause the music.", expect: {media_player.projector: "on", cover.shutter_street: closed, cover.shutter_yard: closed, media_player.kef: paused}}
  - {kind: multi, room: Kitchen, say: "Counter light to eighty and the pendant to twenty.", expect: {light.counter: {brightness: 80}, light.table: {brightness: 20}}}
  - {kind: multi, room: Living area, say: "Make the sofa lamp red and put it at fifteen percent.", expect: {light.arc: {color: red, brightness: 15}}}
  - {kind: followup, room: Bedroom, say: ["Is the Nuki locked?", "Then lock it please."], expect: {lock.nuki: locked}}
  - {kind: followup, room: Bedroom, say: ["Both reading lights on.", "Put them on twenty-five percent."], expect: {light.bed_left: {brightness: 25}, light.bed_right: {brightness: 25}}}
  - {kind: followup, room: Kitchen, say: ["Turn off the light in the studio.", "And in the bathroom also."], expect: {light.nanoleaf: "off", light.key: "off", light.mirror: "off"}}
  - {kind: clarify, room: Bedroom, say: ["Switch on the reading light.", "The right one."], expect: {light.bed_right: "on"}}
  - {kind: clarify, room: Studio, say: ["Set the tado to 22.", "Living room."], expect: {climate.living: {temperature: 22}}}
  - {kind: delay, room: Bedroom, say: "Espresso machine on, but only in forty minutes.", after: 2400, expect: {switch.espresso: "on"}}
  - {kind: negated, room: Studio, say: "Whatever you do, don't switch off the printer.", expect: {}}
  - {kind: negated, room: Living area, say: "No need to close the shutters yet.", expect: {}}
  - {kind: reported, room: Kitchen, say: "Yesterday I said start the vacuum and it just did nothing.", expect: {}}
  - {kind: conditional, room: Living area, say: "As soon as Inés arrives, turn on the sofa lamp.", expect: {}}
  - {kind: missing, room: Kitchen, say: "Start the dishwasher on eco.", expect: {}}
  - {kind: missing, room: Living area, say: "Heating in the guest room to nineteen.", expect: {}}
  - {kind: hidden, room: Studio, say: "Shut down the Synology.", expect: {}}
  - {kind: unable, room: Bath, say: "Close the window.", expect: {}}
  - {kind: unable, room: Living area, say: "Dim the neon sign to half.", expect: {}}
  - {kind: nearmiss, room: Living area, say: "Track spot four off.", expect: {}}
  - {kind: risky, room: Kitchen, say: "Should I buzz this guy in or not, what do you think?", expect: {}}
  - {kind: chatter, room: Studio, say: "Sorry everyone, I was on mute, let's go to the next slide.", expect: {}}
