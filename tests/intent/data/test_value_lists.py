import subprocess
import sys
from pathlib import Path

import pytest

from slu_stream import starter
from slu_stream.errors import InputError
from slu_stream.intent.data.corpus import ValueList
from slu_stream.intent.data.value_lists import read_value_lists


def test_version_1_still_reads():
    lists, required = read_value_lists(Path(__file__).parents[2] / "formats" / "values-1.yaml")
    assert lists == {
        "room": ValueList(
            "values", {"kitchen": "Kitchen", "lounge": "living_room", "living room": "living_room"}
        ),
        "level": ValueList("percentage", low=0, high=100, multiplier=0.01, step=1),
        "wait": ValueList("duration"),
        "item": ValueList("text", closed=False),
    }
    assert required == {"lights_on": ("room",)}


def test_a_sentence_file_serves_too():
    assert read_value_lists(starter.SENTENCES).lists["room"].values["lounge"] == "living room"


def test_anchors_and_merges(write):
    path = write("v.yaml", "lists:\n  a: &a {range: {from: 1, to: 5}}\n  b: {<<: *a, type: percentage}")
    assert read_value_lists(path).lists["b"] == ValueList("percentage", low=1, high=5, step=1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version: 2\nlists: {}", "v.yaml:1: format version 2 needs a newer slu-stream"),
        ("lists:\n  a:\n    value: [x]", "v.yaml:3: unknown key `value`"),
        ("lists:\n  a: !include x.yaml", "v.yaml:2: the tag !include"),
        ("lists:\n  a: ['" + "(a|b) " * 30 + "']", "v.yaml:2: .* more than 10,000 phrases"),
        ("", "v.yaml:1: expected `lists`"),
    ],
    ids=lambda value: value[-30:],
)
def test_faults(write, text, message):
    with pytest.raises(InputError, match=message):
        read_value_lists(write("v.yaml", text))


def test_importing_it_loads_nothing_heavy():
    code = f"import sys, {read_value_lists.__module__}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numba", "torch", "hassil"} & set(loaded)
