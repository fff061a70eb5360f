import math

import pytest

from slu_stream.errors import InputError
from tests.lattice.formats.samples import heard, lattices_in, log, meaning, meanings


def words(text_key, share_key, spelt=("lights", "on")):
    return [{text_key: word, share_key: share} for word, share in zip(spelt, (0.8, 1), strict=True)]


def google(text, **more):
    return {"alternatives": [{"transcript": text}], **more}


def live(text, is_final, speech_final=False):
    return {"type": "Results", "channel": google(text), "is_final": is_final, "speech_final": speech_final}


def event(text, partial):
    result = {"ResultId": "a", "IsPartial": partial, "Alternatives": [{"Transcript": text}]}
    return {"Transcript": {"Results": [result]}}


def watson(index, text, final):
    return {"result_index": index, "results": [google(text, final=final)]}


PIECES = [("[_BEG_]", 0.1), (" Li", 0.8), ("ghts", 1), (" on", 1), (".", 0.3), ("[_TT_50]", 0.2)]
ITEMS = [
    {"type": "pronunciation", "alternatives": [{"content": "Lights", "confidence": "0.8"}]},
    {"type": "punctuation", "alternatives": [{"content": ",", "confidence": "0.0"}]},
    {"type": "pronunciation", "alternatives": [{"content": "***", "confidence": "1.0"}]},
    {"type": "pronunciation", "alternatives": [{"content": "on", "confidence": None}]},
]
SPOKEN = {"transcript": "Lights on.", "words": words("word", "confidence")}


@pytest.mark.parametrize(
    "document",
    [
        {"text": "lights on", "result": words("word", "conf")},
        {"partial": "lights on", "partial_result": words("word", "conf")},
        {"segments": [{"text": " Lights on.", "words": words("word", "probability", (" Lights", " on."))}]},
        {"segments": [{"text": " Lights on.", "tokens": [1, 2], "words": words("text", "confidence")}]},
        {"segments": [{"text": "Lights on", "words": words("word", "score")}]},
        [{"start": 0, "text": " Lights on", "words": [[0, 1, " Lights", 0.8], [1, 2, " on", 1]]}],
        {"transcription": [{"text": " Lights on.", "tokens": [{"text": t, "p": p} for t, p in PIECES]}]},
        {"text": "Lights on.", "logprobs": [{"token": t, "logprob": math.log(p)} for t, p in PIECES[1:5]]},
        {"results": [{"alternatives": [SPOKEN]}, {"alternatives": [{"words": SPOKEN["words"]}]}]},
        {"done": True, "response": {"results": [{"alternatives": [SPOKEN]}]}},
        {
            "results": {
                "gs://b/a.wav": {"inlineResult": {"transcript": {"results": [{"alternatives": [SPOKEN]}]}}}
            }
        },
        {"jobName": "j", "results": {"transcripts": [{"transcript": "Lights, *** on"}], "items": ITEMS}},
        {
            "IsPartial": False,
            "Alternatives": [{"Transcript": "Lights on.", "Items": words("Content", "Confidence")}],
        },
        {"recognizedPhrases": [{"nBest": [{"lexical": "lights on", "words": words("word", "confidence")}]}]},
        {"results": {"channels": [{"alternatives": [SPOKEN]}, google("")]}},
        {"type": "TurnInfo", "event": "EndOfTurn", **SPOKEN},
        {"text": " LIGHTS ON", "tokens": [" LI", "GHTS", " ON"], "ys_probs": [0, math.log(0.8), 0]},
        {"text": "lights on", "tokens": ["\u2581lights", "\u2581on"], "ys_log_probs": [math.log(0.8), 0]},
        {"pred_text": "lights on", "words": ["lights", "on"], "word_confidence": [0.8, 1]},
        {"audio_url": "a", "status": "completed", "text": "Lights on.", "words": words("text", "confidence")},
        {"end_of_turn": True, "transcript": "lights on", "words": words("text", "confidence")},
        {"segments": [{"text": " Lights on.", "completed": True, "words": words("word", "probability")}]},
        {
            "text": "(a dog) Lights on",
            "words": [{"word": "(a"}, {"word": "dog)", "probability": 0.1}, *words("word", "probability")],
        },
        {
            "results": [
                {
                    "final": True,
                    "alternatives": [{**SPOKEN, "word_confidence": [["lights ", 0.8], ["on", 1]]}],
                }
            ]
        },
    ],
)
def test_a_word_has_its_confidence_as_its_weight_and_cannot_be_skipped(document):
    (lattice,) = lattices_in(document)
    spoken = [(word, math.exp(-cost)) for *_, word, cost in lattice.arcs() if word]
    assert spoken == [("lights", pytest.approx(0.8)), ("on", 1)]
    assert meaning(document) == {"lights on": 1}


@pytest.mark.parametrize(
    "document",
    [
        {"text": " Lights on."},
        {"text": "Lights on.", "words": [{"word": "Lights"}, {"word": "on"}], "duration": 1.5},
        {"text": "Lights on.", "chunks": [{"text": "Lights on.", "timestamp": [0, None]}]},
        {"segments": [{"text": "Lights on", "words": words("word", "probability", ("other", "words"))}]},
        {"segments": [{"text": "Lights on", "avg_logprob": -0.4}, {"text": " (door closes)"}]},
        {"segments": [{"text": "Lights on"}, {"text": "Bye", "avg_logprob": -1.2, "no_speech_prob": 0.7}]},
        {"results": [google("lights"), {}, {"alternatives": [{"transcript": " on", "confidence": 0}]}]},
        {"results": {"transcripts": [{"transcript": "Lights on."}]}},
        {"RecognitionStatus": "Success", "DisplayText": "Lights on."},
        {"combinedPhrases": [], "phrases": [{"text": "Lights"}, {"text": "on.", "confidence": 0.9}]},
        {"AudioFileResults": [{"SegmentResults": [{"NBest": [{"Lexical": "lights on"}]}]}]},
        {"result": [{"alternative": [{"transcript": "lights on"}], "final": True}], "result_index": 0},
        [watson(0, "lights", True), watson(0, "on", True)],
        {"id": "job", "results": [watson(0, "lights on ", True)]},
    ],
)
def test_without_rivals_or_word_confidences_the_transcript_is_certain(document):
    assert meaning(document) == {"lights on": 1}


@pytest.mark.parametrize(
    "document",
    [
        {},
        [],
        {"text": ""},
        {"alternatives": [{"text": "", "confidence": 1.0}]},
        {"text": "", "segments": []},
        {"transcription": [{"text": " [BLANK_AUDIO]"}]},
        {"totalBilledTime": "1s", "requestId": "1"},
        {"results": [], "result_index": 0},
        {"results": {"transcripts": [{"transcript": ""}], "items": []}},
        {"Transcript": {"Results": []}},
        {"RecognitionStatus": "InitialSilenceTimeout", "Offset": 0},
        {"recognizedPhrases": []},
        {"results": {"channels": [{"alternatives": []}]}},
        {"speaker_labels": []},
    ],
)
def test_an_empty_result_is_an_empty_lattice(document):
    assert meaning(document) == {"": 1}


def test_the_vendors_first_choice_stays_the_best_path():
    assert meaning({"text": "on", "result": [{"word": "on", "conf": 0}]}) == {"on": 1}
    empty_first = {"NBest": [{"Lexical": "", "Confidence": 0}, {"Lexical": "on", "Confidence": 0.9}]}
    assert meaning(empty_first) == pytest.approx({"": 0.51, "on": 0.49})
    shorter = [{"items": ITEMS}, {"items": ITEMS[1:]}]
    assert heard({"results": {"segments": [{"alternatives": shorter}]}}) == ["lights on"]


def test_unscored_rivals_fall_by_rank_and_repeats_count_once():
    alternatives = [{"transcript": text} for text in ("a", "b", "A!", "c")]
    alternatives[0]["confidence"] = 0.6
    rest = 0.4 / (1 + math.e)
    expected = {"a": 0.6, "b": math.e * rest, "c": rest}
    assert meaning({"results": [{"alternatives": alternatives}]}) == pytest.approx(expected)


def test_what_a_bin_of_watsons_lacks_is_silence():
    bins = [{"alternatives": [word]} for word in words("word", "confidence")]
    document = {"results": [google("lights %HESITATION on", word_alternatives=bins)]}
    assert meaning(document) == pytest.approx({"lights on": 0.8, "on": 0.2})


def test_a_word_that_watsons_threshold_hid_comes_back_from_the_transcript():
    bins = [{"alternatives": [{"word": word, "confidence": 1}]} for word in ("do", "open")]
    assert heard({"results": [google("do not open it", word_alternatives=bins)]}) == ["do not open it"]


def test_long_hypotheses_are_not_taken_for_long_words():
    texts = [f"{first} {'far away ' * 40}{last}" for first, last in ("ab", "cd")]
    assert list(meaning({"alternatives": [{"text": text} for text in texts]})) == texts


@pytest.mark.parametrize(
    "messages",
    [
        [{"partial": "lie"}, {"text": "lights on"}, {"partial": ""}, {"text": "stop"}, {"partial": "go"}],
        [
            {"results": [google("lie", stability=0.1)]},
            {"results": [google("lights on", isFinal=True)]},
            {"speechEventType": "END_OF_SINGLE_UTTERANCE"},
            {"results": [google("stop", is_final=True)]},
            {"results": [google("go", stability=0.9), google("", stability=0.1)]},
        ],
        [
            event("lie", True),
            event("lights on", False),
            {"TranscriptEvent": event("stop", False)},
            event("go", True),
        ],
        [
            {"Text": "lie", "Offset": 0, "Duration": 1},
            *({"RecognitionStatus": "Success", "DisplayText": text} for text in ("Lights on.", "Stop.")),
            {"Text": "go", "Offset": 9, "Duration": 1},
        ],
        [
            *(live("lie", False), live("lights", True), live("on", True, True), {"type": "SpeechStarted"}),
            *({"type": "UtteranceEnd", "channel": [0, 1]}, live("stop", True)),
            *({"type": "UtteranceEnd", "channel": [0, 1]}, live("go", False), {"type": "Metadata"}),
        ],
        [
            *({"state": "listening"}, watson(0, "lie", False), watson(0, "lights on", True)),
            *({"speaker_labels": []}, watson(1, "stop", True), watson(2, "go", False)),
        ],
    ],
    ids=["vosk", "google", "aws", "azure", "deepgram", "watson"],
)
def test_a_later_message_replaces_an_interim_one(messages):
    assert heard(log(*messages)) == ["lights on", "stop", "go..."]
    assert heard(messages) == ["lights on stop go..."]


@pytest.mark.parametrize(
    "document",
    [
        {
            "results": [
                google("lights", channelTag=1),
                google("stop", channelTag=2),
                google("on", channelTag=1),
            ]
        },
        {"results": {"channels": [google("lights on"), google("stop")]}},
        {
            "phrases": [{"channel": 0, "text": "lights on"}, {"channel": 1, "text": "stop"}],
            "combinedPhrases": [],
        },
        {"results": {"items": [{"content": t, "channel_label": t} for t in ("lights on", "stop")]}},
    ],
)
def test_channels_are_kept_apart(document):
    assert heard(document) == ["lights on", "stop"]


def test_deepgrams_finalize_ends_an_utterance():
    flushed = live("on", True) | {"from_finalize": True}
    assert heard(log(live("lights", True), flushed, live("stop", True, True))) == ["lights on", "stop"]


@pytest.mark.parametrize(
    "document",
    [
        lambda text: {"text": text},
        lambda text: {"segments": [{"text": text}]},
        lambda text: {"text": text, "tokens": [], "timestamps": []},
        lambda text: {"pred_text": text, "beams": [[text, -1], [f"{text} (a cough)", -2]]},
        lambda text: {"message_type": "FinalTranscript", "text": text},
        lambda text: {"uid": "u", "segments": [{"text": text, "completed": True}]},
        lambda text: {"results": [google(text)]},
        lambda text: {"RecognitionStatus": "Success", "DisplayText": text},
        lambda text: live(text, True, True),
        lambda text: event(text, False),
    ],
)
def test_a_description_of_a_sound_is_not_words(document):
    for text, said in {
        "(dog barks) Lights on.": "lights on",
        "Lights [door slams]on. [ Silence ]": "lights on",
        "*soft music* lights on **loud bang**": "lights on",
        "\u266a hold me tight \u266a Lights on \u266a": "lights on",
        "(wind blowing)": "",
        "Call (555) 0100": "call 555 0100",
        "f*** the s*** and *** the ***, 2 * 3 * 4": "f the s and the 2 * 3 * 4",
    }.items():
        assert meaning(document(text)) == {said: 1}


@pytest.mark.parametrize(
    ("text", "name", "message"),
    [
        ('{\n"text": "on",\n"result": [{"conf": 1,000}]}', None, ":3: .*decimal comma.*LC_NUMERIC=C"),
        ('{\n"text": "on",\n"result": [}', None, ":3: not JSON at column 12: Expecting value"),
        ('{"text": "on"}\n{"text": 5}', None, r":2: Expected `str \| null`, got `int` - at `\$.text`"),
        ('{"text": "on", "result": [{"word": "on", "conf": NaN}]}', None, "Expected `float` >= 0"),
        ('{"results": [{"alternatives": [{"content": "on"}]}]}', None, "not the JSON of any"),
        ('{"colour": "red"}', None, "not the JSON of any of assemblyai, aws, azure"),
        ('{"segments": [{"text": "on"}]}', "google", "JSON of whisper, not of google; leave out --format"),
        ('{"id": "a", "nbest": ["on"]}', None, "a request already"),
        ('{"error": {"code": 403, "message": "no key"}}', None, "error message: 'no key'"),
        ('{"RecognitionStatus": "Error"}', None, "the recognition failed"),
        ('{"TranscriptionJob": {}}', None, "TranscriptFileUri"),
        ("[" * 100_000, None, "nested too deeply"),
        ("{}", "siri", "--format is one of kaldi, "),
    ],
    ids=lambda value: str(value)[:30],
)
def test_faults(text, name, message):
    with pytest.raises(InputError, match=message):
        meanings(text, format=name)
