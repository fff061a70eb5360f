"""Rebuilds the voice detector's weights from those of the package silero-vad 6.2.

Version 6.3 takes far more of a kitchen's clatter for speech.
"""

from importlib.metadata import distribution

import numpy as np
import torch

from slu_speech.detector import WEIGHTS

CREDIT = "detector.npz is derived from the 16 kHz model of Silero VAD {version}, under this licence:\n\n"


def main() -> None:
    package = distribution("silero-vad")
    # The package's safetensors file holds an older model.
    network = torch.jit.load(package.locate_file("silero_vad/data/silero_vad.jit"))
    theirs = {name.removeprefix("_model."): each.numpy() for name, each in network.state_dict().items()}
    ours = {
        "lstm": np.hstack([theirs["decoder.rnn.weight_ih"], theirs["decoder.rnn.weight_hh"]]),
        "lstm_bias": theirs["decoder.rnn.bias_ih"] + theirs["decoder.rnn.bias_hh"],
        "output": theirs["decoder.decoder.2.weight"].ravel(),
        "output_bias": theirs["decoder.decoder.2.bias"],
    }
    for layer in range(4):  # each filter's three taps are laid end to end
        filters = theirs[f"encoder.{layer}.reparam_conv.weight"]
        ours[f"conv{layer}"] = filters.transpose(0, 2, 1).reshape(len(filters), -1)
        ours[f"conv{layer}_bias"] = theirs[f"encoder.{layer}.reparam_conv.bias"]
    np.savez_compressed(WEIGHTS, **{name: weight.astype(np.float16) for name, weight in ours.items()})
    licence = package.read_text("licenses/LICENSE") or ""
    WEIGHTS.with_suffix(".LICENSE").write_text(CREDIT.format(version=package.version) + licence + "\n")


if __name__ == "__main__":
    main()
