// RUN: uop-compile %s --target=clang:x86_64 | FileCheck %s
// RUN: uop-run %s --check
// RUN: uop-run %s --check --device=interp --target=cuda:sm_80 --schedule='share(2, 3), assign(0 to global)'

// The exponential, which has this coefficient, is in one loop and its ragged end.
// CHECK-COUNT-2: 0.0013813161f
// CHECK-NOT:     0.0013813161f

// Most rows start where no vector is aligned.
// DEFINE: %{streamed} = --schedule='split(3 by 8 into upcast), stream(0)'
// RUN: uop-run %s --check %{streamed}
// RUN: uop-compile %s --target=clang:x86_64 %{streamed} | FileCheck %s --check-prefix=STREAM
// STREAM: __builtin_nontemporal_store
// STREAM: __atomic_thread_fence

// DEFINE: %{refuse} = not uop-compile %s --schedule
// RUN: %{refuse}='share(0, 3)' 2>&1 | grep 'compute a common value'
// RUN: %{refuse}='stream(1)' 2>&1 | grep 'not a buffer that the kernel writes'
// RUN: %{refuse}='packed_dot(2)' 2>&1 | grep 'sum of narrow products'
// RUN: %{refuse}='stage(0 at 0 in register)' 2>&1 | grep 'must be stored after one reduce'
func.func @softmax(%x: tensor<13x301xf32>) -> tensor<13x301xf32> {
  %empty = tensor.empty() : tensor<13x301xf32>
  %y = linalg.softmax dimension(1) ins(%x : tensor<13x301xf32>) outs(%empty : tensor<13x301xf32>) -> tensor<13x301xf32>
  return %y : tensor<13x301xf32>
}
