import os
import sysconfig
from types import SimpleNamespace

import pytest

from slu_stream.intent.network.backends.fused import FusedBackend
from slu_stream.intent.network.backends.gpu import routing
from slu_stream.intent.network.backends.gpu.toolchain import missing_for_triton
from tests.gpu.parts import cuda_error, small_model


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """One that has it all."""
    (tmp_path / "gcc").touch(0o755)
    (tmp_path / "Python.h").touch()
    monkeypatch.delenv("CC", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path / "not/made/yet"))
    monkeypatch.setattr(sysconfig, "get_path", lambda _: str(tmp_path))
    assert missing_for_triton() == []
    return tmp_path


@pytest.mark.parametrize(("file", "named"), [("gcc", "C compiler"), ("Python.h", "python3-dev")])
def test_a_missing_tool_is_named(machine, file, named):
    (machine / file).unlink()
    [remedy] = missing_for_triton()
    assert named in remedy


def test_the_log_of_a_failed_kernel_names_a_cache_that_is_noexec(machine, fallbacks, monkeypatch, caplog):
    monkeypatch.setattr(os, "statvfs", lambda _: SimpleNamespace(f_flag=os.ST_NOEXEC))
    monkeypatch.setattr(routing, "_forms", lambda *_: {"triton": cuda_error, "torch": cuda_error})
    model = small_model()
    routing.open_card(model, FusedBackend(model), always=True)
    kernels, plain = caplog.records
    assert kernels.remedy == f"set TRITON_CACHE_DIR, as {machine}/not/made/yet is mounted noexec"
    assert not hasattr(plain, "remedy")
