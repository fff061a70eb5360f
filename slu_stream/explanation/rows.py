"""An utterance and its result as a row of a corpus, for a person to correct."""

from collections.abc import Iterator, Sequence
from typing import Any

from slu_stream.lattice import Lattice, best_paths, prune
from slu_stream.lattice.wire import spell_out
from slu_stream.results import Result, Slot
from slu_stream.words.normalise import normalise

NO_INTENT = "unknown"
"""Stands in where a rejection came near no intent, as the format needs a name."""
_MOST_ARCS = 2000


def corpus_row(lattice: Lattice, result: Result) -> dict[str, Any] | None:
    """Its labels are the model's guesses. `review` marks those that were not acted on. None for silence."""
    lattice = prune(lattice, _MOST_ARCS)
    words = result.text.split() or list(best_paths(lattice, 1)[0].words)
    if not words:
        return None
    nearest = result.alternatives[0].intent if result.alternatives else NO_INTENT
    row: dict[str, Any] = {"intent": result.intent or nearest, "transcript": " ".join(words)}
    row["slots"] = list(_slots(result.slots, words))
    if result.reason:
        row["review"] = f"rejected: {result.reason}"
    elif len(result.commands or ()) > 1:
        row["review"] = "only the first of its commands is labelled"
    elif result.answer and result.answer.status != "answered":
        row["review"] = f"answer: {result.answer.status}"
    if len(lattice) >= lattice.state_count:  # it has more than one path
        row["lattice"] = spell_out(lattice)
    return row


def _slots(slots: Sequence[Slot], words: list[str]) -> Iterator[dict[str, Any]]:
    """Spans may not overlap, and the corpus reader itself makes one of a value that it finds in the words."""
    free: list[str | None] = list(words)
    for slot in sorted(slots, key=lambda slot: not slot.raw):
        said = slot.raw.split() or list(normalise(str(slot.value)))
        if (start := _find(said, free)) is not None:
            free[start : start + len(said)] = [None] * len(said)
            yield {"name": slot.name, "value": slot.value, "start": start, "end": start + len(said)}
        elif _find(list(normalise(str(slot.value))), words) is None:
            yield {"name": slot.name, "value": slot.value}


def _find(said: list[str], words: Sequence[str | None]) -> int | None:
    return next((at for at in range(len(words)) if said and words[at : at + len(said)] == said), None)
