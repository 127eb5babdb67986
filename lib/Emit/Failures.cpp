//===- Failures.cpp - Safety levels, and how kernels report ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "KernelInfo.h"
#include "Printer.h"

using namespace mlir;
using namespace mlir::uop;

using llvm::formatv;
using uoprt::SafetyLevel;

SafetyLevel uop::getSafetyLevel(KernelOp kernel) {
  if (canFail(kernel))
    return SafetyLevel::Full;
  SafetyLevel level = SafetyLevel::None;
  kernel.walk([&](FailedOp) { level = SafetyLevel::Cheap; });
  return level;
}

CheckTable::CheckTable(ModuleOp module) {
  module.walk(
      [&](FailOp op) { numbers.try_emplace(getKey(op), numbers.size()); });
}

std::vector<uoprt::Message> CheckTable::getMessages() const {
  std::vector<uoprt::Message> messages;
  for (auto [loc, text, numValues] : llvm::make_first_range(numbers))
    messages.push_back(describeCheck(loc, text, numValues));
  return messages;
}

//===----------------------------------------------------------------------===//
// Printing
//===----------------------------------------------------------------------===//

/// The failure word is held as any other i32 is: unsigned.
static constexpr StringLiteral kClearWord = "0xffffffffu";
static_assert(uoprt::kNoFailure == -1);

std::string Printer::getFailurePointerType(MLIRContext *context,
                                           unsigned width) {
  return spellings.spaces[llvm::to_underlying(Space::Global)].str() +
         getTypeName(IntegerType::get(context, width)) + " *";
}

SmallVector<Expr> Printer::declareFailureParameters(KernelOp kernel) {
  safety = getSafetyLevel(kernel);
  SmallVector<Expr> parameters;
  if (safety != SafetyLevel::None)
    parameters.push_back(
        {getFailurePointerType(kernel.getContext(), 32) + "failure"});
  if (safety == SafetyLevel::Full)
    parameters.append(
        {{"int may_have_failed"},
         {getFailurePointerType(kernel.getContext(), 64) + "failure_values"}});
  return parameters;
}

void Printer::printFail(FailOp op) {
  auto values = llvm::map_to_vector(
      op.getValues(), [&](Value value) { return getNamed(value); });
  Expr swap = getCompareAndSwap(
      IntegerType::get(op.getContext(), 32),
      {{"failure"}, {Twine(checks->getNumber(op)) + "u"}, {kClearWord}});
  if (values.empty())
    return printEffect(swap.text);
  flushLoads();
  openScope("if (" + swap.text + " == " + kClearWord + ")");
  for (auto [position, value] : llvm::enumerate(values))
    os << formatv("failure_values[{0}] = {1};\n", position, value.text);
  closeScope();
}

void Printer::printFailed(FailedOp op) {
  Expr word = makeUnary(
      "*", makeCast("volatile " + getFailurePointerType(op.getContext(), 32),
                    {"failure"}));
  Expr isSet = makeBinary(word, "!=", {kClearWord});
  if (op.getEarlier() && safety == SafetyLevel::Full)
    isSet = makeBinary({"may_have_failed"}, "&&", isSet);
  declare(op, isSet);
}

Expr Printer::getBranchCondition(scf::IfOp branch) {
  Expr condition = get(branch.getCondition());
  bool onlyFails = canFail(branch) &&
                   !branch
                        .walk([](Operation *op) {
                          return WalkResult(failure(
                              isa<AccessOpInterface, LoopLikeOpInterface>(op)));
                        })
                        .wasInterrupted();
  return onlyFails && spellings.unlikely
             ? Expr(spell(spellings.unlikely, condition.text))
             : condition;
}
