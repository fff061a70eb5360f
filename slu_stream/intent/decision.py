"""What the classifier is asked, beside the lattice, and what it answers."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from slu_stream.intent.schema import Speech
from slu_stream.results import Alternative, Slot, Value

MAX_ALTERNATIVES = 5

NOT_A_COMMAND = {
    Speech.OFF_TOPIC: "off topic",
    Speech.NEGATED: "negated",
    Speech.COMPOUND: "more than one command",
}
TWO_COMMANDS = NOT_A_COMMAND[Speech.COMPOUND]
NOT_ALLOWED = "not an allowed intent"
LOW_CONFIDENCE = "low confidence"


class Situation(NamedTuple):
    intents: Collection[str] | None = None  # to choose among
    implied: Mapping[str, Value | None] | None = None  # for the slots that a sentence leaves to its context

    def allows(self, intent: str) -> bool:
        return not self.intents or intent in self.intents

    def unspoken(self, fixed: Mapping[str, Value | None]) -> tuple[list[Slot], list[str]]:
        """The fixed slots that have a value, and the names of those that have none."""
        values = {
            name: (self.implied or {}).get(name) if value is None else value for name, value in fixed.items()
        }
        missing = [name for name, value in fixed.items() if value is None and values[name] in (None, "")]
        return [
            Slot(name, value, "", 1.0)
            for name, value in values.items()
            if value is not None and name not in missing
        ], missing


@dataclass(frozen=True, slots=True)
class Decision:
    alternatives: list[Alternative]
    text: str
    slots: list[Slot]
    objection: str | None  # why to reject, whatever the threshold
    doubt: str  # why the confidence is no higher
    is_literal: bool = False  # the text is a template's own sentence, with no free text

    @property
    def confidence(self) -> float:
        return self.alternatives[0].confidence if self.alternatives else 0.0

    def reason_to_reject(self, threshold: float) -> str | None:
        return self.doubt if self.confidence < threshold else self.objection


def missing_slots(names: Collection[str]) -> str | None:
    return f"missing slot: {', '.join(names)}" if names else None


def doubtful_slot(name: str) -> str:
    return f"doubtful slot: {name}"
