"""Compile the kernels without a card, and print what each needs as JSON: `python -m tests.gpu.compiling`.

The backend's own launches go through Triton's own front end, and stop short of the driver. This is a
program of its own because a process that has started Triton's interpreter cannot compile.
"""

import json
import re
import subprocess
import tempfile
from functools import partial
from types import SimpleNamespace

import triton
from triton.backends.compiler import GPUTarget

from slu_stream.intent.network.backends.gpu import kernels
from slu_stream.intent.network.backends.gpu.backend import TritonBackend
from slu_stream.lattice import from_text
from tests.gpu.parts import small_model


def compiled(capability):
    """For each kernel, every binary that batches of many sizes ask for."""
    driver = SimpleNamespace(
        get_current_device=lambda: capability,
        get_current_stream=lambda _: 0,
        get_current_target=lambda: GPUTarget("cuda", capability, 32),
    )
    triton.runtime.driver.set_active(driver)
    binaries = {}

    def compile_only(kernel, *args, **options):
        binary = triton.JITFunction.run(kernel, *args, **options | {"warmup": True})
        binaries.setdefault(kernel.__name__, {})[binary.hash] = binary

    for kernel in (kernels.sweep, kernels.read_out):
        kernel.run = partial(compile_only, kernel)
    backend = TritonBackend(small_model(96), "cpu", host=None)
    for size in range(1, 34):
        backend._launch(backend._prepare([from_text("light on")] * size))
    return {name: list(each.values()) for name, each in binaries.items()}


def needs(binary):
    with tempfile.NamedTemporaryFile(suffix=".cubin") as file:
        file.write(binary.asm["cubin"])
        file.flush()
        usage = subprocess.check_output(
            [triton.knobs.nvidia.cuobjdump.path, "-res-usage", file.name], text=True
        )
    figures = {name: int(value) for name, value in re.findall(r"(\w+):(\d+)", usage)}
    return {
        "registers": figures["REG"],
        "spilled_bytes": figures["STACK"] + figures["LOCAL"],
        "shared_bytes": binary.metadata.shared,
        "tf32": bool(re.search(r"mma\S*\.tf32", binary.asm["ptx"])),
        "incoherent_loads": "ld.global.nc" in binary.asm["ptx"],
        "barriers": len(re.findall(r"gpu\.barrier|ttg\.barrier", binary.asm["ttgir"])),
    }


if __name__ == "__main__":
    report = {
        f"{name} sm_{capability}": needs(binaries[0]) | {"variants": len(binaries)}
        for capability in (80, 90)
        for name, binaries in compiled(capability).items()
    }
    print(json.dumps(report, indent=1))
