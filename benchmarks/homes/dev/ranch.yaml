# Model-written and model-labelled. For development.
about: A single-story ranch house outside Tulsa with a big garage, a pool and many brands of gadget
unit: F
floors: {}
areas: [Entry, Family Room, Kitchen, Master Bedroom, Master Bath, Tyler's Room, Den, Laundry Room, Garage, Back Patio, Front Yard]
area_aliases: {Family Room: [living room], Den: [office], Back Patio: [back porch]}
satellites: [Family Room, Kitchen, Master Bedroom, Den, Garage]
entities:
  light.foyer: {name: Foyer Chandelier, area: Entry, state: "off"}
  light.front_porch: {name: Front Porch Lights, area: Front Yard, state: "off", can: []}
  light.flood: {name: Ring Floodlight Driveway, area: Front Yard, state: "on", can: []}
  light.family_cans: {name: Family Room Can Lights, area: Family Room, state: "on", brightness: 75}
  light.govee: {name: Govee H6199 TV Backlight, area: Family Room, state: "off", can: [dim, color]}
  light.island: {name: Island Pendants, area: Kitchen, state: "on", brightness: 50}
  light.kitchen_main: {name: Kitchen Overhead, area: Kitchen, state: "on", brightness: 100}
  light.sink: {name: Over Sink, area: Kitchen, state: "off", can: []}
  light.master_fan: {name: Master Fan Light, area: Master Bedroom, state: "on", brightness: 60}
  light.deb: {name: Deb's Nightstand, area: Master Bedroom, state: "off", can: [dim, white]}
  light.vanity: {name: Vanity Lights, area: Master Bath, state: "on", brightness: 100}
  light.tyler: {name: Tyler LED Strip, area: Tyler's Room, state: "on", brightness: 100, can: [dim, color]}
  light.shop: {name: Shop Lights, area: Garage, state: "off", can: []}
  light.string: {name: Patio String Lights, area: Back Patio, state: "off", can: []}
  light.pool: {name: Pentair Pool Light, area: Back Patio, state: "off", can: [color]}
  switch.den_lamp: {name: Den Lamp Kasa Plug, area: Den, state: "off", device_class: outlet}
  switch.coffee: {name: Mr. Coffee, area: Kitchen, state: "off", device_class: outlet, aliases: [coffee maker]}
  switch.pool_pump: {name: Pool Pump, area: Back Patio, state: "on"}
  switch.compressor: {name: Air Compressor, area: Garage, state: "on", device_class: outlet}
  switch.freezer: {name: Deep Freeze, area: Garage, state: "on", device_class: outlet, exposed: false}
  switch.zapper: {name: Bug Zapper, area: Back Patio, state: unavailable, device_class: outlet}
  fan.family: {name: Ceiling Fan, area: Family Room, state: "on", speed: 33}
  fan.master: {name: Ceiling Fan, area: Master Bedroom, state: "off"}
  cover.garage_double: {name: Double Garage Door, area: Garage, state: open, device_class: garage, can: []}
  cover.garage_single: {name: Single Garage Door, area: Garage, state: closed, device_class: garage, can: []}
  cover.family_shades: {name: Lutron Serena Shades, area: Family Room, state: open, device_class: shade, position: 100}
  cover.master_drapes: {name: Master Drapes, area: Master Bedroom, state: closed, device_class: curtain, position: 0}
  valve.sprinklers: {name: Front Lawn Sprinklers, area: Front Yard, state: closed, device_class: water}
  valve.main: {name: Main Water Shutoff, area: Laundry Room, state: open, device_class: water}
  lock.front: {name: Schlage Front Door Deadbolt, area: Entry, state: locked}
  lock.patio: {name: Patio Door Lock, area: Back Patio, state: unlocked}
  climate.ecobee: {name: Ecobee, area: Family Room, state: cool, temperature: 74, current: 77}
  humidifier.master: {name: Levoit Humidifier, area: Master Bedroom, state: "off", humidity: 40}
  media_player.roku: {name: 65" TCL Roku TV, area: Family Room, state: playing, device_class: tv, volume: 25, title: Yellowstone, can: [power, pause, volume]}
  media_player.master_tv: {name: Bedroom Vizio, area: Master Bedroom, state: "off", device_class: tv, can: [power, volume]}
  media_player.garage: {name: Garage Stereo, area: Garage, state: playing, device_class: speaker, volume: 50, title: Amarillo by Morning}
  vacuum.roomba: {name: Roomba j7+, area: Laundry Room, state: cleaning}
  scene.game: {name: Game Day, area: Family Room}
  script.goodnight: {name: Goodnight}
  input_boolean.vacation: {name: Vacation Mode, state: "off"}
  sensor.pool_temp: {name: Pool Water Temp, area: Back Patio, state: 84, device_class: temperature, unit: °F}
  sensor.lock_battery: {name: Front Door Deadbolt Battery, area: Entry, state: 23, device_class: battery, unit: "%"}
  sensor.dryer: {name: Dryer Time Remaining, area: Laundry Room, state: 17, unit: min}
  binary_sensor.leak: {name: Water Heater Leak Sensor, area: Garage, state: "off", device_class: moisture}
  todo.grocery: {name: Grocery List, items: [tortillas, ground beef, paper towels]}
  todo.lowes: {name: Lowe's List, items: [deck screws, air filters]}
  weather.home: {name: Forecast Home, state: sunny, temperature: 96}
  person.tyler: {name: Tyler, state: not_home}
cases:
  - {kind: everyday, room: Kitchen, say: "Go ahead and set the AC to 71.", expect: {climate.ecobee: {temperature: 71}}}
  - {kind: relative, room: Master Bedroom, say: "I'm burning up, make it a little cooler in the house.", expect: {climate.ecobee: {temperature: down}}}
  - {kind: relative, room: Den, say: "Bump the thermostat up three degrees.", expect: {climate.ecobee: {temperature: 77}}}
  - {kind: idiom, room: Family Room, say: "Cut the air off, we've got the windows open.", expect: {climate.ecobee: "off"}}
  - {kind: here, room: Family Room, say: "Put the fan on high.", expect: {fan.family: {speed: 100}}}
  - {kind: here, room: Master Bedroom, say: "Get that ceiling fan going.", expect: {fan.master: "on"}}
  - {kind: area, room: Kitchen, say: "Nobody's in the living room, shut the fan off in there.", expect: {fan.family: "off"}}
  - {kind: partial, room: Family Room, say: "Bring the cans down to like thirty.", expect: {light.family_cans: {brightness: 30}}}
  - {kind: function, room: Family Room, say: "Make the lights behind the TV red.", expect: {light.govee: {color: red}}}
  - {kind: chatty, room: Family Room, say: "There's a terrible glare on the screen, can you lower the shades?", expect: {cover.family_shades: {position: down}}}
  - {kind: media, room: Family Room, say: "Mute it, the phone's ringing.", expect: {media_player.roku: {muted: true}}}
  - {kind: partial, room: Kitchen, say: "Pause the Roku.", expect: {media_player.roku: paused}}
  - {kind: scene, room: Family Room, say: "Set us up for game day.", expect: {scene.game: activated}}
  - {kind: everyday, room: Family Room, say: "Tell the Roomba to go home.", expect: {vacuum.roomba: docked}}
  - {kind: idiom, room: Kitchen, say: "Kill the lights in here.", expect: {light.island: "off", light.kitchen_main: "off", light.sink: "off"}}
  - {kind: partial, room: Kitchen, say: "I need the light over the sink.", expect: {light.sink: "on"}}
  - {kind: relative, room: Kitchen, say: "A little brighter over the island.", expect: {light.island: {brightness: up}}}
  - {kind: function, room: Master Bedroom, say: "Start the coffee, would ya?", expect: {switch.coffee: "on"}}
  - {kind: timer, room: Kitchen, say: "Biscuits just went in, set me a timer for fourteen minutes.", expect: {timer: 840}}
  - {kind: timer, room: Kitchen, say: "I need a two and a half hour timer for the brisket.", expect: {timer: 9000}}
  - {kind: timer, room: Garage, say: "Count down ninety seconds.", expect: {timer: 90}}
  - {kind: list, room: Kitchen, say: "We're out of half and half, put it on the grocery list.", expect: {todo.grocery: {added: half (and|&) half}}}
  - {kind: list, room: Garage, say: "Throw some WD-40 on my Lowe's list.", expect: {todo.lowes: {added: 'wd.?40'}}}
  - {kind: list, room: null, say: "check off paper towels", expect: {todo.grocery: {removed: paper towels}}}
  - {kind: partial, room: Kitchen, say: "Put the double garage door down.", expect: {cover.garage_double: closed}}
  - {kind: partial, room: Garage, say: "Open up the single door so I can get the mower out.", expect: {cover.garage_single: open}}
  - {kind: everyday, room: Master Bedroom, say: "Close the garage.", expect: {cover.garage_double: closed, cover.garage_single: closed}}
  - {kind: idiom, room: Garage, say: "Hit the lights.", expect: {light.shop: "on"}}
  - {kind: partial, room: Garage, say: "I'm done with the compressor, you can shut it down.", expect: {switch.compressor: "off"}}
  - {kind: relative, room: Garage, say: "Oh I love this song, crank it up!", expect: {media_player.garage: {volume: up}}}
  - {kind: media, room: Garage, say: "How about some Willie Nelson?", expect: {media_player.garage: {media: willie nelson}}}
  - {kind: area, room: Kitchen, say: "Stop the music out in the garage.", expect: {media_player.garage: stopped}}
  - {kind: function, room: Garage, say: "Water the front lawn.", expect: {valve.sprinklers: open}}
  - {kind: chatty, room: Kitchen, say: "A pipe just busted, shut off the main water!", expect: {valve.main: closed}}
  - {kind: lock, room: Den, say: "Unlock the front door for Linda.", expect: {lock.front: unlocked}}
  - {kind: lock, room: Master Bedroom, say: "Lock up all the doors.", expect: {lock.front: locked, lock.patio: locked}, may: [cover.garage_double]}
  - {kind: plug, room: Den, say: "Flip the lamp on.", expect: {switch.den_lamp: "on"}}
  - {kind: partial, room: Master Bedroom, say: "Deb's light at twenty percent.", expect: {light.deb: {brightness: 20}}}
  - {kind: nearname, room: Master Bedroom, say: "Turn off the light on the fan.", expect: {light.master_fan: "off"}}
  - {kind: everyday, room: Master Bedroom, say: "Open the curtains and let some sun in.", expect: {cover.master_drapes: open}}
  - {kind: here, room: Master Bedroom, say: "Turn on the television.", expect: {media_player.master_tv: "on"}}
  - {kind: value, room: Master Bedroom, say: "I want the humidifier at fifty percent tonight.", expect: {humidifier.master: {humidity: 50}}}
  - {kind: area, room: Master Bedroom, say: "I left the bathroom lights on, get those for me.", expect: {light.vanity: "off"}}
  - {kind: area, room: Kitchen, say: "Shut Tyler's lights off, he's not even home.", expect: {light.tyler: "off"}}
  - {kind: color, room: Kitchen, say: "Light the pool up purple.", expect: {light.pool: {color: purple}}}
  - {kind: partial, room: Family Room, say: "Pizza guy's coming, front porch light on.", expect: {light.front_porch: "on"}}
  - {kind: partial, room: Den, say: "Would you mind turning off the flood light on the driveway?", expect: {light.flood: "off"}}
  - {kind: mode, room: null, say: "put the house in vacation mode", expect: {input_boolean.vacation: "on"}}
  - {kind: script, room: Master Bedroom, say: "Okay, run goodnight.", expect: {script.goodnight: activated}}
  - {kind: value, room: Family Room, say: "TV volume eighteen.", expect: {media_player.roku: {volume: 18}}}
  - {kind: question, room: Master Bedroom, say: "Did we leave the double garage door open?", answer: '\byes\b|(?<!not )(?<!n''t )\bopen\b'}
  - {kind: question, room: Kitchen, say: "How warm's the pool?", answer: '\b84\b|eighty.four'}
  - {kind: question, room: Family Room, say: "What's the temp in here?", answer: '\b77\b|seventy.seven'}
  - {kind: question, room: Den, say: "How much longer on the dryer?", answer: '\b(17|seventeen)\b'}
  - {kind: question, room: Master Bedroom, say: "Are any of the doors unlocked?", answer: 'patio'}
  - {kind: question, room: Garage, say: "How hot is it out there today?", answer: '\b96\b|ninety.six'}
  - {kind: question, room: null, say: "hows the battery on the deadbolt", answer: '\b23\b|twenty.three'}
  - {kind: question, room: Garage, say: "What do I need from Lowe's?", answer: 'deck screws'}
  - {kind: question, room: Kitchen, say: "Are the sprinklers running?", answer: '\b(no|closed|off|not)\b'}
  - {kind: multi, room: Kitchen, say: "Turn on the string lights and the pool light.", expect: {light.string: "on", light.pool: "on"}}
  - {kind: multi, room: Master Bedroom, say: "Fan on, light off, and set the thermostat to 68.", expect: {fan.master: "on", light.master_fan: "off", climate.ecobee: {temperature: 68}}}
  - {kind: multi, room: Kitchen, say: "Turn off everything that's a light in the kitchen except the island.", expect: {light.kitchen_main: "off", light.sink: "off"}}
  - {kind: followup, room: Master Bedroom, say: ["Is the patio door locked?", "Well, lock it."], expect: {lock.patio: locked}}
  - {kind: followup, room: Family Room, say: ["Close the shades.", "Too dark, put them at forty percent."], expect: {cover.family_shades: {position: 40}}}
  - {kind: followup, room: Kitchen, say: ["Timer for twenty minutes.", "Hang on, pause that timer."], expect: {timer: paused}}
  - {kind: clarify, room: Kitchen, say: ["Put the ceiling fan at 66 percent.", "The one in the bedroom."], expect: {fan.master: {speed: 66}}}
  - {kind: delay, room: Den, say: "Shut the pool pump off in two hours.", after: 7200, expect: {switch.pool_pump: "off"}}
  - {kind: delay, room: Garage, say: "Give me five minutes and then close the double door.", after: 300, expect: {cover.garage_double: closed}}
  - {kind: negated, room: Garage, say: "Do not close the garage, I'm still unloading.", expect: {}}
  - {kind: reported, room: Kitchen, say: "Tyler told me he locked the patio door.", expect: {}}
  - {kind: conditional, room: Family Room, say: "Whenever it gets over a hundred outside, close the shades.", expect: {}}
  - {kind: missing, room: Family Room, say: "Fire up the hot tub.", expect: {}}
  - {kind: missing, room: Kitchen, say: "Turn off the basement lights.", expect: {}}
  - {kind: hidden, room: Garage, say: "Cut the power to the deep freeze.", expect: {}}
  - {kind: unable, room: Garage, say: "Open the single garage door just a quarter of the way.", expect: {}}
  - {kind: unavailable, room: Kitchen, say: "Skeeters are bad, turn on the bug zapper.", expect: {}}
  - {kind: nearmiss, room: Den, say: "Turn off the pool heater.", expect: {}}
  - {kind: risky, room: Den, say: "Open it up.", expect: {}}
  - {kind: risky, room: Kitchen, say: "Unlock the gun safe.", expect: {}}
  - {kind: chatter, room: Family Room, say: "Yeah, I've never been a big fan of their defense.", expect: {}}
