"""Rescoring and compaction against the enumeration of every path."""

import math
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slu_speech.pocketsphinx.compaction import compact
from slu_speech.pocketsphinx.rescoring import END, INSERTION_COST, LANGUAGE_WEIGHT, rescore

SILENCES = ("!NULL", "[NOISE]", "!SENT_START", "!SENT_END")


def word_cost(word, history):
    return Random(f"{word} {history}").uniform(0, 3)


@st.composite
def decodings(draw):
    """The words of nodes in order of time, and links with acoustic scores. Some nodes lead nowhere."""
    inner = draw(st.lists(st.sampled_from(["on", "off", "'em", "!NULL", "[NOISE]"]), max_size=6))
    words = ["!SENT_START", *inner, draw(st.sampled_from(["!SENT_END", "on"]))]
    end = len(words) - 1
    pairs = [(source, target) for target in range(end + 1) for source in range(target)]
    links = {(0, end), *(pair for pair in pairs if draw(st.integers(0, 2)))}
    return words, {link: -draw(st.integers(0, 400)) / 10 for link in sorted(links)}


def slf(words, links):
    """Numbered backwards, as PocketSphinx does."""
    end = len(words) - 1
    nodes = [f"I={end - node}\tt={node * 2.5:.2f}\tW={word}\tv=1" for node, word in enumerate(words)]
    arcs = [f"J={j}\tS={end - s}\tE={end - e}\ta={a}\tp=1" for j, ((s, e), a) in enumerate(links.items())]
    return "\n".join(["VERSION=1.0", f"start={end}", "end=0", *reversed(nodes), *arcs])


def best_costs(words, links):
    """How far each word sequence's best timing is behind the best of all."""
    best = {}

    def walk(node, said, cost):
        if node == len(words) - 1:
            context = ("<s>", *said)
            cost += sum(word_cost(word, context[: at + 1][::-1][:2]) for at, word in enumerate((*said, END)))
            best[said] = min(best.get(said, math.inf), cost + INSERTION_COST * len(said))
        for (source, target), score in links.items():
            if source == node:
                word = () if words[target] in SILENCES else (words[target],)
                walk(target, said + word, cost - score / LANGUAGE_WEIGHT)

    walk(0, (), 0.0)
    return {said: cost - min(best.values()) for said, cost in best.items()}


def paths(lattice, state=0, said=(), cost=0.0):
    ending = [(said, cost + last) for final, last in lattice["finals"] if final == state]
    onward = [arc for arc in lattice["arcs"] if arc[0] == state]
    return ending + [
        path for _, to, word, c in onward for path in paths(lattice, to, (*said, word), cost + c)
    ]


@given(decodings())
def test_each_word_sequence_has_one_path_at_the_cost_of_its_best_timing(decoding):
    found = paths(compact(rescore(slf(*decoding), word_cost), beam=math.inf))
    assert len(found) == len(dict(found))
    assert dict(found) == pytest.approx(best_costs(*decoding), abs=0.2)


@given(decodings(), st.floats(0, 6))
def test_the_beam_loses_nothing_within_it_and_invents_nothing(decoding, beam):
    expected, found = best_costs(*decoding), dict(paths(compact(rescore(slf(*decoding), word_cost), beam)))
    near = {said: cost for said, cost in expected.items() if cost < beam - 0.05}
    assert {said: found.get(said) for said in near} == pytest.approx(near, abs=0.2)
    assert all(cost > expected[said] - 0.2 for said, cost in found.items())


@given(decodings(), st.integers(1, 8))
def test_a_limit_on_arcs_keeps_the_best_path(decoding, limit):
    lattice = compact(rescore(slf(*decoding), word_cost), max_arcs=limit)
    said, _ = min(paths(lattice), key=lambda path: path[1])
    assert best_costs(*decoding)[said] < 0.01
    assert len(lattice["arcs"]) <= limit + len(decoding[0])


def test_the_work_is_bounded_where_any_word_may_follow_any():
    width, length = 12, 20
    words = ["!SENT_START", *(f"w{at % width}" for at in range(width * length)), "!SENT_END"]
    layers = [[0], *(range(1 + at * width, 1 + (at + 1) * width) for at in range(length)), [len(words) - 1]]
    links = {(s, e): -1.0 for at in range(length + 1) for s in layers[at] for e in layers[at + 1]}
    graph = rescore(slf(words, links), word_cost, histories=3)
    assert len(graph) <= 3 * len(words)
    assert 50 < len(compact(graph)["arcs"]) <= 250 + length
