//===- Plan.cpp - A compiled body, on all of a rank's devices -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Plan.h"
#include "Compiler.h"
#include "Errors.h"

using namespace uopfield::detail;

/// A part's interior, or its boundary on one side.
struct Plan::Piece {
  bool isInterior;
  /// Where the piece's sum goes, if there is one.
  uoprt::ArrayType sumType;
  uoprt::DeviceMemory sum;
  CompiledJob job;
};

/// What one part does.
struct Plan::Share {
  Share(const Part &part, size_t position) : part(part), position(position) {}
  ~Share() { llvm::consumeError(part.device->select()); }

  const Part &part;
  size_t position;
  /// For each field: what takes the place of its memory, if it is replaced, and
  /// the shapes of that and of its halo.
  struct Field {
    uoprt::DeviceMemory spare;
    uoprt::ArrayType ownType, haloType;
  };
  std::vector<Field> fields;
  std::vector<uoprt::Argument> arguments;
  /// In the order of their sites.
  std::vector<Piece> pieces;
};

Plan::Plan(LatticeState &lattice, const Body &body)
    : lattice(lattice), stencil(body, lattice.partition) {
  if (body.term)
    sumType = body.nodes[*body.term].type;
  for (auto [use, field] : llvm::zip_equal(stencil.fields, body.fields))
    halos.emplace_back(lattice, use.neighbours, field->getGroupBytes());
  for (auto [position, part] : llvm::enumerate(lattice.parts))
    if (!lattice.partition.getGroups(part.number).empty())
      compile(*shares.emplace_back(std::make_unique<Share>(part, position)),
              body);
}

Plan::~Plan() = default;

void Plan::compile(Share &share, const Body &body) {
  const Partition &partition = lattice.partition;
  uoprt::Device &device = share.part.select();
  int64_t groups = partition.getGroups(share.part.number).size();
  Run interior = {0, groups};
  llvm::SmallVector<Reach> reaches;
  for (auto [use, field, halo] :
       llvm::zip_equal(stencil.fields, body.fields, halos)) {
    const Reach &reach = reaches.emplace_back(halo.getReach(share.position));
    interior = interior.intersect(reach.interior);
    Share::Field &own = share.fields.emplace_back(
        nullptr, field->getArrayType(groups * partition.lanes),
        field->getArrayType(reach.countGroups() * partition.lanes));
    if (use.isReplaced())
      own.spare = check(device.allocate(own.ownType.getNumBytes()));
  }
  if (interior.empty())
    interior = {};

  for (auto [run, isInterior] :
       {std::pair(Run{0, interior.first}, false), std::pair(interior, true),
        std::pair(Run{interior.end, groups}, false)}) {
    if (run.empty())
      continue;
    Piece &piece = share.pieces.emplace_back(
        isInterior, uoprt::ArrayType(), nullptr,
        lattice.compiler->compile({body, stencil, partition, share.part.number,
                                   reaches, run, isInterior},
                                  share.part));
    const uoprt::Program &program = piece.job.executable.getProgram();
    canFail |= !program.checks.empty();
    if (!body.term)
      continue;
    piece.sumType = *program.results.front().evaluate({});
    piece.sum = check(device.allocate(piece.sumType.getNumBytes()));
  }
}

/// Lists the arguments as `buildFunction` has them.
void Plan::bind(Share &share, const Body &body) {
  share.arguments.clear();
  auto add = [&](const uoprt::ArrayType &type, void *memory) {
    if (memory)
      share.arguments.push_back({type.element, type.shape, memory});
  };
  for (auto [own, field, halo] :
       llvm::zip_equal(share.fields, body.fields, halos)) {
    add(own.ownType, field->memory[share.position].get());
    add(own.ownType, own.spare.get());
    add(own.haloType, halo.getMemory(share.position));
  }
  for (const Scalar &scalar : body.scalars)
    share.arguments.push_back(
        {getElementType(scalar.type), {}, nullptr, scalar.bits});
}

void Plan::launch(bool isInterior) {
  for (Share &share : llvm::make_pointee_range(shares)) {
    for (Piece &piece : share.pieces) {
      if (piece.isInterior != isInterior)
        continue;
      share.part.select();
      check(piece.job.executable.call(
          share.arguments,
          [&](unsigned, const uoprt::ArrayType &) { return piece.sum.get(); }));
    }
  }
}

void Plan::run(const Body &body) {
  if (canFail)
    lattice.unchecked.insert(this);
  for (Share &share : llvm::make_pointee_range(shares))
    bind(share, body);
  // A device does its work in order, so what it sends is read first.
  for (auto [halo, use, field] :
       llvm::zip_equal(halos, stencil.fields, body.fields)) {
    halo.start(*field);
    if (use.isWritten)
      field->touch();
  }
  launch(/*isInterior=*/true);
  lattice.ranks.wait();
  for (Halo &halo : halos)
    halo.finish();
  launch(/*isInterior=*/false);

  for (Share &share : llvm::make_pointee_range(shares))
    for (auto [own, field] : llvm::zip_equal(share.fields, body.fields))
      if (own.spare)
        std::swap(own.spare, field->memory[share.position]);
}

void Plan::takeFailures(llvm::Error &first) {
  for (Share &share : llvm::make_pointee_range(shares)) {
    for (Piece &piece : share.pieces) {
      llvm::Error error = share.part.device->select();
      if (!error)
        error = piece.job.executable.synchronize();
      if (first)
        llvm::consumeError(std::move(error));
      else
        first = std::move(error);
    }
  }
}

namespace {
/// One real of a sum, in both of the types that it may be added up in.
struct Total {
  void add(Total other) {
    real += other.real;
    integer += other.integer;
  }

  double real = 0;
  /// It wraps, as the device's do.
  uint64_t integer = 0;
};
} // namespace

void Plan::collectSum(void *result) {
  lattice.synchronize();
  size_t count = sumType.countReals();
  std::vector<Total> parts(lattice.partition.numParts * count);
  for (Share &share : llvm::make_pointee_range(shares)) {
    for (Piece &piece : share.pieces) {
      uoprt::Array sum(piece.sumType);
      check(share.part.select().read(piece.sum.get(), /*offset=*/0, sum.bytes));
      for (size_t index = 0; index != count; ++index)
        parts[share.part.number * count + index].add(
            {sum.getNumber(index), sum.getBits(index)});
    }
  }
  lattice.ranks.gather(getBytes(parts));

  std::vector<Total> totals(count);
  for (auto [index, part] : llvm::enumerate(parts))
    totals[index % count].add(part);
  uoprt::Array sum({getElementType(sumType.real), {sumType.countReals()}});
  for (auto [index, total] : llvm::enumerate(totals))
    sum.setBits(index,
                sumType.real == Real::F32
                    ? llvm::bit_cast<uint32_t>(static_cast<float>(total.real))
                : sumType.real == Real::F64
                    ? llvm::bit_cast<uint64_t>(total.real)
                    : total.integer);
  llvm::copy(sum.bytes, static_cast<char *>(result));
}
