//===- HostReader.h - Turns a host function into host code ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_EMIT_HOSTREADER_H
#define UOP_LIB_EMIT_HOSTREADER_H

#include "HostBuilder.h"
#include "KernelInfo.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "uop/Dialect/UOp/IR/Sizes.h"

namespace mlir::uop {

class HostReader {
public:
  HostReader(const Target &target, func::FuncOp function)
      : target(target), function(function) {}
  FailureOr<HostProgram> read();

private:
  using Opcode = uoprt::Opcode;

  static bool isBuffer(Value value) { return isa<MemRefType>(value.getType()); }
  static bool isShapeless(Value value);
  uoprt::ValueType getValueType(BlockArgument value);

  LogicalResult readArguments();
  void addResultsFor(Operation *op);
  SmallVector<uint32_t> getAllocation(Value buffer);
  LogicalResult checkSymbols(Operation *op, ArrayRef<AffineExpr> sizes);
  LogicalResult checkOp(Operation *op);
  void findUpdatedInputs();

  /// Emits the ops of `block`, and then moves what it yields to `targets`.
  LogicalResult readBlock(Block &block, ValueRange targets = {});
  void addPlaces(ValueRange values, ValueRange sharers = {});
  void assign(ValueRange targets, ValueRange values);
  void move(bool isBuffer, Register to, Register from);
  LogicalResult readOp(Operation *op);

  LogicalResult add(arith::ConstantOp op);
  LogicalResult add(arith::SelectOp op);
  LogicalResult add(cf::AssertOp op);
  LogicalResult add(memref::AllocOp op);
  LogicalResult add(memref::CastOp op);
  LogicalResult add(memref::CopyOp op);
  LogicalResult add(memref::DimOp op);
  LogicalResult add(memref::GetGlobalOp op);
  LogicalResult add(memref::LoadOp op);
  LogicalResult add(memref::ReinterpretCastOp op);
  LogicalResult add(scf::ForOp op);
  LogicalResult add(scf::IfOp op);
  LogicalResult add(scf::WhileOp op);
  LogicalResult add(AssertOp op);
  LogicalResult add(BufferOp op);
  LogicalResult add(DefineOp op);
  LogicalResult add(GateOp op);
  LogicalResult add(IndexOp op);
  LogicalResult add(KeepOp op);
  LogicalResult add(LaunchOp op);
  LogicalResult add(OnceOp op);
  LogicalResult add(MaxSizeOp op);
  LogicalResult add(SizeOp op);
  LogicalResult add(ThresholdOp op);

  void addBuffer(Value buffer, Opcode opcode, ArrayRef<uint32_t> others);
  FailureOr<Register> readSize(Operation *op, const uoprt::SizeParameter &size);
  void assertInside(Location loc, Value index, Register size);
  void assertSameShape(Location loc, Value buffer, Value other);

  const Target &target;
  func::FuncOp function;
  HostProgram host;
  uoprt::Program &program = host.program;
  HostBuilder builder{program};
  SymbolTableCollection symbols;
  DenseMap<KernelOp, uint32_t> kernels;
  DenseMap<Operation *, uint32_t> globals;
  SmallVector<Value> inputs, results;
  /// The buffer registers that are written through.
  SetVector<Register> written;
};

} // namespace mlir::uop

#endif // UOP_LIB_EMIT_HOSTREADER_H
