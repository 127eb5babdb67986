// Finds each node's distance from node 0, in a graph where each has three edges.
// Threads take nodes from the head of a worklist and add those that they are the
// first to reach at its tail. A barrier parts each level from the next.
//
// INPUT: i32(random.default_rng(1).integers(0, 1000, (1000, 3)))
// INPUT: i32(full(1000, -1))
// RESULT: simt.distances(x0)
!list = memref<1000xi32, #uop.space<shared>>
!counter = memref<i32, #uop.space<shared>>

uop.kernel @search(%edges: memref<1000x3xi32>, %distances: memref<1000xi32>)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 64, 1, 1>} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %degree = arith.constant 3 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %unreached = arith.constant -1 : i32
  %worklist = uop.buffer : !list
  %head = uop.buffer : !counter
  %tail = uop.buffer : !counter
  %thread = uop.special lidx 0
  %leads = uop.gate -%thread >= 0
  scf.if %leads {
    uop.store %zero, %distances[0] : memref<1000xi32>
    uop.store %zero, %worklist[0] : !list
    uop.store %one, %tail[] : !counter
  }

  // The nodes of a level are those from %start to %end in the worklist.
  %last:3 = scf.while (%start = %zero, %level = %zero) : (i32, i32) -> (i32, i32, i32) {
    uop.barrier
    %end = uop.load %tail[] : !counter
    uop.store %start, %head[] if %leads : !counter
    uop.barrier
    %more = arith.cmpi ult, %start, %end : i32
    scf.condition(%more) %start, %end, %level : i32, i32, i32
  } do {
  ^bb0(%start: i32, %end: i32, %level: i32):
    %deeper = arith.addi %level, %one : i32
    %past = scf.while : () -> i32 {
      %taken = uop.atomic add %head[], %one : !counter
      %exists = arith.cmpi ult, %taken, %end : i32
      scf.condition(%exists) %taken : i32
    } do {
    ^bb0(%taken: i32):
      %slot = arith.index_cast %taken : i32 to index
      %number = uop.load %worklist[%slot] : !list
      %node = arith.index_cast %number : i32 to index
      scf.for %edge = %c0 to %degree step %c1 {
        %to = uop.load %edges[%node, %edge] : memref<1000x3xi32>
        %neighbour = arith.index_cast %to : i32 to index
        %old = uop.atomic cas %distances[%neighbour], %deeper expecting %unreached
            : memref<1000xi32>
        %is_new = arith.cmpi eq, %old, %unreached : i32
        scf.if %is_new {
          %given = uop.atomic add %tail[], %one : !counter
          %free = arith.index_cast %given : i32 to index
          uop.store %to, %worklist[%free] : !list
        }
      }
      scf.yield
    }
    scf.yield %end, %deeper : i32, i32
  }
}
