# RUN: %python %s %uop_source_dir %t %uop_source_dir/docs/tutorial.md
# RUN: %python %s %uop_source_dir %t %uop_source_dir/docs/programs.md
# RUN: %python %s %uop_source_dir %t %uop_source_dir/docs/standalone.md
"""Runs the commands of a page of the manual, with its files in a scratch folder."""

import os
import re
import subprocess
import sys
from pathlib import Path

root, scratch, page = map(Path, sys.argv[1:])
scratch.mkdir(exist_ok=True)
os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
blocks = re.findall(r"```sh\n(.*?)```", page.read_text(), re.S)
assert blocks
for block in blocks:
    commands = block.replace("/tmp/", f"{scratch}/")
    subprocess.run(["bash", "-ec", commands], cwd=root, check=True)
