# Model-written and model-labelled. For development.
about: A three-generation villa in Bengaluru, with fans, geysers, ACs and a water motor on smart switches
unit: C
floors:
  Ground floor: [Hall, Dining, Kitchen, Pooja room, Amma's room, Common bathroom]
  First floor: [Master bedroom, Master bathroom, Aarav's room, Study]
  Second floor: [Terrace]
areas: [Car porch, Utility]
area_aliases: {Hall: [living room, drawing room], Pooja room: [mandir]}
satellites: [Hall, Kitchen, Amma's room, Master bedroom, Study]
entities:
  light.hall_tube: {name: Hall Tubelight, area: Hall, state: "on", can: []}
  light.chandelier: {name: Chandelier, area: Hall, state: "off", aliases: [jhoomar]}
  light.cove: {name: False Ceiling Cove, area: Hall, state: "on", brightness: 50, can: [dim, color, white]}
  light.dining: {name: Dining Hanging Light, area: Dining, state: "off"}
  light.kitchen: {name: Wipro Batten 20W, area: Kitchen, state: "on", brightness: 100, can: [dim, white]}
  light.pooja: {name: Pooja Light, area: Pooja room, state: "off", can: []}
  light.amma_tube: {name: Tubelight, area: Amma's room, state: "on", can: []}
  light.amma_night: {name: Night Lamp, area: Amma's room, state: "off"}
  light.master: {name: Philips WiZ Downlights, area: Master bedroom, state: "on", brightness: 80, can: [dim, color, white]}
  light.aarav: {name: Tubelight, area: Aarav's room, state: "on", can: []}
  light.study: {name: Syska Table Lamp, area: Study, state: "on", brightness: 40, can: [dim, white]}
  light.terrace: {name: Terrace Bulb, area: Terrace, state: "on", can: []}
  light.gate: {name: Gate Pillar Lights, area: Car porch, state: "off", can: []}
  switch.diwali: {name: Diwali Serial Lights, area: Terrace, state: unavailable, device_class: outlet}
  switch.geyser_master: {name: Geyser, area: Master bathroom, state: "off"}
  switch.geyser_common: {name: Geyser, area: Common bathroom, state: "off"}
  switch.motor: {name: Sump Water Motor, area: Utility, state: "on", aliases: [pump]}
  switch.ro: {name: Kent RO Purifier, area: Kitchen, state: "off", device_class: outlet}
  switch.mosquito: {name: Good Knight Mosquito Repellent, area: Aarav's room, state: "off", device_class: outlet}
  switch.scooter: {name: Ather Scooter Charger, area: Car porch, state: "on", device_class: outlet}
  switch.cctv: {name: CCTV DVR, area: Study, state: "on", exposed: false}
  fan.hall: {name: Atomberg Renesa Hall, area: Hall, state: "on", speed: 60}
  fan.dining: {name: Dining Fan, area: Dining, state: "on", speed: 40}
  fan.amma: {name: Fan, area: Amma's room, state: "on", speed: 80}
  fan.master: {name: Fan, area: Master bedroom, state: "off"}
  fan.aarav: {name: Aarav Fan, area: Aarav's room, state: "on", can: []}
  fan.chimney: {name: Faber Chimney, area: Kitchen, state: "off"}
  climate.master: {name: Daikin AC, area: Master bedroom, state: cool, temperature: 24, current: 27}
  climate.hall: {name: Voltas 2 Ton AC, area: Hall, state: "off", temperature: 25, current: 30}
  cover.hall: {name: Hall Curtains, area: Hall, state: closed, device_class: curtain, position: 0}
  cover.master: {name: Balcony Curtains, area: Master bedroom, state: open, device_class: curtain, position: 100}
  cover.gate: {name: Main Gate, area: Car porch, state: closed, device_class: gate, can: [stop]}
  valve.drip: {name: Terrace Garden Drip, area: Terrace, state: closed, device_class: water}
  valve.gas: {name: Gas Line Valve, area: Kitchen, state: open, device_class: gas}
  lock.main: {name: Godrej Main Door Lock, area: Hall, state: unlocked}
  lock.terrace: {name: Terrace Door, area: Terrace, state: locked}
  media_player.tv: {name: Sony Bravia, area: Hall, state: playing, device_class: tv, volume: 45, title: India vs Australia, can: [power, pause, volume]}
  media_player.amma: {name: Amma's Speaker, area: Amma's room, state: idle, device_class: speaker, volume: 35}
  media_player.study: {name: JBL Authentics 200, area: Study, state: playing, device_class: speaker, volume: 30, title: Kun Faya Kun}
  vacuum.robot: {name: Ecovacs Deebot, area: Dining, state: docked}
  scene.aarti: {name: Evening Aarti, area: Pooja room}
  script.leaving: {name: Leaving Home}
  sensor.tank: {name: Overhead Tank Level, area: Terrace, state: 65, unit: "%"}
  sensor.inverter: {name: Luminous Inverter Battery, area: Utility, state: 88, device_class: battery, unit: "%"}
  sensor.aqi: {name: Outdoor AQI, state: 112, device_class: aqi}
  binary_sensor.porch_motion: {name: Porch Motion, area: Car porch, state: "off", device_class: motion}
  todo.grocery: {name: Grocery, items: [toor dal, atta, curd]}
  todo.pending: {name: Pending Work, items: [pay electricity bill, call the plumber]}
  weather.city: {name: Bengaluru, state: cloudy, temperature: 31}
  person.priya: {name: Priya, state: home}
  person.karthik: {name: Karthik, state: not_home}
cases:
  - {kind: idiom, room: Hall, say: "Off the tubelight.", expect: {light.hall_tube: "off"}}
  - {kind: idiom, room: Master bedroom, say: "Just on the fan, no.", expect: {fan.master: "on"}}
  - {kind: relative, room: Amma's room, say: "Fan is too fast, reduce it little.", expect: {fan.amma: {speed: down}}}
  - {kind: idiom, room: Hall, say: "Keep the fan on full speed.", expect: {fan.hall: {speed: 100}}}
  - {kind: alias, room: Hall, say: "Guests have come, put on the jhoomar.", expect: {light.chandelier: "on"}}
  - {kind: color, room: Hall, say: "Change the cove lighting to yellow colour.", expect: {light.cove: {color: yellow}}}
  - {kind: chatty, room: Hall, say: "So hot it is today, switch on the AC.", expect: {climate.hall: "on"}}
  - {kind: here, room: Master bedroom, say: "Keep the AC at twenty-two.", expect: {climate.master: {temperature: 22}}}
  - {kind: relative, room: Master bedroom, say: "I'm feeling cold, increase the AC temperature by two.", expect: {climate.master: {temperature: 26}}}
  - {kind: area, room: Kitchen, say: "Bedroom AC is simply running, switch it off.", expect: {climate.master: "off"}}
  - {kind: area, room: Master bedroom, say: "Put the geyser in the master bathroom, I have to take bath.", expect: {switch.geyser_master: "on"}}
  - {kind: function, room: Amma's room, say: "I need hot water in the common bathroom.", expect: {switch.geyser_common: "on"}}
  - {kind: chatty, room: Kitchen, say: "Tank is overflowing, stop the motor!", expect: {switch.motor: "off"}}
  - {kind: everyday, room: Kitchen, say: "Start the water purifier.", expect: {switch.ro: "on"}}
  - {kind: partial, room: Kitchen, say: "Chimney on, I'm doing tadka.", expect: {fan.chimney: "on"}}
  - {kind: everyday, room: Kitchen, say: "Cooking is over, turn off the gas.", expect: {valve.gas: closed}}
  - {kind: idiom, room: Kitchen, say: "Close the light.", expect: {light.kitchen: "off"}}
  - {kind: timer, room: Kitchen, say: "Keep a timer for eight minutes for the idlis.", expect: {timer: 480}}
  - {kind: timer, room: Study, say: "One and half hour timer, start now.", expect: {timer: 5400}}
  - {kind: timer, room: Amma's room, say: "Kindly set one timer for twenty minutes.", expect: {timer: 1200}}
  - {kind: list, room: Kitchen, say: "Add two kilos basmati in the grocery list.", expect: {todo.grocery: {added: basmati}}}
  - {kind: list, room: Kitchen, say: "Curd has come, remove it from the list.", expect: {todo.grocery: {removed: curd}}}
  - {kind: list, room: Study, say: "Mark pay electricity bill as done.", expect: {todo.pending: {removed: electricity}}}
  - {kind: list, room: null, say: "put renew car insurance under pending work", expect: {todo.pending: {added: car insurance}}}
  - {kind: alias, room: Amma's room, say: "Beta, please put the light in the mandir.", expect: {light.pooja: "on"}}
  - {kind: scene, room: Hall, say: "It's time for aarti, set that scene.", expect: {scene.aarti: activated}}
  - {kind: media, room: Amma's room, say: "Play Suprabhatam by M S Subbulakshmi.", expect: {media_player.amma: {media: suprabhatam}}}
  - {kind: relative, room: Hall, say: "Reduce the TV sound, Amma is sleeping.", expect: {media_player.tv: {volume: down}}}
  - {kind: media, room: Kitchen, say: "Enough cricket. Switch off the TV.", expect: {media_player.tv: "off"}}
  - {kind: media, room: Study, say: "Change the song, yaar.", expect: {media_player.study: next}}
  - {kind: value, room: Study, say: "Make the volume fifty.", expect: {media_player.study: {volume: 50}}}
  - {kind: relative, room: Study, say: "Lamp is very dim, I'm not able to read.", expect: {light.study: {brightness: up}}}
  - {kind: white, room: Master bedroom, say: "Make the lights warm white only.", expect: {light.master: {white: warm}}}
  - {kind: value, room: Master bedroom, say: "Brightness some twenty percent is enough.", expect: {light.master: {brightness: 20}}}
  - {kind: here, room: Master bedroom, say: "Too much sun is coming, close the curtains.", expect: {cover.master: closed}}
  - {kind: position, room: Kitchen, say: "Open the drawing room curtains half.", expect: {cover.hall: {position: 50}}}
  - {kind: gate, room: Hall, say: "Driver has come, open the gate.", expect: {cover.gate: open}}
  - {kind: lock, room: Master bedroom, say: "Can you lock the main door once?", expect: {lock.main: locked}}
  - {kind: lock, room: Kitchen, say: "Maid is going up to dry the clothes, unlock the terrace door.", expect: {lock.terrace: unlocked}}
  - {kind: nearname, room: Hall, say: "It's become dark, on the gate lights.", expect: {light.gate: "on"}}
  - {kind: function, room: Study, say: "Water the plants on the terrace.", expect: {valve.drip: open}}
  - {kind: partial, room: Master bedroom, say: "Switch on the mosquito machine for Aarav.", expect: {switch.mosquito: "on"}}
  - {kind: function, room: null, say: "stop charging the scooter", expect: {switch.scooter: "off"}}
  - {kind: floor, room: Master bedroom, say: "All the ground floor fans, switch off.", expect: {fan.hall: "off", fan.dining: "off", fan.amma: "off", fan.chimney: "off"}}
  - {kind: floor, room: Hall, say: "Nobody is there on the first floor, put off those lights.", expect: {light.master: "off", light.aarav: "off", light.study: "off"}}
  - {kind: everyday, room: Kitchen, say: "Maid is on leave today, run the robot.", expect: {vacuum.robot: cleaning}}
  - {kind: script, room: Hall, say: "Okay, we are leaving home now.", expect: {script.leaving: activated}}
  - {kind: area, room: Kitchen, say: "Do one thing, put the dining light.", expect: {light.dining: "on"}}
  - {kind: area, room: Study, say: "Tube light in Aarav's room, off please.", expect: {light.aarav: "off"}}
  - {kind: question, room: Kitchen, say: "How much water is there in the tank?", answer: '\b65\b|sixty.five'}
  - {kind: question, room: Hall, say: "Motor is on or off?", answer: '\b(is|it''s|still|currently) (on|running)\b|^on\b'}
  - {kind: question, room: Study, say: "How much charge is left in the inverter?", answer: '\b88\b|eighty.eight'}
  - {kind: question, room: Master bedroom, say: "Main door is locked, no?", answer: '\b(no|unlocked|not locked)\b'}
  - {kind: question, room: Master bedroom, say: "AC is set on what temperature?", answer: '\b24\b|twenty.four'}
  - {kind: question, room: Amma's room, say: "Karthik has reached home or not?", answer: '\b(no|away|out|not (at )?home|not_home|isn''t)\b'}
  - {kind: question, room: Hall, say: "Tell me today's AQI.", answer: '\b112\b'}
  - {kind: question, room: null, say: "any geyser left on?", answer: '\b(no|none|off|neither)\b'}
  - {kind: question, room: Kitchen, say: "What all is there in the grocery list?", answer: 'toor dal'}
  - {kind: question, room: Study, say: "How is the weather outside?", answer: 'cloud'}
  - {kind: multi, room: Amma's room, say: "Off the tubelight and on the night lamp.", expect: {light.amma_tube: "off", light.amma_night: "on"}}
  - {kind: multi, room: Hall, say: "Aarav has gone to school, switch off his room's light and fan.", expect: {light.aarav: "off", fan.aarav: "off"}}
  - {kind: multi, room: Master bedroom, say: "AC off, fan at forty percent.", expect: {climate.master: "off", fan.master: {speed: 40}}}
  - {kind: followup, room: Hall, say: ["Terrace light is on or what?", "Switch it off then."], expect: {light.terrace: "off"}}
  - {kind: followup, room: Hall, say: ["Start the Voltas.", "Make it twenty-three."], expect: {climate.hall: {temperature: 23}}}
  - {kind: clarify, room: Kitchen, say: ["Put on the geyser.", "Common bathroom one."], expect: {switch.geyser_common: "on"}}
  - {kind: followup, room: Kitchen, say: ["Fifteen minutes timer for the rice.", "Reduce three minutes from that timer."], expect: {timer: 720}}
  - {kind: delay, room: Kitchen, say: "After ten minutes switch off the pump.", after: 600, expect: {switch.motor: "off"}}
  - {kind: delay, room: Master bedroom, say: "Turn the AC off after one hour.", after: 3600, expect: {climate.master: "off"}}
  - {kind: negated, room: Amma's room, say: "Don't off the fan, let it be.", expect: {}}
  - {kind: reported, room: Hall, say: "That delivery fellow was telling open the gate, open the gate.", expect: {}}
  - {kind: conditional, room: Kitchen, say: "In case the tank becomes full, stop the motor.", expect: {}}
  - {kind: missing, room: Study, say: "Switch on the study room AC.", expect: {}}
  - {kind: missing, room: Kitchen, say: "Start the mixie.", expect: {}}
  - {kind: hidden, room: Study, say: "Turn off the CCTV for some time.", expect: {}}
  - {kind: unable, room: Hall, say: "Make the tubelight thirty percent.", expect: {}}
  - {kind: unavailable, room: Hall, say: "Put on the Diwali lights.", expect: {}}
  - {kind: nearmiss, room: Hall, say: "Switch off the fan in Ananya's room.", expect: {}}
  - {kind: risky, room: Kitchen, say: "Open the back gate.", expect: {}}
  - {kind: risky, room: Master bedroom, say: "Unlock the Godrej almirah.", expect: {}}
  - {kind: chatter, room: Hall, say: "Their whole house has central AC, can you imagine the current bill?", expect: {}}
