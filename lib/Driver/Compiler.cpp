//===- Compiler.cpp - From text to a program ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Driver/Compiler.h"
#include "Constants.h"

#include "uop/Pipeline/Pipeline.h"
#include "uop/Schedule/Schedule.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/TargetParser/Host.h"

using namespace mlir;
using namespace mlir::uop;

using llvm::MemoryBuffer;

//===----------------------------------------------------------------------===//
// Steps
//===----------------------------------------------------------------------===//

/// Gives `module` the device's target, or checks that the device can run the
/// one that it has.
LogicalResult Compiler::matchDevice(ModuleOp module) {
  if (!module->hasAttr(UOpDialect::kTargetAttrName))
    return setTarget(module, device->getTarget());
  FailureOr<Target> target = Target::of(module);
  if (failed(target))
    return failure();
  llvm::Expected<Target> own = Target::parse(device->getTarget());
  if (!own)
    return session.report(own.takeError());
  if (target->language != own->language)
    return session.emitError()
           << "the device runs " << own->name << ", not " << target->name
           << "; choose another with --device";
  return success();
}

OwningOpRef<ModuleOp> Compiler::parse(std::unique_ptr<MemoryBuffer> file) {
  auto start = std::chrono::steady_clock::now();
  OwningOpRef<ModuleOp> module = session.parse(std::move(file));
  parseTime = std::chrono::steady_clock::now() - start;
  if (!module || failed(setTarget(*module, options.target)) ||
      (device && failed(matchDevice(*module))))
    return {};
  return module;
}

LogicalResult Compiler::schedule(ModuleOp module) {
  PipelineOptions pipeline;
  pipeline.target = options.target;
  pipeline.schedule = options.schedule;
  pipeline.tuning = options.tuning;
  pipeline.tf32 = options.tf32;
  pipeline.precise = options.precise;
  pipeline.demoteF64 = options.demoteF64;
  return session.runPasses(module, [&](PassManager &manager) {
    buildSchedulingPipeline(manager, pipeline);
  });
}

LogicalResult Compiler::lower(ModuleOp module,
                              function_ref<void(PassManager &)> prepare) {
  return session.runPasses(module, [&](PassManager &manager) {
    if (prepare)
      prepare(manager);
    buildLoweringPipeline(manager);
  });
}

FailureOr<uoprt::Program> Compiler::emit(ModuleOp module, StringRef entry,
                                         const EmitOptions &emitOptions) {
  TimingScope timer = session.time("Emit");
  FailureOr<uoprt::Program> program =
      emitProgram(module.lookupSymbol<func::FuncOp>(entry), emitOptions);
  if (failed(program) || failed(setSizes(*program)))
    return failure();
  return program;
}

LogicalResult Compiler::setSizes(uoprt::Program &program) {
  if (options.tuning.empty())
    return success();
  llvm::Expected<uoprt::Tuning> file = uoprt::Tuning::read(options.tuning);
  return session.report(file ? file->setSizes(program) : file.takeError());
}

FailureOr<uoprt::Program> Compiler::load(const MemoryBuffer &file) {
  uoprt::Program program;
  if (llvm::Error error =
          uoprt::loadProgram(file.getBuffer()).moveInto(program))
    return session.report(
        createFileError(file.getBufferIdentifier(), std::move(error)));
  for (auto [name, isGiven] : {std::pair("target", !options.target.empty()),
                               {"entry", !options.entry.empty()},
                               {"schedule", !options.schedule.empty()},
                               {"tf32", options.tf32},
                               {"precise", options.precise},
                               {"demote-f64", options.demoteF64}})
    if (isGiven)
      return session.emitError()
             << "--" << name << " cannot change a saved program";
  if (options.tuning.empty())
    return program;
  llvm::Expected<uoprt::Tuning> tuning = uoprt::Tuning::read(options.tuning);
  if (!tuning)
    return session.report(tuning.takeError());
  if (failed(session.report(
          tuning->schedules.empty()
              ? tuning->setSizes(program)
              : tuning->createError(
                    tuning->schedules.front().line,
                    "a schedule cannot change a saved program"))))
    return failure();
  return program;
}

//===----------------------------------------------------------------------===//
// The whole way
//===----------------------------------------------------------------------===//

FailureOr<CompiledProgram>
Compiler::runSteps(std::unique_ptr<MemoryBuffer> file,
                   const Constants &constants) {
  OwningOpRef<ModuleOp> module = parse(std::move(file));
  if (!module)
    return failure();
  FailureOr<StringAttr> entry = selectEntry(*module, options.entry);
  if (failed(entry) ||
      failed(bindConstants(module->lookupSymbol<func::FuncOp>(*entry),
                           constants)) ||
      failed(schedule(*module)))
    return failure();
  std::string lines;
  for (KernelOp kernel : module->getOps<KernelOp>())
    if (ScheduleAttr steps = kernel.getScheduleAttr())
      lines +=
          llvm::formatv("@{0}: {1}\n", kernel.getName(), formatSteps(steps));
  if (failed(lower(*module)))
    return failure();
  FailureOr<uoprt::Program> program = emit(*module, *entry);
  if (failed(program))
    return failure();
  return CompiledProgram{std::move(*program), std::move(lines)};
}

/// Returns all that a program depends on beside its text, if that can be known.
std::optional<std::string> Compiler::getCacheKey() const {
  SmallVector<std::string> parts = {
      options.target,
      options.entry,
      options.schedule,
      device ? device->getTarget() : "",
      llvm::formatv("{0} {1} {2}", options.tf32, options.precise,
                    options.demoteF64),
      uoprt::identifyBuild(
          reinterpret_cast<const void *>(&registerMLIRContextCLOptions))};
  // Plain `clang` is this CPU.
  for (const auto &[feature, isThere] : llvm::sys::getHostCPUFeatures())
    if (isThere)
      parts.push_back(feature.str());
  if (!options.tuning.empty()) {
    // A pipe can be read only once.
    auto file = llvm::sys::fs::is_regular_file(options.tuning)
                    ? MemoryBuffer::getFile(options.tuning)
                    : nullptr;
    if (!file || !*file)
      return std::nullopt;
    parts.push_back((*file)->getBuffer().str());
  }
  return llvm::join(parts, StringRef("\0", 1));
}

FailureOr<CompiledProgram> Compiler::compile(std::unique_ptr<MemoryBuffer> file,
                                             const uoprt::CodeCache &cache,
                                             const Constants &constants) {
  if (uoprt::isSavedProgram(file->getBuffer())) {
    if (!constants.empty())
      return session.emitError() << "constants cannot change a saved program";
    FailureOr<uoprt::Program> program = load(*file);
    if (failed(program))
      return failure();
    return CompiledProgram{std::move(*program), /*schedule=*/""};
  }

  // Weights would crowd out all else.
  constexpr size_t kMaxBytes = 4 << 20;
  std::optional<std::string> key = getCacheKey();
  if (!key || file->getBufferSize() > kMaxBytes || !constants.empty())
    return runSteps(std::move(file), constants);
  // An entry is the schedule, a zero byte, and the saved program.
  std::optional<FailureOr<CompiledProgram>> compiled;
  llvm::Expected<std::string> entry =
      cache.get({*key, file->getBufferIdentifier(), file->getBuffer()},
                [&]() -> llvm::Expected<std::string> {
                  compiled = runSteps(std::move(file), constants);
                  if (failed(*compiled))
                    return llvm::createStringError("reported");
                  std::string bytes = (*compiled)->schedule + '\0';
                  llvm::raw_string_ostream os(bytes);
                  uoprt::saveProgram((*compiled)->program, os);
                  return bytes;
                });
  if (llvm::errorToBool(entry.takeError()) || compiled)
    return std::move(*compiled);
  auto [lines, saved] = StringRef(*entry).split('\0');
  llvm::Expected<uoprt::Program> program = uoprt::loadProgram(saved);
  if (!program)
    return session.report(program.takeError());
  return CompiledProgram{std::move(*program), lines.str()};
}

llvm::Expected<CompiledProgram> uop::compile(StringRef contents, StringRef name,
                                             CompileOptions options,
                                             const uoprt::Device *device,
                                             const Constants &constants) {
  llvm::Expected<uoprt::CodeCache> cache = uoprt::CodeCache::open();
  if (!cache)
    return cache.takeError();
  std::string diagnostics;
  llvm::raw_string_ostream os(diagnostics);
  Session session(os);
  // The parser needs a zero after text, and bytecode to be aligned.
  FailureOr<CompiledProgram> compiled =
      Compiler(session, std::move(options), device)
          .compile(MemoryBuffer::getMemBufferCopy(contents, name), *cache,
                   constants);
  if (failed(compiled))
    return llvm::createStringError(StringRef(diagnostics).rtrim());
  return std::move(*compiled);
}
