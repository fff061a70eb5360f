"""Variations that leave an example's meaning as it is."""

import random
from collections.abc import Sequence
from dataclasses import replace

from slu_stream.intent.sentences.corpus import Corpus, Example, Span
from slu_stream.intent.training.phrases import Words, phrases_for

_POLITE = 0.1
_UNLISTED = 0.12


class Reworder:
    def __init__(self, corpus: Corpus, stray_words: Sequence[str], rng: random.Random) -> None:
        self._phrases, self._stray_words, self._rng = phrases_for(corpus.language), stray_words, rng
        self._listed = {
            key
            for key, names in corpus.slot_lists.items()
            if any(corpus.lists[name].kind == "values" for name in names if name in corpus.lists)
        }

    def reword(self, example: Example) -> Example:
        rng = self._rng
        # A slot must be found by its surroundings too, or a value added after training would be lost.
        for index, span in enumerate(example.spans):
            if (example.intent, span.name) in self._listed and rng.random() < _UNLISTED:
                stray = tuple(rng.choices(self._stray_words, k=rng.choice((1, 1, 2))))
                example = _splice(example, example.spans[index].start, example.spans[index].end, stray)
        if self._phrases.openers and rng.random() < _POLITE:
            example = _splice(example, 0, 0, rng.choice(self._phrases.openers))
        if self._phrases.closers and rng.random() < _POLITE:
            example = replace(example, words=example.words + rng.choice(self._phrases.closers))
        return example


def _splice(example: Example, start: int, end: int, words: Words) -> Example:
    """Put `words` in place of those from `start` to `end`, which are one whole span or none at all."""
    shift = len(words) - (end - start)
    spans = tuple(
        Span(span.name, span.start + shift * (span.start >= end), span.end + shift * (span.end >= end))
        for span in example.spans
    )
    return replace(example, words=example.words[:start] + words + example.words[end:], spans=spans)
