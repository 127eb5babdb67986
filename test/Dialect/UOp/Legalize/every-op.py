# RUN: %python %s
"""Runs each arith and math op on each type, as scalars and as vectors.

The interpreter, on the ops as they are written, gives the right answers. The
arguments are flags of uop-run, and those of `main`.
"""

import argparse
import itertools
import sys

import ml_dtypes
import numpy as np
from elementwise import DTYPES, Case, count_ulps, run, write_kernel

INTEGERS = {"i1": 1, "i8": 8, "i16": 16, "i32": 32, "i64": 64, "index": 64}
FLOATS = {name: 8 for name in DTYPES if name.startswith("f8")}
FLOATS |= {"f16": 16, "bf16": 16, "f32": 32, "f64": 64}
EXACT_FUNCTIONS = "absf ceil floor round roundeven sqrt trunc"
FUNCTIONS = """acos acosh asin asinh atan atanh cbrt cos cosh erf erfc exp exp2 expm1
    log log10 log1p log2 rsqrt sin sinh tan tanh"""


def apply(names, operands, type, result=None):
    return [
        Case(f"%r = {name} {operands} : <{type}>", result or type) for name in names
    ]


def cast(op, operand, source, results):
    return [
        Case(f"%r = arith.{op} {operand} : <{source}> to <{result}>", result)
        for result in results
    ]


def prefix(start, names):
    return [start + name for name in names.split()]


def make_integer_test(type):
    width = INTEGERS[type]
    top = 2 ** (width - 1)
    values = [0, 1, -1, 2, -2, 3, 7, -7, top - 1, -top, 1 - top, top // 3]
    pairs = np.array(list(itertools.product(values, values)))
    a, b = (pairs & 1 if width == 1 else pairs).T
    # What arith leaves undefined is avoided.
    divisor = np.where((b == 0) | ((a == -top) & (b == -1)), 1 if width == 1 else 5, b)
    inputs = {
        "a": (type, a),
        "b": (type, b),
        "d": (type, divisor),
        "s": (type, b % width),
        "base": (type, np.where(a == 0, 1, a)),
        "c": ("i1", np.arange(len(a)) % 3 == 0),
    }
    binary = "addi subi muli andi ori xori minsi maxsi minui maxui"
    cases = apply(prefix("arith.", binary), "%a, %b", type)
    cases += apply(prefix("arith.", "divui remui ceildivui"), "%a, %d", type)
    if width > 1:
        signed = "divsi remsi ceildivsi floordivsi"
        cases += apply(prefix("arith.", signed), "%a, %d", type)
    cases += apply(prefix("arith.", "shli shrsi shrui"), "%a, %s", type)
    cases += apply(prefix("math.", "absi ctlz cttz ctpop"), "%a", type)
    predicates = prefix("arith.cmpi ", "eq ne slt sle sgt sge ult ule ugt uge")
    cases += apply(predicates, ", %a, %b", type, "i1")
    cases.append(Case(f"%r = arith.select %c, %a, %b : <i1>, <{type}>", type))
    for op in ("mulsi_extended", "mului_extended"):
        cases.append(Case(f"%rlow, %r = arith.{op} %a, %b : <{type}>", type))
    carry = f"%rsum, %r = arith.addui_extended %a, %b : <{type}>, <i1>"
    cases.append(Case(carry, "i1"))

    sized = [name for name in INTEGERS if name != "index"]
    for op in ("index_cast", "index_castui"):
        cases += cast(op, "%a", type, sized if type == "index" else ["index"])
    if type != "index":
        cases += apply(["math.ipowi"], "%base, %b", type) if width > 1 else []
        cases += cast("trunci", "%a", type, [t for t in sized if INTEGERS[t] < width])
        for op in ("extsi", "extui"):
            cases += cast(op, "%a", type, [t for t in sized if INTEGERS[t] > width])
        for op in ("sitofp", "uitofp"):
            cases += cast(op, "%a", type, FLOATS)
    return inputs, cases, []


def make_float_test(type):
    info = ml_dtypes.finfo(DTYPES[type])
    values = [0.0, -0.0, 0.5, -0.75, 1, 2.5, -3, np.inf, -np.inf, np.nan]
    values += [float(info.max), float(info.smallest_subnormal)]
    a, b = np.array(list(itertools.product(values, values))).T
    inputs = {
        "a": (type, a),
        "b": (type, b),
        # maxnumf and minnumf may give either zero.
        "nonzero": (type, np.where(b == 0, 4, b)),
        "small": (type, np.where(abs(a) < 4, abs(a), 100)),
        "signed": (type, np.where(np.isnan(b.astype(DTYPES[type])), -1, b)),
        "n": ("i32", np.arange(len(a)) % 7 - 3),
    }
    binary = "addf subf mulf divf remf maximumf minimumf"
    exact = apply(prefix("arith.", binary), "%a, %b", type)
    exact += apply(prefix("arith.", "maxnumf minnumf"), "%a, %nonzero", type)
    exact += apply(["math.copysign"], "%a, %signed", type)
    exact += apply(["math.fma"], "%a, %b, %small", type)
    exact += apply(["arith.negf", *prefix("math.", EXACT_FUNCTIONS)], "%a", type)
    exact += apply(prefix("math.is", "nan inf finite normal"), "%a", type, "i1")
    predicates = "oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno"
    exact += apply(prefix("arith.cmpf ", predicates), ", %a, %b", type, "i1")
    negated = f"%rlow = arith.negf %small : <{type}>\n"
    clamp = f"%r = math.clampf %a to [%rlow, %small] : <{type}>"
    exact.append(Case(negated + clamp, type))
    for result in ("i8", "i16", "i32", "i64"):
        exact += cast("fptoui", "%small", type, [result])
        convert = f"%r = arith.fptosi %rlow : <{type}> to <{result}>"
        exact.append(Case(negated + convert, result))
    exact += cast("extf", "%a", type, [t for t in FLOATS if FLOATS[t] > FLOATS[type]])
    exact += cast("truncf", "%a", type, [t for t in FLOATS if FLOATS[t] < FLOATS[type]])
    exact += cast("bitcast", "%signed", type, [f"i{FLOATS[type]}"])

    near = apply(prefix("math.", FUNCTIONS), "%a", type)
    near += apply(["math.atan2", "math.powf"], "%a, %b", type)
    near.append(Case(f"%r = math.fpowi %a, %n : <{type}>, <i32>", type))
    near.append(Case(f"%rsin, %r = math.sincos %a : <{type}>", type))
    return inputs, exact, near


def check(type, options, flags):
    make_test = make_integer_test if type in INTEGERS else make_float_test
    inputs, exact, near = make_test(type)
    cases = [case for case in exact + near if case.result not in options.skip]
    if options.print:
        program = write_kernel(inputs, cases, options.lanes[0])
        print(program.replace("@apply", f"@{type}").replace("@main", f"@main_{type}"))
        return 0

    failures = 0
    expected = run(inputs, cases, None, ["--device=interp", "--as-is"])
    for lanes in options.lanes:
        results = []
        for first in range(0, len(cases), options.batch):
            results += run(inputs, cases[first : first + options.batch], lanes, flags)
        for case, actual, right in zip(cases, results, expected, strict=True):
            if case.result in INTEGERS:
                wrong = actual != right
            else:
                limit = 0 if case in exact else 4 if FLOATS[type] >= 32 else 1
                wrong = count_ulps(actual, right.astype(np.float64)) > limit
            if wrong.any():
                failures += 1
                at = wrong.argmax()
                operands = {name: array[at] for name, (_, array) in inputs.items()}
                print(case.text, lanes, operands, actual[at], "is not", right[at])
    return failures


def main():
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("--types", nargs="+", default=DTYPES)
    parser.add_argument("--skip", nargs="+", default=[], help="types to leave out")
    parser.add_argument("--lanes", nargs="+", type=int, default=[0, 3, 4])
    parser.add_argument("--batch", type=int, default=1000, help="ops in a kernel")
    parser.add_argument("--print", action="store_true", help="and run nothing")
    options, flags = parser.parse_known_args()
    np.seterr(all="ignore")
    types = [type for type in options.types if type not in options.skip]
    sys.exit(sum(check(type, options, flags) for type in types) != 0)


main()
