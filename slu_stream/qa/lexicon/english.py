"""What is known of English words apart from any graph: lemmas, parts of speech and near synonyms."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path

import msgspec

from slu_stream.files import read_bytes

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
    "DT": "the a an all any some each every this these those no both its their his her another",
    "PRP": "i me you we it they them he she him",
    "WP": "what which who whom whose that",
    "WRB": "how where when",
    "IN": "in on at to for from by with without within into onto through throughout across along over under "
    "above below between among about around near inside outside before after since during as per via "
    "if whether beside",
}
FUNCTION_TAGS = {word: tag for tag, words in _CLOSED_CLASSES.items() for word in words.split()}

NEVER_IDLE = frozenset(
    {"no", "or", "but", "without", "between", "before", "after", "outside", "since"}
    | {word for word, tag in FUNCTION_TAGS.items() if tag in ("NOT", "THAN", "JJS", "JJR")}
)
"""Function words that change a question's answer wherever they stand."""
BOUNDS = frozenset({"over", "under", "above", "below"})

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
    if not uses and len(word) > 3 and word.endswith("s"):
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


def is_ordinary(word: str, rare: bool = False) -> bool:
    """Whether the word has a common use other than as a name, or with `rare`, any."""
    return word in FUNCTION_TAGS or any(rare or count > 3 for _, _, count in _analyses(word))


@lru_cache(maxsize=2048)
def is_graded(word: str) -> bool:
    """Whether it is a comparative or a superlative."""
    tags = likely_tags(word)
    return tags.get("JJS", 0) + tags.get("JJR", 0) > 0.3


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
