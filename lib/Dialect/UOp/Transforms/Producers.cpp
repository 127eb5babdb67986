//===- Producers.cpp - Filling shared tiles from other threads ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The producer gets a copy of the ranges around the tiles. It and the block
// each count the tiles that they have passed, and so agree on the slots. It
// waits until a slot is free, and the block waits until it is full.
//
//===----------------------------------------------------------------------===//

#include "Boxes.h"
#include "Tiles.h"

#include "llvm/ADT/MapVector.h"

using namespace mlir;
using namespace mlir::uop;

namespace {
/// Tiles that are first and last used by the same ops, and so share signals.
struct Channel {
  SmallVector<StageOp, 2> stages;
  SmallVector<Value, 2> rings;
  int64_t depth = 1;
  BufferOp full, free;
};

/// A slot, and how many times it has been used before.
struct Turn {
  Value slot, round;
};

class ProducerBuilder {
public:
  ProducerBuilder(KernelOp kernel, const Target &target)
      : kernel(kernel), target(target), loc(kernel.getLoc()),
        rewriter(kernel.getContext()) {}

  void run();

private:
  void addToChannel(StageOp stage);
  std::optional<Box> matchBox(StageOp stage, Value ring);
  bool canMulticast(StageOp stage, Value ring);
  BufferOp createSignals(int64_t depth);
  Turn takeTurn(Operation *start, int64_t depth);
  void cloneRanges(Block &block, IRMapping mapping);
  void fill(Channel &channel, IRMapping mapping);
  void use(Channel &channel, Operation *first, Operation *last);

  KernelOp kernel;
  const Target &target;
  Location loc;
  IRRewriter rewriter;
  ProducerOp producer;
  llvm::MapVector<std::pair<Operation *, Operation *>, Channel> channels;
};
} // namespace

BufferOp ProducerBuilder::createSignals(int64_t depth) {
  auto builder = OpBuilder::atBlockBegin(kernel.getBody());
  return BufferOp::create(builder, loc, depth, builder.getI64Type(),
                          Space::Shared);
}

void ProducerBuilder::addToChannel(StageOp stage) {
  auto users = llvm::map_to_vector(stage->getUsers(), [&](Operation *user) {
    return stage->getBlock()->findAncestorOpInBlock(*user);
  });
  llvm::sort(users, std::mem_fn(&Operation::isBeforeInBlock));
  Channel &channel = channels[{users.front(), users.back()}];
  if (channel.stages.empty()) {
    auto loop = dyn_cast<RangeOp>(stage->getParentOp());
    channel.depth =
        loop && loop.getDepth() ? *loop.getDepth() : *kernel.getProducers();
    channel.full = createSignals(channel.depth);
    channel.free = createSignals(channel.depth);
  }
  channel.stages.push_back(stage);
  channel.rings.push_back(
      createSharedBuffer(stage.getResult(0), channel.depth, target));
}

std::optional<Box> ProducerBuilder::matchBox(StageOp stage, Value ring) {
  return Panel::of(ring) ? Box::match(stage) : std::nullopt;
}

/// Whether all workgroups of a cluster load the box, in the same iterations.
bool ProducerBuilder::canMulticast(StageOp stage, Value ring) {
  int64_t cluster = kernel.getCluster().value_or(1);
  SmallVector<Value> globals = getGlobalAxes(kernel);
  if (cluster == 1 || globals.empty() ||
      Panel::of(ring)->rows % (cluster * Panel::kPeriod) != 0)
    return false;
  Dependents dependents(globals.back());
  WalkResult stops = kernel.walk([&](StopOp stop) {
    return WalkResult(success(!dependents.contains(stop)));
  });
  return !stops.wasInterrupted() &&
         Box::match(stage)->isSharedAlong(globals.back(), cluster);
}

/// Counts one more use of a channel, in a counter that is set before `start`.
Turn ProducerBuilder::takeTurn(Operation *start, int64_t depth) {
  IndexMath math(kernel.getContext());
  AffineExpr zero = math.get(int64_t{0});
  OpBuilder early(start);
  auto constant = [&](int64_t value) -> Value {
    return arith::ConstantIntOp::create(early, loc, value, 32);
  };
  Value counter =
      BufferOp::create(early, loc, 1, early.getI32Type(), Space::Register);
  math.createStore(early, loc, constant(0), counter, zero);

  Value count = math.createLoad(rewriter, loc, counter, zero);
  math.createStore(rewriter, loc,
                   arith::AddIOp::create(rewriter, loc, count, constant(1)),
                   counter, zero);
  Value slots = constant(depth);
  return {arith::IndexCastUIOp::create(
              rewriter, loc, rewriter.getIndexType(),
              arith::RemUIOp::create(rewriter, loc, count, slots)),
          arith::DivUIOp::create(rewriter, loc, count, slots)};
}

void ProducerBuilder::fill(Channel &channel, IRMapping mapping) {
  Turn turn = takeTurn(&producer.getBody()->front(), channel.depth);
  AwaitOp::create(rewriter, loc, channel.free, turn.slot, turn.round);
  int64_t arrivals = 0;
  bool hasCopies = false;
  for (auto [stage, ring] : llvm::zip(channel.stages, channel.rings)) {
    bool isBox = matchBox(stage, ring).has_value();
    bool multicast = isBox && canMulticast(stage, ring);
    auto copy = cloneSlice(rewriter, stage.getResult(0), kernel, mapping)[0]
                    .getDefiningOp<StageOp>();
    if (!isBox) {
      distribute(rewriter, copy, ProducerOp::kAddedThreads, target);
      hasCopies |= fillSlot(rewriter, copy, ring, turn.slot, target);
      continue;
    }
    Box::match(copy)->createLoads(rewriter, ring, turn.slot, channel.full,
                                  multicast);
    rewriter.eraseOp(copy);
    arrivals += cast<MemRefType>(ring.getType()).getDimSize(1);
    if (multicast)
      channel.free.setClustered(true);
  }
  // Even a warp with nothing to do arrives, lest the signals get ahead of it.
  if (producer.getThreads() != 1) {
    ArriveOp::create(rewriter, loc, channel.full, turn.slot, hasCopies);
    arrivals += ProducerOp::kAddedThreads / target.warpSize;
  }
  channel.full.setArrivals(arrivals);
}

/// Builds the producer's part of `block`.
void ProducerBuilder::cloneRanges(Block &block, IRMapping mapping) {
  for (Operation &op : block) {
    if (auto stop = dyn_cast<StopOp>(op))
      StopOp::create(rewriter, loc,
                     cloneSlice(rewriter, stop.getGate(), kernel, mapping)[0]);
    bool holdsTiles = false;
    for (auto &[users, channel] : channels) {
      if (users.first == &op)
        fill(channel, mapping);
      holdsTiles |= op.isProperAncestor(users.first);
    }
    if (!holdsTiles)
      continue;
    auto range = cast<RangeOp>(op);
    auto copy = RangeOp::create(rewriter, loc, range.getAxisList());
    copy.setOrdered(true);
    mapping.map(range.getAxisValues(), copy.getAxisValues());
    OpBuilder::InsertionGuard guard(rewriter);
    rewriter.setInsertionPointToStart(copy.getBody());
    cloneRanges(*range.getBody(), mapping);
  }
}

void ProducerBuilder::use(Channel &channel, Operation *first, Operation *last) {
  rewriter.setInsertionPoint(first);
  Turn turn = takeTurn(producer->getNextNode(), channel.depth);
  Value one = arith::ConstantIntOp::create(rewriter, loc, 1, 32);
  AwaitOp::create(rewriter, loc, channel.full, turn.slot,
                  arith::AddIOp::create(rewriter, loc, turn.round, one));
  for (auto [stage, ring] : llvm::zip(channel.stages, channel.rings))
    rewriter.replaceOp(stage,
                       ViewOp::create(rewriter, stage.getLoc(),
                                      stage.getType(0), ring, turn.slot));
  rewriter.setInsertionPointAfter(last);
  ArriveOp::create(rewriter, loc, channel.free, turn.slot);
  channel.free.setArrivals(getBlockSize(kernel, target) / target.warpSize);
}

void ProducerBuilder::run() {
  SmallVector<StageOp> stages;
  kernel.walk([&](StageOp stage) {
    if (canProduce(stage))
      stages.push_back(stage);
  });
  if (stages.empty())
    return;

  // The ops that are put before others need a place to start from.
  rewriter.setInsertionPointToStart(kernel.getBody());
  producer = ProducerOp::create(rewriter, loc, 1);
  arith::ConstantIndexOp::create(rewriter, loc, 0);
  rewriter.createBlock(&producer.getRegion());
  arith::ConstantIndexOp::create(rewriter, loc, 0);

  for (StageOp stage : stages)
    addToChannel(stage);
  for (Channel &channel : llvm::make_second_range(channels))
    for (auto [stage, ring] : llvm::zip(channel.stages, channel.rings))
      if (!matchBox(stage, ring))
        producer.setThreads(ProducerOp::kAddedThreads);
  cloneRanges(*kernel.getBody(), {});
  for (auto &[users, channel] : channels)
    use(channel, users.first, users.second);
}

LogicalResult uop::addProducer(KernelOp kernel, const Target &target) {
  if (!target.hasCopyEngine || kernel.getProducer() ||
      getBlockSize(kernel, target) % ProducerOp::kAddedThreads != 0)
    return emitError(kernel.getLoc(), "producers need a target that has them, "
                                      "and a block that is a multiple of ")
           << ProducerOp::kAddedThreads << " threads";
  ProducerBuilder(kernel, target).run();
  return success();
}
