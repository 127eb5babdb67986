//===- Offload.cpp - The uop-offload pass ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CallSite.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "uop/Emit/Emit.h"
#include "uop/Offload/Passes.h"
#include "uop/Pipeline/Pipeline.h"
#include "uop/Runtime/Tuning.h"

namespace mlir::uop {
#define GEN_PASS_DEF_OFFLOADPASS
#include "uop/Offload/Passes.h.inc"
} // namespace mlir::uop

using namespace mlir;
using namespace mlir::uop;

/// Returns `function`, and then each symbol that it needs.
static SetVector<Operation *> findUsed(func::FuncOp function,
                                       SymbolTable &symbols) {
  SetVector<Operation *> used;
  used.insert(function);
  for (size_t position = 0; position != used.size(); ++position)
    used[position]->walk([&](Operation *op) {
      op->getAttrDictionary().walk([&](SymbolRefAttr name) {
        if (Operation *symbol = symbols.lookup(name.getRootReference()))
          used.insert(symbol);
      });
    });
  return used;
}

static bool isMutableGlobal(Operation *op) {
  if (auto global = dyn_cast<memref::GlobalOp>(op))
    return !global.getConstant();
  auto global = dyn_cast<ml_program::GlobalOp>(op);
  return global && global.getIsMutable();
}

/// Fills `module` with copies of `used`, the first as its only public function.
static LogicalResult copyInto(ModuleOp module, ArrayRef<Operation *> used) {
  for (Operation *symbol : used) {
    // The program would have one of its own.
    if (isMutableGlobal(symbol))
      return emitError(symbol->getLoc(), "the offloaded function @")
             << SymbolTable::getSymbolName(used.front()).getValue()
             << " cannot use a mutable global; pass it as an argument";
    Operation *copy = symbol->clone();
    copy->removeAttr(kOffloadAttrName);
    if (auto function = dyn_cast<func::FuncOp>(copy))
      function.setPrivate();
    module.push_back(copy);
  }
  auto entry = cast<func::FuncOp>(module.front());
  entry.setPublic();
  // A result that was built in an argument would leave the signature.
  for (unsigned position : llvm::seq(entry.getNumArguments()))
    entry.removeArgAttr(position,
                        bufferization::BufferizationDialect::kWritableAttrName);
  return success();
}

/// Erases the private symbols and the kernels that only offloaded code used.
static void eraseUnused(SetVector<Operation *> candidates,
                        SymbolTable &symbols) {
  auto erase = [&](Operation *symbol) {
    if ((!isa<KernelOp>(symbol) && SymbolTable::getSymbolVisibility(symbol) !=
                                       SymbolTable::Visibility::Private) ||
        !SymbolTable::symbolKnownUseEmpty(symbol, symbols.getOp()))
      return false;
    symbols.erase(symbol);
    return true;
  };
  while (candidates.remove_if(erase))
    continue;
}

static LogicalResult readOptions(func::FuncOp function,
                                 PipelineOptions &options) {
  Attribute mark = function->getAttr(kOffloadAttrName);
  if (isa<UnitAttr>(mark))
    return success();
  std::string problem = "it is not a string";
  if (auto text = dyn_cast<StringAttr>(mark)) {
    problem.clear();
    llvm::raw_string_ostream os(problem);
    if (succeeded(options.parseFromString(text.getValue(), os)))
      return success();
  }
  return emitError(function.getLoc(), "cannot read the options in ")
         << kOffloadAttrName << (problem.empty() ? "" : ": ")
         << StringRef(problem).trim();
}

/// Returns the kind of device that builds `language`, if there is one.
static StringRef getDeviceKind(Language language) {
  switch (language) {
  case Language::C:
    return "cpu";
  case Language::CUDA:
    return "cuda";
  case Language::HIP:
    return "hip";
  case Language::OpenCL:
    return "opencl";
  case Language::Metal:
    return {};
  }
  llvm_unreachable("unknown language");
}

static FailureOr<StringRef> chooseDevice(func::FuncOp entry, StringRef device) {
  FailureOr<Target> target = Target::of(entry);
  if (failed(target))
    return failure();
  StringRef kind = getDeviceKind(target->language);
  if (kind.empty())
    return emitError(entry.getLoc(), "no device runs ") << target->name;
  if (!device.empty() && device.split(':').first != kind)
    return emitError(entry.getLoc(), "the target ")
           << target->name << " needs the device " << kind << ", not "
           << device;
  return device.empty() ? kind : device;
}

static llvm::Error setSizes(uoprt::Program &program, StringRef path) {
  if (path.empty())
    return llvm::Error::success();
  llvm::Expected<uoprt::Tuning> tuning = uoprt::Tuning::read(path);
  return tuning ? tuning->setSizes(program) : tuning.takeError();
}

namespace {
struct Offload : uop::impl::OffloadPassBase<Offload> {
  using Base::Base;

  void getDependentDialects(DialectRegistry &registry) const override {
    OpPassManager manager(ModuleOp::getOperationName());
    buildPipeline(manager, PipelineOptions());
    manager.getDependentDialects(registry);
  }

  void runOnOperation() override {
    if (failed(run(getOperation())))
      signalPassFailure();
  }

private:
  LogicalResult run(ModuleOp host) {
    SymbolTable symbols(host);
    // One may call another, so all are compiled before any loses its body.
    SmallVector<std::pair<func::FuncOp, std::string>> blobs;
    SetVector<Operation *> helpers;
    for (auto function : host.getOps<func::FuncOp>()) {
      if (!function->hasAttr(kOffloadAttrName))
        continue;
      SetVector<Operation *> used = findUsed(function, symbols);
      FailureOr<std::string> blob = compile(function, used.getArrayRef());
      if (failed(blob))
        return failure();
      blobs.emplace_back(function, std::move(*blob));
      helpers.insert_range(llvm::drop_begin(used));
    }
    for (auto &[function, blob] : blobs) {
      function->removeAttr(kOffloadAttrName);
      if (failed(replaceByCall(function, blob, symbols)))
        return failure();
    }
    eraseUnused(std::move(helpers), symbols);
    return success();
  }

  FailureOr<std::string> compile(func::FuncOp function,
                                 ArrayRef<Operation *> used) {
    Location loc = function.getLoc();
    if (function.isExternal())
      return emitError(loc, "an offloaded function needs a body");
    PipelineOptions options;
    options.target = target.getValue();
    if (failed(verifyCallable(function)) ||
        failed(readOptions(function, options)))
      return failure();

    // A pass may run a pipeline only on what lies inside its own op.
    OwningOpRef<ModuleOp> module = ModuleOp::create(loc);
    getOperation().push_back(*module);
    if (Attribute name = getOperation()->getAttr(UOpDialect::kTargetAttrName))
      module.get()->setAttr(UOpDialect::kTargetAttrName, name);
    OpPassManager manager(ModuleOp::getOperationName());
    buildPipeline(manager, options);
    if (failed(copyInto(*module, used)) ||
        failed(runPipeline(manager, *module)))
      return failure();

    auto entry = module->lookupSymbol<func::FuncOp>(function.getName());
    FailureOr<StringRef> place = chooseDevice(entry, device);
    if (failed(place))
      return failure();
    FailureOr<uoprt::Program> program = emitProgram(entry);
    if (failed(program))
      return failure();
    if (llvm::Error error = setSizes(*program, options.tuning))
      return emitError(loc, toString(std::move(error)));
    std::string blob;
    llvm::raw_string_ostream os(blob);
    uoprt::saveProgram(*program, os << *place << '\0');
    return blob;
  }
};
} // namespace
