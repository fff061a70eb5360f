"""The lower layers of a pretrained BERT encoder with the parser's outputs on top, for training."""

import zlib
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import snapshot_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import nn

from slu_stream.home.parsing.encoder import HEADS, MAX_PIECES, OUTPUTS
from slu_stream.home.parsing.labels import Mark

SOURCE = "sentence-transformers/all-MiniLM-L6-v2"
_LAYERS = 4  # of six, which take half as long again and are hardly more accurate
# On each side of zero. The pieces' rows are rounded before training, so they may be coarse.
_PIECE_STEPS, _WEIGHT_STEPS = 15, 127
_DROPOUT = 0.1


def _quantised(rows: torch.Tensor, steps: int) -> tuple[torch.Tensor, torch.Tensor]:
    scales = rows.abs().amax(1) / steps + 1e-12
    return (rows / scales[:, None]).round().to(torch.int8), scales


class Layer(nn.Module):
    def __init__(self, source: dict[str, torch.Tensor]) -> None:
        super().__init__()

        def copy(*names: str) -> nn.ParameterDict:
            parts = {part: [source[f"{name}.{part}"] for name in names] for part in ("weight", "bias")}
            return nn.ParameterDict({part: torch.cat(each) for part, each in parts.items()})

        self.qkv = copy(*(f"attention.self.{name}" for name in ("query", "key", "value")))
        self.mix, self.mix_norm = copy("attention.output.dense"), copy("attention.output.LayerNorm")
        self.widen, self.narrow = copy("intermediate.dense"), copy("output.dense")
        self.norm = copy("output.LayerNorm")

    def forward(self, states: torch.Tensor, together: torch.Tensor) -> torch.Tensor:
        linear, width = nn.functional.linear, states.shape[-1:]
        heads = linear(states, **self.qkv).unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        mixed = nn.functional.scaled_dot_product_attention(*heads, together).transpose(1, 2).flatten(2)
        states = nn.functional.layer_norm(states + linear(mixed, **self.mix), width, **self.mix_norm)
        wide = nn.functional.gelu(linear(states, **self.widen))
        return nn.functional.layer_norm(states + linear(wide, **self.narrow), width, **self.norm)


class Network(nn.Module):
    """A row holds several utterances end to end; `owners` tells which pieces may attend to each other."""

    def __init__(self) -> None:
        super().__init__()
        folder = Path(snapshot_download(SOURCE, allow_patterns=["model.safetensors", "tokenizer.json"]))
        source = load_file(folder / "model.safetensors")

        def under(prefix: str) -> dict[str, torch.Tensor]:
            return {
                name.removeprefix(prefix): each for name, each in source.items() if name.startswith(prefix)
            }

        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        inputs = under("embeddings.")
        self.pieces, self.scales = _quantised(inputs["word_embeddings.weight"], _PIECE_STEPS)
        width = self.pieces.shape[1]
        self.positions = nn.Parameter(inputs["position_embeddings.weight"][:MAX_PIECES].clone())
        self.marks = nn.Parameter(inputs["token_type_embeddings.weight"][0].repeat(len(Mark), 1))
        self.norm = nn.ParameterDict(under("embeddings.LayerNorm."))
        self.layers = nn.ModuleList(Layer(under(f"encoder.layer.{number}.")) for number in range(_LAYERS))
        self.output = nn.Linear(width, sum(OUTPUTS))

    def forward(
        self, pieces: torch.Tensor, positions: torch.Tensor, marks: torch.Tensor, owners: torch.Tensor
    ) -> torch.Tensor:
        states = (
            self.pieces[pieces] * self.scales[pieces, None] + self.positions[positions] + self.marks[marks]
        )
        states = nn.functional.layer_norm(states, states.shape[-1:], **self.norm)
        states = nn.functional.dropout(states, _DROPOUT, self.training)
        together = (owners[:, :, None] == owners[:, None, :])[:, None]
        for layer in self.layers:
            states = layer(states, together)
        return self.output(nn.functional.dropout(states, _DROPOUT, self.training))

    def tensors(self) -> dict[str, np.ndarray]:
        """As the parser's `Encoder` reads them: each matrix in bytes, with a scale for each row."""
        tensors = {"pieces.weight": self.pieces, "pieces.scale": self.scales}
        for name, weight in self.state_dict().items():
            if name.endswith(".weight") and weight.ndim == 2:
                weight, tensors[name.replace(".weight", ".scale")] = _quantised(weight, _WEIGHT_STEPS)
            tensors[name] = weight
        vocabulary = np.frombuffer(zlib.compress(self.tokenizer.to_str().encode()), np.uint8)
        return {name: each.numpy() for name, each in tensors.items()} | {"vocabulary": vocabulary}
