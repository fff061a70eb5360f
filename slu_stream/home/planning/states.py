"""An entity's state in people's words."""

from slu_stream.home import speech
from slu_stream.home.home import Entity
from slu_stream.home.parsing.labels import Aspect
from slu_stream.results import Value

# What a binary sensor of each class is when on, and when off.
_BINARY = {
    **dict.fromkeys(("door", "window", "garage_door", "opening"), ("open", "closed")),
    **dict.fromkeys(("motion", "occupancy", "presence"), ("occupied", "clear")),
    **dict.fromkeys(("smoke", "gas", "carbon_monoxide"), ("detected", "clear")),
    "moisture": ("wet", "dry"),
    "lock": ("unlocked", "locked"),
    "running": ("running", "off"),
    "battery_charging": ("charging", "not charging"),
    "battery": ("low", "normal"),
    "connectivity": ("online", "offline"),
}
_STATES = {"not_home": "away", "heat": "heating", "cool": "cooling", "heat_cool": "on", "fan_only": "on"}
_STATES |= {"partlycloudy": "partly cloudy", "clear-night": "clear", "lightning-rainy": "stormy"}
_ACTIVE = "on playing paused idle heating cooling auto dry cleaning mowing running occupied detected wet"
# For each word that a question may use: the states in which it holds, and those in which it does not.
_OPPOSITES = {
    ("on running going active working", "off"): (_ACTIVE, "off standby docked clear"),
    ("open opened up raised", "closed shut close down drawn lowered"): ("open opening", "closed closing"),
    ("locked lock secure", "unlocked"): ("locked", "unlocked jammed"),
    ("home in back", "away out"): ("home", "away"),
    ("playing", ""): ("playing", "paused idle off on standby"),
    ("paused", ""): ("paused", "playing idle off on standby"),
    ("cleaning mowing", "docked"): ("cleaning mowing", "docked"),
    ("occupied", "empty"): ("occupied", "clear"),
    ("wet", "dry"): ("wet", "dry"),
}
_MEANINGS = {
    word: (set(states[side].split()), set(states[1 - side].split()))
    for words, states in _OPPOSITES.items()
    for side in (0, 1)
    for word in words[side].split()
}
_PERCENTS = {
    Aspect.BRIGHTNESS: ("brightness", 1 / 2.55),
    Aspect.VOLUME: ("volume_level", 100),
    Aspect.SPEED: ("percentage", 1),
    Aspect.POSITION: ("current_position", 1),
}
_CLASSES = {Aspect.TEMPERATURE: ("temperature", ""), Aspect.HUMIDITY: ("humidity", "moisture", "")}
_NO_STATE = frozenset({"scene", "script", "button", "input_button", "todo", "automation"})


def has_state(entity: Entity) -> bool:
    return entity.domain not in _NO_STATE


def state_of(entity: Entity) -> str:
    if entity.domain == "binary_sensor" and entity.state in ("on", "off"):
        return _BINARY.get(entity.device_class, ("on", "off"))[entity.state == "off"]
    return _STATES.get(entity.state, entity.state.replace("_", " "))


def holds(word: str, entity: Entity) -> bool | None:
    """Whether the entity is as the word says. None if the word does not apply to it."""
    state = state_of(entity).lower()
    if word == "muted":
        return bool(entity.attributes.get("is_volume_muted")) if entity.domain == "media_player" else None
    if entity.domain == "valve" and word in ("on", "running", "off"):
        word = "closed" if word == "off" else "open"
    true, false = _MEANINGS.get(word, ({word}, set()))
    if entity.domain == "sensor":  # its own words may mean anything
        return True if state == word else None
    return True if state in true else False if state in false else None


def reading(entity: Entity, aspect: Aspect) -> tuple[Value, str] | None:
    """A value, and the words after "is". None if the entity has nothing to tell of this aspect."""
    if entity.state in ("unavailable", "unknown"):
        return (entity.state, entity.state) if aspect in (Aspect.NONE, entity.device_class) else None
    if entity.domain == "sensor":
        is_other = aspect in _CLASSES and entity.device_class not in _CLASSES[aspect]
        return None if is_other or aspect in (Aspect.MEDIA, Aspect.SETTING) else _measurement(entity)
    if aspect in _PERCENTS:
        attribute, factor = _PERCENTS[aspect]
        level = entity.number(attribute)
        if entity.state == "off" and attribute in entity.attributes:
            return 0, "off"
        return None if level is None else (round(level * factor), f"at {round(level * factor)} percent")
    if aspect == Aspect.MEDIA:
        return _playing(entity) if entity.domain == "media_player" else None
    if aspect in (Aspect.TEMPERATURE, Aspect.HUMIDITY, Aspect.SETTING):
        return _climate(entity, aspect)
    if entity.domain == "light" and entity.state == "on" and (lit := reading(entity, Aspect.BRIGHTNESS)):
        return lit[0], f"on, {lit[1]}"
    if entity.domain == "climate" and (target := _climate(entity, Aspect.SETTING)):
        now = _climate(entity, Aspect.TEMPERATURE)
        return target[0], speech.listed(
            [state_of(entity), target[1], *([f"reading {now[1]}"] if now else [])]
        )
    if entity.domain == "person" and entity.state not in ("home", "not_home"):
        return entity.state, f"at {entity.state}"
    return (state_of(entity), state_of(entity)) if has_state(entity) else None


def _measurement(sensor: Entity) -> tuple[Value, str]:
    try:
        value = float(sensor.state)
    except ValueError:
        return sensor.state, state_of(sensor)
    unit = str(sensor.attributes.get("unit_of_measurement") or "")
    return (
        value,
        f"{speech.number(value)} {'degrees' if unit[:1] == '°' else unit.replace('%', 'percent')}".strip(),
    )


def _playing(player: Entity) -> tuple[Value, str]:
    title, artist = (player.attributes.get(name) for name in ("media_title", "media_artist"))
    if not title or player.state != "playing":
        return state_of(player), state_of(player)
    return str(title), f"playing {title}" + (f" by {artist}" if artist else "")


def _climate(entity: Entity, aspect: Aspect) -> tuple[Value, str] | None:
    quantity = "humidity" if aspect == Aspect.HUMIDITY or entity.domain == "humidifier" else "temperature"
    if aspect == Aspect.TEMPERATURE and quantity == "humidity":
        return None
    is_own = aspect == Aspect.SETTING or entity.domain == "weather"
    if (value := entity.number(quantity if is_own else f"current_{quantity}")) is None:
        return None
    words = f"{speech.number(value)} {'degrees' if quantity == 'temperature' else 'percent'}"
    return value, f"set to {words}" if aspect == Aspect.SETTING else words
