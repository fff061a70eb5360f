import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import safetensors.numpy

from slu_stream import Engine, InputError, starter
from slu_stream.intent import model as model_file
from slu_stream.intent.data.reading import read_corpus
from slu_stream.intent.grammar import compiler
from slu_stream.intent.model import load_model, save_model
from slu_stream.intent.training.frames import infer_schema
from slu_stream.pipeline import Interpreter
from tests.intent.networks import random_model

FOURTH = Path(__file__).parents[1] / "formats" / "gru-4.model"


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "a.model"
    save_model(random_model("gru"), path)
    return path


@pytest.mark.parametrize("name", ["a.model", "a.model.gz"])
def test_a_model_comes_back_whole(tmp_path, name):
    model = replace(random_model("gru"), temperature=0.7, probes={"on": "on"}, training={"seed": 3})
    model_id = save_model(model, tmp_path / name)
    loaded, loaded_id = load_model(tmp_path / name)
    assert loaded_id == model_id
    assert replace(loaded, vectors=None, weights=None) == replace(model, vectors=None, weights=None)
    np.testing.assert_equal(loaded.weights, model.weights)
    np.testing.assert_equal(loaded.vectors.embed(["on", "other"]), model.vectors.embed(["on", "other"]))


def test_templates_and_contexts_come_back_whole(tmp_path):
    path = tmp_path / "sentences.yaml"
    path.write_text(
        "intents: {off: {data: [{sentences: ['{name} off'], slots: {on: false},"
        " excludes_context: {kind: lock}, requires_context: {floor: 1, room: {slot: true}}}]}}\n"
        "lists: {name: [{in: lamp, context: {kind: light, floor: 1}}, {in: gate, context: {kind: lock}}]}"
    )
    schema = infer_schema(read_corpus([path], rng=random.Random(0)), with_slots=True)
    save_model(replace(random_model("gru"), schema=schema), tmp_path / "a.model")
    assert len(schema.automaton.labels) == 5
    loaded = load_model(tmp_path / "a.model")[0].schema
    unpacked = replace(loaded.automaton, states=list(loaded.automaton.states))
    assert replace(loaded, automaton=unpacked) == schema


def test_the_id_follows_the_content(saved, tmp_path):
    model, model_id = load_model(saved)
    assert save_model(model, tmp_path / "same.model") == model_id
    assert save_model(replace(model, temperature=2.0), saved) != model_id


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data[: len(data) // 2], "incomplete"),
        (lambda data: b"", "not a slu-stream model"),
        (lambda data: safetensors.numpy.save({"other": np.zeros(2)}), "not a slu-stream model"),
        (lambda data: data[: len(data) // 2] + bytes(64) + data[len(data) // 2 + 64 :], "checksum"),
    ],
)
def test_a_damaged_file_is_refused(saved, damage, cause):
    saved.write_bytes(damage(saved.read_bytes()))
    with pytest.raises(InputError, match=rf"a\.model: .*{cause}"):
        load_model(saved)


def test_a_newer_format_asks_for_an_upgrade(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(model_file, "FORMAT_VERSION", 99)
        save_model(random_model("gru"), tmp_path / "new.model")
    with pytest.raises(InputError, match="format 99 is newer"):
        load_model(tmp_path / "new.model")


def test_a_model_that_fails_its_probes_does_not_load(saved):
    save_model(replace(random_model("gru"), probes={"light on": "on", "Light on": "off"}), saved)
    with pytest.raises(InputError, match="probe"):
        Interpreter(saved)


@pytest.mark.parametrize(
    ("file", "confidence", "slots"),
    [("gru-1.model", 0.9908, {"room": "hall", "level": 20}), ("paper-1.model", 0.9996, {})],
)
def test_files_of_every_released_version_give_what_they_always_gave(file, confidence, slots):
    engine = Engine(model=Path(__file__).parents[1] / "formats" / file)
    dim, power = engine.understand_all(
        [{"text": "dim hall to two"}, {"nbest": ["den night off", "den lights off"]}]
    )
    assert (dim.intent, dim.confidence) == ("dim", pytest.approx(confidence, abs=2e-4))
    assert {slot.name: slot.value for slot in dim.slots} == slots
    assert (power.intent, [slot.value for slot in power.slots]) == (
        "power",
        ["study", "off"] if slots else ["off"],
    )


@pytest.mark.parametrize(
    ("file", "text", "reason"),
    [
        ("gru-1.model", "dim everything except hall to two", "negated"),
        ("gru-2.model", "dim the hall to two tomorrow", "time"),
        ("gru-2.model", "lamp off when i leave", "condition"),
    ],
)
def test_files_without_wordings_still_account_for_words(file, text, reason):
    assert (
        Engine(model=Path(__file__).parents[1] / "formats" / file).understand({"text": text}).reason == reason
    )


def test_each_file_keeps_the_weights_that_it_was_made_with():
    first, second, third = (
        load_model(Path(__file__).parents[1] / "formats" / f"gru-{n}.model")[0] for n in "123"
    )
    assert [each.config.threshold for each in (first, second, third)] == [0.5, 0.5, 0.55]
    assert [each.config.own_words for each in (first, second, third)] == [7, 7, 8]
    assert [each.config.calibration.get("bias", 0) for each in (first, second, third)] == pytest.approx(
        [0, -0.693, -1], abs=1e-3
    )
    assert third.schema.wordings["dim"].words == ["dim"]
    assert third.tagger["output.bias"].shape == (22,)


@pytest.mark.parametrize("file", ["gru-2.model", "gru-3.model", "gru-4.model"])
def test_a_file_keeps_its_templates_and_contexts(file):
    engine = Engine(model=Path(__file__).parents[1] / "formats" / file)
    texts = ["dim the hall to too", "lamp off please", "lights off", "gate off"]
    results = engine.understand_all([{"text": text, "implied": {"room": "attic"}} for text in texts])
    assert [
        each.reason or (each.intent, {slot.name: slot.value for slot in each.slots}) for each in results
    ] == [
        ("dim", {"room": "hall", "level": 20}),
        ("power", {"name": "lamp"}),
        ("power", {"domain": "light", "room": "attic"}),
        "doubtful slot: name",
    ]


def test_a_stored_graph_is_not_compiled_again(monkeypatch):
    monkeypatch.delattr(compiler, "compile_graph")
    assert Engine(model=FOURTH).understand({"text": "dim the hall to too"}).intent == "dim"


@pytest.mark.parametrize("path", [FOURTH, starter.MODEL], ids=["fourth", "starter"])
def test_a_stored_graph_is_the_one_that_this_release_compiles(path):
    """If not, pronunciations have changed: see grammar/graph.py."""
    model = load_model(path)[0]
    (stored, marks), (fresh, fresh_marks) = model.graph, replace(model).graph
    assert stored is not fresh
    assert repr(marks) == repr(fresh_marks)
    assert (stored.first == fresh.first).all()
    assert (stored.arcs == fresh.arcs).all()


@pytest.mark.parametrize(
    ("field", "value"),
    [("target", 9999), ("call", -2), ("olabel", 9999), ("cost", -np.inf), ("strictness", np.nan)],
)
def test_a_graph_with_a_number_out_of_range_is_refused(field, value, tmp_path):
    model = load_model(FOURTH)[0]
    model.graph.graph.arcs[field][3] = value
    save_model(model, tmp_path / "a.model")
    with pytest.raises(InputError, match="not a slu-stream model"):
        load_model(tmp_path / "a.model")
