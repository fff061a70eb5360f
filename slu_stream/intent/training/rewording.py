"""Variations that leave an example's meaning as it is."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from slu_stream.intent.data.corpus import Corpus, Example
from slu_stream.words.languages import language_of

_POLITE = 0.1
_UNLISTED = 0.12
_SELF_EVIDENT = 12  # so many written examples of an open slot show by themselves how it varies


class Reworder:
    def __init__(self, corpus: Corpus, stray_words: Sequence[str], rng: random.Random) -> None:
        self._language, self._stray_words, self._rng = language_of(corpus.language), stray_words, rng
        shown = Counter((example.intent, span.name) for example in corpus.examples for span in example.spans)
        self._listed = {
            key
            for key, names in corpus.slot_lists.items()
            for values in (corpus.lists[name] for name in names)
            if values.kind == "values" and (values.closed or shown[key] < _SELF_EVIDENT)
        }

    def reword(self, example: Example) -> Example:
        rng = self._rng
        # A slot must be found by its surroundings too, or a value added after training would be lost.
        for index, span in enumerate(example.spans):
            if (example.intent, span.name) in self._listed and rng.random() < _UNLISTED:
                stray = tuple(rng.choices(self._stray_words, k=rng.choice((1, 1, 2))))
                example = example.spliced(example.spans[index].start, example.spans[index].end, stray)
        if self._language.openers and rng.random() < _POLITE:
            example = example.spliced(0, 0, rng.choice(self._language.openers))
        if self._language.closers and rng.random() < _POLITE:
            example = replace(example, words=example.words + rng.choice(self._language.closers))
        return example
