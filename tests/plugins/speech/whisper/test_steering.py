from itertools import product

from slu_speech.whisper.steering import MAX_TOKENS, Steering

SYLLABLES = ("ka", "lo", "mi", "ren", "tus", "vo", "zel", "dra")
NAMES = [f"{''.join(parts).title()} lamp" for parts in product(SYLLABLES, repeat=3)]


def encode(text):
    return text.replace(",", " ,").split()


def test_a_small_vocabulary_is_whole_in_the_prompt_without_phrases_that_add_no_word():
    steering = Steering(["soy milk", "milk", "Soy", "some milk", "some soy milk", "latte"], encode)
    assert " ".join(steering.prompt) == "soy milk , some milk , latte ."


def test_without_phrases_there_is_no_prompt():
    assert Steering([], encode).prompt == []


def test_of_many_names_those_like_the_first_guess_are_chosen():
    steering = Steering(NAMES, encode)
    assert len(NAMES) > 500
    assert steering.prompt is None
    prompt = steering.prompt_for(" Turn on the drab owner's, zell ren tuss lamp.")
    assert prompt[:2] == ["Zelrentus", "lamp"]
    assert len(prompt) < MAX_TOKENS


def test_speech_that_is_like_no_name_is_not_steered_to_one():
    steering = Steering(NAMES, encode)
    assert steering.prompt_for("Why is the sky high?") == steering.prompt_for("") == []
