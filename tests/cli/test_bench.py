import json
import socket

import pytest
from typer.testing import CliRunner

from slu_stream.cli.bench import _describe, _sizes
from slu_stream.cli.main import app
from slu_stream.errors import InputError


def test_without_a_broker_it_measures_a_worker_of_its_own(tmp_path):
    rows = [
        {"transcript": "turn on the kitchen lights", "sent_at": 1},
        {"text": "what is the capital of france"},
        {"nbest": ["pause the music"]},
        {"lattice": {"arcs": "bad"}},
    ]
    (file := tmp_path / "load.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        settings = {
            "SLU_EMBEDDED_BROKER": f"127.0.0.1:{refusing.getsockname()[1]}",
            "SLU_STORE_DEADLINE": "20",
        }
        arguments = ["bench", str(file), "--rate", "40", "--seconds", "0.5", "--json"]
        report = json.loads(CliRunner().invoke(app, arguments, env=settings, catch_exceptions=False).stdout)
    assert report["outcomes"] == {"ok": 15, "bad_request": 5}
    assert set(report["latency_ms"]) == {"commands", "questions"}
    assert report["batches"]["mean"] == pytest.approx(15 / sum(report["batches"]["sizes"].values()), abs=0.01)
    assert "15 ok" in _describe(report)


def test_batch_sizes_from_cumulative_buckets():
    histogram = {"1.0": 3, "2.0": 3, "4.0": 5, "+Inf": 6, "count": 6, "sum": 18}
    assert _sizes(histogram) == {"mean": 3, "sizes": {"1": 3, "3 to 4": 2, "5 to more": 1}}


def test_a_row_without_an_utterance_is_named(tmp_path):
    (file := tmp_path / "load.jsonl").write_text('{"text": "a"}\n{"id": "b"}\n')
    with pytest.raises(InputError, match=r"load\.jsonl:2: needs a `lattice`"):
        CliRunner().invoke(app, ["bench", str(file)], catch_exceptions=False)
