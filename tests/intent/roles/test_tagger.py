import json
import re

import numpy as np
import pytest
import torch

from slu_stream.intent.roles.role import Role
from slu_stream.intent.roles.tagger import BUILT_IN, RoleTagger, built_in_tensors
from slu_stream.words.vectors import WordVectors
from tools.roles.network import Network

# A word outside braces is a filler.
SENTENCES = [
    "could you please switch {STOP off} the {THING pergola lanterns} for me",
    "{REMARK it's far too gloomy in here} put the {THING lamp} {START on}",
    "{LOWER dim} the {THING study} a bit {REMARK so i can relax}",
    "{STOP shut down} the {THING lathe}",
    "{ACTION varnish} the {THING banister}",
    "set {THING nora's radiator} to {NUMBER 19 degrees} if you don't mind",
    "can i get a {NUMBER sixteen ounce} {THING mocha} with a bit of {THING cream}",
    "{ACTION add} {TEXT oil and vinegar} to the {THING list}",
    "{ACTION announce} that {TEXT the bus leaves in five minutes}",
    "{START play} {TEXT some bluegrass} {DELAY in half an hour}",
    "{START start} a {THING timer} for {NUMBER six minutes}",
    "{START run} the {THING extractor} {TIME for six minutes}",
    "{ACTION unlock} the {THING gate} {TIME on thursday}",
    "{STOP close} the {THING shutters} {CONDITION as soon as the wind picks up}",
    "turn {STOP off} every {THING heater} {EXCEPTION apart from the one in the annexe}",
    "please {NEGATION don't} {START open} the {THING hatch}",
    "make the {THING lamp green} {CORRECTION no wait} {THING amber}",
    "{CORRECTION no} the {THING cellar}",
    "{REPORT my uncle told me to} {STOP mute} the {THING radio}",
    "the {THING sprinklers} {REPORT are} {START on}",
    "{QUESTION what is} the {THING humidity} in the {THING cellar}",
    "{POLAR did you} {ACTION lock} the {THING van}",
    "turn the {THING bass} {RAISE up} {RELATIVE by three steps}",
    "{STOP stop} the {THING pump} {JOINER and then} {START open} the {THING valve}",
    "turn {START on} the {THING fan} {ALTERNATIVE or} the {THING heater}",
    "for {NUMBER twelve minutes}",
    "turn {START on} the {THING fan} at",
]


@pytest.fixture(scope="module")
def tagger():
    return RoleTagger(built_in_tensors())


@pytest.mark.parametrize("marked", SENTENCES)
def test_roles(tagger, marked):
    expected = [
        (word, role or "FILLER")
        for role, phrase, filler in re.findall(r"\{(\w+) ([^}]+)\}|(\S+)", marked)
        for word in (phrase or filler).split()
    ]
    words = [word for word, _ in expected]
    roles = [Role(best).name for best in tagger.probabilities(words).argmax(axis=1)]
    assert list(zip(words, roles, strict=True)) == expected


@pytest.mark.parametrize(("layers", "length"), [(1, 1), (2, 7), (3, 40)])
def test_equals_torch_on_random_weights(layers, length):
    torch.manual_seed(layers)
    chance = np.random.default_rng(layers)
    network, known = Network(width=6, units=5, layers=layers), ["a", "b", "c", "d"]
    tensors = network.tensors(3 * chance.standard_normal((4, 6), np.float32), json.dumps(known))
    words = chance.choice([*known, "unknown"], length).tolist()
    with torch.no_grad():
        expected = network(torch.tensor(WordVectors.from_tensors(tensors).embed(words))[None]).softmax(-1)[0]
    np.testing.assert_allclose(RoleTagger(tensors).probabilities(words), expected, atol=1e-5)


@pytest.mark.parametrize("words", [[], [""], ["灯", "x" * 500, "%"], ["on"] * 2000])
def test_any_words_get_a_distribution_each(tagger, words):
    probabilities = tagger.probabilities(words)
    assert probabilities.shape == (len(words), len(Role))
    assert probabilities.dtype == np.float32
    np.testing.assert_allclose(probabilities.sum(axis=1), 1, atol=1e-5)


def test_built_in_tensors_fit_a_model_file():
    assert BUILT_IN.stat().st_size < 4_000_000
    assert {tensor.dtype.name for tensor in built_in_tensors().values()} <= {"float32", "int8", "uint8"}
