"""Steering with 500 names, which no prompt can hold. Piper speaks this project's own sentences.

Each name is a rare word of the pronunciation table, mostly a surname, before a kind of device.
"""

import argparse
import gzip
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import yaml

from benchmarks.speech.sounds import Sounds, load
from slu_speech import Recording, open_recogniser
from slu_stream import Engine, Vocabulary
from slu_stream.cli.progress import tracked
from slu_stream.words.sounds import TABLE, UNSEEN_RARITY

NAMES, COMMANDS = 500, 120
KINDS = ("lamp", "light", "fan", "heater", "speaker", "socket")
TEMPLATES = {"on": ["(turn|switch) on the {name}"], "off": ["(turn|switch) off the {name}"]}


def names():
    rows = [line.split() for line in gzip.decompress(TABLE.read_bytes()).decode().splitlines()]
    rare = [
        word
        for word, _, rarity in rows
        if word.isalpha() and 6 <= len(word) <= 9 and 160 <= int(rarity) < UNSEEN_RARITY
    ]
    rng = Random(0)
    return [f"{word.title()} {rng.choice(KINDS)}" for word in rng.sample(rare, NAMES)]


def trained(work):
    sentences, model = work / "names.yaml", work / "names.model"
    if not model.exists():
        intents = {intent: {"data": [{"sentences": each}]} for intent, each in TEMPLATES.items()}
        work.mkdir(parents=True, exist_ok=True)
        sentences.write_text(
            yaml.dump({"language": "en", "intents": intents, "lists": {"name": {"values": names()}}})
        )
        subprocess.run([sys.executable, "-m", "slu_stream", "train", sentences, "--out", model], check=True)
    return model


def commands(split):
    rng = Random(split)
    chosen = [
        (rng.choice(list(TEMPLATES)), name) for name in rng.sample(names()[split == "test" :: 2], COMMANDS)
    ]
    return [{"text": f"Turn {intent} the {name}.", "intent": intent, "name": name} for intent, name in chosen]


def measure(rows, engine, recogniser, vocabulary):
    right = wrong = 0
    began = time.process_time()
    for row in tracked(rows, "recognising"):
        recording = Recording()
        recording.add(load(row["audio"]).tobytes())
        recording.finish()
        result = engine.understand({"lattice": recogniser.hear(recording.speech, vocabulary).lattice})
        is_right = (result.intent, [slot.value for slot in result.slots]) == (row["intent"], [row["name"]])
        right, wrong = right + is_right, wrong + (result.status == "ok" and not is_right)
    return (
        f"{right / len(rows):.1%} | {wrong / len(rows):.1%} | {(time.process_time() - began) / len(rows):.2f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--work", type=Path, default=Path("build/speech"))
    options = parser.parse_args()
    engine, recogniser = Engine(model=trained(options.work)), open_recogniser("whisper", "en")
    sounds = Sounds(options.data, options.split, options.work / options.split)
    rows = sounds.spoken("names", commands(options.split), [6, 12, 24])
    print("| Whisper | Right | Wrong | CPU seconds |\n|---|--:|--:|--:|")
    for title, vocabulary in (("unsteered", Vocabulary()), (f"steered by {NAMES} names", engine.vocabulary)):
        print(f"| {title} | {measure(rows, engine, recogniser, vocabulary)} |", flush=True)


if __name__ == "__main__":
    main()
