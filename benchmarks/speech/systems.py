"""The systems that are compared. Each gives, for each row, the slots of every order that it accepted."""

import json
import re
import subprocess
import sys

import yaml
from hassil import Intents, recognize_best
from unicode_rbnf import RbnfEngine

from benchmarks.speech.sounds import load
from slu_speech import Recording, open_recogniser
from slu_speech.whisper.alternatives import without_sounds
from slu_stream import Engine, Vocabulary
from slu_stream.cli.progress import tracked

COMMAND = [sys.executable, "-m", "slu_stream"]


def remembered(path, make):
    """So that a run that was cut short goes on where it was."""
    if not path.exists():
        path.write_text(json.dumps(make()))
    return json.loads(path.read_text())


def listen(rows, model, recogniser):
    """The product as users run it: a recording that is cut in two may give two orders."""
    files = [str(row["audio"]) for row in rows]
    command = [*COMMAND, "listen", "--model", model, "--json", "--recogniser", recogniser, *files]
    orders = {file: [] for file in files}
    for line in subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.splitlines():
        if (result := json.loads(line))["status"] == "ok":
            orders[result["context"]["source"]].append(
                {each["name"]: each["value"] for each in result["slots"]}
            )
    return list(orders.values())


def steps(rows, model, recogniser):
    """Whisper's scored texts for each recording, without the model's vocabulary and with it."""
    whisper = open_recogniser(recogniser, "en")
    vocabularies = {"plain": Vocabulary(), "steered": Engine(model=model).vocabulary}
    found = {name: [] for name in vocabularies}
    for row in tracked(rows, "recognising"):
        recording = Recording()
        recording.add(load(row["audio"]).tobytes())
        recording.finish()
        for name, vocabulary in vocabularies.items():
            heard = recording.speech and whisper.hypotheses(recording.speech, vocabulary)
            found[name].append([(without_sounds(text), score) for text, score in heard] or [("", 0.0)])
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
