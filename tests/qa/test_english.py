import pytest

from slu_stream.qa.english import is_graded, lemmas, likely_tags, stand_ins


@pytest.mark.parametrize(
    ("word", "lemma", "tag"),
    [
        ("wrote", "write", "VBN"),
        ("heaviest", "heavy", "JJS"),
        ("cities", "city", "NNS"),
        ("zorps", "zorp", "NNS"),
    ],
)
def test_a_word_has_a_lemma_and_a_likeliest_tag(word, lemma, tag):
    tags = likely_tags(word)
    assert (lemmas(word)[0], max(tags, key=tags.get)) == (lemma, tag)
    assert sum(tags.values()) == pytest.approx(1)


def test_an_ending_alone_does_not_make_a_word_graded():
    assert [is_graded(word) for word in ("bigger", "least", "border", "forest")] == [True, True, False, False]


def test_stand_ins_are_synonyms_derivations_and_adjectives_but_not_neighbours():
    assert {"write", "writer"} <= stand_ins("author").keys()
    assert "heavy" in stand_ins("weight")
    assert "lake" not in stand_ins("river")
