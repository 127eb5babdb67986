# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Times the C API, Python and torch.compile beside uop-run on the CPU, in turns.

With --models it checks and times whole models through torch.compile instead. The exit
status is 1 if a result is wrong, or if anything is left to PyTorch.
"""

import argparse
import ctypes
import json
import statistics
import subprocess
import tempfile
import time
import timeit
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
import uopc
from uopc.export import export
from uopc.torch import FallbackWarning

ROOT = Path(__file__).resolve().parents[1]
CASES = {
    "add 16": (torch.add, (16,)),
    "add 2048×2048": (torch.add, (2048, 2048)),
    "add 8192×4096": (torch.add, (8192, 4096)),
    "matmul 1024³": (torch.matmul, (1024, 1024)),
}
# Makes a number of calls.
Door = Callable[[int], object]


class Function(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, body: Any) -> None:
        super().__init__()
        self.body = body

    def forward(self, a: torch.Tensor, b: torch.Tensor) -> Any:
        return self.body(a, b)


def repeat(function: Callable[..., Any], *inputs: Any) -> Door:
    return timeit.Timer(partial(function, *inputs)).timeit


def time_door(door: Door, milliseconds: int) -> float:
    """Returns the median in microseconds, after a warm-up like uop-run's."""
    samples: list[float] = []
    batch, end = 1, time.perf_counter() + milliseconds / 1000
    while len(samples) < 4 or time.perf_counter() < end:
        start = time.perf_counter()
        door(batch)
        samples.append((time.perf_counter() - start) * 1e6 / batch)
        batch = max(int(2000 / samples[-1]), 1)
    return statistics.median(samples[len(samples) // 4 :])


def compare(
    name: str,
    program: Path,
    inputs: tuple[torch.Tensor, ...],
    doors: list[Door],
    options: argparse.Namespace,
) -> None:
    """Prints a row of the table."""
    tools, saved = options.build / "bin", program.with_suffix(".uop")
    compile = [tools / "uop-compile", program, "--emit=program", "-o", saved]
    subprocess.run(compile, check=True)
    command = [tools / "uop-run", saved, "--bench", "--json"]
    for position, x in enumerate(inputs):
        np.save(path := program.with_suffix(f".{position}.npy"), x)
        command.append(f"--input={path}")
    rounds = []
    for _ in range(options.rounds):
        report = subprocess.check_output([*command, f"--bench-ms={options.bench_ms}"])
        # Each may be slowed by the one before.
        order = np.random.permutation(len(doors))
        times = {at: time_door(doors[at], options.bench_ms) for at in order}
        rounds.append(
            [json.loads(report)["median_us"], *(times[at] for at in sorted(times))]
        )
    cells = (f"{t:,.2f}" if t < 100 else f"{t:,.0f}" for t in np.median(rounds, 0))
    print("|", " | ".join([name, *cells]), "|", flush=True)


def time_cases(scratch: Path, options: argparse.Namespace) -> None:
    import jax.numpy as jnp

    library, source = options.build.resolve() / "lib", Path(__file__).with_suffix(".c")
    flags = ["-O2", "-shared", "-fPIC", f"-I{ROOT}/include", f"-Wl,-rpath,{library}"]
    command = ["clang-22", *flags, source, library / "libUOpC.so", "-o", scratch / "c"]
    subprocess.run(list(map(str, command)), check=True)
    c = ctypes.CDLL(str(scratch / "c"))
    c.load.argtypes, c.load.restype = [ctypes.c_void_p] * 4, ctypes.c_bool

    print("| µs | uop-run | C | NumPy | PyTorch | JAX | torch.compile |")
    print("|---" + "|--:" * 6 + "|")
    for name, (body, shape) in CASES.items():
        arrays = [np.random.randint(4, size=shape).astype("f") for _ in range(2)]
        a, b = map(torch.tensor, arrays)
        export(Function(body), (a, b), program := scratch / "case.mlir")
        function, result = uopc.compile(program), torch.empty(shape)
        assert c.load(program.read_bytes(), *(x.data_ptr() for x in (a, b, result)))
        c.call(1)
        compiled = torch.compile(Function(body), backend="uopc", dynamic=False)
        calls = [
            (function, *arrays),
            (function, a, b),
            (function, *map(jnp.asarray, arrays)),
            (compiled, a, b),
        ]
        for y in (result, *(call(*inputs) for call, *inputs in calls)):
            assert np.array_equal(y, body(a, b))
        doors: list[Door] = [c.call, *(repeat(*call) for call in calls)]
        compare(name, program, (a, b), doors, options)


def time_models(scratch: Path, options: argparse.Namespace) -> None:
    from models import TOLERANCES, load

    print("| Model (error) | uop-run, µs | torch.compile |\n|---|--:|--:|")
    for name in options.models:
        example = load(name, options.batch, 128)
        model, inputs = example.model, example.inputs
        export(model, inputs, program := scratch / "model.mlir", example.dynamic_shapes)
        example.mark_dynamic(inputs)
        torch.compiler.reset()
        compiled = torch.compile(model, backend="uopc", fullgraph=True)
        error = example.measure_error(compiled(*inputs).numpy())
        assert error <= TOLERANCES["f32"], error
        doors = [repeat(compiled, *inputs)]
        compare(f"{name} ({error:.1e})", program, inputs, doors, options)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--models", nargs="+", metavar="NAME", help="of those in models.py")
    add("--batch", type=int, default=1)
    add("--rounds", type=int, default=5, help="turns for each")
    add("--bench-ms", type=int, default=200, help="the length of one turn")
    add("--build", type=Path, default=ROOT / "build", metavar="DIRECTORY")
    options = parser.parse_args()
    torch.set_grad_enabled(False)
    warnings.simplefilter("error", FallbackWarning)
    with tempfile.TemporaryDirectory() as scratch:
        (time_models if options.models else time_cases)(Path(scratch), options)


if __name__ == "__main__":
    main()
