//===- Storage.cpp - A field's memory -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Storage.h"
#include "Errors.h"

#include "uop/Field/Field.h"
#include "uop/Runtime/Aosoa.h"

using namespace uopfield;
using namespace uopfield::detail;

Storage::Storage(const Lattice &given, TensorType type)
    : lattice(given.state), type(type), memory(lattice->parts.size()) {
  for (auto [part, own] : llvm::zip_equal(lattice->parts, memory)) {
    size_t bytes =
        lattice->partition.getGroups(part.number).size() * getGroupBytes();
    if (bytes == 0)
      continue;
    own = check(part.select().allocate(bytes));
    check(part.device->write(own.get(), std::vector<char>(bytes)));
  }
  touch();
}

Storage::~Storage() {
  for (auto [part, own] : llvm::zip_equal(lattice->parts, memory)) {
    llvm::consumeError(part.device->select());
    own.reset();
  }
}

uoprt::ArrayType Storage::getArrayType(int64_t sites) const {
  return {getElementType(type.real),
          {sites, type.countReals()},
          lattice->partition.lanes};
}

std::shared_ptr<Storage> detail::createStorage(const Lattice &lattice,
                                               TensorType type) {
  return std::make_shared<Storage>(lattice, type);
}

void detail::fill(Storage &field,
                  const std::function<void(int64_t, void *)> &get) {
  const Partition &partition = field.lattice->partition;
  size_t siteBytes = field.getSiteBytes();
  field.touch();
  for (auto [part, memory] :
       llvm::zip_equal(field.lattice->parts, field.memory)) {
    Run sites = partition.getSites(part.number);
    if (sites.empty())
      continue;
    std::vector<char> rows(sites.size() * siteBytes);
    for (int64_t site = 0; site != sites.size(); ++site)
      get(sites.first + site, &rows[site * siteBytes]);
    uoprt::ArrayType type = field.getArrayType(sites.size());
    std::vector<char> groups(type.getNumBytes());
    uoprt::packSites(type, rows.data(), groups.data());
    check(part.select().write(memory.get(), groups));
  }
}

/// Reads `wanted`, which one of this rank's parts has, in row-major order.
static void readPart(const Storage &field, size_t position, Run wanted,
                     llvm::MutableArrayRef<char> values) {
  const Partition &partition = field.lattice->partition;
  const Part &part = field.lattice->parts[position];
  int64_t skipped = wanted.first % partition.lanes;
  int64_t group =
      wanted.first / partition.lanes - partition.getGroups(part.number).first;
  uoprt::ArrayType type = field.getArrayType(skipped + wanted.size());
  std::vector<char> groups(type.getNumBytes()), rows(groups.size());
  check(part.select().read(field.memory[position].get(),
                           group * field.getGroupBytes(), groups));
  uoprt::unpackSites(type, groups.data(), rows.data());
  std::memcpy(values.data(), &rows[skipped * field.getSiteBytes()],
              values.size());
}

void detail::read(Storage &field, int64_t first, int64_t count,
                  const std::function<void *()> &getRoom) {
  LatticeState &lattice = *field.lattice;
  int64_t numSites = lattice.partition.getNumSites();
  if (first < 0 || count < 0 || count > numSites - first)
    fail("cannot read {0} sites from site {1} of {2}", count, first, numSites);
  lattice.synchronize();
  size_t siteBytes = field.getSiteBytes();
  llvm::MutableArrayRef<char> room(static_cast<char *>(getRoom()),
                                   count * siteBytes);
  for (int64_t part = 0; part != lattice.partition.numParts; ++part) {
    Run wanted =
        lattice.partition.getSites(part).intersect({first, first + count});
    if (wanted.empty())
      continue;
    llvm::MutableArrayRef<char> values = room.slice(
        (wanted.first - first) * siteBytes, wanted.size() * siteBytes);
    if (std::optional<size_t> position = lattice.findOwn(part))
      readPart(field, *position, wanted, values);
    lattice.ranks.broadcast(lattice.getOwner(part), values);
  }
}
