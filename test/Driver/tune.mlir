// The search starts from a schedule with no vectors, which any other beats.

// RUN: printf '# Ours.\r\n@product_0: reorder(1, 0) # Slow.\r\n' > %t.slow
// RUN: cp %t.slow %t.tuning
// RUN: uop-run %s --tune --tune-seconds=4 --tuning=%t.tuning --check 2>&1 | FileCheck %s
// CHECK: tuning: {{[1-9][0-9]*}} tried and 0 rejected
// CHECK: result 0: f32[96,112]
// RUN: FileCheck %s --check-prefix=FILE < %t.tuning
// FILE: # Ours.
// FILE-NEXT: @product_0: {{.*}}upcast{{.*}} # Slow.
// RUN: uop-run %s --tuning=%t.tuning --check

// RUN: cp %t.slow %t.tuning
// RUN: %python %S/Inputs/interrupt.py %t.tuning uop-run %s --tune --tune-seconds=600 --tuning=%t.tuning 2>&1 | FileCheck %s
// RUN: FileCheck %s --check-prefix=FILE < %t.tuning

// A new file can be read back, and with none its text goes to standard error.
// RUN: rm -f %t.new && uop-run %s --tune --tune-seconds=0.1 --tuning=%t.new
// RUN: grep 'format 1' %t.new && uop-compile %s --tuning=%t.new
// RUN: uop-run %s --tune --tune-seconds=0.1 --device=interp 2>&1 >/dev/null | grep 'format 1'

// A name may have colons.
// RUN: echo '@nn::product_0: reorder(1, 0)' > %t.colons
// RUN: sed 's/@product(/@"nn::product"(/' %s | uop-compile --tuning=%t.colons

// RUN: not uop-run %s --tune --schedule='reorder(1, 0)' 2>&1 | grep 'neither --schedule'
// RUN: not uop-run %s --tune --tune-seconds=0 2>&1 | grep 'positive --tune-seconds'
// RUN: not uop-run %s --tune --tuning=%t.none/file 2>&1 | grep 'none/file.*No such file'
// RUN: uop-compile %s --emit=program | not uop-run --tune 2>&1 | grep 'cannot change a saved program'

func.func @product(%a: tensor<96x80xf32>, %b: tensor<80x112xf32>, %c: tensor<96x112xf32>)
    -> tensor<96x112xf32> {
  %d = linalg.matmul ins(%a, %b : tensor<96x80xf32>, tensor<80x112xf32>)
      outs(%c : tensor<96x112xf32>) -> tensor<96x112xf32>
  return %d : tensor<96x112xf32>
}
