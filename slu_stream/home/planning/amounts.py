"""The setting or the change that a clause gives, read from its words."""

from dataclasses import dataclass
from typing import Literal

from slu_stream.home.parsing.clause import Clause
from slu_stream.home.parsing.labels import Action, Tag
from slu_stream.home.speech import Objection
from slu_stream.words.languages import Words
from slu_stream.words.numbers import find_numbers, read_duration, unglue

Unit = Literal["", "%", "°", "°C", "°F", "K"]

_UNITS: dict[str, Unit] = {"%": "%", "percent": "%", "cent": "%", "points": "%", "kelvin": "K", "k": "K"}
_UNITS |= {"degrees": "°", "degree": "°", "°": "°"}
_UNITS |= {"celsius": "°C", "centigrade": "°C", "c": "°C", "°c": "°C"}
_UNITS |= {"fahrenheit": "°F", "f": "°F", "°f": "°F"}
_LEVELS = {
    word: level
    for level, words in {
        100: "full fully max maximum highest high top brightest bright fastest fast flat blast loud loudest",
        50: "half halfway medium middle mid",
        25: "low slow quarter",
        1: "min minimum lowest dimmest dim slowest bottom",
        0: "nothing zero",
    }.items()
    for word in words.split()
}
_FRACTIONS = {"quarter": 25, "quarters": 25, "third": 100 / 3, "thirds": 100 / 3}
_TO_THE_LIMIT = frozenset({"way", "far", "completely", "fully", "right", "whole"})
_COUNTS = {"a": 1, "an": 1, "degree": 1, "couple": 2, "few": 3}
_LARGE = frozenset({"lot", "loads", "much", "way", "heaps", "right"})
_WHITES = {"candle": 2000, "candlelight": 2000, "warm": 2700, "soft": 2700, "neutral": 4000}
_WHITES |= {"cool": 5000, "cold": 5000, "daylight": 6500}
# The colours of CSS that people say, as Home Assistant knows no others.
_COLOURS = frozenset(
    {
        "white", "red", "orange", "yellow", "green", "blue", "purple", "pink", "teal", "cyan", "magenta",
        "violet", "gold", "turquoise", "lavender", "indigo", "lime", "crimson", "coral", "aqua", "brown",
        "navy", "maroon", "salmon", "olive", "beige", "ivory", "plum", "fuchsia", "lightblue", "lightgreen",
        "lightpink", "darkblue", "darkgreen", "darkred", "darkorange", "deeppink", "hotpink", "skyblue",
        "royalblue", "palegreen", "limegreen",
    }
)  # fmt: skip
_NEAREST_COLOURS = {
    "amber": "orange",
    "lilac": "plum",
    "peach": "peachpuff",
    "scarlet": "red",
    "golden": "gold",
}


@dataclass(frozen=True)
class Amount:
    value: float
    unit: Unit = ""


@dataclass(frozen=True)
class Setting:
    """All that a clause says of how much."""

    level: Amount | None = None
    step: Amount | None = None
    notches: int = 0  # a change without a number: 1 for "a bit", 2 for "a lot"
    colour: str = ""
    kelvin: int = 0
    words: Words = ()  # of the level, which may also name a mode


def read_setting(clause: Clause) -> Setting:
    """Raises Objection for words that give no amount."""
    level, colour, kelvin = None, "", 0
    for words in clause.spans(Tag.VALUE):
        amount = _level(words, clause.action)
        if white := next((_WHITES[word] for word in words if word in _WHITES), 0):
            kelvin = white
        elif named := _colour(words):
            colour = named
        elif amount and amount.unit == "K":
            kelvin = int(amount.value)
        elif level and amount and level != amount:
            raise Objection("doubtful slot: value", "Sorry, I heard two different amounts.")
        else:
            level = amount or level
    said = clause.words(Tag.STEP)
    step = _step(said)
    notches = 0 if step or not said else 1 if _LARGE.isdisjoint(said) else 2
    return Setting(level, step, notches, colour, kelvin, clause.words(Tag.VALUE))


def read_seconds(words: Words) -> int:
    """Raises Objection for a length of time that is vague or has no unit."""
    plain = " ".join(word for word in words if word not in ("more", "extra", "another"))
    plain = plain.replace("a couple", "couple").replace("couple of", "couple").replace("couple", "2")
    seconds = read_duration(plain.split()) or read_duration(["a", *plain.split()])
    if not seconds or seconds < 1:
        raise Objection("missing slot: duration", "For how long?", awaits=True)
    return round(seconds)


def _number(words: Words) -> Amount | None:
    parts = unglue(words)
    numbers = find_numbers(parts)
    if len(numbers) != 1:
        return None
    units = [_UNITS[word] for word in parts if word in _UNITS]
    return Amount(numbers[0][2], max(units, key=len, default=""))


def _level(words: Words, action: Action) -> Amount | None:
    if share := next((_FRACTIONS[word] for word in words if word in _FRACTIONS), 0):
        return Amount(round(share * (3 if "three" in words else 2 if "two" in words else 1)), "%")
    if (amount := _number(words)) and (amount.value >= 1 or "half" not in words):
        return amount
    named = [_LEVELS[word] for word in words if word in _LEVELS and word != "fully"]
    if named:
        return Amount(1 if words[:2] == ("as", "low") else named[0], "%")
    if _TO_THE_LIMIT.isdisjoint(words):
        return None
    return Amount(1 if action == Action.LOWER else 100, "%")


def _step(words: Words) -> Amount | None:
    if "degree" in words or "degrees" in words:
        counts = [_COUNTS[word] for word in words if word in _COUNTS]
        if words[0] == "half":
            return Amount(0.5, "°")
        if counts and ("or" in words or not find_numbers(words)):
            return Amount(max(counts), "°")
    if any(word.startswith(("notch", "step", "level")) for word in words):
        return None
    return Amount(50, "%") if words == ("half",) else _number(words)


def _colour(words: Words) -> str:
    names = ["".join(words[-2:]), *(_NEAREST_COLOURS.get(word, word) for word in reversed(words))]
    return next((name for name in names if name in _COLOURS or name in _NEAREST_COLOURS.values()), "")
