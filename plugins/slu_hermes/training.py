"""Rhasspy's Train button: one training at a time, and an answer to every request."""

import asyncio
from collections.abc import Mapping, Sequence

from slu_stream import Host, InputError

PATIENCE = 570.0  # Rhasspy gives up after 600 s
_SLOW = "the training is not over yet; its model will take over by itself when it is"


class Trainer:
    """Of the grammars that arrive during a training only the last is trained. They share its outcome."""

    def __init__(self, host: Host[object]) -> None:
        self._host = host
        self._next: tuple[Mapping[str, str], Sequence[str], asyncio.Future[str | None]] | None = None
        self._wanted = asyncio.Event()

    async def train(self, files: Mapping[str, str], options: Sequence[str]) -> str | None:
        """None once the model is serving, or else why it is not."""
        outcome = self._next[2] if self._next else asyncio.get_running_loop().create_future()
        self._next = files, options, outcome
        self._wanted.set()
        try:
            return await asyncio.wait_for(asyncio.shield(outcome), PATIENCE)
        except TimeoutError:
            return _SLOW

    async def run(self) -> None:
        while await self._wanted.wait():
            self._wanted.clear()
            assert self._next
            (files, options, outcome), self._next = self._next, None
            try:
                await self._host.retrain(files, options)
            except InputError as error:
                outcome.set_result(str(error))
            else:
                outcome.set_result(None)
