# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# RUN: %python %s cpu
# RUN: %python %s opencl
"""Calls on NumPy arrays of every layout."""

import sys

import numpy as np
import uopc
from numpy.lib.stride_tricks import as_strided
from numpy.testing import assert_array_equal as assert_equal
from support import identity, load, raises

device = sys.argv[1]
multiply = load("multiply", device=device)
accumulate = load("accumulate", device=device)


def draw(*shape):
    return np.random.default_rng(shape).integers(-4, 5, shape).astype(np.float32)


def misalign(x):
    moved = np.zeros(x.nbytes + 1, np.uint8)[1:].view(x.dtype).reshape(x.shape)
    moved[...] = x
    return moved


def make_layouts(n):
    yield draw(n, n)
    yield draw(n, n).T
    yield draw(2 * n, 3 * n)[::2, ::3]
    yield draw(n, n + 5)[:, 3 : n + 3]
    yield draw(n, n)[::-1, ::-1]
    yield misalign(draw(n, n))


for n in (0, 1, 37):
    b = draw(n, n) + 1
    for a in (*make_layouts(n), np.broadcast_to(draw(n), (n, n))):
        assert_equal(multiply(a, b), a @ b, strict=True)
    for x in make_layouts(n):
        expected = x + b @ b
        assert accumulate(x, b, b) is None
        assert_equal(x, expected)
        assert multiply(b, b, out=x) is x
        assert_equal(x, b @ b)
        # What is written may be read too, and is read as it was before the call.
        expected = x @ x.T
        assert_equal(multiply(x, x.T, out=x), expected)
        x[...] = b
        accumulate(x, x, x)
        assert_equal(x, b + b @ b)

# Nothing is written between the elements of a view.
whole = np.zeros((4, 4), np.float32)
multiply(np.ones((2, 1), "f"), np.ones((1, 2), "f"), out=whole[::2, 1::2])
assert whole.sum() == 4 and whole[2, 3] == 1

grouped = identity("tensor<?x3xf32, #uop.aosoa<8>>", device=device)
assert_equal(grouped(draw(3, 13).T), draw(3, 13).T)

a = draw(3, 3)
frozen = a.copy()
frozen.flags.writeable = False
assert_equal(multiply(frozen, a), a @ a)
with raises(ValueError, "input 0 is read-only, but the program writes it"):
    accumulate(frozen, a, a)
with raises(ValueError, "result 0 is read-only"):
    multiply(a, a, out=frozen)
with raises(ValueError, "input 0 is written, but its elements overlap each other"):
    accumulate(as_strided(a.copy(), strides=(4, 4)), a, a)
with raises(ValueError, r"input 1 is f64\[3,3\], but should be f32"):
    multiply(a, a.astype(np.float64))
with raises(ValueError, r"input 0 is f32\[3\], but should be f32"):
    multiply(a[0], a)
with raises(
    ValueError, r"the array for result 0 is f32\[2,3\], but should be f32\[3,3"
):
    multiply(a, a, out=a[:2].copy())
with raises(ValueError, "input 0 cannot be shared: .*byte order"):
    multiply(a.astype(">f4"), a)
with raises(ValueError, "input 0 cannot be shared"):
    multiply(a.astype(object), a)
with raises(TypeError, "input 1 is a list, which has no __dlpack__"):
    multiply(a, a.tolist())
with raises(TypeError, "multiply has 2 inputs, but was given 1"):
    multiply(a)
with raises(TypeError, "multiply has 1 results, but was given arrays for 2"):
    multiply(a, a, out=(a, a))
assert_equal(multiply(a, a), a @ a)

# A reversed array reaches back from its first element.
twice = uopc.compile(
    "func.func @f(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {"
    " return %x, %x : tensor<3xf32>, tensor<3xf32> }",
    device=device,
)
row = draw(6)
twice(draw(3), out=(row[:3], row[:2:-1]))
assert_equal(row, [*draw(3), *draw(3)[::-1]])
with raises(ValueError, "are both written, and must not overlap"):
    twice(draw(3), out=(row[:3], row[4:1:-1]))

# After a failure, no later kernel changes an input.
spread = uopc.compile(
    """func.func @f(%x: tensor<9000xi32>, %totals: memref<3000xi32>) {
      %nine = arith.constant dense<9> : tensor<9000xi32>
      %zero = arith.constant dense<0> : tensor<i32>
      %parts = arith.divsi %nine, %x : tensor<9000xi32>
      %sum = linalg.reduce { arith.addi } ins(%parts : tensor<9000xi32>)
        outs(%zero : tensor<i32>) dimensions = [0]
      %all = tensor.extract %sum[] : tensor<i32>
      linalg.fill ins(%all : i32) outs(%totals : memref<3000xi32>)
      return
    }""",
    device=device,
)
divisors, totals = np.full(9000, 3, np.int32), np.zeros(3000, np.int32)
spread(divisors, totals)
divisors[77] = 0
with raises(uopc.RunError, "cannot divide 9 by zero"):
    spread(divisors, totals)
assert_equal(totals, 27000)
