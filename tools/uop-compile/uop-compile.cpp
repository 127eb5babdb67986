//===- uop-compile.cpp - Compiles MLIR to source --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Names.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "uop/Driver/Compiler.h"
#include "uop/Emit/Emit.h"
#include "uop/Standalone/Standalone.h"
#include "llvm/Support/InitLLVM.h"

using namespace mlir;
using namespace mlir::uop;

namespace cl = llvm::cl;

namespace {
enum class Product { Source, Program, Listing };

struct Flags : CompileFlags {
  cl::opt<std::string> output{
      "o", cl::desc("The file to write, or - for standard output"),
      cl::init("-"), cl::cat(category)};
  cl::opt<Product> emit{
      "emit", cl::desc("What to write"),
      cl::values(clEnumValN(Product::Source, "source", "The kernels' source"),
                 clEnumValN(Product::Program, "program",
                            "A saved program, which uop-run runs"),
                 clEnumValN(Product::Listing, "listing",
                            "The program, for people to read")),
      cl::init(Product::Source), cl::cat(category)};
  cl::opt<std::string> plan{
      "plan", cl::desc("Also write the entry's buffers and launches, as JSON"),
      cl::cat(category)};
  cl::opt<bool> noWrapper{"no-wrapper",
                          cl::desc("Give C kernels their typed signatures"),
                          cl::cat(category)};
  cl::opt<bool> standalone{
      "standalone",
      cl::desc("Write source and a header that need nothing of uopc"),
      cl::cat(category)};
  cl::opt<std::string> name{
      "name", cl::desc("The C name of the entry in standalone source"),
      cl::cat(category)};
};

struct Compiled {
  std::string source;
  uoprt::Program program;
  uoprt::StandaloneOptions standalone;
};
} // namespace

static FailureOr<Compiled> compile(const Flags &flags, Session &session,
                                   std::unique_ptr<llvm::MemoryBuffer> file) {
  Compiler compiler(session, flags.getOptions());
  Compiled compiled;
  if (uoprt::isSavedProgram(file->getBuffer())) {
    for (const cl::opt<bool> *flag : {&flags.noWrapper, &flags.standalone})
      if (*flag)
        return session.emitError()
               << "--" << flag->ArgStr << " cannot change a saved program";
    FailureOr<uoprt::Program> program = compiler.load(*file);
    if (failed(program))
      return failure();
    compiled.program = std::move(*program);
    compiled.source = compiled.program.getSource();
    return compiled;
  }

  OwningOpRef<ModuleOp> module = compiler.parse(std::move(file));
  if (!module)
    return failure();
  bool needsProgram = flags.emit != Product::Source || flags.listSizes ||
                      flags.standalone || !flags.plan.empty() ||
                      !flags.tuning.empty();
  // A kernel that is the entry gives it its name.
  StringRef symbol = flags.entry;
  if (auto kernels = module->getOps<KernelOp>();
      symbol.empty() && module->getOps<func::FuncOp>().empty() &&
      !kernels.empty())
    symbol = (*kernels.begin()).getName();
  FailureOr<StringAttr> entry = StringAttr();
  if (needsProgram || !flags.entry.empty())
    entry = selectEntry(*module, flags.entry);
  if (failed(entry) || failed(compiler.schedule(*module)) ||
      failed(compiler.lower(*module)))
    return failure();
  if (flags.standalone) {
    Target target = *Target::of(*module);
    compiled.standalone = {"", flags.output, getLimits(target)};
    if (failed(session.report(
            getEntryName(flags.name, symbol.empty() ? *entry : symbol)
                .moveInto(compiled.standalone.name))))
      return failure();
    // Metal's host loads each library by itself.
    if (target.language != Language::Metal)
      prefixKernels(*module, compiled.standalone.name);
  } else if (flags.emit == Product::Source) {
    FailureOr<std::string> source =
        emitSource(*module, {.wrapper = !flags.noWrapper});
    if (failed(source))
      return failure();
    compiled.source = std::move(*source);
  }
  if (needsProgram) {
    FailureOr<uoprt::Program> program =
        compiler.emit(*module, *entry, {.isPortable = flags.standalone});
    if (failed(program))
      return failure();
    compiled.program = std::move(*program);
  }
  return compiled;
}

static LogicalResult checkStandaloneFlags(const Flags &flags,
                                          Session &session) {
  if (!flags.standalone && !flags.name.empty())
    return session.emitError() << "--name needs --standalone";
  if (!flags.standalone)
    return success();
  if (flags.output == "-")
    return session.emitError()
           << "--standalone writes several files, and needs -o to name them";
  for (const cl::Option *flag : std::initializer_list<const cl::Option *>{
           &flags.emit, &flags.plan, &flags.noWrapper, &flags.listSizes})
    if (flag->getNumOccurrences() != 0)
      return session.emitError()
             << "--standalone cannot go with --" << flag->ArgStr;
  return success();
}

static llvm::Error writeStandalone(const Compiled &compiled) {
  auto files = getStandaloneFiles(compiled.program, compiled.standalone);
  if (!files)
    return files.takeError();
  return writeFiles(
      llvm::map_to_vector(*files, std::mem_fn(&uoprt::StandaloneFile::path)),
      [&](size_t file, raw_ostream &os) { os << (*files)[file].contents; });
}

static LogicalResult run(const Flags &flags) {
  Session session;
  if (flags.remarks)
    session.showRemarks();
  if (flags.noWrapper && flags.emit != Product::Source)
    return session.emitError() << "--no-wrapper needs --emit=source";
  if (failed(checkStandaloneFlags(flags, session)))
    return failure();
  std::unique_ptr<llvm::MemoryBuffer> file = session.open(flags.input);
  if (!file)
    return failure();
  FailureOr<Compiled> compiled = compile(flags, session, std::move(file));
  if (failed(compiled))
    return failure();
  if (flags.standalone)
    return session.report(writeStandalone(*compiled));
  SmallVector<std::string> paths = {flags.output};
  std::string plan;
  if (!flags.plan.empty()) {
    paths.push_back(flags.plan);
    if (failed(session.report(getLaunchPlan(compiled->program).moveInto(plan))))
      return failure();
  }
  return session.report(writeFiles(paths, [&](size_t file, raw_ostream &os) {
    if (file != 0)
      os << plan;
    else if (flags.listSizes)
      writeSizes(compiled->program, os);
    else if (flags.emit == Product::Source)
      os << compiled->source;
    else if (flags.emit == Product::Program)
      saveProgram(compiled->program, os);
    else
      compiled->program.print(os);
  }));
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  Flags flags;
  flags.parse(argc, argv, "Compiles linalg or uop to source\n");
  return failed(run(flags)) ? EXIT_FAILURE : EXIT_SUCCESS;
}
