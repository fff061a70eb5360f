"""Whisper's scored hypotheses as a lattice, in which a part of one may continue with a part of another."""

import math
import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cache, lru_cache
from typing import Any, NamedTuple

from unicode_rbnf import RbnfEngine

from slu_speech.recogniser import Transcript

# How Whisper describes a sound, or marks singing. It may run out of tokens before the closing mark.
_NOT_SPEECH = re.compile(r"\[[^\]]*\]?|\([^)]*\)?|\*[^*]*\*?|[♪♫]+[^♪♫]*[♪♫]*")
_SIGNS = frozenset("%&+/=@°")  # a word when it stands alone
_BETWEEN_WORDS = re.compile(r"[\s¿¡\"“”„«»]+|(?<=\w)-(?=[^\W\d])|[-.,:;!?…]+(?!\S)")
# Models expect the costs of a recogniser with a general language model, and discount them. Whisper's,
# which the vocabulary has steered, deserve more trust.
SCALE = 1.5
_NEGLIGIBLE = -30.0  # a log score this far below the best


class Word(NamedTuple):
    spoken: str  # the same for every spelling
    written: str


def combine(hypotheses: Sequence[tuple[str, float]], language: str) -> Transcript:
    """From `(text, log score)` pairs. Texts that are spoken alike add their weights."""
    best = max(score for _, score in hypotheses)
    weights: dict[tuple[str, ...], float] = {}
    firsts: dict[tuple[str, ...], tuple[str, list[Word]]] = {}
    for text, score in sorted(hypotheses, key=lambda pair: -pair[1]):
        text = without_sounds(text)
        words = _words(text, language)
        spoken = tuple(part for word in words for part in re.split(r"[- ]", word.spoken))
        weights[spoken] = weights.get(spoken, 0.0) + math.exp(max(score - best, _NEGLIGIBLE))
        firsts.setdefault(spoken, (text if words else "", words))
    ranked = sorted(weights, key=weights.__getitem__, reverse=True)
    return Transcript(firsts[ranked[0]][0], _recombine([(firsts[each][1], weights[each]) for each in ranked]))


def without_sounds(text: str) -> str:
    return " ".join(_NOT_SPEECH.sub(" ", text).split())


def _recombine(sentences: Sequence[tuple[list[Word], float]]) -> dict[str, Any]:
    """Each sentence leaves the first one where they differ, and joins it again after a word that they share.

    A state's weight is divided as the sentences through it divide, so every arc keeps its posterior
    until the costs are scaled.
    """
    trunk = [word.spoken for word in sentences[0][0]]  # its states are 0 to len(trunk)
    branches: dict[tuple[int, str], int] = {}
    labels: dict[tuple[int, int, str], str] = {}
    arcs: dict[tuple[int, int, str], float] = {}
    finals: dict[int, float] = {}
    through: dict[int, float] = {}
    for words, weight in sentences:
        blocks = SequenceMatcher(None, trunk, [word.spoken for word in words], autojunk=False)
        joins = {at + i: on + i + 1 for on, at, size in blocks.get_matching_blocks() for i in range(size)}
        state = 0
        for at, word in enumerate(words):
            target = joins.get(at) or branches.setdefault(
                (state, word.spoken), len(trunk) + len(branches) + 1
            )
            arc = state, target, labels.setdefault((state, target, word.spoken), word.written)
            arcs[arc] = arcs.get(arc, 0.0) + weight
            through[state], state = through.get(state, 0.0) + weight, target
        finals[state] = finals.get(state, 0.0) + weight
        through[state] = through.get(state, 0.0) + weight
    return {
        "arcs": [[*arc, _cost(weight / through[arc[0]])] for arc, weight in arcs.items()],
        "finals": [[state, _cost(weight / through[state])] for state, weight in finals.items()],
    }


def _cost(share: float) -> float:
    return round(SCALE * math.log(1 / share), 4)


def _words(text: str, language: str) -> list[Word]:
    written = [word for word in _BETWEEN_WORDS.split(text) if any(map(str.isalnum, word)) or word in _SIGNS]
    return [Word(_spoken(word.casefold(), language), word) for word in written]


@lru_cache(maxsize=4096)
def _spoken(word: str, language: str) -> str:
    if re.fullmatch(r"[1-9]\d{0,2}|0", word) and (speller := _speller(language)):
        return speller.format_number(int(word)).text
    return word


@cache
def _speller(language: str) -> RbnfEngine | None:
    return RbnfEngine.for_language(language) if language in RbnfEngine.get_supported_languages() else None
