"""What is heard and sent, and when. The recogniser and the worker are scripted."""

import numpy as np
import pytest

from slu_speech.recogniser import SILENCE, Transcript
from slu_speech.session import Session
from slu_stream import Result, Vocabulary
from tests.sounds import hiss, pcm


class Script:
    """Both ends of a session. It notes the second of sound that had been read at each call."""

    def __init__(self):
        self.now, self.heard, self.requests, self.shown, self.opened = 0.0, [], [], [], []
        self.steering, self.has_words = Vocabulary("en", ("kitchen",)), True
        self.session = Session(self, lambda language: self.opened.append(language) or self, self.shown.append)

    def results(self, *parts, live=True):
        def sound(samples):
            for at in range(0, len(samples), 320):
                self.now = at / 32_000
                yield samples[at : at + 320]

        return [(self.now, each) for each in self.session.results(sound(pcm(*parts)), "-", live=live)]

    def hear(self, samples, vocabulary):
        self.heard.append((self.now, vocabulary))
        return Transcript("on", {"arcs": [[0, 1, "on", len(samples)]]}) if self.has_words else SILENCE

    def guess(self, samples, vocabulary):
        return f"guess {len(samples)}" if self.has_words else ""

    def vocabulary(self):
        return self.steering

    def understand(self, request, timeout):
        self.requests.append(request)
        return Result(id=request.get("id"), status="ok", intent="lights_on")


@pytest.fixture
def said(speech):
    return speech["command"][2400:-2400]


def test_it_hears_early_in_the_pause_and_acts_only_at_its_end(said):
    script, end = Script(), 1 + len(said) / 16_000
    [(answered, _)] = script.results(hiss(1), said, hiss(2))
    [(heard, _)] = script.heard
    assert (heard - end, answered - end) == pytest.approx((0.3, 0.7), abs=0.12)
    *guesses, at_the_pause, final = script.requests
    assert [(each["final"], each["id"]) for each in guesses] == [(False, final["id"])] * max(len(guesses), 2)
    assert at_the_pause == final | {"final": False}
    assert script.shown[-2:] == ["on  (lights_on)", ""]


def test_what_was_heard_at_a_breath_is_not_the_command(said):
    script = Script()
    script.results(said, hiss(0.45), said, hiss(1))
    breath, _, final = (each for each in script.requests if "lattice" in each)
    assert (breath["final"], "final" in final) == (False, False)
    assert final["lattice"]["arcs"][0][3] > 1.9 * breath["lattice"]["arcs"][0][3]


def test_a_file_is_heard_once_and_gives_the_same_lattice(said):
    live, file = Script(), Script()
    for script in (live, file):
        script.results(said, hiss(0.45), said, hiss(1), live=script is live)
    assert len(file.heard) == 1
    assert [each["lattice"] for each in file.requests] == [live.requests[-1]["lattice"]]


def test_each_utterance_is_steered_by_the_model_of_its_moment(said):
    script, german = Script(), Vocabulary("de", ("Küche",))
    script.results(said, hiss(1), said)
    first, script.steering = script.steering, german
    script.results(said)
    assert [vocabulary for _, vocabulary in script.heard] == [first, first, german]
    assert script.opened == ["en", "de"]


@pytest.mark.parametrize("is_voice", [False, True])
def test_sound_without_words_is_one_empty_utterance(said, is_voice):
    script = Script()
    script.has_words = False
    script.results(*[said if is_voice else np.zeros(16_000), hiss(1)] * 2)
    assert [each["text"] for each in script.requests] == [""]
    assert len(script.heard) == 2 * is_voice
