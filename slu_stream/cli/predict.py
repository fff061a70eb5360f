"""`slu-stream predict`."""

import sys
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from slu_stream.cli import options
from slu_stream.cli.inputs import name_line
from slu_stream.errors import InputError
from slu_stream.files import read_lines, read_text
from slu_stream.qa.store.options import StoreOptions


def predict(
    file: Annotated[Path, typer.Argument(help="Requests as JSON Lines; - is standard input.")],
    model: options.ModelOption = None,
    values: options.ValuesOption = None,
    grammar: options.GrammarOption = None,
    kb: options.KbOption = None,
    lexicon: options.LexiconOption = None,
    device: options.DeviceOption = options.Device.AUTO,
    threshold: options.ThresholdOption = None,
    answer_threshold: options.AnswerThresholdOption = None,
    question_intents: Annotated[
        list[str] | None, typer.Option(metavar="GLOB", help="Intents to answer. Default: question and qa_*.")
    ] = None,
    store_deadline: Annotated[
        float, typer.Option(metavar="SECONDS", help="For the queries of one question.")
    ] = StoreOptions.deadline,
    store_token_file: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A bearer token for the endpoint.")
    ] = None,
    store_tls_ca: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Authorities to trust for the endpoint, in PEM.")
    ] = None,
    store_classes: Annotated[
        list[str] | None, typer.Option(metavar="IRI", help="Only members of these classes can be named.")
    ] = None,
) -> None:
    """Understand requests from a file, with no bus. Prints a result for each line, in order."""
    from slu_stream.engine import Engine
    from slu_stream.messages import encode
    from slu_stream.pipeline import QUESTION_INTENTS

    if str(file) != "-" and not file.exists():
        raise InputError(f"{file}: No such file or directory")
    engine = Engine(
        model=model,
        values=values,
        grammar=grammar,
        kb=kb,
        lexicon=lexicon,
        device=device,
        threshold=threshold,
        answer_threshold=answer_threshold,
        question_intents=question_intents or QUESTION_INTENTS,
        store_deadline=store_deadline,
        store_token=read_text(store_token_file) if store_token_file else None,
        store_tls_ca=store_tls_ca,
        store_classes=store_classes or (),
    )
    lines = read_lines(file)
    size = 64 if file.is_file() else 1  # the writer of a pipe may be waiting for each result
    while batch := list(islice(lines, size)):
        results = engine.understand_all([line for _, line in batch])
        for (place, line), result in zip(batch, results, strict=True):
            sys.stdout.buffer.write(encode(name_line(result, place, line), "json") + b"\n")
        sys.stdout.buffer.flush()
