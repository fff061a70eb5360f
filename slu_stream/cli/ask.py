"""`slu-stream ask`: one request over the bus."""

import os
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from slu_stream.cli import options
from slu_stream.cli.inputs import Converter, warn
from slu_stream.cli.options import ConfigOption, PrefixOption
from slu_stream.errors import InputError
from slu_stream.explanation.text import as_text
from slu_stream.results import Result


def ask(
    text: Annotated[list[str] | None, typer.Argument(metavar="TEXT", help="What was said.")] = None,
    lattice: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="In place of TEXT: a recogniser's output, or a lattice or request in JSON."
        ),
    ] = None,
    wanted: options.IdOption = None,
    format_name: options.FormatOption = None,
    words: options.WordsOption = None,
    acoustic_scale: options.AcousticScaleOption = None,
    supports: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="What the host can carry out: `commands` (several), `delay`. Repeatable."
        ),
    ] = None,
    broker: Annotated[str | None, typer.Option(metavar="URL", help="Default: mqtt://127.0.0.1:1883.")] = None,
    site: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Speak as this site. Default: one that no host acts on."),
    ] = None,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", min=0, help="How long to wait.")] = 10,
    prefix: PrefixOption = None,
    config: ConfigOption = None,
    explain: Annotated[
        bool,
        typer.Option("--explain", help="Also show the paths, the competing readings and each word's role."),
    ] = False,
    as_json: options.JsonOption = False,
) -> None:
    """Send one request to a running worker and show its result."""
    import asyncio

    from slu_stream.daemon.client import open_client
    from slu_stream.daemon.settings import load_settings
    from slu_stream.errors import BusError

    if bool(text) == bool(lattice):
        raise InputError("give either TEXT or --lattice FILE")
    if text and len(text) == 1 and Path(text[0]).suffix and os.path.isfile(text[0]):  # noqa: PTH113 - never raises
        warn(f"{text[0]} is taken as words; to send the file, put --lattice before it")
    converter = Converter(format_name, words, acoustic_scale)
    place, request = (
        converter.one_request(lattice, wanted) if lattice else ("TEXT", {"text": " ".join(text or ())})
    )
    if not isinstance(request.get("id", ""), str):
        raise InputError(f"{place}: `id` must be a string")
    if supports:
        request |= {"supports": supports}
    if explain:
        request |= {"explain": True}
    settings = load_settings(config, broker=broker, prefix=prefix)

    async def exchange() -> dict[str, Any]:
        async with open_client(settings, site) as client:
            return await client.ask(request, timeout)

    try:
        result = asyncio.run(exchange())
    except BusError as error:
        hint = (
            "; start one with `slu-stream serve`"
            if "cannot reach" in str(error) and not settings.broker
            else ""
        )
        print(f"slu-stream: {error}{hint}", file=sys.stderr)
        raise typer.Exit(1) from error
    _show(result, place, as_json=as_json, explain=explain)


def _show(result: dict[str, Any], place: str, *, as_json: bool, explain: bool) -> None:
    import msgspec

    if as_json:
        print(msgspec.json.encode(result).decode())
    if failure := result.get("error"):
        if failure["code"] in ("bad_request", "too_large"):
            raise InputError(f"{place}: {failure['message']}")
        print(f"slu-stream: {failure['code']}: {failure['message']}", file=sys.stderr)
        raise typer.Exit(1)
    if explain and "explanation" not in result:
        warn("the worker gave no explanation: it is of an earlier release")
    if not as_json:
        outcome = msgspec.convert(result, Result)
        print(as_text(outcome) if explain else outcome)
