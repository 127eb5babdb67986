# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What the tests of the Python package share."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import uopc

FUNCTIONS = Path(__file__).parents[2] / "Inputs/functions.mlir"


def load(entry: str, **options: Any) -> uopc.Function:
    return uopc.compile(FUNCTIONS, entry=entry, **options)


def elementwise(op: str, element: str, **options: Any) -> uopc.Function:
    """Applies `op` to each element and itself."""
    kind = f"tensor<?x{element}>"
    body = f"%y = {op} %x, %x : {kind}\n return %y : {kind}"
    return uopc.compile(f"func.func @f(%x: {kind}) -> {kind} {{ {body} }}", **options)


def identity(kind: str, **options: Any) -> uopc.Function:
    text = f"func.func @f(%x: {kind}) -> {kind} {{ return %x : {kind} }}"
    return uopc.compile(text, **options)


@contextmanager
def raises(kind: type[BaseException], pattern: str) -> Iterator[None]:
    try:
        yield
    except kind as error:
        assert re.search(pattern, str(error)), error
    else:
        raise AssertionError(f"no {kind.__name__}")
