"""A Snips dataset is refused by name."""

import json

import pytest

from slu_stream.errors import InputError
from slu_stream.intent.data.reading import read_held_out

UTTERANCES = [{"data": [{"text": "dim the "}, {"text": "hall", "entity": "room", "slot_name": "room"}]}]
DATASET = {"language": "en", "entities": {}, "intents": {"dim": {"utterances": UTTERANCES}}}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.json", json.dumps(DATASET, indent=2), "a Snips dataset"),
        ("a.json", json.dumps(DATASET), "a Snips dataset"),
        ("a.json", json.dumps({"dim": UTTERANCES}, indent=2), "a Snips dataset"),
        ("a.yaml", "type: intent\nname: dim\n---\ntype: entity\nname: room\n", "a Snips dataset"),
        ("a.json", json.dumps({"intent": "dim", "text": "dim"}, indent=2), "one JSON object a line"),
    ],
)
def test_the_refusal_names_the_cause(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=cause):
        read_held_out(tmp_path / name)
