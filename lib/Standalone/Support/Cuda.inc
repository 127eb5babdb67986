//===- Cuda.inc - Runs kernels through CUDA or HIP ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#if defined(UOP_HIP)
#define UOP_API(name) hip##name
#else
#define UOP_API(name) cuda##name
#endif

#define UOP_TRY(name, ...)                                                     \
  uop_check_status(call, #name, UOP_API(name)(__VA_ARGS__))

static int uop_check_status(uop_call *call, const char *what,
                            UOP_API(Error_t) status) {
  return status != UOP_API(Success) &&
         uop_fail(call, "%s: %s", what, UOP_API(GetErrorString)(status));
}

static char *uop_address(uop_call *call, uop_buffer buffer) {
  return (buffer.is_temporary ? call->workspace->memory + UOP_LASTING_BYTES
                              : buffer.memory) +
         buffer.offset;
}

static int uop_wait(uop_call *call) {
  return UOP_TRY(StreamSynchronize, call->stream);
}

static void uop_copy(uop_call *call, uop_buffer to, uop_buffer from) {
  UOP_TRY(MemcpyAsync, uop_address(call, to), uop_address(call, from), to.bytes,
          UOP_API(MemcpyDeviceToDevice), call->stream);
}

static void uop_read(uop_call *call, void *to, uop_buffer from) {
  if (!UOP_TRY(MemcpyAsync, to, uop_address(call, from), from.bytes,
               UOP_API(MemcpyDeviceToHost), call->stream))
    uop_wait(call);
}

static void uop_write(uop_call *call, uop_buffer to, const void *from) {
  if (!UOP_TRY(MemcpyAsync, uop_address(call, to), from, to.bytes,
               UOP_API(MemcpyHostToDevice), call->stream))
    uop_wait(call);
}

// A graph that is being captured may never be launched.
static bool uop_is_recording(uop_call *call) {
  UOP_API(StreamCaptureStatus) capture = UOP_API(StreamCaptureStatusNone);
  UOP_TRY(StreamIsCapturing, call->stream, &capture);
  return capture != UOP_API(StreamCaptureStatusNone);
}

// A kernel would otherwise be loaded at its first launch, which may allocate.
static void uop_load_kernels(uop_call *call) {
  UOP_API(FuncAttributes) attributes;
  for (const uop_kernel *kernel = uop_kernels; kernel->name; kernel++)
    UOP_TRY(FuncGetAttributes, &attributes, kernel->function);
}

static void uop_unload_kernels(uop_workspace *) {}

#if UOP_MAX_MAPS != 0
#include <cuda.h>

// Asking the runtime spares a link to the driver's library.
static void *uop_find_encoder(void) {
  void *function = NULL;
  cudaGetDriverEntryPointByVersion("cuTensorMapEncodeTiled", &function, 12000,
                                   cudaEnableDefault, NULL);
  return function;
}

// Reads a buffer, the bytes of its elements and its rank, and then an extent
// and the box's for each dimension.
static void uop_encode_map(uop_call *call, CUtensorMap *map, va_list *words) {
  static const auto encode =
      (decltype(&cuTensorMapEncodeTiled))uop_find_encoder();
  char *address = uop_address(call, va_arg(*words, uop_buffer));
  int bytes = va_arg(*words, int), rank = va_arg(*words, int);
  cuuint64_t extents[5], strides[5];
  cuuint32_t box[5], steps[] = {1, 1, 1, 1, 1};
  bool is_empty = false;
  for (int axis = 0; axis != rank; axis++) {
    extents[axis] = va_arg(*words, long long);
    box[axis] = va_arg(*words, int);
    is_empty |= extents[axis] == 0;
    if (extents[axis] > UOP_MAX_SIZE)
      uop_fail(call, "cannot copy boxes of an array with more than %d rows",
               UOP_MAX_SIZE);
  }
  // No map can describe an empty buffer.
  if (is_empty)
    address = uop_address(call, uop_word(call)) + 16;
  for (int axis = 0; axis != rank; axis++) {
    if (is_empty)
      extents[axis] = axis == 0 ? 16 / bytes : 1;
    strides[axis] = (axis == 0 ? bytes : strides[axis - 1]) * extents[axis];
  }
  CUtensorMapDataType type = bytes == 1   ? CU_TENSOR_MAP_DATA_TYPE_UINT8
                             : bytes == 2 ? CU_TENSOR_MAP_DATA_TYPE_UINT16
                             : bytes == 4 ? CU_TENSOR_MAP_DATA_TYPE_UINT32
                                          : CU_TENSOR_MAP_DATA_TYPE_UINT64;
  // The swizzles of 32 bytes and up count from 1.
  auto swizzle = (CUtensorMapSwizzle)__builtin_ctz(box[0] * bytes / 16);
  if (!encode || encode(map, type, rank, address, extents, strides, box, steps,
                        CU_TENSOR_MAP_INTERLEAVE_NONE, swizzle,
                        CU_TENSOR_MAP_L2_PROMOTION_L2_128B,
                        CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE) != CUDA_SUCCESS)
    uop_fail(call, "the driver cannot encode a tensor map");
}
#endif

static void uop_queue(uop_call *call, int number, const long long *grid,
                      const long long *block, va_list arguments) {
  const uop_kernel *kernel = &uop_kernels[number];
  long long words[UOP_MAX_PARAMETERS], shared = kernel->shared_bytes;
  void *pointers[UOP_MAX_PARAMETERS + UOP_MAX_MAPS];
  int count = 0;
  bool fits = true;
  for (; kernel->parameters[count]; count++) {
    char kind = kernel->parameters[count];
    long long word =
        kind == 'b'
            ? (long long)uop_address(call, va_arg(arguments, uop_buffer))
            : va_arg(arguments, long long);
    words[count] = kind == 's' ? (shared + UOP_SHARED_ALIGNMENT - 1) /
                                     UOP_SHARED_ALIGNMENT * UOP_SHARED_ALIGNMENT
                               : word;
    pointers[count] = &words[count];
    if (kind == 's' && (fits &= word >= 0 && word <= INT_MAX - words[count]))
      shared = words[count] + word;
  }
  for (int axis = 0; axis != 3; axis++)
    fits &= grid[axis] > 0 && grid[axis] <= INT_MAX && block[axis] > 0 &&
            block[axis] <= INT_MAX;
  if (!fits)
    uop_fail(call, "the launch of %s is beyond any device's limits",
             kernel->name);
#if UOP_MAX_MAPS != 0
  CUtensorMap maps[UOP_MAX_MAPS];
  va_list rest;
  va_copy(rest, arguments);
  for (int map = 0; map != kernel->maps; map++) {
    uop_encode_map(call, &maps[map], &rest);
    pointers[count++] = &maps[map];
  }
  va_end(rest);
#endif
  if (call->status)
    return;
  dim3 groups(grid[0], grid[1], grid[2]), threads(block[0], block[1], block[2]);
#if defined(UOP_HIP)
  uop_check_status(call, kernel->name,
                   hipLaunchKernel(kernel->function, groups, threads, pointers,
                                   shared, call->stream));
#else
  if (shared != 0 &&
      UOP_TRY(FuncSetAttribute, kernel->function,
              cudaFuncAttributeMaxDynamicSharedMemorySize, (int)shared))
    return;
  // Such a kernel waits for the one before it by itself.
  cudaLaunchAttribute early;
  early.id = cudaLaunchAttributeProgrammaticStreamSerialization;
  early.val.programmaticStreamSerializationAllowed = 1;
  cudaLaunchConfig_t launch = {groups,         threads,
                               (size_t)shared, call->stream,
                               &early,         (unsigned)kernel->starts_early};
  uop_check_status(call, kernel->name,
                   cudaLaunchKernelExC(&launch, kernel->function, pointers));
#endif
}
