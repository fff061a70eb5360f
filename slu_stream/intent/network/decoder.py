"""The network's hypothesis: the CRF's best path and slots for the likeliest allowed intent, with values."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.hypothesis import Filled, Hypothesis
from slu_stream.intent.network.encoder import Encoding
from slu_stream.intent.network.gazetteer import Gazetteer
from slu_stream.intent.network.slot_search import FrameSlots, Tagging, search_slots
from slu_stream.intent.schema import Frame, Schema
from slu_stream.intent.slots import SlotResolver
from slu_stream.results import Value

_MAX_VALUES = 64  # spans that are read for one request; any more have no value, which rejects it


class NetworkDecoder:
    def __init__(self, schema: Schema, resolver: SlotResolver, config: DecodingConfig) -> None:
        self._schema, self._config = schema, config
        self._values = [
            [resolver.for_slot(frame.intent, slot) for slot in frame.slots] for frame in schema.frames
        ]
        values = [each for own in self._values for each in own]
        numbers = {each: number for number, each in enumerate(dict.fromkeys(values))}
        self._gazetteer = Gazetteer([each.phrases for each in numbers])
        closed = np.array([each.closed for each in values], np.bool_)
        self._slots = FrameSlots(
            np.array([0, *accumulate(map(len, self._values))], np.int32),
            np.array([numbers[each] for each in values], np.int32),
            np.where(closed, float(config.closed_bonus), float(config.open_bonus)),
            closed,
        )

    def decode(self, encodings: Sequence[Encoding]) -> list[Hypothesis]:
        taggings = search_slots(encodings, self._gazetteer, self._slots)
        return [self._read(each.frame, tagging) for each, tagging in zip(encodings, taggings, strict=True)]

    def _read(self, frame_number: int, tagging: Tagging) -> Hypothesis:
        frame, values, words = self._schema.frames[frame_number], self._values[frame_number], tagging.words
        # For each slot, the probability of each value over all paths. None stands for "no listed value".
        support: dict[int, dict[Value | None, float]] = defaultdict(lambda: defaultdict(float))
        for slot, raw, probability in tagging.rivals:
            match = values[slot].match(raw)
            support[slot][match.value if match else None] += probability * (match.likeness if match else 1)

        filled = list[Filled]()
        for slot, start, end in tagging.spans:
            name, closed, raw = frame.slots[slot], values[slot].closed, words[start:end]
            if len(filled) < _MAX_VALUES and (match := values[slot].match(raw)):
                share = min(support[slot][match.value], 1.0)
                filled.append(
                    Filled(name, match.value, start, raw, closed, match.is_text, match.likeness == 1, share)
                )
            else:
                filled.append(Filled(name, None, start, raw, closed, support=0.0))
        spoken = {each.slot for each in filled}
        lost = [
            frame.slots[slot]
            for slot in sorted(support)
            if values[slot].closed
            and frame.slots[slot] not in spoken
            and sum(support[slot].values()) >= self._config.maybe_lost
        ]
        required = self._required(frame, spoken)
        return Hypothesis(frame.intent, words, filled, frame.fixed, required, lost, frame.repeatable)

    def _required(self, frame: Frame, spoken: set[str]) -> list[str]:
        """Of the sets of slots that make the frame complete, the one that is nearest to being filled."""
        if (stated := self._schema.required.get(frame.intent)) is not None:
            return stated
        if len(frame.complete) < 2:
            return frame.complete[0] if frame.complete else []
        given = spoken | frame.fixed.keys()
        return min(frame.complete, key=lambda names: (len(set(names) - given), -len(names)))
