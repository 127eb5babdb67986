//===- Plan.h - A compiled body, on all of a rank's devices -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_FIELD_PLAN_H
#define UOP_LIB_FIELD_PLAN_H

#include "Halo.h"
#include "Stencil.h"

namespace uopfield::detail {

class Plan {
public:
  /// Compiles `body` for each of the lattice's devices.
  Plan(LatticeState &lattice, const Body &body);
  ~Plan();

  /// Queues the work of a body that has the same nodes.
  void run(const Body &body);
  /// Waits for that, and adds up the sums of all parts in their order.
  void collectSum(void *result);
  /// Waits too, and keeps a failure in `first` unless that has one.
  void takeFailures(llvm::Error &first);

private:
  struct Piece;
  struct Share;

  void compile(Share &share, const Body &body);
  void bind(Share &share, const Body &body);
  void launch(bool isInterior);

  LatticeState &lattice;
  Stencil stencil;
  TensorType sumType;
  /// For each field.
  std::vector<Halo> halos;
  /// For each of this rank's parts that has sites.
  std::vector<std::unique_ptr<Share>> shares;
  bool canFail = false;
};

} // namespace uopfield::detail

#endif // UOP_LIB_FIELD_PLAN_H
