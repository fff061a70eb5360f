"""The word sequences in a lattice that are worth reading as a question to this graph."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from slu_stream.lattice import Lattice, best_paths, prune
from slu_stream.lattice.weights import pushed_costs
from slu_stream.qa.linking.entities import EntityLinker

MAX_ARCS = 1000
REPAIRED_PATHS = 3
MAX_REPAIRED_WORDS = 50
SOUND_COST = 15.0
"""Ranks repairs only: what a wholly unlike sound would cost, in the lattice's units."""

_Path = tuple[float, tuple[str, ...]]


class Hearing(NamedTuple):
    words: tuple[str, ...]
    cost: float
    """-ln of the share of the path that was heard."""
    distance: float = 0.0
    """Above 0 where a stretch of that path was replaced by a name that it sounds like."""


def hearings(lattice: Lattice, names: EntityLinker, n: int) -> list[Hearing]:
    """The `n` best paths, up to `n` more that spell other names, and up to `n` repaired by sound."""
    lattice = prune(lattice, MAX_ARCS)
    found = {path.words: Hearing(path.words, path.cost) for path in best_paths(lattice, n)}
    repairs = [repair for path in list(found.values())[:REPAIRED_PATHS] for repair in _repairs(path, names)]
    repairs.sort(key=lambda repair: repair.cost + SOUND_COST * repair.distance)
    spelt = [Hearing(words, cost) for cost, words in sorted(paths_through_names(lattice, names).values())]
    for candidates in (spelt, repairs):
        room = len(found) + n
        for hearing in candidates:
            if len(found) < room:
                found.setdefault(hearing.words, hearing)
    return list(found.values())


def paths_through_names(lattice: Lattice, names: EntityLinker) -> dict[str, _Path]:
    """For each whole name spelt anywhere in the lattice, the cost and words of the best path through it."""
    ends = lattice.sources.tolist(), lattice.targets.tolist()
    arcs = list(zip(*ends, lattice.words, pushed_costs(lattice).tolist(), strict=True))
    onward: list[_Path] = [(math.inf, ())] * lattice.state_count
    onward[-1] = (0.0, ())
    for source, target, word, cost in reversed(arcs):
        if cost + onward[target][0] < onward[source][0]:
            onward[source] = (cost + onward[target][0], (word,) * bool(word) + onward[target][1])

    # The best way into each state, for each beginning of a name that it may end with ("" for none).
    arriving: list[dict[str, _Path]] = [{} for _ in range(lattice.state_count)]
    arriving[0][""] = (0.0, ())
    best: dict[str, _Path] = {}
    for source, target, word, cost in arcs:
        for key, (so_far, words) in arriving[source].items():
            path = (so_far + cost, words + (word,) * bool(word))
            if not word or not key:
                _keep_best(arriving[target], key, path)
            if word and (longer := names.extend(key, word)):
                _keep_best(arriving[target], longer, path)
            for name, how, _ in names.complete(key, word) if word else ():
                if how != "part":
                    _keep_best(best, name, (path[0] + onward[target][0], path[1] + onward[target][1]))
    return best


def _keep_best(paths: dict[str, _Path], key: str, path: _Path) -> None:
    if key not in paths or path[0] < paths[key][0]:
        paths[key] = path


def _repairs(heard: Hearing, names: EntityLinker) -> Iterator[Hearing]:
    if len(heard.words) > MAX_REPAIRED_WORDS:
        return
    for mention in names.misheard(heard.words, names.find(heard.words)):
        words = heard.words[: mention.start] + mention.name + heard.words[mention.end :]
        yield Hearing(words, heard.cost, mention.distance)
