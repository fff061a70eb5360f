"""How a predicate's label fits into a sentence: as a noun ("capital") or as a verb ("is located in")."""

from typing import NamedTuple

from slu_stream.qa.graph.english import PREPOSITIONS, looks_plural, without_s

_PLURAL_VERBS = {"is": "are", "was": "were", "has": "have", "does": "do"}
_DONE_ONCE = frozenset({"born", "built", "created", "directed", "founded", "made", "released", "written"})


class Wording(NamedTuple):
    words: str
    """A verb is in the form for one subject."""
    is_verb: bool

    def verb(self, many: bool) -> str:
        first, space, rest = self.words.partition(" ")
        if many and first in _PLURAL_VERBS:
            first = _PLURAL_VERBS[first]
        elif many:
            first = without_s(first)
        return first + space + rest


def lower(label: str) -> str:
    """Capitals that only start a word go; "ISBN" keeps its own."""
    return " ".join(word.lower() if word.istitle() else word for word in label.split())


def read_label(label: str, objects: str | None) -> Wording:
    """`objects` is the plural noun for the predicate's values, or None if they are literals."""
    words = lower(label).split() or ["value"]
    first, second, last = words[0], "".join(words[1:2]), words[-1]
    if first == "has" and second and last not in PREPOSITIONS:
        return Wording(" ".join(words[1:]), False)
    if first in _PLURAL_VERBS or _is_present_tense(words, objects):
        return Wording(" ".join(words), True)
    is_participle = first in _DONE_ONCE or (first.endswith("ed") and not first.endswith("eed"))
    if last in PREPOSITIONS or (is_participle and second in PREPOSITIONS):
        be = "was" if first in _DONE_ONCE or objects is None else "is"
        return Wording(" ".join([be, *words]), True)
    if is_participle and not second:
        return Wording(first if objects and first != "born" else f"was {first} in", True)
    return Wording(" ".join(words), False)


def _is_present_tense(words: list[str], objects: str | None) -> bool:
    """True of "borders" and "plays for"; "pages", "sales figure" and "miles per hour" are nouns."""
    if not looks_plural(words[0]) or {"of", "per"}.intersection(words):
        return False
    return bool(PREPOSITIONS.intersection(words)) or objects not in (None, words[0])
