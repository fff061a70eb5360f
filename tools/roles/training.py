"""Fits the projection of the word pieces and the network to partial labels."""

import random
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import nn

from slu_stream.intent.roles.role import Role
from slu_stream.words.vectors import WordVectors
from tools.roles.labels import Labelled, label
from tools.roles.network import Network
from tools.roles.optimiser import Optimiser

_WIDTH, _UNITS, _LAYERS = 80, 80, 2
_BATCH_WORDS = 900
# The commonest pieces get rows of their own on top of the projection: "on" and "off" start out too alike.
_TUNED_PIECES = 500
_MOST_PIECES = 8
_VECTOR_NOISE, _WORD_DROPOUT = 0.35, 0.02
# Passing over a word that matters is the costly error, so it is made to need more evidence.
_PASSED_OVER, _MARGIN = label("FILLER/REMARK"), 0.7


class Embedding(nn.Module):
    """The vectors of a fixed list of words, each linear in its pieces, so that it folds into one table."""

    def __init__(self, source: WordVectors, counts: Counter[str]) -> None:
        super().__init__()
        tensors = source.tensors()
        self.vocabulary = zlib.decompress(tensors["vectors.vocabulary"].tobytes()).decode()
        self._table = torch.tensor(tensors["vectors.rows"] * tensors["vectors.scales"][:, None])
        self._words = torch.tensor(source.embed(list(counts)))
        tokenizer = Tokenizer.from_str(self.vocabulary)
        tokenizer.no_padding()
        pieces = [tokenizer.encode(word, add_special_tokens=False).ids for word in counts]
        uses: Counter[int] = Counter()
        for own, count in zip(pieces, counts.values(), strict=True):
            uses.update(dict.fromkeys(own, count))
        self._tuned = [piece for piece, _ in uses.most_common(_TUNED_PIECES)]
        rows = {piece: row for row, piece in enumerate(self._tuned, 1)}
        padded = [([rows.get(piece, 0) for piece in own] + [0] * _MOST_PIECES) for own in pieces]
        self._rows = torch.tensor([own[:_MOST_PIECES] for own in padded])
        self._shares = torch.tensor([max(len(own), 1) ** -0.5 for own in pieces])
        self.projection = nn.Linear(source.size, _WIDTH, bias=False)
        self.own = nn.EmbeddingBag(_TUNED_PIECES + 1, _WIDTH, mode="sum", padding_idx=0)
        nn.init.zeros_(self.own.weight)

    def forward(self, words: torch.Tensor) -> torch.Tensor:
        distinct, places = words.unique(return_inverse=True)
        own = self.own(self._rows[distinct]) * self._shares[distinct, None]
        return nn.functional.embedding(places, self._project(self._words[distinct]) + own)

    @torch.no_grad()
    def table(self) -> np.ndarray:
        table = self._project(self._table)
        table[self._tuned] += self.own.weight[1:]
        return table.numpy()

    def _project(self, vectors: torch.Tensor) -> torch.Tensor:
        """Rows of unit length, so that the projection cannot outgrow the noise."""
        return vectors @ nn.functional.normalize(self.projection.weight, dim=1).T


def train(
    sentences: list[list[Labelled]], source: WordVectors, steps: int, seed: int
) -> dict[str, np.ndarray]:
    """The tensors of a trained tagger."""
    torch.manual_seed(seed)
    counts = Counter(word for sentence in sentences for word, _ in sentence)
    embedding, network = Embedding(source, counts), Network(_WIDTH, _UNITS, _LAYERS)
    parameters = [*embedding.parameters(), *network.parameters()]
    matrices = [weight for weight in network.gru.parameters() if weight.ndim == 2]
    optimiser = Optimiser(parameters, matrices, steps)
    batches = _batches(sentences, {word: row for row, word in enumerate(counts)}, random.Random(seed))
    recent = 0.0
    for step, (words, labels) in enumerate(islice(batches, steps), 1):
        vectors = embedding(words) * (torch.rand(*words.shape, 1) > _WORD_DROPOUT)
        loss = _loss(network(vectors + _VECTOR_NOISE * torch.randn_like(vectors)), labels)
        loss.backward()
        optimiser.step(step)
        recent += loss.item()
        if step % 500 == 0:
            print(f"step {step}: loss {recent / 500:.4f}", flush=True)
            recent = 0.0
    return network.tensors(embedding.table(), embedding.vocabulary)


def _loss(logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    """Minus the log of the summed probability of each word's allowed roles."""
    bits = 1 << torch.arange(len(Role))
    allowed = (labels[..., None] & bits) > 0
    matters = (labels[..., None] & _PASSED_OVER) == 0
    logits = logits + _MARGIN * (matters & ((bits & _PASSED_OVER) > 0))
    return (logits.logsumexp(-1) - logits.masked_fill(~allowed, -1e4).logsumexp(-1)).sum() / _BATCH_WORDS


def _batches(
    sentences: list[list[Labelled]], rows: dict[str, int], chance: random.Random
) -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
    """Words and labels without end. A batch's sentences are of one length, so nothing is padded."""
    by_length = defaultdict(list)
    for sentence in sentences:
        by_length[len(sentence)] += [number for word, roles in sentence for number in (rows[word], roles)]
    groups = [torch.tensor(numbers).view(-1, length, 2) for length, numbers in by_length.items()]
    while True:
        batches = [
            batch
            for group in groups
            for batch in group[torch.randperm(len(group))].split(_BATCH_WORDS // max(group.shape[1], 5))
        ]
        chance.shuffle(batches)
        yield from (batch.unbind(-1) for batch in batches)
