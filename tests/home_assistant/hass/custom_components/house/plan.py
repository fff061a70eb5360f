"""What is in the house. Entity ids follow from the names: the fan is `fan.ceiling_fan`."""

from .entities import Blind, Fan, Light, Lock, Satellite, Switch

# By floor, then area. Each thing is a device with one entity, and is exposed to Assist.
FLOORS = {
    "Downstairs": {
        "Kitchen": [
            Light("Worktop light"),
            Light("Pantry light"),
            Switch("Kettle"),
            Satellite("Kitchen satellite"),
        ],
        "Living room": [Light("Reading lamp", on=True), Blind("Patio blind")],
        "Hallway": [Light("Stair light"), Lock("Side door", on=True)],
    },
    "Upstairs": {
        "Bedroom": [Light("Bedside lamp"), Fan("Ceiling fan"), Satellite("Bedroom satellite")],
    },
}
