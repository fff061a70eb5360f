"""The one reader behind `train` and `eval`: any mix of corpora and sentence files, told apart by name."""

import random
import re
from collections.abc import Iterable
from pathlib import Path

from slu_stream import starter
from slu_stream.errors import InputError
from slu_stream.files import read_bytes
from slu_stream.intent.data.corpus import Corpus, Example
from slu_stream.intent.data.documents import SNIPS_REFUSAL, Node, read_document
from slu_stream.intent.data.hassil_files import add_hassil
from slu_stream.intent.data.home_assistant import home_assistant_documents
from slu_stream.intent.data.json_lines import add_json_lines
from slu_stream.intent.data.material import Material
from slu_stream.intent.data.rasa_files import add_rasa
from slu_stream.intent.data.rhasspy_files import add_rhasspy
from slu_stream.intent.data.tables import add_table
from slu_stream.intent.data.value_lists import check_keys, read_language
from slu_stream.words.languages import base_language

_FORMATS = {
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), "rows"),
    **dict.fromkeys((".yaml", ".yml"), "yaml"),
    **dict.fromkeys((".csv", ".tsv", ".txt"), "table"),
    ".ini": "rhasspy",
}
_SNIPS_UTTERANCE = re.compile(rb'"data"\s*+:\s*+\[\s*+\{\s*+"(?:text|entity|slot_name)"')


def read_corpus(
    paths: Iterable[Path],
    *,
    rng: random.Random,
    samples_per_intent: int = 300,
    language: str | None = None,
    home: Path | None = None,
    questions: bool = False,
    recordings: bool = False,
) -> Corpus:
    """Written sentences as they are, in order, followed by sampled ones.

    `home` adds Home Assistant's intents for that home, and `questions` the starter's `question` intent.
    `recordings` admits rows whose utterance is a sound file.
    Without `language`, it is the one that the hassil files state, or else English.
    """
    formats = {path: _format(path) for path in paths}
    documents = [read_document(path) for path, name in formats.items() if name == "yaml"]
    rasa = [document for document in documents if "nlu" in document.mapping()]
    hassil = [document for document in documents if "nlu" not in document.mapping()]
    for document in hassil:
        if {"areas", "names"} & {*document.mapping()}:
            raise document.fault("this is a home file; give it after --home-assistant")
        if not {"intents", "lists", "expansion_rules", "skip_words", "required", "responses"} & {
            *document.mapping()
        }:
            raise document.fault("expected `intents` or `lists` (hassil), or `nlu` (Rasa)")
        check_keys(document)

    if home:
        hassil = home_assistant_documents(home, language) + hassil
    material = Material(_language(hassil, language))
    add_hassil(hassil, material)
    add_rhasspy([path for path, name in formats.items() if name == "rhasspy"], material)
    add_rasa(rasa, material)
    for path, name in formats.items():
        if name == "rows":
            _add_rows(path, material, recordings)
        elif name == "table":
            add_table(path, material)
    if not material.examples and not material.templates:
        raise InputError(f"{', '.join(map(str, formats))}: no sentences found")
    if questions and base_language(material.language) == "en" and not material.has_intent("question"):
        add_hassil([read_document(starter.QUESTION_SENTENCES)], material)
    return material.sample(rng, samples_per_intent)


def read_held_out(path: Path, language: str | None = None, *, recordings: bool = False) -> list[Example]:
    """Examples to measure on: the file's written ones, or samples if it has only templates."""
    examples = read_corpus([path], rng=random.Random(0), language=language, recordings=recordings).examples
    return [example for example in examples if not example.sampled] or examples


def _add_rows(path: Path, material: Material, recordings: bool) -> None:
    """A Snips export is named `.json` too, but is one document."""
    try:
        add_json_lines(path, material, recordings)
    except InputError as error:
        if path.is_file() and _SNIPS_UTTERANCE.search(read_bytes(path)):
            raise InputError(f"{path}: {SNIPS_REFUSAL}") from error
        raise


def _format(path: Path) -> str:
    if str(path) == "-":
        return "rows"
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    if suffix not in _FORMATS:
        cause = "this is a folder; give its files" if path.is_dir() else "cannot tell the format"
        raise InputError(f"{path}: {cause}; a name ends in one of {', '.join(_FORMATS)}")
    return _FORMATS[suffix]


def _language(documents: list[Node], language: str | None) -> str:
    for node in (document.get("language") for document in documents):
        if node.content is not None:
            language = language or read_language(node)
            if base_language(node.text()) != base_language(language):
                raise node.fault(f"the language is `{node.text()}` here and `{language}` elsewhere")
    return language or "en"
