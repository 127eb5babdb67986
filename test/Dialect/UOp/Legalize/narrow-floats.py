# RUN: %python %s
"""Converts every narrow float, and what lies at each boundary of rounding.

The arguments are flags of uop-run.
"""

import sys

import numpy as np
from elementwise import DTYPES, Case, run


def get_all(dtype):
    width = np.dtype(dtype).itemsize
    return np.arange(256**width).astype(f"u{width}").view(dtype)


def check(source, values, op, result, expected):
    case = Case(f"%r = arith.{op} %x : <{source}> to <{result}>", result)
    values, expected = (np.resize(a, len(a) + -len(a) % 16) for a in (values, expected))
    for lanes in (None, 16):
        (actual,) = run({"x": (source, values)}, [case], lanes, sys.argv[1:])
        actual = actual.astype(np.float64)
        same = (actual == expected) & (np.signbit(actual) == np.signbit(expected))
        wrong = ~same & ~(np.isnan(actual) & np.isnan(expected))
        assert not wrong.any(), (case, values[wrong], actual[wrong], expected[wrong])


def get_boundaries(dtype):
    """Returns each midpoint, and what lies below it, at it and above it round to."""
    numbers = get_all(dtype).astype(np.float64)
    below = numbers[np.isfinite(numbers) & ~np.signbit(numbers)]
    above = np.append(below[1:], 2 * below[-1] - below[-2])
    middle = (below + above) / 2
    above[-1] = numbers[len(below)]
    return middle, below, np.where(np.arange(len(below)) % 2, above, below), above


np.seterr(all="ignore")
for name in ("f8E4M3FN", "f8E5M2", "f16", "bf16"):
    numbers = get_all(DTYPES[name])
    middle, *rounded = get_boundaries(DTYPES[name])
    overflow = rounded[-1][-1]
    for wide in ("f32", "f64"):
        check(name, numbers, "extf", wide, numbers.astype(np.float64))
        ties = middle.astype(DTYPES[wide])
        extremes = np.array([np.inf, np.finfo(ties.dtype).max, np.nan], ties.dtype)
        values = [np.nextafter(ties, 0), ties, np.nextafter(ties, np.inf), extremes]
        values = np.concatenate([*values, rounded[0].astype(ties.dtype)])
        expected = np.concatenate([*rounded, [overflow, overflow, np.nan], rounded[0]])
        check(wide, np.r_[values, -values], "truncf", name, np.r_[expected, -expected])

    for integer, limit in (("i32", 2.0**31), ("i64", 2.0**63)):
        chosen = (middle < limit) & (middle % 1 == 0)
        ties = middle[chosen].astype(np.int64)
        values = np.r_[ties - 1, ties, ties + 1]
        expected = np.concatenate([part[chosen] for part in rounded])
        check(integer, values, "uitofp", name, expected)
        check(integer, -values, "sitofp", name, -expected)
