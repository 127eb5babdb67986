//===- Lattice.cpp - Sites, and the devices that share them ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compiler.h"
#include "Errors.h"
#include "Plan.h"

#include "uop/Driver/Runner.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace uopfield;
using namespace uopfield::detail;

using llvm::StringRef;

int uopfield::getRank() { return check(uoprt::Ranks::get()).getRank(); }

int uopfield::getNumRanks() { return check(uoprt::Ranks::get()).getNumRanks(); }

//===----------------------------------------------------------------------===//
// LatticeState
//===----------------------------------------------------------------------===//

uoprt::Device &Part::select() const {
  check(device->select());
  return *device;
}

static Part openPart(StringRef name) {
  auto [kind, target] = name.split(':');
  if (kind != "interp")
    return {check(uoprt::openDevice(name)), std::nullopt};
  target = target.empty() ? "clang" : target;
  // This one only holds memory. Each kernel brings its own interpreter.
  return {mlir::uop::createInterpreter(check(mlir::uop::Target::parse(target)),
                                       /*kernels=*/{}),
          target.str()};
}

static std::vector<Part> openParts(std::vector<std::string> names, int rank) {
  if (names.empty()) {
    StringRef listed = std::getenv("UOP_DEVICES");
    for (StringRef name : llvm::split(listed.empty() ? "cpu" : listed, ','))
      names.emplace_back(name.trim());
  }
  std::vector<Part> parts;
  for (auto [position, name] : llvm::enumerate(names)) {
    parts.push_back(openPart(name));
    parts.back().number = static_cast<int64_t>(rank * names.size() + position);
  }
  return parts;
}

static std::vector<int64_t> checkShape(std::vector<int64_t> extents,
                                       int lanes) {
  constexpr int64_t kMaxSites = int64_t{1} << 40;
  if (lanes < 1 || lanes > uoprt::kMaxLanes)
    fail("a group has from 1 to {0} lanes, not {1}", uoprt::kMaxLanes, lanes);
  if (extents.empty())
    fail("a lattice needs at least one dimension");
  int64_t sites = 1;
  for (auto [dimension, extent] : llvm::enumerate(extents)) {
    if (extent < 1 || extent > INT32_MAX)
      fail("dimension {0} of the lattice is {1}, but must be from 1 to {2}",
           dimension, extent, INT32_MAX);
    if (llvm::MulOverflow(sites, extent, sites) || sites > kMaxSites)
      fail("a lattice can have at most {0} sites", kMaxSites);
  }
  return extents;
}

/// Ranks that disagreed would wait for each other for ever, or mix up sites.
static void checkAgreement(uoprt::Ranks &ranks, const Partition &partition) {
  std::string own =
      llvm::formatv("{0} {1} {2}", partition.lanes, partition.numParts,
                    llvm::iterator_range(partition.extents));
  std::vector<uint64_t> hashes(ranks.getNumRanks(), llvm::xxh3_64bits(own));
  ranks.gather(getBytes(hashes));
  if (!llvm::all_equal(hashes))
    fail("all ranks must give a lattice the same extents, lanes and number of "
         "devices");
}

LatticeState::LatticeState(std::vector<int64_t> extents, Options given)
    : options(std::move(given)), ranks(check(uoprt::Ranks::get())),
      parts(openParts(options.devices, ranks.getRank())),
      partition(checkShape(std::move(extents), options.lanes), options.lanes,
                std::ssize(parts) * ranks.getNumRanks()),
      compiler(std::make_unique<Compiler>(options)) {
  checkAgreement(ranks, partition);
}

LatticeState::~LatticeState() = default;

void LatticeState::synchronize() {
  // Each failure must be cleared, though only the first is thrown.
  llvm::Error first = llvm::Error::success();
  for (Plan *plan : unchecked.takeVector())
    plan->takeFailures(first);
  check(std::move(first));
  for (const Part &part : parts)
    check(part.select().synchronize());
}

//===----------------------------------------------------------------------===//
// Lattice
//===----------------------------------------------------------------------===//

Lattice::Lattice(std::vector<int64_t> extents, Options options)
    : state(std::make_shared<LatticeState>(std::move(extents),
                                           std::move(options))) {}

const std::vector<int64_t> &Lattice::getExtents() const {
  return state->partition.extents;
}

int64_t Lattice::getNumSites() const { return state->partition.getNumSites(); }

std::vector<int64_t> Lattice::getCoordinates(int64_t site) const {
  if (site < 0 || site >= getNumSites())
    fail("site {0} is outside 0..{1}", site, getNumSites() - 1);
  std::vector<int64_t> coordinates;
  for (auto [dimension, extent] : llvm::enumerate(getExtents()))
    coordinates.push_back(site / state->partition.getStride(dimension) %
                          extent);
  return coordinates;
}

int64_t Lattice::getSite(const std::vector<int64_t> &coordinates) const {
  if (coordinates.size() != getExtents().size())
    fail("a site has {0} coordinates, not {1}", getExtents().size(),
         coordinates.size());
  int64_t site = 0;
  for (auto [dimension, coordinate, extent] :
       llvm::enumerate(coordinates, getExtents()))
    site +=
        llvm::mod(coordinate, extent) * state->partition.getStride(dimension);
  return site;
}

size_t Lattice::getNumCompiled() const { return state->plans.size(); }

void Lattice::synchronize() const { state->synchronize(); }
