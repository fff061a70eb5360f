import pytest
from hypothesis import given
from hypothesis import strategies as st

from slu_stream.words.languages import LANGUAGES, language_of
from slu_stream.words.names import name_key, read_code, ways_to_say
from slu_stream.words.normalise import normalise
from slu_stream.words.numbers import read_duration, read_number, read_percentage
from slu_stream.words.readings import readings
from slu_stream.words.spelling import spell_digits, spell_number

languages = st.sampled_from(sorted(LANGUAGES))


@given(languages, st.integers(0, 999), st.integers(1, 99), st.sampled_from(".,"))
def test_either_mark_is_decimal_in_any_language(language, whole, part, mark):
    assert read_number(normalise(f"{whole}{mark}{part}"), language) == float(f"{whole}.{part}")


@given(languages, st.integers(1, 200), st.sampled_from([("½", 30), (" 1/2", 30), (" ¼", 15), ("-3/4", 45)]))
def test_a_written_fraction_adds_to_its_whole_number(language, whole, fraction):
    assert read_duration(normalise(f"{whole}{fraction[0]} min"), language) == 60 * whole + fraction[1]


@given(languages, st.text("0123456789", min_size=1, max_size=8))
def test_a_code_said_digit_by_digit_keeps_its_zeros(language, code):
    assert read_code(spell_digits(code, language), language) == code


@given(languages, st.integers(0, 180) | st.integers(1900, 1979) | st.integers(2000, 2099))
def test_every_way_to_say_a_name_has_its_key(language, number):
    name = ["studio", str(number)]
    assert ("studio", *spell_number(number, language)) in (forms := ways_to_say(name, language))
    assert {name_key(form, language) for form in forms} == {name_key(name, language)}


@pytest.mark.parametrize(
    ("read", "language", "text", "value"),
    [
        (read_number, "de", "12.500", 12_500),
        (read_number, "en", "12.500", 12.5),
        (read_number, "es", "1.250,5", 1250.5),
        (read_number, "fr", "12 500", 12_500),
        (read_number, "de", "dreieinhalb", 3.5),
        (read_number, "nl", "tweeënhalf", 2.5),
        (read_number, "en", "-3 1/2", -3.5),
        (read_number, "en", "31/2", None),
        (read_number, "en", "24/7", None),
        (read_number, "en", "1.5 1/2", None),
        (read_number, "en", "7:15", None),
        (read_number, "en", "1,2,3", None),
        (read_percentage, "en", "3/4", 75),
        (read_percentage, "en", "1/2%", 0.5),
        (read_duration, "en", "4 and a 1/4 hours", 15_300),
        (read_duration, "en", "2/3 of a minute", 40),
        (read_duration, "it", "3/4 d'ora", 2700),
        (read_duration, "it", "mezz'ora", 1800),
        (read_duration, "nl", "drie kwartier", 2700),
        (read_duration, "pt", "2h15", 8100),
        (read_duration, "en", "2:15", None),
    ],
)
def test_amounts(read, language, text, value):
    assert read(normalise(text), language) == value


@pytest.mark.parametrize(
    ("language", "one", "other", "same"),
    [
        ("en", "42nd Avenue", "forty-second avenue", True),
        ("en", "Edward VI", "Edward the sixth", True),
        ("en", "Summer 1905", "summer nineteen oh five", True),
        ("en", "Bread & Roses", "bread and roses", True),
        ("en", "Noah's radio", "Noahs radio", True),
        ("es", "Carlos III", "carlos tercero", True),
        ("es", "3.º piso", "tercer piso", True),
        ("it", "l'ingresso", "ingresso", True),
        ("nl", "2e verdieping", "tweede verdieping", True),
        ("en", "Edward VII", "Edward VIII", False),
        ("en", "socket 1 2", "socket 12", False),
        ("en", "socket 1.2", "socket 12", False),
        ("en", "F#", "F", False),
    ],
)
def test_names_share_a_key_only_if_they_are_one_name(language, one, other, same):
    assert (name_key(normalise(one), language) == name_key(normalise(other), language)) == same


@pytest.mark.parametrize(
    ("language", "word", "reading"),
    [
        ("en", "9:05", "9 oh 5"),
        ("en", "9:00", "9 o'clock"),
        ("es", "9:20", "9 y 20"),
        ("nl", "9u20", "9 uur 20"),
        ("pt", "9h", "9 horas"),
        ("it", "€3", "3 euro"),
        ("es", "19o", "19 grados"),
        ("de", "°c", "grad"),
        ("fr", "l'atelier", "l atelier"),
    ],
)
def test_readings(language, word, reading):
    assert tuple(reading.split()) in readings(word, language)


def test_readings_that_would_change_the_meaning_are_not_given():
    assert ("half",) not in readings("1/2", "en", after_number=True)
    assert () not in readings("%", "en")
    assert not readings("what's", "en")


@pytest.mark.parametrize("code", sorted(LANGUAGES))
def test_a_language_is_written_in_normalised_words(code):
    known = language_of(f"{code}-XX")
    names = [word for each in known.symbols.values() for name in each for word in name]
    words = [*known.roles, *known.pronouns, *known.negators, *names]
    assert [word for word in words if normalise(f"e {word}") != ["e", word]] == []
    assert bool(known.roles) == (code != "en")
