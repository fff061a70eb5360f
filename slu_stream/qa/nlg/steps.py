"""A chain that is too much for one sentence, said a step at a time: "First I took ... Then I took ..."."""

from collections.abc import Callable
from functools import partial

from slu_stream.qa import forms
from slu_stream.qa.forms import Form, Relation
from slu_stream.qa.nlg.phrases import Phrases, TangledError
from slu_stream.qa.nlg.shapes import class_of, is_name

MAX_DESCRIPTION_WORDS = 22
MAX_STEPS = 6
"""Nobody can follow more by ear, so only the last of a longer chain are said."""


def in_steps(phrases: Phrases, form: Form, sentences: Callable[[], list[str]]) -> list[str]:
    """The sentences about a form, after those for whichever parts have to be described first."""
    steps: list[str] = []
    _shorten(phrases, form, steps)
    last = _untangled(phrases, sentences, steps)
    said = [f"{'then' if at else 'first'} I took {step}" for at, step in enumerate(steps)]
    if len(said) > MAX_STEPS:
        said[:-MAX_STEPS] = [f"I took {len(said)} steps, and these were the last"]
    return [*said, *last]


def _untangled(phrases: Phrases, words: Callable[[], list[str]], steps: list[str]) -> list[str]:
    while True:
        try:
            return words()
        except TangledError as tangle:
            _take(phrases, tangle.part, steps)


def _take(phrases: Phrases, form: Form, steps: list[str]) -> None:
    _shorten(phrases, form, steps)
    steps += _untangled(phrases, partial(_described, phrases, form), steps)
    phrases.taken[form] = len(steps)


def _described(phrases: Phrases, form: Form) -> list[str]:
    return [phrases.phrase(form)]


def _shorten(phrases: Phrases, form: Form, steps: list[str]) -> None:
    """Takes the largest parts first, until what is left is short enough or has no more parts."""
    while _length(phrases, form) > MAX_DESCRIPTION_WORDS and (parts := _parts(phrases, form)):
        _take(phrases, max(parts, key=lambda part: sum(1 for _ in forms.walk(part))), steps)


def _length(phrases: Phrases, form: Form) -> int:
    """In words. A tangle is not measured: the sentence may have its own way round it."""
    try:
        return phrases.phrase(form).count(" ") + 1
    except TangledError as tangle:
        return _length(phrases, tangle.part)


def _parts(phrases: Phrases, form: Form) -> list[Form]:
    """What could be described on its own. Of a conjunct such as "in Peru", that is the operand."""
    parts = [part for part in forms.split(form)[1] if not isinstance(part, Relation)]
    parts = [part for part in parts if not (is_name(part) or class_of(part) or phrases.is_taken(part))]
    if isinstance(form, forms.And | forms.Count | forms.Exists):
        return [inner for part in parts for inner in _parts(phrases, part)] or parts
    return parts
