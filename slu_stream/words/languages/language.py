"""What is known of a language. A field that is left out turns off whatever needs it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

Words = tuple[str, ...]

SECOND, MINUTE, HOUR, DAY, WEEK = 1, 60, 3600, 86_400, 604_800


@dataclass(frozen=True)
class NumberWords:
    """The small words around numbers: signs, fractions, percent, units of time and the clock."""

    minus: Words = ()
    points: Words = ()
    joiners: Words = ()
    articles: Words = ()
    of: Words = ()
    vague: Words = ()
    zeros: Words = ()  # what is said for 0 among digits, besides its own name
    repeats: Mapping[str, int] = field(default_factory=dict)  # "double seven"
    percent: tuple[Words, ...] = (("%",),)
    fractions: Mapping[str, float] = field(default_factory=dict)
    half_endings: Words = ()  # written onto a whole number: "zweieinhalb"
    scales: Mapping[str, int] = field(default_factory=dict)
    levels: Mapping[Words, int] = field(default_factory=dict)
    # The first two names of each unit are its singular and its plural.
    unit_names: Mapping[int, str] = field(
        default_factory=lambda: {SECOND: "s s", MINUTE: "min min", HOUR: "h h"}
    )
    fused: Mapping[str, Words] = field(default_factory=dict)  # a fraction and its unit in one word
    decimal_comma: bool = True  # a point before three digits then marks thousands
    ordinal_endings: Words = ()  # after digits: "12th"
    year_in_halves: bool = False  # "nineteen eighty four"
    hour_marks: Words = ()  # said after the hour of a time of day: "o'clock", "uhr"
    minute_marks: Words = ()  # said between its hour and its minutes
    clock_with_h: bool = False  # "20h" is as likely a time of day as a duration
    # For sampled sentences: other ways to say part of a spelled number, as patterns and replacements.
    colloquial: tuple[tuple[str, str], ...] = ()
    durations: tuple[str, ...] = ()  # idioms, likewise

    @cached_property
    def units(self) -> dict[str, int]:
        """The seconds in each name of a unit."""
        return {name: seconds for seconds, names in self.unit_names.items() for name in names.split()}


@dataclass(frozen=True)
class Language:
    numbers: NumberWords = field(default_factory=NumberWords)
    symbols: Mapping[str, tuple[Words, ...]] = field(
        default_factory=dict
    )  # how each is said, likeliest first
    has_phonemes: bool = False  # the pronunciation table, with its word frequencies, is of this language

    negators: frozenset[str] = frozenset()  # words that make a sentence negative
    refusals: tuple[Words, ...] = ()  # put before a command, these cancel it
    joiners: tuple[Words, ...] = ()
    openers: tuple[Words, ...] = ()  # polite words before a command
    closers: tuple[Words, ...] = ()
    asking: frozenset[str] = frozenset()  # words that open a question, which no refusal can precede
    negates_inside: bool = False  # the negator follows the verb: "mach nicht das licht an"
    pronouns: frozenset[str] = frozenset()  # objects that refer back: "turn it off"
    article: str = ""  # where one definite article fits every noun
    # Words that nearly always have one role in a command. Empty where a tagger has learned the roles.
    roles: Mapping[str, str] = field(default_factory=dict)
    delay_openers: tuple[Words, ...] = ()  # before a duration, these make it a delay

    elisions: frozenset[str] = frozenset()  # what an apostrophe joins to the next word: the l of "l'entrée"
    possessives: Words = ()  # endings after an apostrophe
    contractions: frozenset[str] = frozenset()  # words that only look like possessives
    # For a word that is a hesitation elsewhere: the words before it and after it that show it to be meant.
    not_hesitations: Mapping[str, tuple[frozenset[str], frozenset[str]]] = field(default_factory=dict)
    title_words: Words = ()  # small words inside titles, for sampled free text

    @cached_property
    def conjunctions(self) -> frozenset[str]:
        return frozenset(joiner[0] for joiner in self.joiners)


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def phrases(text: str) -> tuple[Words, ...]:
    """From a list with commas. Training draws a phrase as often as it is listed."""
    return tuple(tuple(each.split()) for each in text.split(","))


def percent(text: str) -> tuple[Words, ...]:
    return phrases(f"{text}, %")


def time_units(*names: str) -> dict[int, str]:
    return dict(zip((SECOND, MINUTE, HOUR, DAY, WEEK), names, strict=True))


def symbols(names: Mapping[str, str], *, degrees: str, celsius: str) -> dict[str, tuple[Words, ...]]:
    """The names of symbols, with the scales of temperature made from the names of a degree."""
    plain = phrases(degrees)
    scaled = {
        symbol: (*plain, *((*degree, scale) for degree in plain), (scale,))
        for symbol, scale in (("°c", celsius), ("°f", "fahrenheit"))
    }
    return {symbol: phrases(text) for symbol, text in names.items()} | {"°": plain} | scaled


def roles(**by_role: str) -> dict[str, str]:
    """Each word's role. `raise_` stands for the role whose name Python keeps for itself."""
    return {word: role.rstrip("_") for role, text in by_role.items() for word in text.split()}
