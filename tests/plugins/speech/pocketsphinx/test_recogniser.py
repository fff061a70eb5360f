import pytest

from slu_speech.pocketsphinx.recogniser import PocketSphinx
from slu_speech.recogniser import SILENCE
from slu_stream import InputError, Vocabulary
from slu_stream.lattice import best_paths, from_arcs

ENGLISH = Vocabulary()


@pytest.fixture(scope="module")
def recogniser():
    return PocketSphinx()


def test_a_sentence_is_heard_with_its_rivals_whatever_came_before(recogniser, speech):
    transcript = recogniser.hear(speech["command"].tobytes(), ENGLISH)
    best, rival = best_paths(from_arcs(**transcript.lattice), 2)
    assert best.text == transcript.text == "turn on the kitchen lights"
    assert rival.cost < 8
    recogniser.hear((speech["question"][:8000] // 50).tobytes(), ENGLISH)
    assert recogniser.hear(speech["command"].tobytes(), ENGLISH) == transcript


def test_guesses_go_on_within_an_utterance_and_start_again_with_the_next(recogniser, speech):
    for name, ending in (("command", "lights"), ("question", "france")):
        samples = speech[name].tobytes()
        early, late = (recogniser.guess(part, ENGLISH) for part in (samples[:24_000], samples))
        assert ending not in early
        assert late.endswith(ending)
    assert "lights" not in late


def test_too_little_sound_is_the_empty_lattice(recogniser):
    assert recogniser.hear(bytes(960), ENGLISH) == SILENCE


def test_another_language_is_refused(recogniser):
    with pytest.raises(InputError, match="only English"):
        recogniser.hear(bytes(960), Vocabulary("de"))
