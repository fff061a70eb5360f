"""A real worker, given only an address and a token, follows a real Home Assistant."""

import asyncio
import time
from contextlib import suppress

import httpx
import pytest

from rigs.rig import WorkerProcess, free_port, until
from tests.home_assistant.rig import HomeAssistant

pytestmark = pytest.mark.slow

SOON = 5
TINY = "--samples,40,--epochs,3"


def linked_worker(folder, home, port, **settings):
    own = {"port": port, "home_assistant": home.url, "token": home.token} | settings
    return WorkerProcess(
        folder,
        embedded_broker=f"127.0.0.1:{free_port()}",
        plugins="wyoming",
        log_level="debug",
        **{f"plugin_wyoming_{name}": value for name, value in own.items()},
    )


@pytest.fixture(scope="module")
def home_assistant(installed, tmp_path_factory):
    """Its own, as these tests change the registries and restart it."""
    with HomeAssistant(tmp_path_factory.mktemp("sync")) as home_assistant:
        yield home_assistant


@pytest.fixture(scope="module")
def worker(home_assistant, tmp_path_factory):
    with linked_worker(tmp_path_factory.mktemp("worker"), home_assistant, port := free_port()) as worker:
        asyncio.run(worker.ready())
        home_assistant.add_wyoming(port)
        yield worker
    assert home_assistant.token not in worker.log_file.read_text()


def soon(home, text, changes, room=None):
    """Says it until it has just that effect, and gives the turn."""
    end = time.monotonic() + SOON
    while True:
        home.reset()
        turn = home.say(text, room=room)
        if home.changes() == changes:
            return turn
        assert time.monotonic() < end, (turn.speech, home.changes())
        time.sleep(0.1)


def note(worker):
    return worker.status()["plugins"]["wyoming"].get("note", "")


def test_once_ready_it_knows_the_devices_and_the_satellites_rooms(home, worker):
    home.say("turn on the kettle")
    home.say("turn on the lights", room="Bedroom")
    assert home.changes() == {"switch.kettle": "on", "light.bedside_lamp": "on"}


def test_a_new_device_answers_and_so_does_its_new_name(home, worker):
    home.add_device("switch.new", name="Aquarium pump", area="Hallway", state="off")
    soon(home, "turn on the aquarium pump", {"switch.new": "on"})
    home.rename("switch.new", "Towel rail")
    soon(home, "turn on the towel rail", {"switch.new": "on"})
    soon(home, "turn on the aquarium pump", {})


def test_what_is_no_longer_exposed_is_not_named(home, worker):
    home.call(
        "homeassistant/expose_entity",
        assistants=["conversation"],
        entity_ids=["light.reading_lamp"],
        should_expose=False,
    )
    asyncio.run(until(lambda: "reading" not in home.say("which lights are on").speech.lower(), SOON))
    assert "rror" not in soon(home, "turn off the reading lamp", {}).speech


def test_a_device_and_a_satellite_move(home, worker):
    fan = home.call("config/entity_registry/get", entity_id="fan.ceiling_fan")["device_id"]
    home.call("config/device_registry/update", device_id=fan, area_id="hallway")
    soon(home, "turn on the fan in the hallway", {"fan.ceiling_fan": "on"})
    satellite = next(device for device, room in home.rooms.items() if room == "Bedroom")
    home.call("config/device_registry/update", device_id=satellite, area_id="hallway")
    soon(home, "turn on the lights", {"light.stair_light": "on"}, room="Bedroom")


def test_home_assistant_restarts(home, worker):
    home.stop()
    asyncio.run(until(lambda: "last known home" in note(worker), SOON))
    assert worker.get("/readyz")[0] == 200
    home.start()
    asyncio.run(until(lambda: not note(worker), 2 * SOON))
    home.rename("switch.kettle", "Coffee maker")
    soon(home, "turn on the coffee maker", {"switch.kettle": "on"})


def test_the_worker_restarts_and_finds_what_changed_meanwhile(home, worker):
    assert worker.stop() == 0
    home.rename("switch.kettle", "Toaster")
    asyncio.run(worker.start().ready())
    home.say("turn on the toaster")
    assert home.changes() == {"switch.kettle": "on"}


def test_the_worker_starts_while_home_assistant_is_away(home, worker):
    worker.stop()
    home.stop()
    asyncio.run(worker.start().ready())
    assert "last known home" in note(worker)
    home.start()
    home.say("turn on the pantry light")
    assert home.changes() == {"light.pantry_light": "on"}


def guest_token(home):
    """That of a user who is no administrator, got as the front end gets one."""
    with suppress(httpx.HTTPStatusError):  # there is no such flow, but asking sets up the login pages
        home.rest("config/config_entries/flow", {"handler": "application_credentials"})
    user = home.call("config/auth/create", name="Guest", group_ids=["system-users"])["user"]
    login = {"username": "guest", "password": "a long password"}
    home.call("config/auth_provider/homeassistant/create", user_id=user["id"], **login)
    client = {"client_id": f"{home.url}/"}
    with httpx.Client(base_url=f"{home.url}/auth/", trust_env=False) as http:
        start = {"handler": ["homeassistant", None], "redirect_uri": f"{home.url}/"}
        flow = http.post("login_flow", json=client | start).json()["flow_id"]
        code = http.post(f"login_flow/{flow}", json=client | login).json()["result"]
        grant = {"grant_type": "authorization_code", "code": code}
        return http.post("token", data=client | grant).json()["access_token"]


@pytest.mark.parametrize(
    ("make_token", "message"),
    [(lambda _: "not.the.token", "refused the token"), (guest_token, "administrator")],
)
async def test_a_token_that_will_not_do(home, tmp_path, make_token, message):
    with linked_worker(tmp_path, home, free_port(), token=(token := make_token(home))) as worker:
        await until(lambda: worker.check_running() or message in worker.get("/readyz")[1])
        shown = [worker.get("/readyz")[1], worker.get("/status")[1], worker.log_file.read_text()]
        assert worker.get("/readyz")[0] == 503
    assert all(message in text and token not in text for text in shown)


@pytest.mark.timeout(900)
async def test_a_home_in_another_language_is_learned_once(home, tmp_path):
    with linked_worker(tmp_path, home, port := free_port(), language="de", train_options=TINY) as worker:
        await until(lambda: worker.check_running() or "learning the home in de" in worker.get("/readyz")[1])
        german = home.add_assistant(home.add_wyoming(port).conversation, language="de")
        await until(lambda: "learning" not in note(worker), 800)
        assert worker.get("/readyz")[0] == 200, note(worker)
        turn = home.say("schalte Pantry light ein", assistant=german)
        assert (turn.type, home.changes()) == ("action_done", {"light.pantry_light": "on"})
        assert "light." not in turn.speech
        worker.stop()
        await worker.start().ready()
        await asyncio.sleep(1)
    assert [event["event"] for event in worker.events()].count("retraining") == 1
