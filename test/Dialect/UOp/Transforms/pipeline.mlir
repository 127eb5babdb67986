// RUN: uop-opt %s --split-input-file --uop-pipeline | FileCheck %s

module attributes {uop.target = "cuda:sm_80"} {
  // CHECK-LABEL: @copied
  // CHECK: %[[RING:.*]] = uop.buffer : memref<3x512xf32, #uop.space<shared>>
  // CHECK: uop.range %[[S:.*]] = reduce {{[0-9]+}} : 2 {
  // CHECK:   uop.copy_async 4 from %arg1[%[[S]], %{{.*}} * 4] to %[[RING]][%[[S]], %{{.*}} * 4] :
  // CHECK:   uop.commit
  // CHECK: uop.range %Lidx0 = loop 0 : 8 {
  // CHECK-NEXT: uop.wait 1
  // CHECK-NEXT: uop.barrier
  // CHECK:   uop.copy_async 4 from %arg1[%Lidx0 + 2, {{.*}}] to %[[RING]][(%Lidx0 + 2) mod 3, {{.*}}] if
  // CHECK:   uop.commit
  // CHECK:   uop.view %[[RING]]
  // CHECK: uop.wait 0
  uop.kernel @copied(%out: memref<8x512xf32>, %in: memref<8x512xf32> {uop.readonly}) {
    uop.range %k = loop 0 : 8 attributes {depth = 3} {
      %t = uop.stage shared %i = placeholder 1 : 512 -> !uop.tile<512xf32> {
        %x = uop.load %in[%k, %i] : memref<8x512xf32>
        uop.yield %x : f32
      }
      uop.range %i = local 2 : 128, %u = upcast 3 : 4 {
        %x = uop.load %t[511 - %i * 4 - %u] : !uop.tile<512xf32>
        uop.store %x, %out[%k, %i * 4 + %u] : memref<8x512xf32>
      }
    }
  }

  // Slower threads may still be reading the ring from the loop's last run.
  // CHECK-LABEL: @repeated
  // CHECK: uop.range %Lidx4 = loop 4 : 2 {
  // CHECK-NEXT: uop.barrier
  // CHECK: uop.copy_async
  uop.kernel @repeated(%out: memref<2x8x128xf32>, %in: memref<2x8x128xf32> {uop.readonly}) {
    uop.range %n = loop 4 : 2 {
      uop.range %k = loop 0 : 8 attributes {depth = 3} {
        %t = uop.stage shared %i = placeholder 1 : 128 -> !uop.tile<128xf32> {
          %x = uop.load %in[%n, %k, %i] : memref<2x8x128xf32>
          uop.yield %x : f32
        }
        uop.range %i = local 2 : 128 {
          %x = uop.load %t[127 - %i] : !uop.tile<128xf32>
          uop.store %x, %out[%n, %k, %i] : memref<2x8x128xf32>
        }
      }
    }
  }

  // A computed tile waits in registers while the iteration works.
  // CHECK-LABEL: @computed
  // CHECK: uop.range %Lidx0 = loop 0 : 8 {
  // CHECK-NEXT: uop.barrier
  // CHECK:   %[[HELD:.*]] = uop.stage register
  // CHECK:     uop.load %arg1[%Lidx0 + 1, %{{.*}}] if
  // CHECK:   uop.view %[[RING:[0-9]+]]
  // CHECK:   uop.store %{{.*}}, %arg0
  // CHECK:   uop.load %[[HELD]]
  // CHECK:   uop.store %{{.*}}, %[[RING]][(%Lidx0 + 1) mod 2,
  uop.kernel @computed(%out: memref<8x64xf32>, %in: memref<8x64xi8> {uop.readonly}) {
    uop.range %k = loop 0 : 8 attributes {depth = 2} {
      %t = uop.stage shared %i = placeholder 1 : 64 -> !uop.tile<64xf32> {
        %x = uop.load %in[%k, %i] : memref<8x64xi8>
        %y = arith.sitofp %x : i8 to f32
        uop.yield %y : f32
      }
      uop.range %i = local 2 : 64 {
        %x = uop.load %t[63 - %i] : !uop.tile<64xf32>
        uop.store %x, %out[%k, %i] : memref<8x64xf32>
      }
    }
  }
}
