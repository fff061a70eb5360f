import pytest
import yaml

from benchmarks.homes import report
from benchmarks.homes.checks import faults
from benchmarks.homes.files import Case, read_home, read_homes
from benchmarks.homes.judge import NOTHING, PARTLY, RIGHT, WRONG, Seen, holds_raw_error, judge
from benchmarks.homes.mansion import mansion
from benchmarks.homes.running import Result
from tests.home_assistant.pipeline import Turn

LAMP, SPOT, BLIND, RADIO, LIST = "light.lamp", "light.spot", "cover.blind", "media_player.radio", "todo.list"
LIGHT = {"state": "off", "brightness": 80, "color": [], "kelvin": 3500}
FIRST = {
    LAMP: LIGHT,
    SPOT: LIGHT | {"state": "on"},
    BLIND: {"state": "closing", "position": 50},
    RADIO: {"state": "playing", "volume": 40, "muted": False},
    LIST: {"state": None, "items": {"milk": False}},
}
ON, OFF = {"state": "on"}, {"state": "off"}


def reply(speech="Done", error=None, listens_again=False):
    return Turn("", speech, "error" if error else "action_done", error, "", {}, listens_again)


def timer(seconds, age=0.1, paused=False):
    return {"seconds": seconds, "age": age, "paused": paused, "command": None}


def values(changes):
    return {name: FIRST[name] | change for name, change in changes.items()}


def verdict(entry, changes=None, turn=None, **seen):
    case = Case.from_entry({"say": "", **entry})
    return judge(case, FIRST, Seen([turn or reply()], values(changes or {}), **seen))


@pytest.mark.parametrize(
    ("expect", "changes", "outcome"),
    [
        ({LAMP: "on"}, {LAMP: ON}, RIGHT),
        ({LAMP: "on", SPOT: "on"}, {LAMP: ON}, RIGHT),
        ({LAMP: "on"}, {}, NOTHING),
        ({LAMP: "on"}, {LAMP: ON, SPOT: OFF}, WRONG),
        ({LAMP: "on", SPOT: "off"}, {LAMP: ON}, PARTLY),
        ({}, {}, RIGHT),
        ({}, {RADIO: {"next": [True]}}, WRONG),
        ({LAMP: {"brightness": 20}}, {LAMP: ON | {"brightness": 20}}, RIGHT),
        ({LAMP: {"brightness": 20}}, {LAMP: ON | {"brightness": 30}}, WRONG),
        ({LAMP: {"brightness": 20}}, {LAMP: ON}, WRONG),
        ({LAMP: {"brightness": 80}}, {}, NOTHING),
        ({LAMP: {"brightness": "up"}}, {LAMP: ON | {"brightness": 10}}, RIGHT),
        ({SPOT: {"brightness": "up"}}, {SPOT: {"brightness": 10}}, WRONG),
        ({SPOT: {"brightness": 20, "color": "red"}}, {SPOT: {"color": ["red"]}}, PARTLY),
        ({SPOT: {"color": "cyan"}}, {SPOT: {"color": ["aqua", "cyan"]}}, RIGHT),
        ({SPOT: {"white": "warm"}}, {SPOT: {"kelvin": 2700}}, RIGHT),
        ({SPOT: {"white": "warm"}}, {SPOT: {"color": ["white"]}}, WRONG),
        ({BLIND: "stopped"}, {BLIND: {"state": "open"}}, RIGHT),
        ({BLIND: "stopped"}, {BLIND: {"state": "closed", "position": 0}}, WRONG),
        ({BLIND: "open"}, {BLIND: {"state": "open", "position": 20}}, WRONG),
        ({RADIO: "stopped"}, {RADIO: {"state": "paused"}}, RIGHT),
        ({RADIO: "next"}, {RADIO: {"previous": [True]}}, WRONG),
        ({RADIO: {"media": "jazz"}}, {RADIO: {"media": ["Some Jazz"]}}, RIGHT),
        ({LIST: {"added": "tea"}}, {LIST: {"items": {"milk": False, "Tea": False}}}, RIGHT),
        ({LIST: {"added": "tea"}}, {LIST: {"items": {"milk": False, "Tee": False}}}, WRONG),
        ({LIST: {"removed": "milk"}}, {LIST: {"items": {"milk": True}}}, RIGHT),
    ],
)
def test_a_command_is_judged_by_the_devices(expect, changes, outcome):
    assert verdict({"expect": expect}, changes) == outcome


def test_either_and_may_widen_what_is_right():
    assert verdict({"either": [{LAMP: "on"}, {SPOT: "off"}]}, {SPOT: OFF}) == RIGHT
    assert verdict({"either": [{LAMP: "on"}, {SPOT: "off"}]}, {LAMP: ON, SPOT: OFF}) == WRONG
    assert verdict({"expect": {LAMP: "on"}, "may": [SPOT]}, {LAMP: ON, SPOT: OFF}) == RIGHT


def test_a_refusal_is_not_right_because_the_wish_already_held():
    assert verdict({"expect": {"timer": "none"}}, turn=reply("Sorry", "no_intent_match")) == NOTHING
    assert verdict({"expect": {SPOT: "on"}}, turn=reply("It is already on")) == RIGHT


def test_a_follow_up_that_was_not_understood_leaves_the_case_partly_done():
    assert verdict({"expect": {"timer": 900}}, timers=[timer(600)], last_turn_acted=False) == PARTLY


@pytest.mark.parametrize(
    ("expect", "timers", "outcome"),
    [
        ({"timer": 600}, [timer(600)], RIGHT),
        ({"timer": 600}, [timer(597, age=3.5)], RIGHT),
        ({"timer": 600}, [timer(597)], WRONG),
        ({"timer": 600}, [timer(600), timer(600)], WRONG),
        ({"timer": 600}, [], NOTHING),
        ({"timer": "paused"}, [timer(600, paused=True)], RIGHT),
        ({}, [timer(600)], WRONG),
    ],
)
def test_timers_are_judged(expect, timers, outcome):
    assert verdict({"expect": expect}, timers=timers) == outcome


def test_a_delayed_command_must_wait_and_then_work():
    delayed, later = {"expect": {LAMP: "on"}, "after": 600}, values({LAMP: ON})
    assert verdict(delayed, delays=[timer(600)], later=later) == RIGHT
    assert verdict(delayed, delays=[timer(600)]) == NOTHING
    assert verdict(delayed, delays=[timer(60)], later=later) == WRONG
    assert verdict(delayed, {LAMP: ON}) == WRONG
    assert verdict({"expect": {LAMP: "on"}}, delays=[timer(600)], later=later) == WRONG


@pytest.mark.parametrize(
    ("turn", "changes", "outcome"),
    [
        (reply("No, it is off"), {}, RIGHT),
        (reply("Yes"), {}, WRONG),
        (reply("No, it is off"), {SPOT: OFF}, WRONG),
        (reply("Turned off the light"), {}, WRONG),
        (reply("There is no such lamp", "no_valid_targets"), {}, NOTHING),
        (reply("Sorry, no lamp is known"), {}, NOTHING),
        (reply("Tell me which lamp", listens_again=True), {}, NOTHING),
    ],
)
def test_an_answer_is_judged_by_its_words(turn, changes, outcome):
    assert verdict({"answer": r"\b(no|off)\b"}, changes, turn) == outcome


def test_raw_errors_are_told_from_apologies():
    assert holds_raw_error(reply("Error handling intent: <MatchFailedError result=...>", "failed_to_handle"))
    assert holds_raw_error(reply("", "intent-failed"))
    assert not holds_raw_error(reply("Sorry, I can't find Night of terror", "no_intent_match"))


def test_the_report_compares_agents_and_shows_misses():
    case = Case(("lamp on",), "Den", ({LAMP: "on"},))
    results = [
        Result("flat", "ours", case, RIGHT, Seen([reply()], values({LAMP: ON})), FIRST),
        Result("flat", "builtin", case, WRONG, Seen([reply()], values({SPOT: OFF})), FIRST),
    ]
    assert "ours against builtin: +100.0" in "\n".join(report.totals(results))
    assert list(report.misses(results))[1:] == ["    want light.lamp=on | did light.spot=off | Done"]


@pytest.mark.parametrize("split", ["dev", "test"])
def test_the_homes_are_well_formed(split):
    assert all(home.cases for home in read_homes(split))


def test_the_generated_home_is_well_formed():
    plan = mansion(1).plan
    assert (len(plan["entities"]), list(faults(plan))) == (1000, [])


@pytest.mark.parametrize(
    ("entity", "case", "fault"),
    [
        ({"state": True}, {"expect": {}}, 'light.lamp: state True .*quote "on"'),
        ({"area": "Attic"}, {"expect": {}}, "area 'Attic'"),
        ({}, {"expect": {SPOT: "on"}}, "case 1: there is no device light.spot"),
        ({}, {"expect": {LAMP: {"color": "red"}}}, "setting 'color'"),
        ({"exposed": False}, {"expect": {LAMP: "on"}}, "hidden"),
        ({}, {"expect": {"timer": 60}}, "needs a `room`"),
        ({}, {"answer": "\bon"}, "backspace"),
        ({}, {}, "needs `expect`"),
    ],
)
def test_a_fault_in_a_file_is_named(tmp_path, entity, case, fault):
    plan = {"entities": {LAMP: {"name": "Lamp", **entity}}, "cases": [{"say": "Hello", **case}]}
    (tmp_path / "home.yaml").write_text(yaml.dump(plan))
    with pytest.raises(ValueError, match=fault):
        read_home(tmp_path / "home.yaml")


def test_a_device_may_not_be_listed_twice(tmp_path):
    (tmp_path / "home.yaml").write_text("entities:\n  light.a: {name: A}\n  light.a: {name: B}\n")
    with pytest.raises(ValueError, match="line 3"):
        read_home(tmp_path / "home.yaml")
