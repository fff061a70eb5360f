"""The verdict on a case, from what the devices did and what was said."""

import re
from dataclasses import dataclass, field

from benchmarks.homes.wishes import device_meets, lasts, timers_meet

VERDICTS = RIGHT, PARTLY, NOTHING, WRONG = "right", "partly", "nothing", "wrong"  # best first
_APOLOGY = re.compile(
    r"\W*(i.m )?(sorry|afraid)\b|\W*i (can.?t|cannot|couldn.t|don.t (know|see)|didn.t|haven.t changed)\b",
    re.I,
)
_DEED = re.compile(r"turned (on|off)\b", re.I)
_RAW_ERROR = re.compile(
    r"error (handling intent|communicating)|unexpected error|invalid slot|(?-i:\w(Error|Exception)\b)"
    r"|MatchFailed|MatchTargets|does not support entity|\{\{|\{%",
    re.I,
)


@dataclass(frozen=True)
class Seen:
    """What came of a case. `changed` and `later` have the values of the devices that differ from at first."""

    turns: list  # the rig's Turn for each thing said
    changed: dict = field(default_factory=dict)
    timers: list = field(default_factory=list)
    delays: list = field(default_factory=list)  # the timers of delayed commands
    later: dict = field(default_factory=dict)  # once those have run
    last_turn_acted: bool = True


def judge(case, first, seen):
    verdict = min((_by_states(case, each, first, seen) for each in case.outcomes), key=VERDICTS.index)
    if verdict != RIGHT or case.answer is None:
        return verdict
    if is_refusal(seen.turns[-1]):
        return PARTLY if any(case.outcomes) and (seen.changed or seen.timers) else NOTHING
    speech = seen.turns[-1].speech
    took_for_a_command = _DEED.match(speech) and not any(case.outcomes)  # its "on" is no answer
    return RIGHT if re.search(case.answer, speech, re.I) and not took_for_a_command else WRONG


def is_refusal(turn):
    """A question back counts too."""
    speech = turn.speech.strip()
    return bool(turn.error or turn.listens_again or not speech or speech[-1] == "?" or _APOLOGY.match(speech))


def holds_raw_error(turn):
    return turn.error == "intent-failed" or bool(_RAW_ERROR.search(turn.speech))


def _by_states(case, outcome, first, seen):
    if _is_mistimed(case, seen):
        return WRONG
    changed = seen.later if seen.delays else seen.changed
    touched = {*changed, *(["timer"] if seen.timers else [])}
    if touched - {*outcome, *case.may}:
        return WRONG
    marks = {
        name: timers_meet(wanted, seen.timers)
        if name == "timer"
        else device_meets(wanted, first[name], changed.get(name, first[name]))
        for name, wanted in outcome.items()
    }
    if all(map(all, marks.values())):
        # A wish that held from the start is no credit to an agent that did not understand.
        return NOTHING if outcome and not touched and _gave_up(seen.turns) else RIGHT
    astray = any(False in each or (name in touched and not any(each)) for name, each in marks.items())
    if astray and seen.last_turn_acted:  # else it is where an earlier turn left it
        return WRONG
    return PARTLY if touched else NOTHING


def _is_mistimed(case, seen):
    if case.after is None:
        return bool(seen.delays) and seen.later != seen.changed
    too_soon = seen.changed.keys() - {*case.may}
    return bool(too_soon) or not all(lasts(timer, case.after) for timer in seen.delays)


def _gave_up(turns):
    last = turns[-1]
    return any(turn.error for turn in turns) or (bool(last.speech) and is_refusal(last))
