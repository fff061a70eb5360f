import json

import pytest

from slu_stream.cli.show import show
from slu_stream.errors import InputError

LATTICE = {"arcs": [[0, 1, "what", 0], [1, 2, "time", 0], [1, 2, "thyme", 3], [2, 3, "is it", 0]]}


@pytest.fixture
def drawn(tmp_path):
    def drawn(text, wanted=None, out="out.svg"):
        (tmp_path / "in.json").write_text(text)
        show(tmp_path / "in.json", tmp_path / out, wanted)
        return (tmp_path / out).read_text()

    return drawn


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (json.dumps(LATTICE, indent=2), None),
        (json.dumps({"id": "x", "lattice": LATTICE}), None),
        ("a [ stop 1 ]\nb [ what 1 ] [ time 0.95 thyme 0.05 ] [ is 1 ] [ it 1 ]", "b"),
        ('{"id": "a", "text": "stop"}\n\n' + json.dumps({"id": "b", "lattice": LATTICE}), "b"),
    ],
    ids=["lattice", "request", "archive", "lines"],
)
def test_the_picture_has_the_words_and_what_they_mean(drawn, text, wanted):
    svg = drawn(text, wanted)
    assert 'thyme <tspan class="small">5%' in svg
    assert '<tspan class="chosen">get_time' in svg


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (['{"id": "a", "text": "stop"}', "b"], "in.json: no request has the id b"),
        (['{"arcs": [[0, 1, "a", 0], [1, 0, "a", 0]]}'], "in.json:1: .*cycle"),
        (["hello"], "in.json: cannot tell the format"),
        ([""], "in.json: the file is empty"),
        (['{"text": "stop"}', None, "out.png"], "must end in .svg"),
    ],
)
def test_faults(drawn, arguments, message):
    with pytest.raises(InputError, match=message):
        drawn(*arguments)
