"""What an action comes to for one entity: an intent of Home Assistant's, if the entity is able to obey it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from slu_stream.home.home import Entity
from slu_stream.home.parsing.labels import Action
from slu_stream.results import Value


class Can:
    """Bits of Home Assistant's `supported_features`."""

    OPEN, CLOSE, POSITION, STOP = 1, 2, 4, 8  # covers and valves
    SPEED = 1
    TARGET_TEMPERATURE, CLIMATE_OFF, CLIMATE_ON = 1, 128, 256
    PAUSE, SET_VOLUME, MUTE, PREVIOUS, NEXT, PLAYER_ON, PLAYER_OFF = 1, 4, 8, 16, 32, 128, 256
    STEP_VOLUME, PLAY, SEARCH = 1024, 16384, 4194304
    RETURN_HOME, START, CLEAN_AREA = 16, 8192, 16384
    MOW, DOCK = 1, 4


@dataclass(frozen=True)
class Order:
    intent: str
    wording: str  # an imperative, with {} for the things
    slots: dict[str, Value] = field(default_factory=dict)
    is_stretch: bool = False  # the verb is not this device's own, as "open" is not a lock's


OrderFor = Callable[[Entity], Order | None]

_SWITCHES = (
    "light",
    "switch",
    "input_boolean",
    "fan",
    "humidifier",
    "siren",
    "remote",
    "water_heater",
    "group",
)
_ON, _OFF = Order("HassTurnOn", "turn on {}"), Order("HassTurnOff", "turn off {}")
_OPEN, _CLOSE = Order("HassTurnOn", "open {}"), Order("HassTurnOff", "close {}")
_LOCK, _UNLOCK = Order("HassTurnOn", "lock {}"), Order("HassTurnOff", "unlock {}")
_PAUSE, _RESUME = Order("HassMediaPause", "pause {}"), Order("HassMediaUnpause", "resume {}")
_START_VACUUM, _START_MOWER = (
    Order("HassVacuumStart", "start {}"),
    Order("HassLawnMowerStartMowing", "start {}"),
)
_DOCK_VACUUM = Order("HassVacuumReturnToBase", "send {} back to base")
_DOCK_MOWER = Order("HassLawnMowerDock", "send {} back to base")

# By domain: orders, each with the features that it needs, if any. The first that the entity can obey holds.
_Ways = dict[str, list[tuple[int, Order]]]


def _stretched(order: Order) -> Order:
    return Order(order.intent, order.wording, is_stretch=True)


_STARTING: _Ways = {"vacuum": [(Can.START, _START_VACUUM)], "lawn_mower": [(Can.MOW, _START_MOWER)]}
_DOCKING: _Ways = {"vacuum": [(Can.RETURN_HOME, _DOCK_VACUUM)], "lawn_mower": [(Can.DOCK, _DOCK_MOWER)]}
_TURNING_OFF: _Ways = {
    **{domain: [(0, _OFF)] for domain in _SWITCHES},
    **_DOCKING,
    "automation": [(0, _OFF)],
    "climate": [(Can.CLIMATE_OFF, _OFF)],
    "media_player": [(Can.PLAYER_OFF, _OFF), (Can.PAUSE, _PAUSE)],
    "valve": [(Can.CLOSE, _CLOSE)],
}
_WAYS: dict[Action, _Ways] = {
    Action.ON: {
        **{domain: [(0, _ON)] for domain in (*_SWITCHES, "automation")},
        **_STARTING,
        "scene": [(0, Order("HassTurnOn", "activate {}"))],
        "script": [(0, Order("HassTurnOn", "run {}"))],
        **{domain: [(0, Order("HassTurnOn", "press {}"))] for domain in ("button", "input_button")},
        "climate": [(Can.CLIMATE_ON, _ON)],
        "media_player": [(Can.PLAYER_ON, _ON), (Can.PLAY, _RESUME)],
        "valve": [(Can.OPEN, _OPEN)],
    },
    Action.OFF: _TURNING_OFF,
    Action.STOP: _TURNING_OFF
    | {
        "media_player": [(Can.PAUSE, _PAUSE), (Can.PLAYER_OFF, _OFF)],
        "cover": [(Can.STOP, Order("HassStopMoving", "stop {}"))],
    },
    Action.TOGGLE: {domain: [(0, Order("HassToggle", "toggle {}"))] for domain in _SWITCHES},
    Action.OPEN: {
        "cover": [(Can.OPEN, _OPEN)],
        "valve": [(Can.OPEN, _OPEN)],
        "lock": [(0, _stretched(_UNLOCK))],
        "light": [(0, _stretched(_ON))],
    },
    Action.CLOSE: {
        "cover": [(Can.CLOSE, _CLOSE)],
        "valve": [(Can.CLOSE, _CLOSE)],
        "lock": [(0, _stretched(_LOCK))],
        "light": [(0, _stretched(_OFF))],
    },
    Action.LOCK: {"lock": [(0, _LOCK)], "cover": [(Can.CLOSE, _stretched(_CLOSE))]},
    Action.UNLOCK: {"lock": [(0, _UNLOCK)]},
    Action.PAUSE: {"media_player": [(Can.PAUSE, _PAUSE)]},
    Action.RESUME: {"media_player": [(Can.PLAY, _RESUME)], **_STARTING},
    Action.NEXT: {"media_player": [(Can.NEXT, Order("HassMediaNext", "skip ahead on {}"))]},
    Action.PREVIOUS: {"media_player": [(Can.PREVIOUS, Order("HassMediaPrevious", "go back on {}"))]},
    Action.MUTE: {"media_player": [(Can.MUTE, Order("HassMediaPlayerMute", "mute {}"))]},
    Action.UNMUTE: {"media_player": [(Can.MUTE, Order("HassMediaPlayerUnmute", "unmute {}"))]},
    Action.PLAY: {"media_player": [(Can.SEARCH, Order("HassMediaSearchAndPlay", "play that on {}"))]},
    Action.CLEAN: {"vacuum": _STARTING["vacuum"]},
    Action.MOW: {"lawn_mower": _STARTING["lawn_mower"]},
    Action.DOCK: _DOCKING,
}
ONLY_WHILE_PLAYING = frozenset({"HassMediaPause", "HassMediaNext", "HassMediaPrevious"})


def plain_order(action: Action, entity: Entity) -> Order | None:
    ways = _WAYS[action].get(entity.domain, [])
    return next((order for features, order in ways if not features or entity.supports(features)), None)
