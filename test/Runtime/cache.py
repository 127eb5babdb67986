# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# RUN: rm -rf %t && %python %s %t
"""Checks that the cache of compiled code is used, and is never believed wrongly."""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HOME = Path(sys.argv[1])


def run(addend, *flags, home=HOME, policy=""):
    source = f"""func.func @f(%x: i32) -> i32 {{
      %c = arith.constant {addend} : i32
      %y = arith.addi %x, %c : i32
      return %y : i32
    }}"""
    printed = subprocess.check_output(
        ["uop-run", "--input=1", *flags],
        input=source,
        text=True,
        env=os.environ | {"XDG_CACHE_HOME": str(home), "UOP_CACHE_POLICY": policy},
    )
    assert re.search(rf"i32\[\] = {addend + 1}\b", printed), printed
    return printed


def get_entries():
    return sorted(HOME.glob("uopc/llvmcache-*"))


run(1, "--bench", "--bench-ms=0")
assert not HOME.exists()

with ThreadPoolExecutor(4) as pool:
    list(pool.map(run, [1] * 4))
# One is the program, and the other its kernel's code.
entries = get_entries()
assert len(entries) == 2

# A hit leaves the entries alone, and runs no pass.
inodes = [entry.stat().st_ino for entry in entries]
assert json.loads(run(1, "--json"))["parse_ms"] == 0
assert [entry.stat().st_ino for entry in entries] == inodes
assert json.loads(run(1, "--json", "--mlir-disable-threading"))["parse_ms"] > 0

run(2)
other = min(set(get_entries()) - set(entries))
for entry in entries:
    good = entry.read_bytes()
    flipped = good[:-200] + bytes([good[-200] ^ 1]) + good[-199:]
    for damaged in (b"", good[:10], good[:-1], flipped, other.read_bytes()):
        entry.write_bytes(damaged)
        run(1)
        assert entry.read_bytes() == good

# A flag or a tuning file that changes the program is part of its key.
tuning = HOME / "tuning"
for text in ("# one", "# another"):
    tuning.write_text(text)
    assert json.loads(run(1, "--json", f"--tuning={tuning}"))["parse_ms"] > 0
assert json.loads(run(1, "--json", "--precise"))["parse_ms"] > 0

# No directory can be made under a file.
run(3, home=entry)

largest = max(entry.stat().st_size for entry in get_entries())
run(4, policy=f"prune_interval=0s:cache_size_bytes={largest * 3 // 2}")
assert 1 <= len(get_entries()) <= 2
