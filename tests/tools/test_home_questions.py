import random

from tools.home_questions import examples, unanswerable


def test_each_home_gets_well_typed_examples_and_questions_without_an_answer():
    courses = examples(random.Random(0))
    assert sum(len(own) for _, own in courses) > 650
    assert all(graph.schema.types(example.form) for graph, own in courses for example in own)
    assert all(words for _, own in unanswerable(random.Random(0)) for words in own)
