"""Vendors' JSON: one document, an array of messages, or a log of them, gathered into utterances."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import Any, NoReturn

from slu_stream.errors import InputError, TooLargeError
from slu_stream.files import LineError
from slu_stream.lattice.build import check_limit
from slu_stream.lattice.formats.assembly import from_choices
from slu_stream.lattice.formats.parsing import Options, Utterance, quoted
from slu_stream.lattice.formats.vendors.dispatch import Dispatcher
from slu_stream.lattice.formats.vendors.phrases import Phrase

_MAX_FAULTS = 100
_MAX_REQUEST_TOKENS = 30_000
_TOKEN = re.compile(r'\w{1,12}|[^\w\s",.:{}\]]')
_GAP = re.compile(r"(?:[\s\ufeff]++|Done!)*+")  # sherpa-onnx's server ends a stream with that word
_DECIMAL_COMMA = re.compile(r"\d,\d")
_NEXT_DOCUMENT = re.compile(r"\n(?=\{)")


@dataclass(slots=True)
class _Turn:
    """What one channel has said since its last utterance ended."""

    line: int
    phrases: list[Phrase] = field(default_factory=list)

    def add(self, phrase: Phrase) -> None:
        if self.phrases and not self.phrases[-1].final:
            self.phrases.pop()
        self.phrases.append(phrase)

    def is_spoken(self) -> bool:
        return any(text for each in self.phrases for choice in each.choices for text, _ in choice)

    def utterance(self, options: Options) -> Utterance:
        choices = [choice for phrase in self.phrases for choice in phrase.choices]
        final = all(phrase.final for phrase in self.phrases)
        return Utterance(self.line, partial(from_choices, choices, options.limits), final=final)


def read(text: str, options: Options, *, vendor: str | None = None) -> Iterator[Utterance]:
    """A document is one recording, and so is a request. In a log, each final message ends an utterance."""
    if not options.from_file and next(islice(_TOKEN.finditer(text), _MAX_REQUEST_TOKENS, None), None):
        raise TooLargeError(f"more than the limit of {_MAX_REQUEST_TOKENS:,} words, keys and numbers")
    turns: dict[object, _Turn] = {}
    found = False
    for line, phrases in _documents(text, Dispatcher(options, vendor)):
        if isinstance(phrases, InputError):
            found = True
            yield Utterance(line, partial(_fail, phrases))
            continue
        lasts = {}
        for phrase in phrases:
            if phrase.begins and options.from_file:
                found = True
                yield turns.pop(phrase.channel).utterance(options)
            if phrase.channel in turns or not phrase.is_signal:
                turns.setdefault(phrase.channel, _Turn(line)).add(phrase)
                lasts[phrase.channel] = phrase
        if options.from_file:
            ended = [turns.pop(channel) for channel, last in lasts.items() if last.final and last.closes]
            found |= bool(ended)
            yield from _utterances(ended, options)
    yield from _utterances(list(turns.values()) or ([] if found else [_Turn(1)]), options)


def _utterances(turns: list[_Turn], options: Options) -> list[Utterance]:
    """A silent channel is left out, unless all are silent."""
    return [turn.utterance(options) for turn in list(filter(_Turn.is_spoken, turns)) or turns[:1]]


def _fail(error: InputError) -> NoReturn:
    raise error


def _documents(text: str, dispatcher: Dispatcher) -> Iterator[tuple[int, list[Phrase] | InputError]]:
    decoder = json.JSONDecoder(object_pairs_hook=dispatcher.message)
    at, counted, line, faults = 0, 0, 1, 0
    while (gap := _GAP.match(text, at)) and (at := gap.end()) < len(text):
        line, counted = line + text.count("\n", counted, at), at
        try:
            document, at = _decode(decoder, text, at)
            yield line, _phrases(document, dispatcher)
        except InputError as error:
            check_limit(faults := faults + 1, _MAX_FAULTS, "faulty messages")
            yield line, error
            if at == counted:  # not JSON. A log goes on at its next message.
                if text[at] == "[" or not (following := _NEXT_DOCUMENT.search(text, at)):
                    return
                at = following.end()


def _decode(decoder: json.JSONDecoder, text: str, at: int) -> tuple[Any, int]:
    try:
        return decoder.raw_decode(text, at)
    except json.JSONDecodeError as error:
        cause = error.msg
        if _DECIMAL_COMMA.match(text, max(0, error.pos - 2)):
            cause = "a number has a decimal comma, as Vosk writes in some locales; run it with LC_NUMERIC=C"
        raise LineError(error.lineno, f"not JSON at column {error.colno}: {cause}") from error
    except (RecursionError, ValueError) as error:
        raise TooLargeError(
            "the JSON is nested too deeply, or has a number of thousands of digits"
        ) from error


def _phrases(document: Any, dispatcher: Dispatcher) -> list[Phrase]:
    phrases = []
    for message in document if isinstance(document, list) else [document]:
        if not isinstance(message, dict):
            raise InputError(f"expected a JSON object, not {quoted(json.dumps(message)[:50])}")
        try:
            phrases += dispatcher.phrases(message)
        except RecursionError as error:
            raise TooLargeError("the JSON is nested too deeply") from error
    return phrases
