"""An integration that builds the house in `plan.py`, and offers the action `house.reset`."""

import logging
from datetime import timedelta

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.intent import async_register_timer_handler
from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.helpers import area_registry, device_registry, floor_registry
from homeassistant.helpers.entity_platform import EntityPlatform
from homeassistant.setup import async_setup_component

from .entities import Satellite
from .plan import FLOORS


async def async_setup_entry(hass, entry):
    things = []
    for floor_name, areas in FLOORS.items():
        floor = floor_registry.async_get(hass).async_create(floor_name)
        for area_name, contents in areas.items():
            area = area_registry.async_get(hass).async_create(area_name, floor_id=floor.floor_id)
            for thing in contents:
                await _install(hass, entry, thing, area)
            things += contents

    async def reset(_call):
        for thing in things:
            thing.reset()
        timers = hass.data[TIMER_DATA]
        for timer_id in list(timers.timers):
            await timers.async_cancel_timer(timer_id)

    hass.services.async_register("house", "reset", reset)
    return True


async def _install(hass, entry, thing, area):
    await async_setup_component(hass, thing.domain, {})
    # Made here, because the usual way takes a module for each domain.
    platform = EntityPlatform(
        hass=hass,
        logger=logging.getLogger(__name__),
        domain=thing.domain,
        platform_name="house",
        platform=None,
        scan_interval=timedelta(0),
        entity_namespace=None,
    )
    platform.config_entry = entry
    await platform.async_add_entities([thing])
    device_id = thing.registry_entry.device_id
    device_registry.async_get(hass).async_update_device(device_id, area_id=area.id)
    if isinstance(thing, Satellite):
        async_register_timer_handler(hass, device_id, lambda *_: None)  # timers are refused without one
    else:
        async_expose_entity(hass, "conversation", thing.entity_id, True)
