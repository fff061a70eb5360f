import random
from collections import Counter

import pytest
import yaml
from hassil import Intents, recognize_all

from slu_stream import starter
from slu_stream.errors import InputError
from slu_stream.intent.data.reading import read_corpus

HOME = """
language: en
intents:
  TurnOn:
    data:
      - sentences: ["<turn> (on;[the] {name})", "{name} on [in {area:room}]"]
        excludes_context: {domain: lock}
      - sentences: ["lamp[s] on"]
        slots: {domain: light}
  Lock:
    data:
      - sentences: ["lock {name}"]
        requires_context: {domain: lock}
  Dim:
    data:
      - sentences: ["dim by {step}[%| percent]", "dim for {1..3:minutes} minutes", "dim {how} now"]
        lists:
          how: {values: [{in: "(a bit|slightly)", out: 5}]}
expansion_rules:
  turn: (turn|switch)
lists:
  name:
    values:
      - {in: "lamp[s]", out: light.lamp, context: {domain: light}}
      - {in: front door, out: lock.door, context: {domain: lock}}
  area:
    values: [Kitchen, Living Room]
  step:
    range: {type: percentage, from: 10, to: 30, step: 10, multiplier: -1}
"""


def one(sentence, rest=""):
    return f'intents:\n  A:\n    data:\n      - sentences:\n          - "{sentence}"\n{rest}'


def test_hassil_recognises_every_sample_with_the_same_slots(read, meanings):
    intents = Intents.from_dict(yaml.safe_load(HOME))
    found = meanings(read("home.yaml", HOME))
    assert len(found) > 40
    for intent, text, slots in found:
        results = recognize_all(text.replace(" %", "%"), intents)
        readings = [(r.intent.name, {(e.name, e.value) for e in r.entities_list}) for r in results]
        assert (intent, slots) in readings, text


def test_contexts_choose_among_values(read, meanings):
    found = meanings(read("home.yaml", HOME))
    assert {text for intent, text, _ in found if intent == "Lock"} == {"lock front door"}
    assert not any("door" in text for intent, text, _ in found if intent == "TurnOn")


def test_intents_and_templates_weigh_the_same(read):
    examples = read("home.yaml", HOME, samples=90).examples
    assert Counter(example.intent for example in examples) == {"TurnOn": 90, "Lock": 90, "Dim": 90}
    assert sum(example.fixed == (("domain", "light"),) for example in examples) == 30


def test_every_device_appears_although_the_template_is_never_expanded(read):
    devices = ", ".join(f"device {chr(97 + n // 20)}{chr(97 + n % 20)}" for n in range(400))
    lists = f"lists:\n  name:\n    values: [{devices}]\n  n:\n    range: {{from: 1, to: 1500}}"
    corpus = read("big.yaml", one("[a|b] " * 40 + "set {name} to {n}", lists), samples=400)
    assert len({example.words[example.spans[0].start + 1] for example in corpus.examples}) == 400
    assert {example.words[-1].isdigit() for example in corpus.examples} == {True, False}


def test_a_list_may_be_split_over_files(read):
    corpus = read(
        *("a.yaml", one("say {x}", "lists: {x: {values: [on, no]}}")),
        *("b.yml", "lists: {x: {values: [Lamp 2]}}"),
    )
    assert corpus.lists["x"].values == {"on": "on", "no": "no", "lamp 2": "Lamp 2", "lamp two": "Lamp 2"}


def test_durations_wildcards_and_skip_words(read, meanings):
    lists = "{d: {type: duration, range: {from: 60, to: 600}}, w: {wildcard: true}}"
    rest = f"skip_words: [please]\nlists: {lists}"
    found = meanings(read("a.yaml", one("in {d} buy {w}", rest)))
    assert all(60 <= dict(slots)["d"] <= 600 for _, _, slots in found)
    assert len({dict(slots)["w"] for _, _, slots in found}) > 150
    assert 10 < sum("please" in text.split() for _, text, _ in found) < 70


def test_an_ending_stays_in_the_slots_word(read):
    (example,) = read("a.yaml", one("l'{x}'s end", "lists: {x: {values: [ami]}}"), samples=1).examples
    assert (example.words, example.spans) == (("l'ami's", "end"), (("x", 0, 1),))


def test_a_template_with_an_empty_list_is_left_out(read):
    corpus = read("a.yaml", one("(go|go to {floor})", "lists: {floor: {values: []}}"))
    assert {example.words for example in corpus.examples} == {("go",)}


DOUBLING = "".join(f"  r{n}: <r{n + 1}> <r{n + 1}>\n" for n in range(18)) + "  r18: x"
ALIASES = "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (one("turn (on"), r"a.yaml:5: `\(` is never closed"),
        (one("turn on]"), "a.yaml:5: unexpected `]`"),
        (one("{rom}", "lists: {room: {values: [a]}}"), "a.yaml:5: .* not defined .did you mean room"),
        (one("<a>", "expansion_rules:\n  a: x <b>"), "a.yaml:7: the rule <b> is not defined"),
        (one("<a>", "expansion_rules:\n  a: x <a>"), "a.yaml:7: the rule <a> refers to itself"),
        (one("<r0>", f"expansion_rules:\n{DOUBLING}"), "more than 2,000 parts"),
        (one("(" * 500 + "x" + ")" * 500), "a.yaml:5: .* nested"),
        (one("?"), "a.yaml:5: the template has no words"),
        (one("x", "          - [a] b"), "a.yaml:6: bad YAML"),
        (one("x", "          - [a]"), "a.yaml:6: expected text here; quote it"),
        (one("x", "lists:\n  n:\n    range: {from: 5, to: 1}"), "a.yaml:8: `from` must not exceed"),
        (one("x", "lists:\n  n:\n    range: {from: 1, to: .inf}"), "a.yaml:8: expected a number"),
        ("[" * 100_000, "a.yaml:1: .*nest"),
        ("[" * 50 + "]" * 50, "a.yaml:1: nested more than"),
        ("a0: &a0 [x]\n" + ALIASES, "more than 2,000,000 values"),
        ("intents:\n\tA: {}", "a.yaml:2: .*not tabs"),
        (one("x", "language: English"), "a.yaml:6: expected a language code"),
        ("", "a.yaml:1: expected `intents`"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_fault_is_reported_with_its_line(read, text, message):
    with pytest.raises(InputError, match=message):
        read("a.yaml", text)


def test_the_starter_fills_every_slot_and_no_sentence_has_two_intents(meanings):
    files = [starter.SENTENCES, starter.QUESTION_SENTENCES]
    found = meanings(read_corpus(files, rng=random.Random(0), samples_per_intent=150))
    assert len({text for _, text, _ in found}) == len({(intent, text) for intent, text, _ in found})
    assert not any(slots for intent, _, slots in found if intent == "question")
