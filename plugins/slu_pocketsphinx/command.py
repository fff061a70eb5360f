"""`slu-stream listen`: the options, and what is printed."""

import json
import os
import shutil
import signal
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from slu_stream import BusError, Client, InputError, Result

STANDARD_INPUT = Path("-")


def listen(
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="FILE", help="Recordings. Default: standard input, WAV or raw."),
    ] = None,
    broker: Annotated[str | None, typer.Option(metavar="URL", help="Default: mqtt://127.0.0.1:1883.")] = None,
    site: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The room or device. Default: one that no host acts on."),
    ] = None,
    rate: Annotated[
        int, typer.Option(metavar="HZ", min=8000, max=192_000, help="Of raw 16-bit mono input.")
    ] = 16_000,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", min=0, help="For each result.")] = 10,
    prefix: Annotated[
        str | None, typer.Option(metavar="TOPIC", help="What every topic starts with. Default: slu.")
    ] = None,
    config: Annotated[Path | None, typer.Option(metavar="FILE", help="The worker's settings.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, a result a line.")] = False,
) -> None:
    """Recognise English speech, and show a running worker's results. Uses PocketSphinx."""
    from slu_pocketsphinx import audio
    from slu_pocketsphinx.session import Session

    files = files or [STANDARD_INPUT]
    if STANDARD_INPUT in files and sys.stdin.isatty():
        raise InputError("give a FILE, or pipe sound in: arecord -f S16_LE -r 16000 | slu-stream listen")
    # PyAV swallows a KeyboardInterrupt while it waits for sound. Every result is flushed as it is printed.
    signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    lost = False
    with Client(site=site, config=config, timeout=timeout, broker=broker, prefix=prefix) as client:
        session = Session(client, _show_guess)
        for path in files:
            live = path == STANDARD_INPUT
            sound = audio.read_standard_input(rate, _warn) if live else audio.read_file(path, _warn)
            for outcome in session.results(sound, str(path)):
                if isinstance(outcome, BusError) and not live:
                    raise outcome
                lost |= not _report(outcome, as_json, path if len(files) > 1 else None)
    raise typer.Exit(1 if lost else 0)


def _report(outcome: Result | BusError, as_json: bool, file: Path | None) -> bool:
    """Whether there was a result to act on or a rejection. A microphone outlasts any failure."""
    if isinstance(outcome, BusError):
        _warn(str(outcome))
        return False
    if as_json:
        fields = {
            name: value for name, value in asdict(outcome).items() if value is not None or name == "intent"
        }
        print(json.dumps(fields, ensure_ascii=False, separators=(",", ":")), flush=True)
    if outcome.error:
        _warn(f"{outcome.error.code}: {outcome.error.message}")
    elif not as_json:
        print(f"{'file':<12}{file}\n{outcome}" if file else outcome, end="\n\n", flush=True)
    return outcome.error is None


def _show_guess(text: str) -> None:
    """On one line of a terminal, which the next guess overwrites."""
    if sys.stderr.isatty():
        print(
            f"\r\x1b[K{text[1 - shutil.get_terminal_size().columns :]}", end="", file=sys.stderr, flush=True
        )


def _warn(message: str) -> None:
    print("slu-stream:", message, file=sys.stderr)
