//===- OpenCL.cpp - OpenCL C 1.2, and the extensions of vendors -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GpuPrinter.h"

#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::uop;

using llvm::formatv;

static constexpr Builtin kBuiltins[] = {
    {"ctlz", "clz({0})", "clz({0})"},
    {"ctpop", "popcount({0})", "popcount({0})"}};

/// Any device can load and store a `half`. Only Intel's convert bf16.
static constexpr NarrowFloat kNarrowFloats[] = {
    {APFloat::S_IEEEhalf, "return vload_half(0, (const half *)&x);",
     "f16 y;\nvstore_half_rte(x, 0, (half *)&y);\nreturn y;",
     "return as_ushort((half)(as_half(x) {0} as_half(y)));"},
    {APFloat::S_BFloat, "return intel_convert_as_bfloat16_float(x);",
     "return intel_convert_bfloat16_as_ushort(x);"}};

static constexpr GpuSpellings kSpellings = {
    // A `bool` has no fixed size, and may not be a kernel's argument.
    .common = {.boolType = "uchar",
               .restrictKeyword = "restrict",
               .helperQualifiers = "static inline",
               .function32 = "{0}",
               .function64 = "{0}",
               .builtins = kBuiltins,
               .dividesUnsigned = true,
               .longType = "long",
               .unsignedLongSuffix = "ul",
               .spaces = {"__global ", "__local ", ""}},
    .kernel =
        "__attribute__((reqd_work_group_size({3})))\n__kernel void {0}({1})",
    .kernelOfAnyBlock = "__kernel void {0}({1})",
    .groupIndex = "get_group_id({0})",
    .localIndex = "get_local_id({0})",
    .shared = "__local",
    .passesSharedPointers = true,
    .bitcast = "as_{0}({1})",
    .barrier = "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)",
    .warpBarrier =
        "sub_group_barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)",
    .blockFence = "mem_fence(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)",
    .deviceFence = "uop_device_fence()",
    .shuffleXor = "intel_sub_group_shuffle_xor({0}, {1})",
    .shuffleIndexed = "intel_sub_group_shuffle({0}, {1})",
    .ballot = "sub_group_reduce_add((uint)({0}) << get_sub_group_local_id())",
    .atomics = {.verbs = {"add", "min", "max", "and", "or", "xor", "xchg"},
                .update = "{2}_{0}({1}, x)",
                .compareAndSwap = "return {2}_cmpxchg({1}, expected, x);",
                .widths = {"atomic", "atom"}},
    .hasVectorTypes = true,
    .narrowFloats = kNarrowFloats};

namespace {
class OpenCLPrinter : public GpuPrinter {
public:
  explicit OpenCLPrinter(Target description)
      : GpuPrinter(std::move(description), kSpellings) {
    // The standard pragma fuses a multiply and an add only within a statement.
    // NVIDIA fuses them anyway, and its matmuls take half as long again under
    // this one.
    require(
        "contract",
        "#ifndef cl_nv_pragma_unroll\n#pragma clang fp contract(fast)\n#endif");
    if (!target.computedFloats.empty())
      require("fp16", "#pragma OPENCL EXTENSION cl_khr_fp16 : enable");
    if (target.hasF64)
      require("fp64", "#pragma OPENCL EXTENSION cl_khr_fp64 : enable");
  }

private:
  void completeParameters(KernelOp kernel,
                          SmallVectorImpl<Expr> &parameters) override;
  Expr getAggregate(VectorType type, ArrayRef<Expr> fields) override;
  std::string getMatrixBody(const MatrixInstruction &mma, WmmaOp op) override;
  bool printLanguageOp(Operation *op) override;
  void requireSimtSupport(Operation *op);
  void printExponential(Operation *op);

  /// The width of each argument that is an image.
  DenseMap<Value, int64_t> imageWidths;
};
} // namespace

void OpenCLPrinter::completeParameters(KernelOp kernel,
                                       SmallVectorImpl<Expr> &parameters) {
  if (target.hasShuffle)
    os << formatv("__attribute__((intel_reqd_sub_group_size({0})))\n",
                  target.warpSize);
  for (auto [argument, parameter] :
       llvm::zip(kernel.getArguments(),
                 llvm::drop_begin(
                     parameters,
                     getLeadingParameters(getSafetyLevel(kernel)).size()))) {
    if (auto size = getImageSize(argument, target)) {
      imageWidths[argument] = size->front();
      parameter = {"__read_only image2d_t " + get(argument).text};
    }
  }
}

Expr OpenCLPrinter::getAggregate(VectorType type, ArrayRef<Expr> fields) {
  std::string list = fields.empty() ? "0" : join(fields);
  if (isNativeVector(type))
    return makeCast(getTypeName(type), {"(" + list + ")"});
  return {"(" + getTypeName(type) + "){{" + list + "}}"};
}

std::string OpenCLPrinter::getMatrixBody(const MatrixInstruction &mma,
                                         WmmaOp op) {
  auto getFields = [&](StringRef name, VectorType type) {
    return join(
        llvm::map_to_vector(llvm::seq(getNumFields(type)), [&](int64_t field) {
          return getField(type, {name}, field);
        }));
  };
  auto sums = llvm::map_to_vector(
      llvm::seq(mma.m), [](int64_t row) { return Expr("d.s" + Twine(row)); });
  VectorType a = op.getA().getType();
  return formatv(
      "float8 d = intel_sub_group_{0}_{0}_matrix_mad_k16(\n"
      "    as_{1}8((uint{2})({3})),\n    as_int8((uint8)({4})),\n"
      "    (float8)({5}));\nreturn {6};",
      getName(mma.input), getNumFields(a) == 8 ? "int" : "short",
      getNumFields(a), getFields("a", a), getFields("b", op.getB().getType()),
      getFields("c", op.getType()), getAggregate(op.getType(), sums).text);
}

void OpenCLPrinter::requireSimtSupport(Operation *op) {
  if (auto atomic = dyn_cast<AtomicOp>(op);
      atomic && getByteWidth(atomic.getType()) == 8)
    require("int64_atomics",
            "#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable\n"
            "#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable");
  // Before OpenCL C 2.0 a fence need not reach past the workgroup, and NVIDIA's
  // does not.
  if (auto fence = dyn_cast<FenceOp>(op);
      fence && fence.getScope() == FenceScope::Device)
    callHelper(
        "device_fence", "void", "void",
        "#if defined(__NV_CL_C_VERSION) || defined(cl_nv_pragma_unroll)\n"
        "asm volatile(\"membar.gl;\" ::: \"memory\");\n"
        "#elif defined(__opencl_c_atomic_scope_device)\n"
        "atomic_work_item_fence(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE,\n"
        "    memory_order_acq_rel, memory_scope_device);\n"
        "#else\nmem_fence(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);\n#endif",
        {});
}

/// PoCL 3.1 gives any number for a NaN that it can see while it compiles.
void OpenCLPrinter::printExponential(Operation *op) {
  StringRef name = op->getName().stripDialect();
  std::string type = getTypeName(op->getResult(0));
  define(op->getResult(0),
         callHelper((name + "_" + type).str(), type, type + " x",
                    "#ifdef POCL_DEVICE_ADDRESS_BITS\nif (x != x) return x;\n"
                    "#endif\nreturn " +
                        name + "(x);",
                    get(op->getOperand(0))));
}

/// Prints an exponential, or a load from an image.
bool OpenCLPrinter::printLanguageOp(Operation *op) {
  requireSimtSupport(op);
  if (isa<math::CoshOp, math::Exp2Op, math::ExpM1Op, math::ExpOp, math::SinhOp>(
          op) &&
      isa<FloatType>(op->getResult(0).getType()))
    return printExponential(op), true;
  auto load = dyn_cast<LoadOp>(op);
  if (!load)
    return false;
  Value image = load.getBuffer();
  while (auto view = image.getDefiningOp<memref::ReinterpretCastOp>())
    image = view.getSource();
  int64_t width = imageWidths.lookup(image);
  if (width == 0)
    return false;

  auto type = cast<VectorType>(load.getType());
  bool isHalf = type.getElementType().isF16();
  SmallVector<Expr> pixels;
  for (int64_t pixel : llvm::seq(type.getNumElements() / kImageChannels))
    pixels.push_back({formatv(isHalf ? "as_uint2(read_imageh(image, at{0}))"
                                     : "read_imagef(image, at{0})",
                              pixel == 0 ? "" : " + (int2)(1, 0)")});
  std::string name = getTypeName(type);
  printLoad(load,
            callHelper("read_" + name, name,
                       "__read_only image2d_t image, uint width, uint offset",
                       "int2 at = (int2)(offset / 4 % width, offset / 4 / "
                       "width);\nreturn " +
                           getAggregate(type, pixels).text + ";",
                       {get(image), makeInteger(width),
                        getIndex(load.getMap(), load.getIndices())}));
  return true;
}

std::unique_ptr<Printer> uop::createOpenCLPrinter(Target target) {
  return std::make_unique<OpenCLPrinter>(std::move(target));
}
