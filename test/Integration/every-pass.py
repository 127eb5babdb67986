# RUN: rm -rf %t && %bench --small --device=cuda --emit=%t
# RUN: %python %s cuda:sm_90 %t/gemm_odd.mlir %t/layernorm.mlir %t/sum.mlir
# RUN: %python %s cuda:sm_90 %t/transpose_add.mlir %t/nbody.mlir
# RUN: %python %s cuda:sm_90 %uop_source_dir/docs/examples/attention.mlir
# RUN: %python %s clang %t/conv3x3.mlir %t/softmax.mlir %t/kmeans_assign.mlir
"""After each pass, the IR reads back, and the interpreter gets the same results."""

import subprocess
import sys
import tempfile
from pathlib import Path

import ml_dtypes
import numpy as np

PASSES = "apply-schedule order-ranges tensor-cores pipeline stage group-reduce"
PASSES += " gpu-dims upcast unroll linearize overlap legalize"


def run(*command, given):
    return subprocess.run(
        command, input=given, stdout=subprocess.PIPE, check=True
    ).stdout


def interpret(module):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "result.npy")
        run("uop-run", "--device=interp", "--as-is", f"--output={path}", given=module)
        result = np.load(path)
    is_raw = result.dtype.kind == "V"
    return result.view(ml_dtypes.bfloat16) if is_raw else result


target, *programs = sys.argv[1:]
for program in programs:
    first = ["--convert-linalg-to-uop", f"--uop-schedule=target={target}"]
    module = run("uop-opt", *first, given=Path(program).read_bytes())
    expected = interpret(module)
    # The serial f32 sum of some 10000 terms is itself only this exact.
    tolerance = 2**-7 if expected.dtype == ml_dtypes.bfloat16 else 1e-4
    expected = expected.astype(float)
    for name in PASSES.split():
        bytecode = run("uop-opt", f"--uop-{name}", "--emit-bytecode", given=module)
        module = run("uop-opt", given=bytecode)
        error = np.abs(interpret(module).astype(float) - expected).max()
        assert error <= tolerance * np.abs(expected).max(), (program, name, error)
