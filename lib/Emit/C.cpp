//===- C.cpp - C with Clang's vector extensions ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CPrinter.h"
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
/// An instruction for `uop.packed_dot`. Its operands are the result and the two
/// factors.
struct DotInstruction {
  PackedKind kind;
  /// The macro that says that the CPU has it, and its widest vector.
  StringLiteral feature;
  int64_t maxLanes;
  StringLiteral constraint, assembly;
  /// Whether it leaves adding to the sums to another.
  bool overwrites = false;
};
} // namespace

static constexpr DotInstruction kDotInstructions[] = {
    {PackedKind::BF16, "__AVX512BF16__", 16, "v", "vdpbf16ps %2, %1, %0"},
    {PackedKind::BF16, "__ARM_FEATURE_BF16_VECTOR_ARITHMETIC", 4, "w",
     "bfdot %0.4s, %1.8h, %2.8h"},
    {PackedKind::I16, "__AVX512VNNI__", 16, "v", "vpdpwssd %2, %1, %0"},
    {PackedKind::I16, "__AVX512BW__", 16, "v", "vpmaddwd %2, %1, %0", true},
    {PackedKind::I16, "__AVX2__", 8, "x", "vpmaddwd %2, %1, %0", true},
    {PackedKind::I8, "__ARM_FEATURE_DOTPROD", 4, "w",
     "sdot %0.4s, %1.16b, %2.16b"},
    {PackedKind::U8I8, "__AVX512VNNI__", 16, "v", "vpdpbusd %2, %1, %0"},
    {PackedKind::U8I8, "__AVXVNNI__", 8, "x", "%{vex%} vpdpbusd %2, %1, %0"}};

CPrinter::CPrinter(Target target, const EmitOptions &options)
    : Printer(std::move(target), kSpellings), options(options) {}

std::unique_ptr<Printer> uop::createCPrinter(Target target,
                                             const EmitOptions &options) {
  return std::make_unique<CPrinter>(std::move(target), options);
}

std::string CPrinter::getVectorAttribute(int64_t lanes, int64_t) {
  return formatv("ext_vector_type({0})", lanes);
}

std::string CPrinter::defineVectorType(VectorType type, StringRef name) {
  // A vector in memory is aligned only as its elements are.
  int64_t bytes = getByteWidth(type.getElementType());
  return formatv("typedef {0} {1} __attribute__(({2}, aligned({3})));",
                 getTypeName(type.getElementType()), name,
                 getVectorAttribute(type.getNumElements(), bytes), bytes);
}

//===----------------------------------------------------------------------===//
// Kernels
//===----------------------------------------------------------------------===//

static bool isStreamed(Value buffer) {
  auto argument = dyn_cast<BlockArgument>(stripViews(buffer));
  auto kernel = argument
                    ? dyn_cast<KernelOp>(argument.getOwner()->getParentOp())
                    : KernelOp();
  return kernel && kernel.getArgAttr(argument.getArgNumber(),
                                     UOpDialect::kStreamedAttrName);
}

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
  // Streamed stores are in no order with others until a fence.
  if (llvm::any_of(kernel.getArguments(), isStreamed))
    os << "__atomic_thread_fence(__ATOMIC_SEQ_CST);\n";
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
  openScope(getWrapperQualifiers() + "void " + launch.name +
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
  return getSplat(getMaskType(type), gate ? get(gate) : makeInteger(1));
}

Expr CPrinter::toMemory(VectorType type, const Expr &value) {
  VectorType memory = getMemoryType(type);
  return memory == type
             ? value
             : getChoice(memory, value, getSplat(memory, makeInteger(1)),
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

/// Returns a function like Clang's masked load or store. Where a mask is slow,
/// it first tries whether all lanes are on. Where it takes a branch for each
/// lane, those are not repeated at each use.
std::string CPrinter::getMaskedFunction(VectorType type, bool isLoad) {
  std::string callee =
      getBuiltin(isLoad ? "masked_load" : "masked_store", type);
  int64_t bytes = getByteWidth(type.getElementType());
  // For AVX2, LLVM 22 cuts such a load in two. If it then finds that half the
  // mask is off, it reads that half or crashes.
  constexpr int64_t kAvxBytes = 32;
  bool hidesMask =
      isLoad && bytes >= 4 && bytes * type.getNumElements() > kAvxBytes;
  bool isSlow =
      llvm::isPowerOf2_64(type.getNumElements()) &&
      bytes < (isLoad ? target.maskedLoadBytes : target.maskedStoreBytes);
  if (!hidesMask && !isSlow)
    return callee;
  std::string vector = getTypeName(type);
  std::string name = (isLoad ? "uop_load_" : "uop_store_") + vector;
  std::string parameters = spell(isLoad ? "{0} mask, const {1} *at, {2} fill"
                                        : "{0} mask, {2} value, {1} *at",
                                 getTypeName(getMaskType(type)),
                                 getTypeName(type.getElementType()), vector);
  auto define = [&](StringRef function, StringRef qualifiers, StringRef first) {
    require(function,
            spell(isLoad
                      ? "{0} {1} {2}({3}) {{\n{4}return {5}(mask, at, fill);\n}"
                      : "{0} void {2}({3}) {{\n{4}{5}(mask, value, at);\n}",
                  qualifiers, vector, function, parameters, first, callee));
    callee = function;
  };
  if (hidesMask)
    define(name + "_wide", spellings.helperQualifiers,
           spell("#if defined(__AVX__) && !defined(__AVX512F__)\n"
                 "  volatile {0} hidden = mask;\n  mask = hidden;\n#endif\n  ",
                 getTypeName(getMaskType(type))));
  if (!isSlow)
    return callee;
  if (bytes < target.maskedLoadBytes)
    define(name + "_lanes", "static __attribute__((noinline))", "  ");
  define(name, spellings.helperQualifiers,
         spell("  if (__builtin_expect({0}(mask), 1)) {1}",
               getBuiltin("reduce_and", getMaskType(type)),
               spell(isLoad ? "return *(const {0} *)at;\n  "
                            : "*({0} *)at = value;\n  else ",
                     vector)));
  return name;
}

void CPrinter::printVectorLoad(LoadOp op, VectorType type) {
  VectorType memory = getMemoryType(type);
  if (memory == type && !needsMask(type, op.getGate()))
    return printLoad(op, getPlace(op, type));
  Expr fill =
      op.getFill() ? toMemory(type, get(op.getFill())) : getZero(memory);
  Expr loaded =
      makeCall(getMaskedFunction(memory, /*isLoad=*/true),
               {getMask(type, op.getGate()), getMemoryPointer(op), fill});
  if (memory != type)
    loaded = makeCall(
        "__builtin_convertvector",
        {makeBinary(loaded, "!=", getZero(memory)), {getTypeName(type)}});
  declare(op, loaded);
}

/// A long body reads its operands in one burst, and would then leave memory
/// idle. So each line that it streams asks for later lines of the operands that
/// are laid out as the result is.
void CPrinter::printPrefetches(StoreOp op) {
  constexpr int64_t kLineBytes = 64, kBytesAhead = 2048, kManyStores = 16;
  Type element = getElementTypeOrSelf(op.getValue());
  int64_t bytes = getByteWidth(element);
  if (LinearSum::of(op.getMap().getResult(0)).constant * bytes % kLineBytes !=
          0 ||
      llvm::count_if(op.getBuffer().getUsers(), [&](Operation *user) {
        return user->getBlock() == op->getBlock();
      }) < kManyStores)
    return;
  for (LoadOp load : op->getBlock()->getOps<LoadOp>())
    if (load.getMap() == op.getMap() && load.getIndices() == op.getIndices() &&
        load.getBuffer().getType() == op.getBuffer().getType() &&
        load->isBeforeInBlock(op))
      printEffect(formatv("__builtin_prefetch({0} + {1}, 0, {2})",
                          getMemoryPointer(load).text, kBytesAhead / bytes,
                          target.prefetchLocality));
}

void CPrinter::printVectorStore(StoreOp op, VectorType type) {
  Expr value = toMemory(type, get(op.getValue()));
  VectorType memory = getMemoryType(type);
  if (needsMask(type, op.getGate()))
    return printEffect(
        makeCall(getMaskedFunction(memory, /*isLoad=*/false),
                 {getMask(type, op.getGate()), value, getMemoryPointer(op)})
            .text);
  if (!isStreamed(op.getBuffer()))
    return printStore(op, {getPlace(op, memory).text + " = " + value.text});
  std::string name = getTypeName(memory);
  printPrefetches(op);
  printStore(
      op,
      callHelper(
          "stream_" + name, "void",
          formatv("{0} value, {1} *at", name,
                  getTypeName(memory.getElementType())),
          formatv(
              "typedef {0} aligned __attribute__((aligned(sizeof({0}))));\n"
              "if ((unsigned long long)at % sizeof({0})) *({0} *)at = value;\n"
              "else {1}(value, (aligned *)at);",
              name, getBuiltin("nontemporal_store", memory)),
          {value, getMemoryPointer(op)}));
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
                            "return " + reinterpret(native, {"x"}).text + ";",
                            value)
               : callHelper(
                     "to_" + bits, bits, "float x",
                     "return " +
                         reinterpret(bits, makeCast(native, {"x"})).text + ";",
                     value);
  std::string half = formatv("uop_{0}{1}", element.isF16() ? "half" : "bfloat",
                             vector.getNumElements());
  require(half, formatv("typedef {0} {1} __attribute__(({2}));", native, half,
                        getVectorAttribute(vector.getNumElements(),
                                           getByteWidth(element))));
  if (widens)
    return makeCall("__builtin_convertvector",
                    {makeCast(half, value), {getTypeName(out)}});
  return makeCast(getTypeName(out),
                  makeCall("__builtin_convertvector", {value, {half}}));
}

/// The source may be built for another CPU, so plain arithmetic stands behind
/// the instructions.
Expr CPrinter::getPackedDot(PackedDotOp op) {
  constexpr int64_t kMinLanes = 4, kWordWidth = 32;
  Type words = op.getA().getType();
  std::string word = getTypeName(words), sums = getTypeName(op.getType());
  int64_t lanes =
      isa<VectorType>(words) ? cast<VectorType>(words).getNumElements() : 1;
  std::string body;
  for (const DotInstruction &each : kDotInstructions)
    if (each.kind == op.getKind() && lanes >= kMinLanes &&
        lanes <= each.maxLanes && llvm::isPowerOf2_64(lanes))
      body += formatv(
          "#{0} defined({1})\n"
          "__asm__(\"{2}\" : \"{3}{4}\"({5}) : \"{4}\"(a), \"{4}\"(b));\n"
          "return {6};\n",
          body.empty() ? "if" : "elif", each.feature, each.assembly,
          each.overwrites ? "=" : "+", each.constraint,
          each.overwrites ? "a" : "c", each.overwrites ? "c + a" : "c");
  if (!body.empty())
    body += "#endif\n";

  int64_t width = PackedDotOp::getElementWidth(op.getKind());
  auto getElement = [&](StringRef name, int64_t low,
                        bool isSigned) -> std::string {
    std::string highest = formatv("{0} << {1}", name, kWordWidth - width - low);
    if (op.getKind() == PackedKind::BF16)
      return reinterpret(sums, {"(" + highest + ") & 0xffff0000u"}).text;
    return formatv("({0})(({1})({2}) >> {3})", word,
                   getIntegerName(words, isSigned), highest,
                   kWordWidth - width);
  };
  for (int64_t low = 0; low != kWordWidth; low += width)
    body += formatv("c += {0} * {1};\n",
                    getElement("a", low, op.getKind() != PackedKind::U8I8),
                    getElement("b", low, /*isSigned=*/true));
  return callHelper(("dot_" + stringifyEnum(op.getKind()) + "_" + sums).str(),
                    sums, formatv("{0} a, {0} b, {1} c", word, sums),
                    body + "return c;",
                    {get(op.getA()), get(op.getB()), get(op.getC())});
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
          .Case([&](PackedDotOp op) {
            define(op, getPackedDot(op));
            return true;
          })
          .Case([&](vector::BroadcastOp op) {
            define(op, getSplat(op.getType(), get(op.getSource())));
            return true;
          })
          .Case([&](vector::ReductionOp op) {
            bool isOr =
                op.getKind() == vector::CombiningKind::OR && !op.getAcc();
            if (isOr)
              define(op,
                     makeCall(getBuiltin("reduce_or", op.getSourceVectorType()),
                              get(op.getVector())));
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
