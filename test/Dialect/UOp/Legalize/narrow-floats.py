# RUN: %python %s
"""Converts every narrow float, and what lies at each boundary of rounding.

The arguments are flags of uop-run, and `--no-f64` for a target that lacks it.
"""

import sys

import numpy as np
from elementwise import DTYPES, Case, run

FLAGS = [flag for flag in sys.argv[1:] if flag != "--no-f64"]
WIDE = ["f32"] if "--no-f64" in sys.argv else ["f32", "f64"]
NARROW = ["f8E4M3FN", "f8E5M2", "f8E4M3FNUZ", "f8E5M2FNUZ", "f16", "bf16"]


def get_all(dtype):
    width = np.dtype(dtype).itemsize
    return np.arange(256**width).astype(f"u{width}").view(dtype)


def get_boundaries(dtype):
    """Returns each midpoint, and what lies below it, at it and above it round to."""
    numbers = get_all(dtype).astype(np.float64)
    below = numbers[np.isfinite(numbers) & ~np.signbit(numbers)]
    above = np.append(below[1:], 2 * below[-1] - below[-2])
    middle = (below + above) / 2
    above[-1] = numbers[len(below)]
    return middle, below, np.where(np.arange(len(below)) % 2, above, below), above


def list_conversions(name):
    """Yields an op, its two types, its operands and its results."""
    numbers = get_all(DTYPES[name])
    middle, *rounded = get_boundaries(DTYPES[name])
    overflow = rounded[-1][-1]

    def negate(values):
        return 0 - values if name.endswith("UZ") else -values

    for wide in WIDE:
        yield "extf", name, wide, numbers, numbers.astype(np.float64)
        ties = middle.astype(DTYPES[wide])
        extremes = np.array([np.inf, np.finfo(ties.dtype).max, np.nan], ties.dtype)
        values = [np.nextafter(ties, 0), ties, np.nextafter(ties, np.inf), extremes]
        values = np.concatenate([*values, rounded[0].astype(ties.dtype)])
        right = np.concatenate([*rounded, [overflow, overflow, np.nan], rounded[0]])
        yield "truncf", wide, name, np.r_[values, -values], np.r_[right, negate(right)]

    for integer, limit in (("i32", 2.0**31), ("i64", 2.0**63)):
        chosen = (middle < limit) & (middle % 1 == 0)
        ties = middle[chosen].astype(np.int64)
        values = np.r_[ties - 1, ties, ties + 1]
        right = np.concatenate([part[chosen] for part in rounded])
        yield "uitofp", integer, name, values, right
        yield "sitofp", integer, name, -values, -right


def check(conversions):
    count = -(-max(len(values) for *_, values, _ in conversions) // 16) * 16
    inputs, cases = {}, []
    for number, (op, source, result, values, _) in enumerate(conversions):
        inputs[f"x{number}"] = source, np.resize(values, count)
        text = f"%r = arith.{op} %x{number} : <{source}> to <{result}>"
        cases.append(Case(text, result))
    for lanes in (None, 4):
        results = run(inputs, cases, lanes, FLAGS)
        for (*op, values, right), actual in zip(conversions, results, strict=True):
            actual = actual[: len(right)].astype(np.float64)
            same = (actual == right) & (np.signbit(actual) == np.signbit(right))
            wrong = ~same & ~(np.isnan(actual) & np.isnan(right))
            assert not wrong.any(), (op, values[wrong], actual[wrong], right[wrong])


np.seterr(all="ignore")
for names in (NARROW[:2], NARROW[2:4], NARROW[4:5], NARROW[5:]):
    check([conversion for name in names for conversion in list_conversions(name)])
