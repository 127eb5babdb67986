//===- Stencil.cpp - Where a body reads and writes its fields -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Stencil.h"
#include "Errors.h"

using namespace uopfield::detail;

Stencil::Stencil(const Body &body, const Partition &partition)
    : offsets(body.nodes.size()), fields(body.fields.size()) {
  for (auto [offset, node] : llvm::zip_equal(offsets, body.nodes)) {
    int32_t site = node.operands[0];
    if (node.op == Op::Here) {
      offset.resize(partition.extents.size());
    } else if (node.op == Op::Shift) {
      offset = offsets[site];
      int64_t &steps = offset[node.position];
      steps = (steps + node.distance) % partition.extents[node.position];
    } else if (node.op == Op::Store) {
      if (!isHere(site))
        fail(body.location, "a field is assigned at a shifted site; shift the "
                            "right-hand side the other way instead");
      fields[node.position].isWritten = true;
    } else if (node.op == Op::Load) {
      FieldUse &use = fields[node.position];
      use.type = node.type;
      if (isHere(site))
        continue;
      if (use.isWritten)
        fail(body.location, "a field is read at a shifted site after it is "
                            "assigned; read it first, or in another each");
      if (!llvm::is_contained(use.neighbours, offsets[site]))
        use.neighbours.push_back(offsets[site]);
    }
  }
}
