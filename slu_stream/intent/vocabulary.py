"""The names and values that a model listens for, with which a recogniser can be steered."""

from collections.abc import Iterable, Iterator

from slu_stream.intent.schema import Schema
from slu_stream.results import Vocabulary
from slu_stream.words.languages import base_language
from slu_stream.words.normalise import normalise

MAX_BYTES = 60_000  # about 4,000 names; they travel in the worker's status


def vocabulary_of(schema: Schema) -> Vocabulary:
    """Short lists come first, so that the limit cuts only the longest."""
    return Vocabulary(base_language(schema.language), within_limit(_phrases(schema)))


def within_limit(names: Iterable[str]) -> tuple[str, ...]:
    """The first of the names that fit, each once."""
    phrases: dict[str, None] = {}
    size = 0
    for phrase in names:
        if phrase not in phrases:
            if (size := size + len(phrase.encode()) + 3) > MAX_BYTES:
                break
            phrases[phrase] = None
    return tuple(phrases)


def _phrases(schema: Schema) -> Iterator[str]:
    """As the user wrote them, where the value shows that. The examples of free text are not names."""
    for values in sorted(schema.lists.values(), key=lambda each: len(each.values)):
        if values.kind != "text":
            for phrase, value in values.values.items():
                is_spelling = (
                    isinstance(value, str) and "_" not in value and normalise(value) == phrase.split()
                )
                yield str(value) if is_spelling else phrase
