"""Whisper's beam search, steered by a vocabulary."""

import logging
import math
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import ctranslate2
import numpy as np

from slu_speech.recogniser import SILENCE, Transcript
from slu_speech.utterances import BYTES_A_SECOND, MAX_SPEECH_SECONDS
from slu_speech.whisper.alternatives import combine, without_sounds
from slu_speech.whisper.features import log_mel
from slu_speech.whisper.models import locate
from slu_speech.whisper.steering import Steering
from slu_speech.whisper.tokens import Tokens
from slu_stream import InputError, Vocabulary

BEAM = 8
# Whisper was trained on 30 s, and does about as well on a third of that for a sixth of the encoder's work.
WINDOW_SECONDS = 10
_MARGIN_SECONDS = 3  # of silence after longer speech, without which it does not know where to stop
_TOKENS_A_SECOND = 12  # more than anyone says, so that only a repetition is cut short
_MAX_LENGTH = 448
# Words must be this many times as likely, token for token, as that nothing was said.
_LEAD_OVER_SILENCE = 2.0

_log = logging.getLogger(__name__)

Hypotheses = list[tuple[str, float]]  # texts with their log probabilities, best first


class _Sound(NamedTuple):
    encoded: Any
    seconds: float
    language: str


class Whisper:
    """slu_speech.recogniser.Recogniser describes `hear` and `guess`."""

    def __init__(self, name: str, device: str = "auto") -> None:
        self._name = name
        self._takes_prompt = "distil" not in Path(name).name.lower()  # those were not trained with one
        folder = locate(name)
        try:
            self._tokens = Tokens(folder)
            self._model = _load(folder, device)
        except (RuntimeError, ValueError, LookupError, OSError) as error:
            raise InputError(f"{name}: cannot be loaded{' on CUDA' * (device == 'cuda')}: {error}") from error
        self._steering = lru_cache(1)(lambda phrases: Steering(phrases, self._tokens.encode))

    def hear(self, samples: bytes, vocabulary: Vocabulary) -> Transcript:
        hypotheses = self.hypotheses(samples, vocabulary)
        return combine(hypotheses, vocabulary.language) if hypotheses else SILENCE

    def guess(self, samples: bytes, vocabulary: Vocabulary) -> str:
        return self._guess(self._encode(samples, vocabulary.language))

    def hypotheses(self, samples: bytes, vocabulary: Vocabulary) -> Hypotheses:
        """There are none if nothing was said."""
        sound = self._encode(samples, vocabulary.language)
        steering = self._steering(vocabulary.phrases if self._takes_prompt else ())
        prompt = steering.prompt_for(self._guess(sound)) if steering.prompt is None else steering.prompt
        return self._search(sound, prompt, BEAM)

    def _guess(self, sound: _Sound) -> str:
        return next((without_sounds(text) for text, _ in self._search(sound, [], 1)), "")

    def _encode(self, samples: bytes, language: str) -> _Sound:
        if not (language in self._tokens if self._model.is_multilingual else language == "en"):
            raise InputError(f"the recogniser {self._name} does not know the language `{language:.20}`")
        seconds = len(samples) / BYTES_A_SECOND
        window = min(max(WINDOW_SECONDS, round(seconds) + _MARGIN_SECONDS), MAX_SPEECH_SECONDS)
        mel = log_mel(np.frombuffer(samples, "<i2") / np.float32(2**15), self._model.n_mels, 100 * window)
        return _Sound(self._model.encode(ctranslate2.StorageView.from_array(mel[None])), seconds, language)

    def _search(self, sound: _Sound, prompt: list[int], beam: int) -> Hypotheses:
        tokens = self._tokens
        task = [tokens[sound.language], tokens["transcribe"]] if self._model.is_multilingual else []
        start = [tokens["startofprev"], *prompt] if prompt else []
        start += [tokens["startoftranscript"], *task, tokens["notimestamps"]]
        most = round(_TOKENS_A_SECOND * (sound.seconds + 1))
        # Hypotheses that differ in a comma crowd the beam. Other languages need it for their decimals.
        commas = tokens.encode(",") if sound.language == "en" else []
        [found] = self._model.generate(
            sound.encoded,
            [start],
            beam_size=beam,
            num_hypotheses=beam,
            length_penalty=0,
            return_scores=True,
            return_no_speech_prob=True,
            suppress_tokens=tokens.unspoken + commas,
            max_length=min(most + max(most, len(start)), _MAX_LENGTH),  # no more than half is ever generated
        )
        each_token = math.exp(found.scores[0] / (len(found.sequences_ids[0]) + 1))
        if each_token < _LEAD_OVER_SILENCE * found.no_speech_prob:
            return []
        return list(zip(map(tokens.decode, found.sequences_ids), found.scores, strict=True))


def _load(folder: Path, device: str) -> Any:
    """`auto` takes a card only if the model runs on it: CUDA's libraries are sought at their first use."""
    if device == "cuda" or (device == "auto" and ctranslate2.get_cuda_device_count()):
        try:
            model = ctranslate2.models.Whisper(str(folder), "cuda", compute_type="auto")
            model.encode(ctranslate2.StorageView.from_array(np.zeros((1, model.n_mels, 100), np.float32)))
        except RuntimeError as error:
            if device == "cuda":
                raise
            _log.warning("Whisper runs on the CPU, since CUDA failed: %s", error)
        else:
            return model
    return ctranslate2.models.Whisper(str(folder), "cpu", compute_type="auto")
