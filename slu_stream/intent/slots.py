"""The path and the slots of one utterance, given its intent, and whether they are fit to act on."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from slu_stream.arrays import Doubles, Ints
from slu_stream.intent.schema import Frame, Schema
from slu_stream.intent.tagging import begin_tag, best_tagging, likely_spans
from slu_stream.intent.values import SlotValues
from slu_stream.lattice import Lattice
from slu_stream.results import Slot, Value

TWO_COMMANDS = "more than one command"

# Added to the log weight of each word of a listed phrase. This is how an edited list takes effect.
_LISTED_BONUS = {True: 4.0, False: 1.0}  # by "the slot is closed"

_SPAN_FLOOR = 0.003
_SURE_VALUE = 0.5  # a listed value or a number must be likelier than not
_SURE_TEXT = 0.1  # free text is of use even when its exact words are in doubt
_MAYBE_LOST = 0.3  # a closed slot that is this likely, but not on the best path, may have been lost


class Filling(NamedTuple):
    text: str
    slots: list[Slot]
    objection: str | None  # why the command must not be carried out


class SlotFiller:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        shared: dict[tuple[str, ...], SlotValues] = {}
        self._values: list[list[SlotValues]] = []  # by frame, then by slot
        for frame in schema.frames:
            # A slot that names no list takes the list of its own name, so that users can add one later.
            named = schema.slot_lists.get(frame.intent, {})
            keys = [tuple(named.get(slot, [slot])) for slot in frame.slots]
            for key in set(keys) - set(shared):
                lists = [schema.lists[name] for name in key if name in schema.lists]
                shared[key] = SlotValues(lists, schema.language)
            self._values.append([shared[key] for key in keys])

    def fill(self, lattice: Lattice, frame_number: int, scores: Doubles) -> Filling:
        """`scores` holds a log weight for each arc and each of the frame's tags."""
        frame, values = self._schema.frames[frame_number], self._values[frame_number]
        for slot, slot_values in enumerate(values):
            for arc, continues in slot_values.listed_arcs(lattice):
                scores[arc, begin_tag(slot) + continues] += _LISTED_BONUS[slot_values.closed]
        field = lattice.sources, lattice.targets, np.array(list(map(bool, lattice.words))), scores
        words, spans = _read_path(lattice, *best_tagging(*field))
        support = _support_by_value(lattice, likely_spans(*field, _SPAN_FLOOR), values) if values else []

        slots = []
        for slot, raw in spans:
            match = values[slot].match(raw)
            confidence = min(support[slot][match.value], 1.0) if match else 0.0
            value = match.value if match else " ".join(raw)
            slots.append(Slot(frame.slots[slot], value, " ".join(raw), round(confidence, 4)))
        objection = self._object(frame, values, slots, support)
        spoken = {slot.name for slot in slots}
        slots += [Slot(name, value, "", 1.0) for name, value in frame.fixed.items() if name not in spoken]
        return Filling(" ".join(words), slots, objection)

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
            return f"missing slot: {', '.join(missing)}"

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
                return f"doubtful slot: {name}"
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
    lattice: Lattice, spans: Sequence[tuple[int, float, Ints]], values: list[SlotValues]
) -> list[dict[Value | None, float]]:
    """For each slot, the probability of each value over all paths. None stands for "no listed value"."""
    by_words: dict[tuple[int, tuple[str, ...]], float] = defaultdict(float)
    for slot, probability, arcs in spans:
        by_words[slot, tuple(word for arc in arcs.tolist() if (word := lattice.words[arc]))] += probability
    support: list[dict[Value | None, float]] = [defaultdict(float) for _ in values]
    for (slot, words), probability in by_words.items():
        value, likeness = values[slot].match(words) or (None, 1.0)
        support[slot][value] += probability * likeness
    return support
