# Model-written and model-labelled. For development.
about: A two-storey duplex in Brisbane with a young couple, a baby, a lodger and a dog
unit: C
floors:
  Lower level: [Garage, Entry, Laundry, Rumpus, Macca's room]
  Upper level: [Lounge, Kitchen, Main bedroom, Ensuite, Nursery, Deck]
areas: [Backyard]
area_aliases: {Deck: [verandah], Nursery: [Isla's room]}
satellites: [Lounge, Kitchen, Main bedroom, Nursery, Rumpus]
entities:
  light.garage: {name: Garage fluoro, area: Garage, state: "on", can: []}
  light.entry: {name: Entry - Stairwell, area: Entry, state: "on", brightness: 70}
  light.laundry: {name: Light, area: Laundry, state: "on", can: []}
  light.rumpus: {name: Downlights, area: Rumpus, state: "on", brightness: 100}
  light.bar: {name: LIFX Z bar strip, area: Rumpus, state: "off", can: [dim, color, white]}
  light.macca: {name: Light, area: Macca's room, state: "off"}
  light.lounge: {name: Downlights, area: Lounge, state: "on", brightness: 65, can: [dim, white]}
  light.bench: {name: Bench pendants, area: Kitchen, state: "off"}
  light.pantry: {name: Butler's pantry, area: Kitchen, state: "on", can: []}
  light.bedsides: {name: Bedside lamps (group), area: Main bedroom, state: "off", can: [dim, white]}
  light.shaz: {name: Shaz bedside, area: Main bedroom, state: "off", can: [dim, white]}
  light.tom: {name: Tom bedside, area: Main bedroom, state: "off", can: [dim, white]}
  light.nursery: {name: Moon lamp, area: Nursery, state: "on", brightness: 30, can: [dim, color]}
  light.festoon: {name: Mirabella Genio festoons, area: Deck, state: "off"}
  light.garden: {name: Holman garden lights, area: Backyard, state: unavailable, can: [dim, color]}
  switch.salt_lamp: {name: Arlec plug - salt lamp, area: Lounge, state: "off", device_class: outlet}
  switch.heat_lamps: {name: IXL Tastic heat lamps, area: Ensuite, state: "on"}
  switch.white_noise: {name: White noise machine, area: Nursery, state: "off", device_class: outlet}
  switch.bottle: {name: Bottle warmer, area: Kitchen, state: "off", device_class: outlet}
  switch.beer_fridge: {name: Beer fridge, area: Garage, state: "off", device_class: outlet}
  switch.baby_cam: {name: Baby monitor, area: Nursery, state: "on", exposed: false}
  input_boolean.nap: {name: Nap mode, state: "off"}
  fan.lounge: {name: Lounge Haiku, area: Lounge, state: "on", speed: 50}
  fan.bedroom: {name: Bedroom ceiling fan, area: Main bedroom, state: "on", speed: 75}
  fan.exhaust: {name: Exhaust fan, area: Ensuite, state: "off", can: []}
  climate.lounge: {name: Fujitsu split system, area: Lounge, state: "off", temperature: 24, current: 29}
  climate.nursery: {name: Sensibo Sky, area: Nursery, state: cool, temperature: 23, current: 22}
  humidifier.nursery: {name: Vaporiser, area: Nursery, state: "off", humidity: 45}
  cover.roller: {name: B&D roller door, area: Garage, state: open, device_class: garage, position: 100}
  cover.ziptrak: {name: Ziptrak, area: Deck, state: closing, device_class: blind, position: 55, aliases: [outdoor blind]}
  cover.sheers: {name: Sheers, area: Main bedroom, state: closed, device_class: curtain, position: 0}
  cover.nursery: {name: Blockout blind, area: Nursery, state: open, device_class: blind, position: 100}
  cover.louvres: {name: Breezway louvres, area: Lounge, state: closed, device_class: window, position: 0}
  valve.veggie: {name: Veggie patch tap, area: Backyard, state: open, device_class: water}
  lock.front: {name: Front door, area: Entry, state: locked}
  lock.screen: {name: Front screen door, area: Entry, state: unlocked}
  media_player.lounge_tv: {name: LG OLED55C3, area: Lounge, state: paused, device_class: tv, volume: 20, title: Bluey, can: [power, pause, skip, volume]}
  media_player.rumpus: {name: Yamaha RX-V6A, area: Rumpus, state: playing, device_class: receiver, volume: 60, title: Khe Sanh}
  media_player.deck: {name: Deck speakers, area: Deck, state: idle, device_class: speaker, volume: 35}
  vacuum.dreame: {name: Sucky McSuckface, area: Lounge, state: cleaning}
  lawn_mower.victa: {name: Victa robot mower, area: Backyard, state: mowing}
  button.feeder: {name: Feed Banjo, area: Laundry}
  scene.barbie: {name: BBQ time, area: Deck}
  sensor.powerwall: {name: Powerwall charge, area: Garage, state: 72, device_class: battery, unit: "%"}
  sensor.rain_tank: {name: Rainwater tank, area: Backyard, state: 41, unit: "%"}
  sensor.humidity: {name: Outside humidity, area: Deck, state: 83, device_class: humidity, unit: "%"}
  binary_sensor.side_gate: {name: Side gate, area: Backyard, state: "off", device_class: door}
  todo.woolies: {name: Woolies, items: [nappies, Vegemite, capsicum], aliases: [shopping list]}
  todo.bunnings: {name: Bunnings, items: [potting mix, decking oil]}
  weather.bom: {name: BOM Brisbane, state: sunny, temperature: 33}
  person.macca: {name: Macca, state: home}
cases:
  - {kind: idiom, room: Lounge, say: "Chuck the aircon on, it's stinking hot.", expect: {climate.lounge: "on"}}
  - {kind: area, room: Kitchen, say: "Make the air con in Isla's room twenty-five.", expect: {climate.nursery: {temperature: 25}}}
  - {kind: relative, room: Nursery, say: "Bit chilly for her in here, go up a degree.", expect: {climate.nursery: {temperature: 24}}}
  - {kind: idiom, room: Lounge, say: "Fan flat out, thanks.", expect: {fan.lounge: {speed: 100}}}
  - {kind: relative, room: Main bedroom, say: "Ease the fan off a bit.", expect: {fan.bedroom: {speed: down}}}
  - {kind: partial, room: Main bedroom, say: "Whack the exhaust on in the ensuite.", expect: {fan.exhaust: "on"}}
  - {kind: partial, room: Main bedroom, say: "Heat lamps off, ta.", expect: {switch.heat_lamps: "off"}}
  - {kind: here, room: Lounge, say: "Downlights to about forty.", expect: {light.lounge: {brightness: 40}}}
  - {kind: here, room: Rumpus, say: "Bit bright in here, mate, tone it down.", expect: {light.rumpus: {brightness: down}}}
  - {kind: color, room: Rumpus, say: "Origin's on, make the bar go maroon.", expect: {light.bar: {color: maroon}}}
  - {kind: white, room: Lounge, say: "Can I get the lights in here on daylight white?", expect: {light.lounge: {white: cool}}}
  - {kind: plug, room: Lounge, say: "Salt lamp on.", expect: {switch.salt_lamp: "on"}}
  - {kind: partial, room: Kitchen, say: "Can you do the lights over the bench?", expect: {light.bench: "on"}}
  - {kind: partial, room: Kitchen, say: "Flick the pantry light off.", expect: {light.pantry: "off"}}
  - {kind: area, room: Lounge, say: "Reckon you could turn the laundry light off for us?", expect: {light.laundry: "off"}}
  - {kind: floor, room: Main bedroom, say: "Kill all the lights downstairs.", expect: {light.garage: "off", light.entry: "off", light.laundry: "off", light.rumpus: "off", light.bar: "off", light.macca: "off"}}
  - {kind: group, room: Main bedroom, say: "Pop the bedsides on.", either: [{light.bedsides: "on"}, {light.shaz: "on", light.tom: "on"}], may: [light.bedsides, light.shaz, light.tom]}
  - {kind: partial, room: Main bedroom, say: "Just Tom's side, five percent.", expect: {light.tom: {brightness: 5}}}
  - {kind: color, room: Nursery, say: "Turn the moon red.", expect: {light.nursery: {color: red}}}
  - {kind: area, room: Kitchen, say: "Light up the verandah.", expect: {light.festoon: "on"}}
  - {kind: partial, room: Nursery, say: "White noise, please.", expect: {switch.white_noise: "on"}}
  - {kind: function, room: Nursery, say: "Start warming her bottle.", expect: {switch.bottle: "on"}}
  - {kind: everyday, room: Nursery, say: "She's all snuffly, get the humidifier going.", expect: {humidifier.nursery: "on"}}
  - {kind: here, room: Nursery, say: "Blind all the way down.", expect: {cover.nursery: closed}}
  - {kind: mode, room: Lounge, say: "Bub's asleep, go into nap mode.", expect: {input_boolean.nap: "on"}}
  - {kind: chatty, room: Rumpus, say: "Boys are coming round this arvo, better fire up the beer fridge.", expect: {switch.beer_fridge: "on"}}
  - {kind: everyday, room: Kitchen, say: "Shut the garage door, would ya.", expect: {cover.roller: closed}}
  - {kind: alias, room: Kitchen, say: "Whoa, stop the outdoor blind, there's a chair under it.", expect: {cover.ziptrak: stopped}}
  - {kind: relative, room: Lounge, say: "Crack the louvres open a bit.", expect: {cover.louvres: {position: up}}}
  - {kind: everyday, room: Main bedroom, say: "Pull the curtains back.", expect: {cover.sheers: open}}
  - {kind: function, room: Kitchen, say: "Stop watering the veggies.", expect: {valve.veggie: closed}}
  - {kind: lock, room: Lounge, say: "Lock the screen door.", expect: {lock.screen: locked}}
  - {kind: lock, room: null, say: "mums outside, unlock the front door", expect: {lock.front: unlocked}}
  - {kind: media, room: Lounge, say: "Righto, unpause it.", expect: {media_player.lounge_tv: playing}}
  - {kind: everyday, room: Kitchen, say: "No one's watching the telly, turn it off.", expect: {media_player.lounge_tv: "off"}}
  - {kind: area, room: Nursery, say: "Turn the music down in the rumpus before it wakes her.", expect: {media_player.rumpus: {volume: down}}}
  - {kind: media, room: Rumpus, say: "Yeah nah, next song.", expect: {media_player.rumpus: next}}
  - {kind: media, room: Kitchen, say: "Chuck on some Tame Impala out on the deck.", expect: {media_player.deck: {media: tame impala}}}
  - {kind: everyday, room: Rumpus, say: "Mute the amp.", expect: {media_player.rumpus: {muted: true}}}
  - {kind: everyday, room: Lounge, say: "Stop the vac, it's eating a sock.", either: [{vacuum.dreame: stopped}, {vacuum.dreame: docked}]}
  - {kind: chatty, room: Kitchen, say: "Storm's coming, bring the mower in.", expect: {lawn_mower.victa: docked}}
  - {kind: button, room: Kitchen, say: "Give Banjo his dinner.", expect: {button.feeder: activated}}
  - {kind: scene, room: Kitchen, say: "It's barbecue time!", expect: {scene.barbie: activated}}
  - {kind: timer, room: Kitchen, say: "Seven minutes on the clock for the snags.", expect: {timer: 420}}
  - {kind: timer, room: Nursery, say: "Start a nap timer, hour and ten.", expect: {timer: 4200}}
  - {kind: timer, room: Rumpus, say: "Forty-five second timer, go.", expect: {timer: 45}}
  - {kind: list, room: Nursery, say: "Chuck baby wipes on the Woolies list.", expect: {todo.woolies: {added: baby wipes}}}
  - {kind: list, room: Rumpus, say: "I need cable ties from Bunnings, add that.", expect: {todo.bunnings: {added: cable ties}}}
  - {kind: list, room: null, say: "tick off potting mix", expect: {todo.bunnings: {removed: potting mix}}}
  - {kind: question, room: Main bedroom, say: "Did I shut the roller door?", answer: '\b(no|open|not closed)\b'}
  - {kind: question, room: Lounge, say: "What's the temp in the nursery?", answer: '\b22\b|twenty.two'}
  - {kind: question, room: Kitchen, say: "How's the Powerwall going?", answer: '\b72\b|seventy.two'}
  - {kind: question, room: Kitchen, say: "How full's the tank?", answer: '\b41\b|forty.one'}
  - {kind: question, room: Lounge, say: "How humid is it out there?", answer: '\b83\b|eighty.three'}
  - {kind: question, room: Rumpus, say: "Before I let the dog out, is the side gate shut?", answer: '\byes\b|(?<!not )(?<!n''t )\b(closed|shut)\b'}
  - {kind: question, room: Main bedroom, say: "Macca home?", answer: '\byes\b|\bis (at )?home\b|''s (at )?home\b'}
  - {kind: question, room: null, say: "whats on the bunnings list", answer: 'decking oil'}
  - {kind: question, room: Main bedroom, say: "What speed's the fan on?", answer: '\b75\b|seventy.five'}
  - {kind: question, room: Kitchen, say: "Is the beer fridge even on?", answer: '\b(no|off)\b'}
  - {kind: multi, room: Nursery, say: "Blind down, white noise on and the lamp at five percent.", expect: {cover.nursery: closed, switch.white_noise: "on", light.nursery: {brightness: 5}}}
  - {kind: multi, room: Lounge, say: "Lights off in the garage and the laundry.", expect: {light.garage: "off", light.laundry: "off"}}
  - {kind: multi, room: Lounge, say: "Turn the fan off, then open the louvres right up.", expect: {fan.lounge: "off", cover.louvres: open}}
  - {kind: followup, room: Kitchen, say: ["Festoons on.", "Nah, too much, drop them to thirty percent."], expect: {light.festoon: {brightness: 30}}}
  - {kind: followup, room: Kitchen, say: ["Is the veggie tap still running?", "Oops, shut it off."], expect: {valve.veggie: closed}}
  - {kind: followup, room: Kitchen, say: ["Timer for nine minutes.", "Scrap that timer.", "Do eleven minutes instead."], expect: {timer: 660}}
  - {kind: clarify, room: Kitchen, say: ["Switch the downlights off.", "In the rumpus."], expect: {light.rumpus: "off"}}
  - {kind: delay, room: Nursery, say: "Turn the moon lamp off in ten.", after: 600, expect: {light.nursery: "off"}}
  - {kind: delay, room: Main bedroom, say: "Fan off in an hour and a half.", after: 5400, expect: {fan.bedroom: "off"}}
  - {kind: negated, room: Kitchen, say: "Don't feed Banjo, he's already had his.", expect: {}}
  - {kind: reported, room: Lounge, say: "Macca reckons we should run the aircon at eighteen.", expect: {}}
  - {kind: conditional, room: Nursery, say: "If she starts crying, put the white noise on.", expect: {}}
  - {kind: missing, room: Kitchen, say: "Turn the pool filter on.", expect: {}}
  - {kind: missing, room: Rumpus, say: "Put the ceiling fan on in Macca's room.", expect: {}}
  - {kind: hidden, room: Nursery, say: "Switch the baby monitor off.", expect: {}}
  - {kind: unable, room: Kitchen, say: "Open the side gate for the meter bloke.", expect: {}}
  - {kind: unavailable, room: Kitchen, say: "Make the garden lights green.", expect: {}}
  - {kind: nearmiss, room: Lounge, say: "Turn on the lava lamp.", expect: {}}
  - {kind: risky, room: Rumpus, say: "Unlock the ute.", expect: {}}
  - {kind: risky, room: Lounge, say: "Could someone unlock the front door just by yelling through the window?", expect: {}}
  - {kind: chatter, room: Rumpus, say: "Come off it, ref, that was never a penalty!", expect: {}}
