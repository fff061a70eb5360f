"""`slu-stream model`: inspect, promote and roll back models and grammars."""

import json
import sys
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from slu_stream.cli.options import ConfigOption, JsonOption
from slu_stream.errors import InputError

if TYPE_CHECKING:
    from slu_stream.daemon.settings import Settings

app = typer.Typer(help="Inspect, promote and roll back models and grammars.")

ServedModel = Annotated[Path | None, typer.Option(metavar="FILE", help="The model file that is served.")]
ServedGrammar = Annotated[
    Path | None, typer.Option(metavar="FILE", help="The grammar file that is served, in place of --model.")
]


@app.command()
def inspect(
    file: Annotated[
        Path | None, typer.Argument(help="A model or grammar. Default: the starter model.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Show what a model or grammar file holds."""
    from slu_stream import starter
    from slu_stream.pipeline import describe_model
    from slu_stream.qa.grammar import describe_grammar

    path = file or starter.MODEL
    try:
        facts = describe_model(path)
    except InputError as as_model:
        try:
            facts = describe_grammar(path)
        except InputError:
            if path.suffix == starter.GRAMMAR.suffix:
                raise
            raise as_model from None
    print(json.dumps(facts) if as_json else _table(list(facts.items())))


@app.command()
def status(
    http: Annotated[str | None, typer.Option(metavar="HOST:PORT", help="Default: 127.0.0.1:9464.")] = None,
    config: ConfigOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show what a running worker serves. Also how its shadow model compares, and its last swaps."""
    import httpx

    from slu_stream.daemon.bus.address import join_address, split_address
    from slu_stream.daemon.settings import load_settings

    address = join_address(*split_address(load_settings(config, http=http).http, "--http"))
    try:
        report = httpx.get(f"http://{address}/status", trust_env=False).raise_for_status().json()
    except (httpx.HTTPError, ValueError) as error:
        print(f"slu-stream: no worker answers at {address}; is --http right?", file=sys.stderr)
        raise typer.Exit(1) from error
    print(json.dumps(report) if as_json else _table(_status_rows(report)))


@app.command()
def promote(
    candidate: Annotated[Path | None, typer.Argument(help="Default: the settings' shadow model.")] = None,
    model: ServedModel = None,
    grammar: ServedGrammar = None,
    config: ConfigOption = None,
) -> None:
    """Check a candidate, and put it in place of the served file. That is kept for `rollback`."""
    settings, served = _served(config, model, grammar)
    candidate = candidate or (None if grammar else settings.shadow)
    if candidate is None:
        raise InputError("name the file to promote")
    _install(candidate, served, settings, is_grammar=grammar is not None)


@app.command()
def rollback(model: ServedModel = None, grammar: ServedGrammar = None, config: ConfigOption = None) -> None:
    """Undo the last `promote`. A second rollback undoes the first."""
    from slu_stream.daemon.swap.releases import previous_of

    settings, served = _served(config, model, grammar)
    if not previous_of(served).exists():
        raise InputError(
            f"{served}: nothing to roll back to; `promote` would have left {previous_of(served)}"
        )
    _install(previous_of(served), served, settings, is_grammar=grammar is not None)


def _served(config: Path | None, model: Path | None, grammar: Path | None) -> tuple["Settings", Path]:
    from slu_stream.daemon.settings import load_settings

    settings = load_settings(config, model=model)
    served = grammar or settings.model
    if served is None or (model and grammar):
        raise InputError("name the served file with one of --model and --grammar, or with --config")
    return settings, served


def _install(source: Path, served: Path, settings: "Settings", *, is_grammar: bool) -> None:
    """It is loaded first, just as the worker will load it."""
    from slu_stream.daemon.swap.releases import install

    if is_grammar:
        from slu_stream.qa.answerer import Answerer

        answerer = Answerer(source, settings.kb, lexicon=settings.lexicon, store=settings.store_options())
        answerer.close()
        name = answerer.grammar_id
    else:
        from slu_stream.daemon.swap.loader import load_interpreter

        name = load_interpreter(settings, source).model_id
    print(f"{served} {'now' if install(source, served) else 'already'} holds {name}")


def _status_rows(report: dict[str, Any]) -> list[tuple[str, object]]:
    rows: list[tuple[str, object]] = [("state", "; ".join(report["problems"]) or "ready")]
    rows += [("problem", f"{each['source']}: {each['message']}") for each in report.get("standing", ())]
    rows += [(name, report[name]) for name in ("client_id", "model", "grammar")]
    if retrained := report.get("retrained"):  # an older worker reports neither this nor its plugins
        rows.append(("retrained", retrained))
    elif file := report.get("model_file"):
        rows.append(("model_file", file))
    for name, plugin in report.get("plugins", {}).items():
        failures = f", {plugin['failures']} failures" if plugin["failures"] else ""
        rows.append(
            (f"plugin {name}", ": ".join(filter(None, [plugin["state"] + failures, plugin["reason"]])))
        )
    if shadow := report["shadow"]:
        compared = shadow["agreed"] + shadow["differed"]
        share = f" ({shadow['agreed'] / compared:.1%})" if compared else ""
        rows += [
            ("shadow", shadow["model"]),
            ("  agreed", f"{shadow['agreed']} of {compared}{share}"),
            ("  not compared", f"{shadow['skipped']} skipped, {shadow['failed']} failed"),
            ("  latency", f"{shadow['candidate_ms']} ms a request, against {shadow['live_ms']} ms live"),
            *(("  differed", f"{c['count']} x {c['live']} -> {c['candidate']}") for c in shadow["changes"]),
        ]
    for swap in report["swaps"]:
        what = swap.get("reason") or swap["id"] or "removed"
        outcome = swap["outcome"] + (", mended" if swap.get("mended") else "")
        rows.append((outcome, f"{datetime.fromtimestamp(swap['time']):%F %T} {swap['part']}: {what}"))
    return rows


def _table(rows: list[tuple[str, Any]]) -> str:
    width = max(len(name) for name, _ in rows) + 2
    return "\n".join(
        f"{name:<{width}}{', '.join(map(str, value)) if isinstance(value, list) else value}"
        for name, value in rows
    )
