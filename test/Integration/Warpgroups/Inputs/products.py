# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs ragged matmuls on warpgroups under many schedules, against NumPy.

The arguments are flags of uop-run. The numbers are small integers, so every type
holds the results exactly. Each case names ops that its lowering must have.
"""

import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from elementwise import DTYPES

PRODUCERS = "pipeline(2 depth 2), producers(depth 1)"
STORE = "stage(0 at 1 in shared)"


@dataclass
class Case:
    steps: str
    has: str
    layout: str = "nn"
    element: str = "bf16"
    size: tuple = (136, 104, 168)
    tile: tuple = (64, 64, 64)
    groups: str = "1 by 1"
    result: str = "f16"
    scaled: bool = False
    dynamic: bool = False

    def write(self):
        m, n, k = ("?", *self.size[1:]) if self.dynamic else self.size
        a = f"{k}x{m}" if self.layout[0] == "t" else f"{m}x{k}"
        b = f"{n}x{k}" if self.layout[1] == "t" else f"{k}x{n}"
        a, b = (f"tensor<{shape}x{self.element}>" for shape in (a, b))
        sum, one, negate = "f32", "1.0", "negf"
        if self.element == "i8":
            sum, one, negate = "i32", "1", "subi %b,"
        sums, result = (f"tensor<{m}x{n}x{t}>" for t in (sum, self.result))
        maps = [
            "k, i" if self.layout[0] == "t" else "i, k",
            "j, k" if self.layout[1] == "t" else "k, j",
            "i, j",
        ]
        maps = ", ".join(f"affine_map<(i, j, k) -> ({m})>" for m in maps)
        cast = "bitcast" if self.result == sum else "truncf"
        return f"""
func.func @main(%a: {a}, %b: {b}) -> {result} {{
  %zero = arith.constant 0 : index
  %rows = tensor.dim %a, %zero : {a}
  %one = arith.constant {one} : {sum}
  %empty = tensor.empty({"%rows" * self.dynamic}) : {sums}
  %ones = linalg.fill ins(%one : {sum}) outs(%empty : {sums}) -> {sums}
  %negated = arith.{negate} %b : {b}
  %c = linalg.matmul indexing_maps = [{maps}]
      ins(%a, {"%negated" if self.scaled else "%b"} : {a}, {b})
      outs(%ones : {sums}) -> {sums}
  %d = arith.{cast} %c : {sums} to {result}
  return %d : {result}
}}"""

    def get_schedule(self):
        rows, columns, depth = self.tile
        steps = [
            f"split(0 by {rows} into loop 3), split(1 by {columns} into loop 4)",
            f"split(2 by {depth} into reduce 5), reorder(0, 1, 2, 3, 4)",
            "stage(1 at 2 in shared), stage(2 at 2 in shared)",
            f"tensor_core(5 warpgroups {self.groups})",
            self.steps,
            "assign(0 to global), assign(1 to global)",
        ]
        return ", ".join(filter(None, steps))


CASES = [
    *(Case(PRODUCERS, "load_box", layout) for layout in ("nn", "nt", "tn", "tt")),
    Case(PRODUCERS, "f16_f32", element="f16", tile=(128, 32, 32)),
    Case(PRODUCERS, "load_box", "tn", tile=(128, 96, 16), groups="2 by 2"),
    Case(PRODUCERS, "load_box", tile=(128, 256, 64), groups="2 by 1"),
    Case(PRODUCERS, "load_box e4m3", "nt", "f8E4M3FN", (72, 40, 304), (64, 48, 128)),
    Case(PRODUCERS, "e5m2", "tn", "f8E5M2", (80, 48, 70), (64, 32, 32)),
    Case(
        PRODUCERS, "load_box s8", "nt", "i8", (72, 40, 304), (64, 48, 128), result="i32"
    ),
    Case(PRODUCERS, "s8", "tn", "i8", (80, 48, 70), (64, 32, 32), result="i32"),
    # Tiles that are no boxes: misaligned, and computed.
    Case(PRODUCERS, "copy_async", size=(70, 100, 170)),
    Case(PRODUCERS, "async_fence", size=(67, 75, 131)),
    Case(PRODUCERS, "load_box negf", scaled=True),
    # With no producer.
    Case("", "wgmma"),
    Case("pipeline(2 depth 3)", "copy_async"),
    # Results that leave through shared memory.
    Case(f"{STORE}, {PRODUCERS}, persist(2)", "store_box"),
    Case(f"{STORE}, {PRODUCERS}, persist(4)", "store_box", result="f32", dynamic=True),
    Case(f"{STORE}, {PRODUCERS}, persist(4)", "barrier", size=(136, 99, 168)),
    Case(f"{STORE}, {PRODUCERS}", "store_box", size=(136, 104, 64)),
    Case(f"{PRODUCERS}, cluster(2)", "multicast"),
    Case(f"{STORE}, {PRODUCERS}, persist(4), cluster(2)", "multicast store_box"),
]


def check(case, flags, directory):
    random = np.random.default_rng(0)
    m, n, k = case.size
    a, b = random.integers(-2, 3, (m, k)), random.integers(-2, 3, (k, n))
    command = ["uop-run", "-", f"--schedule={case.get_schedule()}", *flags]
    for name, array, order in zip("ab", (a, b), case.layout, strict=True):
        array = array.T if order == "t" else array
        np.save(directory / name, array.astype(DTYPES[case.element], order="C"))
        command.append(f"--input={directory}/{name}.npy")
    command += [f"--output={directory}/c.npy", "--mlir-print-ir-after=uop-stage"]
    process = subprocess.run(
        command, input=case.write(), text=True, stderr=subprocess.PIPE
    )
    assert process.returncode == 0, (case, process.stderr[-3000:])
    for word in case.has.split():
        assert word in process.stderr, (case, word)
    expected = 1 + a @ (-b if case.scaled else b)
    assert np.array_equal(np.load(directory / "c.npy"), expected), case


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        for case in CASES:
            check(case, sys.argv[1:], Path(name))
