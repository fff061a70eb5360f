"""Commands that plugins add. None is looked for until the built-in ones will not do."""

from collections.abc import Callable
from functools import wraps
from importlib.metadata import EntryPoint
from typing import Any

import typer
from typer.core import TyperGroup

from slu_stream.errors import InputError
from slu_stream.extensions import COMMANDS, installed, needing_extras


class ExtendedGroup(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(dict.fromkeys([*self.commands, *installed(COMMANDS)]))

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in self.commands and (entry := installed(COMMANDS).get(cmd_name)):
            self.add_command(_load(entry))
        return self.commands.get(cmd_name)


def _load(entry: EntryPoint) -> Any:
    """A command that cannot be loaded says why when it is run, and spoils no help page."""
    try:
        with needing_extras(entry):
            function = entry.load()

        @wraps(function)
        def run(**arguments: object) -> object:
            with needing_extras(entry):
                return function(**arguments)

        return _command(entry.name, run)
    except Exception as error:
        reason = str(error) if isinstance(error, InputError) else f"{entry.name} failed to load: {error!r}"

    def refuse() -> None:
        raise InputError(reason)

    lenient = {"allow_extra_args": True, "ignore_unknown_options": True}
    return _command(entry.name, refuse, help=f"Unavailable: {reason}", context_settings=lenient)


def _command(name: str, function: Callable[..., object], **options: Any) -> Any:
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(name, **options)(function)
    return typer.main.get_command(app)
