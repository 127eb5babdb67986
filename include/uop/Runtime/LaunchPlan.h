//===- LaunchPlan.h - What the host does to run a program -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_RUNTIME_LAUNCHPLAN_H
#define UOP_RUNTIME_LAUNCHPLAN_H

#include "uop/Runtime/Array.h"

#include <array>

namespace uoprt {

/// How a kernel takes one of its arguments.
struct Parameter {
  ElementType type;
  bool isScalar = false;
  /// The width and height, if a buffer is read as an image of four channels.
  std::optional<std::array<int64_t, 2>> image;
};

/// A function in a program's source, and the sizes to launch it with.
struct Kernel {
  std::string name;
  std::array<int64_t, 3> grid = {1, 1, 1};
  std::array<int64_t, 3> block = {1, 1, 1};
  int64_t dynamicSharedBytes = 0;
  std::vector<Parameter> parameters;
};

/// A buffer or a scalar that launches take as an argument.
struct Slot {
  ArrayType type;
  bool isScalar = false;
  /// The contents of a constant; otherwise empty.
  std::vector<char> constant;
};

struct Launch {
  unsigned kernel;
  llvm::SmallVector<unsigned> slots;
};

/// A program without its source. Kernels and slots are named by position.
struct LaunchPlan {
  std::vector<Kernel> kernels;
  std::vector<Slot> slots;
  std::vector<Launch> launches;
  /// The slots that the caller fills, and those that it reads afterwards. A
  /// buffer that is updated in place is among both.
  llvm::SmallVector<unsigned> inputs, results;
};

/// Writes the plan as one JSON object, for hosts that launch the source.
void writeJson(const LaunchPlan &plan, llvm::raw_ostream &os);

} // namespace uoprt

#endif // UOP_RUNTIME_LAUNCHPLAN_H
