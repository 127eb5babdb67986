# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The sizes at which each program runs."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import programs
from linalg import Body, Shape, Size, TensorType

# Stands for bf16 on a GPU and for f32 on a CPU.
NARROW = "narrow"


@dataclass(frozen=True)
class Case:
    """A program at one size."""

    label: str
    body: Body
    arguments: Sequence[TensorType]
    # The same, with the extents that a dynamic program is not told.
    dynamic_arguments: Sequence[TensorType]
    # Keyword arguments that choose among the forms of the body.
    options: Mapping[str, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.body.__name__


@dataclass(frozen=True)
class Workload:
    body: Body
    # Gives the arguments' shapes for some sizes.
    shapes: Callable[..., Sequence[Shape]]
    cpu: Shape
    gpu: Shape
    small: Shape
    # The arguments' element types; the last stands for any that follow.
    elements: Sequence[str] = (NARROW,)
    # How many of the last sizes belong to the problem, and stay under any seed.
    fixed: int = 0
    odd: bool = False
    # How many of the first sizes a dynamic program is not told.
    dynamic: int = 1

    def at(self, sizes: Shape, gpu: bool, label: str = "") -> Case:
        hidden = [Size(n, (str(i),)) for i, n in enumerate(sizes[: self.dynamic])]
        arguments = []
        for position, shape in enumerate(self.shapes(*hidden, *sizes[self.dynamic :])):
            element = self.elements[min(position, len(self.elements) - 1)]
            if element == NARROW:
                element = "bf16" if gpu else "f32"
            arguments.append(TensorType(shape, element))
        static = [type.to_static() for type in arguments]
        return Case(label or self.body.__name__, self.body, static, arguments)

    def draw(self, sizes: Shape, seed: int) -> Shape:
        """Returns sizes near the given ones, some round and some not."""
        generator = random.Random(f"{self.body.__name__} {seed}")
        free = len(sizes) - self.fixed
        drawn = []
        for size in sizes[:free]:
            unit = generator.choice([u for u in (1, 8, 64) if u == 1 or 4 * u <= size])
            size = max(1, round(size * generator.uniform(0.5, 1.25) / unit)) * unit
            drawn.append(size | self.odd)
        return (*drawn, *sizes[free:])


def _matmul_shapes(m: int, k: int, n: int) -> list[Shape]:
    return [(m, k), (k, n)]


def _attention(body: Body) -> Workload:
    return Workload(
        body,
        lambda *shape: [shape] * 3,
        cpu=(1, 8, 512, 64),
        gpu=(4, 16, 4096, 128),
        small=(2, 3, 37, 24),
        fixed=1,
        dynamic=3,
    )


WORKLOADS = {
    workload.body.__name__: workload
    for workload in (
        Workload(
            programs.gemm,
            _matmul_shapes,
            cpu=(1024, 1024, 1024),
            gpu=(4096, 4096, 4096),
            small=(72, 104, 136),
            dynamic=3,
        ),
        Workload(
            programs.gemm_odd,
            _matmul_shapes,
            cpu=(1000, 1023, 997),
            gpu=(4001, 4093, 3999),
            small=(67, 75, 131),
            dynamic=3,
            odd=True,
        ),
        Workload(
            programs.gemm_gelu,
            lambda m, k, n: [(m, k), (k, n), (n,)],
            cpu=(1024, 1024, 1024),
            gpu=(4096, 4096, 4096),
            small=(45, 72, 70),
            dynamic=3,
        ),
        Workload(
            programs.conv3x3,
            lambda n, c, f, h, w: [(n, c, h, w), (f, c, 3, 3)],
            cpu=(4, 64, 64, 56, 56),
            gpu=(64, 128, 128, 56, 56),
            small=(2, 9, 19, 7, 11),
        ),
        _attention(programs.attention),
        Workload(
            programs.softmax,
            lambda *shape: [shape],
            cpu=(4096, 1024),
            gpu=(16384, 4096),
            small=(13, 301),
            dynamic=2,
        ),
        Workload(
            programs.layernorm,
            lambda m, n: [(m, n), (n,), (n,)],
            cpu=(4096, 1024),
            gpu=(16384, 4096),
            small=(11, 267),
        ),
        Workload(
            programs.sum,
            lambda *shape: [shape],
            cpu=(4194304,),
            gpu=(67108864,),
            small=(70001,),
            elements=["f32"],
        ),
        Workload(
            programs.transpose_add,
            lambda m, n: [(m, n), (n, m)],
            cpu=(2048, 2048),
            gpu=(8192, 8192),
            small=(67, 93),
            dynamic=2,
            elements=["f32"],
        ),
        _attention(programs.attention_softcap),
        Workload(
            programs.kmeans_assign,
            lambda n, k, d: [(n, d), (k, d)],
            cpu=(16384, 256, 32),
            gpu=(262144, 1024, 32),
            small=(301, 19, 7),
            dynamic=2,
            elements=["f32"],
        ),
        Workload(
            programs.nbody,
            lambda n: [(n, 3)],
            cpu=(4096,),
            gpu=(32768,),
            small=(149,),
            elements=["f32"],
        ),
        Workload(
            programs.su3_mul,
            lambda n: [(n, 3, 3)] * 4,
            cpu=(65536,),
            gpu=(4194304,),
            small=(293,),
            elements=["f32"],
        ),
        Workload(
            programs.int8_matvec,
            lambda m, g, size: [(m, g * size), (m, g), (g * size,)],
            cpu=(4096, 32, 128),
            gpu=(28672, 64, 128),
            small=(37, 5, 24),
            elements=["i8", NARROW],
            fixed=1,
        ),
    )
}

ROW_SUM = Workload(
    programs.row_sum, lambda *shape: [shape], (), (), (), elements=["f32"], dynamic=2
)
ROW_SUM_SHAPES: list[Shape] = [(1 << 20, 4), (1 << 11, 1 << 11), (4, 1 << 20)]

# M, K and N of the matmul sweep.
SWEEP: list[Shape] = [
    *((n, n, n) for n in (500, 512, 641, 768, 1000, 1024, 1283, 1536, 2001, 2048)),
    (509, 2039, 1021),
    (2039, 509, 1021),
    (1021, 1531, 509),
]
