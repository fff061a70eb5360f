"""A small stand-in for Home Assistant's websocket API, for what the real one is slow or unable to show."""

import json
from contextlib import asynccontextmanager, suppress

from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from slu_wyoming.link.connection import _SILENT


class Api:
    """`replies` has the result of each command, a function that gives it, or a `Refusal`."""

    token = "the.secret.token"

    def __init__(self):
        self.url, self.is_up, self.logins, self.paths, self.calls = "", True, 0, [], []
        self.states = {
            "light.lamp": {
                "s": "on",
                "a": {"friendly_name": "Lamp", "brightness": 9, "supported_features": 4},
            },
            "media_player.radio": {"s": "idle", "a": {"friendly_name": "Radio"}},
            "todo.jobs": {"s": "0", "a": {"friendly_name": "Jobs"}},
        }
        self.config = {"language": "en", "state": "RUNNING", "unit_system": {"temperature": "°C"}}
        self.entries = dict.fromkeys(self.states) | {"light.lamp": {"device_id": "d1"}}
        self.replies = {
            "get_config": self.config,
            "homeassistant/expose_entity/list": lambda _: {
                "exposed_entities": {each: {"conversation": True} for each in self.entries}
            },
            "config/floor_registry/list": [],
            "config/area_registry/list": [{"area_id": "den", "name": "Den"}],
            "config/device_registry/list": [
                {"id": "d1", "parent_device_id": "d2"},
                {"id": "d2", "area_id": "den"},
            ],
            "config/entity_registry/get_entries": self.entries,
            "config/entity_registry/list_for_display": {
                "entities": [{"ei": "assist_satellite.a", "di": "d2"}]
            },
        }
        self._socket, self._subscriptions = None, {}

    async def send_states(self, changes):
        await self._event("subscribe_entities", changes)

    async def fire(self, event_type):
        await self._event(event_type, {"data": {}})

    async def go_away(self):
        self.is_up = False
        await self._socket.close()

    def admit(self, connection, request):
        self.paths.append(request.path)
        return None if self.is_up else connection.respond(502, "")

    async def attend(self, socket):
        with suppress(ConnectionClosed):
            await socket.send(json.dumps({"type": "auth_required"}))
            given = json.loads(await socket.recv())["access_token"]
            self.logins += 1
            if given != self.token:
                await socket.send(json.dumps({"type": "auth_invalid", "message": f"{given} is wrong"}))
                return
            await socket.send(json.dumps({"type": "auth_ok"}))
            self._socket = socket
            async for text in socket:
                await self._answer(json.loads(text))

    async def _answer(self, call):
        self.calls.append(call)
        self._subscriptions[call.get("event_type", call["type"])] = call["id"]
        reply = self.replies.get(call["type"])
        reply = reply(call) if callable(reply) else reply
        outcome = (
            {"error": {"code": reply}} if isinstance(reply, Refusal) else {"success": True, "result": reply}
        )
        await self._socket.send(json.dumps([{"id": call["id"], "type": "result", **outcome}]))
        if call["type"] == "subscribe_entities":
            await self.send_states({"a": {k: v for k, v in self.states.items() if k in call["entity_ids"]}})

    async def _event(self, subscription, event):
        number = self._subscriptions[subscription]
        await self._socket.send(json.dumps({"id": number, "type": "event", "event": event}))


class Refusal(str):
    """The code of an error."""


@asynccontextmanager
async def pretend_api():
    api = Api()
    async with serve(api.attend, "127.0.0.1", 0, process_request=api.admit, logger=_SILENT) as server:
        api.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        yield api
