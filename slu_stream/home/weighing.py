"""The likeliest outcome of a lattice. Paths and parses that come to the same deed add up."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from slu_stream.home.dialogue import OFF_TOPIC, Outcome, Turn
from slu_stream.home.linking.resolver import UNABLE, UNCONFIRMED, UNKNOWN_DEVICE
from slu_stream.home.parsing.clause import Clause
from slu_stream.home.parsing.parser import Parse
from slu_stream.lattice import Hypothesis

_TEMPERATURE = 2.0  # recognisers are too sure of their best path
_LEAST_SHARE = 0.02  # of a path that is read, against the best one's
_SETTLED = 0.9  # the share of all the weight, read or not, at which no further path is read

# How likely a parse is to be what was said, for what it comes to, against one that can be carried out.
_PLAUSIBILITY = {OFF_TOPIC: 0.4, UNKNOWN_DEVICE: 0.2, UNABLE: 0.2, "negated": 2.0}
_PLAUSIBILITY |= {"time": 0.6, "missing slot: name": 0.4}
_UNTRIED = 0.4  # the same, for the parses that are not tried
_MISHEARD = 0.4  # a further factor for a whole path that names no device of the home's for sure


@dataclass
class Reading:
    outcome: Outcome
    text: str  # of the best path that comes to it
    weight: float = 0.0
    clauses: Sequence[Clause] = ()  # of the first parse that comes to it
    rivals: Sequence["Reading"] = ()  # of the likeliest, for explanations


def likeliest(
    paths: Sequence[Hypothesis], parse: Callable[[Sequence[str]], list[Parse]], turn: Turn
) -> tuple[Reading, float]:
    """With its share of the weight. `paths` come best first, and that one must have a parse."""
    shares = [math.exp((paths[0].cost - path.cost) / _TEMPERATURE) for path in paths]
    tally, unread = _Tally(turn), sum(shares)
    for path, share in zip(paths, shares, strict=True):
        if share >= _LEAST_SHARE:
            tally.add(path.text, share, parse(path.words))
        unread -= share
        best = max(tally.readings.values(), key=lambda reading: reading.weight)
        if best.weight > _SETTLED * (tally.total + unread):
            break
    best.rivals = [each for each in tally.readings.values() if each is not best]
    return best, best.weight / (tally.total + unread * _UNTRIED)


class _Tally:
    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self.readings: dict[str, Reading] = {}
        self.total = 0.0

    def add(self, text: str, share: float, parses: list[Parse]) -> None:
        untried = 1.0
        for parse in parses:
            outcome = self._turn.take(parse.clauses)
            reason = outcome.objection.reason if outcome.objection else ""
            if reason in (UNKNOWN_DEVICE, UNCONFIRMED) and parse is parses[0]:
                share *= _MISHEARD
            weight = share * parse.probability * _PLAUSIBILITY.get(reason, 1.0)
            reading = Reading(outcome, text, clauses=parse.clauses)
            self.readings.setdefault(_deed(outcome), reading).weight += weight
            self.total, untried = self.total + weight, untried - parse.probability
            if self._turn.resolver.effort.is_exhausted:
                break
        self.total += share * untried * _UNTRIED


def _deed(outcome: Outcome) -> str:
    if plan := outcome.plan:
        return repr((plan.steps, plan.values)).lower()
    return repr(outcome.objection and (outcome.objection.reason, outcome.objection.speech))
