//===- InterpreterDevice.cpp - The interpreter as a device ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Driver/Runner.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "uop/Interpreter/Interpreter.h"

using namespace mlir;
using namespace mlir::uop;

namespace {
class InterpreterModule : public uoprt::Module {
public:
  InterpreterModule(const uoprt::Program &program, ArrayRef<KernelOp> kernels,
                    WrittenElements &written)
      : program(program), kernels(kernels), written(written) {}

  llvm::Error launch(const uoprt::Launch &launch) override {
    KernelOp kernel = kernels[launch.kernel];
    // A failure ends the call at once, so the failure word is not needed.
    ArrayRef<void *> buffers = launch.buffers;
    ArrayRef<int64_t> scalars = launch.scalars;
    for (const uoprt::Parameter &leading :
         getLeadingParameters(program.kernels[launch.kernel].safety)) {
      if (leading.kind == uoprt::Parameter::Buffer)
        buffers = buffers.drop_front();
      else
        scalars = scalars.drop_front();
    }
    FailureOr<std::optional<Failure>> outcome =
        interpret(kernel, buffers, scalars, written);
    if (failed(outcome))
      return llvm::createStringError("the interpreter stopped in kernel '" +
                                     kernel.getName() + "'");
    const std::optional<Failure> &first = *outcome;
    if (!first)
      return llvm::Error::success();
    return llvm::createStringError(
        describeCheck(first->location, first->message, first->values.size())
            .format(first->values));
  }

private:
  const uoprt::Program &program;
  ArrayRef<KernelOp> kernels;
  WrittenElements &written;
};

class InterpreterDevice : public uoprt::HostDevice {
public:
  InterpreterDevice(Target target, ArrayRef<KernelOp> kernels)
      : target(std::move(target)), kernels(kernels) {}

  StringRef getLanguage() const override {
    return uop::getName(target.language);
  }
  uoprt::Limits getLimits() const override {
    if (target.hasWorkgroups())
      return uop::getLimits(target);
    // Kernels with workgroups are interpreted for a CPU target too.
    constexpr int64_t kThreads = 1024;
    return {{INT32_MAX, INT32_MAX, INT32_MAX},
            {kThreads, kThreads, kThreads},
            kThreads,
            INT64_MAX,
            target.sharedBytes};
  }
  llvm::Expected<std::unique_ptr<uoprt::Module>>
  build(const uoprt::Program &program, const uoprt::CodeCache &) override {
    return std::make_unique<InterpreterModule>(program, kernels, written);
  }

  /// A buffer in used memory would seem to have been written.
  uoprt::Sharing getSharing() const override { return uoprt::Sharing::None; }
  llvm::Expected<uoprt::DeviceMemory> allocate(size_t bytes) override {
    llvm::Expected<uoprt::DeviceMemory> memory = HostDevice::allocate(bytes);
    if (memory)
      written[memory->get()].clear();
    return memory;
  }
  llvm::Error write(void *memory, ArrayRef<char> data) override {
    written.erase(memory);
    return HostDevice::write(memory, data);
  }
  llvm::Error copy(void *to, const void *from, size_t bytes) override {
    written.erase(to);
    if (auto source = written.find(from); source != written.end())
      written.try_emplace(to, llvm::BitVector(source->second));
    return HostDevice::copy(to, from, bytes);
  }
  llvm::Error poison(void *memory, size_t bytes) override {
    llvm::Error error = HostDevice::poison(memory, bytes);
    written[memory].clear();
    return error;
  }

private:
  Target target;
  SmallVector<KernelOp> kernels;
  WrittenElements written;
};
} // namespace

std::unique_ptr<uoprt::Device>
uop::createInterpreter(const Target &target, ArrayRef<KernelOp> kernels) {
  return std::make_unique<InterpreterDevice>(target, kernels);
}

FailureOr<Job> uop::prepareInterpreter(ModuleOp module, StringRef entry) {
  FailureOr<Target> target = Target::of(module);
  if (failed(target))
    return failure();
  FailureOr<HostProgram> host =
      readHostFunction(module.lookupSymbol<func::FuncOp>(entry));
  if (failed(host))
    return failure();
  return Job{createInterpreter(*target, host->kernels),
             std::move(host->program)};
}
