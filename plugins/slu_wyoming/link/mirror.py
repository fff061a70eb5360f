"""Following the house and its states over one connection."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Any

import msgspec

from slu_wyoming.link.connection import CALL_SECONDS, Connection, LinkError
from slu_wyoming.link.house import House, State
from slu_wyoming.link.registries import SATELLITE, read_exposure, read_registries

_EVENTS = (
    *("entity_registry_updated", "device_registry_updated", "area_registry_updated"),
    *("floor_registry_updated", "core_config_updated"),
)
_NAMING_ATTRIBUTES = ("friendly_name", "device_class")
_SETTLE_SECONDS = 0.1  # one edit fires several events

# No event tells of the exposure of an entity that has no registry entry, so the list is polled.
# The pause grows with the time that the list takes, which spares a large home on a small machine.
POLL_SECONDS, _LONGEST_POLL_SECONDS, _PAUSE_PER_SECOND_TAKEN = 1.0, 4.0, 30


class _Subject(msgspec.Struct):
    entity_id: str | None = None


class _Event(msgspec.Struct):
    data: _Subject = msgspec.field(default_factory=_Subject)


class _Compressed(msgspec.Struct, rename={"state": "s", "attributes": "a"}):
    state: str | None = None
    attributes: dict[str, Any] = {}


class _Lost(msgspec.Struct, rename={"attributes": "a"}):
    attributes: list[str] = []


class _Difference(msgspec.Struct, rename={"gained": "+", "lost": "-"}):
    gained: _Compressed = msgspec.field(default_factory=_Compressed)
    lost: _Lost = msgspec.field(default_factory=_Lost)


class _Changes(msgspec.Struct, rename={"added": "a", "changed": "c", "removed": "r"}):
    added: dict[str, _Compressed] = {}
    changed: dict[str, _Difference] = {}
    removed: list[str] = []


class Mirror:
    """Home Assistant sends the states of exposed entities only, so the others' churn costs nothing."""

    def __init__(self, connection: Connection, on_state: Callable[[str, State], None]) -> None:
        self.states: dict[str, State] = {}
        self.has_started = False
        """Whether Home Assistant has set up all its integrations."""
        self._connection, self._on_state = connection, on_state
        self._exposed: frozenset[str] = frozenset()
        self._subscription: int | None = None
        self._registries_changed = self._names_changed = True
        self._woken, self._heard_states = asyncio.Event(), asyncio.Event()

    async def houses(self, known: House | None) -> AsyncIterator[House]:
        """The house as it is, and again whenever it may have changed. Raises LinkError."""
        await self._connection.call("supported_features", object, features={"coalesce_messages": 1})
        for event in _EVENTS:
            await self._connection.subscribe("subscribe_events", _Event, self._note_event, event_type=event)
        while True:
            self._woken.clear()
            began = time.monotonic()
            exposed = await read_exposure(self._connection)
            pause = POLL_SECONDS + (time.monotonic() - began) * _PAUSE_PER_SECOND_TAKEN
            if exposed != self._exposed:
                await self._watch(exposed)
            if self._registries_changed:
                self._registries_changed, self._names_changed = False, True
                registries = await read_registries(self._connection, exposed)
                self.has_started = registries.has_started
            rest = _SETTLE_SECONDS + min(time.monotonic() - began, POLL_SECONDS)
            if self._names_changed:
                self._names_changed = False
                yield (known := registries.house(self.states, known))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), min(pause, _LONGEST_POLL_SECONDS))
                await asyncio.sleep(rest)

    async def _watch(self, exposed: frozenset[str]) -> None:
        """The first event of a subscription has all the states, and replaces those that we had."""
        self._exposed, self._registries_changed = exposed, True
        if self._subscription is not None:
            await self._connection.unsubscribe(self._subscription)
        self._subscription = None
        if not exposed:  # an empty list would mean every entity
            self.states = {}
            return
        self._heard_states.clear()
        self._subscription = await self._connection.subscribe(
            "subscribe_entities", _Changes, self._note_changes, entity_ids=list(exposed)
        )
        try:
            await asyncio.wait_for(self._heard_states.wait(), CALL_SECONDS)
        except TimeoutError:
            raise LinkError("it sent no states") from None

    def _note_event(self, event: _Event) -> None:
        subject = event.data.entity_id
        if subject is None or subject in self._exposed or subject.startswith(f"{SATELLITE}."):
            self._registries_changed = True
        self._woken.set()

    def _note_changes(self, changes: _Changes) -> None:
        if not self._heard_states.is_set():
            self._heard_states.set()
            self.states = {}
        for entity_id, whole in changes.added.items():
            self._set(entity_id, State(whole.state or "", whole.attributes))
        for entity_id, difference in changes.changed.items():
            if old := self.states.get(entity_id):
                gained, lost = difference.gained, difference.lost.attributes
                kept = {key: value for key, value in old.attributes.items() if key not in lost}
                state = old.state if gained.state is None else gained.state
                self._set(entity_id, State(state, kept | gained.attributes))
        for entity_id in changes.removed:
            self.states.pop(entity_id, None)
            self._note_new_names()

    def _set(self, entity_id: str, new: State) -> None:
        old, self.states[entity_id] = self.states.get(entity_id), new
        if not old or any(old.attributes.get(key) != new.attributes.get(key) for key in _NAMING_ATTRIBUTES):
            self._note_new_names()
        self._on_state(entity_id, new)

    def _note_new_names(self) -> None:
        self._names_changed = True
        self._woken.set()
