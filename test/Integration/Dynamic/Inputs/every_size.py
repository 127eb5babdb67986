# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compiles each program once, and runs it at sizes on both sides of its thresholds.

Usage: every_size.py SCRATCH TARGET DEVICE
"""

import subprocess
import sys
from pathlib import Path

import numpy as np

scratch, target, device = Path(sys.argv[1]), sys.argv[2], sys.argv[3]
scratch.mkdir(parents=True, exist_ok=True)
rng = np.random.default_rng(0)


def softmax(x):
    weights = np.exp(x - x.max(-1, keepdims=True, initial=-np.inf))
    return weights / weights.sum(-1, keepdims=True)


def causal_attention(q, k, v):
    hidden = np.arange(len(k)) > np.arange(len(q))[:, None]
    return softmax(np.where(hidden, -np.inf, q @ k.T)) @ v


def check(name, reference, cases):
    saved = scratch / f"{name}.uopc"
    source = Path(__file__).with_name("programs.mlir")
    flags = [f"--entry={name}", f"--target={target}"]
    subprocess.run(
        ["uop-compile", source, *flags, "--emit=program", "-o", saved], check=True
    )
    for shapes in cases:
        arrays = [rng.integers(-2, 3, shape).astype(np.float32) for shape in shapes]
        command = ["uop-run", saved, f"--device={device}"]
        for position, array in enumerate(arrays):
            np.save(scratch / f"{position}.npy", array)
            command.append(f"--input={scratch}/{position}.npy")
        subprocess.run([*command, f"--output={scratch}/out.npy"], check=True)
        actual = np.load(scratch / "out.npy")
        expected = reference(*(array.astype(float) for array in arrays))
        assert actual.shape == expected.shape, (name, shapes, actual.shape)
        np.testing.assert_allclose(actual, expected, 1e-5, 1e-5, True, str(shapes))


products = [(0, 5, 3), (4, 0, 3), (4, 5, 0), (1, 1, 1), (3, 70, 600), (64, 64, 64)]
products += [(67, 129, 35), (700, 9, 130), (9, 4500, 65), (1500, 8, 1100)]
products += [(90, 301, 1), (70, 45, 3), (5, 0, 2)]
check(
    "matmul",
    lambda a, b, c: a @ b + c,
    [[(m, k), (k, n), (m, n)] for m, k, n in products],
)
rows = [(0, 0), (0, 7), (5, 0), (1, 1), (3000, 4), (50, 11), (37, 12), (40, 300)]
rows += [(9, 1001), (3, 70001), (2, 65536), (1, 4096)]
check("row_sum", lambda x, y: x.sum(1) + y, [[shape, shape[:1]] for shape in rows])
check("softmax", lambda x, y: softmax(x), [[shape] * 2 for shape in rows])
check("transpose", lambda x, y: x.T, [[shape, shape[::-1]] for shape in rows])
check(
    "argmax",
    lambda x: x.argmax(1) if x.shape[1] else np.zeros(len(x)),
    [[shape] for shape in rows],
)
lengths = [(0, 5), (5, 0), (1, 1), (70, 70), (64, 128), (300, 33), (257, 257)]
check(
    "attention",
    causal_attention,
    [[(m, 16), (n, 16), (n, 24)] for m, n in lengths],
)
