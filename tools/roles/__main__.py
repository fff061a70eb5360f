"""Rebuild the English role tagger: `python -m tools.roles DATA`, where DATA holds hwu64/ and clinc/."""

import argparse
from pathlib import Path

import torch
from safetensors.numpy import save

from slu_stream import starter
from slu_stream.intent.roles.tagger import BUILT_IN
from slu_stream.words.vectors import WordVectors
from tools.roles.material import draw_sentences
from tools.roles.training import train


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.roles", description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--out", type=Path, default=BUILT_IN)
    parser.add_argument("--vectors", type=Path, default=starter.MODEL, help="a model with word-piece vectors")
    parser.add_argument("--sentences", type=int, default=400_000)
    parser.add_argument("--steps", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    torch.set_num_threads(1)  # the matrices are too small to share out
    vectors = WordVectors.load(options.vectors)
    sentences = draw_sentences(options.data, options.sentences, options.seed)
    tensors = train(sentences, vectors, options.steps, options.seed)
    partial = options.out.with_suffix(".partial")  # a reader never sees half a file
    partial.write_bytes(save(tensors))
    partial.replace(options.out)


if __name__ == "__main__":
    main()
