"""Whether one device, or the timers, are as a case expects. Values are those of the rig's record."""

import re

_MOVING = ("opening", "closing")
_BUSY = (*_MOVING, "cleaning", "mowing", "playing")
_NIL_WHEN_OFF = ("brightness", "speed")
_TOLERANCE = {"temperature": 0.11}  # others are in percent, and may be rounded either way


def device_meets(wanted, first, now):
    """For each part of the wish: True if it holds, None if that part was left alone, else False."""
    if not isinstance(wanted, dict):
        return [_is(wanted, first, now) or (None if now == first else False)]
    return [
        _has(key, value, first, now) or (None if _untouched(key, first, now) else False)
        for key, value in wanted.items()
    ]


def timers_meet(wanted, timers):
    if wanted == "none":
        return [not timers]
    if len(timers) != 1:
        return [False if timers else None]
    return [
        timers[0]["paused"] if wanted == "paused" else not timers[0]["paused"] and lasts(timers[0], wanted)
    ]


def lasts(timer, seconds):
    """A timer that was changed has lost the time that it had run until then."""
    return seconds - timer["age"] <= timer["seconds"] <= seconds


def _is(wanted, first, now):
    state = now["state"]
    match wanted:
        case "activated" | "next" | "previous":
            return wanted in now
        case "on":
            return state != "off"
        case "stopped":
            return state not in _BUSY and now.get("position") == first.get("position")
        case "open" if "position" in now:  # one that was ajar must have opened further
            return state == "open" and (now["position"] == 100 or now["position"] > first["position"])
    return state == wanted


def _has(key, wanted, first, now):
    match key:
        case "color":
            return now["state"] == "on" and wanted.replace(" ", "").lower() in _colours(now)
        case "white":
            change = now["kelvin"] - first["kelvin"]
            is_cool = change > 0 or "white" in now["color"]
            return now["state"] == "on" and (is_cool if wanted == "cool" else change < 0 and not now["color"])
        case "muted":
            return now["muted"] == wanted
        case "media":
            return _found(wanted, now.get("media", [])[-1:])
        case "added":
            return _found(wanted, _open(now) - _open(first))
        case "removed":
            return _found(wanted, _open(first) - _open(now))
    before, after = _level(key, first), _level(key, now)
    if wanted in ("up", "down"):
        return after > before if wanted == "up" else after < before
    return abs(after - wanted) <= _TOLERANCE.get(key, 1)


def _untouched(key, first, now):
    if key == "added":
        return not _open(now) - _open(first)
    if key == "removed":
        return not _open(first) - _open(now)
    fields = ("color", "kelvin") if key in ("color", "white") else (key,)
    return all(now.get(field) == first.get(field) for field in fields)


def _colours(light):
    return light["color"] or ["white"]


def _level(key, values):
    return 0 if key in _NIL_WHEN_OFF and values["state"] == "off" else values[key]


def _open(todo):
    return {text for text, done in todo["items"].items() if not done}


def _found(pattern, texts):
    return any(re.search(pattern, text, re.IGNORECASE) for text in texts)
