# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Times each workload from text to callable CPU code, beside MLIR's stock tools."""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from linalg import trace
from workloads import WORKLOADS

ROOT = Path(__file__).resolve().parents[2]
STOCK_PASSES = [
    "--one-shot-bufferize=bufferize-function-boundaries",
    "--convert-linalg-to-loops",
    "--expand-strided-metadata",
    "--lower-affine",
    "--convert-scf-to-cf",
    "--convert-math-to-libm",
    "--convert-to-llvm",
    "--reconcile-unrealized-casts",
]


def time_stock(source: Path, tools: Path) -> float:
    lowered, module = source.with_suffix(".llvm.mlir"), source.with_suffix(".ll")
    commands: list[list[str | Path]] = [
        [tools / "mlir-opt", source, *STOCK_PASSES, "-o", lowered],
        [tools / "mlir-translate", "--mlir-to-llvmir", lowered, "-o", module],
        [tools / "clang", "-O3", "-march=native", "-w", "-c", module, "-o", os.devnull],
    ]
    start = time.perf_counter()
    for command in commands:
        subprocess.run(command, check=True)
    return (time.perf_counter() - start) * 1000


def time_uopc(source: Path, tool: Path, cache: str) -> float:
    environment = os.environ | {"XDG_CACHE_HOME": cache}
    printed = subprocess.check_output([tool, source, "--json"], env=environment)
    report = json.loads(printed)
    return float(report["parse_ms"] + report["compile_ms"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--rounds", type=int, default=3)
    add("--llvm", type=Path, default=Path("/usr/lib/llvm-22/bin"), metavar="DIR")
    add("--uop-run", type=Path, default=ROOT / "build/bin/uop-run", metavar="PATH")
    options = parser.parse_args()
    print("| Workload | Stock (ms) | uopc, cold | uopc, cached |\n|---|--:|--:|--:|")
    rows = {}
    for name, workload in WORKLOADS.items():
        case = workload.at(workload.cpu, gpu=False)
        turns = []
        for _ in range(options.rounds):
            with tempfile.TemporaryDirectory() as directory:
                source = Path(directory, "program.mlir")
                source.write_text(trace(case.body, case.arguments)[0])
                own = [time_uopc(source, options.uop_run, directory) for _ in range(2)]
                turns.append([time_stock(source, options.llvm), *own])
        rows[name] = list(map(statistics.median, zip(*turns, strict=True)))
    rows["Median"] = list(map(statistics.median, zip(*rows.values(), strict=True)))
    for name, times in rows.items():
        print("|", " | ".join([name, *(f"{t:.1f}" for t in times)]), "|")


if __name__ == "__main__":
    main()
