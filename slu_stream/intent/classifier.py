"""From lattices to decisions: the intent, its slots, and whether to act."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from slu_stream.arrays import Doubles, Floats
from slu_stream.intent.cues import KINDS, cues_in, outside_slots
from slu_stream.intent.decision import (
    LOW_CONFIDENCE,
    MAX_ALTERNATIVES,
    NOT_A_COMMAND,
    NOT_ALLOWED,
    TWO_COMMANDS,
    Decision,
    Situation,
)
from slu_stream.intent.grammar.arbiter import Arbiter
from slu_stream.intent.model import Model
from slu_stream.intent.network.backends.choice import open_backend
from slu_stream.intent.network.backends.output import Output
from slu_stream.intent.network.decoder import NetworkDecoder
from slu_stream.intent.network.probabilities import COMMAND_POWER, probabilities
from slu_stream.intent.phrases import phrases_for
from slu_stream.intent.schema import Speech
from slu_stream.lattice import Lattice, from_nbest, from_words, prune
from slu_stream.results import Alternative

DEFAULT_THRESHOLD = 0.5
_MAX_BATCH = 256  # bounds the memory for arc states

# A caller's list of intents is strong evidence of what was meant, but no proof: the others keep this weight.
_EXCLUDED_WEIGHT = 0.2

_SURE_HALF = 0.8
_MAX_CUTS = 3


class Classifier:
    """For one thread at a time."""

    def __init__(self, model: Model, device: str = "cpu") -> None:
        self.model = model
        self.backend = open_backend(model, device)
        self._filler = NetworkDecoder(model.schema)
        automaton = model.schema.automaton
        self._arbiter = automaton and Arbiter(model.schema, automaton)
        self._conjunctions = phrases_for(model.schema.language).conjunctions

    def class_scores(self, lattices: Sequence[Lattice]) -> Floats:
        """The network's raw scores, for `probabilities`."""
        return np.concatenate([output.classes for _, output in self._run(lattices)])

    def warm(self) -> None:
        """Run every compiled loop once, so that no request waits for one to load."""
        lattice = from_nbest([("warm up", 0.0), ("warm it up", -1.0), ("far behind", -99.0)])
        self.classify([lattice])
        frames = self.model.schema.frames
        richest = max(range(len(frames)), key=lambda frame: len(frames[frame].slots))
        scores = np.zeros((len(lattice), 2 * len(frames[richest].slots) + 1))
        self._filler.fill(lattice, richest, scores, Situation())

    def classify(self, lattices: Sequence[Lattice], situations: Sequence[Situation] = ()) -> list[Decision]:
        """A decision for each lattice, in its situation if one is given."""
        decisions = self._decide_each(lattices, situations)
        for row, decision in enumerate(decisions):
            if decision.objection is None and self._is_half_of_two_commands(decision):
                decisions[row] = replace(decision, objection=TWO_COMMANDS)
        return decisions

    def _is_half_of_two_commands(self, whole: Decision) -> bool:
        """A second guard beside the network's own judgement: each side of an "and" is put to it alone."""
        words = whole.text.split()
        if whole.is_literal or self._conjunctions.isdisjoint(words):
            return False
        masked = outside_slots(whole.text, (slot.raw for slot in whole.slots))
        cuts = [at for at, word in enumerate(masked.split()[:-1]) if at and word in self._conjunctions]
        for cut in cuts[:_MAX_CUTS]:
            halves = self._decide_each([from_words(words[:cut]), from_words(words[cut + 1 :])])
            intents = {half.alternatives[0].intent for half in halves if half.confidence >= _SURE_HALF}
            if len(intents) == 2 and whole.alternatives[0].intent in intents:
                return True
        return False

    def _decide_each(
        self, lattices: Sequence[Lattice], situations: Sequence[Situation] = ()
    ) -> list[Decision]:
        decisions: list[Decision] = []
        for pruned, output in self._run(lattices):
            intents, speech = probabilities(output.classes, self.model.schema, self.model.temperature)
            for row, lattice in enumerate(pruned):
                case = intents[row], speech[row], situations[len(decisions)] if situations else Situation()
                by_network = partial(self._decide, lattice, output, row, *case)
                decisions.append(
                    self._arbiter.decide(lattice, *case, by_network) if self._arbiter else by_network()
                )
        return decisions

    def _run(self, lattices: Sequence[Lattice]) -> Iterator[tuple[list[Lattice], Output]]:
        limits = self.model.architecture.max_arcs, self.model.architecture.beam
        for first in range(0, len(lattices), _MAX_BATCH):
            pruned = [prune(lattice, *limits) for lattice in lattices[first : first + _MAX_BATCH]]
            yield pruned, self.backend.run(pruned)

    def _decide(
        self,
        lattice: Lattice,
        output: Output,
        row: int,
        intents: Doubles,
        speech: Doubles,
        situation: Situation,
    ) -> Decision:
        schema = self.model.schema
        ranked = (-intents).argsort(kind="stable").tolist()
        favourite = ranked[0]
        if situation.intents:
            ranked = [intent for intent in ranked if situation.allows(schema.intents[intent])]
            intents = intents / (_EXCLUDED_WEIGHT + (1 - _EXCLUDED_WEIGHT) * intents[ranked].sum())
        command = speech.item(Speech.COMMAND)
        alternatives = [
            Alternative(schema.intents[intent], round(intents.item(intent) * command**COMMAND_POWER, 4))
            for intent in ranked[:MAX_ALTERNATIVES]
        ]

        frames = schema.intent_frames[ranked[0] if ranked else favourite]
        frame = frames[int(output.classes[row, frames.start : frames.stop].argmax())]
        text, slots, objection = self._filler.fill(lattice, frame, output.tag_scores(row, frame), situation)

        if not text:
            return Decision(alternatives, text, [], "nothing was said", "nothing was said")
        if not ranked:
            return Decision([], text, [], NOT_ALLOWED, NOT_ALLOWED)
        doubt = LOW_CONFIDENCE if ranked[0] == favourite else NOT_ALLOWED
        if command < 0.5:
            kind = Speech(int(speech[1:].argmax()) + 1)
            doubt = objection = NOT_A_COMMAND[kind]
            slots = [] if kind == Speech.OFF_TOPIC else slots
        elif objection is None:
            cues = cues_in(outside_slots(text, (slot.raw for slot in slots)), schema.language)
            new = [cue for cue in cues if cue not in schema.frames[frame].cues]
            objection = NOT_A_COMMAND[KINDS[new[0]]] if new else None
        return Decision(alternatives, text, slots, objection, doubt)
