# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# RUN: %python %s
"""Every element type, in arrays and as a number."""

import ml_dtypes
import numpy as np
from numpy.testing import assert_array_equal as assert_equal
from support import elementwise, identity, raises

for element, op, dtype in (
    ("i1", "arith.ori", np.bool_),
    *((f"i{bits}", "arith.addi", f"int{bits}") for bits in (8, 16, 32, 64)),
    *((f"f{bits}", "arith.addf", f"float{bits}") for bits in (16, 32, 64)),
    ("bf16", "arith.addf", ml_dtypes.bfloat16),
    ("f8E4M3FN", "arith.addf", ml_dtypes.float8_e4m3fn),
    ("f8E5M2", "arith.addf", ml_dtypes.float8_e5m2),
    ("f8E4M3FNUZ", "arith.addf", ml_dtypes.float8_e4m3fnuz),
    ("f8E5M2FNUZ", "arith.addf", ml_dtypes.float8_e5m2fnuz),
):
    double = elementwise(op, element)
    x = np.arange(-9, 20).astype(dtype)
    for view in (x, x[1:], x[::-2]):
        assert_equal(double(view), view + view, strict=True)

for element, dtype, values in (
    ("ui8", np.uint8, [0, 200, 255]),
    ("ui64", np.uint64, [0, 1, 2**64 - 1]),
    ("complex<f32>", np.complex64, [1j, 2 - 3j, 4]),
    ("complex<f64>", np.complex128, [1j, 2 - 3j, 4]),
):
    same = identity(f"tensor<?x{element}>")
    x = np.array(values, dtype)
    assert_equal(same(x), x, strict=True)
    assert_equal(same(x[::-2]), x[::-2], strict=True)

# Signless integers take either sign.
assert elementwise("arith.addi", "i8")(np.array([200], np.uint8)) == np.int8(-112)
with raises(ValueError, r"input 0 is bf16\[2\], but should be f16"):
    elementwise("arith.addf", "f16")(np.ones(2, ml_dtypes.bfloat16))

byte, half, flag = identity("i8"), identity("bf16"), identity("i1")
assert byte(-128) == -128 and byte(255) == -1 and byte(np.int64(5)) == 5
assert byte(np.array(7, np.int8)) == 7
assert half(1.01) == ml_dtypes.bfloat16(1.01) and half(3) == 3
assert flag(True) and not flag(False) and flag(np.True_)
assert identity("tensor<f64>")(0.1) == 0.1
for function, number in ((byte, 256), (byte, -129), (byte, 2**70), (flag, 2)):
    with raises(OverflowError, f"input 0 is {number}, which i. cannot hold"):
        function(number)
with raises(TypeError, "input 0 is a float, but should be i8"):
    byte(1.5)
with raises(TypeError, "input 0 is a str, but should be bf16"):
    half("1")
with raises(ValueError, r"input 0 is i8\[2\], but should be i8"):
    byte(np.ones(2, np.int8))
