"""Reads a request a second time, and keeps what the pipeline throws away."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from slu_stream.intent.classifier import Classifier
from slu_stream.intent.decision import Decision
from slu_stream.intent.fusion import Meaning
from slu_stream.intent.hypothesis import Situation
from slu_stream.intent.roles.role import Role
from slu_stream.intent.roles.tagger import likeliest_roles
from slu_stream.lattice import best_paths, prune
from slu_stream.messages import Request
from slu_stream.pipeline import Interpreter
from slu_stream.results import Command, Explanation, HeardPath, Result, Value, WeighedReading, WordRole

if TYPE_CHECKING:
    from slu_stream.home.dialogue import Outcome
    from slu_stream.home.reader import HomeReader

_MOST_PATHS, _MOST_READINGS = 5, 6
_MOST_ARCS = 2000  # searched for those paths
_NEGLIGIBLE = 0.005  # a share

_Findings = tuple[list[WeighedReading], list[WordRole]]
_Slots = Iterable[tuple[str, Value]]  # a name may come twice


def add_explanation(interpreter: Interpreter, request: Request, result: Result) -> None:
    """`result` is what the interpreter has just made of the request."""
    if result.error:
        return
    classifier, lattice = interpreter.classifier, request.lattice
    [decision] = classifier.classify([lattice], [Situation(request.intents, request.implied)])
    winner = decision.hypothesis
    outranks_home = winner.intent == result.intent and (
        winner.by_grammar or winner.intent in classifier.questions
    )
    if interpreter.home and not outranks_home:
        readings, words = _at_home(interpreter.home, request)
    else:
        readings, words = _readings(decision), _words(classifier, decision)
        if rewritten := _rewritten(result, decision):
            readings, words = [rewritten, *readings], [replace(each, dropped=False) for each in words]
    paths = [
        HeardPath(path.text, round(math.exp(-path.cost), 4))
        for path in best_paths(prune(lattice, _MOST_ARCS), _MOST_PATHS)
    ]
    rivals = sorted(
        (each for each in readings[1:] if each.share >= _NEGLIGIBLE), key=lambda each: -each.share
    )
    result.explanation = Explanation(len(lattice), paths, [*readings[:1], *rivals][:_MOST_READINGS], words)


def _readings(decision: Decision) -> list[WeighedReading]:
    """The decoders' meanings, the winner first, and then what is left of each intent's share."""
    fused, winner = decision.evidence.fused, decision.hypothesis

    def reading(meaning: Meaning) -> WeighedReading:
        found = meaning.hypothesis
        slots: list[tuple[str, Value]] = [
            (each.slot, f"{' '.join(each.words)}?" if each.value is None else each.value)
            for each in found.filled
            if each.slot
        ]
        said = dict(slots)
        slots += [(name, value) for name, value in meaning.facts if name not in said and value is not None]
        share = round(min(meaning.share, 1.0), 4)
        return WeighedReading(
            _command(found.intent, slots),
            " ".join(found.words),
            share,
            "template" if found.by_grammar else "network",
        )

    def is_winner(meaning: Meaning) -> bool:
        return meaning.hypothesis.intent == winner.intent and meaning.share == fused.share

    readings = [reading(each) for each in sorted(fused.meanings, key=is_winner, reverse=True)]
    heard = " ".join(decision.transcript.words)
    for intent, share in fused.intents.items():
        rest = share - sum(each.share for each in fused.meanings if each.hypothesis.intent == intent)
        readings.append(WeighedReading(intent, heard, round(rest, 4), "network"))
    return readings


def _rewritten(result: Result, decision: Decision) -> WeighedReading | None:
    """The reading of a sentence that was taken apart, or filled in from the last one."""
    commands = result.commands or [Command(result.intent or "", result.confidence, result.slots)]
    if not result.intent or commands == [
        Command(decision.hypothesis.intent, decision.confidence, decision.slots)
    ]:
        return None
    steps = ((each.intent, [(slot.name, slot.value) for slot in each.slots], each.delay) for each in commands)
    return WeighedReading(_commands(steps), result.text, result.confidence, "dialogue")


def _words(classifier: Classifier, decision: Decision) -> list[WordRole]:
    """Those of the chosen path, or of the recogniser's best if the chosen one avoids a word that matters."""
    evidence, winner = decision.evidence, decision.hypothesis
    dropped = set(evidence.dropped(list(Role)))
    strays = {each.word: each.role for each in evidence.audit.strays if each.word in dropped}
    words = winner.words if dropped.issubset(winner.words) else decision.transcript.words
    slots = {place: each.slot for each in winner.filled for place in range(each.start, each.end)}
    if words != winner.words:
        by_word = {winner.words[place]: slot for place, slot in slots.items()}
        slots = {place: by_word[word] for place, word in enumerate(words) if word in by_word}
    roles = likeliest_roles(classifier.tagger, words) if words else []
    return [
        WordRole(word, strays.get(word, role).name.lower(), slots.get(place) or None, word in dropped)
        for place, (word, role) in enumerate(zip(words, roles, strict=True))
    ]


def _at_home(home: "HomeReader", request: Request) -> _Findings:
    best, share = home.weigh(request)
    scale = share / best.weight if best.weight else 0.0
    readings = [
        WeighedReading(_deed(each.outcome), each.text, round(each.weight * scale, 4), "home")
        for each in (best, *best.rivals)
    ]
    words = [WordRole(word, str(tag)) for clause in best.clauses for word, tag in clause.tagged]
    return readings, words


def _deed(outcome: "Outcome") -> str:
    if objection := outcome.objection:
        return f"{objection.reason}: {objection.speech}"
    steps = outcome.plan.steps if outcome.plan else ()
    return _commands((intent, slots.items(), delay) for intent, slots, delay in steps)


def _commands(steps: Iterable[tuple[str, _Slots, float | None]]) -> str:
    return "; ".join(
        _command(intent, slots) + (f", after {delay} s" if delay else "") for intent, slots, delay in steps
    )


def _command(intent: str, slots: _Slots) -> str:
    return intent + "".join(f", {name} = {value}" for name, value in slots)
