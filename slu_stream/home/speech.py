"""How things, amounts and refusals are said."""

from collections.abc import Sequence
from unicodedata import category

from slu_stream.home.home import Entity, Home

_MOST_NAMED = 5
_NAMED_BARE = ("person", "scene", "script", "automation", "input_boolean")
_PAST = {"set": "set", "stop": "stopped", "send": "sent", "run": "ran", "make": "made", "skip": "skipped"}
_PAST |= {"go": "went", "take": "took"}


class Objection(Exception):  # noqa: N818 - it is the usual way for a reading to end, and no error
    """Why a clause is not carried out. With `options` or `awaits`, the speech is a question."""

    def __init__(
        self, reason: str, speech: str, options: Sequence[Entity] = (), *, awaits: bool = False
    ) -> None:
        self.reason, self.speech, self.options = reason, speech, list(options)
        self.awaits = awaits or bool(options)


def listed(phrases: Sequence[str], joiner: str = "and") -> str:
    """As "A, B and C"; of many, the first few."""
    if len(phrases) > _MOST_NAMED + 1:
        phrases = [*phrases[:_MOST_NAMED], f"{len(phrases) - _MOST_NAMED} more"]
    return f" {joiner} ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


def named(entity: Entity, home: Home) -> str:
    """Without emoji, with its article, and with its room if another has the same name."""
    name = " ".join("".join(each for each in entity.name.replace("_", " ") if category(each) != "So").split())
    is_proper = (
        entity.domain in _NAMED_BARE or "'s" in name.replace("\u2019", "'") or name[-2:].strip().isdecimal()
    )
    name = name if is_proper else f"the {name}"
    area = home.area_of(entity)
    return f"{name} in {place(area.name)}" if area and home.is_shared(entity) else name


def all_named(entities: Sequence[Entity], home: Home, joiner: str = "and") -> str:
    shown = [named(each, home) for each in entities[: _MOST_NAMED + 1]]
    return listed(shown + [""] * (len(entities) - len(shown)), joiner)


def place(name: str) -> str:
    return name if "'s" in name else f"the {name}"


def is_or_are(entities: Sequence[Entity]) -> str:
    """A name such as "Counter lights" is plural by itself."""
    name = entities[0].name.lower()
    is_plural = (
        entities[0].domain != "person" and name.endswith("s") and not name.endswith(("ss", "os", "us", "as"))
    )
    return "are" if is_plural or len(entities) > 1 else "is"


def number(value: float) -> str:
    return f"{round(value, 1):.12g}"


def duration(seconds: float) -> str:
    counts = {"hour": seconds // 3600, "minute": seconds // 60 % 60, "second": seconds % 60}
    return listed([f"{number(count)} {unit}{'s' * (count != 1)}" for unit, count in counts.items() if count])


def in_the_past(command: str) -> str:
    verb, _, rest = command.partition(" ")
    return f"{_PAST.get(verb) or verb.removesuffix('e') + 'ed'} {rest}"


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."
