// Mutable globals keep their values from call to call.
// CHECK:      ui8[4] = 200 9 9 9
// CHECK-NEXT: i32[] = 100
// CHECK-NEXT: ui8[4] = 200 1 9 9
// CHECK-NEXT: i32[] = 200
// CHECK-NEXT: ui8[4] = 200 1 2 9
// CHECK-NEXT: i32[] = 400
ml_program.global private mutable @calls(0 : i64) : i64
ml_program.global private mutable @history(dense<9> : tensor<4xui8>) : tensor<4xui8>
memref.global "private" @total : memref<i32> = dense<100>

func.func @remember(%x: tensor<ui8>) -> (tensor<4xui8>, i32) {
  %one = arith.constant 1 : i64
  %calls = ml_program.global_load @calls : i64
  %next = arith.addi %calls, %one : i64
  ml_program.global_store @calls = %next : i64

  %at = arith.index_cast %calls : i64 to index
  %old = ml_program.global_load @history : tensor<4xui8>
  %new = tensor.insert_slice %x into %old[%at] [1] [1] : tensor<ui8> into tensor<4xui8>
  ml_program.global_store @history = %new : tensor<4xui8>

  %buffer = memref.get_global @total : memref<i32>
  %total = memref.load %buffer[] : memref<i32>
  %twice = arith.addi %total, %total : i32
  memref.store %twice, %buffer[] : memref<i32>
  return %new, %total : tensor<4xui8>, i32
}
