//===- count-sites.cpp - Uses the installed field library -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Field/Field.h"

#include <cstdio>

using namespace uopfield;

int main() {
  Lattice lattice({6, 8});
  Field<int> ones(lattice);
  each(lattice, [&](Site x) { ones[x] = 1; });
  std::printf("%d\n", sum(lattice, [&](Site x) { return ones[x]; }));
}
