//===- Passes.td - Passes over the uop dialect ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_TRANSFORMS_PASSES_TD
#define UOP_DIALECT_UOP_TRANSFORMS_PASSES_TD

include "mlir/Pass/PassBase.td"

class UOp_KernelPass<string name> : Pass<name, "::mlir::uop::KernelOp"> {
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::math::MathDialect",
    "::mlir::scf::SCFDialect", "::mlir::vector::VectorDialect"
  ];
}

def SetTargetPass : Pass<"uop-set-target", "::mlir::ModuleOp"> {
  let summary = "Name the target that later passes compile for";
  let description = [{
    Sets the module's `uop.target`, and checks that the name is known.
  }];
  let options = [
    Option<"target", "target", "std::string", "",
           "The target; by default the module's, or else clang">
  ];
}

def InsertChecksPass : UOp_KernelPass<"uop-insert-checks"> {
  let summary = "Check the divisors and indices of a hand-written kernel";
  let description = [{
    Checks each divisor that may be zero, and each index of a global buffer that
    depends on memory or a scalar argument and is not proven in bounds. A load
    or division directly under axes gets a `uop.check`, and anything else a
    `uop.assert`. A `cf.assert` becomes a `uop.assert`.
  }];
}

def GuardKernelsPass : Pass<"uop-guard-kernels", "::mlir::ModuleOp"> {
  let summary = "Mark the kernels that must not run after a failure";
  let description = [{
    If any kernel can fail, marks as `guarded` each one that updates an input,
    or in which data steer a loop, a branch or an access of its own buffers.
  }];
}

def LowerF64Pass : UOp_KernelPass<"uop-lower-f64"> {
  let summary = "Remove f64 where the target has none";
  let description = [{
    On every target, narrowed constants and comparisons of widened values fold
    to f32, with the same answers. On one without f64, other arithmetic is an
    error.

    With `demote`, on any target, f64 is computed in f32. Arguments keep their
    types, and are converted as they are loaded and stored.
  }];
  let options = [
    Option<"demote", "demote", "bool", "false", "Compute f64 in f32">
  ];
}

def OrderRangesPass : UOp_KernelPass<"uop-order-ranges"> {
  let summary = "Sort each op's axes, and place thread-bound ones";
  let description = [{
    Sorts the axes of each op by priority and then id, unless the op is
    `ordered`. A range's `reduce` and `unroll` axes keep their order among
    themselves. Each `warp`, `local` and `group_reduce` axis gets its stride in
    the thread number: `warp` axes vary fastest, then inner ops' axes.
  }];
}

def TensorCoresPass : UOp_KernelPass<"uop-tensor-cores"> {
  let summary = "Turn marked sums of products into matrix operations";
  let description = [{
    Rewrites each reduce that has `warps` to a `uop.dot` with an instruction
    from the target's table. The layout of each result then spreads to the
    register tiles and ranges that read it, so that they run in the threads
    that hold their operands.
  }];
}

def PipelinePass : UOp_KernelPass<"uop-pipeline"> {
  let summary = "Fill shared tiles ahead of their use";
  let description = [{
    In each range that has a `depth`, the shared tiles become slots of a ring.
    A tile that is a plain aligned copy is filled by `uop.copy_async`. Any
    other is computed into registers before the iteration's work, and stored
    after it.

    In a kernel that has `producers`, a `uop.producer` fills the rings instead,
    by `uop.load_box` where a tile is a box of its argument. Signals say when a
    slot is full, and when it is free. A shared tile that is stored as a box goes
    out by `uop.store_box`.
  }];
}

def StagePass : UOp_KernelPass<"uop-stage"> {
  let summary = "Turn tiles into buffers";
  let description = [{
    Shares out the axes that are still `placeholder`, gives the kernel its
    `block`, and lowers each tile to a buffer and a range that fills it, with
    barriers around shared ones. A register tile stays in registers if every
    thread reads only what it holds; otherwise it goes through shared memory.
    `uop.dot` becomes fragment loads and `uop.wmma`, or `uop.wgmma`. If the kernel came without
    a `block`, barriers also order its threads' accesses to the buffers that it
    writes.
  }];
}

def GroupReducePass : UOp_KernelPass<"uop-group-reduce"> {
  let summary = "Combine reductions across threads";
  let description = [{
    Each thread reduces its own share of a `group_reduce` axis. The shares are
    combined by shuffles within a warp and through shared memory between warps,
    in a fixed order, and every thread gets the result.
  }];
}

def GpuDimsPass : UOp_KernelPass<"uop-gpu-dims"> {
  let summary = "Replace global and thread-bound axes by hardware indices";
  let description = [{
    Folds any number of axes into the target's three dimensions and limits, and
    gives the kernel its `grid`. A store that several threads would repeat is
    left to the first of them. Workgroups whose loops stop latest come first.
  }];
}

def UpcastPass : UOp_KernelPass<"uop-upcast"> {
  let summary = "Compute all points of an upcast axis together";
  let description = [{
    The innermost `upcast` axis becomes the lanes of vectors, with packed loads
    and stores where elements are adjacent. Each further one becomes copies of
    the ops that depend on it, which share the loops inside.
  }];
}

def UnrollPass : UOp_KernelPass<"uop-unroll"> {
  let summary = "Write out unroll axes term by term";
  let description = [{
    The terms of a reduce are computed together and combined in order. A range
    becomes one copy of its body for each point.
  }];
}

def LinearizePass : UOp_KernelPass<"uop-linearize"> {
  let summary = "Turn the remaining axes into loops";
  let description = [{
    Makes an `scf.for` of each axis, and hoists what does not depend on it. If
    only a loop's last iteration needs a gate, that iteration is peeled off.
    On a GPU, a tile that is wholly inside its masks takes a branch without them.
    The result is the program form.
  }];
}

def OverlapPass : UOp_KernelPass<"uop-overlap"> {
  let summary = "Run a product beside the next iteration's arithmetic";
  let description = [{
    Where a loop has two asynchronous products with arithmetic between them, the
    second moves into the next iteration. It starts right after the first, and
    is waited for only where its buffers are next needed.
  }];
}

def LegalizePass : UOp_KernelPass<"uop-legalize"> {
  let summary = "Leave only what the target's language can say";
  let description = [{
    Flattens buffers, cuts vector accesses to the width and alignment that the
    target has, and expands the arithmetic, math functions and narrow floats
    that it lacks. Checks and asserts become `uop.fail` and the code around it.
  }];
}

#endif // UOP_DIALECT_UOP_TRANSFORMS_PASSES_TD
