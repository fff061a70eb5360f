"""The wordings of a model of format 1 or 2, which stores none: they are learned from its automaton."""

import random
from collections.abc import Mapping

from slu_stream.intent.data.corpus import Example, Span
from slu_stream.intent.grammar.automaton import ACCEPT, Automaton, Fixed, Gap
from slu_stream.intent.roles.role import Role
from slu_stream.intent.roles.tagger import Tagger
from slu_stream.intent.roles.wording import Shape, Wording, learn_wording
from slu_stream.intent.schema import Schema

_SAMPLES = 100
_STAND_INS = {"duration": "10 min", "text": "something"}
# These formats reject a question that opens with "is", "did" or "why", and let other auxiliaries pass.
_HARMLESS_POLAR = "am can could do does has have i it may shall should there we will would you"


class _Learned(dict[str, Wording]):
    """Each when it is first needed, so that loading stays quick."""

    def __init__(self, schema: Schema, tagger: Tagger) -> None:
        self._schema, self._tagger = schema, tagger

    def __missing__(self, intent: str) -> Wording:
        schema, automaton = self._schema, self._schema.automaton
        if automaton and intent in automaton.starts:
            rng = random.Random(intent)
            samples = [_walk(schema, automaton, intent, rng) for _ in range(_SAMPLES)]
            self[intent] = learn_wording(samples, automaton.words_of(intent), self._tagger)
        else:
            self[intent] = _from_cues(schema, intent)
        return self[intent]


def wordings_of(schema: Schema, tagger: Tagger) -> Mapping[str, Wording]:
    return schema.wordings or _Learned(schema, tagger)


def _walk(schema: Schema, automaton: Automaton, intent: str, rng: random.Random) -> Example:
    words: list[str] = []
    spans, fixed, state = [], {}, automaton.starts[intent]
    while state != ACCEPT:
        number, state = rng.choice(automaton.states[state])
        label, start = automaton.labels[number], len(words)
        if isinstance(label, Fixed):
            fixed[label.name] = label.value
        elif isinstance(label, Gap):
            values = schema.lists[label.list_name]
            words += rng.choice(list(values.values_for(label)) or [_STAND_INS.get(values.kind, "10")]).split()
            spans += [Span(label.slot, start, len(words))] * bool(label.slot)
        else:
            words += label.split()
    return Example(intent, tuple(words), None, tuple(spans), tuple(sorted(fixed.items())), sampled=True)


def _from_cues(schema: Schema, intent: str) -> Wording:
    """Of written examples these formats recall only whether any had an exception, or asked for a state."""
    frames = [frame for frame in schema.frames if frame.intent == intent]
    cues = {cue for frame in frames for cue in frame.cues}
    unseen = {"excludes a slot": Role.EXCEPTION, "asks for state": Role.POLAR}
    closed = {role for cue, role in unseen.items() if cue not in cues}
    return Wording(
        by_role={Role.POLAR.name: _HARMLESS_POLAR.split()},
        open_roles=[role.name for role in Role if role not in closed],
        shapes=[Shape(dict.fromkeys(frame.slots) | frame.fixed, [""]) for frame in frames],
    )
