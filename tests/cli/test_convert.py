import gzip
import json
import subprocess
import sys

import msgspec
import pytest

from slu_stream.cli import inputs
from slu_stream.cli.main import main
from slu_stream.errors import InputError
from slu_stream.lattice import best_paths
from slu_stream.messages import decode
from tests.lattice.formats.samples import MEANING, TEXTS, WORDS_TXT, shares


@pytest.fixture
def convert(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.txt").write_text(WORDS_TXT)

    def convert(files, *flags):
        for name, content in files.items():
            if content is not None:
                (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        monkeypatch.setattr(sys, "argv", ["slu-stream", "convert", *files, *flags])
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capfd.readouterr()
        return (
            ended.value.code or 0,
            [decode(line.encode())[0] for line in out.splitlines()],
            err.splitlines(),
        )

    return convert


def test_files_as_windows_saves_them_become_requests_that_a_worker_accepts(convert):
    files = {
        f"{name}.txt.gz": gzip.compress(text.replace("\n", "\r\n").encode("utf-8-sig"))
        for name, text in TEXTS.items()
    }
    status, requests, errors = convert(files, "--words", "words.txt")
    assert status == 0
    assert [request.id for request in requests[:6]] == ["hall", "hall", "hall", "openfst", "plf", "hall"]
    assert [shares(request.lattice) for request in requests] == [pytest.approx(MEANING, abs=1e-5)] * len(
        TEXTS
    )
    assert len(errors) == 1
    assert "warning: kaldi.txt.gz: the acoustic scale" in errors[0]


def test_a_fault_loses_no_other_lattice_or_file(convert):
    good = "\n0 1 on 1,1,\n1\n\n"
    files = {
        "lat.txt": f"a{good}b\n0 1 on x,1,\n1\n\nc\n0 1 on\n\nd{good}e\n",
        "gone.txt": None,
        "log.json": '{"text": "on"}\n{"text": "of\n{"partial": "sto"}\n',
        "lat.1": b"u \xd6\xfd\xb2~\x06\0\0\0vector",
    }
    status, requests, errors = convert(files, "--acoustic-scale", "1")
    assert status == 2
    assert [(each.id, each.final) for each in requests] == [
        ("a", True),
        ("d", True),
        ("log-1", True),
        ("log-3", False),
    ]
    assert (
        errors[0]
        == "slu-stream: lat.txt:6: expected a number such as -1.5, not 'x' (3 left out: b, c, lat-5)"
    )
    assert [error.split()[1] for error in errors[1:]] == ["gone.txt:", "log.json:2:", "lat.1:"]
    assert "lattice-copy" in errors[3]


def test_a_recording_too_long_for_one_request_is_split(convert):
    said = ["on", "off", "up"] * 7000
    status, requests, errors = convert({"talk.json": json.dumps({"text": " ".join(said)})})
    assert (status, [request.id for request in requests[:2]]) == (0, ["talk.1", "talk.2"])
    assert [word for request in requests for word in request.lattice.words] == said
    assert f"split into {len(requests)}" in errors[0]


def test_a_lattice_too_wide_for_one_request_is_pruned(convert):
    arcs = "".join(f"0 1 {'on' if n else 'off'} {n}.5\n" for n in reversed(range(50_001)))
    status, (request,), errors = convert({"wide.fst": arcs + "1\n"})
    assert (status, best_paths(request.lattice, 1)[0].text) == (0, "off")
    assert "pruned" in errors[0]


@pytest.mark.parametrize(
    ("content", "flags", "message"),
    [
        ("", [], "in: the file is empty"),
        ("on 1\n0 off\n", ["--words", "in"], "in:2: expected the word's id, not 'off'"),
        ("on 1\noff 1\n", ["--words", "in"], "in:2: id 1 is both 'on' and 'off'"),
        ("()", ["--acoustic-scale", "-1"], "--acoustic-scale must be a number from 0 up"),
        (gzip.compress(b"()", mtime=0), [], "in: packed with gzip"),
        (b"RIFF\n\xff\0\0WAVEfmt ", [], "in: sound, not a recogniser's output; `slu-stream listen`"),
        (b'{"text": "k\xfcche"}', [], "in:1: not UTF-8"),
        (b"OggS\0\2\xff", [], "in: sound"),
        ("()" * 600, [], "in: more than the limit of 1,000 bytes"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_usage(convert, monkeypatch, content, flags, message):
    monkeypatch.setattr("slu_stream.cli.convert.MAX_FILE_BYTES", 1000)
    status, requests, (error,) = convert({"in": content}, *flags)
    assert (status, requests) == (2, [])
    assert message in error


def test_ask_and_show_take_the_first_utterance_or_the_one_named(tmp_path, capsys):
    file, converter = tmp_path / "in", inputs.Converter(None, None, None)
    file.write_text("a [ on 1 ]\nb [ off 1 ]\n")
    assert converter.one_request(file, None)[1]["id"] == "a"
    assert "--id picks another" in capsys.readouterr().err
    place, request = converter.one_request(file, "b")
    assert (place, decode(msgspec.json.encode(request))[0].lattice.words) == (f"{file}:2", ["off"])
    with pytest.raises(InputError, match="no request has the id c"):
        converter.one_request(file, "c")


@pytest.mark.parametrize(
    ("fields", "words", "final"),
    [
        ({"text": "LIGHTS", "tokens": [" LIGHTS"], "timestamps": [0], "is_final": False}, ["lights"], False),
        ({"message_type": "PartialTranscript", "text": "lights"}, ["lights"], False),
        ({"start": "0.000", "end": "1.000", "text": "lights", "completed": False}, ["lights"], False),
        ({"id": "a", "context": "", "text": "stop", "pred_text": "lights"}, ["lights"], True),
        ({"text": "(dog barks) lights"}, ["lights"], True),
        ({"id": "a", "text": "(hall) lights", "colour": "red"}, ["hall", "lights"], True),
    ],
)
def test_ask_and_show_tell_a_recognisers_text_from_a_request(tmp_path, capsys, fields, words, final):
    (tmp_path / "in").write_text(json.dumps(fields))
    _, found = inputs.Converter(None, None, None).one_request(tmp_path / "in", None)
    request, _ = decode(msgspec.json.encode(found))
    assert (request.lattice.words, request.final) == (words, final)
    assert ("an interim result" in capsys.readouterr().err) is not final


def test_half_a_character_of_whisper_cpps_loses_no_word(convert):
    data = b'{"transcription": [{"text": " K\xc3\xbcche on"}, {"text": "\xe2\x99"}]}'
    status, (request,), (warning,) = convert({"in": data})
    assert (status, request.lattice.words) == (0, ["k\xfcche", "on"])
    assert "not UTF-8 are left out" in warning
    sent, _ = decode(msgspec.msgpack.encode({"id": "a", "lattice": {"data": data}}))
    assert shares(sent.lattice) == shares(request.lattice)


def test_a_request_in_a_file_is_passed_on_without_the_numerical_libraries(tmp_path):
    request = {"text": "on", "words": 1, "intents": ["a"]}
    (tmp_path / "in").write_text(json.dumps(request, indent=1))
    program = (
        "import sys, pathlib, slu_stream.cli.main, slu_stream.cli.inputs as inputs;"
        "_, request = inputs.Converter(None, None, None).one_request(pathlib.Path('in'), None);"
        "print(request, 'numpy' in sys.modules)"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
        == f"{request} False\n"
    )
