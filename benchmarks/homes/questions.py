"""Questions about a home, each through the whole path: the home reader, then the graphs."""

import argparse
import json
import math
import re
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

import yaml

from rigs.rig import ROOT, free_port
from slu_stream.home.graph.choice import Answerers
from slu_stream.home.graph.following import Feed
from slu_stream.home.graph.triples import names_of
from slu_stream.home.home import Home
from slu_stream.home.reader import HomeReader
from slu_stream.messages import decode
from slu_stream.payloads import pack
from slu_stream.pipeline import Interpreter, add_answer
from slu_stream.qa.answerer import Answerer

PYTHON = ROOT / "build" / "home-assistant" / "bin" / "python"  # made by .ci/install-home-assistant
VERDICTS = ("right", "wrong", "unanswered")
_LOOKING = {"HassGetState", "HassGetWeather", "HassGetCurrentTime", "HassGetCurrentDate", "HassTimerStatus"}
_LOOKING |= {"ListItems", "HassNevermind"}


def read_house(path):
    """A home's mapping, from a file that holds one, or from a real Home Assistant booted by a folder."""
    if not path.is_dir():
        return yaml.safe_load(path.read_text("utf-8"))
    with tempfile.TemporaryDirectory() as folder:
        script, out = Path(__file__).with_name("export_house.py"), Path(folder, "house.json")
        command = [PYTHON, "-IB", script, path.resolve(), str(free_port()), out]
        subprocess.run(command, cwd=folder, check=True, timeout=300)
        return json.loads(out.read_text("utf-8"))


def read_questions(path):
    """The cases, and the states that they assume."""
    content = yaml.safe_load(path.read_text("utf-8"))
    cases, states = (
        (content, {}) if isinstance(content, list) else (content["questions"], content.get("states"))
    )
    for number, case in enumerate(cases, 1):
        # YAML reads a bare `yes` as true.
        case["expect"] = {"yes" if key is True else key: value for key, value in case["expect"].items()}
        if len(case["expect"]) != 1 or case["expect"].keys() - {"number", "yes", "names", "says", "unknown"}:
            raise SystemExit(
                f"{path}: question {number} must expect one of number, yes, names, says, unknown"
            )
    return cases, states or {}


def set_states(home, states):
    for entity_id, given in states.items():
        if not (entity := home.entities.get(entity_id)):
            continue  # it is not exposed
        own = dict(given) if isinstance(given, dict) else {"state": given}
        state = own.pop("state", entity.state)
        state = ("on" if state else "off") if isinstance(state, bool) else str(state)
        attributes = entity.attributes | own.pop("attributes", {})
        home.set_state(entity_id, state, attributes | _implied(entity, state) | own)


def _implied(entity, state):
    """The attributes that Home Assistant would change along with the state."""
    if state == entity.state or state not in ("on", "off", "open", "closed"):
        return {}
    name, level = {
        "light": ("brightness", 204),
        "fan": ("percentage", 50),
        "cover": ("current_position", 100),
    }.get(entity.domain, ("", 0))
    return {name: level if state in ("on", "open") else None if name == "brightness" else 0} if name else {}


class Asker:
    """What a worker does with a request, in one process."""

    def __init__(self, home):
        self._home, self._interpreter = home, Interpreter(device="cpu")
        self._interpreter.home = HomeReader(home)
        self._answerers, self._feed = Answerers(Answerer(), lambda graph: Answerer(kb=graph)), Feed()

    def ask(self, text, room=None):
        fields = {"text": text, "supports": ["commands", "delay"], "memory": {}, "implied": {"area": room}}
        request = decode(pack(fields))[0]
        [result] = self._interpreter.interpret([request])
        if self._interpreter.needs_answer(request, result):
            self._answerers.follow(self._feed.news(self._home))
            reply = self._answerers.answer(request.lattice)
            add_answer(result, request, reply.answer, reply.text)
        return result


def judge(expect, result, home):
    answer = result.answer
    intents = {each.intent for each in result.commands or ()} | {result.intent}
    if result.status == "ok" and answer is None and not intents <= _LOOKING:
        return "wrong"
    [(kind, wanted)] = expect.items()
    if result.status != "ok" or answer is None or answer.status != "answered":
        return "right" if kind == "unknown" else "unanswered"
    return "right" if kind != "unknown" and _fits(kind, wanted, answer, home) else "wrong"


def _fits(kind, wanted, answer, home):
    values, speech = answer.values, answer.speech.casefold()
    if kind == "says":
        # YAML reads a bare on, off, yes or no as true or false.
        spellings = {"True": ("on", "yes"), "False": ("off", "no")}
        wanted = [each for word in wanted for each in spellings.get(repr(word), (word,))]
        return any(re.search(rf"(?<!\w){re.escape(str(word).casefold())}(?!\w)", speech) for word in wanted)
    if kind == "yes":
        return (
            values[0] is wanted and not values[1:] if values else speech.startswith("yes" if wanted else "no")
        )
    if kind == "number":
        numbers = values or [float(each) for each in re.findall(r"-?\d+(?:\.\d+)?", speech)]
        return bool(numbers) and all(_is_near(number, wanted) for number in numbers)
    return _same_names(values, wanted, home)


def _is_near(number, wanted):
    """Whether either is the other, rounded."""
    if isinstance(number, bool | str):
        return False
    is_whole = float(number).is_integer() or float(wanted).is_integer()
    return math.isclose(number, wanted, abs_tol=0.5 if is_whole else 0.051)


def _same_names(values, wanted, home):
    """A name that entities share may be given once, and with or without the room."""
    plain = {
        names_of(entity, home)[0].casefold(): entity.name.casefold() for entity in home.entities.values()
    }
    found, expected = (
        {plain.get(name, name) for name in (str(each).casefold() for each in names)}
        for names in (values, wanted)
    )
    return found == expected


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.homes.questions", description=__doc__)
    parser.add_argument("file", type=Path, help="the questions; README.md has the format")
    parser.add_argument("house", type=Path, help="a folder with hahome.py, or a file that --save wrote")
    parser.add_argument("--save", type=Path, metavar="FILE", help="write the house there, to start faster")
    parser.add_argument("--show", action="store_true", help="print each question")
    options = parser.parse_args()
    house = read_house(options.house)
    if options.save:
        options.save.write_text(yaml.safe_dump(house, allow_unicode=True), "utf-8")
    (cases, states), home = read_questions(options.file), Home.from_mapping(house)
    set_states(home, states)
    asker, tally = Asker(home), Counter()
    for case in cases:
        result = asker.ask(case["question"], case.get("room"))
        verdict = judge(case["expect"], result, home)
        by = "reader" if result.intent is None or result.intent.startswith(("Hass", "List")) else "graphs"
        tally.update([verdict, (by, verdict)])
        if options.show:
            said = result.answer.speech if result.answer else result.reason or result.intent
            print(f"{verdict:10} {by:6} {case['question']} -> {said}")
    print(f"{len(cases)} questions")
    for verdict in VERDICTS:
        parts = f"home reader {tally['reader', verdict]}, graphs {tally['graphs', verdict]}"
        print(f"{verdict:10} {tally[verdict] / len(cases):6.1%}  ({parts})")


if __name__ == "__main__":
    main()
