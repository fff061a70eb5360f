import random

from slu_stream.qa.forms import SIGNATURES, Relation, split, walk
from tools.questions.questions import examples
from tools.questions.worlds import read_worlds


def test_the_starters_questions_cover_the_whole_notation(tmp_path):
    shuffler = random.Random(0)
    drawn = [each for world in read_worlds(tmp_path, shuffler) for each in examples(world, 200, shuffler)]
    parts = (part for example in drawn for part in walk(example.form) if not isinstance(part, Relation))
    assert {split(part)[0] for part in parts} == {"", *SIGNATURES}
