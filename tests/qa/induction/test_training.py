import pytest

from slu_stream.qa.corpus import Example
from slu_stream.qa.grammar import Grammar
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.induction.course import Course
from slu_stream.qa.induction.mapping import Limits
from slu_stream.qa.induction.training import Settings, Trainer
from slu_stream.qa.notation import read_form
from slu_stream.qa.syntax.trees import read_tree
from tests.qa.induction.cases import answering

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


def test_the_papers_running_example_is_induced_from_nothing(leagues, vectors):
    grammar = running_example(leagues, vectors).train(Settings(back_off=False))
    answer = answering(grammar, leagues, vectors)
    assert "(WHADJP (WRB how) (MANY many)) -> count" in grammar.rules
    assert "(VP ?0:VB ?1:PP) -> (join ?0 ?1)" in grammar.rules
    assert "(NP ?0:DT ?1:NNP) -> ?1" in grammar.rules  # a deleting rule
    assert not [rule for rule in grammar.rules if "uefa" in rule or "league" in rule or "team" in rule]
    assert answer("how many teams participate in the uefa") == [3]
    assert answer("how many teams participate in the conmebol") == [1]


def test_limits_on_depth_and_variables_change_the_rules(leagues, vectors):
    trainer = running_example(leagues, vectors)

    def most_variables(limits):
        rules = trainer.induce(Settings(limits, back_off=False))
        return max(rule.partition(" -> ")[2].count("?") for rule in rules)

    assert [most_variables(Limits(variables=n)) for n in (1, 2, None)] == [1, 2, 3]
    assert trainer.induce(Settings(Limits(depth=1))) != trainer.induce(Settings())


def test_one_example_adds_wording_and_keeps_the_rest(games, starter_grammar, vectors):
    graph = games.graph
    assert answering(starter_grammar, graph, vectors)("who pinched lantern bay") is None
    taught = Example(
        ("who", "pinched", "marmot", "rally"), read_form("(!:borrowedBy :marmot)", graph.prefixes)
    )
    grammar = Trainer([Course(graph, [taught])], starter_grammar, vectors).train(Settings())
    answer = answering(grammar, graph, vectors)
    assert answer("who pinched lantern bay") == ["Noor Lindqvist"]
    assert answer("what is the cheapest game") == ["Lantern Bay"]
    assert "pinch" not in starter_grammar.wording.terms.get("borrow", {})


def test_an_example_that_no_derivation_reaches_is_reported(games, starter_grammar, vectors):
    unrelated = Example(("hello", "there"), read_form("(!:price :marmot)", games.graph.prefixes))
    trainer = Trainer([Course(games.graph, [unrelated])], starter_grammar, vectors)
    trainer.train(Settings(rounds=1, calibrate=False))
    assert trainer.report.unreachable == ["hello there"]
