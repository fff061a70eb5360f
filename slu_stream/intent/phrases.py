"""The earlier names of what `words.languages` holds."""

from slu_stream.words.languages import Words
from slu_stream.words.languages import language_of as phrases_for

__all__ = ["Words", "phrases_for"]
