"""Progress on standard error: a bar on a terminal, and a few lines in a log."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import typer

Item = TypeVar("Item")


@contextmanager
def progress_bar(title: str, log_lines: int = 10) -> Iterator[Callable[[int, int], None]]:
    """Yields a function of the steps done and the steps in all."""
    from rich.console import Console
    from rich.progress import Progress

    def log(done: int, total: int) -> None:
        if done * log_lines // total > (done - 1) * log_lines // total:
            typer.echo(f"{title}: {done / total:.0%}", err=True)

    console = Console(stderr=True)
    if not console.is_terminal:
        yield log
        return
    with Progress(console=console) as bar:
        task = bar.add_task(title, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def tracked(items: Sequence[Item], title: str) -> Iterator[Item]:
    """The items, as one of several short stages."""
    with progress_bar(title, log_lines=1) as advance:
        for done, item in enumerate(items, 1):
            yield item
            advance(done, len(items))
