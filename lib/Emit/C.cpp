//===- C.cpp - C with Clang's vector extensions ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "KernelInfo.h"
#include "Printer.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::uop;

using llvm::formatv;

static constexpr int64_t kStackAlignment = 64;

/// One of Clang's functions that take scalars and vectors of any type.
#define ELEMENTWISE(op, call)                                                  \
  {op, "__builtin_elementwise_" call, "__builtin_elementwise_" call}

static constexpr Builtin kBuiltins[] = {
    ELEMENTWISE("absf", "abs({0})"),
    ELEMENTWISE("ceil", "ceil({0})"),
    ELEMENTWISE("copysign", "copysign({0}, {1})"),
    ELEMENTWISE("ctpop", "popcount({0})"),
    ELEMENTWISE("floor", "floor({0})"),
    ELEMENTWISE("fma", "fma({0}, {1}, {2})"),
    ELEMENTWISE("maximumf", "maximum({0}, {1})"),
    ELEMENTWISE("maxnumf", "maxnum({0}, {1})"),
    ELEMENTWISE("minimumf", "minimum({0}, {1})"),
    ELEMENTWISE("minnumf", "minnum({0}, {1})"),
    ELEMENTWISE("round", "round({0})"),
    ELEMENTWISE("roundeven", "roundeven({0})"),
    ELEMENTWISE("sqrt", "sqrt({0})"),
    ELEMENTWISE("trunc", "trunc({0})"),
    {"ctlz", "(unsigned)__builtin_clzg({0}, 32)",
     "(unsigned long long)__builtin_clzg({0}, 64)"}};

#undef ELEMENTWISE

static constexpr Spellings kSpellings = {
    .boolType = "_Bool",
    .restrictKeyword = "restrict",
    .helperQualifiers = "static inline __attribute__((always_inline))",
    .function32 = "__builtin_{0}f",
    .function64 = "__builtin_{0}",
    .builtins = kBuiltins,
    .unlikely = "__builtin_expect({0}, 0)"};

namespace {
class CPrinter : public Printer {
public:
  CPrinter(Target target, const EmitOptions &options)
      : Printer(std::move(target), kSpellings), options(options) {}

private:
  LogicalResult printKernel(KernelOp kernel) override;
  std::optional<LogicalResult> printOwnOp(Operation *op) override;

  std::string defineVectorType(VectorType type, StringRef name) override {
    // A vector in memory is aligned only as its elements are.
    return formatv(
        "typedef {0} {1} __attribute__((ext_vector_type({2}), aligned({3})));",
        getTypeName(type.getElementType()), name, type.getNumElements(),
        getByteWidth(type.getElementType()));
  }
  Expr getVector(VectorType type, ArrayRef<Expr> lanes) override {
    return {"(" + getTypeName(type) + "){" + join(lanes) + "}"};
  }
  Expr getSplat(VectorType type, const Expr &lane) override {
    return makeCast(getTypeName(type), lane);
  }
  Expr getLane(VectorType type, const Expr &vector, int64_t lane) override {
    return {vector.within(Precedence::Postfix) + "[" + Twine(lane) + "]"};
  }
  Expr getBitcast(Type to, const Expr &value) override {
    return makeCall("__builtin_bit_cast", {{getTypeName(to)}, value});
  }
  Expr getCompareAndSwap(Type, ArrayRef<Expr> arguments) override {
    return makeCall("__sync_val_compare_and_swap",
                    {arguments[0], arguments[2], arguments[1]});
  }

  void printWrapper(KernelOp kernel, const uoprt::Kernel &launch,
                    StringRef body);
  Expr getWrapperScalar(Type type, const Expr &word);
  Expr getMask(VectorType type, Value gate);
  Expr toMemory(VectorType type, const Expr &value);
  Expr getMemoryPointer(AccessOpInterface access);
  void printVectorLoad(LoadOp op, VectorType type);
  void printVectorStore(StoreOp op, VectorType type);
  Expr getHalfConversion(Operation *op);

  EmitOptions options;
};
} // namespace

std::unique_ptr<Printer> uop::createCPrinter(Target target,
                                             const EmitOptions &options) {
  return std::make_unique<CPrinter>(std::move(target), options);
}

//===----------------------------------------------------------------------===//
// Kernels
//===----------------------------------------------------------------------===//

LogicalResult CPrinter::printKernel(KernelOp kernel) {
  int64_t stackBytes =
      BufferLayout(kernel, Space::Shared, kStackAlignment).bytes +
      BufferLayout(kernel, Space::Register, kStackAlignment).bytes;
  if (stackBytes > target.sharedBytes)
    return emitError(kernel.getLoc(), "the kernel's buffers take ")
           << stackBytes << " bytes of stack, but the limit is "
           << target.sharedBytes;

  uoprt::Kernel launch = describeKernel(kernel, target);
  AffineExpr grid = kernel.getGridSizes()[0];
  bool hasGrid = grid != 1;
  std::string counter = getStaticSize(grid) > INT32_MAX ? "long long" : "int";
  SmallVector<Expr> parameters = declareParameters(kernel);
  if (hasGrid) {
    os << "// Does items first to last - 1 of " << grid << ".\n";
    parameters.append({{counter + " first"}, {counter + " last"}});
  }
  std::string name = options.wrapper ? "uop_body_" + launch.name : launch.name;
  openScope(Twine(options.wrapper ? "static " : "") + "void " + name + "(" +
            (parameters.empty() ? "void" : join(parameters)) + ")");
  printDerivedSizes(kernel);
  if (hasGrid)
    openScope("for (" + counter + " gidx0 = first; gidx0 < last; gidx0++)");
  if (failed(printBody(*kernel.getBody())))
    return failure();
  if (hasGrid)
    closeScope();
  closeScope();
  if (options.wrapper)
    printWrapper(kernel, launch, name);
  return success();
}

Expr CPrinter::getWrapperScalar(Type type, const Expr &word) {
  if (type.isInteger(1))
    return makeBinary(word, "&", makeInteger(1));
  Expr bits = makeCast(getIntegerName(type, /*isSigned=*/type.isIndex()), word);
  return type.isF32() || type.isF64() ? getBitcast(type, bits) : bits;
}

void CPrinter::printWrapper(KernelOp kernel, const uoprt::Kernel &launch,
                            StringRef body) {
  unsigned buffers = 0, scalars = 0;
  auto takeScalar = [&]() -> Expr {
    return {"vals[" + Twine(scalars++) + "]"};
  };
  auto takeBuffer = [&](const std::string &type) {
    return makeCast(type, {"bufs[" + Twine(buffers++) + "]"});
  };
  SmallVector<Expr> arguments;
  for (const uoprt::Parameter &leading : getLeadingParameters(launch.safety))
    arguments.push_back(
        leading.kind == uoprt::Parameter::Scalar
            ? takeScalar()
            : takeBuffer(getFailurePointerType(
                  kernel.getContext(), 8 * uoprt::getByteWidth(leading.type))));
  for (Value argument : kernel.getArguments())
    arguments.push_back(
        isa<MemRefType>(argument.getType())
            ? takeBuffer(getPointerType(argument))
            : getWrapperScalar(argument.getType(), takeScalar()));
  for (size_t count = kernel.getSizeParameters().size(); count != 0; --count)
    arguments.push_back(takeScalar());
  if (kernel.getGridSizes()[0] != 1)
    arguments.append({takeScalar(), takeScalar()});
  os << "\n";
  openScope("void " + launch.name +
            "(const unsigned long long *bufs, const long long *vals)");
  os << makeCall(body, arguments).text << ";\n";
  closeScope();
}

//===----------------------------------------------------------------------===//
// Vector accesses
//===----------------------------------------------------------------------===//

/// A vector of i1 has a bit for each lane, and memory has a byte.
static VectorType getMemoryType(VectorType type) {
  return type.getElementType().isInteger(1)
             ? type.clone(IntegerType::get(type.getContext(), 8))
             : type;
}

/// Other lengths are padded, and a plain access may touch the padding.
static bool needsMask(VectorType type, Value gate) {
  return !llvm::isPowerOf2_64(type.getNumElements()) ||
         (gate && isa<VectorType>(gate.getType()));
}

Expr CPrinter::getMask(VectorType type, Value gate) {
  if (gate && isa<VectorType>(gate.getType()))
    return get(gate);
  return getSplat(type.clone(IntegerType::get(type.getContext(), 1)),
                  gate ? get(gate) : makeInteger(1));
}

Expr CPrinter::toMemory(VectorType type, const Expr &value) {
  VectorType memory = getMemoryType(type);
  return memory == type
             ? value
             : makeConditional(value, getSplat(memory, makeInteger(1)),
                               getZero(memory));
}

Expr CPrinter::getMemoryPointer(AccessOpInterface access) {
  Expr pointer =
      getPointer(access.getAccessed(), access.getMap(), access.getIndices());
  if (!getElementTypeOrSelf(access.getAccessed()).isInteger(1))
    return pointer;
  return makeCast(isa<LoadOp>(*access) ? "const unsigned char *"
                                       : "unsigned char *",
                  pointer);
}

void CPrinter::printVectorLoad(LoadOp op, VectorType type) {
  VectorType memory = getMemoryType(type);
  if (memory == type && !needsMask(type, op.getGate()))
    return printLoad(op, getPlace(op, type));
  Expr fill =
      op.getFill() ? toMemory(type, get(op.getFill())) : getZero(memory);
  Expr loaded = makeCall("__builtin_masked_load", {getMask(type, op.getGate()),
                                                   getMemoryPointer(op), fill});
  if (memory != type)
    loaded = makeCall(
        "__builtin_convertvector",
        {makeBinary(loaded, "!=", getZero(memory)), {getTypeName(type)}});
  declare(op, loaded);
}

void CPrinter::printVectorStore(StoreOp op, VectorType type) {
  Expr value = toMemory(type, get(op.getValue()));
  if (!needsMask(type, op.getGate()))
    return printStore(
        op, {getPlace(op, getMemoryType(type)).text + " = " + value.text});
  printEffect(makeCall("__builtin_masked_store", {getMask(type, op.getGate()),
                                                  value, getMemoryPointer(op)})
                  .text);
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

Expr CPrinter::getHalfConversion(Operation *op) {
  Value in = op->getOperand(0), out = op->getResult(0);
  Expr value = get(in);
  bool widens = isa<arith::ExtFOp>(op);
  Type element = getElementTypeOrSelf(widens ? in : out);
  std::string bits = getTypeName(element);
  StringRef native = element.isF16() ? "_Float16" : "__bf16";
  auto vector = dyn_cast<VectorType>(in.getType());
  if (!vector)
    return widens
               ? callHelper("from_" + bits, "float", bits + " x",
                            "return __builtin_bit_cast(" + native + ", x);",
                            value)
               : callHelper("to_" + bits, bits, "float x",
                            formatv("return __builtin_bit_cast({0}, ({1})x);",
                                    bits, native),
                            value);
  std::string half = formatv("uop_{0}{1}", element.isF16() ? "half" : "bfloat",
                             vector.getNumElements());
  require(half,
          formatv("typedef {0} {1} __attribute__((ext_vector_type({2})));",
                  native, half, vector.getNumElements()));
  if (widens)
    return makeCall("__builtin_convertvector",
                    {makeCast(half, value), {getTypeName(out)}});
  return makeCast(getTypeName(out),
                  makeCall("__builtin_convertvector", {value, {half}}));
}

std::optional<LogicalResult> CPrinter::printOwnOp(Operation *operation) {
  if (isa<AtomicOp, BallotOp, BarrierOp, FenceOp, ShuffleOp, VoteOp,
          WarpBarrierOp, WmmaOp, LoadMatrixOp, CopyAsyncOp, CommitOp, WaitOp,
          ArriveOp, AwaitOp, ProducerOp, WgmmaOp>(operation))
    return operation->emitOpError(
        "needs a workgroup, and the CPU has none; run this kernel on a GPU, or "
        "with --device=interp");
  bool printed =
      TypeSwitch<Operation *, bool>(operation)
          .Case([&](SpecialOp op) {
            alias(op, {op.getSize() == 1 ? "0" : "gidx0"});
            return true;
          })
          .Case([&](BufferOp op) {
            std::string name = makeName("buf");
            os << formatv("_Alignas({0}) {1} {2}[{3}];\n", kStackAlignment,
                          getTypeName(op.getType().getElementType()), name,
                          std::max<int64_t>(op.getType().getNumElements(), 1));
            alias(op, {name});
            return true;
          })
          .Case([&](LoadOp op) {
            auto type = dyn_cast<VectorType>(op.getType());
            if (type)
              printVectorLoad(op, type);
            return type != nullptr;
          })
          .Case([&](StoreOp op) {
            auto type = dyn_cast<VectorType>(op.getValue().getType());
            if (type)
              printVectorStore(op, type);
            return type != nullptr;
          })
          .Case<arith::ExtFOp, arith::TruncFOp>([&](auto op) {
            bool isHalf = isNarrowFloat(op.getIn().getType()) ||
                          isNarrowFloat(op.getType());
            if (isHalf)
              define(op, getHalfConversion(op));
            return isHalf;
          })
          .Case([&](vector::BroadcastOp op) {
            define(op, getSplat(op.getType(), get(op.getSource())));
            return true;
          })
          .Case([&](vector::ReductionOp op) {
            bool isOr =
                op.getKind() == vector::CombiningKind::OR && !op.getAcc();
            if (isOr)
              define(op, makeCall("__builtin_reduce_or", get(op.getVector())));
            return isOr;
          })
          .Case([&](vector::ShuffleOp op) {
            SmallVector<Expr> arguments = {get(op.getV1()), get(op.getV2())};
            llvm::append_range(arguments,
                               llvm::map_range(op.getMask(), makeInteger));
            define(op, makeCall("__builtin_shufflevector", arguments));
            return true;
          })
          .Default(false);
  return printed ? std::optional(success()) : std::nullopt;
}
