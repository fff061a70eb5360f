"""The tagger as torch trains it, and its export to the tensors that `RoleTagger` runs."""

import numpy as np
import torch
from torch import nn

from slu_stream.intent.roles.role import Role
from slu_stream.words.vectors import WordVectors


class Network(nn.Module):
    """From word vectors, [sentences, words, width], to the logits of each word's role."""

    def __init__(self, width: int, units: int, layers: int) -> None:
        super().__init__()
        self.gru = nn.GRU(width, units, layers, batch_first=True, bidirectional=True)
        self.output = nn.Linear(2 * units, len(Role))

    def forward(self, vectors: torch.Tensor) -> torch.Tensor:
        return self.output(self.gru(vectors)[0])

    def tensors(self, table: np.ndarray, vocabulary: str) -> dict[str, np.ndarray]:
        """`table` has a row for each word piece."""
        scales = (np.abs(table).max(axis=1) / 127 + 1e-12).astype(np.float32)
        tensors = WordVectors(np.rint(table / scales[:, None]).astype(np.int8), scales, vocabulary).tensors()
        weights = {name: value.numpy().T for name, value in self.state_dict().items()}
        parts = {
            "input": "weight_ih",
            "input_bias": "bias_ih",
            "hidden": "weight_hh",
            "hidden_bias": "bias_hh",
        }
        for layer in range(self.gru.num_layers):
            for ours, theirs in parts.items():
                name = f"gru.{theirs}_l{layer}"
                tensors[f"gru.{layer}.{ours}"] = np.stack([weights[name], weights[name + "_reverse"]])
        tensors |= {name: weights[name] for name in ("output.weight", "output.bias")}
        return {name: np.ascontiguousarray(value) for name, value in tensors.items()}
