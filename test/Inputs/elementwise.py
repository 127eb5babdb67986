# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Applies arith and math ops to arrays, in kernels of the program form."""

import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import ml_dtypes
import numpy as np

DTYPES = {
    "i1": np.bool_,
    "i8": np.int8,
    "i16": np.int16,
    "i32": np.int32,
    "i64": np.int64,
    "index": np.int64,
    "f8E4M3FN": ml_dtypes.float8_e4m3fn,
    "f8E5M2": ml_dtypes.float8_e5m2,
    "f8E4M3FNUZ": ml_dtypes.float8_e4m3fnuz,
    "f8E5M2FNUZ": ml_dtypes.float8_e5m2fnuz,
    "f16": np.float16,
    "bf16": ml_dtypes.bfloat16,
    "f32": np.float32,
    "f64": np.float64,
}


class Case(NamedTuple):
    """Ops that define %r, of type `result`, from the inputs' names.

    `<T>` in `text` stands for T, or for a vector of T.
    """

    text: str
    result: str


def write_kernel(inputs, cases, lanes):
    """`inputs` maps names to (type, array). `lanes` is None for scalars."""
    count = len(next(iter(inputs.values()))[1])
    step = lanes or 1
    assert count % step == 0

    def access(buffer, type):
        vector = f", vector<{lanes}x{type}>" if lanes else ""
        return f"{buffer}[%i * {step}] : memref<{count}x{type}>{vector}"

    parameters = [f"%in_{n}: memref<{count}x{t}>" for n, (t, _) in inputs.items()]
    lines = ["%i = uop.special gidx 0"]
    lines += [
        f"%{name} = uop.load {access(f'%in_{name}', type)}"
        for name, (type, _) in inputs.items()
    ]
    for number, (text, result) in enumerate(cases):
        for type in DTYPES:
            text = text.replace(
                f"<{type}>", f"vector<{lanes}x{type}>" if lanes else type
            )
        parameters.append(f"%out{number}: memref<{count}x{result}> {{uop.result}}")
        lines.append(text.replace("%r", f"%r{number}_"))
        lines.append(f"uop.store %r{number}_, {access(f'%out{number}', result)}")

    parameters_text = ", ".join(parameters)
    names = ", ".join(parameter.split(":")[0] for parameter in parameters)
    types = ", ".join(parameter.split()[1] for parameter in parameters)
    body = "\n".join(lines)
    return f"""
uop.kernel @apply({parameters_text.replace(" {uop.result}", "")})
    attributes {{grid = array<i64: {count // step}, 1, 1>}} {{
{body}
}}
func.func @main({parameters_text}) {{
  uop.launch @apply({names}) : {types}
  return
}}
"""


def run(inputs, cases, lanes, flags):
    """Returns an array for each case."""
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        command = ["uop-run", "-", *flags]
        for key, (type, array) in inputs.items():
            np.save(directory / f"{key}.npy", array.astype(DTYPES[type]))
            command.append(f"--input={directory / key}.npy")
        paths = [directory / f"out{number}.npy" for number in range(len(cases))]
        command += [f"--output={path}" for path in paths]
        program = write_kernel(inputs, cases, lanes)
        subprocess.run(command, input=program, text=True, check=True)
        return [
            np.load(path).view(DTYPES[case.result])
            for path, case in zip(paths, cases, strict=True)
        ]


def count_ulps(actual, exact):
    """Returns how many units in the last place `actual` is from float64 `exact`.

    A wrong NaN, infinity or sign of zero is infinitely far.
    """
    info = ml_dtypes.finfo(actual.dtype)
    wide = actual.astype(np.float64)
    rounded = exact.astype(actual.dtype).astype(np.float64)
    exponent = np.frexp(np.maximum(abs(exact), float(info.smallest_normal)))[1]
    ulps = abs(wide - exact) / np.ldexp(float(info.eps), exponent - 1)
    same = (wide == rounded) & (np.signbit(wide) == np.signbit(rounded))
    same |= np.isnan(wide) & np.isnan(rounded)
    special = ~np.isfinite(wide) | ~np.isfinite(rounded) | (exact == 0)
    return np.where(special, np.where(same, 0, np.inf), ulps)
