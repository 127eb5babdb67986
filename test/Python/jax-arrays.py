# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# REQUIRES: jax
# RUN: %python %s
"""Calls on JAX's arrays, on its default device."""

import jax
import jax.numpy as jnp
import uopc
from support import elementwise, load, raises

device = "cpu" if jax.default_backend() == "cpu" else "cuda"
a = jnp.arange(9.0).reshape(3, 3)
product = load("multiply", device=device)(a, a.T)
assert isinstance(product, jax.Array) and (product == a @ a.T).all()
x = jnp.arange(9, dtype=jnp.bfloat16)
y = elementwise("arith.addf", "bf16", device=device)(x)
assert y.dtype == jnp.bfloat16 and (y == x + x).all()
with raises(ValueError, "input 0 is read-only"):
    load("accumulate", device=device)(a, a, a)

widen = uopc.compile(
    """func.func @f(%x: tensor<3x3xf32>) -> tensor<3x3xf64> {
      %y = arith.extf %x : tensor<3x3xf32> to tensor<3x3xf64>
      return %y : tensor<3x3xf64>
    }""",
    device=device,
)
with raises(ValueError, "a result is float64, which needs jax_enable_x64"):
    widen(a)
