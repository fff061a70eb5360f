import pytest
from hypothesis import given
from hypothesis import strategies as st

from slu_stream.words.normalise import normalise
from slu_stream.words.numbers import find_numbers, read_duration, read_number, read_percentage, spell_number


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("twenty one point five", 21.5),
        ("a hundred", 100),
        ("a hundred and five", 105),
        ("minus five", -5),
        ("-5", -5),
        ("2.5 million", 2_500_000),
        ("two point five million", 2_500_000),
        ("half a million", 500_000),
        ("one and a half million", 1_500_000),
        ("twenty and a half", 20.5),
        ("point oh five", 0.05),
        ("three point twenty five", 3.25),
        ("1,500", 1500),
        ("zero", 0),
        ("7.0", 7),
    ],
)
def test_numbers_in_words_and_digits(text, value):
    found = read_number(normalise(text))
    assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "a",
        "one two",
        "five lights",
        "point",
        "five point",
        "minus",
        "hundreds",
        "7:30",
        "nan",
        "9" * 5000,
    ],
)
def test_what_is_not_one_number(text):
    assert read_number(text.split()) is None


@pytest.mark.parametrize("language", ["en", "en-GB", "de", "fr", "es", "it", "nl", "pt", "sv", "ru", "xx"])
def test_spelled_numbers_read_back(language):
    values = [*range(130), 999]
    assert [read_number(spell_number(value, language), language) for value in values] == values


@given(st.integers(-(10**11), 10**11), st.sampled_from([1, 10, 100]))
def test_any_english_number_reads_back(digits, divisor):
    value = digits / divisor
    words = spell_number(value)
    assert not any(word[-1].isdigit() for word in words)
    assert read_number(words) == value


def test_decimal_comma():
    assert read_number(["21,5"], "de") == read_number(["einundzwanzig", "komma", "fünf"], "de") == 21.5


def test_find_numbers_takes_the_longest_runs():
    words = normalise("between five and a hundred and ten people in 3 towns of two and a half million")
    assert find_numbers(words) == [(1, 2, 5), (3, 7, 110), (9, 10, 3), (12, 17, 2_500_000)]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("fifty percent", 50),
        ("50%", 50),
        ("ten per cent", 10),
        ("forty", 40),
        ("half", 50),
        ("percent", None),
    ],
)
def test_percentages(text, value):
    assert read_percentage(normalise(text)) == value


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("an hour and a half", 5400),
        ("hour and a half", 5400),
        ("two hours ten minutes", 7800),
        ("two hours and ten minutes", 7800),
        ("two and a half minutes", 150),
        ("half an hour", 1800),
        ("a half hour", 1800),
        ("a quarter of an hour", 900),
        ("three quarters of an hour", 2700),
        ("a couple of minutes", 120),
        ("one hour thirty", 5400),
        ("a hundred and twenty seconds", 120),
        ("90 secs", 90),
        ("5min", 300),
        ("1.5 hours", 5400),
        ("minutes", None),
        ("five", None),
        ("five minutes and", None),
        ("ten minutes two hours", None),
        ("minus five minutes", None),
        ("five minutes please", None),
        ("", None),
    ],
)
def test_durations(text, seconds):
    assert read_duration(normalise(text)) == seconds


@pytest.mark.parametrize(
    ("language", "text"),
    [("de", "eine halbe stunde"), ("fr", "une demi-heure"), ("es", "media hora"), ("nl", "dertig minuten")],
)
def test_half_an_hour_in_other_languages(language, text):
    assert read_duration(normalise(text), language) == 1800
