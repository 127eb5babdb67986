//===- Partition.h - Which device has which sites ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_FIELD_PARTITION_H
#define UOP_LIB_FIELD_PARTITION_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"

#include <vector>

namespace uopfield::detail {

/// The steps to a neighbour along each dimension, from 0 to its extent less 1.
using Offset = llvm::SmallVector<int64_t, 4>;

/// Consecutive sites, or groups of them.
struct Run {
  int64_t size() const { return end - first; }
  bool empty() const { return end <= first; }
  Run intersect(Run other) const {
    return {std::max(first, other.first), std::min(end, other.end)};
  }

  int64_t first = 0, end = 0;
};

/// The groups of other parts that a part's sites have neighbours in. All groups
/// form a ring, and these are the nearest on each side.
struct Reach {
  int64_t countGroups() const { return before + after; }

  int64_t before = 0, after = 0;
  /// The part's groups that need none of those, counted from its first.
  Run interior;
};

/// Cuts the sites into near-equal runs of whole groups. A part is one device's,
/// and parts are numbered over all ranks.
class Partition {
public:
  Partition(std::vector<int64_t> extents, int64_t lanes, int64_t numParts);

  int64_t getStride(size_t dimension) const { return strides[dimension]; }
  int64_t getNumSites() const { return strides.back(); }
  int64_t getNumGroups() const;
  Run getGroups(int64_t part) const;
  Run getSites(int64_t part) const;
  int64_t findPart(int64_t group) const;
  Reach getReach(int64_t part, llvm::ArrayRef<Offset> offsets) const;

  const std::vector<int64_t> extents;
  const int64_t lanes, numParts;

private:
  /// There is one more than there are dimensions.
  std::vector<int64_t> strides;
};

} // namespace uopfield::detail

#endif // UOP_LIB_FIELD_PARTITION_H
