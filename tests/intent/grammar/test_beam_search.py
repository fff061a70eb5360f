import math
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.data.automata import AutomatonBuilder
from slu_stream.intent.data.corpus import ValueList
from slu_stream.intent.grammar.alignment import Terms, align
from slu_stream.intent.grammar.automaton import Fixed
from slu_stream.intent.grammar.beam_search import Limits
from slu_stream.intent.grammar.compiler import compile_graph
from slu_stream.intent.grammar.graph import Intent, Listed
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


def search(intents, batch, limits, bound=1e3):
    builder = AutomatonBuilder()
    for intent, template in intents.items():
        builder.add(intent, [template])
    schema = Schema([Frame("a"), Frame("b")], {"rooms": ValueList("values", ROOMS)})
    graph, marks = compile_graph(schema, builder.finish([], []), PLAIN)
    terms = [Terms(1.0, 0.0, bound, np.array([0.0, *INTENT_COSTS.values()]))] * len(batch)
    heard = [hear(lattice, "en", PLAIN).heard for lattice in batch]
    return list(align(graph, heard, terms, limits, math.inf)), marks


GRAMMARS = st.fixed_dictionaries({"a": templates, "b": templates})
UNLIMITED = Limits(beam=1e3, hope=math.inf, pace=1.0, width=10**6, slack=math.inf, rivals=3, room=10**6)


@given(GRAMMARS, st.lists(lattices(max_states=4), min_size=1, max_size=2))
def test_the_search_finds_the_cheapest_meanings(intents, batch):
    found, marks = search(intents, batch, UNLIMITED)
    for lattice, alignments in zip(batch, found, strict=True):
        expected = by_brute_force(intents, lattice)
        assert [each.cost for each in alignments] == pytest.approx(sorted(expected.values())[:3], abs=1e-5)
        sentences = {spell(lattice, arcs) for arcs, _ in all_paths(lattice)}
        for each in alignments:
            assert expected[tuple(marks[mark] for mark in each.marks)] == pytest.approx(each.cost, abs=1e-5)
            assert tuple(lattice.words[arc] for arc in each.arcs) in sentences


@given(GRAMMARS, lattices(max_states=4), st.integers(1, 400), st.floats(0, 30))
def test_a_search_with_little_room_gives_only_true_alignments(intents, lattice, room, bound):
    limits = Limits(beam=6.0, hope=4.0, pace=0.5, width=8, slack=0.0, rivals=2, room=room)
    [alignments], marks = search(intents, [lattice], limits, bound)
    expected = by_brute_force(intents, lattice)
    for each in alignments:
        assert expected[tuple(marks[mark] for mark in each.marks)] - 1e-5 <= each.cost <= bound


@given(lattices())
def test_free_text_costs_the_same_along_every_path(lattice):
    heard, certainty, unexplained, _ = hear(lattice, "en", PLAIN)
    paths = all_paths(lattice)
    assert certainty == pytest.approx(max(share for _, share in paths))
    assert min(heard.arcs["free_cost"].min(), heard.arcs["cost"].min()) > -1e-9
    for arcs, _ in paths:
        assert heard.arcs["free_cost"][list(arcs)].sum() == pytest.approx(unexplained)
