//===- Halo.cpp - Copies of the sites that other devices have -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Halo.h"
#include "Errors.h"

using namespace uopfield::detail;

Halo::Halo(LatticeState &lattice, llvm::ArrayRef<Offset> neighbours,
           size_t groupBytes)
    : lattice(lattice), copies(lattice.parts.size()) {
  for (int64_t part = 0; part != lattice.partition.numParts; ++part) {
    Reach reach = lattice.partition.getReach(part, neighbours);
    addTransfers(part, reach, groupBytes);
    std::optional<size_t> own = lattice.findOwn(part);
    if (!own)
      continue;
    Copy &copy = copies[*own];
    copy.reach = reach;
    copy.onHost.resize(reach.countGroups() * groupBytes);
    if (!copy.onHost.empty())
      copy.memory =
          check(lattice.parts[*own].select().allocate(copy.onHost.size()));
  }
}

void Halo::addTransfers(int64_t to, const Reach &reach, size_t groupBytes) {
  const Partition &partition = lattice.partition;
  Run own = partition.getGroups(to);
  size_t haloOffset = 0;
  for (Run side : {Run{own.first - reach.before, own.first},
                   Run{own.end, own.end + reach.after}}) {
    while (!side.empty()) {
      int64_t group = llvm::mod(side.first, partition.getNumGroups());
      int64_t from = partition.findPart(group);
      Run source = partition.getGroups(from);
      int64_t count = std::min(side.size(), source.end - group);
      if (lattice.findOwn(from) || lattice.findOwn(to))
        transfers.push_back({from, to, (group - source.first) * groupBytes,
                             haloOffset, count * groupBytes});
      haloOffset += count * groupBytes;
      side.first += count;
    }
  }
}

void Halo::start(const Storage &field) {
  started = field.version;
  if (started == finished)
    return;
  for (Transfer &transfer : transfers) {
    std::optional<size_t> from = lattice.findOwn(transfer.from),
                          to = lattice.findOwn(transfer.to);
    if (!to)
      transfer.outgoing.resize(transfer.bytes);
    llvm::MutableArrayRef<char> bytes =
        to ? llvm::MutableArrayRef(copies[*to].onHost)
                 .slice(transfer.haloOffset, transfer.bytes)
           : getBytes(transfer.outgoing);
    if (from)
      check(lattice.parts[*from].select().read(field.memory[*from].get(),
                                               transfer.sourceOffset, bytes));
    else
      lattice.ranks.receive(lattice.getOwner(transfer.from), bytes);
    if (!to)
      lattice.ranks.send(lattice.getOwner(transfer.to), bytes);
  }
}

void Halo::finish() {
  if (started == finished)
    return;
  for (auto [part, copy] : llvm::zip_equal(lattice.parts, copies))
    if (copy.memory)
      check(part.select().write(copy.memory.get(), copy.onHost));
  finished = started;
}
