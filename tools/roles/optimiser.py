"""Muon for the GRU's matrices and AdamW for the rest. Torch's own Muon is in bfloat16, slow on most CPUs."""

import torch

from slu_stream.intent.training.optimisers import _orthogonalise

_RATE, _WARM_UP_STEPS = 4e-3, 60
_MOMENTUM, _WEIGHT_DECAY = 0.95, 0.03


class Optimiser:
    """The rate falls in a straight line to zero over `steps`."""

    def __init__(self, parameters: list[torch.Tensor], matrices: list[torch.Tensor], steps: int) -> None:
        self._parameters, self._steps = parameters, steps
        self._momenta = {matrix: torch.zeros_like(matrix) for matrix in matrices}
        others = [weight for weight in parameters if weight not in self._momenta]
        self._adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=_WEIGHT_DECAY, fused=True)

    @torch.no_grad()
    def step(self, number: int) -> None:
        """Follow the gradients, and clear them."""
        rate = _RATE * min(number / _WARM_UP_STEPS, 1 - number / (self._steps + 1))
        torch.nn.utils.clip_grad_norm_(self._parameters, 1.0)
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        for matrix, momentum in self._momenta.items():
            momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
            update = _orthogonalise(matrix.grad.lerp(momentum, _MOMENTUM))
            size = 0.2 * max(matrix.shape) ** 0.5  # as large as AdamW's step
            matrix.mul_(1 - rate * _WEIGHT_DECAY).sub_(update, alpha=rate * size)
        for weight in self._parameters:
            weight.grad = None
