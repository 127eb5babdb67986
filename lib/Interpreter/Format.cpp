//===- Format.cpp - The meaning of a scalar's bits ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Format.h"

#include "mlir/IR/TypeUtilities.h"
#include "uop/Dialect/UOp/IR/UOp.h"

#include <map>
#include <mutex>

using namespace mlir;
using namespace mlir::uop;
using namespace mlir::uop::interp;

static const float *getNarrowValues(const llvm::fltSemantics &semantics) {
  static std::mutex mutex;
  static std::map<const llvm::fltSemantics *, std::vector<float>> tables;
  std::scoped_lock lock(mutex);
  std::vector<float> &table = tables[&semantics];
  unsigned width = APFloat::getSizeInBits(semantics);
  for (Bits bits = table.size(); bits >> width == 0; ++bits)
    table.push_back(APFloat(semantics, APInt(width, bits)).convertToFloat());
  return table.data();
}

Format::Format(Type type) {
  type = getElementTypeOrSelf(type);
  width = type.isIndex() ? IndexType::kInternalStorageBitWidth
                         : type.getIntOrFloatBitWidth();
  if (auto floatType = dyn_cast<FloatType>(type)) {
    semantics = &floatType.getFloatSemantics();
    if (width <= 16)
      narrowValues = getNarrowValues(*semantics);
  }
}

bool Format::isRepresentable(Type type) {
  type = getElementTypeOrSelf(type);
  if (type.isSignlessInteger())
    return type.getIntOrFloatBitWidth() - 1 < 64;
  return isSupportedScalar(type);
}

Bits Format::fromAPFloat(APFloat value, llvm::RoundingMode mode) const {
  bool losesInfo = false;
  value.convert(*semantics, mode, &losesInfo);
  return value.bitcastToAPInt().getZExtValue();
}

Bits Format::fromInteger(const APInt &value, bool isSigned) const {
  APFloat result(*semantics);
  result.convertFromAPInt(value, isSigned, APFloat::rmNearestTiesToEven);
  return result.bitcastToAPInt().getZExtValue();
}
