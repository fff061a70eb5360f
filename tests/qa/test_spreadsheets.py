import csv

import pytest

from slu_stream.errors import InputError
from slu_stream.qa.corpus import read_cases, read_examples

LONG = "A long description, which goes on for more than sixty characters; it does"
TOWNS = f"""
:height rdfs:label "height (metres)" .
:a a :Town ; rdfs:label "Paris, Texas" ; :people 1234 ; :height 12.5 ; :founded "1844-02-03"^^xsd:date .
:b a :Town ; rdfs:label "São Tomé" ; skos:altLabel "Saint Thomas" ; :people 2500000 .
:b :share 0.12 ; :code "NO" .
:c a :Town ; rdfs:label "Lima" ; :built 2011, 2014 ; :founded "1999-05-06T00:00:00"^^xsd:dateTime .
:d a :Town ; rdfs:label "the Hague" ; :motto "Peace; and Justice", "{LONG}" ; :code "0042", "300" .
:e a :Town ; rdfs:label "Rock and Roll" ; :visited "2020-01-02"^^xsd:date, "2020-02-01"^^xsd:date .
"""


@pytest.fixture(scope="module")
def graph(open_turtle):
    return open_turtle(TOWNS)


@pytest.fixture
def read(graph, tmp_path):
    def answers(text, name="sheet.csv"):
        (path := tmp_path / name).write_bytes(text.encode())
        return [example.answers for example in read_examples(path, graph)]

    return answers


@pytest.fixture
def cell(graph, tmp_path):
    def answers(text, separator=",", question="what is it"):
        with (path := tmp_path / "sheet.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file, delimiter=separator).writerows([["question", "answer"], [question, text]])
        (case,) = read_cases(path, graph)
        return case.answers

    return answers


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("paris,texas", ["Paris, Texas"]),
        ("SAO TOME", ["São Tomé"]),
        ("st thomas", ["São Tomé"]),
        ("Hague.", ["the Hague"]),
        ("peace; and justice", ["Peace; and Justice"]),
        (LONG, [LONG]),
        *((f"Lima{mark}Paris, Texas", ["Lima", "Paris, Texas"]) for mark in (";", " | ", "\n", ", ", ",")),
        ("Lima, Hague and Rock and Roll", ["Lima", "the Hague", "Rock and Roll"]),
        ('["Lima", "Sao Tome"]', ["Lima", "São Tomé"]),
        *((text, [1234]) for text in ("1,234", "1234.00", "1\u202f234", "1'234", "$1,234", "1,234 people")),
        *((text, [12.5]) for text in ("12.5", "12,5", "12.5 m", "12,50 metres", "12.5 km²")),
        *((text, [2500000]) for text in ("2,500,000", "2.500.000", "2.5 million", "2.5E+06")),
        *((text, [2011, 2014]) for text in ("2011,2014", "2011, 2014", "2011\n2014")),
        ("1,234, 2,500,000", [1234, 2500000]),
        ("12%", [0.12]),
        ("0042", ["0042"]),
        ("300", ["300"]),
        ("TRUE", [True]),
        ("Yes.", [True]),
        ("NO", ["NO"]),
        ("None", []),
        *((text, ["1844-02-03"]) for text in ("1844-02-03", "3/2/1844", "2/3/1844", "February 3rd, 1844")),
        *((text, ["1999-05-06T00:00:00"]) for text in ("06.05.1999", "6-May-99", "5/6/99 0:00", "36286")),
        ("Feb 3, 1844, May 6, 1999", ["1844-02-03", "1999-05-06T00:00:00"]),
    ],
)
def test_a_cell_becomes_what_the_graph_would_answer(cell, caplog, separator, text, values):
    assert cell(text, separator) == values
    assert not caplog.text


def test_the_question_settles_what_is_also_a_name(cell, caplog):
    assert cell("no", question="is lima in texas") == [False]
    assert cell("300", question="how many towns are there") == [300]
    assert cell("five", question="how many towns are there") == [5]
    assert cell("Lima; 300", question="which have many people") == ["Lima", "300"]
    assert cell("7,25", ";", question="what is the average height") == [7.25]
    assert not caplog.text


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Lima; Oz", ["Lima", "Oz"]),
        ("12 Angry Men", ["12 Angry Men"]),
        ("77", [77]),
        ("25/12/2001", ["2001-12-25"]),
    ],
)
def test_an_answer_that_the_graph_lacks_is_kept_with_a_warning(cell, caplog, text, values):
    assert cell(text) == values
    assert "sheet.csv:2: the graph does not have the answer" in caplog.text


@pytest.mark.parametrize(
    "text",
    [
        "question,answer\nwhich,Lima;Hague\n",
        "\ufeffMy quiz;;\r\n;;\r\nNotes;QUESTIONS;Answers\r\n\r\nx;which; lima | hague \r\n;;\r\n",
        "Answer 1\tAnswer 2\tQuestion\rLima\tHague\twhich",
        "question,answer,,notes\nwhich,Lima,Hague,Oz",
        "question,answer\nwhich,Lima,Hague",
        "question,answer\nWhich?,Lima\nquestion,answer\nwhich,Hague\nwhich,Lima",
        'question,sparql\nwhich,"SELECT ?x {\n VALUES ?x { :c :d } }"',
    ],
)
def test_layouts_agree(read, text):
    assert read(text) == [["Lima", "the Hague"]]


def test_a_blank_answer_is_counted_and_is_not_an_empty_one(read, caplog):
    assert read("question\tanswer\tldcs\na\t\nb\tnone\nc\t \nd\t\t:c", "sheet.TSV") == [[], None]
    assert "sheet.TSV:2: the answer is blank; rows left out for that: 2" in caplog.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("frage,antwort\na,b", "1: expected a header row"),
        ("question,answer\n,Lima", "2: the row has no question"),
        ("question,answer\na,-", "2: '-' is no answer"),
        ("question,answer\na,1,234", "2: 1,234 may be one number"),
        ('question,answer\na,"7,25"', "2: '7,25' may be one number or two"),
        ("question;answer\na;7.250", "2: '7.250' may be 7.25 or 7250"),
        ("question,answer\na,1/2/2020", "2: '1/2/2020' may be 2020-01-02 or 2020-02-01"),
        ("question,answer\na,yes\na,no", "3: it repeats the question of .*:2"),
        ("question,answer\na,none\na,Lima", "3: .*cannot stand beside another answer"),
        ('question,answer\na,"Lima\nb,Hague', "2: .*closing quote"),
        ("answer,question\nLima,well, which", "2: too many cells"),
        ("question,sparql\n\na,DROP ALL", "3: an update is refused"),
    ],
)
def test_faults_name_the_line(read, text, message):
    with pytest.raises(InputError, match=f"sheet.csv:{message}"):
        read(text)


def test_a_workbook_gets_advice(read):
    with pytest.raises(InputError, match=r"sheet\.xlsx: .*save the sheet as CSV"):
        read("PK", "sheet.xlsx")
