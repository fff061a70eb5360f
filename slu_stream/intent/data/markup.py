"""Slots marked in a written sentence, in Rasa's way: `[words](slot)` or `[words]{"entity": "slot"}`."""

import re

import msgspec

from slu_stream.errors import InputError
from slu_stream.intent.data.flaws import MalformedError
from slu_stream.intent.data.material import Marked
from slu_stream.results import Value

_MARK = re.compile(r"\[([^\[\]]+)\](?:\(([^()]+)\)|(\{[^{}]*\})|\[\s*(\{[^{}]*\})[^\[\]]*\])")
_BROKEN_MARK = re.compile(r"\]\s*[({]|\[[^\]]*$|^[^\[]*\]")


class _Entity(msgspec.Struct):
    entity: str
    value: Value | None = None
    role: str | None = None


def read_markup(text: str) -> list[str | Marked]:
    pieces: list[str | Marked] = []
    done = 0
    for mark in _MARK.finditer(text):
        pieces += [text[done : mark.start()], _marked(mark)]
        done = mark.end()
    pieces.append(text[done:])
    if any(isinstance(piece, str) and _BROKEN_MARK.search(piece[:1000]) for piece in pieces):
        raise InputError(f"a slot is marked as [words](slot); cannot read {text[:80]!r}")
    return pieces


def _marked(mark: re.Match[str]) -> Marked:
    if mark[2]:
        name, _, value = mark[2].partition(":")
        entity = _Entity(name.strip(), value.strip() or None)
    else:
        try:
            entity = msgspec.json.decode(mark[3] or mark[4], type=_Entity)
        except msgspec.DecodeError as error:
            raise MalformedError(f"in {mark[0][:80]}: {error}") from error
    if not entity.entity:
        raise InputError(f"the slot in {mark[0][:80]} has no name")
    slot = f"{entity.entity}.{entity.role}" if entity.role else entity.entity
    return Marked(mark[1], slot, entity.value, entity.entity)
