"""What Triton needs of a machine. It builds and loads a C module, and its own errors hide the cause."""

import os
import shutil
import sysconfig
from pathlib import Path


def missing_for_triton() -> list[str]:
    """What to mend, for a log line."""
    missing = []
    if not any(shutil.which(name) for name in (os.environ.get("CC", "gcc"), "clang")):
        missing.append("install a C compiler")
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        missing.append("install Python.h, which Debian has in python3-dev")
    home = os.environ.get("TRITON_HOME") or os.path.expanduser("~")  # noqa: PTH111, as there may be no home
    cache = Path(os.environ.get("TRITON_CACHE_DIR") or Path(home, ".triton", "cache")).absolute()
    nearest = next(folder for folder in (cache, *cache.parents) if os.access(folder, os.F_OK))
    if not os.access(nearest, os.W_OK):
        missing.append(f"set TRITON_CACHE_DIR, as {cache} cannot be written")
    elif hasattr(os, "ST_NOEXEC") and os.statvfs(nearest).f_flag & os.ST_NOEXEC:
        missing.append(f"set TRITON_CACHE_DIR, as {cache} is mounted noexec")
    return missing
