"""k-best decoding: each subtree keeps its best few meanings, and types prune the rest."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from slu_stream.qa.lexicon.english import FUNCTION_TAGS, is_graded, is_ordinary
from slu_stream.qa.syntax.tokens import Token
from slu_stream.qa.syntax.treebank import NAME
from slu_stream.qa.syntax.trees import Tree
from slu_stream.qa.transducer.features import POLARITIES, Site, Step
from slu_stream.qa.transducer.meanings import Meaning, marker
from slu_stream.qa.transducer.rules import BRIDGE, Bindings, Rule, index_of, is_variable
from slu_stream.qa.transducer.terminals import SCORE, Hypothesis, Terminals, Trace, Transducer


class Beam(NamedTuple):
    size: int
    margin: float
    """How far below a subtree's best score a meaning may lie."""


class _Application(NamedTuple):
    rule: Rule
    node: Tree
    bindings: Bindings

    def phrase(self, predicate: Tree) -> Tree | None:
        return None if predicate.label == BRIDGE else self.bindings[index_of(predicate.label)]


def steps(trace: Trace) -> Iterator[Step]:
    for part in trace:
        if isinstance(part, Step):
            yield part
        else:
            yield from steps(part)


class Decoder:
    """Decodes the trees of one question. A subtree that several trees share is decoded once.

    `allows` limits the constants and operators, which is how training finds the gold derivation.
    """

    def __init__(
        self,
        transducer: Transducer,
        tokens: Sequence[Token],
        beam: Beam,
        allows: Callable[[object], bool] | None = None,
    ) -> None:
        self._rules, _, self._lexicon, self._algebra, self._scorer = transducer
        self._beam, self._allows = beam, allows or (lambda _: True)
        self._terminals = Terminals(transducer, tokens, self._allows)
        self._operators = sum(self._can_operate(token.text) for token in tokens)
        self._chart: dict[Tree, list[Hypothesis]] = {}

    def decode(self, node: Tree) -> list[Hypothesis]:
        """The best meanings of a subtree in the state `set`, best first."""
        if node not in self._chart:
            found = list(self._terminals.sets(node))
            words = [word for _, word in self._terminals.leaves(node)]
            for rule, bindings in self._rules.matches(node):
                if produced := self._produce(rule.right, _Application(rule, node, bindings)):
                    score, trace = self._applied(rule, node, bindings)
                    found += [(score + more, meaning, (trace, below)) for more, meaning, below in produced]
            if sum(map(self._can_operate, words)) == self._operators:  # no operator is still to come
                found = [each for each in found if each[1].operator or not each[1].is_waiting]
            found.sort(key=SCORE, reverse=True)
            kept = self._chart[node] = self._best(found)
            # The words that say what is asked of a name may lie elsewhere, as in "people (live in peru)".
            name = next((each for each in found if each[1].named and not each[1].is_waiting), None)
            if name and not any(meaning == name[1] for _, meaning, _ in kept):
                kept.append(name)
        return self._chart[node]

    def _best(self, ranked: Iterable[tuple[float, Meaning | None, Trace]]) -> list[Hypothesis]:
        """Meanings that wait for an argument may never get it, so they do not compete with the rest."""
        kept: dict[Meaning, Hypothesis] = {}
        alike: dict[object, int] = {}
        size, margin = self._beam
        room, floors = [size, size], [-math.inf, -math.inf]
        for score, meaning, trace in islice(ranked, 8 * size):
            if score < floors[False] or not room[False]:
                break
            if meaning is None or meaning in kept:
                continue
            is_waiting = meaning.is_waiting
            shape = (meaning.types, meaning.operator, meaning.by is None, meaning.than is None)
            if score >= floors[is_waiting] and room[is_waiting] and alike.get(shape, 0) < size // 2:
                kept[meaning] = (score, meaning, trace)
                alike[shape] = alike.get(shape, 0) + 1
                room[is_waiting] -= 1
                floors[is_waiting] = max(floors[is_waiting], score - margin)
        return list(kept.values())

    def _can_operate(self, word: str) -> bool:
        return is_graded(word) or any(operator != "count" for operator in self._lexicon.operators(word))

    def _applied(self, rule: Rule, node: Tree, bindings: Bindings) -> tuple[float, Trace]:
        """The score of the rule itself and of the words that it deletes."""
        phrases = [child for child in node.children if child.children]
        labels = (node.label, *(child.label for child in phrases))
        trace = [self._scorer.rule(rule, labels, tuple(map(self._opener, phrases)))]
        for index in rule.deleted():
            trace += self._terminals.dropped(bindings[index])
        return sum([step.score for step in trace]), tuple(trace)

    def _produce(self, right: Tree, at: _Application) -> list[Hypothesis]:
        label = right.label
        if is_variable(label):
            bound = at.bindings[index_of(label)]
            return self._bare_word(bound) if bound is at.node else self.decode(bound)
        if label in ("join", "by"):
            phrase = at.phrase(right.children[0])
            if phrase is not None and not self._terminals.is_phrase(phrase):
                return []
            return (
                self._joins(phrase, right.children[1], at) if label == "join" else self._measures(phrase, at)
            )
        if label not in ("and", "any") and not self._allows(label):
            return []
        if label in ("and", "or"):
            return self._combined(right, at)
        if not right.children:
            return [(0.0, marker(label), ())]
        applied = ((s, self._algebra.apply(label, m), t) for s, m, t in self._produce(right.children[0], at))
        return [(score, meaning, trace) for score, meaning, trace in applied if meaning]

    def _bare_word(self, node: Tree) -> list[Hypothesis]:
        """A name that is a common noun too may stand for its members, as "comedies" does."""
        is_common = node.label == NAME and is_ordinary(node.children[0].label.rpartition(" ")[2], rare=True)
        return list(self._terminals.sets(node)) if is_common else []

    def _combined(self, right: Tree, at: _Application) -> list[Hypothesis]:
        combine = self._algebra.intersect if right.label == "and" else self._algebra.unite
        firsts = self._produce(right.children[0], at)
        pairs = [
            (first[0] + second[0], first, second)
            for second in (self._produce(right.children[1], at) if firsts else ())
            for first in firsts
            if first[1].types & second[1].types
        ]
        if not pairs:
            return []
        pairs.sort(key=SCORE, reverse=True)
        return self._best((score, combine(one[1], two[1]), (one[2], two[2])) for score, one, two in pairs)

    def _joins(self, phrase: Tree | None, operand: Tree, at: _Application) -> list[Hypothesis]:
        if not (operands := self._produce(operand, at)):
            return []
        site, options = self._site(phrase, operand, at), []
        if operand.label == "any" and self._lexicon.strength(site.word) < 0.7:
            return []
        is_weak, opener = phrase is None or site.word in FUNCTION_TAGS, FUNCTION_TAGS.get(site.marker, "")
        for score, meaning, trace in operands:
            if self._algebra.can_join(meaning):
                chain = self._scorer.chained(is_weak, site.tag, opener, meaning.bare)
                relations = self._terminals.relations(phrase, site, meaning.types)
                options += [
                    (score + more + chain.score, relation, meaning, (words, chain, trace))
                    for more, relation, words in relations[: self._beam.size]
                    if more >= relations[0][0] - self._beam.margin
                ]
        options.sort(key=SCORE, reverse=True)
        join = self._algebra.join
        return self._best(
            (score, join(relation, meaning), trace) for score, relation, meaning, trace in options
        )

    def _measures(self, phrase: Tree | None, at: _Application) -> list[Hypothesis]:
        if not self._operators:
            return []
        operator = next((word for word in at.rule.right.words() if word in POLARITIES), None)
        return self._terminals.measures(phrase, operator)[: self._beam.size]

    def _site(self, phrase: Tree | None, operand: Tree, at: _Application) -> Site:
        indices = [index_of(word) for word in operand.words() if is_variable(word)]
        opener = self._opener(at.bindings[indices[0]]) if indices else ""
        if FUNCTION_TAGS.get(opener) not in ("IN", "OF", "DO", "BE", "HAVE"):
            opener = ""
        if phrase is None:
            return Site("bridge", at.node.label, "", "", opener)
        leaves = self._terminals.leaves(phrase)
        tag, word = next((leaf for leaf in reversed(leaves) if leaf.word not in FUNCTION_TAGS), leaves[-1])
        if operand.label == "any":
            return Site("any", at.node.label, word, tag, "" if tag == "NN" else "by")
        if self._opener(at.node) == "whose":
            return Site("whose", at.node.label, word, tag, opener)
        is_first = not indices or at.bindings.index(phrase) < indices[0]
        return Site("before" if is_first else "after", at.node.label, word, tag, opener)

    def _opener(self, node: Tree) -> str:
        word = self._terminals.leaves(node)[0].word
        return word if word in FUNCTION_TAGS else ""
