//===- Layout.h - How threads share out a tile ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_UTILS_LAYOUT_H
#define UOP_DIALECT_UOP_UTILS_LAYOUT_H

#include "uop/Dialect/UOp/Utils/Utils.h"
#include "uop/Target/Target.h"

namespace mlir::uop {

/// One axis of a layout. Each step of it moves by `weight` along dimension
/// `dim` of the tile.
struct LayoutDigit {
  AxisKind kind;
  int64_t extent;
  /// The axis's stride in the thread number; 0 if a thread holds all of it.
  int64_t stride;
  unsigned dim;
  int64_t weight;

  bool operator==(const LayoutDigit &) const = default;
};

/// Writes each coordinate of a tile as a number in mixed radix. A thread keeps
/// its elements in the row-major order of the digits that have no stride.
using Layout = SmallVector<LayoutDigit>;

/// Returns the layout of a stage, if its coordinates have that form.
std::optional<Layout> getLayout(StageOp stage);

/// Replaces axes of `op` by the digits of `layout`, where the axis at
/// `positions[d]` runs along dimension d. Digits of other dimensions are left
/// out. An axis is padded if its digits have more points.
void applyLayout(RewriterBase &rewriter, AxisOpInterface op,
                 const Layout &layout,
                 const llvm::SmallDenseMap<unsigned, unsigned> &positions);

/// The layouts in which a grid of warps holds the M×N result and the M×K
/// operand of a matrix instruction. Fragments lie in row-major order.
Layout getAccumulatorLayout(const MatrixInstruction &instruction,
                            ArrayRef<int64_t> shape, ArrayRef<int64_t> warps);
Layout getOperandLayout(const MatrixInstruction &instruction,
                        ArrayRef<int64_t> shape, ArrayRef<int64_t> warps);

/// Returns the stage whose axes say where the elements of `tile` are, or null.
StageOp getDefiningStage(Value tile);

/// Whether `tile` lies in shared memory.
bool isSharedTile(Value tile);

bool hasThreadAxes(AxisOpInterface op);
bool isInsideThreadAxis(Operation *op);

/// Whether nothing has yet been said of how the points of `op` run.
bool hasOnlyOpenAxes(AxisOpInterface op);

/// Returns the threads that a workgroup of `kernel` needs.
int64_t getBlockSize(KernelOp kernel, const Target &target);

/// Returns the thread's number in its workgroup.
AffineExpr createThreadId(OpBuilder &builder, IndexMath &math, KernelOp kernel);

/// Returns the value that a thread-bound axis takes in thread `threadId`.
inline AffineExpr getThreadDigit(AffineExpr threadId, int64_t stride,
                                 int64_t extent) {
  return threadId.floorDiv(stride) % extent;
}

/// Whether a workgroup may come to `op` more than once.
bool isRepeated(Operation *op);

/// Whether each run of `width` points along `axis` is one aligned piece of the
/// buffer that `access` touches, under one gate.
bool isPacked(AccessOpInterface access, Value axis, int64_t width);

/// Chooses kinds for the `placeholder` axes of `op`, so that its accesses are
/// wide and `threads` neighbouring threads touch neighbouring elements.
void distribute(RewriterBase &rewriter, AxisOpInterface op, int64_t threads,
                const Target &target);

/// Returns the shape of the buffer for a shared tile, with rows padded so that
/// its readers meet no bank conflicts.
SmallVector<int64_t> getPaddedShape(Value tile, const Target &target);

/// Creates the buffer of a shared tile at the start of its kernel, with `slots`
/// as a first dimension unless that is 0. It is swizzled if a warpgroup reads
/// it.
Value createSharedBuffer(Value tile, int64_t slots, const Target &target);
/// Creates a swizzled one whose panels' columns divide `width`, if there is
/// one.
Value createSwizzledBuffer(Value tile, int64_t slots, int64_t width);
/// Returns where a tile's element at `at` lies in `buffer`. `slot` may be null.
SmallVector<AffineExpr> locateInBuffer(IndexMath &math, Value buffer,
                                       Value slot, ArrayRef<AffineExpr> at);

/// Whether a stage in `loop` is a shared tile that can be computed before its
/// iteration's turn.
bool canRunAhead(StageOp stage, RangeOp loop);

/// Returns a gate for `at` lying inside `shape`, or null if it always does.
Value createBoundsGate(OpBuilder &builder, Location loc, const IndexMath &math,
                       ArrayRef<AffineExpr> at, ArrayRef<int64_t> shape);

/// Whether a stage is a shared tile that a producer can compute.
bool canProduce(StageOp stage);

/// Turns a stage into a range that stores its tiles to `buffers`, at `slot`
/// followed by the coordinates. The stage is left empty.
RangeOp lowerToStores(RewriterBase &rewriter, StageOp stage, ValueRange buffers,
                      Value slot = {});

/// A reduce, and the two axes around it, as a product of matrices.
struct MatrixProduct {
  /// Matches `reduce`, or says why it cannot run on `warps` of the target, or
  /// on so many warpgroups.
  static llvm::Expected<MatrixProduct> match(ReduceOp reduce,
                                             ArrayRef<int64_t> warps,
                                             const Target &target,
                                             bool warpgroups = false);

  const MatrixInstruction *instruction;
  /// The factors that depend on the row and on the column.
  Value a, b;
  Value row, column, depth;
};

/// Returns the fastest instruction that sums such products, or null.
const MatrixInstruction *findMatrixInstruction(ReduceOp reduce,
                                               const Target &target,
                                               bool warpgroups = false);

} // namespace mlir::uop

#endif // UOP_DIALECT_UOP_UTILS_LAYOUT_H
