"""What is kept between runs: the last known house, and what the serving model was trained on."""

import hashlib
import logging
import os
import tempfile
from contextlib import suppress
from pathlib import Path

import msgspec

from slu_wyoming.link.house import House

VERSION = 1

_log = logging.getLogger(__name__)


class _Kept(msgspec.Struct):
    version: int
    home_assistant: str
    house: House


class Store:
    """Its methods block, and never raise: without these files the plugin only has more to do at its start."""

    def __init__(self, folder: Path | None, url: str) -> None:
        self._folder, self._url = folder, url
        self._house_file = f"home-{hashlib.sha256(url.encode()).hexdigest()[:12]}.json"

    def read_house(self) -> House | None:
        if not (content := self._read(self._house_file)):
            return None
        with suppress(ValueError, RecursionError, msgspec.DecodeError):
            kept = msgspec.json.decode(content, type=_Kept)
            if (kept.version, kept.home_assistant) == (VERSION, self._url):
                return kept.house
        _log.warning("%s is damaged or from a newer release, and is passed over", self._house_file)
        return None

    def write_house(self, house: House) -> None:
        self._write(self._house_file, msgspec.json.encode(_Kept(VERSION, self._url, house)))

    def read_lesson(self) -> str:
        return self._read("lesson").decode(errors="replace")

    def write_lesson(self, fingerprint: str) -> None:
        self._write("lesson", fingerprint.encode())

    def _read(self, name: str) -> bytes:
        try:
            return (self._folder / name).read_bytes() if self._folder else b""
        except OSError:
            return b""

    def _write(self, name: str, content: bytes) -> None:
        """Whole or not at all, and for this user's eyes only."""
        if self._folder is None:
            return
        draft = None
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            descriptor, draft = tempfile.mkstemp(dir=self._folder, prefix=".")
            with os.fdopen(descriptor, "wb") as file:
                file.write(content)
                file.flush()
                os.fsync(descriptor)
            Path(draft).replace(self._folder / name)
        except OSError as error:
            _log.warning("cannot keep %s in %s: %s", name, self._folder, error.strerror)
            if draft:
                with suppress(OSError):
                    Path(draft).unlink()
