"""Kernels of a small package of the tests' own, loaded afresh as a new process would."""

import importlib
import sys
from pathlib import Path

import numba
import pytest

from slu_stream import kernel_cache

FILES = {
    "__init__": "",
    "helpers": """
from typing import NamedTuple
import numpy as np
from slu_stream.arrays import inlined
STEP, TABLE = 1, np.array([10])
Pair = NamedTuple("Pair", [("first", int), ("second", int)])
@inlined
def grown(x):
    return x + 100
""",
    "kernels": """
from slu_stream.arrays import compiled
from toy import helpers
from toy.helpers import STEP, TABLE
@compiled
def kernel(pair):
    return helpers.grown(pair.first) + STEP + TABLE[0]
""",
}


class Toy:
    def __init__(self, root):
        self.package, self.kept = root / "toy", root / "beside"
        self.package.mkdir()
        for name, text in FILES.items():
            (self.package / f"{name}.py").write_text(text)

    def run(self):
        """The kernel's result, and whether it had to be compiled."""
        self.forget()
        module = importlib.import_module("toy.kernels")
        return module.kernel(module.helpers.Pair(1000, 2000)), bool(module.kernel.stats.cache_misses)

    def forget(self):
        for name in ("toy", "toy.helpers", "toy.kernels"):
            sys.modules.pop(name, None)


@pytest.fixture
def toy(tmp_path, monkeypatch):
    toy = Toy(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setattr(kernel_cache, "BESIDE_PACKAGE", toy.kept)
    monkeypatch.setattr(numba.config, "CACHE_DIR", "")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "home"))
    yield toy
    toy.forget()


def test_a_kernel_is_compiled_again_only_when_something_in_it_changes(toy):
    assert toy.run() == (1111, True)
    helpers = toy.package / "helpers.py"
    for old, new, expected in [
        ("STEP,", "# a comment\nSTEP,", (1111, False)),
        ("x + 100", "x + 200", (1211, True)),
        ("= 1,", "= 2,", (1212, True)),
        ("[10]", "[20]", (1222, True)),
        ('("first", int), ("second", int)', '("second", int), ("first", int)', (2222, True)),
    ]:
        helpers.write_text(helpers.read_text().replace(old, new))
        assert toy.run() == expected
    assert len(list(toy.kept.iterdir())) == 2  # an index and the code: nothing piles up


def test_kernels_beside_the_package_are_used_though_new_ones_go_elsewhere(toy, tmp_path, monkeypatch):
    toy.run()
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "chosen"))
    assert toy.run() == (1111, False)
    (toy.package / "helpers.py").write_text(FILES["helpers"].replace("100", "200"))
    assert [toy.run(), toy.run()] == [(1211, True), (1211, False)]
    assert list((tmp_path / "chosen/slu-stream").iterdir())


@pytest.mark.parametrize("damaged", ["*.nbi", "*.nbc"])
def test_a_file_that_a_power_cut_emptied_is_replaced(toy, damaged):
    toy.run()
    next(toy.kept.glob(damaged)).write_bytes(b"")
    assert [toy.run(), toy.run()] == [(1111, True), (1111, False)]


def test_without_a_writable_folder_kernels_run_and_the_log_says_once_what_to_set(toy, tmp_path, caplog):
    kernel_cache._warn_once.cache_clear()
    toy.kept.touch()  # a file in the folder's place stops even root
    assert [toy.run(), toy.run()] == [(1111, True), (1111, False)]  # from the home
    (tmp_path / "home").rename(tmp_path / "gone")
    (tmp_path / "home").touch()
    assert [toy.run(), toy.run()] == [(1111, True), (1111, True)]
    assert caplog.text.count("set NUMBA_CACHE_DIR") == 1


def test_no_kernel_uses_numbas_own_cache():
    files = Path(kernel_cache.__file__).parent.rglob("*.py")
    assert not [file for file in files if "cache=True" in file.read_text()], "use arrays.py and keep_on_disk"
