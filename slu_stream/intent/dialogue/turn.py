"""One request's outcome: the classifier's decision, unless the host's abilities or last command give more."""

import math
from collections.abc import Collection
from itertools import starmap
from typing import NamedTuple

from slu_stream.intent.classifier import Classifier
from slu_stream.intent.decision import Decision
from slu_stream.intent.dialogue.anaphora import resolve_pronoun
from slu_stream.intent.dialogue.asides import without_asides
from slu_stream.intent.dialogue.clause import MAX_WORDS, Clause, Sentence, Slots
from slu_stream.intent.dialogue.coordination import split_commands
from slu_stream.intent.dialogue.fragments import Completion
from slu_stream.intent.rejection import LOW_CONFIDENCE, MISSING_SLOT, naming
from slu_stream.results import Command, Slot, Value


class Outcome(NamedTuple):
    commands: list[Command]  # in spoken order; with a reason, what was understood so far
    reason: str | None = None

    @property
    def confidence(self) -> float:
        """That all of the commands are right."""
        return round(math.prod(each.confidence for each in self.commands), 4)


def take_turn(
    sentence: Sentence, decision: Decision, supports: Collection[str], previous: tuple[str, Slots] | None
) -> Outcome | None:
    """None where the decision stands."""
    if not 0 < len(sentence.words) <= MAX_WORDS:
        return None
    if previous and not _is_command(sentence.classifier, *previous):
        previous = None
    is_accepted = decision.reason_to_reject(sentence.threshold) is None
    if previous and (outcome := _follow_up(sentence, decision, is_accepted, *previous)):
        return outcome
    if clause := without_asides(sentence, decision, is_accepted):
        return Outcome([clause.command])
    if is_accepted or not supports:
        return None
    before = previous and Clause(
        Command(previous[0], 1.0, [Slot(*pair, "", 1.0) for pair in previous[1].items()])
    )
    commands = split_commands(sentence, before)
    if not commands:
        return None
    needs = {"commands": len(commands) > 1, "delay": any(each.delay for each in commands)}
    if not any(needs.values()) or any(
        is_needed and name not in supports for name, is_needed in needs.items()
    ):
        return None
    outcome = Outcome(commands)
    return outcome if outcome.confidence >= sentence.threshold else Outcome(commands, LOW_CONFIDENCE)


def _is_command(classifier: Classifier, intent: str, slots: Slots) -> bool:
    """Whether this model could have given it. Anything else, or a question, is nothing to refer to."""
    frames = [frame for frame in classifier.model.schema.frames if frame.intent == intent]

    def fits(name: str, value: Value) -> bool:
        if any(frame.fixed[name] in (None, value) for frame in frames if name in frame.fixed):
            return True
        return any(name in frame.slots for frame in frames) and classifier.resolver.for_slot(
            intent, name
        ).holds(value)

    return bool(frames) and intent not in classifier.questions and all(starmap(fits, slots.items()))


def _follow_up(
    sentence: Sentence, decision: Decision, is_accepted: bool, intent: str, slots: Slots
) -> Outcome | None:
    everything = range(len(sentence.words))
    stands = is_accepted and decision.hypothesis.is_literal
    resolved = resolve_pronoun(sentence, everything, intent, slots)
    if resolved and (resolved.is_literal or not stands):
        return Outcome([resolved.command])
    completion = Completion(sentence, intent, slots)
    is_command = is_accepted and decision.hypothesis.intent not in sentence.classifier.questions
    clause = None if stands and is_command else completion.complete(everything)
    if clause is None or (is_command and clause.has_text):
        return None
    missing = completion.missing(clause.slots)
    return Outcome([clause.command], naming(MISSING_SLOT, missing) if missing else None)
