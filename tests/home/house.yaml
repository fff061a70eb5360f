# One case or more for each way to find a device. The format is in benchmarks/homes/README.md.
about: A house with shared, partial and awkward names
unit: C
floors: {Ground floor: [Kitchen, Lounge, Hall, Garage], First floor: [Master bedroom, Guest bedroom, Study]}
areas: [Patio]
satellites: [Kitchen, Lounge, Master bedroom, Study, Garage]
entities:
  light.kitchen: {name: Ceiling light, area: Kitchen, state: "off"}
  light.worktop: {name: Worktop strip, area: Kitchen, state: "off", can: [dim, color]}
  light.lounge: {name: Ceiling light, area: Lounge, state: "on", brightness: 60, can: [dim, white]}
  light.backlight: {name: TV backlight, area: Lounge, state: "on", brightness: 60}
  light.door: {name: Front door light, area: Hall, state: "on", can: []}
  light.nora: {name: Nora's lamp, area: Master bedroom, state: "on", brightness: 50}
  light.ivan: {name: Ivan's lamp, area: Master bedroom, state: "on", brightness: 50}
  light.guest: {name: Pendant, area: Guest bedroom, state: "on"}
  light.patio: {name: Festoon, area: Patio, state: "off"}
  light.broken: {name: Workbench light, area: Garage, state: unavailable}
  switch.desk: {name: Desk lamp, area: Study, state: "on"}
  switch.schedule: {name: Light schedule, area: Study, state: "on"}
  switch.status: {name: Camera status light, area: Kitchen, state: "on"}
  switch.autolock: {name: Side door auto lock, area: Kitchen, state: "on"}
  button.identify: {name: Lamp identify, area: Master bedroom}
  button.router: {name: Router restart, area: Study}
  climate.ac: {name: Bedroom AC, area: Master bedroom, state: cool, temperature: 22, current: 25}
  valve.gas: {name: Gas, area: Garage, state: closed, device_class: gas}
  sensor.freezer: {name: Freezer temperature, area: Kitchen, state: -18, device_class: temperature, unit: °C}
  person.jose: {name: José, state: not_home}
  lock.shed: {name: Acme garden door deadbolt, area: Patio, state: locked}
  switch.coffee: {name: Coffee maker, area: Kitchen, state: "off"}
  switch.kettle: {name: Kettle plug, area: Kitchen, state: "off"}
  switch.safe: {name: Server rack, area: Study, state: "on", exposed: false}
  fan.study: {name: Tower fan, area: Study, state: "on", speed: 40}
  cover.blind: {name: Bay blind, area: Lounge, state: open, position: 100, device_class: blind}
  cover.awning: {name: Awning, area: Patio, state: opening, position: 50, device_class: awning}
  cover.garage: {name: Garage door, area: Garage, state: closed, device_class: garage}
  lock.front: {name: Front door, area: Hall, state: locked}
  lock.side: {name: Side door, area: Kitchen, state: unlocked}
  lock.patio: {name: Patio door, area: Lounge, state: unlocked}
  binary_sensor.front: {name: Front door, area: Hall, state: "off", device_class: door}
  climate.hall: {name: Thermostat, area: Hall, state: heat, temperature: 19, current: 18}
  media_player.tv: {name: Lounge TV, area: Lounge, state: "off", device_class: tv}
  media_player.speaker: {name: Shelf speaker, area: Study, state: playing, device_class: speaker, title: Blue Train}
  media_player.radio: {name: Radio 2, area: Kitchen, state: idle, device_class: speaker}
  vacuum.robot: {name: Dusty, area: Hall, state: docked}
  valve.lawn: {name: Lawn sprinkler, area: Patio, state: closed, device_class: water}
  scene.film: {name: Film night, area: Lounge}
  script.night: {name: Good night}
  sensor.study: {name: Study temperature, area: Study, state: 22.5, device_class: temperature, unit: °C}
  sensor.dryer: {name: Dryer time left, area: Garage, state: 35, unit: min}
  todo.shopping: {name: Shopping list, items: [rice]}
  todo.jobs: {name: Jobs, items: [oil the hinges]}
cases:
  - {kind: part, room: Lounge, say: Turn on the worktop., expect: {light.worktop: "on"}}
  - {kind: part, room: Lounge, say: Pop the kettle on., expect: {switch.kettle: "on"}}
  - {kind: part, room: Lounge, say: Turn on the worktop light., expect: {light.worktop: "on"}}
  - {kind: part, room: Lounge, say: Turn on the festune., expect: {light.patio: "on"}}
  - {kind: part, room: Kitchen, say: Switch off Noras lamp., expect: {light.nora: "off"}}
  - {kind: part, room: Kitchen, say: Turn off the TV backlight., expect: {light.backlight: "off"}}
  - {kind: place, room: Lounge, say: Kitchen lights on., expect: {light.kitchen: "on", light.worktop: "on"}}
  - {kind: place, room: Kitchen, say: Kill the lights in the living room., expect: {light.lounge: "off", light.backlight: "off"}}
  - {kind: place, room: Study, say: Turn off the room lights., expect: {switch.desk: "off"}}
  - {kind: place, room: Study, say: Lights off., expect: {switch.desk: "off"}}
  - {kind: place, room: Kitchen, say: Turn off the lights upstairs., expect: {light.nora: "off", light.ivan: "off", light.guest: "off", switch.desk: "off"}}
  - {kind: place, room: Master bedroom, say: Turn off the bedroom lights., expect: {light.nora: "off", light.ivan: "off"}}
  - {kind: place, room: Kitchen, say: Turn off the spare room light., expect: {light.guest: "off"}}
  - {kind: place, room: Kitchen, say: Put the outside lights on., expect: {light.patio: "on"}}
  - {kind: place, room: Kitchen, say: Turn off the lights upstairs except Nora's lamp., expect: {light.ivan: "off", light.guest: "off", switch.desk: "off"}}
  - {kind: everyday, room: Kitchen, say: Put the telly on., expect: {media_player.tv: "on"}}
  - {kind: everyday, room: Kitchen, say: Start the hoover., expect: {vacuum.robot: cleaning}}
  - {kind: everyday, room: Lounge, say: Turn off the big light., expect: {light.lounge: "off"}}
  - {kind: function, room: Lounge, say: Make me a coffee., expect: {switch.coffee: "on"}}
  - {kind: function, room: Lounge, say: Water the lawn., expect: {valve.lawn: open}}
  - {kind: function, room: Lounge, say: Good night., expect: {script.night: activated}}
  - {kind: function, room: Lounge, say: Activate film night., expect: {scene.film: activated}}
  - {kind: only, room: Kitchen, say: Close the blinds., expect: {cover.blind: closed}}
  - {kind: only, room: null, say: Turn off the fan., expect: {fan.study: "off"}}
  - {kind: only, room: Study, say: Set the temperature to 21.5 degrees., expect: {climate.hall: {temperature: 21.5}}}
  - {kind: playing, room: Kitchen, say: Pause., expect: {media_player.speaker: paused}}
  - {kind: playing, room: Kitchen, say: Turn the music down., expect: {media_player.speaker: {volume: 30}}}
  - {kind: playing, room: Kitchen, say: Play Miles Davis., expect: {media_player.radio: {media: miles davis}}}
  - {kind: shared, room: Kitchen, say: Turn on the ceiling light., expect: {light.kitchen: "on"}}
  - {kind: shared, room: Kitchen, say: Turn off the ceiling light in the lounge., expect: {light.lounge: "off"}}
  - {kind: shared, room: Study, say: Unlock the front door., expect: {lock.front: unlocked}}
  - {kind: shared, room: Study, say: Turn off the ceiling light., expect: {}}
  - {kind: asking, room: Study, say: [Turn off the ceiling light., The one in the lounge.], expect: {light.lounge: "off"}}
  - {kind: asking, room: Master bedroom, say: [Turn off the lamp., Ivan's.], expect: {light.ivan: "off"}}
  - {kind: asking, room: Master bedroom, say: [Turn off the lamp., Both.], expect: {light.ivan: "off", light.nora: "off"}}
  - {kind: asking, room: Master bedroom, say: [Turn off the lamp., Never mind.], expect: {}}
  - {kind: asking, room: null, say: [Turn on the lights., The kitchen.], expect: {light.kitchen: "on", light.worktop: "on"}}
  - {kind: asking, room: Kitchen, say: It's too dark in here., expect: {}}
  - {kind: asking, room: Kitchen, say: [It's too dark in here., Yes please.], expect: {light.kitchen: "on", light.worktop: "on"}}
  - {kind: asking, room: Kitchen, say: Turn off Dora's lamp., expect: {}}
  - {kind: asking, room: Kitchen, say: [Set a timer., An hour and a half.], expect: {timer: 5400}}
  - {kind: lacking, room: Kitchen, say: Turn off the dining room lights., expect: {}}
  - {kind: lacking, room: Kitchen, say: Turn off the server rack., expect: {}}
  - {kind: lacking, room: Kitchen, say: Turn on radio 3., expect: {}}
  - {kind: lacking, room: Kitchen, say: Turn off the front door., expect: {}}
  - {kind: lacking, room: Kitchen, say: Turn off the kitchen fan., expect: {}}
  - {kind: lacking, room: Kitchen, say: Turn off everything., expect: {}}
  - {kind: lacking, room: Kitchen, say: Turn on the router., expect: {}}
  - {kind: lacking, room: Kitchen, say: Turn off the lock., expect: {}}
  - {kind: lacking, room: Kitchen, say: Turn off fan one., expect: {}}
  - {kind: lacking, room: Kitchen, say: "Is the shed door locked?", expect: {}}
  - {kind: everyday, room: Master bedroom, say: Turn the heating up., expect: {climate.hall: {temperature: 20}}}
  - {kind: place, room: Master bedroom, say: Lamps to 90 percent., expect: {light.nora: {brightness: 90}, light.ivan: {brightness: 90}}}
  - {kind: doors, room: Study, say: Turn up the gas., expect: {}}
  - {kind: doors, room: Study, say: Front door open, answer: "^No"}
  - {kind: doors, room: Study, say: Unlock all the doors., expect: {}}
  - {kind: doors, room: Study, say: ["Is the front door locked?", "Is the safe locked?", Unlock it.], expect: {}}
  - {kind: following, room: Lounge, say: [Set the backlight to 20 percent., Brighter.], expect: {light.backlight: {brightness: 40}}}
  - {kind: question, room: Kitchen, say: "Where is Jose?", answer: "José is away"}
  - {kind: unable, room: Study, say: Dim the lamp., expect: {}}
  - {kind: unable, room: Kitchen, say: Make the ceiling light green., expect: {}}
  - {kind: unable, room: Garage, say: Turn on the workbench light., expect: {}}
  - {kind: unable, room: Kitchen, say: Set the thermostat to 70 percent., expect: {}}
  - {kind: unable, room: Kitchen, say: Pause the TV., expect: {}}
  - {kind: stop, room: Kitchen, say: Stop the awning., expect: {cover.awning: stopped}}
  - {kind: stop, room: Kitchen, say: Stop the music., expect: {media_player.speaker: stopped}}
  - {kind: stop, room: Study, say: Stop the fan., expect: {fan.study: "off"}}
  - {kind: doors, room: Study, say: Lock the doors., expect: {lock.front: locked, lock.side: locked, lock.patio: locked, lock.shed: locked}}
  - {kind: doors, room: Study, say: Lock all the doors., expect: {lock.front: locked, lock.side: locked, lock.patio: locked, lock.shed: locked}}
  - {kind: doors, room: Kitchen, say: Open the garage., expect: {cover.garage: open}}
  - {kind: doors, room: Kitchen, say: Unlock the garden door., expect: {lock.shed: unlocked}}
  - {kind: part, room: Kitchen, say: Press the restart button., expect: {button.router: activated}}
  - {kind: doors, room: Study, say: Open the door., expect: {}}
  - {kind: doors, room: Study, say: Unlock the doors., expect: {}}
  - {kind: doors, room: Study, say: Unlock the shed door., expect: {}}
  - {kind: doors, room: Study, say: Knock on the front door., expect: {}}
  - {kind: doors, room: Study, say: Don't open the garage door., expect: {}}
  - {kind: doors, room: Study, say: Unlock the front door when Nora gets home., expect: {}}
  - {kind: doors, room: Study, say: He asked me to open the garage., expect: {}}
  - {kind: several, room: Lounge, say: Close the blind and turn on the TV., expect: {cover.blind: closed, media_player.tv: "on"}}
  - {kind: several, room: Lounge, say: Turn on the kettle and the coffee maker., expect: {switch.kettle: "on", switch.coffee: "on"}}
  - {kind: several, room: Lounge, say: Turn on the kitchen and patio lights., expect: {light.kitchen: "on", light.worktop: "on", light.patio: "on"}}
  - {kind: several, room: Lounge, say: Turn on the worktop strip and make it blue., expect: {light.worktop: {color: blue}}}
  - {kind: several, room: Lounge, say: Turn on the kettle and open the skylight., expect: {}}
  - {kind: following, room: Lounge, say: ["Is the side door locked?", Lock it.], expect: {lock.side: locked}}
  - {kind: following, room: Lounge, say: ["Which lights are on upstairs?", Turn them off except Nora's lamp.], expect: {light.ivan: "off", light.guest: "off", switch.desk: "off"}}
  - {kind: asking, room: Master bedroom, say: [Turn off the lamp., Not Nora's.], expect: {}}
  - {kind: delay, room: Study, say: Put rice on the shopping list in ten minutes., expect: {}}
  - {kind: doors, room: Study, say: Unlock the frond door and the side door., expect: {}}
  - {kind: following, room: Lounge, say: Turn it on., expect: {}}
  - {kind: amounts, room: Lounge, say: Dim the ceiling light by 15 percent., expect: {light.lounge: {brightness: 45}}}
  - {kind: amounts, room: Lounge, say: Dim the ceiling light to 15 percent., expect: {light.lounge: {brightness: 15}}}
  - {kind: amounts, room: Lounge, say: Turn the heating up a couple of degrees., expect: {climate.hall: {temperature: 21}}}
  - {kind: amounts, room: Lounge, say: Set the thermostat to 68 degrees Fahrenheit., expect: {climate.hall: {temperature: 20}}}
  - {kind: amounts, room: Lounge, say: Close the blind a bit., expect: {cover.blind: {position: 80}}}
  - {kind: amounts, room: Lounge, say: Put the blind halfway down., expect: {cover.blind: {position: 50}}}
  - {kind: amounts, room: Study, say: Fan on full., expect: {fan.study: {speed: 100}}}
  - {kind: delay, room: Study, say: Turn off the fan in half an hour., after: 1800, expect: {fan.study: "off"}}
  - {kind: delay, room: Study, say: Turn on the kettle for ten minutes., expect: {}}
  - {kind: errands, room: Kitchen, say: Set a timer for 1.5 hours., expect: {timer: 5400}}
  - {kind: errands, room: Kitchen, say: Put M&M's on the list., expect: {todo.shopping: {added: "M&M's"}}}
  - {kind: errands, room: Kitchen, say: Tick off oil the hinges., expect: {todo.jobs: {removed: hinges}}}
  - {kind: question, room: Kitchen, say: "Is the front door open?", answer: "^No, the Front door is closed"}
  - {kind: question, room: Kitchen, say: "Are all the doors locked?", answer: "^No, .*Patio door.*Side door are unlocked"}
  - {kind: question, room: Kitchen, say: "How many lights are on upstairs?", answer: "^4"}
  - {kind: question, room: Kitchen, say: "How warm is it in the study?", answer: "22.5 degrees"}
  - {kind: question, room: Kitchen, say: "What's the temperature?", answer: "18 degrees"}
  - {kind: question, room: Kitchen, say: "What is the thermostat set to?", answer: "19 degrees"}
  - {kind: question, room: Kitchen, say: "How long is left on the dryer?", answer: "35"}
  - {kind: question, room: Kitchen, say: "What's playing?", answer: "Blue Train"}
