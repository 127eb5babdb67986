//===- Syntax.cpp - Parsers and printers of the operations ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Syntax.h"

#include "mlir/Interfaces/FunctionImplementation.h"
#include "uop/Dialect/UOp/IR/Sizes.h"

using namespace mlir;
using namespace mlir::uop;

using Unresolved = OpAsmParser::UnresolvedOperand;

//===----------------------------------------------------------------------===//
// Indices and accesses
//===----------------------------------------------------------------------===//

/// Finishes parsing an op that applies `exprs` to `indices`.
static ParseResult finishAffineOp(OpAsmParser &parser, OperationState &result,
                                  ArrayRef<AffineExpr> exprs,
                                  ArrayRef<Unresolved> indices, Type type) {
  result.addAttribute("map", AffineMapAttr::get(getIndexMap(
                                 indices.size(), exprs, type.getContext())));
  result.addTypes(type);
  return failure(parser.parseOptionalAttrDict(result.attributes) ||
                 parser.resolveOperands(indices,
                                        parser.getBuilder().getIndexType(),
                                        result.operands));
}

ParseResult IndexOp::parse(OpAsmParser &parser, OperationState &result) {
  AffineExpr expr;
  SmallVector<Unresolved> indices;
  if (parseIndex(parser, expr, indices))
    return failure();
  return finishAffineOp(parser, result, expr, indices,
                        parser.getBuilder().getIndexType());
}

void IndexOp::print(OpAsmPrinter &printer) {
  printer << ' ';
  printIndex(printer, getMap().getResult(0), getIndices());
  printer.printOptionalAttrDict((*this)->getAttrs(), {"map"});
}

ParseResult GateOp::parse(OpAsmParser &parser, OperationState &result) {
  SmallVector<AffineExpr> conditions;
  SmallVector<Unresolved> indices;
  auto parseCondition = [&]() -> ParseResult {
    int64_t bound = 0;
    AffineExpr expr;
    if (parseIndex(parser, expr, indices) || parser.parseGreater() ||
        parser.parseEqual() || parser.parseInteger(bound))
      return failure();
    conditions.push_back(expr - bound);
    return success();
  };
  if (parser.parseCommaSeparatedList(parseCondition))
    return failure();
  return finishAffineOp(parser, result, conditions, indices,
                        parser.getBuilder().getI1Type());
}

void GateOp::print(OpAsmPrinter &printer) {
  printer << ' ';
  llvm::interleaveComma(getMap().getResults(), printer, [&](AffineExpr expr) {
    printIndex(printer, expr, getIndices());
    printer << " >= 0";
  });
  printer.printOptionalAttrDict((*this)->getAttrs(), {"map"});
}

namespace {
/// What loads and stores have in common:
/// `%buffer[...] (if lanes? %gate (else %fill)?)? : buffer-type (, vector)?`.
struct AccessSyntax {
  ParseResult parse(OpAsmParser &parser, OperationState &result) {
    AffineMapAttr map;
    if (parser.parseOperand(buffer) || parseCoordinates(parser, map, indices))
      return failure();
    result.addAttribute("map", map);
    if (succeeded(parser.parseOptionalKeyword("if"))) {
      perLane = succeeded(parser.parseOptionalKeyword("lanes"));
      if (parser.parseOperand(gate.emplace_back()) ||
          (succeeded(parser.parseOptionalKeyword("else")) &&
           parser.parseOperand(fill.emplace_back())))
        return failure();
    }
    if (parser.parseOptionalAttrDict(result.attributes) ||
        parser.parseColonType(bufferType))
      return failure();
    valueType = bufferType.getElementType();
    return failure(succeeded(parser.parseOptionalComma()) &&
                   parser.parseType(valueType));
  }

  ParseResult resolve(OpAsmParser &parser, OperationState &result) {
    Type gateType = parser.getBuilder().getI1Type();
    if (auto vector = dyn_cast<VectorType>(valueType); vector && perLane)
      gateType = vector.clone(gateType);
    return failure(parser.resolveOperand(buffer, bufferType, result.operands) ||
                   parser.resolveOperands(indices,
                                          parser.getBuilder().getIndexType(),
                                          result.operands) ||
                   parser.resolveOperands(gate, gateType, result.operands) ||
                   parser.resolveOperands(fill, valueType, result.operands));
  }

  static void print(OpAsmPrinter &printer, AccessOpInterface op, Value gate,
                    Value fill, Type valueType) {
    printer << ' ' << op.getAccessed();
    printCoordinates(printer, op, AffineMapAttr::get(op.getMap()),
                     op.getIndices());
    if (gate)
      printer << (isa<VectorType>(gate.getType()) ? " if lanes " : " if ")
              << gate;
    if (fill)
      printer << " else " << fill;
    printer.printOptionalAttrDict(op->getAttrs(),
                                  {"map", "operandSegmentSizes"});
    printer << " : " << op.getAccessed().getType();
    if (isa<VectorType>(valueType))
      printer << ", " << valueType;
  }

  Unresolved buffer;
  SmallVector<Unresolved> indices, gate, fill;
  bool perLane = false;
  ShapedType bufferType;
  Type valueType;
};
} // namespace

ParseResult LoadOp::parse(OpAsmParser &parser, OperationState &result) {
  AccessSyntax access;
  if (access.parse(parser, result) || access.resolve(parser, result))
    return failure();
  result.addTypes(access.valueType);
  result.getOrAddProperties<Properties>().operandSegmentSizes = {
      1, static_cast<int32_t>(access.indices.size()), !access.gate.empty(),
      !access.fill.empty()};
  return success();
}

void LoadOp::print(OpAsmPrinter &printer) {
  AccessSyntax::print(printer, *this, getGate(), getFill(), getType());
}

ParseResult StoreOp::parse(OpAsmParser &parser, OperationState &result) {
  Unresolved value;
  AccessSyntax access;
  if (parser.parseOperand(value) || parser.parseComma() ||
      access.parse(parser, result))
    return failure();
  if (!access.fill.empty())
    return parser.emitError(access.fill[0].location, "a store has no 'else'");
  result.getOrAddProperties<Properties>().operandSegmentSizes = {
      1, 1, static_cast<int32_t>(access.indices.size()), !access.gate.empty()};
  return failure(
      parser.resolveOperand(value, access.valueType, result.operands) ||
      access.resolve(parser, result));
}

void StoreOp::print(OpAsmPrinter &printer) {
  printer << ' ' << getValue() << ',';
  AccessSyntax::print(printer, *this, getGate(), {}, getValue().getType());
}

//===----------------------------------------------------------------------===//
// Kernels and the ops with axes
//===----------------------------------------------------------------------===//

static ParseResult parseBody(OpAsmParser &parser, OperationState &result,
                             ArrayRef<OpAsmParser::Argument> arguments) {
  return failure(parser.parseOptionalAttrDictWithKeyword(result.attributes) ||
                 parser.parseRegion(*result.addRegion(), arguments));
}

ParseResult KernelOp::parse(OpAsmParser &parser, OperationState &result) {
  // Upstream's parser for functions takes an empty body for a mistake.
  StringAttr name;
  SmallVector<OpAsmParser::Argument> arguments;
  if (parser.parseSymbolName(name, getSymNameAttrName(result.name),
                             result.attributes) ||
      parser.parseArgumentList(arguments, OpAsmParser::Delimiter::Paren,
                               /*allowType=*/true, /*allowAttrs=*/true) ||
      parseBody(parser, result, arguments))
    return failure();
  if (result.regions[0]->empty())
    result.regions[0]->emplaceBlock();
  Builder &builder = parser.getBuilder();
  auto types =
      llvm::map_to_vector(arguments, [](const OpAsmParser::Argument &argument) {
        return argument.type;
      });
  result.addAttribute(getFunctionTypeAttrName(result.name),
                      TypeAttr::get(builder.getFunctionType(types, {})));
  call_interface_impl::addArgAndResultAttrs(builder, result, arguments, {},
                                            getArgAttrsAttrName(result.name),
                                            getResAttrsAttrName(result.name));
  return success();
}

void KernelOp::print(OpAsmPrinter &printer) {
  function_interface_impl::printFunctionOp(
      printer, *this, /*isVariadic=*/false, getFunctionTypeAttrName(),
      getArgAttrsAttrName(), getResAttrsAttrName());
}

/// Parses `%i = kind id : extent (stride n)?, ...`, which may be empty.
static ParseResult parseAxes(OpAsmParser &parser, OperationState &result,
                             SmallVectorImpl<OpAsmParser::Argument> &values) {
  SmallVector<Attribute> axes;
  do {
    OpAsmParser::Argument value;
    OptionalParseResult found = parser.parseOptionalArgument(value);
    if (!found.has_value() && axes.empty())
      break;
    SMLoc loc = parser.getCurrentLocation();
    StringRef name;
    unsigned id = 0;
    AffineExpr size;
    int64_t stride = 0;
    if (!found.has_value())
      return parser.emitError(loc, "expected an axis");
    if (*found || parser.parseEqual() || parser.parseKeyword(&name) ||
        parser.parseInteger(id) || parser.parseColon() ||
        parseSize(parser, size) ||
        (succeeded(parser.parseOptionalKeyword("stride")) &&
         parser.parseInteger(stride)))
      return failure();
    std::optional<AxisKind> kind = symbolizeAxisKind(name);
    if (!kind)
      return parser.emitError(loc, "unknown axis kind '") << name << "'";
    axes.push_back(parser.getChecked<AxisAttr>(loc, parser.getContext(), *kind,
                                               id, size, stride));
    if (!axes.back())
      return failure();
    value.type = parser.getBuilder().getIndexType();
    values.push_back(value);
  } while (succeeded(parser.parseOptionalComma()));
  result.addAttribute("axes", parser.getBuilder().getArrayAttr(axes));
  return success();
}

static void printAxes(OpAsmPrinter &printer, AxisOpInterface op) {
  llvm::interleave(
      op.getAxisValues(), printer,
      [&](BlockArgument value) {
        AxisAttr axis = op.getAxis(value.getArgNumber());
        printer << ' ' << value << " = " << stringifyEnum(axis.getKind()) << ' '
                << axis.getId() << " : ";
        printSize(printer, axis.getSize());
        if (axis.getStride())
          printer << " stride " << axis.getStride();
      },
      ",");
}

static void printBody(OpAsmPrinter &printer, Operation *op) {
  printer.printOptionalAttrDictWithKeyword(
      op->getAttrs(), {"axes", "kinds", "layout", "space"});
  printer << ' ';
  printer.printRegion(op->getRegion(0), /*printEntryBlockArgs=*/false,
                      /*printBlockTerminators=*/op->getNumResults() != 0);
}

ParseResult RangeOp::parse(OpAsmParser &parser, OperationState &result) {
  SmallVector<OpAsmParser::Argument> arguments, carried;
  SmallVector<Unresolved> inits;
  if (parseAxes(parser, result, arguments))
    return failure();
  SMLoc loc = parser.getCurrentLocation();
  if (succeeded(parser.parseOptionalKeyword("carry")) &&
      (parser.parseAssignmentList(carried, inits) ||
       parser.parseArrowTypeList(result.types) ||
       parser.resolveOperands(inits, result.types, loc, result.operands)))
    return failure();
  for (auto [argument, type] : llvm::zip(carried, result.types)) {
    argument.type = type;
    arguments.push_back(argument);
  }
  if (parseBody(parser, result, arguments))
    return failure();
  OpTrait::SingleBlockImplicitTerminator<YieldOp>::Impl<
      RangeOp>::ensureTerminator(*result.regions[0], parser.getBuilder(),
                                 result.location);
  return success();
}

void RangeOp::print(OpAsmPrinter &printer) {
  printAxes(printer, *this);
  if (!getInits().empty()) {
    printer << " carry(";
    llvm::interleaveComma(
        llvm::zip(getRegionIterArgs(), getInits()), printer, [&](auto pair) {
          printer << std::get<0>(pair) << " = " << std::get<1>(pair);
        });
    printer << ')';
    printer.printArrowTypeList(getResultTypes());
  }
  printBody(printer, *this);
}

ParseResult ReduceOp::parse(OpAsmParser &parser, OperationState &result) {
  SmallVector<Attribute> kinds;
  StringRef name;
  for (SMLoc loc = parser.getCurrentLocation();
       succeeded(parser.parseOptionalKeyword(&name));) {
    auto kind = vector::symbolizeCombiningKind(name);
    if (!kind)
      return parser.emitError(loc, "unknown combiner '") << name << "'";
    kinds.push_back(vector::CombiningKindAttr::get(parser.getContext(), *kind));
    if (failed(parser.parseOptionalComma()))
      break;
  }
  if (!kinds.empty())
    result.addAttribute("kinds", parser.getBuilder().getArrayAttr(kinds));

  SmallVector<OpAsmParser::Argument> arguments;
  SmallVector<Unresolved> inits;
  SMLoc loc = parser.getCurrentLocation();
  if (parseAxes(parser, result, arguments) || parser.parseKeyword("init") ||
      parser.parseOperandList(inits) ||
      parser.parseColonTypeList(result.types) ||
      parser.resolveOperands(inits, result.types, loc, result.operands) ||
      parseBody(parser, result, arguments))
    return failure();
  Region *combiner = result.addRegion();
  return failure(succeeded(parser.parseOptionalKeyword("combine")) &&
                 parser.parseRegion(*combiner));
}

void ReduceOp::print(OpAsmPrinter &printer) {
  llvm::interleave(
      getKindList(), printer,
      [&](vector::CombiningKind kind) {
        printer << ' ' << stringifyEnum(kind);
      },
      ",");
  printAxes(printer, *this);
  printer << " init " << getInitial() << " : " << getResultTypes();
  printBody(printer, *this);
  if (!isReorderable()) {
    printer << " combine ";
    printer.printRegion(getCombiner());
  }
}

ParseResult StageOp::parse(OpAsmParser &parser, OperationState &result) {
  MLIRContext *context = parser.getContext();
  SMLoc loc = parser.getCurrentLocation();
  StringRef name;
  SmallVector<OpAsmParser::Argument> arguments;
  if (parser.parseKeyword(&name) || parseAxes(parser, result, arguments))
    return failure();
  std::optional<Space> space = symbolizeSpace(name);
  if (!space)
    return parser.emitError(loc, "unknown space '") << name << "'";
  result.addAttribute("space", SpaceAttr::get(context, *space));

  auto layout = AffineMap::getMultiDimIdentityMap(arguments.size(), context);
  if (succeeded(parser.parseOptionalKeyword("at"))) {
    auto indices = llvm::map_to_vector(
        arguments, [](const auto &argument) { return argument.ssaName; });
    AffineMapAttr at;
    if (parseCoordinates(parser, at, indices))
      return failure();
    if (indices.size() != arguments.size())
      return parser.emitError(indices.back().location,
                              "expected an axis of this stage");
    layout = at.getValue();
  }
  result.addAttribute("layout", AffineMapAttr::get(layout));
  return failure(parser.parseArrowTypeList(result.types) ||
                 parseBody(parser, result, arguments));
}

void StageOp::print(OpAsmPrinter &printer) {
  printer << ' ' << stringifyEnum(getSpace());
  printAxes(printer, *this);
  if (!getLayout().isIdentity()) {
    printer << " at ";
    printCoordinates(printer, *this, getLayoutAttr(), getAxisValues());
  }
  printer.printArrowTypeList(getResultTypes());
  printBody(printer, *this);
}

/// Names axes as the emitted source does, by letter and id.
static void nameAxes(AxisOpInterface op, Region &region,
                     OpAsmSetValueNameFn setName) {
  if (region.getRegionNumber() != 0)
    return;
  for (auto [value, axis] : llvm::zip(op.getAxisValues(), op.getAxisList())) {
    std::string name = ("idx" + Twine(axis.getId())).str();
    if (axis.getKind() != AxisKind::Placeholder)
      name.insert(name.begin(), getLetter(axis.getKind()));
    setName(value, name);
  }
}

void RangeOp::getAsmBlockArgumentNames(Region &region,
                                       OpAsmSetValueNameFn setName) {
  nameAxes(*this, region, setName);
}

void ReduceOp::getAsmBlockArgumentNames(Region &region,
                                        OpAsmSetValueNameFn setName) {
  nameAxes(*this, region, setName);
}

void StageOp::getAsmBlockArgumentNames(Region &region,
                                       OpAsmSetValueNameFn setName) {
  nameAxes(*this, region, setName);
}

void SpecialOp::getAsmResultNames(OpAsmSetValueNameFn setName) {
  setName(*this, (stringifyEnum(getKind()) + Twine(getDimension())).str());
}
