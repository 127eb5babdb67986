//===- Runs.cpp - Joins what one lane reads or writes in a row ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Where lanes lie a few elements apart, as in an array of small matrices, each
// vector is gathered and scattered by scalars. Those of one lane are often
// neighbours. They become one vector, and the vectors are transposed.
//
//===----------------------------------------------------------------------===//

#include "Patterns.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"
#include "uop/Dialect/UOp/Utils/Transpose.h"
#include "uop/Dialect/UOp/Utils/Utils.h"

#include <map>

using namespace mlir;
using namespace mlir::uop;

namespace {
/// The accesses of one lane, by the constant part of their offsets.
using Row = std::map<int64_t, AccessOpInterface>;
} // namespace

/// Returns the lane that `access` fills or empties, if that is all it does.
static std::optional<int64_t> findLane(AccessOpInterface access) {
  // Arguments that are written overlap no others.
  if (!isa<BlockArgument>(access.getAccessed()) ||
      !isa<KernelOp>(access.getAccessed().getParentBlock()->getParentOp()) ||
      getElementTypeOrSelf(access.getAccessed()).isInteger(1))
    return std::nullopt;
  if (auto store = dyn_cast<StoreOp>(*access)) {
    auto extract = store.getValue().getDefiningOp<vector::ExtractOp>();
    if (extract && !extract.hasDynamicPosition() &&
        extract.getNumIndices() == 1)
      return extract.getStaticPosition()[0];
  } else if (auto load = dyn_cast<LoadOp>(*access);
             load && isImmutable(load.getBuffer()) && load->hasOneUse() &&
             !load.getFill() &&
             isa<vector::FromElementsOp>(*load->user_begin())) {
    return load->use_begin()->getOperandNumber();
  }
  return std::nullopt;
}

static void joinRun(RewriterBase &rewriter, ArrayRef<AccessOpInterface> run) {
  auto [first, last] = std::minmax_element(
      run.begin(), run.end(),
      [](Operation *lhs, Operation *rhs) { return lhs->isBeforeInBlock(rhs); });
  AccessOpInterface lowest = run.front();
  Location loc = lowest.getLoc();
  auto type =
      VectorType::get(run.size(), getElementTypeOrSelf(lowest.getAccessed()));
  IndexMath math(loc.getContext());
  BoundMap at = math.bind(math.getCoordinates(lowest));
  if (auto load = dyn_cast<LoadOp>(*lowest)) {
    rewriter.setInsertionPoint(*first);
    Value all = LoadOp::create(rewriter, loc, type, load.getBuffer(), at.map,
                               at.operands, load.getGate(), /*fill=*/Value(),
                               /*alignment=*/nullptr);
    auto lanes =
        llvm::map_to_vector(llvm::seq(std::ssize(run)), [&](int64_t lane) {
          return getLane(rewriter, loc, all, lane);
        });
    for (auto [access, lane] : llvm::zip_equal(run, lanes))
      rewriter.replaceOp(access, lane);
    return;
  }
  rewriter.setInsertionPoint(*last);
  auto values = llvm::map_to_vector(
      run, [](Operation *op) -> Value { return cast<StoreOp>(op).getValue(); });
  StoreOp::create(rewriter, loc,
                  vector::FromElementsOp::create(rewriter, loc, type, values),
                  lowest.getAccessed(), at.map, at.operands,
                  cast<StoreOp>(*lowest).getGate());
  for (AccessOpInterface access : run)
    rewriter.eraseOp(access);
}

static void joinRow(RewriterBase &rewriter, const Row &row, size_t most) {
  constexpr size_t kLeast = 4;
  for (auto next = row.begin(); next != row.end();) {
    SmallVector<AccessOpInterface> run;
    for (auto each = next; each != row.end() && run.size() != most &&
                           each->first == next->first + std::ssize(run);
         ++each)
      run.push_back(each->second);
    run.truncate(llvm::bit_floor(run.size()));
    std::advance(next, run.size());
    if (run.size() >= kLeast)
      joinRun(rewriter, run);
  }
}

namespace {
/// The accesses of one buffer, whose order among themselves does not matter.
struct Accesses {
  /// A row is known by the rest of its offsets, its gate and its lane.
  llvm::MapVector<std::tuple<AffineExpr, Value, int64_t>, Row> rows;
  /// Stores have one base, and distinct offsets from it.
  DenseSet<int64_t> written;
};
} // namespace

static void joinAccesses(Block &block, const Target &target) {
  IRRewriter rewriter(block.getParentOp()->getContext());
  IndexMath math(rewriter.getContext());
  llvm::MapVector<Value, Accesses> buffers;
  auto flush = [&] {
    for (auto &[buffer, accesses] : buffers.takeVector()) {
      int64_t bytes = getByteWidth(getElementTypeOrSelf(buffer));
      for (const Row &row : llvm::make_second_range(accesses.rows))
        joinRow(rewriter, row,
                target.vectorBytes / std::max<int64_t>(bytes, 4));
    }
  };
  for (Operation &op : block) {
    auto access = dyn_cast<AccessOpInterface>(op);
    std::optional<int64_t> lane = access ? findLane(access) : std::nullopt;
    if (!lane) {
      if (!isMemoryEffectFree(&op))
        flush();
      continue;
    }
    AffineExpr offset = math.getOffset(access);
    int64_t constant = LinearSum::of(offset).constant;
    AffineExpr base = math.simplify(offset - constant);
    auto store = dyn_cast<StoreOp>(op);
    if (Accesses &known = buffers[access.getAccessed()];
        store && !known.rows.empty() &&
        (std::get<AffineExpr>(known.rows.front().first) != base ||
         known.written.contains(constant)))
      flush();
    Accesses &known = buffers[access.getAccessed()];
    if (store)
      known.written.insert(constant);
    Value gate = store ? store.getGate() : cast<LoadOp>(op).getGate();
    known.rows[{base, gate, *lane}].try_emplace(constant, access);
  }
  flush();
}

void uop::joinRuns(KernelOp kernel, const Target &target) {
  kernel.walk([&](Block *block) { joinAccesses(*block, target); });
  RewritePatternSet patterns(kernel.getContext());
  patterns.add(transposeInRegisters);
  walkAndApplyPatterns(kernel, std::move(patterns));
}
