//===- Schedule.h - Choosing and applying schedules -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_SCHEDULE_SCHEDULE_H
#define UOP_SCHEDULE_SCHEDULE_H

#include "uop/Dialect/UOp/Utils/Layout.h"
#include "llvm/ADT/MapVector.h"

#include "llvm/ADT/StringSet.h"
#include <map>

namespace mlir::uop {

/// Applies schedule steps to one kernel.
class Scheduler {
public:
  /// Steps that add a kernel need the module's `symbols`. Without them the
  /// steps are only rehearsed: they change this kernel and add no other.
  Scheduler(KernelOp kernel, const Target &target, SymbolTable *symbols);

  /// Applies `step`, or says why it is not legal. The kernel may then be
  /// partly changed.
  llvm::Error apply(Attribute step);

  ArrayRef<KernelOp> getAddedKernels() const { return added; }

private:
  /// An axis of one op.
  struct Place {
    AxisOpInterface op;
    unsigned position;

    AxisAttr getAxis() { return op.getAxis(position); }
    Value getValue() { return op.getAxisValues()[position]; }
  };
  using PlaceAction = function_ref<llvm::Error(Place)>;

  llvm::Error apply(SplitStepAttr step);
  llvm::Error apply(MergeStepAttr step);
  llvm::Error apply(AssignStepAttr step);
  llvm::Error apply(PadStepAttr step);
  llvm::Error apply(ReorderStepAttr step);
  llvm::Error apply(StageStepAttr step);
  llvm::Error apply(TensorCoreStepAttr step);
  llvm::Error apply(PackedDotStepAttr step);
  llvm::Error apply(ShareStepAttr step);
  llvm::Error apply(StreamStepAttr step);
  llvm::Error apply(PipelineStepAttr step);
  llvm::Error apply(ProducersStepAttr step);
  llvm::Error apply(PersistStepAttr step);
  llvm::Error apply(ClusterStepAttr step);
  llvm::Error apply(SplitReduceStepAttr step);
  llvm::Error apply(OnlineStepAttr step);

  /// Runs `action` on each op that has the axis; there must be one.
  llvm::Error forEach(unsigned id, PlaceAction action);
  llvm::Expected<Place> findOnly(unsigned id);
  llvm::Expected<unsigned> chooseId(std::optional<unsigned> requested);
  llvm::Error checkKind(Place place, AxisKind kind);
  llvm::Error pad(Place place, int64_t multiple);
  llvm::Error extend(Place place, AffineExpr size);
  llvm::Error hoistReduce(ReduceOp reduce, ArrayRef<unsigned> order);
  llvm::Error stageInKernel(BlockArgument argument, Place level,
                            StageStepAttr step);
  llvm::Error stageResult(BlockArgument argument, Place level);
  llvm::Error stageSums(BlockArgument argument, Place level);
  llvm::Error stageInGlobal(BlockArgument argument,
                            std::optional<unsigned> along);
  llvm::Error splitReduce(Place place, int64_t parts, unsigned id);
  /// Returns the launches of the kernel, beside which another can be added.
  llvm::Expected<SmallVector<LaunchOp>> getLaunches();
  void addKernel(KernelOp other, StringRef suffix);
  /// Adds a kernel that fills a buffer of `type` with `value`, and has the
  /// launches pass that at `position`. `dimensions` are the axes that run along
  /// the buffer, and any other counts as 0.
  llvm::Error precompute(Value value, ArrayRef<Value> dimensions,
                         MemRefType type, unsigned position);

  KernelOp kernel;
  const Target &target;
  SymbolTable *symbols;
  IRRewriter rewriter;
  SmallVector<KernelOp> added;
  /// Whether some points of the kernel depend on others through memory.
  bool hasMemoryOrder;
};

SmallVector<LaunchOp> findLaunches(KernelOp kernel);

/// If the best schedule of `kernel` depends on run-time sizes, makes a version
/// of it for each case, and has its launches choose among them. It also
/// makes those whose names or thresholds are `tuned`.
void makeVersions(KernelOp kernel, const Target &target, SymbolTable &symbols,
                  const llvm::StringSet<> &tuned);

/// Returns the steps as `--schedule` takes them.
std::string formatSteps(ScheduleAttr schedule);

/// The named decisions of a cost model. The options of each are ranked from 0,
/// the model's own.
struct Choices {
  using Ranks = std::map<StringRef, unsigned>;
  /// The options to take instead.
  Ranks ranks;
  /// The options of each decision that the model has met.
  llvm::MapVector<StringRef, unsigned> counts;
};

/// Returns the steps that the cost model picks for `kernel`.
ScheduleAttr chooseSchedule(KernelOp kernel, const Target &target,
                            Choices *choices = nullptr);

} // namespace mlir::uop

#endif // UOP_SCHEDULE_SCHEDULE_H
