"""The ensemble that prices a pair of fragments: the cheapest individual cost plus every global one."""

import math
from collections.abc import Iterator
from functools import cache

from slu_stream.qa.english import can_relate
from slu_stream.qa.induction.mapping import Nodes
from slu_stream.qa.induction.targets import CLASS, NAME, PREDICATE, Target
from slu_stream.qa.syntax import treebank
from slu_stream.qa.transducer.terminals import MAX_PHRASE_WORDS

SIZE = 0.05  # times the squares of both sizes, so that several small rules are cheaper than one large
WEAK_LINK = 3.0
BRIDGE = 3.5
UNSPOKEN = 8.0
DELETION = 4.0
BARE_WORD = 0.3


def members_of(nodes: int) -> Iterator[int]:
    while nodes:
        lowest = nodes & -nodes
        yield lowest.bit_length() - 1
        nodes -= lowest


class CostEnsemble:
    def __init__(self, source: Nodes, target: Nodes, anchored: Target) -> None:
        self._source, self._target = source, target
        self._labels = [tree.label for tree in target.trees]
        words = [at for at, children in enumerate(source.children) if not children]
        self._words = sum(1 << at for at in words)
        # A word's tag comes just before it among the nodes.
        self._names = sum(
            1 << at for at in words if source.trees[at - 1].label in (treebank.NAME, treebank.NUMERAL)
        )
        self.anchors = [{words[at]: strength for at, strength in found.items()} for found in anchored.anchors]
        self._worth = dict.fromkeys(words, 0.0)
        for label, found in zip(self._labels, self.anchors, strict=True):
            for word, strength in found.items():
                self._worth[word] = max(self._worth[word], math.inf if label == NAME else DELETION * strength)
        self._operator_words = sum(
            {1 << word for at, found in enumerate(self.anchors) if self.is_operator(at) for word in found}
        )
        self._deleting = cache(self._deletion)

    def is_operator(self, target: int) -> bool:
        return self._labels[target] not in (NAME, CLASS, PREDICATE, "and", "join", "by", "any")

    def __call__(self, source: int, source_nodes: int, target: int, target_nodes: int) -> float:
        is_terminal = source_nodes == self._source.below[source]
        label = self._labels[target]
        if target_nodes and label == NAME:
            individual = self._entity(source_nodes, target) if is_terminal else math.inf
        elif target_nodes and label in (CLASS, PREDICATE):
            individual = self._lexicon(source_nodes, target) if is_terminal else math.inf
        else:
            individual = self._structure(source, source_nodes, target, target_nodes)
        if not self._source.children[source]:
            individual += BARE_WORD if label in (PREDICATE, NAME) else math.inf
        return individual + SIZE * (source_nodes.bit_count() ** 2 + target_nodes.bit_count() ** 2)

    def estimate(self, source_nodes: int) -> float:
        return (
            self._deleting(source_nodes & self._words & ~self._operator_words)
            + SIZE * source_nodes.bit_count() ** 2
        )

    def _entity(self, source_nodes: int, target: int) -> float:
        words = source_nodes & self._words
        return 0.0 if [*members_of(words)] == [*self.anchors[target]] else math.inf

    def _lexicon(self, source_nodes: int, target: int) -> float:
        words = source_nodes & self._words
        if words & self._names or words.bit_count() > MAX_PHRASE_WORDS:
            return math.inf
        linked = {word: strength for word, strength in self.anchors[target].items() if words >> word & 1}
        if not any(can_relate(self._source.trees[word].label) for word in members_of(words)):
            return math.inf
        if self._labels[target] == CLASS and len(linked) < words.bit_count():
            return math.inf
        return WEAK_LINK * (1 - max(linked.values(), default=0.0)) + self._deleting(
            words - sum(1 << w for w in linked)
        )

    def _structure(self, source: int, source_nodes: int, target: int, target_nodes: int) -> float:
        """A rule that deletes words, arranges variables and says operators. A predicate in it is a bridge."""
        if self._labels[target] == PREDICATE:
            return math.inf  # a predicate is read from a whole phrase
        total, words = 0.0, source_nodes & self._words
        for node in members_of(target_nodes):
            label = self._labels[node]
            if label in (NAME, CLASS):
                return math.inf
            if label == PREDICATE:
                total += BRIDGE
            elif label == "any":
                total += math.inf if node == target else 0.0
            elif label == "exists":
                total += math.inf if source else 0.0
            elif self.is_operator(node):
                # The word itself may be a variable, as in "largest", which is also its measure.
                said = {word: s for word, s in self.anchors[node].items() if source_nodes >> (word - 1) & 1}
                total += 1 - max(said.values()) if said else UNSPOKEN
                words &= ~sum(1 << word for word in said)
        return total + self._deleting(words)

    def _deletion(self, words: int) -> float:
        return sum(self._worth[word] for word in members_of(words))
