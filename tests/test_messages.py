import json

import msgpack
import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slu_stream import messages
from slu_stream.lattice import best_paths
from slu_stream.messages import Previous, PreviousSlot, Request, decode, encode
from slu_stream.results import Answer, Command, Result, Slot

DUMP = {"json": lambda value: json.dumps(value).encode(), "msgpack": msgpack.packb}
LOAD = {"json": json.loads, "msgpack": lambda data: msgpack.unpackb(data, strict_map_key=False)}
LATTICE = {"arcs": [[3, 1, "Lights", 0], [1, 2, "on", 0.5], [1, 2, "", 2]], "finals": [[2, 0]], "start": 3}

pytestmark = pytest.mark.parametrize("encoding", DUMP)


@pytest.mark.parametrize(
    "utterance",
    [
        {"text": "Lights on!"},
        {"nbest": [["nights on", -3], ["lights on", -1]]},
        {"nbest": ["lights on", "nights on"]},
        {"lattice": LATTICE, "text": None},
    ],
)
def test_every_form_becomes_a_lattice(encoding, utterance):
    fields = {"id": "a", "final": False, "intents": ["x"], "sent_at": 5, "context": {"k": [1]}}
    request, found = decode(DUMP[encoding]({**fields, **utterance, "unknown": 1}))
    assert found == encoding
    assert best_paths(request.lattice, 1)[0].text == "lights on"
    assert {name: getattr(request, name) for name in fields} == fields


@pytest.mark.parametrize(
    "mark",
    [{"is_final": False}, {"isPartial": True}, {"completed": False}, {"message_type": "PartialTranscript"}],
)
def test_a_recognisers_interim_text_is_no_final_request(encoding, mark):
    fields = {"id": "a", "text": "lights on", **mark}
    result, _ = decode(DUMP[encoding](fields))
    assert (result.id, result.error.code) == ("a", "bad_request")
    assert f"`{next(iter(mark))}` marks a recogniser's interim result" in result.error.message
    for final in (True, False):
        assert decode(DUMP[encoding]({**fields, "final": final}))[0].final is final


def test_keys_that_mark_nothing_are_ignored(encoding):
    fields = {"is_final": True, "completed": "today", "type": "partial_refund", "status": [], "partial": None}
    assert decode(DUMP[encoding]({"id": "a", "text": "lights on", **fields}))[0].final


def nested(depth):
    return {"k": nested(depth - 1)} if depth else 0


@pytest.mark.parametrize(
    ("fields", "code", "cause"),
    [
        ({}, "bad_request", "exactly one"),
        ({"text": "a", "nbest": ["a"]}, "bad_request", "exactly one"),
        ({"nbest": [["a", -1], "b"]}, "bad_request", "mixes"),
        ({"text": "a", "pred_text": "b"}, "bad_request", "the reference of a NeMo manifest"),
        ({"text": 4}, "bad_request", "$.text"),
        ({"lattice": {"arcs": [[0, 1, "a"]]}}, "bad_request", "$.lattice.arcs[0]"),
        ({"lattice": {"arcs": [[0, 0, "a", 0]]}}, "bad_request", "cycle"),
        ({"text": "a", "supports": "delay"}, "bad_request", "$.supports"),
        ({"text": "a", "previous": "lights_on"}, "bad_request", "$.previous"),
        ({"text": "a", "previous": {"slots": [{"name": "n", "value": []}]}}, "bad_request", "slots[0].value"),
        ({"text": "a", "previous": {"slots": [{"name": "n", "value": 1}] * 65}}, "bad_request", "<= 64"),
        ({"text": "a " * 3000}, "too_large", "words"),
        ({"text": "a" * messages.MAX_PAYLOAD_BYTES}, "too_large", "bytes"),
    ],
)
def test_an_error_names_the_cause_and_still_echoes(encoding, fields, code, cause):
    result, _ = decode(DUMP[encoding]({"id": "a", "context": {"k": 1}, **fields}))
    assert (result.id, result.context, result.status, result.error.code) == ("a", {"k": 1}, "error", code)
    assert cause in result.error.message


def test_a_nan_cost_is_named_and_keeps_its_id(encoding):
    result, _ = decode(DUMP[encoding]({"id": "a", "lattice": {"arcs": [[0, 1, "a", float("nan")]]}}))
    assert result.id == "a"
    assert "NaN" in result.error.message


def test_context_nesting_is_limited(encoding):
    fields = {"id": "a", "text": "hi"}
    assert isinstance(decode(DUMP[encoding]({**fields, "context": nested(32)}))[0], Request)
    result, _ = decode(DUMP[encoding]({**fields, "context": nested(33)}))
    assert (result.id, result.error.code, result.context) == ("a", "too_large", None)


def test_a_payload_nested_past_the_stack_is_too_large(encoding):
    payload = {"json": b'{"x":' + b"[" * 500_000, "msgpack": b"\x81\xa1x" + b"\x91" * 500_000}[encoding]
    assert decode(payload)[0].error.code == "too_large"


def test_an_id_that_is_no_string_is_not_echoed(encoding):
    result, _ = decode(DUMP[encoding]({"id": 7, "text": "hi"}))
    assert LOAD[encoding](encode(result, encoding))["id"] is None
    assert "$.id" in result.error.message


def test_results_leave_out_only_what_does_not_apply(encoding):
    result = Result(id="a", status="rejected", reason="why", slots=[Slot("n", 5, "five", 1.0)])
    fields = LOAD[encoding](encode(result, encoding))
    assert fields["intent"] is None
    assert fields["slots"] == [{"name": "n", "value": 5, "raw": "five", "confidence": 1.0}]
    assert not {"commands", "answer", "error", "context"} & set(fields)
    result.answer = Answer("answered", [True], "Yes.", "ASK {}")
    assert LOAD[encoding](encode(result, encoding))["answer"]["values"] == [True]


@pytest.mark.parametrize(
    ("names", "known"), [(None, None), ([], frozenset()), (["delay", "teleport"], {"delay"})]
)
def test_supports_keeps_known_names_and_tells_empty_from_absent(encoding, names, known):
    assert decode(DUMP[encoding]({"id": "a", "text": "hi", "supports": names}))[0].supports == known


def test_commands_cross_the_wire_and_come_back_as_previous(encoding):
    hall = [Slot("room", "hall", "hall", 1.0)]
    commands = [Command("on", 0.9, hall), Command("mute", 0.8, [], 600)]
    result = Result(id="a", status="ok", intent="on", slots=hall, commands=commands)
    fields = LOAD[encoding](encode(result, encoding))
    assert ["delay" in command for command in fields["commands"]] == [False, True]
    assert msgspec.convert(fields, Result) == result
    assert " ".join(str(result).split()) == "intent on (0.90) slot room = hall intent mute (0.80) delay 600 s"
    for earlier in (fields, fields["commands"][0]):
        request, _ = decode(DUMP[encoding]({"id": "b", "text": "hi", "previous": earlier}))
        assert request.previous == Previous("on", (PreviousSlot("room", "hall"),))


def replies(payload):
    """Whatever comes in, something that can be sent goes out."""
    decoded, encoding = decode(payload)
    if isinstance(decoded, Request):
        decoded = Result(id=decoded.id, status="ok", context=decoded.context)
    return LOAD[encoding](encode(decoded, encoding))["status"] in {"ok", "error"}


LEAVES = st.none() | st.booleans() | st.integers(-(2**63), 2**64 - 1) | st.floats() | st.text(max_size=5)
VALUES = st.recursive(LEAVES, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=8)
ARCS = st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4), st.text(max_size=4), st.floats()), max_size=6)
SHAPES = {
    "id": st.text() | VALUES,
    "lattice": st.fixed_dictionaries({"arcs": ARCS}, optional={"finals": VALUES, "start": LEAVES}) | VALUES,
    "nbest": st.lists(st.tuples(st.text(), st.floats()) | st.text()) | VALUES,
    **dict.fromkeys(["text", "final", "intents", "sent_at", "context", "supports", "previous"], VALUES),
}


@settings(max_examples=150)
@given(st.data())
def test_fuzzed_fields_get_a_reply(encoding, data):
    names = data.draw(st.sets(st.sampled_from(sorted(SHAPES)), max_size=2))
    assert replies(DUMP[encoding]({"id": "a"} | {name: data.draw(SHAPES[name]) for name in sorted(names)}))


@settings(max_examples=400)
@given(st.integers(0, 120), st.integers(0, 3), st.binary(max_size=4))
def test_damaged_bytes_get_a_reply(encoding, at, cut, junk):
    payload = DUMP[encoding]({"id": "abc", "context": {"room": "hall"}, "lattice": LATTICE})
    assert replies(payload[:at] + junk + payload[at + cut :])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["on"] * 2001, "2,001 words on the best path"),
        (["on off"] * 1001, "2,002 words on the best path"),
        (["a" * 200] * 201, "40,200 characters on the best path"),
    ],
)
def test_arcs_have_the_limits_of_a_text(encoding, words, cause):
    def sent(words):
        arcs = [[at, at + 1, word, 0] for at, word in enumerate(words)]
        return decode(DUMP[encoding]({"id": "a", "lattice": {"arcs": arcs}}))[0]

    assert (sent(words).error.code, sent(words).error.message.split(";")[0]) == ("too_large", cause)
    assert len(sent(words[1:]).lattice) == len(" ".join(words[1:]).split())
