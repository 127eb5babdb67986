# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Checks the JSON report and the trace of profile.mlir, two products of 64³."""

import json
import math
import sys
from pathlib import Path

report, trace = (json.loads(Path(path).read_text()) for path in sys.argv[1:])
[row] = report["profile"]
assert row["launches"] == 2, row
assert math.isclose(row["gflop_s"] * row["us"] * 1e3, 2 * 2 * 64**3), row
assert math.isclose(row["gb_s"] * row["us"] * 1e3, 2 * 3 * 64 * 64 * 4), row

first, second = trace["traceEvents"]
assert first["name"] == second["name"] == row["kernel"]
assert first["ph"] == "X" and first["dur"] > 0
assert second["ts"] == first["ts"] + first["dur"]
assert math.isclose(first["dur"] + second["dur"], row["us"])
