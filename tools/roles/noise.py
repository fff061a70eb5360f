"""What recognisers and hesitant speakers do to a sentence, with the labels kept true."""

import random
from collections.abc import Sequence
from functools import cache

from slu_stream.words.sounds import SoundIndex
from tools.roles.grammar import Grammar
from tools.roles.labels import FILLER, OPEN_CLASS, Labelled, label

_STRAYS = ("and", "if", "the", "at", "i", "but", "so", "a", "to", "in", "it", "of", "that", "oh", "for")
_SMALL_WORDS = ("the", "a", "to", "that", "this", "of", "it", "they")
_COMMAND = label("FILLER/ACTION/START/STOP/RAISE/LOWER/THING")
# Phrases long enough to be known with one word wrong.
_PHRASES = label("REMARK/TEXT/TIME/CONDITION/EXCEPTION/REPORT")


class Noise:
    def __init__(self, grammar: Grammar, common: Sequence[str], chance: random.Random) -> None:
        self._grammar, self._common, self._chance = grammar, common, chance
        index = SoundIndex(common)
        self._alike = cache(lambda word: [other for other, _ in index.nearest([word], 5, 0.6)])

    def spoil(self, sentence: list[Labelled]) -> None:
        """Make one error, in place, unless the place drawn has no safe label for it."""
        errors = (self._mishear, self._mishear, self._add_stray, self._add_word, self._drop, self._add_aside)
        self._chance.choice(errors)(sentence, self._chance.randrange(len(sentence)))

    def _mishear(self, sentence: list[Labelled], place: int) -> None:
        word, roles = sentence[place]
        other = self._chance.choice(self._common)
        if roles == FILLER and word in ("the", "a"):
            sentence[place] = self._chance.choice(_SMALL_WORDS), FILLER
        elif roles & OPEN_CLASS:
            alike = self._alike(word) if word in self._grammar.words else []
            sentence[place] = self._chance.choice([*alike, other]), roles
        elif roles & _PHRASES and place and sentence[place - 1][1] == roles:
            sentence[place] = other, roles
        elif not roles & ~_COMMAND:
            sentence[place] = other, OPEN_CLASS

    def _add_stray(self, sentence: list[Labelled], place: int) -> None:
        """A small word that opens no phrase."""
        word = self._chance.choice(_STRAYS)
        place = self._chance.choice((0, len(sentence), len(sentence), place))
        at_edge = place in (0, len(sentence))
        if place == 0 and word == "and":  # it can open a follow-up
            sentence.insert(0, (word, label("FILLER/JOINER")))
        elif at_edge or (_within_command(sentence, place) and not sentence[place - 1][1] & OPEN_CLASS):
            sentence.insert(place, (word, FILLER))

    def _add_word(self, sentence: list[Labelled], place: int) -> None:
        """An unknown word is never passed over, wherever it stands."""
        place = self._chance.choice((0, len(sentence), place))
        if _within_command(sentence, place):
            sentence.insert(place, (self._chance.choice(self._common), OPEN_CLASS))

    def _drop(self, sentence: list[Labelled], place: int) -> None:
        if len(sentence) > 2 and sentence[place][0] in ("the", "a", "my", "is", "you", "it", "turn"):
            del sentence[place]

    def _add_aside(self, sentence: list[Labelled], place: int) -> None:
        if _within_command(sentence, place):
            sentence[place:place] = self._grammar.draw("aside")


def _within_command(sentence: list[Labelled], place: int) -> bool:
    return not any(roles & ~_COMMAND for _, roles in sentence[max(place - 1, 0) : place + 1])
