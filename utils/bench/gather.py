# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Times gathers with and without their checks.

Each program masks its indices. One mask proves them in range, and a wider one, which
changes none of them, does not. A third program also asserts, as torch-mlir's does.
"""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[2]

# The table's rows, the elements in a row, and the rows taken.
CPU_CASES = [(1 << 15, 256, 1 << 13), (1 << 12, 1, 1 << 20), (1 << 24, 1, 1 << 20)]
GPU_CASES = [(1 << 15, 1024, 1 << 16), (1 << 12, 1, 1 << 26), (1 << 26, 1, 1 << 24)]

ASSERTS = """
    %small = arith.cmpi slt, %masked, %rows : i32
    cf.assert %small, "index must be smaller than dim size"
"""


def write_program(rows: int, width: int, count: int, variant: str) -> str:
    table, out = f"tensor<{rows}x{width}xf32>", f"tensor<{count}x{width}xf32>"
    mask = rows - 1 if variant == "unchecked" else 2 * rows - 1
    return f"""
func.func @gather(%table: {table}, %at: tensor<{count}xi32>) -> {out} {{
  %mask = arith.constant {mask} : i32
  %rows = arith.constant {rows} : i32
  %empty = tensor.empty() : {out}
  %r = linalg.generic {{
      indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}}
      ins(%at : tensor<{count}xi32>) outs(%empty : {out}) {{
  ^bb0(%index: i32, %unused: f32):
    %masked = arith.andi %index, %mask : i32
    {ASSERTS if variant == "asserted" else ""}
    %i = arith.index_cast %masked : i32 to index
    %j = linalg.index 1 : index
    %x = tensor.extract %table[%i, %j] : {table}
    linalg.yield %x : f32
  }} -> {out}
  return %r : {out}
}}
"""


def time_case(
    options: argparse.Namespace, case: tuple[int, int, int], directory: Path
) -> dict[str, float]:
    """Returns each variant's best median, in microseconds."""
    rows, width, count = case
    generator = np.random.default_rng(0)
    table = generator.random((rows, width), np.float32)
    at = generator.integers(0, rows, count, np.int32)
    command = [options.uop_run, f"--device={options.device}", "--bench", "--json"]
    command += [f"--bench-ms={options.bench_ms}", f"--output={directory}/out.npy"]
    for name, array in ("table", table), ("at", at):
        np.save(directory / name, array)
        command.append(f"--input={directory / name}.npy")
    times = dict.fromkeys(["unchecked", "checked", "asserted"], float("inf"))
    for turn in range(options.rounds):
        for variant, best in times.items():
            program = write_program(*case, variant)
            report = subprocess.check_output(command, input=program, text=True)
            times[variant] = min(best, json.loads(report)["median_us"])
            if turn == 0:
                assert np.array_equal(np.load(directory / "out.npy"), table[at])
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", choices=["cpu", "cuda", "opencl"], default="cpu")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--bench-ms", type=int, default=200)
    parser.add_argument("--uop-run", type=Path, default=ROOT / "build/bin/uop-run")
    options = parser.parse_args()
    print("| Table | Rows taken | Unchecked | Checked | With an assert |")
    print("|---|--:|--:|--:|--:|")
    for case in GPU_CASES if options.device == "cuda" else CPU_CASES:
        with tempfile.TemporaryDirectory() as directory:
            base, checked, asserted = time_case(options, case, Path(directory)).values()
        print(
            f"| {case[0]}×{case[1]} | {case[2]} | {base:.1f} µs "
            f"| {checked / base - 1:+.1%} | {asserted / base - 1:+.1%} |"
        )


if __name__ == "__main__":
    main()
