import pytest

from slu_stream.errors import InputError
from slu_stream.qa.forms import Entity, Text
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.store.options import StoreOptions
from slu_stream.words.normalise import normalise
from tests.qa.graph.cases import LIBRARY, linker_of
from tests.qa.graph.oracle import EX


def misheard(graph, words):
    return linker_of(graph).misheard(words, linker_of(graph).find(words))


def whole(graph, text, by_sound=False):
    words = normalise(text)
    sentence = ["about", *words, "please"]
    mentions = misheard(graph, sentence) if by_sound else linker_of(graph).find(sentence)
    return [(each.meanings, each.how) for each in mentions if (each.start, each.end) == (1, 1 + len(words))]


@pytest.mark.parametrize(
    ("text", "name", "how"),
    [
        ("The Long Tide", "tides", "label"),
        ("long tide", "tides", "label"),
        ("moss and lichen", "moss", "label"),
        ("route 66", "route", "label"),
        ("route sixty-six", "route", "label"),
        ("Odile Børgesén", "odile", "label"),
        ("odile borgesen's", "odile", "label"),
        ("saint ives", "St_Ives", "label"),
        ("o b", "odile", "alias"),
        ("O.B.", "odile", "alias"),
        ("whitlock", "bram", "part"),
    ],
)
def test_a_name_as_it_may_be_said(library, text, name, how):
    assert whole(library, text) == [((Entity(EX + name),), how)]


def test_a_string_value_and_its_plural(library):
    assert whole(library, "mystery") == [((Text("mystery"),), "label")]
    assert whole(library, "mysteries") == [((Text("mystery"),), "alias")]


@pytest.mark.parametrize("text", ["book", "pages", "the", "the long", "66", "die lange flut"])
def test_what_is_no_name(library, text):
    assert not whole(library, text)


def test_overlapping_names_are_all_found(countries):
    found = {
        (each.start, each.end) for each in linker_of(countries).find(["papua", "new", "guinea", "bissau"])
    }
    assert {(0, 3), (2, 3), (2, 4), (3, 4)} <= found


@pytest.mark.parametrize(
    ("text", "label"),
    [("hungry", "Hungary"), ("chilly", "Chile"), ("new zeal and", "New Zealand"), ("columbia", "Colombia")],
)
def test_a_name_by_sound(countries, text, label):
    assert not whole(countries, text)
    meanings, how = whole(countries, text, by_sound=True)[0]
    assert (countries.catalogue.label(meanings[0].iri), how) == (label, "sound")


@pytest.mark.parametrize(
    "text",
    ["which country has the largest population", "which continent is peru on", "the big cities of france"],
)
def test_plain_words_sound_like_no_name(countries, text):
    assert not misheard(countries, normalise(text))


def test_classes_restrict_the_names():
    graph = Graph.open(LIBRARY, StoreOptions(classes=(":Book",)))
    assert whole(graph, "long tide")
    assert not whole(graph, "bram whitlock")
    with pytest.raises(InputError, match="no member of the class"):
        Graph.open(LIBRARY, StoreOptions(classes=(":Film",)))
