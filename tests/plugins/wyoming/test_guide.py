"""The guide's templates print files that can be used, whatever the things in a home are called."""

import json
import re
import tomllib
from collections import defaultdict
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from slu_stream.intent.data.home_assistant import home_assistant_documents
from slu_wyoming.plugin import Settings
from tests.plugins.wyoming.home_assistant import JINJA

GUIDE = Path(__file__).parents[3] / "docs" / "home-assistant.md"
HOME, ROOMS = re.findall(r"```jinja\n(.*?)```", GUIDE.read_text(), re.DOTALL)
AREAS = {"k": "Küche", "b": 'Bo\'s "den": #2', "assist_satellite.hob": "Küche"}
NAMES = {
    "light.a": "Lamp [left], 2",
    "light.hidden": "Relay",
    "scene.a": "Off",
    "assist_satellite.hob": "Hob",
    "assist_satellite.new": "New",
}


def printed(template):
    states = defaultdict(list)
    for entity_id, name in NAMES.items():
        states[entity_id.partition(".")[0]].append(SimpleNamespace(entity_id=entity_id, name=name))
    jinja = JINJA.overlay()
    jinja.filters = JINJA.filters | {
        "area_name": AREAS.get,
        "floor_name": str,
        "to_json": partial(json.dumps, ensure_ascii=False),
    }
    functions = {"areas": lambda: "kb", "floors": list, "is_hidden_entity": "light.hidden".__eq__}
    return jinja.from_string(template).render(states=states, area_name=AREAS.get, **functions)


def test_the_home_file(tmp_path):
    (tmp_path / "home.yaml").write_text(printed(HOME), "utf-8")
    lists = home_assistant_documents(tmp_path / "home.yaml", None)[-1].get("lists").mapping()
    values = [
        [value.get("out").text() for value in lists[name].items()] for name in ("area", "floor", "name")
    ]
    assert values == [[AREAS["k"], AREAS["b"]], [], ["Lamp [left], 2", "Off"]]


def test_the_rooms():
    assert Settings(**tomllib.loads(printed(ROOMS))["plugin"]["wyoming"]).rooms == {
        "assist_satellite.hob": "Küche"
    }
