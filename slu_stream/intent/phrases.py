"""The few phrases of each language that negate, join or soften commands."""

from typing import NamedTuple

from slu_stream.words.number_words import base_language

Words = tuple[str, ...]


class Phrases(NamedTuple):
    negators: frozenset[str] = frozenset()  # words that make a sentence negative
    refusals: tuple[Words, ...] = ()  # put before a command, these cancel it
    joiners: tuple[Words, ...] = ()
    openers: tuple[Words, ...] = ()  # polite words before a command
    closers: tuple[Words, ...] = ()
    asking: frozenset[str] = frozenset()  # words that open a question, which no refusal can precede
    negates_inside: bool = False  # the negator follows the verb: "mach nicht das licht an"

    @property
    def conjunctions(self) -> frozenset[str]:
        return frozenset(joiner[0] for joiner in self.joiners)


def _phrases(negators: str, *lists: str, asking: str = "", negates_inside: bool = False) -> Phrases:
    refusals, joiners, openers, closers = (
        tuple(tuple(each.split()) for each in text.split(",")) for text in lists
    )
    question_words = frozenset(asking.split())
    return Phrases(
        frozenset(negators.split()), refusals, joiners, openers, closers, question_words, negates_inside
    )


_BY_LANGUAGE = {
    "en": _phrases(
        "not don't dont never no didn't doesn't shouldn't mustn't won't can't nothing without",
        "do not, do not, do not, don't, don't, don't, dont, never, don't ever, do not ever, no need to,"
        "there is no need to, i don't want you to, i do not want to, you should not, you shouldn't,"
        "you must not, you don't need to, you don't have to, i didn't say, i did not ask you to, let's not,"
        "make sure you don't, better not, no don't, i said don't, can you not, i'd rather you didn't",
        "and, and, and, and, and then, then, and also, and after that, also, but first",
        "please, please, can you, could you, could you please, would you, hey, okay, now, just, go ahead and",
        "please, please, for me, now, thanks, thank you",
        asking="what what's which who who's whose where where's when why how how's is are was were does did",
    ),
    "de": _phrases(
        "nicht nie kein keine", "nicht, nicht, nie", "und, und dann", "bitte", "bitte", negates_inside=True
    ),
    "nl": _phrases(
        "niet nooit geen", "niet, nooit", "en, en dan", "wil je", "alsjeblieft", negates_inside=True
    ),
    "fr": _phrases("pas jamais", "pas, jamais", "et, puis, et puis", "peux tu", "merci", negates_inside=True),
    "es": _phrases("no nunca", "no, no, nunca", "y, y luego", "por favor, puedes", "por favor, gracias"),
    "it": _phrases("non mai", "non", "e, e poi", "per favore, puoi", "per favore, grazie"),
    "pt": _phrases("não nunca", "não, nunca", "e, e depois", "por favor, pode", "por favor"),
}


def phrases_for(language: str) -> Phrases:
    return _BY_LANGUAGE.get(base_language(language), Phrases())
