"""Sentences in free wording, through a real Home Assistant to our agent and to its own. See README.md."""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.homes import report
from benchmarks.homes.agents import AGENTS, agent_names
from benchmarks.homes.files import read_homes
from benchmarks.homes.running import run_home


def parse():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.homes", description=__doc__)
    parser.add_argument("split", choices=["dev", "test"])
    parser.add_argument("--homes", nargs="+", metavar="NAME", help="only these")
    parser.add_argument("--agents", type=agent_names, default=",".join(AGENTS))
    parser.add_argument("--limit", type=int, metavar="N", help="N cases of each home, always the same")
    parser.add_argument("--errors", action="store_true", help="print each case that is not right")
    parser.add_argument("--json", type=Path, metavar="FILE", help="write every result there")
    parser.add_argument("--jobs", type=int, default=2, metavar="N", help="homes at a time (default: 2)")
    parser.add_argument("--check", action="store_true", help="only validate the files")
    speech = parser.add_argument_group("speech")
    speech.add_argument("--spoken", action="store_true", help="builtin then hears by wyoming-faster-whisper")
    speech.add_argument("--data", type=Path, help="the folder that holds barista/, to make missing audio")
    speech.add_argument("--recogniser", default="openai/whisper-base.en", help="the Whisper model of both")
    speech.add_argument("--rival", default="wyoming-faster-whisper", help="that program's path")
    return parser.parse_args()


def sample(home, limit):
    kept = sorted(Random(home.name).sample(range(len(home.cases)), len(home.cases))[:limit])
    return replace(home, cases=[home.cases[number] for number in kept])


def listeners(options, homes):
    from benchmarks.homes import spoken  # it needs the speech extras

    spoken.record_all(homes, options.data)
    return {
        "ours": partial(spoken.ours, recogniser=options.recogniser),
        "builtin": partial(spoken.rival, recogniser=options.recogniser, program=options.rival),
    }


def main():
    options = parse()
    try:
        homes = [sample(home, options.limit) for home in read_homes(options.split, options.homes)]
        if options.check:
            print(f"{len(homes)} homes with {sum(len(home.cases) for home in homes)} cases are well formed")
            return
        systems = listeners(options, homes) if options.spoken else AGENTS
    except ValueError as error:
        sys.exit(str(error))
    run = partial(run_home, systems={name: systems[name] for name in options.agents})
    with ThreadPoolExecutor(options.jobs) as pool:
        results = [result for each in pool.map(run, homes) for result in each]
    if options.json:
        options.json.write_text(report.as_json(results), "utf-8")
    if options.errors:
        print(*report.misses(results), "", sep="\n")
    print(*report.totals(results), sep="\n")


if __name__ == "__main__":
    main()
