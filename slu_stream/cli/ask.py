"""`slu-stream ask`: one request over the bus."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from slu_stream.cli.options import JsonOption
from slu_stream.cli.serve import ConfigOption, PrefixOption
from slu_stream.errors import InputError
from slu_stream.files import read_text


def ask(
    text: Annotated[list[str] | None, typer.Argument(metavar="TEXT", help="What was said.")] = None,
    lattice: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A JSON lattice, or a whole request, in place of TEXT."),
    ] = None,
    broker: Annotated[str | None, typer.Option(metavar="URL", help="Default: mqtt://127.0.0.1:1883.")] = None,
    site: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Speak as this site. Default: one that no host acts on."),
    ] = None,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", min=0, help="How long to wait.")] = 10,
    prefix: PrefixOption = None,
    config: ConfigOption = None,
    as_json: JsonOption = False,
) -> None:
    """Send one request to a running worker and show its result."""
    import asyncio

    import msgspec

    from slu_stream.daemon.client import open_client
    from slu_stream.daemon.settings import load_settings
    from slu_stream.errors import BusError

    if bool(text) == bool(lattice):
        raise InputError("give either TEXT or --lattice FILE")
    request = _read_request(lattice) if lattice else {"text": " ".join(text or ())}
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
    if as_json:
        print(msgspec.json.encode(result).decode())
    if failure := result.get("error"):
        if failure["code"] in ("bad_request", "too_large"):
            raise InputError(f"{lattice or 'TEXT'}: {failure['message']}")
        print(f"slu-stream: {failure['code']}: {failure['message']}", file=sys.stderr)
        raise typer.Exit(1)
    if not as_json:
        print(_describe(result))


def _read_request(path: Path) -> dict[str, Any]:
    import msgspec

    try:
        document = msgspec.json.decode(read_text(path), type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{path}: expected one JSON lattice or request: {error}") from error
    if not isinstance(document.get("id", ""), str):
        raise InputError(f"{path}: `id` must be a string")
    return {"lattice": document} if "arcs" in document else document


def _describe(result: dict[str, Any]) -> str:
    rows = [("heard", result["text"])]
    if result["status"] == "ok":
        rows.append(("intent", f"{result['intent']} ({result['confidence']:.2f})"))
    else:
        nearest = ", ".join(f"{a['intent']} ({a['confidence']:.2f})" for a in result["alternatives"][:3])
        rows += [("rejected", result.get("reason", "")), ("nearest", nearest)]
    rows += [("slot", f"{slot['name']} = {slot['value']}") for slot in result["slots"]]
    if answer := result.get("answer"):
        rows.append(("answer" if answer["status"] == "answered" else answer["status"], answer["speech"]))
    return "\n".join(f"{name:<12}{value}" for name, value in rows if value)
