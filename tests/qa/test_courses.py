import shutil
from pathlib import Path

import pytest

from slu_stream import starter
from slu_stream.errors import InputError
from slu_stream.qa.courses import files_by_graph, open_courses
from tests.qa.conftest import GAMES

A, B = Path("a.csv"), Path("b.jsonl")


@pytest.fixture(autouse=True)
def make(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def files(*names):
        for path in map(Path, names):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()

    return files


@pytest.mark.parametrize(
    ("kbs", "expected"),
    [
        ([], {str(starter.GRAPH): [A, B]}),
        (["g.ttl"], {"g.ttl": [A, B]}),
        (["g.ttl", "h.ttl"], {"g.ttl": [A], "h.ttl": [B]}),
        (["g.ttl", "./g.ttl"], {"g.ttl": [A, B]}),
    ],
)
def test_graphs_are_for_all_files_or_each_in_order(kbs, expected):
    assert files_by_graph([A, B], kbs) == expected


def test_a_folder_stands_for_each_graph_at_or_below_it(make):
    make("d/kb.ttl", "d/questions.csv", "d/questions.xlsx", "d/questions.grammar", "d/splits.json")
    make("d/e/f/g.nt.gz", "d/e/f/Questions.tsv", "d/e/f/questions.more.jsonl", "d/idle/kb.ttl")
    make("d/.old/questions.csv")
    assert files_by_graph([Path("d"), A, Path("d/e")], ["g.ttl"]) == {
        "d/kb.ttl": [Path("d/questions.csv")],
        "d/e/f/g.nt.gz": [Path("d/e/f/Questions.tsv"), Path("d/e/f/questions.more.jsonl")],
        "g.ttl": [A],
    }


@pytest.mark.parametrize(
    ("names", "paths", "kbs", "message"),
    [
        ([], [A, B], ["g", "h", "i"], "--kb is given 3 times"),
        (["d/kb.ttl"], ["d"], [], "d: no folder here has a questions"),
        (["d/questions.csv"], ["d"], [], "d: has questions and no graph file"),
        (["d/questions.csv", "d/a.ttl", "d/b.nt"], ["d"], [], r"several graph files \(a.ttl, b.nt\)"),
        (["d/questions.csv", "d/a.ttl"], ["d"], ["g.ttl"], "d: a folder brings its own graphs"),
    ],
)
def test_what_cannot_be_paired_is_refused(make, names, paths, kbs, message):
    make(*names)
    with pytest.raises(InputError, match=message):
        files_by_graph(list(map(Path, paths)), kbs)


def test_each_graph_gets_one_course_of_all_its_files():
    shutil.copy(GAMES, "games.ttl")
    Path("questions.csv").write_text("question,answer\nwho borrowed lantern bay,noor lindqvist")
    Path("questions.jsonl").write_text(
        '{"question": "what costs 15", "sparql": "SELECT ?x { ?x :price 15 }"}'
    )
    A.write_text("question,answer\nwhat is the capital of peru,lima")
    with open_courses(files_by_graph([Path(), A], [])) as courses:
        answers = [[example.answers for example in course.examples] for course in courses]
    assert answers == [[["Noor Lindqvist"], ["Lantern Bay"]], [["Lima"]]]
