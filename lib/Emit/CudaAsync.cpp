//===- CudaAsync.cpp - Printing CUDA's asynchronous instructions ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CudaPrinter.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;

using llvm::formatv;

static int64_t getCluster(Operation *op) {
  return op->getParentOfType<KernelOp>().getCluster().value_or(1);
}

void CudaPrinter::printInstruction(const Twine &text) {
  printEffect("asm volatile(\"" + text + ";\" ::: \"memory\")");
}

void CudaPrinter::printClusterBarrier() {
  printInstruction("barrier.cluster.arrive; barrier.cluster.wait");
}

Expr CudaPrinter::getElementAddress(Value buffer, Value offset) {
  return makeBinary(get(buffer), "+", get(offset));
}

//===----------------------------------------------------------------------===//
// Kernels and producers
//===----------------------------------------------------------------------===//

/// Returns the registers for each thread of a producer and of its block, if the
/// block gains by taking some from the producer.
static std::optional<std::array<int64_t, 2>> shareRegisters(KernelOp kernel) {
  constexpr int64_t kRegisters = 1 << 16, kUnit = 8, kMost = 248;
  constexpr int64_t kAdded = ProducerOp::kAddedThreads;
  ProducerOp producer = kernel.getProducer();
  if (!producer)
    return std::nullopt;
  int64_t threads = *kernel.getNumThreads();
  int64_t even = llvm::alignDown(kRegisters / (threads + kAdded), kUnit);
  int64_t few = producer.getThreads() == 1 ? 40 : 88;
  int64_t many = llvm::alignDown(even + (even - few) * kAdded / threads, kUnit);
  if (even > kMost || few >= even || many == even)
    return std::nullopt;
  return {{few, many}};
}

/// Whether a tile of plain sums takes half the registers that a thread has if
/// two workgroups share a multiprocessor. Unless told, ptxas may take one too
/// many.
static bool fitsTwice(KernelOp kernel, int64_t threads) {
  constexpr int64_t kFileBytes = 256 << 10;
  int64_t bytes = 0;
  WalkResult result = kernel.walk([&](Operation *op) {
    if (auto buffer = dyn_cast<BufferOp>(op);
        buffer && getSpace(buffer.getType()) == Space::Register)
      bytes =
          std::max(bytes, buffer.getType().getNumElements() *
                              getByteWidth(buffer.getType().getElementType()));
    return WalkResult(failure(isa<WmmaOp, WgmmaOp>(op)));
  });
  return !result.wasInterrupted() && 4 * bytes * threads == kFileBytes;
}

std::string CudaPrinter::getQualifiers(KernelOp kernel, int64_t threads) {
  // Registers can be moved only if the kernel starts with a known number.

  std::string text =
      formatv("__launch_bounds__({0}{1})",
              threads + (kernel.getProducer() ? ProducerOp::kAddedThreads : 0),
              shareRegisters(kernel)       ? ", 1"
              : fitsTwice(kernel, threads) ? ", 2"
                                           : "");
  if (kernel.getCluster().value_or(1) != 1)
    text += formatv(" __cluster_dims__({0}, 1, 1)", *kernel.getCluster());
  return text;
}

void CudaPrinter::completeParameters(KernelOp kernel,
                                     SmallVectorImpl<Expr> &parameters) {
  for (size_t number : llvm::seq(tensorMaps.emplace(kernel).size())) {
    require(
        "uop_tensor_map",
        "typedef struct __align__(64) { char opaque[128]; } uop_tensor_map;");
    parameters.emplace_back("const __grid_constant__ uop_tensor_map map" +
                            Twine(number));
  }
}

/// Waits for the kernel before, and lets the next one get ready. The compiler
/// may move a load of constant data above an `asm`, but not above a branch.
void CudaPrinter::printEarlyStart() {
  Expr never = callHelper(
      "follow", "bool", "",
      "unsigned long long time;\n"
      R"(asm volatile("griddepcontrol.wait; griddepcontrol.launch_dependents;")"
      "\n"
      R"(    " mov.u64 %0, %%clock64;" : "=l"(time) :: "memory");)"
      "\nreturn time == ~0ull;",
      {});
  printEffect("if (" + never.text + ") return");
}

LogicalResult CudaPrinter::printKernelBody(KernelOp kernel) {
  SmallVector<BufferOp> signals;
  kernel.walk([&](BufferOp op) {
    if (op.getArrivals())
      signals.push_back(op);
  });
  bool isClustered =
      llvm::any_of(signals, std::mem_fn(&BufferOp::getClustered));
  if (!signals.empty()) {
    std::string body = formatv(
        "for (int slot = 0; slot < slots; slot++, shared++)\n"
        "  asm volatile(\"mbarrier.init.shared::cta.b64 [%0], %1;\" :: {0}, "
        "\"r\"(arrivals) : \"memory\");",
        getSharedOperand().text);
    openScope("if (threadIdx.x + threadIdx.y + threadIdx.z == 0)");
    for (BufferOp op : signals)
      printEffect(
          callHelper("init_signals", "void",
                     "unsigned long long *shared, int slots, int arrivals",
                     body,
                     {get(op), makeInteger(op.getType().getNumElements()),
                      makeInteger(*op.getArrivals() *
                                  (op.getClustered() ? getCluster(op) : 1))})
              .text);
    printInstruction("fence.mbarrier_init.release.cluster");
    for (size_t number : llvm::seq(tensorMaps->size()))
      printEffect(
          formatv(R"(asm volatile("prefetch.tensormap [%0];" :: "l"(&map{0})))",
                  number));
    closeScope();
    if (isClustered)
      printClusterBarrier();
    else
      printEffect(gpu.barrier);
  }
  if (startsEarly(kernel, target))
    printEarlyStart();
  if (failed(printBody(*kernel.getBody())))
    return failure();
  // The others may yet arrive at this workgroup's signals.
  if (isClustered)
    printClusterBarrier();
  return success();
}

LogicalResult CudaPrinter::print(ProducerOp op) {
  auto kernel = op->getParentOfType<KernelOp>();
  if (!kernel.getBlock())
    return op.emitOpError("needs a kernel with a block");
  auto registers = shareRegisters(kernel);
  int64_t threads = *kernel.getNumThreads();
  flushLoads();
  openScope("if (threadIdx.x >= " + Twine(threads) + ")");
  if (registers)
    printInstruction("setmaxnreg.dec.sync.aligned.u32 " +
                     Twine(registers->front()));
  if (op.getThreads() == 1)
    printEffect("if (threadIdx.x != " + Twine(threads) + ") return");
  if (failed(printBody(*op.getBody())))
    return failure();
  if (op.walk([](CopyAsyncOp) {
          return WalkResult::interrupt();
        }).wasInterrupted())
    printInstruction("cp.async.wait_all");
  printEffect("return");
  closeScope();
  if (registers)
    printInstruction("setmaxnreg.inc.sync.aligned.u32 " +
                     Twine(registers->back()));
  return success();
}

//===----------------------------------------------------------------------===//
// Signals and boxes
//===----------------------------------------------------------------------===//

LogicalResult CudaPrinter::print(ArriveOp op) {
  auto producer = op->getParentOfType<ProducerOp>();
  if (producer && producer.getThreads() == 1)
    return op.emitOpError("needs a whole warp");
  bool isClustered = op.getSignals().getDefiningOp<BufferOp>().getClustered();
  std::string signal = getSharedOperand().text, body;
  if (op.getCopies())
    body =
        "asm volatile(\"cp.async.mbarrier.arrive.shared::cta.b64 [%0];\" :: " +
        signal + " : \"memory\");\n";
  body += "__syncwarp();\nunsigned lane;\n"
          R"(asm("mov.u32 %0, %%laneid;" : "=r"(lane));)"
          "\nif (lane < count)\n  asm volatile(";
  // In a cluster, each of the first lanes tells one workgroup.
  body +=
      isClustered
          ? R"("{ .reg .b32 other; mapa.shared::cluster.u32 other, %0, %1;")"
            "\n"
            R"(      " mbarrier.arrive.shared::cluster.b64 _, [other]; }" :: )" +
                signal + R"(, "r"(lane))"
          : R"("mbarrier.arrive.shared::cta.b64 _, [%0];" :: )" + signal;
  printEffect(callHelper(formatv("arrive{0}{1}", isClustered ? "_cluster" : "",
                                 op.getCopies() ? "_copies" : "")
                             .str(),
                         "void", "void *shared, int count",
                         body + " : \"memory\");",
                         {getElementAddress(op.getSignals(), op.getSlot()),
                          makeInteger(isClustered ? getCluster(op) : 1)})
                  .text);
  return success();
}

LogicalResult CudaPrinter::print(AwaitOp op) {
  std::string body =
      R"(asm volatile("{ .reg .pred done; again:")"
      "\n"
      R"(    " mbarrier.try_wait.parity.shared::cta.b64 done, [%0], %1; @!done bra again; }")"
      "\n    :: " +
      getSharedOperand().text + R"(, "r"(~phases & 1) : "memory");)";
  printEffect(callHelper("await", "void", "void *shared, unsigned phases", body,
                         {getElementAddress(op.getSignals(), op.getSlot()),
                          get(op.getPhases())})
                  .text);
  return success();
}

void CudaPrinter::printBox(BoxOpInterface op) {
  Panel panel = *Panel::of(op.getRing());
  auto load = dyn_cast<LoadBoxOp>(*op);
  int64_t sharers = load && load.getMulticast() ? getCluster(op) : 1;
  size_t rank = op.getOrigin().size();

  Expr slot = getNamed(op.getSlot());
  Expr number = makeBinary(
      makeBinary(slot, "*", makeInteger(op.getRing().getType().getDimSize(1))),
      "+", get(op.getPanel()));
  Expr offset =
      makeBinary(number, "*", makeInteger(panel.rows * panel.columns));
  auto origin = llvm::map_to_vector(op.getOrigin(),
                                    [&](Value index) { return get(index); });
  if (sharers != 1) {
    Expr firstRow(
        formatv("blockIdx.x % {0} * {1}", sharers, panel.rows / sharers),
        Precedence::Product);
    Expr &row = origin[op.getRowDimension()];
    row = makeBinary(row, "+", firstRow);
    offset = makeBinary(offset, "+",
                        makeBinary(firstRow, "*", makeInteger(panel.columns)));
  }
  SmallVector<Expr> arguments = {makeBinary(get(op.getRing()), "+", offset),
                                 {"&map" + Twine(tensorMaps->getNumber(op))}};
  std::string parameters = "void *shared, const uop_tensor_map *map";
  std::string operands = getSharedOperand().text + R"(, "l"(map))";
  SmallVector<Expr> places;
  // The instruction lists coordinates from the last.
  for (size_t dim : llvm::seq(rank)) {
    arguments.push_back(origin[dim]);
    parameters += formatv(", int x{0}", dim);
    operands += formatv(R"(, "r"(x{0}))", dim);
    places.emplace_back("%" + Twine(rank + 1 - dim));
  }
  std::string box = "[%1, {" + join(places) + "}]", body;
  std::string instruction = "global.shared::cta.bulk_group " + box + ", [%0]";
  if (load) {
    std::string signal = makeCall("\"r\"", getSharedAddress({"signal"})).text;
    arguments.append({makeBinary(get(load.getSignals()), "+", slot),
                      makeInteger(panel.getBytes())});
    parameters += ", void *signal, int bytes";
    operands += ", " + signal;
    body =
        R"(asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;")"
        "\n    :: " +
        signal + ", \"r\"(bytes) : \"memory\");\n";
    instruction =
        formatv("shared::cluster.global.mbarrier::complete_tx::bytes{0} [%0], "
                "{1}, [%{2}]",
                sharers == 1 ? "" : ".multicast::cluster", box, rank + 2);
    if (sharers != 1)
      instruction += formatv(", {0}", (1 << sharers) - 1);
  }
  body += formatv("asm volatile(\"cp.async.bulk.tensor.{0}d.{1};\"\n    :: {2} "
                  ": \"memory\");",
                  rank, instruction, operands);
  std::string name = formatv("{0}_box{1}", load ? "load" : "store", rank);
  if (sharers != 1)
    name += formatv("_for{0}", sharers);
  Expr call = callHelper(name, "void", parameters, body, arguments);

  auto producer = op->getParentOfType<ProducerOp>();
  if (producer && producer.getThreads() == 1)
    return printEffect(call.text);
  printEffect(
      formatv("if (threadIdx.x + threadIdx.y + threadIdx.z == {0}) {1}",
              producer ? *op->getParentOfType<KernelOp>().getNumThreads() : 0,
              call.text));
}

//===----------------------------------------------------------------------===//
// Queues and products
//===----------------------------------------------------------------------===//

/// Keeps the compiler from moving accesses of register buffers past this point.
void CudaPrinter::printPins(ValueRange buffers) {
  for (Value buffer : buffers) {
    auto type = cast<MemRefType>(buffer.getType());
    if (getSpace(type) != Space::Register)
      continue;
    bool isFloat = type.getElementType().isF32();
    StringRef word = isFloat ? "float" : "unsigned";
    int64_t bytes = type.getNumElements() * getByteWidth(type.getElementType());
    printEffect(
        callHelper(
            ("pin_" + word).str(), "void", word + " *words, int count",
            formatv("#pragma unroll\nfor (int i = 0; i < count; i++)\n"
                    R"(  asm volatile("" : "+{0}"(words[i]) :: "memory");)",
                    isFloat ? 'f' : 'r'),
            {isFloat ? get(buffer) : makeCast("unsigned *", get(buffer)),
             makeInteger(bytes / 4)})
            .text);
  }
}

LogicalResult CudaPrinter::print(AsyncFenceOp op) {
  auto types = op.getBuffers().getTypes();
  if (llvm::any_of(types, isSharedBuffer))
    printInstruction("fence.proxy.async.shared::cta");
  printPins(op.getBuffers());
  if (!llvm::all_of(types, isSharedBuffer))
    printInstruction("wgmma.fence.sync.aligned");
  return success();
}

LogicalResult CudaPrinter::print(CommitOp op) {
  static constexpr const char *kCommits[] = {"cp.async.commit_group",
                                             "wgmma.commit_group.sync.aligned",
                                             "cp.async.bulk.commit_group"};
  printInstruction(kCommits[llvm::to_underlying(op.getQueue())]);
  return success();
}

LogicalResult CudaPrinter::print(WaitOp op) {
  static constexpr const char *kWaits[] = {"cp.async.wait_group ",
                                           "wgmma.wait_group.sync.aligned ",
                                           "cp.async.bulk.wait_group.read "};
  printInstruction(kWaits[llvm::to_underlying(op.getQueue())] +
                   Twine(op.getPending()));
  printPins(op.getBuffers());
  return success();
}

/// A descriptor holds an address, the distance between panels and that between
/// runs of 8 rows, all in pieces, and a code for the swizzle.
Expr CudaPrinter::getDescriptor(Value buffer, Value offset) {
  Panel panel = *Panel::of(buffer);
  uint64_t swizzle =
      1 + llvm::Log2_64(Panel::kMaxRowBytes / panel.getRowBytes());
  uint64_t fields = swizzle << 62 |
                    Panel::kPeriod * panel.getRowBytes() / Panel::kPieceBytes
                        << 32 |
                    panel.getBytes() / Panel::kPieceBytes << 16;
  // In a cluster, the upper bits of an address name the workgroup.
  return callHelper(
      "descriptor", "unsigned long long",
      "const void *shared, unsigned bytes, unsigned long long fields",
      formatv("unsigned low = ({0} & 0x3ffff) / 16 + bytes / 16 + "
              "(unsigned)fields;\nreturn fields >> 32 << 32 | low;",
              getSharedAddress({"shared"}).text),
      {get(buffer),
       makeBinary(get(offset), "*", makeInteger(panel.elementBytes)),
       {"0x" + llvm::utohexstr(fields, /*LowerCase=*/true) + "ull"}});
}

LogicalResult CudaPrinter::print(WgmmaOp op) {
  const MatrixInstruction *mma = lookupMatrixInstruction(op.getInstruction());
  auto columns = static_cast<int64_t>(op.getColumns());
  if (!llvm::is_contained(target.matrixInstructions, mma) ||
      columns > mma->maxColumns || columns % mma->n != 0 ||
      threadDivisor % mma->lanes != 0)
    return op.emitOpError("needs whole warpgroups, and one of their "
                          "instructions that ")
           << target.name << " has for this many columns";
  Type input = getElementType(mma->input, op.getContext());
  Type sum = getElementType(mma->accumulator, op.getContext());
  if (getElementTypeOrSelf(op.getA()) != input ||
      getElementTypeOrSelf(op.getB()) != input ||
      getElementTypeOrSelf(op.getC()) != sum)
    return op.emitOpError("has other element types than its instruction");

  bool holdsA = !Panel::of(op.getA());
  int64_t count = mma->m * columns / mma->lanes;
  AsmOperands operands;
  std::string sums = operands.addArray(sum.isF32() ? "+f" : "+r", "c", count);
  std::string rows =
      holdsA ? operands.addArray("r", "a", 4) : operands.add("l", {"a"});
  std::string others = operands.add("l", {"b"});
  std::string flags = op.getOverwrite() ? "0" : "1";
  // Only floats have scales, and only 16-bit ones can say that their depth runs
  // across their rows.
  if (sum.isF32())
    flags += ", 1, 1";
  if (getByteWidth(input) == 2 && !holdsA)
    flags += op.getTransposeA() ? ", 1" : ", 0";
  if (getByteWidth(input) == 2)
    flags += op.getTransposeB() ? ", 0" : ", 1";
  ArrayRef<Expr> list = operands.list;
  std::string body = formatv(
      "asm volatile(\"wgmma.mma_async.sync.aligned.m{0}n{1}k{2}.{3}.{4}.{4} "
      "{5}, {6}, {7}, {8};\"\n    : {9}\n    : {10});",
      mma->m, columns, mma->k, getName(mma->accumulator), getName(mma->input),
      sums, rows, others, flags, join(list.take_front(count)),
      join(list.drop_front(count)));
  std::string name = formatv(
      "wgmma_n{0}_{1}_{2}{3}{4}", columns, getName(mma->input),
      holdsA               ? 'r'
      : op.getTransposeA() ? 't'
                           : 'n',
      op.getTransposeB() ? 't' : 'n', op.getOverwrite() ? "_first" : "");
  printEffect(
      callHelper(name, "void",
                 formatv("{0} *c, {1}a, unsigned long long b", getTypeName(sum),
                         holdsA ? "unsigned *" : "unsigned long long "),
                 body,
                 {getElementAddress(op.getC(), op.getCOffset()),
                  holdsA
                      ? makeCast("unsigned *",
                                 getElementAddress(op.getA(), op.getAOffset()))
                      : getDescriptor(op.getA(), op.getAOffset()),
                  getDescriptor(op.getB(), op.getBOffset())})
          .text);
  return success();
}

std::optional<LogicalResult> CudaPrinter::printOwnOp(Operation *operation) {
  if (failed(checkCapabilities(operation)))
    return failure();
  // A producer's threads take no part in the block's barriers.
  if (auto kernel = operation->getParentOfType<KernelOp>();
      isa<BarrierOp>(operation) && kernel.getProducer()) {
    printInstruction("bar.sync 1, " + Twine(*kernel.getNumThreads()));
    return success();
  }
  return TypeSwitch<Operation *, std::optional<LogicalResult>>(operation)
      .Case<ArriveOp, AsyncFenceOp, AwaitOp, CommitOp, ProducerOp, WaitOp,
            WgmmaOp>([&](auto op) { return print(op); })
      .Case([&](BoxOpInterface op) { return printBox(op), success(); })
      .Default([&](Operation *op) { return GpuPrinter::printOwnOp(op); });
}
