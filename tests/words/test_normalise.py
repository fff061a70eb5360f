import pytest
from hypothesis import given
from hypothesis import strategies as st

from slu_stream.words.normalise import UNKNOWN, normalise, plain_words, tokenise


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
        ("1¾ cups, ⅓ off, 0,125 l", "1 3/4 cups 1/3 off 0,125 l"),
        ("B&Q, me@home, C++ and F#", "b & q me @ home c + + and f #"),
        ("9+1 = 10, 6 ÷ 3, 7*7, 9 - 4, $12 or 12 €", "9 + 1 = 10 6 / 3 7 * 7 9 - 4 $12 or 12 €"),
        ("- AC/DC - *really* #1, 2031-04-05, 555-0100", "ac dc really 1 2031 04 05 555 0100"),
        ("the [unk] <UNK> <SPOKEN_NOISE> [noise] lamp", f"the {UNKNOWN} {UNKNOWN} {UNKNOWN} lamp"),
        ("-", "-"),
        ("um, vinte e um ou um minuto", "vinte e um ou um minuto"),
        ("...", ""),
    ],
)
def test_one_spelling(text, words):
    assert normalise(text) == words.split()


TEXTS = st.text("abcU.,:-'%<>() 019&$°#/*½", max_size=20)


@given(TEXTS)
def test_normalising_twice_changes_nothing(text):
    assert normalise(" ".join(normalise(text))) == normalise(text)


@given(TEXTS)
def test_tokens_are_the_same_words_in_the_order_of_the_text(text):
    tokens = tokenise(text)
    assert [token.word for token in tokens] == normalise(text)
    assert [token.start for token in tokens] == sorted(token.start for token in tokens)


def test_tokens_know_their_places():
    text = "Ku\u0308che, um [noise] 1,500 p.m. 3½"
    assert [text[start:end] for _, start, end in tokenise(text)] == ["Ku\u0308che", "1,500", "p.m", "3", "½"]


def test_plain_words_have_no_sign_but_percent():
    assert plain_words("B&Q at 30°C, $4 or 5%") == ["b", "q", "at", "30", "4", "or", "5", "%"]
