"""Completes the last command with a bare value: the reply to a missing slot, or "no, the bedroom"."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from slu_stream.intent.dialogue.anaphora import shape_of
from slu_stream.intent.dialogue.clause import Clause, Sentence, Slots
from slu_stream.intent.roles.role import Role
from slu_stream.intent.roles.tagger import likeliest_roles
from slu_stream.intent.roles.wording import ENQUIRIES, QUALIFIERS
from slu_stream.intent.slots import Match
from slu_stream.intent.transcript import Piece
from slu_stream.lattice import as_written
from slu_stream.results import Command, Slot, Value
from slu_stream.words.languages import Words
from slu_stream.words.normalise import UNKNOWN

_MAX_WORDS = 12
_AROUND_A_VALUE = frozenset({Role.FILLER, Role.CORRECTION, Role.JOINER})


class _Found(NamedTuple):
    slot: str
    words: Words
    match: Match


class Completion:
    """Of one earlier command."""

    def __init__(self, sentence: Sentence, intent: str, slots: Slots) -> None:
        self._sentence, self._intent, self._slots = sentence, intent, slots
        classifier, schema = sentence.classifier, sentence.classifier.model.schema
        self._wording = classifier.wordings[intent]
        self._shape = shape_of(self._wording, slots)
        self._frames = [frame for frame in schema.frames if frame.intent == intent]
        names = sorted({name for frame in self._frames for name in frame.slots})
        self._values = {name: classifier.resolver.for_slot(intent, name) for name in names}
        self._required = schema.required.get(intent)

    def missing(self, slots: Slots) -> list[str]:
        """The fewest slots that would complete the command."""
        choices = [self._required] if self._required is not None else [
            [*names, *frame.fixed]
            for frame in self._frames
            if all(value in (None, slots.get(name)) for name, value in frame.fixed.items())
            for names in frame.complete
        ]  # fmt: skip
        return min(([name for name in names if name not in slots] for names in choices), key=len, default=[])

    def complete(self, pieces: Sequence[Piece]) -> Clause | None:
        """The confidence is the share of the paths that give these values."""
        if len(pieces) > _MAX_WORDS or not self._sentence.situation.allows(self._intent):
            return None
        variants = self._sentence.transcript.variants(pieces)
        total = sum(math.exp(score) for _, score in variants)
        readings: dict[frozenset[tuple[str, Value]], tuple[list[_Found], float]] = {}
        for words, score in variants:
            if found := self._read(words):
                key = frozenset((each.slot, each.match.value) for each in found)
                first, share = readings.get(key, (found, 0.0))
                readings[key] = (
                    first,
                    share + math.exp(score) * math.prod(each.match.likeness for each in found),
                )
        if not readings:
            return None
        found, share = max(readings.values(), key=lambda reading: reading[1])
        return self._merge(found, round(share / total, 4))

    def _read(self, words: Words) -> list[_Found]:
        """Values, longest first, with nothing between them that matters. Empty for any other words."""
        roles = likeliest_roles(self._sentence.classifier.tagger, words)
        carried = {Role[name] for name in (*self._wording.by_role, *self._wording.open_roles)}
        harmless = _AROUND_A_VALUE | (ENQUIRIES & {Role[name] for name in self._wording.open_roles})
        if UNKNOWN in words or not words:
            return []
        found: list[_Found] = []
        at = 0
        while at < len(words):
            value, end = next(self._values_from(words, at), (None, at + 1))
            if value:
                is_name = isinstance(value.match.value, str)
                if value.slot in {each.slot for each in found} or (
                    not is_name and {*roles[at:end]} & QUALIFIERS - carried - _AROUND_A_VALUE
                ):
                    return []
                found.append(value)
            elif roles[at] not in harmless and words[at] not in self._shape.topics:
                return self._read_text(words, roles)
            at = end
        return found

    def _values_from(self, words: Words, start: int) -> Iterator[tuple[_Found, int]]:
        units = self._wording.units
        for end in range(len(words), start, -1):
            matches = [
                _Found(name, words[start:end], match)
                for name, values in self._values.items()
                if (match := values.match(words[start:end]))
                and not match.is_text
                and (match.likeness == 1 or isinstance(match.value, str))  # "for half an hour" has no four
            ]
            # An amount may fit several slots. Its unit tells which, or else the last command does.
            with_unit = [
                each for each in matches if set(words[end : end + 1]) & set(units.get(each.slot, ()))
            ]
            asked = [
                each for each in matches if each.slot in (self._required or ()) or each.slot in self._slots
            ]
            if len(chosen := with_unit or asked or matches) > 1:
                chosen = [each for each in chosen if each.slot in self._shape.slots]
            if len(chosen) == 1:
                yield chosen[0], end + bool(with_unit)

    def _read_text(self, words: Words, roles: list[Role]) -> list[_Found]:
        """Any words will do for free text, but only where it was asked for."""
        missing = self.missing(self._slots)
        if len(missing) != 1 or missing[0] not in self._values or {*roles} & QUALIFIERS - {Role.JOINER}:
            return []
        kept = [at for at, role in enumerate(roles) if role != Role.FILLER]
        text = words[kept[0] : kept[-1] + 1]
        match = self._values[missing[0]].match(text)
        return [_Found(missing[0], text, match)] if match else []

    def _merge(self, found: list[_Found], confidence: float) -> Clause | None:
        sentence, kept = self._sentence, dict(self._slots)
        if not self.missing(kept) and any(not isinstance(each.match.value, str) for each in found):
            # "No, two hours" replaces the ten minutes.
            kept = {name: value for name, value in kept.items() if isinstance(value, str | bool)}
        new = []
        for name, words, match in found:
            if not sentence.classifier.contexts.may_replace(self._intent, name, kept.get(name), match.value):
                return None
            value = as_written(sentence.lattice, words) if match.is_text else match.value
            new.append(Slot(name, value, " ".join(words), confidence))
            kept.pop(name, None)
        slots = [*new, *(Slot(name, value, "", 1.0) for name, value in kept.items())]
        names = {slot.name for slot in slots}
        if confidence < sentence.threshold or not any(
            names <= each.slots.keys() for each in self._wording.shapes
        ):
            return None
        return Clause(
            Command(self._intent, confidence, slots), has_text=any(each.match.is_text for each in found)
        )
