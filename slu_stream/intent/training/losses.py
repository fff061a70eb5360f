"""What training minimises."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from slu_stream.intent.network.batch import Batch
from slu_stream.intent.network.crf import tag_marginals
from slu_stream.intent.network.rnn import Network
from slu_stream.intent.schema import Schema
from slu_stream.intent.training.alignment import OFF_PATH
from slu_stream.intent.training.lessons import NO_FRAME, Lesson
from slu_stream.intent.training.recipes import Recipe

_SPEECH_WEIGHT = 0.5
_TAG_WEIGHT = 0.3


def total_loss(
    network: Network, batch: Batch, vectors: Tensor, lessons: Sequence[Lesson], schema: Schema, recipe: Recipe
) -> Tensor:
    classes, arcs = network(batch, vectors)
    labels = torch.tensor(
        [(each.frame, each.speech, each.example) for each in lessons], device=classes.device
    )
    frames, speech, examples = labels.T
    known = frames != NO_FRAME
    frame_scores = classes[known, : len(schema.frames)]
    loss = cross_entropy(frame_scores, frames[known], label_smoothing=recipe.smoothing)
    if recipe.agreement:
        loss = loss + recipe.agreement * _disagreement(frame_scores, examples[known])
    if classes.shape[1] > len(schema.frames):
        loss = loss + _SPEECH_WEIGHT * cross_entropy(classes[:, len(schema.frames) :], speech)
    if recipe.slots:
        owners, log_leaving = (
            torch.from_numpy(each).to(arcs.device) for each in (batch.owners(), batch.log_leaving)
        )
        scores = network.tagger(arcs, frames.clamp(min=0)[owners], log_leaving)
        loss = loss + _TAG_WEIGHT * tagging_loss(scores, batch, lessons, schema) / len(lessons)
    return loss


def _disagreement(scores: Tensor, examples: Tensor) -> Tensor:
    """The Jensen-Shannon divergence among the views of each example."""
    logs = scores.log_softmax(1)
    sums = torch.zeros_like(logs).index_add(0, examples, logs.exp()).index_select(0, examples)
    means = sums / sums.sum(1, keepdim=True)
    return (logs.exp() * (logs - (means + 1e-12).log())).sum(1).mean()


def tagging_loss(scores: Tensor, batch: Batch, lessons: Sequence[Lesson], schema: Schema) -> Tensor:
    """A stand-in for -ln P(true path and tags) that has its gradient: expected counts less true ones."""
    values = scores.detach().cpu().numpy()
    gradient = np.zeros_like(values)
    for lesson, first in zip(lessons, batch.first_arc.tolist(), strict=False):
        if lesson.tags is not None:
            lattice, tags = lesson.lattice, schema.frame_tags[lesson.frame]
            arcs = slice(first, first + len(lattice))
            own = np.ascontiguousarray(values[arcs, tags], np.float64)
            expected, _ = tag_marginals(lattice.sources, lattice.targets, batch.words[arcs] != 0, own)
            on_path = lesson.tags != OFF_PATH
            expected[on_path, lesson.tags[on_path]] -= 1
            gradient[arcs, tags] = expected
    return (scores * torch.from_numpy(gradient).to(scores.device)).sum()
