"""Whether typed sentences lead to what was said, or to nothing. benchmarks/README.md gives the method.

    python -m benchmarks.awkward DATA_FOLDER --split test --home-model FILE

The home model is trained with `--home-assistant benchmarks/assistants/home.yaml`.
"""

import argparse
from collections import Counter
from pathlib import Path

from slu_stream import Engine
from slu_stream.files import read_rows

HERE = Path(__file__).parent
# HWU64's light and volume intents, and the starter's that mean the same. A level to set counts as wrong.
SAME = {
    "iot_hue_lighton": ["lights_on"],
    "iot_hue_lightoff": ["lights_off"],
    "iot_hue_lightup": ["change_brightness direction=up"],
    "iot_hue_lightdim": ["change_brightness direction=down"],
    "iot_hue_lightchange": ["set_color"],
    "audio_volume_up": ["volume_up"],
    "audio_volume_down": ["volume_down"],
    "audio_volume_mute": ["mute"],
}


def acts(result):
    """An answer from the graph switches nothing."""
    return result.status == "ok" and result.answer is None


def fits(result, wanted):
    if wanted == "none":
        return not acts(result)
    intent, *slots = wanted.split()
    found = {f"{slot.name}={slot.value}".lower().replace(" ", "_") for slot in result.slots}
    return result.intent == intent and found >= {slot.lower() for slot in slots}


def awkward_rows(path):
    rows = (line.split("\t") for line in path.read_text().splitlines())
    return [(kind, text, wanted.split("|")) for kind, text, wanted in rows]


def measure(title, engine, rows, show, **request):
    results = engine.understand_all([{"text": text, **request} for _, text, _ in rows])
    counts = Counter()
    for (kind, text, wanted), result in zip(rows, results, strict=True):
        is_right = any(fits(result, each) for each in wanted)
        counts["right" if is_right else "wrong" if acts(result) else "no action"] += 1
        if show and not is_right:
            slots = " ".join(f"{slot.name}={slot.value}" for slot in result.slots)
            print(f"  {kind}: {text} -> {result.reason or 'ACTS'}: {result.alternatives[0].intent} {slots}")
    shares = (f"{counts[each]} ({counts[each] / len(rows):.1%})" for each in ("right", "wrong", "no action"))
    print(f"| {title} | {len(rows)} | {' | '.join(shares)} |", flush=True)


def measure_written(name, engine, options, **request):
    rows = awkward_rows(HERE / f"{name}-{options.split}.tsv")
    for title, is_plain in (("awkward", False), ("plain", True)):
        part = [row for row in rows if (row[0] == "plain") == is_plain]
        measure(f"{name}, {title}", engine, part, options.errors, **request)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", choices=["dev", "test"], default="dev")
    parser.add_argument("--model", type=Path, help="in place of the starter")
    parser.add_argument("--home-model", type=Path)
    parser.add_argument("--errors", action="store_true", help="list them")
    options = parser.parse_args()
    starter, split = Engine(model=options.model), options.split

    print("| Sentences | Count | Right | Wrong action | No action |\n|---|--:|--:|--:|--:|")
    people = {
        row["transcript"]: row["intent"]
        for _, row in read_rows(options.data / f"hwu64/{split}.jsonl.gz", dict)
    }
    rows = [(intent, text, SAME[intent]) for text, intent in people.items() if intent in SAME]
    measure("HWU64, lights and volume", starter, rows, options.errors)
    others = (
        row for _, row in read_rows(options.data / f"clinc/{split}.jsonl", dict) if row["intent"] == "oos"
    )
    measure(
        "CLINC150, out of scope", starter, [("oos", row["text"], ["none"]) for row in others], options.errors
    )
    if split == "dev":
        measure("awkward.tsv", starter, awkward_rows(options.data / "awkward.tsv"), options.errors)
    measure_written("starter", starter, options)
    if options.home_model:
        measure_written("home", Engine(model=options.home_model), options, implied={"area": "Office"})


if __name__ == "__main__":
    main()
