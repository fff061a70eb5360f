import math
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from slu_stream.intent.automaton import Fixed
from slu_stream.intent.matching import weights
from slu_stream.intent.matching.hearing import hear
from slu_stream.intent.matching.search import Limits, align
from slu_stream.intent.matching.sound_graph import Intent, Listed, SoundGraph
from slu_stream.intent.schema import Frame, Schema
from slu_stream.intent.sentences.automata import AutomatonBuilder
from slu_stream.intent.sentences.corpus import ValueList
from slu_stream.words.sound_costs import NOTHING, sound_costs
from slu_stream.words.sounds import pronounce
from tests.enumeration import all_paths, spell
from tests.intent.templates import ROOM, sentences, templates
from tests.lattices import lattices

ROOMS = {"loft": "attic", "attic": "attic", "lounge": "lounge"}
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
                cost = INTENT_COSTS[intent] + weights.CHOICE * math.log(2) * len(phrases)
                cost += min(
                    weights.RECOGNISER * math.log(best / share) + edit_distance(words, spell(lattice, arcs))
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
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(weights, "UNKNOWN_VALUE", 1e4)
        patch.setattr(weights, "RARE_WORD", 0.0)
        patch.setattr(weights, "UNSEEN_WORD", 1.0)
        patch.setattr(weights, "SHORTFALL", 0.0)
        patch.setattr(weights, "FAR", 0.0)
        heard = hear(lattice, "en").heard
        sounds = SoundGraph(schema, builder.finish([], []))
    limits = Limits(1e3, beam=1e3, width=10**6, rivals=3)
    mark_costs = np.array([0.0, *INTENT_COSTS.values()])
    costs, ends, steps, _ = align(sounds.graph, heard, sound_costs(), mark_costs, limits)

    expected = by_brute_force(intents, lattice)
    assert costs == pytest.approx(sorted(expected.values())[:3])
    for cost, backwards in zip(costs, np.split(steps, ends), strict=False):
        marks = [sounds.marks[sounds.graph.marks[arc]] for arc in backwards[::-1, 0] if arc >= 0]
        assert expected[tuple(filter(None, marks))] == pytest.approx(cost)


@given(lattices())
def test_free_text_costs_the_same_along_every_path(lattice):
    heard, certainty, unexplained = hear(lattice, "en")
    paths = all_paths(lattice)
    assert certainty == pytest.approx(max(share for _, share in paths))
    assert min(heard.free_costs.min(), heard.costs.min()) > -1e-9
    for arcs, _ in paths:
        assert heard.free_costs[list(arcs)].sum() == pytest.approx(unexplained)
