"""How well a model does on a labelled corpus."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from slu_stream.intent.classifier import Classifier
from slu_stream.intent.data.corpus import Example
from slu_stream.intent.decision import Decision
from slu_stream.lattice import from_words
from slu_stream.results import Slot, Value
from slu_stream.words.normalise import normalise

_THRESHOLDS = (0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95)
_CALIBRATION_BINS = 15
_CONFUSIONS, _EXAMPLES_EACH = 10, 3


@dataclass(frozen=True)
class IntentErrors:
    examples: int
    errors: int
    error_rate: float


@dataclass(frozen=True)
class Confusion:
    expected: str
    predicted: str
    count: int
    examples: list[dict[str, str]]  # what was `said`, and the `text` that the result rested on


@dataclass(frozen=True)
class SlotScores:
    precision: float
    recall: float
    f1: float


@dataclass(frozen=True)
class Acceptance:
    threshold: float
    accepted: float  # share of all examples
    error_rate: float  # among those accepted


@dataclass(frozen=True)
class Commands:
    """The recordings' outcomes at the model's own threshold. Right is the intent, every slot and no other."""

    recordings: int
    right: float
    wrong: float
    rejected: float
    misses: list[dict[str, str]]  # the `audio`, the `text` that its result rested on, and the `outcome`


@dataclass(frozen=True)
class Evaluation:
    """Rates are from 0 to 1. An intent error is a wrong top alternative, rejected or not."""

    examples: int
    error_rate: float
    calibration_error: float
    slots: SlotScores | None
    by_intent: dict[str, IntentErrors]
    confusions: list[Confusion]
    thresholds: list[Acceptance]
    commands: Commands | None


def evaluate(classifier: Classifier, examples: Sequence[Example]) -> Evaluation:
    """The model is given each example's lattice, or else its words."""
    decisions = classifier.classify([example.lattice or from_words(example.words) for example in examples])
    pairs = list(zip(examples, decisions, strict=True))
    wrong = np.array([decision.alternatives[0].intent != example.intent for example, decision in pairs])
    totals = Counter(example.intent for example in examples)
    errors = Counter(example.intent for example, is_wrong in zip(examples, wrong, strict=True) if is_wrong)
    acceptance = []
    for threshold in _THRESHOLDS:
        accepted = np.array([decision.reason_to_reject(threshold) is None for decision in decisions])
        acceptance.append(
            Acceptance(threshold, float(accepted.mean()), _share(wrong[accepted].sum(), accepted.sum()))
        )
    return Evaluation(
        examples=len(examples),
        error_rate=float(wrong.mean()),
        calibration_error=calibration_error(
            [decision.confidence for decision in decisions], commands_right(classifier, examples, decisions)
        ),
        slots=_score_slots(pairs),
        by_intent={
            intent: IntentErrors(total, errors[intent], errors[intent] / total)
            for intent, total in sorted(totals.items())
        },
        confusions=_worst_confusions(pairs),
        thresholds=acceptance,
        commands=_score_commands(pairs, classifier.model.config.threshold),
    )


def commands_right(
    classifier: Classifier, examples: Sequence[Example], decisions: Sequence[Decision]
) -> list[bool]:
    """Whether each has the right intent and, where the examples label them, just the right slots."""
    marks_slots = any(example.spans for example in examples)

    def is_right(example: Example, decision: Decision) -> bool:
        found = decision.hypothesis
        if found.intent != example.intent or any(
            found.fixed.get(name) != value for name, value in example.fixed
        ):
            return False
        if example.audio:
            return _has_slots(decision.slots, example.audio.slots)
        if not (marks_slots and example.words and classifier.model.schema.slots):
            return True
        matches = (
            (name, classifier.resolver.for_slot(example.intent, name).match(example.words[start:end]))
            for name, start, end in example.spans
        )
        truth = {(name, match and match.value) for name, match in matches}
        return truth == {(each.slot, each.value) for each in found.filled if each.slot}

    return list(map(is_right, examples, decisions))


def calibration_error(confidences: Sequence[float], right: Sequence[bool]) -> float:
    """The expected gap between confidence and accuracy, over bins of equal width."""
    bins = np.minimum(np.multiply(confidences, _CALIBRATION_BINS).astype(int), _CALIBRATION_BINS - 1)
    return float(np.abs(np.bincount(bins, np.subtract(confidences, right))).sum() / len(right))


def _score_slots(pairs: Sequence[tuple[Example, Decision]]) -> SlotScores | None:
    """Spoken slots, right only if name and words are exactly so. A wrong intent does not excuse them."""
    right = found = wanted = 0
    for example, decision in pairs:
        if example.words:
            truth = Counter(
                (span.name, " ".join(example.words[span.start : span.end])) for span in example.spans
            )
            guess = Counter((slot.name, slot.raw) for slot in decision.slots if slot.raw)
            right, found, wanted = (
                right + (truth & guess).total(),
                found + guess.total(),
                wanted + truth.total(),
            )
    if not wanted:
        return None
    return SlotScores(_share(right, found), _share(right, wanted), _share(2 * right, found + wanted))


def _score_commands(pairs: Sequence[tuple[Example, Decision]], threshold: float) -> Commands | None:
    misses, total, rejected = [], 0, 0
    for example, decision in pairs:
        if example.audio is None:
            continue
        reason, intent = decision.reason_to_reject(threshold), decision.alternatives[0].intent
        total, rejected = total + 1, rejected + (reason is not None)
        if reason or intent != example.intent or not _has_slots(decision.slots, example.audio.slots):
            done = ", ".join([intent, *(f"{slot.name} = {slot.value}" for slot in decision.slots)])
            outcome = f"rejected: {reason}" if reason else f"wrong: {done}"
            misses.append({"audio": str(example.audio.path), "text": decision.text, "outcome": outcome})
    if not total:
        return None
    return Commands(
        total, 1 - len(misses) / total, (len(misses) - rejected) / total, rejected / total, misses
    )


def _has_slots(found: Sequence[Slot], labels: Sequence[tuple[str, Value]] | None) -> bool:
    """A label may give a slot's value or its words, and may leave out a slot that is not spoken."""
    if labels is None:
        return True
    others = list(found)
    for name, value in labels:
        words = normalise(str(value))
        alike = (
            slot
            for slot in others
            if slot.name == name
            and (slot.value == value or words in (normalise(str(slot.value)), slot.raw.split()))
        )
        if (slot := next(alike, None)) is None:
            return False
        others.remove(slot)
    return not any(slot.raw for slot in others)


def _worst_confusions(pairs: Sequence[tuple[Example, Decision]]) -> list[Confusion]:
    cases = defaultdict(list)
    for example, decision in pairs:
        if (predicted := decision.alternatives[0].intent) != example.intent:
            cases[example.intent, predicted].append((" ".join(example.words), decision.text))
    return [
        Confusion(*key, len(seen), [{"said": a, "text": b} for a, b in dict(seen).items()][:_EXAMPLES_EACH])
        for key, seen in sorted(cases.items(), key=lambda item: (-len(item[1]), item[0]))[:_CONFUSIONS]
    ]


def _share(part: int, whole: int) -> float:
    return float(part / whole) if whole else 0.0
