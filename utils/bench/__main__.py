# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Checks uopc and its peers against a float64 reference, and times them in turns.

The exit status is 1 if uopc fails or is wrong on any workload.
"""

import argparse
import contextlib
import dataclasses
import json
import math
import os
import sys
import tempfile
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from contenders import (
    CPU_REST_SECONDS,
    ENVIRONMENT,
    OWN_PEERS,
    PEERS,
    Contender,
    Job,
    Peer,
    Uopc,
)
from drawn import draw_cases
from library import load
from linalg import trace
from reference import Checker, Reference
from report import Result, Table
from workloads import ROW_SUM, ROW_SUM_SHAPES, SWEEP, WORKLOADS, Case

ROOT = Path(__file__).resolve().parents[2]


def names_from(choices: Collection[str]) -> Callable[[str], list[str]]:
    def parse(text: str) -> list[str]:
        names = [] if text == "none" else text.split(",")
        for name in names:
            if name not in choices:
                raise argparse.ArgumentTypeError(
                    f"'{name}' is none of {', '.join(choices)}"
                )
        return names

    return parse


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="utils/bench", description=__doc__)
    add = parser.add_argument
    add("--device", choices=["cpu", "cuda", "opencl", "interp"], default="cpu")
    add("--target", help="the target to schedule for; by default the device's")
    add(
        "--workloads",
        type=names_from(WORKLOADS),
        default=list(WORKLOADS),
        help="a comma-separated list; by default all",
    )
    add("--peers", type=names_from(PEERS), help=f"'none', or some of {','.join(PEERS)}")
    add("--rounds", type=int, help="turns for each contender; 0 only checks results")
    add("--bench-ms", type=int, help="the length of one turn")
    add("--seed", type=int, help="draw other shapes and inputs")
    add("--small", action="store_true", help="use tiny ragged shapes")
    add("--sweep", action="store_true", help="time matmuls of many sizes against BLAS")
    add("--cases", type=int, metavar="N", help="draw this many cases of all kinds")
    add("--row-sums", action="store_true", help="time sums of short and long rows")
    add(
        "--dynamic",
        action="store_true",
        help="leave the leading extents dynamic; the peer 'static' is uopc without",
    )
    add(
        "--reference",
        choices=["numpy", "cuda"],
        help="what computes the reference; by default cuda only for --device=cuda",
    )
    add(
        "--tune",
        type=float,
        default=0,
        metavar="SECONDS",
        help="tune each case first; the peer 'untuned' is uopc without",
    )
    add("--schedule", help="the steps to give uop-run")
    add("--uop-run", type=Path, default=ROOT / "build/bin/uop-run", metavar="PATH")
    add("--json", type=Path, metavar="FILE", help="write every measurement to a file")
    add("--emit", type=Path, metavar="DIR", help="write the programs, and run nothing")
    options = parser.parse_args()

    if options.peers is None:
        options.peers = ["torch", "inductor", "xla", "tinygrad"]
        if options.sweep:
            options.peers = ["torch", "xla"] + ["numpy"] * (options.device == "cpu")
        if options.device == "opencl":
            options.peers = ["tinygrad"]
        if options.device == "interp":
            options.peers = []
    if options.device == "interp" and options.peers:
        parser.error("the interpreter has no peers")
    if options.device == "cuda" and "numpy" in options.peers:
        parser.error("NumPy runs only on the CPU")
    if options.device != "cuda" and "graph" in options.peers:
        parser.error("only CUDA has graphs")
    if options.device == "opencl" and set(options.peers) - {
        "tinygrad",
        "beam",
        *OWN_PEERS,
    }:
        parser.error("only tinygrad runs on OpenCL")
    if options.rounds is None:
        on_gpu = 2 if options.peers else 1
        options.rounds = {"cpu": 3, "interp": 0}.get(options.device, on_gpu)
    if options.reference is None:
        is_large = options.device == "cuda" and not options.small
        options.reference = "cuda" if is_large else "numpy"
    if options.bench_ms is None:
        options.bench_ms = 300 if options.device in ("cpu", "interp") else 100
    if options.rounds < 0 or options.bench_ms < 1:
        parser.error("--rounds must not be negative, and --bench-ms must be positive")
    return options


def list_cases(options: argparse.Namespace) -> Iterator[Case]:
    gpu = not (options.target or options.device).startswith(("cpu", "clang", "interp"))
    if options.sweep:
        gemm = WORKLOADS["gemm"]
        for position, sizes in enumerate(SWEEP):
            if options.seed is not None:
                sizes = gemm.draw(sizes, options.seed * len(SWEEP) + position)
            yield gemm.at(sizes, gpu, label="x".join(map(str, sizes)))
        return
    if options.cases:
        yield from draw_cases(options.cases, options.seed or 0, gpu, options.small)
        return
    if options.row_sums:
        for sizes in ROW_SUM_SHAPES:
            yield ROW_SUM.at(sizes, gpu, label="x".join(map(str, sizes)))
        return
    for name in options.workloads:
        workload = WORKLOADS[name]
        sizes = (
            workload.small if options.small else workload.gpu if gpu else workload.cpu
        )
        if options.seed is not None:
            sizes = workload.draw(sizes, options.seed)
        yield workload.at(sizes, gpu)


def open_reference(options: argparse.Namespace) -> Reference:
    seed = abs(options.seed or 0)
    if options.reference == "numpy":
        return Reference(seed)
    from with_torch import CudaReference

    return CudaReference(seed)


def open_contenders(options: argparse.Namespace) -> list[Contender]:
    """Returns uopc last: as it measures while it starts, its turn then comes
    just before the peers' first."""
    os.environ.update(ENVIRONMENT)
    command = [str(options.uop_run.absolute()), f"--device={options.device}"]
    for flag in ("target", "schedule"):
        if getattr(options, flag) is not None:
            command.append(f"--{flag}={getattr(options, flag)}")
    os.environ["PATH"] += f"{os.pathsep}{options.uop_run.absolute().parent}"
    standalone = [sys.executable, str(ROOT / "utils/run_standalone.py"), *command[1:]]
    peers: list[Contender] = [
        Uopc(name, standalone if name == "standalone" else command)
        if name in OWN_PEERS
        else Peer(name, options.device)
        for name in options.peers
    ]
    return [*peers, Uopc("uopc", command, options.dynamic, options.tune)]


def run_case(
    case: Case,
    contenders: Sequence[Contender],
    reference: Reference,
    directory: Path,
    options: argparse.Namespace,
) -> dict[str, Result]:
    text, result_types = trace(case.body, case.arguments, **case.options)
    job = Job(
        case,
        directory / f"{case.label}.mlir",
        directory / f"{case.label}-dynamic.mlir",
        [directory / f"input{i}.npy" for i in range(len(case.arguments))],
        [directory / f"output{i}.npy" for i in range(len(result_types))],
        options.bench_ms if options.rounds else 0,
    )
    job.program.write_text(text)
    job.dynamic_program.write_text(
        trace(case.body, case.dynamic_arguments, **case.options)[0]
    )
    inputs = [reference.draw(type) for type in case.arguments]
    for path, array in zip(job.inputs, inputs, strict=True):
        np.save(path, array)
    checker = Checker(reference, case, inputs)
    reference.free_memory()
    results = {contender.name: Result() for contender in contenders}

    @contextlib.contextmanager
    def turn_of(contender: Contender) -> Iterator[Result]:
        if options.device == "cpu" and options.rounds:
            time.sleep(CPU_REST_SECONDS)
        try:
            yield results[contender.name]
        except (RuntimeError, OSError) as error:
            results[contender.name].status = "failed"
            print(f"{case.label}: {contender.name}: {error}", file=sys.stderr)

    def start(contender: Contender) -> list[Path]:
        outputs = [path.with_stem(path.stem + contender.name) for path in job.outputs]
        contender.start(dataclasses.replace(job, outputs=outputs))
        return outputs

    # Peers that run elsewhere than on the CPU compile side by side.
    early = [c for c in contenders if isinstance(c, Peer) and options.device != "cpu"]
    with ThreadPoolExecutor() as pool:
        started = {peer.name: pool.submit(start, peer) for peer in early}
    for contender in contenders:
        with turn_of(contender) as result:
            future = started.get(contender.name)
            outputs = future.result() if future else start(contender)
            error = checker.get_error(list(map(load, outputs, result_types)))
            result.error = error if math.isfinite(error) else None
            result.status = "ok" if error <= checker.tolerance else "wrong"
            if result.status == "wrong":
                print(
                    f"{case.label}: {contender.name}: the error is {error:.3g}, "
                    f"over {checker.tolerance}",
                    file=sys.stderr,
                )
    for _ in range(options.rounds):
        for contender in reversed(contenders):
            if results[contender.name].status == "ok":
                with turn_of(contender) as result:
                    result.rounds.append(contender.measure())
    for contender in contenders:
        with contextlib.suppress(RuntimeError):  # It has been reported.
            contender.finish()
    return results


def main() -> int:
    options = parse_options()
    if options.emit:
        options.emit.mkdir(parents=True, exist_ok=True)
        for case in list_cases(options):
            types = case.dynamic_arguments if options.dynamic else case.arguments
            text, _ = trace(case.body, types, **case.options)
            (options.emit / f"{case.label}.mlir").write_text(text)
        return 0

    contenders = open_contenders(options)
    reference = open_reference(options)
    cases = list(list_cases(options))
    table = Table(options.peers, [case.label for case in cases])
    records = []
    all_right = True
    for case in cases:
        with tempfile.TemporaryDirectory() as directory:
            results = run_case(case, contenders, reference, Path(directory), options)
        table.add(case.label, results)
        all_right &= results["uopc"].status == "ok"
        records.append(
            {
                "workload": case.label,
                "arguments": [str(type) for type in case.arguments],
                "contenders": {
                    name: {"median_us": result.median_us, **dataclasses.asdict(result)}
                    for name, result in results.items()
                },
            }
        )
    means = table.finish()
    if options.json:
        report = {
            "device": options.device,
            "seed": options.seed,
            "workloads": records,
            "geometric_means": means,
        }
        options.json.write_text(json.dumps(report, indent=2) + "\n")
    return 0 if all_right else 1


if __name__ == "__main__":
    sys.exit(main())
