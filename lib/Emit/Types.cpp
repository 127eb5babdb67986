//===- Types.cpp - Names of types, literals and the prelude ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Printer.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"

#include <charconv>

using namespace mlir;
using namespace mlir::uop;

void Printer::require(StringRef name, const Twine &definition) {
  if (required.insert(name).second)
    prelude += definition.str() + "\n";
}

Expr Printer::callHelper(StringRef name, StringRef result,
                         const Twine &parameters, const Twine &body,
                         ArrayRef<Expr> arguments) {
  std::string function = ("uop_" + name).str();
  if (!required.contains(function)) {
    std::string definition;
    llvm::raw_string_ostream definitionStream(definition);
    raw_indented_ostream helper(definitionStream);
    helper << spellings.helperQualifiers << " " << result << " " << function
           << "(" << parameters << ") {\n";
    helper.indent() << body << "\n";
    helper.unindent() << "}";
    require(function, definition);
  }
  return makeCall(function, arguments);
}

/// Returns the name that a scalar type has in the names of vectors.
static std::string getShortName(Type type) {
  if (type.isInteger(1))
    return "bool";
  if (isa<Float8E4M3FNType>(type))
    return "e4m3";
  if (isa<Float8E5M2Type>(type))
    return "e5m2";
  if (isa<Float8E4M3FNUZType>(type))
    return "e4m3fnuz";
  if (isa<Float8E5M2FNUZType>(type))
    return "e5m2fnuz";
  StringRef prefix = type.isBF16()                              ? "bf"
                     : isa<FloatType>(type)                     ? "f"
                     : type.isIndex() || type.isSignedInteger() ? "i"
                                                                : "u";
  return (prefix + Twine(getByteWidth(type) * 8)).str();
}

bool Printer::isHeldAsBits(Type type) const {
  return isNarrowFloat(type) || (type.isF64() && !target.hasF64);
}

std::string Printer::getTypeName(Type type) {
  if (auto vector = dyn_cast<VectorType>(type)) {
    std::string name = getShortName(vector.getElementType()) + "x" +
                       llvm::itostr(vector.getNumElements());
    if (!required.contains(name))
      require(name, defineVectorType(vector, name));
    return name;
  }
  if (type.isInteger(1))
    return spellings.boolType.str();
  if (isa<FloatType>(type) && !isHeldAsBits(type))
    return type.isF32() ? "float" : "double";
  const StringRef integers[] = {"char", "short", "int", spellings.longType};
  std::string name = getShortName(type);
  require(name,
          Twine("typedef ") + (name.front() == 'i' ? "signed " : "unsigned ") +
              integers[llvm::Log2_64(getByteWidth(type))] + " " + name + ";");
  return name;
}

std::string Printer::getTypeName(Value value) {
  if (value.getType().isIndex() && fitsInt(getBounds(value)))
    return "int";
  return getTypeName(value.getType());
}

std::string Printer::getIntegerName(Type type, bool isSigned) {
  Type integer = IntegerType::get(
      type.getContext(), getByteWidth(getElementTypeOrSelf(type)) * 8,
      isSigned ? IntegerType::Signed : IntegerType::Signless);
  auto vector = dyn_cast<VectorType>(type);
  return getTypeName(vector ? vector.clone(integer) : integer);
}

/// Returns the shortest decimal that reads back as `value`.
template <typename Real>
static Expr getDecimal(Real value, StringRef suffix) {
  std::array<char, 32> buffer;
  StringRef digits(buffer.data(),
                   std::to_chars(buffer.begin(), buffer.end(), value).ptr -
                       buffer.data());
  return {digits + (digits.find_first_of(".e") == StringRef::npos ? ".0" : "") +
              suffix,
          digits.front() == '-' ? Precedence::Unary : Precedence::Postfix};
}

/// Returns a literal whose type, once promoted, is that of such an integer.
Expr Printer::getUnsigned(const APInt &bits, bool hexadecimal) const {
  unsigned width = bits.getBitWidth();
  return {llvm::toString(bits, hexadecimal ? 16 : 10, /*Signed=*/false,
                         /*formatAsCLiteral=*/true, /*UpperCase=*/false) +
          (width == 64   ? spellings.unsignedLongSuffix.str()
           : width == 32 ? "u"
                         : "")};
}

Expr Printer::getLiteral(Attribute value) {
  if (auto splat = dyn_cast<SplatElementsAttr>(value))
    return getSplat(cast<VectorType>(splat.getType()),
                    getLiteral(splat.getSplatValue<Attribute>()));
  if (auto dense = dyn_cast<DenseElementsAttr>(value))
    return getVector(
        cast<VectorType>(dense.getType()),
        llvm::map_to_vector(dense.getValues<Attribute>(),
                            [&](Attribute lane) { return getLiteral(lane); }));
  if (auto integer = dyn_cast<IntegerAttr>(value)) {
    if (integer.getType().isIndex())
      return makeInteger(integer.getInt());
    return getUnsigned(integer.getValue(),
                       /*hexadecimal=*/integer.getValue().ugt(UINT16_MAX));
  }
  auto real = cast<FloatAttr>(value);
  Expr bits =
      getUnsigned(real.getValue().bitcastToAPInt(), /*hexadecimal=*/true);
  if (isHeldAsBits(real.getType()))
    return bits;
  if (!real.getValue().isFinite())
    return getBitcast(real.getType(), bits);
  return real.getType().isF32()
             ? getDecimal(real.getValue().convertToFloat(), "f")
             : getDecimal(real.getValueAsDouble(), "");
}

Expr Printer::getZero(Type type) {
  return getLiteral(Builder(type.getContext()).getZeroAttr(type));
}
