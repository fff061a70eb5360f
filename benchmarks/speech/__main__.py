"""From audio to an order: accuracy in noise, each step's gain, false accepts, CPU and latency.

Needs the `bench` extra. Every stage is kept in --work, so delete that after a change to the product.
"""

import argparse
import asyncio
import os
import subprocess
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from unittest import mock

import numpy as np

from benchmarks.speech import systems, timing
from benchmarks.speech.plot import plot
from benchmarks.speech.sounds import Sounds
from benchmarks.speech.systems import remembered
from slu_stream import Engine

LEVELS = (6, 12, 24)  # dB
OTHER_SENTENCES, TIMED = 300, 24
SAMPLE = slice(None, None, 6)  # for PocketSphinx, which takes seconds for each noisy recording
OURS, POCKETSPHINX = "slu-stream", "slu-stream on PocketSphinx's lattice"
HASSIL = "hassil on wyoming-faster-whisper's text"


def jobs_for(options, rows):
    """What each recogniser makes of the rows, as functions that may run in other processes."""
    jobs = {"listen": partial(systems.listen, rows, options.model, options.recogniser)}
    if not options.ours_only:
        jobs["rival"] = partial(timing.rival_texts, rows, options.rival, options.work, options.recogniser)
        jobs["steps"] = partial(systems.steps, rows, options.model, options.recogniser)
        jobs["pocketsphinx"] = partial(systems.listen, rows[SAMPLE], options.model, "pocketsphinx")
    return jobs


def recognise(options, sets):
    """Two jobs at a time, on a core each."""
    with (
        mock.patch.dict(os.environ, OMP_NUM_THREADS="1"),
        ProcessPoolExecutor(2, get_context("spawn")) as pool,
    ):
        started = {
            name: {
                kind: pool.submit(remembered, options.work / f"{name}.{kind}.json", job)
                for kind, job in jobs_for(options, rows).items()
            }
            for name, rows in sets.items()
        }
        return {name: {kind: job.result() for kind, job in jobs.items()} for name, jobs in started.items()}


def compare(options, rows, heard):
    """The shares right and wrong of each system."""
    orders = {}
    if not options.ours_only:
        ours = partial(systems.understood, Engine(model=options.model))
        plain, steered = heard["steps"]["plain"], heard["steps"]["steered"]
        orders = {
            POCKETSPHINX: heard["pocketsphinx"],
            HASSIL: systems.hassil(options.sentences, heard["rival"]),
            "slu-stream on the same text": ours([{"text": text} for text in heard["rival"]]),
            "cut to the speech, in a 10 s window": ours([{"text": each[0][0]} for each in plain]),
            "with the 8 best": ours([{"nbest": each} for each in plain]),
            "steered, the best alone": ours([{"text": each[0][0]} for each in steered]),
            "hassil on that steered text": systems.hassil(
                options.sentences, [each[0][0] for each in steered]
            ),
            "steered, with the 8 best": ours([{"nbest": each} for each in steered]),
        }
    return {
        system: systems.score(rows[SAMPLE] if system == POCKETSPHINX else rows, each)
        for system, each in (orders | {OURS: heard["listen"]}).items()
    }


def report_accuracy(options, sounds):
    sets = {f"{level}dB": sounds.orders(level) for level in LEVELS}
    sets["others"] = sounds.others(OTHER_SENTENCES, LEVELS)
    heard = recognise(options, sets)
    *by_level, others = (compare(options, rows, heard[name]) for name, rows in sets.items())
    scores = dict(zip(LEVELS, by_level, strict=True))
    print("| System |", *(f"{level} dB |" for level in LEVELS), "Wrong | Other sentences taken |")
    print("|---|" + "--:|" * (len(LEVELS) + 2))
    for system, (_, taken) in others.items():
        right, wrong = np.transpose([scores[level][system] for level in LEVELS])
        print(f"| {system} |", *(f"{share:.1%} |" for share in (*right, wrong.mean(), taken)), flush=True)
    if options.plot:
        drawn = [system for system in (OURS, HASSIL, POCKETSPHINX) if system in others]
        plot(
            {system: {level: scores[level][system][0] for level in LEVELS} for system in drawn}, options.plot
        )


def report_speed(options, sounds):
    by_level = [sounds.orders(level) for level in LEVELS]
    rows = [by_level[number % len(LEVELS)][number] for number in range(TIMED)]
    figures = remembered(
        options.work / "speed.json",
        lambda: asyncio.run(
            timing.measure(rows, options.model, options.recogniser, options.rival, options.work)
        ),
    )
    ours, rival = figures["cpu"]
    print(f"\nCPU an utterance: {ours:.2f} s; wyoming-faster-whisper {rival:.2f} s; ratio {ours / rival:.2f}")
    print("\n| Milliseconds | Median | 90th percentile | 99th |\n|---|--:|--:|--:|")
    for key, title in {
        "wyoming": "From the end of the pause to the agent's reply",
        "listen": "The same to the result of `listen`, with partials",
        "rival": "The same to wyoming-faster-whisper's transcript",
        "satellites": f"To the agent's reply, while {timing.SATELLITES} satellites speak",
        "bus alone": "A request on the bus",
        "bus beside": "The same beside those satellites",
    }.items():
        print(f"| {title} |", *(f"{1000 * each:.1f} |" for each in np.percentile(figures[key], [50, 90, 99])))


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speech", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds barista/ and clinc/")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--only", choices=["accuracy", "speed"])
    parser.add_argument("--ours-only", action="store_true", help="leave out the other systems' accuracy")
    parser.add_argument("--recogniser", default="whisper", help="a Whisper model")
    parser.add_argument("--rival", default="wyoming-faster-whisper", help="that program's path")
    parser.add_argument("--work", type=Path, default=Path("build/speech"))
    parser.add_argument("--plot", type=Path, help="an SVG file to write")
    options = parser.parse_args()

    options.sentences, options.model = options.data / "barista/sentences.yaml", options.work / "barista.model"
    sounds = Sounds(options.data, options.split, options.work / options.split)
    options.work = options.work / options.split / Path(options.recogniser).name
    options.work.mkdir(parents=True, exist_ok=True)
    if not options.model.exists():
        subprocess.run([*systems.COMMAND, "train", options.sentences, "--out", options.model], check=True)
    if options.only != "speed":
        report_accuracy(options, sounds)
    if options.only != "accuracy":
        report_speed(options, sounds)


if __name__ == "__main__":
    main()
