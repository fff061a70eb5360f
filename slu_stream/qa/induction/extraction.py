"""Rules from mappings."""

from collections import Counter
from collections.abc import Iterable, Iterator

from slu_stream.qa.induction.costs import CostEnsemble
from slu_stream.qa.induction.mapping import Correspondence, Limits, Nodes, cheapest_mapping
from slu_stream.qa.induction.targets import CLASS, NAME, PREDICATE, Target
from slu_stream.qa.syntax.trees import Path, Tree
from slu_stream.qa.transducer.rules import BRIDGE, Rule, is_variable, variable

_GENERAL_SHARE = 0.05


def extract_rules(source: Tree, target: Target, limits: Limits) -> list[Rule]:
    """The rules of the cheapest mapping, but for those that the lexicon makes on the spot."""
    sources, targets = Nodes(source), Nodes(target.tree)
    costs = CostEnsemble(sources, targets, target)
    _, mapping = cheapest_mapping(sources, targets, costs, limits)
    rules = []
    for pair in mapping:
        if pair.variables or target.tree.at(pair.target).label not in (NAME, CLASS, PREDICATE):
            kept = [
                at
                for at, path in enumerate(targets.paths)
                if _is_kept(path, pair.target, [t for _, t in pair.variables])
            ]
            operators = [at for at in kept if costs.is_operator(at) and targets.trees[at].label != "exists"]
            spoken = [
                [
                    sources.paths[word]
                    for word in costs.anchors[at]
                    if _is_kept(sources.paths[word][:-1], pair.source, [s for s, _ in pair.variables])
                ]
                for at in operators
            ]
            # An operator with no word, or a bridge alone, would be offered for every phrase of this shape.
            if all(spoken) and (spoken or pair.variables):
                rules.append(_rule(source, target.tree, pair, [word for words in spoken for word in words]))
    return rules


def selected(rules: Iterable[Rule], examples: int) -> Iterator[Rule]:
    """The rules worth keeping, and versions for any labels of those that have words or are common."""
    counts = Counter(rules)
    shapes: Counter[Rule] = Counter()
    for rule, count in counts.items():
        # A large rule that was seen once mostly makes up for a wrong parse.
        if count == 1 and examples >= 200 and (not rule.words() or len(rule.left.words()) > 3):
            continue
        yield rule
        shapes[rule.unlabelled()] += count
    for rule, count in shapes.items():
        is_flat = all(not child.children and ":" in child.label for child in rule.left.children)
        if rule.words() or (is_flat and count >= max(10, _GENERAL_SHARE * examples)):
            yield rule


def _is_kept(path: Path, root: Path, variables: list[Path]) -> bool:
    return path[: len(root)] == root and not any(path[: len(bound)] == bound for bound in variables)


def _rule(source: Tree, target: Tree, pair: Correspondence, operator_words: list[Path]) -> Rule:
    bound = dict(pair.variables)
    needed = [*bound, *operator_words]
    paths: list[Path] = []

    def cut(path: Path) -> None:
        """What holds no variable and no operator's word becomes a deleting variable."""
        if path in bound or not any(wanted[: len(path)] == path for wanted in needed):
            paths.append(path)
        else:
            for index in range(len(source.at(path).children)):
                cut((*path, index))

    cut(pair.source)
    left = {
        path: variable(i, source.at(path).label if source.at(path).children else "")
        for i, path in enumerate(paths)
    }
    right = {path: BRIDGE for path, node in target.walk() if node.label == PREDICATE}
    right |= {image: variable(paths.index(path)) for path, image in bound.items()}
    return Rule(source.fragment(pair.source, left), _in_order(target.fragment(pair.target, right)))


def _in_order(right: Tree) -> Tree:
    """One spelling for right sides that differ only in the order of `and`."""
    children = tuple(map(_in_order, right.children))
    return Tree(right.label, tuple(sorted(children, key=_order)) if right.label == "and" else children)


def _order(right: Tree) -> tuple[list[str], str]:
    return [word for word in right.words() if is_variable(word)], str(right)
