// Sums a list of any length. Each workgroup sums a part in shared memory, and one
// more launch sums their sums.
//
// s0 is the length, s1 the threads in a workgroup, and s2 the workgroups.
!list = memref<?xi32, #uop.shape<s0>>
!parts = memref<?xi32, #uop.shape<s2>>
!scratch = memref<?xi32, #uop.shape<s1>, #uop.space<shared>>

uop.kernel @sum_parts(%list: !list, %scratch: !scratch, %parts: !parts)
    attributes {grid = #uop.shape<s2, 1, 1>, block = #uop.shape<s1, 1, 1>} {
  %zero = arith.constant 0 : i32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %first = uop.query global_index 0
  %stride = uop.query global_size 0
  %length = uop.index s0
  %own = scf.for %i = %first to %length step %stride iter_args(%sum = %zero) -> i32 {
    %x = uop.load %list[%i] : !list
    %next = arith.addi %sum, %x : i32
    scf.yield %next : i32
  }
  %thread = uop.special lidx 0
  uop.store %own, %scratch[%thread] : !scratch
  uop.barrier

  %leads = arith.cmpi eq, %thread, %c0 : index
  scf.if %leads {
    %threads = uop.query block_size 0
    %total = scf.for %i = %c0 to %threads step %c1 iter_args(%sum = %zero) -> i32 {
      %x = uop.load %scratch[%i] : !scratch
      %next = arith.addi %sum, %x : i32
      scf.yield %next : i32
    }
    %group = uop.special gidx 0
    uop.store %total, %parts[%group] : !parts
  }
}

uop.kernel @sum_all(%parts: !parts, %out: memref<i32>) {
  %zero = arith.constant 0 : i32
  %total = uop.reduce add %i = reduce 0 : s2 init %zero : i32 {
    %x = uop.load %parts[%i] : !parts
    uop.yield %x : i32
  }
  uop.store %total, %out[] : memref<i32>
}

func.func @sum(%list: !list, %out: memref<i32> {uop.result}) {
  %threads = uop.size group_size "sum.threads"
  uop.define s1 = %threads

  %length = uop.index s0
  %is_long = uop.threshold "sum.long" default 4096 <= %length
  %many = uop.size num_groups "sum.groups" default 64
  %one = arith.constant 1 : index
  %groups = arith.select %is_long, %many, %one : index
  uop.define s2 = %groups

  %scratch = uop.buffer : !scratch
  %parts = memref.alloc(%groups) : !parts
  uop.launch @sum_parts(%list, %scratch, %parts) : !list, !scratch, !parts
  uop.launch @sum_all(%parts, %out) : !parts, memref<i32>
  return
}
