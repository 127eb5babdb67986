# DEFINE: %{page} = %python %s %uop_source_dir %t %uop_source_dir/docs
# RUN: %{page}/tutorial.md
# RUN: %{page}/programs.md
# RUN: %{page}/schedules.md
# RUN: %{page}/simt.md
# RUN: %{page}/standalone.md
# RUN: %{page}/testing.md
# RUN: %{page}/tools.md
# RUN: sed s/target=example/target=intel:sub-group=16/ \
# RUN:   %uop_source_dir/docs/adding-a-target.md > %t.md
# RUN: %python %s %uop_source_dir %t %t.md
# RUN: %if mpirun %{ %{page}/fields.md %}
"""Runs the commands of a page of the manual, with its files in a scratch folder.

A command that names a device which this machine lacks is left out.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

root, scratch, page = map(Path, sys.argv[1:])
scratch.mkdir(exist_ok=True)
os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
devices = subprocess.check_output(["uop-run", "--list-devices"], text=True)
gpus = len(re.findall("^cuda:", devices, re.M))
blocks = re.findall(r"```sh\n(.*?)```", page.read_text(), re.S)
assert blocks
for block in blocks:
    commands = block.replace("/tmp/", f"{scratch}/")
    for pattern in ["--device=cuda", "cuda:1"][gpus:]:
        commands = re.sub(rf"(?m)^.*{pattern}\b.*$", "", commands)
    subprocess.run(["bash", "-ec", commands], cwd=root, check=True)
