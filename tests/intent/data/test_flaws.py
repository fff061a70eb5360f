"""A flaw that the format's own tool tolerates is a warning with its line. Any other stops the reading."""

import os
from importlib import import_module

import pytest
import yaml
from hassil import Intents, recognize_best

from slu_stream.errors import InputError

HASSIL = """\
language: en
intents:
  Wave:
    data: [{sentences: [hello there]}]
  Other:
    data:
      - sentences:
          - "%s"
%s
"""
RASA = "nlu:\n- intent: wave\n  examples: |\n    - hello there\n"


def said(corpus):
    return {" ".join(example.words) for example in corpus.examples}


def hassil_copes(text):
    try:
        return bool(recognize_best("hello there", Intents.from_dict(yaml.safe_load(text))))
    except Exception:
        return False


@pytest.mark.parametrize(
    ("sentence", "rest", "warning"),
    [
        ("feed {pet}", "", "8: the list {pet} is not defined"),
        ("feed {name}", "", "8: the list {name} is not defined; give --home-assistant"),
        ("feed <pet>", "expansion_rules:\n  pet: the <cat>", "10: the rule <cat> is not defined"),
        ("feed {9..1:n}", "", "8: the range 9..1 is empty"),
        ("?", "", "8: the template has no words"),
        ("feed", "        slot: {a: b}", "9: unknown key `slot`"),
        ("feed", "        slots: {a: {b: c}}", "9: expected a list here"),
        ("feed", "    speech: Done", "9: unknown key `speech`"),
        ("feed", "author: me", "9: unknown key `author`"),
        ("feed", "  Other:\n    data: [{sentences: [water]}]", "9: `Other` appears twice"),
        ("feed", "  wave:\n    data: [{sentences: [hi]}]", "10: the intent `wave` is spelled `Wave`"),
        ("feed {n}", "lists:\n  n:\n    range: {from: 1, to: 3, unit: g}", "11: unknown key `unit`"),
        ("feed {n}", "lists:\n  n:\n    values: [{in: cat, outt: 1}]", "11: unknown key `outt`"),
        ("feed {n}", "lists:\n  n:\n    values:\n    - cat\n    - '{n} food'", "13: a list value cannot"),
    ],
)
def test_what_hassil_tolerates(read, caplog, sentence, rest, warning):
    text = HASSIL % (sentence, rest)
    assert hassil_copes(text)
    assert "hello there" in said(read("a.yaml", text, samples=2))
    assert f"a.yaml:{warning}" in caplog.text


@pytest.mark.parametrize(
    ("sentence", "rest"),
    [
        ("feed (it", ""),
        ("feed it]", ""),
        ("feed", "          - [it]"),
        ("feed", "      - slots: {a: b}"),
        ("feed", "lists: {n: {range: {from: 5, to: 1}}}"),
        ("feed", "lists: {n: {value: [a]}}"),
    ],
)
def test_what_stops_hassil(read, sentence, rest):
    text = HASSIL % (sentence, rest)
    assert not hassil_copes(text)
    with pytest.raises(InputError, match=r"a\.yaml:[89]: "):
        read("a.yaml", text)


@pytest.mark.parametrize(
    ("line", "tolerated"),
    [
        *((line, True) for line in ("feed it)", "a > b", "(it){n!int}", "(9..1){n}", "?", "(it){n!mine}")),
        *((line, False) for line in ("feed (it", "feed {it", "feed <it>", "now [feed) it")),
    ],
)
def test_a_rhasspy_line_is_refused_only_if_rhasspy_refuses_it(read, caplog, line, tolerated):
    rhasspy = import_module("rhasspynlu") if os.environ.get("CI") else pytest.importorskip("rhasspynlu")
    text = f"[Wave]\nhello there\n[Other]\n{line}\n"
    if tolerated:
        rhasspy.intents_to_graph(rhasspy.parse_ini(text))
        assert "hello there" in said(read("a.ini", text, samples=2))
        assert "a.ini:4: " in caplog.text
    else:
        with pytest.raises((AssertionError, KeyError)):
            rhasspy.intents_to_graph(rhasspy.parse_ini(text))
        with pytest.raises(InputError, match=r"a\.ini:4: "):
            read("a.ini", text)


def test_only_what_needs_a_slot_program_is_left_out(read, write, caplog):
    write("slots/pets", "cat\ndog :-)\n")
    corpus = read("a.ini", "[A]\nfood = $pantry,dry\nfeed the $pets{pet} [<food>{food}]", samples=5)
    assert said(corpus) == {"feed the cat"}
    assert "pets:2: unexpected `)`" in caplog.text
    assert "a.ini:2: $pantry,dry needs the file" in caplog.text


@pytest.mark.parametrize(
    ("rest", "warning"),
    [
        ("    howdy", "5: each example starts with"),
        ("    - to [Rome](city", "5: a slot is marked"),
        ("    - :)", "5: the sentence has no words"),
        ("- intent: later", "5: the intent `later` has no examples"),
        ("- intent:\n  examples: '- hi'", "5: the intent has no name"),
        ("- lookup: city\n  examples: |\n", "5: the lookup `city` has no examples"),
        ("- intnet: a", "5: expected `intent`"),
        ("- words", "5: expected `name: value` pairs"),
        ("- intent: b\n  examples:\n  - metadata: {mood: calm}", "7: `text` is missing"),
        ("- intent: Wave\n  examples: |\n    - hello there", "5: the intent `Wave` is spelled `wave`"),
    ],
)
def test_what_rasa_tolerates(read, caplog, rest, warning):
    assert said(read("a.yml", RASA + rest)) == {"hello there"}
    assert f"a.yml:{warning}" in caplog.text


def test_a_flaw_that_leaves_nothing_is_one_error_and_no_warning(read, caplog):
    with pytest.raises(InputError, match=r"a\.ini:2: .pets needs the file"):
        read("a.ini", "[A]\nfeed $pets")
    assert not caplog.messages
