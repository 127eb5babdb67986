//===- UOpKernelOps.td - Kernels, their ranges and tiles ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_IR_UOPKERNELOPS_TD
#define UOP_DIALECT_UOP_IR_UOPKERNELOPS_TD

def UOp_KernelOp : UOp_Op<"kernel", [
    FunctionOpInterface, HasParent<"ModuleOp">, IsolatedFromAbove,
    NoTerminator, SingleBlock]> {
  let summary = "A function that runs on a device";
  let description = [{
    The arguments are scalars and contiguous buffers. A buffer that the kernel
    writes overlaps no other, and on a GPU each is aligned to 16 bytes.

    `schedule` holds steps that are yet to be applied. With `block`, each
    thread of a workgroup runs the body and takes its own value of every
    thread-bound axis. With `grid`, each workgroup runs it. `tf32` allows
    f32 products to be rounded to TF32, and `precise` keeps steps from skipping
    what a mask hides, and from flushing denormals. A `guarded` kernel does nothing after an earlier one has
    failed.

    `producers` asks `uop-pipeline` for a `uop.producer`, and `persistent` asks
    `uop-gpu-dims` for at most that many workgroups. Each `cluster` workgroups in
    a row along dimension 0 run at the same time.

    `expected` tells the cost model what each run-time size is likely to be,
    with 0 for no idea. The `grid` may be a `#uop.shape`, of fewer than 2³¹
    workgroups.

    In a kernel with no axes the `block` may be a `#uop.shape` too. A kernel with
    a `block` may take buffers in `shared` space, which each workgroup gets for
    itself, undefined. A host function passes a `uop.buffer` for each.

    ```mlir
    uop.kernel @copy(%in: memref<64xf32>, %out: memref<64xf32>) {
      uop.range %i = loop 0 : 64 {
        %x = uop.load %in[%i] : memref<64xf32>
        uop.store %x, %out[%i] : memref<64xf32>
      }
    }
    ```
  }];
  defvar Dimensions = ConfinedAttr<DenseI64ArrayAttr,
      [DenseArrayCount<3>, DenseArrayStrictlyPositive<DenseI64ArrayAttr>]>;
  defvar Count = OptionalAttr<ConfinedAttr<I64Attr, [IntPositive,
                                                     IntMaxValue<65535>]>>;
  let arguments = (ins SymbolNameAttr:$sym_name,
                       TypeAttrOf<FunctionType>:$function_type,
                       OptionalAttr<DictArrayAttr>:$arg_attrs,
                       OptionalAttr<DictArrayAttr>:$res_attrs,
                       OptionalAttr<UOp_ScheduleAttr>:$schedule,
                       OptionalAttr<AnyAttrOf<[Dimensions, UOp_ShapeAttr]>>:$grid,
                       OptionalAttr<AnyAttrOf<[Dimensions, UOp_ShapeAttr]>>:$block,
                       OptionalAttr<DenseI64ArrayAttr>:$expected,
                       Count:$producers, Count:$persistent, Count:$cluster,
                       UnitAttr:$tf32, UnitAttr:$precise, UnitAttr:$guarded);
  let regions = (region SizedRegion<1>:$region);
  let skipDefaultBuilders = 1;
  let builders = [OpBuilder<(ins "StringRef":$name, "TypeRange":$arguments)>];
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
  let extraClassDeclaration = [{
    ArrayRef<Type> getArgumentTypes() { return getFunctionType().getInputs(); }
    ArrayRef<Type> getResultTypes() { return {}; }
    Region *getCallableRegion() { return &getRegion(); }

    /// Returns the three extents of the grid; ones if there is none.
    SmallVector<AffineExpr, 3> getGridSizes();
    void setGridSizes(ArrayRef<AffineExpr> sizes);
    /// Returns the three extents of the block; ones if there is none.
    SmallVector<AffineExpr, 3> getBlockSizes();
    void setBlockSizes(ArrayRef<int64_t> sizes);
    /// Returns the same with the threads that a producer adds.
    SmallVector<AffineExpr, 3> getLaunchedBlockSizes();
    ProducerOp getProducer();
    /// Returns the threads in the block, unless their number is dynamic.
    std::optional<int64_t> getNumThreads();
    /// Returns the largest number that is known to divide that.
    int64_t getThreadDivisor();
    /// Returns the numbers of the run-time sizes that the kernel mentions, in
    /// rising order. A launch passes them after the arguments.
    SmallVector<unsigned> getSizeParameters();
  }];
}

def UOp_YieldOp : UOp_Op<"yield", [
    ParentOneOf<["RangeOp", "ReduceOp", "StageOp"]>, Pure, ReturnLike,
    Terminator]> {
  let summary = "Ends a region of a range, reduce or stage";
  let description = [{
    Gives the carried values of a range, the terms of a reduce, the results of
    a combiner, or the elements of a stage.
  }];
  let arguments = (ins Variadic<AnyType>:$values);
  let builders = [OpBuilder<(ins), [{ /* Yields nothing. */ }]>];
  let assemblyFormat = "attr-dict ($values^ `:` type($values))?";
}

class UOp_AxisOp<string mnemonic, list<Trait> traits = []>
    : UOp_Op<mnemonic, traits # [
        RecursiveMemoryEffects, RecursivelySpeculatable, UOp_AxisOpInterface,
        UOp_InfersRanges,
        DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmBlockArgumentNames"]>
      ]> {
  let skipDefaultBuilders = 1;
  let hasCustomAssemblyFormat = 1;
  let hasRegionVerifier = 1;
}

def UOp_RangeOp : UOp_AxisOp<"range", [
    AllTypesMatch<["inits", "results"]>,
    DeclareOpInterfaceMethods<LoopLikeOpInterface, [
      "getInitsMutable", "getLoopResults", "getRegionIterArgs",
      "getYieldedValuesMutable"]>,
    DeclareOpInterfaceMethods<RegionBranchOpInterface,
                              ["getEntrySuccessorOperands"]>]> {
  let summary = "Runs its body for each point of its axes";
  let description = [{
    The last axis varies fastest. A range may carry scalars, vectors and tiles
    from one iteration to the next; its axes are then `reduce`, `unroll` or
    `thread`. Those kinds run their points in order, and so does `loop` unless the
    points are provably independent. Any other kind promises that they are.
    `ordered` keeps the axes from being sorted, and `depth` asks
    `uop-pipeline` for that many slots.

    ```mlir
    %sum = uop.range %k = reduce 0 : 8 carry(%acc = %zero) -> f32 {
      %x = uop.load %in[%k] : memref<8xf32>
      %next = arith.addf %acc, %x : f32
      uop.yield %next : f32
    }
    ```
  }];
  let arguments = (ins UOp_AxisArrayAttr:$axes, Variadic<AnyType>:$inits,
                       UnitAttr:$ordered,
                       OptionalAttr<ConfinedAttr<I64Attr, [IntPositive]>>:$depth);
  let results = (outs Variadic<AnyTypeOf<[UOp_Value, UOp_TileType]>>:$results);
  let regions = (region SizedRegion<1>:$region);
  // The body gets a terminator only if nothing is carried.
  let builders = [OpBuilder<(ins "ArrayRef<AxisAttr>":$axes,
                                 CArg<"ValueRange", "{}">:$inits)>];
  // The interfaces check what the body yields.
  let hasRegionVerifier = 0;
}

def UOp_StopOp : UOp_Op<"stop"> {
  let summary = "Lets a range end early";
  let description = [{
    Promises that the iterations of the range around it change nothing from the
    first in which the gate is off. They need not run. All threads of a
    workgroup must agree on the gate.

    ```mlir
    uop.stop unless %visible
    ```
  }];
  let arguments = (ins I1:$gate);
  let assemblyFormat = "`unless` $gate attr-dict";
}

def UOp_ReduceOp : UOp_AxisOp<"reduce", [
    AllTypesMatch<["initial", "results"]>,
    DeclareOpInterfaceMethods<LoopLikeOpInterface>]> {
  let summary = "Combines the terms that its body yields";
  let description = [{
    Each result starts as its initial value and takes in one term for each
    point of the axes. With named combiners, one for each result, the terms may
    be combined in any order. `warps` asks `uop-tensor-cores` for the matrix
    unit, and with `warpgroups` it counts those.

    ```mlir
    %s = uop.reduce add %k = reduce 2 : 64 init %zero : f32 {
      %x = uop.load %in[%k] : memref<64xf32>
      uop.yield %x : f32
    }
    ```

    Otherwise a `combine` region takes the accumulators and then the terms, and
    yields the new accumulators. It sees the terms in order.

    ```mlir
    %d = uop.reduce %k = reduce 0 : 4 init %start : i8 {
      %x = uop.load %in[%k] : memref<4xi8>
      uop.yield %x : i8
    } combine {
    ^bb0(%acc: i8, %term: i8):
      %next = arith.subi %acc, %term : i8
      uop.yield %next : i8
    }
    ```
  }];
  let arguments = (ins UOp_AxisArrayAttr:$axes, Variadic<UOp_Value>:$initial,
      OptionalAttr<TypedArrayAttrBase<Vector_CombiningKindAttr,
                                      "an array of combining kinds">>:$kinds,
      UnitAttr:$ordered,
      OptionalAttr<ConfinedAttr<DenseI64ArrayAttr, [DenseArrayCount<2>,
          DenseArrayStrictlyPositive<DenseI64ArrayAttr>]>>:$warps,
      UnitAttr:$warpgroups);
  let results = (outs Variadic<UOp_Value>:$results);
  let regions = (region SizedRegion<1>:$region, MaxSizedRegion<1>:$combiner);
  // The body is left empty, and so is the combiner region.
  let builders = [OpBuilder<(ins "ArrayRef<AxisAttr>":$axes, "ValueRange":$inits,
                                 "ArrayRef<vector::CombiningKind>":$kinds)>];
  let hasCanonicalizeMethod = 1;
  let extraClassDeclaration = [{
    /// Whether the terms may be combined in any order.
    bool isReorderable() { return getCombiner().empty(); }
    /// Returns the named combiners; none if there is a combiner region.
    SmallVector<vector::CombiningKind> getKindList();
  }];
}

def UOp_StageOp : UOp_AxisOp<"stage", [
    DeclareOpInterfaceMethods<LoopLikeOpInterface>]> {
  let summary = "Computes tiles element by element";
  let description = [{
    The body yields the element of each tile at the coordinates that `at`
    gives, which default to the axes themselves. Points that fall outside the
    tile are dropped.

    The kinds of the axes, together with `at`, are the tile's layout: they say
    which thread computes, and in `register` space holds, each element. Passes
    choose for axes that are still `placeholder`.

    ```mlir
    %t = uop.stage shared %i = placeholder 3 : 16, %k = placeholder 4 : 32
        -> !uop.tile<16x32xf16> {
      %x = uop.load %a[%row * 16 + %i, %k] : memref<64x32xf16>
      uop.yield %x : f16
    }
    ```
  }];
  let arguments = (ins UOp_AxisArrayAttr:$axes, UOp_SpaceAttr:$space,
                       AffineMapAttr:$layout, UnitAttr:$ordered);
  let results = (outs Variadic<UOp_TileType>:$results);
  let regions = (region SizedRegion<1>:$region);
  // The tiles' shape is the axes' largest extents. The body is left empty.
  let builders = [OpBuilder<(ins "ArrayRef<AxisAttr>":$axes, "Space":$space,
                                 "TypeRange":$elementTypes)>];
  let hasCanonicalizeMethod = 1;
  let extraClassDeclaration = [{
    ArrayRef<int64_t> getShape() {
      return cast<TileType>(getResult(0).getType()).getShape();
    }
  }];
}

def UOp_DotOp : UOp_Op<"dot", [AllTypesMatch<["c", "result"]>, Pure]> {
  let summary = "Multiplies whole tiles on the matrix unit";
  let description = [{
    Computes `a · b + c` with the named matrix instruction, on a grid of warps.
    `a` is M×K and `b` is K×N, or the reverse where they are transposed. `c`
    and the result are register tiles in the instruction's layout. `b` is in
    shared memory, and `a` is there or in registers.

    ```mlir
    %d = uop.dot "mma_m16n8k16_f16_f32" %a, %b, %c {warps = array<i64: 2, 2>}
        : !uop.tile<64x32xf16>, !uop.tile<32x64xf16>, !uop.tile<64x64xf32>
    ```
  }];
  let arguments = (ins StrAttr:$instruction, UOp_TileType:$a, UOp_TileType:$b,
      UOp_TileType:$c,
      ConfinedAttr<DenseI64ArrayAttr, [DenseArrayCount<2>,
          DenseArrayStrictlyPositive<DenseI64ArrayAttr>]>:$warps,
      UnitAttr:$transpose_a, UnitAttr:$transpose_b);
  let results = (outs UOp_TileType:$result);
  let assemblyFormat = [{
    $instruction $a `,` $b `,` $c attr-dict `:` qualified(type($a)) `,`
    qualified(type($b)) `,` qualified(type($c))
  }];
  let hasVerifier = 1;
}

def UOp_PackedDotOp : UOp_Op<"packed_dot", !listconcat(ElementwiseMappable.traits, [
    AllTypesMatch<["a", "b"]>, AllTypesMatch<["c", "result"]>, Pure,
    SameOperandsAndResultShape])> {
  let summary = "Adds the products of the narrow elements in two words";
  let description = [{
    Each `i32` of `a` and `b` holds two `bf16`s or `i16`s, or four `i8`s. With
    `u8i8`, those of `a` are unsigned. The products of matching elements are added
    to `c`, which is `f32` for `bf16` and otherwise `i32`. Denormal floats may
    count as zero. Only C has this op.

    ```mlir
    %sum = uop.packed_dot i8 %a, %b, %c : vector<4xi32>, vector<4xi32>
    ```
  }];
  let arguments = (ins UOp_PackedKind:$kind, UOp_Value:$a, UOp_Value:$b,
                       UOp_Value:$c);
  let results = (outs UOp_Value:$result);
  let assemblyFormat = [{
    $kind $a `,` $b `,` $c attr-dict `:` type($a) `,` type($c)
  }];
  let hasVerifier = 1;
  let extraClassDeclaration = [{
    /// Returns the bits of one element.
    static unsigned getElementWidth(PackedKind kind) {
      return kind == PackedKind::BF16 || kind == PackedKind::I16 ? 16 : 8;
    }
  }];
}

#endif // UOP_DIALECT_UOP_IR_UOPKERNELOPS_TD
