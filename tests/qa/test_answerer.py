import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slu_stream.lattice import from_arcs, from_nbest, from_text
from slu_stream.qa.answerer import Answerer
from slu_stream.qa.corpus import Case
from slu_stream.qa.evaluation import evaluate
from slu_stream.qa.semantic_parser import MAX_WORDS
from slu_stream.qa.store.base import StoreUnavailableError
from slu_stream.qa.store.local import LocalStore
from tests.qa.conftest import GAMES

JUMBLE = "is not the most of 's or and than 5 games okoro price cheaper no who"


@pytest.mark.parametrize(
    ("question", "values"),
    [
        ("What's the capital of France?", ["Paris"]),
        ("which countries border spain and germany", ["France"]),
        ("which countries border portugal", ["Spain"]),
        ("which countries border iceland", []),
        ("what currency does brazil use", ["Brazilian real"]),
        ("what language do they speak in brazil", ["Portuguese"]),
        ("is paris in france", [True]),
        ("is sydney the capital of australia", [False]),
        ("what is the biggest country in south america", ["Brazil"]),
        ("what is the largest city in japan", ["Tokyo"]),
        ("which is bigger france or belgium", ["France"]),
        ("which countries have over one billion people", ["China", "India"]),
        ("which countries in south america don't border brazil", ["Brazil", "Chile", "Ecuador"]),
        ("how many neighbours does portugal have", [1]),
        ("can you tell me where lima is", ["Peru"]),
        ("is egypt in africa or asia", ["Africa"]),
        ("what is the second largest country", ["Canada"]),
        ("the three biggest cities in peru", ["Arequipa", "Callao", "Lima"]),
        ("which countries have between one and two billion people", ["China", "India"]),
        ("which countries border both spain and germany", ["France"]),
        ("tell me about peru", ["Peru"]),
    ],
)
def test_the_starter_answers_everyday_questions(world, ask, question, values):
    assert ask(world, question) == values


@pytest.mark.parametrize(
    ("question", "same"),
    [
        ("how many people live in japan", "what is the population of japan"),
        ("how big is peru", "what is the area of peru"),
    ],
)
def test_a_measure_may_go_unnamed(world, ask, question, same):
    (value,) = ask(world, question)
    assert [value] == ask(world, same)
    assert value > 10**6


@pytest.mark.parametrize(
    ("question", "values"),
    [
        ("who designed lantern bay", ["Tomas Okoro"]),
        ("which game expands quarry kings", ["Deeper Seams"]),
        ("what does deeper seams expand", ["Quarry Kings"]),
        ("how many games are on the attic shelf", [3]),
        ("who designed the cheapest game", ["Tomas Okoro"]),
        ("what is the oldest game", ["Lantern Bay"]),
        ("which games cost less than twenty five euros", ["Deeper Seams", "Lantern Bay"]),
        ("which games have at least five players", ["Deeper Seams", "Marmot Rally"]),
        ("which games were published after 2012", ["Deeper Seams", "Marmot Rally"]),
        ("which games were published before 2000", ["Lantern Bay"]),
        ("which games have at most two players", ["Lantern Bay"]),
        ("which games cost under twenty euros", ["Lantern Bay"]),
        ("how much is lantern bay", [15]),
        ("how many designers are there", [2]),
        ("which games are not on the attic shelf", ["Lantern Bay"]),
        ("which shelf has the fewest games", ["the hall shelf"]),
        ("who designed the most games", ["Ilse Varga"]),
        ("what is the total price of all the games", [110]),
        ("what is the average price of the mining games", [32.5]),
        ("is lantern bay cheaper than marmot rally", [True]),
    ],
)
def test_the_whole_notation_works_on_a_new_graph_with_no_examples(games, ask, question, values):
    assert ask(games, question) == values


@pytest.mark.parametrize(
    "question",
    [
        "who is the governor of texas",
        "who is the mayor of paris",
        "what is the capital of narnia",
        "what is the largest city in narnia",
        "what was the former capital of brazil",
        "what is the population density of india",
        "what was france's population in 1900",
        "which countries invaded poland",
        "when was germany founded",
        "",
    ],
)
def test_what_the_graph_cannot_say_is_unknown_and_never_a_nearby_fact(world, question):
    answer = world.answer(from_text(question)).answer
    assert (answer.status, answer.values, answer.sparql) == ("unknown", [], None)


@pytest.mark.parametrize(
    ("question", "word"),
    [("what is the anthem of peru", "anthem"), ("what was france's population in 1900", "1900")],
)
def test_an_unknown_answer_names_the_word(world, question, word):
    answer = world.answer(from_text(question)).answer
    assert (answer.status, answer.unknown_word) == ("unknown", word)
    assert word in answer.speech
    assert answer.confidence < world.threshold


def test_the_threshold_decides_whether_a_reading_is_given(ask):
    question = "who designed lantern bay"
    confidence = Answerer(kb=str(GAMES)).answer(from_text(question)).answer.confidence
    assert ask(Answerer(kb=str(GAMES), threshold=confidence), question) == ["Tomas Okoro"]
    assert ask(Answerer(kb=str(GAMES), threshold=confidence + 0.001), question) == "unknown"


def test_two_names_give_two_values_and_the_same_leaves_the_origin_out(world, ask):
    each = [ask(world, f"what is the population of {name}")[0] for name in ("france", "germany")]
    verdict = world.answer(from_text("what is the population of france and germany")).understanding.verdict
    assert world.graph.values(verdict.reading.form) == each
    others = ask(world, "which other countries use the same currency as france")
    assert "Germany" in others
    assert "France" not in others


def test_a_labels_own_verb_is_never_read_backwards(tmp_path, ask):
    (kb := tmp_path / "staff.ttl").write_text(
        "@prefix : <urn:> . :ann a :Person ; :reportsTo :bea .\n"
        ":bea a :Person ; :reportsTo :cyd . :cyd a :Person ."
    )
    staff = Answerer(kb=str(kb), threshold=0.0)
    assert ask(staff, "who reports to bea") == ["ann"]
    assert ask(staff, "who does bea report to") == ["cyd"]
    assert ask(staff, "does bea report to ann") == [False]


def test_a_string_value_needs_no_word_for_its_predicate(tmp_path, ask):
    (kb := tmp_path / "plants.ttl").write_text(
        '@prefix : <urn:> . :foxglove a :Plant ; :colour "purple" . :rose a :Plant ; :colour "red" .'
    )
    plants = Answerer(kb=str(kb))
    assert ask(plants, "which plants are purple") == ["foxglove"]
    assert ask(plants, "how many plants are red") == [1]
    assert ask(plants, "which plants are not purple") == ["rose"]
    assert ask(plants, "which plants are green") == "unknown"


def test_a_unit_other_than_the_graphs_is_not_passed_over(games, ask):
    assert ask(games, "which games cost less than twenty five dollars") == "unknown"


def test_the_graph_picks_the_path_that_makes_sense(world):
    arcs = [
        (0, 1, "capital", 0),
        (1, 2, "of", 0),
        (2, 3, "hungry", 0.1),
        (2, 3, "hunger", 1),
        (2, 3, "hungary", 4),
    ]
    reply = world.answer(from_arcs(arcs))
    assert (reply.text, reply.answer.values) == ("capital of hungary", ["Budapest"])


def test_a_name_that_is_on_no_path_is_repaired_by_sound(world):
    reply = world.answer(
        from_nbest([("the capital of new zeal and", 0), ("the capital of knew zeal end", -1)])
    )
    assert reply.answer.values == ["Wellington"]


def test_a_clearly_heard_question_is_not_bent_into_one_that_can_be_answered(world):
    reply = world.answer(from_nbest([("what is the anthem of peru", 0), ("what is the area of peru", -15)]))
    assert (reply.text, reply.answer.status) == ("what is the anthem of peru", "unknown")


def test_a_question_past_the_limit_is_unknown(world, ask):
    padding = ["please"] * (MAX_WORDS - 2)
    assert ask(world, " ".join([*padding, "capital", "of", "peru"])) == "unknown"


def test_a_question_whose_query_would_be_too_large_is_unknown(world, ask):
    assert ask(world, "largest country bordering " * 9 + "peru") == "unknown"


@settings(max_examples=40)
@given(st.lists(st.sampled_from(JUMBLE.split()), max_size=9))
def test_any_words_get_a_reply(games, words):
    reply = games.answer(from_text(" ".join(words)))
    assert (reply.answer.status == "answered") == (reply.answer.sparql is not None)
    assert set(reply.timing_ms) == {"hear", "transduce", "store"}


def fail(*_):
    raise StoreUnavailableError("down")


def test_a_failing_store_gives_unavailable_until_it_is_back(monkeypatch, ask):
    answerer = Answerer(kb=str(GAMES))
    with monkeypatch.context() as patch:
        patch.setattr(LocalStore, "query", fail)
        assert ask(answerer, "who designed lantern bay") == "unavailable"
    assert ask(answerer, "who designed lantern bay") == ["Tomas Okoro"]


def test_an_evaluation_outlasts_a_store_that_fails_midway(monkeypatch):
    answerer, case = Answerer(kb=str(GAMES)), Case(from_text("who designed lantern bay"), ["someone else"])
    answerer.answer(case.lattice)  # its rows are now cached, but not those of its other readings
    monkeypatch.setattr(LocalStore, "query", fail)
    scores = evaluate(answerer, [case, Case(from_text("who designed marmot rally"), ["Ilse Varga"])])
    assert (scores.wrong, scores.unavailable, scores.coverage) == (0.5, 0.5, 0)
