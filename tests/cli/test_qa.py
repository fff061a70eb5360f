"""The `qa` commands, and the guide that uses them."""

import json
import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from slu_stream.cli.main import app
from slu_stream.errors import InputError
from tests.qa.conftest import GAMES
from tests.qa.induction.cases import CAFES, cafes_turtle

GUIDE = Path(__file__).parents[2] / "docs" / "guide-graph.md"


def run(*arguments, given=None):
    return CliRunner().invoke(app, [*map(str, arguments)], input=given, catch_exceptions=False)


def write_rows(path, *rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def test_the_guide_gives_what_it_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page, answers, notes = GUIDE.read_text(), [], ""
    for name, content in re.findall(
        r"(?:Save this|save the sheet) as\s`(\S+)`.*?```\w+\n(.*?)```", page, re.DOTALL
    ):
        Path(name).write_text(content)
    for line in "".join(re.findall(r"```sh\n(.*?)```", page, re.DOTALL)).splitlines():
        echo, _, command = line.rpartition(" | ")
        result = run(*shlex.split(command)[1:], given=shlex.split(echo)[1] if echo else None)
        answers += [json.loads(row)["answer"]["values"] for row in result.stdout.splitlines()]
        notes += result.stderr
    promised = [json.loads(values) for values in re.findall(r'`"values":(.*?)`', page)]
    assert answers == [promised[0], [], *promised[1:]]
    assert '"pinched" counts most against it' in notes
    assert all(f"\n{title} " in notes for title in ("Tree", "Rules", "Form", "Query"))


def test_the_manual_s_explanation_is_the_real_one():
    [shown] = re.findall(r"```text\n(Heard .*?)```", GUIDE.with_name("questions.md").read_text(), re.DOTALL)
    request = {"id": "1", "text": shown.splitlines()[0].removeprefix("Heard")}
    notes = run("qa", "answer", "-", "--explain", given=json.dumps(request)).stderr
    assert re.sub(r"PREFIX .*> ", "PREFIX ... ", notes).strip() == shown.strip()


def test_answer_gives_a_result_for_each_line_even_a_bad_one():
    lines = ['{"id": "a", "nbest": ["capital of peru"], "context": {"k": 1}}', "{", '{"id": "c", "text": ""}']
    first, second, third = map(
        json.loads, run("qa", "answer", "-", given="\n".join(lines)).stdout.splitlines()
    )
    assert (first["status"], first["answer"]["values"], first["context"]) == ("ok", ["Lima"], {"k": 1})
    assert (second["status"], second["error"]["code"]) == ("error", "bad_request")
    assert (third["id"], third["status"]) == ("c", "rejected")


def test_eval_counts_right_wrong_and_unknown(tmp_path):
    arcs = [[0, 1, "price", 0], [1, 2, "of", 0], [2, 3, "lantern", 0], [3, 4, "bay", 0]]
    corpus = write_rows(
        tmp_path / "questions.jsonl",
        {"question": "who designed lantern bay", "ldcs": "(!:designer :lantern)"},
        {"question": "not this text", "lattice": {"arcs": arcs}, "answers": [15.0]},
        {"question": "who designed lantern bay", "answers": ["someone else"]},
        {"question": "why do zorps wibble", "answers": ["someone else"]},
    )
    scores = json.loads(run("qa", "eval", corpus, "--kb", GAMES, "--json").stdout)
    assert [scores[key] for key in ("questions", "accuracy", "coverage", "wrong", "unknown")] == [
        4,
        0.5,
        0.5,
        0.25,
        0.25,
    ]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([], "there are no questions"),
        ([{"question": "who"}], ":1: .*ldcs"),
        ([{"question": "?", "ldcs": ":marmot"}], ":1: the question has 0 words"),
        ([{"question": "who", "ldcs": "(!:author :marmot)"}], ":1: the graph has no predicate :author"),
        ([{"question": "who", "ldcs": "(rdf:type :Toy)"}], ":1: the graph has no class :Toy"),
        ([{"question": "who", "ldcs": ":marmot", "tree": "(S"}], ":1: expected one tree"),
    ],
)
def test_train_names_the_line_and_the_fault_and_writes_nothing(tmp_path, rows, message):
    corpus = write_rows(tmp_path / "corpus.jsonl", *rows)
    with pytest.raises(InputError, match=f"corpus.jsonl.*{message}"):
        run("qa", "train", corpus, "--kb", GAMES, "--out", tmp_path / "out.grammar")
    assert not (tmp_path / "out.grammar").exists()


def answers(questions, kb, grammar):
    lines = "\n".join(json.dumps({"id": text, "text": text}) for text in questions)
    results = run("qa", "answer", "-", "--kb", kb, "--grammar", grammar, given=lines).stdout.splitlines()
    return [json.loads(result)["answer"]["values"] for result in results]


def test_train_learns_from_a_spreadsheet_on_one_graph_and_sparql_on_another(tmp_path):
    (cafes := tmp_path / "cafes.ttl").write_text(cafes_turtle())
    rows = [f"Who zorped {name}?,{CAFES[name][1]}" for name in list(CAFES)[:5]]
    (sheet := tmp_path / "cafes.csv").write_text("\n".join(["Question,Answer", *rows]))
    games = {"quarry": "quarry kings", "deeper": "deeper seams", "marmot": "marmot rally"}
    queries = write_rows(
        tmp_path / "games.jsonl",
        *(
            {"question": f"what is the wibble of {name}", "sparql": f"SELECT ?x {{ :{key} :price ?x }}"}
            for key, name in games.items()
        ),
    )
    out = tmp_path / "both.grammar"
    trained = run("qa", "train", sheet, queries, "--kb", cafes, "--kb", GAMES, "--out", out)
    assert "Of 8 examples, 0 could not be derived" in trained.stderr
    assert answers(["who zorped maple stop"], cafes, out) == [["Yara Benn"]]
    assert answers(["what is the wibble of lantern bay"], GAMES, out) == [[15]]
