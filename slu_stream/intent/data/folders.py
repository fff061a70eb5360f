"""The sentence files in a folder: a Rhasspy profile, Home Assistant's custom sentences, a Rasa project."""

import re
from collections.abc import Collection
from pathlib import Path

from slu_stream.errors import InputError
from slu_stream.files import format_suffix
from slu_stream.intent.data.flaws import Flaws

_CUSTOM = "custom_sentences"
_LANGUAGE_FOLDER = re.compile(rf"/{_CUSTOM}/([a-z]{{2,3}}(?:-[A-Za-z0-9]+)?)/")
_YAML = (".yaml", ".yml")


def files_in(folder: Path, suffixes: Collection[str], language: str | None, flaws: Flaws) -> list[Path]:
    """Those that the folder's own tool would read, in order of name."""
    folder = _sentence_folder(folder, language)
    profile = [path for path in _walk(folder, "*") if format_suffix(path) == ".ini"]
    profile += [path for path in _walk(folder / "intents") if format_suffix(path) == ".ini"]
    known = [path for path in _walk(folder) if format_suffix(path) in suffixes]
    if (folder / "sentences.ini").is_file() or not any(format_suffix(path) in _YAML for path in known):
        if profile:  # its other .txt and .json files are dictionaries and settings
            return profile
        if not known:
            raise InputError(f"{folder}: has no file whose name ends in one of {', '.join(suffixes)}")
        return known
    for path in known:
        if format_suffix(path) not in _YAML and path not in profile:
            flaws.warn(str(path), "only YAML is read from this folder; name the file to train on it")
    return [path for path in known if format_suffix(path) in _YAML] + profile


def folder_language(path: Path) -> str | None:
    """The code in `custom_sentences/<code>/`, which counts for Home Assistant whatever a file says."""
    found = _LANGUAGE_FOLDER.search(path.absolute().as_posix())
    return found[1] if found else None


def _sentence_folder(folder: Path, language: str | None) -> Path:
    if (folder / "data").is_dir() and any((folder / name).exists() for name in ("config.yml", "domain.yml")):
        return folder / "data"  # beside it are Rasa's tests, which are not to be trained on
    if (folder / _CUSTOM).is_dir():
        folder /= _CUSTOM
    if folder.absolute().name != _CUSTOM:
        return folder
    codes = sorted({path.relative_to(folder).parts[0] for path in _walk(folder, "*/**/*")})
    if len(codes) < 2:
        return folder.joinpath(*codes)
    wanted = (language or "").lower().replace("_", "-")
    for candidate in (wanted, wanted.partition("-")[0]):
        for code in codes:
            if code.lower() == candidate:
                return folder / code
    raise InputError(f"{folder}: has the languages {', '.join(codes)}; give one of their folders")


def _walk(folder: Path, pattern: str = "**/*") -> list[Path]:
    """Without hidden files, which are editors' and file systems' own."""
    return [
        path
        for path in sorted(folder.glob(pattern))
        if not any(part.startswith(".") for part in path.relative_to(folder).parts) and path.is_file()
    ]
