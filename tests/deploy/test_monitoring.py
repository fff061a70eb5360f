"""The alert rules and the Grafana dashboard against real Prometheus."""

import asyncio
import json
import re
import subprocess
from urllib.parse import urlencode

import yaml

from rigs.rig import ROOT, Program, fetch, free_port
from slu_stream import starter
from slu_stream.daemon.client import open_client
from slu_stream.daemon.local import local_worker
from slu_stream.daemon.settings import Settings
from tests.daemon.parts import COMMAND, QUESTION
from tests.programs import need

FOLDER = ROOT / "deploy/prometheus"
RULES = yaml.safe_load((FOLDER / "alerts.yml").read_text())["groups"][0]["rules"]


def test_the_configuration_and_rules_pass_promtool():
    for command in (["check", "config", "prometheus.yml"], ["test", "rules", "alerts.test.yml"]):
        done = subprocess.run([need("promtool"), *command], cwd=FOLDER, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr


def test_every_alert_has_a_test_and_an_answer_in_the_manual():
    for file in (FOLDER / "alerts.test.yml", ROOT / "docs/operations.md"):
        assert set(re.findall(r"\bSlu[A-Z]\w+", file.read_text())) == {rule["alert"] for rule in RULES}


async def test_every_panel_and_every_series_in_an_alert_has_data_from_a_loaded_worker(tmp_path):
    program = need("prometheus")
    panels = json.loads((ROOT / "deploy/grafana/slu-stream.json").read_text())["panels"]
    queries = {target["expr"] for panel in panels for target in panel["targets"]}
    queries = {q.replace("$instance", ".*").replace("$__rate_interval", "5m") for q in queries}
    series = r"\b(?:(?:slu|process)_\w+(?:\{.*?\})?|up\b)"
    queries |= {q for rule in RULES for q in re.findall(series, rule["expr"])}

    targets, address = tmp_path / "targets.json", f"127.0.0.1:{free_port()}"
    scrape = {
        "job_name": "kubernetes-pods",
        "file_sd_configs": [{"files": [str(targets)], "refresh_interval": "1s"}],
    }
    config = {"global": {"scrape_interval": "500ms"}, "scrape_configs": [scrape]}
    (file := tmp_path / "prometheus.yml").write_text(json.dumps(config))
    flags = [
        f"--config.file={file}",
        f"--storage.tsdb.path={tmp_path}/data",
        f"--web.listen-address={address}",
    ]

    def has_data(query):
        code, text = fetch(f"http://{address}/api/v1/query?{urlencode({'query': query})}")
        assert code in (0, 200, 503), f"{query}: {text}"
        return code == 200 and any(
            series["value"][1] != "NaN" for series in json.loads(text)["data"]["result"]
        )

    # Prometheus takes five seconds to adopt a target, which pass while the worker loads.
    with Program([program, *flags], tmp_path / "prometheus.log") as prometheus:
        settings = Settings(shadow=starter.MODEL, store_deadline=20, plugins=("hermes",))
        async with local_worker(settings) as worker, open_client(worker.settings) as client:
            targets.write_text(json.dumps([{"targets": [worker.http_url.removeprefix("http://")]}]))
            for _ in range(400):
                prometheus.check_running()
                worker.metrics.transcribed(0.3)
                await asyncio.gather(
                    *(client.ask({"text": text}, 120) for text in [COMMAND] * 4 + [QUESTION, "i had toast"])
                )
                # In a thread, or the worker could not answer a scrape meanwhile.
                while queries and await asyncio.to_thread(has_data, min(queries)):
                    queries.remove(min(queries))
                if not queries:
                    break
                await asyncio.sleep(0.25)
    assert not queries
