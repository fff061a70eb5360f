"""Carries what is heard to the worker: guesses while someone speaks, then the lattice."""

import secrets
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

from slu_pocketsphinx.recogniser import Guesser, Recogniser
from slu_pocketsphinx.utterances import Utterance, split
from slu_stream import BusError, Client, Result

FRAMES_A_GUESS = 5
GUESS_TIMEOUT = 1.0  # seconds, for which the decoder waits


class Session:
    def __init__(self, client: Client, show_guess: Callable[[str], None]) -> None:
        self._client, self._show_guess = client, show_guess
        self._guesser, self._recogniser = Guesser(), Recogniser()

    def results(self, sound: Iterable[bytes], source: str) -> Iterator[Result | BusError]:
        """An outcome for each utterance that has words. Sound with none is one empty utterance."""
        silent = True
        for utterance in split(sound):
            if request := self._follow(utterance, source):
                silent = False
                yield self._send(request)
        if silent:
            yield self._send({"text": "", "context": {"source": source, "start": 0.0}})

    def _follow(self, utterance: Utterance, source: str) -> dict[str, Any] | None:
        """Sends the partial requests, and returns the final one unless there was only noise."""
        context = {"source": source, "start": round(utterance.start, 2)}
        request = {"id": secrets.token_hex(8), "context": context}
        heard, latest, answered = b"", "", True
        while samples := b"".join(islice(utterance.frames, FRAMES_A_GUESS)):
            heard += samples
            if (text := self._guesser.guess(samples)) not in ("", latest):
                self._show_guess(latest := text)
                if answered:  # once a guess is lost, waiting for each would only delay the lattice
                    partial = request | {"text": text, "final": False}
                    answered = isinstance(self._send(partial, GUESS_TIMEOUT), Result)
        self._guesser.restart()
        lattice = self._recogniser.hear(heard)
        self._show_guess("")
        return request | {"lattice": lattice} if latest or lattice["arcs"] else None

    def _send(self, request: dict[str, Any], timeout: float | None = None) -> Result | BusError:
        try:
            return self._client.understand(request, timeout=timeout)
        except BusError as error:
            return error
