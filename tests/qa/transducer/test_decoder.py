import math
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slu_stream.errors import InputError
from slu_stream.qa.lexicon.english import FUNCTION_TAGS
from slu_stream.qa.syntax.trees import Tree, read_tree, tagged
from slu_stream.qa.transducer.decoder import Beam, Decoder, steps
from slu_stream.qa.transducer.features import Site
from slu_stream.qa.transducer.meanings import Algebra
from slu_stream.qa.transducer.rules import BACK_OFF, RuleIndex, read_rule
from slu_stream.qa.transducer.terminals import Terminals, Transducer

WORDS = ["games", "designer", "shelf", "of", "the", "okoro", "sailing"]


@st.composite
def bracketings(draw, size):
    if size == 1:
        return draw(st.sampled_from(WORDS))
    split = draw(st.integers(1, size - 1))
    return draw(bracketings(split)), draw(bracketings(size - split))


def tree_of(shape):
    if isinstance(shape, tuple):
        return Tree("NP", tuple(map(tree_of, shape)))
    return tagged("NNP" if shape in ("okoro", "sailing") else FUNCTION_TAGS.get(shape, "NN"), shape)


def every_meaning(node, terminals, algebra):
    """All that the back-off rules can derive, with no scores and no beam."""
    found = {meaning for _, meaning, _ in terminals.sets(node)}
    if node.is_preterminal:
        return found

    def joins(phrase, operands):
        site = Site("before", "NP", "", "", "")
        return {
            algebra.join(relation, operand)
            for operand in operands
            if algebra.can_join(operand) and (phrase is None or terminals.is_phrase(phrase))
            for _, relation, _ in terminals.relations(phrase, site, operand.types)
        } - {None}

    left, right = (every_meaning(child, terminals, algebra) for child in node.children)
    found |= left | right | joins(node.children[0], right) | joins(node.children[1], left)
    for pair in ((left, right), (left, joins(None, right)), (joins(None, left), right)):
        found |= {algebra.intersect(*both) for both in product(*pair)} - {None}
    return found


@settings(max_examples=40)
@given(st.integers(2, 3).flatmap(bracketings))
def test_a_wide_beam_finds_every_meaning_in_order_of_its_features(games, shape):
    reader, tree = games.reader, tree_of(shape)
    tokens = [token for word in tree.words() for token in reader.tokenise([word])[0]]
    algebra = Algebra(games.graph.schema, games.graph.catalogue, 2048)
    transducer = Transducer(RuleIndex(BACK_OFF), games.graph, reader.lexicon, algebra, reader.scorer)
    found = Decoder(transducer, tokens, Beam(10_000, math.inf)).decode(tree)

    assert {meaning for _, meaning, _ in found} == every_meaning(
        tree, Terminals(transducer, tokens, bool), algebra
    )
    scores = [score for score, _, _ in found]
    assert scores == sorted(scores, reverse=True)
    for score, _, trace in found:
        features = [feature for step in steps(trace) for feature in step.features]
        assert score == pytest.approx(
            sum(reader.scorer.weights.get(name, 0) * value for name, value in features)
        )


@pytest.mark.parametrize(
    "question", ["who designed the cheapest game", "how many games cost over 20 euros", "is okoro a person"]
)
def test_the_usual_beam_finds_the_best_reading_of_a_wide_one(games, question):
    analyses = games.reader.analyse(question.split())
    assert games.reader.read(analyses)[0].form == games.reader.read(analyses, Beam(40, 15.0))[0].form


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
