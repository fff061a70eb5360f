"""What to train on, made of the house and the user's sentence files."""

import hashlib
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from home_assistant_intents import get_intents, get_languages

from slu_stream import InputError
from slu_wyoming.link.house import Area, Entity, Floor, House, base_language

VECTORS = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_HOME_FILE = "home/home.yaml"  # in a folder, so that it is not taken for a sentence file
_YAML = (".yaml", ".yml")
_HAS_SENTENCES = re.compile(r"\b(sentences|examples)\W?\s*:")  # some files have only lists or responses
_SYNTAX = re.compile(r"[][(){}<>|;\\]")


class Lesson(NamedTuple):
    """The arguments of `Host.retrain`."""

    files: dict[str, str]
    options: list[str]

    @property
    def fingerprint(self) -> str:
        releases = [version("slu-stream"), version("home-assistant-intents")]
        return hashlib.sha256(json.dumps([self, releases], sort_keys=True).encode()).hexdigest()


def plan_lesson(house: House, files: Mapping[str, str], options: Sequence[str]) -> Lesson | None:
    """None if the shipped parser covers everything. A large house takes a second."""
    if not house.is_english:
        own = ["--home-assistant", _HOME_FILE, "--language", house.language, "--vectors", VECTORS]
        return Lesson({**files, _HOME_FILE: _as_yaml(_home_file(house))}, [*own, *options])
    if all(name.endswith(_YAML) and not _HAS_SENTENCES.search(text) for name, text in files.items()):
        return None
    shared = _shared_lists(house, "\n".join(files.values()))
    return Lesson({"home-assistant.yaml": _as_yaml(shared), **files}, ["--questions", *options])


def read_sentences(paths: Sequence[Path], language: str) -> dict[str, str]:
    """The text of each file, under a name of its own. Raises InputError."""
    files = {}
    try:
        for number, file in enumerate((each for path in paths for each in _files(path, language)), 1):
            files[f"{number}-{file.name}"] = file.read_text("utf-8-sig")
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{file}: not UTF-8 text") from error
    return files


def _files(path: Path, language: str) -> Iterator[Path]:
    """A folder need not exist. Of one with a folder for each language, the home's is read."""
    if path.suffix and not path.is_dir():
        yield path
    if not path.is_dir():
        return
    if (path / "custom_sentences").is_dir():  # the rest of a configuration folder is no business of ours
        path /= "custom_sentences"
    languages = {base_language(code) for code in get_languages()}
    folders = {each.name.lower(): each for each in path.iterdir() if base_language(each.name) in languages}
    if folders:
        wishes = [language.lower().replace("_", "-"), base_language(language)]
        if not (chosen := next((folders[code] for code in wishes if code in folders), None)):
            return
        path = chosen
    for each in sorted(path.rglob("*")):
        is_hidden = any(part.startswith(".") for part in each.relative_to(path).parts)
        if each.suffix in _YAML and each.is_file() and not is_hidden:
            yield each


def _home_file(house: House) -> dict[str, Any]:
    names = defaultdict(list)
    for entity in house.entities:
        names[entity.domain].append(_named(entity) | _device_class(entity))
    return {
        "version": 1,
        "areas": [_named(area) for area in house.areas],
        "floors": [_named(floor) for floor in house.floors],
        "names": names,
    }


def _shared_lists(house: House, sentences: str) -> dict[str, Any]:
    """The rules and lists that Home Assistant gives custom sentences.

    Of the home's lists only those in use, so that renaming a lamp does not retrain sentences without names.
    """
    package = get_intents("en") or {}
    lists = package["lists"] | {name: {"values": _values(each)} for name, each in house.lists.items()}
    used = set(re.findall(r"\{\s*(\w+)", sentences))
    return {
        "language": "en",
        "skip_words": package["skip_words"],
        "expansion_rules": package["expansion_rules"],
        "lists": {name: content for name, content in lists.items() if name in used},
    }


def _values(things: Sequence[Floor | Area | Entity]) -> list[dict[str, Any]]:
    """An alias stands for its name, unless that is shared and only the alias tells the things apart."""
    counts = Counter(thing.name.casefold() for thing in things)
    return [
        {
            "in": _SYNTAX.sub(" ", spoken),
            "out": thing.name if counts[thing.name.casefold()] == 1 else spoken,
            "context": {"domain": thing.domain, **_device_class(thing)} if isinstance(thing, Entity) else {},
        }
        for thing in things
        for spoken in (thing.name, *thing.aliases)
        if re.search(r"[^\W_]", spoken)
    ]


def _named(thing: Floor | Area | Entity) -> dict[str, Any]:
    return {"name": thing.name, "aliases": thing.aliases}


def _device_class(entity: Entity) -> dict[str, str]:
    kind = entity.attributes.get("device_class")
    return {"device_class": str(kind)} if kind else {}


def _as_yaml(content: dict[str, Any]) -> str:
    return yaml.safe_dump(json.loads(json.dumps(content)), allow_unicode=True)
