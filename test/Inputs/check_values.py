# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs programs with uop-run, and compares their results with NumPy's.

Usage: check_values.py FILE... [--warp-size=W] [flags of uop-run]

`// -----` parts a file into programs. Comments in each say what to do with it:

    // INPUT: f32([1, 2])          an argument, or a list of them, in Python
    // RESULT: x0 + 1              a result, exactly; x0, x1... are the arguments
    // RESULT-NEAR 1e-6: exp(x0)   a result, within a relative and absolute error
    // FAULT: divides by zero      text of the error on the next line
    // PROGRAM: text               the program, if it is not the rest of the part

Expressions see NumPy's names, the element types, `normal(shape, type)`, the modules
`generated`, `references` and `simt`, the list `inputs`, the file's directory as `here`,
and `W` (32 by default). Exact results must have the right type, and the right sign on
their zeros.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

import generated
import ml_dtypes
import numpy as np
import references
import simt

TYPES = {
    "i1": np.bool_,
    "i8": np.int8,
    "i16": np.int16,
    "i32": np.int32,
    "i64": np.int64,
    "e4m3": ml_dtypes.float8_e4m3fn,
    "e5m2": ml_dtypes.float8_e5m2,
    "bf16": ml_dtypes.bfloat16,
    "f16": np.float16,
    "f32": np.float32,
    "f64": np.float64,
}
DIRECTIVE = re.compile(r"// (INPUT|RESULT|RESULT-NEAR (\S+)|FAULT|PROGRAM): (.*)")


def make_scope(path, warp_size):
    generator = np.random.default_rng(0)
    scope = {name: getattr(np, name) for name in np.__all__}
    for name, type in TYPES.items():
        scope[name] = lambda values, type=type: np.asarray(values).astype(type)
    scope["normal"] = lambda shape, cast: cast(generator.standard_normal(shape))
    scope["W"] = warp_size
    return scope | {
        "generated": generated,
        "references": references,
        "simt": simt,
        "here": path.parent,
        "inputs": [],
    }


def compare(actual, expected, tolerance):
    if actual.dtype.kind == "V":
        actual = actual.view(expected.dtype)
    assert actual.shape == expected.shape, f"{actual.shape} is not {expected.shape}"
    if expected.dtype.kind == "c":
        assert actual.dtype == expected.dtype, f"{actual.dtype} is not {expected.dtype}"
        compare(actual.real, expected.real, tolerance)
        compare(actual.imag, expected.imag, tolerance)
        return
    if tolerance:
        np.testing.assert_allclose(
            actual.astype(float), expected.astype(float), tolerance, tolerance
        )
        return
    assert actual.dtype == expected.dtype, f"{actual.dtype} is not {expected.dtype}"
    if actual.dtype.kind in "biu":
        assert np.array_equal(actual, expected), f"got\n{actual}\nfor\n{expected}"
        return
    actual, expected = actual.astype(float), expected.astype(float)
    np.testing.assert_array_equal(actual, expected)
    zeros = expected == 0
    np.testing.assert_array_equal(
        np.signbit(actual[zeros]), np.signbit(expected[zeros])
    )


def check(text, scope, flags, directory):
    program = directory / "program.mlir"
    program.write_text(text)
    inputs, results, fault = [], [], None
    for match in DIRECTIVE.finditer(text):
        kind, tolerance, operand = match.groups()
        if kind == "FAULT":
            fault = f":{text.count(chr(10), 0, match.end()) + 2}:", operand
        elif kind == "PROGRAM":
            program.write_text(eval(operand, scope))
        elif kind == "INPUT":
            value = eval(operand, scope)
            for array in value if isinstance(value, list) else [value]:
                name = f"x{len(inputs)}"
                scope[name] = array
                scope["inputs"].append(array)
                inputs.append(directory / f"{name}.npy")
                np.save(inputs[-1], array)
        else:
            path = directory / f"result{len(results)}.npy"
            results.append(
                (path, np.asarray(eval(operand, scope)), float(tolerance or 0))
            )
    assert results or fault, "the program has nothing to check"

    command = ["uop-run", program, *flags, *(f"--input={path}" for path in inputs)]
    command += [f"--output={path}" for path, _, _ in results]
    process = subprocess.run(command, capture_output=True, text=True)
    assert process.returncode == (1 if fault else 0), (
        f"exit status {process.returncode}\n{process.stderr}"
    )
    if fault:
        assert all(part in process.stderr.splitlines()[0] for part in fault), (
            process.stderr
        )
    for path, expected, tolerance in results:
        compare(np.load(path, mmap_mode="r"), expected, tolerance)


def main(check=check):
    np.seterr(all="ignore")
    flags = [argument for argument in sys.argv[1:] if argument.startswith("-")]
    paths = [Path(argument) for argument in sys.argv[1:] if argument not in flags]
    warp_size = 32
    for flag in [flag for flag in flags if flag.startswith("--warp-size=")]:
        warp_size = int(flag.partition("=")[2])
        flags.remove(flag)
    assert paths, "no files"
    failures = 0
    for path in paths:
        line = 0
        for part in path.read_text().split("// -----"):
            try:
                with tempfile.TemporaryDirectory() as directory:
                    scope = make_scope(path, warp_size)
                    # Blank lines keep the line numbers of diagnostics right.
                    check("\n" * line + part, scope, flags, Path(directory))
            except AssertionError as error:
                failures += 1
                print(f"{path}:{line + 1}: {error}\n", file=sys.stderr)
            line += part.count("\n")
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
