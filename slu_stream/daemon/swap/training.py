"""Running `slu-stream train` as a child process, so that the worker never imports torch or waits for it."""

import asyncio
import logging
import os
import re
import shutil
import sys
import tempfile
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path, PurePosixPath

from slu_stream.errors import InputError, TooLargeError

log = logging.getLogger(__name__)

COMMAND = (sys.executable, "-P", "-m", "slu_stream", "train")
MAX_FILES, MAX_CHARACTERS, MAX_SECONDS = 10_000, 64 * 2**20, 3600.0
_REFUSAL = "slu-stream: "
_MAX_WARNINGS = 50
_PROGRESS = re.compile(rb" intents: (\d+)%$")


@asynccontextmanager
async def trained_model(
    files: Mapping[str, str], options: Sequence[str], progress: Callable[[int], None] = lambda _: None
) -> AsyncIterator[Path]:
    """A model file, for the length of the block. Raises InputError. Cancelling ends the child."""
    root = Path(tempfile.mkdtemp(prefix="slu-stream-"))
    try:
        folder, model = root / "files", root / "retrained.model"
        sources = await asyncio.to_thread(_write, files, folder)
        options = [str(folder / option) if option in files else option for option in options]
        try:
            said = await _train([*sources, *options, "--out", str(model)], progress)
        except InputError as error:
            raise InputError(str(error).replace(f"{folder}{os.sep}", "")) from None
        _log_flaws(said, f"{folder}{os.sep}")
        yield model
    finally:
        shutil.rmtree(root, ignore_errors=True)


def _log_flaws(said: str, folder: str) -> None:
    """The child's warnings are the lines that begin with a file's name."""
    flaws = [line.replace(folder, "")[:1000] for line in said.splitlines() if line.startswith(folder)]
    for flaw in flaws[:_MAX_WARNINGS]:
        log.warning("a sentence file has a flaw", extra={"reason": flaw})


def _write(files: Mapping[str, str], folder: Path) -> list[str]:
    """The names may come off the network, so none may lead out of the folder."""
    if len(files) > MAX_FILES or sum(map(len, files.values())) > MAX_CHARACTERS:
        raise TooLargeError(f"the limits are {MAX_FILES:,} files and {MAX_CHARACTERS:,} characters in all")
    sources = []
    for name, text in files.items():
        path = PurePosixPath(name)
        if path.is_absolute() or ".." in path.parts or not name.isprintable() or len(name) > 255:
            raise InputError(f"{name[:80]!r} is not a relative file name")
        try:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text, encoding="utf-8", errors="replace")
        except OSError as error:
            raise InputError(f"{name}: {error.strerror}") from error
        if len(path.parts) == 1:
            sources.append(str(folder / path))
    return sources


async def _listen(child: asyncio.subprocess.Process, progress: Callable[[int], None]) -> bytes:
    """Its standard error, once it has ended."""
    assert child.stderr
    said, unfinished = bytearray(), b""
    while chunk := await child.stderr.read(2**16):
        said += chunk
        *lines, unfinished = (unfinished + chunk).split(b"\n")
        for found in filter(None, map(_PROGRESS.search, lines)):
            log.info("retraining has advanced", extra={"percent": int(found[1])})
            progress(int(found[1]))
    await child.wait()
    return bytes(said)


async def _train(arguments: list[str], progress: Callable[[int], None]) -> str:
    """What it wrote to standard error."""
    none, pipe = asyncio.subprocess.DEVNULL, asyncio.subprocess.PIPE
    try:
        child = await asyncio.create_subprocess_exec(
            *COMMAND, *arguments, stdin=none, stdout=none, stderr=pipe, process_group=0
        )
    except OSError as error:
        raise InputError(f"cannot start the training: {error.strerror}") from error
    try:
        with suppress(OSError):  # where cores are short, requests go first
            os.setpriority(os.PRIO_PROCESS, child.pid, os.getpriority(os.PRIO_PROCESS, 0) + 5)
        said = await asyncio.wait_for(_listen(child, progress), MAX_SECONDS)
    except TimeoutError:
        raise InputError(f"the training took more than {MAX_SECONDS:.0f} s") from None
    finally:
        if child.returncode is None:
            with suppress(ProcessLookupError):
                child.kill()
            await child.communicate()
    if child.returncode:
        last = said.decode(errors="replace").strip().rpartition("\n")[2][:1000]
        if last.startswith(_REFUSAL):
            raise InputError(last.removeprefix(_REFUSAL))
        raise InputError(f"the training ended with status {child.returncode}: {last}")
    return said.decode(errors="replace")
