//===- Compiler.cpp - Takes a job through the pipeline --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compiler.h"
#include "Errors.h"

#include "mlir/AsmParser/AsmParser.h"
#include "uop/Driver/Compiler.h"
#include "uop/Driver/Runner.h"

using namespace mlir;
using namespace uopfield::detail;

using uop::KernelOp;
using uop::RangeOp;

Compiler::Compiler(const Options &options)
    : options(options),
      session(llvm::nulls(), MLIRContext::Threading::DISABLED),
      cache(check(uoprt::CodeCache::open())) {}

/// Has a kernel of assignments run each group of sites as one workgroup.
static void scheduleByGroups(KernelOp kernel, int64_t lanes) {
  auto name = kernel.getLoc()->findInstanceOf<NameLoc>();
  auto ranges = kernel.getOps<RangeOp>();
  if (!name || name.getName() != kAssignmentsName || ranges.empty() ||
      (*ranges.begin()).getNumAxes() == 0)
    return;
  // With one group or one lane, the other is the only axis.
  std::string steps =
      (*ranges.begin()).getNumAxes() == 2
          ? "assign(1 to local)"
          : llvm::formatv("split(0 by {0} into local)", lanes).str();
  kernel.setScheduleAttr(cast<uop::ScheduleAttr>(
      parseAttribute("#uop.schedule<" + steps + ", assign(0 to global)>",
                     kernel.getContext())));
}

CompiledJob Compiler::compile(const Job &job, const Part &part) {
  std::source_location place = job.body.location;
  std::string problem;
  MLIRContext *context = session.getContext();
  ScopedDiagnosticHandler handler(context, [&](Diagnostic &diagnostic) {
    if (diagnostic.getSeverity() == DiagnosticSeverity::Error &&
        problem.empty())
      problem = diagnostic.str();
  });
  auto require = [&](LogicalResult result) {
    if (failed(result))
      fail(place, "{0}", problem);
  };

  context->loadAllAvailableDialects();
  OwningOpRef<ModuleOp> module = ModuleOp::create(FileLineColLoc::get(
      context, place.file_name(), place.line(), place.column()));
  require(uop::setTarget(*module,
                         part.interpreted.value_or(part.device->getTarget())));
  FailureOr<uop::Target> target = uop::Target::of(*module);
  require(target);
  buildFunction(*module, job, target->hasF64);
  uop::Compiler compiler(session, uop::CompileOptions());
  require(compiler.schedule(*module));
  if (options.lanesAsWorkgroup && target->hasWorkgroups())
    for (KernelOp kernel : module->getOps<KernelOp>())
      scheduleByGroups(kernel, options.lanes);
  require(compiler.lower(*module));

  auto build = [&](uoprt::Device &device, uoprt::Program &program) {
    auto executable =
        uoprt::Executable::build(device, std::move(program), cache);
    if (!executable)
      fail(place, "{0}", toString(executable.takeError()));
    return std::move(*executable);
  };
  if (!part.interpreted || options.printKernels) {
    FailureOr<uoprt::Program> program = compiler.emit(*module, kFunctionName);
    require(program);
    if (options.printKernels)
      llvm::errs() << llvm::formatv("// {0}:{1}\n", place.file_name(),
                                    place.line())
                   << program->getSource();
    if (!part.interpreted)
      return {nullptr, nullptr, build(part.select(), *program)};
  }
  FailureOr<uop::Job> interpreted =
      uop::prepareInterpreter(*module, kFunctionName);
  require(interpreted);
  uoprt::Executable executable =
      build(*interpreted->device, interpreted->program);
  return {std::move(module), std::move(interpreted->device),
          std::move(executable)};
}
