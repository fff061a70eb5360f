"""From the network's class scores to probabilities."""

import math

import numpy as np

from slu_stream.arrays import Doubles, Floats, Ints, brief
from slu_stream.intent.schema import Schema, Speech

_SPEECH_KINDS = len(Speech)


def probabilities(classes: Floats, schema: Schema, temperature: float) -> tuple[Doubles, Doubles]:
    """From the network's scores, each intent's probability and each kind of speech's."""
    return _softmaxes(classes, schema.frame_intents, float(temperature))


@brief
def _softmaxes(classes: Floats, frame_intents: Ints, temperature: float) -> tuple[Doubles, Doubles]:
    frames = len(frame_intents)
    intents, speech = np.zeros((len(classes), frame_intents[-1] + 1)), np.zeros((len(classes), _SPEECH_KINDS))
    for row in range(len(classes)):
        _add_softmax(classes[row, :frames], temperature, frame_intents, intents[row])
        if classes.shape[1] > frames:
            _add_softmax(classes[row, frames:], 1.0, np.arange(_SPEECH_KINDS).astype(np.int32), speech[row])
        else:
            speech[row, 0] = 1.0  # the paper's network takes all speech for commands
    return intents, speech


@brief
def _add_softmax(scores: Floats, temperature: float, groups: Ints, shares: Doubles) -> None:
    top, total = scores.max(), 0.0
    for index in range(len(scores)):
        weight = math.exp((scores[index] - top) / temperature)
        shares[groups[index]] += weight
        total += weight
    for group in range(len(shares)):
        shares[group] /= total
