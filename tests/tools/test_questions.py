import random
import re

import pytest

from slu_stream.qa.forms import SIGNATURES, Join, Relation, split, walk
from slu_stream.qa.notation import read_form
from tools.questions.questions import examples
from tools.questions.round_trips import without_starts
from tools.questions.treebank import treebank
from tools.questions.worlds import read_worlds


@pytest.fixture(scope="module")
def worlds(tmp_path_factory):
    return {world.name: world for world in read_worlds(tmp_path_factory.mktemp("worlds"), random.Random(0))}


@pytest.fixture(scope="module")
def drawn(worlds):
    shuffler = random.Random(0)
    return [(world, example) for world in worlds.values() for example in examples(world, 200, shuffler)]


def test_the_starters_questions_cover_the_whole_notation(drawn):
    parts = (part for _, example in drawn for part in walk(example.form) if not isinstance(part, Relation))
    assert {split(part)[0] for part in parts} == {"", *SIGNATURES}


def test_every_form_is_well_typed_and_runs(drawn):
    for world, example in drawn:
        assert world.graph.schema.types(example.form), example.words
        assert not any(isinstance(part, Join) and part.relation.then for part in walk(example.form))
        world.graph.values(example.form)


@pytest.mark.parametrize(
    ("walked", "meant"),
    [
        (
            "(!w:area (and (rdf:type w:Country) (w:currency (!w:currency w:Peru))))",
            "(!w:area (minus (and (rdf:type w:Country) (w:currency (!w:currency w:Peru))) w:Peru))",
        ),
        ("(w:borders (!w:borders w:Peru))", "(w:borders (!w:borders w:Peru))"),
    ],
)
def test_a_walk_back_leaves_its_start_out_unless_the_predicate_is_symmetric(worlds, walked, meant):
    world = worlds["countries"]
    prefixes = world.graph.prefixes
    assert without_starts(read_form(walked, prefixes), world) == read_form(meant, prefixes)


def test_the_treebank_has_distinct_questions_with_every_word_tagged():
    trees = treebank()
    assert len({tuple(tree.words()) for tree in trees}) == len(trees) > 300
    for tree in trees:
        assert len(tree.preterminals()) == len(tree.words())
        assert re.fullmatch("[a-z0-9' ]+", " ".join(tree.words()))
