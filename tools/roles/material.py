"""The training sentences: generated ones, people's, and recogniser noise on both."""

import random
from pathlib import Path

from slu_stream.words.sounds import common_words
from tools.roles.grammar import Grammar
from tools.roles.labels import Labelled
from tools.roles.noise import Noise
from tools.roles.people import People, read_people

_PEOPLE_SHARE = 0.1
_NOISY_SHARE = 0.22  # a third of the attempts change nothing
_LONGEST = 30
# Log frequencies: words that fill open slots, and the commonest, which are mostly function words.
_OPEN_FLOOR, _CLOSED_FLOOR = -13.7, -8.0


def draw_sentences(data: Path, count: int, seed: int) -> list[list[Labelled]]:
    chance = random.Random(seed)
    grammar, people, common = whole_grammar(data, chance)
    noise = Noise(grammar, common, chance)
    sentences = []
    while len(sentences) < count:
        from_people = chance.random() < _PEOPLE_SHARE
        sentence = list(chance.choice(people.sentences)) if from_people else grammar.draw("utterance")
        if 0 < len(sentence) <= _LONGEST:
            if chance.random() < _NOISY_SHARE:
                noise.spoil(sentence)
            sentences.append(sentence)
    return sentences


def whole_grammar(data: Path, chance: random.Random) -> tuple[Grammar, People, list[str]]:
    """The grammar with its rules for people's phrases and for open words; and those people and words."""
    grammar = Grammar(chance)
    common = _open_words(grammar)
    grammar.add_phrases({"word": [[(word, 0)] for word in common]})
    grammar.add_phrases({"digits": [[(str(number), 0)] for number in range(10, 100)]})
    openers = ("verb", "light_verb", "setter", "start_verb", "stop_verb", "shift_verb", "play")
    verbs = {grammar.draw(rule)[0][0] for rule in openers for _ in range(2000)}
    people = read_people(data, verbs - {"have", "like", "up", "light"} | {"give", "open", "close", "create"})
    grammar.add_phrases(people.phrases)
    return grammar, people, common


def _open_words(grammar: Grammar) -> list[str]:
    """Common words to which the grammar gives no part of their own."""
    taken = grammar.words | set(common_words(_CLOSED_FLOOR))
    return [word for word in common_words(_OPEN_FLOOR) if word not in taken and word.isalpha() and word[2:]]
