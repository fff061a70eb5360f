"""How a predicate's label fits into a sentence: as a noun ("capital") or as a verb ("is located in").

The two can point opposite ways: "Ann hosts Bo", but "the hosts of Ann are Bo". A label that may be either
is quoted ('the "hosts" entry for Ann is Bo'), which is true under both.
"""

from typing import Literal, NamedTuple

from slu_stream.qa.english import (
    FUNCTION_TAGS,
    in_number,
    indefinite,
    is_ordinary,
    lemma_as,
    plural,
    share,
    subject,
    without_s,
)

LIKELY = 2 / 3
"""The share of a word's uses above which a part of speech is taken without other evidence."""
RARE = 0.15
"""The share below which one is ruled out."""
EVEN = 0.5

_AUXILIARIES = {"is": "are", "was": "were", "can": "can", "may": "may", "must": "must", "will": "will"}
_PLURAL_VERBS = {**_AUXILIARIES, "has": "have", "does": "do"}
_DONE_ONCE = frozenset(
    {"born", "built", "created", "directed", "established", "founded", "made", "opened", "published"}
    | {"released", "written"}
)
_KIN = frozenset({"parent", "father", "mother"})
"""WordNet has these as verbs too, which no graph means."""
_TIME_PREPOSITIONS = ("in", "on", "at")


class Usage(NamedTuple):
    """What the data says of a predicate, which often settles how its label is meant."""

    values: Literal["things", "numbers", "dates", "texts"] = "things"
    classes: frozenset[str] = frozenset()
    """The singular nouns for its values."""
    to_people: bool = False
    """Whether its values are people and its subjects are not."""
    symmetric: bool = False


class Wording(NamedTuple):
    words: str
    """A verb is in the form for one subject."""
    is_verb: bool = False
    of: str = "of"
    """What joins a noun to its owner."""

    def verb(self, many: bool, denied: bool = False) -> str:
        first, *rest = self.words.split(" ")
        if first in _AUXILIARIES:
            if many and rest[1:] and rest[0] in ("a", "an"):
                rest = in_number(" ".join(rest[1:]), True).split(" ")
            return " ".join([_AUXILIARIES[first] if many else first, *["not"] * denied, *rest])
        if not first.endswith("s"):
            return " ".join([f"did not {lemma_as(first, 'VBN')}" if denied else first, *rest])
        if first == "has" and rest and _is_participle(rest[0]):
            return " ".join(["have" if many else "has", *["not"] * denied, *rest])
        plain = _PLURAL_VERBS.get(first) or without_s(first)
        if denied:
            return " ".join(["do not" if many else "does not", plain, *rest])
        return " ".join([plain if many else first, *rest])


def lower(label: str) -> str:
    """Capitals that only start a word go; "ISBN" keeps its own."""
    return " ".join(word.lower() if word.istitle() else word for word in label.split())


def quoted(label: str, usage: Usage) -> Wording:
    """A noun for any label at all, which claims nothing about who does what to whom."""
    kind = {"numbers": "figure", "dates": "date"}.get(usage.values, "entry")
    return Wording(f'"{lower(label)}" {kind}', of="for")


def is_people(noun: str) -> bool:
    return subject(noun.rpartition(" ")[2]) == "person"


def read_flag(label: str) -> Wording:
    """What is said of a thing when a true-or-false predicate is true of it."""
    first = label.partition(" ")[0]
    return Wording(label if first in _PLURAL_VERBS or share(first, "VBZ") > LIKELY else f"is {label}", True)


def read_label(label: str, usage: Usage) -> Wording:
    words = lower(label).split() or ["value"]
    if words[1:] and words[-1] == "is":
        words.pop()
    first, last = words[0], words[-1]
    if first in ("has", "have") and words[1:] and not _is_preposition(last) and not _is_participle(last):
        return _noun(words[2:] if words[2:] and words[1] in ("a", "an", "the") else words[1:], usage)
    if first in _PLURAL_VERBS:
        return _verb(words, usage)
    if any(map(_is_preposition, words)):
        reading = _with_preposition(words, usage)
    elif words[1:]:
        is_verb = usage.values == "things" and share(first, "VBZ") > LIKELY and not _is_participle(last)
        reading = _verb(words, usage) if is_verb else _noun(words, usage)
    elif usage.values == "things":
        reading = _between_things(first, usage)
    else:
        reading = _of_literals(first, usage)
    return reading or quoted(label, usage)


def _of_literals(word: str, usage: Usage) -> Wording | None:
    if word in _DONE_ONCE or word == "died":
        return Wording("died in" if word == "died" else f"was {word} in", True)
    # A number may count what a plural names: "12 likes".
    may_count = usage.values != "texts" and share(word, "NNS")
    if word == "costs" or (share(word, "VBZ") > 1 - RARE and not may_count):
        return Wording(word, True)
    is_noun = share(word, "NN", "NNS") >= RARE and not _is_participle(word)
    return Wording(word) if may_count or is_noun else None


def _between_things(word: str, usage: Usage) -> Wording | None:
    noun = in_number(word, False)
    if noun in _KIN or _names_values([word], usage) or lemma_as(word, "NNS") in usage.classes:
        return Wording(noun)
    if share(word, "VBZ") and share(word, "NNS"):
        if not is_ordinary(word, rare=True):
            return None
        if is_people(lemma_as(word, "NNS")):
            return Wording(noun) if usage.to_people or usage.symmetric else None
        if usage.symmetric or share(word, "VBZ") > LIKELY:
            return Wording(word, True)
        return Wording(noun) if share(word, "VBZ") < RARE else None
    if share(word, "VBZ"):
        return Wording(word, True)
    if _is_participle(word):
        # "Directed" is active; "written" and "located" are not, nor is a film's "directed" its director.
        is_passive = word.endswith(("en", "wn", "rn")) or share(word, "VBN") < LIKELY or usage.to_people
        return Wording(word, True) if usage.symmetric or not is_passive else None
    if share(word, "NN", "NNS") >= RARE:
        return Wording(noun) if usage.to_people or share(word, "VB") <= EVEN else None
    if share(word, "VBG"):
        return Wording(f"is {word}", True)
    return Wording(_for_one(word), True) if share(word, "VB") > RARE else None


def _with_preposition(words: list[str], usage: Usage) -> Wording | None:
    at = next(at for at, word in enumerate(words) if _is_preposition(word))
    head, preposition, is_open = words[:at], words[at], _is_preposition(words[-1])
    while head[1:] and share(head[0], "RB", "JJS") > LIKELY:  # "formerly known as", "most popular in"
        head = head[1:]
    if not head:
        return _verb(["is", *words], usage) if usage.values == "things" or is_open else None
    first = head[0]
    if _is_participle(first) and (is_open or not head[1:]):
        if first == "died":
            return _verb(words, usage)
        was = first in _DONE_ONCE or usage.values in ("numbers", "dates")
        return _verb(["was" if was else "is", *words], usage)
    if usage.values in ("numbers", "dates") or preposition == "per":
        if is_open and preposition in _TIME_PREPOSITIONS and share(first, "VBZ"):
            return _verb(words, usage)
        return None if is_open else _noun(words, usage)
    if share(first, "VBZ") > (1 - RARE if preposition == "of" else RARE):
        return _verb(words, usage)
    if is_open:
        return _before_object(words, head, usage) if at == len(words) - 1 or _is_adjective(head) else None
    # In "member of sports team" the value is the team; in "head of state" it is the head.
    is_membership = head == ["member"] and not any(map(is_people, usage.classes))
    if is_membership or (_names_values(words[at + 1 :], usage) and not _names_values(head, usage)):
        return _before_object(words[: at + 1], head, usage)
    return _noun(words, usage)


def _before_object(words: list[str], head: list[str], usage: Usage) -> Wording | None:
    """A label that ends in a preposition, and starts with no inflected verb."""
    preposition, noun = words[-1], in_number(" ".join(head), False)
    is_noun = share(head[-1], "NN", "NNS") >= RARE
    if _is_adjective(head) or words == ["part", "of"] or share(head[0], "VBG") > LIKELY:
        return Wording(" ".join(["is", *words]), True)
    if is_noun and (preposition == "of" or (is_people(noun) and preposition != "by")):
        return Wording(f"is {indefinite(noun)} {preposition}", True)
    if is_noun and preposition == "by":
        return Wording(" ".join(["has", *words]), True)
    if not head[1:] and share(head[0], "VB") > EVEN:
        return _verb([_for_one(words[0]), *words[1:]], usage)
    return None


def _noun(words: list[str], usage: Usage) -> Wording:
    """The plural of a literal's label stays, since "pages" is no one page."""
    return Wording(in_number(" ".join(words), False) if usage.values == "things" else " ".join(words))


def _verb(words: list[str], usage: Usage) -> Wording:
    """Without a last noun that only says what the value is: "is in language" is "is in"."""
    for at in range(1 + (words[0] in _PLURAL_VERBS), len(words)):
        tail = words[at + (words[at] == "the") :]
        if in_number(" ".join(tail), False) in usage.classes:
            return Wording(" ".join(words[:at]), True)
    return Wording(" ".join(words), True)


def _names_values(words: list[str], usage: Usage) -> bool:
    return in_number(words[-1], False) in {noun.rpartition(" ")[2] for noun in usage.classes}


def _for_one(verb: str) -> str:
    return "has" if verb == "have" else verb + "es" if verb in ("do", "go") else plural(verb)


def _is_preposition(word: str) -> bool:
    return FUNCTION_TAGS.get(word) in ("IN", "OF", "THAN")


def _is_participle(word: str) -> bool:
    return word in _DONE_ONCE or share(word, "VBN") > share(word, "NN", "NNS", "VB")


def _is_adjective(words: list[str]) -> bool:
    return share(words[-1], "JJ", "RB") > EVEN
