"""An install without torch. pip is real, and fetches a stand-in from a folder."""

import sys
import zipfile
from pathlib import Path

import pytest

from slu_stream.cli import training_needs
from slu_stream.cli.main import main
from slu_stream.errors import InputError


@pytest.fixture(autouse=True)
def _without_torch(tmp_path, monkeypatch):
    monkeypatch.setattr(training_needs, "find_spec", lambda _: None)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))


@pytest.mark.parametrize("command", [["train"], ["qa", "train"]])
def test_training_says_what_to_install(command, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["slu-stream", *command, "some.yaml", "--out", str(tmp_path / "out")])
    with pytest.raises(SystemExit, match="2"):
        main()
    assert f"{sys.executable} -m pip install 'slu-stream[train]'" in capsys.readouterr().err


@pytest.mark.slow
def test_an_image_fetches_it_once_and_keeps_nothing_of_a_failure_or_an_older_one(tmp_path, monkeypatch):
    wheel, requirements = tmp_path / "standin-1-py3-none-any.whl", tmp_path / "torch.txt"
    requirements.write_text(f"--no-index\n{wheel}")
    monkeypatch.setenv(training_needs.REQUIREMENTS, str(requirements))
    (kept := tmp_path / "slu-stream/torch").joinpath("older").mkdir(parents=True)
    with pytest.raises(InputError, match=r"(?s)cannot fetch torch.*standin"):
        training_needs.need_torch()
    assert not list(kept.iterdir())

    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr("standin.py", "")
        archive.writestr("standin-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: standin\nVersion: 1\n")
        archive.writestr("standin-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        archive.writestr("standin-1.dist-info/RECORD", "")
    training_needs.need_torch()
    wheel.unlink()
    training_needs.need_torch()
    assert list(kept.iterdir()) == [Path(sys.path[-1])]
    assert Path(sys.path[-1], "standin.py").exists()
