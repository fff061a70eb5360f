"""`slu-stream serve`: the daemon."""

from pathlib import Path
from typing import Annotated

import typer

from slu_stream.cli.options import (
    AnswerThresholdOption,
    ConfigOption,
    Device,
    GrammarOption,
    KbOption,
    LexiconOption,
    ModelOption,
    PrefixOption,
    ThresholdOption,
    ValuesOption,
)

_BUS, _STORE = "Bus", "Store"


def _text(metavar: str, meaning: str, panel: str | None = None) -> object:
    return typer.Option(metavar=metavar, help=meaning, rich_help_panel=panel)


def serve(
    config: ConfigOption = None,
    model: ModelOption = None,
    values: ValuesOption = None,
    threshold: ThresholdOption = None,
    shadow: Annotated[Path | None, _text("FILE", "A candidate model to compare on live traffic.")] = None,
    device: Annotated[Device | None, typer.Option(help="Where the network runs. Default: auto.")] = None,
    grammar: GrammarOption = None,
    kb: KbOption = None,
    lexicon: LexiconOption = None,
    answer_threshold: AnswerThresholdOption = None,
    question_intents: Annotated[
        list[str] | None, _text("GLOB", "Intents that are questions; repeatable. Default: question, qa_*.")
    ] = None,
    plugins: Annotated[
        list[str] | None,
        typer.Option("--plugin", metavar="NAME", help="Also run this plugin: hermes, wyoming; repeatable."),
    ] = None,
    http: Annotated[str | None, _text("HOST:PORT", "Dashboard and metrics. Default: 127.0.0.1:9464.")] = None,
    http_token_file: Annotated[
        Path | None, _text("FILE", "A token for trying sentences on the dashboard beyond loopback.")
    ] = None,
    keep_utterances: Annotated[
        int | None, _text("N", "List the last N utterances on the dashboard. Default: keep none.")
    ] = None,
    prefix: PrefixOption = None,
    broker: Annotated[
        str | None,
        _text("URL", "mqtt[s]://HOST:PORT or ws[s]://. Default: start one on 127.0.0.1:1883.", _BUS),
    ] = None,
    client_id: Annotated[str | None, _text("ID", "Names the session. Default: slu-HOSTNAME.", _BUS)] = None,
    group: Annotated[str | None, _text("NAME", "Share the requests with this group's workers.", _BUS)] = None,
    max_age: Annotated[float | None, _text("SECONDS", "Older requests expire. Default: 30.", _BUS)] = None,
    store_engine: Annotated[
        str | None, _text("NAME", "For files: oxigraph (default), rdflib.", _STORE)
    ] = None,
    store_deadline: Annotated[
        float | None, _text("SECONDS", "For the queries of one question. Default: 2.", _STORE)
    ] = None,
    store_classes: Annotated[
        list[str] | None, _text("IRI", "Only members of these classes can be named; repeatable.", _STORE)
    ] = None,
    store_language: Annotated[str | None, _text("TAG", "Language of labels. Default: en.", _STORE)] = None,
    store_username: Annotated[str | None, _text("NAME", "For the endpoint.", _STORE)] = None,
    store_password_file: Annotated[Path | None, _text("FILE", "That user's password.", _STORE)] = None,
    store_token_file: Annotated[Path | None, _text("FILE", "A bearer token instead.", _STORE)] = None,
    store_tls_ca: Annotated[
        Path | None, _text("FILE", "Authorities to trust for it, in PEM.", _STORE)
    ] = None,
) -> None:
    """Understand requests from MQTT and publish the results. Changed files are swapped in while serving."""
    flags = {name: value for name, value in locals().items() if name != "config" and value != []}

    from slu_stream.daemon.settings import load_settings

    settings = load_settings(config, **flags)

    from slu_stream.daemon import service

    service.serve(settings)
