"""Just enough English morphology to write the starter's questions, as tagged words in brackets."""

import re

from slu_stream.qa.english import FUNCTION_TAGS, plural

IRREGULAR_ADJECTIVES = {"good": ("better", "best"), "bad": ("worse", "worst"), "far": ("farther", "farthest")}
LONG_ENDINGS = ("ous", "ed", "ive", "ly", "ar", "ent", "ant", "ful", "ern", "ey")
ADJECTIVES = {"official", "main", "top", "next", "adjacent", "available", "square"}


def leaves(text: str, tag: str = "NN") -> str:
    """Each word under its tag; `tag` is for those that are no function words."""
    return " ".join(
        f"({FUNCTION_TAGS.get(word, 'JJ' if word in ADJECTIVES else tag)} {word})" for word in text.split()
    )


def noun(text: str, many: bool = False) -> str:
    *modifiers, head = (plural(text) if many and not re.search("[^s]s$", text) else text).split()
    is_plural = many or (head.endswith("s") and not head.endswith("ss"))
    return f"{leaves(' '.join(modifiers))} ({'NNS' if is_plural else 'NN'} {head})".strip()


def suffixed(word: str, ending: str) -> str:
    if word.endswith("e"):
        return (word[:-2] + "y" if word == "lie" and ending == "ing" else word[:-1]) + ending
    if re.search("[^aeiou]y$", word) and ending != "ing":
        return word[:-1] + "i" + ending
    return word + word[-1] * bool(re.fullmatch("[^aeiou]+[aeiou][bdgmnprt]", word)) + ending


def graded(adjective: str, superlative: bool, less: bool = False) -> str:
    if less or (adjective.endswith(LONG_ENDINGS) and adjective not in ("early", "dear", "far")):
        word = ("least" if less else "most") if superlative else ("less" if less else "more")
        return f"(ADJP {leaves(word)} (JJ {adjective}))"
    regular = (suffixed(adjective, "er"), suffixed(adjective, "est"))
    return f"({'JJS' if superlative else 'JJR'} {IRREGULAR_ADJECTIVES.get(adjective, regular)[superlative]})"


class Verb:
    """From "base:past:participle preposition". With a past, it is spoken of in the past."""

    def __init__(self, text: str) -> None:
        forms, _, self.preposition = text.partition(" ")
        self._base, self._past, participle = [*forms.split(":"), "", ""][:3]
        self.base = f"(VB {self._base})"
        self.participle = f"(VBN {participle or self._past or suffixed(self._base, 'ed')})"
        self.gerund = f"(VBG {suffixed(self._base, 'ing')})"

    def finite(self, many: bool) -> str:
        if self._past:
            return f"(VBD {self._past})"
        return self.base if many else f"(VBZ {'goes' if self._base == 'go' else plural(self._base)})"

    def do(self, many: bool) -> str:
        return leaves("did" if self._past else "do" if many else "does")

    def be(self, many: bool) -> str:
        return be(many, past=bool(self._past))

    def object(self, phrase: str = "") -> str:
        return f"(PP (IN {self.preposition}) {phrase})" if self.preposition else phrase


def be(many: bool, past: bool = False) -> str:
    return leaves((("is", "are"), ("was", "were"))[past][many])


def have(many: bool) -> str:
    return leaves("have" if many else "has")


def state(text: str, phrase: str = "") -> str:
    """ "in", "located in", "next to" or "bordering", with its object or a gap."""
    first, _, preposition = text.partition(" ")
    if first.endswith("ing"):
        return f"(VP (VBG {first}) {phrase})"
    if not preposition:
        return f"(PP (IN {first}) {phrase})"
    label, tag = ("ADJP", "JJ") if first in ADJECTIVES else ("NP", "NN") if first == "part" else ("VP", "VBN")
    head = f"({tag} {first})" if label != "NP" else f"(NP (NN {first}))"
    return f"({label} {head} (PP (IN {preposition}) {phrase}))"
