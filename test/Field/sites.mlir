// RUN: not uop-run %s 2>&1 | FileCheck %s

// CHECK: :[[#@LINE+1]]:{{.*}} is not the groups and lanes of #uop.shape<17> sites
func.func @short(%a: memref<2x3x8xf32> {uop.result, uop.sites = #uop.shape<17>}) {
  return
}
