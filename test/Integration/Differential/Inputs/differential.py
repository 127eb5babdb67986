# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs random programs, under default or random schedules, against NumPy."""

import argparse
import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from random_programs import DTYPES, Program

KINDS = ["global", "warp", "local", "loop", "group_reduce", "reduce"]
KINDS += ["upcast", "upcast", "unroll", "thread"]


def run(*command):
    return subprocess.run(
        list(map(str, command)), capture_output=True, text=True, check=False
    )


def draw_step(rng, ids):
    axis = rng.choice(ids)
    factor = rng.choice([2, 3, 4, 8, 16, 32])
    order = ", ".join(map(str, rng.sample(ids, min(len(ids), rng.randint(2, 4)))))
    return rng.choice(
        [
            *[f"split({axis} by {factor} into {rng.choice(KINDS)})"] * 4,
            *[f"reorder({order})"] * 3,
            *[f"stage({rng.randint(1, 3)} at {axis} in shared)"] * 3,
            *[f"pipeline({axis} depth {rng.randint(2, 4)})"] * 3,
            f"stage({rng.randint(1, 3)} at {axis} in register)",
            f"stage({rng.randint(1, 3)} in global)",
            f"assign({axis} to {rng.choice(KINDS)})",
            f"merge({axis}, {rng.choice(ids)})",
            f"split({axis} evenly by {factor} into {rng.choice(['loop', 'reduce'])})",
            f"pad({axis} to {factor})",
            f"split_reduce({axis} into {factor})",
            f"tensor_core({axis} warps 1 by {rng.randint(1, 2)})",
        ]
    )


def draw_schedule(rng, source, target):
    """Returns steps that the compiler accepts, for one of the kernels."""
    text = run("uop-opt", source, "--convert-linalg-to-uop").stdout
    kernels = re.findall(r"uop\.kernel (@\w+)(.*?)\n  }", text, re.DOTALL)
    name, body = rng.choice(kernels)
    count = len(re.findall(r"= (?:loop|reduce) \d+ :", body))
    steps = []
    for _ in range(24):
        added = sum(step.startswith("split") for step in steps)
        step = draw_step(rng, list(range(count + added + 1)))
        schedule = f"--schedule={name}: {', '.join([*steps, step])}"
        done = run("uop-compile", source, f"--target={target}", schedule, "-o", "-")
        if done.returncode == 0:
            steps.append(step)
        elif done.returncode != 1 or "error: " not in done.stderr:
            return schedule
        if len(steps) == 7:
            break
    return f"--schedule={name}: {', '.join(steps)}"


def check(seed, options):
    """Returns what went wrong, if anything did."""
    rng = random.Random(seed)
    elements = rng.choice([64, options.elements // 8, options.elements])
    program = Program(rng, elements, options.dynamic)
    folder = options.scratch / str(seed)
    folder.mkdir(parents=True, exist_ok=True)
    source = folder / "program.mlir"
    source.write_text(program.text())
    command = ["uop-run", source, f"--device={options.device}"]
    command.append(f"--target={options.target}")
    command += ["--demote-f64"] * options.demote_f64
    for index, value in enumerate(program.inputs):
        np.save(folder / f"in{index}.npy", value.data.astype(DTYPES[value.element]))
        command.append(f"--input={folder}/in{index}.npy")
    outputs = [folder / f"out{index}.npy" for index in range(len(program.results))]
    command += [f"--output={path}" for path in outputs]
    if options.random_schedules:
        command.append(draw_schedule(rng, source, options.target))

    if options.device == "none":
        command = ["uop-compile", source, f"--target={options.target}"]
    done = run(*command)
    problem = f"exit status {done.returncode}: {done.stderr[:200]}"
    if done.returncode == 0:
        pairs = zip(outputs, program.results, strict=True)
        if options.device == "none" or all(
            np.array_equal(np.load(path), value.data) for path, value in pairs
        ):
            for path in folder.iterdir():
                path.unlink()
            return None
        problem = "wrong result"
    schedule = command[-1] if options.random_schedules else ""
    return f"seed {seed}: {problem}\n  {source} {schedule}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scratch", type=Path, help="where failing cases are left")
    parser.add_argument("--device", default="cpu", help="none only compiles")
    parser.add_argument("--target", default="clang")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--elements", type=int, default=20000)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--dynamic", action="store_true")
    parser.add_argument("--demote-f64", action="store_true")
    parser.add_argument("--random-schedules", action="store_true")
    options = parser.parse_args()

    seeds = range(options.first, options.first + options.count)
    with ThreadPoolExecutor(options.jobs) as pool:
        problems = list(filter(None, pool.map(lambda s: check(s, options), seeds)))
    print(*problems, f"{len(problems)} of {len(seeds)} programs failed", sep="\n")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
