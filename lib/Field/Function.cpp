//===- Function.cpp - A body as input to the compiler ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A field is a `tensor<sites x reals, #uop.aosoa<W>>`, and a site's tensors are
// written out element by element. The sum is a `linalg.generic` over the sites.
// The assignments are a loop over them, so that all share one kernel and work
// in place.
//
//===----------------------------------------------------------------------===//

#include "Function.h"
#include "Numbers.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "uop/Dialect/UOp/IR/UOp.h"

#include <map>

using namespace mlir;
using namespace uopfield::detail;

using FieldOp = uopfield::detail::Op;
using FieldType = uopfield::detail::TensorType;

namespace {
/// The elements of a tensor at one site, in row-major order.
using Elements = SmallVector<Number>;

/// The tensors of one field.
struct FieldArguments {
  /// `written` is null, or `own`, unless the field is replaced.
  Value own, written, halo;
};

/// Evaluates a body at one site.
class SiteEvaluator {
public:
  /// `step` counts the job's sites.
  SiteEvaluator(NumberBuilder &builder, const Job &job,
                ArrayRef<FieldArguments> fields, ValueRange scalars,
                Value step);

  const Elements &get(int32_t node) const { return values[node]; }
  /// Returns the `written` tensor of a field, with this site's new value.
  Value store(int32_t field);

private:
  Value createIndex(AffineExpr expr);
  AffineExpr getCoordinate(const Offset &offset, size_t dimension) const;
  AffineExpr getSite(const Offset &offset) const;
  SmallVector<Value> extract(Value tensor, AffineExpr site);
  Elements load(int32_t field, const Offset &offset);
  Elements multiply(const Node &node);
  Elements applyToEach(const Node &node);
  Elements evaluate(const Node &node);

  NumberBuilder &builder;
  const Job &job;
  ArrayRef<FieldArguments> fields;
  ValueRange scalars;
  Value step;
  /// The site's number in its part, and in the lattice.
  AffineExpr local, global;
  std::vector<Elements> values;
  std::map<std::pair<int32_t, Offset>, Elements> loaded;
  std::map<int32_t, Elements> assigned;
};
} // namespace

static Elements toElements(ValueRange reals, FieldType type) {
  Elements elements;
  for (int index = 0; index != type.countElements(); ++index)
    elements.push_back(type.isComplex
                           ? Number{reals[2 * index], reals[2 * index + 1]}
                           : Number{reals[index]});
  return elements;
}

static SmallVector<Value> toReals(const Elements &elements) {
  SmallVector<Value> reals;
  for (Number element : elements) {
    reals.push_back(element.real);
    if (element.imaginary)
      reals.push_back(element.imaginary);
  }
  return reals;
}

static int64_t getNumSites(Value tensor) {
  return cast<ShapedType>(tensor.getType()).getDimSize(0);
}

//===----------------------------------------------------------------------===//
// Sites
//===----------------------------------------------------------------------===//

Value SiteEvaluator::createIndex(AffineExpr expr) {
  return affine::AffineApplyOp::create(builder, AffineMap::get(1, 0, expr),
                                       step);
}

AffineExpr SiteEvaluator::getCoordinate(const Offset &offset,
                                        size_t dimension) const {
  return (global.floorDiv(job.partition.getStride(dimension)) +
          offset[dimension]) %
         job.partition.extents[dimension];
}

/// Returns a neighbour's number in the lattice. Dimensions with no steps are
/// not told apart, which saves divisions.
AffineExpr SiteEvaluator::getSite(const Offset &offset) const {
  AffineExpr site = builder.getAffineConstantExpr(0);
  int64_t done = 1;
  for (auto [dimension, steps] : llvm::enumerate(offset)) {
    if (steps == 0)
      continue;
    int64_t stride = job.partition.getStride(dimension);
    site = site + global.floorDiv(done) % (stride / done) * done +
           getCoordinate(offset, dimension) * stride;
    done = job.partition.getStride(dimension + 1);
  }
  return site + global.floorDiv(done) * done;
}

SmallVector<Value> SiteEvaluator::extract(Value tensor, AffineExpr site) {
  // The remainder changes no index that matters, and proves all in bounds.
  Value row = createIndex(site % getNumSites(tensor));
  return llvm::map_to_vector(
      llvm::seq(cast<ShapedType>(tensor.getType()).getDimSize(1)),
      [&](int64_t real) -> Value {
        Value column = arith::ConstantIndexOp::create(builder, real);
        return tensor::ExtractOp::create(builder, tensor,
                                         ValueRange{row, column});
      });
}

Elements SiteEvaluator::load(int32_t field, const Offset &offset) {
  auto [found, isNew] = loaded.try_emplace({field, offset});
  if (!isNew)
    return found->second;
  const Partition &partition = job.partition;
  const FieldArguments &tensors = fields[field];
  AffineExpr site = getSite(offset) - partition.getSites(job.part).first;
  SmallVector<Value> reals;
  if (job.isInterior || !tensors.halo || site == local) {
    reals = extract(tensors.own, site);
  } else {
    // Counted round the ring from the part's start, the halo's second half
    // follows the part, and its first half comes last.
    int64_t ring = partition.getNumGroups() * partition.lanes;
    int64_t own = getNumSites(tensors.own);
    int64_t before = job.reaches[field].before * partition.lanes;
    site = site % ring;
    Value isOwn = arith::CmpIOp::create(
        builder, arith::CmpIPredicate::slt, createIndex(site),
        arith::ConstantIndexOp::create(builder, own));
    reals = extract(tensors.own, site);
    for (auto [real, copy] :
         llvm::zip_equal(reals, extract(tensors.halo,
                                        (site - own + before) % (ring - own))))
      real = arith::SelectOp::create(builder, isOwn, real, copy);
  }
  return found->second = toElements(reals, job.stencil.fields[field].type);
}

Value SiteEvaluator::store(int32_t field) {
  Value tensor = fields[field].written, row = createIndex(local);
  Offset here(job.partition.extents.size());
  for (auto [index, value, old] :
       llvm::enumerate(toReals(assigned.at(field)), toReals(load(field, here))))
    if (value != old || job.stencil.fields[field].isReplaced())
      tensor = tensor::InsertOp::create(
          builder, value, tensor,
          ValueRange{row, arith::ConstantIndexOp::create(builder, index)});
  return tensor;
}

//===----------------------------------------------------------------------===//
// Nodes
//===----------------------------------------------------------------------===//

Elements SiteEvaluator::multiply(const Node &node) {
  auto [lhs, rhs] = std::pair(get(node.operands[0]), get(node.operands[1]));
  for (Number &factor : llvm::concat<Number>(lhs, rhs))
    factor = builder.convert(factor, node.type.real);
  size_t rows = node.type.rows, columns = node.type.columns;
  size_t depth = lhs.size() / rows;
  Elements product(rows * columns);
  for (auto [index, sum] : llvm::enumerate(product))
    for (size_t inner = 0; inner != depth; ++inner)
      sum = builder.multiplyAdd(lhs[index / columns * depth + inner],
                                rhs[inner * columns + index % columns], sum);
  return product;
}

Elements SiteEvaluator::applyToEach(const Node &node) {
  return llvm::map_to_vector(
      llvm::seq(node.type.countElements()), [&](int index) {
        SmallVector<Number> operands;
        // An operand that is left out names node 0, which has no elements.
        for (int32_t operand : node.operands)
          if (const Elements &elements = get(operand); !elements.empty())
            operands.push_back(elements[index % elements.size()]);
        return builder.apply(node.op, node.type, operands);
      });
}

Elements SiteEvaluator::evaluate(const Node &node) {
  using enum FieldOp;
  int32_t first = node.operands[0], second = node.operands[1];
  const Offset &offset = job.stencil.offsets[first];
  int rows = node.type.rows, columns = node.type.columns;
  auto generate = [&](auto getElement) -> Elements {
    return llvm::map_to_vector(llvm::seq(rows * columns), [&](int index) {
      return getElement(index / columns, index % columns);
    });
  };
  auto toInteger = [&](AffineExpr expr) -> Elements {
    return {Number{arith::IndexCastOp::create(
        builder, builder.getRealType(node.type.real), createIndex(expr))}};
  };
  switch (node.op) {
  case Here:
  case Shift:
    return {};
  case Coordinate:
    return toInteger(getCoordinate(offset, node.position));
  case Index:
    return toInteger(getSite(offset));
  case Load:
    return job.stencil.isHere(first) && assigned.contains(node.position)
               ? assigned.at(node.position)
               : load(node.position, offset);
  case Store:
    return assigned[node.position] = get(second);
  case Zero:
  case Identity:
    return generate([&](int row, int column) {
      return builder.constant(node.type, node.op == Identity && row == column);
    });
  case HostValue:
    return toElements(scalars.drop_front(node.position), node.type);
  case Extract:
    return {get(first)[node.position]};
  case Insert: {
    Elements elements = get(first);
    elements[node.position] = get(second).front();
    return elements;
  }
  case Transpose:
    return generate(
        [&](int row, int column) { return get(first)[column * rows + row]; });
  case Trace: {
    Number sum;
    for (size_t index = 0; index < get(first).size();
         index += job.body.nodes[first].type.columns + 1)
      sum = builder.add(sum, get(first)[index]);
    return {sum};
  }
  case MatrixProduct:
    return multiply(node);
  default:
    return applyToEach(node);
  }
}

SiteEvaluator::SiteEvaluator(NumberBuilder &builder, const Job &job,
                             ArrayRef<FieldArguments> fields,
                             ValueRange scalars, Value step)
    : builder(builder), job(job), fields(fields), scalars(scalars), step(step),
      local(builder.getAffineDimExpr(0) +
            job.groups.first * job.partition.lanes),
      global(local + job.partition.getSites(job.part).first) {
  for (const Node &node : job.body.nodes)
    values.push_back(evaluate(node));
}

//===----------------------------------------------------------------------===//
// The function
//===----------------------------------------------------------------------===//

namespace {
class FunctionBuilder {
public:
  FunctionBuilder(ModuleOp module, const Job &job);
  void build(bool sumsInF64);

private:
  Value addField(FieldType type, int64_t groups);
  Value buildSum(bool sumsInF64);
  ValueRange buildAssignments();

  const Job &job;
  NumberBuilder builder;
  func::FuncOp function;
  int64_t numSites;
  SmallVector<FieldArguments> fields;
  SmallVector<Value> scalars;
};
} // namespace

FunctionBuilder::FunctionBuilder(ModuleOp module, const Job &job)
    : job(job), builder(module.getLoc(), module.getBodyRegion()),
      function(func::FuncOp::create(builder, kFunctionName,
                                    builder.getFunctionType({}, {}))),
      numSites(std::min(job.groups.end * job.partition.lanes,
                        job.partition.getSites(job.part).size()) -
               job.groups.first * job.partition.lanes) {
  builder.setInsertionPointToStart(function.addEntryBlock());
  int64_t groups = job.partition.getGroups(job.part).size();
  for (auto [use, reach] : llvm::zip_equal(job.stencil.fields, job.reaches)) {
    FieldArguments &field = fields.emplace_back();
    field.own = addField(use.type, groups);
    if (use.isWritten)
      field.written = use.isReplaced() ? addField(use.type, groups) : field.own;
    if (reach.countGroups() != 0)
      field.halo = addField(use.type, reach.countGroups());
  }
  for (const Scalar &scalar : job.body.scalars)
    scalars.push_back(function.front().addArgument(
        builder.getRealType(scalar.type), builder.getLoc()));
}

Value FunctionBuilder::addField(FieldType type, int64_t groups) {
  int64_t lanes = job.partition.lanes;
  return function.front().addArgument(
      RankedTensorType::get({groups * lanes, type.countReals()},
                            builder.getRealType(type.real),
                            builder.getAttr<uop::AosoaAttr>(lanes)),
      builder.getLoc());
}

Value FunctionBuilder::buildSum(bool sumsInF64) {
  FieldType type = job.body.nodes[*job.body.term].type;
  if (type.real == Real::F32 && sumsInF64)
    type.real = Real::F64;
  Value zero = builder.constant(type, 0).real;
  SmallVector<Value> totals(
      type.countReals(),
      tensor::SplatOp::create(builder, zero, ArrayRef<int64_t>()));
  // A loop takes its extent from an operand.
  Value extent =
      tensor::EmptyOp::create(builder, ArrayRef(numSites), zero.getType());
  SmallVector<AffineMap> maps(1 + totals.size(),
                              AffineMap::get(1, 0, builder.getContext()));
  maps.front() = builder.getDimIdentityMap();
  auto sum = linalg::GenericOp::create(
      builder, ValueRange(totals).getTypes(), extent, totals, maps,
      utils::IteratorType::reduction,
      [&](OpBuilder &, Location, ValueRange arguments) {
        SiteEvaluator site(builder, job, fields, scalars,
                           linalg::IndexOp::create(builder, 0));
        SmallVector<Value> terms = toReals(site.get(*job.body.term));
        for (auto [term, total] :
             llvm::zip_equal(terms, arguments.drop_front()))
          term = builder.add({total}, builder.convert({term}, type.real)).real;
        linalg::YieldOp::create(builder, terms);
      });
  return tensor::FromElementsOp::create(
      builder, llvm::map_to_vector(sum.getResults(), [&](Value total) -> Value {
        return tensor::ExtractOp::create(builder, total, ValueRange());
      }));
}

ValueRange FunctionBuilder::buildAssignments() {
  SmallVector<int32_t> written;
  SmallVector<Value> tensors;
  for (auto [position, field] : llvm::enumerate(fields)) {
    if (field.written) {
      written.push_back(static_cast<int32_t>(position));
      tensors.push_back(field.written);
    }
  }
  if (written.empty())
    return {};
  auto index = [&](int64_t value) -> Value {
    return arith::ConstantIndexOp::create(builder, value);
  };
  auto buildBody = [&](OpBuilder &, Location, Value step, ValueRange carried) {
    SmallVector<FieldArguments> current = fields;
    for (auto [position, tensor] : llvm::zip_equal(written, carried)) {
      FieldArguments &field = current[position];
      if (field.own == field.written)
        field.own = tensor;
      field.written = tensor;
    }
    SiteEvaluator site(builder, job, current, scalars, step);
    scf::YieldOp::create(builder,
                         llvm::map_to_vector(written, [&](int32_t field) {
                           return site.store(field);
                         }));
  };
  Location loc =
      NameLoc::get(builder.getStringAttr(kAssignmentsName), builder.getLoc());
  return scf::ForOp::create(builder, loc, index(0), index(numSites), index(1),
                            tensors, buildBody)
      .getResults();
}

void FunctionBuilder::build(bool sumsInF64) {
  SmallVector<Value> results;
  if (job.body.term)
    results.push_back(buildSum(sumsInF64));
  llvm::append_range(results, buildAssignments());
  func::ReturnOp::create(builder, results);
  function.setType(builder.getFunctionType(function.front().getArgumentTypes(),
                                           ValueRange(results).getTypes()));
  for (const FieldArguments &field : fields)
    if (field.written)
      function.setArgAttr(
          cast<BlockArgument>(field.written).getArgNumber(),
          bufferization::BufferizationDialect::kWritableAttrName,
          builder.getBoolAttr(true));
}

void uopfield::detail::buildFunction(ModuleOp module, const Job &job,
                                     bool sumsInF64) {
  FunctionBuilder(module, job).build(sumsInF64);
}
