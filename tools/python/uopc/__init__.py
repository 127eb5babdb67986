# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compiles linalg-on-tensors MLIR, and calls it on NumPy, PyTorch and JAX arrays."""

import os
from collections.abc import Mapping
from typing import Any

from . import _uopc
from ._uopc import CompileError, Function, RunError

__all__ = ["CompileError", "Function", "RunError", "compile"]


def compile(
    program: str | bytes | os.PathLike[str],
    *,
    device: str = "cpu",
    constants: Mapping[int, Any] | None = None,
    target: str = "",
    entry: str = "",
    schedule: str = "",
    tuning: str | os.PathLike[str] = "",
    tf32: bool = False,
    precise: bool = False,
    demote_f64: bool = False,
) -> Function:
    """Compiles MLIR text or bytecode, a saved program, or the file of one of those.

    `constants` fixes the inputs at some positions to copies of arrays on the CPU, and
    the function then lacks those inputs. The other options are `uop-run`'s flags.
    """
    name = "<input>"
    if isinstance(program, os.PathLike):
        name = os.fspath(program)
        with open(program, "rb") as file:
            program = file.read()
    elif isinstance(program, str):
        program = program.encode()
    elif not isinstance(program, bytes):
        kind = type(program).__name__
        raise TypeError(f"the program is a {kind}, but should be str, bytes or a path")
    names = target, entry, schedule, os.fspath(tuning)
    flags = bool(tf32), bool(precise), bool(demote_f64)
    return _uopc.compile(program, name, device, dict(constants or {}), *names, *flags)
