# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compares the attention example with float64. Arguments go to uop-run."""

import subprocess
import sys
import tempfile
from pathlib import Path

import ml_dtypes
import numpy as np

rng = np.random.default_rng(0)
# Scores this spread out make the running maximum matter.
arrays = [
    (2 * rng.normal(size=(2, 256, 64))).astype(ml_dtypes.bfloat16) for _ in "oqkv"
]
with tempfile.TemporaryDirectory() as folder:
    paths = [Path(folder, f"{name}.npy") for name in "oqkv"]
    for path, array in zip(paths, arrays, strict=True):
        np.save(path, array)
    inputs = [f"--input={path}" for path in paths]
    subprocess.run(
        ["uop-run", *sys.argv[1:], *inputs, f"--output={paths[0]}"], check=True
    )
    actual = np.load(paths[0]).view(ml_dtypes.bfloat16).astype(float)

q, k, v = (array.astype(float) for array in arrays[1:])
scores = q @ k.mT / 8
weights = np.exp(scores - scores.max(-1, keepdims=True))
expected = weights @ v / weights.sum(-1, keepdims=True)
# The weights and the result are each rounded to bf16 once.
error = np.linalg.norm(actual - expected) / np.linalg.norm(expected)
assert error < 2**-8, error
