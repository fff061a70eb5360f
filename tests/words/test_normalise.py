import pytest
from hypothesis import given
from hypothesis import strategies as st

from slu_stream.words.normalise import normalise


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("  Turn ON the light, please!", "turn on the light please"),
        ("What\u2019s the time?", "what's the time"),
        ("'quoted' words", "quoted words"),
        ("um, set it to 21.5. Uh", "set it to 21.5"),
        ("<s> go [NOISE] to(2) !NULL %HESITATION bed </s>", "go to bed"),
        ("twenty-five living_room", "twenty five living room"),
        ("50% at 7:30 p.m. or -5", "50 % at 7:30 pm or -5"),
        ("1,250,000 people, 3-4", "1250000 people 3 - 4"),
        ("Ku\u0308che \uff2f\uff2e", "küche on"),
        ("बत्ती जलाओ", "बत्ती जलाओ"),
        (".5 hours, 1.5h, 1/2 of 21.5C. The 90's", ".5 hours 1.5h 1/2 of 21.5c the 90's"),
        ("21°C or 70 °F", "21 °c or 70 °f"),
        ("...", ""),
    ],
)
def test_one_spelling(text, words):
    assert normalise(text) == words.split()


@given(st.text("abU.,:-'%<>() 019", max_size=20))
def test_normalising_twice_changes_nothing(text):
    assert normalise(" ".join(normalise(text))) == normalise(text)
