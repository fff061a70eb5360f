"""Whole utterances: clauses from the frames, with what people add and what recognisers do to them.

Politeness, reasons, times, conditions, negations and reports come from the rules of the role tagger.
"""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path

from slu_stream.home.parsing.labels import OPERATIONS, QUESTIONS, Action, Aspect, Mark, Tag
from slu_stream.words.sounds import SoundIndex, common_words
from tools.home_parser.frames import Clause, Frames, Word
from tools.roles.inflection import inflect
from tools.roles.material import whole_grammar

Utterance = list[Clause]

_COMMON = -13.0  # the least log frequency of a word that a recogniser writes by mistake
# How often each action is drawn, where it is not 1.
_WEIGHTS = {
    Action.ON: 10, Action.OFF: 9, Action.SET: 9, Action.RAISE: 5, Action.LOWER: 5, Action.OPEN: 3.5,
    Action.CLOSE: 3.5, Action.LOCK: 2, Action.UNLOCK: 2, Action.STOP: 1.5, Action.PLAY: 2.5,
    Action.TOGGLE: 0.4, Action.TIMER_START: 2, Action.LIST_ADD: 2.5, Action.LIST_REMOVE: 1.5, Action.ASK: 4,
    Action.ASK_VALUE: 4, Action.MENTION: 3, Action.REMARK: 5, Action.NEGATED: 2, Action.OTHER: 5,
    Action.MOW: 0.5, Action.TIME: 0.4, Action.DATE: 0.4, Action.YES: 0.5, Action.NO: 0.4,
    Action.BROADCAST: 0.5, Action.RESUME: 1.5, Action.TIMER_PAUSE: 0.5, Action.TIMER_RESUME: 0.5,
    Action.TIMER_SUBTRACT: 0.6, Action.CLEAN: 1.5,
    Action.WISH_UP: 2, Action.WISH_DOWN: 1.5,
}  # fmt: skip
_REFUSALS = frozenset({Action.NEGATED, Action.REMARK, Action.SCHEDULED, Action.OTHER})
_ERRANDS = frozenset({Action.TIMER_START, Action.TIMER_CANCEL, Action.LIST_ADD, Action.LIST_REMOVE})
_BRIEF = frozenset({Action.YES, Action.NO, Action.MENTION, Action.NEVERMIND})
_MARKED, _FALSELY_MARKED = 0.7, 0.12  # of names, and of utterances


def _plain(text: str) -> list[Word]:
    return [Word(each) for each in text.split()]


def _untagged(words: Sequence[Word]) -> list[Word]:
    return [word._replace(tag=Tag.NONE) for word in words]


def _refused(action: Action, *parts: Sequence[Word]) -> Utterance:
    return [Clause([word._replace(tag=None) for part in parts for word in part], [action], None)]


def _inflected(words: Sequence[Word], form: str) -> list[Word]:
    return [words[0]._replace(text=inflect(words[0].text, form)), *words[1:]]


def _contract(clause: Clause) -> None:
    """Makes "door is" into "door's"."""
    for place, (word, following) in enumerate(pairwise(clause.words)):
        if following.text == "is" and word.tag == Tag.THING and word.text[-1] != "s":
            clause.words[place : place + 2] = [word._replace(text=f"{word.text}'s")]
            return


class Utterances:
    def __init__(self, data: Path, chance: random.Random) -> None:
        self._chance = chance
        self._roles, _, open_words = whole_grammar(data, chance)
        self._frames = Frames(chance, open_words)
        self._rooms, self._devices = (
            {self._frames.phrase(rule)[0].text for _ in range(500)}
            for rule in ("room_name", "bare_switchable")
        )
        self._devices -= self._rooms
        index = SoundIndex(filter(str.isalpha, common_words(_COMMON)))
        self._alike = cache(lambda word: [other for other, _ in index.nearest([word], 6, 0.7)])
        self._shapes: dict[Callable[[], Utterance], float] = {
            self._single: 64,
            self._several: 9,
            self._terse: 3.5,
            self._chat: 2.5,
            self._reasoned: 6,
            self._delayed: 3,
            self._scheduled: 6,
            self._negated: 3.5,
            self._reported: 4,
            self._corrected: 3,
            self._spliced: 1,
        }

    def draw(self) -> Utterance:
        clauses = self._chance.choices(list(self._shapes), list(self._shapes.values()))[0]()
        is_chatty = clauses[0].actions[0] not in _BRIEF and self._often(0.3)
        if is_chatty and self._often(0.6):
            clauses[0].words[:0] = self._frames.phrase("lead_in")
        elif is_chatty:
            clauses[-1].words += _plain("and" * self._often(0.08)) + self._frames.phrase("tail")
        if self._often(0.07):
            words = clauses[0].words if self._often(0.3) else clauses[-1].words
            place = len(words) * (words is clauses[-1].words and self._often(0.7))
            words[place:place] = self._frames.phrase("vocative")
        if self._often(0.12):
            clauses[0].words[:0] = self._around("opener")
        if self._often(0.16):
            clauses[-1].words += self._around("closer")
        if self._often(0.4):
            _contract(clauses[-1])
        if self._often(0.14):
            self._mishear(self._chance.choice(clauses))
        return self.marked(clauses)

    def marked(self, clauses: Utterance) -> Utterance:
        """A home lacks some of the names that are said, and has names that are also ordinary words."""
        for clause in clauses:
            runs = [list(run) for _, run in groupby(clause.words, lambda word: word.mark)]
            kept = [
                run if self._often(_MARKED) else [word._replace(mark=Mark.NONE) for word in run]
                for run in runs
            ]
            clause.words = [word if word.mark else self._perhaps_named(word) for run in kept for word in run]
        words = self._chance.choice(clauses).words
        if len(words) > 2 and self._often(_FALSELY_MARKED):
            place = max(self._chance.sample(range(len(words)), 2), key=lambda at: len(words[at].text))
            words[place] = words[place]._replace(mark=self._chance.choice([Mark.DEVICE, Mark.ROUTINE]))
        return clauses

    def _perhaps_named(self, word: Word) -> Word:
        is_thing = word.tag == Tag.THING
        if (is_thing or word.text in self._devices) and self._often(0.15):
            return word._replace(mark=Mark.DEVICE)
        if word.text in self._rooms and self._often(0.5):
            return word._replace(mark=Mark.PLACE)
        is_part = self._often(0.6 if is_thing or word.text in self._devices else 0.04)
        can_be_part = word.text[2:] and word.text not in ("the", "and") and not word.text.isdecimal()
        return word._replace(mark=Mark.PART) if is_part and can_be_part else word

    def _often(self, share: float) -> bool:
        return self._chance.random() < share

    def _around(self, rule: str) -> list[Word]:
        return [Word(word) for word, _ in self._roles.draw(rule)]

    def _clause(self, among: frozenset[Action] = frozenset(Action), *, imperative: bool = False) -> Clause:
        actions = sorted(among)
        while True:
            action = self._chance.choices(actions, [_WEIGHTS.get(each, 1) for each in actions])[0]
            clause = self._frames.clause(action)
            if action in _REFUSALS:
                clause.words, clause.aspect = [word._replace(tag=None) for word in clause.words], None
            if clause.is_imperative or not imperative:
                return clause

    def _asked(self, clause: Clause) -> Clause:
        """Now and then as a polite request."""
        if not clause.is_imperative or self._often(0.66):
            return clause
        if self._often(0.85):
            request = self._around("request") if self._often(0.8) else self._frames.phrase("dialect_request")
            return replace(clause, words=request + clause.words)
        return replace(clause, words=self._around("request_ing") + _inflected(clause.words, "ing"))

    def _single(self) -> Utterance:
        return [self._asked(self._clause())]

    def _several(self) -> Utterance:
        first = self._clause(OPERATIONS | _ERRANDS)
        if self._often(0.2):  # "set the lamp to ten and the fan to fifty"
            other = self._frames.clause(first.actions[0])
            for _ in range(30):
                has_own = any(word.tag in (Tag.VALUE, Tag.STEP) for word in other.words)
                if has_own and other.words[0] == first.words[0] and other.has(Tag.THING):
                    return [self._asked(first), replace(other, words=_plain("and") + other.words[1:])]
                other = self._frames.clause(first.actions[0])
        clauses = [self._asked(first)]
        for _ in range(1 + self._often(0.15)):
            more = self._clause(OPERATIONS | _ERRANDS | (QUESTIONS if self._often(0.2) else set()))
            more = self._asked(more) if self._often(0.3) else more
            clauses.append(replace(more, words=self._frames.phrase("then") + more.words))
        return clauses

    def _terse(self) -> Utterance:
        """Short clauses, often with nothing between them: "fan on, lights off"."""
        clauses: Utterance = []
        count = 2 + self._often(0.3)
        while len(clauses) < count:
            clause = self._clause(OPERATIONS)
            if clause.words[0].tag == Tag.THING and len(clause.words) < 5:
                clauses.append(
                    replace(clause, words=_plain("and" * bool(clauses and self._often(0.4))) + clause.words)
                )
        return clauses

    def _chat(self) -> Utterance:
        """What may surround a request is none by itself."""
        words = [word._replace(tag=None) for word in self._frames.phrase("lead_in")]
        return [Clause(words, sorted(_REFUSALS | {Action.WISH_UP, Action.WISH_DOWN}), None)]

    def _reasoned(self) -> Utterance:
        """A reason is part of its clause. Its things count where the command names none of its own."""
        clause = self._asked(self._clause(OPERATIONS | _ERRANDS | QUESTIONS))
        if clause.has(Tag.PRONOUN) and not clause.has(Tag.THING) and self._often(0.7):
            own = [word._replace(tag=Tag.NONE) if word.tag == Tag.PRONOUN else word for word in clause.words]
            return [replace(clause, words=self._frames.phrase("about_device") + own)]
        leads = self._often(0.6)
        if self._often(0.3) and not any(word.mark or word.tag == Tag.HERE for word in clause.words):
            wish = self._frames.clause(self._chance.choice([Action.WISH_UP, Action.WISH_DOWN]))
            kept = [word.mark == Mark.PLACE or word.tag == Tag.HERE for word in wish.words]
            if all(keep or word.tag != Tag.THING for keep, word in zip(kept, wish.words, strict=True)):
                reason = [w if keep else Word(w.text) for keep, w in zip(kept, wish.words, strict=True)]
                # "It's cold, turn it up" has an aspect, but the reason drawn here may not suit the command.
                aspect = clause.aspect if clause.aspect != Aspect.NONE else None
                words = reason + clause.words if leads else clause.words + reason
                return [replace(clause, words=words, aspect=aspect)]
        reason = self._around("lead_reason" if leads else "reason")
        return [replace(clause, words=reason + clause.words if leads else clause.words + reason)]

    def _delayed(self) -> Utterance:
        clause, delay = self._asked(self._clause(OPERATIONS)), self._frames.phrase("delay")
        if clause.is_imperative and self._often(0.1):
            return [replace(clause, words=self._frames.phrase("wait") + clause.words)]
        return [replace(clause, words=clause.words + delay if self._often(0.75) else delay + clause.words)]

    def _scheduled(self) -> Utterance:
        if self._often(0.16):  # a state at another time
            clause = self._clause(QUESTIONS if self._often(0.6) else frozenset({Action.WEATHER}))
            return _refused(Action.OTHER, clause.words, self._frames.phrase("other_time"))
        words = self._asked(self._clause(OPERATIONS)).words
        if self._often(0.15):
            return _refused(Action.SCHEDULED, words, _plain("for"), self._frames.phrase("length"))
        when = self._around(self._chance.choice(["time", "condition"]))
        return _refused(Action.SCHEDULED, *((words, when) if self._often(0.7) else (when, words)))

    def _negated(self) -> Utterance:
        words = self._clause(OPERATIONS | _ERRANDS, imperative=True).words
        lead = self._around("lead_reason") if self._often(0.1) else []
        if self._often(0.15):
            return _refused(Action.NEGATED, lead, words, self._around("retraction"))
        if self._often(0.85):
            return _refused(Action.NEGATED, lead, self._around("negation"), words)
        return _refused(Action.NEGATED, lead, self._around("negation_ing"), _inflected(words, "ing"))

    def _reported(self) -> Utterance:
        words = self._clause(OPERATIONS, imperative=True).words
        forms = {"report": "", "report_past": "ed", "report_perfect": "en", "report_ing": "ing"}
        rule = self._chance.choices(list(forms), [12, 6, 2, 2])[0]
        if self._often(0.15):
            return _refused(Action.REMARK, self._frames.phrase("wondering"), words)
        return _refused(
            Action.REMARK, self._around(rule), _inflected(words, forms[rule]) if forms[rule] else words
        )

    def _corrected(self) -> Utterance:
        """What was taken back has no tags."""
        clause, editing = self._clause(OPERATIONS | {Action.TIMER_START}), self._frames.phrase("editing")
        rules = {(Tag.THING, Mark.PLACE): "bare_room", (Tag.DURATION, Mark.NONE): "duration"}
        if clause.aspect in (Aspect.NONE, Aspect.BRIGHTNESS, Aspect.VOLUME):
            rules[Tag.VALUE, Mark.NONE] = "percent"
        runs = [list(run) for _, run in groupby(clause.words, lambda word: word[1:])]
        places = [place for place, run in enumerate(runs) if run[0][1:] in rules]
        if not places or self._often(0.25):
            taken_back = _untagged(self._clause(OPERATIONS).words) * self._often(0.5)
            return [replace(clause, words=taken_back + editing + clause.words)]
        place = self._chance.choice(places)
        meant = editing + _plain("the" * (runs[place][0].mark == Mark.PLACE)) + runs[place]
        runs[place] = _untagged(self._frames.phrase(rules[runs[place][0][1:]]))
        runs.insert(self._chance.choice([place + 1, len(runs)]), meant)
        return [replace(clause, words=[word for run in runs for word in run])]

    def _spliced(self) -> Utterance:
        """An unknown verb is no command, however well its object is known."""
        return _refused(Action.OTHER, self._frames.phrase("odd_verb"), self._frames.phrase("device"))

    def _mishear(self, clause: Clause) -> None:
        """One error that leaves the meaning plain."""
        place = self._chance.randrange(len(clause.words))
        word = clause.words[place]
        if word.text in ("the", "a", "to") and len(clause.words) > 2:
            weak = self._frames.phrase("weak_word")
            clause.words[place : place + 1] = [word._replace(text=each.text) for each in weak]
        elif word.text == "off":
            clause.words[place] = word._replace(text="of")
        elif word.tag not in (Tag.VALUE, Tag.STEP, Tag.DURATION, Tag.DELAY) and len(word.text) > 3:
            clause.words[place] = Word(self._chance.choice(self._alike(word.text) or [word.text]), word.tag)
