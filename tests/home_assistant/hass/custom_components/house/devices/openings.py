"""Covers, valves and locks."""

from homeassistant.components.cover import CoverEntity, CoverEntityFeature
from homeassistant.components.lock import LockEntity
from homeassistant.components.valve import ValveEntity, ValveEntityFeature

from .base import Pretend, state_is


class Cover(Pretend, CoverEntity):
    usual_state = "closed"
    is_closed, is_opening, is_closing = map(state_is, ("closed", "opening", "closing"))

    def prepare(self, state):
        extras = self.features({"position": CoverEntityFeature.SET_POSITION, "stop": CoverEntityFeature.STOP})
        self._attr_supported_features = CoverEntityFeature.OPEN | CoverEntityFeature.CLOSE | extras
        return {"position": self.plan.get("position", {"open": 100, "closed": 0}.get(state, 50))}

    @property
    def current_cover_position(self):
        return self.now["position"] if CoverEntityFeature.SET_POSITION in self.supported_features else None

    async def async_set_cover_position(self, position, **_):
        self.become(state="open" if position else "closed", position=position)

    async def async_open_cover(self, **_):
        await self.async_set_cover_position(100)

    async def async_close_cover(self, **_):
        await self.async_set_cover_position(0)

    async def async_stop_cover(self, **_):
        await self.async_set_cover_position(self.now["position"])


class Valve(Pretend, ValveEntity):
    usual_state = "closed"
    is_closed = state_is("closed")
    _attr_reports_position = False
    _attr_supported_features = ValveEntityFeature.OPEN | ValveEntityFeature.CLOSE

    async def async_open_valve(self):
        self.become(state="open")

    async def async_close_valve(self):
        self.become(state="closed")


class Lock(Pretend, LockEntity):
    usual_state = "locked"
    is_locked = state_is("locked")

    async def async_lock(self, **_):
        self.become(state="locked")

    async def async_unlock(self, **_):
        self.become(state="unlocked")
