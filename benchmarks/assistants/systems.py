"""Each way of getting an action from an utterance: a peer or slu-stream, on what the recogniser gave."""

import json
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.assistants.assistant import Match, Matcher
from slu_stream import Engine
from slu_stream.lattice import best_paths, from_arcs


class Verdict(NamedTuple):
    action: Match | None
    seconds: float
    note: str = ""
    guess: Match | None = None  # slu-stream's best, acted on or not


System = Callable[[dict], Verdict]


def with_nbest(row: dict, length: int) -> dict:
    """A clean sentence is its own only hypothesis."""
    if "lattice" not in row:
        return row | {"nbest": [(row["transcript"], 0.0)]}
    lattice = from_arcs(row["lattice"]["arcs"], row["lattice"].get("finals"))
    return row | {"nbest": [(path.text, -path.cost) for path in best_paths(lattice, length)]}


class Peer:
    """A matcher whose verdicts are stored with the time that they took, since some are slow."""

    def __init__(self, matcher: Matcher, path: Path) -> None:
        self._matcher, self._path = matcher, path
        self._known = dict(map(json.loads, path.read_text().splitlines())) if path.exists() else {}

    def views(self) -> dict[str, System]:
        return {"1-best": self._top, "n-best, first match": self._first, "n-best, best score": self._best}

    def _top(self, row: dict) -> Verdict:
        return self._ask(row["nbest"][0][0], row["implied"])

    def _first(self, row: dict) -> Verdict:
        seconds = 0.0
        for text, _ in row["nbest"]:
            verdict = self._ask(text, row["implied"])
            seconds += verdict.seconds
            if verdict.action:
                break
        return verdict._replace(seconds=seconds)

    def _best(self, row: dict) -> Verdict:
        verdicts = [self._ask(text, row["implied"]) for text, _ in row["nbest"]]
        best = max(verdicts, key=lambda verdict: verdict.action.score if verdict.action else float("-inf"))
        return best._replace(seconds=sum(verdict.seconds for verdict in verdicts))

    def _ask(self, text: str, implied: dict[str, str]) -> Verdict:
        key = json.dumps([text, implied])
        if key not in self._known:
            began = time.process_time()
            self._known[key] = self._matcher(text, implied), time.process_time() - began
            with self._path.open("a") as file:
                print(json.dumps([key, self._known[key]]), file=file)
        found, seconds = self._known[key]
        return Verdict(found and Match(*found), seconds, text)


def engine_views(engine: Engine) -> dict[str, System]:
    inputs = {
        "1-best": lambda row: {"text": row["nbest"][0][0]},
        "n-best": lambda row: {"nbest": row["nbest"]},
        "lattice": lambda row: {"lattice": row["lattice"]},
    }
    return {view: partial(_understand, engine, pick) for view, pick in inputs.items()}


def _understand(engine: Engine, pick: Callable[[dict], dict], row: dict) -> Verdict:
    request = pick(row) | {"implied": row["implied"]}
    began = time.process_time()
    result = engine.understand(request)
    seconds = time.process_time() - began
    if result.error:
        raise RuntimeError(f"{row['id']}: {result.error.message}")
    acts = result.status == "ok" and result.answer is None  # a question to the graph switches nothing
    slots = {slot.name: slot.value for slot in result.slots}
    guess = Match(result.alternatives[0].intent, slots, result.confidence)
    note = f"{result.text} ({result.confidence:.2f}) {result.reason or ''}"
    return Verdict(guess if acts else None, seconds, note, guess)
