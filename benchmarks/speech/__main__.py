"""From audio to an order: accuracy in noise, each step's gain, false accepts, CPU and latency.

Needs the `bench` extra. Every stage is kept in --work, so delete that after a change to the product.
"""

import argparse
import asyncio
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.speech import systems, timing
from benchmarks.speech.plot import plot
from benchmarks.speech.sounds import Sounds
from benchmarks.speech.systems import remembered
from slu_stream import Engine

LEVELS = (6, 12, 24)  # dB
OTHER_SENTENCES, TIMED = 300, 36
OURS, POCKETSPHINX = "slu-stream", "slu-stream on PocketSphinx's lattice"
HASSIL = "hassil on wyoming-faster-whisper's text"


def recognise(options, rows, name):
    """What each recogniser makes of the rows, two at a time."""
    vocabulary = Engine(model=options.model).vocabulary

    def rival():
        with timing.Rival(options.rival, options.work, options.recogniser) as server:
            return asyncio.run(timing.rival_texts(server, rows))

    def steps():  # one job, as they share a recogniser
        hear = partial(systems.hypotheses, rows, options.recogniser)
        return {"plain": hear(), "steered": hear(vocabulary)}

    jobs = {"listen": lambda: systems.listen(rows, options.model, "--recogniser", options.recogniser)}
    if not options.ours_only:
        jobs["rival"] = rival
        jobs["pocketsphinx"] = lambda: systems.listen(rows, options.model, "--recogniser", "pocketsphinx")
        jobs["steps"] = steps
    with ThreadPoolExecutor(2) as pool:
        heard = pool.map(lambda job: remembered(options.work / f"{name}.{job}.json", jobs[job]), jobs)
        return dict(zip(jobs, heard, strict=True))


def compare(options, rows, name):
    """The shares right and wrong of each system."""
    heard, orders = recognise(options, rows, name), {}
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
    return {system: systems.score(rows, each) for system, each in (orders | {OURS: heard["listen"]}).items()}


def report_accuracy(options, sounds):
    scores = {level: compare(options, sounds.orders(level), f"{level}dB") for level in LEVELS}
    others = compare(options, sounds.others(OTHER_SENTENCES, LEVELS), "others")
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
