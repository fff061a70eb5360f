"""Which tagger gives a model's words their roles: a learned one, or its language's word list."""

from collections.abc import Sequence

import numpy as np

from slu_stream.arrays import Floats
from slu_stream.intent.roles.role import Role
from slu_stream.intent.roles.tagger import RoleTagger, Tagger, Tensors
from slu_stream.words.languages import language_of
from slu_stream.words.numbers import MAX_WORDS, read_duration, read_number


class ListTagger(Tagger):
    """Sees no context but an amount's. A word that the language's file does not list is a thing."""

    def __init__(self, language: str) -> None:
        self._code, self._language = language, language_of(language)

    def tag(self, sentences: Sequence[Sequence[str]]) -> list[Floats]:
        return list(map(self.probabilities, sentences))

    def probabilities(self, words: Sequence[str]) -> Floats:
        roles = [self._role(word) for word in words]
        for start in range(len(words)):
            for opener in self._language.delay_openers:
                if tuple(words[start : start + len(opener)]) == opener:
                    first = start + len(opener)
                    ends = range(min(len(words), first + MAX_WORDS), first, -1)
                    end = next((end for end in ends if read_duration(words[first:end], self._code)), start)
                    roles[start:end] = [Role.DELAY] * (end - start)
        return np.eye(len(Role), dtype=np.float32)[roles]

    def _role(self, word: str) -> Role:
        if name := self._language.roles.get(word):
            return Role[name.upper()]
        return Role.THING if read_number([word], self._code) is None else Role.NUMBER


def open_tagger(tensors: Tensors, language: str) -> Tagger:
    return RoleTagger(tensors) if tensors else ListTagger(language)
