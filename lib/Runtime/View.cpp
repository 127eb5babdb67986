//===- View.cpp - Arrays in a caller's memory -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Runtime/View.h"

#include "uop/Runtime/Executable.h"

using namespace llvm;
using namespace uoprt;

View View::of(const ArrayType &type, void *data) {
  return {type.element, ArrayRef(type.shape).drop_back(isComplex(type.element)),
          /*strides=*/{}, data};
}

static bool isRowMajor(const View &view) {
  int64_t dense = 1;
  for (size_t axis = view.strides.size(); axis-- != 0;) {
    if (view.shape[axis] != 1 && view.strides[axis] != dense)
      return false;
    dense *= view.shape[axis];
  }
  return true;
}

Error StridedArray::assign(const View &view) {
  type.element = view.element;
  type.shape.assign(view.shape);
  if (isComplex(view.element))
    type.shape.push_back(2);
  if (!type.isAddressable())
    return rejectArgument("has the impossible type {0}", type.str());
  size_t bytes = type.getNumBytes();
  if (bytes != 0 && !view.data)
    return rejectArgument("has no data");
  strides.clear();
  data = begin = static_cast<char *>(view.data);
  end = begin + bytes;
  if (bytes == 0 || isRowMajor(view))
    return Error::success();

  auto part = static_cast<int64_t>(getByteWidth(view.element));
  int64_t width = isComplex(view.element) ? 2 * part : part;
  end = begin + width;
  for (auto [extent, stride] : zip_equal(view.shape, view.strides)) {
    strides.push_back(stride * width);
    (stride < 0 ? begin : end) += (extent - 1) * strides.back();
  }
  if (isComplex(view.element))
    strides.push_back(part);
  return Error::success();
}

bool StridedArray::mayRepeat() const {
  SmallVector<std::pair<int64_t, int64_t>, 4> axes;
  for (auto [stride, extent] : zip_first(strides, type.shape))
    if (extent != 1)
      axes.emplace_back(std::abs(stride), extent);
  sort(axes);
  auto reach = static_cast<int64_t>(getByteWidth(type.element));
  for (auto [stride, extent] : axes) {
    if (stride < reach)
      return true;
    reach += (extent - 1) * stride;
  }
  return false;
}

/// Calls `visit` with the address and the bytes of each run of neighbours, in
/// row-major order.
static void forEachRun(ArrayRef<int64_t> shape, ArrayRef<int64_t> strides,
                       char *data, auto bytes, auto &visit) {
  for (int64_t index = 0; index != shape[0]; ++index, data += strides[0])
    if (shape.size() == 1)
      visit(data, bytes);
    else
      forEachRun(shape.drop_front(), strides.drop_front(), data, bytes, visit);
}

static void forEachRun(const StridedArray &array, auto visit) {
  if (array.begin == array.end)
    return;
  if (array.strides.empty())
    return visit(array.data, array.end - array.begin);
  ArrayRef<int64_t> shape = array.type.shape, strides = array.strides;
  auto run = static_cast<int64_t>(getByteWidth(array.type.element));
  for (; shape.size() > 1 && strides.back() == run; strides.consume_back())
    run *= shape.consume_back();
  auto walk = [&](auto bytes) {
    forEachRun(shape, strides, array.data, bytes, visit);
  };
  // A copy of a constant size is one instruction.
  if (run == 2)
    return walk(std::integral_constant<size_t, 2>());
  if (run == 4)
    return walk(std::integral_constant<size_t, 4>());
  if (run == 8)
    return walk(std::integral_constant<size_t, 8>());
  walk(run);
}

void StridedArray::gather(char *rows) const {
  forEachRun(*this, [rows](const char *run, size_t bytes) mutable {
    std::memcpy(std::exchange(rows, rows + bytes), run, bytes);
  });
}

void StridedArray::scatter(const char *rows) const {
  forEachRun(*this, [rows](char *run, size_t bytes) mutable {
    std::memcpy(run, std::exchange(rows, rows + bytes), bytes);
  });
}
