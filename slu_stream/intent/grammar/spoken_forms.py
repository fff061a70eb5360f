"""A path beside each written form for each way to read it: "6 45" beside "6:45".

They are no rivals of it, so they come after `hear` has weighed the lattice, and take their arc's costs.
"""

from collections.abc import Iterator
from operator import add
from typing import NamedTuple

import numpy as np

from slu_stream.intent.grammar.beam_search import HEARD_ARC
from slu_stream.intent.grammar.phone_lattice import (
    HEAD,
    IS_AMOUNT,
    LENGTH,
    MAX_SOUNDS,
    WORD,
    Hearing,
    PhoneLattice,
    speller,
)
from slu_stream.lattice.structure import EPSILON
from slu_stream.words.languages import Words
from slu_stream.words.normalise import SYMBOLS, has_digit
from slu_stream.words.readings import readings, readings_of_pair
from slu_stream.words.sounds import pronounce

_OTHER_FORM = 0.05  # nats for reading a written form another way; enough to break ties
_UNSAID = 5.0  # for leaving a sign unsaid
_IN_FREE_TEXT = 10.0  # for another form in free text, which is to stay as it was written
_SPREAD = 2 * MAX_SOUNDS  # between the lattice's states, to make room for those within readings


class _Step(NamedTuple):
    source: int
    target: int
    word: str
    cost: float
    free_cost: float
    text_cost: float
    shortfall: float


def add_spoken_forms(hearing: Hearing, language: str) -> PhoneLattice:
    heard = hearing.heard
    if not hearing.written:
        return heard
    arcs = heard.arcs.copy()
    arcs["source"] *= _SPREAD
    arcs["target"] *= _SPREAD
    numbered = {arcs.item(arc)[1] for arc in hearing.written if has_digit(heard.words[arc])}
    after = [arc for arc, source in enumerate(arcs["source"].tolist()) if source in numbered]
    own = {
        arc: _Step(row[0], row[1], heard.words[arc], *row[6:])
        for arc in sorted({*hearing.written, *after})
        for row in [arcs.item(arc)]
    }
    others = [readings(step.word, language, after_number=step.source in numbered) for step in own.values()]
    rows, words, spellings = list[tuple[float, ...]](), [], [heard.sounds.tobytes()]
    spell, at = speller(language), len(heard.sounds)
    for step, forms in [*zip(own.values(), others, strict=True), *_pairs(list(own.values()), language)]:
        for new in (new for form in forms for new in _beside(step, form or (EPSILON,), len(rows))):
            head = memoryview(spelling := spell(new.word)).cast("i")
            # Amounts are read from the written words. Spelt-out ones would only crowd the beam.
            is_amount = head[IS_AMOUNT] and has_digit(new.word)
            rows.append((new.source, new.target, head[WORD], is_amount, at + HEAD, head[LENGTH], *new[3:]))
            words.append(new.word)
            spellings.append(spelling)
            at += len(head)
        if at - len(heard.sounds) - (HEAD - 1) * len(rows) > MAX_SOUNDS:
            return heard
    if not rows:
        return heard
    for (arc, step), forms in zip(own.items(), others, strict=True):
        arcs["cost"][arc] += 2 * _OTHER_FORM * _is_behind(step.word, forms, language)
        # In free text a sign costs nothing, so that leaving it out is never the cheaper way.
        arcs["free_cost"][arc] *= step.word not in SYMBOLS

    arcs, words = np.append(arcs, np.array(rows, HEARD_ARC)), heard.words + words
    order = arcs["source"].argsort(kind="stable")
    arcs, states = arcs[order], np.unique(arcs["source"])
    arcs["source"], arcs["target"] = states.searchsorted(arcs["source"]), states.searchsorted(arcs["target"])
    sounds = np.frombuffer(bytearray().join(spellings), np.int32)
    return PhoneLattice(arcs, sounds, [words[arc] for arc in order.tolist()])


def _is_behind(word: str, forms: tuple[Words, ...], language: str) -> bool:
    """The search keeps one of two paths with the same sounds. "6 45" can fill two slots, and "6:45" not."""
    parted = (form for form in forms if form[1:] and all(map(str.isdecimal, form)))
    return any(pronounce(form, language) == pronounce([word], language) for form in parted)


def _pairs(steps: list[_Step], language: str) -> Iterator[tuple[_Step, tuple[Words, ...]]]:
    """Two steps as one, where their words have readings together."""
    leaving: dict[int, list[_Step]] = {}
    for step in steps:
        leaving.setdefault(step.source, []).append(step)
    for first in (step for step in steps if has_digit(step.word)):
        for second in leaving.get(first.target, ()):
            if forms := readings_of_pair(first.word, second.word, language):
                yield _Step(first.source, second.target, first.word, *map(add, first[3:], second[3:])), forms


def _beside(own: _Step, words: Words, serial: int) -> Iterator[_Step]:
    """A path beside a step, which bears that step's costs. `serial` sets its states apart from all others."""
    states = [own.source, *(own.source + serial + place for place in range(1, len(words))), own.target]
    # Free text may end or begin inside a word, at its apostrophe, but may not hold another form of it.
    marked = 1 if own.word.endswith(f"'{words[-1]}") and len(words[-1]) < len(words[0]) else 0
    cost, shortfall = own.cost + (_OTHER_FORM if words[0] else _UNSAID), own.shortfall
    for place, word in enumerate(words):
        text_cost = own.text_cost / len(words) + _IN_FREE_TEXT * (place == marked)
        yield _Step(
            states[place], states[place + 1], word, cost, own.free_cost / len(words), text_cost, shortfall
        )
        cost = shortfall = 0.0
