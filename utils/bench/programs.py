# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The programs that uopc compiles. They store narrow floats, but compute in f32."""

import math

from linalg import Tensor

SOFT_CAP = 30.0
LAYER_NORM_EPSILON = 1e-5
SOFTENING = 0.01
GELU_CUBIC = 0.044715
GELU_SCALE = math.sqrt(2 / math.pi)
# What products of 8-bit types give.
BYTE_RESULTS = {"i8": "i32", "f8E4M3FN": "bf16"}


def gemm(a: Tensor, b: Tensor) -> Tensor:
    return (a @ b).to(a.element)


def gemm_odd(a: Tensor, b: Tensor) -> Tensor:
    return gemm(a, b)


def _gelu(x: Tensor) -> Tensor:
    half = x * 0.5
    inner = (x + x * x * x * GELU_CUBIC) * GELU_SCALE
    return half * (inner.apply("math.tanh") + 1.0)


def gemm_gelu(a: Tensor, b: Tensor, bias: Tensor) -> Tensor:
    return _gelu(a @ b + bias.to("f32")).to(a.element)


def product(a: Tensor, b: Tensor, *added: Tensor, layout: str, epilogue: str) -> Tensor:
    order = [0, 2, 1] if len(a.shape) == 3 else [1, 0]
    a = a.transpose(*order) if layout[0] == "t" else a
    b = b.transpose(*order) if layout[1] == "t" else b
    x = a @ b + added[0].widen() if added else a @ b
    element = BYTE_RESULTS.get(a.element, a.element)
    return (_gelu(x) if epilogue == "gelu" else x).to(element)


def conv3x3(image: Tensor, filters: Tensor) -> Tensor:
    return image.convolve3x3(filters).to(image.element)


def _softmax(x: Tensor) -> Tensor:
    weights = (x - x.max(keep=True)).apply("math.exp")
    return weights / weights.sum(keep=True)


def scored(q: Tensor, k: Tensor, v: Tensor, *bias: Tensor, score: str) -> Tensor:
    shape = batch, heads, length, depth = q.shape
    q, k, v = (t.reshape(batch * heads, length, depth) for t in (q, k, v))
    scores = q @ k.transpose(0, 2, 1) * (1 / math.sqrt(depth))
    if score == "capped":
        scores = (scores / SOFT_CAP).apply("math.tanh") * SOFT_CAP
    elif score == "biased":
        scores += bias[0].widen()
    elif score == "causal":
        scores = scores.hide_future()
    return (_softmax(scores).to(v.element) @ v).to(v.element).reshape(*shape)


def attention(q: Tensor, k: Tensor, v: Tensor) -> Tensor:
    return scored(q, k, v, score="plain")


def attention_softcap(q: Tensor, k: Tensor, v: Tensor) -> Tensor:
    return scored(q, k, v, score="capped")


def softmax(x: Tensor) -> Tensor:
    return _softmax(x.widen()).to(x.element)


def layernorm(x: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    wide, weight, bias = (t.widen() for t in (x, weight, bias))
    centred = wide - wide.sum(keep=True) / x.shape[-1]
    variance = (centred * centred).sum(keep=True) / x.shape[-1]
    scale = (variance + LAYER_NORM_EPSILON).apply("math.rsqrt")
    return (centred * scale * weight + bias).to(x.element)


def sum(x: Tensor) -> Tensor:
    return x.sum()


def row_sum(x: Tensor) -> Tensor:
    return x.sum()


def transpose_add(a: Tensor, b: Tensor) -> Tensor:
    return a + b.transpose(1, 0)


def kmeans_assign(points: Tensor, centroids: Tensor) -> Tensor:
    count, depth = points.shape
    offsets = points.reshape(count, 1, depth) - centroids
    return (offsets * offsets).sum().argmin()


def nbody(positions: Tensor) -> Tensor:
    count, depth = positions.shape
    offsets = positions - positions.reshape(count, 1, depth)
    inverse = ((offsets * offsets).sum(keep=True) + SOFTENING).apply("math.rsqrt")
    return (offsets * (inverse * inverse * inverse)).sum(1)


def su3_mul(ar: Tensor, ai: Tensor, br: Tensor, bi: Tensor) -> tuple[Tensor, Tensor]:
    return ar @ br - ai @ bi, ar @ bi + ai @ br


def int8_matvec(weights: Tensor, scales: Tensor, x: Tensor) -> Tensor:
    rows, groups = scales.shape
    grouped = weights.to("f32").reshape(rows, groups, weights.shape[1] // groups)
    scaled = grouped * scales.to("f32").reshape(rows, groups, 1)
    return (scaled.reshape(*weights.shape) * x.to("f32")).sum().to(x.element)
