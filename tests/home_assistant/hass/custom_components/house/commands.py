"""The websocket commands by which the rig resets, reads and extends the house."""

import asyncio
import time

from homeassistant.components import websocket_api
from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.helpers import intent


def register(house):
    def offer(command, **fields):
        @websocket_api.websocket_command({"type": f"house/{command.__name__}", **fields})
        @websocket_api.async_response
        async def handle(_hass, connection, message):
            connection.send_result(message["id"], await command(house, *(message[name] for name in fields)))

        websocket_api.async_register_command(house.hass, handle)

    for command in (reset, first, record, run_delayed):
        offer(command)
    offer(add, entity_id=str, plan=dict)


async def reset(house):
    for thing in house.things.values():
        thing.reset()
    manager = house.hass.data[TIMER_DATA]
    for timer_id in list(manager.timers):
        await manager.async_cancel_timer(timer_id)
    for handler in intent.async_get(house.hass):
        if hasattr(handler, "last_paused"):  # it decides what "resume" means
            handler.last_paused.clear()


async def first(house):
    return {entity_id: thing.first for entity_id, thing in house.things.items()}


async def record(house):
    changed = {entity_id: thing.now for entity_id, thing in house.things.items() if thing.now != thing.first}
    timers = [
        {
            "seconds": timer.seconds,
            "age": (time.monotonic_ns() - timer.created_at) / 1e9,
            "paused": not timer.is_active,
            "name": timer.name,
            "command": timer.conversation_command,
        }
        for timer in house.hass.data[TIMER_DATA].timers.values()
    ]
    return {"changed": changed, "timers": timers}


async def run_delayed(house):
    manager = house.hass.data[TIMER_DATA]
    for timer in sorted(manager.timers.values(), key=lambda timer: timer.seconds):
        if timer.conversation_command and timer.is_active:
            manager.timer_tasks.pop(timer.id).cancel()
            before = asyncio.all_tasks()
            manager._timer_finished(timer.id)
            await asyncio.gather(*asyncio.all_tasks() - before, return_exceptions=True)


async def add(house, entity_id, plan):
    await house.add(entity_id, plan)
