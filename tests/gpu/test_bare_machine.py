import subprocess
import sys

from tests.gpu.parts import ROOT

WITH_OTHER_PACKAGES_HIDDEN = """
import importlib.metadata as metadata, os, re, sys

names = ["torch", "triton", "numpy", "numba", "safetensors", "tokenizers", "msgpack", "pytest"]
allowed = set()
for name in names:
    allowed.add(name := re.sub("[-_.]", "", name.lower()))
    if name in ("torch", "numba", "pytest"):
        names += [re.match(r"[\\w.-]+", need)[0] for need in metadata.requires(name) if "extra" not in need]
for module, owners in metadata.packages_distributions().items():
    ours = module in ("slu_stream", "tests", "benchmarks", "rigs") or module in sys.stdlib_module_names
    if not ours and allowed.isdisjoint(re.sub("[-_.]", "", owner.lower()) for owner in owners):
        sys.modules.setdefault(module, None)
assert sys.modules.get("hypothesis") is None

os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
import benchmarks.gpu, pytest

sys.exit(pytest.main(["--collect-only", "tests/gpu"]))
"""


def test_the_gpu_tests_and_benchmark_import_only_the_numerical_libraries():
    command = [sys.executable, "-c", WITH_OTHER_PACKAGES_HIDDEN]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
