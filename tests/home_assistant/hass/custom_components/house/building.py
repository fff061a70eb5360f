"""Puts a home's floors, areas and devices into Home Assistant's registries.

What the registries already hold is left alone, so a rename or a change of exposure outlasts a restart.
"""

import logging
from datetime import timedelta

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.intent import async_register_timer_handler
from homeassistant.helpers import area_registry, device_registry, entity_registry, floor_registry
from homeassistant.helpers.entity_platform import EntityPlatform
from homeassistant.setup import async_setup_component
from homeassistant.util import slugify

from .devices import BY_DOMAIN
from .devices.lists import ShoppingList


class House:
    def __init__(self, hass, entry, home):
        self.hass, self.home, self.things = hass, home, {}
        self._entry, self._platforms = entry, {}
        self._areas, self._entities = area_registry.async_get(hass), entity_registry.async_get(hass)

    async def build(self):
        # All of them, so that a device of any kind can be added later, and its intents are there.
        for domain in BY_DOMAIN:
            await self._set_up(domain)
        if not self._areas.areas:
            self._lay_out()
        for room in self.home.get("satellites", []):
            plan = {"name": f"{room} satellite", "area": room, "exposed": False}
            await self.add(f"assist_satellite.{slugify(plan['name'])}", plan)
        for entity_id, plan in self.home["entities"].items():
            await self.add(entity_id, plan)

    async def add(self, entity_id, plan):
        domain = entity_id.partition(".")[0]
        if domain == "todo" and plan["name"].lower() == "shopping list":
            self.things[entity_id] = await self._shopping_list(entity_id, plan)
            return
        is_new = not self._entities.async_get_entity_id(domain, "house", entity_id)
        thing = BY_DOMAIN[domain](entity_id, plan | {"home_unit": self.home.get("unit", "C")})
        await self._platforms[domain].async_add_entities([thing])
        if not self.hass.states.get(thing.entity_id):
            raise RuntimeError(f"{entity_id} could not be added")
        self.things[entity_id] = thing
        if is_new:
            self._register(thing.entity_id, plan)
        if domain == "assist_satellite":  # timers are refused without a handler
            async_register_timer_handler(self.hass, thing.registry_entry.device_id, lambda *_: None)

    async def _set_up(self, domain):
        if not await async_setup_component(self.hass, domain, {}):
            raise RuntimeError(f"{domain} could not be set up")
        # Made here, because the usual way takes a module for each domain.
        self._platforms[domain] = platform = EntityPlatform(
            hass=self.hass,
            logger=logging.getLogger(__name__),
            domain=domain,
            platform_name="house",
            platform=None,
            scan_interval=timedelta(0),
            entity_namespace=None,
        )
        platform.config_entry = self._entry

    def _lay_out(self):
        floors = dict.fromkeys(self.home.get("areas", []))
        for level, (name, areas) in enumerate(self.home.get("floors", {}).items()):
            floor = floor_registry.async_get(self.hass).async_create(name, level=level)
            floors |= dict.fromkeys(areas, floor.floor_id)
        for name, floor_id in floors.items():
            aliases = set(self.home.get("area_aliases", {}).get(name, []))
            self._areas.async_create(name, floor_id=floor_id, aliases=aliases)

    def _register(self, entity_id, plan):
        entry = self._entities.async_get(entity_id)
        if plan.get("area"):
            area_id = self._areas.async_get_area_by_name(plan["area"]).id
            if entry.device_id:
                device_registry.async_get(self.hass).async_update_device(entry.device_id, area_id=area_id)
            else:
                self._entities.async_update_entity(entity_id, area_id=area_id)
        if aliases := plan.get("aliases"):
            self._entities.async_update_entity(entity_id, aliases=[*entry.aliases, *aliases])
        async_expose_entity(self.hass, "conversation", entity_id, plan.get("exposed", True))

    async def _shopping_list(self, entity_id, plan):
        entries = self.hass.config_entries
        await async_setup_component(self.hass, "shopping_list", {})
        if not entries.async_entries("shopping_list"):
            form = await entries.flow.async_init("shopping_list", context={"source": "user"})
            await entries.flow.async_configure(form["flow_id"], {})
            self._register("todo.shopping_list", plan)
        entity = self.hass.data["todo"].get_entity("todo.shopping_list")
        return ShoppingList(entity, entries.async_entries("shopping_list")[0].runtime_data, plan)
