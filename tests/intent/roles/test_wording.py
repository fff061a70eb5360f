import pytest

from slu_stream.intent.data.corpus import Example, Span
from slu_stream.intent.roles.tagger import default_tensors
from slu_stream.intent.roles.tagging import open_tagger
from slu_stream.intent.roles.wording import learn_wording, tell_apart


@pytest.fixture(scope="module")
def learn():
    tagger = open_tagger(default_tensors("en"), "en")

    def learn(*texts, sampled=False, spans=()):
        return learn_wording(
            [Example("", tuple(text.split()), None, spans, sampled=sampled) for text in texts], (), tagger
        )

    return learn


def test_an_intent_whose_examples_keep_naming_new_things_takes_any(learn):
    assert (
        "THING" in learn(*(f"order me a {each}" for each in ("pizza", "salad", "burger", "curry"))).open_roles
    )
    assert (
        "THING"
        not in learn("turn on the lights", "lights on", "switch the lights on", "put the lamp on").open_roles
    )


def test_an_intent_that_is_asked_takes_questions(learn):
    assert {"QUESTION", "POLAR"} <= {*learn("what is my balance", "show my balance").open_roles}


def test_one_negative_template_does_not_allow_negation(learn):
    wording = learn(*["cancel the timer"] * 4, "i don't need the timer", sampled=True)
    assert "NEGATION" not in {*wording.open_roles, *wording.by_role}


def test_a_verb_of_another_intent_is_no_paraphrase(learn):
    wordings = tell_apart({"cancel": learn("cancel the timer"), "pause": learn("pause the music")})
    assert (wordings["cancel"].claimed, wordings["pause"].claimed) == (
        {"STOP": ["pause"]},
        {"STOP": ["cancel"]},
    )


def test_topics_and_units_are_those_of_most_examples(learn):
    wording = learn(
        *["set the timer to ten minutes"] * 9, "set the clock to two hours", spans=(Span("n", 4, 5),)
    )
    assert (wording.shapes, wording.units) == ([({"n": None}, ["timer"])], {"n": ["minutes"]})
