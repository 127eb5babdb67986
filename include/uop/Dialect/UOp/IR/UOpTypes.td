//===- UOpTypes.td - Types of the uop dialect -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_IR_UOPTYPES_TD
#define UOP_DIALECT_UOP_IR_UOPTYPES_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinTypeInterfaces.td"
include "uop/Dialect/UOp/IR/UOpDialect.td"

def UOp_TileType : TypeDef<UOp_Dialect, "Tile", [ShapedTypeInterface]> {
  let mnemonic = "tile";
  let summary = "An immutable box of elements";
  let description = [{
    A tile is a value: `uop.stage` computes it and `uop.load` reads it. Where
    it lives and which thread holds which element are properties of the op that
    defines it. Example: `!uop.tile<128x64xbf16>`.
  }];
  let parameters = (ins ArrayRefParameter<"int64_t">:$shape,
                        "Type":$elementType);
  let builders = [
    TypeBuilderWithInferredContext<(ins "ArrayRef<int64_t>":$shape,
                                        "Type":$elementType), [{
      return $_get(elementType.getContext(), shape, elementType);
    }]>
  ];
  let hasCustomAssemblyFormat = 1;
  let genVerifyDecl = 1;
  let extraClassDeclaration = [{
    bool hasRank() const { return true; }
    ShapedType cloneWith(std::optional<ArrayRef<int64_t>> shape,
                         Type elementType) const {
      return get(shape.value_or(getShape()), elementType);
    }
  }];
}

#endif // UOP_DIALECT_UOP_IR_UOPTYPES_TD
