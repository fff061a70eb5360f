"""The utterances of the comparison: clean commands, spoken commands, off-topic speech and free wording."""

import gzip
import json
import re
from collections.abc import Callable
from pathlib import Path
from random import Random

from benchmarks.assistants.assistant import Assistant, Match
from slu_stream import Vocabulary
from slu_stream.cli.progress import tracked
from tools.recogniser import hear

CLEAN_COMMANDS = 1000
OFF_TOPIC_UTTERANCES = 600  # at most
# HWU64's intents that neither assistant has anything like.
OFF_TOPIC = re.compile(
    r"(cooking|email|recommendation|social|takeaway|transport)_.*|calendar_remove"
    r"|general_(affirm|confirm|dontcare|explain|joke|praise|repeat)"
)
VOICES = ("slt", "rms", "awb")
SPEEDS = (0.95, 1.05)
SIGNAL_TO_NOISE_DB = (32, 48)
KITCHEN_DB = 9
DRAWS = 200  # for a sentence that can be said and that its own assistant understands


def cached(path: Path, size: int, make: Callable[[int], dict]) -> list[dict]:
    """Rows 0 to `size`, each stored as soon as it is made, so that an interrupted run loses nothing."""
    rows = [*map(json.loads, path.read_text().splitlines())] if path.exists() else []
    if len(rows) < size:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a") as file:
            for number in tracked(range(len(rows), size), path.name):
                rows.append(make(number))
                print(json.dumps(rows[-1], separators=(",", ":")), file=file, flush=True)
    return rows[:size]


def command(assistant: Assistant, series: str, number: int) -> dict:
    """A random sentence of the next intent in turn, labelled by the assistant's own matcher."""
    rng = Random(f"{series}-{number}")
    intent = assistant.intents[number % len(assistant.intents)]
    own_matcher = next(iter(assistant.peers.values()))
    for _ in range(DRAWS):
        text, implied = assistant.draw(intent, rng)
        found = re.fullmatch(r"[a-z' ]+", text) and own_matcher(text, implied)
        if found and found.intent == intent:
            row = {"transcript": text, "intent": intent, "slots": found.slots, "implied": implied}
            return {"id": f"{series}-{number}", **row}
    raise ValueError(f"no sentence of {intent} is understood by its own assistant")


def own_words(assistant: Assistant, split: str) -> list[dict]:
    own_matcher = next(iter(assistant.peers.values()))
    rows = []
    for text, plain in list(assistant.own_words.items())[split == "test" :: 2]:
        implied = assistant.draw(assistant.intents[0], Random(text))[1]
        found = own_matcher(plain, implied) if plain else Match(None, {})
        if found is None:
            raise ValueError(f"no template has the sentence {plain!r}")
        rows.append(
            {"id": text, "transcript": text, "intent": found.intent, "slots": found.slots, "implied": implied}
        )
    return rows


def manner(row_id: str) -> dict:
    rng = Random(f"{row_id} voice")
    return {
        "voice": rng.choice(VOICES),
        "speed": rng.uniform(*SPEEDS),
        "snr_db": rng.uniform(*SIGNAL_TO_NOISE_DB),
    }


def spoken(row: dict) -> dict:
    how = manner(row["id"])
    return row | {"voice": how["voice"], "lattice": hear(row["transcript"], **how)}


def whispered(data: Path, vocabulary: Vocabulary) -> Callable[[dict], dict]:
    """Piper speaks a row over kitchen noise, and Whisper hears it as in `listen`."""
    from benchmarks.speech.sounds import load, mix, speak, whisper_lattice

    noise = load(data / "barista" / "kitchen.flac")

    def finish(row: dict) -> dict:
        speech = speak(row["transcript"], Random(row["id"]).randrange(2))
        return row | {"lattice": whisper_lattice(mix(speech, noise, KITCHEN_DB, row["id"]), vocabulary)}

    return finish


def off_topic(assistant: Assistant, data: Path, split: str) -> list[dict]:
    with gzip.open(data / "hwu64" / f"{split}.jsonl.gz", "rt") as file:
        rows = [row for row in map(json.loads, file) if OFF_TOPIC.fullmatch(row["intent"])]
    rng = Random(split)
    return [
        row | {"intent": None, "slots": {}, "implied": assistant.draw(assistant.intents[0], rng)[1]}
        for row in rng.sample(rows, min(len(rows), OFF_TOPIC_UTTERANCES))
    ]
