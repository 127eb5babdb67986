//===- Ranks.cpp - The processes that mpirun started ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The few parts of Open MPI's mpi.h that are needed are declared here, so one
// build serves machines with and without it.
//
//===----------------------------------------------------------------------===//

#include "uop/Runtime/Ranks.h"

#include "VendorLibrary.h"
#include "llvm/ADT/StringExtras.h"

#include <cstdlib>

using namespace llvm;
using namespace uoprt;

namespace {
/// A communicator, type or request. A predefined one is a symbol's address.
using Handle = void *;

template <typename... Parameters>
struct Symbol {
  void operator()(Parameters... arguments) const {
    reinterpret_cast<int (*)(Parameters...)>(address)(arguments...);
  }

  const char *name;
  void *address = nullptr;
};

struct MpiApi {
  Symbol<> world{"ompi_mpi_comm_world"}, byte{"ompi_mpi_byte"};
  Symbol<int *> isInitialized{"MPI_Initialized"}, isFinalized{"MPI_Finalized"};
  Symbol<int *, char ***, int, int *> initialize{"MPI_Init_thread"};
  Symbol<> finalize{"MPI_Finalize"};
  Symbol<Handle, Handle *> duplicate{"MPI_Comm_dup"};
  Symbol<Handle, int *> getRank{"MPI_Comm_rank"}, getSize{"MPI_Comm_size"};
  Symbol<const void *, int, Handle, int, int, Handle, Handle *> send{
      "MPI_Isend"},
      receive{"MPI_Irecv"};
  Symbol<int, Handle *, void *> wait{"MPI_Waitall"};
  Symbol<void *, int, Handle, int, Handle> broadcast{"MPI_Bcast"};
  Symbol<const void *, int, Handle, void *, int, Handle, Handle> gather{
      "MPI_Allgather"};
};
} // namespace

static MpiApi mpi;

/// MPI counts in an `int`, so long transfers go in pieces.
template <typename Bytes>
static void forEachPiece(Bytes bytes, auto visit) {
  constexpr size_t kMaxBytes = size_t{1} << 30;
  for (size_t first = 0; first < bytes.size(); first += kMaxBytes)
    visit(bytes.data() + first,
          static_cast<int>(std::min(bytes.size() - first, kMaxBytes)));
}

/// Finalizing waits for all ranks. One that has failed must not, so that
/// `mpirun` ends the others.
static void leave(int status, void *) {
  int isFinalized = 0;
  mpi.isFinalized(&isFinalized);
  if (status == 0 && !isFinalized)
    mpi.finalize();
}

Error Ranks::join() {
  // Slurm starts Open MPI's ranks through PMIx alone.
  if (!std::getenv("OMPI_COMM_WORLD_SIZE") && !std::getenv("PMIX_RANK")) {
    if (int size = 0;
        to_integer(StringRef(std::getenv("PMI_SIZE")), size) && size > 1)
      return createStringError("the ranks were started by an MPI other than "
                               "Open MPI; use Open MPI's mpirun");
    return Error::success();
  }
  if (Error error = bindLibrary("Open MPI", {"libmpi.so.40"}, mpi.world,
                                mpi.byte, mpi.isInitialized, mpi.isFinalized,
                                mpi.initialize, mpi.finalize, mpi.duplicate,
                                mpi.getRank, mpi.getSize, mpi.send, mpi.receive,
                                mpi.wait, mpi.broadcast, mpi.gather))
    return error;
  int isInitialized = 0;
  mpi.isInitialized(&isInitialized);
  if (!isInitialized) {
    constexpr int kOneThreadAtATime = 2;
    int provided = 0;
    mpi.initialize(nullptr, nullptr, kOneThreadAtATime, &provided);
    on_exit(leave, nullptr);
  }
  // The program's own messages can then never be taken for ours.
  mpi.duplicate(mpi.world.address, &communicator);
  mpi.getRank(communicator, &rank);
  mpi.getSize(communicator, &numRanks);
  return Error::success();
}

Expected<Ranks &> Ranks::get() {
  static Ranks ranks;
  if (Error error = loadOnce<+[] { return ranks.join(); }>())
    return error;
  return ranks;
}

void Ranks::send(int to, ArrayRef<char> bytes) {
  forEachPiece(bytes, [&](const char *data, int size) {
    mpi.send(data, size, mpi.byte.address, to, /*tag=*/0, communicator,
             &requests.emplace_back());
  });
}

void Ranks::receive(int from, MutableArrayRef<char> bytes) {
  forEachPiece(bytes, [&](char *data, int size) {
    mpi.receive(data, size, mpi.byte.address, from, /*tag=*/0, communicator,
                &requests.emplace_back());
  });
}

void Ranks::wait() {
  if (requests.empty())
    return;
  mpi.wait(static_cast<int>(requests.size()), requests.data(),
           /*statuses=*/nullptr);
  requests.clear();
}

void Ranks::broadcast(int from, MutableArrayRef<char> bytes) {
  if (numRanks != 1)
    forEachPiece(bytes, [&](char *data, int size) {
      mpi.broadcast(data, size, mpi.byte.address, from, communicator);
    });
}

void Ranks::gather(MutableArrayRef<char> bytes) {
  if (numRanks == 1)
    return;
  size_t share = bytes.size() / numRanks;
  std::vector<char> own = bytes.slice(rank * share, share).vec();
  mpi.gather(own.data(), static_cast<int>(share), mpi.byte.address,
             bytes.data(), static_cast<int>(share), mpi.byte.address,
             communicator);
}
