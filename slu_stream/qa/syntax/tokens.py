"""Words into tokens: each name and each number becomes one, and contractions come apart."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from slu_stream.qa.graph.names import Mention
from slu_stream.qa.lexicon.english import FUNCTION_TAGS, is_ordinary
from slu_stream.qa.syntax.treebank import NAME, NUMERAL
from slu_stream.words.numbers import find_numbers

_MOST_TRIED = 64
_CONTRACTIONS = {"n't": "not", "'re": "are", "'d": "would", "'ll": "will", "'ve": "have", "'m": "am"}
_RESPELT = {"can't": "can not", "cannot": "can not", "won't": "will not", "whats": "what is"}


class Token(NamedTuple):
    text: str
    tag: str = ""
    """NAME or NUMERAL; the parser tags the rest."""
    mentions: tuple[Mention, ...] = ()
    number: int | float | None = None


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


def segmentations(
    words: Sequence[str], mentions: Sequence[Mention], is_expected: Callable[[str], bool], count: int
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
            cost = 2.5
        else:
            cost = 1.0 if whole else 1.9 if is_ordinary(words[start]) else 1.2
        spans[start].append(_Span(end, Token(" ".join(words[start:end]), NAME, whole or found), cost))
    for start, end, value in find_numbers(words):
        cost = 1.6 if tuple(words[start:end]) == ("one",) else 0.9
        spans[start].append(_Span(end, Token(" ".join(words[start:end]), NUMERAL, number=value), cost))
    longest = [0] * len(words)
    for mention in (mention for mention in mentions if mention.how != "part"):
        for at in range(mention.start, mention.end):
            longest[at] = max(longest[at], mention.end - mention.start)
    for at, word in enumerate(words):
        is_free = not spans[at] and not longest[at]
        can_be_plain = is_free or is_expected(word) or (longest[at] <= 1 and is_ordinary(word))
        spans[at].append(_Span(at + 1, Token(word), 1.5 if can_be_plain else 20.0))

    # The cheapest few ways from each place to the end.
    onward: list[list[tuple[float, tuple[Token, ...]]]] = [[] for _ in words] + [[(0.0, ())]]
    for at in reversed(range(len(words))):
        ways = (
            (span.cost + cost, (*_without_possessive(span.token), *rest))
            for span in spans[at]
            for cost, rest in onward[span.end]
        )
        onward[at] = sorted(islice(ways, _MOST_TRIED), key=lambda way: way[0])[:count]
    return [tokens for cost, tokens in onward[0] if cost < onward[0][0][0] + 10]


def _without_possessive(token: Token) -> Iterator[Token]:
    is_own = token.mentions and all(
        mention.name[-1] == token.text.split()[-1].replace("'", "") for mention in token.mentions
    )
    if token.text.endswith("'s") and len(token.text) > 2 and not is_own:
        yield token._replace(text=token.text[:-2])
        yield Token("'s")
    else:
        yield token
