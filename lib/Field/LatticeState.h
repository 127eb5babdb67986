//===- LatticeState.h - What the copies of a lattice share ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_FIELD_LATTICESTATE_H
#define UOP_LIB_FIELD_LATTICESTATE_H

#include "Partition.h"

#include "uop/Field/Lattice.h"
#include "uop/Runtime/Device.h"
#include "uop/Runtime/Ranks.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"

namespace uopfield::detail {

class Compiler;
class Plan;

/// One of this rank's devices, and the sites that it has.
struct Part {
  /// Returns the device, which is then ready for this thread's work.
  uoprt::Device &select() const;

  std::unique_ptr<uoprt::Device> device;
  /// The target to interpret kernels for, if the device is the interpreter.
  std::optional<std::string> interpreted;
  /// Its number among those of all ranks.
  int64_t number = 0;
};

class LatticeState {
public:
  LatticeState(std::vector<int64_t> extents, Options options);
  ~LatticeState();

  int getOwner(int64_t part) const {
    return static_cast<int>(part / std::ssize(parts));
  }
  /// Returns the position among `parts` of a part that is this rank's.
  std::optional<size_t> findOwn(int64_t part) const {
    if (getOwner(part) != ranks.getRank())
      return std::nullopt;
    return part % parts.size();
  }
  void synchronize();

  const Options options;
  uoprt::Ranks &ranks;
  const std::vector<Part> parts;
  const Partition partition;

  std::unique_ptr<Compiler> compiler;
  /// By the bytes of a body's nodes, term and location.
  llvm::StringMap<std::unique_ptr<Plan>> plans;
  /// Those that may have failed since the last wait.
  llvm::SmallSetVector<Plan *, 4> unchecked;
  /// Counts the changes to fields, so that no two contents share a number.
  uint64_t numVersions = 0;
};

} // namespace uopfield::detail

#endif // UOP_LIB_FIELD_LATTICESTATE_H
