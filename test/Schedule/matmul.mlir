// DEFINE: %{steps} =
// DEFINE: %{apply} = uop-opt %s --uop-schedule='target=cuda:sm_80 schedule={%{steps}}' --uop-apply-schedule
// DEFINE: %{check} = uop-run %s --check --device=interp --target=cuda:sm_80 --schedule='%{steps}'
// DEFINE: %{obeys} = %{check} && %{apply} | FileCheck %s --check-prefix
// DEFINE: %{refuses} = not %{apply} 2>&1 | FileCheck %s --check-prefix=REFUSED -D

uop.kernel @matmul(%c: memref<30x48xf32>, %a: memref<30x64xf16>, %b: memref<64x48xf16>) {
  %zero = arith.constant 0.0 : f32
  uop.range %i = loop 0 : 30, %j = loop 1 : 48 {
    %s = uop.reduce add %k = reduce 2 : 64 init %zero : f32 {
      %x = uop.load %a[%i, %k] : memref<30x64xf16>
      %y = uop.load %b[%k, %j] : memref<64x48xf16>
      %wide_x = arith.extf %x : f16 to f32
      %wide_y = arith.extf %y : f16 to f32
      %p = arith.mulf %wide_x, %wide_y : f32
      uop.yield %p : f32
    }
    uop.store %s, %c[%i, %j] : memref<30x48xf32>
  }
}
func.func @main(%a: memref<30x64xf16>, %b: memref<64x48xf16>, %c: memref<30x48xf32> {uop.result}) {
  uop.launch @matmul(%c, %a, %b) : memref<30x48xf32>, memref<30x64xf16>, memref<64x48xf16>
  return
}

// REDEFINE: %{steps} = split(0 by 4 into upcast), split(1 by 16 into local 9), assign(0 to global)
// RUN: %{obeys}=SPLIT
// SPLIT: uop.range %gidx0 = global 0 : 8, %uidx3 = upcast 3 : 4, %Lidx1 = loop 1 : 3, %lidx9 = local 9 : 16 {
// SPLIT:   %[[GATE:.*]] = uop.gate %gidx0 * -4 - %uidx3 + 29 >= 0
// SPLIT:   uop.load %arg1[%gidx0 * 4 + %uidx3, %Ridx2] if %[[GATE]] :
// SPLIT:   uop.load %arg2[%Ridx2, %Lidx1 * 16 + %lidx9] :
// SPLIT:   uop.store {{.*}} if %[[GATE]] :

// REDEFINE: %{steps} = merge(1, 0), pad(2 to 5)
// RUN: %{obeys}=MERGE
// MERGE: uop.range %Lidx1 = loop 1 : 1440 {
// MERGE:   uop.reduce add %Ridx2 = reduce 2 : 65
// MERGE:     uop.load %arg1[%Lidx1 mod 30, %Ridx2] if %{{.*}} else
// MERGE:     uop.load %arg2[%Ridx2, %Lidx1 floordiv 30] if %{{.*}} else

// REDEFINE: %{steps} = split(2 by 16 into reduce), reorder(1, 2, 0), stage(1 at 2 in shared)
// RUN: %{obeys}=HOIST
// HOIST:      uop.range %Lidx1 = loop 1 : 48 {
// HOIST-NEXT:   %[[FIRST:.*]] = uop.stage register %Lidx0 = loop 0 : 30
// HOIST:        %[[LAST:.*]] = uop.range %Ridx2 = reduce 2 : 4 carry(%[[SUM:.*]] = %[[FIRST]])
// HOIST-NEXT:     %[[A:.*]] = uop.stage shared {{.*}} -> !uop.tile<30x16xf16>
// HOIST:          uop.load %[[SUM]][%Lidx0]
// HOIST:          uop.load %[[A]][%Lidx0, %Ridx3]
// HOIST:        uop.range %Lidx0 = loop 0 : 30 {
// HOIST-NEXT:     uop.load %[[LAST]][%Lidx0]

// REDEFINE: %{steps} = pad(0 to 16), split(2 by 16 into reduce), reorder(2, 0, 1), stage(1 at 2 in shared), stage(2 at 2 in shared), tensor_core(3 warps 2 by 3), pipeline(2 depth 3)
// RUN: %{obeys}=MARKS
// MARKS: uop.range %Ridx2 = reduce 2 : 4 {{.*}} attributes {depth = 3 : i64}
// MARKS: uop.reduce add %Ridx3 {{.*}} attributes {warps = array<i64: 2, 3>}

// REDEFINE: %{steps} = pad(0 to 16), stage(1 in global)
// RUN: %{obeys}=PACK
// PACK: uop.kernel @matmul(%arg0: memref<30x48xf32>, %arg1: memref<32x64xf16>
// PACK: %[[COPY:.*]] = memref.alloc() : memref<32x64xf16>
// PACK: uop.launch @matmul_pack({{.*}}, %[[COPY]])
// PACK: uop.launch @matmul(%arg2, %[[COPY]], %arg1)

// REDEFINE: %{steps} = split_reduce(2 into 3)
// RUN: %{obeys}=PARTS
// PARTS: uop.kernel @matmul(
// PARTS:   uop.range %Lidx3 = loop 3 : 3, %Lidx0 = loop 0 : 30, %Lidx1 = loop 1 : 48 {
// PARTS:     uop.reduce add %Ridx2 = reduce 2 : 22
// PARTS: %[[PARTS:.*]] = memref.alloc() : memref<3x30x48xf32>
// PARTS: uop.launch @matmul({{.*}}, %[[PARTS]])
// PARTS: uop.launch @matmul_combine({{.*}}, %[[PARTS]])

// REFUSED: matmul.mlir:{{[0-9]+}}:{{[0-9]+}}: error: {{.*}}[[WHY]]
// REDEFINE: %{steps} = split(7 by 2 into loop)
// RUN: %{refuses}WHY="step 1 of @matmul, split(7 by 2 into loop): there is no axis 7; the kernel's are [0, 1, 2]"
// REDEFINE: %{steps} = split(0 by 0 into loop)
// RUN: %{refuses}WHY='0 is not between 1 and'
// REDEFINE: %{steps} = split(0 by 2 into loop 1)
// RUN: %{refuses}WHY='there is already an axis 1'
// REDEFINE: %{steps} = assign(2 to global)
// RUN: %{refuses}WHY='cannot have a global axis; use split_reduce'
// REDEFINE: %{steps} = merge(0, 2)
// RUN: %{refuses}WHY='axis 2 is not another axis of the op that has axis 0'
// REDEFINE: %{steps} = assign(0 to global), reorder(2, 0)
// RUN: %{refuses}WHY='a reduce cannot move outside global axis 0'
// REDEFINE: %{steps} = stage(0 in global)
// RUN: %{refuses}WHY='argument 0 is not a buffer that the kernel only reads'
// REDEFINE: %{steps} = tensor_core(2 warps 1 by 1)
// RUN: %{refuses}WHY='axis 0 has extent 30, but mma_m16n8k16_f16_f32 needs a multiple of 16'
// REDEFINE: %{steps} = split(2 by 16 into reduce), reorder(2, 0, 1), pipeline(2 depth 2)
// RUN: %{refuses}WHY='axis 2 has no shared tile that can be filled ahead'
// REDEFINE: %{steps} = assign(0 to upcast), assign(1 to upcast), assign(2 to unroll)
// RUN: %{refuses}WHY='make 92160 copies here; the limit is 16384'
// REDEFINE: %{steps} = tile(0)
// RUN: %{refuses}WHY="unknown schedule step 'tile'"

// RUN: not uop-compile %s --schedule='@other: pad(0 to 2)' 2>&1 | FileCheck %s --check-prefix=NAME
// NAME: the schedule names no kernel in '@other'; the kernels are: @matmul
// RUN: not uop-compile %s --target=clang --schedule='assign(0 to local)' 2>&1 | FileCheck %s --check-prefix=CPU
// CPU: clang has no workgroups, so no local axes
// RUN: not uop-compile %s --target=cuda:sm_80 --schedule='assign(0 to local), assign(1 to local)' 2>&1 | FileCheck %s --check-prefix=THREADS
// THREADS: larger than the 1024 threads that cuda:sm_80 allows

// RUN: uop-opt %s --uop-schedule=target=clang:x86_64 | FileCheck %s --check-prefix=DEFAULT-CPU
// DEFAULT-CPU: uop.target = "clang:x86_64"
// DEFAULT-CPU: schedule = #uop.schedule<{{.*}}split(1 by 8 into upcast {{.*}}stage(2 at 1 in shared)
// RUN: uop-opt %s --uop-schedule=target=cuda:sm_80 | FileCheck %s --check-prefix=DEFAULT-GPU
// DEFAULT-GPU: schedule = #uop.schedule<{{.*}}stage(1 at 2 in shared), stage(2 at 2 in shared), tensor_core(
// REDEFINE: %{steps} = producers(depth 2)
// RUN: %{refuses}WHY='cuda:sm_80 has no producers'
// REDEFINE: %{steps} = cluster(2)
// RUN: %{refuses}WHY='a cluster of cuda:sm_80 has 1 to 1 workgroups'
// REDEFINE: %{steps} = persist(0)
// RUN: %{refuses}WHY='1 to 65535 workgroups may persist'
