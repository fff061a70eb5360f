"""Models to swap in, for the benchmarks and tests of a serving worker."""

from dataclasses import replace

from slu_stream.intent.model import load_model, save_model


def retagged(source, target, tag):
    """Write a model that behaves like `source` but has other content. Returns its id."""
    model, _ = load_model(source)
    return save_model(replace(model, training=model.training | {"tag": tag}), target)
