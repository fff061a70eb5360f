"""Opens a user's lexicon. Its definitions are read by the parser that they are then added to."""

from pathlib import Path

from slu_stream.errors import InputError
from slu_stream.files import blamed_on
from slu_stream.qa.abstain.evidence import Account
from slu_stream.qa.corpus import read_known_form
from slu_stream.qa.forms import Form
from slu_stream.qa.grammar import Grammar
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.linking.entities import EntityLinker
from slu_stream.qa.linking.user_words import UserWords, read_user_words
from slu_stream.qa.notation import write_form
from slu_stream.qa.semantic_parser import MAX_WORDS, SemanticParser
from slu_stream.words.normalise import plain_words
from slu_stream.words.vectors import WordVectors

_SIGNS = {
    **dict.fromkeys(("!=", "<>", "≠"), "is not"),
    "==": "is",
    ">=": "at least",
    "<=": "at most",
    "≥": "at least",
    "≤": "at most",
    ">": "over",
    "<": "under",
    "=": "is",
}
_TRIED = 5  # readings of a definition


def open_lexicon(
    path: Path, grammar: Grammar, graph: Graph, linker: EntityLinker, vectors: WordVectors
) -> UserWords:
    words = read_user_words(path, graph, linker)
    if words.described:
        parser = SemanticParser(grammar, graph, vectors, words, linker=linker)
        for place, name, meaning in words.described:
            with blamed_on(place):
                form = read_known_form(meaning, graph) if meaning.startswith("(") else _read(meaning, parser)
                if not graph.schema.types(form) & graph.schema.things:
                    raise InputError("a definition must pick out things of the graph, and this one cannot")
            words.definitions.setdefault(" ".join(name), []).append(write_form(form, {}))
    return words


def _read(meaning: str, parser: SemanticParser) -> Form:
    """The best reading that picks out things and uses every word that matters."""
    for sign, said in _SIGNS.items():
        meaning = meaning.replace(sign, f" {said} ")
    words = plain_words(meaning)
    readings = parser.read(parser.analyse(words)) if len(words) <= MAX_WORDS else []
    for reading in readings[:_TRIED]:
        if parser.outliner.outline(reading.form).kind == "thing" and Account(reading, parser).is_complete():
            return reading.form
    raise InputError(
        "this meaning was not understood; use the graph's own words, or a logical form in brackets"
    )
