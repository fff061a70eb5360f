"""Where the slots are: Hermes gives each a range in what was said, and another in its restatement."""

import re
from difflib import SequenceMatcher
from typing import NamedTuple

from slu_stream import Result

# Only roughly the engine's idea of a word. Where the two differ, the words round about settle the range.
_WORD = re.compile(
    r"(?:(?<!\S)-|[$€£](?=\d))?[^\s!-/:-@\[-`{-~°€£]+(?:['.,:/](?=\d)\w+|'\w+)*"
    r"|[%&+=@$€£]|°(?:[CFcf]\b)?|(?<!\S)[/*#](?!\S)|(?<=\d )-(?= \d)"
)


class Span(NamedTuple):
    start: int
    end: int
    raw_start: int
    raw_end: int


class Restatement(NamedTuple):
    text: str
    """The result's words, with the slots' values in their places."""
    words: list[Span]
    slots: list[Span | None]
    """None for a slot that was not spoken."""


def restate(said: str, result: Result) -> Restatement:
    heard = result.text.split()
    origins, places = _origins(said, heard), _places(heard, [slot.raw.split() for slot in result.slots])
    slot_at = {place[0]: (number, place[1]) for number, place in enumerate(places) if place}
    text, first = "", 0
    words: list[Span] = []
    slots: list[Span | None] = [None] * len(places)
    while first < len(heard):
        number, last = slot_at.get(first, (None, first + 1))
        pieces = [heard[first]] if number is None else str(result.slots[number].value).split()
        origin = origins[first][0], origins[last - 1][1]
        if number is not None:
            slots[number] = Span(len(text), len(text) + len(" ".join(pieces)), *origin)
        for piece in pieces:
            words.append(Span(len(text), len(text) + len(piece), *origin))
            text += f"{piece} "
        first = last
    return Restatement(text.rstrip(), words, slots)


def _places(words: list[str], phrases: list[list[str]]) -> list[tuple[int, int] | None]:
    """Each phrase's first word, and the one past its last. Slots come in their spoken order."""
    free: list[str | None] = [*words]
    places: list[tuple[int, int] | None] = []
    after = 0
    for phrase in phrases:
        starts = [*range(after, len(words)), *range(after)] if phrase else []
        first = next((start for start in starts if free[start : start + len(phrase)] == phrase), None)
        if first is not None:
            after = first + len(phrase)
            free[first:after] = [None] * len(phrase)
        places.append(None if first is None else (first, after))
    return places


def _origins(said: str, words: list[str]) -> list[tuple[int, int]]:
    """For each word, the characters of `said` that it stands for."""
    tokens = list(_WORD.finditer(said))
    matcher = SequenceMatcher(None, [token[0].lower() for token in tokens], words)
    origins = []
    for _, first, last, start, end in matcher.get_opcodes():
        if last - first == end - start:
            origins += [token.span() for token in tokens[first:last]]
        elif first < last:
            origins += [(tokens[first].start(), tokens[last - 1].end())] * (end - start)
        else:
            origins += [(tokens[first - 1].end() if first else 0,) * 2] * (end - start)
    return origins
