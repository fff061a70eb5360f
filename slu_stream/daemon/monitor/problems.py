"""Standing problems: what an operator has to mend, for as long as it lasts."""

import time
from collections.abc import Iterable
from typing import NamedTuple


class Problem(NamedTuple):
    source: str  # the part that has it, such as `model` or `plugin wyoming`
    message: str


class StandingProblems:
    """The parts only say what is wrong now. This remembers since when."""

    def __init__(self) -> None:
        self._since: dict[str, float] = {}

    def update(self, problems: Iterable[Problem]) -> list[dict[str, object]]:
        """Oldest first. A source's message may change meanwhile, as an outage's cause does."""
        problems, now = list(dict.fromkeys(problems)), time.time()
        self._since = {source: self._since.get(source, now) for source, _ in problems}
        problems.sort(key=lambda problem: self._since[problem.source])
        return [{**problem._asdict(), "since": self._since[problem.source]} for problem in problems]
