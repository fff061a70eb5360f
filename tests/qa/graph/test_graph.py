import math

import msgspec
import pytest

from slu_stream.qa.graph.graph import MAX_VALUES
from slu_stream.qa.graph.values import same_answers
from slu_stream.qa.nlg.sentences import Speaker
from slu_stream.qa.store.base import StoreUnavailableError
from slu_stream.qa.store.cache import RowCache
from tests.qa.graph.cases import form


def test_a_huge_answer_is_cut_and_says_so(open_turtle):
    graph = open_turtle("".join(f":a{number} a :Ant ." for number in range(MAX_VALUES + 5)))
    answer = Speaker(graph).answer(form("(rdf:type :Ant)"))
    assert len(answer.values) == MAX_VALUES
    assert answer.speech.startswith("There are more than 1,000 ants, such as ")
    assert graph.values(form("(count (rdf:type :Ant))")) == [MAX_VALUES + 5]


def test_odd_numbers_can_still_be_sent(open_turtle):
    graph = open_turtle(f':a :p "NaN"^^xsd:double, "INF"^^xsd:double, {10**30}, 2.0, 2.5 .')
    answer = Speaker(graph).answer(form("(!:p :a)"))
    assert answer.values[:3] == [2, 2.5, 1e30]
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(answer.values)) == answer.values


def test_no_query_starts_after_the_deadline(open_turtle):
    graph = open_turtle(":a :p 1 .", deadline=0)
    with pytest.raises(StoreUnavailableError), graph.question():
        graph.values(form("(!:p :a)"))


def test_the_cache_forgets_what_was_used_longest_ago():
    cache, rows = RowCache(2 * (RowCache.QUERY_WEIGHT + 1), math.inf), [("urn:a",)]
    cache.put("first", rows)
    cache.put("second", rows)
    cache.get("first")
    cache.put("third", rows)
    assert [cache.get(query) for query in ("first", "second", "third")] == [rows, None, rows]
    cache.put("too large", rows * 100)
    assert cache.get("too large") is None


@pytest.mark.parametrize(
    ("found", "expected", "same"),
    [
        (["Paris", 2.0000001], [2, "paris", "Paris"], True),
        ([True], [1], False),
        ([10_000_000], [10_000_001], False),
        (["2"], [2], False),
        (["a"], ["a", "b"], False),
    ],
)
def test_same_answers(found, expected, same):
    assert same_answers(found, expected) == same
