"""Words into tokens: each name and each number becomes one, and contractions come apart."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from slu_stream.qa.english import FUNCTION_TAGS, is_ordinary
from slu_stream.qa.linking.entities import Mention
from slu_stream.qa.syntax.treebank import NAME, NUMERAL
from slu_stream.words.numbers import find_numbers, read_number

_MOST_TRIED = 64
# Costs of a token. A class or a predicate comes before a thing of the same name.
_NUMBER, _NAME, _PART, _WORD, _ONE, _PLAIN_PART, _NEEDLESS_WORD = 0.9, 1.0, 1.2, 1.5, 1.6, 1.9, 20.0
_TERM_NAME, _GRAMMATICAL_NAME = 0.3, 1.0  # beyond the cost of its words
_MARGIN = 6.0
_SMALLEST_SCALE = 100
_TIMES = {"once": 1, "twice": 2}
_RANGES = (("between", "and"), ("from", "to"), ("between", "to"))
_CONTRACTIONS = {"n't": "not", "'re": "are", "'d": "would", "'ll": "will", "'ve": "have", "'m": "am"}
_RESPELT = {"can't": "can not", "cannot": "can not", "won't": "will not", "whats": "what is", "co": "also"}
_EXCEPT = {("other", "than"), ("apart", "from"), ("aside", "from"), ("except", "for")}


class Token(NamedTuple):
    text: str
    tag: str = ""
    """NAME or NUMERAL; the parser tags the rest."""
    mentions: tuple[Mention, ...] = ()
    number: int | float | None = None
    until: int | float | None = None
    """The upper end of a range, whose lower end is `number`."""


class _Span(NamedTuple):
    end: int
    token: Token
    cost: float


def expanded(words: Sequence[str]) -> list[str]:
    """The words with "what's" as "what is" and "doesn't" as "does not". A possessive stays as it is."""
    parts: list[str] = []
    for word in words:
        ending = next((ending for ending in _CONTRACTIONS if word.endswith(ending)), "")
        if word in _RESPELT:
            parts += _RESPELT[word].split()
        elif ending and word.removesuffix(ending) in FUNCTION_TAGS:
            parts += [word.removesuffix(ending), _CONTRACTIONS[ending]]
        elif word.endswith("'s") and word[:-2] in FUNCTION_TAGS:
            parts += [word[:-2], "is"]
        else:
            parts.append(word)
    return parts


def with_exceptions(words: Sequence[str]) -> list[str]:
    """The prepositions of two words that mean "except" become that."""
    found: list[str] = []
    for word in words:
        if (*found[-1:], word) in _EXCEPT:
            found[-1] = "except"
        else:
            found.append(word)
    return found


def segmentations(
    words: Sequence[str],
    mentions: Sequence[Mention],
    is_expected: Callable[[str], bool],
    is_term_word: Callable[[str], bool],
    count: int,
) -> list[tuple[Token, ...]]:
    """Up to `count` ways to cut the words into tokens, likeliest first.

    A name may be left as plain words only where each of them has another use.
    """
    spans: list[list[_Span]] = [[] for _ in words]
    places: dict[tuple[int, int], tuple[Mention, ...]] = {}
    for mention in mentions:
        places[mention.start, mention.end] = (*places.get((mention.start, mention.end), ()), mention)
    for (start, end), found in places.items():
        whole = tuple(mention for mention in found if mention.how != "part")
        if all(word in FUNCTION_TAGS for word in words[start:end]):
            cost = _WORD * (end - start) + _GRAMMATICAL_NAME
        elif all(map(is_term_word, words[start:end])):
            cost = _WORD * (end - start) + _TERM_NAME
        else:
            cost = _NAME if whole else _PLAIN_PART if is_ordinary(words[start]) else _PART
        spans[start].append(_Span(end, Token(" ".join(words[start:end]), NAME, whole or found), cost))
    for start, span in _numbers(words):
        spans[start].append(span)
    longest = [0] * len(words)
    for mention in (mention for mention in mentions if mention.how != "part"):
        for at in range(mention.start, mention.end):
            longest[at] = max(longest[at], mention.end - mention.start)
    for at, word in enumerate(words):
        is_free = not spans[at] and not longest[at]
        can_be_plain = is_free or is_expected(word) or (longest[at] <= 1 and is_ordinary(word))
        spans[at].append(_Span(at + 1, Token(word), _WORD if can_be_plain else _NEEDLESS_WORD))

    # The cheapest few ways from each place to the end.
    onward: list[list[tuple[float, tuple[Token, ...]]]] = [[] for _ in words] + [[(0.0, ())]]
    for at in reversed(range(len(words))):
        ways = (
            (span.cost + cost, (*_without_possessive(span.token), *rest))
            for span in spans[at]
            for cost, rest in onward[span.end]
        )
        onward[at] = sorted(islice(ways, _MOST_TRIED), key=lambda way: way[0])[:count]
    return [tokens for cost, tokens in onward[0] if cost < onward[0][0][0] + _MARGIN]


def _numbers(words: Sequence[str]) -> Iterator[tuple[int, _Span]]:
    numbers = find_numbers(words)
    yield from (
        (at, _Span(at + 1, Token(word, NUMERAL, (), _TIMES[word]), _NUMBER))
        for at, word in enumerate(words)
        if word in _TIMES
    )
    for start, end, value in numbers:
        cost = _ONE if tuple(words[start:end]) == ("one",) else _NUMBER
        yield start, _Span(end, Token(" ".join(words[start:end]), NUMERAL, number=value), cost)
    for (start, middle, one), (after, end, other) in pairwise(numbers):
        if start and (words[start - 1], *words[middle:after]) in _RANGES:
            # In "five and ten million" the scale is said once.
            scaled = read_number([*words[start:middle], words[end - 1]]) if end - after > 1 else None
            one = scaled if scaled and one * _SMALLEST_SCALE <= scaled < other else one
            token = Token(" ".join(words[start - 1 : end]), NUMERAL, (), min(one, other), max(one, other))
            yield start - 1, _Span(end, token, -_MARGIN)


def _without_possessive(token: Token) -> Iterator[Token]:
    is_own = token.mentions and all(
        mention.name[-1] == token.text.split()[-1].replace("'", "") for mention in token.mentions
    )
    if token.text.endswith("'s") and len(token.text) > 2 and not is_own:
        yield token._replace(text=token.text[:-2])
        yield Token("'s")
    else:
        yield token
