//===- Lattice.h - Sites, and the devices that share them -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_FIELD_LATTICE_H
#define UOP_FIELD_LATTICE_H

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace uopfield {

namespace detail {
class LatticeState;
class Recording;
class Storage;
} // namespace detail

/// What the library throws.
struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Returns this process's number among those that `mpirun` started, and how
/// many they are. A process that runs alone is rank 0 of 1.
int getRank();
int getNumRanks();

struct Options {
  /// This rank's devices, as `uop-run --list-devices` names them. By default
  /// they are those in `UOP_DEVICES`, with commas between, or else `cpu`.
  std::vector<std::string> devices = {};
  /// The sites in a group: the W of `#uop.aosoa<W>`.
  int lanes = 8;
  /// Whether each kernel's source goes to standard error as it is compiled.
  bool printKernels = false;
  /// Whether assignments on a GPU run in workgroups of `lanes` threads.
  bool lanesAsWorkgroup = false;
};

/// A periodic grid of sites. They are numbered with dimension 0 the fastest.
/// Copies refer to the same lattice, which one thread may use at a time.
class Lattice {
public:
  explicit Lattice(std::vector<int64_t> extents, Options options = {});
  /// There is no move, so that no lattice is ever empty.
  Lattice(const Lattice &) = default;
  Lattice &operator=(const Lattice &) = default;

  const std::vector<int64_t> &getExtents() const;
  int64_t getNumSites() const;
  std::vector<int64_t> getCoordinates(int64_t site) const;
  /// Coordinates wrap around.
  int64_t getSite(const std::vector<int64_t> &coordinates) const;

  /// Returns how many different bodies have been compiled for it.
  size_t getNumCompiled() const;
  /// Waits for this rank's devices, and throws the first failure on them.
  void synchronize() const;

private:
  friend detail::Recording;
  friend detail::Storage;

  std::shared_ptr<detail::LatticeState> state;
};

} // namespace uopfield

#endif // UOP_FIELD_LATTICE_H
