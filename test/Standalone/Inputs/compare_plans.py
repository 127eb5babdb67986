# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Checks that Metal's file of weights holds what a plain launch plan does."""

import json
import subprocess
import sys
from pathlib import Path

scratch = Path(sys.argv[1])
program = f"""
func.func @f(%x: tensor<5001xi32>) -> tensor<5001xi32> {{
  %a = arith.constant dense<{list(range(5001))}> : tensor<5001xi32>
  %b = arith.constant dense<{list(range(7, 5008))}> : tensor<5001xi32>
  %y = arith.muli %x, %a : tensor<5001xi32>
  %z = arith.addi %y, %b : tensor<5001xi32>
  return %z : tensor<5001xi32>
}}"""
for flags in (["--standalone", "-o=large"], ["--plan=plain.json", "-o=plain.metal"]):
    command = ["uop-compile", "--target=metal:apple7", *flags]
    subprocess.run(command, input=program, text=True, cwd=scratch, check=True)
weights = (scratch / "large.metal.bin").read_bytes()
plain, large = (
    json.loads((scratch / f"{name}.json").read_text()) for name in ("plain", "large")
)
moved = [slot for slot in large["slots"] if "offset" in slot]
assert len(moved) == 2 and all(slot["offset"] % 256 == 0 for slot in moved)
for slot in moved:
    slot["constant"] = weights[slot.pop("offset") :][: 4 * 5001].hex().upper()
assert large == plain
