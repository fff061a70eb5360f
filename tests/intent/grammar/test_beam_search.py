import math
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.data.automata import AutomatonBuilder
from slu_stream.intent.data.corpus import ValueList
from slu_stream.intent.grammar.automaton import Fixed
from slu_stream.intent.grammar.beam_search import Limits, beam_search
from slu_stream.intent.grammar.graph import DecodingGraph, Intent, Listed
from slu_stream.intent.grammar.phone_lattice import hear
from slu_stream.intent.schema import Frame, Schema
from slu_stream.words.phones import NOTHING, sound_costs
from slu_stream.words.sounds import pronounce
from tests.enumeration import all_paths, spell
from tests.intent.templates import ROOM, sentences, templates
from tests.lattices import lattices

ROOMS = {"loft": "attic", "attic": "attic", "lounge": "lounge"}
PLAIN = DecodingConfig(unknown_value=1e4, rare_word=0, unseen_word=1, shortfall=0, far=0)
INTENT_COSTS = {"a": 0.0, "b": 0.7}


def edit_distance(said, heard):
    costs = sound_costs()
    said, heard = ([ord(sound) for word in words for sound in pronounce([word])] for words in (said, heard))
    row = np.cumsum([0, *costs[NOTHING, heard]]).tolist()
    for a in said:
        above, row = row, [row[0] + costs[a, NOTHING]]
        for at, b in enumerate(heard):
            swap = 0 if a == b else costs[a, b]
            row.append(min(above[at] + swap, above[at + 1] + costs[a, NOTHING], row[at] + costs[NOTHING, b]))
    return row[-1]


def by_brute_force(intents, lattice):
    """The least cost of each meaning, over every sentence, value and path."""
    paths = all_paths(lattice)
    best, least = max(share for _, share in paths), {}
    for intent, template in intents.items():
        for sentence in sentences(template):
            for phrases in product(ROOMS, repeat=sentence.count(ROOM)):
                words, meaning, rest = [], [Intent(intent)], iter(phrases)
                for label in sentence:
                    if isinstance(label, Fixed):
                        meaning.append(label)
                    elif label == ROOM:
                        words.append(next(rest))
                        meaning += [ROOM, Listed((ROOMS[words[-1]],))]
                    else:
                        words.append(label)
                cost = INTENT_COSTS[intent] + PLAIN.choice * math.log(2) * len(phrases)
                cost += min(
                    PLAIN.recogniser * math.log(best / share) + edit_distance(words, spell(lattice, arcs))
                    for arcs, share in paths
                )
                least[tuple(meaning)] = min(cost, least.get(tuple(meaning), math.inf))
    return least


@given(st.fixed_dictionaries({"a": templates, "b": templates}), lattices(max_states=4))
def test_the_search_finds_the_cheapest_meanings(intents, lattice):
    builder = AutomatonBuilder()
    for intent, template in intents.items():
        builder.add(intent, [template])
    schema = Schema([Frame("a"), Frame("b")], {"rooms": ValueList("values", ROOMS)})
    heard = hear(lattice, "en", PLAIN).heard
    sounds = DecodingGraph(schema, builder.finish([], []), PLAIN)
    limits = Limits(1e3, beam=1e3, width=10**6, rivals=3)
    mark_costs = np.array([0.0, *INTENT_COSTS.values()])
    costs, ends, steps, _ = beam_search(sounds.graph, heard, sound_costs(), mark_costs, limits)

    expected = by_brute_force(intents, lattice)
    assert costs == pytest.approx(sorted(expected.values())[:3])
    for cost, backwards in zip(costs, np.split(steps, ends), strict=False):
        marks = [sounds.marks[sounds.graph.olabels[arc]] for arc in backwards[::-1, 0] if arc >= 0]
        assert expected[tuple(filter(None, marks))] == pytest.approx(cost)


@given(lattices())
def test_free_text_costs_the_same_along_every_path(lattice):
    heard, certainty, unexplained = hear(lattice, "en", PLAIN)
    paths = all_paths(lattice)
    assert certainty == pytest.approx(max(share for _, share in paths))
    assert min(heard.free_costs.min(), heard.costs.min()) > -1e-9
    for arcs, _ in paths:
        assert heard.free_costs[list(arcs)].sum() == pytest.approx(unexplained)
