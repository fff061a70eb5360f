"""What the parts of the dialogue share: a command that may be carried out, and a way to try wordings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from slu_stream.intent.classifier import Classifier
from slu_stream.intent.decision import Decision
from slu_stream.intent.hypothesis import Situation
from slu_stream.intent.roles.role import Role
from slu_stream.intent.roles.tagger import Tagger, likeliest_roles
from slu_stream.intent.transcript import Piece, Transcript
from slu_stream.lattice import Lattice, Writing
from slu_stream.results import Command, Value
from slu_stream.words.languages import language_of

MAX_WORDS = 80  # a longer sentence is only ever one command
_MAX_TRIALS, _MAX_ARCS = 64, 2048  # the wordings that are classified for one request, and their size in all

Slots = dict[str, Value]


@dataclass(frozen=True, slots=True)
class Clause:
    command: Command
    pieces: tuple[Piece, ...] = ()  # the wording that gave it
    is_literal: bool = False
    has_text: bool = False

    @property
    def slots(self) -> Slots:
        return {slot.name: slot.value for slot in self.command.slots}


class Sentence:
    """One request's words with their roles."""

    def __init__(
        self,
        classifier: Classifier,
        lattice: Lattice,
        transcript: Transcript,
        situation: Situation,
        threshold: float,
        tagger: Tagger | None = None,
    ) -> None:
        self._tagger = tagger or classifier.tagger
        self.classifier, self.transcript, self.situation = classifier, transcript, situation
        self.lattice, self.words, self.threshold = lattice, transcript.words, threshold
        self.language = language_of(classifier.model.schema.language)
        self._tried: dict[tuple[Piece, ...], Clause | None] = {}
        self._arcs = 0

    @cached_property
    def roles(self) -> list[Role]:
        return likeliest_roles(self._tagger, self.words)

    @cached_property
    def _writing(self) -> Writing:
        return Writing(self.lattice)

    def has(self, pieces: Iterable[Piece], roles: frozenset[Role]) -> bool:
        return any(isinstance(each, int) and self.roles[each] in roles for each in pieces)

    def is_pronoun(self, piece: Piece) -> bool:
        return isinstance(piece, int) and self.words[piece] in self.language.pronouns

    def essentials(self, places: Iterable[int]) -> list[int]:
        """Without remarks, and without the politeness at their end."""
        kept = [at for at in places if self.roles[at] != Role.REMARK]
        while kept and self.roles[kept[-1]] == Role.FILLER and not self.is_pronoun(kept[-1]):
            kept.pop()
        return kept

    def accepted(self, wordings: Iterable[Sequence[Piece]]) -> list[Clause]:
        """Those that the classifier accepts as a command, in order."""
        wanted = list(dict.fromkeys(map(tuple, wordings)))
        new = [pieces for pieces in wanted if pieces not in self._tried][: _MAX_TRIALS - len(self._tried)]
        lattices = list[Lattice]()
        while len(lattices) < len(new) and self._arcs < _MAX_ARCS:
            lattices.append(self.transcript.splice(new[len(lattices)]))
            self._arcs += len(lattices[-1])
        del new[len(lattices) :]
        decisions = self.classifier.classify(lattices, [self.situation] * len(new))
        self._tried.update(zip(new, map(self._clause, decisions, new), strict=True))
        return [clause for pieces in wanted if (clause := self._tried.get(pieces))]

    def _clause(self, decision: Decision, pieces: tuple[Piece, ...]) -> Clause | None:
        found = decision.hypothesis
        if decision.reason_to_reject(self.threshold) or found.intent in self.classifier.questions:
            return None
        texts = {
            (each.slot, " ".join(each.words)): self._writing.of(each.words)
            for each in found.filled
            if each.is_text
        }
        slots = [replace(slot, value=texts.get((slot.name, slot.raw), slot.value)) for slot in decision.slots]
        return Clause(
            Command(found.intent, decision.confidence, slots), pieces, found.is_literal, bool(texts)
        )
