# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# RUN: rm -rf %t && %python %s %t %functions
"""A full disk or a signal leaves every output as it was, and nothing beside it."""

import os
import resource
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

scratch, program = map(Path, sys.argv[1:])
folder = scratch / "outputs"
folder.mkdir(parents=True)
first, second = folder / "first.npy", folder / "second.npy"
first.write_text("kept")
os.environ["XDG_CACHE_HOME"] = str(scratch)
command = ["uop-run", program, "--entry=both", "--dims=100000"]
command += [f"--output={first}", f"--output={second}"]


def fill_disk():
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGXFSZ])
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))


done = subprocess.run(command, preexec_fn=fill_disk, capture_output=True, text=True)
assert done.returncode == 1 and "first.npy': File too large" in done.stderr, done
assert first.read_text() == "kept" and list(folder.iterdir()) == [first]
assert not list(scratch.glob("uopc/llvmcache-*"))

# Nothing reads the pipe, so the tool waits there with its first output written.
os.mkfifo(second)
for number in (signal.SIGINT, signal.SIGTERM):
    # A shell's background jobs inherit SIGINT as ignored.
    restore = partial(signal.signal, number, signal.SIG_DFL)
    process = subprocess.Popen(command, preexec_fn=restore)
    while not any(path.stat().st_size for path in folder.glob("*.tmp")):
        assert process.poll() is None
        time.sleep(0.01)
    process.send_signal(number)
    assert process.wait(timeout=60) == -number
    assert first.read_text() == "kept" and sorted(folder.iterdir()) == [first, second]
