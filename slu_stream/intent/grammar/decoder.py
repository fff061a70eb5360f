"""The grammar's hypotheses: sets the terms of each lattice's search, and reads slots off its alignments."""

import math
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from slu_stream.arrays import Doubles, brief
from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.grammar.alignment import Alignment, Terms, align
from slu_stream.intent.grammar.automaton import Fixed, Gap
from slu_stream.intent.grammar.beam_search import FREE_WORD, UNKNOWN_WORD, Limits
from slu_stream.intent.grammar.graph import DecodingGraph, Intent, Listed, Unlisted
from slu_stream.intent.grammar.phone_lattice import PhoneLattice, hear
from slu_stream.intent.grammar.spoken_forms import add_spoken_forms
from slu_stream.intent.hypothesis import Filled, Fit, Hypothesis
from slu_stream.intent.network.encoder import Encoding
from slu_stream.intent.schema import Schema, Speech
from slu_stream.intent.slots import SlotResolver, SlotValues
from slu_stream.lattice import prune
from slu_stream.words.languages import Words

_RIVAL_MARGIN = 6.0  # a hypothesis that is this much dearer than the best is of no account
_LOOSE = Limits(beam=12.0, hope=8.0, pace=0.5, width=150, slack=1.0, rivals=5, room=2**17)
_EXACT = Limits(beam=12.0, hope=math.inf, pace=1.0, width=150, slack=math.inf, rivals=5, room=2**17)
_PRUNING = 128, 10.0  # arcs and beam
_LITERAL_LEAD = 8.0
_FORBIDDING = 1e6


class Search(NamedTuple):
    hypotheses: list[Hypothesis]  # cheapest first
    unexplained: float  # the cost of taking the speech for none of the templates


NO_SEARCH = Search([], 0.0)


class _Case(NamedTuple):
    """One lattice, and what the recogniser's and the network's doubts make things cost for it."""

    row: int
    heard: PhoneLattice
    is_certain: bool
    is_limited: bool  # to some intents
    priors: Doubles  # by mark
    scale: float  # of edits
    unexplained: float
    own_words: float  # for words in place of the template's


class GrammarDecoder:
    def __init__(
        self, schema: Schema, graph: DecodingGraph, resolver: SlotResolver, config: DecodingConfig
    ) -> None:
        self._schema, self._config, (self._graph, self._marks) = schema, config, graph
        self._values = {
            number: resolver.for_gap(mark) for number, mark in enumerate(self._marks) if isinstance(mark, Gap)
        }

    def decode(self, encodings: Sequence[Encoding]) -> list[Search]:
        """The network's probabilities serve as priors."""
        cases = [case for row, each in enumerate(encodings) if (case := self._case(row, each))]
        found = dict(self._word_for_word([case for case in cases if case.is_certain]))
        found.update(self._by_sound([case for case in cases if case.row not in found]))
        return [found.get(row, NO_SEARCH) for row in range(len(encodings))]

    def _word_for_word(self, cases: list[_Case]) -> Iterator[tuple[int, Search]]:
        """A template's own sentence needs no second opinion. Free text rivals it only if it is excluded."""
        terms = [
            Terms(_FORBIDDING, _FORBIDDING * (not case.is_limited), _FORBIDDING / 4, case.priors * 1e-3)
            for case in cases
        ]
        for case, exact in self._search(cases, terms, _EXACT, math.inf):
            if any(each.is_literal for each in exact):
                whole = [each for each in exact if each.is_whole]
                yield case.row, Search(whole, whole[0].cost + _LITERAL_LEAD)

    def _by_sound(self, cases: list[_Case]) -> Iterator[tuple[int, Search]]:
        terms = [Terms(case.scale, 0.0, case.unexplained + _RIVAL_MARGIN / 2, case.priors) for case in cases]
        for case, best in self._search(cases, terms, _LOOSE, _RIVAL_MARGIN):
            # The speech may also be a template's sentence with some words of its own in it.
            unexplained = case.unexplained
            for each in filter(attrgetter("strain"), best):
                prior = case.priors.item(1 + self._schema.intent_numbers[each.intent])
                unexplained = min(unexplained, each.cost - prior - each.strain + case.own_words)
            yield case.row, Search(best, unexplained)

    def _case(self, row: int, encoding: Encoding) -> _Case | None:
        config, language = self._config, self._schema.language
        if (hearing := hear(prune(encoding.lattice, *_PRUNING), language, config)) is None:
            return None
        # Doubt that the speech is a command at all makes it cheaper to leave unexplained.
        doubt = -config.off_topic * math.log(1.001 - encoding.speech[Speech.OFF_TOPIC])
        doubt -= config.unsure * math.log(encoding.intents[encoding.favourite])
        certainty = hearing.certainty**config.certainty_power
        return _Case(
            row,
            add_spoken_forms(hearing, language),
            hearing.certainty == 1,
            bool(encoding.situation.intents),
            _priors(encoding.intents, encoding.favourite, float(config.network), float(config.max_network)),
            config.edits + config.certain_edits * certainty,
            hearing.unexplained - doubt,
            config.own_words - config.certain_own_words * certainty - doubt,
        )

    def _search(
        self, cases: list[_Case], terms: list[Terms], limits: Limits, margin: float
    ) -> Iterator[tuple[_Case, list[Hypothesis]]]:
        alignments = (
            align(self._graph, [case.heard for case in cases], terms, limits, margin) if cases else ()
        )
        for case, own in zip(cases, alignments, strict=True):
            own.sort(key=attrgetter("marks"), reverse=True)  # ties do not depend on the search's course
            found = filter(None, [self._read(each, case.heard) for each in own])
            yield case, sorted(found, key=attrgetter("cost"))

    def _read(self, found: Alignment, heard: PhoneLattice) -> Hypothesis | None:
        words, cost = tuple([heard.words[arc] for arc in found.arcs]), found.cost
        intent, fixed, filled = "", {}, list[Filled]()
        for number in found.marks:
            match mark := self._marks[number]:
                case Gap():
                    gap, values = mark, self._values[number]
                case Listed() | Unlisted():
                    places = [place for place, owner in enumerate(found.gaps) if owner == len(filled)]
                    start, end = (places[0], places[-1] + 1) if places else (0, 0)
                    if (each := _fill(gap, values, mark, start, words[start:end])) is None:
                        return None
                    filled.append(each)
                    cost -= self._familiarity(gap, values, each)
                case Fixed():
                    fixed[mark.name] = mark.value
                case Intent():
                    intent = mark.name
        return Hypothesis(
            intent,
            words,
            filled,
            dict(sorted(fixed.items())),
            self._schema.required.get(intent, ()),
            cost=cost,
            edits=found.edits,
            strain=found.strain,
            fits=list(map(Fit, found.changed, found.added)),
        )

    def _familiarity(self, gap: Gap, values: SlotValues, filled: Filled) -> float:
        """Words taken as they are weigh more if their list has them: as an example, or for other contexts."""
        if filled.is_closed and filled.value is not None:
            return 0.0
        phrase = " ".join(filled.words)
        is_admitted = phrase in values.phrases
        if not filled.is_closed:
            return self._config.listed_text * is_admitted
        return self._config.misfit * (phrase in self._schema.lists[gap.list_name].values and not is_admitted)


@brief
def _priors(intents: Doubles, favourite: int, weight: float, most: float) -> Doubles:
    priors = np.zeros(1 + len(intents))
    for intent in range(len(intents)):
        priors[1 + intent] = min(weight * math.log(intents[favourite] / max(intents[intent], 1e-30)), most)
    return priors


def _fill(gap: Gap, values: SlotValues, ending: Listed | Unlisted, start: int, words: Words) -> Filled | None:
    """None if words that were taken for an amount are not one."""
    if isinstance(ending, Listed):
        match = values.confirm(words, ending.values)
    elif ending.kind == UNKNOWN_WORD:
        match = None
    elif (match := values.match(words)) is None and ending.kind != FREE_WORD and not values.is_amount(words):
        return None
    if match is None:
        return Filled(gap.slot, None, start, words, values.closed)
    return Filled(gap.slot, match.value, start, words, values.closed, match.is_text)
