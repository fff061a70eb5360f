"""Accounts for every word: finds those that matter, and that the command would drop."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein, Opcode

from slu_stream.arrays import Floats, brief
from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.hypothesis import NO_FIT, Filled, Fit, Hypothesis
from slu_stream.intent.roles.role import ROLES, Role
from slu_stream.intent.roles.tagger import Tagger
from slu_stream.intent.roles.tagging import ListTagger
from slu_stream.intent.roles.wording import (
    CONTENT,
    DIRECTIONS,
    PARTS,
    PASSED_OVER,
    PREDICATES,
    QUALIFIERS,
    SUBJECTS,
    Wording,
    placeholder,
)
from slu_stream.intent.transcript import Transcript
from slu_stream.words.normalise import UNKNOWN
from slu_stream.words.numbers import is_amount_word
from slu_stream.words.sounds import pronounce, similarity

_MIN_STEM, _MAX_ENDING = 4, 3  # letters
_EXTRA = 0.5  # the share of added phones above which a word as a whole is an extra one
_NEGLIGIBLE = 0.01
_PRESENT = 0.25  # the probability of a role from which a sentence has that part


class Stray(NamedTuple):
    """A word that the command does not carry."""

    word: str
    role: Role
    matters: float  # the probability that it changes the command, if it was said
    heard: float  # the probability that it was said

    @property
    def weight(self) -> float:
        """The tagger is unsure of garbled words and sure of real ones, so its doubt counts twice."""
        return self.matters**2 * self.heard


class Audit(NamedTuple):
    strays: list[Stray]  # heaviest first
    lacks_part: bool = False  # the sentence has no subject, or no predicate, and the intent always has one
    idle: tuple[Filled, ...] = ()  # spans with no value whose words are of no account: "a bit" for an amount

    @property
    def unaccounted(self) -> float:
        return self.strays[0].weight if self.strays else 0.0

    def scores(self) -> dict[str, float]:
        """For the confidence. Garbled speech has stray qualifiers too, but seldom two, or a sure one."""
        qualifiers = sorted((each.matters for each in self.strays if _SENSE >> each.role & 1), reverse=True)
        first, second, *_ = *qualifiers, 0.0, 0.0
        return {"unaccounted": self.unaccounted, "qualifier": first**4, "second_qualifier": second**4}


def _mask(roles: Iterable[Role]) -> int:
    """A set of roles as the bits of a number."""
    return sum(1 << role for role in roles)


_CONTENT, _QUALIFIERS, _PASSED_OVER = _mask(CONTENT), _mask(QUALIFIERS), _mask(PASSED_OVER)
_SENSE = _mask(PREDICATES | QUALIFIERS)  # one such word changes the sense
# In a template word's place these are mishearings: a second command or a title would bring more words.
_CAN_REPLACE = ~_mask({Role.JOINER, Role.ALTERNATIVE, Role.TEXT})
# People say these with one word in another's place: "by" for "to". Other swaps are mostly misheard.
_ONE_WORD = DIRECTIONS | {Role.NEGATION, Role.RELATIVE, Role.TIME}
_STRICT = _mask(_ONE_WORD | {Role.ACTION})  # a near sound is no excuse: "unload" is not "load"
_PARTS = {name: _mask(roles) for name, roles in PARTS.items()}
_PARTS_IN_SLOTS = {name for name, own in PARTS.items() if own >= SUBJECTS}


class _Licence:
    """One intent's wording, in the form that checks words quickly."""

    def __init__(self, wording: Wording) -> None:
        self.parts = wording.parts
        self._closed = ~_mask(PASSED_OVER | {Role[name] for name in wording.open_roles})
        self._words = set(wording.words)
        # A word of the intent's own may lose one letter: "close", "closing".
        self._stems = {stem for word in wording.words for stem in _stems(word)[-2:]}
        roles = defaultdict(set)
        for name, words in wording.by_role.items():
            for word in words:
                roles[word].add(Role[name])
        self._by_word = {word: self._closed & ~_mask(own) for word, own in roles.items()}
        for name, words in wording.claimed.items():
            for word in words:
                self._by_word[word] = self._by_word.get(word, self._closed) | _mask({Role[name]})
        self.suspect = self._closed | _mask({Role[name] for name in wording.claimed})  # may be foreign

    def foreign_roles(self, word: str) -> int:
        """Those in which the intent has no place for the word."""
        foreign = self._by_word.get(word, self._closed)
        if word in self._words or self._has_stem_of(word):
            foreign &= ~_CONTENT
        return foreign

    def ignores(self, span: Filled, roles: Floats) -> bool:
        passed_over = [share > 0.5 for share in _shares(roles[span.start : span.end], _PASSED_OVER)]
        return all(
            is_idle or word in self._words for word, is_idle in zip(span.words, passed_over, strict=True)
        )

    def _has_stem_of(self, word: str) -> bool:
        """Word vectors would also pass "backward" for "forward", and "unload" for "load"."""
        return word.isalpha() and not self._stems.isdisjoint(_stems(word))


class Accountant:
    def __init__(
        self,
        wordings: Mapping[str, Wording],
        tagger: Tagger,
        language: str,
        config: DecodingConfig,
    ) -> None:
        self._language, self._config = language, config
        self._knows_titles = not isinstance(tagger, ListTagger)  # which cannot tell a title from a qualifier
        self._licence = cache(lambda intent: _Licence(wordings[intent]))

    def audit(
        self, hypothesis: Hypothesis, transcript: Transcript, tagger: Tagger, is_overruled: bool = False
    ) -> Audit:
        """`is_overruled`: the request excludes the best path's intent, so its direction may be misheard."""
        licence, certainty = self._licence(hypothesis.intent), transcript.certainty
        bypassed = self._bypassed(hypothesis, transcript, tagger, licence)
        strays = [each for each in bypassed if not (is_overruled and each.role in DIRECTIONS)]
        lacks_part, idle = False, list[Filled]()
        puns = [each for each in hypothesis.filled if self._is_pun(each)]
        if puns or not hypothesis.is_literal:
            roles = tagger.probabilities(hypothesis.words)
            strays += (Stray(each.words[0], Role.NUMBER, _is_aside(each, roles), certainty) for each in puns)
            strays += self._on_path(hypothesis, roles, certainty, licence)
            # A template supplies garbled words, but may not make a clear "it" into "lights".
            is_strained = hypothesis.strain > self._config.slight_strain and certainty > self._config.clear
            lacks_part = (is_strained or not hypothesis.by_grammar) and _lacks_part(
                hypothesis, roles, licence.parts
            )
            idle = [each for each in hypothesis.filled if each.value is None and licence.ignores(each, roles)]
        return Audit(sorted(strays, key=lambda stray: -stray.weight), lacks_part, tuple(idle))

    def _is_pun(self, filled: Filled) -> bool:
        """Whether the slot's amount only sounds like one: "too"."""
        is_amount = isinstance(filled.value, int | float) and len(filled.words) == 1
        return is_amount and not is_amount_word(filled.words[0], self._language)

    def _on_path(
        self, hypothesis: Hypothesis, roles: Floats, certainty: float, licence: _Licence
    ) -> Iterator[Stray]:
        valued = (each for each in hypothesis.filled if each.value is not None)
        slots = {place: each for each in valued for place in range(each.start, each.end)}
        suspect = _shares(roles, licence.suspect)
        for place, word in enumerate(hypothesis.words):
            filled, fit = slots.get(place), hypothesis.fits[place] if hypothesis.fits else NO_FIT
            if word == UNKNOWN:
                yield Stray(word, Role.THING, 1.0, 1.0)
            elif suspect[place] <= _NEGLIGIBLE:
                continue
            elif filled is None or (filled.is_closed and hypothesis.by_grammar and fit.added > _EXTRA):
                foreign = _weigh(roles, place, licence.foreign_roles(word) & self._differs(fit))
                yield self._stray(word, foreign, fit, certainty)
            elif self._may_hide_qualifier(filled):
                if not filled.is_closed:
                    fit = NO_FIT
                elif not hypothesis.is_exact:  # its neighbours tell what an amount is: "down two degrees"
                    fit = fit._replace(changed=1.0)
                hidden = licence.foreign_roles(placeholder(filled.slot)) & _QUALIFIERS & self._differs(fit)
                yield self._stray(word, _weigh(roles, place, hidden), fit, certainty)

    def _may_hide_qualifier(self, filled: Filled) -> bool:
        if filled.is_closed:  # a listed name may be any words: "Leaving home"
            return not isinstance(filled.value, str) or not filled.is_exact
        return self._knows_titles

    def _bypassed(
        self, hypothesis: Hypothesis, transcript: Transcript, tagger: Tagger, licence: _Licence
    ) -> Iterator[Stray]:
        """The best path's words that the hypothesis avoids by taking another path."""
        if transcript.words == hypothesis.words:
            return
        roles = tagger.probabilities(transcript.words)
        suspect = _shares(roles, licence.suspect)
        for is_equal, group in groupby(Levenshtein.opcodes(transcript.words, hypothesis.words), _is_equal):
            first, last = (blocks := list(group))[0], blocks[-1]
            theirs = transcript.words[first.src_start : last.src_end]
            ours = hypothesis.words[first.dest_start : last.dest_end]
            if is_equal or max(suspect[first.src_start : last.src_end], default=0) <= _NEGLIGIBLE:
                continue
            lengths = [len(pronounce(words, self._language)) for words in (ours, theirs)]
            fit = Fit(1 - similarity(theirs, ours, self._language), 1 - lengths[0] / max(lengths[1], 1))
            for place, word in enumerate(theirs, first.src_start):
                # Another thing in its place is what a lattice is for. A mere gap is no rival to a qualifier.
                telling = self._differs(fit) & ~_CONTENT if ours else self._differs(fit)
                foreign = _weigh(roles, place, licence.foreign_roles(word) & telling)
                is_dropped = not ours and _QUALIFIERS >> foreign[0] & 1
                heard = max(transcript.posterior(word), self._config.dropped * bool(is_dropped))
                yield self._stray(word, foreign, fit, transcript.certainty, heard)

    def _stray(
        self, word: str, foreign: tuple[int, float], fit: Fit, certainty: float, posterior: float = 1.0
    ) -> Stray:
        """An extra word was said. One in another's place was said as far as the recogniser had no doubt."""
        role, matters = ROLES[foreign[0]], foreign[1]
        if fit.added <= _EXTRA:
            posterior = min(
                posterior, certainty if role in _ONE_WORD else certainty**self._config.certainty_power
            )
        return Stray(word, role, matters, posterior)

    def _differs(self, fit: Fit) -> int:
        """The roles in which a word that fits so is more than the template's own word, slightly misheard."""
        if fit.added > _EXTRA:
            return ~0
        strict = _STRICT if fit.changed > self._config.misheard_sense else 0
        return (strict | (~_STRICT if fit.changed > self._config.misheard else 0)) & _CAN_REPLACE


@brief
def _shares(roles: Floats, mask: int) -> list[float]:
    """For each word, the probability that it has one of the mask's roles."""
    return [_weigh(roles, place, mask)[1] for place in range(len(roles))]


@brief
def _weigh(roles: Floats, place: int, mask: int) -> tuple[int, float]:
    """One word's likeliest role among the mask's, and the probability of them all."""
    best, most, total = 0, 0.0, 0.0
    for role in range(roles.shape[1]):
        if mask >> role & 1:
            total += roles[place, role]
            if roles[place, role] > most:
                best, most = role, roles[place, role]
    return best, total


def _is_equal(block: Opcode) -> bool:
    return block.tag == "equal"


def _is_aside(pun: Filled, roles: Floats) -> float:
    """ "The lights too" has no number in it, though "the lights to too" has."""
    before = roles[pun.start - 1, Role.FILLER] if pun.start else 0.0
    return float(roles[pun.start, Role.FILLER] * (1 - before))


def _lacks_part(hypothesis: Hypothesis, roles: Floats, parts: list[str]) -> bool:
    given = _PARTS_IN_SLOTS if any(each.value is not None for each in hypothesis.filled) else ()
    return any(
        max(_shares(roles, _PARTS[name]), default=0) <= _PRESENT for name in parts if name not in given
    )


@lru_cache(maxsize=4096)
def _stems(word: str) -> list[str]:
    """The word without each ending that it may have."""
    return [word[:end] for end in range(max(len(word) - _MAX_ENDING, _MIN_STEM), len(word) + 1)]
