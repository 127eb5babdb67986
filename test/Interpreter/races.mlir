// RUN: %check-values %s --device=interp --target=cuda:sm_90 --as-is

uop.kernel @between_workgroups(%out: memref<index>) attributes {grid = array<i64: 2, 1, 1>} {
  %g = uop.special gidx 0
  // FAULT: races: it writes global element 0, which thread 0 of workgroup 0 wrote
  uop.store %g, %out[] : memref<index>
}

// -----

// A barrier does not reach other workgroups.
uop.kernel @in_place(%data: memref<3xf32>)
    attributes {grid = array<i64: 2, 1, 1>, block = array<i64: 1, 1, 1>} {
  %g = uop.special gidx 0
  %x = uop.load %data[%g + 1] : memref<3xf32>
  uop.barrier
  // FAULT: races: it writes global element 1, which thread 0 of workgroup 0 read
  uop.store %x, %data[%g] : memref<3xf32>
}

// -----

uop.kernel @within_a_workgroup(%data: memref<3xf32>) attributes {block = array<i64: 2, 1, 1>} {
  %t = uop.special lidx 0
  // FAULT: races: it reads global element 1, which thread 0 wrote
  %x = uop.load %data[%t] : memref<3xf32>
  uop.store %x, %data[%t + 1] : memref<3xf32>
}

// -----

// Readers in the writer's own warp must not hide the one in the other.
uop.kernel @other_warp(%data: memref<f32>)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 64, 1, 1>} {
  %t = uop.special lidx 0
  %reads = uop.gate 32 - %t >= 0
  %leads = uop.gate -%t >= 0
  %x = uop.load %data[] if %reads : memref<f32>
  uop.warp_barrier
  %y = arith.addf %x, %x : f32
  // FAULT: races: it writes global element 0, which thread 32 read
  uop.store %y, %data[] if %leads : memref<f32>
}

// -----

// A shuffle orders no memory.
uop.kernel @shuffle_for_barrier(%data: memref<32xi32>)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 32, 1, 1>} {
  %t = uop.special lidx 0
  %x = arith.constant 1000 : i32
  uop.store %x, %data[%t] : memref<32xi32>
  %y = uop.shuffle xor %x, %x : i32
  // FAULT: races: it reads global element 31, which thread 31 wrote
  %z = uop.load %data[31 - %t] : memref<32xi32>
}

// -----

uop.kernel @load_beside_atomic(%count: memref<i32>)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 2, 1, 1>} {
  %one = arith.constant 1 : i32
  // FAULT: 'uop.load' races: it reads global element 0, which thread 0 updated
  %x = uop.load %count[] : memref<i32>
  %old = uop.atomic add %count[], %one : memref<i32>
}

// -----

!counter = memref<i32, #uop.space<shared>>
uop.kernel @cleared_without_barrier()
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 2, 1, 1>} {
  %one = arith.constant 1 : i32
  %count = uop.buffer : !counter
  %t = uop.special lidx 0
  %leads = uop.gate -%t >= 0
  uop.store %one, %count[] if %leads : !counter
  // FAULT: 'uop.atomic' races: it updates shared element 0, which thread 0 wrote
  %old = uop.atomic add %count[], %one : !counter
}

// -----

uop.kernel @no_fence_before(%data: memref<2xi32>, %flag: memref<i32>)
    attributes {grid = array<i64: 2, 1, 1>, block = array<i64: 1, 1, 1>} {
  %x = arith.constant 1000 : i32
  %g = uop.special gidx 0
  uop.store %x, %data[%g] : memref<2xi32>
  %old = uop.atomic add %flag[], %x : memref<i32>
  uop.fence device
  // FAULT: races: it reads global element 0, which thread 0 of workgroup 0 wrote
  %y = uop.load %data[0] : memref<2xi32>
}

// -----

uop.kernel @no_fence_after(%data: memref<2xi32>, %flag: memref<i32>)
    attributes {grid = array<i64: 2, 1, 1>, block = array<i64: 1, 1, 1>} {
  %x = arith.constant 1000 : i32
  %g = uop.special gidx 0
  uop.store %x, %data[%g] : memref<2xi32>
  uop.fence device
  %old = uop.atomic add %flag[], %x : memref<i32>
  // FAULT: races: it reads global element 0, which thread 0 of workgroup 0 wrote
  %y = uop.load %data[0] : memref<2xi32>
}

// -----

uop.kernel @narrow_fence(%data: memref<2xi32>, %flag: memref<i32>)
    attributes {grid = array<i64: 2, 1, 1>, block = array<i64: 1, 1, 1>} {
  %x = arith.constant 1000 : i32
  %g = uop.special gidx 0
  uop.store %x, %data[%g] : memref<2xi32>
  uop.fence device
  %old = uop.atomic add %flag[], %x : memref<i32>
  uop.fence block
  // FAULT: races: it reads global element 0, which thread 0 of workgroup 0 wrote
  %y = uop.load %data[0] : memref<2xi32>
}
