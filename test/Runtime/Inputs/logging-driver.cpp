// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Stands in for libcuda, and prints what it is asked. It is built against
// NVIDIA's header, so the names and signatures are the real ones.

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <cuda.h>
#include <string>
#include <vector>

static CUresult done() { return CUDA_SUCCESS; }

/// Prints what only the tests of contexts and streams look at.
static CUresult trace(const char *what, CUstream stream = nullptr) {
  if (std::getenv("LOG_STREAMS"))
    std::printf(stream ? "%s on %zu\n" : "%s\n", what, (size_t)stream);
  return done();
}

CUresult cuInit(unsigned) {
  return std::getenv("NO_GPU") ? CUDA_ERROR_NO_DEVICE : done();
}
CUresult cuGetErrorString(CUresult, const char **text) {
  *text = "no device";
  return done();
}
CUresult cuDeviceGet(CUdevice *device, int ordinal) {
  *device = ordinal;
  return ordinal < 2 ? done() : CUDA_ERROR_INVALID_DEVICE;
}
CUresult cuDeviceGetName(char *name, int size, CUdevice device) {
  std::snprintf(name, size, "Logger %d", device);
  return done();
}
CUresult cuDeviceGetAttribute(int *value, CUdevice_attribute name, CUdevice) {
  switch (name) {
  case CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT:
    *value = 114;
    return done();
  case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR:
    *value = 9;
    return done();
  case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR:
    *value = 0;
    return done();
  case CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK:
  case CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X:
  case CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y:
    *value = 1024;
    return done();
  case CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z:
    *value = 64;
    return done();
  case CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X:
    *value = INT32_MAX;
    return done();
  case CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y:
  case CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z:
    *value = 65535;
    return done();
  case CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN:
    *value = 227 * 1024;
    return done();
  default:
    return CUDA_ERROR_INVALID_VALUE;
  }
}
CUresult cuDevicePrimaryCtxRetain(CUcontext *, CUdevice) { return done(); }
CUresult cuDevicePrimaryCtxRelease(CUdevice) {
  std::puts("release");
  return done();
}
CUresult cuCtxSetCurrent(CUcontext) { return trace("select"); }
CUresult cuCtxPushCurrent(CUcontext) { return trace("push"); }
CUresult cuCtxPopCurrent(CUcontext *) { return trace("pop"); }
CUresult cuCtxSynchronize() {
  return std::getenv("LOST_GPU") ? CUDA_ERROR_NO_DEVICE : trace("wait for all");
}
CUresult cuStreamSynchronize(CUstream stream) { return trace("wait", stream); }
CUresult cuMemAlloc(CUdeviceptr *memory, size_t bytes) {
  *memory = (CUdeviceptr)std::malloc(bytes);
  return done();
}
CUresult cuMemFree(CUdeviceptr memory) {
  std::puts("free");
  std::free((void *)memory);
  return done();
}
CUresult cuMemcpyHtoD(CUdeviceptr to, const void *from, size_t bytes) {
  std::memcpy((void *)to, from, bytes);
  return trace("write");
}
CUresult cuMemcpyDtoH(void *to, CUdeviceptr from, size_t bytes) {
  std::memcpy(to, (void *)from, bytes);
  return trace("read");
}
CUresult cuMemcpyDtoDAsync(CUdeviceptr to, CUdeviceptr from, size_t bytes,
                           CUstream stream) {
  std::printf("copy %zu\n", bytes);
  std::memcpy((void *)to, (void *)from, bytes);
  return trace("queued", stream);
}
CUresult cuModuleLoadData(CUmodule *, const void *image) {
  std::printf("load %.3s\n", (const char *)image + 1);
  return done();
}
CUresult cuModuleUnload(CUmodule) {
  std::puts("unload");
  return done();
}
CUresult cuModuleGetFunction(CUfunction *, CUmodule, const char *name) {
  std::printf("find %s\n", name);
  return done();
}
CUresult cuFuncSetAttribute(CUfunction, CUfunction_attribute name, int value) {
  if (name == CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES)
    std::printf("allow %d\n", value);
  return done();
}

CUresult cuTensorMapEncodeTiled(
    CUtensorMap *map, CUtensorMapDataType type, cuuint32_t rank, void *address,
    const cuuint64_t *extents, const cuuint64_t *strides, const cuuint32_t *box,
    const cuuint32_t *steps, CUtensorMapInterleave interleave,
    CUtensorMapSwizzle swizzle, CUtensorMapL2promotion,
    CUtensorMapFloatOOBfill fill) {
  if ((size_t)map % 64 != 0 || (size_t)address % 16 != 0 || rank != 2 ||
      steps[0] != 1 || steps[1] != 1 ||
      type != CU_TENSOR_MAP_DATA_TYPE_UINT16 ||
      interleave != CU_TENSOR_MAP_INTERLEAVE_NONE ||
      swizzle != CU_TENSOR_MAP_SWIZZLE_64B ||
      fill != CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE)
    return CUDA_ERROR_INVALID_VALUE;
  std::printf("map %zux%zu by %zu bytes, box %ux%u\n", (size_t)extents[1],
              (size_t)extents[0], (size_t)strides[0], box[1], box[0]);
  return done();
}

/// Every kernel of the tests starts with a float, a buffer and a short.
static std::string describe(const CUDA_KERNEL_NODE_PARAMS &node) {
  char text[128];
  std::snprintf(
      text, sizeof(text), "(%u, %u, %u) (%u, %u, %u) %u with %g, %g, %d",
      node.gridDimX, node.gridDimY, node.gridDimZ, node.blockDimX,
      node.blockDimY, node.blockDimZ, node.sharedMemBytes,
      *(float *)node.kernelParams[0], **(float **)node.kernelParams[1],
      *(short *)node.kernelParams[2]);
  return text;
}
CUresult cuLaunchKernel(CUfunction function, unsigned gridX, unsigned gridY,
                        unsigned gridZ, unsigned blockX, unsigned blockY,
                        unsigned blockZ, unsigned shared, CUstream stream,
                        void **arguments, void **) {
  std::printf("launch %s\n", describe({function, gridX, gridY, gridZ, blockX,
                                       blockY, blockZ, shared, arguments})
                                 .c_str());
  return trace("queued", stream);
}

struct CUgraph_st {
  std::vector<std::string> nodes;
  size_t edges = 0;
};
struct CUgraphExec_st {
  CUgraph graph;
};
CUresult cuGraphCreate(CUgraph *graph, unsigned) {
  *graph = new CUgraph_st;
  return done();
}
/// A node's handle is its position plus one. It must follow the one before, now
/// or by an edge.
CUresult cuGraphAddKernelNode(CUgraphNode *node, CUgraph graph,
                              const CUgraphNode *before, size_t count,
                              const CUDA_KERNEL_NODE_PARAMS *parameters) {
  if (count > 1 || (count && (size_t)*before != graph->nodes.size()) ||
      parameters->extra || parameters->kern || parameters->ctx)
    return CUDA_ERROR_INVALID_VALUE;
  graph->edges += count;
  graph->nodes.push_back(describe(*parameters));
  *node = (CUgraphNode)graph->nodes.size();
  return done();
}
CUresult cuGraphAddDependencies(CUgraph graph, const CUgraphNode *from,
                                const CUgraphNode *to,
                                const CUgraphEdgeData *edge, size_t count) {
  if (count != 1 || (size_t)*from + 1 != (size_t)*to ||
      edge->from_port != CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC ||
      edge->to_port != 0 || edge->type != CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC)
    return CUDA_ERROR_INVALID_VALUE;
  ++graph->edges;
  return done();
}
CUresult cuGraphInstantiateWithFlags(CUgraphExec *instance, CUgraph graph,
                                     unsigned long long) {
  if (graph->edges + 1 != graph->nodes.size())
    return CUDA_ERROR_INVALID_VALUE;
  for (const std::string &node : graph->nodes)
    std::printf("node %s\n", node.c_str());
  *instance = new CUgraphExec_st{graph};
  return done();
}
CUresult
cuGraphExecKernelNodeSetParams(CUgraphExec, CUgraphNode node,
                               const CUDA_KERNEL_NODE_PARAMS *parameters) {
  std::printf("update %zu %s\n", (size_t)node - 1,
              describe(*parameters).c_str());
  return done();
}
CUresult cuGraphLaunch(CUgraphExec instance, CUstream stream) {
  std::printf("replay %zu\n", instance->graph->nodes.size());
  return trace("queued", stream);
}
CUresult cuGraphExecDestroy(CUgraphExec instance) {
  std::puts("destroy instance");
  delete instance;
  return done();
}
CUresult cuGraphDestroy(CUgraph graph) {
  std::puts("destroy graph");
  delete graph;
  return done();
}

CUresult cuEventCreate(CUevent *, unsigned) { return done(); }
CUresult cuEventDestroy(CUevent) { return done(); }
CUresult cuEventRecord(CUevent, CUstream) { return done(); }
// NVRTC asks for this, to reach the driver's cache.
CUresult cuGetExportTable(const void **, const CUuuid *) {
  return CUDA_ERROR_NOT_SUPPORTED;
}
// CUDA 13's header renames this, but drivers export the first name too.
#undef cuEventElapsedTime
extern "C" CUresult cuEventElapsedTime(float *milliseconds, CUevent, CUevent) {
  *milliseconds = 0.25F;
  return done();
}
