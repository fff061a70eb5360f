"""Training on questions that come with only their answers."""

import pytest

from slu_stream.qa.corpus import Example
from slu_stream.qa.forms import Relation, walk
from slu_stream.qa.induction.course import Course, Marker
from slu_stream.qa.induction.search import chosen, search
from slu_stream.qa.induction.training import Settings, Trainer
from slu_stream.qa.notation import read_form
from slu_stream.qa.semantic_parser import SemanticParser
from tests.qa.induction.cases import CAFES, answering, cafes_turtle


@pytest.fixture(scope="module")
def cafes(open_turtle):
    return open_turtle(cafes_turtle())


@pytest.fixture(scope="module")
def parser(cafes, starter_grammar, vectors):
    return SemanticParser(starter_grammar, cafes, vectors)


def asked(question, answers):
    return Example(tuple(question.lower().split()), None, answers)


def forms_found(examples, parser):
    course = Course(parser.graph, examples)
    return chosen([search(each.words, Marker(each, course), parser) for each in examples])


def test_a_new_word_is_learnt(cafes, starter_grammar, vectors):
    assert answering(starter_grammar, cafes, vectors)("who zorped maple stop") is None
    examples = [asked(f"who zorped {name}", [CAFES[name][1]]) for name in list(CAFES)[:5]]
    trainer = Trainer([Course(cafes, examples)], starter_grammar, vectors)
    answer = answering(trainer.train(Settings()), cafes, vectors)
    assert trainer.report.unreachable == []
    assert answer("who zorped maple stop") == ["Yara Benn"]
    assert answer("who is the owner of maple stop") == ["Bo Wren"]


@pytest.mark.parametrize(("predicate", "other"), [("chef", "Lena Sorel"), ("owner", "Ada Rook")])
def test_a_form_that_fits_only_by_chance_is_not_chosen(parser, predicate, other):
    """Blue Heron's chef owns it, so only the second question tells which is meant."""
    examples = [asked("who zorped blue heron", ["Mara Quist"]), asked("who zorped driftwood", [other])]
    for form in forms_found(examples, parser):
        used = {part.iri for part in walk(form) if isinstance(part, Relation)}
        assert used & {"urn:cafes:chef", "urn:cafes:owner"} == {f"urn:cafes:{predicate}"}


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        ("which cafes did ada rook zorp", []),
        ("how many cafes did ada rook zorp", [0]),
        ("did ada rook zorp fig tree", [True]),
        ("did ada rook zorp fig tree", [False]),
    ],
)
def test_an_answer_that_is_easily_hit_gives_no_form(parser, question, answers):
    assert forms_found([asked(question, answers)], parser) == [None]


def test_empty_answers_teach_no_word_and_no_rule(cafes, starter_grammar, vectors):
    examples = [asked(f"which cafes did {name} zorp", []) for name in ("ada rook", "bo wren")]
    grammar = Trainer([Course(cafes, examples)], starter_grammar, vectors).train(Settings(calibrate=False))
    assert not any("zorp" in words for words in grammar.wording.terms.values())
    assert not any("zorp" in rule for rule in grammar.rules)


def test_a_threshold_is_found_for_a_word_and_then_used(cafes, starter_grammar, vectors):
    def good(town):
        return [name for name, (place, _, rating, _) in CAFES.items() if place == town and rating > 2.5]

    examples = [asked(f"which good cafes are in {t}", good(t)) for t in ("Ashby", "Brinton", "Corley")]
    grammar = Trainer([Course(cafes, examples)], starter_grammar, vectors).train(Settings())
    (definition,) = grammar.wording.definitions["good"]
    assert read_form(definition, {}) == read_form("(gt :rating 2.5)", cafes.prefixes)
    answer = answering(grammar, cafes, vectors)
    assert answer("which good cafes are in dunmere") == good("Dunmere")
    assert answer("how many good cafes are there") == [8]
