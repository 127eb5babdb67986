//===- ClangJit.cpp - Compiles C into this process ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ClangJit.h"

#include "Batches.h"
#include "clang/CodeGen/CodeGenAction.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ExecutionEngine/Orc/AbsoluteSymbols.h"
#include "llvm/ExecutionEngine/Orc/CompileUtils.h"
#include "llvm/ExecutionEngine/Orc/ExecutionUtils.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/TargetParser/Host.h"

#include <dlfcn.h>

using namespace llvm;
using namespace uoprt;

/// The source is already vectorised and unrolled, so it needs only values in
/// registers, invariants out of loops, and its `#pragma unroll`s obeyed.
static constexpr StringLiteral kPasses =
    "always-inline,function(sroa,early-cse<memssa>,simplifycfg,"
    "instcombine<no-verify-fixpoint>,loop-mssa(loop-rotate,licm),"
    "loop(indvars,loop-unroll-full),sroa,early-cse<memssa>,"
    "instcombine<no-verify-fixpoint>,simplifycfg)";

static Expected<std::unique_ptr<Module>>
generateIR(StringRef source, const orc::JITTargetMachineBuilder &host,
           LLVMContext &context) {
  static constexpr const char *kFileName = "kernels.c";
  SmallVector<const char *> arguments = {"-triple",
                                         host.getTargetTriple().str().c_str(),
                                         "-target-cpu",
                                         host.getCPU().c_str(),
                                         "-O2",
                                         "-disable-llvm-passes",
                                         "-discard-value-names",
                                         "-relaxed-aliasing",
                                         "-ffp-contract=fast",
                                         "-mprefer-vector-width=512",
                                         "-fno-caret-diagnostics",
                                         "-w",
                                         kFileName};
  for (const std::string &feature : host.getFeatures().getFeatures())
    arguments.append({"-target-feature", feature.c_str()});

  std::string log;
  raw_string_ostream logStream(log);
  clang::DiagnosticOptions diagnosticOptions;
  clang::TextDiagnosticPrinter printer(logStream, diagnosticOptions);
  clang::CompilerInstance compiler;
  compiler.setVirtualFileSystem(makeIntrusiveRefCnt<vfs::InMemoryFileSystem>());
  compiler.createDiagnostics(&printer, /*ShouldOwnClient=*/false);
  clang::EmitLLVMOnlyAction action(&context);
  if (clang::CompilerInvocation::CreateFromArgs(
          compiler.getInvocation(), arguments, compiler.getDiagnostics())) {
    compiler.getPreprocessorOpts().addRemappedFile(
        kFileName, MemoryBuffer::getMemBufferCopy(source).release());
    if (compiler.ExecuteAction(action))
      return action.takeModule();
  }
  return createStringError("Clang rejected the source:\n" + log);
}

static Error optimize(Module &module, TargetMachine &machine) {
  LoopAnalysisManager loops;
  FunctionAnalysisManager functions;
  CGSCCAnalysisManager components;
  ModuleAnalysisManager modules;
  PipelineTuningOptions tuning;
  tuning.LoopUnrolling = false;
  PassBuilder builder(&machine, tuning);
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(components);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, components, modules);
  ModulePassManager passes;
  if (Error error = builder.parsePassPipeline(passes, kPasses))
    return error;
  passes.run(module, modules);
  return Error::success();
}

/// Returns a `__bf16`, which lies in the low half of a float's register.
static float roundToBFloat16(float value) {
  APFloat rounded(value);
  bool isInexact = false;
  rounded.convert(APFloat::BFloat(), APFloat::rmNearestTiesToEven, &isInexact);
  return rounded.bitcastToAPInt().zext(32).bitsToFloat();
}

static Expected<std::string>
compileToObject(StringRef source, orc::JITTargetMachineBuilder host) {
  auto machine = host.createTargetMachine();
  if (!machine)
    return machine.takeError();
  LLVMContext context;
  auto module = generateIR(source, host, context);
  if (!module)
    return module.takeError();
  if (Error error = optimize(**module, **machine))
    return error;
  auto object = orc::SimpleCompiler(**machine)(**module);
  if (!object)
    return object.takeError();
  return (*object)->getBuffer().str();
}

Expected<std::unique_ptr<orc::LLJIT>> uoprt::buildC(const Program &program,
                                                    const CodeCache &cache) {
  static std::once_flag initialized;
  std::call_once(initialized, [] {
    InitializeNativeTarget();
    InitializeNativeTargetAsmPrinter();
    InitializeNativeTargetAsmParser();
  });
  auto host = orc::JITTargetMachineBuilder::detectHost();
  if (!host)
    return host.takeError();
  host->setRelocationModel(Reloc::PIC_).setCodeModel(CodeModel::Small);
  std::string options = host->getCPU() + "," + host->getFeatures().getString();
  auto batches = compileInBatches(
      program, cache,
      {.library = reinterpret_cast<const void *>(&sys::getProcessTriple),
       .options = options,
       .compile = [&](StringRef text) {
         return compileToObject(text, *host);
       }});
  if (!batches)
    return batches.takeError();

  auto jit = orc::LLJITBuilder()
                 .setJITTargetMachineBuilder(std::move(*host))
                 .setPlatformSetUp(orc::setUpInactivePlatform)
                 .create();
  if (!jit)
    return jit.takeError();
  // The process itself may lack these, if it has loaded us as a plugin.
  for (const char *name : {"libm.so.6", "libgcc_s.so.1"})
    if (void *library = dlopen(name, RTLD_LAZY | RTLD_LOCAL))
      (*jit)->getMainJITDylib().addGenerator(
          std::make_unique<orc::DynamicLibrarySearchGenerator>(
              sys::DynamicLibrary(library), /*GlobalPrefix=*/0));
  // Older C libraries lack this, which `__bf16` needs on most CPUs.
  if (Error error = (*jit)->getMainJITDylib().define(orc::absoluteSymbols(
          {{(*jit)->mangleAndIntern("__truncsfbf2"),
            orc::ExecutorSymbolDef::fromPtr(roundToBFloat16)}})))
    return error;
  for (const Batch &batch : *batches)
    if (Error error =
            (*jit)->addObjectFile(MemoryBuffer::getMemBufferCopy(batch.code)))
      return error;
  return jit;
}
