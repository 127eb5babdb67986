# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs random programs, under default or random schedules, against stock MLIR.

A program that fails is shrunk, and left in the scratch folder with its inputs.
"""

import argparse
import random
import re
import shlex
import shutil
import subprocess
import sys
from multiprocessing import Pool
from pathlib import Path

import numpy as np
import stock
from builder import EXACT
from choices import Choices, shrink
from random_programs import Program

# Programs that stock MLIR lowers together, in a process that then ends.
BATCH = 25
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
    """Returns a flag with steps that the compiler accepts, for one of the kernels."""
    text = run("uop-opt", source, "--convert-linalg-to-uop").stdout
    kernels = re.findall(r"uop\.kernel (@\w+)(.*?)\n  }", text, re.DOTALL)
    if not kernels:
        return []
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
            return [schedule]
        if len(steps) == 7:
            break
    return [f"--schedule={name}: {', '.join(steps)}"]


def make_program(seed, options, groups=None):
    return Program(Choices(seed, groups), options.elements, options.dynamic)


def compare(path, expected, tolerance):
    """Zeros of either sign are equal, and so are all NaNs."""
    # NumPy cannot read back all that ml_dtypes saves.
    header, _, data = path.read_bytes().partition(b"\n")
    if f"'shape': {expected.shape}".encode() not in header.replace(b", )", b",)"):
        return f"the shape should be {expected.shape}"
    actual = np.frombuffer(data, expected.dtype).reshape(expected.shape)
    if expected.dtype.kind in "bi":
        is_right = actual == expected
    else:
        actual, expected = actual.astype(float), expected.astype(float)
        is_right = np.isclose(actual, expected, tolerance, atol=0, equal_nan=True)
    if np.all(is_right):
        return None
    place = tuple(map(int, np.argwhere(~np.atleast_1d(is_right))[0]))[: actual.ndim]
    return f"element {place} is {actual[place]}, but should be {expected[place]}"


def check(program, expected, folder, options):
    """Returns what went wrong, if anything did, and how to see it again."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    source = folder / "program.mlir"
    source.write_text(program.text(program.results))
    command = ["uop-run", source, f"--device={options.device}"]
    command += [f"--target={options.target}"] * bool(options.target)
    command += ["--demote-f64"] * options.demote_f64
    for index, array in enumerate(program.arrays):
        np.save(folder / f"in{index}.npy", array)
        command.append(f"--input={folder}/in{index}.npy")
    outputs = [folder / f"out{index}.npy" for index in range(len(expected))]
    command += [f"--output={path}" for path in outputs]
    if options.random_schedules:
        rng = random.Random(program.choices.seed)
        command += draw_schedule(rng, source, options.target or "clang")

    done = run(*command)
    problem = done.returncode and f"status {done.returncode}: {done.stderr[:300]}"
    for number, path in enumerate(outputs):
        tolerance = program.tolerance * (number == 0)
        problem = problem or compare(path, expected[number], tolerance)
    return problem and f"{problem}\n  {shlex.join(map(str, command))}"


def check_seeds(seeds, options):
    np.seterr(all="ignore")
    if options.demote_f64:
        EXACT["f64"] = EXACT["f32"]
    programs = [make_program(seed, options) for seed in seeds]
    count = 0
    for seed, program, expected in zip(
        seeds, programs, stock.run(programs), strict=True
    ):
        folder = options.scratch / str(seed)

        def find_problem(groups, seed=seed, folder=folder):
            simpler = make_program(seed, options, groups)
            return check(simpler, *stock.run([simpler]), folder, options)

        if not check(program, expected, folder, options):
            shutil.rmtree(folder)
            continue
        groups = shrink(program.choices.groups, find_problem, options.shrink)
        print(f"seed {seed}: {find_problem(groups)}", flush=True)
        count += 1
    return count


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scratch", type=Path, help="where failing cases are left")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--target", help="by default the device's own")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--elements", type=int, default=20000)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--dynamic", action="store_true")
    parser.add_argument("--demote-f64", action="store_true")
    parser.add_argument("--random-schedules", action="store_true")
    parser.add_argument("--shrink", type=int, default=200, metavar="TRIES")
    options = parser.parse_args()

    seeds = range(options.first, options.first + options.count)
    batches = [
        (seeds[first : first + BATCH], options) for first in range(0, len(seeds), BATCH)
    ]
    with Pool(options.jobs, maxtasksperchild=1) as pool:
        count = sum(pool.starmap(check_seeds, batches, chunksize=1))
    print(f"{count} of {len(seeds)} programs failed")
    return count != 0


if __name__ == "__main__":
    sys.exit(main())
