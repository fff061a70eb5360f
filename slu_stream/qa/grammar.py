"""A grammar: the parser's counts, the transducer's rules and weights, and the wording that it learnt."""

from pathlib import Path

import msgspec

from slu_stream import starter
from slu_stream.errors import InputError
from slu_stream.files import blamed_on, content_id, read_bytes, write_atomically
from slu_stream.qa.abstain.network import Confidence
from slu_stream.qa.linking.lexicon import Wording
from slu_stream.qa.syntax.treebank import Treebank

FORMAT = "slu-stream grammar"
VERSION = 2
_OWN_THRESHOLD = 0.2  # the confidence was not fitted on its graph; at this it answers as often as it did
_OWN_WEIGHT = 2.0  # for features that name its graph's constants


class Probe(msgspec.Struct):
    """A question to the probe graph, with the logical form that the grammar gave it when it was made."""

    question: str
    ldcs: str


class _Header(msgspec.Struct):
    format: str
    version: int


class Grammar(msgspec.Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    examples: int = 0
    rules: list[str] = []
    weights: dict[str, float] = {}  # a feature's parts are joined by tabs
    wording: Wording = msgspec.field(default_factory=Wording)
    treebank: Treebank = msgspec.field(default_factory=Treebank)
    word_pairs: dict[str, dict[str, float]] = {}
    confidence: Confidence = msgspec.field(default_factory=Confidence)
    probes: list[Probe] = []


def save_grammar(grammar: Grammar, path: Path) -> None:
    write_atomically(path, msgspec.json.encode(grammar, order="deterministic") + b"\n")


def load_grammar(path: Path) -> tuple[Grammar, str]:
    """The grammar, and a name for its content."""
    data = read_bytes(path)
    with blamed_on(path):
        try:
            header = msgspec.json.decode(data, type=_Header)
        except (ValueError, RecursionError):
            header = None
        if header is None or header.format != FORMAT:
            raise InputError("not a grammar, or only part of one; `slu-stream qa train` makes one")
        if header.version > VERSION:
            raise InputError(
                f"grammar format {header.version} is newer than this slu-stream reads ({VERSION}); upgrade it"
            )
        try:
            grammar = msgspec.json.decode(data, type=Grammar)
        except ValueError as error:
            raise InputError(f"the grammar is damaged: {error}") from error
    return _from_version_1(grammar) if header.version == 1 else grammar, content_id(data)


def _from_version_1(old: Grammar) -> Grammar:
    """Version 1 has no confidence, and its general weights are for a parser that knew fewer meanings.

    So it is laid over the starter: rules, wording and trees are united, and weights are added.
    Its probes must still read as they did.
    """
    new = load_grammar(starter.GRAMMAR)[0]
    own = {
        name: new.weights.get(name, 0.0) + weight * (_OWN_WEIGHT if name.startswith("#") else 1.0)
        for name, weight in old.weights.items()
    }
    return msgspec.structs.replace(
        old,
        rules=sorted({*new.rules, *old.rules}),
        weights=new.weights | own,
        wording=new.wording.plus(old.wording),
        treebank=new.treebank.merged(old.treebank),
        word_pairs=old.word_pairs or new.word_pairs,
        confidence=msgspec.structs.replace(new.confidence, threshold=_OWN_THRESHOLD),
    )


def describe_grammar(path: Path) -> dict[str, object]:
    grammar, name = load_grammar(path)
    sizes = {"rules": len(grammar.rules), "features": len(grammar.weights), "probes": len(grammar.probes)}
    return {"id": name, "format_version": grammar.version, "examples": grammar.examples, **sizes}
