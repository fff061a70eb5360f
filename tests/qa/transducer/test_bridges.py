from itertools import pairwise, product

from hypothesis import given, settings
from hypothesis import strategies as st

from slu_stream.qa.forms import Relation, path
from slu_stream.qa.transducer.bridges import MAX_LONGER, MAX_STEPS, Bridges

EX = "http://example.org/"
CLASSES = "ABCDE"
JUNCTION = "E"  # its members have no names
PAIRS = [pair for pair in product(CLASSES, CLASSES) if pair[0] != pair[1]]


def walks(edges, start, end, length):
    """Those that use no predicate twice, each with the classes that it passes through."""
    ways = [(a, b, Relation(f"{EX}p{at}")) for at, (a, b) in enumerate(edges)]
    ways += [(b, a, relation.inverse()) for a, b, relation in ways]
    return {
        path(*(step[2] for step in steps)): [step[1] for step in steps[:-1]]
        for steps in product(ways, repeat=length)
        if (steps[0][0], steps[-1][1]) == (start, end)
        and all(one[1] == other[0] for one, other in pairwise(steps))
        and len({step[2].iri for step in steps}) == length
    }


@settings(max_examples=40)
@given(st.lists(st.sampled_from(PAIRS), min_size=2, max_size=6))
def test_bridges_are_the_shortest_of_all_walks_and_those_across_a_junction(open_turtle, edges):
    things = [f":{c}1 a :{c}" + f' ; rdfs:label "thing {c}"' * (c != JUNCTION) + " ." for c in CLASSES]
    schema = open_turtle(
        "\n".join(things + [f":{a}1 :p{at} :{b}1 ." for at, (a, b) in enumerate(edges)])
    ).schema
    for start, end in PAIRS:
        direct, *longer = (walks(edges, start, end, length) for length in range(1, MAX_STEPS + 1))
        if direct:
            expected = {walk for walk, through in longer[0].items() if through == [JUNCTION]}
        else:
            expected = set(next(filter(None, longer), ()))
        found = Bridges(schema, 64).between(schema.members(EX + start), schema.members(EX + end))
        assert set(found[: len(direct)]) == set(direct)
        assert set(found[len(direct) :]) <= expected
        assert len(set(found)) == len(found) == len(direct) + min(len(expected), MAX_LONGER)


def test_a_symmetric_link_is_only_read_forwards(open_turtle):
    things = "".join(f':{name} a :A ; rdfs:label "{name}" . ' for name in "abc")
    schema = open_turtle(things + ":a :near :b, :c . :b :near :a . :c :near :a .").schema
    assert Bridges(schema, 64).between(*[schema.members(EX + "A")] * 2) == (Relation(EX + "near"),)
