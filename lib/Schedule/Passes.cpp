//===- Passes.cpp - The uop-schedule and uop-apply-schedule passes --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Schedule/Passes.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "uop/Runtime/Tuning.h"
#include "uop/Schedule/Schedule.h"

namespace mlir::uop {
#define GEN_PASS_DEF_APPLYSCHEDULEPASS
#define GEN_PASS_DEF_SCHEDULEPASS
#include "uop/Schedule/Passes.h.inc"
} // namespace mlir::uop

using namespace mlir;
using namespace mlir::uop;

/// The most copies of one op that upcasting and unrolling may make.
static constexpr int64_t kMaxCopies = 1 << 14;

std::string uop::formatSteps(ScheduleAttr schedule) {
  return llvm::join(
      llvm::map_range(schedule.getSteps(), ScheduleAttr::formatStep), ", ");
}

static LogicalResult attachSteps(KernelOp kernel, StringRef steps,
                                 Location loc) {
  MLIRContext *context = kernel.getContext();
  std::string problem;
  Attribute parsed;
  {
    ScopedDiagnosticHandler capture(context, [&](Diagnostic &diagnostic) {
      if (problem.empty())
        problem = diagnostic.str();
    });
    parsed = parseAttribute(("#uop.schedule<" + steps + ">").str(), context);
  }
  if (!parsed)
    return emitError(loc, "cannot read the schedule '")
           << steps.trim() << "': " << problem;
  kernel.setScheduleAttr(cast<ScheduleAttr>(parsed));
  return success();
}

/// Attaches the steps of the `schedule` option to the kernels that it names,
/// and lists those.
static LogicalResult attachOption(ModuleOp module, StringRef text,
                                  SmallVectorImpl<KernelOp> &named) {
  auto kernels = llvm::to_vector(module.getOps<KernelOp>());
  auto reportKernels = [&](const Twine &problem) {
    InFlightDiagnostic error = emitError(module.getLoc(), problem);
    error << "; the kernels are:";
    for (KernelOp kernel : kernels)
      error << " @" << kernel.getName();
    return LogicalResult(error);
  };
  if (!text.consume_front("@"))
    return kernels.size() == 1
               ? attachSteps(named.emplace_back(kernels.front()), text,
                             kernels.front().getLoc())
               : reportKernels("the schedule must say which kernel it is for, "
                               "as in '@name: steps'");
  for (StringRef entry : llvm::split(text, '@')) {
    auto [name, steps] = entry.split(':');
    auto kernel = module.lookupSymbol<KernelOp>(name.trim());
    if (!kernel)
      return reportKernels("the schedule names no kernel in '@" + name + "'");
    if (failed(attachSteps(named.emplace_back(kernel), steps, kernel.getLoc())))
      return failure();
  }
  return success();
}

/// Attaches the schedules of a tuning file, but to none of the kernels `kept`.
static LogicalResult attachTuning(ModuleOp module, const uoprt::Tuning &tuning,
                                  ArrayRef<KernelOp> kept) {
  MLIRContext *context = module.getContext();
  SymbolTable symbols(module);
  for (const auto &[name, steps, line] : tuning.schedules) {
    Location loc =
        FileLineColLoc::get(context, tuning.path, line, /*column=*/1);
    auto kernel = symbols.lookup<KernelOp>(name);
    if (!kernel)
      return emitError(loc, "there is no kernel called '") << name << "'";
    if (!llvm::is_contained(kept, kernel) &&
        failed(attachSteps(kernel, steps, loc)))
      return failure();
  }
  return success();
}

/// Whether the kernel leaves its schedule to the cost model.
static bool isOpen(KernelOp kernel) {
  return !kernel.getSchedule() && !kernel.getBlock() && !kernel.getGrid();
}

static void attachDefault(KernelOp kernel, const Target &target) {
  if (isOpen(kernel))
    kernel.setScheduleAttr(chooseSchedule(kernel, target));
}

/// Has the launches of kernels that do the same thing share one of them.
static void mergeEqualKernels(ModuleOp module, SymbolTable &symbols) {
  DenseMap<Attribute, SmallVector<LaunchOp>> launches;
  for (auto function : module.getOps<func::FuncOp>())
    function.walk([&](LaunchOp launch) {
      launches[launch.getKernelAttr().getAttr()].push_back(launch);
    });
  DenseMap<Attribute, SmallVector<KernelOp>> originals;
  for (KernelOp kernel :
       llvm::make_early_inc_range(module.getOps<KernelOp>())) {
    auto found = launches.find(kernel.getSymNameAttr());
    if (found == launches.end() || !isOpen(kernel))
      continue;
    NamedAttrList attributes(kernel->getAttrDictionary());
    // A failure names its own place in the source.
    SmallVector<Attribute> places;
    kernel.walk([&](Operation *op) {
      if (isa<AssertOp, CheckOp>(op))
        places.push_back(op->getLoc());
    });
    attributes.set(kernel.getSymNameAttrName(),
                   ArrayAttr::get(module.getContext(), places));
    SmallVector<KernelOp> &candidates =
        originals[attributes.getDictionary(module.getContext())];
    auto *original = llvm::find_if(candidates, [&](KernelOp other) {
      return OperationEquivalence::isRegionEquivalentTo(
          &kernel.getRegion(), &other.getRegion(),
          OperationEquivalence::IgnoreLocations);
    });
    if (original == candidates.end()) {
      candidates.push_back(kernel);
      continue;
    }
    for (LaunchOp launch : found->second)
      launch.setKernel(original->getName());
    symbols.erase(kernel);
  }
}

/// Checks what no single step can: that the kernel stays a sensible size, and
/// that later steps left a pipelined axis alone.
static LogicalResult verifyScheduled(KernelOp kernel) {
  WalkResult result = kernel.walk([](AxisOpInterface op) -> WalkResult {
    SmallVector<AxisAttr> expanded;
    for (Value value : getEnclosingAxes(op.getBody()->getTerminator()))
      if (AxisAttr axis = getAxisOf(value); llvm::is_contained(
              {AxisKind::Upcast, AxisKind::Unroll, AxisKind::Thread},
              axis.getKind()))
        expanded.push_back(axis);
    if (countPoints(expanded) > kMaxCopies)
      return emitError(op.getLoc(), "upcast, unroll and thread axes make ")
             << countPoints(expanded) << " copies here; the limit is "
             << kMaxCopies;
    if (auto loop = dyn_cast<RangeOp>(*op);
        loop && loop.getDepth() && loop.getNumAxes() != 1)
      return emitError(op.getLoc(), "a pipelined range must keep its one axis");
    return WalkResult::advance();
  });
  return failure(result.wasInterrupted());
}

namespace {
struct Schedule : uop::impl::SchedulePassBase<Schedule> {
  using Base::Base;

  void runOnOperation() override {
    ModuleOp module = getOperation();
    if (!target.empty())
      module->setAttr(UOpDialect::kTargetAttrName,
                      StringAttr::get(&getContext(), target));
    FailureOr<Target> resolved = Target::of(module);
    StringRef steps = StringRef(schedule).trim();
    SmallVector<KernelOp> named;
    if (failed(resolved) ||
        (!steps.empty() && failed(attachOption(module, steps, named))))
      return signalPassFailure();
    uoprt::Tuning file;
    if (!tuning.empty())
      if (llvm::Error error = uoprt::Tuning::read(tuning).moveInto(file)) {
        emitError(UnknownLoc::get(&getContext()), toString(std::move(error)));
        return signalPassFailure();
      }
    llvm::StringSet<> tuned;
    for (const auto &entry : file.sizes)
      tuned.insert(entry.name);
    for (const auto &entry : file.schedules)
      tuned.insert(entry.name);
    SymbolTable symbols(module);
    mergeEqualKernels(module, symbols);
    for (KernelOp kernel : module.getOps<KernelOp>()) {
      if (tf32)
        kernel.setTf32(true);
      if (isOpen(kernel))
        makeVersions(kernel, *resolved, symbols, tuned);
      attachDefault(kernel, *resolved);
    }
    // A tuning file names kernels as they run: merged, and in versions.
    if (failed(attachTuning(module, file, named)))
      signalPassFailure();
  }
};

struct ApplySchedule : uop::impl::ApplySchedulePassBase<ApplySchedule> {
  void runOnOperation() override {
    FailureOr<Target> target = Target::of(getOperation());
    if (failed(target))
      return signalPassFailure();
    SymbolTable symbols(getOperation());
    auto kernels = llvm::to_vector(getOperation().getOps<KernelOp>());
    for (size_t index = 0; index != kernels.size(); ++index)
      if (failed(apply(kernels[index], *target, symbols, kernels)))
        return signalPassFailure();
  }

  static LogicalResult apply(KernelOp kernel, const Target &target,
                             SymbolTable &symbols,
                             SmallVectorImpl<KernelOp> &queue) {
    Scheduler scheduler(kernel, target, &symbols);
    if (ScheduleAttr schedule = kernel.getScheduleAttr()) {
      for (auto [index, step] : llvm::enumerate(schedule.getSteps()))
        if (llvm::Error error = scheduler.apply(step))
          return emitError(kernel.getLoc(), "cannot apply step ")
                 << index + 1 << " of @" << kernel.getName() << ", "
                 << ScheduleAttr::formatStep(step) << ": "
                 << llvm::toString(std::move(error));
      kernel.removeScheduleAttr();
    }
    for (KernelOp added : scheduler.getAddedKernels()) {
      attachDefault(added, target);
      queue.push_back(added);
    }
    return verifyScheduled(kernel);
  }
};
} // namespace
