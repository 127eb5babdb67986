//===- KernelInfo.cpp - What source and launch plans agree on -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "KernelInfo.h"
#include "HostBuilder.h"

#include "uop/Dialect/UOp/IR/Sizes.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

#include <numeric>
#include <set>

using namespace mlir;
using namespace mlir::uop;

using uoprt::ElementType;

ElementType uop::getRuntimeType(Type type) {
  using enum ElementType;
  auto real = dyn_cast<FloatType>(type);
  if (type.isInteger(1))
    return I1;
  return *llvm::find_if(
      std::initializer_list<ElementType>{I8, I16, I32, I64, E4M3, E5M2,
                                         E4M3FNUZ, E5M2FNUZ, F16, BF16, F32,
                                         F64},
      [&](ElementType candidate) {
        return getSemantics(candidate) ==
                   (real ? &real.getFloatSemantics() : nullptr) &&
               std::cmp_equal(uoprt::getByteWidth(candidate),
                              getByteWidth(type));
      });
}

int64_t uop::getSwizzleAlignment(BufferOp op) {
  std::optional<Panel> panel = Panel::of(op);
  return panel ? Panel::kPeriod * panel->getRowBytes() : 1;
}

BufferLayout::BufferLayout(KernelOp kernel, Space space, int64_t alignment)
    : alignment(alignment) {
  SmallVector<BufferOp> buffers;
  kernel.walk([&](BufferOp op) {
    if (getSpace(op.getType()) == space)
      buffers.push_back(op);
  });
  // In this order each is aligned with no gap.
  llvm::stable_sort(buffers, [](BufferOp lhs, BufferOp rhs) {
    return getSwizzleAlignment(lhs) > getSwizzleAlignment(rhs);
  });
  for (BufferOp op : buffers) {
    MemRefType type = op.getType();
    this->alignment = std::max(this->alignment, getSwizzleAlignment(op));
    offsets[op] = bytes;
    bytes += llvm::alignTo(
        type.getNumElements() * getByteWidth(type.getElementType()), alignment);
  }
}

TensorMapTable::Key TensorMapTable::getKey(BoxOpInterface op) {
  Panel panel = *Panel::of(op.getRing());
  SmallVector<int64_t> box(op.getOrigin().size(), 1);
  box.back() = panel.columns;
  box[op.getRowDimension()] = panel.rows;
  if (auto load = dyn_cast<LoadBoxOp>(*op); load && load.getMulticast())
    box[op.getRowDimension()] /= *op->getParentOfType<KernelOp>().getCluster();
  return {stripViews(op.getArray()), op.getArray().getType(),
          DenseI64ArrayAttr::get(op.getContext(), box)};
}

TensorMapTable::TensorMapTable(KernelOp kernel) {
  kernel.walk([&](BoxOpInterface op) {
    numbers.try_emplace(getKey(op), numbers.size());
  });
}

std::vector<uoprt::TensorMap> TensorMapTable::describe(KernelOp kernel) const {
  unsigned numLeading = getLeadingParameters(getSafetyLevel(kernel)).size();
  DenseMap<AffineExpr, AffineExpr> parameters;
  for (auto [number, position] : llvm::enumerate(kernel.getSizeParameters()))
    parameters[getAffineSymbolExpr(position, kernel.getContext())] =
        getAffineSymbolExpr(numLeading + kernel.getNumArguments() + number,
                            kernel.getContext());
  std::vector<uoprt::TensorMap> maps;
  for (auto [argument, type, box] : llvm::make_first_range(numbers)) {
    uoprt::TensorMap &map = maps.emplace_back();
    map.parameter = numLeading + cast<BlockArgument>(argument).getArgNumber();
    for (AffineExpr size : getSizes(type))
      map.shape.push_back(getExtent(size.replace(parameters)));
    llvm::append_range(map.box, cast<DenseI64ArrayAttr>(box).asArrayRef());
  }
  return maps;
}

bool uop::isReservedName(StringRef name) {
  static const llvm::Regex taken(
#include "ReservedNames.inc"
  );
  return taken.match(name);
}

/// Whether a function may have this name in every language that we print.
static bool isFreeName(StringRef name) {
  // A capital would start a macro, and an underscore a name of the compiler's.
  static const llvm::Regex plain("^[a-z][A-Za-z0-9_]*$");
  return plain.match(name) && !isReservedName(name);
}

/// Different symbols get different names, because `uop_` starts no free one.
static std::string getSourceName(StringRef symbol) {
  if (isFreeName(symbol))
    return symbol.str();
  std::string name = "uop_kernel_";
  for (char letter : symbol)
    name += llvm::isAlnum(letter) ? std::string(1, letter)
                                  : "_" + llvm::toHex(StringRef(&letter, 1));
  return name;
}

/// Whether all that is done with `buffer` is to load whole pixels.
static bool isReadByPixels(Value buffer) {
  return llvm::all_of(buffer.getUsers(), [](Operation *user) {
    if (auto view = dyn_cast<ViewLikeOpInterface>(user))
      return isReadByPixels(view.getViewDest());
    auto load = dyn_cast<LoadOp>(user);
    auto type = load ? dyn_cast<VectorType>(load.getType()) : VectorType();
    return type && type.getNumElements() % kImageChannels == 0;
  });
}

std::optional<std::array<int64_t, 2>> uop::getImageSize(Value argument,
                                                        const Target &target) {
  constexpr int64_t kWidthUnit = 64, kMaxSide = 16384;
  auto type = dyn_cast<MemRefType>(argument.getType());
  if (!target.hasImages || !type || isSharedBuffer(type) ||
      !type.hasStaticShape() || type.getNumElements() == 0 ||
      !(type.getElementType().isF32() ||
        target.computesIn(type.getElementType())) ||
      argument.use_empty() || !isReadByPixels(argument))
    return std::nullopt;
  // The buffer's own rows keep neighbours close in both directions.
  int64_t elements = type.getNumElements(), row = 1;
  for (int64_t extent : llvm::reverse(type.getShape()))
    if (row % (kWidthUnit * kImageChannels) != 0)
      row *= extent;
  if (row > kMaxSide * kImageChannels || elements / row > kMaxSide)
    row = std::gcd(elements, kMaxSide * kImageChannels);
  if (row % (kWidthUnit * kImageChannels) != 0 || elements / row > kMaxSide)
    return std::nullopt;
  return {{row / kImageChannels, elements / row}};
}

static uoprt::Parameter::Kind getKind(Type type) {
  if (isSharedBuffer(type))
    return uoprt::Parameter::Shared;
  return isa<MemRefType>(type) ? uoprt::Parameter::Buffer
                               : uoprt::Parameter::Scalar;
}

bool uop::startsEarly(KernelOp kernel, const Target &target) {
  return target.hasEarlyStart &&
         llvm::hasNItemsOrMore(
             kernel->getParentOfType<ModuleOp>().getOps<KernelOp>(), 2);
}

uoprt::Kernel uop::describeKernel(KernelOp kernel, const Target &target) {
  uoprt::Kernel description;
  description.name = getSourceName(kernel.getName());
  int64_t sharedBytes =
      BufferLayout(kernel, Space::Shared, kDynamicSharedAlignment).bytes;
  if (sharedBytes > target.staticSharedBytes)
    description.dynamicSharedBytes = sharedBytes;
  else if (llvm::any_of(kernel.getArgumentTypes(), isSharedBuffer))
    description.staticSharedBytes = sharedBytes;
  description.safety = getSafetyLevel(kernel);
  description.startsEarly = startsEarly(kernel, target);
  description.parameters = getLeadingParameters(description.safety);
  for (Value argument : kernel.getArguments())
    description.parameters.push_back(
        {getRuntimeType(getElementTypeOrSelf(argument)),
         getKind(argument.getType()), getImageSize(argument, target)});
  description.parameters.insert(description.parameters.end(),
                                kernel.getSizeParameters().size(),
                                {ElementType::I32, uoprt::Parameter::Scalar});
  description.tensorMaps = TensorMapTable(kernel).describe(kernel);
  return description;
}

static void addLocations(Location loc, std::vector<std::string> &locations) {
  if (auto call = dyn_cast<CallSiteLoc>(loc)) {
    addLocations(call.getCallee(), locations);
    addLocations(call.getCaller(), locations);
  } else if (auto place = loc->findInstanceOf<FileLineColRange>()) {
    locations.push_back((place.getFilename().getValue() + ":" +
                         Twine(place.getStartLine()) + ":" +
                         Twine(place.getStartColumn()))
                            .str());
  }
}

uoprt::Message uop::describeCheck(Location loc, StringRef text,
                                  unsigned numValues) {
  uoprt::Message message{text.str(), numValues, {}};
  addLocations(loc, message.locations);
  return message;
}

std::vector<ElementType> uop::getComputedTypes(ArrayRef<KernelOp> kernels,
                                               const Target &target) {
  DenseSet<Type> used;
  for (KernelOp kernel : kernels) {
    used.insert_range(kernel.getArgumentTypes());
    kernel.walk(
        [&](Operation *op) { used.insert_range(op->getResultTypes()); });
  }
  std::set<ElementType> types;
  for (Type type : used)
    if (Type element = getElementTypeOrSelf(type);
        isSupportedScalar(element) &&
        (isNarrowFloat(element) ? target.computesIn(element)
                                : !element.isF64() || target.hasF64))
      types.insert(getRuntimeType(element));
  return {types.begin(), types.end()};
}

bool uop::isWritten(Value buffer) {
  return llvm::any_of(buffer.getUsers(), [&](Operation *user) {
    if (auto view = dyn_cast<ViewLikeOpInterface>(user))
      return isWritten(view.getViewDest());
    if (auto box = dyn_cast<StoreBoxOp>(user))
      return box.getArray() == buffer;
    return isa<AtomicOp, StoreOp>(user) &&
           cast<AccessOpInterface>(user).getAccessed() == buffer;
  });
}
