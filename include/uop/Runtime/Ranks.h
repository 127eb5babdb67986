//===- Ranks.h - The processes that mpirun started --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_RUNTIME_RANKS_H
#define UOP_RUNTIME_RANKS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <vector>

namespace uoprt {

/// Moves bytes between processes, through Open MPI. A failure there ends the
/// job, as is MPI's default.
class Ranks {
public:
  /// Joins the job at the first call. A process that `mpirun` did not start is
  /// its only rank, and loads no library.
  static llvm::Expected<Ranks &> get();

  int getRank() const { return rank; }
  int getNumRanks() const { return numRanks; }

  /// These start a transfer, whose bytes must stay until `wait`. Those between
  /// two ranks are matched in order.
  void send(int to, llvm::ArrayRef<char> bytes);
  void receive(int from, llvm::MutableArrayRef<char> bytes);
  void wait();

  /// Gives all ranks the bytes of one.
  void broadcast(int from, llvm::MutableArrayRef<char> bytes);
  /// `bytes` has an equal share for each rank. Gives all ranks every share.
  void gather(llvm::MutableArrayRef<char> bytes);

private:
  Ranks() = default;
  llvm::Error join();

  int rank = 0, numRanks = 1;
  void *communicator = nullptr;
  std::vector<void *> requests;
};

} // namespace uoprt

#endif // UOP_RUNTIME_RANKS_H
