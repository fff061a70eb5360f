"""PocketSphinx with its general English model: 16-bit mono samples at 16 kHz in, words out."""

import math
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pocketsphinx import Decoder

from slu_pocketsphinx.compaction import compact
from slu_pocketsphinx.rescoring import History, rescore


class Recogniser:
    """Hears whole utterances. Knowing their mean spectrum, it errs far less than while they arrive."""

    def __init__(self) -> None:
        self.decoder = Decoder(loglevel="FATAL")
        self._language_model = self.decoder.get_lm()
        self._log_base = math.log(self.decoder.config["logbase"])

    def hear(self, samples: bytes) -> dict[str, Any]:
        """The `lattice` of a request, which does not depend on what was heard before."""
        self.decoder.reinit_feat()
        self.decoder.start_utt()
        self.decoder.process_raw(samples, full_utt=True)
        self.decoder.end_utt()
        slf = self.slf()
        return compact(rescore(slf, self._word_cost)) if slf else {"arcs": [], "finals": [[0, 0.0]]}

    def slf(self) -> str | None:
        """The last utterance's lattice as PocketSphinx writes it, which is the only way to its links."""
        if (lattice := self.decoder.get_lattice()) is None:
            return None
        with TemporaryDirectory() as folder:
            path = Path(folder, "lattice.slf")
            lattice.write_htk(str(path))
            return path.read_text()

    def _word_cost(self, word: str, history: History) -> float:
        return -self._log_base * float(self._language_model.prob([word, *history]))


class Guesser:
    """Follows an utterance as it arrives, with one narrow pass."""

    def __init__(self) -> None:
        self._decoder = Decoder(loglevel="FATAL", fwdflat=False, bestpath=False, maxhmmpf=3000)
        self._decoder.start_utt()

    def guess(self, samples: bytes) -> str:
        """The words so far, after these next samples."""
        self._decoder.process_raw(samples)
        best = self._decoder.hyp()
        return str(best.hypstr) if best else ""

    def restart(self) -> None:
        self._decoder.end_utt()
        self._decoder.start_utt()
