//===- Devices.cpp - Opens devices by name --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Runtime/Device.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace uoprt;

namespace {
/// A kind of device of which a machine may have several.
struct Driver {
  StringLiteral name;
  Expected<std::unique_ptr<Device>> (*open)(unsigned index);
};
} // namespace

static constexpr Driver kDrivers[] = {{"cuda", openCudaDevice},
                                      {"hip", openHipDevice},
                                      {"opencl", openOpenCLDevice}};

Expected<std::unique_ptr<Device>> uoprt::findDevice(StringRef name) {
  if (name == "cpu")
    return openCpuDevice();
  auto [kind, number] = name.split(':');
  unsigned index = 0;
  for (const Driver &driver : kDrivers)
    if (driver.name == kind && (kind == name || to_integer(number, index, 10)))
      return driver.open(index);
  return createStringError(
      "unknown device '" + name +
      "'; expected cpu, interp, cuda[:N], hip[:N] or opencl[:N]");
}

Expected<std::unique_ptr<Device>> uoprt::openDevice(StringRef name) {
  Expected<std::unique_ptr<Device>> device = findDevice(name);
  if (device)
    if (Error error = (*device)->select())
      return error;
  return device;
}

void uoprt::forEachDevice(
    function_ref<void(StringRef name, const Device &)> visit) {
  auto tryDevice = [&](const std::string &name) {
    auto device = expectedToOptional(openDevice(name));
    if (device)
      visit(name, **device);
    return device.has_value();
  };
  tryDevice("cpu");
  for (const Driver &driver : kDrivers)
    for (unsigned index = 0;
         tryDevice((driver.name + ":" + Twine(index)).str());)
      ++index;
}
