//===- UOpThreadOps.td - What threads do together -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_IR_UOPTHREADOPS_TD
#define UOP_DIALECT_UOP_IR_UOPTHREADOPS_TD

def UOp_SpecialOp : UOp_Op<"special", [Pure, UOp_InfersRanges,
    DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmResultNames"]>]> {
  let summary = "A hardware index";
  let description = [{
    `gidx` is the workgroup's index in the kernel's `grid`, and `lidx` the
    thread's index in its `block`. Dimension 0 varies fastest. On a CPU a
    workgroup is one piece of work for the thread pool.

    ```mlir
    %lidx1 = uop.special lidx 1
    ```
  }];
  let arguments = (ins UOp_SpecialKind:$kind,
                       ConfinedAttr<I32Attr, [IntNonNegative, IntMaxValue<2>]>:$dimension);
  let results = (outs Index:$result);
  let assemblyFormat = "$kind $dimension attr-dict";
  let hasVerifier = 1;
  let extraClassDeclaration = [{
    /// Returns the number of values that the index takes.
    int64_t getExtent();
  }];
}

def UOp_BarrierOp : UOp_Op<"barrier"> {
  let summary = "Waits for every thread of the workgroup";
  let description = [{
    What a thread wrote before the barrier, the others may read after it.
  }];
  let assemblyFormat = "attr-dict";
}

def UOp_ShuffleOp : UOp_Op<"shuffle", [AllTypesMatch<["value", "result"]>]> {
  let summary = "Reads a value from another lane of the warp";
  let description = [{
    Lane `i` gets the value of lane `i ^ mask`. All lanes must take part.

    ```mlir
    %other = uop.shuffle xor %x, %mask : f32
    ```
  }];
  let arguments = (ins UOp_Scalar:$value, I32:$mask);
  let results = (outs UOp_Scalar:$result);
  let assemblyFormat = "`xor` $value `,` $mask attr-dict `:` type($value)";
}

def UOp_WmmaOp : UOp_Op<"wmma", [AllTypesMatch<["c", "result"]>]> {
  let summary = "One matrix instruction";
  let description = [{
    Each lane gives its fragments of A, B and C and gets its fragment of
    `A · B + C`. The instruction's row in the target's table has the layouts.
    All lanes must take part.

    ```mlir
    %d = uop.wmma "mma_m16n8k16_f16_f32" %a, %b, %c
        : vector<8xf16>, vector<4xf16>, vector<4xf32>
    ```
  }];
  let arguments = (ins StrAttr:$instruction, UOp_Vector:$a, UOp_Vector:$b,
                       UOp_Vector:$c);
  let results = (outs UOp_Vector:$result);
  let assemblyFormat = [{
    $instruction $a `,` $b `,` $c attr-dict `:` type($a) `,` type($b) `,`
    type($c)
  }];
}

def UOp_LoadMatrixOp : UOp_Op<"load_matrix", [UOp_AccessOpInterface]> {
  let summary = "Reads 8-row matrices from shared memory into a warp";
  let description = [{
    Reads one, two or four matrices of 8 rows by 16 bytes. Lane `8m + r` gives
    the aligned address of row `r` of matrix `m`. Lane `l` gets, from each
    matrix in turn, bytes `4(l % 4)` to `4(l % 4) + 3` of row `l / 4`. With
    `transpose`, which needs 16-bit elements, it gets element `l / 4` of rows
    `2(l % 4)` and `2(l % 4) + 1`. All lanes must take part.

    ```mlir
    %a = uop.load_matrix %tile[%lane mod 16, %lane floordiv 16 * 8]
        : memref<16x24xf16, #uop.space<shared>>, vector<8xf16>
    ```
  }];
  // It has no declared effects so that it is never moved or dropped.
  let arguments = (ins UOp_Buffer:$buffer, AffineMapAttr:$map,
                       Variadic<Index>:$indices, UnitAttr:$transpose);
  let results = (outs UOp_Vector:$result);
  let assemblyFormat = [{
    (`transpose` $transpose^)? $buffer `` custom<Coordinates>($map, $indices)
    attr-dict `:` type($buffer) `,` type($result)
  }];
  let hasCanonicalizeMethod = 1;
  let hasVerifier = 1;
}

#endif // UOP_DIALECT_UOP_IR_UOPTHREADOPS_TD
