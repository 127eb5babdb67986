//===- UOpThreadOps.td - What threads do together -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_IR_UOPTHREADOPS_TD
#define UOP_DIALECT_UOP_IR_UOPTHREADOPS_TD

// Passes pad, repeat and share out the body of an op with axes, and choose the
// launch of a kernel that lacks one. Either would change what these ops do.
def UOp_InProgramForm : PredOpTrait<
    "it is in a kernel with a 'grid' and a 'block', and in no op with axes",
    CPred<"::mlir::uop::detail::isInProgramForm(&$_op)">>;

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
    AffineExpr getSize();
  }];
}

def UOp_QueryOp : UOp_Op<"query", [Pure, UOp_InProgramForm]> {
  let summary = "A number that follows from the launch";
  let description = [{
    `block_size` and `grid_size` count the threads of a workgroup and the
    workgroups along a dimension. `global_index` is `gidx * block_size + lidx`,
    and `global_size` is the number of its values.

    A warp is `warp_size` threads in a row, with dimension 0 varying fastest,
    and `lane` is a thread's place in it. These two take no dimension.

    ```mlir
    %i = uop.query global_index 0
    %lane = uop.query lane
    ```
  }];
  let arguments = (ins UOp_QueryKind:$kind, OptionalAttr<
      ConfinedAttr<I32Attr, [IntNonNegative, IntMaxValue<2>]>>:$dimension);
  let results = (outs Index:$result);
  let assemblyFormat = "$kind ($dimension^)? attr-dict";
  let hasVerifier = 1;
}

def UOp_BarrierOp : UOp_Op<"barrier"> {
  let summary = "Waits for every thread of the workgroup";
  let description = [{
    What a thread wrote before the barrier, the others may read after it.
  }];
  let assemblyFormat = "attr-dict";
}

def UOp_WarpBarrierOp : UOp_Op<"warp_barrier", [UOp_InProgramForm]> {
  let summary = "Waits for every lane of the warp";
  let description = [{
    What a lane wrote before the barrier, the others may read after it.
  }];
  let assemblyFormat = "attr-dict";
}

def UOp_FenceOp : UOp_Op<"fence", [UOp_InProgramForm]> {
  let summary = "Orders a thread's accesses around its atomics";
  let description = [{
    Let one thread pass a fence and then update an element atomically, and let
    another see that update by an atomic and then pass a fence. What the first
    did before its fence then precedes what the second does after its own. If
    the threads are in different workgroups, both fences must be `device`.

    ```mlir
    uop.fence device
    ```
  }];
  let arguments = (ins UOp_FenceScope:$scope);
  let assemblyFormat = "$scope attr-dict";
}

defvar UOp_ElementType =
    "::llvm::cast<::mlir::ShapedType>($_self).getElementType()";
class UOp_IsElement<string name> : TypesMatchWith<
    name # " is an element of the buffer", "buffer", name, UOp_ElementType>;

def UOp_AtomicOp : UOp_Op<"atomic", [
    AttrSizedOperandSegments, UOp_AccessOpInterface, UOp_InProgramForm,
    UOp_IsElement<"value">, UOp_IsElement<"result">,
    OptionalTypesMatchWith<"expected is an element of the buffer", "buffer",
                           "expected", UOp_ElementType>]> {
  let summary = "Updates an element at once, and returns its old value";
  let description = [{
    The buffer is global or shared, and holds `i32` or `i64`; `add` also takes
    `f32` and `f64`. `cas` stores the value only if it finds the one expected.
    An atomic orders no other access: `uop.fence` does that.

    ```mlir
    %slot = uop.atomic add %tail[], %one : memref<i32>
    %seen = uop.atomic cas %owner[%i], %me expecting %nobody : memref<64xi32>
    ```
  }];
  let arguments = (ins UOp_AtomicKind:$kind,
      Arg<UOp_Buffer, "the buffer updated", [MemRead, MemWrite]>:$buffer,
      AffineMapAttr:$map, Variadic<Index>:$indices, UOp_Scalar:$value,
      Optional<UOp_Scalar>:$expected);
  let results = (outs AnyTypeOf<[I32, I64, F32, F64]>:$result);
  let assemblyFormat = [{
    $kind $buffer `` custom<Coordinates>($map, $indices) `,` $value
    (`expecting` $expected^)? attr-dict `:` type($buffer)
  }];
  let hasVerifier = 1;
}

def UOp_ShuffleOp : UOp_Op<"shuffle", [AllTypesMatch<["value", "result"]>]> {
  let summary = "Reads a value from another lane of the warp";
  let description = [{
    In a warp of `W` lanes, lane `i` gets the value of lane `mask & (W - 1)`
    (`indexed`), `i + mask` (`down`), `i - mask` (`up`) or `i ^ mask` (`xor`).
    In the last three it keeps its own value if `mask` is negative or there is
    no such lane. All lanes must take part.

    ```mlir
    %other = uop.shuffle xor %x, %mask : f32
    ```
  }];
  let arguments = (ins UOp_ShuffleKind:$kind, UOp_Scalar:$value, I32:$mask);
  let results = (outs UOp_Scalar:$result);
  let builders = [OpBuilder<(ins "Value":$value, "Value":$mask), [{
    build($_builder, $_state, ShuffleKind::Xor, value, mask);
  }]>];
  let assemblyFormat = "$kind $value `,` $mask attr-dict `:` type($value)";
}

def UOp_VoteOp : UOp_Op<"vote", [UOp_InProgramForm]> {
  let summary = "Tests a condition across the warp";
  let description = [{
    Tells each lane whether `any` or `all` of them meet the condition. All
    lanes must take part.

    ```mlir
    %done = uop.vote all %converged
    ```
  }];
  let arguments = (ins UOp_VoteKind:$kind, I1:$condition);
  let results = (outs I1:$result);
  let assemblyFormat = "$kind $condition attr-dict";
}

def UOp_BallotOp : UOp_Op<"ballot", [UOp_InProgramForm]> {
  let summary = "Gathers a condition from every lane of the warp";
  let description = [{
    Bit `i` of the result is the condition in lane `i`, and the bits past the
    warp are zero. All lanes must take part.

    ```mlir
    %lanes = uop.ballot %found
    ```
  }];
  let arguments = (ins I1:$condition);
  let results = (outs I64:$result);
  let assemblyFormat = "$condition attr-dict";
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
