import json
import re

import msgspec
import pytest

from rigs.rig import ROOT
from slu_stream import starter
from slu_stream.explanation.explain import add_explanation
from slu_stream.explanation.reasons import REASONS
from slu_stream.explanation.rows import corpus_row
from slu_stream.explanation.text import as_text
from slu_stream.home.reader import HomeReader
from slu_stream.intent.data.json_lines import add_json_lines
from slu_stream.intent.data.material import Material
from slu_stream.intent.rejection import RULES
from slu_stream.lattice import best_paths, from_text
from slu_stream.messages import decode
from slu_stream.payloads import pack
from slu_stream.pipeline import Interpreter
from slu_stream.results import Answer, Result, Slot
from tests.home.house import build_home


@pytest.fixture(scope="module")
def interpreter():
    return Interpreter(device="cpu")


def explained(interpreter, **fields):
    request, _ = decode(pack(fields))
    [result] = interpreter.interpret([request])
    add_explanation(interpreter, request, result)
    return result


def test_words_show_their_roles_their_slots_and_the_one_that_would_be_dropped(interpreter):
    result = explained(interpreter, text="turn on the kitchen lights tomorrow")
    words = {each.word: (each.role, each.slot, each.dropped) for each in result.explanation.words}
    assert result.reason == "time"
    assert words["kitchen"] == ("thing", "room", False)
    assert words["tomorrow"] == ("time", None, True)
    assert re.search(r"tomorrow +time +dropped", as_text(result))
    assert REASONS["time"] in as_text(result)


def test_rival_hearings_give_rival_readings_with_the_chosen_one_first(interpreter):
    heard = [["turn on the kitchen lights", 0.0], ["turn on the bedroom lights", -0.5]]
    found = (result := explained(interpreter, nbest=heard)).explanation
    assert [path.share for path in found.paths] == pytest.approx([0.6225, 0.3775], abs=1e-3)
    rooms = sorted(("kitchen", "bedroom"), key=lambda room: room != result.slots[0].value)
    assert [each.meaning for each in found.readings[:2]] == [f"lights_on, room = {room}" for room in rooms]
    assert 0.9 < sum(each.share for each in found.readings) < 1.001


def test_a_reading_shows_both_values_of_a_slot_that_was_said_twice(interpreter):
    found = explained(interpreter, text="turn off the kitchen and bedroom lights").explanation
    assert found.readings[0].meaning == "lights_off, room = kitchen, room = bedroom"


def test_silence_is_shown_as_such(interpreter):
    assert "lattice of 1 arc\n  100%  no words\n" in as_text(explained(interpreter, text="um"))


def test_a_word_that_only_the_best_path_has_is_shown(interpreter):
    heard = ["turn on the kitchen lights at seven", "turn on the kitchen lights"]
    words = explained(interpreter, nbest=heard).explanation.words
    assert "seven" in [each.word for each in words if each.dropped]


def test_a_sentence_that_was_taken_apart_drops_no_word(interpreter):
    said = "turn off the kitchen lights in ten minutes"
    found = explained(interpreter, text=said, supports=["delay"]).explanation
    assert found.readings[0].meaning == "lights_off, room = kitchen, after 600 s"
    assert not any(each.dropped for each in found.words)


def test_in_a_home_the_readings_and_roles_are_those_of_its_parser(interpreter, monkeypatch):
    monkeypatch.setattr(interpreter, "home", HomeReader(build_home()))
    found = explained(interpreter, text="turn on the kitchen lights").explanation
    assert (found.readings[0].source, found.readings[0].meaning[:10]) == ("home", "HassTurnOn")
    assert {each.word: each.role for each in found.words}["kitchen"] == "thing"
    refused = explained(interpreter, text="turn on the spaceship")
    assert refused.explanation.readings[0].meaning.startswith(refused.reason)
    assert explained(interpreter, text="").explanation.words == []
    assert explained(interpreter, text="hello", memory={"entities": 1}).explanation is None


def test_every_reason_that_the_code_can_give_has_advice():
    home = "".join(file.read_text() for file in (ROOT / "slu_stream/home").rglob("*.py"))
    literal = re.findall(r'(?:Objection|_refusal)\(\s*"([a-z ]+)', home)
    assert len(literal) > 5
    assert {*literal, *(reason for reason, _ in RULES)} <= REASONS.keys()


def test_speech_cannot_steer_a_terminal():
    answer = Answer("answered", [], "\x1b[2J", "SELECT \x9b1m")
    text = as_text(Result(id="", status="ok", slots=[Slot("item", "\x1b]0;x\x07", "", 1)], answer=answer))
    assert text.replace("\n", "").isprintable()


def test_exported_rows_are_a_corpus_that_gives_back_what_was_understood(interpreter, tmp_path):
    spoken = [{"lattice": json.loads(line)["lattice"]} for line in starter.LATTICES.read_text().splitlines()]
    texts = ['add "}\u2028=cmd|<b>\n to my shopping list', "dim the hall lights", "i had toast", "", "[unk]"]
    requests = [decode(pack(each))[0] for each in (*spoken[:4], *({"text": text} for text in texts))]
    pairs = zip(requests, interpreter.interpret(requests), strict=True)
    cases = [(each, result, row) for each, result in pairs if (row := corpus_row(each.lattice, result))]
    (file := tmp_path / "rows.jsonl").write_bytes(
        msgspec.json.Encoder().encode_lines(row for *_, row in cases)
    )
    add_json_lines(file, material := Material("en"))
    assert len(cases) >= 7
    for (request, result, row), example in zip(cases, material.examples, strict=True):
        assert (example.intent, " ".join(example.words)) == (result.alternatives[0].intent, result.text)
        assert ("review" in row) == (result.status != "ok")
        slots = {span.name for span in example.spans} | {name for name, _ in example.fixed}
        assert slots == {slot.name for slot in result.slots}
        if example.lattice:
            assert best_paths(example.lattice, 1)[0].words == best_paths(request.lattice, 1)[0].words
    assert material.examples[0].lattice


def test_a_row_has_no_overlapping_slots_and_always_an_intent():
    slots = [Slot("area", "kitchen", "", 1), Slot("name", "kitchen lamp", "kitchen lamp", 1)]
    result = Result(id="", status="rejected", reason="unable", text="open kitchen lamp", slots=slots)
    row = corpus_row(from_text(result.text), result)
    assert (row["intent"], [slot["name"] for slot in row["slots"]]) == ("unknown", ["name"])
