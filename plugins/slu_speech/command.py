"""`slu-stream listen`: the options, and what is printed."""

import json
import os
import shutil
import signal
import sys
from contextlib import ExitStack
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

import slu_stream
from slu_stream import BusError, InputError, Result

if TYPE_CHECKING:
    from slu_speech.session import Session

STANDARD_INPUT, STARTER = Path("-"), Path("starter")


def listen(
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="FILE", help="Recordings. Default: standard input, WAV or raw."),
    ] = None,
    model: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Understand here, with no worker. `starter` is the built-in model."
        ),
    ] = None,
    recogniser: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="A Whisper model, by hub name or folder, or `pocketsphinx`. Default: openai/whisper-base.en,"
            " or openai/whisper-base for another language.",
        ),
    ] = None,
    device: Annotated[Literal["auto", "cpu", "cuda"], typer.Option(help="Where Whisper runs.")] = "auto",
    supports: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="What the host can carry out: `commands` (several), `delay`. Repeatable."
        ),
    ] = None,
    broker: Annotated[str | None, typer.Option(metavar="URL", help="Default: mqtt://127.0.0.1:1883.")] = None,
    site: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The room or device. Default: one that no host acts on."),
    ] = None,
    rate: Annotated[
        int, typer.Option(metavar="HZ", min=8000, max=192_000, help="Of raw 16-bit mono input.")
    ] = 16_000,
    language: Annotated[
        str, typer.Option(metavar="CODE", help="Spoken, where the worker's status cannot be read.")
    ] = "en",
    timeout: Annotated[float, typer.Option(metavar="SECONDS", min=0, help="For each result.")] = 10,
    prefix: Annotated[
        str | None, typer.Option(metavar="TOPIC", help="What every topic starts with. Default: slu.")
    ] = None,
    config: Annotated[Path | None, typer.Option(metavar="FILE", help="The worker's settings.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, a result a line.")] = False,
) -> None:
    """Recognise speech, and show what a model or a worker makes of it."""
    from slu_speech.recogniser import POCKETSPHINX, installed_choice, open_recogniser

    recogniser = installed_choice(recogniser)
    from slu_speech.audio import read_file, widen_standard_input
    from slu_speech.session import Session
    from slu_speech.understanding import InProcess, OverTheBus, Supporting, Understanding

    files = files or [STANDARD_INPUT]
    if STANDARD_INPUT in files and sys.stdin.isatty():
        raise InputError("give a FILE, or pipe sound in: arecord -f S16_LE -r 16000 | slu-stream listen")
    # PyAV swallows a KeyboardInterrupt while it waits for sound. Every result is flushed as it is printed.
    signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    if STANDARD_INPUT in files:
        widen_standard_input()
    if model and (broker or site or prefix or config):
        raise InputError(
            "--model sends nothing to a worker, so --broker, --site, --prefix and --config do not apply"
        )
    if files[0] != STANDARD_INPUT and not files[0].is_fifo():
        next(read_file(files[0], lambda _: None), None)  # a slip of the hand must not wait for a download

    with ExitStack() as stack:
        understanding: Understanding
        if model:
            is_starter = model == STARTER and not model.is_file()
            understanding = InProcess(slu_stream.Engine(model=None if is_starter else model, device="cpu"))
        else:
            client = slu_stream.Client(
                site=site, config=config, timeout=timeout, broker=broker, prefix=prefix
            )
            stack.enter_context(client)
            if STANDARD_INPUT not in files:
                _expect_worker(client)
            understanding = OverTheBus(
                client,
                language.partition("-")[0].lower(),
                (lambda: None) if recogniser == POCKETSPHINX else _unsteered,
            )
        if supports:
            understanding = Supporting(understanding, supports)
        show_guess = None if model and not sys.stderr.isatty() else _show_guess
        session = Session(understanding, partial(open_recogniser, recogniser, device=device), show_guess)
        is_whole = _hear_all(session, files, rate, as_json)
    raise typer.Exit(0 if is_whole else 1)


def _expect_worker(client: "slu_stream.Client") -> None:
    try:
        client.vocabulary()
    except BusError as error:
        raise BusError(f"{error}; with `--model starter` or `--model FILE` no worker is needed") from error


def _hear_all(session: "Session", files: list[Path], rate: int, as_json: bool) -> bool:
    """Whether every utterance had its result."""
    from slu_speech.audio import read_file, read_standard_input

    is_whole = True
    for path in files:
        live = path == STANDARD_INPUT
        if live and sys.stderr.isatty():
            _warn("listening; Ctrl-C ends it")
        sound = read_standard_input(rate, _warn) if live else read_file(path, _warn)
        for outcome in session.results(sound, str(path), live=live):
            if isinstance(outcome, BusError) and not live:
                raise outcome
            is_whole &= _report(outcome, as_json, path if len(files) > 1 else None)
    return is_whole


def _report(outcome: Result | BusError, as_json: bool, file: Path | None) -> bool:
    """Whether there was a result to act on or a rejection. A microphone outlasts any failure."""
    if isinstance(outcome, BusError):
        _warn(str(outcome))
        return False
    if as_json:
        fields = {
            name: value for name, value in asdict(outcome).items() if value is not None or name == "intent"
        }
        del fields["final"]  # as on the wire
        for command in fields.get("commands", ()):
            if command["delay"] is None:
                del command["delay"]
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


def _unsteered() -> None:
    _warn(
        "Whisper is not told the model's names; upgrade the worker, or let this client read its status topic"
    )


def _warn(message: str) -> None:
    print("slu-stream:", message, file=sys.stderr)
