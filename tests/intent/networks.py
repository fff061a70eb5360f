"""Small untrained models, and both networks written arc by arc from their definitions."""

import json
import math

import numpy as np
import torch

from slu_stream.intent.model import Architecture, Model
from slu_stream.intent.network.rnn import new_network
from slu_stream.intent.schema import Frame, Schema
from slu_stream.lattice.weights import pushed_costs
from slu_stream.words.vectors import WordVectors
from tests.enumeration import WORDS, all_paths

SCHEMA = Schema([Frame("off"), Frame("on", slots=["room"])])


def random_model(cell, pooling="weighted", units=10):
    torch.manual_seed(0)
    vectors = WordVectors.from_table(torch.randn(len(WORDS) - 1, 6).numpy(), json.dumps(WORDS[1:]))
    architecture = Architecture(cell, units, pooling, max_arcs=100, beam=100.0)
    network = new_network(architecture, SCHEMA, vectors.size)
    for parameter in network.parameters():
        torch.nn.init.normal_(parameter, std=0.5)
    return Model(architecture, SCHEMA, vectors, network.export())


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


def arc_by_arc(model, lattice):
    """Class scores and arc states, with posteriors by enumeration."""
    w = {name: weight.astype(float) for name, weight in model.weights.items()}
    paths = all_paths(lattice)
    posteriors = np.array([sum(share for arcs, share in paths if arc in arcs) for arc in range(len(lattice))])
    vectors = model.vectors.embed(lattice.words)

    def sweep(origins, ends, order, cell):
        states, arcs = {order[0]: np.zeros(model.architecture.units)}, {}
        for state in order[1:]:
            incoming = np.flatnonzero(ends == state)
            for arc in incoming:
                arcs[arc] = cell(arc, states[origins[arc]]) if lattice.words[arc] else states[origins[arc]]
            weights = posteriors[incoming] if model.architecture.pooling == "weighted" else None
            states[state] = np.average([arcs[arc] for arc in incoming], axis=0, weights=weights)
        return np.array([arcs[arc] for arc in range(len(lattice))]), states[order[-1]]

    def layer(name, x):
        return w[f"{name}.weight"] @ x + w.get(f"{name}.bias", 0)

    order = range(lattice.state_count)
    if model.architecture.cell == "sigmoid":
        arcs, final = sweep(
            lattice.sources,
            lattice.targets,
            order,
            lambda arc, h: sigmoid(layer("inputs", vectors[arc]) + layer("recurrent", h)),
        )
        return layer("classes", final), arcs

    def gru(way):
        def cell(arc, h):
            narrow = layer("narrow", vectors[arc])
            x = np.split(
                layer(f"inputs.{way}", narrow * sigmoid(narrow)) + (1 - posteriors[arc]) * w["doubt"][way], 3
            )
            u = np.split(layer(f"recurrent.{way}", h), 3)
            reset, keep = sigmoid(x[0] + u[0]), sigmoid(x[1] + u[1])
            return (1 - keep) * np.tanh(x[2] + reset * u[2]) + keep * h

        return cell

    forward, _ = sweep(lattice.sources, lattice.targets, order, gru(0))
    backward, _ = sweep(lattice.targets, lattice.sources, order[::-1], gru(1))
    arcs = np.hstack([forward, backward])
    attention = [
        math.exp(layer("attention", state)[0]) * posterior ** w["attention_trust"][0] if word else 0
        for state, posterior, word in zip(arcs, posteriors, lattice.words, strict=True)
    ]
    attended = attention @ arcs / (sum(attention) or 1)
    peaks = np.log(posteriors @ np.exp(4 * arcs)) / 4 - 0.5
    return layer("classes", np.concatenate([attended, peaks])), arcs


def tag_scores(model, lattice, arcs, frame):
    w, tags = model.weights, model.schema.frame_tags[frame]
    fit = arcs @ w["tagger.paths"][frame] - w["tagger.trust"] * pushed_costs(lattice)
    return (arcs @ w["tagger.tags"].T + w["tagger.biases"][frame] + fit[:, None])[:, tags]
