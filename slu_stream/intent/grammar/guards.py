"""Reasons not to act that the costs of readings miss."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from slu_stream.arrays import Doubles
from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.cues import KINDS, cues_in, outside_slots
from slu_stream.intent.decision import NOT_A_COMMAND, Decision, doubtful_slot
from slu_stream.intent.grammar.automaton import Automaton, Gap
from slu_stream.intent.grammar.meanings import Meaning
from slu_stream.intent.grammar.readings import Readings
from slu_stream.intent.phrases import phrases_for
from slu_stream.intent.schema import Schema, Speech
from slu_stream.lattice import Lattice, best_paths
from slu_stream.results import Slot, Value
from slu_stream.words.numbers import find_numbers


class _Guard(NamedTuple):
    values: set[Value]  # that the gap admits
    listed: set[Value]  # all of its list's
    words: set[str]  # of its templates


class Guards:
    def __init__(self, schema: Schema, automaton: Automaton) -> None:
        self._guards: dict[tuple[str, str], list[_Guard]] = defaultdict(list)
        for intent, guards in automaton.guards.items():
            for label, words in guards:
                gap = automaton.labels[label]
                assert isinstance(gap, Gap)
                values = schema.lists[gap.list_name]
                guard = _Guard(set(values.values_for(gap).values()), set(values.values.values()), set(words))
                self._guards[intent, gap.slot].append(guard)
        self._language = schema.language
        self._cues = {(frame.intent, cue) for frame in schema.frames for cue in frame.cues}
        phrases = chain(
            (label for label in automaton.labels if isinstance(label, str)),
            automaton.openers,
            *(each.values for each in schema.lists.values()),
        )
        self._vocabulary = {word for phrase in phrases for word in phrase.split()}
        self._template_words = {
            word for label in automaton.labels if isinstance(label, str) for word in label.split()
        }
        self._implied = {
            (frame.intent, name)
            for frame in schema.frames
            for name, value in frame.fixed.items()
            if value is None
        }
        self._amount_slots = {
            intent: slot
            for intent, slots in schema.slot_lists.items()
            for slot, names in sorted(slots.items(), reverse=True)
            if any(
                schema.lists[name].kind not in ("values", "text") for name in names if name in schema.lists
            )
        }

    def against_reading(self, meaning: Meaning, lattice: Lattice, speech: Doubles) -> str | None:
        """Edits and free text can swallow a "not", an "except" or a second command."""
        reading, phrases = meaning.reading, phrases_for(self._language)
        for kind, signs in ((Speech.NEGATED, phrases.negators), (Speech.COMPOUND, phrases.conjunctions)):
            if speech[kind] > DecodingConfig().suspect:
                passed_over = set(best_paths(lattice, 1)[0].words) - set(reading.words)
                if not signs.isdisjoint(reading.loose | passed_over):
                    return NOT_A_COMMAND[kind]
        if reading.strain > DecodingConfig().slight_strain:
            for cue in cues_in(
                outside_slots(" ".join(reading.words), (slot.raw for slot in meaning.slots)), self._language
            ):
                if (meaning.intent, cue) not in self._cues:
                    return NOT_A_COMMAND[KINDS[cue]]
        return None

    def against_paraphrase(self, own: Decision, found: Readings) -> str | None:
        """The network passes over words that it does not know, and knows nothing of contexts."""
        words = outside_slots(own.text, (slot.raw for slot in own.slots)).split()
        carrier, intent = set(words), own.alternatives[0].intent
        bound = (
            min([found.unexplained, *(reading.cost for reading in found.best)])
            + DecodingConfig().unknown_margin
        )
        unknown = (
            each
            for reading in found.best
            if reading.intent == intent and reading.cost < bound
            for each in reading.filled
            if each.value is None and each.gap.slot and each.words
        )
        for each in unknown:
            if carrier.issuperset(each.words) and self._vocabulary.isdisjoint(each.words):
                return doubtful_slot(each.gap.slot)
        misfits = (slot for slot in own.slots if slot.raw and not self._suits(intent, slot, carrier))
        doubtful = chain((slot.name for slot in misfits), self._maybe_lost(intent, own.slots, words))
        return next(map(doubtful_slot, doubtful), None)

    def _maybe_lost(self, intent: str, slots: list[Slot], words: list[str]) -> Iterator[str]:
        """The slots whose value may be among the words outside all slots."""
        if intent in self._amount_slots:
            for start, end, number in find_numbers(words, self._language):
                if number != 1 and not self._template_words.issuperset(words[start:end]):  # "the red one"
                    yield self._amount_slots[intent]
        if set(words) - self._vocabulary - {"_"}:  # a misheard room must not become the speaker's own
            yield from (slot.name for slot in slots if not slot.raw and (intent, slot.name) in self._implied)

    def _suits(self, intent: str, slot: Slot, carrier: set[str]) -> bool:
        """Home Assistant unlocks a lock by turning it off, so "get the front door shut" must not do that."""
        guards = self._guards.get((intent, slot.name), [])
        if not any(slot.value in guard.listed for guard in guards):
            return True
        telling = carrier - set.intersection(*(guard.words for guard in guards))
        most = max(len(telling & guard.words) for guard in guards)
        likeliest = [guard for guard in guards if len(telling & guard.words) == most]
        if not most:  # a wording that no template has is taken for the commonest kind
            likeliest = [max(guards, key=lambda guard: len(guard.words))]
        return any(slot.value in guard.values for guard in likeliest)
