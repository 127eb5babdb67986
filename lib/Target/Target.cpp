//===- Target.cpp - What a device can do ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Target/Target.h"

#include "uop/Dialect/UOp/IR/UOp.h"
#include "uop/Target/Registry.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/TargetParser/Host.h"

#include <map>
#include <mutex>

using namespace mlir;
using namespace mlir::uop;

static constexpr int64_t kKiB = 1024;

static constexpr auto kF16 = APFloat::S_IEEEhalf, kBF16 = APFloat::S_BFloat;

namespace {
/// The words after the colon in a target's name. Each is a flag, or `key=N`.
class Options {
public:
  explicit Options(StringRef text) {
    if (!text.empty())
      text.split(words, ',');
  }

  StringRef takeFirst() {
    if (words.empty())
      return {};
    StringRef first = words.front();
    words.erase(words.begin());
    return first;
  }

  bool takeFlag(StringRef flag) { return takeNumber(flag, 0, 1).value_or(0); }

  /// A bare `key` is 1. A number that is out of range is left unread.
  std::optional<int64_t> takeNumber(StringRef key, int64_t least,
                                    int64_t most) {
    for (StringRef &word : words) {
      int64_t number = 1;
      if ((word == key ||
           (word.split('=').first == key &&
            llvm::to_integer(word.split('=').second, number, 10))) &&
          number >= least && number <= most) {
        words.erase(&word);
        return number;
      }
    }
    return std::nullopt;
  }

  SmallVector<StringRef> words;
};
} // namespace

/// Gives `target` the instructions whose names start with any of `prefixes`.
static void addInstructions(Target &target, ArrayRef<StringRef> prefixes) {
  for (StringRef prefix : prefixes)
    for (const MatrixInstruction &instruction : getMatrixInstructions())
      if (StringRef(instruction.name).starts_with(prefix))
        target.matrixInstructions.push_back(&instruction);
}

static void addNativeFloat(Target &target, APFloat::Semantics format) {
  target.convertedFloats.push_back(format);
  target.computedFloats.push_back(format);
}

//===----------------------------------------------------------------------===//
// CPUs
//===----------------------------------------------------------------------===//

static Target describeCpu(int64_t vectorBytes, int64_t registers) {
  Target target;
  // Source may run on any number of cores, so the same cut serves them all.
  target.processors = 16;
  target.sharedBytes = 2048 * kKiB;
  target.cacheBytes = (vectorBytes == 64 ? 1024 : 512) * kKiB;
  target.lastCacheBytes = 32 * kKiB * kKiB;
  target.vectorBytes = vectorBytes;
  target.registers = registers;
  target.convertedFloats = {kF16};
  target.hasVectorArithmetic = true;
  return target;
}

/// Returns the features of the CPU that `options` name, or else of this one.
static llvm::StringMap<bool> getCpuFeatures(Options &options) {
  static const llvm::StringMap<bool> host = llvm::sys::getHostCPUFeatures();
  llvm::StringMap<bool> features;
  SmallVector<StringRef> optional;
  if (options.takeFlag("x86_64")) {
    features = {{"avx", true}, {"avx2", true}};
    optional = {"avx512bw", "avx512vnni", "avx512bf16", "avxvnni"};
  } else if (options.takeFlag("arm64")) {
    features = {{"neon", true}};
    optional = {"dotprod", "bf16"};
  } else {
    return host;
  }
  for (StringRef name : optional)
    features[name] = options.takeFlag(name);
  return features;
}

static std::optional<Target> describeClang(Options &options) {
  if (options.takeFlag("riscv64")) {
    Target target = describeCpu(16, 32);
    // The base architecture would call a library for each conversion.
    target.convertedFloats.clear();
    return target;
  }
  llvm::StringMap<bool> features = getCpuFeatures(options);
  auto has = [&](auto... names) { return (features.lookup(names) || ...); };
  Target target;
  if (has("avx512bw", "avx512vnni", "avx512bf16")) {
    target = describeCpu(64, 32);
    target.maskedLoadBytes = target.maskedStoreBytes = 1;
    // Only AMD has SSE4a. Its last cache gains from not taking such lines in.
    if (has("sse4a"))
      target.prefetchLocality = 0;
  } else if (has("avx")) {
    target = describeCpu(32, 16);
    target.maskedLoadBytes = 4;
  } else {
    target = describeCpu(16, has("neon") ? 32 : 16);
  }
  // Beside AMX, the bf16 instruction is slower than widening to f32.
  using enum PackedKind;
  for (auto [kind, isThere] :
       {std::pair(BF16, has("avx512bf16", "bf16") && !has("amx-bf16")),
        std::pair(I8, has("dotprod")),
        std::pair(U8I8, has("avx512vnni", "avxvnni")),
        std::pair(I16, has("avx2"))})
    if (isThere)
      target.packedDots.push_back(kind);
  // Arm's conversion keeps denormals, and that of x86 does not.
  if (options.takeNumber("native-bf16", 0, 1).value_or(has("bf16")))
    target.convertedFloats.push_back(kBF16);
  return target;
}

//===----------------------------------------------------------------------===//
// GPUs
//===----------------------------------------------------------------------===//

static Target describeGpu(Language language, int64_t processors,
                          int64_t maxThreads, int64_t warpSize,
                          int64_t sharedBytes) {
  Target target;
  target.language = language;
  target.processors = processors;
  target.maxGrid = {INT32_MAX, 65535, 65535};
  target.maxBlock = {maxThreads, maxThreads, std::min<int64_t>(maxThreads, 64)};
  target.maxThreads = maxThreads;
  target.warpSize = warpSize;
  target.sharedBytes = target.cacheBytes = sharedBytes;
  target.registers = 128;
  return target;
}

/// Returns the shared memory that a block may opt in to.
static int64_t getCudaSharedBytes(unsigned arch) {
  if (arch < 80)
    return 64 * kKiB;
  if (arch == 80 || arch == 87)
    return 163 * kKiB;
  return (arch >= 90 && arch < 120 ? 227 : 99) * kKiB;
}

static std::optional<Target> describeCuda(Options &options) {
  StringRef name = options.takeFirst();
  unsigned arch = 0;
  if (!name.consume_front("sm_") || name.getAsInteger(10, arch) || arch < 75)
    return std::nullopt;
  int64_t processors = options.takeNumber("units", 1, 1 << 12)
                           .value_or(arch >= 90   ? 132
                                     : arch >= 80 ? 108
                                                  : 40);
  Target target = describeGpu(Language::CUDA, processors, /*maxThreads=*/1024,
                              /*warpSize=*/32, getCudaSharedBytes(arch));
  target.maxArguments = 4095;
  target.staticSharedBytes = 48 * kKiB;
  target.registers = 255;
  target.hasShuffle = target.hasWideAtomics = target.hasLoadMatrix = true;
  addNativeFloat(target, kF16);
  target.hasEarlyStart = arch >= 90;
  if (arch >= 90)
    target.computedFloats.push_back(kBF16);
  if (arch >= 89) {
    target.convertedFloats.append(
        {APFloat::S_Float8E4M3FN, APFloat::S_Float8E5M2});
    addInstructions(target, {"mma_m16n8k32_e4m3", "mma_m16n8k32_e5m2"});
  }
  if (arch >= 80) {
    target.convertedFloats.push_back(kBF16);
    target.hasPairedConversion = target.hasAsyncCopy = true;
    addInstructions(target,
                    {"mma_m16n8k32_s8", "mma_m16n8k16", "mma_m16n8k8_tf32"});
  }
  addInstructions(target, {"mma_m16n8k8_f16"});
  // Later devices have no wgmma, which is all that reads swizzled boxes.
  if (arch == 90) {
    target.hasCopyEngine = true;
    target.maxCluster = 8;
    addInstructions(target, {"wgmma"});
  }
  return target;
}

/// OpenCL, Metal and AMD's OCML all allow these 5 or 6 ULP.
static constexpr StringLiteral kLooseFunctions[] = {"atan", "atan2", "atanh",
                                                    "tan", "tanh"};

static std::optional<Target> describeAmd(Options &options) {
  StringRef name = options.takeFirst();
  bool isCdna3 = name == "gfx942", isCdna4 = name == "gfx950";
  bool isCdna = isCdna3 || isCdna4, isRdna4 = name.starts_with("gfx120");
  if (!isCdna && !((isRdna4 || name.starts_with("gfx11")) && name.size() == 7 &&
                   llvm::all_of(name.drop_front(3), llvm::isDigit)))
    return std::nullopt;
  Target target =
      describeGpu(Language::HIP, isCdna ? 256 : 64, /*maxThreads=*/1024,
                  isCdna ? 64 : 32, (isCdna4 ? 160 : 64) * kKiB);
  target.maxGlobalSize = UINT32_MAX;
  target.maxArguments = 512;
  target.registers = 256;
  target.hasShuffle = target.hasWideAtomics = true;
  llvm::append_range(target.missingFunctions, kLooseFunctions);
  addNativeFloat(target, kF16);
  if (isCdna3)
    target.convertedFloats.append(
        {APFloat::S_Float8E4M3FNUZ, APFloat::S_Float8E5M2FNUZ});
  if (isCdna4 || isRdna4)
    target.convertedFloats.append(
        {APFloat::S_Float8E4M3FN, APFloat::S_Float8E5M2});

  if (isCdna3)
    addInstructions(target, {"mfma_m16n16k32_e4m3fnuz",
                             "mfma_m16n16k32_e5m2fnuz", "mfma_m16n16k16"});
  else if (isCdna4)
    addInstructions(target, {"mfma_m16n16k128", "mfma_m16n16k32_e4m3_",
                             "mfma_m16n16k32_e5m2_", "mfma_m16n16k32_f16",
                             "mfma_m16n16k32_bf16", "mfma_m16n16k16"});
  else
    addInstructions(target, {isRdna4 ? "wmma_gfx12" : "wmma_gfx11"});
  return target;
}

static std::optional<Target> describeMetal(Options &options) {
  StringRef name = options.takeFirst();
  bool isMac = name == "mac1" || name == "mac2";
  unsigned apple = 0;
  if (!isMac && (!name.consume_front("apple") || name.getAsInteger(10, apple) ||
                 apple == 0))
    return std::nullopt;
  bool isSmall = !isMac && apple < 4;
  Target target =
      describeGpu(Language::Metal, /*processors=*/16, isSmall ? 512 : 1024,
                  /*warpSize=*/32, isSmall ? 16352 : 32 * kKiB);
  target.maxGlobalSize = UINT32_MAX;
  target.maxArguments = 31;
  target.hasF64 = false;
  target.missingFunctions = {"cbrt", "erf", "erfc", "expm1", "log1p"};
  llvm::append_range(target.missingFunctions, kLooseFunctions);
  addNativeFloat(target, kF16);
  // The SIMD-groups of a Mac family are as wide as its GPU's maker chose.
  target.hasShuffle = apple >= 6;
  if (apple >= 6)
    addNativeFloat(target, kBF16);
  if (apple >= 7)
    addInstructions(target, {"simdgroup"});
  return target;
}

/// The limits are those that nearly all GPUs meet, unless `options` has others.
static Target describeAnyOpenCL(Options &options, int64_t processors,
                                int64_t warpSize) {
  Target target = describeGpu(
      Language::OpenCL,
      options.takeNumber("units", 1, 1 << 16).value_or(processors),
      options.takeNumber("threads", 64, 1024).value_or(256), warpSize,
      options.takeNumber("shared", 16 * kKiB, INT32_MAX).value_or(32 * kKiB));
  target.maxGlobalSize = UINT32_MAX;
  target.maxArguments = 128;
  target.hasF64 = false;
  llvm::append_range(target.missingFunctions, kLooseFunctions);
  return target;
}

static Target describeOpenCL(Options &options, int64_t warpSize) {
  Target target = describeAnyOpenCL(options, /*processors=*/32, warpSize);
  target.registers = options.takeNumber("registers", 32, 256).value_or(128);
  target.hasF64 = options.takeFlag("cl_khr_fp64");
  target.hasWideAtomics = options.takeFlag("cl_khr_int64_base_atomics") &&
                          options.takeFlag("cl_khr_int64_extended_atomics");
  target.convertedFloats = {kF16};
  if (options.takeFlag("cl_khr_fp16"))
    target.computedFloats = {kF16};
  // A device's whole list of extensions may be given.
  llvm::erase_if(options.words, [](StringRef word) {
    return word.starts_with("cl_") && llvm::all_of(word, [](char letter) {
             return llvm::isAlnum(letter) || letter == '_';
           });
  });
  return target;
}

static std::optional<Target> describeGenericOpenCL(Options &options) {
  return describeOpenCL(options, /*warpSize=*/32);
}

static std::optional<Target> describeIntel(Options &options) {
  bool isWide = options.takeNumber("sub-group", 16, 16).has_value();
  if (!isWide)
    options.takeNumber("sub-group", 8, 8);
  Target target = describeOpenCL(options, isWide ? 16 : 8);
  target.hasShuffle = true;
  target.convertedFloats.push_back(kBF16);
  addInstructions(target, {isWide ? "mad_m8n16" : "mad_m8n8"});
  return target;
}

static std::optional<Target> describeQualcomm(Options &options) {
  Target target = describeAnyOpenCL(options, /*processors=*/4, /*warpSize=*/64);
  target.registers = 64;
  target.hasImages = options.takeFlag("image");
  if (options.takeFlag("float16") && target.hasImages)
    addNativeFloat(target, kF16);
  return target;
}

//===----------------------------------------------------------------------===//
// Target
//===----------------------------------------------------------------------===//

using Describer = std::optional<Target> (*)(Options &);

/// Returns what describes one of our own families, or null.
static Describer findDescriber(StringRef family) {
  return llvm::StringSwitch<Describer>(family)
      .Case("clang", describeClang)
      .Case("cuda", describeCuda)
      .Case("amd", describeAmd)
      .Case("metal", describeMetal)
      .Case("opencl", describeGenericOpenCL)
      .Case("intel", describeIntel)
      .Case("qcom", describeQualcomm)
      .Default(nullptr);
}

static std::optional<Target> describe(StringRef name) {
  auto [family, rest] = name.split(':');
  Options options(rest);
  Describer describer = findDescriber(family);
  std::optional<Target> target = describer ? describer(options) : std::nullopt;
  return options.words.empty() ? target : std::nullopt;
}

namespace {
/// The families that hosts have added. None is ever removed.
struct Registry {
  static Registry &get() {
    static Registry registry;
    return registry;
  }

  std::mutex mutex;
  std::map<std::string, TargetDescriber, std::less<>> families;
};
} // namespace

llvm::Error uop::registerTarget(StringRef family, TargetDescriber describe) {
  if (family.empty() || family.contains(':'))
    return llvm::createStringError("'" + family +
                                   "' cannot name a family of targets");
  Registry &registry = Registry::get();
  std::scoped_lock lock(registry.mutex);
  if (findDescriber(family) ||
      !registry.families.try_emplace(family.str(), std::move(describe)).second)
    return llvm::createStringError("there is already a target called '" +
                                   family + "'");
  return llvm::Error::success();
}

static llvm::Expected<Target> describeRegistered(StringRef name) {
  auto [family, options] = name.split(':');
  Registry &registry = Registry::get();
  std::unique_lock lock(registry.mutex);
  auto found = registry.families.find(family);
  if (found == registry.families.end()) {
    std::string others;
    for (const std::string &other : llvm::make_first_range(registry.families))
      others += other + ", ";
    return llvm::createStringError(
        "unknown target '" + name + "'; expected " + others +
        "clang[:x86_64|arm64|riscv64], cuda:sm_NN from sm_75 up, "
        "amd:gfx11NN|gfx120N|gfx942|gfx950, metal:appleN|mac1|mac2, "
        "opencl[:EXT,...], intel[:EXT,...] or qcom[:image,float16]");
  }
  lock.unlock();
  return found->second(options);
}

llvm::Expected<Target> Target::parse(StringRef name) {
  std::optional<Target> target = describe(name);
  if (!target)
    if (llvm::Error error = describeRegistered(name).moveInto(target))
      return error;
  target->name = name;
  return std::move(*target);
}

static bool isAmong(Type type, ArrayRef<APFloat::Semantics> formats) {
  auto real = dyn_cast<FloatType>(type);
  return real && llvm::is_contained(formats, APFloat::SemanticsToEnum(
                                                 real.getFloatSemantics()));
}

bool Target::converts(Type type) const {
  return isAmong(type, convertedFloats);
}

bool Target::computesIn(Type type) const {
  return isAmong(type, computedFloats);
}

FailureOr<Target> Target::of(Operation *op) {
  auto module = dyn_cast<ModuleOp>(op);
  if (!module)
    module = op->getParentOfType<ModuleOp>();
  auto name = module->getAttrOfType<StringAttr>(UOpDialect::kTargetAttrName);
  llvm::Expected<Target> target = parse(name ? name.getValue() : "clang");
  if (!target)
    return emitError(module.getLoc(), llvm::toString(target.takeError()));
  return std::move(*target);
}

StringRef uop::getName(Language language) {
  static constexpr StringLiteral names[] = {"C", "CUDA", "HIP", "Metal",
                                            "OpenCL"};
  return names[llvm::to_underlying(language)];
}
