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
  // A double holds an instruction's sum of integers exactly.
  auto toNumber = [](const Format &format, Bits bits) {
    return format.isFloat() ? format.toDouble(bits)
                            : static_cast<double>(format.toSigned(bits));
  };
  auto read = [&](Place place) {
    bool isTF32 = instruction->input == MatrixType::TF32;
    return toNumber(input, isTF32 ? roundToTF32(at(place)) : at(place));
  };
  auto left = llvm::map_to_vector<256>(a, read);
  auto right = llvm::map_to_vector<256>(b, read);
  for (int64_t row = 0; row < m; ++row) {
    for (int64_t column = 0; column < n; ++column) {
      Bits total = at(c[row * n + column]);
      // Each instruction rounds once.
      for (int64_t first = 0; first < k; first += instruction->k) {
        double sum = toNumber(accumulator, total);
        for (int64_t i = first; i < std::min(k, first + instruction->k); ++i)
          sum += left[row * k + i] * right[i * n + column];
        total = accumulator.isFloat()
                    ? accumulator.fromDouble(sum)
                    : accumulator.wrap(static_cast<int64_t>(sum));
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
      op.getC().getType().getElementType() !=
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

/// Returns the places of a matrix whose fragments start at register `first`,
/// and repeat along its columns.
static std::vector<Place> locateFragments(const MatrixInstruction &mma,
                                          const FragmentLayout &layout,
                                          Register first, int64_t rows,
                                          int64_t columns,
                                          int64_t repeats = 1) {
  std::vector<Place> places(rows * columns);
  int64_t length = layout.getNumElements();
  for (unsigned lane = 0; lane < mma.lanes; ++lane) {
    for (int64_t index = 0; index < length * repeats; ++index) {
      auto [row, column] = layout.getCoordinates(lane, index % length);
      places[row * columns + column + index / length * mma.n] = {lane,
                                                                 first + index};
    }
  }
  return places;
}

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
    return locateFragments(mma, layout, assembler.get(fragment), rows, columns);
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

//===----------------------------------------------------------------------===//
// Warpgroups
//===----------------------------------------------------------------------===//

namespace {
/// An operand of `uop.wgmma`. The lanes share out the reading of a shared one.
struct GroupOperand {
  GroupOperand(Assembler &assembler, const MatrixInstruction &mma, Value buffer,
               Value offset, int64_t rows, int64_t columns)
      : panel(Panel::of(buffer)), rows(rows), columns(columns),
        lanes(mma.lanes), count(rows * columns / lanes),
        buffer(assembler.get(buffer)), offset(assembler.get(offset)),
        copy(assembler.allocate(count)) {}

  /// Returns the places of a shared operand's elements, or of its transpose's.
  std::vector<Place> locate(bool isTransposed) const;
  /// Returns where this lane's element `index` is in the buffer.
  int64_t getOffset(Thread &thread, int64_t index) const;
  LogicalResult check(Thread &thread, Operation *op) const;

  std::optional<Panel> panel;
  int64_t rows, columns, lanes, count;
  Register buffer, offset, copy;
};
} // namespace

std::vector<Place> GroupOperand::locate(bool isTransposed) const {
  std::vector<Place> places(rows * columns);
  for (int64_t index : llvm::seq(rows * columns))
    places[isTransposed ? index % columns * rows + index / columns : index] = {
        static_cast<unsigned>(index % lanes), copy + index / lanes};
  return places;
}

int64_t GroupOperand::getOffset(Thread &thread, int64_t index) const {
  auto first = static_cast<int64_t>(thread[offset]);
  if (!panel)
    return first + index;
  int64_t element = index * lanes + thread.id % lanes,
          column = element % columns;
  return first +
         (column / panel->columns * panel->rows + element / columns) *
             panel->columns +
         column % panel->columns;
}

LogicalResult GroupOperand::check(Thread &thread, Operation *op) const {
  Memory &memory = thread.getMemory(buffer);
  if (std::cmp_greater_equal(thread[offset], memory.getSize()) ||
      getOffset(thread, count - 1) >= memory.getSize())
    return thread.emitFault(op)
           << "is out of bounds: an operand starts at element "
           << thread[offset] << " of " << memory.getSize();
  if (!panel)
    return memory.isFenced ? success()
                           : thread.emitFault(op)
                                 << "needs a uop.async_fence for its registers";
  auto [row, column] =
      std::div(static_cast<int64_t>(thread[offset]), panel->columns);
  if (row % Panel::kPeriod != 0 || row % panel->rows + rows > panel->rows ||
      column * panel->elementBytes % Panel::kPieceBytes != 0 ||
      (column != 0 && column + columns > panel->columns))
    return thread.emitFault(op)
           << "is misaligned: an operand starts at row " << row % panel->rows
           << " and column " << column << " of a panel";
  return success();
}

static LogicalResult assemble(Assembler &assembler, WgmmaOp op) {
  FailureOr<const MatrixInstruction *> instruction = getInstruction(op);
  if (failed(instruction))
    return failure();
  const MatrixInstruction &mma = **instruction;
  auto n = static_cast<int64_t>(op.getColumns());
  if (n > mma.maxColumns || n % mma.n != 0 ||
      assembler.getNumThreads() % mma.lanes != 0)
    return op.emitOpError("needs a warpgroup's instruction, its number of "
                          "columns, and whole warpgroups");
  bool flipsA = op.getTransposeA(), flipsB = op.getTransposeB();
  GroupOperand a(assembler, mma, op.getA(), op.getAOffset(),
                 flipsA ? mma.k : mma.m, flipsA ? mma.m : mma.k);
  GroupOperand b(assembler, mma, op.getB(), op.getBOffset(), flipsB ? n : mma.k,
                 flipsB ? mma.k : n);
  GroupOperand c(assembler, mma, op.getC(), op.getCOffset(), mma.m, n);

  assembler.emit([=, overwrites = op.getOverwrite()](Thread &thread) {
    if (failed(a.check(thread, op)) || failed(b.check(thread, op)) ||
        failed(c.check(thread, op)))
      return failure();
    Memory &sums = thread.getMemory(c.buffer);
    int64_t first = c.getOffset(thread, 0);
    bool isChained = thread.isComputing(sums, first, c.count);
    for (int64_t index : llvm::seq(c.count)) {
      if (!overwrites && !isChained &&
          failed(sums.noteRead(thread, op, first + index)))
        return failure();
      thread[c.copy + index] = overwrites ? 0 : sums.get(first + index);
    }
    InFlight &product = thread.start(op, Queue::Products);
    std::tie(product.sums, product.first, product.count) =
        std::tuple(&sums, first, c.count);
    for (const GroupOperand *operand : {&a, &b}) {
      Memory &memory = thread.getMemory(operand->buffer);
      for (int64_t index : llvm::seq(operand->count)) {
        int64_t offset = operand->getOffset(thread, index);
        if (failed(product.read(thread, memory, offset)))
          return failure();
        thread[operand->copy + index] = memory.get(offset);
      }
    }
    return success();
  });
  std::vector<Place> sums =
      locateFragments(mma, mma.c, c.copy, mma.m, n, n / mma.n);
  assembler.emitCollective(
      op, [&](int64_t thread) { return thread / mma.lanes; },
      Product{&mma, Format(op.getA().getType()), Format(op.getC().getType()),
              mma.m, n, mma.k,
              a.panel ? a.locate(flipsA)
                      : locateFragments(mma, mma.a, a.copy, mma.m, mma.k),
              b.locate(flipsB), sums, sums});
  assembler.emit([=](Thread &thread) {
    for (int64_t index : llvm::seq(c.count))
      (void)thread.getMemory(c.buffer).writeLater(
          thread, op, c.getOffset(thread, index), thread[c.copy + index]);
  });
  return success();
}

Outcome interp::assembleMatrixOp(Assembler &assembler, Operation *operation) {
  return TypeSwitch<Operation *, Outcome>(operation)
      .Case<DotOp, LoadMatrixOp, WgmmaOp, WmmaOp>(
          [&](auto op) { return assemble(assembler, op); })
      .Default(std::nullopt);
}
