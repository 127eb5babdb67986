//===- TunerTest.cpp - The search and its checks --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Driver/Tuner.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "uop/Driver/Runner.h"
#include "uop/Pipeline/Pipeline.h"
#include "uop/Runtime/Invocation.h"
#include "uop/Schedule/Search.h"

#include <gtest/gtest.h>

using namespace mlir;
using namespace mlir::uop;

static constexpr StringLiteral kProduct = R"(
func.func @main(%a: tensor<37x40xf16>, %b: tensor<40x50xf16>,
                %c: tensor<37x50xf32>) -> tensor<37x50xf32> {
  %d = linalg.matmul ins(%a, %b : tensor<37x40xf16>, tensor<40x50xf16>)
      outs(%c : tensor<37x50xf32>) -> tensor<37x50xf32>
  return %d : tensor<37x50xf32>
})";
static constexpr StringLiteral kSoftmax = R"(
func.func @main(%x: tensor<9x300xf32>) -> tensor<9x300xf32> {
  %y = linalg.softmax dimension(1) ins(%x : tensor<9x300xf32>)
      outs(%x : tensor<9x300xf32>) -> tensor<9x300xf32>
  return %y : tensor<9x300xf32>
})";

static FailureOr<BuiltModule> build(OwningOpRef<ModuleOp> module) {
  auto manager = PassManager::on<ModuleOp>(module->getContext());
  buildLoweringPipeline(manager);
  if (failed(manager.run(*module)))
    return failure();
  HostProgram host =
      *readHostFunction(module->lookupSymbol<func::FuncOp>("main"));
  auto device = createInterpreter(*Target::of(*module), host.kernels);
  auto executable = llvm::cantFail(uoprt::Executable::build(
      *device, std::move(host.program), uoprt::CodeCache()));
  return BuiltModule{std::move(module), host.kernels, std::move(device),
                     std::move(executable)};
}

namespace {
struct TunerTest : testing::Test {
  void schedule(StringRef text, StringRef target) {
    module = session.parse(llvm::MemoryBuffer::getMemBuffer(text));
    auto manager = PassManager::on<ModuleOp>(module->getContext());
    PipelineOptions options;
    options.target = target.str();
    buildSchedulingPipeline(manager, options);
    ASSERT_TRUE(succeeded(manager.run(*module)));
    inputs = llvm::cantFail(
        getRandomInputs(build(module->clone())->executable.getProgram(), {}));
  }
  uoprt::Array run(BuiltModule built) {
    return llvm::cantFail(uoprt::Invocation(built.executable, inputs).run())[0];
  }
  static KernelOp getKernel(ModuleOp module) {
    return *module.getOps<KernelOp>().begin();
  }

  Session session;
  OwningOpRef<ModuleOp> module;
  std::vector<uoprt::Array> inputs;
};
} // namespace

TEST_F(TunerTest, ProposalsGiveTheSameResults) {
  for (StringRef name : {"clang:x86_64", "cuda:sm_80"}) {
    for (StringRef text : {kProduct, kSoftmax}) {
      schedule(text, name);
      uoprt::Array expected = run(*build(module->clone()));
      Target target = *Target::of(*module);
      ScheduleSearch search(getKernel(*module), target);
      unsigned count = 0;
      for (ScheduleAttr next; count != 16 && (next = search.propose());
           ++count) {
        OwningOpRef<ModuleOp> copy = module->clone();
        getKernel(*copy).setScheduleAttr(next);
        FailureOr<BuiltModule> built = build(std::move(copy));
        ASSERT_TRUE(succeeded(built)) << formatSteps(next);
        EXPECT_EQ(toString(compare(run(std::move(*built)), expected)), "")
            << formatSteps(next);
      }
      EXPECT_GE(count, 4u);
    }
  }
}

TEST_F(TunerTest, AQuickWrongCandidateLoses) {
  schedule(kProduct, "clang:x86_64");
  ScheduleAttr own = getKernel(*module).getScheduleAttr();
  auto buildIdle = [&](OwningOpRef<ModuleOp> copy) {
    if (KernelOp kernel = getKernel(*copy); kernel.getScheduleAttr() != own) {
      kernel.removeScheduleAttr();
      kernel.getBody()->clear();
    }
    return build(std::move(copy));
  };
  FailureOr<TuningState> state =
      tune(session, *module, inputs,
           {INFINITY, buildIdle, [](const TuningState &state, bool) {
              return state.candidates < 3;
            }});
  ASSERT_TRUE(succeeded(state));
  EXPECT_EQ(state->rejected, 3u);
  EXPECT_TRUE(state->schedules.empty());
  EXPECT_EQ(getKernel(*module).getScheduleAttr(), own);
}
