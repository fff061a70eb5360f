about: The tests' house, in the format of benchmarks/homes/README.md
floors:
  Downstairs: [Kitchen, Living room, Hallway]
  Upstairs: [Bedroom]
satellites: [Kitchen, Bedroom]
entities:
  light.worktop_light: {name: Worktop light, area: Kitchen, state: "off", brightness: 100}
  light.pantry_light: {name: Pantry light, area: Kitchen, state: "off", brightness: 100}
  switch.kettle: {name: Kettle, area: Kitchen, state: "off"}
  light.reading_lamp: {name: Reading lamp, area: Living room, state: "on", brightness: 100}
  cover.patio_blind: {name: Patio blind, area: Living room, state: closed, device_class: blind}
  light.stair_light: {name: Stair light, area: Hallway, state: "off", brightness: 100}
  lock.side_door: {name: Side door, area: Hallway, state: locked}
  light.bedside_lamp: {name: Bedside lamp, area: Bedroom, state: "off", brightness: 100}
  fan.ceiling_fan: {name: Ceiling fan, area: Bedroom, state: "off", speed: 100}
