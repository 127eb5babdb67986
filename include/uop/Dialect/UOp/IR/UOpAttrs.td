//===- UOpAttrs.td - Attributes of the uop dialect ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_IR_UOPATTRS_TD
#define UOP_DIALECT_UOP_IR_UOPATTRS_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/EnumAttr.td"
include "uop/Dialect/UOp/IR/UOpDialect.td"

class UOp_Enum<string name, string summary, list<I32EnumAttrCase> cases>
    : I32EnumAttr<name, summary, cases> {
  let cppNamespace = "::mlir::uop";
  let genSpecializedAttr = 0;
}

class UOp_Keyword<string name, string summary, list<I32EnumAttrCase> cases>
    : UOp_Enum<name, summary, cases> {
  let genSpecializedAttr = 1;
}

class UOp_Attr<string name, string attrMnemonic, list<Trait> traits = []>
    : AttrDef<UOp_Dialect, name, traits> {
  let mnemonic = attrMnemonic;
}

//===----------------------------------------------------------------------===//
// Enumerations
//===----------------------------------------------------------------------===//

def UOp_AxisKind : UOp_Enum<"AxisKind", "what an axis becomes", [
  I32EnumAttrCase<"Global", 0, "global">,
  I32EnumAttrCase<"Warp", 1, "warp">,
  I32EnumAttrCase<"Local", 2, "local">,
  I32EnumAttrCase<"Loop", 3, "loop">,
  I32EnumAttrCase<"GroupReduce", 4, "group_reduce">,
  I32EnumAttrCase<"Reduce", 5, "reduce">,
  I32EnumAttrCase<"Upcast", 6, "upcast">,
  I32EnumAttrCase<"Unroll", 7, "unroll">,
  I32EnumAttrCase<"Thread", 8, "thread">,
  I32EnumAttrCase<"Placeholder", 9, "placeholder">
]>;

def UOp_Space : UOp_Enum<"Space", "where a buffer or tile lives", [
  I32EnumAttrCase<"Global", 0, "global">,
  I32EnumAttrCase<"Shared", 1, "shared">,
  I32EnumAttrCase<"Register", 2, "register">
]>;
def UOp_SpaceAttr : EnumAttr<UOp_Dialect, UOp_Space, "space"> {
  let summary = "A memory space";
  let description = [{
    `shared` memory belongs to a workgroup and `register` memory to a thread.
    On a CPU both are the stack. A memref with no memory space is global.
  }];
  let assemblyFormat = "`<` $value `>`";
}

def UOp_SpecialKind : UOp_Keyword<"SpecialKind", "a hardware index", [
  I32EnumAttrCase<"Group", 0, "gidx">,
  I32EnumAttrCase<"Local", 1, "lidx">
]>;

def UOp_QueryKind : UOp_Keyword<"QueryKind", "a number about the launch", [
  I32EnumAttrCase<"BlockSize", 0, "block_size">,
  I32EnumAttrCase<"GridSize", 1, "grid_size">,
  I32EnumAttrCase<"GlobalIndex", 2, "global_index">,
  I32EnumAttrCase<"GlobalSize", 3, "global_size">,
  I32EnumAttrCase<"Lane", 4, "lane">,
  I32EnumAttrCase<"WarpSize", 5, "warp_size">
]>;

def UOp_SizeClass : UOp_Keyword<"SizeClass", "what a tunable size counts", [
  I32EnumAttrCase<"GroupSize", 0, "group_size">,
  I32EnumAttrCase<"NumGroups", 1, "num_groups">,
  I32EnumAttrCase<"Tile", 2, "tile">,
  I32EnumAttrCase<"RegisterTile", 3, "register_tile">,
  I32EnumAttrCase<"Threshold", 4, "threshold">,
  I32EnumAttrCase<"SharedMemory", 5, "shared_memory">,
  I32EnumAttrCase<"Bespoke", 6, "bespoke">
]>;

def UOp_FenceScope : UOp_Keyword<"FenceScope", "whom a fence is for", [
  I32EnumAttrCase<"Block", 0, "block">,
  I32EnumAttrCase<"Device", 1, "device">
]>;

def UOp_ShuffleKind : UOp_Keyword<"ShuffleKind", "which lane is read", [
  I32EnumAttrCase<"Indexed", 0, "indexed">,
  I32EnumAttrCase<"Down", 1, "down">,
  I32EnumAttrCase<"Up", 2, "up">,
  I32EnumAttrCase<"Xor", 3, "xor">
]>;

def UOp_VoteKind : UOp_Keyword<"VoteKind", "how many lanes must agree", [
  I32EnumAttrCase<"Any", 0, "any">,
  I32EnumAttrCase<"All", 1, "all">
]>;

def UOp_Queue : UOp_Keyword<"Queue", "a queue of asynchronous ops", [
  I32EnumAttrCase<"Copies", 0, "copies">,
  I32EnumAttrCase<"Products", 1, "products">,
  I32EnumAttrCase<"Stores", 2, "stores">
]>;

def UOp_CheckKind : UOp_Keyword<"CheckKind", "what a value is used as", [
  I32EnumAttrCase<"Index", 0, "index">,
  I32EnumAttrCase<"Divisor", 1, "divisor">
]>;

def UOp_PackedKind : UOp_Keyword<"PackedKind", "what fills two words", [
  I32EnumAttrCase<"BF16", 0, "bf16">,
  I32EnumAttrCase<"I16", 1, "i16">,
  I32EnumAttrCase<"I8", 2, "i8">,
  I32EnumAttrCase<"U8I8", 3, "u8i8">
]>;

def UOp_AtomicKind : UOp_Keyword<"AtomicKind", "an atomic update", [
  I32EnumAttrCase<"Add", 0, "add">,
  I32EnumAttrCase<"Sub", 1, "sub">,
  I32EnumAttrCase<"MinSI", 2, "minsi">,
  I32EnumAttrCase<"MinUI", 3, "minui">,
  I32EnumAttrCase<"MaxSI", 4, "maxsi">,
  I32EnumAttrCase<"MaxUI", 5, "maxui">,
  I32EnumAttrCase<"And", 6, "and">,
  I32EnumAttrCase<"Or", 7, "or">,
  I32EnumAttrCase<"Xor", 8, "xor">,
  I32EnumAttrCase<"Exchange", 9, "exchange">,
  I32EnumAttrCase<"CompareAndSwap", 10, "cas">
]>;

//===----------------------------------------------------------------------===//
// Encodings
//===----------------------------------------------------------------------===//

def UOp_AosoaAttr : UOp_Attr<"Aosoa", "aosoa"> {
  let summary = "A tensor's sites, in groups of lanes";
  let description = [{
    The first dimension counts sites, each of E elements. With W lanes, element
    e of site s lies at `(s / W) * W * E + e * W + s % W`, and the last group is
    padded. The parts of a complex number count as two elements. W is from 1 to
    1024, and 8 by default.

    Example: `tensor<?x3x3xcomplex<f32>, #uop.aosoa<8>>`.
  }];
  let parameters = (ins "int64_t":$lanes);
  let hasCustomAssemblyFormat = 1;
  let genVerifyDecl = 1;
  let extraClassDeclaration = [{
    static constexpr int64_t kDefaultLanes = 8, kMaxLanes = 1024;
  }];
}

//===----------------------------------------------------------------------===//
// Axes
//===----------------------------------------------------------------------===//

def UOp_ShapeAttr : UOp_Attr<"Shape", "shape", [
    DeclareAttrInterfaceMethods<MemRefLayoutAttrInterface, ["verifyLayout"]>]> {
  let summary = "Extents that depend on run-time sizes";
  let description = [{
    As the layout of a memref, it says what each `?` is. The elements lie in
    row-major order. Example: `memref<?x64xf32, #uop.shape<s0 * s1, 64>>`.
  }];
  let parameters = (ins ArrayRefParameter<"AffineExpr">:$sizes);
  let assemblyFormat = "`<` custom<Sizes>($sizes) `>`";
}

def UOp_AxisAttr : UOp_Attr<"Axis", "axis"> {
  let summary = "The kind, id and extent of one loop range";
  let description = [{
    An axis counts from 0 to `extent - 1`. Axes of different ops may share an
    id, and then a schedule step acts on all of them.

    The extent of a `global`, `loop`, `reduce` or `placeholder` axis may depend
    on run-time sizes, and may then be 0. What the body computes without the
    axis may be computed even so.

    A `warp`, `local` or `group_reduce` axis is spread over the threads of a
    workgroup. Once it has a `stride`, thread `t` takes the value
    `t / stride % extent`. Example: `#uop.axis<local 3 : 8 stride 32>`.
  }];
  let parameters = (ins EnumParameter<UOp_AxisKind>:$kind, "unsigned":$id,
                        "AffineExpr":$size,
                        DefaultValuedParameter<"int64_t", "0">:$stride);
  let builders = [
    AttrBuilder<(ins "AxisKind":$kind, "unsigned":$id, "int64_t":$extent,
                     "int64_t":$stride), [{
      return $_get($_ctxt, kind, id, getAffineConstantExpr(extent, $_ctxt),
                   stride);
    }]>
  ];
  let assemblyFormat = [{
    `<` $kind $id `:` custom<Size>($size) (`stride` $stride^)? `>`
  }];
  let genVerifyDecl = 1;
  let extraClassDeclaration = [{
    bool isDynamic() const { return !llvm::isa<AffineConstantExpr>(getSize()); }
    /// Returns the extent of an axis that is not dynamic.
    int64_t getExtent() const {
      return llvm::cast<AffineConstantExpr>(getSize()).getValue();
    }
    int64_t getMaxExtent() const;
    AxisAttr withKind(AxisKind kind) const {
      return get(getContext(), kind, getId(), getSize(), 0);
    }
    AxisAttr withId(unsigned id) const {
      return get(getContext(), getKind(), id, getSize(), getStride());
    }
    AxisAttr withSize(AffineExpr size) const;
    AxisAttr withExtent(int64_t extent) const {
      return get(getContext(), getKind(), getId(), extent, getStride());
    }
    AxisAttr withStride(int64_t stride) const {
      return get(getContext(), getKind(), getId(), getSize(), stride);
    }
    /// Whether the threads of a workgroup share out this axis.
    bool isThreadBound() const {
      return getKind() == AxisKind::Warp || getKind() == AxisKind::Local ||
             getKind() == AxisKind::GroupReduce;
    }
  }];
}
def UOp_AxisArrayAttr : TypedArrayAttrBase<UOp_AxisAttr, "an array of axes">;

//===----------------------------------------------------------------------===//
// Schedules
//===----------------------------------------------------------------------===//

def UOp_SplitStep : UOp_Attr<"SplitStep", "split"> {
  let summary = "Cuts an axis in two";
  let description = [{
    `split(0 by 16 into upcast 5)` leaves axis 0 as the outer part and makes
    the inner 16 a new `upcast` axis with id 5. Without an id it takes the next
    free one. A factor that does not divide the extent pads the axis first.

    `split(0 evenly by 512 into reduce)` makes as few blocks as have at most 512
    points each, and makes them as short as they can be. That pads less than a
    point for each block, whatever a dynamic extent turns out to be.
  }];
  let parameters = (ins "unsigned":$axis, DefaultValuedParameter<"bool", "false">:$even,
                        "int64_t":$factor,
                        EnumParameter<UOp_AxisKind>:$kind,
                        OptionalParameter<"std::optional<unsigned>">:$id);
  let assemblyFormat = [{
    `(` $axis `` custom<Evenly>($even) `by` $factor `into` $kind ($id^)? `)`
  }];
}

def UOp_MergeStep : UOp_Attr<"MergeStep", "merge"> {
  let summary = "Joins two axes of one op";
  let description = [{
    `merge(0, 1)` makes one axis, with id 0, in which axis 1 varies fastest.
  }];
  let parameters = (ins "unsigned":$outer, "unsigned":$inner);
  let assemblyFormat = "`(` $outer `,` $inner `)`";
}

def UOp_AssignStep : UOp_Attr<"AssignStep", "assign"> {
  let summary = "Gives a whole axis another kind";
  let description = [{
    `assign(0 to global)` spreads axis 0 over the workgroups.
  }];
  let parameters = (ins "unsigned":$axis, EnumParameter<UOp_AxisKind>:$kind);
  let assemblyFormat = "`(` $axis `to` $kind `)`";
}

def UOp_PadStep : UOp_Attr<"PadStep", "pad"> {
  let summary = "Rounds an extent up, under a gate";
  let description = [{
    `pad(0 to 32)` rounds the extent of axis 0 up to a multiple of 32. The new
    iterations store nothing and add nothing to a reduction.
  }];
  let parameters = (ins "unsigned":$axis, "int64_t":$multiple);
  let assemblyFormat = "`(` $axis `to` $multiple `)`";
}

def UOp_ReorderStep : UOp_Attr<"ReorderStep", "reorder"> {
  let summary = "Nests axes in a given order";
  let description = [{
    `reorder(1, 0)` puts axis 1 outside axis 0; axes that it does not name keep
    their places. Naming axes of a reduce before axes of the range around it
    moves them outside: the reduce gets an accumulator tile, and what follows
    it runs after the last block.
  }];
  let parameters = (ins ArrayRefParameter<"unsigned">:$axes);
  let assemblyFormat = "`(` $axes `)`";
}

def UOp_StageStep : UOp_Attr<"StageStep", "stage"> {
  let summary = "Computes a tile of an operand once";
  let description = [{
    `stage(1 at 4 in shared)` computes, once for each value of axis 4, the tile
    of kernel argument 1 that the axes inside read. Work that depends on the
    same axes alone, such as scaling, goes into the tile with it. If the
    argument is read in several ways, `stage(1 along 6 at 4 in shared)` takes
    only the loads that vary along axis 6.

    `stage(1 in global)` does so once for the whole launch, in a kernel of its
    own, into a new buffer that takes the argument's place. In
    `stage(1 along 6 in global)` axis 6 runs along the rows of that buffer, and
    axes that the load only adds up, as a convolution does, share a dimension.

    For an argument that is only written, a `shared` tile holds what is stored, and
    all threads then copy it out. A `register` tile holds the results of the
    reduce, and what follows that then runs along the argument's rows.
  }];
  let parameters = (ins "unsigned":$argument,
                        OptionalParameter<"std::optional<unsigned>">:$along,
                        OptionalParameter<"std::optional<unsigned>">:$axis,
                        EnumParameter<UOp_Space>:$space);
  let assemblyFormat = [{
    `(` $argument (`along` $along^)? (`at` $axis^)? `in` $space `)`
  }];
}

def UOp_TensorCoreStep : UOp_Attr<"TensorCoreStep", "tensor_core"> {
  let summary = "Puts a sum of products on the matrix unit";
  let description = [{
    `tensor_core(5 warps 2 by 4)` takes the reduce over axis 5, and the two
    axes of the tile around it, as K, M and N. Two warps share M and four N.
    `tensor_core(5 warpgroups 2 by 1)` uses an instruction that four warps issue
    together, and that reads its operands from shared memory.
  }];
  let parameters = (ins "unsigned":$axis, "bool":$warpgroups,
                        "int64_t":$rowWarps, "int64_t":$columnWarps);
  let assemblyFormat = [{
    `(` $axis custom<Warps>($warpgroups) $rowWarps `by` $columnWarps `)`
  }];
}

def UOp_PackedDotStep : UOp_Attr<"PackedDotStep", "packed_dot"> {
  let summary = "Takes in a word of narrow products at a time";
  let description = [{
    `packed_dot(2)` packs each factor of the sum over axis 2 into words, and
    makes its term a `uop.packed_dot`. The axis then counts words.
  }];
  let parameters = (ins "unsigned":$axis);
  let assemblyFormat = "`(` $axis `)`";
}

def UOp_ShareStep : UOp_Attr<"ShareStep", "share"> {
  let summary = "Computes once what two passes over a row both compute";
  let description = [{
    `share(2, 3)` finds the dearest value that the ops with axes 2 and 3 have in
    common, and keeps it in a tile.
  }];
  let parameters = (ins "unsigned":$first, "unsigned":$second);
  let assemblyFormat = "`(` $first `,` $second `)`";
}

def UOp_StreamStep : UOp_Attr<"StreamStep", "stream"> {
  let summary = "Writes a result past the caches";
  let description = [{
    `stream(0)` marks kernel argument 0 as `uop.streamed`.
  }];
  let parameters = (ins "unsigned":$argument);
  let assemblyFormat = "`(` $argument `)`";
}

def UOp_PipelineStep : UOp_Attr<"PipelineStep", "pipeline"> {
  let summary = "Keeps several staged tiles in flight";
  let description = [{
    `pipeline(2 depth 3)` gives each shared tile staged at axis 2 three slots,
    and fills two ahead of the one in use.
  }];
  let parameters = (ins "unsigned":$axis, "int64_t":$depth);
  let assemblyFormat = "`(` $axis `depth` $depth `)`";
}

def UOp_ProducersStep : UOp_Attr<"ProducersStep", "producers"> {
  let summary = "Has other threads fill the shared tiles";
  let description = [{
    `producers(depth 1)` leaves each shared tile that only reads arguments to a
    `uop.producer`, which runs ahead of the block. A tile outside any pipelined
    range gets this many slots.
  }];
  let parameters = (ins "int64_t":$depth);
  let assemblyFormat = "`(` `depth` $depth `)`";
}

def UOp_PersistStep : UOp_Attr<"PersistStep", "persist"> {
  let summary = "Has few workgroups take turns with all points";
  let description = [{
    `persist(132)` launches at most 132 workgroups. Each takes every 132nd point
    of the global axes.
  }];
  let parameters = (ins "int64_t":$workgroups);
  let assemblyFormat = "`(` $workgroups `)`";
}

def UOp_ClusterStep : UOp_Attr<"ClusterStep", "cluster"> {
  let summary = "Runs neighbouring workgroups together";
  let description = [{
    `cluster(2)` pairs the points of the last global axis. A box that both of
    their producers load is read from memory once.
  }];
  let parameters = (ins "int64_t":$size);
  let assemblyFormat = "`(` $size `)`";
}

def UOp_SplitReduceStep : UOp_Attr<"SplitReduceStep", "split_reduce"> {
  let summary = "Spreads one reduction over workgroups";
  let description = [{
    `split_reduce(1 into 64 as 7)` cuts reduce axis 1 into 64 runs. The kernel
    gains a parallel axis 7 and stores one part for each run. A second kernel
    combines the parts in a fixed order and does what followed the reduce.
  }];
  let parameters = (ins "unsigned":$axis, "int64_t":$parts,
                        OptionalParameter<"std::optional<unsigned>">:$id);
  let assemblyFormat = "`(` $axis `into` $parts (`as` $id^)? `)`";
}

def UOp_OnlineStep : UOp_Attr<"OnlineStep", "online"> {
  let summary = "Runs dependent reductions in one pass";
  let description = [{
    `online(5 by 64 over 1, 2)` takes the reduce over axis 5, and those beside it
    of the same extent, as one loop over blocks of 64 points. That loop gets id
    5, and carries a tile along axes 1 and 2 for each result.

    A sum may use an earlier result as a factor or a divisor, which then waits
    until the end, and in `exp(x - max x)` or `(x - mean x)²`, which are corrected
    once a block. The loop ends at the first block in which a mask makes every
    `x` -inf.
  }];
  let parameters = (ins "unsigned":$axis, "int64_t":$length,
                        OptionalArrayRefParameter<"unsigned">:$over);
  let assemblyFormat = "`(` $axis `by` $length (`over` $over^)? `)`";
}

def UOp_ScheduleAttr : UOp_Attr<"Schedule", "schedule"> {
  let summary = "A list of schedule steps";
  let description = [{
    Example: `#uop.schedule<split(0 by 4 into upcast), assign(0 to global)>`.
  }];
  let parameters = (ins ArrayRefParameter<"Attribute">:$steps);
  let hasCustomAssemblyFormat = 1;
  let extraClassDeclaration = [{
    /// Returns a step as it is written in a schedule.
    static std::string formatStep(Attribute step);
  }];
}

#endif // UOP_DIALECT_UOP_IR_UOPATTRS_TD
