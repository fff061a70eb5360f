"""The default models, which are downloaded, on flite's and eSpeak's voices."""

import json
import subprocess
import sys

import ctranslate2
import numpy as np
import pytest
from tokenizers import Tokenizer

from slu_speech import open_recogniser
from slu_speech.audio import read_file
from slu_speech.whisper.models import default_model, locate
from slu_speech.whisper.tokens import Tokens
from slu_stream import Vocabulary
from slu_stream.lattice import best_paths, from_arcs
from tests.plugins.speech.whisper.test_steering import NAMES
from tests.programs import need
from tests.sounds import fan, hiss, music, pcm, record
from tools.recogniser import say

pytestmark = pytest.mark.slow

HOME = Vocabulary("en", ("kitchen", "living room", "Kwazulu lamp", "turn on the lights"))


@pytest.fixture(scope="module")
def whisper():
    need("flite")
    return open_recogniser(None, "en", "cpu")


def words(transcript):
    return best_paths(from_arcs(**transcript.lattice), 1)[0].text


def test_a_sentence_is_heard_with_its_rivals_whatever_came_before(whisper, speech):
    transcript = whisper.hear(speech["command"].tobytes(), HOME)
    assert words(transcript) == "turn on the kitchen lights"
    assert len(best_paths(from_arcs(**transcript.lattice), 3)) > 1
    assert "capital of France" in whisper.guess(speech["question"].tobytes(), HOME)
    assert whisper.hear(speech["command"].tobytes(), HOME) == transcript


@pytest.mark.parametrize("others", [[], NAMES], ids=["alone", "among 500"])
def test_a_name_is_heard_once_the_model_has_it(whisper, others):
    said = say("switch on the zorbell lamp", "rms")
    assert "zaurbelle" not in words(whisper.hear(said, Vocabulary()))
    assert "zaurbelle lamp" in words(whisper.hear(said, Vocabulary("en", (*others, "Zaurbelle lamp"))))


@pytest.mark.parametrize(
    "sound", [np.zeros(16_000), hiss(2, 3000), fan(4, 2000), music(1), music(6)], ids=range(5)
)
def test_what_gets_past_the_detector_is_neither_invented_nor_an_echo(whisper, sound):
    assert whisper.hear(pcm(sound), HOME).text == ""


def test_a_long_utterance_is_heard_to_its_end_and_once(whisper):
    rooms = ["kitchen", "garage", "garden", "office", "bedroom", "hallway", "basement", "attic"]
    said = say(", then ".join(f"please switch off the lights in the {room}" for room in rooms), "rms")
    assert len(said) > 20 * 32_000
    assert [word for word in words(whisper.hear(said, HOME)).split() if word in rooms] == rooms


def test_german_is_heard_by_the_multilingual_default(tmp_path):
    path = tmp_path / "said.wav"
    subprocess.run(
        [need("espeak-ng"), "-v", "de", "-s", "140", "-w", path, "Schalte das Licht im Wohnzimmer aus"],
        check=True,
    )
    vocabulary = Vocabulary("de", ("Küche", "Wohnzimmer", "Licht"))
    heard = words(open_recogniser(None, "de").hear(b"".join(read_file(path, print)), vocabulary))
    assert "licht im wohnzimmer" in heard


def test_text_is_cut_as_whispers_own_tokenizer_cuts_it():
    folder, text = locate(default_model("en")), " Anna's Hue Go 2, Küche, soy milk, Kwazulu lamp, 客厅."
    reference = Tokenizer.from_file(str(folder / "tokenizer.json"))
    assert Tokens(folder).encode(text) == reference.encode(text, add_special_tokens=False).ids


def test_listen_needs_no_worker_and_no_torch(whisper, speech, tmp_path):
    program = "import sys; sys.modules['torch'] = None; from slu_stream.cli.main import main; main()"
    said = record(tmp_path / "said.wav", np.r_[speech["command"], hiss(1), speech["question"]])
    command = [sys.executable, "-c", program, "listen", "--model", "starter", "--json", said]
    run = subprocess.run(command, capture_output=True, check=True)
    command, question = map(json.loads, run.stdout.splitlines())
    assert (command["intent"], command["slots"][0]["value"]) == ("lights_on", "kitchen")
    assert (question["answer"]["values"], run.stderr) == (["Paris"], b"")


@pytest.mark.gpu
@pytest.mark.skipif(not ctranslate2.get_cuda_device_count(), reason="needs a CUDA card")
def test_a_card_hears_the_same(speech):
    transcript = open_recogniser(None, "en", "cuda").hear(speech["command"].tobytes(), HOME)
    assert words(transcript) == "turn on the kitchen lights"
