"""Runs the best few readings, and gives each answer the probability that it is the right one."""

import math
import time
from collections.abc import Sequence
from typing import NamedTuple

from slu_stream.errors import TooLargeError
from slu_stream.qa.abstain.evidence import Account, Evidence, is_empty
from slu_stream.qa.abstain.network import Confidence, Network
from slu_stream.qa.readings import Reading
from slu_stream.qa.semantic_parser import SemanticParser
from slu_stream.qa.store.base import StoreUnavailableError
from slu_stream.results import Value

MAX_EXECUTED = 6
_RIVAL, _LAST_RESORT = 4.0, 9.0  # how far below the best score a reading is run; and if all above are empty
_BLAMED = 0.5  # the log odds that a word must cost to be named as the cause


class Candidate(NamedTuple):
    reading: Reading
    values: list[Value]
    account: Account
    standing: Evidence
    """How it compares with the other readings."""

    def evidence(self, without: int | None = None) -> Evidence:
        return self.account.evidence(self.values, without) | self.standing


class Verdict(NamedTuple):
    reading: Reading | None
    confidence: float = 0.0
    unknown_word: str | None = None
    """The word that costs the reading most confidence, if any costs much."""


class Judge:
    def __init__(self, parser: SemanticParser, confidence: Confidence) -> None:
        self._parser, self._network = parser, Network(confidence)
        self.store_seconds = 0.0

    def candidates(self, readings: Sequence[Reading]) -> list[Candidate]:
        if not readings:
            return []
        best = readings[0].score
        total = sum(math.exp(reading.score - best) for reading in readings)
        run = self._executed(readings)
        found = []
        for rank, (reading, values) in enumerate(run):
            agreeing = sum(math.exp(other.score - best) for other, theirs in run if theirs == values)
            standing = {
                "bias": 1.0,
                "behind": (best - reading.score) / 2,
                "first": float(rank == 0),
                "rivals": math.log(total),
                "agreed": agreeing / total,
                "behind only empty": float(rank > 0 and all(is_empty(r.form, v) for r, v in run[:rank])),
            }
            found.append(Candidate(reading, values, Account(reading, self._parser), standing))
        return found

    def judge(self, readings: Sequence[Reading]) -> Verdict:
        candidates = self.candidates(readings)
        if not candidates:
            return Verdict(None)
        logits = [self._network(candidate.evidence()) for candidate in candidates]
        top = max(*logits, 0.0)
        odds = [math.exp(logit - top) for logit in logits]
        shares = [
            sum(
                each for each, other in zip(odds, candidates, strict=True) if other.values == candidate.values
            )
            for candidate in candidates
        ]
        at = max(range(len(candidates)), key=lambda at: (shares[at], logits[at]))
        confidence = shares[at] / (sum(odds) + math.exp(-top))
        words = (self._costliest(candidates[each], logits[each]) for each in dict.fromkeys((at, 0)))
        word = next(filter(None, words), None)
        return Verdict(candidates[at].reading, confidence, word)

    def _costliest(self, candidate: Candidate, logit: float) -> str | None:
        costs = {at: self._network(candidate.evidence(at)) - logit for at in candidate.account.of_words}
        at = max(costs, key=costs.__getitem__, default=None)
        return candidate.reading.question.tokens[at].text if at is not None and costs[at] >= _BLAMED else None

    def _executed(self, readings: Sequence[Reading]) -> list[tuple[Reading, list[Value]]]:
        run: list[tuple[Reading, list[Value]]] = []
        started = time.perf_counter()
        try:
            for reading in readings[:MAX_EXECUTED]:
                reach = _LAST_RESORT if all(is_empty(r.form, values) for r, values in run) else _RIVAL
                if reading.score < readings[0].score - reach:
                    break
                run.append((reading, self._parser.graph.values(reading.form)))
        except (StoreUnavailableError, TooLargeError):
            if not run:  # a rival that is too slow is no reason to withhold the answer
                raise
        finally:
            self.store_seconds += time.perf_counter() - started
        return run
