"""The work for one request is bounded. `benchmarks.homes.costly` times it."""

from unittest.mock import patch

import pytest

from benchmarks.homes.costly import PHRASES, said, sausage
from slu_stream.home import reader as reading
from slu_stream.home.parsing.parser import Parser
from slu_stream.home.reader import HomeReader
from slu_stream.intent.classifier import Classifier
from slu_stream.pipeline import Interpreter
from slu_stream.words import numbers
from slu_stream.words.names import with_digits
from tests.home.house import build_home, request


@pytest.fixture(scope="module")
def reader():
    return HomeReader(build_home())


def spy(owner, name):
    return patch.object(owner, name, autospec=True, side_effect=getattr(owner, name))


def lattice(words, rivals, width):
    return request("", text=None, lattice={"arcs": sausage(words, rivals, width)})


@pytest.mark.parametrize(("count", "paths"), [(5, {8}), (110, {1, 2})])
def test_the_longer_the_paths_the_fewer_are_parsed(reader, count, paths):
    phrase = PHRASES["chatter"]
    with spy(Parser, "parse") as parse:
        result = reader.read(lattice(said(phrase, count).split(), ["dog", "tree", "house"], 4))
    assert result.status == "rejected"
    assert parse.call_count in paths


def test_a_huge_lattice_is_pruned_and_keeps_its_written_forms(reader):
    words = ["add", "Milk", "to", "the", "shopping", "list", "and", "announce", "Lunch", "is", "ready"]
    arcs = [[at, at + 1, word, 0] for at, word in enumerate(words)]
    arcs += [[0, 1, f"w{number}", 30] for number in range(10_000)]
    with spy(reading, "best_paths") as search:
        result = reader.read(request("", text=None, lattice={"arcs": arcs}))
    assert [command.slots[-1].value for command in result.commands] == ["Milk", "Lunch is ready"]
    assert len(search.call_args.args[0]) < 2000


@pytest.mark.parametrize(("count", "is_asked"), [(6, True), (2000, False)])
def test_what_is_too_long_to_read_is_not_tried_as_a_question(reader, count, is_asked):
    interpreter, asked = Interpreter(device="cpu"), request(said("what is the capital of peru", count))
    interpreter.home = reader
    with spy(Classifier, "classify") as classify:
        [result] = interpreter.interpret([asked])
    assert classify.called == interpreter.needs_answer(asked, result) == is_asked


def test_a_memory_of_too_many_words_is_not_planned(reader):
    clause = {"action": "on", "tagged": [["lamp", "thing"], ["and", "and"]] * 100}
    memory = {"clauses": [clause] * 2, "asked": "unconfirmed", "options": ["switch.kettle"]}
    assert reader.read(request("yes", memory=memory)).reason == "more than one command"


def test_numbers_are_read_in_linear_time():
    with spy(numbers, "read_number") as read:
        assert with_digits(["one", "lamp"] * 200, "en") == ["1", "lamp"] * 200
    assert read.call_count < 10 * 400
