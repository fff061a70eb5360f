"""What the plugin reads from a real Home Assistant, and how soon. A script stands in for the worker."""

import pytest

from rigs.rig import until
from tests.home_assistant.rig import HomeAssistant
from tests.plugins.wyoming.home_assistant import linked

pytestmark = pytest.mark.slow

SOON = 5


@pytest.fixture(scope="module")
def home_assistant(installed, tmp_path_factory):
    """Its own, as these tests change the registries."""
    with HomeAssistant(tmp_path_factory.mktemp("link")) as home_assistant:
        yield home_assistant


@pytest.fixture
async def host(home):
    async with linked(home) as host:
        await until(lambda: host.ready)
        yield host


def expose(home, entity_ids, exposed):
    home.call(
        "homeassistant/expose_entity",
        assistants=["conversation"],
        entity_ids=entity_ids,
        should_expose=exposed,
    )


async def test_the_home_is_what_is_exposed(home, host):
    assert host.entities.keys() == home.home["entities"].keys()
    blind = host.entities["cover.patio_blind"]
    assert (blind["name"], blind["area"], blind["state"]) == ("Patio blind", "living_room", "closed")
    assert blind["attributes"]["device_class"] == "blind"
    assert [(floor["id"], floor["level"]) for floor in host.home["floors"]] == [
        ("downstairs", 0),
        ("upstairs", 1),
    ]
    assert {area["id"]: area["floor"] for area in host.home["areas"]}["bedroom"] == "upstairs"


async def test_states_follow_without_a_new_index(home, host):
    home.rest("services/light/turn_on", {"entity_id": "light.stair_light", "brightness": 51})
    await until(lambda: host.states["light.stair_light"][0] == "on", SOON)
    assert (host.states["light.stair_light"][1]["brightness"], host.homes_served) == (51, 1)


async def test_names_aliases_and_areas_follow(home, host):
    home.call("config/entity_registry/update", entity_id="switch.kettle", aliases=[None, "boiler"])
    await until(lambda: host.entities["switch.kettle"]["aliases"] == ["boiler"], SOON)
    home.rename("switch.kettle", "Samovar")
    await until(lambda: host.entities["switch.kettle"]["name"] == "Samovar", SOON)
    home.call("config/entity_registry/update", entity_id="switch.kettle", name="Tap")
    await until(lambda: host.entities["switch.kettle"]["name"] == "Samovar Tap", SOON)
    home.call("config/entity_registry/update", entity_id="switch.kettle", area_id="bedroom")
    await until(lambda: host.entities["switch.kettle"]["area"] == "bedroom", SOON)
    assert host.entities["switch.kettle"]["name"] == "Tap"
    home.call("config/area_registry/update", area_id="hallway", aliases=["landing"])
    await until(lambda: ["landing"] in [area["aliases"] for area in host.home["areas"]], SOON)


async def test_an_entity_without_a_registry_entry_comes_and_goes(home, host):
    for name in ("Old lamp", "Older lamp"):
        home.rest("states/light.old", {"state": "on", "attributes": {"friendly_name": name}})
        await until(lambda name=name: host.entities.get("light.old", {}).get("name") == name, SOON)
    expose(home, ["light.old"], False)
    await until(lambda: "light.old" not in host.entities, SOON)


async def test_a_thermometer_counts_only_while_it_is_exposed(home, host):
    home.add_device("sensor.t", name="Probe", state=20, device_class="temperature", unit="°C")
    home.call("config/area_registry/update", area_id="kitchen", temperature_entity_id="sensor.t")
    await until(lambda: "sensor.t" in [area["thermometer"] for area in host.home["areas"]], SOON)
    expose(home, ["sensor.t"], False)
    await until(lambda: "sensor.t" not in str(host.home), SOON)


async def test_units_and_language_follow(home, host):
    home.call("config/core/update", unit_system="us_customary")
    await until(lambda: host.home["temperature_unit"] == "°F", SOON)
    home.call("config/core/update", language="de")
    await until(lambda: host.home is None and host.lessons, SOON)
    home.call("config/core/update", language="en-GB", unit_system="metric")
    await until(lambda: host.home, SOON)


async def test_a_thousand_exposed_entities_are_read_in_seconds(installed, tmp_path):
    rooms = [f"Room {number}" for number in range(50)]
    things = {
        f"switch.s{number}": {"name": f"Plug {number}", "area": rooms[number % 50], "exposed": number < 1000}
        for number in range(3000)
    }
    with HomeAssistant(tmp_path, {"areas": rooms, "entities": things}) as home:
        async with linked(home) as host:
            await until(lambda: host.ready, SOON)
            assert len(host.entities) == 1000
            home.rename("switch.s7", "Lava lamp")
            await until(lambda: host.entities["switch.s7"]["name"] == "Lava lamp", SOON)
