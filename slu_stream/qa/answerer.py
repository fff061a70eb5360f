"""Questions in, answers out: one grammar and one graph, loaded and warm."""

import time
from pathlib import Path
from typing import NamedTuple

from slu_stream import starter
from slu_stream.errors import TooLargeError
from slu_stream.files import blamed_on
from slu_stream.lattice import Lattice, from_nbest
from slu_stream.qa.forms import canonical
from slu_stream.qa.grammar import load_grammar
from slu_stream.qa.graph.graph import Graph, collector_paused
from slu_stream.qa.graph.options import StoreOptions
from slu_stream.qa.graph.store import StoreUnavailableError
from slu_stream.qa.lexicon.user_words import read_user_words
from slu_stream.qa.listener import Listener, Understanding
from slu_stream.qa.probes import check_probes
from slu_stream.qa.reader import Reader
from slu_stream.results import Answer
from slu_stream.words.vectors import WordVectors

UNKNOWN = "Sorry, I don't know that."
UNAVAILABLE = "Sorry, I can't look that up just now."


class Reply(NamedTuple):
    answer: Answer
    text: str
    """The path through the lattice that the answer rests on."""
    timing_ms: dict[str, float]
    understanding: Understanding | None = None


class Answerer:
    """For one thread at a time. None stands for the starter's grammar or graph."""

    def __init__(
        self,
        grammar: Path | None = None,
        kb: str | None = None,
        *,
        lexicon: Path | None = None,
        store: StoreOptions | None = None,
    ) -> None:
        path = grammar or starter.GRAMMAR
        loaded, self.grammar_id = load_grammar(path)
        vectors = WordVectors.load(starter.MODEL)
        with blamed_on(path):
            check_probes(loaded, vectors)
        self.graph = Graph.open(kb or starter.GRAPH, store)
        try:
            self.reader = Reader(
                loaded, self.graph, vectors, read_user_words(lexicon, self.graph) if lexicon else None
            )
        except BaseException:
            self.graph.close()
            raise
        self._listener = Listener(self.reader, loaded.word_pairs)
        self._listener.hear(from_nbest([("what is there", 0.0), ("what is their name", -1.0)]))

    def close(self) -> None:
        self.graph.close()

    @collector_paused()
    def answer(self, lattice: Lattice) -> Reply:
        started, queried = time.perf_counter(), self.reader.store_seconds
        heard = self._listener.hear(lattice)
        decoding, decoded, understanding = time.perf_counter(), None, None
        try:
            with self.graph.question():
                understanding = self._listener.understand(heard)
                decoded = time.perf_counter()
                answer = self._answer(understanding)
        except StoreUnavailableError:
            answer = Answer("unavailable", [], UNAVAILABLE, None)
        except TooLargeError:  # a few words can nest superlatives past the limit on a query
            answer = Answer("unknown", [], UNKNOWN, None)
        ended = time.perf_counter()
        store = self.reader.store_seconds - queried + ended - (decoded or ended)
        seconds = {"hear": decoding - started, "transduce": ended - decoding - store, "store": store}
        words = understanding.words if understanding else heard[0][1].words
        return Reply(
            answer,
            " ".join(words),
            {stage: round(1000 * s, 3) for stage, s in seconds.items()},
            understanding,
        )

    def _answer(self, understanding: Understanding) -> Answer:
        if understanding.reading is None or understanding.doubts:
            return Answer("unknown", [], UNKNOWN, None)
        return self.graph.answer(canonical(understanding.reading.form))
