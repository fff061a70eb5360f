"""The link's settings, failures and memory."""

import asyncio
import logging
from pathlib import Path

import pytest

from rigs.rig import until
from slu_stream import Answer, InputError, Result
from slu_wyoming.link.address import read_address
from slu_wyoming.link.store import Store
from slu_wyoming.plugin import Settings
from tests.plugins.wyoming.api import Refusal
from tests.plugins.wyoming.home_assistant import command, linked, resolved, understood

LINK = {"home_assistant": "hass", "token": "secret"}


@pytest.mark.parametrize(
    ("typed", "websocket"),
    [
        (" HomeAssistant.local ", "ws://homeassistant.local:8123/api/websocket"),
        ("10.0.0.2:80", "ws://10.0.0.2:80/api/websocket"),
        ("http://[fd00::2]:8123/", "ws://[fd00::2]:8123/api/websocket"),
        ("https://ha.example/lovelace/0?edit=1", "wss://ha.example/api/websocket"),
        ("wss://ha.example/api/websocket", "wss://ha.example/api/websocket"),
        ("http://supervisor/core", "ws://supervisor/core/websocket"),
        ("supervisor/core/api", "ws://supervisor/core/websocket"),
    ],
)
def test_addresses_as_people_type_them(typed, websocket):
    assert read_address(typed).websocket == websocket


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"home_assistant": "hass"}, "needs `token`"),
        ({"token": "secret"}, "needs `home_assistant`"),
        ({"fallback": "conversation.x"}, "needs `home_assistant`"),
        (LINK | {"token": "secret\nsecret"}, "one line"),
        (LINK | {"home_assistant": "secret" * 30}, "such as"),
        (LINK | {"home_assistant": "hass:secret"}, "such as"),
        (LINK | {"home_assistant": "http://me:secret@hass"}, "password"),
        (LINK | {"fallback": "light.lamp"}, "entity id"),
        (LINK | {"language": "German"}, "code"),
    ],
)
def test_a_bad_setting_is_named_but_not_repeated(settings, cause):
    with pytest.raises(InputError, match=cause) as raised:
        Settings(**settings)
    assert "secret" not in str(raised.value) + repr(Settings(**LINK))


async def test_the_supervisor_s_address_and_no_token_in_any_log(api, caplog):
    caplog.set_level(logging.DEBUG)
    async with linked(api, home_assistant=f"{api.url}/core") as host:
        await until(lambda: host.ready)
    assert (api.paths, host.note) == (["/core/websocket"], None)
    assert api.token not in caplog.text


async def test_a_wrong_token_is_tried_once(api, caplog):
    caplog.set_level(logging.DEBUG)
    async with linked(api, token="wrong.secret") as host:
        await until(lambda: "refused the token" in host.note)
        assert "log says why" in (await host.hears(None)).data["text"]
        await asyncio.sleep(0.1)
    assert (host.ready, api.logins) == (False, 1)
    assert "refused the token" in caplog.text
    assert "secret" not in caplog.text + host.note


@pytest.mark.parametrize(
    ("reply", "note"),
    [
        (Refusal("unauthorized"), "administrator"),
        (Refusal("unknown_command"), "refused"),
        (7, "form expected"),
    ],
)
async def test_it_goes_on_trying_after_a_refusal_or_nonsense(api, reply, note):
    usual, api.replies["get_config"] = api.replies["get_config"], reply
    async with linked(api) as host:
        await until(lambda: note in host.note)
        assert note in host.problems["Home Assistant"]
        assert not host.ready
        api.replies["get_config"] = usual
        await until(lambda: host.ready and host.note is None)
        assert not any(host.problems.values())


async def test_states_are_merged_from_differences(api):
    async with linked(api) as host:
        await until(lambda: host.ready)
        assert host.entities["light.lamp"]["area"] == "den"  # that of its device's parent
        await api.send_states({"c": {"light.lamp": {"+": {"s": "off"}, "-": {"a": ["brightness"]}}}})
        await until(lambda: host.states["light.lamp"][0] == "off")
        assert (host.states["light.lamp"][1].keys(), host.homes_served) == (
            {"friendly_name", "supported_features"},
            1,
        )
        await api.send_states({"r": ["light.lamp"]})
        await until(lambda: "light.lamp" not in host.entities)


async def test_nothing_exposed_is_not_taken_for_everything(api):
    api.entries.clear()
    async with linked(api) as host:
        await until(lambda: host.ready)
    assert "subscribe_entities" not in [call["type"] for call in api.calls]


async def test_the_last_known_home_serves_without_its_states(api, tmp_path):
    own = {"state_folder": tmp_path / "kept"}
    async with linked(api, own) as host:
        [file] = await until(lambda: list(tmp_path.glob("kept/home-*")))
        await api.go_away()
        await until(lambda: host.states["light.lamp"] == ("unknown", {"supported_features": 4}))
    assert file.stat().st_mode & 0o077 == 0
    assert api.token not in file.read_text()
    async with linked(api, own) as host:
        await until(lambda: host.ready)
        assert "serving the last known home" in host.note
        state = Result(id="", status="ok", intent="HassGetState", answer=Answer("answered", [], "No.", None))
        state.memory = {}
        assert "can't reach" in (await host.hears(state)).data["text"]
        timer = await host.hears(resolved(None, ("HassStartTimer", {"minutes": 1})))
        assert command(timer) == ("HassStartTimer", {"minutes": 1})
        later = await host.hears(
            resolved("Later.", ("HassTurnOn", {"name": "light.lamp"}, 5)), device_id="d2"
        )
        assert command(later)[1] == {"seconds": 5, "conversation_command": "turn on the Lamp"}
        assert host.requests[-1]["implied"] == {"area": "Den"}
    async with linked(api, own, home_assistant=f"{api.url}/core") as host:  # another Home Assistant
        await until(lambda: "502" in host.note)
        assert (host.ready, host.home) == (False, None)


async def test_known_entities_stay_while_home_assistant_boots(api):
    async with linked(api) as host:
        await until(lambda: host.ready)
        await api.go_away()
        await until(lambda: host.note)
        del api.states["light.lamp"]
        api.config["state"], api.is_up = "STARTING", True
        await until(lambda: host.note is None)
        assert "light.lamp" in host.entities
        api.config["state"] = "RUNNING"
        await api.fire("core_config_updated")
        await until(lambda: "light.lamp" not in host.entities)


async def test_with_a_given_model_the_link_only_supplies_rooms(api):
    async with linked(api, {"model_source": "given"}, rooms={"d1": "Attic"}) as host:
        assert host.ready
        await until(lambda: any(call["type"].endswith("for_display") for call in api.calls))
        for ids in ({"satellite_id": "assist_satellite.a"}, {"device_id": "d1"}):
            reply = await host.hears(understood("HassTurnOn", name="Anything"), **ids)
            assert command(reply) == ("HassTurnOn", {"name": "Anything"})
    assert host.requests == [{"text": "", "implied": {"area": room}} for room in ("Den", "Attic")]
    assert host.home is None


def test_a_version_1_home_is_still_read():
    house = Store(
        Path(__file__).parents[2] / "formats/wyoming-1", "http://homeassistant.local:8123"
    ).read_house()
    assert [entity.id for entity in house.targets({"floor": "downstairs", "name": "big light"})] == [
        "light.lamp"
    ]


@pytest.mark.parametrize("damage", [(b'"version":1', b'"version":2'), (b"}", b""), (b"Lamp", b"\xff")])
def test_a_newer_or_damaged_home_is_passed_over(tmp_path, damage):
    [kept] = (Path(__file__).parents[2] / "formats/wyoming-1").iterdir()
    (tmp_path / kept.name).write_bytes(kept.read_bytes().replace(*damage))
    assert Store(tmp_path, "http://homeassistant.local:8123").read_house() is None
