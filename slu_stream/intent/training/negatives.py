"""Speech that must be rejected, made up for a corpus that has no examples of it."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from slu_stream.arrays import Floats
from slu_stream.files import read_text
from slu_stream.intent.data.corpus import Corpus, Example
from slu_stream.intent.schema import Speech
from slu_stream.intent.training.frames import masked
from slu_stream.words.languages import Words, language_of
from slu_stream.words.normalise import normalise
from slu_stream.words.sounds import log_frequency
from slu_stream.words.vectors import WordVectors

OFF_TOPIC = Path(__file__).with_name("off_topic.txt")

# A made-up sentence this like one of the corpus's own is dropped: the user's label wins.
_SAME_TOPIC = 0.7
_NEAR_MISS = 0.9  # for a sentence with a word unlike any of the corpus's: "turn on the television"
_SAME_WORD = 0.4
_RARE = -7.5  # log frequency; commoner words name no subject
_SUBJECT = -6.0
_NEAR_MISS_SHARE = 0.35
_SAME_SENTENCE = {Speech.NEGATED: 0.75, Speech.COMPOUND: 0.9}
_ATTEMPTS = 10


class Negatives:
    def __init__(self, corpus: Corpus, vectors: WordVectors, rng: random.Random) -> None:
        self._rng, self._language = rng, language_of(corpus.language)
        self._examples = [example for example in corpus.examples if example.words]
        self._by_first_word = defaultdict(list)
        for example in self._examples:
            self._by_first_word[example.words[0]].append(example)

        own = sorted({example.words for example in self._examples})
        others = [words for line in read_text(OFF_TOPIC).splitlines() if (words := tuple(normalise(line)))]
        self._gist = _Gist(others, vectors)
        own_gists = self._gist.of_all(own)
        known = {word for words in own for word in words}
        foreign = _foreign({word for words in others for word in words}, known, vectors)
        self._off_topic = [
            words
            for words in others
            if not _resembles(
                self._gist.of(words), own_gists, _SAME_TOPIC if foreign.isdisjoint(words) else _NEAR_MISS
            )
        ]
        marks = {Speech.NEGATED: self._language.negators, Speech.COMPOUND: self._language.conjunctions}
        carriers = {example.words: masked(example) for example in self._examples}
        self._own_like = {
            kind: own_gists[[not words.isdisjoint(carriers[sentence]) for sentence in own]]
            for kind, words in marks.items()
        }
        self._strays = {word for words in others for word in words if len(word) > 3} - known
        self.stray_words = sorted(self._strays) or sorted(known)
        self._polite = {
            word for words in (*self._language.openers, *self._language.closers) for word in words
        }
        self._foreign = sorted(foreign)
        has_text = {
            key
            for key, names in corpus.slot_lists.items()
            if not all(corpus.lists[name].closed for name in names)
        }
        self._from_templates = [
            example
            for example in self._examples
            if example.sampled and all((example.intent, span.name) not in has_text for span in example.spans)
        ]

    def draw(self) -> tuple[Words, Speech]:
        if (
            self._from_templates
            and self._foreign
            and self._rng.random() < _NEAR_MISS_SHARE
            and (words := self._near_miss())
        ):
            return words, Speech.OFF_TOPIC
        kind = self._rng.choices([Speech.OFF_TOPIC, Speech.NEGATED, Speech.COMPOUND], [4, 2, 3])[0]
        if kind != Speech.OFF_TOPIC and self._language.refusals and self._examples:
            for _ in range(_ATTEMPTS):
                example = self._rng.choice(self._examples)
                words = self._negate(example) if kind == Speech.NEGATED else self._join(example)
                if words and not _resembles(self._gist.of(words), self._own_like[kind], _SAME_SENTENCE[kind]):
                    return words, kind
        return self._chatter(), Speech.OFF_TOPIC

    def _near_miss(self) -> Words:
        """A command about something else: "cancel my ticket" from "cancel my timer"."""
        example = self._rng.choice(self._from_templates)
        if any(span.start for span in example.spans) and self._rng.random() < 0.7:
            return ()  # a slot shows the topic by itself
        words, carrier = example.words, masked(example)
        places = [at for at, word in enumerate(carrier) if at and word != "_" and word not in self._polite]
        at = min(places, key=lambda at: log_frequency(words[at]), default=0)
        if not at or log_frequency(words[at]) > _SUBJECT:
            return ()
        return (
            *words[:at],
            *self._rng.choices(self._foreign, k=self._rng.choice((1, 1, 2))),
            *words[at + 1 :],
        )

    def _chatter(self) -> Words:
        rng, chance = self._rng, self._rng.random()
        if chance < 0.12 or not self._off_topic:
            return tuple(rng.choices(self.stray_words, k=rng.randint(1, 6)))
        words = rng.choice(self._off_topic)
        if chance < 0.35:  # other subjects in the same shapes, so that the sentences are not learned by heart
            words = tuple(
                rng.choice(self.stray_words) if len(w) > 3 and rng.random() < 0.4 else w for w in words
            )
        elif chance < 0.5:  # a fragment, which keeps at least one word that is foreign to the corpus
            start = rng.randrange(len(words))
            piece = words[start : start + rng.randint(1, 4)]
            words = words if self._strays.isdisjoint(piece) else piece
        return words

    def _negate(self, example: Example) -> Words:
        words, phrases = example.words, self._language
        if words[0] in phrases.asking or not phrases.negators.isdisjoint(words):
            return ()
        refusal = self._rng.choice(phrases.refusals)
        if phrases.negates_inside:
            place = self._rng.randint(1, len(words))
            return words[:place] + refusal + words[place:]
        for opener in sorted(phrases.openers, key=len, reverse=True):
            if words[: len(opener)] == opener and len(words) > len(opener):
                words = words[len(opener) :]
        return refusal + words

    def _join(self, first: Example) -> Words:
        rng = self._rng
        alike = rng.random() < 0.3
        second = rng.choice(self._by_first_word[first.words[0]] if alike else self._examples)
        if second.words == first.words:
            return ()
        ending = second.words
        if alike and second.intent != first.intent:  # "turn on the light and off the fan"
            ending = ending[1:] or ending
        return first.words + rng.choice(self._language.joiners) + ending


class _Gist:
    """A sentence as a unit vector in which words count for less the commoner they are."""

    def __init__(self, others: Sequence[Words], vectors: WordVectors) -> None:
        self._vectors = vectors
        self._counts, self._total = Counter(word for words in others for word in set(words)), len(others)
        self._rows: dict[str, Floats] = {}

    def of(self, words: Words) -> Floats:
        for word in words:
            if word not in self._rows:
                rarity = math.log(self._total / (3 + self._counts[word]))
                self._rows[word] = self._vectors.embed([word])[0] * np.float32(rarity)
        total: Floats = np.sum([self._rows[word] for word in words], axis=0)
        return total / np.float32(np.linalg.norm(total) + 1e-9)

    def of_all(self, sentences: Sequence[Words]) -> Floats:
        return np.array([self.of(words) for words in sentences], np.float32).reshape(-1, self._vectors.size)


def _foreign(words: set[str], known: set[str], vectors: WordVectors) -> set[str]:
    rare = sorted(word for word in words - known if log_frequency(word) < _RARE)
    theirs, ours = (vectors.embed(each) for each in (rare, sorted(known)))
    theirs, ours = (rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-9) for rows in (theirs, ours))
    return {word for word, row in zip(rare, theirs, strict=True) if not _resembles(row, ours, _SAME_WORD)}


def _resembles(gist: Floats, gists: Floats, likeness: float) -> bool:
    return bool((gists @ gist).max(initial=0) > likeness)
