"""Outside programs that some tests run against."""

import os
import shutil
from importlib import import_module

import pytest


def need(program):
    """The program's path. Without it the test is skipped, but fails in CI, which installs them all."""
    path = shutil.which(program, path=os.environ["PATH"] + os.pathsep + "/usr/sbin")
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
    return path


def need_file(path):
    """Likewise for a file that a package installs."""
    if not path.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{path} is not installed")
    return path


def need_module(name):
    """Likewise for a library that `make setup` cannot install."""
    return import_module(name) if os.environ.get("CI") else pytest.importorskip(name)
