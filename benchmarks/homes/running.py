"""Says each case of a home to each system, in a Home Assistant that holds that home."""

import tempfile
from pathlib import Path
from typing import NamedTuple

from benchmarks.homes.files import Case
from benchmarks.homes.judge import Seen, judge
from tests.home_assistant.rig import HomeAssistant


class Result(NamedTuple):
    home: str
    agent: str
    case: Case
    verdict: str
    seen: Seen
    first: dict  # every device's first values


def run_home(home, systems):
    results = []
    with tempfile.TemporaryDirectory() as folder, HomeAssistant(Path(folder), home.plan) as home_assistant:
        first = home_assistant.first_values()
        for agent, system in systems.items():
            with system(home_assistant, Path(folder)) as say:
                for case in home.cases:
                    seen = run_case(home_assistant, say, case)
                    results.append(Result(home.name, agent, case, judge(case, first, seen), seen, first))
    return results


def run_case(home_assistant, say, case):
    home_assistant.reset()
    turns, records = [], [{"changed": {}, "timers": []}]
    for text in case.turns:
        turns.append(say(text, room=case.room, conversation_id=turns[-1].conversation_id if turns else None))
        records.append(home_assistant.record())
    timers, later = records[-1]["timers"], {}
    if delays := [timer for timer in timers if timer["command"]]:
        home_assistant.run_delayed()
        later = home_assistant.record()["changed"]
    plain = [timer for timer in timers if not timer["command"]]
    acted = _ageless(records[-1]) != _ageless(records[-2])
    return Seen(turns, records[-1]["changed"], plain, delays, later, acted)


def _ageless(record):
    return record["changed"], [timer | {"age": None} for timer in record["timers"]]
