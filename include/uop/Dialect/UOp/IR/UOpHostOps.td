//===- UOpHostOps.td - Operations of host functions -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_IR_UOPHOSTOPS_TD
#define UOP_DIALECT_UOP_IR_UOPHOSTOPS_TD

def UOp_LaunchOp : UOp_Op<"launch", [
    DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "Runs a kernel";
  let description = [{
    A host function is a `func.func` that holds launches, buffers, integer
    arithmetic and `scf` loops and branches. Launches run in order.

    A kernel sees the run-time sizes of the function that launches it. Its
    argument types may round a size, as in `s1 floordiv 8 * 8`; it must then be
    launched only where that changes nothing. They may also take neighbours in a
    row as one integer, the first lowest: `memref<8x4xi32>` for `memref<8x16xi8>`.

    ```mlir
    uop.launch @copy(%in, %out) : memref<64xf32>, memref<64xf32>
    ```
  }];
  let arguments = (ins FlatSymbolRefAttr:$kernel,
                       Variadic<AnyTypeOf<[UOp_Scalar, UOp_Buffer]>>:$arguments);
  let assemblyFormat = [{
    $kernel `(` $arguments `)` attr-dict (`:` type($arguments)^)?
  }];
}

def UOp_KeepOp : UOp_Op<"keep"> {
  let summary = "A buffer that lasts from one call to the next";
  let description = [{
    Its shape is static, and its contents start undefined.

    ```mlir
    %packed = uop.keep : memref<12x768x64xf32>
    ```
  }];
  let results = (outs StaticShapeMemRefOf<[UOp_Scalar]>:$result);
  let assemblyFormat = "attr-dict `:` type($result)";
}

def UOp_OnceOp : UOp_Op<"once", [NoRegionArguments, NoTerminator, SingleBlock]> {
  let summary = "Runs host code that need not be run again";
  let description = [{
    The body runs the first time that it is reached, and again only after a call
    has failed. Running it again must change nothing.

    ```mlir
    uop.once {
      uop.launch @pack(%weights, %packed) : memref<768x768xf32>, memref<12x768x64xf32>
    }
    ```
  }];
  let regions = (region SizedRegion<1>:$region);
  let assemblyFormat = "$region attr-dict";
}

def UOp_DefineOp : UOp_Op<"define"> {
  let summary = "Gives a run-time size its value";
  let description = [{
    A size that no input's shape gives is defined once, at the top level of the
    host function and before its first use.

    ```mlir
    uop.define s3 = %count
    ```
  }];
  let arguments = (ins I32Attr:$position, Index:$value);
  let assemblyFormat = "custom<SizeName>($position) `=` $value attr-dict";
}

def UOp_SizeOp : UOp_Op<"size", [Pure]> {
  let summary = "Reads a size that can be tuned";
  let description = [{
    The value is the tuning file's, or else the default given here, or else the
    device's default for the class.

    ```mlir
    %threads = uop.size group_size "scan.threads"
    %steps = uop.size bespoke "scan.steps" default 4
    ```
  }];
  let arguments = (ins UOp_SizeClass:$kind, StrAttr:$name,
                       OptionalAttr<I64Attr>:$preset);
  let results = (outs Index:$result);
  let assemblyFormat = "$kind $name (`default` $preset^)? attr-dict";
}

def UOp_ThresholdOp : UOp_Op<"threshold", [Pure]> {
  let summary = "Tests whether a value reaches a size that can be tuned";
  let description = [{
    ```mlir
    %long = uop.threshold "sum_0.long_rows" default 32 <= %length
    ```
  }];
  let arguments = (ins StrAttr:$name, I64Attr:$preset, Index:$value);
  let results = (outs I1:$result);
  let assemblyFormat = "$name `default` $preset ` ` `<` `` `=` $value attr-dict";
}

def UOp_MaxSizeOp : UOp_Op<"max_size", [Pure]> {
  let summary = "Reads the device's limit for a class of sizes";
  let description = [{
    ```mlir
    %bytes = uop.max_size shared_memory
    ```
  }];
  let arguments = (ins UOp_SizeClass:$kind);
  let results = (outs Index:$result);
  let assemblyFormat = "$kind attr-dict";
}

def UOp_AssertOp : UOp_Op<"assert"> {
  let summary = "Fails the call unless a condition holds";
  let description = [{
    The error has the op's location and the message, in which `{0}`, `{1}` and
    so on stand for the values. In a kernel, a thread that fails touches no more
    memory.

    ```mlir
    uop.assert %same, "{0} rows, but {1} labels"(%rows, %labels) : index, index
    ```
  }];
  let arguments = (ins I1:$condition, StrAttr:$message,
                       Variadic<AnySignlessIntegerOrIndex>:$values);
  let assemblyFormat = [{
    $condition `,` $message (`` `(` $values^ `)` `:` type($values))? attr-dict
  }];
}

#endif // UOP_DIALECT_UOP_IR_UOPHOSTOPS_TD
