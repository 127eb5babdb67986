//===- UOpFailureOps.td - Checks in kernels -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_IR_UOPFAILUREOPS_TD
#define UOP_DIALECT_UOP_IR_UOPFAILUREOPS_TD

def UOp_CheckOp : UOp_Op<"check", [
    AllTypesMatch<["value", "other", "result"]>, ConditionallySpeculatable,
    NoMemoryEffect]> {
  let summary = "Passes on an index or a divisor, and fails the call if it is bad";
  let description = [{
    An `index` must lie from 0 to below the second operand. A `divisor` must not
    be zero, and the second operand is the dividend that the message shows.

    A bad value fails the call where the gate is on. In its place the result is
    a harmless one, whatever the gate: the divisor 1, or an index that is inside,
    or 0 if none is. The thread goes on, so passes treat the op as arithmetic,
    and drop it if nothing uses its result.

    ```mlir
    %row = uop.check index %i, %rows : index
    %safe = uop.check divisor %d, %x if %inside : vector<4xi32>, i1
    ```
  }];
  let arguments = (ins UOp_CheckKind:$kind, UOp_Value:$value, UOp_Value:$other,
                       Optional<UOp_Gate>:$gate);
  let results = (outs UOp_Value:$result);
  let assemblyFormat = [{
    $kind $value `,` $other (`if` $gate^)? attr-dict `:` type($value)
    (`,` type($gate)^)?
  }];
  let hasFolder = 1;
  let hasVerifier = 1;
  let extraClassDeclaration = [{
    Speculation::Speculatability getSpeculatability();
  }];
}

def UOp_FailOp : UOp_Op<"fail"> {
  let summary = "Fails the call, and goes on";
  let description = [{
    Records its location, message and values, unless a failure has already been
    recorded. `uop-legalize` leaves this op of each check and assert in a kernel.

    ```mlir
    uop.fail "cannot divide {0} by zero"(%x)
    ```
  }];
  let arguments = (ins StrAttr:$message, Variadic<I64>:$values);
  let assemblyFormat = "$message (`` `(` $values^ `)`)? attr-dict";
}

def UOp_FailedOp : UOp_Op<"failed"> {
  let summary = "Tests whether a failure has been recorded";
  let description = [{
    With `earlier`, it need not see the failures of this launch.

    ```mlir
    %skip = uop.failed earlier
    ```
  }];
  let arguments = (ins UnitAttr:$earlier);
  let results = (outs I1:$result);
  let assemblyFormat = "(`earlier` $earlier^)? attr-dict";
}

#endif // UOP_DIALECT_UOP_IR_UOPFAILUREOPS_TD
