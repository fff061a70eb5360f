"""The grammar's hypotheses: runs the beam search over a lattice, and retraces each alignment."""

import math
from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np

from slu_stream.arrays import Doubles
from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.grammar.automaton import Automaton, Fixed, Gap
from slu_stream.intent.grammar.beam_search import (
    FREE_WORD,
    NONE,
    UNKNOWN_WORD,
    Limits,
    PhoneLattice,
    beam_search,
)
from slu_stream.intent.grammar.graph import DecodingGraph, Intent, Listed, Unlisted
from slu_stream.intent.grammar.phone_lattice import add_spoken_forms, hear
from slu_stream.intent.hypothesis import Filled, Fit, Hypothesis
from slu_stream.intent.schema import Schema, Speech
from slu_stream.intent.slots import SlotResolver
from slu_stream.lattice import Lattice, prune
from slu_stream.words.languages import Words
from slu_stream.words.phones import sound_costs

_RIVAL_MARGIN = 6.0  # a hypothesis that is this much dearer than the best is of no account
_SCOUT = Limits(math.inf, beam=7.0, width=24, rivals=1)
_FULL = Limits(math.inf, beam=12.0, width=150, rivals=5)
_PRUNING = 128, 10.0  # arcs and beam
_LITERAL_LEAD = 8.0
_FORBIDDING = 1e6
_STRAY_PHONE = 3.0  # about the cost of an added phone, before scaling

_Step = tuple[int, int, float]  # an arc of the graph, one of the lattice, and the cost of the edit


class Search(NamedTuple):
    hypotheses: list[Hypothesis]  # cheapest first
    unexplained: float  # the cost of taking the speech for none of the templates


NO_SEARCH = Search([], 0.0)


class GrammarDecoder:
    def __init__(
        self, schema: Schema, automaton: Automaton, resolver: SlotResolver, config: DecodingConfig
    ) -> None:
        self._schema, self._resolver, self._config = schema, resolver, config
        self._sounds = DecodingGraph(schema, automaton, config)

    def decode(self, lattice: Lattice, intents: Doubles, speech: Doubles) -> Search:
        """`intents` and `speech` are the network's probabilities, which serve as priors."""
        config, lattice = self._config, prune(lattice, *_PRUNING)
        if (hearing := hear(lattice, self._schema.language, config)) is None:
            return NO_SEARCH
        heard, certainty, unexplained = hearing
        lattice, heard = add_spoken_forms(lattice, heard, self._schema.language)
        intent_costs = np.minimum(
            config.network * np.log(intents.max() / (intents + 1e-30)), config.max_network
        )
        mark_costs = np.concatenate([[0.0], intent_costs])
        if certainty == 1:  # a template's own sentence needs no second opinion
            exact = self._search(
                lattice, heard, _FORBIDDING, mark_costs * 1e-3, _FULL._replace(bound=_FORBIDDING / 4)
            )
            if any(each.is_literal for each in exact):
                whole = [each for each in exact if each.is_whole]
                return Search(whole, whole[0].cost + _LITERAL_LEAD)

        # Doubt that the speech is a command at all makes it cheaper to leave unexplained.
        doubt = -config.off_topic * math.log(1.001 - speech[Speech.OFF_TOPIC])
        doubt -= config.unsure * math.log(intents.max())
        certainty **= config.certainty_power
        scale = config.edits + config.certain_edits * certainty
        unexplained -= doubt
        scout = _SCOUT._replace(bound=unexplained + _RIVAL_MARGIN / 2)
        scouted = beam_search(self._sounds.graph, heard, sound_costs() * scale, mark_costs, scout)[0]
        bound = min(scout.bound, scouted.min(initial=math.inf) + _RIVAL_MARGIN)
        best = self._search(lattice, heard, scale, mark_costs, _FULL._replace(bound=bound))

        # The speech may also be a template's sentence with some words of its own in it.
        own_words = config.own_words - config.certain_own_words * certainty - doubt
        priors = dict(zip(self._schema.intents, intent_costs.tolist(), strict=True))
        partly = [each.cost - priors[each.intent] - each.strain + own_words for each in best if each.strain]
        return Search(best, min([unexplained, *partly]))

    def _search(
        self, lattice: Lattice, heard: PhoneLattice, scale: float, mark_costs: Doubles, limits: Limits
    ) -> list[Hypothesis]:
        costs, ends, steps, edits = beam_search(
            self._sounds.graph, heard, sound_costs() * scale, mark_costs, limits
        )
        backwards = list(zip(*steps.T.tolist(), edits.tolist(), strict=True))
        found = (
            self._retrace(cost, lattice, heard, backwards[begin:end][::-1], scale)
            for cost, begin, end in zip(costs.tolist(), [0, *ends], ends, strict=False)
        )
        return sorted(filter(None, found), key=lambda hypothesis: hypothesis.cost)

    def _retrace(
        self, cost: float, lattice: Lattice, heard: PhoneLattice, steps: list[_Step], scale: float
    ) -> Hypothesis | None:
        """A word belongs to the gap, if any, that took most of its phones."""
        intent, fixed, gaps = "", {}, []
        endings: list[Listed | Unlisted] = []
        takers: dict[int, list[int]] = {}
        edits: dict[int, float] = defaultdict(float)
        for own, taken, edit in steps:
            mark = None if own == NONE else self._sounds.marks[self._sounds.graph.olabels[own]]
            if isinstance(mark, Gap):
                gaps.append(mark)
            if taken != NONE:
                votes = takers.setdefault(taken, [])
                edits[taken] += edit
                if own != NONE:
                    votes.append(len(endings) if len(gaps) > len(endings) else NONE)
            if isinstance(mark, Listed | Unlisted):
                endings.append(mark)
            elif isinstance(mark, Fixed):
                fixed[mark.name] = mark.value
            elif isinstance(mark, Intent):
                intent = mark.name

        words = tuple(lattice.words[arc] for arc in takers)
        owners, filled = [_majority(votes) for votes in takers.values()], []
        for number, (gap, ending) in enumerate(zip(gaps, endings, strict=True)):
            places = [place for place, owner in enumerate(owners) if owner == number]
            start, end = (places[0], places[-1] + 1) if places else (0, 0)
            if (each := self._fill(gap, ending, start, words[start:end])) is None:
                return None
            filled.append(each)
            cost -= self._familiarity(gap, each)
        phones = np.maximum(np.diff(heard.first_sound), 1)[list(takers)].tolist()
        added = Counter(taken for own, taken, _ in steps if own == NONE)
        fits = [
            Fit(min(edits[arc] / (scale * _STRAY_PHONE * count), 1.0), added[arc] / count)
            for arc, count in zip(takers, phones, strict=True)
        ]
        return Hypothesis(
            intent,
            words,
            filled,
            dict(sorted(fixed.items())),
            self._schema.required.get(intent, ()),
            cost=cost,
            edits=sum(edit for _, _, edit in steps),
            strain=_strain(steps, heard),
            fits=fits,
        )

    def _fill(self, gap: Gap, ending: Listed | Unlisted, start: int, words: Words) -> Filled | None:
        """None if words that were taken for an amount are not one."""
        values = self._resolver.for_gap(gap)
        if isinstance(ending, Listed):
            match = values.confirm(words, ending.values)
        elif ending.kind == UNKNOWN_WORD:
            match = None
        elif (
            (match := values.match(words)) is None
            and ending.kind != FREE_WORD
            and not values.is_amount(words)
        ):
            return None
        if match is None:
            return Filled(gap.slot, None, start, words, values.closed)
        return Filled(gap.slot, match.value, start, words, values.closed, match.is_text)

    def _familiarity(self, gap: Gap, filled: Filled) -> float:
        """Words taken as they are weigh more if their list has them: as an example, or for other contexts."""
        if filled.is_closed and filled.value is not None:
            return 0.0
        phrase = " ".join(filled.words)
        is_admitted = phrase in self._resolver.for_gap(gap).phrases
        if not filled.is_closed:
            return self._config.listed_text * is_admitted
        return self._config.misfit * (phrase in self._schema.lists[gap.list_name].values and not is_admitted)


def _strain(steps: list[_Step], heard: PhoneLattice) -> float:
    """The most by which a run of words costs more than as free text, however well the rest matches."""
    worst = run = 0.0
    word = NONE
    for _, taken, edit in steps:
        if taken not in (NONE, word):
            worst, word = max(worst, run), taken
            run = max(run, 0.0) - heard.free_costs.item(taken) + heard.costs.item(taken)
        run += edit
    return max(worst, run)


def _majority(votes: list[int]) -> int:
    return max(votes, key=lambda vote: (votes.count(vote), vote), default=NONE)
