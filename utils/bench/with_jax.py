# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""XLA, through JAX."""

from collections.abc import Callable

import jax
import numpy as np
from library import Array, HostArray, Library


class Xla(Library):
    xp = jax.numpy

    def __init__(self, device: str) -> None:
        jax.config.update("jax_platforms", device)

    def from_host(self, array: HostArray) -> Array:
        jax.config.update("jax_enable_x64", array.dtype == np.float64)
        # By default a GPU would round the factors of f32 products to TF32.
        precision = "float32" if array.dtype == np.float32 else None
        jax.config.update("jax_default_matmul_precision", precision)
        return jax.numpy.array(array)

    def to_host(self, array: Array) -> HostArray:
        return np.asarray(array)

    def widen(self, array: Array) -> Array:
        return array if array.dtype == np.float64 else array.astype(np.float32)

    def rsqrt(self, array: Array) -> Array:
        return jax.lax.rsqrt(array)

    def wide_matmul(self, a: Array, b: Array) -> Array:
        wide = np.float64 if a.dtype == np.float64 else np.float32
        return jax.numpy.matmul(a, b, preferred_element_type=wide)

    def integer_matmul(self, a: Array, b: Array) -> Array:
        return jax.numpy.matmul(a, b, preferred_element_type=np.int32)

    def compile(self, function: Callable[..., Array]) -> Callable[..., Array]:
        compiled: Callable[..., Array] = jax.jit(function)
        return compiled

    def wait(self, returned: Array) -> None:
        jax.block_until_ready(returned)

    def conv3x3(self, image: Array, filters: Array) -> Array:
        return jax.lax.conv(image, filters, (1, 1), "SAME")
