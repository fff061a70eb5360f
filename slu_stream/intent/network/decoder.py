"""The network's hypothesis: its likeliest allowed intent, and the CRF's best path and slots for it."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from slu_stream.arrays import Doubles, Flags, Ints
from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.hypothesis import Filled, Hypothesis, Situation
from slu_stream.intent.network.crf import likely_spans, viterbi
from slu_stream.intent.network.encoder import Encoding
from slu_stream.intent.network.gazetteer import Gazetteer
from slu_stream.intent.schema import Frame, Schema
from slu_stream.intent.slots import SlotResolver, SlotValues
from slu_stream.lattice import Lattice
from slu_stream.results import Value
from slu_stream.words.languages import Words

_SPAN_FLOOR = 0.003


class _FrameSlots(NamedTuple):
    values: list[SlotValues]
    lists: Ints  # the number of each slot's phrases in the gazetteer
    bonuses: Doubles


class _Span(NamedTuple):
    slot: int
    start: int
    words: Words


class NetworkDecoder:
    def __init__(self, schema: Schema, resolver: SlotResolver, config: DecodingConfig) -> None:
        self._schema, self._config = schema, config
        values = [[resolver.for_slot(frame.intent, slot) for slot in frame.slots] for frame in schema.frames]
        distinct = dict.fromkeys(each for own in values for each in own)
        numbers = {each: number for number, each in enumerate(distinct)}
        self._gazetteer = Gazetteer([each.phrases for each in distinct])
        self._frames = [
            _FrameSlots(
                own,
                np.array([numbers[each] for each in own], np.int32),
                np.array([config.closed_bonus if each.closed else config.open_bonus for each in own]),
            )
            for own in values
        ]

    def decode(self, encoding: Encoding, situation: Situation) -> Hypothesis:
        """Where no intent is allowed, it is for the likeliest of all."""
        odds = encoding.intents
        if situation.intents:
            odds = odds + [situation.allows(name) for name in self._schema.intents]
        frames = self._schema.intent_frames[int(odds.argmax())]
        frame = frames[int(encoding.output.classes[encoding.row, frames.start : frames.stop].argmax())]
        return self.tag(encoding.lattice, frame, encoding.output.tag_scores(encoding.row, frame))

    def tag(self, lattice: Lattice, frame_number: int, scores: Doubles) -> Hypothesis:
        """`scores` holds a log weight for each arc and each of the frame's tags."""
        frame, (values, lists, bonuses) = self._schema.frames[frame_number], self._frames[frame_number]
        numbered = self._gazetteer.number_words(lattice)
        if values:
            self._gazetteer.favour(lattice, numbered, lists, bonuses, scores)
        field = lattice.sources, lattice.targets, numbered.astype(np.bool_), scores
        words, spans = _read_path(lattice, *viterbi(*field))
        support = _support_by_value(lattice, field, values, {(span.slot, span.words) for span in spans})

        filled = []
        for slot, start, raw in spans:
            name, closed = frame.slots[slot], values[slot].closed
            if match := values[slot].match(raw):
                share = min(support[slot][match.value], 1.0)
                filled.append(
                    Filled(name, match.value, start, raw, closed, match.is_text, match.likeness == 1, share)
                )
            else:
                filled.append(Filled(name, None, start, raw, closed, support=0.0))
        spoken = {each.slot for each in filled}
        lost = [
            name
            for name, own, weights in zip(frame.slots, values, support, strict=True)
            if own.closed and name not in spoken and sum(weights.values()) >= self._config.maybe_lost
        ]
        required = self._required(frame, spoken)
        return Hypothesis(frame.intent, words, filled, frame.fixed, required, lost, frame.repeatable)

    def _required(self, frame: Frame, spoken: set[str]) -> list[str]:
        """Of the sets of slots that make the frame complete, the one that is nearest to being filled."""
        if (stated := self._schema.required.get(frame.intent)) is not None:
            return stated
        given = spoken | frame.fixed.keys()
        return min(frame.complete, key=lambda names: (len(set(names) - given), -len(names)), default=[])


def _read_path(lattice: Lattice, arcs: Ints, tags: Ints) -> tuple[Words, list[_Span]]:
    words: list[str] = []
    bounds: list[list[int]] = []
    for arc, tag in zip(arcs.tolist(), tags.tolist(), strict=True):
        if word := lattice.words[arc]:
            if tag % 2:
                bounds.append([tag // 2, len(words), len(words)])
            if tag:
                bounds[-1][2] += 1
            words.append(word)
    return tuple(words), [_Span(slot, start, tuple(words[start:end])) for slot, start, end in bounds]


def _support_by_value(
    lattice: Lattice,
    field: tuple[Ints, Ints, Flags, Doubles],
    values: list[SlotValues],
    chosen: set[tuple[int, Words]],
) -> list[dict[Value | None, float]]:
    """For each slot, the probability of each value over all paths. None stands for "no listed value"."""
    support: list[dict[Value | None, float]] = [defaultdict(float) for _ in values]
    if not chosen and not any(each.closed for each in values):
        return support
    slots, probabilities, arcs, ends = (column.tolist() for column in likely_spans(*field, _SPAN_FLOOR))
    words = [lattice.words[arc] for arc in arcs]
    for slot, probability, start, end in zip(slots, probabilities, [0, *ends], ends, strict=False):
        raw, own = tuple(words[start:end]), values[slot]
        # Other words in an open slot are another value, and no more need be known of them.
        if own.closed or (slot, raw) in chosen or " ".join(raw) in own.phrases:
            match = own.match(raw)
            support[slot][match.value if match else None] += probability * (match.likeness if match else 1)
    return support
