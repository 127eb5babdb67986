# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs a command, and interrupts it once it has changed a file."""

import signal
import subprocess
import sys
import time
from pathlib import Path

path = Path(sys.argv[1])
before = path.read_bytes()
process = subprocess.Popen(sys.argv[2:])
while process.poll() is None and path.read_bytes() == before:
    time.sleep(0.01)
process.send_signal(signal.SIGINT)
sys.exit(process.wait())
