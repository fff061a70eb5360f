"""A recogniser's output as the `data` of a request."""

import json

import msgspec
import pytest

from slu_stream.intent.data.json_lines import add_json_lines
from slu_stream.intent.data.material import Material
from slu_stream.lattice.formats.reading import PARSERS
from slu_stream.messages import decode
from tests.lattice.formats.samples import DOCUMENTS, MEANING, TEXTS, WORDS_TXT, shares


def read(lattice, **more):
    return decode(msgspec.msgpack.encode({"id": "a", "lattice": lattice, **more}))[0]


@pytest.mark.parametrize(
    "lattice",
    [
        *({"format": name, "data": text, "words": WORDS_TXT} for name, text in TEXTS.items()),
        {"data": TEXTS["slf"].replace("\n", "\r\n").encode("utf-8-sig")},
        {"data": f"\n{TEXTS['plf']}\n"},
        {"data": DOCUMENTS["google"]},
        {"data": "0 1 lights 0,0,\n0 1 nights 0,1.098612,\n1 2 on\n2", "acoustic_scale": 1},
        {
            "data": '{"alternatives": [{"text": "lights", "confidence": 1.098612}, '
            '{"text": "nights", "confidence": 0}]}{"text": "on"}'
        },
        {"arcs": [[0, 1, "lights on", 0], [0, 1, "nights on", 1.098612]], "format": 2, "data": "ignored"},
    ],
)
def test_data_is_read_as_convert_reads_it(lattice):
    assert shares(read(lattice).lattice) == pytest.approx(MEANING, abs=1e-5)


def test_a_partial_result_is_partial_unless_the_request_says_otherwise():
    partial = {"format": "vosk", "data": '{"partial": "lights"}'}
    assert (read(partial).final, read(partial, final=True).final) == (False, True)
    assert read({"data": {"text": "lights"}}).final


@pytest.mark.parametrize(
    ("lattice", "code", "message"),
    [
        ({"format": "kaldi"}, "bad_request", "needs `arcs`, or a recogniser's output as `data`"),
        ({"data": 5}, "bad_request", "lattice.data: expected the content of a file"),
        ({"data": "()", "acoustic_scale": "high"}, "bad_request", "`lattice.acoustic_scale`: Expected"),
        ({"data": TEXTS["kaldi"]}, "bad_request", "lattice.data:2: the words are ids"),
        ({"data": TEXTS["kaldi"], "words": "on"}, "bad_request", "lattice.words:1: expected a word and"),
        ({"data": "hello"}, "bad_request", "pass `lattice.format`"),
        ({"data": "a [ on 1 ]\nb [ off 1 ]"}, "bad_request", "lattice.data:2: a second utterance"),
        ({"data": b"u \xd6\xfd\xb2~\x06\0\0\0vector"}, "bad_request", "lattice-copy"),
        ({"data": " " * 2**20 + "()"}, "too_large", "bytes; the limit is 1,048,576"),
        ({"data": "0 1 a 1\n" * 20_001}, "too_large", "20,001 lines"),
        ({"data": {"text": "a " * 2001}}, "too_large", "2,001 words on the best path"),
        ({"data": "{}" * 5001}, "too_large", "5,001 JSON objects"),
        ({"data": {"text": "a " * 30_001}}, "too_large", "30,000 words, keys and numbers"),
    ],
)
def test_faults_and_limits(lattice, code, message):
    result = read(lattice)
    assert (result.id, result.error.code) == ("a", code)
    assert message in result.error.message


@pytest.mark.parametrize("name", PARSERS)
@pytest.mark.parametrize("data", ["garbage", "two words\n", "not a lattice at all"])
def test_other_text_is_never_taken_for_an_empty_lattice(name, data):
    assert read({"format": name, "data": data}).error.message.startswith("lattice.data:1: ")


def test_a_training_corpus_may_hold_data(tmp_path):
    (tmp_path / "rows.jsonl").write_text(json.dumps({"intent": "on", "lattice": {"data": TEXTS["plf"]}}))
    material = Material("en")
    add_json_lines(tmp_path / "rows.jsonl", material)
    assert shares(material.examples[0].lattice) == pytest.approx(MEANING, abs=1e-5)
