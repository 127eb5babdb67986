# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs programs on bad inputs, and then on good ones.

Usage: check_failures.py FILE... [--one-call] [flags of uop-run]

The files are those of check_values.py, which checks their results first. One more kind
of comment spoils the inputs, and gives the error of the next op:

    // FAILS: x1[3] = 50 => index 50 is outside 0..49

Unless `--one-call` is given, a good call follows in the same process, and must print
what it does alone.
"""

import re
import subprocess

import check_values
import numpy as np

FAILS = re.compile(r"// FAILS: (.*) => (.*)(?=((?:\n *//.*)*))")


def run(program, flags, *calls):
    command = ["uop-run", program, *flags]
    for number, array in enumerate(array for inputs in calls for array in inputs):
        path = program.with_name(f"input{number}.npy")
        np.save(path, array)
        command.append(f"--input={path}")
    if len(calls) > 1:
        command.append(f"--calls={len(calls)}")
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def check(text, scope, flags, directory):
    one_call = "--one-call" in flags
    flags = [flag for flag in flags if flag != "--one-call"]
    check_values.check(text, scope, flags, directory)
    program, good = directory / "program.mlir", scope["inputs"]
    alone = None if one_call else run(program, flags, good).stdout
    for match in FAILS.finditer(text):
        spoil, message, comments = match.groups()
        bad = {f"x{number}": np.array(array) for number, array in enumerate(good)}
        exec(spoil, scope, bad)
        calls = [list(bad.values())] + [good] * (not one_call)
        process = run(program, flags, *calls)
        line = text.count("\n", 0, match.end()) + comments.count("\n") + 2
        message = re.escape(message.replace("\\n", "\n"))
        expected = rf"error: (call \d: )?.*program.mlir:{line}:\d+: {message}\n"
        assert process.returncode == 1 and re.fullmatch(expected, process.stderr), (
            f"{spoil}: exit status {process.returncode}\n{process.stderr}"
        )
        assert one_call or (alone and alone in process.stdout), process.stdout


if __name__ == "__main__":
    check_values.main(check)
