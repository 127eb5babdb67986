//===- UOpInterfaces.td - Interfaces of the uop dialect -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_IR_UOPINTERFACES_TD
#define UOP_DIALECT_UOP_IR_UOPINTERFACES_TD

include "mlir/IR/OpBase.td"

def UOp_AxisOpInterface : OpInterface<"AxisOpInterface"> {
  let cppNamespace = "::mlir::uop";
  let description = [{
    An op whose first region runs once for each point of its axes. The axes'
    values are the leading arguments of that region's only block.
  }];
  let methods = [
    InterfaceMethod<"Returns the axes, outermost first.",
                    "::mlir::ArrayAttr", "getAxesAttr">,
    InterfaceMethod<"Sets the axes. The caller keeps the arguments in step.",
                    "void", "setAxesAttr", (ins "::mlir::ArrayAttr":$axes)>
  ];
  let extraSharedClassDeclaration = [{
    ::mlir::Block *getBody() { return &$_op->getRegion(0).front(); }
    unsigned getNumAxes() { return $_op.getAxesAttr().size(); }
    AxisAttr getAxis(unsigned position) {
      return ::mlir::cast<AxisAttr>($_op.getAxesAttr()[position]);
    }
    ::llvm::SmallVector<AxisAttr> getAxisList() {
      return ::llvm::to_vector(
          $_op.getAxesAttr().template getAsRange<AxisAttr>());
    }
    ::llvm::SmallVector<::mlir::AffineExpr> getAxisSizes() {
      return ::llvm::map_to_vector(
          getAxisList(), [](AxisAttr axis) { return axis.getSize(); });
    }
    ::mlir::Block::BlockArgListType getAxisValues() {
      return getBody()->getArguments().take_front(getNumAxes());
    }
    /// Returns the values that one run of the body yields.
    ::mlir::OperandRange getYielded() {
      return getBody()->back().getOperands();
    }
  }];
  let verify = [{ return ::mlir::uop::detail::verifyAxes($_op); }];
  let verifyWithRegions = 1;
}

def UOp_AccessOpInterface : OpInterface<"AccessOpInterface"> {
  let cppNamespace = "::mlir::uop";
  let description = [{
    An op that addresses one buffer or tile by an affine map of index values.
  }];
  let methods = [
    InterfaceMethod<"Returns the buffer or tile.", "::mlir::Value",
                    "getAccessed", (ins), [{ return $_op.getBuffer(); }]>,
    InterfaceMethod<"Returns the map from the indices to coordinates.",
                    "::mlir::AffineMap", "getMap">,
    InterfaceMethod<"Sets the map.", "void", "setMap",
                    (ins "::mlir::AffineMap":$map)>,
    InterfaceMethod<"Returns the map's operands.", "::mlir::OperandRange",
                    "getIndices">,
    InterfaceMethod<"Returns the map's operands, for editing.",
                    "::mlir::MutableOperandRange", "getIndicesMutable">
  ];
  let verify = [{ return ::mlir::uop::detail::verifyAccess($_op); }];
}

def UOp_BoxOpInterface : OpInterface<"BoxOpInterface"> {
  let cppNamespace = "::mlir::uop";
  let description = [{
    An op that copies between a box of a global buffer and a panel of a swizzled
    one.
  }];
  defvar Buffer = "::mlir::TypedValue<::mlir::MemRefType>";
  defvar Position = "::mlir::TypedValue<::mlir::IndexType>";
  let methods = [
    InterfaceMethod<"Returns the global buffer.", Buffer, "getArray">,
    InterfaceMethod<"Returns the coordinates of the box's first element.",
                    "::mlir::OperandRange", "getOrigin">,
    InterfaceMethod<"Returns the dimension along which rows follow each other.",
                    "uint32_t", "getRowDimension">,
    InterfaceMethod<"Returns the swizzled buffer.", Buffer, "getRing">,
    InterfaceMethod<"Returns the slot.", Position, "getSlot">,
    InterfaceMethod<"Returns the panel of that slot.", Position, "getPanel">
  ];
}

#endif // UOP_DIALECT_UOP_IR_UOPINTERFACES_TD
