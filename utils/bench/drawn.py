# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Draws cases of many shapes, types, transposes, epilogues and score functions."""

import math
import random
from collections.abc import Iterator

import programs
from linalg import Body, Shape, TensorType
from workloads import Case


class Drawer:
    def __init__(self, seed: int, gpu: bool, small: bool) -> None:
        # On a GPU, half the cases keep to the upper half of each range's logarithm.
        self.is_large = False
        self.random = random.Random(seed)
        self.narrow = ["bf16", "bf16", "f16"] if gpu else ["f64", "bf16", "f32"]
        self.bytes = ["i8", "f8E4M3FN"] if gpu else ["i8", "i8"]
        # Limits on a product's terms, and on the elements of an array.
        self.terms = 1e7 if small else 3e11 if gpu else 4e9
        self.elements = 3e5 if small else 1e8 if gpu else 1e7

    def size(self, least: int, most: int) -> int:
        """Returns a size whose logarithm is uniform. Most are round."""
        low = math.sqrt(least * most) if self.is_large else least
        size = math.exp(self.random.uniform(math.log(low), math.log(most)))
        unit = self.random.choice([u for u in (1, 8, 64, 64) if u <= size])
        return round(size / unit) * unit

    def case(
        self, body: Body, element: str, shapes: list[Shape], **options: str
    ) -> Case | None:
        if max(map(math.prod, shapes)) > self.elements:
            return None
        types = [TensorType(shape, element) for shape in shapes]
        if wide := programs.BYTE_RESULTS.get(element):
            types[2:] = [TensorType(shape, wide) for shape in shapes[2:]]
        sizes = ["x".join(map(str, shape)) for shape in shapes[:2]]
        words = [body.__name__, element, *options.values(), *dict.fromkeys(sizes)]
        return Case("-".join(words), body, types, types, options)

    def product(self) -> Case | None:
        m, k, n = self.size(1, 16384), self.size(16, 16384), self.size(16, 16384)
        batch = (self.size(2, 128),) if self.random.random() < 0.3 else ()
        results = math.prod(batch) * m * n
        if results * k > self.terms or results > self.elements:
            return None
        layout = self.random.choice(["nn", "nt", "tn", "tt"])
        epilogue = self.random.choice(["plain", "bias", "gelu", "residual"])
        shapes = [
            batch + ((k, m) if layout[0] == "t" else (m, k)),
            batch + ((n, k) if layout[1] == "t" else (k, n)),
        ]
        if epilogue != "plain":
            shapes.append((*batch, m, n) if epilogue == "residual" else (n,))
        bytes = [] if batch or epilogue == "gelu" else self.bytes
        element = self.random.choice([*self.narrow, "f32", *bytes])
        return self.case(
            programs.product, element, shapes, layout=layout, epilogue=epilogue
        )

    def scored(self) -> Case | None:
        batch, heads, length = self.size(1, 16), self.size(1, 32), self.size(32, 8192)
        depth = self.random.choice([32, 64, 64, 80, 96, 128, 128, 256])
        if batch * heads * length**2 * depth > self.terms:
            return None
        score = self.random.choice(["plain", "causal", "capped", "biased"])
        shapes: list[Shape] = [(batch, heads, length, depth)] * 3
        shapes += [(length, length)] * (score == "biased")
        element = self.random.choice(self.narrow)
        return self.case(programs.scored, element, shapes, score=score)

    def convolution(self) -> Case | None:
        n, side = self.size(1, 64), self.size(7, 224)
        c, f = self.size(3, 512), self.size(16, 512)
        if 9 * n * side**2 * c * f > self.terms or n * side**2 * f > self.elements:
            return None
        shapes: list[Shape] = [(n, c, side, side), (f, c, 3, 3)]
        return self.case(programs.conv3x3, self.random.choice(self.narrow), shapes)

    def rows(self) -> Case | None:
        m, n = self.size(1, 1 << 18), self.size(16, 1 << 16)
        element = self.random.choice([*self.narrow, "f32"])
        if self.random.random() < 0.5:
            return self.case(programs.softmax, element, [(m, n)])
        return self.case(programs.layernorm, element, [(m, n), (n,), (n,)])


def draw_cases(count: int, seed: int, gpu: bool, small: bool) -> Iterator[Case]:
    drawer = Drawer(seed, gpu, small)
    kinds = [drawer.product, drawer.scored] * 3 + [drawer.product] * 2
    kinds += [drawer.convolution, drawer.rows]
    for number in range(count):
        drawer.is_large = gpu and not small and drawer.random.random() < 0.5
        while not (case := kinds[number % len(kinds)]()):
            pass
        yield case
