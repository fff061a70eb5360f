import pytest
from hypothesis import given
from hypothesis import strategies as st

from slu_stream.errors import InputError, TooLargeError
from slu_stream.qa.forms import And, Entity, Join, Most, Number, Relation, Text
from slu_stream.qa.notation import read_form, write_form
from tests.qa.graph import oracle

PREFIXES = {"ex": oracle.EX}
leaves = st.builds(Text, st.text()) | st.builds(Number, st.floats(allow_nan=False, allow_infinity=False))


@given(oracle.questions | leaves, st.sampled_from([PREFIXES, {}]))
def test_what_is_written_reads_back(form, prefixes):
    assert read_form(write_form(form, prefixes), prefixes) == form


def test_reads_every_kind_of_term():
    text = '(AND\n (ex:p "a (b)")\t(most <urn:x(1)> !ex:q -2.5e1))'
    assert read_form(text, PREFIXES) == And(
        (
            Join(Relation(oracle.EX + "p"), Text("a (b)")),
            Most("most", Entity("urn:x(1)"), Relation(oracle.EX + "q", reverse=True), Number(-25)),
        )
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "found 0"),
        ("ex:a ex:b", "found 2"),
        ("(count ex:a", "lacks a closing"),
        ("ex:a)", "closes nothing"),
        ("()", "operator or a predicate"),
        ('(ex:p "open)', "no closing quote"),
        ('(ex:p "\\q")', "bad escape"),
        ("(argmax ex:a)", r"\(argmax SET PREDICATE\)"),
        ("(and ex:a)", r"\(and SET SET \.\.\.\)"),
        ("(ex:p ex:a ex:b)", r"\(PREDICATE SET\)"),
        ("(biggest ex:a)", "'biggest' is not an operator"),
        ("(sum ex:a (ex:p ex:b))", "expected a predicate"),
        ("(count !ex:p)", "expected a set"),
        ("(count (exists ex:a))", "outermost"),
        ("other:a", "no prefix 'other:'"),
        ("<relative>", "not a valid absolute IRI"),
        ("ex:a}", "not a valid absolute IRI"),
        ("1e999", "too large"),
    ],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read_form(text, PREFIXES)


@pytest.mark.parametrize("text", ["(count " * 40 + "ex:a" + ")" * 40, "(and" + " ex:a" * 5000 + ")"])
def test_limits(text):
    with pytest.raises(TooLargeError):
        read_form(text, PREFIXES)
