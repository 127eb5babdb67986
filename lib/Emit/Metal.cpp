//===- Metal.cpp - The Metal Shading Language -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GpuPrinter.h"

using namespace mlir;
using namespace mlir::uop;

using llvm::formatv;

static constexpr Builtin kBuiltins[] = {
    {"ctlz", "metal::clz({0})", "metal::clz({0})"},
    {"ctpop", "metal::popcount({0})", "metal::popcount({0})"}};

static constexpr NarrowFloat kNarrowFloats[] = {
    {APFloat::S_IEEEhalf, "return (float)as_type<half>(x);",
     "return as_type<ushort>((half)x);",
     "return as_type<ushort>((half)(as_type<half>(x) {0} as_type<half>(y)));"},
    {APFloat::S_BFloat, "return (float)as_type<bfloat>(x);",
     "return as_type<ushort>((bfloat)x);",
     "return as_type<ushort>((bfloat)(as_type<bfloat>(x) {0} "
     "as_type<bfloat>(y)));"}};

static constexpr GpuSpellings kSpellings = {
    .common = {.boolType = "bool",
               .restrictKeyword = "__restrict",
               .helperQualifiers = "static inline",
               .function32 = "metal::precise::{0}",
               .function64 = nullptr,
               .builtins = kBuiltins,
               .dividesUnsigned = true,
               .longType = "long",
               .unsignedLongSuffix = "ul",
               .spaces = {"device ", "threadgroup ", "thread "},
               .coherentSpace = "coherent(device) device "},
    .kernel =
        "[[max_total_threads_per_threadgroup({2})]]\nkernel void {0}({1})",
    .groupIndex = "uop_group.{1}",
    .localIndex = "uop_local.{1}",
    .shared = "threadgroup",
    .passesSharedPointers = true,
    .bitcast = "as_type<{0}>({1})",
    .barrier = "metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup | "
               "metal::mem_flags::mem_device)",
    .warpBarrier = "metal::simdgroup_barrier(metal::mem_flags::mem_threadgroup "
                   "| metal::mem_flags::mem_device)",
    .blockFence =
        "metal::atomic_thread_fence(metal::mem_flags::mem_threadgroup | "
        "metal::mem_flags::mem_device,\n"
        "    metal::memory_order_seq_cst, metal::thread_scope_threadgroup)",
    .deviceFence =
        "metal::atomic_thread_fence(metal::mem_flags::mem_threadgroup | "
        "metal::mem_flags::mem_device,\n"
        "    metal::memory_order_seq_cst, metal::thread_scope_device)",
    .shuffleXor = "metal::simd_shuffle_xor({0}, (ushort){1})",
    .shuffleIndexed = "metal::simd_shuffle({0}, (ushort){1})",
    // The bits past the SIMD-group are undefined.
    .ballot = "(uint)(metal::simd_vote::vote_t)metal::simd_ballot({0})",
    .atomics =
        {.verbs = {"fetch_add", "fetch_min", "fetch_max", "fetch_and",
                   "fetch_or", "fetch_xor", "exchange"},
         .update =
             "metal::atomic_{0}_explicit({1}, x, metal::memory_order_relaxed)",
         // Metal's only swap may fail though it finds what it expects.
         .compareAndSwap =
             "{0} old = expected;\n"
             "while (!metal::atomic_compare_exchange_weak_explicit({1}, &old, "
             "x,\n"
             "    metal::memory_order_relaxed, metal::memory_order_relaxed) && "
             "old == expected) {{}\nreturn old;",
         .element = "metal::atomic<{0}>"},
    .hasVectorTypes = true,
    .narrowFloats = kNarrowFloats};

namespace {
class MetalPrinter : public GpuPrinter {
public:
  explicit MetalPrinter(Target target)
      : GpuPrinter(std::move(target), kSpellings) {
    require("header",
            "// Build this with -fno-fast-math. From Metal 3.2 on, the "
            "pragma does as much.\n"
            "#pragma METAL fp math_mode(safe)\n"
            "#include <metal_stdlib>");
  }

private:
  void completeParameters(KernelOp kernel,
                          SmallVectorImpl<Expr> &parameters) override;
  std::string getMatrixBody(const MatrixInstruction &mma, WmmaOp op) override;
};
} // namespace

void MetalPrinter::completeParameters(KernelOp,
                                      SmallVectorImpl<Expr> &parameters) {
  for (auto [position, parameter] : llvm::enumerate(parameters)) {
    if (!StringRef(parameter.text).contains('*')) {
      auto [type, name] = StringRef(parameter.text).rsplit(' ');
      parameter.text = ("constant " + type + " &" + name).str();
    }
    parameter.text += formatv(
        " [[{0}({1})]]",
        parameter.text.starts_with("threadgroup ") ? "threadgroup" : "buffer",
        position);
  }
  parameters.append({{"uint3 uop_group [[threadgroup_position_in_grid]]"},
                     {"uint3 uop_local [[thread_position_in_threadgroup]]"}});
}

std::string MetalPrinter::getMatrixBody(const MatrixInstruction &, WmmaOp op) {
  auto getElementName = [](VectorType type) {
    Type element = type.getElementType();
    return element.isF32() ? "float" : element.isF16() ? "half" : "bfloat";
  };
  std::string body;
  for (auto [name, type] : {std::pair("a", op.getA().getType()),
                            {"b", op.getB().getType()},
                            {"c", op.getType()}}) {
    body += formatv("metal::simdgroup_matrix<{0}, 8, 8> m{1};\n",
                    getElementName(type), name);
    for (int64_t lane : {0, 1})
      body +=
          formatv("m{0}.thread_elements()[{1}] = as_type<{2}>({3});\n", name,
                  lane, getElementName(type), getLane(type, {name}, lane).text);
  }
  auto getSum = [&](int64_t lane) -> Expr {
    return {formatv("as_type<{0}>(({1})mc.thread_elements()[{2}])",
                    getTypeName(op.getType().getElementType()),
                    getElementName(op.getType()), lane)};
  };
  return body +
         "metal::simdgroup_multiply_accumulate(mc, ma, mb, mc);\nreturn " +
         getVector(op.getType(), {getSum(0), getSum(1)}).text + ";";
}

std::unique_ptr<Printer> uop::createMetalPrinter(Target target) {
  return std::make_unique<MetalPrinter>(std::move(target));
}
