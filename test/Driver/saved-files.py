# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# RUN: rm -rf %t && %python %s %t
"""Checks that files give the same result however an editor or NumPy saved them."""

import codecs
import itertools
import os
import subprocess
import sys
from pathlib import Path

import numpy as np

FOLDER = Path(sys.argv[1]) / "my models, größe 模型"
PROGRAM = """// Größe: one row at a time.
func.func @f(%x: tensor<3x4x5xf32>, %at: index) -> tensor<3x4x5xf32> {
  %c0 = arith.constant 0 : index
  %by = tensor.extract %x[%at, %c0, %c0] : tensor<3x4x5xf32>
  %all = tensor.splat %by : tensor<3x4x5xf32>
  %y = arith.mulf %x, %all : tensor<3x4x5xf32>
  return %y : tensor<3x4x5xf32>
}
"""
TUNING = "# Größe.\n@f_0: split(0 by 2 into upcast)\n"
X = np.arange(60, dtype="f4").reshape(3, 4, 5)

FOLDER.mkdir(parents=True)
os.environ["XDG_CACHE_HOME"] = str(FOLDER / "the cache")
model, tuning, x, y = (
    FOLDER / name for name in ("é m.mlir", "é t", "é x.npy", "é y.npy")
)


def encode(text: str) -> list[bytes]:
    crlf = text.replace("\n", "\r\n")
    return [
        text.encode(),
        text.rstrip().encode(),
        crlf.encode(),
        codecs.BOM_UTF8 + crlf.encode(),
        codecs.BOM_UTF16_LE + crlf.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    ]


def run(*command: str | Path, given: bytes = b"") -> bytes:
    return subprocess.check_output(command, input=given)


def check_result(source: str | Path, given: bytes = b"") -> None:
    y.unlink(missing_ok=True)
    run("uop-run", source, f"--input={x}", "--input=2", f"--output={y}", given=given)
    assert np.array_equal(np.load(y), X * 40), given


def compile_model() -> bytes:
    return run("uop-compile", model, f"--tuning={tuning}")


np.save(x, X)
tuning.write_bytes(TUNING.encode())
model.write_bytes(PROGRAM.encode())
source = compile_model()
assert source != run("uop-compile", model)
bytecode = run("uop-opt", model, "--emit-bytecode")
saved = run("uop-compile", model, "--emit=program")

for contents in [*encode(PROGRAM), bytecode]:
    model.write_bytes(contents)
    assert compile_model() == source, contents
    check_result(model)
    check_result("-", contents)
check_result("-", saved)
for contents in encode(TUNING):
    tuning.write_bytes(contents)
    assert compile_model() == source, contents

# A failure names the same place.
for contents in encode(PROGRAM):
    model.write_bytes(contents)
    command = ["uop-run", str(model), f"--input={x}", "--input=3"]
    failed = subprocess.run(command, capture_output=True)
    assert f"{model}:4:9: index 3 is outside".encode() in failed.stderr, failed.stderr

for order, dtype, version in itertools.product("CF", ("<f4", ">f4"), (1, 2, 3)):
    with x.open("wb") as file:
        np.lib.format.write_array(file, X.astype(dtype, order=order), (version, 0))
    check_result(model)
