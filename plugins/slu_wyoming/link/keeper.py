"""Keeps the link up, and the worker serving the home as it is."""

import asyncio
import logging
import random
from typing import Any

import msgspec

from slu_stream import Host, InputError
from slu_wyoming.link.address import Address
from slu_wyoming.link.connection import CommandError, Connection, LinkError, TokenError, logged_in
from slu_wyoming.link.house import UNKNOWN, House, State, base_language
from slu_wyoming.link.mirror import Mirror
from slu_wyoming.link.store import Store

SHORTEST_PAUSE, LONGEST_PAUSE = 0.25, 4.0

_WRONG_TOKEN = (
    "Home Assistant at {} refused the token. Create a long-lived access token under Profile > Security, "
    "set it as `token`, and restart; it is not tried again, as wrong logins can get this machine banned"
)
_NO_ADMIN = (
    "the token is not an administrator's, and Home Assistant at {} shows what is exposed to no one else"
)

_log = logging.getLogger(__name__)


class Link:
    def __init__(self, host: Host[Any], address: Address, token: str, language: str | None = None) -> None:
        """`language` stands in for Home Assistant's own."""
        self.house: House | None = None
        """As it is, or as it was last known."""
        self.connection: Connection | None = None
        """None unless the house and its states are up to date."""
        self.is_complete = False
        """False while the house may lack what Home Assistant is still setting up."""
        self.reads_commands = False
        """Whether the worker is reading commands as said in this house."""
        self.store = Store(host.state_folder, address.url)
        self._host, self._address, self._token, self._language = host, address, token, language
        self._problem: str | None = None
        self._progress: str | None = None
        self._is_locked_out = self._is_training_stuck = False
        self._kept: House | None = None
        self.report()

    @property
    def chooses_model(self) -> bool:
        """False if the operator gave a model. Then the link only supplies rooms."""
        return self._host.model_source != "given"

    @property
    def is_served(self) -> bool:
        """Whether there is something to understand this home's commands with."""
        if not self.chooses_model or self.reads_commands:
            return True
        return (
            self.house is not None
            and not self.house.is_english
            and self._host.model_source == "retrained"
            and base_language(self._host.language or "") == base_language(self.house.language)
        )

    @property
    def is_hindered(self) -> bool:
        """Whether waiting alone may not get the home served."""
        return self._is_training_stuck if self.house and not self.house.is_english else bool(self._problem)

    def note_progress(self, progress: str | None, *, is_stuck: bool = False) -> None:
        self._progress, self._is_training_stuck = progress, is_stuck
        self.report()

    def report(self) -> None:
        ready = self.is_served and not (self._is_locked_out and self.chooses_model)
        note = "; ".join(filter(None, [self._problem, self._progress]))
        self._host.report(note or (None if ready else "reading the home from Home Assistant"), ready=ready)
        self._host.report_problem("Home Assistant", self._problem)
        self._host.report_problem("training", self._progress if self._is_training_stuck else None)

    async def run(self) -> None:
        self._kept = await asyncio.to_thread(self.store.read_house)
        pause = SHORTEST_PAUSE
        while True:
            error = await self._attend()
            pause = SHORTEST_PAUSE if self.connection else min(2 * pause, LONGEST_PAUSE)
            self.connection = None
            self._note_failure(error)
            if house := self.house or self._kept:
                self.is_complete = self.is_complete or self.house is None
                await self._serve(house, None)
            self.report()
            if isinstance(error, TokenError):
                return
            await asyncio.sleep(pause * random.uniform(0.5, 1))

    async def _attend(self) -> LinkError:
        """Follow the house for as long as one connection lasts."""
        try:
            async with logged_in(self._address, self._token) as connection:
                tasks = [
                    asyncio.create_task(each) for each in (connection.listen(), self._follow(connection))
                ]
                try:
                    ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                finally:
                    for task in tasks:
                        task.cancel()
                    await asyncio.gather(*tasks, return_exceptions=True)
                ended.pop().result()
        except LinkError as error:
            return error
        raise AssertionError("neither task ends but by an error")

    async def _follow(self, connection: Connection) -> None:
        mirror = Mirror(connection, lambda entity_id, state: self._host.set_state(entity_id, *state))
        async for house in mirror.houses(self.house or self._kept):
            if self.connection is None or house != self._kept:
                counts = len(house.entities), len(house.areas)
                _log.info("Home Assistant exposes %d entities, and has %d areas", *counts)
            self._problem, self._is_locked_out = None, False
            await self._serve(house, mirror)
            self.connection, self.is_complete = connection, mirror.has_started
            self.report()
            if mirror.has_started and house != self._kept:
                await asyncio.to_thread(self.store.write_house, house)
                self._kept = house

    async def _serve(self, house: House, mirror: Mirror | None) -> None:
        """Without a mirror every state is unknown, so that none is told as if it were live."""
        house = msgspec.structs.replace(house, language=self._language or house.language)
        wanted = self.chooses_model and house.is_english
        try:
            if wanted and not (self.reads_commands and _same_things(house, self.house)):
                await self._host.serve_home(house.as_home(mirror.states if mirror else {}))
            elif self.reads_commands and not wanted:
                await self._host.serve_home(None)
        except InputError as error:
            self._note_problem(f"cannot serve the home: {error}", logging.ERROR)
            return
        self.house, self.reads_commands = house, wanted
        states = mirror.states if mirror else {}
        for entity in house.entities if wanted else ():  # they went on changing while it was indexed
            self._host.set_state(entity.id, *states.get(entity.id, State(UNKNOWN, entity.attributes)))

    def _note_failure(self, error: LinkError) -> None:
        url = self._address.url
        lacks_rights = isinstance(error, CommandError) and error.code == "unauthorized"
        self._is_locked_out = lacks_rights or isinstance(error, TokenError)
        if self._is_locked_out:
            self._note_problem((_NO_ADMIN if lacks_rights else _WRONG_TOKEN).format(url), logging.ERROR)
        else:
            meanwhile = "; serving the last known home" if self.house or self._kept else ""
            self._note_problem(f"cannot reach Home Assistant at {url}: {error}{meanwhile}", logging.WARNING)

    def _note_problem(self, problem: str, level: int) -> None:
        if problem != self._problem:
            _log.log(level, "%s", problem)
        self._problem = problem


def _same_things(new: House, old: House | None) -> bool:
    """A satellite that moves changes nothing that can be named."""
    return old is not None and new == msgspec.structs.replace(old, rooms=new.rooms, satellites=new.satellites)
