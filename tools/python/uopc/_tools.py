# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Starts the command-line tools, which the extension module holds."""

import signal
import sys
from pathlib import Path

from . import _uopc


def main() -> int:
    """Runs the tool that this script is named for."""
    # Python's own handler would wait for the tool to return.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _uopc.run_tool([Path(sys.argv[0]).name, *sys.argv[1:]])
