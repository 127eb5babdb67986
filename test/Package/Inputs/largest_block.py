"""Prints the threads of the largest block among the kernels on standard input."""

import math
import re
import sys

blocks = re.findall(r"block = array<i64: (\d+), (\d+), (\d+)>", sys.stdin.read())
print(max(math.prod(map(int, block)) for block in blocks))
