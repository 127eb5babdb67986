# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# REQUIRES: nvcc
# RUN: mkdir -p %t
# RUN: nvcc -shared -cudart=none -Xcompiler=-fPIC -o %t/libcuda.so.1 \
# RUN:   %S/../Runtime/Inputs/logging-driver.cpp
# RUN: env LD_LIBRARY_PATH=%t LOG_STREAMS=1 %python -u %s | FileCheck %s
"""Arrays that claim to be on a GPU, with a stand-in for libcuda that runs nothing."""

import ctypes

import numpy as np
import uopc
from support import raises

get_pointer = ctypes.pythonapi.PyCapsule_GetPointer
get_pointer.argtypes = ctypes.py_object, ctypes.c_char_p
get_pointer.restype = ctypes.c_void_p


class OnGpu:
    def __init__(self, array, gpu=1):
        self.array, self.device = array, (2, gpu)

    def __dlpack_device__(self):
        return self.device

    def __dlpack__(self, stream, max_version):
        assert stream == 1
        capsule = self.array.__dlpack__(max_version=max_version)
        # The device follows 32 bytes of header and the address.
        place = get_pointer(capsule, b"dltensor_versioned") + 40
        (ctypes.c_int32 * 2).from_address(place)[:] = self.device
        return capsule


function = uopc.compile(
    """
uop.kernel @step(%x: f32, %data: memref<2xf32>, %n: i16, %y: memref<2xf32>)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 1, 1, 1>} {
  uop.store %x, %y[0] : memref<2xf32>
}
func.func @f(%x: f32, %data: memref<2xf32>, %n: i16, %y: memref<2xf32> {uop.result}) {
  uop.launch @step(%x, %data, %n, %y) : f32, memref<2xf32>, i16, memref<2xf32>
  return
}""",
    device="cuda:1",
)
assert "__global__" in function.source
data = np.array([2, 3, 4], np.float32)

# The arrays have no stream of their own, so the call waits, and so does the freeing.
# CHECK: launch {{.*}} with 1.5, 2, -3
# CHECK-NEXT: queued
# CHECK-NEXT: wait for all
# CHECK-NEXT: pop
# CHECK-NEXT: push
# CHECK-NEXT: wait for all
# CHECK-NEXT: free
# CHECK-NEXT: pop
assert function(1.5, OnGpu(data[:2]), -3).__dlpack_device__() == (2, 1)

with raises(ValueError, "input 1 is on cpu, but should be on cuda:1"):
    function(1.5, data[:2], -3)
with raises(ValueError, "input 1 is on cuda:0, but should be on cuda:1"):
    function(1.5, OnGpu(data[:2], gpu=0), -3)
with raises(ValueError, "input 1 is on a GPU, so it must be contiguous"):
    function(1.5, OnGpu(data[::2]), -3)
