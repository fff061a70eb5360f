"""What the worker and its question process say to each other: msgpack, each frame after its length."""

import struct
from typing import Self

import msgspec
import numpy as np

from slu_stream.home.graph.following import News
from slu_stream.lattice import Lattice
from slu_stream.qa.store.options import StoreOptions
from slu_stream.results import Answer

HEADER = struct.Struct("!I")


class Setup(msgspec.Struct):
    """It goes down the pipe and not on the command line, because it may hold a password."""

    grammar: str | None
    kb: str | None
    lexicon: str | None
    store: StoreOptions
    copies: str
    """The folder of those files, to remove if the worker dies."""
    seconds_to_live: float
    """How long one question may run before the process ends itself."""
    threshold: float | None = None


class Loaded(msgspec.Struct):
    grammar_id: str = ""
    error: str | None = None
    passing: bool = False
    """The error is the remote store's, and may go away."""


class Question(msgspec.Struct, array_like=True):
    sources: list[int]
    targets: list[int]
    words: list[str]
    costs: list[float]
    state_count: int
    resume: bool = False
    """First end any pause in asking the endpoint."""

    @classmethod
    def of(cls, lattice: Lattice) -> Self:
        sources, targets = lattice.sources.tolist(), lattice.targets.tolist()
        return cls(sources, targets, lattice.words, lattice.costs.tolist(), lattice.state_count)

    def lattice(self) -> Lattice:
        sources, targets = np.array(self.sources, np.int32), np.array(self.targets, np.int32)
        return Lattice(sources, targets, self.words, np.array(self.costs, np.float64), self.state_count)


class Turn(msgspec.Struct, array_like=True):
    """What has changed in the home, and then perhaps a question."""

    news: News
    question: Question | None = None


class QuestionReply(msgspec.Struct):
    answer: Answer | None = None
    text: str = ""
    timing_ms: dict[str, float] = {}
    fault: str | None = None
    """In place of an answer: what was raised and where."""
    store_problem: str | None = None
    """Why the endpoint last failed, if it has not answered since."""


def frame(message: msgspec.Struct) -> bytes:
    body = msgspec.msgpack.encode(message)
    return HEADER.pack(len(body)) + body
