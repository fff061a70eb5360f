"""What every parser is given and gives back, and how it names the place of a fault."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from slu_stream.errors import InputError
from slu_stream.files import LineError
from slu_stream.lattice.build import Limits
from slu_stream.lattice.structure import Lattice

FILE_LIMITS = Limits(arcs=1_000_000, states=1_000_000, characters=10_000_000)
USUAL_ACOUSTIC_SCALE = 0.1


@dataclass(frozen=True, slots=True)
class Options:
    from_file: bool = False  # or else from a request
    format: str | None = None
    words: Mapping[int, str] | None = None
    acoustic_scale: float | None = None
    limits: Limits = FILE_LIMITS
    warn: Callable[[str], None] = lambda message: None

    def __post_init__(self) -> None:
        if self.acoustic_scale is not None and not 0 <= self.acoustic_scale < math.inf:
            raise InputError(f"{self.flag('acoustic_scale')} must be a number from 0 up, such as 0.1")

    def flag(self, name: str) -> str:
        """An option as this caller would spell it."""
        return f"--{name.replace('_', '-')}" if self.from_file else f"`lattice.{name}`"

    def scale(self) -> float:
        """The acoustic scale, for a lattice that needs one and does not state it."""
        if self.acoustic_scale is None:
            flag = self.flag("acoustic_scale")
            self.warn(f"the acoustic scale is not in the file; using {USUAL_ACOUSTIC_SCALE} (set {flag})")
            return USUAL_ACOUSTIC_SCALE
        return self.acoustic_scale


class Utterance(NamedTuple):
    """Found but not yet parsed, so that a fault in one spares the others."""

    line: int
    build: Callable[[], Lattice]
    key: str | None = None  # the name that the recogniser gave it
    final: bool = True


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    return enumerate(text.removesuffix("\n").split("\n"), 1)


def quoted(text: str) -> str:
    """A piece of the input, short and printable enough for a message."""
    return repr(text if len(text) <= 40 else text[:37] + "...")


def integer(text: str, line: int, what: str) -> int:
    if not (text.isdecimal() and len(text) < 19):
        raise LineError(line, f"expected {what}, not {quoted(text)}")
    return int(text)


def number(text: str, line: int) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if value != value:
        raise LineError(line, f"expected a number such as -1.5, not {quoted(text)}")
    return value


def cost_of(probability: float, line: int) -> float:
    if not 0 <= probability < math.inf:
        raise LineError(line, f"{probability:g} is not a probability")
    return -math.log(probability) if probability else math.inf
