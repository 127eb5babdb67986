# RUN: %python %s
"""Sweeps the f32 functions that uop-legalize spells out, over every exponent.

The arguments are flags of uop-run.
"""

import math
import sys

import numpy as np
from elementwise import Case, count_ulps, run

FUNCTIONS = {
    "exp": (np.exp, 4),
    "exp2": (np.exp2, 4),
    "log": (np.log, 4),
    "tanh": (np.tanh, 4),
    "erf": (np.vectorize(math.erf), 16),
    "rsqrt": (lambda x: 1 / np.sqrt(x), 4),
    "tan": (np.tan, 4),
    "atan": (np.arctan, 4),
    "atanh": (np.arctanh, 4),
    "cbrt": (np.cbrt, 4),
    "expm1": (np.expm1, 4),
    "log1p": (np.log1p, 4),
    "erfc": (np.vectorize(math.erfc), 16),
    "log2": (np.log2, 4),
    "sin": (np.sin, 4),
    "cos": (np.cos, 4),
    "powf": (lambda x: np.power(x, y.astype(np.float64)), 16),
    "atan2": (lambda x: np.arctan2(x, y.astype(np.float64)), 4),
}

np.seterr(all="ignore")
every_exponent = np.arange(0, 2**32, 2039).astype(np.uint32).view(np.float32)
special = [0.0, -0.0, np.inf, -np.inf, np.nan, 1, -1, 2**-149, 2**-126, 3.4028235e38]
# Where results overflow or vanish, and where formulas meet.
edges = [88.72284, -87.33655, -103.97208, 128, -126, -149, -150, 0.625, 3.85, 1]
# The last is the f32 that lies closest to a multiple of pi/2.
edges += [0.5, np.pi / 4, np.pi / 2, np.pi, 10.05, 2.0**19, 16367173 * 2.0**72]
around_edges = np.float32(edges).view(np.int32)[:, None] + np.arange(-512, 512)
x = np.concatenate(
    [
        np.float32(special),
        around_edges.astype(np.int32).view(np.float32).ravel(),
        np.linspace(-4, 4, 1_000_001, dtype=np.float32),
        every_exponent,
    ]
)
x = x[: len(x) // 16 * 16]

generator = np.random.default_rng(0)
y = generator.permutation(x)
# Most powers of such pairs overflow or vanish, so some exponents are made to fit.
fitted = generator.uniform(-155, 135, len(x)) / np.log2(abs(x.astype(np.float64)))
y[::4], y[1::8] = fitted[::4], np.round(fitted[1::8])
# And each pair of special values meets.
pairs = np.meshgrid(*[np.float32([*special, -2, 0.5, -0.5, 3, -3, -(2**24)])] * 2)
x, y = (np.append(both, p) for both, p in zip((x, y), pairs, strict=True))
cases = [
    Case(f"%r = math.{name} %x{', %y' * (name in ('atan2', 'powf'))} : <f32>", "f32")
    for name in FUNCTIONS
]
results = run({"x": ("f32", x), "y": ("f32", y)}, cases, 16, sys.argv[1:])
for (name, (function, limit)), result in zip(FUNCTIONS.items(), results, strict=True):
    ulps = count_ulps(result, function(x.astype(np.float64)))
    worst = ulps.argmax()
    print(f"{name}: {ulps[worst]:.2f} ULP at {x[worst]!r}")
    assert ulps[worst] <= limit
