"""The path and the slots of one utterance, given its intent, and whether they are fit to act on."""

from collections import defaultdict
from itertools import chain
from typing import NamedTuple

import numpy as np

from slu_stream.arrays import Doubles, Flags, Ints
from slu_stream.intent.decision import TWO_COMMANDS, Situation, doubtful_slot, missing_slots
from slu_stream.intent.network.crf import likely_spans, viterbi
from slu_stream.intent.network.gazetteer import Gazetteer
from slu_stream.intent.schema import Frame, Schema
from slu_stream.intent.slots import SlotValues
from slu_stream.lattice import Lattice
from slu_stream.results import Slot, Value

# Added to the log weight of each word of a listed phrase. This is how an edited list takes effect.
_LISTED_BONUS = {True: 4.0, False: 0.5}  # by "the slot is closed"

_SPAN_FLOOR = 0.003
_SURE_VALUE = 0.5  # a listed value or a number must be likelier than not
_SURE_TEXT = 0.1  # free text is of use even when its exact words are in doubt
_MAYBE_LOST = 0.3  # a closed slot that is this likely, but not on the best path, may have been lost


class Filling(NamedTuple):
    text: str
    slots: list[Slot]
    objection: str | None  # why the command must not be carried out


class _FrameSlots(NamedTuple):
    values: list[SlotValues]
    lists: Ints  # the number of each slot's phrases in the finder
    bonuses: Doubles


class NetworkDecoder:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        # A slot that names no list takes the list of its own name, so that users can add one later.
        keys = [
            [tuple(schema.slot_lists.get(frame.intent, {}).get(slot, [slot])) for slot in frame.slots]
            for frame in schema.frames
        ]
        numbers = {key: number for number, key in enumerate(dict.fromkeys(chain(*keys)))}
        shared = [
            SlotValues([schema.lists[name] for name in key if name in schema.lists], schema.language)
            for key in numbers
        ]
        self._finder = Gazetteer([values.phrases for values in shared])
        self._frames = []
        for lists in ([numbers[key] for key in own] for own in keys):
            values = [shared[number] for number in lists]
            bonuses = np.array([_LISTED_BONUS[each.closed] for each in values])
            self._frames.append(_FrameSlots(values, np.array(lists, np.int32), bonuses))

    def fill(self, lattice: Lattice, frame_number: int, scores: Doubles, situation: Situation) -> Filling:
        """`scores` holds a log weight for each arc and each of the frame's tags."""
        frame, (values, lists, bonuses) = self._schema.frames[frame_number], self._frames[frame_number]
        numbered = self._finder.number_words(lattice)
        if values:
            self._finder.favour(lattice, numbered, lists, bonuses, scores)
        field = lattice.sources, lattice.targets, numbered.astype(np.bool_), scores
        words, spans = _read_path(lattice, *viterbi(*field))
        support = _support_by_value(lattice, field, values, spans)

        slots = []
        for slot, raw in spans:
            match = values[slot].match(raw)
            confidence = min(support[slot][match.value], 1.0) if match else 0.0
            value = match.value if match else " ".join(raw)
            slots.append(Slot(frame.slots[slot], value, " ".join(raw), round(confidence, 4)))
        objection = self._object(frame, values, slots, support)
        spoken = {slot.name for slot in slots}
        unspoken, missing = situation.unspoken(
            {name: frame.fixed[name] for name in frame.fixed if name not in spoken}
        )
        return Filling(" ".join(words), slots + unspoken, objection or missing_slots(missing))

    def _object(
        self,
        frame: Frame,
        values: list[SlotValues],
        slots: list[Slot],
        support: list[dict[Value | None, float]],
    ) -> str | None:
        filled = {slot.name for slot in slots} | set(frame.fixed)
        stated = self._schema.required.get(frame.intent)
        choices = frame.complete if stated is None else [stated]
        needed = min(choices, key=lambda names: (len(set(names) - filled), -len(names)), default=[])
        if missing := [name for name in needed if name not in filled]:
            return missing_slots(missing)

        for name, slot_values, weights in zip(frame.slots, values, support, strict=True):
            found = [slot for slot in slots if slot.name == name]
            if slot_values.closed:
                sure = (
                    min(slot.confidence for slot in found) >= _SURE_VALUE
                    if found
                    else (sum(weights.values()) < _MAYBE_LOST)
                )
            else:
                sure = name not in needed or all(slot.confidence >= _SURE_TEXT for slot in found)
            if not sure:
                return doubtful_slot(name)
            if (
                slot_values.closed
                and name not in frame.repeatable
                and len({slot.value for slot in found}) > 1
            ):
                return TWO_COMMANDS
        return None


def _read_path(
    lattice: Lattice, arcs: Ints, tags: Ints
) -> tuple[list[str], list[tuple[int, tuple[str, ...]]]]:
    """The words of a tagged path, and the slot and words of each span on it."""
    words: list[str] = []
    spans: list[tuple[int, tuple[str, ...]]] = []
    for arc, tag in zip(arcs.tolist(), tags.tolist(), strict=True):
        if word := lattice.words[arc]:
            words.append(word)
            if tag % 2:
                spans.append((tag // 2, (word,)))
            elif tag:
                spans[-1] = spans[-1][0], (*spans[-1][1], word)
    return words, spans


def _support_by_value(
    lattice: Lattice,
    field: tuple[Ints, Ints, Flags, Doubles],
    values: list[SlotValues],
    chosen: list[tuple[int, tuple[str, ...]]],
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
            value, likeness = own.match(raw) or (None, 1.0)
            support[slot][value] += probability * likeness
    return support
