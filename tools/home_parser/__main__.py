"""Rebuild the English home parser: `python -m tools.home_parser DATA`, where DATA holds hwu64/ and clinc/."""

import argparse
import random
from dataclasses import replace
from pathlib import Path

import torch
from safetensors.numpy import save
from safetensors.torch import load_file, save_file

from slu_stream.files import write_atomically
from slu_stream.home.parsing.encoder import BUILT_IN
from tools.home_parser.network import Network
from tools.home_parser.people import read_people
from tools.home_parser.training import train
from tools.home_parser.utterances import Utterance, Utterances

_PEOPLE_SHARE, _OFF_TOPIC_SHARE = 0.035, 0.055


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.home_parser", description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--out", type=Path, default=BUILT_IN)
    parser.add_argument("--steps", type=int, default=12_000)
    parser.add_argument("--rate", type=float, default=2.5e-4)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--checkpoint", type=Path, help="unrounded weights: read if there, and then written")
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    chance = random.Random(options.seed)
    utterances, (ours, others) = Utterances(options.data, chance), read_people(options.data)

    def draw() -> Utterance:
        share = chance.random()
        if share > _PEOPLE_SHARE + _OFF_TOPIC_SHARE:
            return utterances.draw()
        return utterances.marked([replace(chance.choice(ours if share < _PEOPLE_SHARE else others))])

    network = Network()
    if options.checkpoint and options.checkpoint.exists():
        network.load_state_dict(load_file(options.checkpoint))
    train(network, draw, options.steps, options.rate)
    if options.checkpoint:
        save_file(network.state_dict(), options.checkpoint)
    write_atomically(options.out, save(network.tensors()))


if __name__ == "__main__":
    main()
