from itertools import combinations
from xml.etree import ElementTree

import pytest
from hypothesis import given

from slu_stream.lattice import best_paths, from_arcs
from slu_stream.lattice.layout import find_path
from slu_stream.lattice.picture import EXTRA_ARCS, Reading, draw
from tests.enumeration import all_paths, spell
from tests.lattices import lattices


def picture(lattice, guess, chosen, title="title"):
    return ElementTree.fromstring(draw(lattice, title, Reading(guess, "a"), Reading(chosen, "b")))


def labels(svg):
    """Each arc's box, and its text."""
    boxes = [rect for rect in svg.findall("{*}rect") if "class" in rect.attrib]
    texts = ["".join(text.itertext()) for text in svg.findall("{*}text[@text-anchor]")]
    return list(zip(boxes, texts, strict=True))


@given(lattices())
def test_find_path_agrees_with_brute_force(lattice):
    shares = dict(all_paths(lattice))
    for words in {spell(lattice, arcs) for arcs in shares}:
        best = max(share for arcs, share in shares.items() if spell(lattice, arcs) == words)
        found = tuple(find_path(lattice, words))
        assert (spell(lattice, found), shares[found]) == (words, pytest.approx(best))
    assert find_path(lattice, ["absent"]) == []


@given(lattices(max_states=9))
def test_labels_lie_inside_the_picture_and_never_overlap(lattice):
    paths = best_paths(lattice, 4)
    svg = picture(lattice, paths[0].words, paths[-1].words)
    boxes = [[float(box.get(name)) for name in ("x", "y", "width", "height")] for box, _ in labels(svg)]
    for x, y, width, height in boxes:
        assert 0 < x < x + width < float(svg.get("width"))
        assert 0 < y < y + height < float(svg.get("height"))
    for a, b in combinations(boxes, 2):
        assert a[1] != b[1] or a[0] + a[2] < b[0] or b[0] + b[2] < a[0]


def test_both_paths_are_marked_however_unlikely_and_the_rest_is_pruned():
    arcs = [
        (0, 1, "cause", 0),
        (0, 1, "pause", 12),
        *((0, 1, f"w{n}", 4) for n in range(55)),
        (1, 2, "it", 0),
    ]
    drawn = labels(picture(from_arcs(arcs), ["cause", "it"], ["pause", "it"]))
    assert {text: box.get("class") for box, text in drawn if box.get("class")} == {
        "cause 50%": "guess",
        "pause <1%": "chosen",
        "it 100%": "chosen",
    }
    assert len(drawn) == 3 + EXTRA_ARCS


def test_markup_in_a_title_stays_text():
    svg = picture(from_arcs([(0, 1, "a", 0)]), ["a"], ["b"], "<b>&\x00</b>")
    assert svg.find("{*}title").text == "<b>& </b>"
