#!/usr/bin/env python3
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs a program as uop-run does, but by building its standalone source.

It knows the program only from the header. $CC is the compiler and its flags.
Other flags go to uop-compile.
"""

import argparse
import contextlib
import ctypes
import json
import math
import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from ctypes import byref, c_int64, c_size_t, c_void_p
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

# The bytes for what the data decide the size of.
ROOM = 1 << 20
WARNINGS = ["-Wall", "-Wextra", "-Werror", "-Wno-psabi"]
DTYPES = {"i1": "?", "bf16": "V2", "cf32": "f4", "cf64": "f8"} | {
    f"{name}{8 * size}": f"{name[0]}{size}"
    for name in ("i", "ui", "f")
    for size in (1, 2, 4, 8)
}


class Cpu:
    target = "clang"
    stream: c_void_p | None = None

    def get_command(self, stem: Path) -> list[str]:
        compiler = shlex.split(os.environ.get("CC", "clang-22 -O2 -march=native"))
        return [*compiler, *WARNINGS, "-fPIC", f"{stem}.c", "-pthread", "-lm"]

    def upload(self, array: Array) -> c_void_p:
        return c_void_p(array.ctypes.data)

    def download(self, memory: c_void_p, array: Array) -> None:
        pass


class OpenCL(Cpu):
    target = "opencl:cl_khr_fp64"

    def __init__(self) -> None:
        self.api = api = ctypes.CDLL("libOpenCL.so.1")
        for create in (api.clCreateContext, api.clCreateCommandQueue):
            create.restype = c_void_p
        api.clCreateBuffer.restype = c_void_p
        platform, device, any_type = c_void_p(), c_void_p(), c_int64(0xFFFFFFFF)
        api.clGetPlatformIDs(1, byref(platform), None)
        api.clGetDeviceIDs(platform, any_type, 1, byref(device), None)
        context = api.clCreateContext(None, 1, byref(device), None, None, None)
        self.context = c_void_p(context)
        queue = api.clCreateCommandQueue(self.context, device, c_int64(0), None)
        self.stream = c_void_p(queue)

    def get_command(self, stem: Path) -> list[str]:
        return [*super().get_command(stem), "-l:libOpenCL.so.1"]

    def upload(self, array: Array) -> c_void_p:
        copy, size, data = (
            c_int64(1 << 5),
            c_size_t(array.nbytes),
            super().upload(array),
        )
        return c_void_p(self.api.clCreateBuffer(self.context, copy, size, data, None))

    def download(self, memory: c_void_p, array: Array) -> None:
        span = c_size_t(0), c_size_t(array.nbytes), super().upload(array)
        self.api.clEnqueueReadBuffer(self.stream, memory, 1, *span, 0, None, None)


class Cuda(Cpu):
    def __init__(self) -> None:
        self.api = api = ctypes.CDLL("libcuda.so.1")
        context, self.stream = c_void_p(), c_void_p()
        major, minor = ctypes.c_int(), ctypes.c_int()
        api.cuInit(0)
        api.cuDeviceComputeCapability(byref(major), byref(minor), 0)
        api.cuDevicePrimaryCtxRetain(byref(context), 0)
        api.cuCtxSetCurrent(context)
        api.cuStreamCreate(byref(self.stream), 0)
        self.target = f"cuda:sm_{major.value}{minor.value}"

    def get_command(self, stem: Path) -> list[str]:
        command = re.findall("with: (.*) -c", stem.with_suffix(".h").read_text())[0]
        return [*command.split(), "-Xcompiler=-fPIC", f"{stem}.cu"]

    def upload(self, array: Array) -> c_void_p:
        memory, size = c_void_p(), c_size_t(array.nbytes)
        self.api.cuMemAlloc_v2(byref(memory), size)
        self.api.cuMemcpyHtoD_v2(memory, super().upload(array), size)
        return memory

    def download(self, memory: c_void_p, array: Array) -> None:
        self.api.cuMemcpyDtoH_v2(super().upload(array), memory, c_size_t(array.nbytes))


DEVICES = {"cpu": Cpu, "opencl": OpenCL, "cuda": Cuda}


@dataclass
class Value:
    """An input or a result, as the header describes it."""

    element: str
    # None for a scalar.
    shape: list[str] | None
    is_updated: bool

    @property
    def dtype(self) -> np.dtype[Any]:
        return np.dtype(DTYPES.get(self.element, "V1"))

    def read(self, spec: str) -> Array:
        if not spec.endswith(".npy"):
            return np.array(json.loads(spec), self.dtype)
        # NumPy cannot read back all that ml_dtypes saves.
        with open(spec, "rb") as file:
            header, _, data = file.read().partition(b"\n")
        shape = re.findall(rb"\d+", header.partition(b"'shape'")[2])
        order: Any = "F" if b"True" in header else "C"
        extents = [*map(int, shape)]
        aligned = self.make(extents + [2] * self.element.startswith("c"))
        view = self.present(aligned)
        view[...] = np.frombuffer(data, view.dtype).reshape(extents, order=order)
        return aligned

    def make(self, shape: Sequence[int]) -> Array:
        """Returns all ones, aligned as uop-run's arrays are."""
        size = math.prod(shape) * self.dtype.itemsize
        alignment = 2 << 20 if size >= 2 << 20 else 64
        memory = np.full(size + 2 * alignment, 255, np.uint8)
        start = -memory.ctypes.data % alignment
        return memory[start : start + size].view(self.dtype).reshape(shape)

    def present(self, array: Array) -> Array:
        is_complex = self.element.startswith("c")
        return array.view(f"c{2 * array.itemsize}")[..., 0] if is_complex else array


class Program:
    def __init__(self, device: Cpu, flags: Sequence[str], stem: Path) -> None:
        self.device = device
        command = ["uop-compile", *flags, "--standalone", "--name=entry", f"-o={stem}"]
        subprocess.run(command, check=True)
        build = [*device.get_command(stem), "-shared", "-o", f"{stem}.so"]
        subprocess.run(build, check=True)
        self.library = ctypes.CDLL(f"{stem}.so")
        self.library.entry_error.restype = ctypes.c_char_p
        self.header = stem.with_suffix(".h").read_text()
        self.inputs, self.results = self.describe("input"), self.describe("result")
        self.workspace = (c_int64 * (1 << 16))()
        self.workspace_bytes = 0

    def describe(self, noun: str) -> list[Value]:
        pattern = rf"//   {noun}\d+: (\w+)(\[(.*)\])?(, updated)?\n"
        return [
            Value(name, re.findall("[^,]+", shape) if array else None, bool(updated))
            for name, array, shape, updated in re.findall(pattern, self.header)
        ]

    def check(self, status: int) -> None:
        if status != 0:
            raise RuntimeError(self.library.entry_error().decode())

    def get_shapes(self, query: Sequence[Any]) -> list[Sequence[int]]:
        shapes: list[Any] = []
        dynamic = []
        for position, result in enumerate(self.results):
            static = re.search(rf"RESULT{position}_SHAPE {{(.*)}}", self.header)
            if static:
                shapes.append(json.loads(f"[{static[1]}]"))
            elif f"result{position}_bytes" in self.header:
                shapes.append([ROOM // result.dtype.itemsize])
            else:
                shapes.append((c_int64 * len(result.shape or []))())
                dynamic.append(shapes[-1])
        if dynamic:
            self.check(self.library.entry_shapes(*query, *dynamic))
        return [list(shape) for shape in shapes]

    def open_workspace(self, query: Sequence[Any]) -> None:
        self.library.entry_workspace_bytes.restype = c_size_t
        size = self.library.entry_workspace_bytes(*query)
        self.check(size == 0)
        size += ROOM * ("_bytes, int64_t shape" in self.header)
        if size > self.workspace_bytes:
            self.library.entry_close(self.workspace)
            memory = self.device.upload(np.full(size, 255, np.uint8))
            arguments = self.workspace, memory, c_size_t(size), self.device.stream
            self.check(self.library.entry_open(*arguments))
            self.workspace_bytes = size

    @contextlib.contextmanager
    def bind(
        self, specs: Sequence[str], outputs: list[Array]
    ) -> Iterator[Callable[[int], None]]:
        """Gives a function that makes some calls, and then adds to `outputs`."""
        arrays = [
            value.read(spec) for value, spec in zip(self.inputs, specs, strict=True)
        ]
        arguments: list[Any] = []
        query: list[Any] = []
        sizes: dict[str, c_int64] = {}
        for value, array in zip(self.inputs, arrays, strict=True):
            if value.shape is not None:
                arguments.append(self.device.upload(array))
                for extent, size in zip(value.shape, array.shape, strict=True):
                    if re.fullmatch(r"s\d+", extent):
                        sizes.setdefault(extent, c_int64(size))
                continue
            is_narrow = "f" in value.element and array.itemsize < 4
            bits = array.view(f"u{array.itemsize}") if is_narrow else array
            arguments.append(np.ctypeslib.as_ctypes_type(bits.dtype)(bits.item()))
            query += arguments[-1:] * ("f" not in value.element)
        query += sizes.values()
        for value, shape in zip(self.results, self.get_shapes(query), strict=True):
            arrays.append(value.make(shape))
            arguments.append(self.device.upload(arrays[-1]))
        rest: list[Any] = [*sizes.values()]
        found = {}
        for position, value in enumerate(self.results):
            if f"result{position}_bytes" in self.header:
                found[position] = (c_int64 * len(value.shape or []))()
                rest += c_size_t(ROOM), found[position]
        if self.device.stream:
            self.open_workspace(query)
            rest += self.workspace, self.device.stream

        def call(times: int) -> None:
            for _ in range(times):
                self.check(self.library.entry(*arguments, *rest))
            if self.device.stream:
                self.check(self.library.entry_finish(*rest[-2:]))

        call(1)
        count = len(self.inputs)
        for position, extents in found.items():
            used = arrays[count + position][: math.prod(extents)]
            arrays[count + position] = used.reshape([*extents])
        values = list(zip(self.inputs + self.results, arguments, arrays, strict=True))
        for value, memory, array in values[count:] + [
            each for each in values[:count] if each[0].is_updated
        ]:
            self.device.download(memory, array)
            outputs.append(value.present(array.copy()))
        yield call


def time_calls(call: Callable[[int], None], batch: int, seconds: float) -> float:
    samples: list[float] = []
    deadline = time.perf_counter() + seconds
    while (start := time.perf_counter()) < deadline or not samples:
        call(batch)
        samples.append((time.perf_counter() - start) / batch)
    return statistics.median(samples[len(samples) // 4 :]) * 1e6


def run(options: argparse.Namespace, flags: list[str], stem: Path) -> int:
    device = DEVICES[options.device]()
    target = f"--target={options.target or device.target}"
    program = Program(device, [*flags, target], stem)
    outputs: list[Array] = []
    status, count = 0, len(program.inputs)
    for number in range(options.calls):
        try:
            with program.bind(options.input[number * count :][:count], outputs) as call:
                if options.bench:
                    batch = 20 if device.stream else 1
                    median = time_calls(call, batch, options.bench_ms / 1000)
                    print(json.dumps({"median_us": median}))
        except RuntimeError as error:
            print(f"error: {error}", file=sys.stderr)
            status = 1
    if not options.output and not options.bench:
        print(*(array.tolist() for array in outputs), sep="\n")
    elif status == 0 and options.output:
        for path, array in zip(options.output, outputs, strict=True):
            np.save(path, array)
    return status


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--device", choices=DEVICES, default="cpu")
    parser.add_argument("--target")
    parser.add_argument("--input", action="append", default=[])
    parser.add_argument("--output", action="append", default=[])
    parser.add_argument("--calls", type=int, default=1)
    parser.add_argument("--bench", action="store_true")
    parser.add_argument("--bench-ms", type=int, default=500)
    parser.add_argument("--json", action="store_true")
    with tempfile.TemporaryDirectory() as directory:
        try:
            return run(*parser.parse_known_args(), Path(directory) / "program")
        except subprocess.CalledProcessError:
            return 1


if __name__ == "__main__":
    sys.exit(main())
