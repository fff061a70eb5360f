"""Prints, a line each, all that a program can rely on. A release keeps its list in tests/formats/."""

import asyncio
import inspect
import itertools
import re
from importlib import import_module
from importlib.metadata import entry_points, metadata
from typing import get_type_hints

import typer

import slu_stream
from slu_stream.cli.main import app
from slu_stream.daemon.local import local_worker
from slu_stream.daemon.settings import Settings


def commands(command, path):
    yield f"command {path}"
    places, context = itertools.count(), command.context_class(command)
    for parameter in command.params:
        is_flag = parameter.param_type_name == "option"
        listed = is_flag and re.search(r"[<[](\S+\|\S+)[]>]", parameter.get_help_record(context)[0])
        choices = listed[1].split("|") if listed else ()
        for name in [*parameter.opts, *parameter.secondary_opts] if is_flag else [f"#{next(places)}"]:
            yield f"command {path} {name}"
            yield from [f"command {path} {name} optional"] * (not parameter.required)
            yield from (f"command {path} {name}={each}" for each in choices)
    for name in command.list_commands(None) if hasattr(command, "commands") else ():
        yield from commands(command.get_command(None, name), f"{path} {name}")


def arguments(function, path):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        yield f"python {path}({each.name})"
        yield from [f"python {path}({each.name}) at {place}"] * (each.kind < each.VAR_POSITIONAL)
        yield from [f"python {path}({each.name}) optional"] * (each.default is not each.empty)


def python():
    for name in slu_stream.__all__:
        yield f"python {name}"
        if issubclass(kind := getattr(slu_stream, name), Exception):
            continue
        yield from arguments(kind, name) if name != "Host" else ()
        for member in {*vars(kind), *inspect.get_annotations(kind)}:
            if not member.startswith("_"):
                yield f"python {name}.{member}"
                if inspect.isfunction(method := getattr(kind, member, None)):
                    yield from arguments(method, f"{name}.{member}")


def settings():
    yield from (f"setting {name}" for name in Settings.__struct_fields__)
    for plugin in entry_points(group="slu_stream.plugins"):
        names = get_type_hints(import_module(plugin.module).Settings)
        yield from (f"setting plugin.{plugin.name}.{name}" for name in names)
    yield from (f"extra {name}" for name in metadata("slu-stream").get_all("Provides-Extra"))


async def metrics():
    async with local_worker(Settings(device="cpu")) as worker:
        exposition = worker.metrics.exposition().decode()
    return [f"metric {each}" for each in re.findall(r"^# TYPE (slu_.*)", exposition, re.MULTILINE)]


def interface():
    lines = commands(typer.main.get_command(app), "slu-stream")
    return {*lines, *python(), *settings(), *asyncio.run(metrics())}


if __name__ == "__main__":
    print(*sorted(interface()), sep="\n")
