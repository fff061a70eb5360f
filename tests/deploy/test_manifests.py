"""deploy/ under each format's own checker. None of these starts a container or a unit."""

import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import get_type_hints

import pytest
import yaml

from rigs.rig import ROOT
from slu_stream.cli.training_needs import REQUIREMENTS
from slu_stream.daemon.bus.session import DRAIN_SECONDS
from slu_stream.daemon.settings import Settings, load_settings
from slu_wyoming.plugin import Settings as Wyoming
from tests.programs import need

DEPLOY = ROOT / "deploy"
SCRIPTS = Path(sys.executable).parent


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_systemd_unit_is_valid_and_hardened(tmp_path):
    text = (DEPLOY / "systemd/slu-stream.service").read_text()
    (unit := tmp_path / "slu-stream.service").write_text(text.replace("/opt/slu-stream/bin", str(SCRIPTS)))
    run(need("systemd-analyze"), "verify", "--recursive-errors=no", unit)
    run(need("systemd-analyze"), "security", "--offline=true", "--threshold=15", unit)  # exposure 1.5 of 10


def test_the_kubernetes_manifests_fit_their_schemas(tmp_path):
    (built := tmp_path / "all.yaml").write_text(run(need("kustomize"), "build", DEPLOY / "kubernetes"))
    assert run(SCRIPTS / "kubernetes-validate", "--strict", built).count("passed") == 5
    (deployment,) = (item for item in yaml.safe_load_all(built.read_text()) if item["kind"] == "Deployment")
    assert deployment["spec"]["template"]["spec"]["terminationGracePeriodSeconds"] > DRAIN_SECONDS


def test_the_compose_stack_is_valid_and_stays_on_loopback():
    file = DEPLOY / "compose/compose.yaml"
    services = json.loads(run(need("docker-compose"), "-f", file, "config", "--format", "json"))["services"]
    assert set(services) == {"mosquitto", "worker", "prometheus", "grafana"}
    for service in services.values():
        assert all(port["host_ip"] == "127.0.0.1" for port in service.get("ports", []))
        assert all(Path(v["source"]).exists() for v in service.get("volumes", []) if v["type"] == "bind")
    assert load_settings(None, services["worker"]["environment"]).group == "workers"


def test_both_images_drop_root_and_copy_all_that_the_wheel_needs():
    text = (DEPLOY / "container/Dockerfile").read_text()
    stages = {stage.split("\n")[0].split()[-1]: stage for stage in text.split("\nFROM ")[1:]}
    assert all(re.findall(r"^USER (.*)", stages[name], re.MULTILINE) == ["10001"] for name in ("cpu", "cuda"))
    copied = {name for line in re.findall(r"^COPY (.*)", text, re.MULTILINE) for name in line.split()[:-1]}
    allowed = re.findall(r"^!(.*)", (DEPLOY / "container/Dockerfile.dockerignore").read_text(), re.MULTILINE)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    needed = {"pyproject.toml", "deploy/serving", *(path.split("/")[0] for path in packages)}
    assert needed <= set(allowed) == copied - {"deploy/serving/torch.txt"}


@pytest.mark.parametrize("file", sorted(DEPLOY.rglob("slu-stream.toml")), ids=lambda file: file.parent.name)
def test_example_settings_are_valid_with_their_comments_switched_on(file, tmp_path):
    (copy := tmp_path / file.name).write_text(
        re.sub(r"^# (\w+ = )", r"\1", file.read_text(), flags=re.MULTILINE)
    )
    assert load_settings(copy, {}).username == "slu-worker"


def test_every_variable_in_deploy_is_a_setting():
    files = [ROOT / "Dockerfile", *(file for file in DEPLOY.rglob("*") if file.is_file())]
    text = "".join(file.read_text() for file in files if file.suffix != ".pyc")
    known = {*Settings.__struct_fields__, *(f"plugin_wyoming_{name}" for name in get_type_hints(Wyoming))}
    assert {name.lower() for name in re.findall(r"\bSLU_(\w+)", text.replace(REQUIREMENTS, ""))} <= known
