//===- CUDA.cpp - CUDA that needs no headers ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A vector is a struct that only loads, stores and matrix instructions act on.
// Lanes of fewer than 32 bits are packed in words, as the hardware has them.
//
//===----------------------------------------------------------------------===//

#include "KernelInfo.h"
#include "Printer.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::uop;

using llvm::formatv;

static constexpr Builtin kBuiltins[] = {
    {"ctlz", "(unsigned)__clz({0})", "(unsigned long long)__clzll({0})"},
    {"ctpop", "(unsigned)__popc({0})", "(unsigned long long)__popcll({0})"},
    {"maxnumf", "fmaxf({0}, {1})", "fmax({0}, {1})"},
    {"minnumf", "fminf({0}, {1})", "fmin({0}, {1})"},
    {"roundeven", "rintf({0})", "rint({0})"}};

static constexpr Spellings kSpellings = {
    .boolType = "bool",
    .restrictKeyword = "__restrict__",
    .helperQualifiers = "static __device__ __forceinline__",
    .mathPrefix = "",
    .builtins = kBuiltins,
    .dividesUnsigned = true};

/// Returns how many lanes share a field of a vector's struct.
static int64_t getLanesPerField(VectorType type) {
  return std::max<int64_t>(4 / getByteWidth(type.getElementType()), 1);
}

static int64_t getNumFields(VectorType type) {
  return llvm::divideCeilSigned(type.getNumElements(), getLanesPerField(type));
}

static Expr getField(const Expr &vector, int64_t field) {
  return {vector.within(Precedence::Postfix) + ".v[" + Twine(field) + "]"};
}

namespace {
/// Collects the operands of an `asm` statement.
struct AsmOperands {
  /// Adds a vector's fields, and returns them as a PTX list.
  std::string add(StringRef constraint, StringRef vector, VectorType type,
                  StringRef conversion = "") {
    SmallVector<Expr> names;
    for (int64_t field : llvm::seq(getNumFields(type))) {
      names.push_back({"%" + Twine(list.size())});
      Expr value = getField({vector}, field);
      list.push_back(
          makeCall("\"" + constraint + "\"",
                   conversion.empty() ? value : makeCall(conversion, value)));
    }
    return "{" + join(names) + "}";
  }

  SmallVector<Expr> list;
};

class CudaPrinter : public Printer {
public:
  explicit CudaPrinter(Target target)
      : Printer(std::move(target), kSpellings) {}

private:
  LogicalResult printKernel(KernelOp kernel) override;
  std::optional<LogicalResult> printOwnOp(Operation *op) override;
  std::string defineVectorType(VectorType type, StringRef name) override;
  Expr getVector(VectorType type, ArrayRef<Expr> lanes) override;
  Expr getSplat(VectorType type, const Expr &lane) override {
    if (llvm::is_contained({"0", "0u", "0x0", "0.0f"}, lane.text))
      return {getTypeName(type) + "{}"};
    return getVector(type, SmallVector<Expr>(type.getNumElements(), lane));
  }
  Expr getLane(VectorType type, const Expr &vector, int64_t lane) override;
  Expr getBitcast(Type to, const Expr &value) override;

  Expr pack(VectorType type, ArrayRef<Expr> lanes);
  Expr getPackedVector(vector::FromElementsOp op);

  Expr callInstruction(StringRef instruction, ArrayRef<Expr> arguments);
  std::optional<Expr> getApproximation(Operation *op);
  std::optional<Expr> getOwnArithmetic(Operation *op);
  Expr getNanExtreme(Operation *op, StringRef name);
  Expr getNarrowing(arith::TruncFOp op);

  void printBuffer(BufferOp op);
  Expr getSharedAddress();
  LogicalResult printWarpOp(Operation *op);
  LogicalResult printWmma(WmmaOp op);
  void printLoadMatrix(LoadMatrixOp op);
  void printCopyAsync(CopyAsyncOp op);

  /// Where each shared buffer is, if they are dynamic.
  std::optional<BufferLayout> dynamicShared;
  int64_t threads = 1;
};
} // namespace

std::unique_ptr<Printer> uop::createCudaPrinter(Target target) {
  return std::make_unique<CudaPrinter>(std::move(target));
}

//===----------------------------------------------------------------------===//
// Kernels and buffers
//===----------------------------------------------------------------------===//

static std::string getSpecialName(SpecialOp op) {
  return (stringifyEnum(op.getKind()) + Twine(op.getDimension())).str();
}

LogicalResult CudaPrinter::printKernel(KernelOp kernel) {
  uoprt::Kernel launch = describeKernel(kernel);
  if (launch.dynamicSharedBytes > target.sharedBytes)
    return emitError(kernel.getLoc(), "the kernel needs ")
           << launch.dynamicSharedBytes << " bytes of shared memory, but "
           << target.name << " has " << target.sharedBytes;
  threads = llvm::product_of(launch.block);
  os << formatv("// Launch with grid ({0}), block ({1}) and {2} bytes of "
                "dynamic shared memory.\n",
                llvm::iterator_range(launch.grid),
                llvm::iterator_range(launch.block), launch.dynamicSharedBytes);
  openScope(
      formatv("extern \"C\" __global__ void __launch_bounds__({0}) {1}({2})",
              threads, launch.name, join(declareParameters(kernel))));

  dynamicShared.reset();
  if (launch.dynamicSharedBytes != 0) {
    dynamicShared.emplace(kernel, Space::Shared, kDynamicSharedAlignment);
    os << formatv(
        "extern __shared__ __align__({0}) unsigned char uop_shared[];\n",
        kDynamicSharedAlignment);
  }
  std::map<std::string, SpecialOp> specials;
  kernel.walk([&](SpecialOp op) { specials[getSpecialName(op)] = op; });
  for (auto &[name, op] : specials)
    os << formatv("int {0} = {1}.{2};\n", name,
                  op.getKind() == SpecialKind::Group ? "blockIdx" : "threadIdx",
                  "xyz"[op.getDimension()]);
  if (failed(printBody(*kernel.getBody())))
    return failure();
  closeScope();
  return success();
}

void CudaPrinter::printBuffer(BufferOp op) {
  bool isShared = getSpace(op.getType()) == Space::Shared;
  std::string name = makeName(isShared ? "smem" : "reg");
  std::string type = getTypeName(op.getType().getElementType());
  if (isShared && dynamicShared)
    os << formatv("{0} *{1} = ({0} *)(uop_shared + {2});\n", type, name,
                  dynamicShared->offsets.at(op));
  else
    os << formatv(
        "{0}{1} {2}[{3}];\n",
        isShared ? "__shared__ __align__(16) "
        : getByteWidth(op.getType().getElementType()) < 4 ? "__align__(4) "
                                                          : "",
        type, name, std::max<int64_t>(op.getType().getNumElements(), 1));
  alias(op, {name});
}

//===----------------------------------------------------------------------===//
// Vectors
//===----------------------------------------------------------------------===//

std::string CudaPrinter::defineVectorType(VectorType type, StringRef name) {
  int64_t fields = getNumFields(type),
          bytes = fields *
                  std::max<int64_t>(getByteWidth(type.getElementType()), 4);
  return formatv("struct __align__({0}) {1} {{ {2} v[{3}]; };",
                 llvm::MinAlign(bytes, 16), name,
                 getLanesPerField(type) == 1
                     ? getTypeName(type.getElementType())
                     : "unsigned",
                 fields);
}

/// Returns one field of a vector, given its lanes.
Expr CudaPrinter::pack(VectorType type, ArrayRef<Expr> lanes) {
  switch (getLanesPerField(type)) {
  case 1:
    return lanes.front();
  case 2:
    return callHelper("pack16", "unsigned",
                      "unsigned short a, unsigned short b = 0",
                      "return a | (unsigned)b << 16;", lanes);
  default:
    return callHelper("pack8", "unsigned",
                      "unsigned char a, unsigned char b = 0, unsigned char c = "
                      "0, unsigned char d = 0",
                      "return a | b << 8 | c << 16 | (unsigned)d << 24;",
                      lanes);
  }
}

Expr CudaPrinter::getVector(VectorType type, ArrayRef<Expr> lanes) {
  SmallVector<Expr> fields;
  for (size_t first = 0, count = getLanesPerField(type); first < lanes.size();
       first += count)
    fields.push_back(pack(type, lanes.drop_front(first).take_front(count)));
  return {getTypeName(type) + "{" + join(fields) + "}"};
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
Expr CudaPrinter::getPackedVector(vector::FromElementsOp op) {
  VectorType type = op.getType();
  int64_t count = getLanesPerField(type);
  SmallVector<Expr> fields;
  for (int64_t first = 0; first < type.getNumElements(); first += count) {
    ValueRange lanes = op.getElements().drop_front(first).take_front(count);
    if (vector::ExtractOp extract = matchField(lanes, count))
      fields.push_back(getField(get(extract.getSource()),
                                extract.getStaticPosition().front() / count));
    else
      fields.push_back(pack(type, llvm::map_to_vector(lanes, [&](Value lane) {
                              return get(lane);
                            })));
  }
  return {getTypeName(type) + "{" + join(fields) + "}"};
}

Expr CudaPrinter::getLane(VectorType type, const Expr &vector, int64_t lane) {
  int64_t count = getLanesPerField(type);
  Expr field = getField(vector, lane / count);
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
                      callInstruction("rcp.approx", get(op->getOperand(1))));
  }
  if (!isa<math::Exp2Op, math::TanhOp>(op) ||
      !bitEnumContainsAny(flags, arith::FastMathFlags::afn))
    return std::nullopt;
  Expr x = get(op->getOperand(0));
  if (isa<math::Exp2Op>(op))
    return callInstruction("ex2.approx.ftz", x);

  // `tanh.approx` is too coarse near -1 for `1 + tanh(x)`. Here the distance
  // from 1 keeps its relative precision, and near 0 the argument is the answer.
  Expr power = callInstruction("ex2.approx.ftz", Expr("fabsf(x) * 2.88539f"));
  Expr share = callInstruction("rcp.approx.ftz", Expr("1.0f + power"));
  return callHelper(
      "tanh_approx", "float", "float x",
      "float power = " + power.text + ";\nfloat y = 1.0f - 2.0f * " +
          share.text + ";\nreturn fabsf(x) < 0.0078125f ? x : copysignf(y, x);",
      x);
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

Expr CudaPrinter::getNarrowing(arith::TruncFOp op) {
  std::string type = getTypeName(op.getType());
  bool isPair = isa<VectorType>(op.getType());
  // The instruction's first source goes to the upper half.
  StringRef body =
      isPair
          ? R"(asm("cvt.rn.{0}.f32 %0, %2, %1;" : "=r"(y.v[0]) : "f"(x.v[0]), "f"(x.v[1]));)"
          : R"(asm("cvt.rn.{0}.f32 %0, %1;" : "=h"(y) : "f"(x));)";
  return callHelper("to_" + type, type, getTypeName(op.getIn()) + " x",
                    type + " y;\n" + formatv(body.data(), type) + "\nreturn y;",
                    get(op.getIn()));
}

std::optional<Expr> CudaPrinter::getOwnArithmetic(Operation *operation) {
  return TypeSwitch<Operation *, std::optional<Expr>>(operation)
      .Case([&](vector::FromElementsOp op) { return getPackedVector(op); })
      .Case([&](arith::MaximumFOp op) { return getNanExtreme(op, "max"); })
      .Case([&](arith::MinimumFOp op) { return getNanExtreme(op, "min"); })
      .Case([&](arith::TruncFOp op) {
        return isNarrowFloat(op.getType()) ? std::optional(getNarrowing(op))
                                           : std::nullopt;
      })
      .Case([&](arith::ExtFOp op) -> std::optional<Expr> {
        if (!op.getIn().getType().isF16())
          return std::nullopt;
        return callHelper("from_f16", "float", getTypeName(op.getIn()) + " x",
                          "float y;\n"
                          R"(asm("cvt.f32.f16 %0, %1;" : "=f"(y) : "h"(x));)"
                          "\nreturn y;",
                          get(op.getIn()));
      })
      .Default([&](Operation *op) { return getApproximation(op); });
}

//===----------------------------------------------------------------------===//
// What threads do together
//===----------------------------------------------------------------------===//

/// Returns the `asm` operand for a helper's parameter `shared`.
Expr CudaPrinter::getSharedAddress() {
  return makeCall(
      "\"r\"", callHelper("shared_address", "unsigned", "const void *pointer",
                          "return (unsigned)__cvta_generic_to_shared(pointer);",
                          Expr("shared")));
}

LogicalResult CudaPrinter::printWmma(WmmaOp op) {
  const MatrixInstruction *mma = lookupMatrixInstruction(op.getInstruction());
  if (!llvm::is_contained(target.matrixInstructions, mma))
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

  StringRef conversion;
  if (mma->input == MatrixType::TF32) {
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
  std::string body = formatv(
      "asm volatile(\"mma.sync.aligned.m{0}n{1}k{2}.row.col.{3}.{4}.{4}.{3} "
      "{5}, {6}, {7}, {5};\"\n    : {8}\n    : {9});\nreturn c;",
      mma->m, mma->n, mma->k, getName(mma->accumulator), getName(mma->input),
      sums, rows, columns, join(list.take_front(getNumFields(c))),
      join(list.drop_front(getNumFields(c))));
  std::string parameters =
      getTypeName(a) + " a, " + getTypeName(b) + " b, " + getTypeName(c) + " c";
  Expr call = callHelper(mma->name, getTypeName(c), parameters, body,
                         {get(op.getA()), get(op.getB()), get(op.getC())});
  flushLoads();
  declare(op, call);
  return success();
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
      join(operands.list), getSharedAddress().text);
  declare(op, callHelper(
                  (op.getTranspose() ? "ldmatrix_trans_" : "ldmatrix_") + type,
                  type, "const void *shared", body,
                  getPointer(op.getBuffer(), op.getMap(), op.getIndices())));
}

LogicalResult CudaPrinter::printWarpOp(Operation *op) {
  if (threads % target.warpSize != 0)
    return op->emitOpError("needs whole warps, but the block has ")
           << threads << " threads";
  if (auto wmma = dyn_cast<WmmaOp>(op))
    return printWmma(wmma);
  if (auto load = dyn_cast<LoadMatrixOp>(op)) {
    printLoadMatrix(load);
    return success();
  }
  auto shuffle = cast<ShuffleOp>(op);
  Expr value = get(shuffle.getValue());
  if (getByteWidth(shuffle.getType()) < 4)
    value = makeCast("unsigned", value);
  declare(shuffle, makeCall("__shfl_xor_sync",
                            {{"0xffffffffu"}, value, get(shuffle.getMask())}));
  return success();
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
      getSharedAddress().text,
      isGated ? formatv(R"(, "r"(gate ? {0} : 0))", bytes).str() : "");
  printEffect(
      callHelper(formatv("copy_async{0}{1}", bytes, isGated ? "_if" : "").str(),
                 "void",
                 Twine("void *shared, const void *global") +
                     (isGated ? ", bool gate" : ""),
                 body, arguments)
          .text);
}

std::optional<LogicalResult> CudaPrinter::printOwnOp(Operation *operation) {
  if (isa<ShuffleOp, WmmaOp, LoadMatrixOp>(operation))
    return printWarpOp(operation);
  if (isa<CopyAsyncOp, CommitOp, WaitOp>(operation) && !target.hasAsyncCopy)
    return operation->emitOpError("needs asynchronous copies, which ")
           << target.name << " lacks";
  bool printed = true;
  TypeSwitch<Operation *>(operation)
      .Case([&](SpecialOp op) { alias(op, {getSpecialName(op)}); })
      .Case([&](BufferOp op) { printBuffer(op); })
      .Case([&](BarrierOp) { printEffect("__syncthreads()"); })
      .Case([&](CopyAsyncOp op) { printCopyAsync(op); })
      .Case([&](CommitOp) {
        printEffect(R"(asm volatile("cp.async.commit_group;" ::: "memory"))");
      })
      .Case([&](WaitOp op) {
        printEffect(
            formatv(R"(asm volatile("cp.async.wait_group {0};" ::: "memory"))",
                    op.getPending()));
      })
      .Default([&](Operation *op) {
        std::optional<Expr> expr = getOwnArithmetic(op);
        printed = expr.has_value();
        if (printed)
          define(op->getResult(0), *expr);
      });
  return printed ? std::optional(success()) : std::nullopt;
}
