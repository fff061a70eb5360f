"""`slu-stream qa`: train, answer and evaluate, with no intent model and no bus."""

import gc
import json
import sys
from contextlib import closing
from dataclasses import asdict
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from slu_stream import starter
from slu_stream.cli import options
from slu_stream.cli.inputs import name_line
from slu_stream.cli.progress import tracked
from slu_stream.cli.training_needs import need_torch
from slu_stream.errors import InputError
from slu_stream.files import blamed_on, check_writable, read_lines

if TYPE_CHECKING:
    from slu_stream.qa.answerer import Answerer
    from slu_stream.qa.store.options import StoreOptions

app = typer.Typer(help="Questions to a knowledge graph.", rich_markup_mode=None)


@app.command()
def train(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE",
            help="JSON Lines, CSV or TSV of `question` with `answers`, `sparql` or `ldcs`. "
            "Or a folder, for each folder in it that has a graph file and questions.*",
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="GRAMMAR", help="Where to write the grammar.")],
    kb: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FILE_OR_URL",
            help="RDF file or SPARQL endpoint: for all files, or one each. Default: the starter's countries.",
        ),
    ] = None,
    lexicon: options.LexiconOption = None,
    max_depth: Annotated[
        int | None,
        typer.Option(metavar="D", min=1, help="How deep a rule's variables may lie. Default: any."),
    ] = None,
    max_vars: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="How many variables a rule may bind. Default: any.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="For the order of the examples.")] = 0,
) -> None:
    """Induce rules and weights from examples. They add to the starter's grammar."""
    need_torch()
    from slu_stream.qa.courses import files_by_graph, open_courses
    from slu_stream.qa.grammar import load_grammar, save_grammar
    from slu_stream.qa.induction.mapping import Limits
    from slu_stream.qa.induction.training import Settings, Trainer
    from slu_stream.qa.lexicon_file import open_lexicon
    from slu_stream.qa.linking.entities import EntityLinker
    from slu_stream.qa.probes import with_probes
    from slu_stream.words.vectors import WordVectors

    sources = files_by_graph(files, kb or [])
    if lexicon and len(sources) > 1:
        raise InputError(f"--lexicon is for one graph, and there are {len(sources)}")
    check_writable(out, chain(map(Path, sources), *sources.values(), [lexicon] if lexicon else []))
    with open_courses(sources, _store_options()) as courses:
        graph = courses[0].graph
        base, vectors = load_grammar(starter.GRAMMAR)[0], WordVectors.load(starter.MODEL)
        if lexicon:
            words = open_lexicon(lexicon, base, graph, EntityLinker(graph), vectors)
            courses = [courses[0]._replace(user_words=words)]
        trainer = Trainer(courses, base, vectors, track=tracked)
        grammar = trainer.train(Settings(Limits(max_depth, max_vars), seed=seed))
    save_grammar(with_probes(grammar, vectors), out)
    report = trainer.report
    for question in report.unreachable[:5]:
        typer.echo(f"No derivation gives the logical form or the answers of: {question}", err=True)
    typer.echo(
        f"Wrote {out}: {len(grammar.rules):,} rules. Of {report.examples:,} examples, "
        f"{len(report.unreachable):,} could not be derived.",
        err=True,
    )


@app.command()
def answer(
    file: Annotated[Path, typer.Argument(help="Requests as JSON Lines; - is standard input.")],
    kb: options.KbOption = None,
    grammar: options.GrammarOption = None,
    lexicon: options.LexiconOption = None,
    answer_threshold: options.AnswerThresholdOption = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show tree, rules, logical form and query on standard error.")
    ] = False,
) -> None:
    """Take every request as a question. Prints a result for each line, in order."""
    from slu_stream.messages import Request, decode, encode
    from slu_stream.qa import explanation
    from slu_stream.results import Alternative, Result

    with closing(_answerer(grammar, kb, lexicon, answer_threshold)) as answerer:
        for place, line in read_lines(file):
            result, _ = decode(line)
            if isinstance(request := result, Request):
                reply = answerer.answer(request.lattice)
                result = Result(
                    id=request.id, status="rejected", reason="nothing was said", context=request.context
                )
                if reply.text:
                    result.status, result.reason = "ok", None
                    result.intent, result.confidence = "question", 1.0
                    result.alternatives = [Alternative("question", 1.0)]
                    result.text, result.answer, result.timing_ms = reply.text, reply.answer, reply.timing_ms
                if explain:
                    typer.echo(explanation.explain(reply, answerer.graph), err=True)
                result.final = request.final
            assert isinstance(result, Result)
            result.model = answerer.grammar_id
            sys.stdout.buffer.write(encode(name_line(result, place, line), "json") + b"\n")
            sys.stdout.buffer.flush()


@app.command("eval")
def evaluate(
    file: Annotated[
        Path, typer.Argument(help="Questions as for `train`. In JSON Lines, also a `lattice` or an `nbest`.")
    ],
    kb: options.KbOption = None,
    grammar: options.GrammarOption = None,
    lexicon: options.LexiconOption = None,
    answer_threshold: options.AnswerThresholdOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Measure accuracy and coverage against known answers."""
    from slu_stream.qa import corpus, evaluation

    with closing(_answerer(grammar, kb, lexicon, answer_threshold)) as answerer:
        cases = list(corpus.read_cases(file, answerer.graph))
        with blamed_on(file):
            scores = evaluation.evaluate(answerer, cases)
    if as_json:
        print(json.dumps(asdict(scores)))
        return
    print(f"Questions    {scores.questions:,}")
    for name in ("accuracy", "coverage", "wrong", "unknown", "unavailable"):
        print(f"{name.capitalize():<13}{getattr(scores, name):.1%}")
    print(f"Time         median {scores.median_ms} ms, p99 {scores.p99_ms} ms")


def _store_options() -> "StoreOptions":
    """The daemon's own, so that a graph is read here as it is served."""
    from slu_stream.daemon.settings import load_settings

    return load_settings().store_options()


def _answerer(
    grammar: Path | None, kb: str | None, lexicon: Path | None, threshold: float | None
) -> "Answerer":
    from slu_stream.qa.answerer import Answerer

    answerer = Answerer(grammar, kb, lexicon=lexicon, store=_store_options(), threshold=threshold)
    gc.freeze()  # else each full collection walks the whole graph, in the middle of some question
    return answerer
