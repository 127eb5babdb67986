# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Times uop-compile on ever deeper networks, in which no two layers are alike."""

import argparse
import os
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from linalg import Size, Tensor, TensorType, trace

ROOT = Path(__file__).resolve().parents[2]
OPS_IN_A_LAYER = 20


def write_network(ops: int, rows: int) -> str:
    def network(x: Tensor, weights: Tensor) -> Tensor:
        for layer in range(ops // OPS_IN_A_LAYER):
            y = (x @ weights * (1 + layer / 1024)).apply("math.tanh") + x
            x = y / (y * y).sum(keep=True)
        return x

    types = [TensorType((rows, 64), "f32"), TensorType((64, 64), "f32")]
    return trace(network, types)[0]


def measure(command: Sequence[str | Path]) -> tuple[float, float]:
    """Returns the seconds of CPU time and the most MiB that a command takes."""
    _, status, usage = os.wait4(subprocess.Popen(command).pid, 0)
    if status:
        raise subprocess.CalledProcessError(status, command)
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", default="clang")
    parser.add_argument("--dynamic", action="store_true")
    parser.add_argument("--ops", nargs="+", type=int, default=[100, 1000, 10000])
    parser.add_argument("--tool", type=Path, default=ROOT / "build/bin/uop-compile")
    options = parser.parse_args()
    rows = Size(32, ("rows",)) if options.dynamic else 32
    print("| Ops | Seconds | MiB |\n|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as directory:
        source, output = Path(directory, "network.mlir"), Path(directory, "output")
        for ops in options.ops:
            source.write_text(write_network(ops, rows))
            flags = [f"--target={options.target}", "--emit=program", f"-o={output}"]
            seconds, memory = measure([options.tool, source, *flags])
            print(f"| {ops:,} | {seconds:.2f} | {memory:.0f} |", flush=True)


if __name__ == "__main__":
    main()
