//===- GpuPrinter.cpp - What the languages of GPUs share ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GpuPrinter.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;

using llvm::formatv;

/// The widest access of any GPU.
static constexpr int64_t kMaxAccessBytes = 16;

//===----------------------------------------------------------------------===//
// Kernels and buffers
//===----------------------------------------------------------------------===//

static std::string getSpecialName(SpecialOp op) {
  return (stringifyEnum(op.getKind()) + Twine(op.getDimension())).str();
}

static bool isShared(BufferOp op) {
  return getSpace(op.getType()) == Space::Shared;
}

LogicalResult GpuPrinter::printKernel(KernelOp kernel) {
  uoprt::Kernel launch = describeKernel(kernel, target);
  bool isDynamic = launch.dynamicSharedBytes != 0;
  BufferLayout shared(kernel, Space::Shared,
                      isDynamic ? kDynamicSharedAlignment : kMaxAccessBytes);
  if (shared.bytes > target.sharedBytes)
    return emitError(kernel.getLoc(), "the kernel needs ")
           << shared.bytes << " bytes of shared memory, but " << target.name
           << " has " << target.sharedBytes;
  SmallVector<AffineExpr, 3> block = kernel.getLaunchedBlockSizes();
  std::optional<int64_t> threads = kernel.getNumThreads();
  threadDivisor = kernel.getThreadDivisor();
  SmallVector<AffineExpr, 3> grid = kernel.getGridSizes();
  os << formatv("// Launch with grid ({0}), block ({1}) and {2} bytes of "
                "dynamic shared memory.\n",
                llvm::iterator_range(grid), llvm::iterator_range(block),
                launch.dynamicSharedBytes);
  SmallVector<Expr> parameters = declareParameters(kernel);
  auto sharedArguments =
      llvm::filter_to_vector(kernel.getArguments(), [](Value argument) {
        return isSharedBuffer(argument.getType());
      });
  size_t numLeading = getLeadingParameters(launch.safety).size();
  for (BlockArgument argument : sharedArguments)
    parameters[numLeading + argument.getArgNumber()] = {formatv(
        "{0}part{1}",
        gpu.passesSharedPointers ? getSpaceQualifier(argument).str() + "uint4 *"
                                 : "int ",
        argument.getArgNumber())};
  completeParameters(kernel, parameters);
  openScope(spell(
      threads || !gpu.kernelOfAnyBlock ? gpu.kernel : gpu.kernelOfAnyBlock,
      launch.name, join(parameters), threads.value_or(target.maxThreads),
      llvm::iterator_range(block),
      getQualifiers(kernel, threads.value_or(target.maxThreads))));
  int64_t alignment = std::max(shared.alignment, kDynamicSharedAlignment);

  if (isDynamic || (!sharedArguments.empty() && !gpu.passesSharedPointers))
    os << formatv("extern {0} {1} unsigned char uop_shared[];\n", gpu.shared,
                  spell(gpu.aligned, alignment));
  for (BlockArgument argument : sharedArguments)
    os << formatv("{0}{1} = ({0})({2}part{3});\n", getPointerType(argument),
                  get(argument).text,
                  gpu.passesSharedPointers ? "" : "uop_shared + ",
                  argument.getArgNumber());
  std::map<std::string, SpecialOp> specials;
  kernel.walk([&](SpecialOp op) { specials[getSpecialName(op)] = op; });
  for (auto &[name, op] : specials)
    os << formatv("int {0} = {1}{2};\n", name,
                  spell(op.getKind() == SpecialKind::Group ? gpu.groupIndex
                                                           : gpu.localIndex,
                        op.getDimension(), "xyz"[op.getDimension()]),
                  // A producer's threads count from 0 too.
                  kernel.getProducer() && name == "lidx0"
                      ? " % " + llvm::itostr(*threads)
                      : "");
  printDerivedSizes(kernel);
  // OpenCL allows shared memory only in a kernel's outermost scope.
  kernel.walk([&](BufferOp op) {
    if (isShared(op))
      printBuffer(op, isDynamic ? &shared : nullptr);
  });
  if (failed(printKernelBody(kernel)))
    return failure();
  closeScope();
  return success();
}

void GpuPrinter::printBuffer(BufferOp op, const BufferLayout *dynamic) {
  std::string name = makeName(isShared(op) ? "smem" : "reg");
  std::string type = getTypeName(op.getType().getElementType());
  alias(op, {name});
  if (dynamic) {
    os << formatv("{0} *{1} = ({0} *)(uop_shared + {2});\n", type, name,
                  dynamic->offsets.at(op));
    return;
  }
  if (isShared(op))
    os << gpu.shared << " "
       << spell(gpu.aligned, std::max(kMaxAccessBytes, getSwizzleAlignment(op)))
       << " ";
  else if (getByteWidth(op.getType().getElementType()) < 4)
    os << spell(gpu.aligned, 4) << " ";
  os << formatv("{0} {1}[{2}];\n", type, name,
                std::max<int64_t>(op.getType().getNumElements(), 1));
}

//===----------------------------------------------------------------------===//
// Vectors
//===----------------------------------------------------------------------===//

static int64_t getLanesPerField(VectorType type) {
  return std::max<int64_t>(4 / getByteWidth(type.getElementType()), 1);
}

int64_t uop::getNumFields(VectorType type) {
  return llvm::divideCeilSigned(type.getNumElements(), getLanesPerField(type));
}

static int64_t getBytes(VectorType type) {
  return getNumFields(type) *
         std::max<int64_t>(getByteWidth(type.getElementType()), 4);
}

bool GpuPrinter::isNativeVector(VectorType type) const {
  return gpu.hasVectorTypes && getBytes(type) <= kMaxAccessBytes &&
         llvm::is_contained({2, 4}, getNumFields(type));
}

std::string GpuPrinter::defineVectorType(VectorType type, StringRef name) {
  Type element = type.getElementType();
  std::string field =
      getLanesPerField(type) == 1 ? getTypeName(element) : "unsigned";
  if (!isNativeVector(type))
    return formatv(
        "typedef struct {0} {{ {1} v[{2}]; } {3};",
        spell(gpu.aligned, llvm::MinAlign(getBytes(type), kMaxAccessBytes)),
        field, getNumFields(type), name);
  if (!isa<FloatType>(element) || isHeldAsBits(element))
    field = element.isIndex()            ? "long"
            : getByteWidth(element) == 8 ? "ulong"
                                         : "uint";
  return formatv("typedef {0}{1} {2};", field, getNumFields(type), name);
}

Expr GpuPrinter::getAggregate(VectorType type, ArrayRef<Expr> fields) {
  return {getTypeName(type) + "{" + join(fields) + "}"};
}

Expr GpuPrinter::getField(VectorType type, const Expr &vector,
                          int64_t field) const {
  std::string whole = vector.within(Precedence::Postfix);
  if (isNativeVector(type))
    return {whole + "." + "xyzw"[field]};
  return {whole + ".v[" + Twine(field) + "]"};
}

/// Returns one field of a vector, given its lanes.
Expr GpuPrinter::pack(VectorType type, ArrayRef<Expr> lanes) {
  if (getLanesPerField(type) == 1)
    return lanes.front();
  SmallVector<Expr> padded(lanes);
  padded.resize(getLanesPerField(type), makeInteger(0));
  if (padded.size() == 2)
    return callHelper("pack16", "unsigned",
                      "unsigned short a, unsigned short b",
                      "return a | (unsigned)b << 16;", padded);
  return callHelper(
      "pack8", "unsigned",
      "unsigned char a, unsigned char b, unsigned char c, unsigned char d",
      "return a | b << 8 | c << 16 | (unsigned)d << 24;", padded);
}

Expr GpuPrinter::getVector(VectorType type, ArrayRef<Expr> lanes) {
  SmallVector<Expr> fields;
  for (size_t first = 0, count = getLanesPerField(type); first < lanes.size();
       first += count)
    fields.push_back(pack(type, lanes.drop_front(first).take_front(count)));
  return getAggregate(type, fields);
}

Expr GpuPrinter::getSplat(VectorType type, const Expr &lane) {
  if (llvm::is_contained({"0", "0u", "0x0", "0.0f"}, lane.text))
    return getAggregate(type, {});
  return getVector(type, SmallVector<Expr>(type.getNumElements(), lane));
}

/// Returns the extract that starts `lanes`, if they are one whole field.
static vector::ExtractOp matchField(ValueRange lanes, int64_t count) {
  auto first = lanes.front().getDefiningOp<vector::ExtractOp>();
  if (!first || std::cmp_not_equal(lanes.size(), count) ||
      first.getStaticPosition().front() % count != 0)
    return {};
  for (auto [offset, lane] : llvm::enumerate(lanes)) {
    auto extract = lane.getDefiningOp<vector::ExtractOp>();
    if (!extract || extract.getSource() != first.getSource() ||
        std::cmp_not_equal(extract.getStaticPosition().front() -
                               first.getStaticPosition().front(),
                           offset))
      return {};
  }
  return first;
}

/// A word that moves from one vector to another is never taken apart.
Expr GpuPrinter::getPackedVector(vector::FromElementsOp op) {
  VectorType type = op.getType();
  int64_t count = getLanesPerField(type);
  SmallVector<Expr> fields;
  for (int64_t first = 0; first < type.getNumElements(); first += count) {
    ValueRange lanes = op.getElements().drop_front(first).take_front(count);
    if (vector::ExtractOp extract = matchField(lanes, count))
      fields.push_back(getField(extract.getSourceVectorType(),
                                get(extract.getSource()),
                                extract.getStaticPosition().front() / count));
    else
      fields.push_back(pack(type, llvm::map_to_vector(lanes, [&](Value lane) {
                              return get(lane);
                            })));
  }
  return getAggregate(type, fields);
}

Expr GpuPrinter::getLane(VectorType type, const Expr &vector, int64_t lane) {
  int64_t count = getLanesPerField(type);
  Expr field = getField(type, vector, lane / count);
  if (count == 1)
    return field;
  if (int64_t shift = lane % count * (32 / count))
    field = makeBinary(field, ">>", makeInteger(shift));
  if (type.getElementType().isInteger(1))
    field = makeBinary(field, "&", makeInteger(1));
  return makeCast(getTypeName(type.getElementType()), field);
}

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

Expr GpuPrinter::getBitcast(Type to, const Expr &value) {
  // OpenCL has a function for each of its own names of types.
  std::string type = isa<FloatType>(to)      ? getTypeName(to)
                     : getByteWidth(to) == 8 ? "ulong"
                                             : "uint";
  return {spell(gpu.bitcast, type, value.text)};
}

const NarrowFloat &GpuPrinter::getHelpers(Type type) const {
  return *llvm::find_if(gpu.narrowFloats, [&](const NarrowFloat &entry) {
    return &APFloat::EnumToSemantics(entry.format) ==
           &cast<FloatType>(type).getFloatSemantics();
  });
}

Expr GpuPrinter::getAsF32(Value value) {
  if (value.getType().isF32())
    return get(value);
  std::string name = getTypeName(value);
  return callHelper("from_" + name, "float", name + " x",
                    getHelpers(value.getType()).widen, get(value));
}

/// Returns a conversion from or to a narrow float, or arithmetic in one.
std::optional<Expr> GpuPrinter::getNarrowArithmetic(Operation *op) {
  Value first = op->getOperand(0);
  if (isa<arith::ExtFOp>(op) && target.converts(first.getType()))
    return getAsF32(first);
  Type type = op->getResult(0).getType();
  if (!target.converts(type))
    return std::nullopt;
  const NarrowFloat &helpers = getHelpers(type);
  std::string name = getTypeName(type);
  if (isa<arith::TruncFOp>(op))
    return callHelper("to_" + name, name, "float x", helpers.narrow,
                      getAsF32(first));
  StringRef verb = op->getName().stripDialect().drop_back();
  StringRef symbol = verb == "add" ? "+" : verb == "sub" ? "-" : "*";
  return callHelper((verb + "_" + name).str(), name,
                    formatv("{0} x, {0} y", name),
                    spell(helpers.compute, symbol, verb),
                    {get(first), get(op->getOperand(1))});
}

Expr GpuPrinter::getNanExtreme(Operation *op, bool isMaximum) {
  Type real = op->getResult(0).getType();
  Type bits = IntegerType::get(op->getContext(), real.getIntOrFloatBitWidth());
  // Equal numbers differ at most in the sign of a zero.
  Expr tie = getBitcast(real, makeBinary(getBitcast(bits, {"x"}),
                                         isMaximum ? "&" : "|",
                                         getBitcast(bits, {"y"})));
  std::string type = getTypeName(real);
  return callHelper((isMaximum ? "maximum_" : "minimum_") + type, type,
                    formatv("{0} x, {0} y", type),
                    formatv("return x == y ? {0} : x {1} y || x != x ? x : y;",
                            tie.text, isMaximum ? ">" : "<"),
                    {get(op->getOperand(0)), get(op->getOperand(1))});
}

//===----------------------------------------------------------------------===//
// What threads do together
//===----------------------------------------------------------------------===//

LogicalResult GpuPrinter::printWmma(WmmaOp op) {
  const MatrixInstruction *mma = lookupMatrixInstruction(op.getInstruction());
  if (!llvm::is_contained(target.matrixInstructions, mma) || mma->isWarpgroup())
    return op.emitOpError("names an instruction that ")
           << target.name << " lacks";
  auto getFragmentType = [&](const FragmentLayout &layout, MatrixType element) {
    return VectorType::get(layout.getNumElements(),
                           getElementType(element, op.getContext()));
  };
  VectorType a = getFragmentType(mma->a, mma->input),
             b = getFragmentType(mma->b, mma->input),
             c = getFragmentType(mma->c, mma->accumulator);
  if (op.getA().getType() != a || op.getB().getType() != b || op.getType() != c)
    return op.emitOpError("needs fragments of types ")
           << a << ", " << b << " and " << c;
  std::string parameters =
      getTypeName(a) + " a, " + getTypeName(b) + " b, " + getTypeName(c) + " c";
  Expr call =
      callHelper(mma->name, getTypeName(c), parameters, getMatrixBody(*mma, op),
                 {get(op.getA()), get(op.getB()), get(op.getC())});
  flushLoads();
  declare(op, call);
  return success();
}

//===----------------------------------------------------------------------===//
// Dispatch
//===----------------------------------------------------------------------===//

static bool needsCopyEngine(Operation *op) {
  if (auto buffer = dyn_cast<BufferOp>(op))
    return buffer.getSwizzled() || buffer.getArrivals();
  auto queue = op->getAttrOfType<QueueAttr>("queue");
  return isa<AsyncFenceOp, ProducerOp>(op) ||
         (queue && queue.getValue() != Queue::Copies);
}

LogicalResult GpuPrinter::checkCapabilities(Operation *op) {
  StringRef missing;
  if (isa<CopyAsyncOp, CommitOp, WaitOp>(op) && !target.hasAsyncCopy)
    missing = "asynchronous copies";
  else if (!target.hasCopyEngine && needsCopyEngine(op))
    missing = "warpgroups and a copy engine";
  else if (isa<LoadMatrixOp>(op) && !target.hasLoadMatrix)
    missing = "matrix loads";
  else if (isa<BallotOp, ShuffleOp, WarpBarrierOp>(op) && !target.hasShuffle)
    missing = "shuffles";
  else if (isa<AtomicOp>(op) && !target.hasWideAtomics &&
           getByteWidth(op->getResult(0).getType()) == 8)
    missing = "64-bit atomics";
  else if (isa<AtomicOp>(op) && !target.hasF64 &&
           op->getResult(0).getType().isF64())
    missing = "f64";
  if (!missing.empty())
    return op->emitOpError("needs ")
           << missing << ", which " << target.name << " lacks";
  if (isa<ArriveOp, BallotOp, ShuffleOp, WarpBarrierOp, WmmaOp, LoadMatrixOp>(
          op) &&
      threadDivisor % target.warpSize != 0)
    return op->emitOpError("needs whole warps, but the block has ")
           << threadDivisor << " threads";
  return success();
}

std::optional<LogicalResult> GpuPrinter::printOwnOp(Operation *operation) {
  if (failed(checkCapabilities(operation)))
    return failure();
  if (printLanguageOp(operation) || printSimtOp(operation))
    return success();
  if (auto wmma = dyn_cast<WmmaOp>(operation))
    return printWmma(wmma);
  bool printed = true;
  TypeSwitch<Operation *>(operation)
      .Case([&](SpecialOp op) { alias(op, {getSpecialName(op)}); })
      .Case([&](BufferOp op) {
        if (!isShared(op))
          printBuffer(op);
      })
      .Case([&](vector::FromElementsOp op) { define(op, getPackedVector(op)); })
      .Case<arith::MaximumFOp, arith::MinimumFOp>([&](auto op) {
        define(op, getNanExtreme(op, isa<arith::MaximumFOp>(*op)));
      })
      .Case<arith::ExtFOp, arith::TruncFOp, arith::AddFOp, arith::SubFOp,
            arith::MulFOp>([&](auto op) {
        std::optional<Expr> expr = getNarrowArithmetic(op);
        printed = expr.has_value();
        if (printed)
          define(op, *expr);
      })
      .Default([&](Operation *) { printed = false; });
  return printed ? std::optional(success()) : std::nullopt;
}
