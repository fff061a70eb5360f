from types import SimpleNamespace

import pytest

from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.data.corpus import Example, Span
from slu_stream.intent.evaluation import calibration_error, evaluate
from slu_stream.intent.hypothesis import Filled, Hypothesis
from slu_stream.intent.schema import Frame, Schema
from slu_stream.intent.slots import SlotResolver
from slu_stream.results import Alternative, Slot


def test_calibration_error_weighs_each_bins_gap():
    assert calibration_error([0.9] * 10, [True] * 9 + [False]) == pytest.approx(0)
    assert calibration_error([1.0, 1.0, 1.0, 0.2], [True, True, False, True]) == pytest.approx((1 + 0.8) / 4)


def test_the_figures_of_three_known_decisions():
    def decided(intent, confidence, *slots):
        filled = [Filled(slot.name, slot.value, 0, (slot.raw,), False) for slot in slots if slot.raw]
        return SimpleNamespace(
            alternatives=[Alternative(intent, confidence)],
            hypothesis=Hypothesis(intent, ("heard",), filled, {}),
            text="heard",
            slots=list(slots),
            confidence=confidence,
            reason_to_reject=lambda threshold: "low confidence" if confidence < threshold else None,
        )

    hall = (Span("room", 1, 2),)
    examples = [
        Example("on", ("light", "hall"), spans=hall),
        Example("on", ("on", "hall"), spans=hall),
        Example("off", ("off",)),
    ]
    decisions = [
        decided("on", 0.95, Slot("room", "hall", "hall", 1), Slot("domain", "light", "", 1)),
        decided("off", 0.45),
        decided("off", 0.75),
    ]
    model = SimpleNamespace(
        schema=Schema([Frame("off"), Frame("on", slots=["room"])]), config=DecodingConfig()
    )
    classifier = SimpleNamespace(
        classify=lambda _: decisions, model=model, resolver=SlotResolver(model.schema)
    )
    scores = evaluate(classifier, examples)
    assert scores.calibration_error == pytest.approx((0.05 + 0.45 + 0.25) / 3)
    decisions[0].hypothesis.filled.clear()  # the intent alone is not the whole command
    assert evaluate(classifier, examples).calibration_error == pytest.approx((0.95 + 0.45 + 0.25) / 3)
    assert scores.error_rate == pytest.approx(1 / 3)
    assert scores.by_intent["on"].error_rate == 0.5
    assert (scores.slots.precision, scores.slots.recall, scores.slots.f1) == pytest.approx((1, 0.5, 2 / 3))
    assert [(each.expected, each.predicted, each.examples) for each in scores.confusions] == [
        ("on", "off", [{"said": "on hall", "text": "heard"}])
    ]
    table = {row.threshold: (row.accepted, row.error_rate) for row in scores.thresholds}
    assert (table[0.4], table[0.5], table[0.8]) == ((1, 1 / 3), (2 / 3, 0), (1 / 3, 0))
