"""Flaws in sentence files: what a format's own tool tolerates is a warning, and the rest is refused."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from slu_stream.errors import InputError

log = logging.getLogger(__name__)


class MalformedError(InputError):
    """A fault that stops the format's own tool too."""


class Flaws:
    """Holds warnings back, since a flaw that leaves nothing to train on is an error after all."""

    def __init__(self) -> None:
        self.first_loss: InputError | None = None
        self._warnings: dict[str, None] = {}

    def warn(self, place: str, cause: str) -> None:
        self._warnings[f"{place}: {cause}"] = None

    def skip(self, error: InputError, what: str) -> None:
        """`error` names its place, and `what` is the thing that is lost by it."""
        self.first_loss = self.first_loss or error
        self._warnings[f"{error}; {what} is left out"] = None

    @contextmanager
    def skipping(self, what: str) -> Iterator[None]:
        try:
            yield
        except MalformedError:
            raise
        except InputError as error:
            self.skip(error, what)

    def report(self) -> None:
        for warning in self._warnings:
            log.warning("%s", warning)
