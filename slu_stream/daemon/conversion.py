"""Settings as people write them, in TOML or in variables, checked against their declared types."""

import difflib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, get_origin

import msgspec

from slu_stream.errors import InputError


class Secret:
    """A string that stays out of logs and tracebacks."""

    def __init__(self, text: str) -> None:
        self.text = text


def suggestion(name: str, known: Iterable[str]) -> str:
    return "".join(f"; did you mean {near}?" for near in difflib.get_close_matches(name, list(known), 1))


def from_table(table: Mapping[str, object], types: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    """A path in a settings file is relative to that file's `folder`."""
    chosen = {}
    for key, value in table.items():
        name = key.lower().replace("-", "_")
        if name not in types:
            raise InputError(f"{key} is not a setting{suggestion(name, types)}")
        chosen[name] = convert(value, types[name], key, folder)
    return chosen


def from_variables(environment: Mapping[str, str], types: Mapping[str, Any], prefix: str) -> dict[str, Any]:
    """An empty variable was not given."""
    variables = {name: f"{prefix}_{name}".upper().replace("-", "_") for name in types}
    return {
        name: convert(environment[variable], types[name], variable)
        for name, variable in variables.items()
        if environment.get(variable)
    }


def convert(value: object, wanted: Any, place: str, folder: Path = Path()) -> Any:
    """A list may be the text `a,b`, and a map the text `a=1,b=2`."""

    def from_text(kind: type, text: object) -> object:
        if kind not in (Secret, Path) or not isinstance(text, str | Path):
            raise TypeError("Expected a string")
        return Secret(str(text)) if kind is Secret else folder / Path(text).expanduser()

    if isinstance(value, str) and get_origin(wanted) in (tuple, list, dict):
        value = items = [item.strip() for item in value.split(",") if item.strip()]
        if get_origin(wanted) is dict:
            if not all("=" in item for item in items):
                raise InputError(f"{place}: expected a table, or KEY=VALUE pairs with commas between them")
            value = {key.strip(): text.strip() for key, _, text in (item.partition("=") for item in items)}
    kind = msgspec.inspect.type_info(wanted)
    choices = [str(choice) for choice in getattr(kind, "values", ())]
    if str(value) in choices:  # such as `protocol = 5`, without its quotes
        value = kind.values[choices.index(str(value))]  # type: ignore[attr-defined]
    try:
        return msgspec.convert(value, wanted, strict=False, dec_hook=from_text)
    except msgspec.ValidationError as error:
        advice = f"; choose from {', '.join(choices)}" if choices else ""
        raise InputError(f"{place}: {error}{advice}") from error
