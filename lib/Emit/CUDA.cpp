//===- CUDA.cpp - CUDA that needs no headers ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CudaPrinter.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;

using llvm::formatv;

static constexpr Builtin kBuiltins[] = {
    {"ctlz", "(unsigned)__clz({0})", "(unsigned long long)__clzll({0})"},
    {"ctpop", "(unsigned)__popc({0})", "(unsigned long long)__popcll({0})"},
};

/// The instructions for fp8 saturate, so what overflows is replaced.
static constexpr NarrowFloat kNarrowFloats[] = {
    {APFloat::S_IEEEhalf,
     "float y;\n"
     R"(asm("cvt.f32.f16 %0, %1;" : "=f"(y) : "h"(x));)"
     "\nreturn y;",
     "f16 y;\n"
     R"(asm("cvt.rn.f16.f32 %0, %1;" : "=h"(y) : "f"(x));)"
     "\nreturn y;",
     R"(asm("{1}.rn.f16 %0, %0, %1;" : "+h"(x) : "h"(y));)"
     "\nreturn x;"},
    {APFloat::S_BFloat, "return __uint_as_float((unsigned)x << 16);",
     "bf16 y;\n"
     R"(asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(y) : "f"(x));)"
     "\nreturn y;",
     R"(asm("{1}.rn.bf16 %0, %0, %1;" : "+h"(x) : "h"(y));)"
     "\nreturn x;"},
    {APFloat::S_Float8E4M3FN,
     "float y;\n"
     R"(asm("{ .reg .b32 pair; .reg .b16 low, high; cvt.rn.f16x2.e4m3x2 pair, %1;")"
     "\n"
     R"(    " mov.b32 {low, high}, pair; cvt.f32.f16 %0, low; }")"
     "\n"
     R"(    : "=f"(y) : "h"((unsigned short)x));)"
     "\nreturn y;",
     "unsigned short y;\n"
     R"(asm("cvt.rn.satfinite.e4m3x2.f32 %0, %1, %1;" : "=h"(y) : "f"(x));)"
     "\nreturn y + (fabsf(x) > 464.0f);"},
    {APFloat::S_Float8E5M2,
     "float y;\n"
     R"(asm("cvt.f32.f16 %0, %1;" : "=f"(y) : "h"((unsigned short)(x << 8)));)"
     "\nreturn y;",
     "unsigned short y;\n"
     R"(asm("cvt.rn.satfinite.e5m2x2.f32 %0, %1, %1;" : "=h"(y) : "f"(x));)"
     "\nreturn y + (fabsf(x) >= 61440.0f);"}};

static constexpr GpuSpellings kSpellings = {
    .common = {.boolType = "bool",
               .restrictKeyword = "__restrict__",
               .helperQualifiers = "static __device__ __forceinline__",
               .function32 = "{0}f",
               .function64 = "{0}",
               .builtins = kBuiltins,
               .dividesUnsigned = true},
    .kernel = R"(extern "C" __global__ void {4} {0}({1}))",
    .groupIndex = "blockIdx.{1}",
    .localIndex = "threadIdx.{1}",
    .shared = "__shared__",
    .aligned = "__align__({0})",
    .barrier = "__syncthreads()",
    .warpBarrier = "__syncwarp()",
    .blockFence = "__threadfence_block()",
    .deviceFence = "__threadfence()",
    .shuffleXor = "__shfl_xor_sync(0xffffffffu, {0}, {1})",
    .shuffleIndexed = "__shfl_sync(0xffffffffu, {0}, {1})",
    .ballot = "__ballot_sync(0xffffffffu, {0})",
    .atomics = {.verbs = {"Add", "Min", "Max", "And", "Or", "Xor", "Exch"},
                .update = "atomic{0}({1}, x)",
                .compareAndSwap = "return atomicCAS({1}, expected, x);",
                .addsFloats = true},
    .narrowFloats = kNarrowFloats};

CudaPrinter::CudaPrinter(Target target)
    : GpuPrinter(std::move(target), kSpellings) {}

std::unique_ptr<Printer> uop::createCudaPrinter(Target target) {
  return std::make_unique<CudaPrinter>(std::move(target));
}

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

Expr CudaPrinter::getBitcast(Type to, const Expr &value) {
  if (getByteWidth(to) == 4)
    return makeCall(to.isF32() ? "__uint_as_float" : "__float_as_uint", value);
  if (to.isF64())
    return makeCall("__longlong_as_double", value);
  return makeCast(getTypeName(to), makeCall("__double_as_longlong", value));
}

/// Calls a PTX instruction on one or two f32s.
Expr CudaPrinter::callInstruction(StringRef instruction,
                                  ArrayRef<Expr> arguments) {
  bool isUnary = arguments.size() == 1;
  return callHelper(llvm::join(llvm::split(instruction, '.'), "_"), "float",
                    isUnary ? "float x" : "float x, float y",
                    formatv(R"(asm("{0}.f32 %0, %0{1};" : "+f"(x){2});)"
                            "\nreturn x;",
                            instruction, isUnary ? "" : ", %1",
                            isUnary ? "" : R"( : "f"(y))"),
                    arguments);
}

/// Returns a bound below `value` if that is a sum of squares, powers of 2 and
/// constants, and otherwise -inf.
static double getLowerBound(Value value, unsigned depth = 8) {
  APFloat constant(0.0);
  if (matchPattern(value, m_ConstantFloat(&constant)))
    return constant.convertToDouble();
  if (auto sum = value.getDefiningOp<arith::AddFOp>(); sum && depth != 0)
    return getLowerBound(sum.getLhs(), depth - 1) +
           getLowerBound(sum.getRhs(), depth - 1);
  auto product = value.getDefiningOp<arith::MulFOp>();
  return value.getDefiningOp<math::Exp2Op>() ||
                 (product && product.getLhs() == product.getRhs())
             ? 0
             : -INFINITY;
}

/// Whether an instruction that takes `value` needs no care for denormals.
static bool isWellAboveZero(Value value) {
  return getLowerBound(value) >= 1e-30;
}

std::optional<Expr> CudaPrinter::getApproximation(Operation *op) {
  auto flagged = dyn_cast<arith::ArithFastMathInterface>(op);
  if (!flagged || !op->getResult(0).getType().isF32() ||
      !flagged.getFastMathFlagsAttr())
    return std::nullopt;
  arith::FastMathFlags flags = flagged.getFastMathFlagsAttr().getValue();
  if (isa<arith::DivFOp>(op) &&
      bitEnumContainsAny(flags, arith::FastMathFlags::arcp)) {
    Expr dividend = get(op->getOperand(0));
    return makeBinary(dividend, "*",
                      callInstruction(isWellAboveZero(op->getOperand(1))
                                          ? "rcp.approx.ftz"
                                          : "rcp.approx",
                                      get(op->getOperand(1))));
  }
  // This is what `rsqrtf` does with a normal number.
  if (isa<math::RsqrtOp>(op) && isWellAboveZero(op->getOperand(0)))
    return callInstruction("rsqrt.approx.ftz", get(op->getOperand(0)));
  if (!isa<math::Exp2Op, math::SqrtOp, math::TanhOp>(op) ||
      !bitEnumContainsAny(flags, arith::FastMathFlags::afn))
    return std::nullopt;
  Expr x = get(op->getOperand(0));
  if (isa<math::Exp2Op>(op))
    return callInstruction("ex2.approx.ftz", x);
  if (isa<math::SqrtOp>(op))
    return callInstruction("sqrt.approx", x);
  return callInstruction("tanh.approx", x);
}

/// `name` is `max` or `min`. Both order -0 below +0.
Expr CudaPrinter::getNanExtreme(Operation *op, StringRef name) {
  std::string type = getTypeName(op->getResult(0));
  std::string body =
      formatv("return x != x ? x : y != y ? y : f{0}(x, y);", name);
  if (type == "float")
    body = formatv("#if __CUDA_ARCH__ >= 800\n"
                   R"(asm("{0}.NaN.f32 %0, %0, %1;" : "+f"(x) : "f"(y));)"
                   "\nreturn x;\n#else\n{1}\n#endif",
                   name, body);
  return callHelper((name + "imum_" + type).str(), type,
                    formatv("{0} x, {0} y", type), body,
                    {get(op->getOperand(0)), get(op->getOperand(1))});
}

Expr CudaPrinter::getPairedNarrowing(arith::TruncFOp op) {
  std::string type = getTypeName(op.getType());
  // The instruction's first source goes to the upper half.
  return callHelper(
      "to_" + type, type, getTypeName(op.getIn()) + " x",
      formatv(
          "{0} y;\n"
          R"(asm("cvt.rn.{0}.f32 %0, %2, %1;" : "=r"(y.v[0]) : "f"(x.v[0]), "f"(x.v[1]));)"
          "\nreturn y;",
          type),
      get(op.getIn()));
}

std::optional<Expr> CudaPrinter::getOwnArithmetic(Operation *operation) {
  // The instruction that converts a byte has an eighth of the rate of these.
  if (isa<arith::SIToFPOp>(operation) &&
      operation->getOperand(0).getType().isInteger(8) &&
      operation->getResult(0).getType().isF32())
    return callHelper("from_i8", "float", "unsigned char x",
                      "return __uint_as_float(0x4b000080u ^ x) - 8388736.0f;",
                      get(operation->getOperand(0)));
  return TypeSwitch<Operation *, std::optional<Expr>>(operation)
      .Case([&](arith::MaximumFOp op) { return getNanExtreme(op, "max"); })
      .Case([&](arith::MinimumFOp op) { return getNanExtreme(op, "min"); })
      .Case([&](arith::TruncFOp op) {
        return isa<VectorType>(op.getType())
                   ? std::optional(getPairedNarrowing(op))
                   : std::nullopt;
      })
      .Default([&](Operation *op) { return getApproximation(op); });
}

//===----------------------------------------------------------------------===//
// What threads do together
//===----------------------------------------------------------------------===//

Expr CudaPrinter::getSharedAddress(const Expr &pointer) {
  return callHelper("shared_address", "unsigned", "const void *pointer",
                    "return (unsigned)__cvta_generic_to_shared(pointer);",
                    pointer);
}

/// Returns the `asm` operand for a helper's parameter `shared`.
Expr CudaPrinter::getSharedOperand() {
  return makeCall("\"r\"", getSharedAddress(Expr("shared")));
}

std::string CudaPrinter::getMatrixBody(const MatrixInstruction &mma,
                                       WmmaOp op) {
  VectorType a = op.getA().getType(), b = op.getB().getType(), c = op.getType();
  StringRef conversion;
  if (mma.input == MatrixType::TF32) {
    conversion = "uop_to_tf32";
    callHelper("to_tf32", "unsigned", "float x",
               "unsigned y;\n"
               R"(asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(y) : "f"(x));)"
               "\nreturn y;",
               {});
  }
  AsmOperands operands;
  std::string sums =
      operands.add(c.getElementType().isF32() ? "+f" : "+r", "c", c);
  std::string rows = operands.add("r", "a", a, conversion);
  std::string columns = operands.add("r", "b", b, conversion);
  ArrayRef<Expr> list = operands.list;
  return formatv(
      "asm volatile(\"mma.sync.aligned.m{0}n{1}k{2}.row.col.{3}.{4}.{4}.{3} "
      "{5}, {6}, {7}, {5};\"\n    : {8}\n    : {9});\nreturn c;",
      mma.m, mma.n, mma.k, getName(mma.accumulator), getName(mma.input), sums,
      rows, columns, join(list.take_front(getNumFields(c))),
      join(list.drop_front(getNumFields(c))));
}

void CudaPrinter::printLoadMatrix(LoadMatrixOp op) {
  std::string type = getTypeName(op.getType());
  AsmOperands operands;
  std::string words = operands.add(
      op.getType().getElementType().isF32() ? "=f" : "=r", "y", op.getType());
  std::string body = formatv(
      "{0} y;\nasm volatile(\"ldmatrix.sync.aligned.m8n8.x{1}{2}.shared.b16 "
      "{3}, [%{1}];\"\n    : {4}\n    : {5} : \"memory\");\nreturn y;",
      type, operands.list.size(), op.getTranspose() ? ".trans" : "", words,
      join(operands.list), getSharedOperand().text);
  declare(op, callHelper(
                  (op.getTranspose() ? "ldmatrix_trans_" : "ldmatrix_") + type,
                  type, "const void *shared", body,
                  getPointer(op.getBuffer(), op.getMap(), op.getIndices())));
}

void CudaPrinter::printCopyAsync(CopyAsyncOp op) {
  int64_t bytes =
      op.getCount() * getByteWidth(getElementTypeOrSelf(op.getSource()));
  SmallVector<Expr> arguments = {
      getPointer(op.getDest(), op.getDestMap(), op.getDestIndices()),
      getPointer(op.getSource(), op.getSourceMap(), op.getSourceIndices())};
  bool isGated = op.getGate() != nullptr;
  if (isGated)
    arguments.push_back(get(op.getGate()));
  // Only a 16-byte copy may bypass the L1 cache. The last operand says how many
  // bytes are read; the rest are zeros.
  std::string body = formatv(
      "asm volatile(\"cp.async.{0}.shared.global [%0], [%1], {1}{2};\"\n    :: "
      "{3}, \"l\"(__cvta_generic_to_global(global)){4} : \"memory\");",
      bytes == 16 ? "cg" : "ca", bytes, isGated ? ", %2" : "",
      getSharedOperand().text,
      isGated ? formatv(R"(, "r"(gate ? {0} : 0))", bytes).str() : "");
  printEffect(
      callHelper(formatv("copy_async{0}{1}", bytes, isGated ? "_if" : "").str(),
                 "void",
                 Twine("void *shared, const void *global") +
                     (isGated ? ", bool gate" : ""),
                 body, arguments)
          .text);
}

bool CudaPrinter::printLanguageOp(Operation *operation) {
  bool printed = true;
  TypeSwitch<Operation *>(operation)
      .Case([&](LoadMatrixOp op) { printLoadMatrix(op); })
      .Case([&](CopyAsyncOp op) { printCopyAsync(op); })
      .Default([&](Operation *op) {
        std::optional<Expr> expr = getOwnArithmetic(op);
        printed = expr.has_value();
        if (printed)
          define(op->getResult(0), *expr);
      });
  return printed;
}
