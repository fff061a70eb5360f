"""Rebuilds the starter's intent model from its templates and the wording of HWU64's training part."""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path

from slu_stream import starter
from slu_stream.cli.progress import progress_bar
from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.data.corpus import Corpus, Example, Span
from slu_stream.intent.data.reading import read_corpus, read_held_out
from slu_stream.intent.hypothesis import Filled, Hypothesis
from slu_stream.intent.model import save_model
from slu_stream.intent.roles.accounting import Accountant
from slu_stream.intent.roles.tagger import default_tensors
from slu_stream.intent.roles.tagging import open_tagger
from slu_stream.intent.training.frames import infer_wordings
from slu_stream.intent.training.recipes import DEFAULT
from slu_stream.intent.training.trainer import train
from slu_stream.intent.transcript import Transcript
from slu_stream.lattice import from_words
from slu_stream.words.vectors import WordVectors

SAMPLES = 500
REPEATS = 2  # of people's sentences, which are few beside the samples
FRAMES = {
    "iot_hue_lighton": ("lights_on", ()),
    "iot_hue_lightoff": ("lights_off", ()),
    "iot_hue_lightup": ("change_brightness", (("direction", "up"),)),
    "iot_hue_lightdim": ("change_brightness", (("direction", "down"),)),
    "iot_hue_lightchange": ("set_color", ()),
    "audio_volume_up": ("volume_up", ()),
    "audio_volume_down": ("volume_down", ()),
    "audio_volume_mute": ("mute", ()),
}
SLOTS = {"house_place": "room", "color_type": "color"}


def paraphrases(people: list[Example], corpus: Corpus) -> Iterator[Example]:
    """Those whose every word the starter accounts for. Others ask for more, or are mislabelled."""
    tagger, config = open_tagger(default_tensors("en"), "en"), DecodingConfig()
    accountant = Accountant(infer_wordings(corpus, tagger, with_slots=True), tagger, "en", config)
    for example in people:
        if example.intent not in FRAMES:
            continue
        (intent, fixed), words = FRAMES[example.intent], example.words
        filled = [
            Filled(slot, value, start, words[start:end], is_closed=True)
            for name, start, end in example.spans
            if (intent, slot := SLOTS.get(name, "")) in corpus.slot_lists
            and (value := corpus.lists[slot].values.get(" ".join(words[start:end])))
        ]
        audit = accountant.audit(Hypothesis(intent, words, filled, {}), Transcript(from_words(words)), tagger)
        is_complete = {each.slot for each in filled}.issuperset(corpus.required.get(intent, ()))
        if audit.unaccounted < config.stray and not audit.lacks_part and is_complete:
            yield Example(
                intent, words, None, tuple(Span(each.slot, each.start, each.end) for each in filled), fixed
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--out", type=Path, default=starter.MODEL)
    options = parser.parse_args()
    vectors = WordVectors.load(starter.MODEL)
    corpus = read_corpus(
        [starter.SENTENCES, starter.QUESTION_SENTENCES], rng=random.Random(0), samples_per_intent=SAMPLES
    )
    people = list(paraphrases(read_held_out(options.data / "hwu64" / "train.jsonl.gz"), corpus))
    with progress_bar(f"{len(corpus.examples):,} samples, {len(people)} of people's sentences") as progress:
        model = train(corpus, vectors, DEFAULT, paraphrases=people * REPEATS, progress=progress)
    save_model(model, options.out)


if __name__ == "__main__":
    main()
