"""From normalised words back to the stretch of text that gave them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import filterfalse, islice, pairwise
from operator import itemgetter

from slu_stream.lattice.structure import Arc, Lattice
from slu_stream.words.normalise import Token, normalise, tokenise

_EFFORT = 20_000  # arcs read; only a lattice built to be awkward needs more
_PLAIN = re.compile(r"(?:[a-z0-9 ]++|(?<=[a-z])'(?=[a-z]))*+")  # what normalising leaves as it is
_WORDLIKE = re.compile(r"\w")
_OPENING = re.compile(r"(?<!\S)[^\w\s]+\Z")
_CLOSING = re.compile(r"[^\w\s]+(?!\S)")
_ABBREVIATION = re.compile(r"\b[^\W\d]\.[^\W\d]\Z")
_PUNCTUATION = ".,;:!?¿¡…-\u2013\u2014"
_PAIRS = ("()", "[]", '""', "''", "\u201c\u201d", "\u2018\u2019", "«»", "\u201e\u201c", "**")


def as_written(lattice: Lattice, words: Sequence[str]) -> str:
    """These consecutive words with their case and symbols: "A&W root beer". The plain words if unknown."""
    return Writing(lattice).of(words)


class Writing:
    """`as_written` for several stretches of one lattice, which is read only once."""

    def __init__(self, lattice: Lattice) -> None:
        self._arcs = lattice.written
        self._spell, self._tokens, self._effort = cache(normalise), cache(tokenise), _EFFORT

    def of(self, words: Sequence[str]) -> str:
        """Of several sources that have the words, the cheapest counts."""
        wanted = list(words)
        if wanted and (self._marked is None or not self._marked.isdisjoint(wanted)):
            for text in islice(self._texts(wanted), 3):
                if stretch := _cut(text, self._tokens(text), wanted):
                    # A recogniser that writes only capitals has no case to keep.
                    return stretch.lower() if text.isupper() and "".join(self._labels).isupper() else stretch
        return " ".join(wanted)

    @cached_property
    def _labels(self) -> set[str]:
        return set(map(itemgetter(2), self._arcs))

    @cached_property
    def _marked(self) -> set[str] | None:
        """The words of the labels that normalising changes. None if a mark stands alone, beside any word."""
        marked = set[str]()
        for label in filterfalse(_PLAIN.fullmatch, self._labels):
            if not (words := self._read(label)):
                return None
            marked.update(words)
        return marked

    @cached_property
    def _graph(self) -> tuple[list[Arc], dict[int, list[Arc]]]:
        """The arcs, cheapest first; and those that leave each state, cheapest last."""
        ranked = sorted(self._arcs, key=itemgetter(3))
        leaving: dict[int, list[Arc]] = defaultdict(list)
        for arc in reversed(ranked):
            leaving[arc[0]].append(arc)
        return ranked, leaving

    def _texts(self, wanted: list[str]) -> Iterator[str]:
        """The joined labels of runs of arcs that spell the words, cheaper arcs first."""
        (ranked, leaving), seen = self._graph, set[tuple[int, int]]()
        for _, after, label, _ in ranked:
            if (own := self._read(label)) is None:
                return
            tails = (own[at : at + len(wanted)] for at, word in enumerate(own) if word == wanted[0])
            waiting = [(after, len(tail), label) for tail in tails if tail == wanted[: len(tail)]]
            while waiting:
                state, done, text = waiting.pop()
                if done >= len(wanted):
                    yield text
                elif (state, done) not in seen:
                    seen.add((state, done))
                    for _, target, more, _ in leaving[state]:
                        if (own := self._read(more)) is None:
                            return
                        if (rest := own[: len(wanted) - done]) == wanted[done : done + len(rest)]:
                            waiting.append((target, done + len(rest), f"{text} {more}"))

    def _read(self, label: str) -> list[str] | None:
        """Its words, or None once the effort is spent."""
        if self._effort < 0:
            return None
        words = self._spell(label)
        self._effort -= 1 + len(words) // 4
        return words


def _cut(text: str, tokens: list[Token], wanted: list[str]) -> str:
    """The last place that has the words, since a command's own words come first: "Play Play"."""
    words, folded = [token.word.casefold() for token in tokens], [word.casefold() for word in wanted]
    for first in range(len(tokens) - len(wanted), -1, -1):
        if words[first] == folded[0] and words[first : first + len(wanted)] == folded:
            last = first + len(wanted) - 1
            before = text[tokens[first - 1].end if first else 0 : tokens[first].start]
            after = text[tokens[last].end : tokens[last + 1].start if tokens[last + 1 :] else None]
            goes_on = bool(tokens[last + 1 :]) and text[tokens[last + 1].start].islower()
            return _framed(before, _joined(text, tokens[first : last + 1]), after, goes_on)
    return ""


def _joined(text: str, tokens: list[Token]) -> str:
    """Without the hesitations and noises between the tokens."""
    pieces = [text[tokens[0].start : tokens[0].end]]
    for earlier, token in pairwise(tokens):
        gap = text[earlier.end : token.start]
        pieces += [
            " " if _WORDLIKE.search(gap.strip("_")) else gap,
            text[max(token.start, earlier.end) : token.end],
        ]
    return " ".join("".join(pieces).split())


def _framed(before: str, core: str, after: str, goes_on: bool) -> str:
    """With the marks that touch it and belong to it: "#1", "Help! (live)", "Yahoo! mail", "the Joneses'"."""
    opening = found[0].strip(_PUNCTUATION) if (found := _OPENING.search(before)) else ""
    closing = found[0] if (found := _CLOSING.match(after)) else ""
    is_own = (closing[:1] == "." and _ABBREVIATION.search(core)) or (closing == "!" and goes_on)
    core += closing[:1] if is_own else ""
    closing = "".join(mark for mark in closing if mark not in _PUNCTUATION)
    for left, right in map(tuple, _PAIRS):
        is_open = core.count(left) % 2 if left == right else core.count(left) > core.count(right)
        if left in opening and right in closing:  # they quote the whole
            opening, closing = opening.replace(left, ""), closing.replace(right, "")
        elif right not in core:
            opening = opening.replace(left, "")
        if not is_open and not (right in "'\u2019" and core.endswith("s")):
            closing = closing.replace(right, "")
    return opening + core + closing
