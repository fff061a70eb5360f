import sys
import textwrap

import pytest


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Makes a module importable, with an entry point, as pip would."""
    site, names = tmp_path / "site", []
    site.mkdir()

    def install(name, source, group="slu_stream.plugins", after=""):
        names.append(module := f"outside_{name}")
        (site / f"{module}.py").write_text(textwrap.dedent(source))
        (info := site / f"{module}-1.dist-info").mkdir()
        (info / "METADATA").write_text(f"Name: outside-{name}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[{group}]\n{name} = {module}{after}\n")
        monkeypatch.syspath_prepend(site)
        return site / f"{module}.py"

    yield install
    for module in names:
        sys.modules.pop(module, None)
