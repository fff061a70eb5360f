import json

import pytest

from slu_stream.errors import InputError
from slu_stream.lattice import best_paths

RASA = """
version: "3.1"
nlu:
- intent: travel/book
  examples: |
    - Fly to [NYC](city), please!
    - from [Oslo]{"entity": "city", "role": "from"} to [the smoke]{"entity": "city", "value": "London"}
- intent: wait
  examples:
  - text: wait [ten minutes](time)
- synonym: New York
  examples: |
    - NYC
    - the big apple
- lookup: city
  examples: |
    - Rome
- regex: zip
  examples: |
    - \\d{5}
"""
TOO_LONG = {"name": "s", "start": 0, "end": 2}


def rows(*items):
    return "\n".join(map(json.dumps, items))


def test_rasa_entities_synonyms_and_lookups(read, meanings):
    corpus = read("nlu.yml", RASA)
    assert {
        ("travel/book", "fly to nyc please", frozenset({("city", "New York")})),
        ("travel/book", "from oslo to the smoke", frozenset({("city.from", "Oslo"), ("city", "London")})),
        ("wait", "wait ten minutes", frozenset({("time", 600)})),
    } < meanings(corpus)
    added = [" ".join(example.words) for example in corpus.examples if example.sampled]
    assert all(any(phrase in text for text in added) for phrase in ("rome", "the big apple", "new york"))
    assert not corpus.lists["city"].closed


def test_spans_follow_the_normalised_words(read):
    slots = [{"name": "room", "value": "Lounge", "start": 3, "end": 4}, {"name": "domain", "value": "lamp"}]
    corpus = read(
        "a.jsonl", rows({"intent": "on", "transcript": "Uh, light the living-room now", "slots": slots})
    )
    (example,) = corpus.examples
    assert (example.words, example.spans) == (("light", "the", "living", "room", "now"), (("room", 2, 4),))
    assert (example.fixed, corpus.lists["room"].values) == ((("domain", "lamp"),), {"living room": "Lounge"})


def test_rows_with_a_lattice_or_an_nbest_list(read):
    text = rows(
        {"intent": "a", "lattice": {"arcs": [[0, 1, "Stop", 0]]}},
        {"intent": "b", "text": "go", "nbest": ["no"]},
    )
    heard = [(each.words, best_paths(each.lattice, 1)[0].text) for each in read("a.jsonl", text).examples]
    assert heard == [((), "stop"), (("go",), "no")]


@pytest.mark.parametrize(
    "text",
    [
        'text,intent\n"lights on, [hall](room)",on\nwhat time is it,time\n',
        "\ufeffIntent;Sentence;Notes\r\non;lights on, [hall](room);\r\n;;\r\ntime ; what time is it;x\r\n",
        "My sentences\n\n\tUtterances\tLabel\n\tlights on, [hall](room)\ton\n\twhat time is it\ttime",
        "sep=;\ntext;intent\nlights on [hall](room);on\n# a comment\ntext;intent\nwhat time is it;time\n",
        "on,lights on [hall](room)\ntime,what time is it\n",
    ],
)
def test_tables_as_spreadsheets_save_them(read, meanings, text):
    assert meanings(read("a.csv", text)) == {
        ("on", "lights on hall", frozenset({("room", "hall")})),
        ("time", "what time is it", frozenset()),
    }


def test_a_values_file_supplies_the_list_of_a_marked_slot(read):
    corpus = read(
        "a.csv", "text,intent\nlight the [hall](room) now,on", "v.yaml", "lists: {room: [back porch]}"
    )
    assert corpus.lists["room"].closed
    assert corpus.examples[1].words == ("light", "the", "back", "porch", "now")
    assert corpus.examples[1].spans == (("room", 2, 4),)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.jsonl", '{"intent": "a", "text": "x"}\n\n{"text": "x"}', "a.jsonl:3: .*`intent`"),
        ("a.jsonl", '{"intent": "a"}', "a.jsonl:1: the row needs a `transcript`"),
        ("a.jsonl", rows({"intent": "a", "text": "x", "slots": [TOO_LONG]}), "a.jsonl:1: .* 0 to 2 of 1"),
        ("a.jsonl", rows({"intent": "a", "lattice": {"arcs": [[0, 0, "x", 0]]}}), "a.jsonl:1: the lattice"),
        ("a.csv", "text,intent\nyes, please,a", "a.csv:2: too many cells"),
        ("a.csv", "text,intent\nyes,a\nno,", "a.csv:3: the row has no intent"),
        ("a.csv", 'text,intent\n"yes,a\n"no",b', "a.csv:2: .*closing quote"),
        ("a.csv", "text,intent\nyes,go\nno,Go", "a.csv:3: the intent `Go` is spelled `go` at .*a.csv:2"),
        ("a.csv", "satz,absicht\nlicht an,an", "a.csv:1: expected a header row"),
        ("a.csv", "text,intent\n", "a.csv: no sentences found"),
        ("a.yml", "nlu:\n- intent: a\n  examples: |\n    - to [x](city", "a.yml:4: a slot is"),
        ("a.yml", "nlu:\n- intent: a\n  examples: |\n    - hi\n    - [x]{city}", "a.yml:5: .*JSON"),
        ("a.xlsx", "", "a.xlsx: cannot tell the format"),
    ],
    ids=lambda value: value[-30:],
)  # fmt: skip
def test_a_fault_is_reported_with_its_line(read, name, text, message):
    with pytest.raises(InputError, match=message):
        read(name, text)
