import pytest
import torch

from slu_stream.intent.schema import Frame, Schema
from slu_stream.intent.training.name_parts import name_parts, sharing_name_parts


@pytest.mark.parametrize(
    ("intent", "parts"),
    [
        ("HassTurnOn", {"hass", "turn", "on", "hassturnon"}),
        ("affirm-inform_food", {"affirm", "inform", "food", "inform_food"}),
    ],
)
def test_a_name_is_cut_at_signs_and_capitals(intent, parts):
    assert name_parts(intent) == parts


def test_an_intents_lesson_reaches_only_its_namesakes_and_stays_in_a_plain_layer():
    layer = torch.nn.Linear(2, 4)  # the last row is a kind of speech
    before = layer.weight.detach().clone()
    with sharing_name_parts(layer, Schema([Frame("alarm_query"), Frame("alarm_set"), Frame("weather")])):
        layer(torch.ones(2))[0].backward()
        torch.optim.SGD(layer.parameters(), lr=1).step()
    assert set(layer.state_dict()) == {"weight", "bias"}
    assert (before - layer.weight)[:, 0].tolist() == pytest.approx([2, 1, 0, 0])
