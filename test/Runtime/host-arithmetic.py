# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# RUN: %python %s --device=interp --as-is
"""Compares each integer op of host code with Python's, at every width."""

import itertools
import operator
import subprocess
import sys


def signed(value, width):
    value %= 1 << width
    return value - (value >> (width - 1) << width)


def get_results(x, y, width):
    """Returns the results of each op that is defined for unsigned x and y."""
    a, b = signed(x, width), signed(y, width)
    results = {
        "addi": x + y, "subi": x - y, "muli": x * y,
        "andi": x & y, "ori": x | y, "xori": x ^ y,
        "minsi": min(a, b), "maxsi": max(a, b), "minui": min(x, y), "maxui": max(x, y),
        "mulsi_extended": a * b >> width, "mului_extended": x * y >> width,
        "addui_extended": (x + y) >> width,
        "divui": x // y, "remui": x % y, "ceildivui": -(-x // y),
        "cmpi eq,": x == y, "cmpi ne,": x != y,
    }  # fmt: skip
    for name in ("lt", "le", "gt", "ge"):
        results[f"cmpi s{name},"] = getattr(operator, name)(a, b)
        results[f"cmpi u{name},"] = getattr(operator, name)(x, y)
    if y < width:
        results |= {"shli": x << y, "shrsi": a >> y, "shrui": x >> y}
    if (a, b) != (-1 << (width - 1), -1):
        quotient = abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)
        results |= {"divsi": quotient, "remsi": a - quotient * b}
        results |= {"floordivsi": a // b, "ceildivsi": -(-a // b)}
    return results


def write_checks(x, y, width, number):
    """Adds each operand to an input that is 0, so that nothing is folded."""
    type = f"i{width}"
    for name, value in (("x", x), ("y", y)):
        yield f"%{name}c{number} = arith.constant {value} : {type}"
        yield f"%{name}{number} = arith.addi %{name}c{number}, %zero : {type}"
    for position, (op, value) in enumerate(get_results(x, y, width).items()):
        name = f"{number}_{position}"
        bits = 1 if op.startswith(("cmpi", "addui")) else width
        results = f"%low{name}, " * op.endswith("extended") + f"%got{name}"
        types = type + ", i1" * op.startswith("addui")
        yield f"{results} = arith.{op} %x{number}, %y{number} : {types}"
        yield f"%want{name} = arith.constant {value % (1 << bits)} : i{bits}"
        yield f"%ok{name} = arith.cmpi eq, %got{name}, %want{name} : i{bits}"
        yield f'uop.assert %ok{name}, "{op} {x} {y} is {{0}}"(%got{name}) : i{bits}'


def run(lines, width):
    body = "\n".join(lines)
    return subprocess.run(
        ["uop-run", *sys.argv[1:], "--input=0"],
        input=f"func.func @f(%zero: i{width}) {{\n{body}\nreturn\n}}",
        text=True,
        capture_output=True,
    )


for width in (1, 8, 16, 32, 64):
    half = 1 << (width - 1)
    values = sorted({v % (1 << width) for v in (0, 1, 3, 7, -1, -7, half - 1, half)})
    pairs = enumerate(itertools.product(values, values[1:]))
    done = run([s for n, (x, y) in pairs for s in write_checks(x, y, width, n)], width)
    assert done.returncode == 0, (width, done.stderr[:500])

lines = ["%q = arith.remui %zero, %zero : i8", "%bit = arith.trunci %q : i8 to i1"]
done = run([*lines, 'uop.assert %bit, "even"'], 8)
assert done.returncode == 1 and ":2:6: division by zero" in done.stderr, done.stderr
