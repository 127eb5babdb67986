//===- Aosoa.cpp - Sites in groups of lanes -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Runtime/Aosoa.h"

using namespace uoprt;

/// Calls `visit` with the offset in bytes of each element, in row-major order
/// and in groups, and with its width.
static void forEachElement(const ArrayType &type, auto visit) {
  size_t count = type.getNumElements();
  if (count == 0)
    return;
  size_t sites = type.shape.front(), elements = count / sites;
  size_t lanes = type.lanes, width = getByteWidth(type.element);
  for (size_t site = 0; site != sites; ++site) {
    size_t first = site / lanes * lanes * elements + site % lanes;
    for (size_t element = 0; element != elements; ++element)
      visit((site * elements + element) * width,
            (first + element * lanes) * width, width);
  }
}

void uoprt::packSites(const ArrayType &type, const char *rows, char *groups) {
  forEachElement(type, [&](size_t inRows, size_t inGroups, size_t width) {
    std::memcpy(groups + inGroups, rows + inRows, width);
  });
}

void uoprt::unpackSites(const ArrayType &type, const char *groups, char *rows) {
  forEachElement(type, [&](size_t inRows, size_t inGroups, size_t width) {
    std::memcpy(rows + inRows, groups + inGroups, width);
  });
}

llvm::Error uoprt::writeRows(Device &device, const ArrayType &type,
                             void *memory, llvm::ArrayRef<char> rows) {
  if (rows.empty())
    return llvm::Error::success();
  if (type.lanes == 1)
    return device.write(memory, rows);
  std::vector<char> groups(type.getNumBytes());
  packSites(type, rows.data(), groups.data());
  return device.write(memory, groups);
}

llvm::Error uoprt::readRows(Device &device, const ArrayType &type,
                            const void *memory,
                            llvm::MutableArrayRef<char> rows) {
  if (rows.empty())
    return llvm::Error::success();
  if (type.lanes == 1)
    return device.read(memory, /*offset=*/0, rows);
  std::vector<char> groups(type.getNumBytes());
  if (llvm::Error error = device.read(memory, /*offset=*/0, groups))
    return error;
  unpackSites(type, groups.data(), rows.data());
  return llvm::Error::success();
}
