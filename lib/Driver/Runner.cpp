//===- Runner.cpp - Runs a module on a device -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Driver/Runner.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "uop/Interpreter/Interpreter.h"
#include "uop/Runtime/Npy.h"
#include "llvm/Support/FileSystem.h"

using namespace mlir;
using namespace mlir::uop;

using uoprt::Array;

namespace {
/// Stands in for a device, and runs ops in place of their source.
class InterpreterDevice : public uoprt::HostDevice {
public:
  explicit InterpreterDevice(ArrayRef<KernelOp> kernels) : kernels(kernels) {}

  llvm::Expected<std::unique_ptr<uoprt::Module>>
  build(StringRef, ArrayRef<uoprt::Kernel>) override {
    return std::make_unique<Module>(kernels, written);
  }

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
  llvm::Error poison(void *memory, size_t bytes) override {
    llvm::Error error = HostDevice::poison(memory, bytes);
    written[memory].clear();
    return error;
  }

private:
  struct Module : uoprt::Module {
    Module(ArrayRef<KernelOp> kernels, WrittenElements &written)
        : kernels(kernels), written(written) {}

    llvm::Error launch(unsigned position, ArrayRef<void *> buffers,
                       ArrayRef<int64_t> scalars) override {
      KernelOp kernel = kernels[position];
      if (failed(interpret(kernel, buffers, scalars, written)))
        return llvm::createStringError("the interpreter stopped in kernel '" +
                                       kernel.getName() + "'");
      return llvm::Error::success();
    }

    ArrayRef<KernelOp> kernels;
    WrittenElements &written;
  };

  SmallVector<KernelOp> kernels;
  WrittenElements written;
};
} // namespace

FailureOr<Runner> Runner::build(Session &session, ModuleOp module,
                                StringAttr entry, uoprt::Device *device) {
  FailureOr<HostProgram> program =
      readHostFunction(module.lookupSymbol<func::FuncOp>(entry));
  if (failed(program))
    return failure();
  Runner runner(session, device);
  runner.plan = std::move(program->plan);

  FailureOr<std::string> source = std::string();
  if (device) {
    TimingScope timer = session.time("Emit");
    source = emitSource(module);
  } else {
    runner.interpreter = std::make_unique<InterpreterDevice>(program->kernels);
    runner.device = runner.interpreter.get();
  }
  TimingScope timer = session.time("Build");
  if (failed(source) ||
      failed(session.report(runner.device->build(*source, runner.plan.kernels)
                                .moveInto(runner.code))))
    return failure();
  return runner;
}

static llvm::Expected<Array> readInput(StringRef spec,
                                       const uoprt::ArrayType &type) {
  if (type.shape.empty() && !spec.ends_with(".npy") &&
      !llvm::sys::fs::exists(spec))
    return Array::parseScalar(spec, type.element);
  auto file = llvm::MemoryBuffer::getFile(spec, /*IsText=*/false,
                                          /*RequiresNullTerminator=*/false);
  llvm::Expected<Array> array = file
                                    ? uoprt::readNpy((*file)->getBuffer(), type)
                                    : llvm::errorCodeToError(file.getError());
  if (!array)
    return llvm::createFileError(spec, array.takeError());
  return array;
}

FailureOr<std::vector<Array>> Runner::readInputs(ArrayRef<std::string> specs) {
  if (!specs.empty() && specs.size() != plan.inputs.size())
    return session->emitError()
           << "the entry has " << plan.inputs.size()
           << " inputs, but --input gives " << specs.size();
  std::vector<Array> inputs;
  for (auto [position, slot] : llvm::enumerate(plan.inputs)) {
    const uoprt::ArrayType &type = plan.slots[slot].type;
    llvm::Expected<Array> input =
        specs.empty() ? Array::getRandom(type, /*seed=*/position)
                      : readInput(specs[position], type);
    if (!input)
      return session->report(input.takeError(), "input " + Twine(position));
    inputs.push_back(std::move(*input));
  }
  return inputs;
}

FailureOr<std::vector<Array>> Runner::run(ArrayRef<Array> inputs) {
  TimingScope timer = session->time("Run");
  if (failed(session->report(
          uoprt::Executable::load(*device, std::move(plan), std::move(code))
              .moveInto(executable))))
    return failure();
  for (auto [position, input] : llvm::enumerate(inputs))
    if (failed(session->report(executable->setInput(position, input))))
      return failure();
  if (failed(session->report(executable->call())) ||
      failed(session->report(device->synchronize())))
    return failure();

  std::vector<Array> results;
  for (size_t position : llvm::seq(getPlan().results.size())) {
    llvm::Expected<Array> result = executable->getResult(position);
    if (!result)
      return session->report(result.takeError());
    results.push_back(std::move(*result));
  }
  return results;
}

FailureOr<double> Runner::benchmark(double milliseconds) {
  llvm::Expected<double> median = executable->benchmark(milliseconds);
  if (!median)
    return session->report(median.takeError());
  return *median;
}
