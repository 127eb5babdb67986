//===- Target.cpp - What a device can do ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Target/Target.h"

#include "MatrixInstructions.h"
#include "uop/Dialect/UOp/IR/UOp.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/TargetParser/Host.h"

using namespace mlir;
using namespace mlir::uop;

static constexpr int64_t kKiB = 1024;

static Target describeCpu(int64_t vectorBytes, int64_t registers) {
  Target target;
  // Source may run on any number of cores, so the same cut serves them all.
  target.processors = 16;
  target.sharedBytes = 2048 * kKiB;
  target.cacheBytes = (vectorBytes == 64 ? 1024 : 512) * kKiB;
  target.vectorBytes = vectorBytes;
  target.registers = registers;
  target.hasVectorArithmetic = true;
  return target;
}

static Target describeHost() {
  static const llvm::StringMap<bool> features = llvm::sys::getHostCPUFeatures();
  if (features.lookup("avx512f"))
    return describeCpu(64, 32);
  if (features.lookup("avx"))
    return describeCpu(32, 16);
  return describeCpu(16, features.lookup("neon") ? 32 : 16);
}

/// Returns the shared memory that a block may opt in to.
static int64_t getCudaSharedBytes(unsigned arch) {
  if (arch < 80)
    return 64 * kKiB;
  if (arch == 80 || arch == 87)
    return 163 * kKiB;
  return (arch >= 90 && arch < 120 ? 227 : 99) * kKiB;
}

static Target describeCuda(unsigned arch) {
  Target target;
  target.language = Language::CUDA;
  target.processors = arch >= 90 ? 132 : arch >= 80 ? 108 : 40;
  target.maxGrid = {INT32_MAX, 65535, 65535};
  target.maxBlock = {1024, 1024, 64};
  target.maxThreads = 1024;
  target.warpSize = 32;
  target.sharedBytes = getCudaSharedBytes(arch);
  target.cacheBytes = target.sharedBytes;
  target.registers = 255;
  target.hasBFloat16Conversion = arch >= 80;
  target.hasAsyncCopy = arch >= 80;
  target.hasLoadMatrix = true;
  for (const CudaMatrixRow &row : getCudaMatrixRows())
    if (arch >= row.since)
      target.matrixInstructions.push_back(&row.instruction);
  return target;
}

llvm::Expected<Target> Target::parse(StringRef name) {
  Target target;
  StringRef rest = name;
  unsigned arch = 0;
  if (name == "clang")
    target = describeHost();
  else if (name == "clang:x86_64")
    target = describeCpu(32, 16);
  else if (rest.consume_front("cuda:sm_") && !rest.getAsInteger(10, arch) &&
           arch >= 75)
    target = describeCuda(arch);
  else
    return llvm::createStringError(
        "unknown target '" + name +
        "'; expected clang, clang:x86_64, or cuda:sm_NN from sm_75 up");
  target.name = name;
  return target;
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
