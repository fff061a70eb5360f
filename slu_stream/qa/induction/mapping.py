"""The cheapest mapping between two trees: equation 7 of the paper, by bottom-up beam search.

    C(s, t) = min over variables q, q' of  cost(s without q, t without q') + sum of C(q_j, q'_j)

Sets of nodes are the bits of an integer, numbered parents first.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple, Protocol

from slu_stream.qa.syntax.trees import Path, Tree


class Limits(NamedTuple):
    depth: int | None = None
    """d: how far below a rule's root its variables may lie, on either side."""
    variables: int | None = None
    """n: how many variables a rule may bind."""
    beam: int | None = 3


class Nodes:
    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.paths = [path for path, _ in tree.walk()]
        self.trees = [node for _, node in tree.walk()]
        index = {path: at for at, path in enumerate(self.paths)}
        self.children = [
            [index[*path, i] for i in range(len(node.children))]
            for path, node in zip(self.paths, self.trees, strict=True)
        ]
        self.below = [1 << at for at in range(len(self.paths))]
        """Each node with its descendants."""
        for at in reversed(range(len(self.paths))):
            self.below[at] += sum(self.below[child] for child in self.children[at])


class Cost(Protocol):
    def __call__(self, source: int, source_nodes: int, target: int, target_nodes: int) -> float:
        """Of the rule between two fragments, each given by its root and the nodes that it keeps."""

    def estimate(self, source_nodes: int) -> float:
        """What these nodes are likely to add to whichever rule keeps them. It only orders the beam."""


class Correspondence(NamedTuple):
    """One rule of a mapping: the roots of its two fragments, and the paths of each variable."""

    source: Path
    target: Path
    variables: tuple[tuple[Path, Path], ...]


class _Bindings(NamedTuple):
    cost: float
    source_nodes: int  # beneath the variables
    target_nodes: int
    deepest: int  # of the source variables, from the tree's root
    pairs: tuple[tuple[int, int], ...]


_NONE = _Bindings(0.0, 0, 0, 0, ())


def cheapest_mapping(
    source: Nodes, target: Nodes, cost: Cost, limits: Limits
) -> tuple[float, list[Correspondence]]:
    """The cost and the rules, root first; infinity and no rules if there is no mapping."""
    search = _Search(source, target, cost, limits)
    for node in reversed(range(len(source.paths))):
        search.visit(node)
    if (0, 0) not in search.best:
        return math.inf, []
    return search.best[0, 0][0], list(search.derivation(0, 0))


class _Search:
    def __init__(self, source: Nodes, target: Nodes, cost: Cost, limits: Limits) -> None:
        self._source, self._target, self._cost, self._beam = source, target, cost, limits.beam
        self._depth = math.inf if limits.depth is None else limits.depth
        self._variables = math.inf if limits.variables is None else limits.variables
        self.best: dict[tuple[int, int], tuple[float, _Bindings]] = {}
        self._offers: dict[int, list[_Bindings]] = {}

    def visit(self, node: int) -> None:
        """Maps one source node to every target node. Its descendants have been visited."""
        source, level = self._source, len(self._source.paths[node])
        sets, seen = [_NONE], 1 << node
        for child in source.children[node]:
            offers = [offer for offer in self._offers.pop(child) if offer.deepest - level <= self._depth]
            seen |= source.below[child]
            sets = self._pruned(self._combined(sets, offers), seen)
        whole = []
        for image, beneath in enumerate(self._target.below):
            cheapest, chosen = math.inf, _NONE
            for bindings in sets:
                if (
                    not bindings.target_nodes & ~beneath
                    and bindings.cost < cheapest
                    and self._is_shallow(bindings, image)
                ):
                    kept = source.below[node] - bindings.source_nodes
                    total = bindings.cost + self._cost(node, kept, image, beneath - bindings.target_nodes)
                    if total < cheapest:
                        cheapest, chosen = total, bindings
            if cheapest < math.inf:
                self.best[node, image] = cheapest, chosen
                whole.append(_Bindings(cheapest, source.below[node], beneath, level, ((node, image),)))
        whole.sort()
        self._offers[node] = sets + whole[: self._beam and 2 * self._beam]

    def derivation(self, node: int, image: int) -> Iterator[Correspondence]:
        pairs = self.best[node, image][1].pairs
        variables = tuple((self._source.paths[s], self._target.paths[t]) for s, t in pairs)
        yield Correspondence(self._source.paths[node], self._target.paths[image], variables)
        for pair in pairs:
            yield from self.derivation(*pair)

    def _is_shallow(self, bindings: _Bindings, image: int) -> bool:
        paths = self._target.paths
        return self._depth == math.inf or all(
            len(paths[t]) - len(paths[image]) <= self._depth for _, t in bindings.pairs
        )

    def _combined(self, sets: list[_Bindings], offers: list[_Bindings]) -> list[_Bindings]:
        return [
            _Bindings(
                left.cost + right.cost,
                left.source_nodes | right.source_nodes,
                left.target_nodes | right.target_nodes,
                max(left.deepest, right.deepest),
                left.pairs + right.pairs,
            )
            for left in sets
            for right in offers
            if not left.target_nodes & right.target_nodes
            and len(left.pairs) + len(right.pairs) <= self._variables
        ]

    def _pruned(self, sets: list[_Bindings], seen: int) -> list[_Bindings]:
        """The best few for each part of the target, lest sets that cover little crowd out the rest."""
        if self._beam is None:
            return sets
        buckets = defaultdict(list)
        for bindings in sets:
            outlook = bindings.cost + self._cost.estimate(seen - bindings.source_nodes)
            if outlook < math.inf:
                buckets[bindings.target_nodes].append((outlook, bindings))
        ranked = sorted(sorted(bucket)[: self._beam] for bucket in buckets.values())
        kept = [bindings for bucket in ranked[: 8 * self._beam] for _, bindings in bucket]
        return kept if _NONE in kept else [*kept, _NONE]
