import pytest

from slu_stream.qa.syntax.tokens import expanded


def texts(answerer, question):
    return [[token.text for token in tokens] for tokens in answerer.parser.tokenise(question.split())]


def test_contractions_come_apart():
    assert expanded(["what's", "doesn't", "can't", "peru's"]) == [
        "what",
        "is",
        "does",
        "not",
        "can",
        "not",
        "peru's",
    ]


@pytest.mark.parametrize(
    ("question", "tokens"),
    [
        ("new zealand's capital", ["new zealand", "'s", "capital"]),
        ("over two hundred million people", ["over", "two hundred million", "people"]),
    ],
)
def test_a_name_or_a_number_is_one_token(world, question, tokens):
    assert texts(world, question)[0] == tokens


def test_a_long_name_is_not_broken_into_words_that_mean_nothing_here(world):
    assert all("united" not in tokens for tokens in texts(world, "the united states"))


def test_a_surname_is_a_name_but_half_a_title_is_not(games):
    tagged = [token.text for token in games.parser.tokenise(["okoro", "likes", "kings"])[0] if token.tag]
    assert tagged == ["okoro"]
