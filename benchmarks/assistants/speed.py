"""Typed commands and chatter: the CPU time of Home Assistant's matchers against slu-stream's, in one run.

    python -m benchmarks.assistants.speed DATA_FOLDER [--model FILE]

The systems take turns in short blocks, so that a busy machine slows them alike. No sentence comes twice.
"""

import argparse
import statistics
import time
from collections import defaultdict
from itertools import cycle
from pathlib import Path

import yaml

from benchmarks.assistants import corpus
from benchmarks.assistants.home_assistant import HOME, HomeAssistant
from benchmarks.homes.offline import home_of
from slu_stream.home.reader import HomeReader
from slu_stream.messages import decode, encode
from slu_stream.payloads import pack
from slu_stream.pipeline import Interpreter

RIVAL = "hassil and gazetteer"
COMMANDS, WARM_UP, BLOCK = 1000, 60, 10
STATES = {"media_player": "playing", "cover": "open", "lock": "locked", "climate": "heat", "sensor": "40"}
STATES |= {"vacuum": "docked", "lawn_mower": "docked", "person": "home", "weather": "sunny", "valve": "open"}


def linked_home():
    """The home of home.yaml. It says nothing of where things are, so they are dealt out to the rooms."""
    home = yaml.safe_load(HOME.read_text())
    rooms, floors, entities = cycle(home["areas"]), home["floors"], {}
    for domain, entries in home["names"].items():
        for entry in ({"name": each} if isinstance(each, str) else each for each in entries):
            state = {"area": next(rooms), "state": STATES.get(domain, "on"), "can": ["dim", "color", "white"]}
            entities[f"{domain}.{len(entities)}"] = entry | state | {"temperature": 20, "current": 19}
    storeys = {floor: home["areas"][number :: len(floors)] for number, floor in enumerate(floors)}
    return home_of({"floors": storeys, "entities": entities})


def served(interpreter):
    """From the request's bytes to the result's, with the fields that the Wyoming plugin sends."""

    def serve(text, implied):
        fields = {"text": text, "implied": implied, "supports": ["commands", "delay"], "memory": {}}
        request, encoding = decode(pack(fields))
        [result] = interpreter.interpret([request])
        encode(result, encoding)
        return not interpreter.needs_answer(request, result) and result.status == "ok"

    return serve


def sentences(assistant, data, split):
    commands = [corpus.command(assistant, f"home-assistant-{split}-clean", n) for n in range(COMMANDS)]
    parts = {"commands": commands, "chatter": corpus.off_topic(assistant, data, split)}
    return {
        part: [*{row["transcript"]: row["implied"] for row in rows}.items()] for part, rows in parts.items()
    }


def measure(systems, rows):
    """For each system, the seconds that each row took and whether it led to an action."""
    runs = defaultdict(list)
    for start in range(0, len(rows), BLOCK):
        for name, system in systems.items():
            for row in rows[start : start + BLOCK]:
                began = time.process_time()
                acts = bool(system(*row))
                runs[name].append((time.process_time() - began, acts))
    return {name: [*zip(*run[WARM_UP:], strict=True)] for name, run in runs.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", type=Path, help="also one from `train --home-assistant` on home.yaml")
    parser.add_argument("--split", choices=["dev", "test"], default="dev")
    options = parser.parse_args()
    assistant, linked = HomeAssistant(), Interpreter(device="cpu")
    linked.home = HomeReader(linked_home())
    systems = {RIVAL: assistant.peers[RIVAL], "slu-stream, linked": served(linked)}
    if options.model:
        systems["slu-stream, home file"] = served(Interpreter(options.model, device="cpu"))
    print("| Typed | System | Acts on | Mean, ms | Median, ms | Times as fast: mean | Median |")
    print("|---" * 7 + "|")
    for part, rows in sentences(assistant, options.data, options.split).items():
        runs = measure(systems, rows)
        for name, (seconds, acts) in runs.items():
            own, rivals = (
                (statistics.mean(each), statistics.median(each)) for each in (seconds, runs[RIVAL][0])
            )
            cells = [f"{len(seconds)} {part}", name, f"{statistics.mean(acts):.1%}"]
            cells += [f"{1000 * each:.2f}" for each in own]
            cells += [f"{rival / each:.1f}" for rival, each in zip(rivals, own, strict=True)]
            print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
