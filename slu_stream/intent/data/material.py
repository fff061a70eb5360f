"""Gathers what the readers find, and samples it into a corpus."""

import logging
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, cycle, islice

from slu_stream.errors import InputError, TooLargeError
from slu_stream.intent.data.automata import AutomatonBuilder
from slu_stream.intent.data.corpus import Audio, Corpus, Entry, Example, Span, ValueList
from slu_stream.intent.data.slot_types import infer_list, other_spellings
from slu_stream.intent.data.templates import Template, assemble, choice, draw, gaps_in, sequence
from slu_stream.intent.data.value_lists import ListSource
from slu_stream.intent.grammar.automaton import Automaton
from slu_stream.lattice import Lattice
from slu_stream.lattice.build import MAX_TEXT_CHARACTERS
from slu_stream.results import Value
from slu_stream.words.languages import language_of
from slu_stream.words.normalise import normalise

log = logging.getLogger(__name__)

_TEMPLATES_PER_SHARE = 25
_MAX_SHARES = 2.5
_TRIES = 4  # for a sentence that has not been drawn yet


@dataclass(frozen=True)
class Marked:
    """Words of a written sentence that fill a slot."""

    text: str
    slot: str
    value: Value | None = None  # where it is not the text itself
    list_name: str = ""  # where it is not named after the slot


@dataclass
class Material:
    language: str
    examples: list[Example] = field(default_factory=list)
    templates: dict[str, list[tuple[Template, str]]] = field(default_factory=dict)  # each with its place
    lists: dict[str, ListSource] = field(default_factory=dict)
    required: dict[str, tuple[str, ...]] = field(default_factory=dict)
    skip_words: list[str] = field(default_factory=list)
    marked: dict[str, list[Entry]] = field(default_factory=dict)  # by list: what written sentences show
    _marked_lists: dict[tuple[str, str], str] = field(default_factory=dict)
    _intents: dict[str, tuple[str, str]] = field(default_factory=dict)
    _respelt: set[str] = field(default_factory=set)

    def name_intent(self, intent: str, place: str, *, case_matters: bool = False) -> None:
        """Where `case_matters`, as it does to the file's own tool, another spelling is another intent."""
        if not intent.strip():
            raise InputError(f"{place}: the intent has no name")
        first, first_place = self._intents.setdefault(intent.casefold(), (intent, place))
        if first != intent and intent not in self._respelt:
            cause = f"{place}: the intent `{intent}` is spelled `{first}` at {first_place}"
            if not case_matters:
                raise InputError(cause)
            self._respelt.add(intent)
            log.warning("%s; they are two intents", cause)

    def has_intent(self, intent: str) -> bool:
        return intent.casefold() in self._intents

    def add_template(self, intent: str, template: Template | None, place: str) -> None:
        if template is not None:
            self.templates.setdefault(intent, []).append((template, place))

    def add_list(self, name: str, source: ListSource) -> str:
        """Adds a list that has no name of its own, and returns the one that it got."""
        names = (name if number == 1 else f"{name}.{number}" for number in count(1))
        return next(each for each in names if self.lists.setdefault(each, source) == source)

    def add_sentence(
        self,
        place: str,
        intent: str,
        pieces: Sequence[str | Marked],
        lattice: Lattice | None = None,
        fixed: tuple[tuple[str, Value], ...] = (),
        audio: Audio | None = None,
    ) -> None:
        self.name_intent(intent, place)
        texts = [(piece, None) if isinstance(piece, str) else (piece.text, piece.slot) for piece in pieces]
        if sum(len(text) for text, _ in texts) > MAX_TEXT_CHARACTERS:
            raise TooLargeError(f"{place}: the sentence has more than {MAX_TEXT_CHARACTERS:,} characters")
        words, spans = assemble(texts)
        if not words and lattice is None and audio is None:
            raise InputError(f"{place}: the sentence has no words")
        self.examples.append(Example(intent, words, lattice, spans, fixed, audio=audio))
        for piece in pieces:
            if isinstance(piece, Marked) and (phrase := " ".join(normalise(piece.text))):
                name = self._marked_lists.setdefault((intent, piece.slot), piece.list_name or piece.slot)
                value = piece.text.strip() if piece.value is None else piece.value
                self.marked.setdefault(name, []).append(Entry(phrase, value))

    def sample(self, rng: random.Random, samples_per_intent: int) -> Corpus:
        corpus = Corpus(list(self.examples), language=self.language, required=self.required)
        names = {key: {name: None} for key, name in self._marked_lists.items()}
        for intent, templates in self.templates.items():
            corpus.examples += self._draw_evenly(intent, rng, _share(samples_per_intent, len(templates)))
            for gap in gaps_in(template for template, _ in templates):
                names.setdefault((intent, gap.slot), {})[gap.list_name] = None
        corpus.slot_lists = {key: tuple(each) for key, each in names.items() if key[1]}
        corpus.lists = {name: self._value_list(name) for each in names.values() for name in each}
        corpus.examples += self._with_unseen_values(corpus.lists, rng, samples_per_intent)
        corpus.automaton = self._automaton() if self.templates else None
        present = {example.intent for example in corpus.examples}
        for intent, place in self._intents.values():
            if intent not in present:
                log.warning("%s: `%s` is left out: it has no sentence that its lists can fill", place, intent)
        return corpus

    def _automaton(self) -> Automaton:
        builder = AutomatonBuilder()
        for intent, templates in self.templates.items():
            try:
                builder.add(intent, [template for template, _ in templates])
            except TooLargeError as error:
                log.warning("%s: `%s` is left to the network alone: %s", templates[0][1], intent, error)
        skipped = [phrase for each in self.skip_words if (phrase := " ".join(normalise(each)))]
        polite = [" ".join(words) for words in language_of(self.language).openers]
        return builder.finish(openers=skipped + polite, closers=skipped)

    def _with_skip_words(self, template: Template) -> Template:
        skipped = choice(f" {each} " for each in self.skip_words)
        if skipped is None:
            return template
        return sequence([choice([skipped, *[""] * 7]), template, choice([skipped, *[""] * 15])]) or template

    def _draw_evenly(self, intent: str, rng: random.Random, wanted: int) -> Iterator[Example]:
        """As many from each template. Repeats keep an intent with few sentences as heavy as the others."""
        templates = [(self._with_skip_words(template), place) for template, place in self.templates[intent]]
        seen = set()
        for template, place in islice(cycle(rng.sample(templates, len(templates))), wanted):
            for attempt in range(100):
                example = draw(intent, template, rng, self.language)
                if example.words and (example.words not in seen or attempt >= _TRIES):
                    break
            if not example.words:
                raise InputError(f"{place}: the template has no words")
            seen.add(example.words)
            yield example

    def _value_list(self, name: str) -> ValueList:
        marked = self.marked.get(name, [])
        if name not in self.lists:
            return infer_list(marked, self.language)
        source = self.lists[name]
        if source.amounts:
            return source.value_list()
        shape, entries = source.shape, source.entries + marked
        if shape.kind == "values" and not shape.closed:
            inferred = infer_list(entries, self.language)
            shape = replace(shape, unlisted=inferred.unlisted if inferred.kind == "values" else inferred.kind)
        return ListSource(shape, entries).value_list()

    def _with_unseen_values(
        self, lists: dict[str, ValueList], rng: random.Random, most: int
    ) -> Iterator[Example]:
        """Written sentences again, with the listed values and the spellings of numbers that none shows."""
        sites: dict[str, list[tuple[Example, Span]]] = {}
        for example in self.examples:
            for span in example.spans:
                sites.setdefault(self._marked_lists[example.intent, span.name], []).append((example, span))
        for name, places in sites.items():
            shown = {entry.phrase for entry in self.marked[name]}
            unseen = [phrase for phrase in lists[name].values if phrase not in shown]
            yield from islice(other_spellings(places, lists[name], rng, self.language), most)
            # A long list may not swamp the other intents.
            for phrase in rng.sample(unseen, min(len(unseen), most, 5 * len(places))):
                example, span = rng.choice(places)
                yield replace(example.spliced(span.start, span.end, phrase.split()), sampled=True)


def _share(samples: int, templates: int) -> int:
    """An intent with many templates gets more samples, but not so many as to swamp the others."""
    return max(round(samples * min(max(templates / _TEMPLATES_PER_SHARE, 1), _MAX_SHARES)), templates)
