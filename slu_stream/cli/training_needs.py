"""torch, for the commands that train. A serving install lacks it, and an image fetches it at first need."""

import os
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

import typer

from slu_stream.errors import InputError
from slu_stream.extensions import how_to_install
from slu_stream.files import content_id, read_bytes

REQUIREMENTS = "SLU_TORCH_REQUIREMENTS"


def need_torch() -> None:
    """Afterwards torch can be imported. Raises InputError."""
    if find_spec("torch"):
        return
    if not (requirements := os.environ.get(REQUIREMENTS)):
        remedy = how_to_install("slu-stream", ["train"])
        if sys.platform == "linux":  # where the usual torch brings gigabytes of CUDA
            remedy += " --extra-index-url https://download.pytorch.org/whl/cpu"
        raise InputError(f"training needs torch, which a serving install leaves out; run: {remedy}")
    try:
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "slu-stream")
        sys.path.append(str(_fetched(Path(requirements), cache)))
    except (OSError, RuntimeError) as error:  # the second is for a user without a home
        raise InputError(f"cannot keep torch ({error}); set XDG_CACHE_HOME to a folder") from error


def _fetched(requirements: Path, cache: Path) -> Path:
    """The folder with these packages. It appears whole or not at all, and replaces earlier ones."""
    import fcntl  # not on Windows, where the other commands still load

    abi = str(sysconfig.get_config_var("SOABI")).encode()
    folder = cache / "torch" / content_id(read_bytes(requirements) + abi)
    cache.mkdir(parents=True, exist_ok=True)
    with (cache / "torch.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if folder.exists():
            return folder
        typer.echo("Fetching torch, which only training needs. This happens once.", err=True)
        shutil.rmtree(folder.parent, ignore_errors=True)
        (scratch := folder.with_name("scratch")).mkdir(parents=True)
        options = "--quiet", "--no-cache-dir", "--no-compile", "--disable-pip-version-check"
        done = subprocess.run(
            [sys.executable, "-m", "pip", "install", *options, "-r", requirements, "-t", scratch / "new"],
            env=os.environ | {"TMPDIR": str(scratch)},  # a container's /tmp is in memory
            pass_fds=[lock.fileno()],  # a pip that outlives us still holds the lock
            capture_output=True,
            text=True,
        )
        if not done.returncode:
            (scratch / "new").rename(folder)
        shutil.rmtree(scratch)
    if done.returncode:
        raise InputError(f"cannot fetch torch, which training needs: {done.stderr.strip()[-300:]}")
    return folder
