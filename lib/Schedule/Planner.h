//===- Planner.h - What the cost models share -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_SCHEDULE_PLANNER_H
#define UOP_LIB_SCHEDULE_PLANNER_H

#include "uop/Schedule/Schedule.h"

namespace mlir::uop {

/// An axis id. It is empty for an axis that turned out not to be needed.
using AxisId = std::optional<unsigned>;
using AxisIds = SmallVector<unsigned>;

/// One load or store of an argument.
struct Access {
  AccessOpInterface op;
  unsigned argument;
  int64_t bytes;
  /// The elements of its buffer, and the different ones that it touches, or
  /// about.
  double elements, footprint;
  /// The number of times that it runs, if nothing is shared between points.
  double executions;

  bool isLoad() const { return isa<LoadOp>(op); }
};

/// Whether a sum of products takes what `access` loads as it is.
bool isFactor(const Access &access);

/// A reduce over factors of which one is reused along `columns` and the other
/// along `rows`, as in a matmul, a convolution or all-pairs distances.
struct Contraction {
  AxisIds batch, rows, columns, depth;
  /// The arguments that vary along the rows, and along the columns.
  SmallVector<unsigned> left, right;
};

/// A sum of products whose left factor decays with the maximum of other sums of
/// products, as in attention. With no columns it may be a sum of anything.
struct ProductChain {
  /// The scores vary along the batch and the rows, and not along the columns.
  AxisIds batch, rows, columns;
  /// The axis of the second sum.
  unsigned position;
  /// The terms of one score.
  int64_t depth;
  const MatrixInstruction *scoreInstruction, *sumInstruction;
  /// An instruction of warpgroups that suits both products, or null.
  const MatrixInstruction *groupInstruction = nullptr;
};

/// Builds a schedule step by step, on a copy of the kernel that can be asked
/// about at any point. Axes are known by id, as in the steps.
class Planner {
public:
  Planner(KernelOp original, const Target &target, Choices *choices = nullptr);
  /// Returns the steps, without those that turned out not to be legal.
  ScheduleAttr finish();

  /// Each of these returns the model's own option, unless a search asks for
  /// another. Those of a number are its doubles and halves within the bounds.
  int64_t vary(StringRef name, int64_t own, int64_t least, int64_t most);
  bool vary(StringRef name, bool own) {
    return own != (chooseRank(name, 2) != 0);
  }
  /// Returns the option of the least cost, or one of the next few.
  template <typename T, unsigned N>
  T chooseCheapest(StringRef name,
                   SmallVector<std::pair<double, T>, N> options) {
    constexpr unsigned kMostOptions = 10;
    llvm::stable_sort(options, llvm::less_first());
    unsigned count =
        llvm::count_if(llvm::make_first_range(options),
                       [](double cost) { return std::isfinite(cost); });
    return options[chooseRank(name, std::min(count, kMostOptions))].second;
  }

  /// Returns the new inner axis; none if `factor` is 1.
  AxisId split(unsigned axis, int64_t factor, AxisKind kind);
  /// The same, with blocks of up to `most` points that are as short as can be.
  AxisId splitEvenly(unsigned axis, int64_t most, AxisKind kind);
  /// Of a dynamic axis, a kind that needs a static extent takes the expected
  /// one, and a loop remains for any more.
  void assign(AxisId axis, AxisKind kind);
  void pad(unsigned axis, int64_t multiple);
  /// Merges the axes, the first outermost, and returns the result.
  AxisId merge(ArrayRef<unsigned> axes);
  void reorder(ArrayRef<AxisId> axes);
  /// `along` picks among loads or, in global space, the copy's last dimension.
  void stage(unsigned argument, AxisId axis, Space space, AxisId along = {});
  /// Returns the axis that counts the parts.
  unsigned splitReduce(unsigned axis, int64_t parts);
  void add(Attribute step);

  /// Merges neighbouring axes that every access runs through as one: those of
  /// `kind`, or of any.
  void mergeContiguousAxes(std::optional<AxisKind> kind = std::nullopt);

  KernelOp getKernel() { return *kernel; }
  /// The kernel's outermost range.
  RangeOp getRoot();
  /// The reduces and ranges directly inside the root.
  SmallVector<AxisOpInterface> getInnerOps();
  static AxisIds getIds(AxisOpInterface op);
  Value getValue(unsigned axis);
  bool isDynamic(unsigned axis) {
    return getAxisOf(getValue(axis)).isDynamic();
  }
  bool isMultipleOf(unsigned axis, int64_t factor) {
    return getSizeDivisor(getSize(getValue(axis))) % factor == 0;
  }
  /// Extents, counts and strides are estimates where sizes are dynamic.
  int64_t getExtent(unsigned axis) { return estimatePoints(getValue(axis)); }
  int64_t countPoints(ArrayRef<unsigned> axes);

  SmallVector<Access> getAccesses(Operation *scope = nullptr);
  /// Returns the stride of `access` along `axis` within runs of `width`.
  std::optional<int64_t> getStride(const Access &access, unsigned axis,
                                   int64_t width = 2);
  /// Returns the instructions that the kernel spends on ops that are inside
  /// `axis` but do not depend on it.
  double getRepeatedWork(unsigned axis, bool countLoads);
  /// Returns the widest type, in bytes, that arithmetic in the kernel has.
  int64_t getComputeBytes();
  /// Takes from `axes` the tiny ones along which the largest operand of the
  /// only reduce would be read again.
  AxisIds takeRereadingAxes(AxisIds &axes);
  std::optional<Contraction> findContraction();
  std::optional<ProductChain> findProductChain();
  /// Returns the axis of a mean, if a variance can share its pass.
  AxisId findSpreadAxis();
  /// Returns the only op inside the root, if it is a reduce that steps may cut
  /// up and move.
  ReduceOp getMovableReduce();
  /// Whether the argument is the same in every call.
  bool isConstant(unsigned argument) {
    return kernel->getArgAttr(argument, UOpDialect::kConstantAttrName) !=
           nullptr;
  }
  /// Whether one load reads the argument, and a copy of it would be made only
  /// once.
  bool isPackedForFree(unsigned argument) {
    return isLaunched && kernel->getArgument(argument).hasOneUse() &&
           isConstant(argument);
  }

  /// Whether steps may add a kernel beside this one.
  bool canAddKernels() const { return isLaunched; }

  const Target &target;

private:
  unsigned chooseRank(StringRef name, unsigned count);

  Choices *choices;
  KernelOp original;
  bool isLaunched;
  OwningOpRef<KernelOp> kernel;
  Scheduler scheduler;
  SmallVector<Attribute> steps;
  bool wasRefused = false;
};

/// Returns the largest divisor of `extent` in [`least`, `most`], or else
/// `most`.
int64_t chooseFactor(int64_t extent, int64_t least, int64_t most);

/// Whether the kernel is one nest of independent loops, with reduces and at
/// most one more level of ranges in it, and nothing chosen for it yet.
bool isPlainNest(KernelOp kernel);

/// Each cost model schedules a kernel that is one nest of independent loops.
void planForCpu(Planner &planner);
void planForGpu(Planner &planner);

/// Tiles a contraction through shared memory, for the matrix unit if it can.
/// Returns false, having done nothing, if it is too small to gain by that.
bool planGpuContraction(Planner &planner, const Contraction &contraction);

/// Gives each of `down` by `across` threads a tile of accumulators. Its rows
/// and columns come in `runs`, with the other threads' runs between them. With
/// `pairs`, neighbouring threads differ in their rows.
void planThreadTile(Planner &planner, unsigned row, unsigned column,
                    int64_t down, int64_t across, std::array<int64_t, 2> runs,
                    bool pairs);

/// Runs both products in one pass over their common axis.
void planProductChain(Planner &planner, const ProductChain &chain);

/// Adds what is missing from a kernel whose author chose its tiles or kinds.
void planWrittenTiles(Planner &planner);

} // namespace mlir::uop

#endif // UOP_LIB_SCHEDULE_PLANNER_H
