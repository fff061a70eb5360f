"""Carries a lattice from speech-to-text to the agent, though Home Assistant passes on only its transcript."""

import time
from typing import Any

LIFE_SECONDS = 5.0  # the agent is asked within milliseconds, or else a sentence trigger took the transcript

Lattice = dict[str, Any]


class Lattices:
    def __init__(self) -> None:
        self._waiting: dict[str, tuple[float, Lattice]] = {}

    def keep(self, text: str, lattice: Lattice) -> str:
        """The transcript to send. Spaces at its end tell apart satellites that say the same at once."""
        self._forget_old()
        while text in self._waiting:
            text += " "
        self._waiting[text] = time.monotonic() + LIFE_SECONDS, lattice
        return text

    def take(self, transcript: str) -> Lattice | None:
        self._forget_old()
        kept = self._waiting.pop(transcript, None)
        return kept[1] if kept else None

    def _forget_old(self) -> None:
        now = time.monotonic()
        self._waiting = {text: kept for text, kept in self._waiting.items() if kept[0] > now}
