# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Checks each program of forms.mlir against PyTorch, and times it beside eager PyTorch.

The exit status is 1 if uopc fails or is wrong on any.
"""

import argparse
import functools
import json
import multiprocessing
import os
import re
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from contenders import CPU_REST_SECONDS, ENVIRONMENT, time_calls
from library import DTYPES, Array
from report import Result, Table
from torch.nn import functional
from with_torch import Eager

ROOT = Path(__file__).resolve().parents[2]

ELEMENTS = {
    "bf16": torch.bfloat16,
    "complex<f32>": torch.complex64,
    "f32": torch.float32,
    "i8": torch.int8,
    "i32": torch.int32,
    "ui8": torch.uint8,
}
# Of the error's norm, relative to the result's.
TOLERANCES = {
    torch.bfloat16: 4e-3,
    torch.complex64: 1e-5,
    torch.float32: 1e-5,
    torch.int32: 0,
}
# Every table that a program indexes has this many rows.
ROWS = 1024


def scf_for(start: Array, weights: Array) -> Array:
    state = start
    for _ in range(32):
        state = torch.baddbmm(start, state, weights, beta=1 / 32, alpha=1 / 32).tanh_()
    return state


def scf_while(x: Array) -> Array:
    while x.max() < 1000:
        x = x + x
    return x


@functools.cache
def get_global(shape: tuple[int, ...], device: str) -> Array:
    return torch.zeros(shape, device=device)


def use_global(x: Array) -> Array:
    most = get_global(x.shape, x.device)
    return torch.maximum(most, x, out=most) - x


def quantized_matmul(a: Array, b: Array) -> Array:
    product = torch._int_mm(a.flatten(0, 1), b).view(a.shape)
    return product.sub_(3 * b.sum(0, dtype=torch.int32))


def i4_weights(x: Array, packed: Array) -> Array:
    return x @ torch.stack([packed << 4 >> 4, packed >> 4], -1).flatten(1).float().T


def grouped_conv(x: Array, w: Array) -> Array:
    y = functional.conv2d(x.flatten(1, 2), w.flatten(0, 1), groups=len(w))
    return y.unflatten(1, w.shape[:2])


def tosa_conv(x: Array, w: Array, bias: Array) -> Array:
    y = functional.conv2d(x.permute(0, 3, 1, 2), w.permute(0, 3, 1, 2), bias, padding=1)
    return y.clamp_(0, 6).permute(0, 2, 3, 1)


def cache_update(cache: Array, row: Array) -> Array:
    cache[:, 100] = row
    return cache


IN_PYTORCH: dict[str, Callable[..., Array]] = {
    "calls": lambda x, y: x * x + y * y,
    "scf_for": scf_for,
    "scf_if": lambda x: x.exp() if x[0, 0, 0] > 0 else x.tanh(),
    "scf_while": scf_while,
    "globals": use_global,
    "unsigned": lambda pixels: pixels / 255,
    "max_pool": lambda x: functional.max_pool2d(x, 3, 2),
    "sum_pool": lambda x: functional.avg_pool2d(x, 2, divisor_override=1),
    "strided_conv": lambda x, w: functional.conv2d(x, w, stride=2),
    "dilated_conv": lambda x, w: functional.conv2d(x, w, dilation=2),
    "grouped_conv": grouped_conv,
    "depthwise_conv": lambda x, w: functional.conv2d(x, w[:, None], groups=len(w)),
    "softmax": lambda x: x.softmax(2),
    "pack": lambda x: x.view(-1, 128, 8, 32, 32).transpose(2, 3).contiguous(),
    "unpack": lambda tiles: tiles.transpose(2, 3).reshape(-1, 1024, 1024),
    "complex_matmul": torch.bmm,
    "quantized_matmul": quantized_matmul,
    "i4_weights": i4_weights,
    "bf16_accumulator": torch.bmm,
    "scan": lambda x: x.cumsum(2),
    "scatter": lambda x, at, rows: x.index_add(0, at[:, 0], rows[:, 0]),
    "sort": lambda x: x.sort(stable=True)[0],
    "top_k": lambda x: x.topk(16)[0],
    "attention": lambda *qkv: functional.scaled_dot_product_attention(
        *(x[None] for x in qkv)
    )[0],
    "tosa_conv": tosa_conv,
    "memref_matmul": lambda a, b, c: torch.bmm(a, b, out=c),
    "strided_argument": torch.exp,
    "affine_loops": lambda a, b, c: torch.bmm(a, b, out=c),
    "scf_loops": lambda x, y: torch.sub(x[:, 1:], x[:, :-1], out=y),
    "cache_update": cache_update,
}


class Form(NamedTuple):
    name: str
    text: str
    # Of the arguments.
    types: list[str]


def list_forms(batch: int) -> Iterator[Form]:
    template = string.Template(Path(__file__).with_name("forms.mlir").read_text())
    for text in template.substitute(N=batch).split("// -----"):
        aliases = dict(re.findall(r"^(!\w+) = (.*)", text, re.MULTILINE))
        [(name, arguments)] = re.findall(r"func.func @(\w+)\((.*?)\)", text)
        types = re.findall(r": ([^ ,]+)", arguments)
        yield Form(name, text, [aliases.get(type, type) for type in types])


def draw(type: str) -> Array:
    [(extents, element)] = re.findall(r"<((?:\d+x)*)(complex<\w+>|\w+)", type)[:1]
    shape, dtype = list(map(int, extents.split("x")[:-1])), ELEMENTS[element]
    if dtype.is_floating_point or dtype.is_complex:
        return torch.randn(shape, dtype=dtype)
    return torch.randint(ROWS, shape).to(dtype)


def is_right(path: Path, expected: Array) -> bool:
    actual = np.load(path)
    if expected.dtype == torch.bfloat16:
        actual = actual.view(DTYPES["bf16"]).astype(np.float32)
    if actual.shape != expected.shape:
        return False
    wide = torch.complex128 if expected.is_complex() else torch.float64
    error = torch.from_numpy(actual).to(expected.device, wide) - expected
    return bool(error.norm() <= TOLERANCES[expected.dtype] * expected.to(wide).norm())


def time_in_pytorch(name: str, inputs: Path, device: str, seconds: float) -> Any:
    torch.backends.cudnn.allow_tf32 = False
    call = functools.partial(IN_PYTORCH[name], *torch.load(inputs, device))
    call()
    return time_calls(call, Eager(device), seconds, device)


def run_form(
    form: Form, scratch: Path, pytorch: Executor, options: argparse.Namespace
) -> dict[str, Result]:
    device = options.torch_device
    inputs = [draw(type) for type in form.types]
    torch.save(inputs, scratch / "inputs")
    (scratch / "form.mlir").write_text(form.text)
    command = [options.uop_run, scratch / "form.mlir", f"--device={options.device}"]
    for position, x in enumerate(inputs):
        np.save(scratch / f"{position}.npy", Eager(device).to_host(x))
        command.append(f"--input={scratch}/{position}.npy")
    command += [f"--output={scratch}/result.npy", "--json"]
    command += ["--bench", f"--bench-ms={options.bench_ms}"] * bool(options.rounds)
    expected = IN_PYTORCH[form.name](*(x.to(device) for x in inputs))

    own, peer = Result(), Result("ok")
    for _ in range(max(options.rounds, 1)):
        time.sleep(CPU_REST_SECONDS * (device == "cpu"))
        process = subprocess.run(command, stdout=subprocess.PIPE, check=False)
        if process.returncode != 0:
            break
        own.status = "ok" if is_right(scratch / "result.npy", expected) else "wrong"
        if own.status == "wrong" or not options.rounds:
            break
        own.rounds.append(json.loads(process.stdout))
        turn = (form.name, scratch / "inputs", device, options.bench_ms / 1000)
        peer.rounds.append(pytorch.submit(time_in_pytorch, *turn).result())
    return {"uopc": own, "torch": peer}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--device", choices=["cpu", "cuda", "opencl"], default="cpu")
    add("--torch-device", choices=["cpu", "cuda"], help="cuda for --device=cuda")
    add("--batch", type=int, help="by default 1, or 32 if PyTorch is on a GPU")
    add("--forms", nargs="+", choices=IN_PYTORCH, default=list(IN_PYTORCH))
    add("--rounds", type=int, default=1, help="turns for each; 0 only checks results")
    add("--bench-ms", type=int, default=200, help="the length of one turn")
    add("--uop-run", type=Path, default=ROOT / "build/bin/uop-run", metavar="PATH")
    options = parser.parse_args()
    options.torch_device = options.torch_device or (
        "cuda" if options.device == "cuda" else "cpu"
    )
    torch.manual_seed(0)
    torch.backends.cudnn.allow_tf32 = False
    table = Table(["torch"])
    all_right = True
    batch = options.batch or (32 if options.torch_device == "cuda" else 1)
    os.environ.update(ENVIRONMENT)
    pytorch = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
    for form in list_forms(batch):
        if form.name in options.forms:
            with tempfile.TemporaryDirectory() as scratch:
                results = run_form(form, Path(scratch), pytorch, options)
            table.add(form.name, results)
            all_right &= results["uopc"].status == "ok"
    pytorch.shutdown()
    table.finish()
    return 0 if all_right else 1


if __name__ == "__main__":
    sys.exit(main())
