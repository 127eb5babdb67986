//===- uop-run.cpp - Compiles a program and runs it -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "TuningReport.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Pass/PassManager.h"
#include "uop/Conversion/Passes.h"
#include "uop/Driver/Compiler.h"
#include "uop/Driver/Profile.h"
#include "uop/Driver/Runner.h"
#include "uop/Runtime/Invocation.h"
#include "uop/Runtime/Npy.h"
#include "uop/Target/Target.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/JSON.h"

#include <chrono>

using namespace mlir;
using namespace mlir::uop;

namespace cl = llvm::cl;
using uoprt::Array;

namespace {
struct Flags : CompileFlags {
  bool profiles() const { return profile || !trace.empty(); }
  bool interprets() const { return device == "interp"; }

  cl::opt<std::string> device{
      "device",
      cl::desc("Where to run: cpu, interp, cuda[:N], hip[:N] or opencl[:N]"),
      cl::init("cpu"), cl::cat(category)};
  cl::opt<bool> listDevices{"list-devices",
                            cl::desc("Print each device and its target"),
                            cl::cat(category)};
  cl::list<std::string> inputs{
      "input", cl::desc("A .npy file or a literal, for each input"),
      cl::cat(category)};
  cl::list<std::string> outputs{
      "output", cl::desc("A .npy file to write, for each result"),
      cl::cat(category)};
  cl::list<unsigned> dims{"dims",
                          cl::desc("The dynamic dimensions of random inputs"),
                          cl::CommaSeparated, cl::cat(category)};
  cl::opt<unsigned> calls{
      "calls", cl::desc("The calls to make, each with inputs of its own"),
      cl::init(1), cl::cat(category)};
  cl::opt<bool> asIs{"as-is",
                     cl::desc("Interpret the kernels without running any pass"),
                     cl::cat(category)};
  cl::opt<bool> check{
      "check",
      cl::desc("Compare with the unscheduled program in the interpreter"),
      cl::cat(category)};
  cl::opt<bool> bench{"bench", cl::desc("Time the compilation and the calls"),
                      cl::cat(category)};
  cl::opt<unsigned> benchMs{
      "bench-ms",
      cl::desc("The milliseconds that --bench and --profile spend on calls"),
      cl::init(500), cl::cat(category)};
  cl::opt<bool> profile{"profile", cl::desc("Time each kernel"),
                        cl::cat(category)};
  cl::opt<std::string> trace{
      "trace", cl::desc("A file for Perfetto, of one call's kernels"),
      cl::cat(category)};
  cl::opt<bool> tune{
      "tune",
      cl::desc("Search for faster schedules, and write them to --tuning"),
      cl::cat(category)};
  cl::opt<double> tuneSeconds{"tune-seconds",
                              cl::desc("The time that --tune may take"),
                              cl::init(10), cl::cat(category)};
  cl::opt<bool> json{"json", cl::desc("Print one JSON object"),
                     cl::cat(category)};
};

class Tool {
public:
  explicit Tool(const Flags &flags) : flags(flags) {
    if (flags.remarks)
      session.showRemarks();
  }
  LogicalResult run();

private:
  LogicalResult compile(std::unique_ptr<llvm::MemoryBuffer> file, Job &job,
                        const uoprt::CodeCache &cache);
  LogicalResult compileInSteps(std::unique_ptr<llvm::MemoryBuffer> file,
                               Job &job);
  LogicalResult lower(ModuleOp scheduled, Job &job, bool isWatched);
  LogicalResult tune(uoprt::Device *device);
  llvm::Expected<std::vector<Array>> getInputs(const uoprt::Program &program,
                                               unsigned number);
  LogicalResult checkCounts(const uoprt::Program &program);
  LogicalResult check(const uoprt::Program &program, ArrayRef<Array> inputs,
                      ArrayRef<Array> results);
  /// Makes one of the calls, adds to `outputs`, and returns what to print.
  FailureOr<std::string> call(uoprt::Executable &executable, unsigned number,
                              std::vector<Array> &outputs);

  using Clock = std::chrono::steady_clock;
  using Milliseconds = std::chrono::duration<double, std::milli>;

  const Flags &flags;
  Session session;
  std::optional<Compiler> compiler;
  OwningOpRef<ModuleOp> module;
  /// For `--check`, the program as it was before any schedule.
  OwningOpRef<ModuleOp> original;
  StringAttr entry;
  Profile profile;
  Clock::time_point compileStart;
  Milliseconds compileTime = {};
};
} // namespace

static void listDevices() {
  uoprt::forEachDevice([](StringRef name, const uoprt::Device &device) {
    llvm::outs() << llvm::formatv("{0,-9} {1} ({2})\n", name, device.getName(),
                                  device.getTarget());
  });
  llvm::outs() << "interp    the interpreter (any target)\n";
}

static SmallVector<KernelOp> getKernels(ModuleOp module, StringAttr entry) {
  return readHostFunction(module.lookupSymbol<func::FuncOp>(entry))->kernels;
}

LogicalResult Tool::compile(std::unique_ptr<llvm::MemoryBuffer> file, Job &job,
                            const uoprt::CodeCache &cache) {
  if (uoprt::isSavedProgram(file->getBuffer())) {
    if (flags.interprets() || flags.check)
      return session.emitError()
             << "a saved program has no IR to interpret, so it cannot take "
                "--device=interp or --check";
    if (flags.tune)
      return session.emitError() << "--tune cannot change a saved program";
  } else if (flags.interprets() || flags.check || flags.tune ||
             flags.profiles()) {
    return compileInSteps(std::move(file), job);
  }
  FailureOr<CompiledProgram> compiled = compiler->compile(
      std::move(file), flags.watchesPasses() ? uoprt::CodeCache() : cache);
  if (failed(compiled))
    return failure();
  job.program = std::move(compiled->program);
  compileStart += compiler->getParseTime();
  return success();
}

/// Keeps the IR, for the flags that need it.
LogicalResult Tool::compileInSteps(std::unique_ptr<llvm::MemoryBuffer> file,
                                   Job &job) {
  module = compiler->parse(std::move(file));
  if (!module)
    return failure();
  FailureOr<StringAttr> selected = selectEntry(*module, flags.entry);
  if (failed(selected))
    return failure();
  entry = *selected;
  if (flags.check) {
    original = module->clone();
    if (failed(session.runPasses(*original, [](OpPassManager &manager) {
          manager.addPass(createDecomposePass());
          manager.addPass(createConvertLinalgToUOpPass({.precise = true}));
        })))
      return failure();
  }

  compileStart = Clock::now();
  if (!flags.asIs && failed(compiler->schedule(*module)))
    return failure();
  if (flags.tune) {
    Clock::time_point start = Clock::now();
    if (failed(tune(job.device.get())))
      return failure();
    compileStart += Clock::now() - start;
  }
  if (failed(lower(*module, job, flags.profiles())))
    return failure();
  if (flags.profiles())
    profile.addKernels(getKernels(*module, entry));
  return success();
}

/// Gives `job` its program, and its device too if that is the interpreter.
LogicalResult Tool::lower(ModuleOp scheduled, Job &job, bool isWatched) {
  if (!flags.asIs &&
      failed(compiler->lower(scheduled, [&](PassManager &manager) {
        if (isWatched)
          profile.watch(manager);
      })))
    return failure();
  if (flags.interprets()) {
    FailureOr<Job> interpreted = prepareInterpreter(scheduled, entry);
    if (failed(interpreted))
      return failure();
    job = std::move(*interpreted);
    return compiler->setSizes(job.program);
  }
  FailureOr<uoprt::Program> program = compiler->emit(scheduled, entry);
  if (succeeded(program))
    job.program = std::move(*program);
  return program;
}

LogicalResult Tool::tune(uoprt::Device *device) {
  auto build = [&](OwningOpRef<ModuleOp> copy) -> FailureOr<BuiltModule> {
    Job job;
    if (failed(lower(*copy, job, /*isWatched=*/false)))
      return failure();
    auto executable =
        uoprt::Executable::build(device ? *device : *job.device,
                                 std::move(job.program), uoprt::CodeCache());
    if (!executable)
      return session.report(executable.takeError());
    SmallVector<KernelOp> kernels = getKernels(*copy, entry);
    return BuiltModule{std::move(copy), std::move(kernels),
                       std::move(job.device), std::move(*executable)};
  };
  FailureOr<HostProgram> host =
      readHostFunction(module->lookupSymbol<func::FuncOp>(entry));
  if (failed(host) || failed(checkCounts(host->program)))
    return failure();
  std::vector<Array> inputs;
  uoprt::Tuning file;
  if (failed(session.report(getInputs(host->program, 0).moveInto(inputs))) ||
      (!flags.tuning.empty() &&
       failed(
           session.report(uoprt::Tuning::read(flags.tuning).moveInto(file)))))
    return failure();
  TuningReport report(std::move(file), flags.tuneSeconds);
  FailureOr<TuningState> state =
      uop::tune(session, *module, inputs,
                {flags.tuneSeconds, build,
                 [&](const TuningState &state, bool hasImproved) {
                   return report.update(state, hasImproved);
                 }});
  return failure(failed(state) ||
                 failed(session.report(report.finish(*state))));
}

LogicalResult Tool::check(const uoprt::Program &program, ArrayRef<Array> inputs,
                          ArrayRef<Array> results) {
  FailureOr<Job> job = prepareInterpreter(*original, entry);
  if (failed(job))
    return failure();
  for (uoprt::SizeParameter &size : job->program.sizes)
    if (auto tuned = std::ranges::find(program.sizes, size.name,
                                       &uoprt::SizeParameter::name);
        tuned != program.sizes.end())
      size.value = tuned->value;
  auto reference = uoprt::Executable::build(
      *job->device, std::move(job->program), uoprt::CodeCache());
  auto expected = reference ? uoprt::Invocation(*reference, inputs).run()
                            : reference.takeError();
  if (!expected)
    return session.report(expected.takeError());
  if (expected->size() != results.size())
    return session.emitError()
           << "there are " << results.size() << " results, but there should be "
           << expected->size();
  for (auto [position, result] : llvm::enumerate(results))
    if (failed(session.report(compare(result, (*expected)[position]),
                              "result " + Twine(position))))
      return failure();
  return success();
}

/// Returns an array's type and its elements, or those at both ends.
static std::string summarize(const Array &array) {
  constexpr size_t kShownAtEachEnd = 8;
  size_t count = array.type.getNumElements();
  std::string text = array.type.str() + " =";
  for (size_t index = 0; index != count; ++index) {
    if (index == kShownAtEachEnd && count > 2 * kShownAtEachEnd) {
      text += " ...";
      index = count - kShownAtEachEnd;
    }
    text += " " + array.format(index);
  }
  return text;
}

llvm::Expected<std::vector<Array>>
Tool::getInputs(const uoprt::Program &program, unsigned number) {
  auto getShare = [&](const auto &list) {
    size_t count = list.size() / flags.calls;
    auto first = list.begin() + number * count;
    return std::vector(first, first + count);
  };
  return flags.inputs.empty() ? getRandomInputs(program, getShare(flags.dims))
                              : readInputs(program, getShare(flags.inputs));
}

FailureOr<std::string> Tool::call(uoprt::Executable &executable,
                                  unsigned number,
                                  std::vector<Array> &outputs) {
  TimingScope timer = session.time("Run");
  const uoprt::Program &program = executable.getProgram();
  auto inputs = getInputs(program, number);
  if (!inputs)
    return session.report(inputs.takeError());
  uoprt::Invocation invocation(executable, *inputs);
  auto results = invocation.run();
  if (!results)
    return session.report(results.takeError());

  if (flags.check && failed(check(program, *inputs, *results)))
    return failure();
  llvm::Expected<double> median =
      flags.bench ? invocation.benchmark(flags.benchMs) : 0.0;
  if (!median)
    return session.report(median.takeError());

  size_t launches = executable.getNumLaunches();
  if (flags.profiles() && failed(session.report(profile.measure(
                              executable, invocation, flags.benchMs))))
    return failure();
  auto summaries = llvm::map_to_vector(*results, summarize);
  llvm::move(*results, std::back_inserter(outputs));
  std::string text;
  llvm::raw_string_ostream os(text);
  if (flags.json) {
    llvm::json::Object report{
        {"compile_ms", compileTime.count()},
        {"parse_ms", Milliseconds(compiler->getParseTime()).count()},
        {"kernels", launches},
        {"results", llvm::json::Array(summaries)}};
    if (flags.bench)
      report["median_us"] = *median;
    if (flags.profile)
      report["profile"] = profile.toJson();
    os << llvm::json::Value(std::move(report)) << "\n";
    return text;
  }
  if (flags.outputs.empty())
    for (auto [position, summary] : llvm::enumerate(summaries))
      os << "result " << position << ": " << summary << "\n";
  if (flags.bench)
    os << llvm::formatv("compile: {0:f1} ms\nmedian: {1:f2} us\nkernels: {2}\n",
                        compileTime.count(), *median, launches);
  if (flags.profile)
    profile.print(os);
  return text;
}

LogicalResult Tool::checkCounts(const uoprt::Program &program) {
  auto check = [&](const auto &flag, size_t count,
                   StringRef noun) -> LogicalResult {
    if (flag.empty() || flag.size() == count * flags.calls)
      return success();
    InFlightDiagnostic error = session.emitError();
    error << "the entry has " << count << " " << noun;
    if (flags.calls != 1)
      error << " in each of " << flags.calls.getValue() << " calls";
    return error << ", but --" << flag.ArgStr << " gives " << flag.size();
  };
  if (!flags.dims.empty() && !flags.inputs.empty())
    return session.emitError() << "--dims is for random inputs, not --input";
  if (flags.calls == 0 || flags.dims.size() % flags.calls != 0)
    return session.emitError() << "--calls must be positive, and --dims must "
                                  "give as many sizes for each call";
  return failure(
      failed(check(flags.outputs,
                   program.results.size() + program.updatedInputs.size(),
                   "results")) ||
      failed(check(flags.inputs, program.inputs.size(), "inputs")));
}

LogicalResult Tool::run() {
  if (flags.asIs && !flags.interprets())
    return session.emitError() << "--as-is needs --device=interp";
  if (flags.tune &&
      (flags.asIs || !flags.schedule.empty() || !(flags.tuneSeconds > 0)))
    return session.emitError() << "--tune needs a positive --tune-seconds, and "
                                  "neither --schedule nor --as-is";
  std::unique_ptr<llvm::MemoryBuffer> file = session.open(flags.input);
  if (!file)
    return failure();
  // Tuning starts from what the file says, and adds to it.
  if (flags.tune && !flags.tuning.empty() &&
      !llvm::sys::fs::exists(flags.tuning) &&
      failed(session.report(
          writeFiles(flags.tuning.getValue(), [](size_t, raw_ostream &os) {
            uoprt::Tuning().writeWith({}, os);
          }))))
    return failure();
  Job job;
  uoprt::CodeCache cache;
  if ((!flags.interprets() &&
       failed(session.report(
           uoprt::openDevice(flags.device).moveInto(job.device)))) ||
      (!flags.bench &&
       failed(session.report(uoprt::CodeCache::open().moveInto(cache)))))
    return failure();
  compiler.emplace(session, flags.getOptions(), job.device.get());
  compileStart = Clock::now();
  if (failed(compile(std::move(file), job, cache)))
    return failure();
  if (flags.listSizes) {
    if (failed(session.report(checkSupport(*job.device, job.program))))
      return failure();
    limitSizes(*job.device, job.program);
    writeSizes(job.program, llvm::outs());
    return success();
  }
  if (failed(checkCounts(job.program)))
    return failure();

  TimingScope timer = session.time("Build");
  auto executable =
      uoprt::Executable::build(*job.device, std::move(job.program), cache);
  if (!executable)
    return session.report(executable.takeError());
  compileTime = Clock::now() - compileStart;
  timer.stop();

  // A call that fails does not stop the later ones.
  std::vector<Array> outputs;
  std::string report;
  bool hasFailed = false;
  for (unsigned number = 0; number != flags.calls; ++number) {
    FailureOr<std::string> text = call(*executable, number, outputs);
    hasFailed |= failed(text);
    report += text.value_or("");
  }
  std::vector<std::string> paths(flags.outputs.begin(), flags.outputs.end());
  if (!flags.trace.empty())
    paths.push_back(flags.trace);
  if (!hasFailed && failed(session.report(writeFiles(
                        paths, [&](size_t position, raw_ostream &os) {
                          if (position < flags.outputs.size())
                            writeNpy(outputs[position], os);
                          else
                            profile.writeTrace(os);
                        }))))
    return failure();
  llvm::outs() << report;
  return failure(hasFailed);
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  // A program chooses the sizes of its arrays, so this is bad input, not a bug.
  std::set_new_handler([] {
    llvm::errs() << "error: out of memory\n";
    std::_Exit(EXIT_FAILURE);
  });
  Flags flags;
  flags.parse(argc, argv, "Compiles linalg or uop, and runs it\n");
  if (flags.listDevices) {
    listDevices();
    return EXIT_SUCCESS;
  }
  return failed(Tool(flags).run()) ? EXIT_FAILURE : EXIT_SUCCESS;
}
