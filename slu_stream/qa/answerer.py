"""Questions in, answers out: one grammar and one graph, loaded and warm."""

import time
from pathlib import Path
from typing import NamedTuple

from slu_stream import starter
from slu_stream.errors import TooLargeError
from slu_stream.files import blamed_on
from slu_stream.lattice import Lattice, from_nbest
from slu_stream.qa.abstain.judge import Judge, Verdict
from slu_stream.qa.grammar import load_grammar
from slu_stream.qa.graph.graph import Graph, collector_paused
from slu_stream.qa.lexicon_file import open_lexicon
from slu_stream.qa.linking.entities import EntityLinker
from slu_stream.qa.nlg.sentences import Speaker
from slu_stream.qa.probes import check_probes
from slu_stream.qa.rescorer import Rescorer, Understanding
from slu_stream.qa.semantic_parser import SemanticParser
from slu_stream.qa.store.base import StoreUnavailableError
from slu_stream.qa.store.options import StoreOptions
from slu_stream.results import Answer
from slu_stream.words.vectors import WordVectors

UNKNOWN = "Sorry, I don't know that."
UNKNOWN_WORD = 'Sorry, I did not understand "{}".'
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
        kb: str | Graph | None = None,
        *,
        lexicon: Path | None = None,
        store: StoreOptions | None = None,
        threshold: float | None = None,
    ) -> None:
        path = grammar or starter.GRAMMAR
        loaded, self.grammar_id = load_grammar(path)
        self.threshold = loaded.confidence.threshold if threshold is None else threshold
        vectors = WordVectors.load(starter.MODEL)
        with blamed_on(path):
            check_probes(loaded, vectors)
        self.graph = kb if isinstance(kb, Graph) else Graph.open(kb or starter.GRAPH, store)
        try:
            linker = EntityLinker(self.graph)
            words = open_lexicon(lexicon, loaded, self.graph, linker, vectors) if lexicon else None
            self.parser = SemanticParser(loaded, self.graph, vectors, words, linker=linker)
        except BaseException:
            self.graph.close()
            raise
        self._speaker, self._judge = Speaker(self.graph), Judge(self.parser, loaded.confidence)
        self._rescorer = Rescorer(self.parser, self._judge, loaded.word_pairs)
        self._rescorer.hear(from_nbest([("what is there", 0.0), ("what is their name", -1.0)]))

    def close(self) -> None:
        self.graph.close()

    @collector_paused()
    def answer(self, lattice: Lattice) -> Reply:
        started, queried = time.perf_counter(), self._judge.store_seconds
        heard = self._rescorer.hear(lattice)
        decoding, decoded, understanding = time.perf_counter(), None, None
        try:
            with self.graph.question():
                understanding = self._rescorer.understand(heard)
                decoded = time.perf_counter()
                answer = self._answer(understanding.verdict)
        except StoreUnavailableError:
            answer = Answer("unavailable", [], UNAVAILABLE, None)
        except TooLargeError:  # a few words can nest superlatives past the limit on a query
            answer = Answer("unknown", [], UNKNOWN, None)
        ended = time.perf_counter()
        store = self._judge.store_seconds - queried + ended - (decoded or ended)
        seconds = {"hear": decoding - started, "transduce": ended - decoding - store, "store": store}
        words = understanding.words if understanding else heard[0][1].words
        return Reply(
            answer,
            " ".join(words),
            {stage: round(1000 * s, 3) for stage, s in seconds.items()},
            understanding,
        )

    def _answer(self, verdict: Verdict) -> Answer:
        reading, confidence, word = verdict._replace(confidence=round(verdict.confidence, 3))
        if reading is not None and confidence >= self.threshold:
            return self._speaker.answer(reading.form, confidence)
        return Answer("unknown", [], UNKNOWN_WORD.format(word) if word else UNKNOWN, None, confidence, word)
