"""PocketSphinx with its general English model: 16-bit mono samples at 16 kHz in, words out."""

import math
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from pocketsphinx import Decoder

from slu_speech.pocketsphinx.compaction import compact
from slu_speech.pocketsphinx.rescoring import History, rescore
from slu_speech.recogniser import SILENCE, Transcript
from slu_stream import InputError, Vocabulary


class PocketSphinx:
    """slu_speech.Recogniser describes `hear` and `guess`. A vocabulary's phrases have no effect."""

    def __init__(self) -> None:
        self.decoder = Decoder(loglevel="FATAL")
        self._language_model = self.decoder.get_lm()
        self._log_base = math.log(self.decoder.config["logbase"])
        self._guessed = b""

    def hear(self, samples: bytes, vocabulary: Vocabulary) -> Transcript:
        """Knowing the whole utterance's mean spectrum, it errs far less than while the samples arrive."""
        _check_language(vocabulary)
        self.decoder.reinit_feat()
        self.decoder.start_utt()
        self.decoder.process_raw(samples, full_utt=True)
        self.decoder.end_utt()
        slf = self.slf()
        return Transcript(_text(self.decoder), compact(rescore(slf, self._word_cost))) if slf else SILENCE

    def guess(self, samples: bytes, vocabulary: Vocabulary) -> str:
        """Goes on from the last guess, if these samples continue its own."""
        _check_language(vocabulary)
        if not samples.startswith(self._guessed):
            self._guesser.end_utt()
            self._guesser.start_utt()
            self._guessed = b""
        self._guesser.process_raw(samples[len(self._guessed) :])
        self._guessed = samples
        return _text(self._guesser)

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

    @cached_property
    def _guesser(self) -> Decoder:
        """With one narrow pass."""
        decoder = Decoder(loglevel="FATAL", fwdflat=False, bestpath=False, maxhmmpf=3000)
        decoder.start_utt()
        return decoder


def _text(decoder: Decoder) -> str:
    best = decoder.hyp()
    return str(best.hypstr) if best else ""


def _check_language(vocabulary: Vocabulary) -> None:
    if vocabulary.language != "en":
        raise InputError(
            f"PocketSphinx knows only English, and the model's language is `{vocabulary.language}`"
        )
