// RUN: uop-opt %s --uop-offload --split-input-file --verify-diagnostics | FileCheck %s
// RUN: not uop-opt %S/failures.mlir --uop-offload=device=cuda 2>&1 | FileCheck %s --check-prefix=DEVICE
// DEVICE: failures.mlir:{{.*}} error: the target clang needs the device cpu, not cuda

// What only offloaded code used goes, and all else stays as it was.
// CHECK-NOT:   @weights
// CHECK-NOT:   @weigh
// CHECK:       func.func private @shared
// CHECK-NEXT:    arith.negf
// CHECK:       memref.global "private" constant @given_program
// CHECK:       func.func @given(%arg0: tensor<2xf32>) -> tensor<2xf32> attributes {no_inline}
// CHECK-NEXT:    bufferization.to_buffer %arg0 read_only
// CHECK:         call @uoprtCall
// CHECK:       func.func @kept
// CHECK-NEXT:    call @shared
// CHECK-NEXT:    call @given
// CHECK:       func.func private @unused
// CHECK-NOT:   uop.kernel
ml_program.global private @weights(dense<[1.0, 2.0]> : tensor<2xf32>) : tensor<2xf32>
func.func private @weigh(%x: tensor<2xf32>) -> tensor<2xf32> {
  %weights = ml_program.global_load_const @weights : tensor<2xf32>
  %y = arith.mulf %x, %weights : tensor<2xf32>
  return %y : tensor<2xf32>
}
func.func private @shared(%x: tensor<2xf32>) -> tensor<2xf32> {
  %y = arith.negf %x : tensor<2xf32>
  return %y : tensor<2xf32>
}
func.func @given(%x: tensor<2xf32>) -> tensor<2xf32> attributes {uop.offload} {
  %y = call @weigh(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %z = call @shared(%y) : (tensor<2xf32>) -> tensor<2xf32>
  return %z : tensor<2xf32>
}
func.func @kept(%x: tensor<2xf32>) -> tensor<2xf32> {
  %y = call @shared(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %z = call @given(%y) : (tensor<2xf32>) -> tensor<2xf32>
  return %z : tensor<2xf32>
}
func.func private @unused() {
  return
}
uop.kernel @clear(%x: memref<f32>) {
  %zero = arith.constant 0.0 : f32
  uop.store %zero, %x[] : memref<f32>
}
func.func @launches(%x: memref<f32>) attributes {uop.offload} {
  uop.launch @clear(%x) : memref<f32>
  return
}

// -----

// The program starts with the name of its device, here `hip` and then `cuda`.
// CHECK: @by_module_program {{.*}} dense<"0x68697000
// CHECK: @by_function_program {{.*}} dense<"0x6375646100
module attributes {uop.target = "amd:gfx942"} {
  func.func @by_module(%x: tensor<2xf32>) -> tensor<2xf32> attributes {uop.offload} {
    %y = arith.negf %x : tensor<2xf32>
    return %y : tensor<2xf32>
  }
  func.func @by_function(%x: tensor<2xf32>) -> tensor<2xf32>
      attributes {uop.offload = "target=cuda:sm_80"} {
    %y = arith.negf %x : tensor<2xf32>
    return %y : tensor<2xf32>
  }
}

// -----

func.func @f(%x: tensor<2xf32>) -> tensor<2xf32>
    attributes {uop.offload = "schedule={split(5 by 2 into upcast)}"} {
  %y = arith.negf %x : tensor<2xf32>
  // expected-error @below {{cannot apply step 1 of @f_0}}
  return %y : tensor<2xf32>
}

// -----

// expected-error @below {{no device runs metal:apple7}}
func.func @f() attributes {uop.offload = "target=metal:apple7"} {
  return
}

// -----

// expected-error-re @below {{cannot read the options in uop.offload: {{.*}}no such option quick}}
func.func @f() attributes {uop.offload = "quick"} {
  return
}

// -----

// expected-error @below {{cannot read the options in uop.offload: it is not a string}}
func.func @f() attributes {uop.offload = 1} {
  return
}

// -----

// expected-error @below {{an offloaded function needs a body}}
func.func private @f() attributes {uop.offload}

// -----

// expected-error @below {{an offloaded function cannot take 'tensor<8xf32, #uop.aosoa<8>>'}}
func.func @f(%x: tensor<8xf32, #uop.aosoa<8>>) attributes {uop.offload} {
  return
}

// -----

// expected-error @below {{an offloaded function cannot take 'tensor<8xi4>'}}
func.func @f(%x: tensor<8xi4>) attributes {uop.offload} {
  return
}

// -----

// expected-error @below {{an offloaded function cannot take a uop.result of 'memref<8xf32>'}}
func.func @f(%x: memref<8xf32> {uop.result}) attributes {uop.offload} {
  return
}

// -----

// expected-error @below {{an offloaded function cannot return 'memref<8xf32>'}}
func.func @f(%x: memref<8xf32>) -> memref<8xf32> attributes {uop.offload} {
  return %x : memref<8xf32>
}

// -----

// expected-error @below {{the offloaded function @f cannot use a mutable global; pass it as an argument}}
memref.global @count : memref<i32> = dense<0>
func.func @f() -> i32 attributes {uop.offload} {
  %count = memref.get_global @count : memref<i32>
  %value = memref.load %count[] : memref<i32>
  return %value : i32
}

// -----

// expected-error @below {{the name 'uoprtCall' is needed for calls of offloaded functions}}
func.func private @uoprtCall()
func.func @f() attributes {uop.offload} {
  return
}
