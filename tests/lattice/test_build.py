import math
from collections import Counter

import pytest
from hypothesis import given

from slu_stream.errors import InputError, TooLargeError
from slu_stream.lattice import best_paths, build, from_arcs, from_nbest, from_text
from slu_stream.lattice.wire import build_nbest
from tests.enumeration import all_paths, spell, walk
from tests.lattices import arc_lists


def shares(lattice):
    found = Counter()
    for arcs, share in all_paths(lattice):
        found[" ".join(spell(lattice, arcs))] += share
    return dict(found)


@given(arc_lists())
def test_building_keeps_each_sentence_and_its_share(parts):
    arcs, finals, start = parts
    weights = Counter()
    for path, cost in walk(arcs, finals, start):
        weights[" ".join(arcs[arc][2] for arc in path if arcs[arc][2])] += math.exp(-cost)
    expected = {text: weight / weights.total() for text, weight in weights.items()}
    assert shares(from_arcs(*parts)) == pytest.approx(expected)


@given(arc_lists())
def test_states_are_ordered_and_every_arc_is_useful(parts):
    lattice = from_arcs(*parts)
    assert (lattice.sources < lattice.targets).all()
    assert lattice.sources.tolist() == sorted(lattice.sources)
    assert {*lattice.sources, *lattice.targets} == set(range(lattice.state_count))
    assert {arc for arcs, _ in all_paths(lattice) for arc in arcs} == set(range(len(lattice)))


def test_finals_default_to_the_states_that_no_arc_leaves():
    lattice = from_arcs([(0, 1, "a", 0), (0, 2, "b", 0), (2, 3, "c", 0)])
    assert shares(lattice) == pytest.approx({"a": 0.5, "b c": 0.5})


def test_labels_are_normalised_like_text():
    lattice = from_arcs([(0, 1, "<s>", 0), (1, 2, "Twenty-Five,", 0), (2, 3, "UM", 0)])
    assert best_paths(lattice, 1)[0].words == tuple(from_text("twenty five").words)


@pytest.mark.parametrize("empty", [from_arcs([]), from_arcs([], []), from_text(" ?"), from_nbest([])])
def test_nothing_said_is_a_lattice_too(empty):
    assert shares(empty) == {"": 1.0}


def test_an_infinite_cost_removes_the_arc():
    assert shares(from_arcs([(0, 1, "a", math.inf), (0, 1, "b", 3)])) == {"b": 1.0}


@pytest.mark.parametrize(
    ("arcs", "finals", "cause"),
    [
        ([(0, 1, "a", 0), (1, 0, "b", 0)], None, "cycle"),
        ([(0, 0, "a", 0), (0, 1, "b", 0)], None, "cycle"),
        ([(0, 1, "a", 0), (2, 3, "b", 0)], [(3, 0)], "no path"),
        ([(0, 1, "a", 0)], [(7, 0)], "no path"),
        ([(0, 1, "a", 0)], [], "no path"),
        ([(4, 5, "a", 0)], None, "state 0"),
        ([(0, 1, "a", math.inf)], None, "no path"),
        ([(0, 1, "a", 0), (1, 2, "b", math.nan)], None, "arc 1 is NaN"),
        ([(0, 1, "a", -math.inf)], None, "out of range"),
        ([(0, 1, "a", 0)], [(1, math.nan)], "final state 1 is NaN"),
    ],
)
def test_a_faulty_lattice_is_refused_with_its_cause(arcs, finals, cause):
    with pytest.raises(InputError, match=cause):
        from_arcs(arcs, finals)


def test_limits_count_states_and_not_their_ids():
    assert from_arcs([(0, 10**18, "a", 0)]).state_count == 2
    chain = [(state, state + 1, "a", 0) for state in range(build.MAX_STATES)]
    assert from_arcs(chain[:-1]).state_count == build.MAX_STATES
    with pytest.raises(TooLargeError, match="states"):
        from_arcs(chain)


@pytest.mark.parametrize(
    "make",
    [
        lambda: from_arcs([(0, 1, "a", 0)] * (build.MAX_ARCS + 1)),
        lambda: from_arcs([(0, 1, "a" * (build.MAX_WORD_CHARACTERS + 1), 0)]),
        lambda: from_arcs([(0, 1, "a " * 90, 0)] * 1000),
        lambda: from_arcs([(0, 1, f"{number:0100}", 0) for number in range(1001)]),
        lambda: from_text("a " * (build.MAX_TEXT_WORDS + 1)),
        lambda: from_text("." * (build.MAX_TEXT_CHARACTERS + 1)),
        lambda: from_nbest([("a", 0)] * (build.MAX_HYPOTHESES + 1)),
    ],
)
def test_input_past_a_limit_is_too_large(make):
    with pytest.raises(TooLargeError, match="limit"):
        make()


def test_nbest_scores_need_no_normalising_and_repeats_add_up():
    lattice = from_nbest([("Lights on.", 500.0), ("lights on", 500.0), ("nights on", 500.0)])
    assert {path.text: math.exp(-path.cost) for path in best_paths(lattice, 5)} == pytest.approx(
        {"lights on": 2 / 3, "nights on": 1 / 3}
    )


def test_plain_strings_are_ranked_by_position():
    assert [path.text for path in best_paths(build_nbest(["b", "c", "a"]), 3)] == ["b", "c", "a"]
