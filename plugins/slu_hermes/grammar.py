"""The files to train on, from a `train` message. No name in the message is ever opened as it stands."""

import logging
import re
from pathlib import Path, PurePosixPath

from slu_hermes.messages import Train
from slu_stream import InputError

log = logging.getLogger(__name__)

_NUMBERS = "rhasspy/number,"  # Rhasspy spells out each range as a list; the trainer knows ranges as such
_SECTION = re.compile(r"^[ \t]*(\[[^\[\]\n]+\])[ \t]*$", re.MULTILINE)


def grammar_files(train: Train, slots_folder: Path | None) -> dict[str, str]:
    if not train.sentences:
        raise InputError("the request has no `sentences`, and the graph file is never opened; update Rhasspy")
    files: dict[str, str] = {}
    section = ""
    for name, text in train.sentences.items():
        # Rhasspy joins its files, so one may go on with the last intent of the one before.
        first = next((line for line in map(str.strip, text.splitlines()) if line[:1] not in "#;"), "")
        continues = section and first and not _SECTION.fullmatch(first.lstrip("\ufeff"))
        files[_own_name(name, files)] = f"{section}\n{text}" if continues else text
        section = [section, *_SECTION.findall(text.replace("\r", "\n"))][-1]

    cut_short = []
    for key, values in (train.slots or {}).items():
        if not (name := key.removeprefix("$")).startswith(_NUMBERS):
            whole = _read_list(name, slots_folder)
            files[f"slots/{name}"] = "\n".join(values) if whole is None else whole
            cut_short += [name] if whole is None and not name.startswith("rhasspy/") else []
    if cut_short:
        log.warning(
            "Rhasspy sends lists without their `:substitutions`; if these have any, set slots_folder",
            extra={"lists": cut_short[:20]},
        )
    return files


def _own_name(name: str, taken: dict[str, str]) -> str:
    """Enough of Rhasspy's name that the user knows which file an error is in."""
    stem = re.sub(r"[^\w-]", "_", PurePosixPath(name.replace("\\", "/")).stem)[:40]
    return f"{stem}-{len(taken)}.ini" if f"{stem}.ini" in taken or not stem else f"{stem}.ini"


def _read_list(name: str, folder: Path | None) -> str | None:
    path = PurePosixPath(name)
    if not path.parts or path.is_absolute() or ".." in path.parts or not name.isprintable():
        raise InputError(f"${name[:80]!r} is not a name within the slots folder")
    try:
        return (folder / path).read_text("utf-8-sig") if folder and (folder / path).is_file() else None
    except (OSError, UnicodeError) as error:
        raise InputError(f"slots/{name[:80]}: {getattr(error, 'strerror', 'not UTF-8 text')}") from error
