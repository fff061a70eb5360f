"""What the benchmark needs to know of an assistant."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple, Protocol


class Match(NamedTuple):
    intent: str
    slots: dict[str, object]
    score: float = 1.0


Matcher = Callable[[str, dict[str, str]], Match | None]  # of a sentence and the slots that the room implies


class Assistant(Protocol):
    intents: list[str]
    peers: dict[str, Matcher]  # the first is the assistant's own, which labels the clean sentences
    aliases: dict[str, str]  # in lower case, to the device's own name
    free_text: set[str]  # slot values that no list holds
    own_words: dict[str, str | None]  # to a template's sentence that means the same; None for no command
    training: list[str | Path]  # the arguments of `slu-stream train`
    commands: dict[str, int]  # how many are spoken, by split

    def draw(self, intent: str, rng: Random) -> tuple[str, dict[str, str]]:
        """A random sentence of the intent's templates, and what its room implies."""
