"""From a plugin's name to its `run` function and its checked settings."""

import logging
import os
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from importlib.metadata import EntryPoint
from pathlib import Path
from typing import Any, get_type_hints

import msgspec

from slu_stream.daemon.conversion import from_table, from_variables
from slu_stream.daemon.settings import Settings
from slu_stream.errors import InputError
from slu_stream.extensions import PLUGINS, installed, needing_extras
from slu_stream.files import blamed_on
from slu_stream.host import Host


class BrokenPluginError(Exception):
    """The plugin's own code cannot be imported. That is its author's to mend, and stops no worker."""


@dataclass(frozen=True)
class Plugin:
    run: Callable[[Host[Any]], Awaitable[None]]
    settings: object
    check_intents: Callable[[Sequence[str]], None] | None


def find_plugins(settings: Settings) -> list[EntryPoint]:
    """Those that the settings enable. A table for a plugin that is not installed is surely a slip."""
    if not (settings.plugins or settings.plugin):
        return []
    known = installed(PLUGINS)
    places = {name: f"{settings.plugin_file}: [plugin.{name}]" for name in settings.plugin}
    for name, place in (places | {name: f"--plugin {name}" for name in settings.plugins}).items():
        if name not in known:
            choice = f"choose from {', '.join(known) or 'none'}, or install the package that provides it"
            raise InputError(f"{place}: no such plugin; {choice}")
    return [known[name] for name in dict.fromkeys(settings.plugins)]


def load_plugin(entry: EntryPoint, settings: Settings) -> Plugin:
    """Raises InputError for a missing extra or a bad setting, and otherwise only BrokenPluginError."""
    logging.getLogger(entry.module.partition(".")[0]).setLevel(settings.log_level.upper())
    try:
        with needing_extras(entry):
            module = entry.load()
        kind = getattr(module, "Settings", None)
        own = kind and _read_settings(kind, entry.name, settings)
        return Plugin(module.run, own, getattr(module, "check_intents", None))
    except (InputError, KeyboardInterrupt):
        raise
    except BaseException as error:  # it has seen no utterance yet, so its message is safe to log
        raise BrokenPluginError(f"cannot load {entry.module}: {error!r}") from error


def _read_settings(kind: type, name: str, settings: Settings) -> object:
    fields = msgspec.inspect.type_info(kind).fields  # type: ignore[attr-defined]
    hints = get_type_hints(kind, include_extras=True)
    types = {field.name: hints[field.name] for field in fields}
    table, prefix = f"[plugin.{name}]", f"SLU_PLUGIN_{name}".upper().replace("-", "_")
    with blamed_on(f"{settings.plugin_file}: {table}" if settings.plugin_file else table):
        folder = settings.plugin_file.parent if settings.plugin_file else Path()
        chosen = from_table(settings.plugin.get(name, {}), types, folder)
    chosen |= from_variables(os.environ, types, prefix)
    for field in fields:
        if field.required and field.name not in chosen:
            raise InputError(f"{table} needs {field.name}; set it there or as {prefix}_{field.name.upper()}")
    try:
        return kind(**chosen)
    except ValueError as error:
        raise InputError(f"{table}: {error}") from error
