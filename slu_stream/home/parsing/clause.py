"""One request within an utterance, as the parser understood it."""

from itertools import groupby
from typing import Annotated, Self

import msgspec

from slu_stream.home.parsing.encoder import MAX_PIECES
from slu_stream.home.parsing.labels import Action, Aspect, Tag
from slu_stream.words.languages import Words

MAX_WORDS = 2 * MAX_PIECES  # of a turn, with those that it takes over from the last one

_Word = Annotated[str, msgspec.Meta(max_length=256)]


class Clause(msgspec.Struct, frozen=True):
    action: Action
    aspect: Aspect = Aspect.NONE
    tagged: Annotated[tuple[tuple[_Word, Tag], ...], msgspec.Meta(max_length=MAX_WORDS)] = ()
    chosen: tuple[str, ...] = ()  # entities that the speaker has picked or confirmed, in place of its things

    def has(self, *tags: Tag) -> bool:
        return any(tag in tags for _, tag in self.tagged)

    def words(self, wanted: Tag) -> Words:
        return tuple(word for word, tag in self.tagged if tag == wanted)

    def spans(self, wanted: Tag) -> list[Words]:
        runs = groupby(self.tagged, lambda pair: pair[1])
        return [tuple(word for word, _ in run) for tag, run in runs if tag == wanted]

    @property
    def things(self) -> list[Words]:
        """The words for each of the things that "and" joins."""
        parts = groupby(self.tagged, lambda pair: pair[1] == Tag.AND)
        things = (tuple(word for word, tag in part if tag == Tag.THING) for _, part in parts)
        return list(filter(None, things))

    def without(self, *tags: Tag) -> Self:
        return self.but(tagged=tuple(pair for pair in self.tagged if pair[1] not in tags))

    def but(self, **changes: object) -> Self:
        return msgspec.structs.replace(self, **changes)
