"""The totals, the misses, and every result as JSON."""

import json
from collections import Counter, defaultdict
from dataclasses import asdict

import numpy as np

from benchmarks.homes.judge import NOTHING, PARTLY, RIGHT, WRONG, holds_raw_error

_Z = 1.96
_DRAWS = 2000


def totals(results):
    by_agent = _grouped(results, lambda result: result.agent)
    yield "| Agent | Cases | Right | Wrong | Partly done | Nothing | Failures | Raw errors spoken |"
    yield "|---|" + "--:|" * 7
    for agent, own in by_agent.items():
        count, cases = Counter(result.verdict for result in own), len(own)
        raw = sum(holds_raw_error(turn) for result in own for turn in result.seen.turns)
        shares = _share(count[RIGHT], cases), _share(count[WRONG], cases)
        yield _row(agent, cases, *shares, count[PARTLY], count[NOTHING], cases - count[RIGHT], raw)
    (name, own), *others = by_agent.items()
    for other, theirs in others:
        yield f"\n{name} against {other}: {_comparison(own, theirs)}"
    yield from _breakdown("Kind", _grouped(results, lambda result: result.case.kind), by_agent)
    yield from _breakdown("Home", _grouped(results, lambda result: result.home), by_agent)


def misses(results):
    for result in results:
        if result.verdict == RIGHT:
            continue
        case, turns = result.case, result.seen.turns
        said = " >> ".join(
            text if turn.heard == text else f"{text} [heard: {turn.heard}]"
            for text, turn in zip(case.turns, turns, strict=True)
        )
        replies = " >> ".join(" ".join(turn.speech.split())[:160] or f"({turn.error})" for turn in turns)
        where = f"{result.home}/{case.room or '-'}"
        yield f"{result.verdict.upper()} {result.agent} {where} ({case.kind}): {said}"
        yield f"    want {_wanted(case)} | did {_done(result) or 'nothing'} | {replies}"


def as_json(results):
    rows = [
        {"home": result.home, "agent": result.agent, "verdict": result.verdict, **asdict(result.case)}
        | {
            "heard": [turn.heard for turn in result.seen.turns],
            "replies": [turn.speech for turn in result.seen.turns],
            "raw_error": any(map(holds_raw_error, result.seen.turns)),
            "did": _done(result),
        }
        for result in results
    ]
    return json.dumps(rows, indent=1, ensure_ascii=False)


def _breakdown(title, groups, agents):
    yield "\n" + _row(title, "Cases", *(f"{agent}: right, wrong" for agent in agents))
    yield "|---|" + "--:|" * (len(agents) + 1)
    for name, group in sorted(groups.items()):
        count, cases = Counter((result.agent, result.verdict) for result in group), len(group) // len(agents)
        yield _row(
            name, cases, *(f"{_share(count[each, RIGHT], cases)}, {count[each, WRONG]}" for each in agents)
        )


def _share(count, total):
    """With Wilson's 95% interval."""
    middle, spread = count + _Z**2 / 2, _Z * (count * (total - count) / total + _Z**2 / 4) ** 0.5
    low, high = (100 * abs(middle + sign * spread) / (total + _Z**2) for sign in (-1, 1))
    return f"{count} = {count / total:.1%} ({low:.1f} to {high:.1f})"


def _comparison(own, theirs):
    """With 95% intervals from resampling the cases, the same ones for both."""
    failed = np.array([[result.verdict != RIGHT for result in each] for each in (own, theirs)])
    draws = failed[:, np.random.default_rng(0).integers(len(own), size=(_DRAWS, len(own)))].sum(axis=2)

    def figure(measure, style):
        low, high = np.percentile(measure(*draws), [2.5, 97.5])
        return f"{measure(*failed.sum(axis=1)):{style}} ({low:{style}} to {high:{style}})"

    points = figure(lambda ours, base: 100 * (base - ours) / len(own), "+.1f")
    ratio = figure(lambda ours, base: ours / np.maximum(base, 1), ".2f")
    return f"{points} points right, and {ratio} times the failures"


def _wanted(case):
    outcomes = " OR ".join(_compact(outcome) or "no change" for outcome in case.outcomes)
    parts = [outcomes] * (any(case.outcomes) or not case.answer) + [f"/{case.answer}/"] * bool(case.answer)
    return " ".join(parts + [f"after {case.after} s"] * bool(case.after))


def _done(result):
    def differences(changed):
        return {
            name: {key: value for key, value in now.items() if value != result.first[name].get(key)}
            for name, now in changed.items()
        }

    seen = result.seen
    parts = [_compact(differences(seen.changed))]
    parts += [f"timer={timer['seconds']}" + " paused" * timer["paused"] for timer in seen.timers]
    parts += [f"after {timer['seconds']} s {timer['command']!r}" for timer in seen.delays]
    parts += [f"-> {_compact(differences(seen.later)) or 'nothing'}"] * bool(seen.delays)
    return " ".join(filter(None, parts))


def _compact(values):
    def text(value):
        if not isinstance(value, dict):
            return value
        return ",".join(str(each) if key == "state" else f"{key}:{each}" for key, each in value.items())

    return " ".join(f"{name}={text(value)}" for name, value in values.items())


def _grouped(results, key):
    groups = defaultdict(list)
    for result in results:
        groups[key(result)].append(result)
    return groups


def _row(*cells):
    return "| " + " | ".join(map(str, cells)) + " |"
