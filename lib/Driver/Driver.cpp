//===- Driver.cpp - What the command-line tools share ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Driver/Driver.h"
#include "Parse.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/Remarks.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Support/FileUtilities.h"
#include "uop/Dialect/UOp/IR/UOp.h"
#include "uop/Pipeline/Pipeline.h"
#include "uop/Target/Target.h"
#include "llvm/Support/FileSystem.h"

using namespace mlir;
using namespace mlir::uop;

namespace cl = llvm::cl;
namespace fs = llvm::sys::fs;

//===----------------------------------------------------------------------===//
// CompileFlags
//===----------------------------------------------------------------------===//

CompileFlags::CompileFlags()
    : category("uopc options"), input(cl::Positional, cl::desc("<file>"),
                                      cl::init("-"), cl::cat(category)),
      target("target",
             cl::desc("What to compile for, such as clang or cuda:sm_90"),
             cl::cat(category)),
      entry("entry", cl::desc("The function or kernel to compile"),
            cl::cat(category)),
      schedule("schedule", cl::desc("Steps to use in place of the default"),
               cl::cat(category)),
      tuning("tuning", cl::desc("A file of sizes and schedules"),
             cl::cat(category)),
      tf32("tf32", cl::desc("Let matrix units round f32 to TF32"),
           cl::cat(category)),
      precise("precise",
              cl::desc("Use no approximations for results of narrow types"),
              cl::cat(category)),
      demoteF64("demote-f64", cl::desc("Compute f64 in f32"),
                cl::cat(category)),
      listSizes("list-sizes", cl::desc("Print the sizes that can be tuned"),
                cl::cat(category)),
      remarks("remarks",
              cl::desc("Say why ops are not fused, or miss the matrix unit"),
              cl::cat(category)) {
  registerPasses();
  registerAsmPrinterCLOptions();
  registerMLIRContextCLOptions();
  registerPassManagerCLOptions();
  registerDefaultTimingManagerCLOptions();
}

void CompileFlags::parse(int argc, char **argv, StringRef overview) const {
  cl::HideUnrelatedOptions({&category});
  cl::ParseCommandLineOptions(argc, argv, overview);
}

CompileOptions CompileFlags::getOptions() const {
  return {target, entry, schedule, tuning, tf32, precise, demoteF64};
}

bool CompileFlags::watchesPasses() const {
  return remarks || llvm::any_of(cl::getRegisteredOptions(), [](auto &entry) {
           return entry.second->ArgStr.starts_with("mlir-") &&
                  entry.second->getNumOccurrences() != 0;
         });
}

//===----------------------------------------------------------------------===//
// Session
//===----------------------------------------------------------------------===//

Session::Session() : Session(llvm::errs()) {
  obeysFlags = true;
  applyDefaultTimingManagerCLOptions(timing);
  rootTimer = timing.getRootScope();
}

Session::Session(raw_ostream &diagnostics, MLIRContext::Threading threading)
    : context(threading), handler(sources, &context, diagnostics) {
  DialectRegistry registry;
  registerDialects(registry);
  context.appendDialectRegistry(registry);
  context.loadDialect<UOpDialect, func::FuncDialect>();
  context.printOpOnDiagnostic(false);
  // A message with no location would otherwise start with `<unknown>:0`.
  context.getDiagEngine().registerHandler(
      [&diagnostics](Diagnostic &diagnostic) {
        if (!isa<UnknownLoc>(diagnostic.getLocation()) ||
            diagnostic.getSeverity() != DiagnosticSeverity::Error)
          return failure();
        diagnostics << "error: " << diagnostic << "\n";
        return success();
      });
}

void Session::showRemarks() {
  remark::RemarkCategories categories;
  categories.missed = "uop-.*";
  (void)remark::enableOptimizationRemarks(
      context, /*streamer=*/nullptr,
      std::make_unique<remark::RemarkEmittingPolicyAll>(), categories,
      /*printAsEmitRemarks=*/true);
}

std::unique_ptr<llvm::MemoryBuffer> Session::open(StringRef path) {
  std::string message;
  std::unique_ptr<llvm::MemoryBuffer> file = openInputFile(path, &message);
  if (!file)
    emitError() << message;
  return file;
}

OwningOpRef<ModuleOp> Session::parse(std::unique_ptr<llvm::MemoryBuffer> file) {
  TimingScope timer = time("Parse");
  sources.AddNewSourceBuffer(decodeInput(std::move(file)), SMLoc());
  return parseInput(sources, &context);
}

LogicalResult Session::runPasses(ModuleOp module,
                                 function_ref<void(PassManager &)> populate) {
  auto manager = PassManager::on<ModuleOp>(&context);
  manager.enableVerifier(false);
  if (obeysFlags && failed(applyPassManagerCLOptions(manager)))
    return failure();
  manager.enableTiming(rootTimer);
  populate(manager);
  return failure(failed(manager.run(module)) || failed(verify(module)));
}

LogicalResult Session::report(llvm::Error error, const Twine &subject) {
  if (!error)
    return success();
  return emitError() << subject << (subject.isTriviallyEmpty() ? "" : ": ")
                     << llvm::toString(std::move(error));
}

//===----------------------------------------------------------------------===//
// Targets and entries
//===----------------------------------------------------------------------===//

LogicalResult uop::setTarget(ModuleOp module, StringRef name) {
  if (name.empty())
    return success();
  if (llvm::Error error = Target::parse(name).takeError())
    return emitError(UnknownLoc::get(module.getContext()),
                     llvm::toString(std::move(error)));
  module->setAttr(UOpDialect::kTargetAttrName,
                  StringAttr::get(module.getContext(), name));
  return success();
}

static FailureOr<FunctionOpInterface> findEntry(ModuleOp module,
                                                StringRef name) {
  SmallVector<FunctionOpInterface> candidates;
  for (auto function : module.getOps<FunctionOpInterface>())
    if (!function.isExternal() &&
        (name.empty() ? function.isPublic() : function.getName() == name))
      candidates.push_back(function);
  if (llvm::any_of(candidates, llvm::IsaPred<func::FuncOp>))
    llvm::erase_if(candidates, llvm::IsaPred<KernelOp>);
  if (candidates.size() == 1)
    return candidates.front();

  InFlightDiagnostic error = emitError(module.getLoc());
  if (!name.empty())
    return error << "there is no function or kernel called '" << name << "'";
  if (candidates.empty())
    return error << "there is no public function or kernel to run";
  error << "choose one with --entry: ";
  llvm::interleaveComma(candidates, error, [&](FunctionOpInterface function) {
    error << function.getName();
  });
  return error;
}

static func::FuncOp createHostFunction(KernelOp kernel) {
  Location loc = kernel.getLoc();
  auto function = func::FuncOp::create(loc, "host", kernel.getFunctionType());
  SymbolTable(kernel->getParentOp()).insert(function);
  auto builder = OpBuilder::atBlockEnd(function.addEntryBlock());
  LaunchOp::create(builder, loc, kernel.getName(), function.getArguments());
  func::ReturnOp::create(builder, loc);
  return function;
}

FailureOr<StringAttr> uop::selectEntry(ModuleOp module, StringRef name) {
  FailureOr<FunctionOpInterface> found = findEntry(module, name);
  if (failed(found))
    return failure();
  auto kernel = dyn_cast<KernelOp>(found->getOperation());
  auto entry = kernel ? createHostFunction(kernel)
                      : cast<func::FuncOp>(found->getOperation());
  entry.setPublic();

  SymbolTable symbols(module);
  SetVector<Operation *> used;
  used.insert(entry);
  for (size_t position = 0; position != used.size(); ++position)
    if (auto uses = SymbolTable::getSymbolUses(used[position]))
      for (const SymbolTable::SymbolUse &use : *uses)
        if (Operation *symbol =
                symbols.lookup(use.getSymbolRef().getRootReference()))
          used.insert(symbol);
  for (auto function :
       llvm::make_early_inc_range(module.getOps<FunctionOpInterface>()))
    if (!used.contains(function))
      function.erase();
  return entry.getSymNameAttr();
}

//===----------------------------------------------------------------------===//
// Files
//===----------------------------------------------------------------------===//

/// Writes one file, and leaves it in `pending` unless it is written in place.
static llvm::Error
writeFile(StringRef path, function_ref<void(raw_ostream &)> write,
          SmallVectorImpl<std::pair<fs::TempFile, StringRef>> &pending) {
  std::error_code code;
  std::optional<llvm::raw_fd_ostream> os;
  // A pipe or a device must not be replaced, and a directory fails to open.
  if (path == "-" || (fs::exists(path) && !fs::is_regular_file(path))) {
    os.emplace(path, code);
  } else {
    llvm::Expected<fs::TempFile> file =
        fs::TempFile::create(path + ".%%%%%%.tmp");
    if (!file)
      return file.takeError();
    os.emplace(file->FD, /*shouldClose=*/false);
    pending.emplace_back(std::move(*file), path);
  }
  if (!code) {
    write(*os);
    os->flush();
    code = os->error();
    os->clear_error();
  }
  return llvm::errorCodeToError(code);
}

llvm::Error uop::writeFiles(ArrayRef<std::string> paths,
                            function_ref<void(size_t, raw_ostream &)> write) {
  SmallVector<std::pair<fs::TempFile, StringRef>, 1> pending;
  llvm::Error status = llvm::Error::success();
  for (size_t position = 0; !status && position != paths.size(); ++position)
    if (llvm::Error error = writeFile(
            paths[position], [&](raw_ostream &os) { write(position, os); },
            pending))
      status = llvm::createFileError(paths[position], std::move(error));
  for (auto &[file, path] : pending) {
    llvm::Error error = status ? file.discard() : file.keep(path);
    status = llvm::joinErrors(std::move(status), std::move(error));
  }
  return status;
}
