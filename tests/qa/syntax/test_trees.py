import pytest

from slu_stream.errors import InputError, TooLargeError
from slu_stream.qa.syntax.treebank import Treebank, binarised, simplified
from slu_stream.qa.syntax.trees import read_tree

TEXT = "(SBARQ (WHNP (WRB how) (JJ many) (NNS teams)) (SQ (VP (VBP play))))"


def test_a_path_lists_child_indices_from_the_root():
    tree = read_tree(TEXT)
    assert str(tree) == TEXT
    assert str(tree.at((0, 2))) == "(NNS teams)"
    assert all(tree.at(path) is node for path, node in tree.walk())


def test_a_fragment_has_variables_in_place_of_subtrees():
    fragment = read_tree(TEXT).fragment((0,), {(0, 1): "x", (0, 2, 0): "y"})
    assert str(fragment) == "(WHNP (WRB how) x (NNS y))"


@pytest.mark.parametrize("text", ["", "(S (NP a)", "(S a))", "()", "(S a) (S b)"])
def test_unbalanced_brackets_are_refused(text):
    with pytest.raises(InputError):
        read_tree(text)


def test_deep_nesting_is_refused():
    with pytest.raises(TooLargeError):
        read_tree("(S " * 5000 + "a" + ")" * 5000)


def test_a_treebank_tree_loses_its_wrapper_case_punctuation_and_function_tags():
    tree = read_tree("( (SQ (VBZ Is) (NP-SBJ (NNP New) (NNP York)) (ADJP (JJ big)) (. ?)) )")
    assert str(simplified(binarised(tree))) == "(SQ (BE is) (@SQ (NNP new_york) (JJ big)))"


def test_counts_add_up_without_changing_the_base():
    once = Treebank().plus([read_tree(TEXT)])
    thrice = once.plus([read_tree(TEXT)], weight=2)
    assert (once.words["teams"], thrice.words["teams"]) == ({"NNS": 1}, {"NNS": 3})
