"""From templates to the minimal automaton of their sentences, without spelling the sentences out."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from graphlib import TopologicalSorter

from slu_stream.errors import TooLargeError
from slu_stream.intent.data.templates import Group, Slot, Template
from slu_stream.intent.grammar.automaton import ACCEPT, Automaton, Fixed, Gap, Label
from slu_stream.words.normalise import normalise

MAX_STEPS = 400_000  # for one intent

_SPACE = re.compile(r"\s+")
_END, _NOTHING_LEFT = -1, 0

# A remainder is what is left of a template at some point: a stack of parts, known by a number.
Step = tuple[Label, int]


class AutomatonBuilder:
    def __init__(self) -> None:
        self._labels: dict[tuple[Label, str], int] = {}
        self._states: dict[tuple[tuple[int, int], ...], int] = {(): ACCEPT}
        self._starts: dict[str, int] = {}
        self._guards: dict[str, list[tuple[int, list[str]]]] = {}

    def add(self, intent: str, templates: Sequence[Template]) -> None:
        """Raises TooLargeError, and adds nothing, if the templates have too many ways through them."""
        walk = _Walk()
        firsts = [walk.stack([template], _NOTHING_LEFT) for template in templates]
        guards: dict[Gap, set[str]] = defaultdict(set)
        for first in firsts:
            labels = walk.labels_after(first)
            for gap in labels:
                if isinstance(gap, Gap) and (gap.requires or gap.excludes):
                    guards[gap].update(
                        word for each in labels if isinstance(each, str) for word in each.split()
                    )

        subsets = walk.determinise(frozenset(firsts))
        numbers: dict[frozenset[int], int] = {}
        for subset in TopologicalSorter({key: arcs.values() for key, arcs in subsets.items()}).static_order():
            arcs = sorted((self._number(label), numbers[after]) for label, after in subsets[subset].items())
            numbers[subset] = self._states.setdefault(tuple(arcs), len(self._states))
        self._starts[intent] = numbers[frozenset(firsts)]
        if guards:
            self._guards[intent] = [(self._number(gap), sorted(words)) for gap, words in guards.items()]

    def finish(self, openers: Iterable[str], closers: Iterable[str]) -> Automaton:
        return Automaton(
            [label for label, _ in self._labels],
            [list(arcs) for arcs in self._states],
            self._starts,
            self._guards,
            sorted(set(openers)),
            sorted(set(closers)),
        )

    def _number(self, label: Label) -> int:
        return self._labels.setdefault((label, repr(label)), len(self._labels))  # True is not 1


class _Walk:
    """The remainders of one intent's templates, and the words and slots that lead from each to the next."""

    def __init__(self) -> None:
        self._numbers: dict[tuple[Template, int], int] = {}
        self._stacks: list[tuple[Template, int]] = [("", _END)]
        self._steps: dict[int, list[Step]] = {_END: []}
        self._shuffles: dict[tuple[Template, ...], Group] = {}
        self._budget = MAX_STEPS

    def stack(self, parts: Sequence[Template], rest: int) -> int:
        for part in reversed(parts):
            if (part, rest) not in self._numbers:
                self._numbers[part, rest] = len(self._stacks)
                self._stacks.append((part, rest))
            rest = self._numbers[part, rest]
        return rest

    def labels_after(self, first: int) -> list[Label]:
        waiting, seen, labels = [first], {first}, []
        while waiting:
            for label, after in self._steps_from(waiting.pop()):
                labels.append(label)
                if after not in seen:
                    seen.add(after)
                    waiting.append(after)
        return list(dict.fromkeys(labels))

    def determinise(self, first: frozenset[int]) -> dict[frozenset[int], dict[Label, frozenset[int]]]:
        subsets: dict[frozenset[int], dict[Label, frozenset[int]]] = {}
        waiting = [first]
        while waiting:
            if (subset := waiting.pop()) in subsets:
                continue
            onward = defaultdict(set)
            for remainder in sorted(subset):
                for label, after in self._steps_from(remainder):
                    self._spend()
                    onward[label].add(after)
            subsets[subset] = {label: frozenset(afters) for label, afters in onward.items()}
            waiting += subsets[subset].values()
        return subsets

    def _steps_from(self, remainder: int) -> list[Step]:
        if remainder not in self._steps:
            self._steps[remainder] = list(dict.fromkeys(self._find_steps(remainder)))
        return self._steps[remainder]

    def _find_steps(self, remainder: int) -> Iterator[Step]:
        """Letters are gathered across brackets, since "lamp[s]" is two words and not three."""
        waiting, seen = [(remainder, "")], set()
        while waiting:
            if (place := waiting.pop()) in seen:
                continue
            seen.add(place)
            self._spend()
            at, letters = place
            part, rest = self._stacks[at]
            if isinstance(part, Group):
                waiting += [(self.stack(parts, rest), letters) for parts in self._unfold(part)]
            elif isinstance(part, str) and at != _NOTHING_LEFT:
                head, *tail = _SPACE.split(part, maxsplit=1)
                if not tail:
                    waiting.append((rest, letters + head))
                elif words := normalise(letters + head):
                    yield " ".join(words), self.stack(list(filter(None, tail)), rest)
                else:
                    waiting.append((self.stack(tail, rest), ""))
            elif words := normalise(letters):
                yield " ".join(words), at
            else:
                yield _label(part), rest

    def _unfold(self, group: Group) -> Iterator[Sequence[Template]]:
        if group.kind == "sequence":
            yield group.parts
            return
        for index, part in enumerate(group.parts):
            others = group.parts[:index] + group.parts[index + 1 :] if group.kind == "shuffled" else ()
            if others and others not in self._shuffles:
                self._spend(len(others))
                self._shuffles[others] = Group("shuffled", others)
            yield [part, self._shuffles[others]] if others else [part]

    def _spend(self, steps: int = 1) -> None:
        self._budget -= steps
        if self._budget < 0:
            raise TooLargeError(f"its templates take more than {MAX_STEPS:,} steps to compile")


def _label(part: str | Slot | Fixed) -> Label:
    return part.gap if isinstance(part, Slot) else part
