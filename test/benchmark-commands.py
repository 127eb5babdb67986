# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# RUN: %python %s %uop_source_dir %t
"""Each `utils/bench` command of the manual takes its flags, and builds its cases."""

import re
import subprocess
import sys
from pathlib import Path

root, scratch = map(Path, sys.argv[1:])
page = (root / "docs/performance.md").read_text()
commands = re.findall(r"`(utils/bench --.*?)`", page)
assert commands
for number, command in enumerate(commands):
    folder = scratch / str(number)
    arguments = [sys.executable, *command.split(), f"--emit={folder}"]
    subprocess.run(arguments, cwd=root, check=True)
    assert any(folder.glob("*.mlir")), command
