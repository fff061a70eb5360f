"""Fine-tunes the network on utterances that are drawn as it goes, so that none is seen twice."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice

import torch
from tokenizers import Tokenizer
from torch import nn

from slu_stream.home.parsing.encoder import OUTPUTS
from slu_stream.home.parsing.labels import Action, Aspect, Tag
from tools.home_parser.network import Network
from tools.home_parser.utterances import Utterance

_ROWS, _ROW_PIECES = 10, 56
_WARM_UP = 0.04
_NEW_RATE = 8  # times the rate of the pretrained weights, for those that start from nothing
_SMOOTHING = 0.01
_UNKNOWN = -100
_TAGS, _ASPECTS, _ACTIONS = ({each: n for n, each in enumerate(kind)} for kind in (Tag, Aspect, Action))


def train(network: Network, draw: Callable[[], Utterance], steps: int, rate: float) -> None:
    new = [network.marks, *network.output.parameters()]
    old = [weight for weight in network.parameters() if all(weight is not each for each in new)]
    groups = [{"params": old, "lr": rate}, {"params": new, "lr": rate * _NEW_RATE}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.0, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (steps * _WARM_UP), 1 - step / steps)
    )
    rows, recent = _rows(draw, network.tokenizer), torch.zeros(len(OUTPUTS))
    for step in range(1, steps + 1):
        *inputs, begins, tags, aspects, actions = torch.tensor(list(islice(rows, _ROWS))).unbind(-1)
        losses = _losses(network(*inputs), begins, tags, aspects, actions)
        losses.sum().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        recent += losses.detach() / 100
        if step % 100 == 0:
            print(f"step {step}:", *(f"{loss:.3f}" for loss in recent), flush=True)
            recent.zero_()


def _losses(logits: torch.Tensor, *labels: torch.Tensor) -> torch.Tensor:
    """Of each output. A word's action is a set of bits, and any of them is right."""
    *plain, actions = (each.flatten() for each in labels)
    *outputs, action_logits = logits.flatten(0, 1).split(OUTPUTS, -1)
    losses = [
        nn.functional.cross_entropy(output, label, ignore_index=_UNKNOWN)
        for output, label in zip(outputs, plain, strict=True)
    ]
    allowed = (actions[actions > 0, None] >> torch.arange(len(Action))) & 1 > 0
    shares = action_logits[actions > 0].log_softmax(-1)
    action_loss = -shares.masked_fill(~allowed, -1e4).logsumexp(-1).mean() - _SMOOTHING * shares.mean()
    return torch.stack([*losses, action_loss]) * torch.tensor([2.0, 2.0, 0.5, 1.0])


def _rows(draw: Callable[[], Utterance], tokenizer: Tokenizer) -> Iterator[list[tuple[int, ...]]]:
    """For each piece: its id, position, mark and utterance, and its word's labels if it is the first."""
    cut = cache(lambda word: tokenizer.encode(word, add_special_tokens=False).ids)
    first, last = (tokenizer.token_to_id(name) for name in ("[CLS]", "[SEP]"))
    unlabelled = (_UNKNOWN, _UNKNOWN, _UNKNOWN, 0)
    waiting: list[list[tuple[int, ...]]] = []
    while True:
        while len(waiting) < 12:
            pieces = [(first, 0, *unlabelled)]
            for number, clause in enumerate(draw()):
                aspect = _ASPECTS.get(clause.aspect, _UNKNOWN)
                actions = sum(1 << _ACTIONS[action] for action in clause.actions)
                for place, word in enumerate(clause.words):
                    labels = (int(number and not place), _TAGS.get(word.tag, _UNKNOWN), aspect, actions)
                    for piece in cut(word.text):
                        pieces.append((piece, word.mark, *labels))
                        labels = unlabelled
            waiting += [[*pieces, (last, 0, *unlabelled)]] * (len(pieces) < _ROW_PIECES)
        row: list[tuple[int, ...]] = []
        for owner, pieces in enumerate(list(waiting), 1):
            if len(row) + len(pieces) <= _ROW_PIECES:
                row += [(piece, at, mark, owner, *rest) for at, (piece, mark, *rest) in enumerate(pieces)]
                waiting.remove(pieces)
        yield row + [(0, 0, 0, 0, *unlabelled)] * (_ROW_PIECES - len(row))
