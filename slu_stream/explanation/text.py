"""An explained result for a terminal."""

from collections.abc import Iterable, Sequence

from slu_stream.explanation.reasons import advice_for
from slu_stream.results import Result


def as_text(result: Result) -> str:
    lines = str(result).split("\n")
    if advice := advice_for(result.reason):
        lines.append(f"{'why':<12}{advice}")
    if (answer := result.answer) and answer.unknown_word:
        lines.append(f"{'why':<12}The graph has nothing called {answer.unknown_word}.")
    if answer and answer.sparql:
        lines += ["", "query", *(f"  {line}" for line in answer.sparql.splitlines())]
    if found := result.explanation:
        paths = [(f"{path.share:4.0%}", path.text or "no words") for path in found.paths]
        readings = [
            (f"{each.share:4.0%}", each.source, each.meaning, f'"{each.text}"' * (each.text != result.text))
            for each in found.readings
        ]
        words = [
            (each.word, each.role, f"slot {each.slot}" if each.slot else "", "dropped" * each.dropped)
            for each in found.words
        ]
        lines += _table(f"lattice of {found.arcs} arc{'s' * (found.arcs != 1)}", paths)
        lines += _table("readings", readings) + _table("words", words)
    # What was said must not steer the terminal.
    return "\n".join("".join(letter if letter.isprintable() else " " for letter in line) for line in lines)


def _table(title: str, rows: Sequence[Iterable[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    body = [f"  {'  '.join(map(str.ljust, row, widths))}".rstrip() for row in rows]
    return ["", title, *body] if rows else []
