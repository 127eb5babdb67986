// RUN: uop-compile %s --target=cuda:sm_90 --list-sizes | FileCheck %s --check-prefix=SIZES
// SIZES-DAG: sum_0.short_rows=24
// SIZES-DAG: sum_0.long_rows=4096
// SIZES-DAG: sum_0.wide_rows=3072

// The sizes choose a version.
// DEFINE: %{run} = uop-run %s --profile --bench-ms=1 --check
// RUN: %{run} --dims=500,4,500 | FileCheck %s -DKERNEL=sum_0_short_rows
// RUN: %{run} --dims=500,100,500 | FileCheck %s -DKERNEL=sum_0
// RUN: %{run} --dims=2,50000,2 | FileCheck %s -DKERNEL=sum_0_long_rows
// CHECK: {{^}}[[KERNEL]] 1

// A tuning file moves a threshold, and any version is right for any size.
// RUN: echo sum_0.short_rows=1000 > %t.short
// RUN: %{run} --dims=500,100,500 --tuning=%t.short | FileCheck %s -DKERNEL=sum_0_short_rows
// RUN: printf 'sum_0.short_rows=0\nsum_0.long_rows=0\n' > %t.long
// RUN: %{run} --dims=3,4,3 --tuning=%t.long | FileCheck %s -DKERNEL=sum_0_long_rows

// It names versions, and leaves the others as they are.
// RUN: echo '@sum_0_short_rows: split(0 by 3 into upcast)' > %t.steps
// RUN: %{run} --dims=500,4,500 --tuning=%t.steps | grep 'schedule split(0 by 3 into upcast)$'
// RUN: %{run} --dims=2,50000,2 --tuning=%t.steps | FileCheck %s -DKERNEL=sum_0_long_rows

// It may name versions that the cost model would not make.
// RUN: printf 'sum_0.small=600\n@sum_0_small_bounded: split(0 by 3 into upcast)' > %t.other
// RUN: %{run} --dims=500,4,500 --tuning=%t.other | FileCheck %s -DKERNEL=sum_0_small_bounded
// RUN: %{run} --dims=700,4,700 --tuning=%t.other | FileCheck %s -DKERNEL=sum_0_short_rows

// A kernel that is given a schedule has one version.
// RUN: uop-compile %s --schedule='assign(0 to global)' --list-sizes | FileCheck %s --check-prefix=ONE --allow-empty
// ONE-NOT: rows
func.func @sum(%x: tensor<?x?xf32>, %start: tensor<?xf32>) -> tensor<?xf32> {
  %y = linalg.reduce { arith.addf } ins(%x : tensor<?x?xf32>) outs(%start : tensor<?xf32>) dimensions = [1]
  return %y : tensor<?xf32>
}
