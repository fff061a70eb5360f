"""What the engine says about one utterance. docs/messages.md gives the form on the wire."""

from dataclasses import dataclass, field
from typing import Any, Literal, Self

ErrorCode = Literal["bad_request", "too_large", "overloaded", "expired", "internal"]
Value = str | int | float | bool


@dataclass(frozen=True, slots=True)
class Alternative:
    intent: str
    confidence: float


@dataclass(frozen=True, slots=True)
class Slot:
    name: str
    value: Value
    raw: str
    confidence: float


@dataclass(frozen=True, slots=True)
class Command:
    """One of the things that a sentence asks for."""

    intent: str
    confidence: float
    slots: list[Slot]
    delay: int | float | None = None  # seconds from now


@dataclass(frozen=True, slots=True)
class Answer:
    status: Literal["answered", "unknown", "unavailable"]
    values: list[Value]
    speech: str
    sparql: str | None
    confidence: float = 0.0  # the probability that the best reading is right
    unknown_word: str | None = None  # the word for want of which the status is `unknown`


@dataclass(frozen=True, slots=True)
class Failure:
    code: ErrorCode
    message: str


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """What a model listens for, with which a recogniser can be steered."""

    language: str = "en"  # without a region
    phrases: tuple[str, ...] = ()  # the names and values of its slots


@dataclass(frozen=True, slots=True)
class HeardPath:
    text: str
    share: float  # by the recogniser's scores


@dataclass(frozen=True, slots=True)
class WeighedReading:
    """One of the meanings that competed."""

    meaning: str  # for a person: an intent with its slots, or why nothing can be done
    text: str
    share: float
    source: Literal["template", "network", "dialogue", "home"]


@dataclass(frozen=True, slots=True)
class WordRole:
    word: str
    role: str
    slot: str | None = None
    dropped: bool = False  # it matters, and the command would not carry it


@dataclass(frozen=True, slots=True)
class Explanation:
    """How a result came about."""

    arcs: int  # in the lattice
    paths: list[HeardPath]  # its best
    readings: list[WeighedReading]  # the chosen one first
    words: list[WordRole]  # of the chosen reading


@dataclass(slots=True, kw_only=True)
class Result:
    id: str | None
    status: Literal["ok", "rejected", "error"]
    reason: str | None = None
    intent: str | None = None
    confidence: float = 0.0
    alternatives: list[Alternative] = field(default_factory=list)
    text: str = ""
    slots: list[Slot] = field(default_factory=list)
    commands: list[Command] | None = None  # only if `ok`, and the request had `supports`
    answer: Answer | None = None
    error: Failure | None = None
    context: dict[Any, Any] | None = None
    model: str | None = None
    timing_ms: dict[str, float] = field(default_factory=dict)
    final: bool = True  # False for a partial, which is not to be acted on
    # Only from a worker that serves a home, and only if the request had `memory`.
    speech: str | None = None
    memory: dict[str, Any] | None = None
    expects_reply: bool | None = None
    explanation: Explanation | None = None  # only if the request had `explain`

    def __str__(self) -> str:
        """A few lines for a person, as `ask` prints them. Their layout may change."""
        rows = [("heard", self.text)]
        if self.error:
            rows.append((self.error.code, self.error.message))
        elif self.status == "ok":
            for command in self.commands or [Command(self.intent or "", self.confidence, self.slots)]:
                rows.append(("intent", f"{command.intent} ({command.confidence:.2f})"))
                rows += _slot_rows(command.slots)
                rows.append(("delay", "" if command.delay is None else f"{command.delay} s"))
        else:
            nearest = ", ".join(f"{each.intent} ({each.confidence:.2f})" for each in self.alternatives[:3])
            rows += [("rejected", self.reason or ""), ("nearest", self.text and nearest)]
            rows += _slot_rows(self.slots)
        if answer := self.answer:
            rows.append(("answer" if answer.status == "answered" else answer.status, answer.speech))
        return "\n".join(f"{name:<12}{value}" for name, value in rows if value)

    @classmethod
    def failure(
        cls,
        code: ErrorCode,
        message: str,
        *,
        id: str | None = None,  # noqa: A002 - the field's name on the wire
        context: dict[Any, Any] | None = None,
    ) -> Self:
        return cls(id=id, status="error", error=Failure(code, message), context=context)


def _slot_rows(slots: list[Slot]) -> list[tuple[str, str]]:
    return [("slot", f"{slot.name} = {slot.value}") for slot in slots]
