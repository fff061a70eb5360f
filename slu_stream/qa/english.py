"""What is known of English words apart from any graph: lemmas, parts of speech and near synonyms."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path

import msgspec

from slu_stream.files import read_bytes
from slu_stream.results import Value

THESAURUS = Path(__file__).with_name("thesaurus.json.gz")

# Penn tags, but that the words which shape a question most have tags of their own.
_CLOSED_CLASSES = {
    "BE": "is are was were be been being am",
    "DO": "do does did",
    "HAVE": "has have had having",
    "MD": "can could would will should may might must",
    "OF": "of",
    "THAN": "than",
    "POS": "'s",
    "NOT": "not never",
    "MANY": "many much",
    "JJS": "most least fewest",
    "JJR": "more less fewer",
    "EX": "there",
    "CC": "and or but",
    "DT": "the a an all any some each every this these those no both its their his her "
    "another my our your either",
    "PRP": "i me you we it they them he she him",
    "WP": "what which who whom whose that",
    "WRB": "how where when",
    "IN": "in on at to for from by with without within into onto through throughout across along over under "
    "above below between among about around near inside outside before after since during as per via "
    "if whether beside except excluding",
}
FUNCTION_TAGS = {word: tag for tag, words in _CLOSED_CLASSES.items() for word in words.split()}

NEVER_IDLE = frozenset(
    {"no", "or", "but", "without", "between", "before", "after", "outside", "since", "except", "excluding"}
    | {word for word, tag in FUNCTION_TAGS.items() if tag in ("NOT", "THAN", "JJS", "JJR")}
)
"""Function words that change a question's answer wherever they stand."""
BOUNDS = frozenset({"over", "under", "above", "below"})
_PREPOSITIONS = "about after as at before by for from in into of on over through to under with"
PREPOSITIONS = frozenset(_PREPOSITIONS.split())
_IRREGULAR = {"person": "people", "child": "children", "man": "men", "woman": "women", "leaf": "leaves"}
_UNCHANGED = frozenset({"people", "series", "species", "staff", "fish", "sheep", "aircraft", "equipment"})
_PLACES = "first second third fourth fifth sixth seventh eighth ninth tenth"
_ORDINALS = {word: place for place, word in enumerate(_PLACES.split(), 1)}

# (ending, what replaces it in the lemma, the lemma's part of speech, the word's tag)
_INFLECTIONS = [
    *(("", "", part, tag) for part, tag in (("n", "NN"), ("v", "VB"), ("a", "JJ"), ("r", "RB"))),
    *(
        (ending, stem, part, tag)
        for part, tag in (("n", "NNS"), ("v", "VBZ"))
        for ending, stem in (("s", ""), ("es", ""), ("ies", "y"))
    ),
    *(
        (ending, stem, part, tag)
        for ending, part, tag in (
            ("ed", "v", "VBN"),
            ("ing", "v", "VBG"),
            ("er", "a", "JJR"),
            ("est", "a", "JJS"),
        )
        for stem in ("", "e")
    ),
]
_GUESSES = (
    ("est", {"JJS": 0.8, "NN": 0.2}),
    ("ed", {"VBN": 0.8, "JJ": 0.2}),
    ("ing", {"VBG": 0.6, "NN": 0.4}),
    ("s", {"NNS": 0.7, "VBZ": 0.1, "NN": 0.2}),
    ("", {"NN": 0.75, "JJ": 0.2, "VB": 0.05}),
)


class _Thesaurus(msgspec.Struct):
    words: dict[str, str]  # "n12 v3|person|synonym:85 ..."
    irregular: dict[str, str]  # "lemma:n lemma:v"
    pertains: dict[str, str]  # "french": "france"


@cache
def _thesaurus() -> _Thesaurus:
    return msgspec.json.decode(read_bytes(THESAURUS), type=_Thesaurus)


@lru_cache(maxsize=2048)
def lemmas(word: str) -> tuple[str, ...]:
    """The dictionary forms that the word may be an inflection of, likeliest first."""
    if word in FUNCTION_TAGS:
        return (word,)
    uses: dict[str, float] = defaultdict(float)
    for lemma, _, count in _analyses(word):
        uses[lemma] += count
    if not uses and len(word) > 2 and word.endswith("s"):
        return (word[:-1], word)
    return tuple(sorted(uses, key=lambda lemma: -uses[lemma])) or (word,)


@lru_cache(maxsize=2048)
def likely_tags(word: str) -> Mapping[str, float]:
    """The probability of each tag, knowing only the word."""
    if word in FUNCTION_TAGS:
        return {FUNCTION_TAGS[word]: 1.0}
    uses: dict[str, float] = defaultdict(float)
    for _, tag, count in _analyses(word):
        uses[tag] += count**0.5  # a graph's senses are seldom those of running prose
    if not uses:
        return next(tags for ending, tags in _GUESSES if word.endswith(ending))
    return {tag: count / sum(uses.values()) for tag, count in uses.items()}


def stand_ins(lemma: str) -> dict[str, float]:
    """Lemmas that a speaker might say for this one, each with a strength from 0 to 1."""
    pairs = (pair.split(":") for pair in _entry(lemma)[2].split())
    return {other: int(strength) / 100 for other, strength in pairs}


def pertains_to(adjective: str) -> str:
    """The name that a proper adjective comes from, or nothing."""
    return _thesaurus().pertains.get(adjective, "")


def subject(lemma: str) -> str:
    """What a noun mostly names: "person", "place", "unit", or nothing for all else."""
    return "person" if lemma in ("person", "people", "human") else _entry(lemma)[1]


def can_relate(word: str) -> bool:
    """Whether the word could express a class or a predicate, as "in" can and "the" cannot."""
    return FUNCTION_TAGS.get(word, "IN") in ("IN", "OF", "HAVE") or word in (
        "where",
        "when",
        "who",
        "whom",
        "whose",
        "much",
    )


def ordinal(word: str) -> int | None:
    """2 for "second" and "2nd"."""
    written = re.fullmatch(r"([1-9]\d?)(st|nd|rd|th)", word)
    return int(written[1]) if written else _ORDINALS.get(word)


def is_ordinary(word: str, rare: bool = False) -> bool:
    """Whether the word has a common use other than as a name, or with `rare`, any."""
    return word in FUNCTION_TAGS or any(rare or count > 3 for _, _, count in _analyses(word))


@lru_cache(maxsize=2048)
def is_graded(word: str) -> bool:
    """Whether it is a comparative or a superlative."""
    tags = likely_tags(word)
    return tags.get("JJS", 0) + tags.get("JJR", 0) > 0.3


def looks_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us", "is"))


def plural(phrase: str) -> str:
    head, of, rest = phrase.partition(" of ")
    before, space, word = head.rpartition(" ")
    if word in _IRREGULAR:
        word = _IRREGULAR[word]
    elif re.search(r"[^aeiou]y$", word):
        word = word[:-1] + "ies"
    elif not looks_plural(word) and word not in _UNCHANGED:
        word += "es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s"
    return before + space + word + of + rest


def singulars(word: str) -> list[str]:
    """What a word might be the plural of."""
    if len(word) < 4 or not looks_plural(word):
        return []
    return [stem for stem in (word[:-1], word[:-2], word[:-3] + "y") if plural(stem) == word]


def without_s(word: str) -> str:
    """The singular of a noun, or the plain form of a verb, by its spelling."""
    return re.sub(r"(?<=ch|sh|ss|zz|go|do)es$|(?<=x)es$|s$", "", re.sub(r"(?<=..)ies$", "y", word))


def agreeing(count: Value, things: str) -> str:
    """A plural such as "square metres" or "miles per hour", as it follows this number."""
    words = things.split(" ")
    for at, word in enumerate(words if count == 1 else ()):
        # A word with no vowel is a symbol, such as "ms".
        if looks_plural(word) and word not in _UNCHANGED and re.search("[aeiou]", word):
            return " ".join([*words[:at], without_s(word), *words[at + 1 :]])
    return things


def listed(items: list[str], conjunction: str = "and") -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else items[0]


def _entry(lemma: str) -> list[str]:
    return _thesaurus().words.get(lemma, "||").split("|")


def _uses(lemma: str, part: str) -> int:
    return next((int(count[1:]) for count in _entry(lemma)[0].split() if count[0] == part), 0)


def _analyses(word: str) -> Iterator[tuple[str, str, int]]:
    for ending, stem, part, tag in _INFLECTIONS:
        if word.endswith(ending) and not (ending == "s" and word.endswith("ss")):
            lemma = word.removesuffix(ending) + stem
            if count := _uses(lemma, part):
                yield lemma, tag, count
    for analysis in _thesaurus().irregular.get(word, "").split():
        lemma, part = analysis.split(":")
        if lemma != word and (count := _uses(lemma, part)):
            yield lemma, _irregular_tag(word, part), count


def _irregular_tag(word: str, part: str) -> str:
    if part == "v":
        return "VBG" if word.endswith("ing") else "VBZ" if word.endswith("s") else "VBN"
    if part == "n":
        return "NNS"
    return "JJS" if word.endswith("st") else "JJR"


def share(word: str, *tags: str) -> float:
    """The probability that the word has one of these tags."""
    likely = likely_tags(word)
    return sum(likely.get(tag, 0.0) for tag in tags)


def lemma_as(word: str, tag: str) -> str:
    """The dictionary form of the word when it has this tag; the word itself if it cannot."""
    found = [(count, lemma) for lemma, its_tag, count in _analyses(word) if its_tag == tag]
    return max(found)[1] if found else word


@lru_cache(maxsize=2048)
def in_number(phrase: str, many: bool) -> str:
    """A noun phrase of either number in the one asked for: "awards received", "head of state"."""
    words = phrase.split(" ")
    at = next((at for at in range(1, len(words)) if _follows_head(words, at)), len(words)) - 1
    head = words[at]
    if head == "people":
        head = "person"
    elif share(head, "NNS") > share(head, "NN") and not head.endswith(("a", "ss")):  # "data" stays
        if many:
            return phrase
        head = lemma_as(head, "NNS")
    return " ".join([*words[:at], plural(head) if many else head, *words[at + 1 :]])


def _follows_head(words: list[str], at: int) -> bool:
    is_last_participle = at == len(words) - 1 and share(words[at], "VBN") > share(words[at], "NN", "NNS")
    return is_last_participle or FUNCTION_TAGS.get(words[at]) in ("IN", "OF")


def indefinite(noun: str) -> str:
    has_vowel_sound = re.match(r"[aio]|e(?!u)|u(?![nst][ieau])|hour|honou?r|heir", noun, re.IGNORECASE)
    return f"{'an' if has_vowel_sound else 'a'} {noun}"
