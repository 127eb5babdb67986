//===- Printer.cpp - Kernels, statements and variables --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Printer.h"

#include "KernelInfo.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;

/// A longer expression gets a variable. This also bounds how deep they nest.
static constexpr size_t kMaxInlineLength = 40;

//===----------------------------------------------------------------------===//
// Modules and kernels
//===----------------------------------------------------------------------===//

static FailureOr<Printer::Source> printModule(ModuleOp module,
                                              const EmitOptions &options) {
  FailureOr<Target> target = Target::of(module);
  if (failed(target))
    return failure();
  switch (target->language) {
  case Language::C:
    return (options.isPortable ? createPortableCPrinter(*target)
                               : createCPrinter(*target, options))
        ->printModule(module);
  case Language::CUDA:
    return createCudaPrinter(*target)->printModule(module);
  case Language::HIP:
    return createHipPrinter(*target)->printModule(module);
  case Language::Metal:
    return createMetalPrinter(*target)->printModule(module);
  case Language::OpenCL:
    return createOpenCLPrinter(*target)->printModule(module);
  }
  llvm_unreachable("unknown language");
}

FailureOr<std::string> uop::emitSource(ModuleOp module,
                                       const EmitOptions &options) {
  FailureOr<Printer::Source> source = printModule(module, options);
  if (failed(source))
    return failure();
  return source->prelude +
         llvm::join(llvm::make_second_range(source->kernels), "");
}

FailureOr<uoprt::Program> uop::emitProgram(func::FuncOp function,
                                           const EmitOptions &options) {
  FailureOr<HostProgram> host = readHostFunction(function);
  if (failed(host))
    return failure();
  FailureOr<Printer::Source> source =
      printModule(function->getParentOfType<ModuleOp>(), options);
  if (failed(source))
    return failure();
  host->program.prelude = std::move(source->prelude);
  for (auto [kernel, op] :
       llvm::zip_equal(host->program.kernels, host->kernels))
    kernel.source = std::move(source->kernels[op]);
  return std::move(host->program);
}

/// Dynamic extents are checked when the kernel is launched.
static std::array<int64_t, 3> getStaticExtents(ArrayRef<AffineExpr> sizes) {
  std::array<int64_t, 3> extents;
  for (auto [extent, size] : llvm::zip_equal(extents, sizes))
    extent = getStaticSize(size).value_or(1);
  return extents;
}

LogicalResult Printer::checkLaunch(KernelOp kernel) {
  std::array<int64_t, 3> grid = getStaticExtents(kernel.getGridSizes()),
                         block =
                             getStaticExtents(kernel.getLaunchedBlockSizes());
  if (!target.hasWorkgroups() &&
      (kernel.getNumThreads() != 1 ||
       llvm::any_of(kernel.getArgumentTypes(), isSharedBuffer)))
    return emitError(kernel.getLoc(),
                     "the CPU has no workgroups; run this kernel on a GPU, or "
                     "with --device=interp");
  if (!llvm::all_of_zip(grid, target.maxGrid, std::less_equal<>()) ||
      !llvm::all_of_zip(block, target.maxBlock, std::less_equal<>()) ||
      llvm::product_of(block) > target.maxThreads ||
      !llvm::all_of_zip(grid, block, [&](int64_t groups, int64_t threads) {
        return groups <= target.maxGlobalSize / threads;
      }))
    return emitError(kernel.getLoc(), "a grid of [")
           << ArrayRef<int64_t>(grid) << "] and a block of ["
           << ArrayRef<int64_t>(block) << "] exceed the limits of "
           << target.name;
  if (std::cmp_greater(kernel.getCluster().value_or(1), target.maxCluster))
    return emitError(kernel.getLoc(), "a cluster of ")
           << target.name << " has at most " << target.maxCluster
           << " workgroups";
  int64_t count = std::ssize(describeKernel(kernel, target).parameters);
  if (count > target.maxArguments)
    return emitError(kernel.getLoc(), "the kernel takes ")
           << count << " buffers and scalars, but " << target.name << " allows "
           << target.maxArguments;
  return success();
}

FailureOr<Printer::Source> Printer::printModule(ModuleOp module) {
  Source source;
  checks.emplace(module);
  for (KernelOp kernel : module.getOps<KernelOp>()) {
    expressions.clear();
    // The first three are the hardware's.
    nameCounts = {{"gidx", 3}, {"lidx", 3}};
    os << "\n";
    if (failed(checkLaunch(kernel)) || failed(printKernel(kernel)))
      return failure();
    source.kernels[kernel] = std::exchange(text, {});
  }
  source.prelude =
      "// Generated by uopc for " + target.name + ".\n\n" + prelude;
  return source;
}

StringRef Printer::getSpaceQualifier(Value buffer) const {
  Space space = getSpace(cast<MemRefType>(buffer.getType()));
  if (isCoherent && space == Space::Global)
    return spellings.coherentSpace;
  return spellings.spaces[static_cast<size_t>(space)];
}

std::string Printer::getPointerType(Value buffer) {
  buffer = stripViews(buffer);
  bool isConst = isa<BlockArgument>(buffer) && !isWritten(buffer);
  return (isConst ? "const " : "") + getSpaceQualifier(buffer).str() +
         getTypeName(getElementTypeOrSelf(buffer)) + " *";
}

SmallVector<Expr> Printer::declareParameters(KernelOp kernel) {
  bool hasBarrier = false;
  isCoherent = false;
  kernel.walk([&](Operation *op) {
    hasBarrier |= isa<AtomicOp, BarrierOp, FenceOp, WarpBarrierOp>(op);
    if (auto fence = dyn_cast<FenceOp>(op);
        fence && fence.getScope() == FenceScope::Device)
      isCoherent = !spellings.coherentSpace.empty();
  });
  SmallVector<Expr> parameters = declareFailureParameters(kernel);
  for (BlockArgument argument : kernel.getArguments()) {
    bool isBuffer = isa<MemRefType>(argument.getType());
    std::string name =
        (isBuffer ? "data" : "arg") + llvm::utostr(argument.getArgNumber());
    alias(argument, {name});
    if (!isBuffer)
      parameters.push_back({getTypeName(argument) + " " + name});
    // A compiler may move accesses through a restricted pointer past a barrier.
    else if (hasBarrier && isWritten(argument))
      parameters.push_back({getPointerType(argument) + name});
    else
      parameters.push_back(
          {getPointerType(argument) + spellings.restrictKeyword + " " + name});
  }
  parameters.append(declareSizes(kernel));
  return parameters;
}

//===----------------------------------------------------------------------===//
// Values
//===----------------------------------------------------------------------===//

std::string Printer::makeName(StringRef prefix) {
  return (prefix + Twine(nameCounts[prefix]++)).str();
}

Expr Printer::get(Value value) {
  readsMemory |= pending.lookup(value);
  pending.erase(value);
  return expressions.at(value);
}

Expr Printer::getNamed(Value value) {
  if (pending.erase(value))
    printVariable(value, expressions.at(value));
  return expressions.at(value);
}

/// Whether the text of `expr` holds any of `names` as a whole word.
static bool mentions(const Expr &expr, const llvm::StringSet<> &names) {
  for (StringRef rest = expr.text; !rest.empty();) {
    StringRef word = rest.take_while(llvm::isAlnum);
    if (names.contains(word))
      return true;
    rest = rest.substr(word.size() + 1);
  }
  return false;
}

std::optional<Expr> Printer::getUpdatedVariable(Value value, const Expr &expr) {
  auto loop = dyn_cast<scf::ForOp>(value.getParentBlock()->getParentOp());
  if (!loop || !value.hasOneUse() ||
      *value.user_begin() != loop.getBody()->getTerminator())
    return std::nullopt;
  Value carried = loop.getRegionIterArg(value.use_begin()->getOperandNumber());
  // An extract has no variable, so it reads its source at each of its uses.
  if (!carried.hasOneUse() || isa<vector::ExtractOp>(*carried.user_begin()))
    return std::nullopt;
  Expr variable = expressions.at(carried);
  return mentions(expr, {variable.text}) ? std::optional(variable)
                                         : std::nullopt;
}

void Printer::printVariable(Value value, const Expr &expr) {
  if (std::optional<Expr> variable = getUpdatedVariable(value, expr)) {
    os << variable->text << " = " << expr.text << ";\n";
    return alias(value, *variable);
  }
  StringRef prefix = "alu";
  if (isa<LoadOp, LoadMatrixOp>(value.getDefiningOp()))
    prefix = "val";
  else if (value.getType().isIndex())
    prefix = "idx";
  else if (getElementTypeOrSelf(value).isInteger(1))
    prefix = "gate";
  std::string name = makeName(prefix);
  os << getTypeName(value) << " " << name << " = " << expr.text << ";\n";
  alias(value, {name});
}

void Printer::flush(function_ref<bool(Value)> filter) {
  llvm::erase_if(pendingOrder, [&](Value value) {
    if (pending.contains(value) && filter(value))
      getNamed(value);
    return !pending.contains(value);
  });
}

void Printer::flushLoads() {
  flush([&](Value value) { return pending.at(value); });
}

void Printer::declare(Value value, const Expr &expr) {
  // Compilers largely keep the order of the source. If arithmetic sank below
  // later loads, an unrolled loop would hold all of those in registers at once.
  auto isData = [](Value other) {
    return !other.getType().isIndex() && !other.getType().isInteger(1);
  };
  // A variable for a value of an outer block would go out of scope too soon.
  if (isData(value))
    flush([&](Value other) {
      return isData(other) && other.getParentBlock() == value.getParentBlock();
    });
  printVariable(value, expr);
}

void Printer::define(Value value, const Expr &expr) {
  if (!value.hasOneUse() || expr.text.size() > kMaxInlineLength ||
      value.user_begin()->getBlock() != value.getParentBlock())
    return declare(value, expr);
  alias(value, expr);
  pending[value] = readsMemory;
  pendingOrder.push_back(value);
}

//===----------------------------------------------------------------------===//
// Statements
//===----------------------------------------------------------------------===//

void Printer::printEffect(const Twine &statement) {
  flushLoads();
  os << statement << ";\n";
}

void Printer::openScope(const Twine &header) {
  os << header << " {\n";
  os.indent();
}

void Printer::closeScope() { os.unindent() << "}\n"; }

LogicalResult Printer::printBody(Block &block) {
  for (Operation &op : block) {
    for (Type type : op.getResultTypes()) {
      auto vector = dyn_cast<VectorType>(type);
      if (!isSupportedScalar(getElementTypeOrSelf(type)) ||
          isa<TensorType>(type) ||
          (vector && (vector.getRank() != 1 || vector.isScalable())))
        return op.emitOpError("has a result of the unsupported type ") << type;
    }
    readsMemory = isa<LoadOp>(op);
    if (failed(printOp(&op)))
      return failure();
  }
  return success();
}

LogicalResult Printer::printFor(scf::ForOp loop) {
  auto axis = loop->getAttrOfType<AxisAttr>(UOpDialect::kAxisAttrName);
  AxisKind kind = axis ? axis.getKind() : AxisKind::Loop;
  if (kind == AxisKind::Placeholder)
    return loop.emitOpError("runs along axis ")
           << axis.getId() << ", which has not been assigned a kind";
  for (auto [initial, carried, result] : llvm::zip_equal(
           loop.getInitArgs(), loop.getRegionIterArgs(), loop.getResults())) {
    Expr name(makeName("acc")), value = get(initial);
    os << getTypeName(result) << " " << name.text << " = " << value.text
       << ";\n";
    alias(carried, name);
    alias(result, name);
  }

  // The counter passes the end by less than a step.
  Value counter = loop.getInductionVar();
  Interval step = getBounds(loop.getStep()), range = getBounds(counter);
  bool isNarrow = counter.getType().isIndex() && fitsInt(range) &&
                  fitsInt(step) && fitsInt(getBounds(loop.getLowerBound())) &&
                  range.hi + step.hi <= INT32_MAX;
  std::string type = isNarrow ? "int" : getTypeName(counter.getType());
  std::string name = makeName(getLetter(kind) + std::string("idx"));
  alias(counter, {name});
  bool isSigned = !loop.getUnsignedCmp();
  Expr first = get(loop.getLowerBound());
  Expr test =
      makeBinary(getInteger(counter, isSigned), "<",
                 getInteger(loop.getUpperBound(), isSigned, /*named=*/true));
  std::string advance = isOneInteger(loop.getStep())
                            ? "++"
                            : " += " + getNamed(loop.getStep()).text;
  flushLoads();
  printLoopPragma(kind);
  openScope("for (" + type + " " + name + " = " + first.text + "; " +
            test.text + "; " + name + advance + ")");
  if (failed(printBody(*loop.getBody())))
    return failure();
  closeScope();
  return success();
}

LogicalResult Printer::printIf(scf::IfOp branch) {
  for (Value result : branch.getResults()) {
    std::string name = makeName("phi");
    os << getTypeName(result) << " " << name << ";\n";
    alias(result, {name});
  }
  Expr condition = getBranchCondition(branch);
  flushLoads();
  openScope("if (" + condition.text + ")");
  if (failed(printBody(*branch.thenBlock())))
    return failure();
  if (Block *other = branch.elseBlock()) {
    os.unindent();
    openScope("} else");
    if (failed(printBody(*other)))
      return failure();
  }
  closeScope();
  return success();
}

LogicalResult Printer::printWhile(scf::WhileOp loop) {
  for (auto [initial, carried] :
       llvm::zip_equal(loop.getInits(), loop.getBeforeArguments())) {
    Expr name(makeName("acc")), value = get(initial);
    os << getTypeName(carried) << " " << name.text << " = " << value.text
       << ";\n";
    alias(carried, name);
  }
  for (auto [passed, result] :
       llvm::zip_equal(loop.getAfterArguments(), loop.getResults())) {
    Expr name(makeName("phi"));
    os << getTypeName(result) << " " << name.text << ";\n";
    alias(passed, name);
    alias(result, name);
  }
  flushLoads();
  openScope("for (;;)");
  if (failed(printBody(*loop.getBeforeBody())) ||
      failed(printBody(*loop.getAfterBody())))
    return failure();
  closeScope();
  return success();
}

void Printer::printCondition(scf::ConditionOp op) {
  printAssignments(op->getParentOp()->getResults(), op.getArgs());
  printEffect("if (" + makeUnary("!", get(op.getCondition())).text + ") break");
}

void Printer::printYield(scf::YieldOp yield) {
  auto loop = dyn_cast<scf::WhileOp>(yield->getParentOp());
  printAssignments(loop ? ValueRange(loop.getBeforeArguments())
                        : yield->getParentOp()->getResults(),
                   yield.getResults());
}

void Printer::printAssignments(ValueRange variables, ValueRange values) {
  // The assignments happen at once, so one that reads what an earlier one
  // writes is computed beforehand.
  llvm::StringSet<> assigned;
  std::string assignments;
  for (auto [result, value] : llvm::zip_equal(variables, values)) {
    Expr variable = get(result), expr = get(value);
    if (variable.text == expr.text)
      continue;
    if (mentions(expr, assigned)) {
      std::string copy = makeName("next");
      os << getTypeName(result) << " " << copy << " = " << expr.text << ";\n";
      expr = {copy};
    }
    assigned.insert(variable.text);
    assignments += variable.text + " = " + expr.text + ";\n";
  }
  os << assignments;
}

void Printer::printConstant(arith::ConstantOp op) {
  Expr literal = getLiteral(op.getValue());
  if (isa<VectorType>(op.getType()) && !isa<SplatElementsAttr>(op.getValue()))
    define(op, literal);
  else
    alias(op, literal);
}

//===----------------------------------------------------------------------===//
// Accesses
//===----------------------------------------------------------------------===//

Expr Printer::getOffset(Value buffer, AffineMap map, ValueRange indices) {
  Expr offset = getIndex(map, indices);
  std::optional<Panel> panel = Panel::of(buffer);
  if (!panel)
    return offset;
  // The number of a piece in its row is flipped by that of its 128-byte line.
  int64_t mask =
      (panel->getRowBytes() - Panel::kPieceBytes) / panel->elementBytes;
  return callHelper("swizzle", "int", "int offset, int mask",
                    "return offset ^ (offset >> 3 & mask);",
                    {offset, makeInteger(mask)});
}

Expr Printer::getPointer(Value buffer, AffineMap map, ValueRange indices) {
  Expr pointer = get(buffer), offset = getOffset(buffer, map, indices);
  if (offset.text == "0")
    return pointer;
  // A pointer may take a last constant by itself, unless that leaves the rest
  // pointing outside the buffer.
  LinearSum sum = LinearSum::of(map.getResult(0));
  if (!Panel::of(buffer) && sum.constant > 0 && sum.terms.size() == 1 &&
      sum.terms[0].factor == 1)
    if (auto dim = dyn_cast<AffineDimExpr>(sum.terms[0].atom))
      if (Value base = indices[dim.getPosition()]; getBounds(base).lo >= 0)
        return makeBinary(makeBinary(pointer, "+", get(base)), "+",
                          makeInteger(sum.constant));
  return makeBinary(pointer, "+", offset);
}

Expr Printer::getPlace(AccessOpInterface access, Type type) {
  Value buffer = access.getAccessed();
  if (!isa<VectorType>(type))
    return {get(buffer).text + "[" +
            getOffset(buffer, access.getMap(), access.getIndices()).text + "]"};
  return makeUnary(
      "*",
      makeCast((isa<LoadOp>(*access) ? "const " : "") +
                   getSpaceQualifier(buffer).str() + getTypeName(type) + " *",
               getPointer(buffer, access.getMap(), access.getIndices())));
}

void Printer::printLoad(LoadOp op, const Expr &loaded) {
  if (!op.getGate())
    return define(op, loaded);
  Expr fill = op.getFill() ? getNamed(op.getFill()) : getZero(op.getType());
  declare(op, makeConditional(get(op.getGate()), loaded, fill));
}

void Printer::printStore(StoreOp op, const Expr &statement) {
  printEffect(op.getGate()
                  ? "if (" + get(op.getGate()).text + ") " + statement.text
                  : statement.text);
}

//===----------------------------------------------------------------------===//
// Dispatch
//===----------------------------------------------------------------------===//

LogicalResult Printer::printOp(Operation *operation) {
  auto refuse = [&] {
    return operation->emitOpError("cannot be printed for ") << target.name;
  };
  if (auto access = dyn_cast<AccessOpInterface>(operation);
      access && access.getMap().getNumResults() != 1)
    return refuse() << ": its buffer has not been flattened";
  if (std::optional<LogicalResult> result = printOwnOp(operation))
    return *result;
  if (auto loop = dyn_cast<scf::ForOp>(operation))
    return printFor(loop);
  if (auto loop = dyn_cast<scf::WhileOp>(operation))
    return printWhile(loop);
  if (auto branch = dyn_cast<scf::IfOp>(operation))
    return printIf(branch);

  LogicalResult status = success();
  TypeSwitch<Operation *>(operation)
      .Case([&](scf::ConditionOp op) { printCondition(op); })
      .Case([&](scf::YieldOp op) { printYield(op); })
      .Case([&](arith::ConstantOp op) { printConstant(op); })
      .Case([&](ub::PoisonOp op) { alias(op, getZero(op.getType())); })
      .Case([&](IndexOp op) {
        if (!isOnlyShape(op))
          define(op, getIndex(op.getMap(), op.getIndices()));
      })
      .Case([&](FailOp op) { printFail(op); })
      .Case([&](FailedOp op) { printFailed(op); })
      .Case([&](GateOp op) { define(op, getGate(op)); })
      .Case([&](LoadOp op) { printLoad(op, getPlace(op, op.getType())); })
      .Case([&](StoreOp op) {
        Expr place = getPlace(op, op.getValue().getType());
        printStore(op, {place.text + " = " + get(op.getValue()).text});
      })
      .Case([&](memref::ReinterpretCastOp op) {
        if (!op.getType().getLayout().isIdentity())
          status = refuse();
        alias(op, get(op.getSource()));
      })
      .Case([&](vector::FromElementsOp op) {
        define(op,
               getVector(op.getType(),
                         llvm::map_to_vector(op.getElements(), [&](Value lane) {
                           return get(lane);
                         })));
      })
      .Case([&](vector::ExtractOp op) {
        if (op.hasDynamicPosition() || op.getNumIndices() != 1)
          status = refuse() << ": it needs a constant position";
        else
          alias(op, getLane(op.getSourceVectorType(), getNamed(op.getSource()),
                            op.getStaticPosition().front()));
      })
      .Default([&](Operation *op) {
        if (std::optional<Expr> expr = getArithmetic(op))
          define(op->getResult(0), *expr);
        else
          status = refuse();
      });
  return status;
}
