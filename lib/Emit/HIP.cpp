//===- HIP.cpp - HIP that needs no headers --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GpuPrinter.h"

using namespace mlir;
using namespace mlir::uop;

using llvm::formatv;

static constexpr Builtin kBuiltins[] = {
    {"ctlz", "(unsigned)__builtin_clzg({0}, 32)",
     "(unsigned long long)__builtin_clzg({0}, 64)"},
    {"ctpop", "(unsigned)__builtin_popcount({0})",
     "(unsigned long long)__builtin_popcountll({0})"}};

// The same builtins mean the OCP or the FNUZ kind, whichever the GPU has. By
// AMD's guides they overflow on any value above the largest, so those that
// round down to it are clamped first.
#define FROM_FP8(kind) "return __builtin_amdgcn_cvt_f32_" kind "(x, 0);"
#define TO_FP8(kind, largest, isInRange)                                       \
  "if (__builtin_fabsf(x) " isInRange ")\n"                                    \
  "  x = __builtin_amdgcn_fmed3f(x, -" largest ", " largest ");\n"             \
  "return __builtin_amdgcn_cvt_pk_" kind "_f32(x, x, 0, false);"

static constexpr NarrowFloat kNarrowFloats[] = {
    {APFloat::S_IEEEhalf, "return __builtin_bit_cast(_Float16, x);",
     "return __builtin_bit_cast(f16, (_Float16)x);",
     "_Float16 z = __builtin_bit_cast(_Float16, x) {0} "
     "__builtin_bit_cast(_Float16, y);\nreturn __builtin_bit_cast(f16, z);"},
    {APFloat::S_Float8E4M3FN, FROM_FP8("fp8"),
     TO_FP8("fp8", "448.0f", "<= 464.0f")},
    {APFloat::S_Float8E4M3FNUZ, FROM_FP8("fp8"),
     TO_FP8("fp8", "240.0f", "< 248.0f")},
    {APFloat::S_Float8E5M2, FROM_FP8("bf8"),
     TO_FP8("bf8", "57344.0f", "< 61440.0f")},
    {APFloat::S_Float8E5M2FNUZ, FROM_FP8("bf8"),
     TO_FP8("bf8", "57344.0f", "< 61440.0f")}};

static constexpr GpuSpellings kSpellings = {
    .common = {.boolType = "bool",
               .restrictKeyword = "__restrict__",
               .helperQualifiers =
                   "static inline __attribute__((device, always_inline))",
               .function32 = "__ocml_{0}_f32",
               .function64 = "__ocml_{0}_f64",
               .functionQualifiers =
                   R"(extern "C" __attribute__((device, const)))",
               .builtins = kBuiltins,
               .dividesUnsigned = true},
    .kernel =
        R"(extern "C" __attribute__((global, amdgpu_flat_work_group_size({2}, {2}))))"
        "\nvoid {0}({1})",
    .kernelOfAnyBlock =
        R"(extern "C" __attribute__((global, amdgpu_flat_work_group_size(1, {2}))))"
        "\nvoid {0}({1})",
    .groupIndex = "__ockl_get_group_id({0})",
    .localIndex = "__ockl_get_local_id({0})",
    .shared = "__attribute__((shared))",
    .bitcast = "__builtin_bit_cast({0}, {1})",
    // The hardware's barrier orders no memory.
    .barrier = "__builtin_amdgcn_fence(__ATOMIC_RELEASE, \"workgroup\");\n"
               "__builtin_amdgcn_s_barrier();\n"
               "__builtin_amdgcn_fence(__ATOMIC_ACQUIRE, \"workgroup\")",
    .warpBarrier = "__builtin_amdgcn_fence(__ATOMIC_RELEASE, \"wavefront\");\n"
                   "__builtin_amdgcn_wave_barrier();\n"
                   "__builtin_amdgcn_fence(__ATOMIC_ACQUIRE, \"wavefront\")",
    .blockFence = R"(__builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup"))",
    .deviceFence = R"(__builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent"))",
    .shuffleXor = "(unsigned)__builtin_amdgcn_ds_bpermute("
                  "(__builtin_amdgcn_mbcnt_hi(~0u, "
                  "__builtin_amdgcn_mbcnt_lo(~0u, 0)) ^ {1}) * 4, {0})",
    .shuffleIndexed = "(unsigned)__builtin_amdgcn_ds_bpermute({1} * 4, {0})",
    .ballot = "__builtin_amdgcn_ballot_w{1}({0})",
    .atomics =
        {.verbs = {"fetch_add", "fetch_min", "fetch_max", "fetch_and",
                   "fetch_or", "fetch_xor", "exchange_n"},
         .update = "__scoped_atomic_{0}({1}, x, __ATOMIC_RELAXED, "
                   "__MEMORY_SCOPE_DEVICE)",
         .compareAndSwap =
             "__scoped_atomic_compare_exchange_n({1}, &expected, x, false,\n"
             "    __ATOMIC_RELAXED, __ATOMIC_RELAXED, "
             "__MEMORY_SCOPE_DEVICE);\nreturn expected;",
         .addsFloats = true},
    .narrowFloats = kNarrowFloats};

namespace {
/// The builtin for a matrix instruction, and the elements of the vectors that
/// it takes.
struct MatrixBuiltin {
  StringLiteral instruction, name;
  StringLiteral input, accumulator;
  StringLiteral lastArguments = "";
};
} // namespace

/// The 128-deep builtin takes two formats, and scales of zero for none.
static constexpr MatrixBuiltin kMatrixBuiltins[] = {
    // clang-format off
    {"wmma_gfx11_m16n16k16_f16_f32", "wmma_f32_16x16x16_f16_w32", "_Float16", "float"},
    {"wmma_gfx11_m16n16k16_f16_f16", "wmma_f16_16x16x16_f16_w32", "_Float16", "_Float16", ", false"},
    {"wmma_gfx11_m16n16k16_bf16_f32", "wmma_f32_16x16x16_bf16_w32", "short", "float"},
    {"wmma_gfx12_m16n16k16_f16_f32", "wmma_f32_16x16x16_f16_w32_gfx12", "_Float16", "float"},
    {"wmma_gfx12_m16n16k16_f16_f16", "wmma_f16_16x16x16_f16_w32_gfx12", "_Float16", "_Float16"},
    {"wmma_gfx12_m16n16k16_bf16_f32", "wmma_f32_16x16x16_bf16_w32_gfx12", "short", "float"},
    {"wmma_gfx12_m16n16k16_bf16_bf16", "wmma_bf16_16x16x16_bf16_w32_gfx12", "short", "short"},
    {"mfma_m16n16k16_f16_f32", "mfma_f32_16x16x16f16", "_Float16", "float", ", 0, 0, 0"},
    {"mfma_m16n16k16_bf16_f32", "mfma_f32_16x16x16bf16_1k", "short", "float", ", 0, 0, 0"},
    {"mfma_m16n16k32_f16_f32", "mfma_f32_16x16x32_f16", "_Float16", "float", ", 0, 0, 0"},
    {"mfma_m16n16k32_bf16_f32", "mfma_f32_16x16x32_bf16", "__bf16", "float", ", 0, 0, 0"},
    {"mfma_m16n16k32_e4m3", "mfma_f32_16x16x32_fp8_fp8", "long", "float", ", 0, 0, 0"},
    {"mfma_m16n16k32_e5m2", "mfma_f32_16x16x32_bf8_bf8", "long", "float", ", 0, 0, 0"},
    {"mfma_m16n16k128_e4m3", "mfma_scale_f32_16x16x128_f8f6f4", "int", "float", ", 0, 0, 0, 0, 0, 0"},
    {"mfma_m16n16k128_e5m2", "mfma_scale_f32_16x16x128_f8f6f4", "int", "float", ", 1, 1, 0, 0, 0, 0"},
    // clang-format on
};

namespace {
class HipPrinter : public GpuPrinter {
public:
  explicit HipPrinter(Target target)
      : GpuPrinter(std::move(target), kSpellings) {
    for (StringRef index : {"group", "local"})
      require(index, spellings.functionQualifiers +
                         " __SIZE_TYPE__ __ockl_get_" + index +
                         "_id(unsigned);");
  }

private:
  Expr getBitcast(Type to, const Expr &value) override {
    return {spell(gpu.bitcast, getTypeName(to), value.text)};
  }
  std::string getMatrixBody(const MatrixInstruction &mma, WmmaOp op) override;
};
} // namespace

std::string HipPrinter::getMatrixBody(const MatrixInstruction &mma, WmmaOp op) {
  const MatrixBuiltin &builtin =
      *llvm::find_if(kMatrixBuiltins, [&](const MatrixBuiltin &entry) {
        return StringRef(mma.name).starts_with(entry.instruction);
      });
  auto declareVector = [](StringRef name, StringRef element, int64_t words) {
    return element == "long"
               ? formatv("typedef long {0};\n", name).str()
               : formatv("typedef {0} {1} __attribute__((vector_size({2})));\n",
                         element, name, 4 * words)
                     .str();
  };
  auto call = [&](StringRef sums) -> std::string {
    return formatv("__builtin_amdgcn_{0}(\n    __builtin_bit_cast(Input, a), "
                   "__builtin_bit_cast(Input, b), {1}{2})",
                   builtin.name, sums, builtin.lastArguments);
  };
  std::string input =
      declareVector("Input", builtin.input, getNumFields(op.getA().getType()));
  if (builtin.name != "wmma_f16_16x16x16_f16_w32")
    return formatv(
        "{0}{1}Sums d = {2};\nreturn __builtin_bit_cast({3}, d);", input,
        declareVector("Sums", builtin.accumulator, getNumFields(op.getType())),
        call("__builtin_bit_cast(Sums, c)"), getTypeName(op.getType()));
  // RDNA3 gives each f16 sum the low half of a word of its own.
  return formatv(
      "{0}{1}Sums low = __builtin_bit_cast(Sums, c);\n"
      "Input d = __builtin_shufflevector(low, low, 0, 0, 1, 1, 2, 2, 3, 3, 4, "
      "4, 5, 5, 6, 6, 7, 7);\nd = {2};\n"
      "low = __builtin_shufflevector(d, d, 0, 2, 4, 6, 8, 10, 12, 14);\n"
      "return __builtin_bit_cast({3}, low);",
      input, declareVector("Sums", builtin.accumulator, 4), call("d"),
      getTypeName(op.getType()));
}

std::unique_ptr<Printer> uop::createHipPrinter(Target target) {
  return std::make_unique<HipPrinter>(std::move(target));
}
