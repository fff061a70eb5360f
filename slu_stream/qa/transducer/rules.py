"""Extended, linear, deleting, root-to-frontier rules: `(PP ?0:IN ?1:NP) -> (join ?0 ?1)`.

There are two states, and a variable's place on the right gives its own. The first child of `join`
and the child of `by` are read in the state `predicate`; all others in the state `set`. No rule names
a constant of a graph: the lexicon makes the terminal rules of both states as they are needed.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

import msgspec

from slu_stream.errors import InputError
from slu_stream.qa.syntax.trees import Tree, read_tree

ANY = "*"
BRIDGE = "[]"
"""In place of a predicate: any that the types allow."""

ARITIES = {"and": 2, "or": 2, "each": 2, "join": 2, "by": 1, "than": 1, "not": 1, "exists": 1}
MARKERS = frozenset("count sum avg min max argmax argmin most fewest no any gt lt ge le".split())  # noqa: SIM905

Bindings: TypeAlias = tuple[Tree, ...]


class Rule(msgspec.Struct, frozen=True, cache_hash=True):
    """Variables are numbered from left to right. Those that the right side lacks are deleted."""

    left: Tree
    right: Tree

    def __str__(self) -> str:
        return f"{self.left} -> {self.right}"

    def words(self) -> list[str]:
        return [word for word in self.left.words() if not is_variable(word)]

    def deleted(self) -> tuple[int, ...]:
        return _deleted(self)

    def unlabelled(self) -> "Rule":
        """The same rule for phrases of any kind."""
        return Rule(_unlabelled(self.left), self.right)


@lru_cache(2048)
def _deleted(rule: Rule) -> tuple[int, ...]:
    bound, used = ({index_of(w) for w in side.words() if is_variable(w)} for side in (rule.left, rule.right))
    return tuple(sorted(bound - used))


def is_variable(label: str) -> bool:
    return label.startswith("?")


def variable(index: int, label: str = "") -> str:
    return f"?{index}:{label}" if label else f"?{index}"


@lru_cache(1024)
def index_of(label: str) -> int:
    return int(label[1:].partition(":")[0])


def read_rule(text: str) -> Rule:
    left, _, right = text.partition(" -> ")
    rule = Rule(read_tree(left), read_tree(right))
    bound = [word.partition(":")[0] for word in rule.left.words() if is_variable(word)]
    used = [word for word in rule.right.words() if is_variable(word)]
    is_linear = bound == [variable(i) for i in range(len(bound))] and len({*used} & {*bound}) == len(used)
    if not (rule.left.children and is_linear and _is_set(rule.right)):
        raise InputError(f"not a rule: {text}")
    return rule


def _is_set(right: Tree) -> bool:
    if not right.children:
        return is_variable(right.label) or right.label in MARKERS
    sets = right.children
    if right.label in ("join", "by"):
        predicate, *_ = sets
        if predicate.children or not (is_variable(predicate.label) or predicate.label == BRIDGE):
            return False
        sets = sets[1:]
    return ARITIES.get(right.label) == len(right.children) and all(map(_is_set, sets))


def _unlabelled(left: Tree) -> Tree:
    if left.children:
        return Tree(ANY, tuple(map(_unlabelled, left.children)))
    return (
        Tree(variable(index_of(left.label), ANY)) if is_variable(left.label) and ":" in left.label else left
    )


BACK_OFF = tuple(
    read_rule(text)
    for text in (
        "(ROOT ?0:*) -> ?0",
        *(
            f"(* ?0:* ?1:*) -> {right}"
            for right in ("?0", "?1", "(and ?0 ?1)", "(join ?0 ?1)", "(join ?1 ?0)")
        ),
        "(* ?0:* ?1:*) -> (and ?0 (join [] ?1))",
        "(* ?0:* ?1:*) -> (and (join [] ?0) ?1)",
        *(f"(* (* {word}) ?0:*) -> (not ?0)" for word in ("except", "excluding")),
        "(* ?0) -> (by ?0)",
        "(* ?0) -> (join ?0 any)",
        "(NNP ?0) -> (join [] ?0)",
        "(* ?0:* (* (* or) ?1:*)) -> (or ?0 ?1)",
        *(f"(* ?0:* (* (* and) ?1:*)) -> ({head} ?0 ?1)" for head in ("or", "each")),
        *(
            f"(* (* ?0:* (* {word})) ?1:*) -> ({head} ?0 ?1)"
            for word, head in (("or", "or"), ("and", "each"))
        ),
    )
)
"""Drop a child, intersect, join, coordinate: so a shape that training never saw still has a derivation."""


class RuleIndex:
    """Rules by their left side's top: its label and its children's, of which any may be left open."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._plain: dict[tuple[str, ...], list[Rule]] = defaultdict(list)
        self._worded: dict[str, list[Rule]] = defaultdict(list)
        for rule in rules:
            if words := rule.words():
                self._worded[words[0]].append(rule)
            else:
                self._plain[rule.left.label, *map(_top_label, rule.left.children)].append(rule)

    def matches(self, node: Tree) -> list[tuple[Rule, Bindings]]:
        """Each rule that fits the node. Of those that do the same, only the most specific."""
        labels = [child.label if child.children else "" for child in node.children]
        blanks = [ANY if label else "" for label in labels]
        worded = (rule for word in dict.fromkeys(node.words()) for rule in self._worded.get(word, ()))
        candidates = [
            *(rule for rule in worded if rule.left.label in (node.label, ANY)),
            *self._plain.get((node.label, *labels), ()),
            *self._plain.get((node.label, *blanks), ()),
            *self._plain.get((ANY, *blanks), ()),
        ]
        found: dict[tuple[Tree, ...], tuple[Rule, Bindings]] = {}
        for rule in sorted(candidates, key=lambda rule: rule.left.label == ANY):
            bindings: list[Tree] = []
            if _bind(rule.left, node, bindings):
                found.setdefault((rule.right, *bindings), (rule, tuple(bindings)))
        return list(found.values())


def _top_label(pattern: Tree) -> str:
    return pattern.label if pattern.children else pattern.label.partition(":")[2]


def _bind(pattern: Tree, node: Tree, bindings: list[Tree]) -> bool:
    if pattern.children:
        if pattern.label not in (node.label, ANY) or len(pattern.children) != len(node.children):
            return False
        if node.is_preterminal and is_variable(word := pattern.children[0].label) and ":" not in word:
            bindings.append(node)  # a variable with no label stands for a bare word, read with its tag
            return True
        first, last = pattern.children[0], pattern.children[-1]  # trees are binary
        return _bind(first, node.children[0], bindings) and (
            first is last or _bind(last, node.children[-1], bindings)
        )
    if pattern.label[0] != "?":
        return pattern == node
    bindings.append(node)
    return bool(node.children) and pattern.label.partition(":")[2] in (node.label, ANY)
