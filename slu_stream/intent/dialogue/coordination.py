"""Cuts a sentence into commands, and fills in what one leaves to its neighbours.

"Turn off the kitchen and bedroom lights" is tried as "turn off the kitchen lights" and "turn off the
bedroom lights". The classifier judges each such wording, so every word is accounted for as usual.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from slu_stream.intent.dialogue.anaphora import resolve_pronoun
from slu_stream.intent.dialogue.clause import Clause, Sentence
from slu_stream.intent.dialogue.fragments import Completion
from slu_stream.intent.roles.role import Role
from slu_stream.intent.roles.wording import PASSED_OVER, PREDICATES, SUBJECTS
from slu_stream.results import Command
from slu_stream.words.languages import Words
from slu_stream.words.numbers import find_numbers, read_duration

MAX_COMMANDS = 8
_MEANINGFUL = frozenset(Role) - PASSED_OVER
_MAX_NAME_WORDS = 4


class _Delay(NamedTuple):
    seconds: float
    confidence: float
    is_leading: bool  # it comes before its command, and so holds for those that follow too


class _Segment(NamedTuple):
    places: list[int]  # on the best path, without the delay's
    delay: _Delay | None


def split_commands(sentence: Sentence, before: Clause | None) -> list[Command] | None:
    """All of the sentence's commands, or None. `before` is the last command of the sentence before."""
    segments = _segments(sentence)
    if not segments or len(segments) > MAX_COMMANDS:
        return None
    if len(segments) == 1 and not segments[0].delay:  # the sentence as a whole has been judged already
        said = segments[0].places
        if not _read_run_on(sentence, sentence.essentials(said) or said):
            return None
    clauses: list[Clause] = []
    delays: list[_Delay | None] = []
    for number, (said, delay) in enumerate(segments):
        last = clauses[-1] if clauses else None
        tails = [sentence.essentials(each.places) for each in segments[number + 1 :]]
        places = sentence.essentials(said) or said
        found = _read(sentence, places, last or before, last, tails) or _read_run_on(sentence, places)
        if not found:
            return None
        # Targets of one verb share a delay that is said after the last of them.
        borrowed = (
            set(found[0].pieces) - set(places) if found[0].pieces else {*last.pieces} if last else set()
        )
        for at, earlier in enumerate(clauses):
            if (
                delays[at] is None
                and borrowed & {*earlier.pieces}
                and not any(map(sentence.is_pronoun, places))
            ):
                delays[at] = delay
        if delay is None and delays and delays[-1] and (delays[-1].is_leading or borrowed):
            delay = delays[-1]
        clauses += found
        delays += [delay] * len(found)
    return [_delayed(clause.command, delay) for clause, delay in zip(clauses, delays, strict=True)]


def _delayed(command: Command, delay: _Delay | None) -> Command:
    if delay is None:
        return command
    return replace(command, confidence=round(command.confidence * delay.confidence, 4), delay=delay.seconds)


def _segments(sentence: Sentence) -> list[_Segment] | None:
    """None if a delay cannot be read."""
    segments: list[_Segment] = []
    for places in _between_joiners(sentence):
        own = [place for place in places if sentence.roles[place] != Role.DELAY]
        waiting = [place for place in places if place not in own]
        delay = None
        if waiting:
            if (read := _read_delay(sentence, waiting)) is None:
                return None
            is_leading = not sentence.has((place for place in own if place < waiting[0]), _MEANINGFUL)
            delay = _Delay(*read, is_leading)
        if segments and not sentence.has(segments[-1].places, _MEANINGFUL):  # "wait a minute, and then"
            carried = segments.pop().delay
            if carried and delay:
                return None
            delay = delay or carried
        segments.append(_Segment(own, delay))
    if len(segments) > 1 and not segments[-1].delay and not sentence.has(segments[-1].places, _MEANINGFUL):
        segments.pop()  # "and thank you"
    return segments


def _between_joiners(sentence: Sentence) -> Iterator[list[int]]:
    """Also cuts between two values of one list, where a recogniser's comma stood."""
    for is_joiner, group in groupby(range(len(sentence.words)), lambda at: sentence.roles[at] == Role.JOINER):
        if not is_joiner:
            places = list(group)
            cuts = [0, *_list_cuts(sentence, tuple(sentence.words[at] for at in places)), len(places)]
            yield from (places[start:end] for start, end in pairwise(cuts))


def _list_cuts(sentence: Sentence, words: Words) -> Iterator[int]:
    lists = [each.values for each in sentence.classifier.model.schema.lists.values() if each.closed]
    phrases = {
        (start, end): " ".join(words[start:end])
        for start in range(len(words))
        for end in range(start + 1, min(len(words), start + _MAX_NAME_WORDS) + 1)
    }
    holders, distinct = defaultdict(set), set(phrases.values())
    for at, values in enumerate(lists):
        for phrase in values.keys() & distinct:
            holders[phrase].add(at)
    start, last, last_end = 0, set[int](), 0
    while start < len(words):
        for end in range(min(len(words), start + _MAX_NAME_WORDS), start, -1):
            if own := holders.get(phrases[start, end]):
                if own & last and words[last_end:start] in ((), (sentence.language.article,)):
                    yield last_end
                start, last, last_end = end, own, end
                break
        else:
            start += 1


def _read_delay(sentence: Sentence, places: list[int]) -> tuple[float, float] | None:
    """The seconds, and the share of the paths that agree."""
    if places[-1] - places[0] >= len(places):
        return None
    language = sentence.classifier.model.schema.language
    read = [
        (_duration(words, language), math.exp(score)) for words, score in sentence.transcript.variants(places)
    ]
    if not (seconds := read[0][0]):
        return None
    rivals = sum(share for other, share in read if other not in (None, seconds))
    agreeing = sum(share for other, share in read if other == seconds)
    return seconds, agreeing / (agreeing + rivals)


def _duration(words: Words, language: str) -> float | None:
    """That of the longest stretch that has one, unless another number stands beside it."""
    for length in range(len(words), 0, -1):
        for start in range(len(words) - length + 1):
            if seconds := read_duration(words[start : start + length], language):
                return None if find_numbers((*words[:start], *words[start + length :]), language) else seconds
    return None


def _read(
    sentence: Sentence, places: list[int], context: Clause | None, last: Clause | None, tails: list[list[int]]
) -> list[Clause]:
    """One segment's command. `last` is the one before it in this sentence; `context` may be from before."""
    alone = next(iter(sentence.accepted([places])), None)
    resolved = context and resolve_pronoun(sentence, places, context.command.intent, context.slots)
    if resolved and (resolved.is_literal or not (alone and alone.is_literal)):
        return [resolved]
    has_predicate = sentence.has(places, PREDICATES)
    heads = [] if last is None or (alone and has_predicate) else list(_heads(sentence, last, has_predicate))
    endings = [
        ending for tail in (tails[:1] + tails[-1:]) for ending in _endings(sentence, tail, alone is None)
    ]
    wordings = [[*places, *ending] for ending in endings] + [[*head, *places] for head in heads]
    completed = _best(sentence.accepted(wordings))
    if (
        heads
        and endings
        and not (completed and completed.is_literal and not sentence.has(tails[0], PREDICATES))
    ):
        both = ([*head, *places, *ending] for head in heads for ending in endings)
        completed = _best([*sentence.accepted(both), *filter(None, [completed])])
    if completed and (completed.is_literal or alone is None):
        return [completed]
    if alone:
        return [alone]
    if (
        context
        and not tails
        and (clause := Completion(sentence, context.command.intent, context.slots).complete(places))
    ):
        return [clause]
    return []


def _best(clauses: list[Clause]) -> Clause | None:
    """The template's sentence that shares most, or else the surest. A wildcard would take any words."""
    return max(
        (clause for clause in clauses if not clause.has_text),
        key=lambda each: (each.is_literal, len(each.pieces) * each.is_literal, each.command.confidence),
        default=None,
    )


def _heads(sentence: Sentence, last: Clause, has_predicate: bool) -> Iterator[list[int | str]]:
    """Beginnings of the last command that leave out something of it, and that bring no second verb."""
    pieces = list(last.pieces)
    for end in range(len(pieces) - 1, 0, -1):
        if sentence.has(pieces[end:], _MEANINGFUL) and not (
            has_predicate and sentence.has(pieces[:end], PREDICATES)
        ):
            yield pieces[:end]


def _endings(sentence: Sentence, tail: list[int], is_needed: bool) -> Iterator[list[int]]:
    """Ends of a later segment that leave it words of its own. A whole clause lends only to one in need."""
    for start in range(1, len(tail)):
        own, lent = tail[:start], tail[start:]
        if sentence.has(lent, _MEANINGFUL) and (
            sentence.has(own, PREDICATES | SUBJECTS) if is_needed else
            sentence.has(own, SUBJECTS) and not sentence.has(own, PREDICATES)
        ):  # fmt: skip
            yield lent


def _read_run_on(sentence: Sentence, places: list[int]) -> list[Clause]:
    """Two templates' sentences with no word between them: "lights off, lock the door"."""
    for cut in range(len(places) - 1, 0, -1):
        halves = places[:cut], places[cut:]
        if all(sentence.has(half, PREDICATES) and sentence.has(half, SUBJECTS) for half in halves):
            clauses = sentence.accepted(halves)
            if len(clauses) == 2 and all(clause.is_literal for clause in clauses):
                return clauses
    return []
