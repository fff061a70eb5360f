"""JSON whose `text` is not always a finished transcript."""

import math

import pytest

from slu_stream.errors import InputError
from slu_stream.lattice.formats.request_data import read_data
from tests.lattice.formats.samples import heard, log, meaning


def online(text, final):
    arrays = {name: [] for name in ("tokens", "timestamps", "ys_probs", "lm_probs", "words")}
    return {"text": text, **arrays, "segment": 0, "start_time": 0.0, "is_final": final, "is_eof": False}


def v2(text, kind):
    return {"message_type": f"{kind}Transcript", "audio_start": 0, "text": text, "words": []}


def turn(order, text, ended, formatted=False):
    marks = {"turn_order": order, "end_of_turn": ended, "turn_is_formatted": formatted}
    return {"type": "Turn", "transcript": text, "words": [], **marks}


def update(*completed, rest=None):
    segments = [
        {"start": f"{place}.000", "end": f"{place}.900", "text": text, "completed": place < len(completed)}
        for place, text in enumerate([*completed, rest] if rest else completed)
    ]
    return {"uid": "u", "segments": segments}


STREAMS = {
    "sherpa-onnx": [
        online("LIE", False),
        online("LIGHTS ON", True),
        online("STOP", True),
        online("GO", False),
    ],
    "sherpa-onnx in Python": [
        {"text": text, "segment": segment}
        for segment, text in [(0, "LIE"), (0, "LIGHTS ON"), (1, ""), (1, "STOP"), (2, "GO")]
    ],
    "assemblyai v2": [
        *({"message_type": "SessionBegins"}, v2("lie", "Partial"), v2("Lights on.", "Final")),
        *(v2("Stop.", "Final"), v2("go", "Partial"), {"message_type": "SessionTerminated"}),
    ],
    "assemblyai v3": [
        *({"type": "Begin", "id": "s"}, {"type": "SpeechStarted"}, turn(0, "lie", False)),
        *(turn(0, "lights on", True), turn(1, "sto", False), turn(0, "Lights on.", True, True)),
        *(turn(1, "Stop.", True, True), turn(2, "go", False), {"type": "Termination"}),
    ],
    "whisperlive": [
        *({"uid": "u", "message": "SERVER_READY", "backend": "faster_whisper"}, update(rest="Lie")),
        *(update("Lights", rest="of"), update("Lights", "on."), update("Lights", "on.")),
        *(update("Lights", "on.", "Stop."), update("Lights", "on.", "Stop.", rest="Go")),
    ],
}


@pytest.mark.parametrize("stream", STREAMS)
def test_each_utterance_of_a_stream_comes_once_and_an_unfinished_one_is_interim(stream):
    for name in (None, stream.split()[0], "whisper", "vosk"):
        assert heard(log(*STREAMS[stream]), format=name) == ["lights on", "stop", "go..."]
    lattice, final = read_data(STREAMS[stream], None, None, None)
    assert (lattice.words, final) == (["lights", "on", "stop", "go"], False)


def test_sherpas_closing_word_is_no_fault():
    assert heard(log(online("STOP", True)) + "\nDone!\n") == ["stop"]


def test_a_command_that_is_said_twice_comes_twice():
    assert heard(log(update("Stop."), update("Stop.", "Stop."))) == ["stop", "stop"]
    begin = {"type": "Begin"}
    streams = log(begin, turn(0, "stop", True), begin, *[turn(0, "Stop.", True, True)] * 2)
    assert heard(streams) == ["stop"] * 3


def test_a_segment_that_whisperlive_withdraws_is_not_heard():
    assert heard(log(update("Stop.", rest="Thank you."), update("Stop."))) == ["stop"]


@pytest.mark.parametrize("name", [None, "whisper", "vosk"])
@pytest.mark.parametrize(
    "document",
    [
        online("go", False),
        v2("go", "Partial"),
        update(rest="go"),
        update(rest="go")["segments"][0],
        {"Text": "go", "Offset": 0, "Duration": 1},
        {"text": "go", "isFinal": False},
        {"text": "go", "final": "false"},
        {"text": "go", "is_partial": True},
        {"text": "go", "result": [{"word": "go"}], "type": "interim_result"},
        {"text": "go", "segments": [{"text": "go"}], "status": "partial"},
        {"text": "go", "segments": [{"text": "go", "final": False}]},
    ],
)
def test_a_mark_is_heeded_whoever_wrote_it(document, name):
    assert heard(document, format=name) == ["go..."]


@pytest.mark.parametrize(
    "more", [{}, {"words": []}, {"start": 0}, {"segments": []}, {"result": []}, {"done": False}]
)
def test_text_beside_an_unknown_key_is_refused_unless_the_format_is_named(more):
    document = {"text": "go", "still_speaking": True, **more}
    with pytest.raises(InputError, match=r"beside 'still_speaking'.*set --format to whisper"):
        heard(document)
    assert heard(document, format="whisper") == heard(document, format="vosk") == ["go"]


@pytest.mark.parametrize(
    "document",
    [
        {"text": "go", "spk": [0.1], "spk_frames": 9},
        {"text": "go", "result": [{"word": "go", "conf": 1}], "room": "hall"},
        {"text": "Go.", "usage": {"type": "duration", "seconds": 1}},
        {"type": "transcript.text.done", "text": "Go."},
        {"id": "a", "status": "completed", "text": "Go.", "words": [{"text": "Go."}]},
        {"text": "Go.", "language_code": "eng", "language_probability": 1, "words": [{"text": "Go."}]},
        {"text": "Go.", "segments": [{"text": "Go."}], "file": "a.wav"},
        {"lang": "", "emotion": "", "event": "", "text": "go", "timestamps": [], "tokens": [], "words": []},
        {"id": "a", "audio_url": "a", "status": "completed", "error": None, "text": "Go.", "words": None},
        {"audio_filepath": "a.wav", "offset": 0, "duration": 1, "text": "stop", "pred_text": "go"},
        {"audio_filepath": "a.wav", "text": "stop", "pred_text_small": "go"},
        {"pred_text": "go", "pred_text_small": "no", "beams": [["no", -1], ["so", -2]]},
    ],
)
def test_finished_transcripts(document):
    for name in (None, "whisper", "vosk"):
        assert heard(document, format=name) == ["go"]


def test_nemos_prediction_stays_the_best_of_its_beams():
    shares = meaning({"pred_text": "go on", "beams": [["go on", -3], ["go", -2], ["", -math.inf]]})
    assert shares == pytest.approx({"go on": 0.525, "go": 0.475}, abs=1e-3)


def test_nemos_rows_are_never_joined():
    rows = [{"audio_filepath": "a.wav", "pred_text": text} for text in ("go", "", "stop")]
    assert heard(log(*rows)) == ["go", "", "stop"]
    with pytest.raises(InputError, match="a second utterance"):
        read_data(log(*rows), "nemo", None, None)


@pytest.mark.parametrize("name", [None, "vosk"])
@pytest.mark.parametrize(
    ("document", "message"),
    [
        ({"audio_filepath": "a.wav", "duration": 1, "text": "go"}, "NeMo manifest has no `pred_text`"),
        ({"pred_text_a": "go", "pred_text_b": "no"}, "several models"),
        ({"audio_url": "a", "status": "queued", "text": None}, "AssemblyAI transcript is 'queued'"),
        ({"uid": "u", "segments": [{"text": "go"}]}, "WhisperLive server does not say"),
        ({"uid": "u", "status": "ERROR", "message": "no model"}, "error message: 'no model'"),
    ],
)
def test_refusals_name_the_recogniser_and_the_cause(document, message, name):
    with pytest.raises(InputError, match=message):
        heard(document, format=name)
