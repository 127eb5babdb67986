//===- CudaDevice.cpp - NVIDIA's GPUs -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The few parts of cuda.h and nvrtc.h that are needed are declared here, so one
// build serves machines with and without CUDA.
//
//===----------------------------------------------------------------------===//

#include "GpuDevice.h"
#include "VendorLibrary.h"

using namespace llvm;
using namespace uoprt;
using namespace uoprt::gpu;

namespace {
/// Values of `CUdevice_attribute`. Those for y and z follow that for x.
enum Attribute {
  MaxThreadsPerBlock = 1,
  MaxBlockDimX = 2,
  MaxGridDimX = 5,
  MultiprocessorCount = 16,
  ComputeCapabilityMajor = 75,
  ComputeCapabilityMinor = 76,
  MaxSharedMemoryPerBlockOptin = 97
};

/// A value of `CUfunction_attribute`.
constexpr int kMaxDynamicSharedBytes = 8;

/// `CUDA_KERNEL_NODE_PARAMS_v2`.
struct KernelNode {
  Handle function;
  std::array<unsigned, 3> grid, block;
  unsigned sharedBytes;
  const void **arguments;
  void **extra;
  Handle kernel, context;
};

/// `CUgraphEdgeData` for an edge that the kernels themselves enforce.
struct EarlyEdge {
  std::array<unsigned char, 8> bytes = {/*from_port=*/1, /*to_port=*/0,
                                        /*type=*/1};
};

/// `CUtensorMap`.
struct alignas(128) EncodedMap {
  std::array<uint64_t, 16> opaque;
};

struct CudaApi : Api {
  Function<unsigned> init;
  Function<int, const char **> getErrorString;
  Function<int *, int> getDevice;
  Function<char *, int, int> getName;
  Function<int *, int, int> getAttribute;
  Function<Handle *, int> retainContext;
  Function<int> releaseContext;
  Function<Handle> setContext, pushContext;
  Function<Handle *> popContext;
  Function<Handle, int, int> setFunctionAttribute;
  Function<EncodedMap *, int, unsigned, void *, const uint64_t *,
           const uint64_t *, const uint32_t *, const uint32_t *, int, int, int,
           int>
      encodeMap;
  Function<Handle *, unsigned> createGraph;
  Function<Handle *, Handle, const Handle *, size_t, const KernelNode *>
      addNode;
  /// Null before CUDA 12.3.
  Function<Handle, const Handle *, const Handle *, const EarlyEdge *, size_t>
      addEdges;
  Function<Handle *, Handle, unsigned long long> instantiate;
  Function<Handle, Handle, const KernelNode *> updateNode;
  Function<Handle, Handle> launchGraph;
  Function<Handle> destroyGraph, destroyInstance;
};
} // namespace

static CudaApi cuda;

static const char *explain(int status) {
  const char *text = nullptr;
  cuda.getErrorString.call(status, &text);
  return text;
}

static Error loadLibraries() {
  auto driver = [](auto &function, const char *name) -> auto & {
    return function = {name, explain};
  };
  auto nvrtc = [](auto &function, const char *name) -> auto & {
    return function = {name};
  };
  if (Error error = bindLibrary(
          "the CUDA driver", {"libcuda.so.1"}, driver(cuda.init, "cuInit"),
          driver(cuda.getErrorString, "cuGetErrorString"),
          driver(cuda.getDevice, "cuDeviceGet"),
          driver(cuda.getName, "cuDeviceGetName"),
          driver(cuda.getAttribute, "cuDeviceGetAttribute"),
          driver(cuda.retainContext, "cuDevicePrimaryCtxRetain"),
          driver(cuda.releaseContext, "cuDevicePrimaryCtxRelease_v2"),
          driver(cuda.setContext, "cuCtxSetCurrent"),
          driver(cuda.pushContext, "cuCtxPushCurrent_v2"),
          driver(cuda.popContext, "cuCtxPopCurrent_v2"),
          driver(cuda.synchronize, "cuCtxSynchronize"),
          driver(cuda.synchronizeStream, "cuStreamSynchronize"),
          driver(cuda.allocate, "cuMemAlloc_v2"),
          driver(cuda.free, "cuMemFree_v2"),
          driver(cuda.copyToDevice, "cuMemcpyHtoD_v2"),
          driver(cuda.copyToHost, "cuMemcpyDtoH_v2"),
          driver(cuda.copyOnDevice, "cuMemcpyDtoDAsync_v2"),
          driver(cuda.loadModule, "cuModuleLoadData"),
          driver(cuda.unloadModule, "cuModuleUnload"),
          driver(cuda.getFunction, "cuModuleGetFunction"),
          driver(cuda.setFunctionAttribute, "cuFuncSetAttribute"),
          driver(cuda.encodeMap, "cuTensorMapEncodeTiled"),
          driver(cuda.launch, "cuLaunchKernel"),
          driver(cuda.createEvent, "cuEventCreate"),
          driver(cuda.destroyEvent, "cuEventDestroy_v2"),
          driver(cuda.recordEvent, "cuEventRecord"),
          driver(cuda.getElapsedTime, "cuEventElapsedTime"),
          driver(cuda.createGraph, "cuGraphCreate"),
          driver(cuda.addNode, "cuGraphAddKernelNode_v2"),
          driver(cuda.instantiate, "cuGraphInstantiateWithFlags"),
          driver(cuda.updateNode, "cuGraphExecKernelNodeSetParams_v2"),
          driver(cuda.launchGraph, "cuGraphLaunch"),
          driver(cuda.destroyGraph, "cuGraphDestroy"),
          driver(cuda.destroyInstance, "cuGraphExecDestroy")))
    return error;
  consumeError(bindLibrary("", {"libcuda.so.1"},
                           driver(cuda.addEdges, "cuGraphAddDependencies_v2")));
  return bindLibrary(
      "NVRTC",
      {"libnvrtc.so.13", "libnvrtc.so.12", "/usr/local/cuda/lib64/libnvrtc.so"},
      nvrtc(cuda.createProgram, "nvrtcCreateProgram"),
      nvrtc(cuda.destroyProgram, "nvrtcDestroyProgram"),
      nvrtc(cuda.compileProgram, "nvrtcCompileProgram"),
      nvrtc(cuda.getLogSize, "nvrtcGetProgramLogSize"),
      nvrtc(cuda.getLog, "nvrtcGetProgramLog"),
      nvrtc(cuda.getCodeSize, "nvrtcGetCUBINSize"),
      nvrtc(cuda.getCode, "nvrtcGetCUBIN"));
}

namespace {
class CudaModule : public GpuModule {
public:
  CudaModule(GpuDevice &device, const Program &program)
      : GpuModule(cuda, device, program), allowedBytes(program.kernels.size()) {
  }

  /// Calls `use` with a description of `launch` that lasts until it returns.
  Error describe(const Launch &launch,
                 function_ref<Error(const KernelNode &)> use) {
    Arguments arguments(program.kernels[launch.kernel], launch);
    Handle function = functions[launch.kernel];
    auto bytes = static_cast<int>(arguments.sharedBytes);
    if (bytes > allowedBytes[launch.kernel]) {
      if (Error error = cuda.setFunctionAttribute(
              function, kMaxDynamicSharedBytes, bytes))
        return error;
      allowedBytes[launch.kernel] = bytes;
    }
    const Kernel &kernel = program.kernels[launch.kernel];
    std::vector<EncodedMap> maps(kernel.tensorMaps.size());
    for (auto [map, encoded] : zip_equal(kernel.tensorMaps, maps)) {
      if (Error error = encode(kernel, map, arguments.pointers, encoded))
        return error;
      arguments.pointers.push_back(&encoded);
    }
    KernelNode node = {};
    node.function = function;
    llvm::copy(launch.grid, node.grid.begin());
    llvm::copy(launch.block, node.block.begin());
    node.sharedBytes = bytes;
    node.arguments = arguments.pointers.data();
    return use(node);
  }

  Handle getStream() const { return device.getStream(); }
  bool startsEarly(const Launch &launch) const {
    return program.kernels[launch.kernel].startsEarly && cuda.addEdges.address;
  }

  Error launch(const Launch &launch) override {
    return describe(launch, [&](const KernelNode &node) {
      return queue(launch, node.sharedBytes, node.arguments, node.extra);
    });
  }
  Expected<std::unique_ptr<Graph>>
  createGraph(ArrayRef<Launch> launches) override;

private:
  Error encode(const Kernel &kernel, const TensorMap &map,
               ArrayRef<const void *> arguments, EncodedMap &encoded);

  /// Stands in for an empty buffer, which no tensor map can describe.
  DeviceMemory zeros;
  /// The dynamic shared memory that each kernel has been allowed so far.
  std::vector<int> allowedBytes;
};

/// A chain of kernel nodes.
class CudaGraph : public Graph {
public:
  explicit CudaGraph(CudaModule &module) : module(module) {}
  ~CudaGraph() override {
    if (instance)
      cuda.destroyInstance.call(instance);
    if (graph)
      cuda.destroyGraph.call(graph);
  }

  Error build(ArrayRef<Launch> launches) {
    if (Error error = cuda.createGraph(&graph, /*flags=*/0))
      return error;
    nodes.resize(launches.size());
    for (size_t position = 0; position != nodes.size(); ++position) {
      bool isEarly = position != 0 && module.startsEarly(launches[position]);
      auto before = ArrayRef(nodes).take_front(position).take_back(!isEarly);
      if (Error error =
              module.describe(launches[position], [&](const KernelNode &node) {
                return cuda.addNode(&nodes[position], graph,
                                    before.empty() ? nullptr : before.data(),
                                    before.size(), &node);
              }))
        return error;
      if (EarlyEdge edge; isEarly)
        if (Error error = cuda.addEdges(graph, &nodes[position - 1],
                                        &nodes[position], &edge, 1))
          return error;
    }
    return cuda.instantiate(&instance, graph, /*flags=*/0);
  }
  Error update(size_t position, const Launch &launch) override {
    return module.describe(launch, [&](const KernelNode &node) {
      return cuda.updateNode(instance, nodes[position], &node);
    });
  }
  Error launch() override {
    return cuda.launchGraph(instance, module.getStream());
  }

private:
  CudaModule &module;
  /// An update names a node of the graph, so that must outlive the instance.
  Handle graph = nullptr, instance = nullptr;
  std::vector<Handle> nodes;
};

/// A reference to a device's primary context.
struct PrimaryContext {
  explicit PrimaryContext(int ordinal) : ordinal(ordinal) {}
  PrimaryContext(const PrimaryContext &) = delete;
  ~PrimaryContext() { cuda.releaseContext.call(ordinal); }

  int ordinal;
};

/// The context is the first base, so that it is released last.
class CudaDevice : PrimaryContext, public GpuDevice {
public:
  CudaDevice(int ordinal, Handle context, int arch, Description description)
      : PrimaryContext(ordinal), GpuDevice(cuda, std::move(description)),
        context(context), arch(arch) {}

  StringRef getLanguage() const override { return "CUDA"; }
  Error select() override { return cuda.setContext(context); }
  Error whileSelected(function_ref<Error()> work) override {
    if (Error error = cuda.pushContext(context))
      return error;
    Error error = work();
    Handle popped = nullptr;
    return joinErrors(std::move(error), cuda.popContext(&popped));
  }
  bool computesIn(ElementType type) const override {
    return type != ElementType::BF16 || arch >= 90;
  }

private:
  std::unique_ptr<GpuModule> createModule(const Program &program) override {
    return std::make_unique<CudaModule>(*this, program);
  }

  Handle context;
  int arch;
};
} // namespace

Error CudaModule::encode(const Kernel &kernel, const TensorMap &map,
                         ArrayRef<const void *> arguments,
                         EncodedMap &encoded) {
  constexpr size_t kLeastRowBytes = 16;
  constexpr int kPromoteTo128Bytes = 2;
  SmallVector<std::optional<int64_t>, 16> values;
  for (const void *argument : arguments.take_front(kernel.parameters.size()))
    values.push_back(*static_cast<const int64_t *>(argument));
  void *address = *static_cast<void *const *>(arguments[map.parameter]);
  size_t bytes = getByteWidth(kernel.parameters[map.parameter].type);

  // The driver lists dimensions from the last.
  SmallVector<uint64_t, 5> extents, strides;
  for (const Extent &extent : reverse(map.shape)) {
    extents.push_back(extent.evaluate(values).value_or(INT64_MAX));
    if (extents.back() > kMaxSize)
      return createStringError(
          "%s cannot copy boxes of an array with more than %lld rows",
          kernel.name.c_str(), static_cast<long long>(kMaxSize));
  }
  if (is_contained(extents, 0)) {
    if (!zeros) {
      if (Error error = device.allocate(kLeastRowBytes).moveInto(zeros))
        return error;
      if (Error error =
              device.write(zeros.get(), std::array<char, kLeastRowBytes>{}))
        return error;
    }
    address = zeros.get();
    llvm::fill(extents, 1);
    extents.front() = kLeastRowBytes / bytes;
  }
  for (uint64_t extent : extents)
    strides.push_back((strides.empty() ? bytes : strides.back()) * extent);
  SmallVector<uint32_t, 5> box(reverse(map.box)), steps(box.size(), 1);
  // The unsigned types count from 0, and the swizzles of 32 bytes and up
  // from 1.
  return cuda.encodeMap(&encoded, bytes == 8 ? 4 : Log2_64(bytes), box.size(),
                        address, extents.data(), strides.data(), box.data(),
                        steps.data(), /*interleave=*/0,
                        Log2_64(box.front() * bytes / kLeastRowBytes),
                        kPromoteTo128Bytes, /*fill=*/0);
}

Expected<std::unique_ptr<Graph>>
CudaModule::createGraph(ArrayRef<Launch> launches) {
  // Starting a graph costs more than starting a kernel.
  constexpr size_t kMinLaunches = 3;
  if (launches.size() < 2 ||
      (launches.size() < kMinLaunches && !startsEarly(launches.back())))
    return nullptr;
  auto graph = std::make_unique<CudaGraph>(*this);
  if (Error error = graph->build(launches))
    return error;
  return graph;
}

Expected<std::unique_ptr<Device>> uoprt::openCudaDevice(unsigned index) {
  int ordinal = 0;
  if (Error error = loadOnce<loadLibraries>())
    return error;
  if (Error error = cuda.init(0))
    return error;
  if (Error error = cuda.getDevice(&ordinal, static_cast<int>(index)))
    return error;

  std::array<char, 256> name = {};
  Error status = cuda.getName(name.data(), name.size() - 1, ordinal);
  auto query = [&](int attribute) {
    int value = 0;
    if (!status)
      status = cuda.getAttribute(&value, attribute, ordinal);
    return value;
  };
  int arch = query(ComputeCapabilityMajor) * 10 + query(ComputeCapabilityMinor);
  int processors = query(MultiprocessorCount);
  Limits limits;
  for (int dimension = 0; dimension != 3; ++dimension) {
    limits.grid[dimension] = query(MaxGridDimX + dimension);
    limits.block[dimension] = query(MaxBlockDimX + dimension);
  }
  limits.threads = query(MaxThreadsPerBlock);
  limits.sharedBytes = query(MaxSharedMemoryPerBlockOptin);
  if (status)
    return status;

  Handle context = nullptr;
  if (Error error = cuda.retainContext(&context, ordinal))
    return error;
  std::string sm = "sm_" + std::to_string(arch);
  return std::make_unique<CudaDevice>(
      ordinal, context, arch,
      Description{name.data(),
                  "cuda:" + sm + ",units=" + std::to_string(processors),
                  limits,
                  {"--gpu-architecture=" + sm + (arch == 90 ? "a" : ""),
                   "--disable-warnings"}});
}
