//===- HostFunction.cpp - Launch plans from host functions ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Emit/Emit.h"

#include "KernelInfo.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace mlir;
using namespace mlir::uop;

using uoprt::ElementType;

/// Returns the bytes of a constant of `type`, or fewer if it has no data.
static std::vector<char> getBytes(Attribute value,
                                  const uoprt::ArrayType &type) {
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(value))
    return resource.getData().vec();
  auto dense = dyn_cast<DenseElementsAttr>(value);
  if (isa<IntegerAttr, FloatAttr>(value))
    dense = DenseElementsAttr::get(
        RankedTensorType::get({}, cast<TypedAttr>(value).getType()), value);
  if (!dense)
    return {};
  if (type.element == ElementType::I1)
    return {dense.value_begin<bool>(), dense.value_end<bool>()};
  std::vector<char> bytes;
  for (int64_t copies = dense.isSplat() ? dense.size() : 1; copies != 0;
       --copies)
    llvm::append_range(bytes, dense.getRawData());
  return bytes;
}

namespace {
class HostReader {
public:
  explicit HostReader(const Target &target) : target(target) {}
  FailureOr<HostProgram> read(func::FuncOp function);

private:
  LogicalResult addSlot(Value value, Attribute constant = {});
  LogicalResult readOp(Operation *op);
  void addLaunch(LaunchOp op);

  const Target &target;
  HostProgram program;
  SymbolTableCollection symbols;
  DenseMap<Value, unsigned> slots;
  DenseMap<KernelOp, unsigned> kernels;
  DenseSet<Value> written;
};
} // namespace

LogicalResult HostReader::addSlot(Value value, Attribute constant) {
  auto buffer = dyn_cast<MemRefType>(value.getType());
  Type element = buffer ? buffer.getElementType() : value.getType();
  if (!isSupportedScalar(element) ||
      (buffer &&
       (!buffer.hasStaticShape() || !buffer.getLayout().isIdentity())))
    return emitError(value.getLoc(),
                     "a host function holds only supported scalars and "
                     "contiguous static buffers, not ")
           << value.getType();

  uoprt::Slot slot{{getRuntimeType(element), {}}, /*isScalar=*/!buffer, {}};
  if (buffer)
    slot.type.shape.assign(buffer.getShape());
  std::optional<int64_t> bytes = getByteWidth(element);
  for (int64_t extent : slot.type.shape)
    if (bytes = llvm::checkedMul(*bytes, extent); !bytes)
      return emitError(value.getLoc()) << buffer << " is too large to address";
  if (constant) {
    slot.constant = getBytes(constant, slot.type);
    if (std::cmp_not_equal(slot.constant.size(), *bytes))
      return emitError(value.getLoc(), "the constant has ")
             << slot.constant.size() << " bytes of data, but needs " << *bytes;
  }
  slots[value] = program.plan.slots.size();
  program.plan.slots.push_back(std::move(slot));
  return success();
}

void HostReader::addLaunch(LaunchOp op) {
  auto kernel =
      symbols.lookupNearestSymbolFrom<KernelOp>(op, op.getKernelAttr());
  auto [entry, isNew] = kernels.try_emplace(kernel, kernels.size());
  if (isNew) {
    program.kernels.push_back(kernel);
    program.plan.kernels.push_back(describeKernel(kernel, target));
  }
  uoprt::Launch launch{entry->second, {}};
  for (auto [value, parameter] :
       llvm::zip_equal(op.getArguments(), kernel.getArguments())) {
    launch.slots.push_back(slots.at(value));
    if (isWritten(parameter))
      written.insert(value);
  }
  program.plan.launches.push_back(std::move(launch));
}

LogicalResult HostReader::readOp(Operation *operation) {
  return TypeSwitch<Operation *, LogicalResult>(operation)
      .Case([&](memref::AllocOp op) { return addSlot(op); })
      .Case([&](arith::ConstantOp op) { return addSlot(op, op.getValue()); })
      .Case([&](memref::GetGlobalOp op) -> LogicalResult {
        auto global = symbols.lookupNearestSymbolFrom<memref::GlobalOp>(
            op, op.getNameAttr());
        if (Attribute value = global.getConstantInitValue())
          return addSlot(op, value);
        return op.emitOpError("must name a constant that has a value");
      })
      .Case([&](LaunchOp op) {
        addLaunch(op);
        return success();
      })
      .Case([](func::ReturnOp) { return success(); })
      .Default([](Operation *op) {
        return op->emitOpError("is not supported in a host function");
      });
}

FailureOr<HostProgram> HostReader::read(func::FuncOp function) {
  if (function.getNumResults() != 0 || !function.getBody().hasOneBlock())
    return emitError(function.getLoc(),
                     "a host function has one block and returns nothing");
  for (Value argument : function.getArguments())
    if (failed(addSlot(argument)))
      return failure();
  for (Operation &op : function.front())
    if (failed(readOp(&op)))
      return failure();

  uoprt::LaunchPlan &plan = program.plan;
  for (BlockArgument argument : function.getArguments()) {
    bool isResult = function.getArgAttr(argument.getArgNumber(),
                                        UOpDialect::kResultAttrName) != nullptr;
    if (isResult && !isa<MemRefType>(argument.getType()))
      return emitError(argument.getLoc(), "a result must be a buffer");
    (isResult ? plan.results : plan.inputs).push_back(slots.at(argument));
  }
  // An argument's slot is its position.
  for (unsigned input : plan.inputs)
    if (written.contains(function.getArgument(input)))
      plan.results.push_back(input);
  return std::move(program);
}

FailureOr<HostProgram> uop::readHostFunction(func::FuncOp function) {
  FailureOr<Target> target = Target::of(function);
  if (failed(target))
    return failure();
  return HostReader(*target).read(function);
}
