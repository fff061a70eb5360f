"""Model-written questions with their trees, for the shapes that the generator does not make."""

from pathlib import Path

from slu_stream.qa.syntax.trees import Tree, read_tree

TREES = Path(__file__).with_name("treebank.txt")


def treebank() -> list[Tree]:
    return [read_tree(line) for line in TREES.read_text().splitlines()]
