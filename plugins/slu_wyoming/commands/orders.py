"""A command on its way to Home Assistant, and who gave it."""

from typing import NamedTuple

from slu_wyoming.combinations import Slots


class Order(NamedTuple):
    intent: str
    slots: Slots
    delay: float | None = None
    reply: str | None = None  # a template of Home Assistant's own, to be said once it is done


class Speaker(NamedTuple):
    device_id: str | None = None
    satellite_id: str | None = None
    language: str | None = None
    room: str | None = None  # an area's name

    @property
    def fields(self) -> dict[str, str]:
        """As Home Assistant's API takes them."""
        known = {"device_id": self.device_id, "satellite_id": self.satellite_id, "language": self.language}
        return {key: value for key, value in known.items() if value}


class RefusalError(Exception):
    """The command would fail. The message is English, and meant to be spoken."""

    def __init__(self, speech: str, key: str = "no_intent") -> None:
        """`key` names the nearest of Home Assistant's own apologies, for other languages."""
        super().__init__(speech)
        self.key = key


def clock(duration: float, prefix: str = "") -> dict[str, int]:
    """Seconds as the slots of a timer, which Home Assistant cuts to whole numbers."""
    whole = round(duration)
    parts = {"hours": whole // 3600, "minutes": whole // 60 % 60, "seconds": whole % 60}
    return {prefix + unit: count for unit, count in parts.items() if count}


def listed(words: list[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
