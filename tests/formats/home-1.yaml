version: 1
language: en
areas: [Kitchen, {name: Living room, aliases: [lounge]}]
floors: [Upstairs]
names:
  light:
    - Desk lamp
    - {name: Ceiling light, aliases: [big light]}
    - {name: Ceiling light, aliases: [chandelier]}
    - Lamp (left)
  lock: [Front door]
  cover: [{name: Skylight, device_class: window}]
  media_player: [{name: TV, aliases: [telly]}]
