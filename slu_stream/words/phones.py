"""The one table of phones, and what is derived from it: the costs of mishearing them, and their families.

All come from how phones are made, not from any one recogniser's errors.
"""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

Doubles = NDArray[np.float64]  # not that of `arrays`: value lists are read without loading the compiler

NOTHING = 0  # the row for a sound that was added, and the column for one that was missed
OTHER = 1  # stands for every sound outside ASCII

# Height, backness and glide. The letters are those of g2p.PHONEMES.
_VOWELS = {
    "Y": (3, 0, 0), "i": (2.3, 0.5, 0), "E": (2, 0, 0.7), "e": (1.3, 0.4, 0), "A": (0.4, 0.5, 0),
    "@": (1.4, 1.1, 0), "R": (1.6, 1.3, 0.6), "a": (0, 1.6, 0), "o": (0.7, 2, 0), "O": (1.5, 2, 0.6),
    "U": (2.2, 1.6, 0), "u": (3, 1.7, 0), "I": (0.4, 0.8, 1), "W": (0.3, 1.4, 0.9), "Q": (1.1, 1.6, 1.2),
}  # fmt: skip
# Place, manner and voicing.
_CONSONANTS = {
    "p": (0, "stop", 0), "b": (0, "stop", 1), "t": (2, "stop", 0), "d": (2, "stop", 1),
    "k": (4, "stop", 0), "g": (4, "stop", 1), "C": (3, "hiss", 0), "j": (3, "hiss", 1),
    "f": (0.5, "breath", 0), "v": (0.5, "breath", 1), "T": (1.2, "breath", 0), "D": (1.2, "breath", 1),
    "s": (2, "hiss", 0), "z": (2, "hiss", 1), "S": (2.7, "hiss", 0), "Z": (2.7, "hiss", 1),
    "h": (4, "breath", 0), "m": (1, "nasal", 1), "n": (2, "nasal", 1), "N": (3, "nasal", 1),
    "l": (1.5, "glide", 1), "r": (2.5, "glide", 1), "w": (0.5, "glide", 1), "y": (4, "glide", 1),
}  # fmt: skip
_NEAR_MANNERS = {
    frozenset(each.split()) for each in ("stop breath", "breath hiss", "stop hiss", "nasal glide")
}
_VOWEL_LIKE = {frozenset(each) for each in ("Rr", "Yy", "uw", "Ol", "ol", "Ul", "Ow")}
_FAINT = "@itdhDvzslrnwy"  # often swallowed, or heard where they are not

_LEAST, _MOST = 1.5, 5.5
_GAP, _FAINT_GAP = 3.6, 2.6
_LEAST_DIFFERENCE, _WHOLE_DIFFERENCE = 1.0, 4.0  # the costs at which a difference would be none, and is whole
_LETTERS = dict.fromkeys("cqx", "k")  # no phones, but spelling stands in for the sound in most languages


@cache
def sound_costs() -> Doubles:
    """The nats for hearing one phone as another, missing one or adding one.

    Indexed by the ASCII codes of the sound that was said and of the one that was heard.
    """
    costs = np.full((128, 128), _MOST)
    for said, heard in product([*_VOWELS, *_CONSONANTS], repeat=2):
        costs[ord(said), ord(heard)] = min(_LEAST + _distance(said, heard), _MOST)
    costs[NOTHING, :] = costs[:, NOTHING] = _GAP
    for sound in _FAINT:
        costs[NOTHING, ord(sound)] = costs[ord(sound), NOTHING] = _FAINT_GAP
    return costs


def differences() -> Doubles:
    """The same costs as shares of one whole phone, from 0 to 1."""
    shares = np.minimum((sound_costs() - _LEAST_DIFFERENCE) / (_WHOLE_DIFFERENCE - _LEAST_DIFFERENCE), 1.0)
    np.fill_diagonal(shares, 0)
    return shares


def families(*, fine: bool = False) -> dict[str, int]:
    """Each phone's family, numbered from 0: the vowels, and consonants that differ in little but voicing.

    `fine` parts the vowels in three, and the nasals and glides by their place.
    """
    keys = {vowel: _vowel_family(*features) if fine else "vowel" for vowel, features in _VOWELS.items()}
    keys |= {
        sound: _consonant_family(place, manner, fine) for sound, (place, manner, _) in _CONSONANTS.items()
    }
    keys |= {letter: keys[sound] for letter, sound in _LETTERS.items()}
    numbers = {key: number for number, key in enumerate(dict.fromkeys(keys.values()))}
    return {sound: numbers[key] for sound, key in keys.items()}


def _vowel_family(height: float, backness: float, glide: float) -> str:
    if height < 1.2 or backness >= 2:
        return "open"
    return "close" if height + backness >= 3 else "mid"


def _consonant_family(place: float, manner: str, fine: bool) -> str:
    if manner == "nasal":
        return f"{manner} {fine and place > 1}"
    if manner == "glide":  # w and y, at the two ends of the mouth, are nearly vowels and go together
        return f"{manner} {fine and 1 < place < 3 and place}"
    return f"{manner} {place if manner == 'stop' else place > 2}"


def _distance(a: str, b: str) -> float:
    if a in _VOWELS and b in _VOWELS:
        distance = float(np.linalg.norm(np.subtract(_VOWELS[a], _VOWELS[b])))
        return distance * (0.7 if "@" in (a, b) else 1.0)  # any vowel may be reduced
    if a in _CONSONANTS and b in _CONSONANTS:
        (place, manner, voice), (other_place, other_manner, other_voice) = _CONSONANTS[a], _CONSONANTS[b]
        manners = frozenset((manner, other_manner))
        apart = 0.0 if len(manners) == 1 else 1.0 if manners in _NEAR_MANNERS else 1.6
        return apart + 0.4 * min(abs(place - other_place), 2.5) + 0.6 * (voice != other_voice)
    return 1.0 if frozenset((a, b)) in _VOWEL_LIKE else _MOST
