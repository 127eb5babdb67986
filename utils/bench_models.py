# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Checks whole models against PyTorch, and times them beside Inductor and ONNX Runtime.

The exit status is 1 if uopc is wrong on any.
"""

import argparse
import functools
import json
import multiprocessing
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import torch
from models import NAMES, TOLERANCES, Example, load

ROOT = Path(__file__).resolve().parents[1]
# A GPU is given this many calls at once, so that launches are not what is timed.
GPU_BATCH = 10
# Idle workers of a thread pool spin for about this long before they sleep.
REST_SECONDS = 0.15


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("directory", type=Path, help="where exports are kept for later runs")
    add("--device", choices=["cpu", "cuda", "none"], default="cpu")
    add("--models", nargs="+", choices=NAMES, default=list(NAMES))
    add("--batches", nargs="+", type=int, default=[1, 8])
    add("--type", choices=TOLERANCES, default="f32", help="of weights and images")
    add("--length", type=int, default=128, help="the tokens in a sequence")
    add("--seeded", action="store_true", help="use random weights, not trained ones")
    add("--rounds", type=int, default=3, help="turns for each; 0 only checks results")
    add("--bench-ms", type=int, default=300, help="the length of one turn")
    add("--uop-run", type=Path, default=ROOT / "build/bin/uop-run", metavar="PATH")
    return parser.parse_args()


def time_calls(call: Callable[[], Any], milliseconds: int, device: str) -> float:
    """Returns the median, in milliseconds."""
    time.sleep(REST_SECONDS)
    call()
    batch = GPU_BATCH if device == "cuda" else 1
    samples: list[float] = []
    while len(samples) < 3 or sum(samples) < milliseconds:
        start = time.perf_counter()
        for _ in range(batch):
            call()
        if device == "cuda":
            torch.cuda.synchronize()
        samples.append((time.perf_counter() - start) * 1000)
    return statistics.median(samples) / batch


class Inductor:
    """Lives in a new process with an empty cache, as a first run of a user's would."""

    call: Callable[[], Any]
    # Keeps alive what a CUDA graph reads.
    captured: Callable[[], Any]

    @classmethod
    def start(cls, make: Callable[[], Example], device: str, cache: Path) -> float:
        """Returns the seconds that the first call took."""
        os.environ["TORCHINDUCTOR_CACHE_DIR"] = str(cache)
        os.environ["TRITON_CACHE_DIR"] = str(cache / "triton")
        torch.set_grad_enabled(False)
        torch.backends.cudnn.allow_tf32 = False
        example = make()
        inputs = [x.to(device) for x in example.inputs]
        example.mark_dynamic(inputs)
        compiled = torch.compile(example.model.to(device), options={"freezing": True})

        cls.call = functools.partial(compiled, *inputs)
        start = time.perf_counter()
        cls.call()
        seconds = time.perf_counter() - start
        if device == "cuda":
            graph = torch.cuda.CUDAGraph()
            with torch.cuda.graph(graph):
                cls.call()
            cls.captured, cls.call = cls.call, graph.replay
        return seconds

    @classmethod
    def measure(cls, milliseconds: int, device: str) -> float:
        return time_calls(cls.call, milliseconds, device)


def open_onnx_runtime(example: Example, scratch: Path) -> Callable[[], Any]:
    path = scratch / "model.onnx"
    shapes = example.dynamic_shapes
    torch.onnx.export(
        example.model, example.inputs, path, dynamic_shapes=shapes, verbose=False
    )
    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = len(os.sched_getaffinity(0))
    session = onnxruntime.InferenceSession(path, settings, ["CPUExecutionProvider"])
    pairs = zip(session.get_inputs(), example.inputs, strict=True)
    feed = {place.name: x.numpy() for place, x in pairs}
    return lambda: session.run(None, feed)


def run_case(
    make: Callable[[], Example],
    program: Path,
    scratch: Path,
    options: argparse.Namespace,
) -> tuple[float, list[str]]:
    """Returns uopc's error, and the rest of a row of the table."""
    example = make()
    command = [options.uop_run, program, f"--device={options.device}", "--json"]
    for position, x in enumerate(example.inputs):
        raw = x.view(torch.int16).numpy().view("V2") if x.dtype == torch.bfloat16 else x
        np.save(scratch / f"{position}.npy", raw)
        command.append(f"--input={scratch}/{position}.npy")

    def run_uopc(*flags: str) -> Any:
        return json.loads(subprocess.check_output([*command, *flags]))

    run_uopc(f"--output={scratch}/result.npy")
    result = np.load(scratch / "result.npy")
    if options.type == "bf16":
        result = (result.view(np.uint16).astype(np.uint32) << 16).view(np.float32)
    error = example.measure_error(result)
    if not options.rounds:
        return error, []

    peers = [open_onnx_runtime(example, scratch)] if options.device == "cpu" else []
    reports, peer_times = [], []
    # Two spinning OpenMP threads must not share a core.
    os.environ["OMP_PROC_BIND"] = "true" if options.device == "cpu" else "false"
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        start = process.submit(Inductor.start, make, options.device, scratch / "cache")
        inductor_seconds = start.result()
        for _ in range(options.rounds):
            turn = options.bench_ms, options.device
            times = [process.submit(Inductor.measure, *turn).result()]
            peer_times.append(times + [time_calls(call, *turn) for call in peers])
            time.sleep(REST_SECONDS)
            reports.append(run_uopc("--bench", f"--bench-ms={options.bench_ms}"))
    own, compile_ms = (
        statistics.median(report[key] for report in reports)
        for key in ("median_us", "compile_ms")
    )
    cells = [f"{t:,.2f} ({t * 1000 / own:.2f}×)" for t in np.median(peer_times, 0)]
    cells = [f"{own / 1000:,.2f}", *cells, *["-"] * (2 - len(cells))]
    return error, [*cells, f"{compile_ms / 1000:.1f}", f"{inductor_seconds:.1f}"]


def main() -> int:
    options = parse_options()
    torch.set_grad_enabled(False)
    options.directory.mkdir(parents=True, exist_ok=True)
    print(
        "| Model | Batch | Error | uopc (ms) | Inductor | ONNX Runtime"
        " | uopc compiles (s) | Inductor compiles |\n|---" + "|--:" * 7 + "|"
    )
    all_right = True
    for name in options.models:
        for batch in options.batches:
            seeded_in = options.directory if options.seeded else None
            dtype = torch.bfloat16 if options.type == "bf16" else torch.float32
            make = functools.partial(
                load, name, batch, options.length, seeded_in, dtype
            )
            weights = "seeded" if options.seeded else "trained"
            weights += "-bf16" * (options.type == "bf16")
            program = options.directory / f"{name}-{batch}-{weights}.mlir"
            if not program.exists():
                from uopc.export import export

                example = make()
                export(example.model, example.inputs, program, example.dynamic_shapes)
            if options.device == "none":
                continue
            with tempfile.TemporaryDirectory() as scratch:
                error, cells = run_case(make, program, Path(scratch), options)
            all_right &= error <= TOLERANCES[options.type]
            print("|", " | ".join([name, str(batch), f"{error:.1e}", *cells]), "|")
    return 0 if all_right else 1


if __name__ == "__main__":
    sys.exit(main())
