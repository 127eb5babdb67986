//===- InsertChecks.cpp - Checks in hand-written kernels ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "uop/Dialect/UOp/Transforms/Passes.h"
#include "uop/Dialect/UOp/Utils/Checks.h"

namespace mlir::uop {
#define GEN_PASS_DEF_GUARDKERNELSPASS
#define GEN_PASS_DEF_INSERTCHECKSPASS
#include "uop/Dialect/UOp/Transforms/Passes.h.inc"
} // namespace mlir::uop

using namespace mlir;
using namespace mlir::uop;

//===----------------------------------------------------------------------===//
// uop-insert-checks
//===----------------------------------------------------------------------===//

/// Whether passes may move `op` past an assert, as they do arithmetic.
static bool floats(Operation *op) {
  return isa<AxisOpInterface>(op->getParentOp()) &&
         (isa<CheckOp, LoadOp>(op) || isIntegerDivision(op));
}

/// Adds the gates of the loads that leave `value` unspecified where they are
/// off.
static void addSourceGates(Value value, SetVector<Value> &gates,
                           DenseSet<Value> &seen) {
  Operation *op = value.getDefiningOp();
  if (!op || !seen.insert(value).second)
    return;
  if (auto load = dyn_cast<LoadOp>(op);
      load && load.getGate() && !load.getFill())
    gates.insert(load.getGate());
  if (!op->hasTrait<OpTrait::Elementwise>() && !isa<IndexOp>(op))
    return;
  for (Value operand : op->getOperands())
    addSourceGates(operand, gates, seen);
  if (auto select = dyn_cast<arith::SelectOp>(op))
    gates.remove(select.getCondition());
}

/// Returns `gate`, narrowed to where `value` is specified.
static Value whereSpecified(OpBuilder &builder, Value value, Value gate) {
  SetVector<Value> gates;
  DenseSet<Value> seen;
  addSourceGates(value, gates, seen);
  for (Value source : gates)
    gate = createConjunction(builder, value.getLoc(), gate, source);
  return gate;
}

namespace {
class CheckInserter {
public:
  explicit CheckInserter(KernelOp kernel)
      : kernel(kernel), rewriter(kernel.getContext()),
        data(findDataDependentValues(kernel)) {}
  void run();

private:
  void gateFollowers(AssertOp assertion);
  void checkDivision(Operation *op);
  bool needsCheck(IndexMath &math, AffineExpr index, AffineExpr extent,
                  Value gate);
  void assertInside(Operation *op, IndexMath &math, AffineExpr index,
                    AffineExpr extent, Value gate);
  void checkAccess(Operation *op, Value buffer, AffineMap map,
                   ValueRange indices, int64_t count, Value gate);

  KernelOp kernel;
  IRRewriter rewriter;
  SetVector<Value> data;
};
} // namespace

/// Has what an assert may guard, and what could move past it, depend on it.
void CheckInserter::gateFollowers(AssertOp assertion) {
  for (Operation *next = assertion->getNextNode(); next;
       next = next->getNextNode())
    next->walk([&](Operation *op) {
      if (floats(op))
        applyGate(rewriter, op, assertion.getCondition());
    });
}

void CheckInserter::checkDivision(Operation *op) {
  Value gate = whereSpecified(rewriter, op->getOperand(1), /*gate=*/{});
  if (floats(op))
    return checkDivisor(rewriter, op, gate);
  Location loc = op->getLoc();
  Type type = op->getResult(0).getType();
  Value zero = arith::ConstantOp::create(
      rewriter, loc, rewriter.getZeroAttr(getElementTypeOrSelf(type)));
  for (int64_t lane : llvm::seq(countLanes(type))) {
    Value holds = arith::CmpIOp::create(
        rewriter, loc, arith::CmpIPredicate::ne,
        getLane(rewriter, loc, op->getOperand(1), lane), zero);
    Value applies = getLane(rewriter, loc, gate, lane);
    auto assertion =
        AssertOp::create(rewriter, loc, holds, getMessage(CheckKind::Divisor),
                         getLane(rewriter, loc, op->getOperand(0), lane));
    if (gate)
      applyGate(rewriter, assertion, applies);
  }
}

bool CheckInserter::needsCheck(IndexMath &math, AffineExpr index,
                               AffineExpr extent, Value gate) {
  if (llvm::none_of(math.getValues(index),
                    [&](Value value) {
                      return data.contains(value) &&
                             !value.getDefiningOp<CheckOp>();
                    }) ||
      isInside(math, index, extent))
    return false;
  SmallVector<AffineExpr> given =
      math.getConditions(gate).value_or(SmallVector<AffineExpr>());
  return llvm::any_of(getBoundsConditions(index, extent), [&](AffineExpr need) {
    return !math.isNonNegative(need) &&
           llvm::none_of(given, [&](AffineExpr condition) {
             return math.isNonNegative(need - condition);
           });
  });
}

void CheckInserter::assertInside(Operation *op, IndexMath &math,
                                 AffineExpr index, AffineExpr extent,
                                 Value gate) {
  Location loc = op->getLoc();
  Value value = math.createIndex(rewriter, loc, index);
  Value holds =
      arith::CmpIOp::create(rewriter, loc, arith::CmpIPredicate::ult, value,
                            math.createIndex(rewriter, loc, extent));
  auto assertion = AssertOp::create(
      rewriter, loc, holds, getMessage(CheckKind::Index),
      ValueRange{value, math.createIndex(rewriter, loc, extent - 1)});
  if (gate)
    applyGate(rewriter, assertion, gate);
  if (floats(op))
    applyGate(rewriter, op, assertion.getCondition());
}

void CheckInserter::checkAccess(Operation *op, Value buffer, AffineMap map,
                                ValueRange indices, int64_t count, Value gate) {
  auto type = dyn_cast<MemRefType>(buffer.getType());
  if (!type || getSpace(type) != Space::Global)
    return;
  Location loc = op->getLoc();
  IndexMath math(op->getContext());
  SmallVector<AffineExpr> at = math.get(map, indices), shape = getSizes(type);

  // A run of elements may go on into the next row.
  bool hasMask = gate && isa<VectorType>(gate.getType());
  if (count != 1 || hasMask) {
    AffineExpr first = math.getOffset(at, shape);
    AffineExpr size = multiplySizes(shape, op->getContext());
    for (int64_t lane : llvm::seq(count))
      if ((hasMask || lane == 0 || lane == count - 1) &&
          needsCheck(math, first + lane, size, gate))
        assertInside(op, math, first + lane, size,
                     getLane(rewriter, loc, gate, lane));
    return;
  }

  SmallVector<AffineExpr> checked;
  for (auto [index, extent] : llvm::zip_equal(at, shape)) {
    if (!needsCheck(math, index, extent, gate))
      continue;
    if (!floats(op) || extent == 0) {
      assertInside(op, math, index, extent, gate);
      continue;
    }
    Value value = math.createIndex(rewriter, loc, index);
    Value end = math.createIndex(rewriter, loc, extent);
    index = math.get(createCheck(rewriter, loc, CheckKind::Index, value, end,
                                 whereSpecified(rewriter, value, gate)));
    checked.push_back(extent);
  }
  if (checked.empty())
    return;
  math.setCoordinates(cast<AccessOpInterface>(op), at);
  if (Value hasElements = createNonEmptyGate(rewriter, loc, checked))
    applyGate(rewriter, op, hasElements);
}

void CheckInserter::run() {
  SmallVector<AssertOp> assertions;
  kernel.walk([&](Operation *op) {
    rewriter.setInsertionPoint(op);
    if (auto plain = dyn_cast<cf::AssertOp>(op))
      assertions.push_back(rewriter.replaceOpWithNewOp<AssertOp>(
          op, plain.getArg(), plain.getMsg(), ValueRange()));
    else if (auto assertion = dyn_cast<AssertOp>(op))
      assertions.push_back(assertion);
    else if (needsDivisorCheck(op))
      checkDivision(op);
    else if (auto load = dyn_cast<LoadOp>(op))
      checkAccess(op, load.getBuffer(), load.getMap(), load.getIndices(),
                  countLanes(load.getType()), load.getGate());
    else if (auto store = dyn_cast<StoreOp>(op))
      checkAccess(op, store.getBuffer(), store.getMap(), store.getIndices(),
                  countLanes(store.getValue().getType()), store.getGate());
    else if (auto atomic = dyn_cast<AtomicOp>(op))
      checkAccess(op, atomic.getBuffer(), atomic.getMap(), atomic.getIndices(),
                  /*count=*/1, /*gate=*/{});
    else if (auto copy = dyn_cast<CopyAsyncOp>(op))
      checkAccess(op, copy.getSource(), copy.getSourceMap(),
                  copy.getSourceIndices(), copy.getCountAttr().getInt(),
                  copy.getGate());
  });
  for (AssertOp assertion : assertions)
    gateFollowers(assertion);
}

//===----------------------------------------------------------------------===//
// uop-guard-kernels
//===----------------------------------------------------------------------===//

/// Whether `kernel` ends, and stays inside its own buffers, on any data.
static bool toleratesGarbage(KernelOp kernel) {
  auto isPrivate = [](Operation *op) {
    auto access = dyn_cast<AccessOpInterface>(op);
    auto type = access ? dyn_cast<MemRefType>(access.getAccessed().getType())
                       : MemRefType();
    return access && (!type || getSpace(type) != Space::Global);
  };
  for (Value value : findDataDependentValues(kernel))
    for (OpOperand &use : value.getUses())
      if (getControlledOp(use) ||
          (value.getType().isIndex() && isPrivate(use.getOwner())))
        return false;
  return true;
}

/// Whether `launch` may write a buffer that the caller keeps after a failure.
static bool updatesInput(LaunchOp launch, KernelOp kernel) {
  auto mayBeInput = [&](Value buffer) {
    buffer = stripViews(buffer);
    auto argument = dyn_cast<BlockArgument>(buffer);
    if (!argument)
      return !isa<BufferOp, memref::AllocOp>(buffer.getDefiningOp());
    auto function = dyn_cast<func::FuncOp>(argument.getOwner()->getParentOp());
    return !function || !function.getArgAttr(argument.getArgNumber(),
                                             UOpDialect::kResultAttrName);
  };
  return llvm::any_of(
      llvm::zip_equal(launch.getArguments(), kernel.getArguments()),
      [&](auto pair) {
        auto [buffer, parameter] = pair;
        return isa<MemRefType>(buffer.getType()) && mayBeInput(buffer) &&
               !llvm::all_of(parameter.getUsers(), llvm::IsaPred<LoadOp>);
      });
}

namespace {
struct InsertChecks : uop::impl::InsertChecksPassBase<InsertChecks> {
  void runOnOperation() override { CheckInserter(getOperation()).run(); }
};

struct GuardKernels : uop::impl::GuardKernelsPassBase<GuardKernels> {
  void runOnOperation() override {
    ModuleOp module = getOperation();
    if (llvm::none_of(module.getOps<KernelOp>(), canFail))
      return;
    SymbolTable symbols(module);
    module.walk([&](LaunchOp launch) {
      auto kernel = symbols.lookup<KernelOp>(launch.getKernel());
      if (updatesInput(launch, kernel) || !toleratesGarbage(kernel))
        kernel.setGuarded(true);
    });
  }
};
} // namespace
