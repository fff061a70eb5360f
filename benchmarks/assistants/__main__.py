"""Compare slu-stream with an assistant's own matchers. benchmarks/README.md gives the method.

    python -m benchmarks.assistants DATA_FOLDER {home-assistant,rhasspy} --keep FOLDER

Needs flite, or for Whisper piper-tts. The --keep folder holds the speech, the peers' verdicts and the model,
and what is already there is used again: empty it after changing the home or the grammar.
"""

import argparse
from functools import partial
from pathlib import Path

from benchmarks.assistants import corpus
from benchmarks.assistants.assistant import Assistant
from benchmarks.assistants.scoring import HEADER, Outcome, calibration, judge, table_row, word_error_rate
from benchmarks.assistants.systems import Peer, System, engine_views, with_nbest
from benchmarks.intent_accuracy import timed_training
from slu_stream import Engine


def load(name: str) -> Assistant:
    """Each needs only its own packages."""
    if name == "rhasspy":
        from benchmarks.assistants.rhasspy import Rhasspy

        return Rhasspy()
    from benchmarks.assistants.home_assistant import HomeAssistant

    return HomeAssistant()


def gather(assistant: Assistant, engine: Engine, options: argparse.Namespace) -> dict[str, list[dict]]:
    def commands(part: str, size: int, finish=dict) -> list[dict]:
        series = f"{options.assistant}-{options.split}-{part}"
        make = partial(corpus.command, assistant, series)
        size = min(size, options.limit or size)
        return corpus.cached(options.keep / f"{series}.jsonl", size, lambda number: finish(make(number)))

    name, hear = "spoken", corpus.spoken
    if options.recogniser == "whisper":
        name, hear = "whisper", corpus.whispered(options.data, engine.vocabulary)
    parts = {
        "spoken": commands(name, assistant.commands[options.split], hear),
        "off-topic": corpus.off_topic(assistant, options.data, options.split)[: options.limit],
        "clean": commands("clean", corpus.CLEAN_COMMANDS),
        "own-words": corpus.own_words(assistant, options.split)[: options.limit],
    }
    return {part: [with_nbest(row, options.nbest) for row in rows] for part, rows in parts.items()}


def measure(assistant: Assistant, system: System, rows: list[dict]) -> list[tuple]:
    return [(judge(assistant, row, verdict.action), verdict) for row in rows for verdict in [system(row)]]


def list_errors(rows: list[dict], judged: list[tuple]) -> None:
    for row, (outcome, verdict) in zip(rows, judged, strict=True):
        if outcome != Outcome.RIGHT:
            print(f"\n{row['id']}: {outcome}\n  said   {row['transcript']}\n  1-best {row['nbest'][0][0]}")
            print(f"  read   {verdict.note}\n  gold   {row['intent']} {row['slots']}")
            if verdict.action:
                print(f"  got    {verdict.action.intent} {verdict.action.slots}")


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("assistant", choices=["home-assistant", "rhasspy"])
    parser.add_argument("--keep", type=Path, required=True)
    parser.add_argument("--split", choices=["dev", "test"], default="dev")
    parser.add_argument("--model", type=Path, help="in place of one trained with the default settings")
    parser.add_argument("--threshold", type=float)
    parser.add_argument("--nbest", type=int, default=10, help="the length of the n-best lists")
    parser.add_argument("--limit", type=int, help="use only so many utterances of each kind")
    parser.add_argument("--recogniser", choices=["pocketsphinx", "whisper"], default="pocketsphinx")
    parser.add_argument("--ours-only", action="store_true", help="leave the peers out")
    parser.add_argument(
        "--errors", choices=["spoken", "off-topic", "clean", "own-words"], help="list slu-stream's"
    )
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    assistant = load(options.assistant)
    model = options.model or options.keep / f"{options.assistant}.model"
    if not options.model and not model.exists():
        options.keep.mkdir(parents=True, exist_ok=True)
        timed_training(*assistant.training, "--out", model)
    engine = Engine(model=model, threshold=options.threshold)
    parts = gather(assistant, engine, options)
    systems = {
        name: Peer(matcher, options.keep / f"{name}-{options.split}.jsonl").views()
        for name, matcher in assistant.peers.items()
        if not options.ours_only
    }
    systems["slu-stream"] = engine_views(engine)

    errors = word_error_rate([(row["transcript"], row["nbest"][0][0]) for row in parts["spoken"]])
    print(", ".join(f"{len(rows):,} {part}" for part, rows in parts.items()), end="; ")
    print(f"{errors:.1%} word errors in the 1-best of the spoken commands\n\n{HEADER}")
    for name, views in systems.items():
        latest = {}
        for view, system in views.items():
            judged = {
                part: measure(assistant, system, rows)
                for part, rows in parts.items()
                if rows and (view == "1-best" or "lattice" in rows[0])
            }
            print(
                table_row(name, view, judged, calibration(assistant, parts["spoken"], judged["spoken"])),
                flush=True,
            )
            latest |= judged
    if options.errors:  # of the last system, on its richest input
        list_errors(parts[options.errors], latest[options.errors])


if __name__ == "__main__":
    main()
