import asyncio
import json
import shutil

import pytest
from typer.testing import CliRunner

from rigs.models import retagged
from rigs.rig import until
from slu_stream import starter
from slu_stream.cli.model import _status_rows, app
from slu_stream.daemon.client import open_client
from slu_stream.daemon.local import local_worker
from slu_stream.daemon.settings import load_settings
from slu_stream.errors import InputError


def model(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


@pytest.mark.slow
async def test_a_shadow_model_is_inspected_promoted_and_rolled_back_while_serving(tmp_path):
    served = shutil.copy(starter.MODEL, tmp_path / "intent.model")
    served.chmod(0o640)
    old = json.loads(model("inspect", served, "--json"))["model"]
    new = retagged(served, tmp_path / "candidate.model", "new")
    (config := tmp_path / "s.toml").write_text(
        'model = "intent.model"\nshadow = "candidate.model"\nplugins = "hermes"'
    )
    async with local_worker(load_settings(config, {})) as worker, open_client(worker.settings) as client:
        await until(lambda: worker.status()["shadow"])
        await client.ask({"text": "turn on the kitchen lights"}, 120)
        await until(lambda: worker.status()["shadow"]["agreed"])
        report = await asyncio.to_thread(model, "status", "--http", worker.http_url.removeprefix("http://"))
        assert all(fact in report for fact in ("ready", old, new, "1 of 1 (100.0%)", "plugin hermes"))

        assert model("promote", "--config", config) == f"{served} now holds {new}\n"
        assert "already holds" in model("promote", "--config", config)
        await until(lambda: worker.status()["model"] == new)
        model("rollback", "--model", served)
        await until(lambda: worker.status()["model"] == old)
    assert served.stat().st_mode & 0o777 == 0o640


def test_status_names_the_file_and_tells_a_mended_refusal_from_a_standing_one():
    refusal = {"outcome": "refused", "time": 0, "part": "model", "reason": "junk"}
    report = {"problems": [], "client_id": "a", "model": "b", "grammar": "c", "shadow": None}
    rows = _status_rows(report | {"model_file": "intent.model", "swaps": [refusal | {"mended": 1}, refusal]})
    assert ("model_file", "intent.model") in rows
    assert [name for name, _ in rows[-2:]] == ["refused, mended", "refused"]


def test_a_refusal_changes_nothing(tmp_path):
    served = shutil.copy(starter.MODEL, tmp_path / "intent.model")
    (link := tmp_path / "link.model").symlink_to(served)
    refusals = {
        "questions.grammar: ": ("promote", starter.GRAMMAR, "--model", served),
        "intent.model: ": ("promote", served, "--grammar", tmp_path / "questions.grammar"),
        "a symbolic link": ("promote", starter.MODEL, "--model", link),
        "nothing to roll back": ("rollback", "--model", served),
        "name the served file": ("rollback",),
    }
    for message, arguments in refusals.items():
        with pytest.raises(InputError, match=message):
            model(*arguments)
    assert (served.read_bytes(), len(list(tmp_path.iterdir()))) == (starter.MODEL.read_bytes(), 2)


def test_a_grammar_is_promoted_and_inspected(tmp_path):
    served = tmp_path / "questions.grammar"
    name = model("promote", starter.GRAMMAR, "--grammar", served).split()[-1]
    assert name in model("inspect", served)
