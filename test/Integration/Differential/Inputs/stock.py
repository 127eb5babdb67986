# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs functions as stock MLIR lowers them: to plain loops, and then LLVM IR."""

import ctypes
import math
import shutil
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from elementwise import DTYPES

LIBRARIES = Path(shutil.which("mlir-opt")).resolve().parents[1] / "lib"
TO_LOOPS = """one-shot-bufferize=bufferize-function-boundaries,copy-before-write,\
allow-return-allocs-from-loops,function-boundary-type-conversion=identity-layout-map
convert-bufferization-to-memref convert-linalg-to-loops memref-expand
expand-strided-metadata lower-affine arith-expand llvm-request-c-wrappers"""
TO_LLVM = """convert-scf-to-cf convert-math-to-llvm convert-math-to-libm convert-to-llvm
reconcile-unrealized-casts"""


def build(text, directory):
    # LLVM has no 8-bit floats.
    passes = [*TO_LOOPS.split(), *["convert-arith-to-apfloat"] * ("f8E" in text)]
    flags = [f"--{name.replace(',', ' ')}" for name in passes + TO_LLVM.split()]
    path = tempfile.mktemp(".so", dir=directory)
    link = [f"-L{LIBRARIES}", f"-Wl,-rpath,{LIBRARIES}", "-fuse-ld=lld", "-lm"]
    link += ["-lmlir_c_runner_utils", "-lmlir_float16_utils", "-lmlir_apfloat_wrappers"]
    for command in (
        ["mlir-opt", *flags],
        ["mlir-translate", "--mlir-to-llvmir"],
        ["clang", "-w", "-xir", "-", "-fPIC", "-shared", "-o", path, *link],
    ):
        text = subprocess.run(
            command, input=text, stdout=subprocess.PIPE, text=True, check=True
        ).stdout
    return ctypes.CDLL(path)


def describe(array):
    """Returns a memref's descriptor."""
    strides = [math.prod(array.shape[axis + 1 :]) for axis in range(array.ndim)]
    words = [array.ctypes.data, array.ctypes.data, 0, *array.shape, *strides]
    return (ctypes.c_int64 * len(words))(*words)


def read(descriptor, element):
    """Returns a copy of a memref, which may be strided whatever its type says."""
    _, address, offset, *sizes = descriptor
    shape, strides = sizes[: len(sizes) // 2], sizes[len(sizes) // 2 :]
    dtype = np.dtype(np.uint8 if element == "i1" else DTYPES[element])
    if 0 in shape:
        return np.empty(shape, DTYPES[element])
    span = 1 + sum((n - 1) * stride for n, stride in zip(shape, strides, strict=True))
    data = ctypes.string_at(address + offset * dtype.itemsize, span * dtype.itemsize)
    array = np.ndarray(
        shape, dtype, data, strides=[n * dtype.itemsize for n in strides]
    )
    # Only the lowest bit of an i1's byte counts.
    return array & 1 != 0 if element == "i1" else array


def call(function, program):
    inputs = [np.array(array, order="C") for array in program.arrays]
    words = (ctypes.c_int64 * sum(3 + 2 * len(x.shape) for x in program.results))()
    function(words, *map(describe, inputs))
    results, rest = [], list(words)
    for x in program.results:
        count = 3 + 2 * len(x.shape)
        results.append(read(rest[:count], x.element))
        rest = rest[count:]
    return results


def run(programs):
    """Returns the results of each. The memory that they allocate is never freed."""
    texts = [each.text(each.results, f"f{n}") for n, each in enumerate(programs)]
    results = {}
    with tempfile.TemporaryDirectory() as directory:
        for has_fp8 in (False, True):
            numbers = [n for n, text in enumerate(texts) if ("f8E" in text) == has_fp8]
            library = numbers and build("".join(texts[n] for n in numbers), directory)
            for n in numbers:
                results[n] = call(library[f"_mlir_ciface_f{n}"], programs[n])
    return [results[n] for n in range(len(programs))]
