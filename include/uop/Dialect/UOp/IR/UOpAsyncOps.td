//===- UOpAsyncOps.td - Ops that run beside their threads --*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_IR_UOPASYNCOPS_TD
#define UOP_DIALECT_UOP_IR_UOPASYNCOPS_TD

def UOp_CommitOp : UOp_Op<"commit"> {
  let summary = "Closes a group of asynchronous ops";
  let description = [{
    The ops of one queue that this thread started since its last commit, which
    may be none, become one group. The queues are `copies` (the default) for
    `uop.copy_async`, `products` for `uop.wgmma` and `stores` for
    `uop.store_box`.
  }];
  let arguments = (ins DefaultValuedAttr<UOp_Queue, "Queue::Copies">:$queue);
  let assemblyFormat = "($queue^)? attr-dict";
}

def UOp_WaitOp : UOp_Op<"wait"> {
  let summary = "Waits for groups of asynchronous ops";
  let description = [{
    Returns once all but the newest `pending` groups of this thread's queue are
    done. A wait for `products` names the register buffers that the thread may
    then use again. A wait for `stores` frees only their shared memory.

    ```mlir
    uop.wait 1
    uop.wait 0 products(%sums) : memref<64xf32, #uop.space<register>>
    ```
  }];
  let arguments = (ins ConfinedAttr<I64Attr, [IntNonNegative]>:$pending,
                       DefaultValuedAttr<UOp_Queue, "Queue::Copies">:$queue,
                       Variadic<UOp_Buffer>:$buffers);
  let builders = [OpBuilder<(ins "int64_t":$pending,
                                 CArg<"Queue", "Queue::Copies">:$queue), [{
    build($_builder, $_state, pending, queue, ValueRange());
  }]>];
  let assemblyFormat = [{
    $pending ($queue^)? (`` `(` $buffers^ `)` `:` type($buffers))? attr-dict
  }];
  let hasVerifier = 1;
}

def UOp_AsyncFenceOp : UOp_Op<"async_fence"> {
  let summary = "Hands buffers from ordinary accesses to asynchronous ones";
  let description = [{
    `uop.wgmma` needs one for its register buffers, in all its threads, at first
    and after any ordinary write. It and `uop.store_box` need one between an
    ordinary write of shared memory and themselves, in either thread.

    ```mlir
    uop.async_fence %sums : memref<64xf32, #uop.space<register>>
    ```
  }];
  let arguments = (ins Variadic<UOp_Buffer>:$buffers);
  let assemblyFormat = "$buffers attr-dict `:` type($buffers)";
  let hasVerifier = 1;
}

def UOp_WgmmaOp : UOp_Op<"wgmma"> {
  let summary = "Starts a matrix instruction of a warpgroup";
  let description = [{
    Adds `A · B` to the fragments in the register buffer `c`, or with
    `overwrite` puts it there. B, of `columns` columns, is in a swizzled buffer.
    A is in one too, or in registers. Each starts at an offset in elements.
    Operands are transposed as for `uop.dot`, and only those of 16 bits may have
    their depth along the rows of their buffer. All lanes must take part, and no
    operand may be touched before the `uop.wait` that covers the op.

    ```mlir
    uop.wgmma "wgmma_m64n16k16_f16_f32" %c[%zero], %a[%i], %b[%j] {columns = 64}
        : memref<32xf32, #uop.space<register>>,
          memref<2x1x64x64xf16, #uop.space<shared>>,
          memref<2x1x64x64xf16, #uop.space<shared>>
    ```
  }];
  let arguments = (ins StrAttr:$instruction, UOp_Buffer:$c, Index:$c_offset,
                       UOp_Buffer:$a, Index:$a_offset, UOp_Buffer:$b,
                       Index:$b_offset, ConfinedAttr<I64Attr, [IntPositive]>:$columns,
                       UnitAttr:$transpose_a, UnitAttr:$transpose_b,
                       UnitAttr:$overwrite);
  let assemblyFormat = [{
    $instruction $c `[` $c_offset `]` `,` $a `[` $a_offset `]` `,`
    $b `[` $b_offset `]` attr-dict `:` type($c) `,` type($a) `,` type($b)
  }];
  let hasVerifier = 1;
}

def UOp_ProducerOp : UOp_Op<"producer", [
    HasParent<"KernelOp">, NoRegionArguments, NoTerminator, SingleBlock]> {
  let summary = "Runs its body in threads of its own";
  let description = [{
    The workgroup is launched with 128 more threads than its `block`, which must
    be a multiple of that along dimension 0. The first `threads` of them, 1 or
    all, run the body as threads 0 and up, while the block goes on past it. They
    take no part in barriers, and meet the block only through signals. Nothing
    with an effect may precede the op.
  }];
  let arguments = (ins I64Attr:$threads);
  let regions = (region SizedRegion<1>:$region);
  let assemblyFormat = "$threads $region attr-dict";
  let hasVerifier = 1;
  let extraClassDeclaration = [{
    static constexpr int64_t kAddedThreads = 128;
  }];
}

def UOp_ArriveOp : UOp_Op<"arrive"> {
  let summary = "Arrives at a signal, once for each warp";
  let description = [{
    What the warp's lanes have done precedes what follows a `uop.await` for this
    phase. With `copies`, so do the `uop.copy_async` that they have started. All
    lanes must take part.

    ```mlir
    uop.arrive %free[%slot] : memref<3xi64, #uop.space<shared>>
    ```
  }];
  let arguments = (ins UOp_Buffer:$signals, Index:$slot, UnitAttr:$copies);
  let assemblyFormat = [{
    $signals `[` $slot `]` (`copies` $copies^)? attr-dict `:` type($signals)
  }];
  let hasVerifier = 1;
}

def UOp_AwaitOp : UOp_Op<"await"> {
  let summary = "Waits until a signal has completed some phases";
  let description = [{
    A signal knows only whether its count is odd. So it must have completed
    `phases` or one fewer, and must not complete more before the op returns.

    ```mlir
    uop.await %full[%slot] phases %round : memref<3xi64, #uop.space<shared>>
    ```
  }];
  let arguments = (ins UOp_Buffer:$signals, Index:$slot, I32:$phases);
  let assemblyFormat = [{
    $signals `[` $slot `]` `phases` $phases attr-dict `:` type($signals)
  }];
  let hasVerifier = 1;
}

class UOp_BoxOp<string mnemonic> : UOp_Op<mnemonic, [UOp_BoxOpInterface]> {
  let hasVerifier = 1;
}

def UOp_LoadBoxOp : UOp_BoxOp<"load_box"> {
  let summary = "Has the copy engine fill one panel of a swizzled buffer";
  let description = [{
    The box starts at `origin` in a kernel argument or a view of one. Its rows
    run along the last dimension, and follow each other along `row_dimension`.
    Elements outside the argument read as zero. The first thread of the block or
    producer does the op, which arrives at the signal of its slot when the data
    are there.

    `multicast` promises that all workgroups of the cluster do this op alike,
    once a `clustered` signal has freed the slot. They then share the reading.

    ```mlir
    uop.load_box %a[%row, %k] along 0 to %ring[%slot, %zero] signal %full
        : memref<512x512xf16>, memref<3x1x128x64xf16, #uop.space<shared>>,
          memref<3xi64, #uop.space<shared>>
    ```
  }];
  let arguments = (ins Arg<UOp_Buffer, "the buffer read", [MemRead]>:$array,
                       Variadic<Index>:$origin, I32Attr:$row_dimension,
                       Arg<UOp_Buffer, "the buffer written", [MemWrite]>:$ring,
                       Index:$slot, Index:$panel,
                       Arg<UOp_Buffer, "the signals", [MemWrite]>:$signals,
                       UnitAttr:$multicast);
  let assemblyFormat = [{
    $array `[` $origin `]` `along` $row_dimension `to`
    $ring `[` $slot `,` $panel `]` `signal` $signals (`multicast` $multicast^)?
    attr-dict `:` type($array) `,` type($ring) `,` type($signals)
  }];
}

def UOp_StoreBoxOp : UOp_BoxOp<"store_box"> {
  let summary = "Has the copy engine store one panel of a swizzled buffer";
  let description = [{
    The box is as for `uop.load_box`, and elements outside the argument are
    dropped. The panel must stay as it is, and the first thread must not end,
    until that thread has waited for its `stores`.

    ```mlir
    uop.store_box %tile[%zero, %panel] to %c[%row, %column] along 0
        : memref<1x2x128x64xf16, #uop.space<shared>>, memref<512x512xf16>
    ```
  }];
  let arguments = (ins Arg<UOp_Buffer, "the buffer written", [MemWrite]>:$array,
                       Variadic<Index>:$origin, I32Attr:$row_dimension,
                       Arg<UOp_Buffer, "the buffer read", [MemRead]>:$ring,
                       Index:$slot, Index:$panel);
  let assemblyFormat = [{
    $ring `[` $slot `,` $panel `]` `to` $array `[` $origin `]`
    `along` $row_dimension attr-dict `:` type($ring) `,` type($array)
  }];
}

#endif // UOP_DIALECT_UOP_IR_UOPASYNCOPS_TD
