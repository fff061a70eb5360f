# An invented family house, as `slu-stream train --home-assistant` reads it.
areas: [Kitchen, Living room, Dining room, Bedroom, Guest room, Nursery, Bathroom, Office, Hallway, Garage, Garden]
floors: [Downstairs, Upstairs, Basement]
names:
  light:
    - {name: Ceiling light, aliases: [big light]}
    - Desk lamp
    - Floor lamp
    - Reading lamp
    - Bedside lamp
    - Night light
    - Porch light
    - Chandelier
    - Mirror light
    - Counter lights
    - {name: Christmas tree, aliases: [fairy lights]}
  switch:
    - {name: Coffee machine, aliases: [coffee maker]}
    - Kettle
    - Electric blanket
    - Pool pump
    - Printer
  fan: [Ceiling fan, Tower fan, Air purifier]
  cover:
    - {name: Garage door, device_class: garage}
    - {name: Skylight, device_class: window}
    - {name: Patio awning, device_class: awning}
    - {name: Roller blind, device_class: blind}
  lock: [Front door, Back door]
  valve: [Main water valve, Sprinklers]
  climate: [Thermostat, Air conditioner, Heat pump]
  media_player:
    - {name: TV, aliases: [television]}
    - Sound bar
    - Stereo
    - Smart speaker
  vacuum: [Robot vacuum]
  lawn_mower: [Lawn mower]
  scene: [Movie night, Dinner party, Sunrise]
  script: [Bedtime routine, Leaving home]
  input_boolean: [Vacation mode]
  button: [Door buzzer]
  todo: [Chores, Groceries, Packing]
  sensor:
    - {name: Outside humidity, device_class: humidity}
    - {name: Power usage, device_class: power}
    - {name: Phone battery, device_class: battery}
  binary_sensor:
    - {name: Mailbox, device_class: opening}
    - {name: Motion sensor, device_class: motion}
  person: [Alice, Daniel]
  weather: [Beach house]
