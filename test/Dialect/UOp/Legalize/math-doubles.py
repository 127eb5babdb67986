# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# RUN: %python %s
"""Sweeps the f64 functions that are spelled out for vectors, over every exponent."""

import numpy as np
from elementwise import Case, count_ulps, run

FUNCTIONS = {"exp": np.exp, "log": np.log, "tanh": np.tanh}

np.seterr(all="ignore")
generator = np.random.default_rng(0)
special = [0.0, -0.0, np.inf, -np.inf, np.nan, 1, -1, 2.0**-1074]
x = np.concatenate(
    [
        special,
        generator.integers(0, 2**64, 200_000, np.uint64).view(np.float64),
        *(generator.uniform(-limit, limit, 200_000) for limit in (2, 25, 750)),
    ]
)
cases = [Case(f"%r = math.{name} %x : <f64>", "f64") for name in FUNCTIONS]
results = run({"x": ("f64", x)}, cases, 8, [])
for (name, function), result in zip(FUNCTIONS.items(), results, strict=True):
    ulps = count_ulps(result, function(x.astype(np.longdouble)))
    print(f"{name}: {ulps.max():.2f} ULP at {x[ulps.argmax()]!r}")
    assert ulps.max() <= 4
