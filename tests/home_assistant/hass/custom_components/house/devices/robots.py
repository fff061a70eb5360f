"""Vacuums and mowers."""

from homeassistant.components.lawn_mower import LawnMowerEntity, LawnMowerEntityFeature
from homeassistant.components.vacuum import StateVacuumEntity
from homeassistant.components.vacuum import VacuumEntityFeature as Can
from homeassistant.helpers import area_registry, entity_registry

from .base import Pretend, reading


class Vacuum(Pretend, StateVacuumEntity):
    usual_state = "docked"
    activity = reading("state")
    _attr_supported_features = Can.STATE | Can.START | Can.STOP | Can.PAUSE | Can.RETURN_HOME | Can.CLEAN_AREA

    async def async_added_to_hass(self):
        await super().async_added_to_hass()
        segments = {area: [area] for area in area_registry.async_get(self.hass).areas}
        entity_registry.async_get(self.hass).async_update_entity_options(
            self.entity_id, "vacuum", {"area_mapping": segments}
        )

    async def async_start(self):
        self.become(state="cleaning")

    async def async_clean_segments(self, segment_ids, **_):
        self.become(state="cleaning", areas=segment_ids)

    async def async_stop(self, **_):
        if self.activity == "cleaning":
            self.become(state="idle")

    async def async_pause(self):
        if self.activity == "cleaning":
            self.become(state="paused")

    async def async_return_to_base(self, **_):
        self.become(state="docked")


class Mower(Pretend, LawnMowerEntity):
    usual_state = "docked"
    activity = reading("state")
    _attr_supported_features = (
        LawnMowerEntityFeature.START_MOWING | LawnMowerEntityFeature.PAUSE | LawnMowerEntityFeature.DOCK
    )

    async def async_start_mowing(self):
        self.become(state="mowing")

    async def async_pause(self):
        if self.activity == "mowing":
            self.become(state="paused")

    async def async_dock(self):
        self.become(state="docked")
