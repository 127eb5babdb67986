# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# RUN: env CPU_COUNT=3 %python %s
"""Threads, forks, and the lifetimes of arrays."""

import ctypes
import gc
import mmap
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import uopc
from support import load, raises

scale = load("scale")
x = np.arange(1 << 20, dtype=np.float32)


def work(factor):
    own = load("scale")
    for _ in range(10):
        assert (scale(x, factor) == x * factor).all()
        assert (own(x, factor) == x * factor).all()
    return factor


with ThreadPoolExecutor(4) as pool:
    assert list(pool.map(work, range(4))) == [0, 1, 2, 3]

# A forked child has none of the parent's threads.
if (child := os.fork()) == 0:
    work(5)
    os._exit(0 if len(os.listdir("/proc/self/task")) == 3 else 1)
assert os.waitpid(child, 0)[1] == 0

# This returns only if Python runs during the call, and if it works on the array itself.
spin = uopc.compile("""
uop.kernel @mark(%flag: memref<i32>) {
  %one = arith.constant 1 : i32
  uop.store %one, %flag[] : memref<i32>
}
func.func @spin(%started: memref<i32>, %stop: memref<i1>) {
  %true = arith.constant true
  uop.launch @mark(%started) : memref<i32>
  scf.while : () -> () {
    %stops = memref.load %stop[] : memref<i1>
    %goes = arith.xori %stops, %true : i1
    scf.condition(%goes)
  } do {
    scf.yield
  }
  return
}""")
started, stop = np.zeros((), np.int32), np.zeros((), np.bool_)
thread = threading.Thread(target=spin, args=(started, stop))
thread.start()
while not started:
    pass
stop[()] = True
thread.join()

# A result's memory is used again only when nothing sees it, and outlives its function.
view = scale(x, 2)[1:]
address = scale(x, 3).ctypes.data
later = scale(x, 4)
assert later.ctypes.data == address and later.flags.writeable
del scale
gc.collect()
assert (view == x[1:] * 2).all() and (later == x * 4).all()

scale = load("scale")
references = sys.getrefcount(x)
scale(x, 1)
scale(x, 1, out=x)
with raises(TypeError, "should be f32"):
    scale(x, None)
with raises(ValueError, "should be"):
    scale(x, x)
assert sys.getrefcount(x) == references

# A kernel reads nothing beyond an array, though a page that it cannot read follows.
pages = np.frombuffer(mmap.mmap(-1, 2 * mmap.PAGESIZE), np.float32)
guard = ctypes.c_void_p(pages.ctypes.data + mmap.PAGESIZE)
assert ctypes.CDLL(None).mprotect(guard, mmap.PAGESIZE, 0) == 0
multiply = load("multiply")
for size in (1, 7, 31):
    last = pages[: mmap.PAGESIZE // 4][-size * size :]
    last[:] = 1
    assert (scale(last, 2) == 2).all()
    assert (multiply(*[last.reshape(size, size)] * 2) == size).all()
