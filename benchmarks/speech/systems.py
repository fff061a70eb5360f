"""The systems that are compared. Each gives, for each row, the slots of every order that it accepted."""

import json
import os
import re
import subprocess
import sys
from functools import cache

import yaml
from hassil import Intents, recognize_best
from unicode_rbnf import RbnfEngine

from benchmarks.speech.sounds import load
from slu_speech import Recording, open_recogniser
from slu_speech.whisper.alternatives import without_sounds
from slu_stream import Vocabulary
from slu_stream.cli.progress import tracked

COMMAND = [sys.executable, "-m", "slu_stream"]
ONE_THREAD = {**os.environ, "OMP_NUM_THREADS": "1"}  # two jobs run at once


def remembered(path, make):
    """So that a run that was cut short goes on where it was."""
    if not path.exists():
        path.write_text(json.dumps(make()))
    return json.loads(path.read_text())


def listen(rows, model, *options):
    """The product as users run it: a recording that is cut in two may give two orders."""
    files = [str(row["audio"]) for row in rows]
    command = [*COMMAND, "listen", "--model", model, "--json", *options, *files]
    orders = {file: [] for file in files}
    for line in subprocess.run(
        command, check=True, stdout=subprocess.PIPE, env=ONE_THREAD
    ).stdout.splitlines():
        if (result := json.loads(line))["status"] == "ok":
            orders[result["context"]["source"]].append(
                {each["name"]: each["value"] for each in result["slots"]}
            )
    return list(orders.values())


def hypotheses(rows, recogniser, vocabulary=None):
    """Whisper's scored texts for each recording, steered by the vocabulary if there is one."""
    whisper, found = _recogniser(recogniser), []
    for row in tracked(rows, "recognising"):
        recording = Recording()
        recording.add(load(row["audio"]).tobytes())
        recording.finish()
        heard = recording.speech and whisper.hypotheses(recording.speech, vocabulary or Vocabulary())
        found.append([(without_sounds(text), score) for text, score in heard] or [("", 0.0)])
    return found


def understood(engine, requests):
    return [
        [{slot.name: slot.value for slot in result.slots}] * (result.status == "ok")
        for result in engine.understand_all(requests)
    ]


def hassil(sentences, texts):
    """With the help of having digits spelled, and hyphens and punctuation removed."""
    intents, speller = Intents.from_dict(yaml.safe_load(sentences.read_text())), RbnfEngine.for_language("en")
    spelled = (
        re.sub(r"\d+", lambda digits: f" {speller.format_number(digits[0]).text} ", text) for text in texts
    )
    matches = (recognize_best(" ".join(re.findall(r"[\w']+", text)), intents) for text in spelled)
    return [[{slot.name: slot.value for slot in match.entities_list}] if match else [] for match in matches]


def score(rows, orders):
    """The shares of recordings that gave the right order alone, and that gave any other."""
    pairs = list(zip(rows, orders, strict=True))
    right = sum(given == [row["slots"]] for row, given in pairs)
    wrong = sum(bool(given) and given != [row["slots"]] for row, given in pairs)
    return right / len(pairs), wrong / len(pairs)


@cache
def _recogniser(name):
    return open_recogniser(name, "en")
