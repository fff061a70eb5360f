"""Resolves "it" and "them", by putting in their place a phrase for what the last command was about."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from slu_stream.intent.dialogue.clause import Clause, Sentence, Slots
from slu_stream.intent.roles.wording import Shape, Wording
from slu_stream.intent.transcript import Piece
from slu_stream.words.languages import Words
from slu_stream.words.normalise import normalise

_MAX_NAMED = 2  # of the last command's values, in one phrase
_MAX_TOPICS = 2


def resolve_pronoun(sentence: Sentence, pieces: Sequence[Piece], intent: str, slots: Slots) -> Clause | None:
    """The command that the pieces make after the one with this intent and these slots."""
    places = [at for at, each in enumerate(pieces) if sentence.is_pronoun(each)]
    if not places:
        return None
    shape = shape_of(sentence.classifier.wordings[intent], slots)
    named, at = _named(sentence, intent, slots, shape), places[-1]
    phrases = _phrases(sentence, named, shape)
    wordings = ([*pieces[:at], *phrase, *pieces[at + 1 :]] for phrase in phrases)
    clauses = (clause for clause in sentence.accepted(wordings) if not _straddles(clause))
    kept = (
        _with_spelling(clause, named, slots) for clause in clauses if _keeps_target(sentence, clause, named)
    )
    return max(kept, key=lambda clause: clause.is_literal, default=None)


def shape_of(wording: Wording, slots: Slots) -> Shape:
    """The intent's set of slots that is most like these."""

    def distance(shape: Shape) -> int:
        clashes = sum(value not in (None, slots.get(name)) for name, value in shape.slots.items())
        return 2 * clashes + len(shape.slots.keys() ^ slots.keys())

    return min(wording.shapes, key=distance, default=Shape({}, [""]))


def _named(sentence: Sentence, intent: str, slots: Slots, shape: Shape) -> dict[str, Words]:
    """Words for each value that is a name or free text, and so may be what the pronoun means."""
    named = {}
    for name, value in slots.items():
        if isinstance(value, str) and shape.slots.get(name) is None:
            phrases = sentence.classifier.resolver.for_slot(intent, name).phrases
            phrase = next((phrase for phrase, own in phrases.items() if own == value), value)
            named[name] = tuple(normalise(phrase))
    return named


def _phrases(sentence: Sentence, named: dict[str, Words], shape: Shape) -> Iterator[Words]:
    article = tuple(sentence.language.article.split())
    for count in range(min(len(named), _MAX_NAMED), -1, -1):
        for chosen in combinations(list(named.values())[: _MAX_NAMED + 1], count):
            names = tuple(word for words in chosen for word in words)
            for topic in shape.topics[:_MAX_TOPICS] or [""]:
                if names or topic:
                    yield (*article, *names, *topic.split())


def _straddles(clause: Clause) -> bool:
    """Whether a value is made of the phrase's words and the speaker's: "the hall light | blue"."""
    added = {piece for piece in clause.pieces if isinstance(piece, str)}
    return any({*slot.raw.split()} & added and {*slot.raw.split()} - added for slot in clause.command.slots)


def _keeps_target(sentence: Sentence, clause: Clause, named: dict[str, Words]) -> bool:
    """ "Turn it off" must not lose the room, and so mean all the lights."""
    shapes = sentence.classifier.wordings[clause.command.intent].shapes
    lost = named.keys() - clause.slots.keys()
    return not any(name in shape.slots for shape in shapes for name in lost)


def _with_spelling(clause: Clause, named: dict[str, Words], slots: Slots) -> Clause:
    """Free text comes back as the last command had it."""
    for at, slot in enumerate(clause.command.slots):
        if clause.has_text and (words := named.get(slot.name)) and slot.raw.endswith(" ".join(words)):
            clause.command.slots[at] = replace(slot, value=slots[slot.name])
    return clause
