//===- uop-run.cpp - Compiles a program and runs it -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Pass/PassManager.h"
#include "uop/Conversion/Passes.h"
#include "uop/Driver/Runner.h"
#include "uop/Runtime/Npy.h"
#include "uop/Target/Target.h"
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
  bool interprets() const { return device == "interp"; }

  cl::opt<std::string> device{
      "device", cl::desc("Where to run: cpu, interp, cuda[:N] or opencl[:N]"),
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
      "bench-ms", cl::desc("The milliseconds that --bench spends on calls"),
      cl::init(500), cl::cat(category)};
  cl::opt<bool> json{"json", cl::desc("Print one JSON object"),
                     cl::cat(category)};
};
} // namespace

static void listDevices() {
  uoprt::forEachDevice([](StringRef name, const uoprt::Device &device) {
    llvm::outs() << llvm::formatv("{0,-9} {1} ({2})\n", name, device.getName(),
                                  device.getTarget());
  });
  llvm::outs() << "interp    the interpreter (any target)\n";
}

/// Gives `module` the device's target, or checks that the device can run the
/// one that it has.
static LogicalResult matchTarget(Session &session, ModuleOp module,
                                 const uoprt::Device &device) {
  if (!module->hasAttr(UOpDialect::kTargetAttrName))
    return setTarget(module, device.getTarget());
  FailureOr<Target> target = Target::of(module);
  if (failed(target))
    return failure();
  llvm::Expected<Target> own = Target::parse(device.getTarget());
  if (!own)
    return session.report(own.takeError());
  if (target->language != own->language)
    return session.emitError()
           << "the device runs " << own->name << ", not " << target->name
           << "; choose another with --device";
  return success();
}

static LogicalResult check(Session &session, ModuleOp original,
                           StringAttr entry, ArrayRef<Array> inputs,
                           ArrayRef<Array> results) {
  if (failed(session.runPasses(original, [](OpPassManager &manager) {
        manager.addPass(createConvertLinalgToUOpPass({.precise = true}));
      })))
    return failure();
  FailureOr<Runner> reference =
      Runner::build(session, original, entry, /*device=*/nullptr);
  if (failed(reference))
    return failure();
  FailureOr<std::vector<Array>> expected = reference->run(inputs);
  if (failed(expected))
    return failure();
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

static LogicalResult run(const Flags &flags) {
  Session session;
  if (flags.asIs && !flags.interprets())
    return session.emitError() << "--as-is needs --device=interp";
  OwningOpRef<ModuleOp> module = session.parse(flags.input);
  if (!module || failed(setTarget(*module, flags.target)))
    return failure();
  FailureOr<StringAttr> entry = selectEntry(*module, flags.entry);
  std::unique_ptr<uoprt::Device> device;
  if (failed(entry) ||
      (!flags.interprets() &&
       failed(
           session.report(uoprt::openDevice(flags.device).moveInto(device)))) ||
      (device && failed(matchTarget(session, *module, *device))))
    return failure();
  OwningOpRef<ModuleOp> original = flags.check ? module->clone() : nullptr;

  auto start = std::chrono::steady_clock::now();
  if (!flags.asIs &&
      failed(session.runPasses(*module, [&](OpPassManager &manager) {
        flags.addPipeline(manager);
      })))
    return failure();
  FailureOr<Runner> runner =
      Runner::build(session, *module, *entry, device.get());
  if (failed(runner))
    return failure();
  std::chrono::duration<double, std::milli> compileTime =
      std::chrono::steady_clock::now() - start;

  size_t numResults = runner->getPlan().results.size(),
         launches = runner->getPlan().launches.size();
  if (!flags.outputs.empty() && flags.outputs.size() != numResults)
    return session.emitError()
           << "the entry has " << numResults << " results, but --output gives "
           << flags.outputs.size();
  FailureOr<std::vector<Array>> inputs = runner->readInputs(flags.inputs);
  if (failed(inputs))
    return failure();
  FailureOr<std::vector<Array>> results = runner->run(*inputs);
  if (failed(results) ||
      (flags.check &&
       failed(check(session, *original, *entry, *inputs, *results))))
    return failure();
  FailureOr<double> median =
      flags.bench ? runner->benchmark(flags.benchMs) : 0.0;
  if (failed(median) ||
      failed(session.report(
          writeFiles(flags.outputs, [&](size_t position, raw_ostream &os) {
            writeNpy((*results)[position], os);
          }))))
    return failure();

  auto summaries = llvm::map_to_vector(*results, summarize);
  if (flags.json) {
    llvm::json::Object report{{"compile_ms", compileTime.count()},
                              {"kernels", launches},
                              {"results", llvm::json::Array(summaries)}};
    if (flags.bench)
      report["median_us"] = *median;
    llvm::outs() << llvm::json::Value(std::move(report)) << "\n";
    return success();
  }
  if (flags.outputs.empty())
    for (auto [position, summary] : llvm::enumerate(summaries))
      llvm::outs() << "result " << position << ": " << summary << "\n";
  if (flags.bench)
    llvm::outs() << llvm::formatv(
        "compile: {0:f1} ms\nmedian: {1:f2} us\nkernels: {2}\n",
        compileTime.count(), *median, launches);
  return success();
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
  return failed(run(flags)) ? EXIT_FAILURE : EXIT_SUCCESS;
}
