"""Training from sentence files: a tiny one, a huge one, and one in German.

python -m benchmarks.sentence_training {tiny,devices,german}
"""

import argparse
import random
import tempfile
from itertools import product
from pathlib import Path

import yaml

from benchmarks.intent_accuracy import timed_training
from slu_stream import Engine
from slu_stream.words.numbers import spell_number

MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

# Sentences to train on, then others to try. None stands for "reject".
TINY = (
    {
        "lights": "turn on the light, lights on, switch the lamp on, i need some light, put the lights on,"
        " make it bright, light up the room, turn the lamp on please",
        "music": "play some music, put a song on, start the playlist, i want to hear jazz, play my album,"
        " music please, let me listen to something, play the next track",
    },
    {
        "lights": "switch on the lights, could you turn the lamp on, lamp on,"
        " i want the light on, more light",
        "music": "play a song, start some music, can you play jazz,"
        " i want to listen to rock, put some tunes on",
        None: "i like trains, what is for dinner, do not turn on the light, call my mother, see you later",
    },
)
GERMAN = (
    {
        "licht_an": "mach das licht an, schalte die lampe ein, licht an bitte, ich brauche licht, lampe an,"
        " schalte das licht in der küche ein",
        "licht_aus": "mach das licht aus, schalte die lampe aus, licht aus bitte, mach es dunkel, lampe aus,"
        " schalte das licht im flur aus",
        "musik": "spiel musik, ich möchte ein lied hören, starte die wiedergabe,"
        " leg etwas jazz auf, musik bitte,"
        " spiele mein album",
        "wetter": "wie wird das wetter, regnet es morgen, wie warm ist es draußen, wetterbericht bitte,"
        " brauche ich einen schirm, scheint heute die sonne",
    },
    {
        "licht_an": "mach die lampe an, schalte bitte das licht ein, licht im bad an, beleuchtung an",
        "licht_aus": "mach die lampe aus, schalte bitte das licht aus, licht im bad aus, beleuchtung aus",
        "musik": "spiel ein lied, ich will musik hören, spiele etwas rock, starte mein album",
        "wetter": "wie ist das wetter heute, wird es regnen, ist es draußen kalt, schneit es morgen",
        None: "mach das licht nicht an, ich mag züge, ruf meine mutter an,"
        " mach das licht aus und spiel musik",
    },
)


def pairs(sentences):
    return [(text.strip(), intent) for intent, texts in sentences.items() for text in texts.split(",")]


def written(folder, sentences, *flags):
    rows = [("text", "intent"), *pairs(sentences[0])]
    (folder / "sentences.csv").write_text("".join(f"{text},{intent}\n" for text, intent in rows))
    timed_training(folder / "sentences.csv", "--out", folder / "model", *flags)
    engine, trials = Engine(model=folder / "model"), pairs(sentences[1])
    results = [engine.understand({"text": text}) for text, _ in trials]
    missed = [
        (text, got.intent or got.reason)
        for (text, want), got in zip(trials, results, strict=True)
        if got.intent != want
    ]
    print(f"{len(trials) - len(missed)} of {len(trials)} new sentences right; missed: {missed}")


def devices(folder):
    places = [
        "kitchen",
        "attic",
        "garage",
        "porch",
        "hall",
        "cellar",
        "studio",
        "office",
        "nursery",
        "pantry",
    ]
    sides = ["north", "south", "east", "west"]
    things = ["lamp", "fan", "heater", "blind", "socket", "speaker", "pump", "valve", "screen", "vent"]
    names = [" ".join(words) for words in product(sides, places, things)]
    templates = {
        "on": ["[please] (turn|switch) on [the] {name}", "(turn|switch) [the] {name} on"],
        "off": ["[please] (turn|switch) off [the] {name}", "(turn|switch) [the] {name} off"],
        "set": ["(set|change|put) [the] {name} to {level}", "{name} [to] {level} [please]"],
    }
    document = {
        "intents": {name: {"data": [{"sentences": each}]} for name, each in templates.items()},
        "lists": {"name": {"values": names}, "level": {"range": {"from": 1, "to": 1500}}},
    }
    (folder / "sentences.yaml").write_text(yaml.safe_dump(document))
    timed_training(folder / "sentences.yaml", "--out", folder / "model")
    engine, rng, right = Engine(model=folder / "model"), random.Random(0), 0
    for name in names:
        level = rng.randint(1, 1500)
        result = engine.understand({"text": f"set the {name} to {' '.join(spell_number(level))}"})
        right += (result.intent, [slot.value for slot in result.slots]) == ("set", [name, level])
    print(f"{right} of {len(names)} commands wholly right, one for each device")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    cases = {
        "tiny": lambda folder: written(folder, TINY),
        "devices": devices,
        "german": lambda folder: written(folder, GERMAN, "--language", "de", "--vectors", MULTILINGUAL),
    }
    parser.add_argument("case", choices=cases)
    with tempfile.TemporaryDirectory() as folder:
        cases[parser.parse_args().case](Path(folder))


if __name__ == "__main__":
    main()
