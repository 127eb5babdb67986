//===- OpenCLApi.cpp - Finds OpenCL and its devices -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "OpenCLApi.h"

#include "VendorLibrary.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace uoprt;
using namespace uoprt::opencl;

static Api loader;

static Error loadLibrary() {
#define UOP_MEMBER(name) , loader.name
  return bindLibrary("the OpenCL loader",
                     {"libOpenCL.so.1"} UOP_OPENCL_FUNCTIONS(UOP_MEMBER));
#undef UOP_MEMBER
}

Expected<const Api &> opencl::loadApi() {
  if (Error error = loadOnce<loadLibrary>())
    return error;
  return loader;
}

Error opencl::check(const char *name, cl_int status) {
  switch (status) {
  case CL_SUCCESS:
    return Error::success();
  case CL_INVALID_BUFFER_SIZE:
  case CL_MEM_OBJECT_ALLOCATION_FAILURE:
  case CL_OUT_OF_HOST_MEMORY:
    return createStringError("%s failed: out of memory", name);
  case CL_INVALID_WORK_GROUP_SIZE:
  case CL_OUT_OF_RESOURCES:
    return createStringError("%s failed: the device is out of resources", name);
  default:
    return createStringError("%s failed with status %d", name, status);
  }
}

/// Returns the list that `query` fills, given the length and a place for it.
/// A platform with no device, or a device with no such property, gives none.
template <typename T, typename Size>
static std::vector<T> getList(Size unit, auto query) {
  Size size = 0;
  if (query(0, nullptr, &size) != CL_SUCCESS)
    return {};
  std::vector<T> list(size / unit);
  query(size, list.data(), nullptr);
  return list;
}

template <typename T>
static std::vector<T> getProperty(const Api &api, cl_device_id device,
                                  cl_device_info property) {
  return getList<T>(
      sizeof(T), std::bind_front(api.clGetDeviceInfo.get(), device, property));
}

template <typename T>
static T getLeast(const Api &api, cl_device_id device,
                  cl_device_info property) {
  std::vector<T> values = getProperty<T>(api, device, property);
  return values.empty() ? 0 : *min_element(values);
}

static std::string getText(const Api &api, cl_device_id device,
                           cl_device_info property) {
  std::vector<char> text = getProperty<char>(api, device, property);
  return {text.begin(), find(text, '\0')};
}

static Limits getLimits(const Api &api, cl_device_id device) {
  Limits limits;
  limits.grid = {INT32_MAX, INT32_MAX, INT32_MAX};
  copy(ArrayRef(getProperty<size_t>(api, device, CL_DEVICE_MAX_WORK_ITEM_SIZES))
           .take_front(limits.block.size()),
       limits.block.begin());
  limits.threads = std::min<int64_t>(
      getLeast<int64_t>(api, device, CL_DEVICE_MAX_WORK_GROUP_SIZE), 1024);
  limits.globalSize = UINT32_MAX;
  limits.sharedBytes = getLeast<int64_t>(api, device, CL_DEVICE_LOCAL_MEM_SIZE);
  return limits;
}

static std::string getTarget(const Api &api, cl_device_id device,
                             ArrayRef<StringRef> extensions) {
  auto has = [&](StringRef name) { return is_contained(extensions, name); };
  SmallVector<std::string> words;
  StringRef family = "opencl";
  if (has("cl_qcom_ext_host_ptr")) {
    family = "qcom";
    if (has("cl_khr_image2d_from_buffer"))
      words.push_back("image");
    if (has("cl_khr_fp16"))
      words.push_back("float16");
  } else {
    for (StringRef extension :
         {"cl_khr_fp16", "cl_khr_fp64", "cl_khr_int64_base_atomics",
          "cl_khr_int64_extended_atomics"})
      if (has(extension))
        words.push_back(extension.str());
  }
  if (has("cl_intel_bfloat16_conversions") &&
      has("cl_intel_subgroup_matrix_multiply_accumulate")) {
    family = "intel";
    words.push_back(formatv(
        "sub-group={0}",
        getLeast<size_t>(api, device, CL_DEVICE_SUB_GROUP_SIZES_INTEL)));
  }
  if (has("cl_nv_device_attribute_query"))
    words.push_back("registers=255");
  Limits limits = getLimits(api, device);
  words.push_back(
      formatv("units={0},threads={1},shared={2}",
              getLeast<cl_uint>(api, device, CL_DEVICE_MAX_COMPUTE_UNITS),
              limits.threads, limits.sharedBytes));
  return (family + ":" + join(words, ",")).str();
}

Expected<DeviceInfo> opencl::findDevice(const Api &api, unsigned index) {
  std::vector<cl_device_id> devices;
  for (cl_platform_id platform :
       getList<cl_platform_id>(cl_uint{1}, api.clGetPlatformIDs.get()))
    append_range(devices, getList<cl_device_id>(
                              cl_uint{1},
                              std::bind_front(api.clGetDeviceIDs.get(),
                                              platform, CL_DEVICE_TYPE_ALL)));
  if (index >= devices.size())
    return createStringError("there is no OpenCL device %u; the loader has %zu",
                             index, devices.size());
  std::ranges::stable_partition(devices, [&](cl_device_id device) {
    return (getLeast<cl_device_type>(api, device, CL_DEVICE_TYPE) &
            CL_DEVICE_TYPE_GPU) != 0;
  });

  cl_device_id device = devices[index];
  std::string list = getText(api, device, CL_DEVICE_EXTENSIONS);
  SmallVector<StringRef> extensions;
  SplitString(list, extensions);
  bool canRound =
      getLeast<cl_device_fp_config>(api, device, CL_DEVICE_SINGLE_FP_CONFIG) &
      CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT;
  return DeviceInfo{device,
                    getText(api, device, CL_DEVICE_NAME),
                    getTarget(api, device, extensions),
                    canRound ? "-w -cl-fp32-correctly-rounded-divide-sqrt"
                             : "-w",
                    is_contained(extensions, "cl_khr_image2d_from_buffer"),
                    is_contained(extensions, "cl_khr_fp16"),
                    is_contained(extensions, "cl_khr_fp64"),
                    getLimits(api, device)};
}
