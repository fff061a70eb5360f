"""The `slu-stream` command."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from slu_stream.cli import (
    ask,
    bench,
    compiling,
    convert,
    demo,
    evaluate,
    model,
    predict,
    qa,
    serve,
    show,
    train,
)
from slu_stream.cli.extended import ExtendedGroup
from slu_stream.errors import BusError, InputError

app = typer.Typer(
    cls=ExtendedGroup, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
app.command()(demo.demo)
app.command()(serve.serve)
app.command()(ask.ask)
app.command()(bench.bench)
app.command()(predict.predict)
app.command()(train.train)
app.command("eval")(evaluate.evaluate)
app.command()(convert.convert)
app.command()(show.show)
app.command("compile")(compiling.compile_kernels)
app.add_typer(qa.app, name="qa")
app.add_typer(model.app, name="model")


@app.callback(invoke_without_command=True)
def overview(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Intents, slots and answers from a speech recogniser's whole lattice."""
    if show_version:
        print(f"slu-stream {version('slu-stream')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())


def main() -> None:
    """Run a command. Bad usage or input ends with one line and status 2, a failure of the bus with 1."""
    status = 2
    try:
        sys.exit(app(prog_name="slu-stream", standalone_mode=False))
    except InputError as error:
        message = str(error)
    except BusError as error:
        message, status = str(error), 1
    except typer.TyperException as error:
        message = error.format_message()
    except typer.Abort:
        sys.exit(130)
    print("slu-stream:", *message.split(), file=sys.stderr)
    sys.exit(status)
