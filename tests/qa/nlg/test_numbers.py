import pytest

from slu_stream.qa.english import plural, singulars
from slu_stream.qa.nlg.numbers import say_value


@pytest.mark.parametrize(
    ("value", "said"),
    [
        (0, "0"),
        (1994, "1994"),
        (547_030, "547,030"),
        (66_987_244, "about 67 million"),
        (2_500_000, "2.5 million"),
        (999_999_999, "about 1 billion"),
        (-1_352_617_328, "about -1.35 billion"),
        (83.69989, "about 83.7"),
        (0.00004, "0.00004"),
        (12_345.6, "about 12,346"),
        ("1994-03-02", "2 March 1994"),
        ("two\nlines", "two lines"),
    ],
)
def test_a_value_as_it_is_said(value, said):
    assert say_value(value) == said


@pytest.mark.parametrize(("one", "many"), [("city", "cities"), ("day", "days"), ("bus", "buses")])
def test_plurals(one, many):
    assert plural(f"old {one} of note") == f"old {many} of note"
    assert one in singulars(many)
