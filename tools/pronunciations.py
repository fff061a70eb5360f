"""Rebuilds the pronunciation table from the English dictionary and language model of PocketSphinx."""

import gzip
import math
import re
from importlib.metadata import distribution
from pathlib import Path

from pocketsphinx import NGramModel, get_model_path

from slu_stream.words.g2p import PHONEMES
from slu_stream.words.sounds import TABLE, UNSEEN_RARITY

LOG_BASE = math.log(1.0001)
CREDIT = """\
pronunciations.txt.gz is derived from the CMU Pronouncing Dictionary and the English language model
that come with PocketSphinx, under this licence:

"""


def main() -> None:
    model = NGramModel.readfile(get_model_path("en-us/en-us.lm.bin"))
    lines = []
    for entry in Path(get_model_path("en-us/cmudict-en-us.dict")).read_text().splitlines():
        word, *phonemes = entry.split()
        if re.fullmatch(r"[a-z]+('[a-z]+)*", word):  # leaves out second pronunciations, as in "to(2)"
            rarity = min(round(-10 * LOG_BASE * model.prob([word])), UNSEEN_RARITY)
            lines.append(f"{word} {''.join(PHONEMES[name] for name in phonemes)} {rarity}\n")
    TABLE.write_bytes(gzip.compress("".join(sorted(lines)).encode(), mtime=0))
    licence = distribution("pocketsphinx").read_text("licenses/LICENSE") or ""
    TABLE.with_name("pronunciations.LICENSE").write_text(CREDIT + licence.split("\nWebRTC VAD")[0])
    print(f"{len(lines):,} words in {TABLE}")


if __name__ == "__main__":
    main()
