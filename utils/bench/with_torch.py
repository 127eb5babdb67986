# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""PyTorch, as three peers and as the reference on a GPU."""

from collections.abc import Callable

import numpy as np
import torch
from library import DTYPES, Array, HostArray, Library
from linalg import TensorType
from programs import LAYER_NORM_EPSILON, SOFT_CAP
from reference import Reference
from torch._inductor.cpu_vec_isa import pick_vec_isa
from torch.nn import functional
from torch.nn.attention.flex_attention import flex_attention

# The types that NumPy lacks pass as integers of their width.
FOREIGN = {"bf16": torch.bfloat16, "f8E4M3FN": torch.float8_e4m3fn}


def _from_host(array: HostArray, device: str) -> Array:
    for name, dtype in FOREIGN.items():
        if array.dtype == DTYPES[name]:
            return _from_host(array.view(f"i{array.itemsize}"), device).view(dtype)
    return torch.from_numpy(array).to(device, copy=True)


def _to_host(array: Array) -> HostArray:
    for name, dtype in FOREIGN.items():
        if array.dtype == dtype:
            return _to_host(array.contiguous().view(torch.int8)).view(DTYPES[name])
    return np.asarray(array.cpu().numpy())


class CudaReference(Reference):
    """Computes in float64 on the GPU."""

    xp = torch

    def __init__(self, seed: int) -> None:
        torch.manual_seed(seed)

    def draw(self, type: TensorType) -> HostArray:
        dtype = FOREIGN.get(type.element) or getattr(torch, DTYPES[type.element].name)
        if dtype.is_floating_point:
            return _to_host(torch.randn(type.shape, device="cuda").to(dtype))
        return _to_host(torch.randint(-128, 128, type.shape, device="cuda").to(dtype))

    def from_host(self, array: HostArray) -> Array:
        return _from_host(array, "cuda").double()

    def free_memory(self) -> None:
        torch.cuda.empty_cache()


class Eager(Library):
    xp = torch

    def __init__(self, device: str) -> None:
        self.device = device
        self.one = torch.ones((), device=device)
        torch.set_grad_enabled(False)
        torch.backends.cudnn.benchmark = True

    def from_host(self, array: HostArray) -> Array:
        return _from_host(array, self.device)

    def to_host(self, array: Array) -> HostArray:
        return _to_host(array)

    def widen(self, array: Array) -> Array:
        return array.to(torch.promote_types(array.dtype, torch.float32))

    def narrow(self, array: Array, like: Array) -> Array:
        return array.to(like.dtype)

    def square(self, temporary: Array) -> Array:
        return temporary.mul_(temporary)

    def wide_matmul(self, a: Array, b: Array) -> Array:
        if self.device == "cpu" or a.dtype == torch.float32:
            return self.widen(a) @ self.widen(b)
        product = torch.bmm(a.flatten(0, -3), b.flatten(0, -3), out_dtype=torch.float32)
        return product.unflatten(0, a.shape[:-2])

    def integer_matmul(self, a: Array, b: Array) -> Array:
        return torch._int_mm(a, b)

    def fp8_matmul(self, a: Array, b: Array, *added: Array) -> Array:
        if b.shape[0] % 16 or b.shape[1] % 16:
            product = a.bfloat16() @ b.bfloat16()
        else:
            a, b = a.contiguous(), b.mT.contiguous().mT
            product = torch._scaled_mm(
                a, b, self.one, self.one, out_dtype=torch.bfloat16
            )
        return product + added[0] if added else product

    def wait(self, returned: Array) -> None:
        if self.device == "cuda":
            torch.cuda.synchronize()

    def free_memory(self) -> None:
        torch.cuda.empty_cache()

    def gemm_gelu(self, a: Array, b: Array, bias: Array) -> Array:
        return functional.gelu(self.gemm_add(a, b, bias), approximate="tanh")

    def gemm_add(self, a: Array, b: Array, added: Array) -> Array:
        return (torch.addmm if a.dim() == 2 else torch.baddbmm)(added, a, b)

    def conv3x3(self, image: Array, filters: Array) -> Array:
        return functional.conv2d(image, filters, padding=1)

    def scored(self, q: Array, k: Array, v: Array, *bias: Array, score: str) -> Array:
        if score == "capped":
            return super().scored(q, k, v, score=score)
        return functional.scaled_dot_product_attention(
            q, k, v, *bias, is_causal=score == "causal"
        )

    def softmax(self, x: Array) -> Array:
        return x.softmax(-1)

    def layernorm(self, x: Array, weight: Array, bias: Array) -> Array:
        return functional.layer_norm(x, weight.shape, weight, bias, LAYER_NORM_EPSILON)


class Replayed(Eager):
    """Replays calls as a CUDA graph, so that Python's launches are not timed."""

    def repeat(self, call: Callable[[], Array], count: int) -> Callable[[], Array]:
        graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph):
            super().repeat(call, count)()
        replay: Callable[[], Array] = graph.replay
        return replay


def _soft_cap(
    score: Array, batch: Array, head: Array, row: Array, column: Array
) -> Array:
    return SOFT_CAP * torch.tanh(score / SOFT_CAP)


class Inductor(Eager):
    def __init__(self, device: str) -> None:
        super().__init__(device)
        if device == "cpu" and not pick_vec_isa():
            raise RuntimeError("Inductor's probe failed, so it would emit scalar code")

    def compile(self, function: Callable[..., Array]) -> Callable[..., Array]:
        torch.compiler.reset()
        compiled: Callable[..., Array] = torch.compile(
            function, dynamic=False, fullgraph=True
        )
        return compiled

    def scored(self, q: Array, k: Array, v: Array, *bias: Array, score: str) -> Array:
        if self.device == "cuda" and score == "capped":
            return flex_attention(q, k, v, score_mod=_soft_cap)
        return super().scored(q, k, v, *bias, score=score)
