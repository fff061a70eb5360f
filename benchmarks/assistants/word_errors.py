"""How well `slu-stream listen` scores PocketSphinx's lattices, on HWU64's dev sentences spoken by flite.

python -m benchmarks.assistants.word_errors DATA_FOLDER
"""

import argparse
import math
import re
import time
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from statistics import median

from rapidfuzz.distance import Levenshtein

from benchmarks.assistants.corpus import manner
from benchmarks.assistants.scoring import word_error_rate
from slu_speech.pocketsphinx.recogniser import PocketSphinx
from slu_stream import Vocabulary
from slu_stream.cli.progress import tracked
from slu_stream.files import read_rows
from slu_stream.lattice import Lattice, best_paths, from_arcs, from_text
from tools.recogniser import say

ORACLE_PATHS = 100


def by_posteriors(slf: str) -> Lattice:
    """Each link at its `p=`, as a share of all that leave its node."""
    words = dict(re.findall(r"^I=(\d+)\s.*W=(\S+)", slf, re.MULTILINE))
    links = re.findall(r"^J=\d+\s+S=(\d+)\s+E=(\d+).*p=(\S+)", slf, re.MULTILINE)
    totals = Counter()
    for source, _, posterior in links:
        totals[source] += float(posterior)
    arcs = [(int(s), int(e), words[e], -math.log(float(p) / totals[s])) for s, e, p in links if float(p)]
    start, end = map(int, re.search(r"start=(\d+)\s+end=(\d+)", slf).groups())
    return from_arcs(arcs, [(end, 0.0)], start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sentences", type=int, default=200)
    options = parser.parse_args()
    rows = [row for _, row in read_rows(options.data / "hwu64" / "dev.jsonl.gz", dict)]
    recogniser, heard, costs, sizes = PocketSphinx(), defaultdict(list), [], []
    for row in tracked(Random(0).sample(rows, options.sentences), "listening"):
        said = row["transcript"]
        samples = say(said, **manner(row["id"]))
        began = time.process_time()
        lattice = recogniser.hear(samples, Vocabulary()).lattice
        costs.append((time.process_time() - began) / (len(samples) / 32_000))
        sizes.append(len(lattice["arcs"]))
        own = recogniser.decoder.hyp().hypstr
        recogniser.decoder.get_prob()  # fills in the posteriors
        paths = best_paths(from_arcs(lattice["arcs"], lattice["finals"]), ORACLE_PATHS)
        nearest = min(paths, key=lambda path: Levenshtein.distance(said.split(), path.words))
        for name, text in {
            "the decoder's own guess": " ".join(from_text(own).words),
            "best path by raw posteriors": best_paths(by_posteriors(recogniser.slf()), 1)[0].text,
            "best path after rescoring": paths[0].text,
            f"the nearest of its {ORACLE_PATHS} best": nearest.text,
        }.items():
            heard[name].append((said, text))
    for name, pairs in heard.items():
        print(f"{word_error_rate(pairs):6.1%} word errors: {name}")
    print(f"median {median(sizes):.0f} arcs and {median(costs):.2f} CPU s a second of speech")


if __name__ == "__main__":
    main()
