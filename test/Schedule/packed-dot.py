# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# RUN: %python %s cpu clang
# RUN: %python %s interp clang:x86_64,avx512vnni,avx512bf16
# RUN: %python %s cpu clang:arm64,dotprod,bf16
# RUN: %emulated %python %s cpu clang:arm64,dotprod,bf16
"""Multiplies narrow matrices of every sign and layout, over their whole range."""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from elementwise import DTYPES

DEVICE, TARGET = sys.argv[1:]
TYPES = DTYPES | {"u8": np.uint8}
WIDEN = {"i8": "extsi", "u8": "extui", "i16": "extsi", "bf16": "extf"}
# The factors' types, their layouts, and M, K and N.
CASES = [
    ("i8", "i8", "nn", 13, 50, 19),
    ("i8", "i8", "nt", 9, 64, 33),
    ("u8", "i8", "tn", 17, 23, 16),
    ("i8", "u8", "tt", 8, 44, 21),
    ("u8", "u8", "nt", 6, 12, 17),
    ("i16", "i8", "nt", 5, 19, 18),
    ("bf16", "bf16", "nn", 7, 21, 35),
    ("bf16", "bf16", "nt", 18, 32, 9),
]
generator = np.random.default_rng(0)


def draw(type, shape):
    if type == "bf16":
        return generator.integers(-64, 64, shape).astype(TYPES[type])
    limits = np.iinfo(TYPES[type])
    array = generator.integers(limits.min, limits.max, shape, TYPES[type], True)
    array[0], array[-1] = limits.min, limits.max
    return array


def write_product(left, right, layout, a, b, m, n):
    wide, kind, zero = ("f32", "f", "0.0") if left == "bf16" else ("i32", "i", "0")
    x, y = (type.replace("u", "i") for type in (left, right))
    first = f"tensor<{a.shape[0]}x{a.shape[1]}x{x}>"
    second = f"tensor<{b.shape[0]}x{b.shape[1]}x{y}>"
    result = f"tensor<{m}x{n}x{wide}>"
    places = ["k, m" if layout[0] == "t" else "m, k"]
    places += ["n, k" if layout[1] == "t" else "k, n", "m, n"]
    maps = ", ".join(f"affine_map<(m, n, k) -> ({place})>" for place in places)
    return f"""func.func @f(%a: {first}, %b: {second}) -> {result} {{
      %zeros = arith.constant dense<{zero}> : {result}
      %c = linalg.generic {{indexing_maps = [{maps}],
          iterator_types = ["parallel", "parallel", "reduction"]}}
          ins(%a, %b : {first}, {second}) outs(%zeros : {result}) {{
      ^bb0(%x: {x}, %y: {y}, %sum: {wide}):
        %u = arith.{WIDEN[left]} %x : {x} to {wide}
        %v = arith.{WIDEN[right]} %y : {y} to {wide}
        %p = arith.mul{kind} %u, %v : {wide}
        %s = arith.add{kind} %sum, %p : {wide}
        linalg.yield %s : {wide}
      }} -> {result}
      return %c : {result}
    }}"""


def lower(text, options=""):
    command = ["uop-opt", f"--uop-lower=target={TARGET}{options}"]
    return subprocess.check_output(command, input=text, text=True)


for left, right, layout, m, k, n in CASES:
    a, b = draw(left, (m, k)), draw(right, (k, n))
    expected = a.astype(np.int64) @ b.astype(np.int64)
    a, b = (x.T.copy() if o == "t" else x for x, o in zip((a, b), layout, strict=True))
    text = write_product(left, right, layout, a, b, m, n)
    with tempfile.TemporaryDirectory() as name:
        first, second, result = (Path(name, f"{stem}.npy") for stem in "abc")
        for path, array in ((first, a), (second, b)):
            np.save(path, array.view(np.int8) if array.dtype == np.uint8 else array)
        flags = [f"--input={first}", f"--input={second}", f"--output={result}"]
        command = ["uop-run", "-", f"--device={DEVICE}", f"--target={TARGET}", *flags]
        subprocess.run(command, input=text, text=True, check=True)
        np.testing.assert_array_equal(np.load(result), expected)
    if "x86_64" in TARGET or ("arm64" in TARGET and left == right != "u8"):
        assert "uop.packed_dot" in lower(text)
    if left == "bf16":
        assert "uop.packed_dot" not in lower(text, " precise")
