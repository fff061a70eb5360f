"""What is to be done about a clause, and said."""

from dataclasses import dataclass, field
from typing import NamedTuple

from slu_stream.home.home import Entity
from slu_stream.results import Value

# All that a step may name. The host itself reads a list aloud.
INTENTS = frozenset(
    {
        "HassBroadcast", "HassCancelAllTimers", "HassCancelTimer", "HassClimateSetFanMode",
        "HassClimateSetTemperature", "HassDecreaseTimer", "HassFanSetSpeed", "HassGetCurrentDate",
        "HassGetCurrentTime", "HassGetState", "HassGetWeather", "HassHumidifierSetpoint",
        "HassIncreaseTimer", "HassLawnMowerDock", "HassLawnMowerStartMowing", "HassLightSet",
        "HassListAddItem", "HassListCompleteItem", "HassMediaNext", "HassMediaPause", "HassMediaPlayerMute",
        "HassMediaPlayerUnmute", "HassMediaPrevious", "HassMediaSearchAndPlay", "HassMediaUnpause",
        "HassNevermind", "HassPauseTimer", "HassSetPosition", "HassSetVolume", "HassSetVolumeRelative",
        "HassStartTimer", "HassStopMoving", "HassTimerStatus", "HassToggle", "HassTurnOff", "HassTurnOn",
        "HassUnpauseTimer", "HassVacuumCleanArea", "HassVacuumReturnToBase", "HassVacuumStart", "ListItems",
    }
)  # fmt: skip


class Step(NamedTuple):
    """One of Home Assistant's intents."""

    intent: str
    slots: dict[str, Value]
    delay: int | None = None


@dataclass(frozen=True)
class Plan:
    steps: list[Step]
    speech: str | None = None  # None where only Home Assistant knows what to say
    entities: list[Entity] = field(default_factory=list)  # what "it" and "them" will mean
    values: list[Value] | None = None  # of an answer; the steps then need not be carried out
    offer: str | None = None  # if it lets someone in: the question to ask in any doubt
