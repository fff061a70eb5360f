"""Intents with a part of their names in common learn from each other's examples.

`alarm_remove` shares one row of weights with `alarm_set`, and another with `lists_remove`. The shared rows
are added into the class layer when training ends, so serving knows nothing of them.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import torch
from torch import Tensor, nn
from torch.nn.utils import parametrize

from slu_stream.intent.schema import Schema


def name_parts(intent: str) -> set[str]:
    """Its words, whether parted by signs or by capitals, and each whole act of `affirm-inform_food`."""
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", intent))
    return {part.lower() for part in (*words, *intent.split("-"))}


class _SharedRows(nn.Module):
    membership: Tensor

    def __init__(self, intents: Sequence[str], weight: Tensor) -> None:
        super().__init__()
        parts = [name_parts(intent) for intent in intents]
        counts = Counter(part for own in parts for part in own)
        shared = sorted(part for part, count in counts.items() if count > 1)
        membership = weight.new_zeros(
            len(weight), len(shared)
        )  # the kinds of speech come last, and share none
        membership[: len(parts)] = torch.tensor([[part in own for part in shared] for own in parts])
        self.register_buffer("membership", membership)
        self.rows = nn.Parameter(weight.new_zeros(len(shared), weight.shape[1]))

    def forward(self, weight: Tensor) -> Tensor:
        return weight + self.membership @ self.rows


@contextmanager
def sharing_name_parts(classes: nn.Linear, schema: Schema) -> Iterator[None]:
    """Within it the layer has the shared rows among its parameters."""
    intents = [frame.intent for frame in schema.frames]
    parametrize.register_parametrization(classes, "weight", _SharedRows(intents, classes.weight))
    yield
    parametrize.remove_parametrizations(classes, "weight")
