# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# RUN: rm -rf %t && %python %s %t
"""Checks that the cache of compiled code is used, and is never believed wrongly."""

import os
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
    assert printed.startswith(f"result 0: i32[] = {addend + 1}\n"), printed


def get_entries():
    return sorted(HOME.glob("uopc/llvmcache-*"))


run(1, "--bench", "--bench-ms=0")
assert not HOME.exists()

with ThreadPoolExecutor(4) as pool:
    list(pool.map(run, [1] * 4))
[entry] = get_entries()

# A hit leaves the entry alone.
good, inode = entry.read_bytes(), entry.stat().st_ino
run(1)
assert entry.stat().st_ino == inode

run(2)
[other] = set(get_entries()) - {entry}
flipped = good[:-200] + bytes([good[-200] ^ 1]) + good[-199:]
for damaged in (b"", good[:10], good[:-1], flipped, other.read_bytes()):
    entry.write_bytes(damaged)
    run(1)
    assert entry.read_bytes() == good

# No directory can be made under a file.
run(3, home=entry)

run(4, policy=f"prune_interval=0s:cache_size_bytes={len(good) * 3 // 2}")
assert len(get_entries()) == 1
