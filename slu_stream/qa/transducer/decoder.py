"""k-best decoding of a forest: each phrase keeps its best few meanings, and types prune the rest."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

from slu_stream.qa.english import FUNCTION_TAGS, is_graded, is_ordinary
from slu_stream.qa.syntax.parser import Forest, Parse
from slu_stream.qa.syntax.tokens import Token
from slu_stream.qa.syntax.trees import Tree
from slu_stream.qa.transducer.features import POLARITIES, Site, Step
from slu_stream.qa.transducer.meanings import Meaning, marker, state
from slu_stream.qa.transducer.rules import BRIDGE, Bindings, Rule, index_of, is_variable
from slu_stream.qa.transducer.terminals import SCORE, Hypothesis, Terminals, Trace, Transducer

# Two meanings that meet, and an unspoken link, seldom add more than this to a score.
_BEST_MEETING, _BEST_BRIDGE = 2.0, 1.0
_TRIES = 8  # for each place in a beam

_Option: TypeAlias = tuple[float, Callable[..., Meaning | None] | None, tuple[Any, ...], Trace]
"""A score, and a meaning as a function and its arguments: it is worked out only if the beam has room."""


class Beam(NamedTuple):
    size: int
    margin: float
    """How far below a phrase's best score a meaning may lie."""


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
    """For one forest. `allows` limits the constants and operators, for training to find a gold derivation."""

    def __init__(
        self,
        transducer: Transducer,
        tokens: Sequence[Token],
        forest: Forest,
        beam: Beam,
        allows: Callable[[object], bool] | None = None,
    ) -> None:
        self._rules, _, self._lexicon, self._algebra, _, self._scorer = transducer
        self._forest, self._beam, self._allows = forest, beam, allows or (lambda _: True)
        self._terminals = Terminals(transducer, tokens, self._allows)
        self._operating = {token.text for token in tokens if self._can_operate(token.text)}
        self._chart: dict[tuple[str, ...], list[Hypothesis]] = {}
        self._length, self._context = len(tokens), cache(self._labels_and_openers)

    def decode(self) -> list[Hypothesis]:
        """The best meanings of the whole question, best first."""
        found = self._best(self._options([Parse(0.0, self._forest.tree)]), 2 * self._beam.size)
        return [*found, *self._terminals.last_steps(found)]

    def _decoded(self, node: Tree) -> list[Hypothesis]:
        """The best meanings of a phrase in the state `set`, however it is bracketed."""
        words = self._terminals.words(node)
        if words not in self._chart:
            options = self._options(self._forest.ways[words])
            is_whole = len(words) == self._length
            kept = self._best(options, self._beam.size * (2 if is_whole else 1), is_whole)
            if self._operating.issubset(words):  # no operator is still to come
                kept = [each for each in kept if each[1].operator or not each[1].by]
            # The words that say what is asked of a name may lie elsewhere, as in "people (live in peru)".
            if not any(meaning.named for _, meaning, _ in kept):
                kept += self._best([each for each in options if not each[1] and each[2][0].named][:1], 2)
            self._chart[words] = kept
        return self._chart[words]

    def _options(self, ways: list[Parse]) -> list[_Option]:
        """The best whole meaning so far sets a floor, which spares most of the work of later rules."""
        found: list[_Option] = []
        floor = -math.inf
        for loss, node in ways:
            parse = self._scorer.parsed(round(loss))
            found += [(s + parse.score, None, (m,), (t, parse)) for s, m, t in self._terminals.sets(node)]
            applications = [self._applied(*match, node, parse) for match in self._rules.matches(node)]
            for score, trace, at in sorted(applications, key=SCORE, reverse=True):
                if produced := self._produce(at.rule.right, at, floor - score):
                    found += [
                        (score + more, make, parts, (trace, below)) for more, make, parts, below in produced
                    ]
                    more, make, parts, _ = max(produced, key=SCORE)
                    if score + more - self._beam.margin > floor:
                        meaning = make(*parts) if make else parts[0]
                        if meaning and not meaning.is_waiting:
                            floor = score + more - self._beam.margin
        return found

    def _best(self, options: list[_Option], size: int, is_whole: bool = False) -> list[Hypothesis]:
        """Meanings that wait for an argument may never get it, so they do not compete with the rest."""
        options.sort(key=SCORE, reverse=True)
        kept: dict[Meaning, Hypothesis] = {}
        alike: dict[object, int] = {}
        room, floors = [size, size], [-math.inf, -math.inf]
        for score, make, parts, trace in islice(options, _TRIES * size):
            if score < floors[False] or not room[False]:
                break
            meaning = make(*parts) if make else parts[0]
            if meaning is None or meaning in kept:
                continue
            is_waiting = meaning.is_waiting
            if is_whole and is_waiting and self._algebra.close(meaning) is None:
                continue
            shape = (meaning.types, meaning.operator, meaning.by is None, meaning.than is None, meaning.asked)
            if score >= floors[is_waiting] and room[is_waiting] and alike.get(shape, 0) < size // 2:
                kept[meaning] = (score, meaning, trace)
                alike[shape] = alike.get(shape, 0) + 1
                room[is_waiting] -= 1
                floors[is_waiting] = max(floors[is_waiting], score - self._beam.margin)
        return list(kept.values())

    def _can_operate(self, word: str) -> bool:
        return is_graded(word) or " " in word or bool(self._lexicon.operators(word).keys() - {"count"})

    def _applied(
        self, rule: Rule, bindings: Bindings, node: Tree, parse: Step
    ) -> tuple[float, Trace, _Application]:
        """The score of the rule, of the node that it is applied to and of the words that it deletes."""
        step = self._scorer.rule(rule, *self._context(node))
        score, trace = step.score + parse.score, [step, parse]
        for index in rule.deleted():
            cost, dropped = self._terminals.dropped(bindings[index])
            score, trace = score + cost, [*trace, *dropped]
        return score, tuple(trace), _Application(rule, node, bindings)

    def _labels_and_openers(self, node: Tree) -> tuple[tuple[str, ...], tuple[str, ...]]:
        phrases = [child for child in node.children if child.children]
        return (node.label, *(child.label for child in phrases)), tuple(map(self._opener, phrases))

    def _meanings(self, right: Tree, at: _Application) -> list[Hypothesis]:
        """Of a part of a rule's right side."""
        if is_variable(right.label):
            bound = at.bindings[index_of(right.label)]
            return self._bare_word(bound) if bound is at.node else self._decoded(bound)
        return self._best(self._produce(right, at, -math.inf), self._beam.size)

    def _produce(self, right: Tree, at: _Application, floor: float) -> list[_Option]:
        """Options that score under `floor` need not be given."""
        label = right.label
        if is_variable(label):
            return _made([each for each in self._meanings(right, at) if each[0] >= floor or each[1].named])
        if label in ("join", "by"):
            phrase = at.phrase(right.children[0])
            if phrase is not None and not self._terminals.is_phrase(phrase):
                return []
            if label == "by":
                return _made(self._measures(phrase, at))
            return self._joins(phrase, right.children[1], at, floor)
        if label not in ("and", "any") and not self._allows(label):
            return []
        if label in ("and", "or", "each"):
            return self._combined(right, at, floor)
        if not right.children:
            return [(0.0, None, (marker(label),), ())]
        apply = self._algebra.apply
        return [(s, apply, (label, meaning), t) for s, meaning, t in self._meanings(right.children[0], at)]

    def _bare_word(self, node: Tree) -> list[Hypothesis]:
        """A string value, or a name that is a common noun too, may stand for its members: "comedies"."""
        is_common = is_ordinary(node.children[0].label.rpartition(" ")[2], rare=True)
        found = self._terminals.names(node)
        return [each for each in found if each[1].named and (is_common or self._terminals.is_value(each[1]))]

    def _combined(self, right: Tree, at: _Application, floor: float) -> list[_Option]:
        one, other = right.children
        if right.label == "and" and _is_bridge(one):
            one, other = other, one
        if not (firsts := self._meanings(one, at)):
            return []
        first_at, second_at = _variable(one), _variable(other)
        opener = self._opener(at.bindings[max(first_at, second_at)]) if min(first_at, second_at) >= 0 else ""
        how = right.label + " reversed" * (first_at > second_at)
        if right.label == "and" and _is_bridge(other):
            return self._bridges(firsts, other.children[1], at, floor, (how + " bridge", opener))
        head = () if right.label == "and" else (right.label,)
        combine, met = self._algebra.unite if head else self._algebra.intersect, self._scorer.met
        options: list[_Option] = []
        for more, second, further in self._meanings(other, at):
            for score, first, trace in firsts:
                if score + more + _BEST_MEETING < floor:
                    break
                if first.types & second.types:
                    step = met(how, opener, state(first), state(second))
                    options.append(
                        (score + more + step.score, combine, (*head, first, second), (trace, step, further))
                    )
        return options

    def _bridges(
        self,
        firsts: list[Hypothesis],
        operand: Tree,
        at: _Application,
        floor: float,
        meeting: tuple[str, str],
    ) -> list[_Option]:
        """Both ends are known, so the link between them may be a path."""
        site = self._site(None, operand, at)
        options: list[_Option] = []
        opener, bridge = FUNCTION_TAGS.get(site.marker, ""), self._algebra.bridge
        for more, second, further in self._meanings(operand, at):
            if more + firsts[0][0] + _BEST_MEETING < floor or not self._algebra.can_join(second):
                continue
            chain, ends = self._scorer.chained(True, "", opener, second.bare), self._terminals.ends(second)
            for score, first, trace in firsts:
                step = self._scorer.met(*meeting, state(first), state(second))
                if (so_far := score + more + chain.score + step.score) + _BEST_BRIDGE < floor:
                    continue
                for last, link, words in self._terminals.bridges(site, first.types, ends):
                    if so_far + last < floor:
                        break
                    options.append(
                        (so_far + last, bridge, (first, link, second), (trace, words, chain, step, further))
                    )
        return options

    def _joins(self, phrase: Tree | None, operand: Tree, at: _Application, floor: float) -> list[_Option]:
        if not self._terminals.can_be_relation(phrase) or not (operands := self._meanings(operand, at)):
            return []
        site, join = self._site(phrase, operand, at), self._algebra.join
        is_weak, opener = phrase is None or site.word in FUNCTION_TAGS, FUNCTION_TAGS.get(site.marker, "")
        options: list[_Option] = []
        for score, meaning, trace in operands:
            chain = self._scorer.chained(is_weak, site.tag, opener, meaning.bare)
            can_join = self._algebra.can_join(meaning)
            relations = self._terminals.relations(phrase, site, self._terminals.ends(meaning))
            for more, relation, words in relations[: self._beam.size]:
                if more < relations[0][0] - self._beam.margin or score + more + chain.score < floor:
                    break
                if (is_value := self._terminals.gives_values(relation)) or can_join:
                    kind = "weak " * is_weak + ("value" if is_value else "link")
                    step = self._scorer.met("join " + site.order, site.marker, kind, state(meaning))
                    total = score + more + chain.score + step.score
                    options.append((total, join, (relation, meaning), (words, chain, step, trace)))
        return options

    def _measures(self, phrase: Tree | None, at: _Application) -> list[Hypothesis]:
        if not self._operating:
            return []
        operator = next((word for word in at.rule.right.words() if word in POLARITIES), None)
        return self._terminals.measures(phrase, operator)[: self._beam.size]

    def _site(self, phrase: Tree | None, operand: Tree, at: _Application) -> Site:
        index = _variable(operand)
        opener = self._opener(at.bindings[index]) if index >= 0 else ""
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
        is_first = index < 0 or at.bindings.index(phrase) < index
        return Site("before" if is_first else "after", at.node.label, word, tag, opener)

    def _opener(self, node: Tree) -> str:
        word = self._terminals.words(node)[0]
        return word if word in FUNCTION_TAGS else ""


def _made(hypotheses: list[Hypothesis]) -> list[_Option]:
    return [(score, None, (meaning,), trace) for score, meaning, trace in hypotheses]


@lru_cache(1024)
def _variable(right: Tree) -> int:
    """The index of its first variable, or -1."""
    return min((index_of(word) for word in right.words() if is_variable(word)), default=-1)


def _is_bridge(right: Tree) -> bool:
    return right.label == "join" and right.children[0].label == BRIDGE
