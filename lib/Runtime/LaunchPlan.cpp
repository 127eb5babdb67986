//===- LaunchPlan.cpp - What the host does to run a program ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Runtime/LaunchPlan.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace uoprt;

static json::Value describe(const Kernel &kernel) {
  json::Object images;
  for (auto [position, parameter] : enumerate(kernel.parameters))
    if (parameter.image)
      images[utostr(position)] = json::Array(*parameter.image);
  return json::Object{{"name", kernel.name},
                      {"grid", json::Array(kernel.grid)},
                      {"block", json::Array(kernel.block)},
                      {"dynamic_shared_bytes", kernel.dynamicSharedBytes},
                      {"images", std::move(images)}};
}

static json::Value describe(const Slot &slot) {
  json::Object object{{"type", getName(slot.type.element)},
                      {"shape", json::Array(slot.type.shape)},
                      {"scalar", slot.isScalar}};
  if (!slot.constant.empty())
    object["constant"] =
        toHex(StringRef(slot.constant.data(), slot.constant.size()));
  return object;
}

static json::Value describe(const Launch &launch) {
  return json::Object{{"kernel", launch.kernel},
                      {"slots", json::Array(launch.slots)}};
}

void uoprt::writeJson(const LaunchPlan &plan, raw_ostream &os) {
  auto describeAll = [](const auto &items) {
    return json::Array(
        map_range(items, [](const auto &item) { return describe(item); }));
  };
  os << json::Value(json::Object{{"kernels", describeAll(plan.kernels)},
                                 {"slots", describeAll(plan.slots)},
                                 {"launches", describeAll(plan.launches)},
                                 {"inputs", json::Array(plan.inputs)},
                                 {"results", json::Array(plan.results)}})
     << "\n";
}
