//===- UOpDialect.cpp - The dialect, its types and attributes -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Syntax.h"

#include "uop/Dialect/UOp/IR/IndexMath.h"
#include "uop/Dialect/UOp/IR/Sizes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;

#include "uop/Dialect/UOp/IR/UOpDialect.cpp.inc"
#include "uop/Dialect/UOp/IR/UOpEnums.cpp.inc"
#include "uop/Dialect/UOp/IR/UOpInterfaces.cpp.inc"

static ParseResult parseEvenly(AsmParser &parser, bool &even) {
  even = succeeded(parser.parseOptionalKeyword("evenly"));
  return success();
}

static void printEvenly(AsmPrinter &printer, bool even) {
  printer << (even ? " evenly" : "");
}

static ParseResult parseWarps(AsmParser &parser, bool &warpgroups) {
  warpgroups = succeeded(parser.parseOptionalKeyword("warpgroups"));
  return warpgroups ? success() : parser.parseKeyword("warps");
}

static void printWarps(AsmPrinter &printer, bool warpgroups) {
  printer << (warpgroups ? "warpgroups" : "warps");
}

#define GET_ATTRDEF_CLASSES
#include "uop/Dialect/UOp/IR/UOpAttrs.cpp.inc"

#define GET_TYPEDEF_CLASSES
#include "uop/Dialect/UOp/IR/UOpTypes.cpp.inc"

//===----------------------------------------------------------------------===//
// UOpDialect
//===----------------------------------------------------------------------===//

void UOpDialect::registerAttributes() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "uop/Dialect/UOp/IR/UOpAttrs.cpp.inc"
      >();
}

void UOpDialect::registerTypes() {
  addTypes<
#define GET_TYPEDEF_LIST
#include "uop/Dialect/UOp/IR/UOpTypes.cpp.inc"
      >();
}

Operation *UOpDialect::materializeConstant(OpBuilder &builder, Attribute value,
                                           Type type, Location loc) {
  return arith::ConstantOp::materialize(builder, value, type, loc);
}

LogicalResult UOpDialect::verifyRegionArgAttribute(Operation *op,
                                                   unsigned regionIndex,
                                                   unsigned argIndex,
                                                   NamedAttribute attribute) {
  Region &region = op->getRegion(regionIndex);
  if (attribute.getName() != kReadOnlyAttrName || region.empty())
    return success();
  Value argument = region.getArgument(argIndex);
  for (Operation *user : argument.getUsers())
    if (hasEffect<MemoryEffects::Write>(user, argument))
      return user->emitOpError("writes an argument marked ")
             << kReadOnlyAttrName;
  return success();
}

//===----------------------------------------------------------------------===//
// Types
//===----------------------------------------------------------------------===//

bool uop::isSupportedScalar(Type type) {
  if (type.isSignlessInteger())
    return llvm::is_contained({1u, 8u, 16u, 32u, 64u},
                              type.getIntOrFloatBitWidth());
  return isa<IndexType, Float8E4M3FNType, Float8E5M2Type, Float8E4M3FNUZType,
             Float8E5M2FNUZType, Float16Type, BFloat16Type, Float32Type,
             Float64Type>(type);
}

bool uop::detail::isBuffer(Type type) {
  auto buffer = dyn_cast<MemRefType>(type);
  return buffer && buffer.getLayout().isIdentity() &&
         (buffer.hasStaticShape() || isa<ShapeAttr>(buffer.getLayout()));
}

bool uop::isNarrowFloat(Type type) {
  auto real = dyn_cast<FloatType>(getElementTypeOrSelf(type));
  return real && real.getWidth() < 32;
}

int64_t uop::getByteWidth(Type type) {
  // Even an i0 takes a byte, so that a width can divide.
  return type.isIndex()
             ? 8
             : llvm::divideCeil(std::max(type.getIntOrFloatBitWidth(), 1u), 8);
}

int64_t uop::countGrouped(Type type, Type grouped) {
  if (!isa<MemRefType>(type) || !isa<MemRefType>(grouped))
    return 1;
  return std::max<int64_t>(
      getByteWidth(cast<MemRefType>(grouped).getElementType()) /
          getByteWidth(cast<MemRefType>(type).getElementType()),
      1);
}

MemRefType uop::getGroupedType(MemRefType type, int64_t count) {
  SmallVector<AffineExpr> sizes = getSizes(type);
  if (sizes.empty() || count < 2 || getSizeDivisor(sizes.back()) % count != 0)
    return {};
  sizes.back() = simplifySize(sizes.back().floorDiv(count));
  return getBufferType(
      sizes,
      IntegerType::get(type.getContext(),
                       8 * count * getByteWidth(type.getElementType())),
      type.getMemorySpace());
}

bool uop::isSharedBuffer(Type type) {
  auto buffer = dyn_cast<MemRefType>(type);
  return buffer && getSpace(buffer) == Space::Shared;
}

Space uop::getSpace(MemRefType type) {
  auto space = dyn_cast_if_present<SpaceAttr>(type.getMemorySpace());
  return space ? space.getValue() : Space::Global;
}

Type TileType::parse(AsmParser &parser) {
  SMLoc loc = parser.getCurrentLocation();
  SmallVector<int64_t> shape;
  Type element;
  if (parser.parseLess() ||
      parser.parseDimensionList(shape, /*allowDynamic=*/false) ||
      parser.parseType(element) || parser.parseGreater())
    return {};
  return parser.getChecked<TileType>(loc, parser.getContext(), shape, element);
}

void TileType::print(AsmPrinter &printer) const {
  printer << '<';
  for (int64_t extent : getShape())
    printer << extent << 'x';
  printer << getElementType() << '>';
}

LogicalResult TileType::verify(function_ref<InFlightDiagnostic()> emitError,
                               ArrayRef<int64_t> shape, Type elementType) {
  if (!isSupportedScalar(elementType))
    return emitError() << "a tile cannot hold " << elementType;
  if (llvm::any_of(shape, [](int64_t extent) { return extent < 1; }))
    return emitError() << "a tile cannot be empty";
  return success();
}

//===----------------------------------------------------------------------===//
// Attributes
//===----------------------------------------------------------------------===//

namespace {
struct AxisKindInfo {
  int priority;
  char letter;
};
} // namespace

/// In the order of AxisKind.
static constexpr AxisKindInfo kAxisKinds[] = {
    {0, 'g'}, {1, 'w'}, {2, 'l'}, {-1, 'L'}, {2, 'G'},
    {4, 'R'}, {3, 'u'}, {5, 'r'}, {0, 't'},  {6, '?'}};

int uop::getPriority(AxisKind kind) {
  return kAxisKinds[static_cast<int>(kind)].priority;
}

char uop::getLetter(AxisKind kind) {
  return kAxisKinds[static_cast<int>(kind)].letter;
}

bool uop::admitsDynamicExtent(AxisKind kind) {
  using enum AxisKind;
  return llvm::is_contained({Global, Loop, Reduce, Placeholder}, kind);
}

Attribute AosoaAttr::parse(AsmParser &parser, Type) {
  SMLoc loc = parser.getCurrentLocation();
  int64_t lanes = kDefaultLanes;
  if (succeeded(parser.parseOptionalLess()) &&
      (parser.parseInteger(lanes) || parser.parseGreater()))
    return {};
  return parser.getChecked<AosoaAttr>(loc, parser.getContext(), lanes);
}

void AosoaAttr::print(AsmPrinter &printer) const {
  printer << "<" << getLanes() << ">";
}

LogicalResult AosoaAttr::verify(function_ref<InFlightDiagnostic()> emitError,
                                int64_t lanes) {
  if (lanes < 1 || lanes > kMaxLanes)
    return emitError() << "a group has from 1 to " << kMaxLanes
                       << " lanes, not " << lanes;
  return success();
}

LogicalResult AxisAttr::verify(function_ref<InFlightDiagnostic()> emitError,
                               AxisKind kind, unsigned id, AffineExpr size,
                               int64_t stride) {
  if (!getStaticSize(size) && !admitsDynamicExtent(kind))
    return emitError() << stringifyEnum(kind) << " axis " << id
                       << " needs a static extent";
  if (getBounds(size, {}).hi < 1)
    return emitError() << "axis " << id << " needs a positive extent";
  if (stride < 0)
    return emitError() << "axis " << id << " has a negative stride";
  return success();
}

int64_t AxisAttr::getMaxExtent() const { return getBounds(getSize(), {}).hi; }

AxisAttr AxisAttr::withSize(AffineExpr size) const {
  return get(getContext(), getKind(), getId(), simplifySize(size), getStride());
}

Attribute ScheduleAttr::parse(AsmParser &parser, Type type) {
  SmallVector<Attribute> steps;
  auto parseStep = [&]() -> ParseResult {
    SMLoc loc = parser.getCurrentLocation();
    StringRef mnemonic;
    Attribute &step = steps.emplace_back();
    OptionalParseResult result =
        generatedAttributeParser(parser, &mnemonic, type, step);
    if (!result.has_value())
      return parser.emitError(loc, "unknown schedule step '")
             << mnemonic << "'";
    if (isa_and_present<AosoaAttr, AxisAttr, ScheduleAttr, ShapeAttr,
                        SpaceAttr>(step))
      return parser.emitError(loc) << step << " is not a schedule step";
    return *result;
  };
  if (parser.parseCommaSeparatedList(AsmParser::Delimiter::LessGreater,
                                     parseStep))
    return {};
  return get(parser.getContext(), steps);
}

void ScheduleAttr::print(AsmPrinter &printer) const {
  printer << '<';
  llvm::interleaveComma(getSteps(), printer, [&](Attribute step) {
    (void)generatedAttributePrinter(step, printer);
  });
  printer << '>';
}

std::string ScheduleAttr::formatStep(Attribute step) {
  std::string text;
  llvm::raw_string_ostream(text) << get(step.getContext(), step);
  return StringRef(text).split('<').second.drop_back().str();
}
