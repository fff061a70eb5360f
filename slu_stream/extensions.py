"""Finding what other packages add by entry point."""

import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import EntryPoint, entry_points

from slu_stream.errors import InputError

PLUGINS, COMMANDS, SPEECH = "slu_stream.plugins", "slu_stream.commands", "slu_stream.speech"


def installed(group: str) -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in sorted(entry_points(group=group), key=lambda entry: entry.name)}


@contextmanager
def needing_extras(entry: EntryPoint) -> Iterator[None]:
    """Turn a missing library into the command that installs it, if the entry point names an extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        own = (error.name or "").partition(".")[0] == entry.module.partition(".")[0]
        if own or not (entry.extras and entry.dist):
            raise
        # Another environment's pip would not see the package, and would fetch whatever has its name.
        wanted = f"{entry.dist.name}[{','.join(entry.extras)}]"
        remedy = shlex.join([sys.executable, "-m", "pip", "install", wanted])
        raise InputError(f"{entry.name} needs the module {error.name}; run: {remedy}") from error
