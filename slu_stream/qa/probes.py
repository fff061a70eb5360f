"""A self-test inside each grammar: questions to a tiny graph, which must read as they did in training."""

from pathlib import Path

import msgspec

from slu_stream.errors import InputError
from slu_stream.qa.grammar import Grammar, Probe
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.induction.equivalence import essence
from slu_stream.qa.notation import read_form, write_form
from slu_stream.qa.semantic_parser import SemanticParser
from slu_stream.words.normalise import plain_words
from slu_stream.words.vectors import WordVectors

# Stored grammars name its terms, so it must never change.
_GRAPH = Path(__file__).with_name("probe.ttl")
_QUESTIONS = (
    "what is the height of pinewood",
    "who is the owner of elmhurst",
    "how many houses are in eastgate",
    "which house has the largest height",
)
_CLEAR_LEAD = 0.5  # a closer call could go the other way in a later release, with no fault in the grammar


def with_probes(grammar: Grammar, vectors: WordVectors) -> Grammar:
    parser = SemanticParser(grammar, Graph.open(_GRAPH), vectors)
    read = ((question, *_best(parser, question)) for question in _QUESTIONS)
    return msgspec.structs.replace(
        grammar, probes=[Probe(question, ldcs) for question, ldcs, lead in read if lead >= _CLEAR_LEAD]
    )


def check_probes(grammar: Grammar, vectors: WordVectors) -> None:
    graph = Graph.open(_GRAPH)
    try:
        parser = SemanticParser(grammar, graph, vectors)
    except InputError:
        raise
    except (ArithmeticError, LookupError, ValueError) as error:
        raise InputError(f"the grammar is damaged: {error!r}") from error
    for probe in grammar.probes:
        found = _best(parser, probe.question)[0]
        meant = [
            essence(read_form(text, graph.prefixes), graph.schema) for text in (found, probe.ldcs) if text
        ]
        if len(meant) < 2 or meant[0] != meant[1]:
            raise InputError(
                f"the grammar fails its self-test: it reads {probe.question!r} "
                f"as {found or 'nothing'}, not {probe.ldcs}"
            )


def _best(parser: SemanticParser, question: str) -> tuple[str, float]:
    """The best reading and its lead over the next."""
    readings = parser.read(parser.analyse(plain_words(question)))
    if not readings:
        return "", 0.0
    lead = readings[0].score - readings[1].score if readings[1:] else _CLEAR_LEAD
    return write_form(readings[0].form, parser.graph.prefixes), lead
