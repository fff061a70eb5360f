"""Corpora in JSON Lines: transcripts, lattices or n-best lists, with intents and slots."""

from pathlib import Path
from typing import Any

import msgspec

from slu_stream.errors import InputError
from slu_stream.files import blamed_on, read_rows
from slu_stream.intent.data.corpus import Audio
from slu_stream.intent.data.material import Marked, Material
from slu_stream.lattice import Lattice
from slu_stream.lattice.wire import WireLattice, WireNbest, build_nbest
from slu_stream.results import Value
from slu_stream.words.normalise import normalise


class _Slot(msgspec.Struct):
    name: str
    value: Value | None = None
    start: int | None = None
    end: int | None = None


class _Row(msgspec.Struct):
    intent: str
    transcript: str | None = None
    text: str | None = None
    lattice: WireLattice | None = None
    nbest: WireNbest | None = None
    audio: Any = None  # a path; some corpora keep other things under this key
    slots: list[_Slot] | dict[str, Value] | None = None


def add_json_lines(path: Path, material: Material, recordings: bool = False) -> None:
    """With `recordings`, a row's `audio` counts as its utterance, unless it has a lattice already."""
    for place, row in read_rows(path, _Row):
        slots = [_Slot(*pair) for pair in row.slots.items()] if isinstance(row.slots, dict) else row.slots
        words = (row.transcript or row.text or "").split()
        with blamed_on(place):
            lattice = _lattice(row)
            pieces, fixed = _mark_slots(words, slots or [])
            audio = None
            if recordings and lattice is None and isinstance(row.audio, str):
                values = None if slots is None else tuple((each.name, _value(each, words)) for each in slots)
                audio = Audio(path.parent / row.audio, place, values)
            elif lattice is None and row.transcript is None and row.text is None:
                only_eval = "; `audio` is a file's path, which only `eval` reads" if row.audio else ""
                raise InputError(f"the row needs a `transcript`, a `lattice` or an `nbest`{only_eval}")
        material.add_sentence(place, row.intent.strip(), pieces, lattice, fixed, audio)


def _lattice(row: _Row) -> Lattice | None:
    if row.lattice is not None:
        return row.lattice.build()
    return None if row.nbest is None else build_nbest(row.nbest)


def _value(slot: _Slot, words: list[str]) -> Value:
    return " ".join(words[slot.start : slot.end]) if slot.value is None else slot.value


def _mark_slots(
    words: list[str], slots: list[_Slot]
) -> tuple[list[str | Marked], tuple[tuple[str, Value], ...]]:
    """The transcript in pieces, and the slots that are not spoken."""
    located, fixed = [], []
    for slot in slots:
        if not slot.name.strip():
            raise InputError("a slot has no name")
        if slot.start is None and slot.end is None and slot.value is not None:
            if found := _find(words, str(slot.value)):
                located.append((*found, slot))
            else:
                fixed.append((slot.name, slot.value))
        elif slot.start is None or slot.end is None:
            raise InputError(f"the slot `{slot.name}` needs both `start` and `end`, or a `value` and neither")
        elif words:  # without a transcript the positions have nothing to point at
            located.append((slot.start, slot.end, slot))

    pieces: list[str | Marked] = []
    done = 0
    for start, end, slot in sorted(located, key=lambda each: each[:2]):
        if not 0 <= start < end <= len(words):
            raise InputError(f"the slot `{slot.name}` spans words {start} to {end} of {len(words)}")
        if start < done:
            raise InputError(f"the slot `{slot.name}` overlaps another")
        pieces += [
            f" {' '.join(words[done:start])} ",
            Marked(" ".join(words[start:end]), slot.name, slot.value),
        ]
        done = end
    return [*pieces, f" {' '.join(words[done:])}"], tuple(sorted(fixed, key=lambda pair: pair[0]))


def _find(words: list[str], value: str) -> tuple[int, int] | None:
    wanted, length = normalise(value), len(value.split())
    starts = range(len(words) - length + 1) if wanted else ()
    return next(
        ((n, n + length) for n in starts if normalise(" ".join(words[n : n + length])) == wanted), None
    )
