"""Carries what is heard to whatever understands it: guesses while someone speaks, then the lattice."""

import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any

from slu_speech.recogniser import Recogniser, Transcript
from slu_speech.understanding import Understanding
from slu_speech.utterances import BYTES_A_SECOND, Stage, Utterance, split
from slu_stream import BusError, Result

GUESS_TIMEOUT = 1.0  # seconds, for which the recogniser waits
# In seconds of an utterance:
_FIRST_GUESS = 0.9
_LEAST_BETWEEN_GUESSES = 0.15
_GUESSING_SHARE = 1 / 3  # of the time, so that a slow machine guesses less and does not fall behind

Request = dict[str, Any]
ShowGuess = Callable[[str], None]


class Session:
    """`recogniser_for` takes a language. Without `show_guess`, no guesses are made."""

    def __init__(
        self,
        understanding: Understanding,
        recogniser_for: Callable[[str], Recogniser],
        show_guess: ShowGuess | None,
    ) -> None:
        self._understanding, self._show_guess = understanding, show_guess
        self._recogniser_for = lru_cache(1)(recogniser_for)
        self._recogniser_for(understanding.vocabulary().language)  # before anyone speaks
        self._is_answered = True

    def results(self, sound: Iterable[bytes], source: str, *, live: bool) -> Iterator[Result | BusError]:
        """An outcome for each utterance that has words. Sound with none is one empty utterance."""
        silent = True
        stages = (each for each in split(sound) if live or each.stage == Stage.ENDED)
        for first in stages:
            request = {
                "id": secrets.token_hex(8),
                "context": {"source": source, "start": round(first.start, 2)},
            }
            transcript = self._follow(first, stages, request)
            if self._show_guess:
                self._show_guess("")
            if transcript.text:
                silent = False
                yield self._send(request | {"lattice": transcript.lattice})
        if silent:
            yield self._send({"text": "", "context": {"source": source, "start": 0.0}})

    def _follow(self, utterance: Utterance, later: Iterator[Utterance], request: Request) -> Transcript:
        """Hears the utterance at each pause, so that its transcript is ready when a pause proves the end."""
        vocabulary = self._understanding.vocabulary()
        recogniser = self._recogniser_for(vocabulary.language)
        hear = lru_cache(1)(lambda samples: recogniser.hear(samples, vocabulary))
        self._is_answered, latest, due = True, "", _FIRST_GUESS
        while utterance.stage != Stage.ENDED:
            seconds, began = len(utterance.samples) / BYTES_A_SECOND, time.monotonic()
            if utterance.stage == Stage.PAUSED:
                latest, lattice = hear(utterance.samples)
                self._offer(latest, request | {"lattice": lattice})
            elif self._show_guess and seconds >= due:
                if (text := recogniser.guess(utterance.samples, vocabulary)) != latest:
                    self._offer(latest := text, request | {"text": text})
                due = seconds + max((time.monotonic() - began) / _GUESSING_SHARE, _LEAST_BETWEEN_GUESSES)
            utterance = next(later)
        return hear(utterance.samples)

    def _offer(self, text: str, request: Request) -> None:
        if not (text and self._show_guess):
            return
        if self._is_answered:  # once a guess is lost, waiting for each would only delay the lattice
            outcome = self._send(request | {"final": False}, GUESS_TIMEOUT)
            self._is_answered = isinstance(outcome, Result)
            if isinstance(outcome, Result) and outcome.intent:
                text += f"  ({outcome.intent})"
        self._show_guess(text)

    def _send(self, request: Request, timeout: float | None = None) -> Result | BusError:
        try:
            return self._understanding.understand(request, timeout)
        except BusError as error:
            return error
