# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# RUN: rm -rf %t && env XDG_CACHE_HOME=%t %python %s %t
"""What uopc.compile takes, shows and raises."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import uopc
from support import FUNCTIONS, load, raises

x = np.arange(4, dtype=np.float32)
scale = load("scale")
assert scale.inputs == ["f32[s0]", "f32"] and scale.results == ["f32[s0]"]
assert repr(scale) == "<uopc.Function scale(f32[s0], f32) -> (f32[s0]) on cpu>"
assert "void scale_0" in scale.source and "@scale_0" in scale.schedule
cached = load("scale")
assert (cached.source, cached.schedule) == (scale.source, scale.schedule)

# The schedule is a tuning file, and another schedule gives other source.
tuning = Path(sys.argv[1]) / "tuning"
tuning.write_text(scale.schedule)
assert load("scale", tuning=tuning).source == scale.source
divide = load("divide", schedule="split(0 by 2 into upcast)")
assert "split(0 by 2 into upcast" in divide.schedule
assert divide.source != load("divide").source

for command in (
    ["uop-opt", "--emit-bytecode"],
    ["uop-compile", "--entry=scale", "--emit=program"],
):
    contents = subprocess.check_output([*command, FUNCTIONS])
    entry = "scale" * (command[0] == "uop-opt")
    assert uopc.compile(contents, entry=entry)(x, 2).tolist() == [0, 2, 4, 6]

take = load("take", constants={0: x[::-1]})
x[:] = 9
assert take.inputs == ["i64"] and take(1) == 2
with raises(uopc.RunError, r"functions.mlir:\d+:8: index 4 is outside 0..3"):
    take(4)
assert take(0) == 3
total, remainder = load("both")(x, x - 5)
assert total[0] == 13 and remainder[0] == 1

for options, message in (
    ({"constants": {0: x[1:]}}, r"cannot be a constant of f32\[3\]"),
    ({"constants": {0: x.astype(np.int32)}}, r"cannot be a constant of i32\[4\]"),
    ({"constants": {2: x}}, "there is no input 2"),
    ({"device": "abacus"}, "unknown device 'abacus'"),
    ({"target": "cuda:sm_90"}, "the device runs clang, not cuda:sm_90"),
    ({"tuning": "/nowhere"}, "/nowhere"),
):
    with raises(uopc.CompileError, message):
        load("take", **options)
with raises(uopc.CompileError, "<input>:2:3: error: custom op 'oops' is unknown"):
    uopc.compile("func.func @f() {\n  oops\n}")
with raises(uopc.CompileError, "<input>:1:1: error"):
    uopc.compile(b"\xff\x00")
with raises(TypeError, "the program is a int"):
    uopc.compile(3)
with raises(FileNotFoundError, "nowhere"):
    uopc.compile(Path("/nowhere"))
