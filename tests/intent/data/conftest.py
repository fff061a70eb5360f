import random
from textwrap import dedent

import pytest

from slu_stream.intent.data.reading import read_corpus


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(dedent(text).lstrip("\n").encode())
        return path

    return write


@pytest.fixture
def read(write):
    """Reads files given as name, text, name, text ..."""

    def read(*files, samples=200, **options):
        paths = [write(name, text) for name, text in zip(files[::2], files[1::2], strict=True)]
        return read_corpus(paths, rng=random.Random(0), samples_per_intent=samples, **options)

    return read


@pytest.fixture
def meanings():
    """The distinct (intent, text, slots) of a corpus, with each slot's value as its lists give it."""
    from slu_stream.words.numbers import read_duration, read_number

    def value(corpus, example, span):
        words = example.words[span.start : span.end]
        for listed in map(corpus.lists.get, corpus.slot_lists[example.intent, span.name]):
            if listed.kind == "text":
                return " ".join(words)
            amount = {"values": lambda _: None, "duration": read_duration}.get(listed.kind, read_number)(
                words
            )
            found = listed.values.get(" ".join(words)) if amount is None else amount * listed.multiplier
            if found is not None:
                return found
        raise AssertionError(f"no list of {span.name} holds {words}")

    def meanings(corpus):
        return {
            (
                each.intent,
                " ".join(each.words),
                frozenset([*each.fixed, *((span.name, value(corpus, each, span)) for span in each.spans)]),
            )
            for each in corpus.examples
        }

    return meanings
