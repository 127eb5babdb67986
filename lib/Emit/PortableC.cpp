//===- PortableC.cpp - C that GCC builds too ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// GNU C's vectors have a power of two of lanes, so others are padded. It has no
// vectors of bools, so a mask has a byte of 0 or -1 for each lane. What only
// Clang has a builtin for is a helper, with a loop for other compilers.
//
//===----------------------------------------------------------------------===//

#include "CPrinter.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::uop;

using llvm::formatv;

/// What the JIT has as flags. Kernels keep their unused loop
/// results, and pass vectors only to functions of the same file.
static constexpr StringLiteral kSettings = R"(#if defined(__clang__)
#pragma clang fp contract(fast)
#define UOP_KERNEL static __attribute__((min_vector_width(512)))
#else
#define UOP_KERNEL static
#endif
#pragma GCC diagnostic ignored "-Wpsabi"
/* GCC cannot tell that a mask keeps a whole vector from the end of an array. */
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"
#define UOP_BIT_CAST(type, value) \
  (((union { __typeof__(value) from; type to; }){value}).to))";

namespace {
/// One of Clang's `__builtin_elementwise_` functions, and what stands in for it
/// on one lane of 32 bits and of 64. `{0}` is the first operand, and so on.
struct Elementwise {
  StringLiteral op, builtin;
  const char *for32, *for64;
};
} // namespace

#define LIBRARY(op, builtin, function, operands)                               \
  {op, builtin, "__builtin_" function "f" operands,                            \
   "__builtin_" function operands}
#define EITHER(op, builtin, formula) {op, builtin, formula, formula}

static constexpr Elementwise kElementwise[] = {
    LIBRARY("absf", "abs", "fabs", "({0})"),
    LIBRARY("ceil", "ceil", "ceil", "({0})"),
    LIBRARY("copysign", "copysign", "copysign", "({0}, {1})"),
    LIBRARY("floor", "floor", "floor", "({0})"),
    LIBRARY("fma", "fma", "fma", "({0}, {1}, {2})"),
    LIBRARY("round", "round", "round", "({0})"),
    LIBRARY("roundeven", "roundeven", "rint", "({0})"),
    LIBRARY("sqrt", "sqrt", "sqrt", "({0})"),
    LIBRARY("trunc", "trunc", "trunc", "({0})"),
    EITHER("maxnumf", "maxnum", "{0} > {1} || {1} != {1} ? {0} : {1}"),
    EITHER("minnumf", "minnum", "{0} < {1} || {1} != {1} ? {0} : {1}"),
    // GCC 12 crashes on some uses of `signbit` here.
    EITHER("maximumf", "maximum",
           "{0} > {1} || {0} != {0} || "
           "({0} == {1} && __builtin_copysignf(1, {1}) < 0) ? {0} : {1}"),
    EITHER("minimumf", "minimum",
           "{0} < {1} || {0} != {0} || "
           "({0} == {1} && __builtin_copysignf(1, {0}) < 0) ? {0} : {1}"),
    EITHER("ctpop", "popcount", "__builtin_popcountll({0})"),
    {"ctlz", "", "{0} ? __builtin_clz({0}) : 32",
     "{0} ? __builtin_clzll({0}) : 64"}};

#undef EITHER
#undef LIBRARY

static bool isMask(Type type) {
  return isa<VectorType>(type) && getElementTypeOrSelf(type).isInteger(1);
}

static bool isPadded(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector && !llvm::isPowerOf2_64(vector.getNumElements());
}

/// Returns a body that is `fast` if the compiler has `builtin`, or else `slow`.
static std::string prefer(const Twine &builtin, const Twine &fast,
                          const Twine &slow) {
  return formatv("#if __has_builtin(__builtin_{0})\n{1}\n#else\n{2}\n#endif",
                 builtin, fast, slow);
}

/// Returns a loop over the lanes `i` that are not padding.
static std::string forEachLane(VectorType type, const Twine &statement) {
  return formatv("for (int i = 0; i < {0}; i++) {1};", type.getNumElements(),
                 statement);
}

namespace {
class PortableCPrinter : public CPrinter {
public:
  explicit PortableCPrinter(Target target) : CPrinter(std::move(target), {}) {
    require("UOP_KERNEL", kSettings);
  }

private:
  std::optional<LogicalResult> printOwnOp(Operation *op) override;
  /// The schedule has unrolled all that gains from it. Clang reads this too.
  void printLoopPragma(AxisKind kind) override {
    if (kind != AxisKind::Thread)
      os << "#pragma GCC unroll 1\n";
  }

  StringRef getWrapperQualifiers() const override { return "UOP_KERNEL "; }
  std::string getVectorAttribute(int64_t lanes, int64_t laneBytes) override {
    return formatv("vector_size({0}), may_alias",
                   llvm::PowerOf2Ceil(lanes) * laneBytes);
  }
  std::string defineVectorType(VectorType type, StringRef name) override {
    if (isMask(type))
      type = type.clone(
          IntegerType::get(type.getContext(), 8, IntegerType::Signed));
    return CPrinter::defineVectorType(type, name);
  }
  Expr reinterpret(StringRef type, const Expr &value) override {
    return makeCall("UOP_BIT_CAST", {{type}, value});
  }
  Expr getVector(VectorType type, ArrayRef<Expr> lanes) override;
  Expr getSplat(VectorType type, const Expr &lane) override;
  Expr getLane(VectorType type, const Expr &vector, int64_t lane) override {
    Expr value = CPrinter::getLane(type, vector, lane);
    return isMask(type) ? makeCast("_Bool", value) : value;
  }
  Expr getChoice(Type type, const Expr &test, const Expr &on,
                 const Expr &off) override;
  std::string getBuiltin(StringRef name, VectorType type) override;

  /// Defines a helper for `type`, and returns its name.
  std::string defineHelper(StringRef name, Type type, StringRef result,
                           const Twine &parameters, const Twine &body) {
    std::string helper = (name + "_" + getTypeName(type)).str();
    callHelper(helper, result, parameters, body, {});
    return "uop_" + helper;
  }
  std::string getMaskedAccess(StringRef name, VectorType type);
  Expr getElementwise(Operation *op, StringRef builtin, const char *formula);
  Expr getPaddedShuffle(vector::ShuffleOp op);
};
} // namespace

std::unique_ptr<Printer> uop::createPortableCPrinter(Target target) {
  return std::make_unique<PortableCPrinter>(std::move(target));
}

Expr PortableCPrinter::getVector(VectorType type, ArrayRef<Expr> lanes) {
  Expr vector = CPrinter::getVector(type, lanes);
  return isMask(type) ? makeUnary("-", vector) : vector;
}

Expr PortableCPrinter::getSplat(VectorType type, const Expr &lane) {
  SmallVector<Expr> lanes(type.getNumElements(), {"x"});
  return makeCall(defineHelper("splat", type, getTypeName(type),
                               getTypeName(type.getElementType()) + " x",
                               "return " + getVector(type, lanes).text + ";"),
                  lane);
}

Expr PortableCPrinter::getChoice(Type type, const Expr &test, const Expr &on,
                                 const Expr &off) {
  if (!isa<VectorType>(type))
    return makeConditional(test, on, off);
  std::string name = getTypeName(type);
  std::string bits = getIntegerName(type, /*isSigned=*/true);
  return makeCall(
      defineHelper(
          "select", type, name,
          formatv("{0} test, {1} on, {1} off", bits, name),
          formatv("return ({1})((test & ({0})on) | (~test & ({0})off));", bits,
                  name)),
      {makeCall("__builtin_convertvector", {test, {bits}}), on, off});
}

std::string PortableCPrinter::getMaskedAccess(StringRef name, VectorType type) {
  std::string vector = getTypeName(type);
  std::string element = getTypeName(type.getElementType());
  std::string mask = getTypeName(getMaskType(type));
  std::string bits = formatv(
      "typedef _Bool bits __attribute__((ext_vector_type({0})));\n"
      "typedef {2} lanes __attribute__((ext_vector_type({0})));\n"
      "bits on = __builtin_convertvector({1}, bits);\n",
      llvm::PowerOf2Ceil(type.getNumElements()),
      isPadded(type) ? "mask & " + getSplat(getMaskType(type), {"1"}).text
                     : "mask",
      element);
  if (name == "masked_load")
    return defineHelper(
        name, type, vector,
        formatv("{0} mask, const {1} *at, {2} fill", mask, element, vector),
        prefer(name,
               bits + "return (" + vector +
                   ")__builtin_masked_load(on, at, (lanes)fill);",
               forEachLane(type, "if (mask[i]) fill[i] = at[i]") +
                   "\nreturn fill;"));
  return defineHelper(
      name, type, "void",
      formatv("{0} mask, {2} value, {1} *at", mask, element, vector),
      prefer(name, bits + "__builtin_masked_store(on, (lanes)value, at);",
             forEachLane(type, "if (mask[i]) at[i] = value[i]")));
}

std::string PortableCPrinter::getBuiltin(StringRef name, VectorType type) {
  if (name.starts_with("masked_"))
    return getMaskedAccess(name, type);
  std::string vector = getTypeName(type);
  if (name == "nontemporal_store") {
    // A function would lose the alignment of the pointer's type.
    require(name, prefer(name, "#define UOP_STREAM __builtin_nontemporal_store",
                         "#define UOP_STREAM(value, at) (*(at) = (value))"));
    return "UOP_STREAM";
  }
  bool isAnd = name == "reduce_and";
  std::string loop =
      formatv("signed char all = mask[0];\n{0}\nreturn all;",
              forEachLane(type, isAnd ? "all &= mask[i]" : "all |= mask[i]"));
  return defineHelper(
      name, type, "_Bool", vector + " mask",
      isPadded(type)
          ? loop
          : prefer(name, "return __builtin_" + name + "(mask);", loop));
}

Expr PortableCPrinter::getElementwise(Operation *op, StringRef builtin,
                                      const char *formula) {
  static constexpr StringLiteral kNames[] = {"a", "b", "c"};
  Type type = op->getResult(0).getType();
  std::string name = getTypeName(type);
  auto names = ArrayRef(kNames).take_front(op->getNumOperands());
  auto vector = dyn_cast<VectorType>(type);
  std::string body =
      vector ? forEachLane(vector,
                           "a[i] = " + spell(formula, "a[i]", "b[i]", "c[i]")) +
                   "\nreturn a;"
             : "return " + spell(formula, "a", "b", "c") + ";";
  if (!builtin.empty())
    body = prefer("elementwise_" + builtin,
                  formatv("return __builtin_elementwise_{0}({1});", builtin,
                          llvm::iterator_range(names)),
                  body);
  return makeCall(
      defineHelper(op->getName().stripDialect(), type, name,
                   name + " " + llvm::join(names, ", " + name + " "), body),
      llvm::map_to_vector(op->getOperands(),
                          [&](Value operand) { return get(operand); }));
}

Expr PortableCPrinter::getPaddedShuffle(vector::ShuffleOp op) {
  int64_t length = op.getV1VectorType().getNumElements();
  int64_t padding = llvm::PowerOf2Ceil(length) - length;
  SmallVector<Expr> arguments = {get(op.getV1()), get(op.getV2())};
  for (int64_t lane : op.getMask())
    arguments.push_back(makeInteger(lane < length ? lane : lane + padding));
  arguments.resize(2 + llvm::PowerOf2Ceil(op.getMask().size()), makeInteger(0));
  return makeCall("__builtin_shufflevector", arguments);
}

std::optional<LogicalResult> PortableCPrinter::printOwnOp(Operation *op) {
  StringRef name = op->getName().stripDialect();
  const Elementwise *entry = std::ranges::find(
      kElementwise, name, [](auto &each) -> StringRef { return each.op; });
  Value result = op->getNumResults() == 1 ? op->getResult(0) : Value();
  if (entry != std::end(kElementwise)) {
    bool is64Bit = getByteWidth(getElementTypeOrSelf(result)) == 8;
    define(result, getElementwise(op, entry->builtin,
                                  is64Bit ? entry->for64 : entry->for32));
  } else if (auto shuffle = dyn_cast<vector::ShuffleOp>(op)) {
    define(result, getPaddedShuffle(shuffle));
  } else if (isa<arith::DivSIOp, arith::DivUIOp, arith::RemSIOp,
                 arith::RemUIOp>(op) &&
             isPadded(result.getType())) {
    // The padding could divide by zero.
    std::string formula =
        formatv("({0}){{0} {1} ({0}){{1}",
                getIntegerName(getElementTypeOrSelf(result),
                               /*isSigned=*/name.ends_with("si")),
                name.starts_with("div") ? "/" : "%");
    define(result, getElementwise(op, /*builtin=*/"", formula.c_str()));
  } else {
    return CPrinter::printOwnOp(op);
  }
  return success();
}
