"""Fits the confidence network to readings of questions that the transducer's weights had not seen."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch

from slu_stream.qa.abstain.evidence import AGAINST, Evidence
from slu_stream.qa.abstain.judge import MAX_EXECUTED
from slu_stream.qa.abstain.network import Confidence
from slu_stream.qa.english import FUNCTION_TAGS, is_graded, likely_tags
from slu_stream.qa.induction.alignment import Pair
from slu_stream.qa.induction.targets import CLASS, NAME
from slu_stream.qa.linking.lexicon import GOOD, Lexicon

HIDDEN = 12
_ITERATIONS = 80
_LEAST_SEEN = 3
# Penalties on the squared distance from the first weights.
_DIRECT, _UNITS, _OUTPUT = 2.0, 30.0, 1.0
_ADAPTING = 0.4  # times those, for a network that is fitted further on one graph
_SUSPECT = 0.5  # where evidence that can only count against a reading starts
_TRIES = 12


class Trial(NamedTuple):
    """The candidates for one question."""

    evidence: list[Evidence]
    right: list[bool]
    weight: float


def fit_confidence(trials: Sequence[Trial], base: Confidence, seed: int) -> Confidence:
    """Maximises the probability of the right answers, or of "none of these" where no candidate has them."""
    if not (trials := [trial for trial in trials if trial.evidence]):
        return base
    seen = Counter(name for trial in trials for name in set().union(*trial.evidence))
    names = list(dict.fromkeys([*base.rows, *sorted(name for name in seen if seen[name] >= _LEAST_SEEN)]))
    if not names:
        return base
    table, right, present = _tables(trials, names)
    generator = torch.Generator().manual_seed(seed)
    hidden = len(base.output) or HIDDEN
    centre = torch.tensor(
        [base.rows.get(name, [-_SUSPECT * name.startswith(AGAINST), *[0.0] * hidden]) for name in names]
    )
    output_centre = torch.tensor(base.output or [0.0] * hidden)
    noise = 0.0 if base.rows else 0.1
    rows = (centre + noise * torch.randn(centre.shape, generator=generator)).requires_grad_()
    output = (output_centre + 3 * noise * torch.randn(hidden, generator=generator)).requires_grad_()
    penalties = torch.tensor([_DIRECT, *[_UNITS] * hidden]) * (_ADAPTING if base.rows else 1.0)
    weights = torch.tensor([trial.weight for trial in trials])
    wanted = torch.cat([right, ~right.any(1, keepdim=True)], 1)
    optimiser = torch.optim.LBFGS([rows, output], max_iter=_ITERATIONS, line_search_fn="strong_wolfe")

    against = torch.tensor([name.startswith(AGAINST) for name in names])[:, None]
    only_direct = torch.tensor([1.0, *[0.0] * hidden])

    def monotone(free: torch.Tensor) -> torch.Tensor:
        """What is passed over can only count against a reading, however noisy the examples."""
        return torch.where(against, -free.abs() * only_direct, free)

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        sums = table @ monotone(rows)
        logits = torch.full(present.shape, -1e4).masked_scatter(
            present, sums[:, 0] + sums[:, 1:].tanh() @ output
        )
        shares = torch.nn.functional.pad(logits, (0, 1)).log_softmax(1)
        total = -(shares.masked_fill(~wanted, -1e4).logsumexp(1) * weights).sum()
        total += (penalties * (rows - centre) ** 2).sum() / 2 + _OUTPUT * (
            (output - output_centre) ** 2
        ).sum() / 2
        total.backward()  # type: ignore[no-untyped-call]
        return total

    optimiser.step(loss)  # type: ignore[no-untyped-call]
    fitted = dict(zip(names, monotone(rows).detach().double().numpy().round(3).tolist(), strict=True))
    return Confidence(fitted, output.detach().double().numpy().round(3).tolist(), base.threshold)


def spoiled(
    pair: Pair, lexicon: Lexicon, strangers: Sequence[str], shuffler: random.Random
) -> tuple[str, ...] | None:
    """The question with one word that the graph has no use for, in place of one that matters or before it."""
    pieces, texts = pair.all_pieces(), [token.text for token in pair.tokens]
    has_name = any(token.mentions for token in pair.tokens)
    places = [
        (at, piece.label)
        for piece in pieces
        for at, strength in piece.anchors.items()
        if (piece.label == NAME and pair.tokens[at].mentions)
        or (piece.term and strength >= GOOD and texts[at] not in FUNCTION_TAGS and not is_graded(texts[at]))
    ]
    if not places or not strangers:
        return None
    at, label = shuffler.choice(places)
    if label == CLASS and shuffler.random() < 0.3:  # a number that restricts nothing
        return (*" ".join(texts).replace(" 's", "'s").split(), "in", str(shuffler.randint(1700, 1890)))
    is_added = label == CLASS and (has_name or shuffler.random() < 0.5)
    tag = "JJ" if is_added else "NN" if label == NAME else _likeliest(texts[at])
    for stranger in shuffler.choices(strangers, k=_TRIES * 5):
        if _likeliest(stranger) == tag and not lexicon.is_expected(stranger) and not lexicon.links(stranger):
            if is_added and at + 1 < len(texts) and pair.tokens[at + 1].mentions:
                return None  # in "the famous novel dune", the name says which
            texts[at : at + (not is_added)] = [stranger]
            return tuple(" ".join(texts).replace(" 's", "'s").split())
    return None


def _likeliest(word: str) -> str:
    tags = likely_tags(word)
    return max(tags, key=tags.__getitem__)


def _tables(trials: Sequence[Trial], names: list[str]) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """[candidate, name], then whether each is right and whether it is there, as [trial, place]."""
    places = {name: at for at, name in enumerate(names)}
    candidates = [evidence for trial in trials for evidence in trial.evidence]
    table = np.zeros((len(candidates), len(names)), np.float32)
    for row, evidence in zip(table, candidates, strict=True):
        for name in evidence.keys() & places.keys():
            row[places[name]] = evidence[name]
    right = torch.tensor([[*trial.right, *[False] * (MAX_EXECUTED - len(trial.right))] for trial in trials])
    present = torch.arange(MAX_EXECUTED) < torch.tensor([len(trial.right) for trial in trials])[:, None]
    return torch.from_numpy(table).to_sparse(), right, present
