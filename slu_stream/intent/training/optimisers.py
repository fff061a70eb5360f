"""How each preset follows its gradients."""

import math
from collections.abc import Callable
from typing import Protocol

import torch
from torch import Tensor

from slu_stream.intent.network.rnn import Network
from slu_stream.intent.training.recipes import Recipe

_WEIGHT_DECAY = 0.1
_MOMENTUM = 0.95
_WARM_UP = 0.1


class Optimiser(Protocol):
    def step(self) -> None: ...

    def end_epoch(self, dev_loss: Callable[[], float]) -> None: ...


class HalvingDescent:
    """The paper's rule: plain descent, whose rate halves after an epoch with no gain in dev loss."""

    def __init__(self, network: Network, recipe: Recipe) -> None:
        self._parameters = list(network.parameters())
        self.rate = recipe.learning_rate
        self._batch_size = recipe.batch_size
        self._last_loss = math.inf

    @torch.no_grad()
    def step(self) -> None:
        torch.nn.utils.clip_grad_norm_(self._parameters, 0.2)
        for parameter in self._parameters:
            if parameter.grad is not None:  # the rate is for one utterance, and the loss is a batch's mean
                parameter.sub_(parameter.grad, alpha=self.rate * self._batch_size)

    def end_epoch(self, dev_loss: Callable[[], float]) -> None:
        loss = dev_loss()
        if loss >= self._last_loss:
            self.rate /= 2
        self._last_loss = loss


class Muon:
    """Muon (Jordan et al., 2024) for the hidden matrices and AdamW for the rest, on a triangular schedule."""

    def __init__(self, network: Network, recipe: Recipe, steps: int) -> None:
        self._parameters = list(network.parameters())
        hidden = {
            name: parameter
            for name, parameter in network.named_parameters()
            if name.startswith(("narrow", "inputs", "recurrent")) and parameter.ndim == 2
        }
        self._momenta = [(matrix, torch.zeros_like(matrix)) for matrix in hidden.values()]
        rest = [parameter for name, parameter in network.named_parameters() if name not in hidden]
        self._adam = torch.optim.AdamW(rest, weight_decay=_WEIGHT_DECAY, fused=True)
        self._peak, self._steps, self._taken = recipe.learning_rate, steps, 0

    @torch.no_grad()
    def step(self) -> None:
        self._taken += 1
        done = self._taken / (self._steps + 1)
        rate = self._peak * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
        torch.nn.utils.clip_grad_norm_(self._parameters, 2.0)
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        for matrix, momentum in self._momenta:
            if matrix.grad is not None:
                momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
                update = _orthogonalise(matrix.grad.lerp(momentum, _MOMENTUM))
                size = 0.2 * math.sqrt(
                    max(matrix.shape)
                )  # as large as AdamW's step, so that they share a rate
                matrix.mul_(1 - rate * _WEIGHT_DECAY).sub_(update, alpha=rate * size)

    def end_epoch(self, dev_loss: Callable[[], float]) -> None:
        """The schedule is fixed in advance."""


def _orthogonalise(matrix: Tensor) -> Tensor:
    """Push all singular values towards one, by Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalise(matrix.T).T
    matrix = matrix / (matrix.square().sum().sqrt() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(
            matrix, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), matrix, beta=3.4445
        )
    return matrix
