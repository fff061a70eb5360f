"""Ordered trees, addressed by paths, and their fragments."""

import re
from collections.abc import Iterator, Mapping
from typing import TypeAlias

import msgspec

from slu_stream.errors import InputError, TooLargeError

MAX_DEPTH = 100

Path: TypeAlias = tuple[int, ...]
"""The child indices that lead from the root to a node; () is the root."""


class Tree(msgspec.Struct, frozen=True, cache_hash=True, gc=False):
    """Words are nodes too: those without children."""

    label: str
    children: tuple["Tree", ...] = ()

    def __str__(self) -> str:
        if not self.children:
            return self.label.replace(" ", "_")
        return f"({self.label} {' '.join(map(str, self.children))})"

    @property
    def is_preterminal(self) -> bool:
        return len(self.children) == 1 and not self.children[0].children

    def at(self, path: Path) -> "Tree":
        for index in path:
            self = self.children[index]
        return self

    def walk(self, path: Path = ()) -> Iterator[tuple[Path, "Tree"]]:
        """Every node with its path, parents first."""
        yield path, self
        for index, child in enumerate(self.children):
            yield from child.walk((*path, index))

    def preterminals(self) -> list["Tree"]:
        if self.is_preterminal:
            return [self]
        return [found for child in self.children for found in child.preterminals()]

    def words(self) -> list[str]:
        return [word for child in self.children for word in child.words()] if self.children else [self.label]

    def fragment(self, root: Path, variables: Mapping[Path, str]) -> "Tree":
        """The subtree at `root`, with a leaf in place of the subtree at each path of `variables`."""
        if root in variables:
            return Tree(variables[root])
        node = self.at(root)
        return Tree(
            node.label, tuple(self.fragment((*root, i), variables) for i in range(len(node.children)))
        )


def tagged(tag: str, word: str) -> Tree:
    return Tree(tag, (Tree(word),))


def read_tree(text: str) -> Tree:
    """A tree in brackets, as in the Penn Treebank."""
    stack: list[list[Tree]] = [[]]
    for token in re.findall(r"[()]|[^\s()]+", text):
        if token == "(":
            if len(stack) > MAX_DEPTH:
                raise TooLargeError(f"the tree is nested more than {MAX_DEPTH} deep")
            stack.append([])
        elif token != ")":
            stack[-1].append(Tree(token))
        elif len(stack) == 1 or not stack[-1]:
            raise InputError("the tree has a ')' that closes nothing")
        else:
            first, *rest = stack.pop()
            # The Treebank wraps each sentence in a bracket with no label.
            stack[-1].append(
                Tree("ROOT", (first, *rest)) if first.children else Tree(first.label, tuple(rest))
            )
    if len(stack) > 1 or len(stack[0]) != 1:
        raise InputError("expected one tree with balanced brackets")
    return stack[0][0]
