# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The workloads as array code, for the reference and the peers."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import ml_dtypes
import numpy as np
from linalg import TensorType
from programs import GELU_CUBIC, GELU_SCALE, LAYER_NORM_EPSILON, SOFT_CAP, SOFTENING

# An array of whichever library is at work.
Array = Any
HostArray = np.typing.NDArray[Any]

DTYPES: dict[str, np.dtype[Any]] = {
    "bf16": np.dtype(ml_dtypes.bfloat16),
    "f8E4M3FN": np.dtype(ml_dtypes.float8_e4m3fn),
    "f16": np.dtype(np.float16),
    "f32": np.dtype(np.float32),
    "f64": np.dtype(np.float64),
    "i8": np.dtype(np.int8),
    "i32": np.dtype(np.int32),
    "i64": np.dtype(np.int64),
}


def load(path: Path, type: TensorType) -> HostArray:
    """Maps a .npy file, in which bf16 and fp8 are raw items."""
    array: HostArray = np.asarray(np.load(path, mmap_mode="c"))
    return array.view(DTYPES[type.element]) if array.dtype.kind == "V" else array


def as_sequence(returned: Array) -> Sequence[Array]:
    return returned if isinstance(returned, tuple) else (returned,)


class Library(ABC):
    """An array library. There is one method for each workload, written in a few
    primitives; a library that has a faster function for one overrides it."""

    # The module that has `exp`, `tanh` and the like.
    xp: Any

    @abstractmethod
    def from_host(self, array: HostArray) -> Array: ...

    @abstractmethod
    def to_host(self, array: Array) -> HostArray: ...

    @abstractmethod
    def widen(self, array: Array) -> Array:
        """Converts to the type that arithmetic is done in."""

    def narrow(self, array: Array, like: Array) -> Array:
        return array.astype(like.dtype)

    def rsqrt(self, array: Array) -> Array:
        return self.xp.rsqrt(array)

    def transpose(self, array: Array) -> Array:
        return array.mT

    def square(self, temporary: Array) -> Array:
        """Squares an array that may be overwritten."""
        return temporary * temporary

    def wide_matmul(self, a: Array, b: Array) -> Array:
        return self.widen(a @ b)

    def integer_matmul(self, a: Array, b: Array) -> Array:
        """Multiplies i8 matrices, with sums of i32."""
        return a.astype(np.int32) @ b.astype(np.int32)

    def fp8_matmul(self, a: Array, b: Array, *added: Array) -> Array:
        """Multiplies fp8 matrices, and gives bf16."""
        return sum(map(self.widen, added), self.wide_matmul(a, b)).astype(
            DTYPES["bf16"]
        )

    def compile(self, function: Callable[..., Array]) -> Callable[..., Array]:
        return function

    def repeat(self, call: Callable[[], Array], count: int) -> Callable[[], Array]:
        """Returns what makes `count` calls, and gives the last result."""

        def make_calls() -> Array:
            for _ in range(count):
                returned = call()
            return returned

        return make_calls

    def wait(self, returned: Array) -> None:  # noqa: B027
        """Returns once every call so far has finished."""

    def free_memory(self) -> None:  # noqa: B027
        """Gives back what the library keeps of dead arrays."""

    def gemm(self, a: Array, b: Array) -> Array:
        return a @ b

    def gemm_odd(self, a: Array, b: Array) -> Array:
        return self.gemm(a, b)

    def gemm_gelu(self, a: Array, b: Array, bias: Array) -> Array:
        x = self.wide_matmul(a, b) + self.widen(bias)
        inner = GELU_SCALE * (x + GELU_CUBIC * x * x * x)
        return self.narrow(0.5 * x * (1 + self.xp.tanh(inner)), a)

    def product(
        self, a: Array, b: Array, *added: Array, layout: str, epilogue: str
    ) -> Array:
        a = self.transpose(a) if layout[0] == "t" else a
        b = self.transpose(b) if layout[1] == "t" else b
        if "int8" in str(a.dtype):
            sums = self.integer_matmul(a, b)
            return sums + added[0] if added else sums
        if "float8" in str(a.dtype):
            return self.fp8_matmul(a, b, *added)
        if epilogue == "gelu":
            return self.gemm_gelu(a, b, *added)
        return self.gemm_add(a, b, *added) if added else a @ b

    def gemm_add(self, a: Array, b: Array, added: Array) -> Array:
        return a @ b + added

    def conv3x3(self, image: Array, filters: Array) -> Array:
        batch, channels, height, width = image.shape
        shape = (batch, channels, height + 2, width + 2)
        padded = self.xp.zeros(shape, dtype=image.dtype, device=image.device)
        padded[..., 1:-1, 1:-1] = image
        result: Array = 0
        for y in range(3):
            for x in range(3):
                window = padded[..., y : y + height, x : x + width]
                result += filters[..., y, x] @ window.reshape(batch, channels, -1)
        return result.reshape(batch, -1, height, width)

    def scored(self, q: Array, k: Array, v: Array, *bias: Array, score: str) -> Array:
        scores = self.wide_matmul(q, self.transpose(k)) / math.sqrt(q.shape[-1])
        if score == "capped":
            scores = SOFT_CAP * self.xp.tanh(scores / SOFT_CAP)
        elif score == "biased":
            scores += self.widen(bias[0])
        elif score == "causal":
            seen = self.xp.tril(self.xp.ones_like(scores)) != 0
            scores = self.xp.where(seen, scores, -math.inf)
        return self.narrow(self.softmax(scores), v) @ v

    def attention(self, q: Array, k: Array, v: Array) -> Array:
        return self.scored(q, k, v, score="plain")

    def attention_softcap(self, q: Array, k: Array, v: Array) -> Array:
        return self.scored(q, k, v, score="capped")

    def softmax(self, x: Array) -> Array:
        wide = self.widen(x)
        weights = self.xp.exp(wide - self.xp.amax(wide, -1)[..., None])
        return self.narrow(weights / weights.sum(-1)[..., None], x)

    def layernorm(self, x: Array, weight: Array, bias: Array) -> Array:
        wide = self.widen(x)
        centred = wide - wide.mean(-1)[:, None]
        scale = self.rsqrt((centred * centred).mean(-1)[:, None] + LAYER_NORM_EPSILON)
        return self.narrow(centred * scale * self.widen(weight) + self.widen(bias), x)

    def sum(self, x: Array) -> Array:
        return x.sum()

    def row_sum(self, x: Array) -> Array:
        return x.sum(-1)

    def transpose_add(self, a: Array, b: Array) -> Array:
        return a + self.transpose(b)

    def kmeans_assign(self, points: Array, centroids: Array) -> Array:
        return self.square(points[:, None] - centroids).sum(-1).argmin(1)

    def attract(self, bodies: Array, sources: Array) -> Array:
        offsets = sources - bodies[:, None]
        inverse = self.rsqrt((offsets * offsets).sum(-1)[..., None] + SOFTENING)
        return (offsets * (inverse * inverse * inverse)).sum(1)

    def nbody(self, positions: Array) -> Array:
        return self.attract(positions, positions)

    def su3_mul(self, ar: Array, ai: Array, br: Array, bi: Array) -> Array:
        # Compilers fuse this form, where `@` would call a batched BLAS routine.
        def times(a: Array, b: Array) -> Array:
            return (a[..., None] * b[:, None]).sum(2)

        return times(ar, br) - times(ai, bi), times(ar, bi) + times(ai, br)

    def int8_matvec(self, weights: Array, scales: Array, x: Array) -> Array:
        grouped = self.widen(weights).reshape(*scales.shape, -1)
        scaled = (grouped * self.widen(scales)[..., None]).reshape(*weights.shape)
        return self.narrow((scaled * self.widen(x)).sum(-1), x)


class NumPy(Library):
    xp: Any = np

    def from_host(self, array: HostArray) -> Array:
        return np.array(array)

    def to_host(self, array: Array) -> HostArray:
        return np.asarray(array)

    def widen(self, array: Array) -> Array:
        return array.astype(np.promote_types(array.dtype, np.float32), copy=False)

    def rsqrt(self, array: Array) -> Array:
        return 1 / self.xp.sqrt(array)
