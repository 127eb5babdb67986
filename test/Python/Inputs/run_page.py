# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs the Python of a page of the manual."""

import re
import sys
from pathlib import Path

blocks = re.findall(r"```python\n(.*?)```", Path(sys.argv[1]).read_text(), re.S)
assert blocks
exec("".join(blocks), {"__name__": "page"})
