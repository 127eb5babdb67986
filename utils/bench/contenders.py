# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs uopc and its peers, each in a process of its own.

Apart, they share no thread pool and no CUDA context. All of them read their
inputs from .npy files, and write their results to others.
"""

import functools
import gc
import json
import multiprocessing
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from library import Array, Library, NumPy, as_sequence, load
from workloads import Case

# Peers that are uopc itself: with static shapes, untuned, or as standalone source.
OWN_PEERS = ("static", "untuned", "standalone")
PEERS = ("torch", "graph", "inductor", "xla", "tinygrad", "beam", "numpy", *OWN_PEERS)

# Freed results are reused rather than faulted in again, and JAX leaves the
# GPU's memory for the others. Two spinning OpenMP threads must not share a core.
ENVIRONMENT = {
    "MALLOC_MMAP_THRESHOLD_": str(1 << 30),
    "MALLOC_TRIM_THRESHOLD_": str(1 << 32),
    "XLA_PYTHON_CLIENT_PREALLOCATE": "false",
    "OMP_PROC_BIND": "true",
}

# Idle workers of a thread pool spin for about this long before they sleep.
CPU_REST_SECONDS = 0.15

# TinyJit records the second call, and replays from the third.
CALLS_TO_SETTLE = 3

# A GPU is kept busy for this long, so that launches are not what is timed.
GPU_BATCH_SECONDS = 0.005


@dataclass(frozen=True)
class Job:
    case: Case
    # The program with static shapes, and with dynamic ones.
    program: Path
    dynamic_program: Path
    inputs: Sequence[Path]
    outputs: Sequence[Path]
    # How long one measurement lasts; 0 if there will be none.
    milliseconds: int


class Contender(Protocol):
    name: str

    def start(self, job: Job) -> None:
        """Compiles the job's case, and writes its results."""

    def measure(self) -> dict[str, Any]:
        """Times the case, giving at least `median_us`."""

    def finish(self) -> None:
        """Frees what the case took."""


class Uopc:
    def __init__(
        self,
        name: str,
        command: Sequence[str],
        is_dynamic: bool = False,
        tune_seconds: float = 0,
    ) -> None:
        self.name = name
        self.tune_seconds = tune_seconds
        self.is_dynamic = is_dynamic
        self.base_command = command
        self.command: list[str] = []
        self.report: str | None = None

    def _run(self, *flags: str) -> str:
        process = subprocess.run(
            [*self.command, *flags], capture_output=True, text=True, check=False
        )
        if process.returncode != 0:
            raise RuntimeError(f"exit status {process.returncode}\n{process.stderr}")
        return process.stdout

    def start(self, job: Job) -> None:
        program = job.dynamic_program if self.is_dynamic else job.program
        self.command = [*self.base_command, str(program)]
        self.command += [f"--input={path}" for path in job.inputs]
        if self.tune_seconds:
            self.command.append(f"--tuning={program.with_suffix('.tuning')}")
            self._run("--tune", f"--tune-seconds={self.tune_seconds}")
        if job.milliseconds:
            self.command += ["--bench", "--json", f"--bench-ms={job.milliseconds}"]
        # Starting up takes longer than measuring, so this run is also the first
        # measurement. It counts only if the results prove right.
        self.report = self._run(*(f"--output={path}" for path in job.outputs))

    def measure(self) -> dict[str, Any]:
        report, self.report = self.report or self._run(), None
        return dict(json.loads(report))

    def finish(self) -> None:
        self.report = None


def _open_library(peer: str, device: str) -> Library:
    """Imports only the peer that is asked for."""
    if peer in ("torch", "graph", "inductor"):
        from with_torch import Eager, Inductor, Replayed

        return {"torch": Eager, "graph": Replayed, "inductor": Inductor}[peer](device)
    if peer == "xla":
        from with_jax import Xla

        return Xla(device)
    if peer == "beam":
        os.environ["BEAM"] = "2"
    if peer in ("tinygrad", "beam"):
        from with_tinygrad import Tinygrad

        return Tinygrad(device)
    return NumPy()


def time_calls(
    call: Callable[[], Array],
    library: Library,
    seconds: float,
    device: str,
) -> dict[str, Any]:
    def time_batch(batch: Callable[[], Array]) -> float:
        start = time.perf_counter()
        library.wait(batch())
        return time.perf_counter() - start

    warm_up = time_batch(call)
    calls = 1 if device == "cpu" else max(1, int(GPU_BATCH_SECONDS / warm_up))
    batch, samples = library.repeat(call, calls), []
    deadline = time.perf_counter() + seconds - warm_up
    while time.perf_counter() < deadline:
        samples.append(time_batch(batch) / calls)
    return {"median_us": statistics.median(samples or [warm_up]) * 1e6}


class Worker:
    """A peer, inside its process."""

    def __init__(self, peer: str, device: str) -> None:
        self.library = _open_library(peer, device)
        self.device = device
        self.seconds = 0.0
        self.function: Callable[..., Array] = tuple
        self.arguments: list[Array] = []

    def start(self, job: Job) -> None:
        self.seconds = job.milliseconds / 1000
        method = getattr(self.library, job.case.name)
        self.function = self.library.compile(
            functools.partial(method, **job.case.options)
        )
        self.arguments = [
            self.library.from_host(load(path, type))
            for path, type in zip(job.inputs, job.case.arguments, strict=True)
        ]
        for _ in range(CALLS_TO_SETTLE):
            returned = self.function(*self.arguments)
        for path, result in zip(job.outputs, as_sequence(returned), strict=True):
            np.save(path, self.library.to_host(result))

    def measure(self) -> dict[str, Any]:
        call = functools.partial(self.function, *self.arguments)
        return time_calls(call, self.library, self.seconds, self.device)

    def finish(self) -> None:
        self.function, self.arguments = tuple, []
        gc.collect()
        self.library.free_memory()


_workers: dict[str, Worker] = {}


def _call_worker(peer: str, device: str, method: str, *arguments: Job) -> Any:
    try:
        if peer not in _workers:
            _workers[peer] = Worker(peer, device)
        return getattr(_workers[peer], method)(*arguments)
    except Exception as error:
        # A library's own exceptions may not survive the way to the parent.
        raise RuntimeError(f"{type(error).__name__}: {error}") from None


class Peer:
    def __init__(self, name: str, device: str) -> None:
        self.name = name
        self.device = device
        self.process = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        # The peers import their libraries at the same time.
        self.process.submit(_call_worker, name, device, "finish")

    def _call(self, method: str, *arguments: Job) -> Any:
        call = self.process.submit(
            _call_worker, self.name, self.device, method, *arguments
        )
        return call.result()

    def start(self, job: Job) -> None:
        self._call("start", job)

    def measure(self) -> dict[str, Any]:
        return dict(self._call("measure"))

    def finish(self) -> None:
        self._call("finish")
