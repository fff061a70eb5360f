"""The one reader behind `train` and `eval`: any mix of corpora and sentence files, told apart by name."""

import random
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from slu_stream import starter
from slu_stream.errors import InputError
from slu_stream.files import format_suffix, read_bytes
from slu_stream.intent.data.corpus import Corpus, Example
from slu_stream.intent.data.documents import SNIPS_REFUSAL, Node, read_document
from slu_stream.intent.data.flaws import Flaws
from slu_stream.intent.data.folders import files_in, folder_language
from slu_stream.intent.data.hassil_files import DOCUMENT_KEYS, add_hassil
from slu_stream.intent.data.home_assistant import home_assistant_documents, home_language
from slu_stream.intent.data.json_lines import add_json_lines
from slu_stream.intent.data.material import Material
from slu_stream.intent.data.rasa_files import add_rasa, is_rasa
from slu_stream.intent.data.rhasspy_files import add_rhasspy
from slu_stream.intent.data.tables import add_table
from slu_stream.intent.data.value_lists import VERSION, read_language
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

    A folder stands for the files that its own tool would read.
    `home` adds Home Assistant's intents for that home, and `questions` the starter's `question` intent.
    `recordings` admits rows whose utterance is a sound file.
    Without `language`, it is the one that the hassil files state, or else English.
    """
    given, flaws = list(paths), Flaws()
    language = language or (home_language(home) if home else None)
    formats = {path: _format(path) for path in _files(given, home, language, flaws)}
    hassil, rasa = _read_yaml([path for path, name in formats.items() if name == "yaml"], flaws)
    language = _language(hassil, language, flaws)
    built_in = home_assistant_documents(home, language) if home else []
    material = Material(language)
    add_hassil([*built_in, *hassil.values()], material, flaws)
    add_rhasspy([path for path, name in formats.items() if name == "rhasspy"], material, flaws)
    add_rasa(rasa, material, flaws)
    for path, name in formats.items():
        if name == "rows":
            _add_rows(path, material, recordings)
        elif name == "table":
            add_table(path, material)
    if not material.examples and not material.templates:
        raise flaws.first_loss or InputError(f"{', '.join(map(str, given))}: no sentences found")
    if questions and base_language(material.language) == "en" and not material.has_intent("question"):
        add_hassil([read_document(starter.QUESTION_SENTENCES)], material, flaws)
    flaws.report()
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


def _files(paths: list[Path], home: Path | None, language: str | None, flaws: Flaws) -> Iterator[Path]:
    for path in paths:
        if path.is_dir():
            found = files_in(path, _FORMATS, language, flaws)
            yield from (each for each in found if not (home and each.samefile(home)))
        else:
            yield path


def _format(path: Path) -> str:
    if str(path) == "-":
        return "rows"
    if (suffix := format_suffix(path)) not in _FORMATS:
        cause = "cannot tell the format" if path.exists() else "no such file or folder"
        raise InputError(f"{path}: {cause}; a name ends in one of {', '.join(_FORMATS)}")
    return _FORMATS[suffix]


def _read_yaml(paths: list[Path], flaws: Flaws) -> tuple[dict[Path, Node], list[Node]]:
    """The hassil documents and the Rasa ones. Both tools pass over a file that is not theirs."""
    hassil, rasa = {}, []
    for path in paths:
        document = read_document(path, flaws)
        keys = document.content.keys() if isinstance(document.content, dict) else set[str]()
        if keys and is_rasa(document):
            rasa.append(document)
        elif {"areas", "names"} & keys:
            raise document.fault("this is a home file; give it after --home-assistant")
        elif keys & set(DOCUMENT_KEYS) - {"version", "language", "data"}:
            document.check_version(VERSION)
            hassil[path] = document
        else:
            flaws.skip(document.fault("expected `intents` or `lists` (hassil), or `nlu` (Rasa)"), "the file")
    return hassil, rasa


def _language(documents: dict[Path, Node], language: str | None, flaws: Flaws) -> str:
    for path, document in documents.items():
        node, folder = document.get("language"), folder_language(path)
        stated = folder or (None if node.content is None else read_language(node))
        if folder and node.content and base_language(node.text()) != base_language(folder):
            flaws.warn(
                node.place, f"the language is `{node.text()}` here, but the folder's `{folder}` counts"
            )
        language = language or stated
        if language and stated and base_language(stated) != base_language(language):
            raise node.fault(f"the language is `{stated}` here and `{language}` elsewhere")
    return language or "en"
