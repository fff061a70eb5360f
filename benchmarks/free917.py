"""Free917 with its supplied trees and lexicons. Without Freebase, its graph has names but no facts."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from pathlib import Path

from slu_stream.files import read_rows
from slu_stream.qa.corpus import Example
from slu_stream.qa.english import FUNCTION_TAGS, lemmas
from slu_stream.qa.forms import And, Count, Entity, Form, Join, Number, Relation, intersect
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.survey import survey
from slu_stream.qa.store.base import Literal, Row
from slu_stream.qa.store.options import StoreOptions
from slu_stream.qa.store.vocabulary import RDF, RDFS, SKOS, XSD
from slu_stream.qa.syntax.parser import Forest
from slu_stream.qa.syntax.tokens import Token, expanded
from slu_stream.qa.syntax.treebank import NAME, NUMERAL, ROOT, binarised, simplified
from slu_stream.qa.syntax.trees import Tree, read_tree, tagged
from slu_stream.words.normalise import normalise

ANY = "fb:any"  # the corpus's [], a link by any predicate
LABEL = RDFS + "label"
ALIAS = SKOS + "altLabel"
TYPE = RDF + "type"
YEAR = Literal("2000", XSD + "integer")


class NoFacts:
    """A store in which every form denotes nothing."""

    def query(self, sparql: str, timeout: float) -> list[Row]:
        return []

    def close(self) -> None:
        pass


def read_lexicon(path: Path) -> list[list[str]]:
    with path.open(newline="") as file:
        return list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def open_graph(folder: Path) -> Graph:
    """Everything is of one type, so that any predicate may join any entity, as in the paper."""
    one, other = "fb:one", "fb:other"
    triples = [(thing, TYPE, "fb:Topic") for thing in (one, other)] + [(one, ANY, other), (one, ANY, one)]
    triples.append((ANY, LABEL, Literal("any")))
    for phrase, entity in read_lexicon(folder / "entities.tsv"):
        triples += [(entity, TYPE, "fb:Topic"), (entity, ALIAS, Literal(phrase))]
    for phrase, written in read_lexicon(folder / "predicates.tsv"):
        predicate = written.removeprefix("!")
        triples += [
            (one, predicate, YEAR if phrase.isdigit() else other),
            (predicate, ALIAS, Literal(phrase)),
        ]
        triples += [(one, predicate, other), (predicate, LABEL, Literal(predicate.rpartition(".")[2]))]
    return Graph(NoFacts(), survey(dict.fromkeys(triples), "en"), {}, StoreOptions())


def read_split(path: Path) -> Iterator[Example]:
    for _, row in read_rows(path, dict):
        words = tuple(normalise(row["question"].replace(" 's", "'s")))
        yield Example(words, form_of(read_tree(row["ldcs_tree"])), tree=read_tree(row["tree"]))


def form_of(tree: Tree) -> Form:
    if tree.label == "ID":
        predicate, *operands = tree.children
        relation = Relation(predicate.label.removeprefix("!"), predicate.label.startswith("!"))
        return Join(relation, intersect(*map(form_of, operands)))
    if tree.label == "COUNT":
        return Count(form_of(tree.children[0]))
    if tree.label in ("DATE", "NUMBER"):
        return Number(float(tree.children[0].label.partition("_")[0]))
    return Entity(tree.label if ":" in tree.label else f"fb:{tree.label}")


def with_bridges(example: Example, graph: Graph) -> Example:
    """For training: a predicate over an entity that no word of the question expresses becomes []."""
    said = {lemma for word in example.words if word not in FUNCTION_TAGS for lemma in lemmas(word)}

    def bridged(form: Form, is_inner: bool) -> Form:
        if isinstance(form, Join):
            term = graph.catalogue.predicates.get(form.relation.iri)
            is_said = term and any(
                said.intersection(lemmas(word)) for name in term.names[1:] for word in name
            )
            if is_inner and isinstance(form.operand, Entity) and not is_said:
                return Join(Relation(ANY), form.operand)
            return Join(form.relation, bridged(form.operand, True))
        if isinstance(form, And):
            return intersect(*(bridged(operand, is_inner) for operand in form.operands))
        return Count(bridged(form.operand, is_inner)) if isinstance(form, Count) else form

    return example._replace(form=bridged(example.form, False), tree=None)


def matches(found: Form, gold: Form) -> bool:
    """The same form, but that [] matches any predicate."""
    if isinstance(found, Join) and isinstance(gold, Join):
        return (found.relation == gold.relation or found.relation.iri == ANY) and matches(
            found.operand, gold.operand
        )
    if isinstance(found, And) and isinstance(gold, And):
        paired = all(any(matches(part, other) for part in found.operands) for other in gold.operands)
        return paired and len(found.operands) == len(gold.operands)
    if isinstance(found, Count) and isinstance(gold, Count):
        return matches(found.operand, gold.operand)
    return found == gold


class SuppliedTrees:
    """A parser that looks the tree up, and puts each token in the place of the word where it begins."""

    def __init__(self, examples: Sequence[Example]) -> None:
        self._trees = {letters("".join(expanded(example.words))): example.tree for example in examples}

    def parse(
        self, tokens: Sequence[Token], breadth: float, phrases: Iterable[tuple[int, int]] = ()
    ) -> Forest:
        tree = self._trees[letters("".join(token.text for token in tokens))]
        ends = list(accumulate(len(letters(word)) for word in tree.words()))
        starts = accumulate((len(letters(token.text)) for token in tokens), initial=0)
        places: list[list[Token]] = [[] for _ in ends]
        for token, start in zip(tokens, starts, strict=False):
            places[next((at for at, end in enumerate(ends) if start < end), -1)].append(token)
        waiting = iter(places)

        def refilled(node: Tree) -> Tree:
            if not node.is_preterminal:
                return Tree(node.label, tuple(map(refilled, node.children)))
            tag = (
                "NN" if node.label.startswith((NAME, NUMERAL)) or not node.label[0].isalpha() else node.label
            )
            return Tree(
                "NP", tuple(Tree("NP", (tagged(token.tag or tag, token.text),)) for token in next(waiting))
            )

        return Forest.of(Tree(ROOT, (simplified(binarised(refilled(tree))),)))


def letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())
