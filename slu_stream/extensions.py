"""Finding what other packages add by entry point."""

import shlex
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.metadata import EntryPoint, entry_points

from slu_stream.errors import InputError

PLUGINS, COMMANDS, SPEECH = "slu_stream.plugins", "slu_stream.commands", "slu_stream.speech"


def installed(group: str) -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in sorted(entry_points(group=group), key=lambda entry: entry.name)}


def how_to_install(package: str, extras: Iterable[str]) -> str:
    """With this Python: another environment's pip would not see the package, and would fetch a namesake."""
    return shlex.join([sys.executable, "-m", "pip", "install", f"{package}[{','.join(extras)}]"])


@contextmanager
def needing_extras(entry: EntryPoint) -> Iterator[None]:
    """Turn a missing library into the command that installs it, if the entry point names an extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        own = (error.name or "").partition(".")[0] == entry.module.partition(".")[0]
        if own or not (entry.extras and entry.dist):
            raise
        remedy = how_to_install(entry.dist.name, entry.extras)
        raise InputError(f"{entry.name} needs the module {error.name}; run: {remedy}") from error
