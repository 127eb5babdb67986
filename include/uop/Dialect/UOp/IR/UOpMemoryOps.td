//===- UOpMemoryOps.td - Indices, buffers and accesses --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_IR_UOPMEMORYOPS_TD
#define UOP_DIALECT_UOP_IR_UOPMEMORYOPS_TD

def UOp_IndexOp : UOp_Op<"index", [Pure, UOp_InfersRanges]> {
  let summary = "An affine function of index values";
  let description = [{
    Unlike `affine.apply`, it takes any index value, and it is simplified with
    the bounds of its operands.

    ```mlir
    %row = uop.index %i * 16 + %j floordiv 4
    ```
  }];
  let arguments = (ins AffineMapAttr:$map, Variadic<Index>:$indices);
  let results = (outs Index:$result);
  let hasCustomAssemblyFormat = 1;
  let hasCanonicalizeMethod = 1;
  let hasFolder = 1;
  let hasVerifier = 1;
}

def UOp_GateOp : UOp_Op<"gate", [Pure]> {
  let summary = "Tests that affine functions are all non-negative";
  let description = [{
    Conditions that the bounds of the operands prove are removed.

    ```mlir
    %inside = uop.gate %i - 1 >= 0, -%i + 56 >= 0
    ```
  }];
  let arguments = (ins AffineMapAttr:$map, Variadic<Index>:$indices);
  let results = (outs I1:$result);
  let hasCustomAssemblyFormat = 1;
  let hasCanonicalizeMethod = 1;
  let hasFolder = 1;
  let hasVerifier = 1;
}

def UOp_BufferOp : UOp_Op<"buffer"> {
  let summary = "Memory of a workgroup or of a thread";
  let description = [{
    The memref's space is `shared` or `register`. The contents start undefined.

    A `swizzled` buffer holds slots of panels of rows of columns. A panel has a
    multiple of 8 rows, of 32, 64 or 128 bytes. The target permutes the 16-byte
    pieces of each row to avoid bank conflicts, which programs do not see.

    With `arrivals`, each `i64` is a signal, which completes a phase whenever that
    many warps and boxes have arrived. A `clustered` one waits for those of every
    workgroup in the cluster.

    ```mlir
    %sums = uop.buffer : memref<8xf32, #uop.space<shared>>
    ```
  }];
  let arguments = (ins UnitAttr:$swizzled,
                       OptionalAttr<ConfinedAttr<I64Attr, [IntPositive,
                                                           IntMaxValue<1024>]>>:$arrivals,
                       UnitAttr:$clustered);
  let results = (outs Res<UOp_Buffer, "", [MemAlloc]>:$result);
  let builders = [OpBuilder<(ins "ArrayRef<int64_t>":$shape,
                                 "Type":$elementType, "Space":$space)>];
  let assemblyFormat = "attr-dict `:` type($result)";
  let hasVerifier = 1;
}

def UOp_LoadOp : UOp_Op<"load", [
    AttrSizedOperandSegments, ConditionallySpeculatable, UOp_AccessOpInterface,
    DeclareOpInterfaceMethods<MemoryEffectsOpInterface>]> {
  let summary = "Reads a buffer or tile, under a gate";
  let description = [{
    Where the gate is off nothing is read, and the result is the `else` value,
    or is unspecified if there is none. A vector is the run of elements that
    starts at the coordinates, in row-major order. Its gate may have one bit
    for each lane. `alignment` promises the address's alignment in bytes.

    ```mlir
    %x = uop.load %in[%i - 1, %j] if %inside else %zero : memref<56x56xf32>
    %v = uop.load %in[%i, %j * 4] : memref<56x56xf32>, vector<4xf32>
    ```
  }];
  let arguments = (ins AnyTypeOf<[UOp_Buffer, UOp_TileType]>:$buffer,
                       AffineMapAttr:$map, Variadic<Index>:$indices,
                       Optional<UOp_Gate>:$gate, Optional<UOp_Value>:$fill,
                       OptionalAttr<I64Attr>:$alignment);
  let results = (outs UOp_Value:$result);
  let builders = [OpBuilder<(ins "Value":$buffer, "AffineMap":$map,
                                 "ValueRange":$indices,
                                 CArg<"Value", "{}">:$gate,
                                 CArg<"Value", "{}">:$fill)>];
  let hasCustomAssemblyFormat = 1;
  let hasCanonicalizeMethod = 1;
  let hasVerifier = 1;
  let extraClassDeclaration = [{
    Speculation::Speculatability getSpeculatability();
  }];
}

def UOp_StoreOp : UOp_Op<"store", [
    AttrSizedOperandSegments, UOp_AccessOpInterface]> {
  let summary = "Writes a buffer, under a gate";
  let description = [{
    Vectors, gates and `alignment` are as for `uop.load`.

    ```mlir
    uop.store %x, %out[%i, %j] if %inside : memref<56x56xf32>
    ```
  }];
  let arguments = (ins UOp_Value:$value,
                       Arg<UOp_Buffer, "the buffer written", [MemWrite]>:$buffer,
                       AffineMapAttr:$map, Variadic<Index>:$indices,
                       Optional<UOp_Gate>:$gate,
                       OptionalAttr<I64Attr>:$alignment);
  let builders = [OpBuilder<(ins "Value":$value, "Value":$buffer,
                                 "AffineMap":$map, "ValueRange":$indices,
                                 CArg<"Value", "{}">:$gate)>];
  let hasCustomAssemblyFormat = 1;
  let hasCanonicalizeMethod = 1;
  let hasVerifier = 1;
}

def UOp_ViewOp : UOp_Op<"view"> {
  let summary = "Reads one slot of a buffer as a tile";
  let description = [{
    The first dimension of the buffer counts slots. The tile may be narrower
    than a slot. In a swizzled buffer, its columns run through the slot's panels.
    The slot must not be written while the tile is in use.

    ```mlir
    %t = uop.view %ring[%slot]
        : memref<3x64x40xf16, #uop.space<shared>> -> !uop.tile<64x32xf16>
    ```
  }];
  let arguments = (ins Arg<UOp_Buffer, "the ring of slots", [MemRead]>:$buffer,
                       Index:$slot);
  let results = (outs UOp_TileType:$result);
  let assemblyFormat = [{
    $buffer `[` $slot `]` attr-dict `:` type($buffer) `->`
    qualified(type($result))
  }];
  let hasVerifier = 1;
}

def UOp_CopyAsyncOp : UOp_Op<"copy_async", [AttrSizedOperandSegments]> {
  let summary = "Starts a copy from global to shared memory";
  let description = [{
    Copies `count` consecutive elements: 4, 8 or 16 bytes, aligned to their
    size at both ends. Where the gate is off it reads nothing and writes zeros.
    The data arrive by the `uop.wait` that covers the copy, and other threads
    see them after a barrier that follows it.

    ```mlir
    uop.copy_async 8 from %a[%i, %k * 8] to %ring[%slot, %i, %k * 8] if %inside
        : memref<64x32xf16>, memref<3x64x40xf16, #uop.space<shared>>
    ```
  }];
  let arguments = (ins I64Attr:$count,
                       Arg<UOp_Buffer, "the buffer read", [MemRead]>:$source,
                       AffineMapAttr:$source_map, Variadic<Index>:$source_indices,
                       Arg<UOp_Buffer, "the buffer written", [MemWrite]>:$dest,
                       AffineMapAttr:$dest_map, Variadic<Index>:$dest_indices,
                       Optional<I1>:$gate);
  let assemblyFormat = [{
    $count `from` $source `` custom<Coordinates>($source_map, $source_indices)
    `to` $dest `` custom<Coordinates>($dest_map, $dest_indices) (`if` $gate^)?
    attr-dict `:` type($source) `,` type($dest)
  }];
  let hasCanonicalizeMethod = 1;
  let hasVerifier = 1;
}

#endif // UOP_DIALECT_UOP_IR_UOPMEMORYOPS_TD
