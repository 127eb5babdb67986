# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""tinygrad, under TinyJit. It searches for schedules if BEAM is set."""

from collections.abc import Callable

import numpy as np
from library import DTYPES, Array, HostArray, Library, as_sequence
from tinygrad import Device, Tensor, TinyJit, dtypes
from tinygrad.dtype import least_upper_dtype


class Tinygrad(Library):
    xp = Tensor

    def __init__(self, device: str) -> None:
        self.device = "CL" if device == "opencl" else device.upper()

    def from_host(self, array: HostArray) -> Array:
        if array.dtype == DTYPES["bf16"]:
            bits = self.from_host(array.view(np.int16))
            return bits.bitcast(dtypes.bfloat16).clone().realize()
        return Tensor(np.array(array), device=self.device).realize()

    def to_host(self, array: Array) -> HostArray:
        if array.dtype == dtypes.bfloat16:
            return self.to_host(array.bitcast(dtypes.int16)).view(DTYPES["bf16"])
        return np.asarray(array.numpy())

    def widen(self, array: Array) -> Array:
        return array if array.dtype == dtypes.float64 else array.float()

    def narrow(self, array: Array, like: Array) -> Array:
        return array.cast(like.dtype)

    def transpose(self, array: Array) -> Array:
        return array.transpose(-2, -1)

    def wide_matmul(self, a: Array, b: Array) -> Array:
        return a.matmul(b, dtype=least_upper_dtype(a.dtype, dtypes.float32))

    def integer_matmul(self, a: Array, b: Array) -> Array:
        return a.matmul(b, dtype=dtypes.int32)

    def compile(self, function: Callable[..., Array]) -> Callable[..., Array]:
        def realize(*arrays: Array) -> Array:
            results = tuple(r.contiguous() for r in as_sequence(function(*arrays)))
            Tensor.realize(*results)
            return results

        compiled: Callable[..., Array] = TinyJit(realize)
        return compiled

    def wait(self, returned: Array) -> None:
        Device[self.device].synchronize()

    def free_memory(self) -> None:
        Device[self.device].allocator.free_cache()

    def conv3x3(self, image: Array, filters: Array) -> Array:
        return image.conv2d(filters, padding=1)

    def softmax(self, x: Array) -> Array:
        return self.widen(x).softmax(-1).cast(x.dtype)
