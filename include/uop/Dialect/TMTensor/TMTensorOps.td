//===- TMTensorOps.td - torch-mlir's ops beyond linalg --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Bytecode holds an op's attributes in order of their names, so each op must
// have exactly those that torch-mlir gives it.
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_TMTENSOR_TMTENSOROPS_TD
#define UOP_DIALECT_TMTENSOR_TMTENSOROPS_TD

include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def TMTensor_Dialect : Dialect {
  let name = "tm_tensor";
  let cppNamespace = "::mlir::uop::tm_tensor";
  let summary = "The ops that torch-mlir leaves among linalg";
}

class TMTensor_Op<string mnemonic, dag attributes, string format>
    : Op<TMTensor_Dialect, mnemonic, [AttrSizedOperandSegments]> {
  let arguments = !con((ins Variadic<AnyRankedTensor>:$inputs,
                            Variadic<AnyRankedTensor>:$outputs), attributes);
  let results = (outs Variadic<AnyRankedTensor>:$results);
  defvar operands = [{
    (`ins` `(` $inputs^ `:` type($inputs) `)`)?
    `outs` `(` $outputs `:` type($outputs) `)`
  }];
  string body = "";
  let assemblyFormat = format # operands # body # " `->` type($results)";
  let hasVerifier = 1;
}

class TMTensor_RegionOp<string mnemonic, dag attributes, string format>
    : TMTensor_Op<mnemonic, attributes, format> {
  let regions = (region SizedRegion<1>:$region);
  let body = "$region";
}

def TMTensor_AttentionOp : TMTensor_Op<"attention", (ins), "attr-dict"> {
  let summary = "Scaled dot-product attention";
  let description = [{
    The inputs are queries, keys, values and perhaps a mask. A mask of floats is
    added to the scores, and one of `i1` says which of them count.
  }];
}

def TMTensor_ScanOp : TMTensor_RegionOp<"scan",
    (ins I64Attr:$dimension, BoolAttr:$inclusive),
    "`dimension` `(` $dimension `)` `inclusive` `(` $inclusive `)` attr-dict"> {
  let summary = "Combines each prefix along a dimension";
  let description = [{
    The region takes the result so far and the next element. An exclusive scan
    starts from the second output, which becomes the last value that the region
    gave.
  }];
}

def TMTensor_ScatterOp : TMTensor_RegionOp<"scatter",
    (ins DenseI64ArrayAttr:$dimension_map,
         DefaultValuedAttr<BoolAttr, "true">:$unique_indices),
    "attr-dict `unique_indices` `(` $unique_indices `)`"> {
  let summary = "Combines slices into a tensor, one after another";
  let description = [{
    The inputs are the slices, which span the output's last dimensions, and a
    row for each of its offsets along the dimensions in `dimension_map`. The
    region takes the new element and the current one.
  }];
}

def TMTensor_SortOp : TMTensor_RegionOp<"sort", (ins I64Attr:$dimension),
    "attr-dict `dimension` `(` $dimension `)`"> {
  let summary = "Sorts tensors together along a dimension";
  let description = [{
    The region takes two elements of each output, and says whether they are in
    order.
  }];
}

def TMTensor_TopkOp : TMTensor_RegionOp<"topk", (ins I64Attr:$dimension),
    "attr-dict `dimension` `(` $dimension `)`"> {
  let summary = "Keeps the best values along a dimension, and their indices";
  let description = [{
    The inputs are values and perhaps their indices. They compete with those
    that the outputs hold. The region says whether its first argument is the
    better; of equals, the one with the lower index is.
  }];
}

def TMTensor_YieldOp : Op<TMTensor_Dialect, "yield", [
    Pure, Terminator,
    ParentOneOf<["ScanOp", "ScatterOp", "SortOp", "TopkOp"]>]> {
  let summary = "Gives the result of a region";
  let arguments = (ins AnyType:$value);
  let assemblyFormat = "attr-dict $value `:` type($value)";
}

#endif // UOP_DIALECT_TMTENSOR_TMTENSOROPS_TD
