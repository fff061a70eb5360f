"""What the classifier answers."""

from dataclasses import dataclass, field

from slu_stream.intent.hypothesis import Hypothesis
from slu_stream.intent.rejection import Evidence, reason_to_reject
from slu_stream.intent.roles.tagger import Tagger
from slu_stream.intent.transcript import Transcript
from slu_stream.results import Alternative, Slot

MAX_ALTERNATIVES = 5


@dataclass(frozen=True, slots=True)
class Decision:
    alternatives: list[Alternative]  # the winner first; empty if no intent is allowed
    slots: list[Slot]
    scores: dict[str, float]  # from which the confidence is made
    evidence: Evidence
    transcript: Transcript
    tagger: Tagger  # which has the roles of its sentences at hand
    _reasons: dict[float, str | None] = field(default_factory=dict, init=False, compare=False)

    @property
    def hypothesis(self) -> Hypothesis:
        return self.evidence.winner

    @property
    def text(self) -> str:
        return " ".join(self.hypothesis.words)

    @property
    def confidence(self) -> float:
        return self.evidence.confidence

    def reason_to_reject(self, threshold: float) -> str | None:
        if threshold not in self._reasons:
            self._reasons[threshold] = reason_to_reject(self.evidence, threshold)
        return self._reasons[threshold]
