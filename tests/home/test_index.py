import pytest
from hypothesis import given
from hypothesis import strategies as st

from slu_stream.errors import InputError
from slu_stream.home.home import Home
from slu_stream.home.linking.index import NameIndex
from slu_stream.home.linking.terms import EXACT, IMPLIED, LOOSE, SAME, Thesaurus, key_of, terms_of
from slu_stream.words.normalise import normalise

_WORDS = st.lists(st.sampled_from(["maple", "comet", "harbor", "velvet", "quartz"]), min_size=1, max_size=3)


@given(st.lists(st.tuples(_WORDS, _WORDS), min_size=1, max_size=4), _WORDS)
def test_a_description_fits_just_the_entities_that_explain_each_word(things, said):
    areas = [{"id": str(number), "name": " ".join(area)} for number, (_, area) in enumerate(things)]
    entities = [
        {"id": f"switch.{n}", "name": " ".join(name), "area": str(n)} for n, (name, _) in enumerate(things)
    ]
    index = NameIndex(Home.from_mapping({"areas": areas, "entities": entities}))
    expected = {f"switch.{n}" for n, (name, area) in enumerate(things) if set(said) <= {*name, *area}}
    assert {match.entity.id for match in index.matches(terms_of(said))} == expected


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("the kids' night lights", "Kid's nightlight"),
        ("TV two", "tv 2"),
        ("Orca II", "orca 2"),
        ("porches", "Porch"),
        ("batteries", "Battery"),
    ],
)
def test_ways_to_write_a_name_have_one_key(one, other):
    assert key_of(terms_of(normalise(one))) == key_of(terms_of(normalise(other)))


def test_a_thesaurus_follows_implications_but_not_loose_links():
    thesaurus = Thesaurus(
        "[devices]\nlamp, lantern\nlamp > light\nlight ~ bulb\nbulb > glass\n@light > light"
    )
    assert thesaurus.related("lantern") == {"lantern": EXACT, "lamp": SAME, "light": IMPLIED, "bulb": LOOSE}
    assert thesaurus.related("@light") == {"@light": EXACT, "light": EXACT, "bulb": LOOSE}


@pytest.mark.parametrize(
    "description", [{"version": 2}, {"entities": [{"id": "light.a"}]}, {"areas": "Hall"}]
)
def test_a_bad_home_is_refused(description):
    with pytest.raises(InputError, match="the home"):
        Home.from_mapping(description)
