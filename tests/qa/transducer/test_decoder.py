import math
from itertools import product
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slu_stream.errors import InputError
from slu_stream.qa.english import FUNCTION_TAGS
from slu_stream.qa.semantic_parser import as_weights
from slu_stream.qa.syntax.parser import Forest
from slu_stream.qa.syntax.trees import Tree, read_tree, tagged
from slu_stream.qa.transducer.algebra import Algebra
from slu_stream.qa.transducer.bridges import Bridges
from slu_stream.qa.transducer.decoder import Beam, Decoder, steps
from slu_stream.qa.transducer.features import Scorer, Site
from slu_stream.qa.transducer.meanings import marker
from slu_stream.qa.transducer.rules import BACK_OFF, RuleIndex, read_rule
from slu_stream.qa.transducer.terminals import Terminals, Transducer

WORDS = ["games", "designer", "shelf", "of", "the", "okoro", "sailing"]


@st.composite
def bracketings(draw):
    first, second, *rest = draw(st.lists(st.sampled_from(WORDS), min_size=2, max_size=3, unique=True))
    if not rest:
        return first, second
    return draw(st.sampled_from([((first, second), rest[0]), (first, (second, rest[0]))]))


def tree_of(shape):
    if isinstance(shape, tuple):
        return Tree("NP", tuple(map(tree_of, shape)))
    return tagged("NNP" if shape in ("okoro", "sailing") else FUNCTION_TAGS.get(shape, "NN"), shape)


def every_meaning(node, terminals, algebra):
    """All that the back-off rules can derive, with no scores and no beam."""

    def joins(phrase, operands, order="before"):
        if phrase and not (terminals.is_phrase(phrase) and terminals.can_be_relation(phrase)):
            return set()
        words = phrase.words() if phrase else [""]
        site = Site(order, "NP", [words[-1], *(w for w in words if w not in FUNCTION_TAGS)][-1], "", "")
        return {
            algebra.join(relation, operand)
            for operand in operands
            for _, relation, _ in terminals.relations(phrase, site, terminals.ends(operand))
            if algebra.can_join(operand) or terminals.gives_values(relation)
        }

    def bridged(heads, operands):
        site = Site("bridge", "NP", "", "", "")
        return {
            algebra.bridge(head, link, operand)
            for head, operand in product(heads, filter(algebra.can_join, operands))
            for _, link, _ in terminals.bridges(site, head.types, terminals.ends(operand))
        }

    found = {meaning for _, meaning, _ in terminals.sets(node)}
    if node.is_preterminal:
        found |= joins(node, [marker("any")], "any")
        if node.label == "NNP":
            found |= joins(None, [name for _, name, _ in terminals.names(node) if terminals.is_value(name)])
    else:
        left, right = (every_meaning(child, terminals, algebra) for child in node.children)
        found |= left | right | joins(node.children[0], right) | joins(node.children[1], left)
        found |= {algebra.intersect(*both) for both in product(left, right)}
        found |= bridged(left, right) | bridged(right, left)
    return found - {None}


@pytest.fixture(scope="module")
def weights(starter_grammar):
    return as_weights(starter_grammar.weights)


@pytest.fixture(scope="module")
def transducers(games, weights):
    """A function, since Hypothesis would spell out all the weights."""
    graph, lexicon = games.graph, games.parser.lexicon
    algebra, bridges = Algebra(graph.schema, graph.catalogue, 2048), Bridges(graph.schema, 2048)
    scorer = Scorer(graph, lexicon, weights, 2048)
    return lambda rules: Transducer(RuleIndex(rules), graph, lexicon, algebra, bridges, scorer)


def weighed(trace, weights):
    return sum(weights.get(name, 0) * value for step in steps(trace) for name, value in step.features)


@settings(max_examples=40)
@given(bracketings())
def test_a_wide_beam_finds_every_meaning_in_order_of_its_features(games, transducers, shape):
    transducer, tree = transducers(BACK_OFF), tree_of(shape)
    tokens = [token for word in tree.words() for token in games.parser.tokenise([word])[0]]
    with patch("slu_stream.qa.transducer.terminals._MAX_BRIDGES", None):
        found = Decoder(transducer, tokens, Forest.of(Tree("ROOT", (tree,))), Beam(10_000, math.inf)).decode()
        expected = every_meaning(tree, Terminals(transducer, tokens, bool), transducer.algebra)

    assert {meaning for _, meaning, _ in found} == expected
    scores = [score for score, _, _ in found]
    assert scores == sorted(scores, reverse=True)
    assert scores == pytest.approx([weighed(trace, transducer.scorer.weights) for _, _, trace in found])


@pytest.mark.parametrize(
    "question",
    [
        "who designed the cheapest game",
        "which other games did the designer of lantern bay design",
        "how many games cost between 10 and 30 euros",
        "is lantern bay on the attic shelf or the hall shelf",
    ],
)
def test_a_readings_score_is_its_features_times_their_weights(games, weights, question):
    readings = games.parser.read(games.parser.analyse(question.split()))
    assert len({reading.form for reading in readings}) == len(readings) > 1
    assert [each.score for each in readings] == pytest.approx(
        [weighed(each.trace, weights) for each in readings]
    )


@pytest.mark.parametrize(
    "question", ["who designed the cheapest game", "how many games cost over 20 euros", "is okoro a person"]
)
def test_the_usual_beam_finds_the_best_reading_of_a_wide_one(games, question):
    analyses = games.parser.analyse(question.split())
    assert games.parser.read(analyses)[0].form == games.parser.read(analyses, Beam(40, 15.0))[0].form


def test_a_rule_binds_by_label_word_and_depth():
    rule = read_rule("(VP (NOT not) (PP ?0:IN ?1:*)) -> (not (join ?0 ?1))")
    index = RuleIndex([rule])

    def bound(text):
        tree = read_tree(text)
        return [[str(node) for node in bindings] for _, bindings in index.matches(tree)]

    assert bound("(VP (NOT not) (PP (IN in) (NNP peru)))") == [["(IN in)", "(NNP peru)"]]
    assert bound("(VP (NOT never) (PP (IN in) (NNP peru)))") == []
    assert bound("(VP (NOT not) (PP (OF of) (NNP peru)))") == []


@pytest.mark.parametrize(
    "text",
    [
        "(A ?0:B) -> ?1",
        "(A ?0:B) -> (and ?0 ?0)",
        "(A ?0:B) -> (join ?0)",
        "(A ?0:B) -> paris",
        "(A ?1:B) -> ?1",
        "(A b)",
    ],
)
def test_a_rule_must_be_linear_and_name_no_constant(text):
    with pytest.raises(InputError):
        read_rule(text)
