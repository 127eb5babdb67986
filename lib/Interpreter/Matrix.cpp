//===- Matrix.cpp - Matrix instructions and other work of warps -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Access.h"

#include "uop/Target/Target.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;
using namespace mlir::uop::interp;

//===----------------------------------------------------------------------===//
// Matrix products
//===----------------------------------------------------------------------===//

namespace {
/// Where an element of a matrix is held.
struct Place {
  unsigned lane;
  Register number;
};

/// D = A · B + C, for matrices whose places are listed in row-major order.
struct Product {
  const MatrixInstruction *instruction;
  Format input, accumulator;
  int64_t m, n, k;
  std::vector<Place> a, b, c, d;

  void operator()(ArrayRef<Thread *> lanes) const;
};
} // namespace

/// Keeps ten bits of the fraction, rounding to nearest with ties away.
static Bits roundToTF32(Bits bits) {
  constexpr Bits kDropped = (1 << 13) - 1, kExponent = 0xFF << 23;
  if ((bits & kExponent) == kExponent)
    return bits;
  return (bits + kDropped / 2 + 1) & ~kDropped;
}

void Product::operator()(ArrayRef<Thread *> lanes) const {
  auto at = [&](Place place) -> Bits & {
    return (*lanes[place.lane])[place.number];
  };
  auto read = [&](Place place) {
    bool isTF32 = instruction->input == MatrixType::TF32;
    return input.toDouble(isTF32 ? roundToTF32(at(place)) : at(place));
  };
  auto left = llvm::map_to_vector<256>(a, read);
  auto right = llvm::map_to_vector<256>(b, read);
  for (int64_t row = 0; row < m; ++row) {
    for (int64_t column = 0; column < n; ++column) {
      Bits total = at(c[row * n + column]);
      // Each instruction rounds once.
      for (int64_t first = 0; first < k; first += instruction->k) {
        double sum = accumulator.toDouble(total);
        for (int64_t i = first; i < std::min(k, first + instruction->k); ++i)
          sum += left[row * k + i] * right[i * n + column];
        total = accumulator.fromDouble(sum);
      }
      at(d[row * n + column]) = total;
    }
  }
}

/// Returns the instruction that `op` names, if it takes the operands' types.
template <typename Op>
static FailureOr<const MatrixInstruction *> getInstruction(Op op) {
  const MatrixInstruction *instruction =
      lookupMatrixInstruction(op.getInstruction());
  if (!instruction)
    return op.emitOpError("names an unknown instruction");
  Type input = getElementType(instruction->input, op.getContext());
  if (op.getA().getType().getElementType() != input ||
      op.getB().getType().getElementType() != input ||
      op.getType().getElementType() !=
          getElementType(instruction->accumulator, op.getContext()))
    return op.emitOpError("has other element types than its instruction");
  return instruction;
}

static LogicalResult assemble(Assembler &assembler, DotOp op) {
  FailureOr<const MatrixInstruction *> instruction = getInstruction(op);
  if (failed(instruction))
    return failure();
  auto locate = [&](TypedValue<TileType> tile, bool isTransposed) {
    int64_t rows = tile.getType().getDimSize(isTransposed);
    int64_t columns = tile.getType().getDimSize(!isTransposed);
    std::vector<Place> places;
    for (int64_t row = 0; row < rows; ++row)
      for (int64_t column = 0; column < columns; ++column)
        places.push_back(
            {0, assembler.get(tile) + (isTransposed ? column * rows + row
                                                    : row * columns + column)});
    return places;
  };
  Product product = {*instruction,
                     Format(op.getA().getType()),
                     Format(op.getType()),
                     op.getType().getDimSize(0),
                     op.getType().getDimSize(1),
                     op.getA().getType().getDimSize(!op.getTransposeA()),
                     locate(op.getA(), op.getTransposeA()),
                     locate(op.getB(), op.getTransposeB()),
                     locate(op.getC(), false),
                     locate(op.getResult(), false)};
  assembler.emit([product](Thread &thread) { product(&thread); });
  return success();
}

//===----------------------------------------------------------------------===//
// Warps
//===----------------------------------------------------------------------===//

static LogicalResult assemble(Assembler &assembler, WmmaOp op) {
  FailureOr<const MatrixInstruction *> instruction = getInstruction(op);
  if (failed(instruction))
    return failure();
  const MatrixInstruction &mma = **instruction;
  if (op.getA().getType().getNumElements() != mma.a.getNumElements() ||
      op.getB().getType().getNumElements() != mma.b.getNumElements() ||
      op.getType().getNumElements() != mma.c.getNumElements())
    return op.emitOpError("has other fragment lengths than its instruction");

  auto locate = [&](Value fragment, const FragmentLayout &layout, int64_t rows,
                    int64_t columns) {
    std::vector<Place> places(rows * columns);
    for (unsigned lane = 0; lane < mma.lanes; ++lane) {
      for (int64_t index = 0; index < layout.getNumElements(); ++index) {
        auto [row, column] = layout.getCoordinates(lane, index);
        places[row * columns + column] = {lane,
                                          assembler.get(fragment) + index};
      }
    }
    return places;
  };
  return assembler.emitForWarp(
      op, mma.lanes,
      Product{&mma, Format(op.getA().getType()), Format(op.getType()), mma.m,
              mma.n, mma.k, locate(op.getA(), mma.a, mma.m, mma.k),
              locate(op.getB(), mma.b, mma.k, mma.n),
              locate(op.getC(), mma.c, mma.m, mma.n),
              locate(op.getResult(), mma.c, mma.m, mma.n)});
}

static LogicalResult assemble(Assembler &assembler, LoadMatrixOp op) {
  constexpr int64_t kLanes = 32, kRows = 8, kRowBytes = 16, kWordsInRow = 4;
  int64_t rowLength = kRowBytes / getByteWidth(op.getType().getElementType());
  int64_t perWord = rowLength / kWordsInRow;
  int64_t count = op.getType().getNumElements();

  // Each lane that gives an address reads that row, and the warp deals them.
  Access access(assembler, op, op.getBuffer(), op.getMap(), op.getIndices(),
                rowLength, /*gate=*/{}, kRowBytes);
  Register row = assembler.allocate(rowLength);
  assembler.emit([=](Thread &thread) {
    bool givesAddress = thread.id % kLanes < count / perWord * kRows;
    return givesAddress ? access.read(thread, row) : success();
  });
  Register result = assembler.get(op);
  bool transpose = op.getTranspose();
  return assembler.emitForWarp(op, kLanes, [=](ArrayRef<Thread *> warp) {
    for (int64_t lane = 0; lane < kLanes; ++lane) {
      for (int64_t index = 0; index < count; ++index) {
        int64_t line = lane / kWordsInRow;
        int64_t column = lane % kWordsInRow * perWord + index % perWord;
        if (transpose)
          std::swap(line, column);
        Thread &reader = *warp[index / perWord * kRows + line];
        (*warp[lane])[result + index] = reader[row + column];
      }
    }
  });
}

Outcome interp::assembleMatrixOp(Assembler &assembler, Operation *operation) {
  return TypeSwitch<Operation *, Outcome>(operation)
      .Case<DotOp, LoadMatrixOp, WmmaOp>(
          [&](auto op) { return assemble(assembler, op); })
      .Default(std::nullopt);
}
