version: 1
lists:
  room:
    values:
      - Kitchen
      - in: (lounge|living room)
        out: living_room
  level:
    range: {type: percentage, from: 0, to: 100, multiplier: 0.01}
  wait:
    type: duration
  item:
    wildcard: true
required:
  lights_on: [room]
