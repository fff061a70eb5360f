"""Run by Home Assistant's Python, with FOLDER PORT OUT: writes what FOLDER/hahome.py exposes, as a home."""

import importlib
import json
import sys
from pathlib import Path

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.helpers import area_registry, device_registry, entity_registry, floor_registry


def named(key, entry):
    return {"id": key, "name": entry.name, "aliases": sorted(entry.aliases)}


def entity(hass, state):
    entry = entity_registry.async_get(hass).async_get(state.entity_id)
    device = entry and entry.device_id and device_registry.async_get(hass).async_get(entry.device_id)
    return {
        "id": state.entity_id,
        "name": state.name,
        "aliases": [alias for alias in (entry.aliases if entry else ()) if isinstance(alias, str)],
        "area": (entry and entry.area_id) or (device and device.area_id) or None,
        "state": state.state,
        "attributes": dict(state.attributes),
    }


async def export(home):
    hass = home.hass
    floors, areas = floor_registry.async_get(hass).floors, area_registry.async_get(hass).areas
    states = sorted(hass.states.async_all(), key=lambda state: state.entity_id)
    described = {
        "temperature_unit": hass.config.units.temperature_unit,
        "floors": [named(key, floor) | {"level": floor.level} for key, floor in floors.items()],
        "areas": [named(key, area) | {"floor": area.floor_id} for key, area in areas.items()],
        "entities": [
            entity(hass, each) for each in states if async_should_expose(hass, "conversation", each.entity_id)
        ],
    }
    Path(sys.argv[3]).write_text(json.dumps(described, default=str), "utf-8")  # noqa: ASYNC240


if __name__ == "__main__":
    sys.path.insert(0, sys.argv[1])
    hahome = importlib.import_module("hahome")
    hahome.HTTP_PORT = int(sys.argv[2])
    hahome.main(export)
