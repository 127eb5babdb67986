//===- Target.h - What a device can do ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_TARGET_TARGET_H
#define UOP_TARGET_TARGET_H

#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/Error.h"

#include <array>

namespace mlir::uop {

/// One digit of a lane number or of an element number, in mixed radix. Each
/// step of the digit moves by `stride` along dimension `dim` of a matrix. Lanes
/// that differ in a digit of stride 0 hold the same elements.
struct FragmentDigit {
  int64_t extent;
  unsigned dim;
  int64_t stride;
};

/// Which elements of a matrix each lane holds. Digits are listed from the
/// least significant.
struct FragmentLayout {
  SmallVector<FragmentDigit, 3> lane;
  SmallVector<FragmentDigit, 3> element;

  int64_t getNumElements() const;
  /// Returns the row and column of a lane's element.
  std::array<int64_t, 2> getCoordinates(int64_t laneId, int64_t index) const;
};

/// The types that matrix instructions read and accumulate in.
enum class MatrixType {
  F16,
  BF16,
  TF32,
  F32,
  E4M3,
  E5M2,
  E4M3FNUZ,
  E5M2FNUZ,
  S8,
  S32
};

/// Returns the name of a type in PTX and in the names of instructions.
StringRef getName(MatrixType type);

/// Returns the IR type that holds a matrix element. TF32 is held as f32.
Type getElementType(MatrixType type, MLIRContext *context);

/// D(M×N) = A(M×K) · B(K×N) + C, as the lanes of one warp compute it.
struct MatrixInstruction {
  std::string name;
  int64_t m, n, k;
  int64_t lanes;
  MatrixType input, accumulator;
  FragmentLayout a, b, c;
  /// If not 0, the lanes are a warpgroup's. It reads B from shared memory, may
  /// read A there too, and takes any multiple of `n` columns up to this.
  int64_t maxColumns = 0;
  /// If not 0, sums keep fewer bits than their type has, and should be added to
  /// an ordinary one after this many terms.
  int64_t maxTerms = 0;

  bool isWarpgroup() const { return maxColumns != 0; }
};

/// Returns the instructions of all targets.
ArrayRef<MatrixInstruction> getMatrixInstructions();

/// Returns the instruction of that name, whichever target has it, or null.
const MatrixInstruction *lookupMatrixInstruction(StringRef name);

enum class PackedKind : uint32_t;

/// The language that a target's source is written in.
enum class Language { C, CUDA, HIP, Metal, OpenCL };

StringRef getName(Language language);

/// The capabilities and limits of a target. Passes ask these, never the name.
struct Target {
  /// Reads a name such as `clang`, `cuda:sm_90` or `qcom:image,float16`.
  /// Plain `clang` is the CPU of this process.
  static llvm::Expected<Target> parse(StringRef name);
  /// Returns the target of the module around `op`; `clang` if it names none.
  static FailureOr<Target> of(Operation *op);

  /// Whether threads form workgroups, with shared memory and barriers.
  bool hasWorkgroups() const { return maxThreads > 1; }
  /// Whether `type`, a narrow float, is among `convertedFloats`.
  bool converts(Type type) const;
  /// Whether `type`, a narrow float, is among `computedFloats`.
  bool computesIn(Type type) const;

  std::string name;
  Language language = Language::C;

  /// The cores or multiprocessors that schedules should keep busy.
  int64_t processors = 1;
  std::array<int64_t, 3> maxGrid = {INT64_MAX, 1, 1};
  std::array<int64_t, 3> maxBlock = {1, 1, 1};
  int64_t maxThreads = 1;
  int64_t warpSize = 1;
  /// The most threads that the whole grid may have along one dimension.
  int64_t maxGlobalSize = INT64_MAX;
  /// The most buffers and scalars that one kernel may take.
  int64_t maxArguments = INT64_MAX;

  /// The most that a workgroup may use; on a CPU, of the stack.
  int64_t sharedBytes = 0;
  /// A kernel that needs more shared memory than this gets it at launch.
  int64_t staticSharedBytes = INT64_MAX;
  /// The cache that one processor keeps its tiles in.
  int64_t cacheBytes = 0;
  /// The cache that a CPU's cores share.
  int64_t lastCacheBytes = 0;
  /// The width of a vector register or, without vector arithmetic, of the
  /// widest load.
  int64_t vectorBytes = 16;
  /// The vector registers of a CPU core, or the scalar ones of a GPU thread.
  int64_t registers = 16;

  /// The narrowest elements that a CPU loads, and stores, as quickly under a
  /// mask as without.
  int64_t maskedLoadBytes = INT64_MAX, maskedStoreBytes = INT64_MAX;
  /// The locality, from 0 to 3, at which it best prefetches what it reads once.
  unsigned prefetchLocality = 2;
  /// The kinds of `uop.packed_dot` that it has instructions for, the best
  /// first.
  SmallVector<PackedKind> packedDots;

  /// The narrow floats that the language converts to and from f32. The others
  /// are converted by integer arithmetic.
  SmallVector<APFloat::Semantics, 4> convertedFloats;
  /// Those that it also adds, subtracts and multiplies.
  SmallVector<APFloat::Semantics, 2> computedFloats;
  /// The f32 functions that its library lacks, or has to less than 4 ULP.
  SmallVector<StringRef> missingFunctions;

  bool hasF64 = true;
  bool hasVectorArithmetic = false;
  /// Whether one instruction rounds two f32s and packs them in a word.
  bool hasPairedConversion = false;
  /// Whether a warp's lanes can exchange values without shared memory.
  bool hasShuffle = false;
  /// Whether atomics may be 64 bits wide.
  bool hasWideAtomics = false;
  /// Whether buffers are best read as images of four channels.
  bool hasImages = false;
  bool hasAsyncCopy = false;
  bool hasLoadMatrix = false;
  /// Whether it copies whole boxes, and has signals and producers for that.
  bool hasCopyEngine = false;
  /// Whether a kernel can start while the one before ends, and then wait for
  /// it.
  bool hasEarlyStart = false;
  /// The most workgroups in a cluster.
  int64_t maxCluster = 1;
  /// The matrix instructions, the fastest for each type first.
  SmallVector<const MatrixInstruction *> matrixInstructions;
};

} // namespace mlir::uop

#endif // UOP_TARGET_TARGET_H
