"""Putting a model file into service and taking it back. A worker that watches the file does the rest."""

import shutil
from pathlib import Path

from slu_stream.errors import InputError
from slu_stream.files import read_bytes, write_atomically


def previous_of(served: Path) -> Path:
    return served.with_name(f"previous-{served.name}")


def install(source: Path, served: Path) -> bool:
    """Give `served` the content of `source`, and keep what it held. False if they are the same."""
    if served.is_symlink():
        raise InputError(f"{served}: a symbolic link, so something else manages it; point it at {source}")
    content = read_bytes(source)
    if not served.exists():
        write_atomically(served, content)
        return True
    current, kept = read_bytes(served), previous_of(served)
    if content == current:
        return False
    write_atomically(kept, current)
    shutil.copymode(served, kept)
    write_atomically(served, content)
    shutil.copymode(kept, served)  # the worker may run as another user, and our umask may be strict
    return True
