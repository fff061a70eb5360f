"""The install without torch. `.ci/install-serving` makes the one that the slow tests run."""

import json
import os
import re
import subprocess
import sys
import tomllib

import pytest

from rigs.rig import ROOT, Mosquitto, Sender, WorkerProcess, until
from tests.programs import need, need_file

PREFIX = ROOT / "build/serving"
# Unlike the requests of `slu-stream compile`, so that they show a kernel which it misses.
REQUESTS = [
    {"text": "dim the bedroom lights to forty percent"},
    {"text": "how many people live in jermany"},
    {"text": "what about it", "previous": {"intent": "lights_off", "slots": []}, "intents": ["lights_on"]},
    {"text": "wake me at seven and play some jazz", "supports": ["commands"], "implied": {"room": "hall"}},
    {"text": "so " * 300},
    {"text": ""},
    {"nbest": [["lights of", -1.0], ["lights off", -1.5], ["", -9.0]], "final": False},
    {"lattice": {"arcs": [[7, 3, "", 0.1], [0, 7, "nights", 0.4], [0, 7, "lights", 1], [3, 2, "off", 0]]}},
    {"lattice": {"data": "0 1 lights 0.5\n1 2 on 0.1\n2\n", "format": "openfst"}},
]


def pinned(file, package):
    return re.search(rf"^{package}==([\d.]+)", (ROOT / file).read_text(), re.MULTILINE)[1]


def resolved(requirement, platform):
    """Each package's version. uv resolves as that platform would; pip would apply this one's markers."""
    command = [need("uv"), "pip", "compile", "--quiet", "--no-header", "--no-annotate", "--no-config"]
    command += ["--python-platform", platform, "--python-version", "3.12", "--python", sys.executable]
    command += ["--only-binary=:all:", "--no-binary=slu-stream", "-"]
    listed = subprocess.check_output(command, input=requirement, text=True, cwd=ROOT)
    return dict(re.findall(r"(.+)==(.+)", listed))


def test_images_fetch_the_torch_that_is_tested():
    assert pinned("deploy/serving/torch.txt", "torch") == pinned("constraints.txt", "torch")


@pytest.mark.slow
def test_the_triton_that_is_tested_is_the_one_that_torch_brings():
    wanted = f"torch=={pinned('constraints.txt', 'torch')}"
    assert resolved(wanted, "x86_64-manylinux_2_36")["triton"] == pinned("constraints.txt", "triton")


@pytest.mark.slow
def test_the_images_packages_have_wheels_for_arm_and_none_is_for_cuda():
    packages = resolved("./deploy/serving[hermes,whisper,wyoming]", "aarch64-manylinux_2_36")
    assert {"numba", "ctranslate2"} <= set(packages)
    assert not [name for name in packages if re.search("torch|triton|cuda|nvidia", name)]


@pytest.fixture(scope="module")
def read_only():
    """The command, in an install that cannot be written and with a home that cannot be made."""
    need_file(PREFIX / "installed")
    subprocess.run(["chmod", "-R", "a-w", PREFIX], check=True)
    unprivileged = [need("setpriv"), "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    bare = ["env", "-u", "NUMBA_CACHE_DIR", "-u", "XDG_CACHE_HOME", f"HOME={PREFIX}/home"]
    yield [*unprivileged, *bare, str(PREFIX / "bin/slu-stream")]
    subprocess.run(["chmod", "-R", "u+w", PREFIX], check=True)


@pytest.mark.slow
def test_it_is_the_whole_package_in_under_450_mb(read_only):
    [packages] = PREFIX.glob("lib/*/site-packages")
    added = [each for each in packages.iterdir() if not re.match("pip|setuptools|pkg_resources", each.name)]
    size = sum(file.stat().st_size for each in added for file in (each, *each.rglob("*")) if file.is_file())
    print(f"{size / 1e6:.0f} MB, besides the pip and setuptools of an empty environment")
    assert 200e6 < size < 450e6
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    for path in project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]:
        assert (packages / path.rpartition("/")[2] / "__init__.py").exists()
    assert not (packages / "torch").exists()


@pytest.mark.slow
async def test_read_only_it_serves_and_compiles_nothing(read_only, tmp_path):
    with Mosquitto(tmp_path, program=need("mosquitto")) as broker:
        worker = WorkerProcess(tmp_path, broker=broker.url, state_folder=None, max_age=200, store_deadline=60)
        worker.command = [*read_only, "serve"]

        with worker:
            await worker.ready()
            await until(lambda: worker.status()["grammar"])
            async with Sender(broker.port) as sender:
                for number, request in enumerate(REQUESTS * 8):
                    sender.send({"id": str(number), **request})
                await sender.settle()
    results = [sender.results[str(number)][0].body for number in range(len(REQUESTS))]
    assert not [result for result in results if result["status"] == "error"]
    assert "Germany" in results[1]["answer"]["speech"]
    assert "kernels cannot be kept" not in worker.log_file.read_text()


@pytest.mark.slow
def test_read_only_its_other_commands_run_or_say_what_is_missing(read_only, tmp_path):
    def run(*arguments, **options):
        return subprocess.run([*read_only, *arguments], capture_output=True, text=True, **options)

    predicted = run("predict", "-", input='{"id": "1", "text": "turn on the kitchen lights"}')
    assert (json.loads(predicted.stdout)["intent"], predicted.stderr) == ("lights_on", "")
    assert "set NUMBA_CACHE_DIR" in run("compile").stderr
    trained = run("train", ROOT / "slu_stream/starter/sentences.yaml", "--out", tmp_path / "new.model")
    assert "-m pip install 'slu-stream[train]'" in trained.stderr
