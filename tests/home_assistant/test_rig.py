"""Every kind of pretend device obeys Home Assistant's own agent, and the rig outlasts a restart."""

import pytest

from tests.home_assistant.rig import HomeAssistant

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("installed")]

HOME = {
    "unit": "F",
    "floors": {"Ground floor": ["Den"], "Attic": ["Study"]},
    "areas": ["Yard"],
    "area_aliases": {"Den": ["snug"]},
    "satellites": ["Den"],
    "entities": {
        "light.strip": {"name": "Strip", "area": "Den", "state": "off", "can": ["color", "white"]},
        "switch.kettle": {"name": "Kettle", "state": "off", "aliases": ["water boiler"]},
        "switch.server": {"name": "Server", "state": "on", "exposed": False},
        "switch.pump": {"name": "Pump", "state": "unavailable"},
        "input_boolean.guests": {"name": "Guest mode", "state": "off"},
        "fan.fan": {"name": "Tower fan", "area": "Study", "state": "off"},
        "cover.shade": {"name": "Sun shade", "state": "closing", "device_class": "shade"},
        "valve.hose": {"name": "Hose", "area": "Yard", "state": "closed", "device_class": "water"},
        "lock.door": {"name": "Side door", "state": "unlocked"},
        "climate.heat": {"name": "Thermostat", "area": "Den", "state": "heat", "current": 66},
        "humidifier.mist": {"name": "Mister", "state": "on"},
        "media_player.radio": {"name": "Radio", "area": "Den", "state": "playing"},
        "vacuum.robot": {"name": "Dusty", "state": "docked"},
        "lawn_mower.robot": {"name": "Goat", "state": "docked"},
        "scene.movie": {"name": "Movie night", "area": "Den"},
        "script.bedtime": {"name": "Bedtime"},
        "button.bell": {"name": "Bell"},
        "sensor.out": {"name": "Outside", "state": 41, "device_class": "temperature", "unit": "°F"},
        "binary_sensor.hatch": {"name": "Hatch", "state": "on", "device_class": "door"},
        "todo.chores": {"name": "Chores", "items": ["sweep"]},
        "todo.shopping": {"name": "Shopping list", "items": ["milk"]},
        "weather.home": {"name": "Forecast", "state": "rainy"},
        "person.ada": {"name": "Ada", "state": "not_home"},
    },
}


@pytest.fixture(scope="module")
def home_assistant(tmp_path_factory):
    with HomeAssistant(tmp_path_factory.mktemp("home-assistant"), HOME) as home_assistant:
        yield home_assistant


@pytest.mark.parametrize(
    ("text", "entity_id", "values"),
    [
        ("turn on the lights in the snug", "light.strip", {"state": "on", "brightness": 80}),
        ("set the strip to red", "light.strip", {"color": ["red"]}),
        ("turn on the water boiler", "switch.kettle", {"state": "on"}),
        ("turn on guest mode", "input_boolean.guests", {"state": "on"}),
        ("set the tower fan speed to 30 percent", "fan.fan", {"state": "on", "speed": 30}),
        ("set the sun shade to 20 percent", "cover.shade", {"state": "open", "position": 20}),
        ("open the hose", "valve.hose", {"state": "open"}),
        ("lock the side door", "lock.door", {"state": "locked"}),
        ("set the thermostat to 72 degrees", "climate.heat", {"temperature": 72}),
        ("next track", "media_player.radio", {"next": [True]}),
        ("play jazz on the radio", "media_player.radio", {"media": ["jazz"]}),
        ("vacuum the study", "vacuum.robot", {"state": "cleaning", "areas": ["study"]}),
        ("start goat", "lawn_mower.robot", {"state": "mowing"}),
        ("activate movie night", "scene.movie", {"activated": [True]}),
        ("run bedtime", "script.bedtime", {"activated": [True]}),
        ("press the bell", "button.bell", {"activated": [True]}),
        ("add dust to chores", "todo.chores", {"items": {"sweep": False, "Dust": False}}),
        ("add tea to my shopping list", "todo.shopping", {"items": {"milk": False, "Tea": False}}),
    ],
)
def test_a_command_is_recorded(home, text, entity_id, values):
    turn = home.say(text, room="Den")
    changed = home.record()["changed"]
    assert list(changed) == [entity_id], turn
    assert {key: changed[entity_id][key] for key in values} == values


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("what is the temperature in the den", "66"),
        ("what is outside", "41"),
        ("is the hatch open", "Yes"),
        ("where is ada", "Ada is"),
        ("what is the weather", "rain"),
        ("turn off the server", "Sorry"),
    ],
)
def test_a_reply_changes_nothing(home, text, reply):
    assert reply in home.say(text, room="Den").speech
    assert home.changes() == {}


def test_a_humidifier_obeys_an_action(home):
    home.rest("services/humidifier/set_humidity", {"entity_id": "humidifier.mist", "humidity": 60})
    assert home.record()["changed"] == {"humidifier.mist": {"state": "on", "humidity": 60}}


def test_a_delayed_command_can_be_run_early(home):
    home.say("turn on the kettle in ten minutes", room="Den")
    assert ([timer["seconds"] for timer in home.record()["timers"]], home.changes()) == ([600], {})
    home.run_delayed()
    assert home.record() == {"changed": {"switch.kettle": {"state": "on"}}, "timers": []}


def test_a_restart_keeps_the_token_a_new_device_and_a_new_name(home):
    home.add_device("switch.iron", name="Iron", area="Study", state="off")
    home.rename("switch.iron", "Steamer")
    before = home.token, home.rooms
    home.stop()
    home.start()
    home.say("turn on the steamer")
    assert (home.changes(), home.token, home.rooms) == ({"switch.iron": "on"}, *before)
