"""Treebank trees in the binary shape that the parser learns and the transducer reads."""

from collections.abc import Iterable
from itertools import groupby

import msgspec

from slu_stream.qa.english import FUNCTION_TAGS
from slu_stream.qa.syntax.trees import Tree, tagged

NAME, NUMERAL, ROOT = "NNP", "CD", "ROOT"

_MERGED_TAGS = {"VBP": "VB", "VBD": "VBN", "NNPS": NAME, "RBS": "JJS", "RBR": "JJR", "RP": "IN", "TO": "IN"}
_INFLECTED = {"NNS": "NN", "VBZ": "VB"}


class Treebank(msgspec.Struct):
    """Counts, so that one corpus can be added to another."""

    branches: dict[str, float] = {}  # "parent left right"
    chains: dict[str, float] = {}  # "phrase tag", for a phrase of one word
    roots: dict[str, float] = {}
    words: dict[str, dict[str, float]] = {}  # each word's tags

    def plus(self, trees: Iterable[Tree], weight: float = 1.0) -> "Treebank":
        branches, chains, roots = dict(self.branches), dict(self.chains), dict(self.roots)
        words = {word: dict(tags) for word, tags in self.words.items()}
        for tree in filter(None, map(binarised, trees)):
            _add(roots, tree.label, weight)
            for _, node in tree.walk():
                if node.is_preterminal:
                    word = "" if node.label in (NAME, NUMERAL) else node.children[0].label
                    _add(words.setdefault(word, {}), node.label, weight)
                elif node.children:
                    labels = " ".join(part.label for part in (node, *node.children))
                    _add(branches if node.children[1:] else chains, labels, weight)
        return Treebank(branches, chains, roots, words)

    def merged(self, other: "Treebank") -> "Treebank":
        words = {
            word: _sum(self.words.get(word, {}), other.words.get(word, {}))
            for word in self.words | other.words
        }
        return Treebank(
            _sum(self.branches, other.branches),
            _sum(self.chains, other.chains),
            _sum(self.roots, other.roots),
            words,
        )


def _sum(one: dict[str, float], other: dict[str, float]) -> dict[str, float]:
    return {key: one.get(key, 0) + other.get(key, 0) for key in one | other}


def _add(counts: dict[str, float], key: str, weight: float) -> None:
    counts[key] = counts.get(key, 0) + weight


def binarised(tree: Tree) -> Tree | None:
    """Two children to a node, or one that is a tagged word. Only the parser reads what follows ^."""
    if not tree.children:
        return None
    if tree.is_preterminal:
        return _retagged(tree)
    children = _with_whole_names([child for child in map(binarised, tree.children) if child])
    label = tree.label.partition("-")[0] or tree.label
    if len(children) < 2:
        if children and children[0].is_preterminal and label != ROOT:
            return Tree("NP^base" if label == "NP" else label + "^word", (children[0],))
        return children[0] if children else None
    if label == "NP" and children[-1].label == "POS":
        label = "NP^owner"
    elif label == "NP" and (children[0].is_preterminal and not children[-1].label.startswith(("PP", "SBAR"))):
        label = "NP^base"
    elif label == "PP" and children[0].label in ("OF", "THAN"):
        label = f"PP^{children[0].label}"
    elif label == "VP":
        label = f"VP^{_first_tag(children[0])}"
    return _nested(label, children)


def plain_label(label: str) -> str:
    """Without the parser's annotation or a tag's inflection."""
    return _INFLECTED.get(label) or label.partition("^")[0]


def simplified(tree: Tree) -> Tree:
    """A binarised tree without the parser's annotations, inflections and phrases of one word."""
    if tree.is_preterminal:
        return Tree(plain_label(tree.label), tree.children)
    if len(tree.children) == 1:
        return simplified(tree.children[0])
    return Tree(plain_label(tree.label), tuple(map(simplified, tree.children)))


def _retagged(preterminal: Tree) -> Tree | None:
    tag, word = preterminal.label, preterminal.children[0].label.lower()
    if not tag[0].isalpha():
        return None  # punctuation
    tag = _MERGED_TAGS.get(tag, tag)
    return tagged(tag if tag == NAME else FUNCTION_TAGS.get(word, tag), word)


def _with_whole_names(children: list[Tree]) -> list[Tree]:
    """Names and numbers reach the parser as one token each."""
    merged: list[Tree] = []
    for tag, run in groupby(children, key=lambda child: child.label):
        if tag in (NAME, NUMERAL):
            merged.append(tagged(tag, " ".join(word for child in run for word in child.words())))
        else:
            merged += run
    return merged


def _first_tag(tree: Tree) -> str:
    tag = tree.preterminals()[0].label
    return tag if tag in ("VBN", "VBG", "VB") else "finite"


def _nested(label: str, children: list[Tree]) -> Tree:
    """A verb takes its complements one by one, and a noun phrase its modifiers; all else branches right."""
    if len(children) == 2:
        return Tree(label, tuple(children))
    plain, first = label.partition("^")[0].lstrip("@"), children[0].label.partition("^")[0]
    if plain == "WHNP" or (plain == first == "NP" and not label.startswith("@")):
        return Tree(label, (_nested(label, children[:-1]), children[-1]))
    if plain == "VP" and first.startswith(("VB", "VP")):
        return Tree(label, (_nested("@" + label.lstrip("@"), children[:-1]), children[-1]))
    return Tree(
        label, (children[0], _nested(f"@{plain}^{'base' if label.endswith('base') else first}", children[1:]))
    )
