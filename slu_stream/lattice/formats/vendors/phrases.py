"""What vendors' messages have in common: phrases, and confidences that are not a distribution."""

import math
import re
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec

from slu_stream.errors import InputError
from slu_stream.lattice.build import MAX_HYPOTHESES, check_limit
from slu_stream.lattice.formats.assembly import Choice, Respelt
from slu_stream.lattice.formats.vendors.sounds import without_sounds
from slu_stream.words.normalise import normalise

# However unsure a vendor is, its own transcript stays the best path; however sure, its rivals stay.
_LEAST_SHARE, _GREATEST_SHARE = 0.51, 0.99
_LEAST_CONFIDENCE = 1e-4
_BEHIND = 0.1  # nats by which a rival at least trails the first
_WORD = re.compile(r"\S+")
_DASH = re.compile(r"(?<!\d )(?<!\S)-(?!\S)|(?<!\S)-(?!\S)(?! \d)")  # as a label it would be a minus sign
_NOT_A_LETTER = re.compile(r"[\W_]+")

Message = dict[str, Any]
"""A JSON object with its keys folded: `isFinal`, `is_final` and `IsFinal` are all `isfinal`."""

Confidence = Annotated[float, msgspec.Meta(ge=0, le=1.01)] | None
"""Some vendors write 0 for "not set", and rounding takes others a little past 1."""

Shape = TypeVar("Shape")


class Phrase(NamedTuple):
    """A stretch of a recording, as one message has it."""

    choices: list[Choice]
    final: bool = True  # if not, the channel's next phrase replaces it
    closes: bool = True  # in a stream, the utterance ends here
    channel: object = None
    is_signal: bool = False  # it only closes what came before, and is not even an empty result
    begins: bool = False  # in a stream, the utterance ended with the phrase before


def shaped(message: object, shape: type[Shape]) -> Shape:
    """Checked against a type. Numbers may be strings."""
    try:
        return msgspec.convert(message, shape, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise InputError(str(error)) from error


def weighed(text: str, confidence: float | None) -> Choice:
    """A word whose rivals are not known.

    An epsilon must not stand in for them: it would say that the word may be left out, "not" included.
    """
    return [(text, 0.0 if confidence is None else -math.log(min(max(confidence, _LEAST_CONFIDENCE), 1)))]


def transcript(text: str, tokens: Iterable[tuple[str, float | None]] = ()) -> list[Choice]:
    """One hypothesis. Its words get the confidences of the words or word pieces that spell them."""
    words = list(_WORD.finditer(text))
    spelt = [_letters(word[0]) for word in words]
    pieces = [(letters, confidence) for token, confidence in tokens if (letters := _letters(token))]
    confidences = [1.0] * len(words)
    if "".join(letters for letters, _ in pieces) == "".join(spelt):
        word_ends, word, done = list(accumulate(map(len, spelt))), 0, 0
        for letters, confidence in pieces:
            while word_ends[word] <= done:
                word += 1
            confidences[word] *= 1.0 if confidence is None else confidence
            done += len(letters)
    # Only now, since the pieces spell the descriptions too.
    spoken = _DASH.sub(" ", without_sounds(text))
    return list(map(weighed, (spoken[word.start() : word.end()].strip() for word in words), confidences))


class Spoken(tuple[str, ...]):
    """A hypothesis's normalised words, which remember its text."""

    text: str


def spoken_words(text: str) -> Spoken:
    words = Spoken(normalise(said := without_sounds(text)))
    words.text = said
    return words


def _letters(text: str) -> str:
    return _NOT_A_LETTER.sub("", text.lower())


def ranked(
    hypotheses: Sequence[tuple[str, float | None]], tokens: Iterable[tuple[str, float | None]] = ()
) -> list[Choice]:
    """A list whose order is the vendor's verdict, and whose confidences each judge one hypothesis alone.

    The first has its confidence as its share. The others divide the rest, each e times less for its rank.
    """
    confidences = distinct(hypotheses)
    if len(confidences) < 2:
        return transcript(hypotheses[0][0], tokens) if hypotheses else []
    first, *others = confidences.values()
    judged = [math.log(confidence) for confidence in others if confidence]
    scores = [(judged[rank] if len(judged) == len(others) else 0.0) - rank for rank in range(len(others))]
    share = 1 - 1 / math.e if first is None else min(max(first, _LEAST_SHARE), _GREATEST_SHARE)
    rest = math.log(1 - share) - _log_sum(scores)
    return softmax(
        dict(zip(confidences, [math.log(share), *(score + rest for score in scores)], strict=True))
    )


def distinct(hypotheses: Sequence[tuple[str, Shape]]) -> dict[Spoken, Shape]:
    """The first of those that differ only in case, punctuation, fillers or sounds."""
    check_limit(len(hypotheses), MAX_HYPOTHESES, "hypotheses")
    found: dict[Spoken, Shape] = {}
    for text, score in hypotheses:
        found.setdefault(spoken_words(text), score)
    return found


def led_by_first(scores: dict[Spoken, float]) -> list[Choice]:
    """Hypotheses with log scores, whose order is the vendor's verdict even where the scores disagree."""
    first, best = next(iter(scores.items()))
    return softmax({words: min(score, best - _BEHIND) for words, score in scores.items()} | {first: best})


def softmax(scores: dict[Spoken, float]) -> list[Choice]:
    """Hypotheses with log scores. The words with which they all begin and end are written once."""
    whole, first = _log_sum(list(scores.values())), next(iter(scores))
    head = _shared_length(scores)
    tail = _shared_length(words[head:][::-1] for words in scores)
    rivals = [(" ".join(words[head : len(words) - tail]), whole - score) for words, score in scores.items()]
    return [
        Respelt([(" ".join(first[:head]), 0.0)], [("", 0.0)]),
        Respelt(rivals, [(words.text, whole - score) for words, score in scores.items()]),
        Respelt([(" ".join(first[len(first) - tail :]), 0.0)], [("", 0.0)]),
    ]


def _shared_length(sequences: Iterable[tuple[str, ...]]) -> int:
    differs = [len(set(column)) > 1 for column in zip(*sequences, strict=False)]
    return [*differs, True].index(True)


def _log_sum(scores: list[float]) -> float:
    top = max(scores)
    return top + math.log(sum(math.exp(score - top) for score in scores))
