from types import SimpleNamespace

import pytest

from slu_stream.qa.corpus import Example
from slu_stream.qa.grammar import Grammar
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.induction.equivalence import essence
from slu_stream.qa.induction.mapping import Limits
from slu_stream.qa.induction.perceptron import Perceptron
from slu_stream.qa.induction.training import Course, Settings, Trainer
from slu_stream.qa.listener import Listener
from slu_stream.qa.notation import read_form
from slu_stream.qa.reader import Reader
from slu_stream.qa.syntax.trees import read_tree
from slu_stream.qa.transducer.features import Step

LEAGUES = """@prefix : <urn:leagues:> .
:e1 a :Entry ; :team :rovers ; :league :uefa . :e2 a :Entry ; :team :united ; :league :uefa .
:e3 a :Entry ; :team :albion ; :league :uefa . :e4 a :Entry ; :team :santos ; :league :conmebol .
:rovers a :Side . :united a :Side . :albion a :Side . :santos a :Side . :uefa a :Body . :conmebol a :Body .
"""
UEFA = """(SBARQ (WHNP (WHADJP (WRB how) (JJ many)) (NNS teams))
    (SQ (VP (VB participate) (PP (IN in) (NP (DT the) (NNP uefa))))))"""
PLAYERS = (
    "(SBARQ (WHNP (WP which) (NNS teams)) (SQ (VP (VB participate) (PP (IN in) (NP (DT the) (NNP uefa))))))"
)


@pytest.fixture(scope="module")
def leagues(tmp_path_factory):
    path = tmp_path_factory.mktemp("leagues") / "leagues.ttl"
    path.write_text(LEAGUES)
    return Graph.open(path)


def example(graph, tree, ldcs):
    parsed = read_tree(tree)
    return Example(tuple(parsed.words()), read_form(ldcs, graph.prefixes), tree=parsed)


def running_example(graph, vectors):
    counting = example(graph, UEFA, "(count (!:team (:league :uefa)))")
    listing = example(graph, PLAYERS, "(!:team (:league :uefa))")
    return Trainer([Course(graph, [counting] * 4 + [listing] * 4)], Grammar(), vectors)


def answer(grammar, graph, vectors, question):
    understanding = Listener(Reader(grammar, graph, vectors), {}).read(tuple(question.split()))
    return (
        graph.values(understanding.reading.form)
        if understanding.reading and not understanding.doubts
        else None
    )


def test_the_papers_running_example_is_induced_from_nothing(leagues, vectors):
    grammar = running_example(leagues, vectors).train(Settings(back_off=False))
    assert "(WHADJP (WRB how) (MANY many)) -> count" in grammar.rules
    assert "(VP ?0:VB ?1:PP) -> (join ?0 ?1)" in grammar.rules
    assert "(NP ?0:DT ?1:NNP) -> ?1" in grammar.rules  # a deleting rule
    assert not [rule for rule in grammar.rules if "uefa" in rule or "league" in rule or "team" in rule]
    assert answer(grammar, leagues, vectors, "how many teams participate in the uefa") == [3]
    assert answer(grammar, leagues, vectors, "how many teams participate in the conmebol") == [1]


def test_limits_on_depth_and_variables_change_the_rules(leagues, vectors):
    trainer = running_example(leagues, vectors)

    def most_variables(limits):
        rules = trainer.induce(Settings(limits, back_off=False))
        return max(rule.partition(" -> ")[2].count("?") for rule in rules)

    assert [most_variables(Limits(variables=n)) for n in (1, 2, None)] == [1, 2, 3]
    assert trainer.induce(Settings(Limits(depth=1))) != trainer.induce(Settings())


def test_one_example_adds_wording_and_keeps_the_rest(games, starter_grammar, vectors):
    graph = games.graph
    assert answer(starter_grammar, graph, vectors, "who pinched lantern bay") is None
    taught = Example(
        ("who", "pinched", "marmot", "rally"), read_form("(!:borrowedBy :marmot)", graph.prefixes)
    )
    grammar = Trainer([Course(graph, [taught])], starter_grammar, vectors).train(Settings())
    assert answer(grammar, graph, vectors, "who pinched lantern bay") == ["Noor Lindqvist"]
    assert answer(grammar, graph, vectors, "what is the cheapest game") == ["Lantern Bay"]
    assert "pinch" not in starter_grammar.wording.terms.get("borrow", {})


def test_an_example_that_no_derivation_reaches_is_reported(games, starter_grammar, vectors):
    unrelated = Example(("hello", "there"), read_form("(!:price :marmot)", games.graph.prefixes))
    trainer = Trainer([Course(games.graph, [unrelated])], starter_grammar, vectors)
    trainer.train(Settings())
    assert trainer.report.unreachable == ["hello there"]


def test_the_averaged_weights_are_the_mean_over_all_steps():
    def reading(**features):
        return SimpleNamespace(trace=(Step(0.0, [((name,), value) for name, value in features.items()]),))

    contests = [
        (False, reading(a=1), reading(b=2)),
        (True, reading(a=1), None),
        (False, reading(b=1), reading(a=3)),
    ]
    weights, history = {("a",): 1.0}, []
    perceptron = Perceptron(weights, [], rate=0.5)
    for contest in contests:
        perceptron.learn(SimpleNamespace(contest=lambda contest=contest: contest, general=False))
        history.append(dict(weights))
    assert history[-1] == {("a",): 0.0, ("b",): -0.5}
    assert perceptron.averaged() == pytest.approx(
        {name: sum(step[name] for step in history) / 3 for name in weights}
    )


def test_forms_are_the_same_but_for_classes_that_the_rest_implies(world):
    def reduced(text):
        return essence(read_form(text, world.graph.prefixes), world.graph.schema)

    assert reduced("(and (rdf:type w:City) (!w:capital w:Peru))") == reduced("(!w:capital w:Peru)")
    assert reduced("(!w:borders w:Peru)") == reduced("(w:borders w:Peru)")
    assert reduced("(and (rdf:type w:City) (w:continent w:continent_EU))") != reduced(
        "(w:continent w:continent_EU)"
    )
