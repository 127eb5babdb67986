# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Makes inputs, and checks results against the same workload in float64."""

import functools
import math
from collections.abc import Callable, Sequence

import numpy as np
from library import DTYPES, Array, HostArray, NumPy, as_sequence
from linalg import TensorType
from programs import BYTE_RESULTS
from workloads import Case

# The most that an element may err by, relative to its size plus that of a
# typical element. Rounding to bf16 errs by up to 2^-8, and attention rounds its
# weights as well as its result.
TOLERANCES = {"f64": 1e-12, "f32": 1e-4, "bf16": 2e-2, "f16": 4e-3, "i8": 0, "i32": 0}
TOLERANCES["f8E4M3FN"] = TOLERANCES[BYTE_RESULTS["f8E4M3FN"]]

# The most elements in a temporary of the workloads that compare all pairs.
CHUNK_ELEMENTS = 1 << 25


class Reference(NumPy):
    """Computes in float64 with NumPy."""

    def __init__(self, seed: int) -> None:
        self.generator = np.random.default_rng(seed)

    def draw(self, type: TensorType) -> HostArray:
        if type.element in ("i8", "i32"):
            return self.generator.integers(-128, 128, type.shape, DTYPES[type.element])
        normal = self.generator.standard_normal(type.shape, np.float32)
        return normal.astype(DTYPES[type.element])

    def from_host(self, array: HostArray) -> Array:
        return array.astype(np.float64)

    def widen(self, array: Array) -> Array:
        return array

    def narrow(self, array: Array, like: Array) -> Array:
        return array

    def in_chunks(
        self, function: Callable[..., Array], row_elements: int, *arrays: Array
    ) -> Array:
        step = max(1, CHUNK_ELEMENTS // row_elements)
        return self.xp.concatenate(
            [
                function(*(array[start : start + step] for array in arrays))
                for start in range(0, len(arrays[0]), step)
            ]
        )

    def scored(self, q: Array, k: Array, v: Array, *bias: Array, score: str) -> Array:
        attend = functools.partial(super().scored, score=score)
        heads = (t.reshape(-1, *q.shape[2:]) for t in (q, k, v))
        result = self.in_chunks(
            lambda *some: attend(*some, *bias), q.shape[2] ** 2, *heads
        )
        return result.reshape(q.shape)

    def kmeans_assign(self, points: Array, centroids: Array) -> Array:
        assign = super().kmeans_assign
        return self.in_chunks(
            lambda some: assign(some, centroids), math.prod(centroids.shape), points
        )

    def nbody(self, positions: Array) -> Array:
        return self.in_chunks(
            lambda some: self.attract(some, positions),
            math.prod(positions.shape),
            positions,
        )


def _relative_error(
    actual: Array, expected: Array, typical: Array | float | None = None
) -> float:
    if typical is None:
        typical = math.sqrt((expected * expected).mean())
    error = float(
        (abs(actual - expected) / (abs(expected) + typical + math.ulp(0))).max()
    )
    return math.inf if math.isnan(error) else error


class Checker:
    """Holds the right results of one case."""

    def __init__(
        self, reference: Reference, case: Case, inputs: Sequence[HostArray]
    ) -> None:
        self.reference = reference
        self.name = case.name
        self.is_causal = case.options.get("score") == "causal"
        self.tolerance = TOLERANCES[case.arguments[-1].element]
        self.inputs = [reference.from_host(array) for array in inputs]
        compute = getattr(reference, case.name)
        self.expected = as_sequence(compute(*self.inputs, **case.options))

    def get_error(self, results: Sequence[HostArray]) -> float:
        if [r.shape for r in results] != [tuple(e.shape) for e in self.expected]:
            return math.inf
        if self.name == "kmeans_assign":
            return self._get_assignment_error(results[0])
        # A sum may come out near zero, so its terms set the scale.
        typical = math.sqrt(len(self.inputs[0])) if self.name == "sum" else None
        # Under a mask, each row is a mean of another number of terms.
        if self.is_causal:
            typical = (self.expected[0] ** 2).mean(-1)[..., None] ** 0.5
        return max(
            _relative_error(self.reference.from_host(result), expected, typical)
            for result, expected in zip(results, self.expected, strict=True)
        )

    def _get_assignment_error(self, chosen: HostArray) -> float:
        """Compares distances, as f32 cannot tell near ties apart."""
        points, centroids = self.inputs
        if chosen.min() < 0 or chosen.max() >= len(centroids):
            return math.inf
        actual, expected = (
            ((points - centroids[indices]) ** 2).sum(-1)
            for indices in (chosen, self.expected[0])
        )
        return _relative_error(actual, expected, typical=0)
