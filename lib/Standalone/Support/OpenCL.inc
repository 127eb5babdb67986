//===- OpenCL.inc - Runs kernels through OpenCL ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#define UOP_TRY(name, ...) uop_check_status(call, #name, name(__VA_ARGS__))

static int uop_check_status(uop_call *call, const char *what, cl_int status) {
  return status != CL_SUCCESS &&
         uop_fail(call, "%s: OpenCL error %d", what, status);
}

static uop_buffer uop_resolve(uop_call *call, uop_buffer buffer) {
  return buffer.is_temporary
             ? uop_lasting(call, UOP_LASTING_BYTES + buffer.offset,
                           buffer.bytes)
             : buffer;
}

static int uop_wait(uop_call *call) { return UOP_TRY(clFinish, call->stream); }

static void uop_copy(uop_call *call, uop_buffer to, uop_buffer from) {
  to = uop_resolve(call, to);
  from = uop_resolve(call, from);
  UOP_TRY(clEnqueueCopyBuffer, call->stream, from.memory, to.memory,
          from.offset, to.offset, to.bytes, 0, NULL, NULL);
}

static void uop_read(uop_call *call, void *to, uop_buffer from) {
  from = uop_resolve(call, from);
  UOP_TRY(clEnqueueReadBuffer, call->stream, from.memory, CL_TRUE, from.offset,
          from.bytes, to, 0, NULL, NULL);
}

static void uop_write(uop_call *call, uop_buffer to, const void *from) {
  UOP_TRY(clEnqueueWriteBuffer, call->stream, to.memory, CL_TRUE, to.offset,
          to.bytes, from, 0, NULL, NULL);
}

static bool uop_is_recording(uop_call *call) {
  (void)call;
  return false;
}

static void uop_load_kernels(uop_call *call) {
  cl_context context;
  cl_device_id device;
  cl_command_queue_properties order;
  cl_device_fp_config floats;
  if (UOP_TRY(clGetCommandQueueInfo, call->stream, CL_QUEUE_CONTEXT,
              sizeof context, &context, NULL) ||
      UOP_TRY(clGetCommandQueueInfo, call->stream, CL_QUEUE_DEVICE,
              sizeof device, &device, NULL) ||
      UOP_TRY(clGetCommandQueueInfo, call->stream, CL_QUEUE_PROPERTIES,
              sizeof order, &order, NULL) ||
      UOP_TRY(clGetDeviceInfo, device, CL_DEVICE_SINGLE_FP_CONFIG,
              sizeof floats, &floats, NULL))
    return;
  if (order & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)
    uop_fail(call, "the queue must run its commands in order");
  if (call->status || UOP_KERNELS == 0)
    return;
  cl_int status;
  cl_program program =
      clCreateProgramWithSource(context, sizeof uop_source / sizeof *uop_source,
                                uop_source, NULL, &status);
  if (uop_check_status(call, "clCreateProgramWithSource", status))
    return;
  const char *options = floats & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT
                            ? "-w -cl-fp32-correctly-rounded-divide-sqrt"
                            : "-w";
  if (clBuildProgram(program, 1, &device, options, NULL, NULL) != CL_SUCCESS) {
    size_t bytes = 0;
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, 0, NULL,
                          &bytes);
    char *log = (char *)calloc(bytes + 1, 1);
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, bytes, log,
                          NULL);
    uop_fail(call, "the device rejected the source:\n%s", log ? log : "");
    free(log);
  }
  for (int kernel = 0; !call->status && kernel != UOP_KERNELS; kernel++) {
    call->workspace->kernels[kernel] =
        clCreateKernel(program, uop_kernels[kernel].name, &status);
    uop_check_status(call, "clCreateKernel", status);
  }
  clReleaseProgram(program);
}

static void uop_unload_kernels(uop_workspace *workspace) {
  for (cl_kernel *kernel = workspace->kernels; *kernel; kernel++)
    clReleaseKernel(*kernel);
}

// Returns a reference to `buffer`. A part of the workspace is a sub-buffer,
// which takes no memory of the device.
static cl_mem uop_retain(uop_call *call, uop_buffer buffer) {
  buffer = buffer.bytes == 0 ? uop_word(call) : uop_resolve(call, buffer);
  if (buffer.memory != call->workspace->memory)
    return UOP_TRY(clRetainMemObject, buffer.memory) ? NULL : buffer.memory;
  cl_buffer_region region = {(size_t)buffer.offset, (size_t)buffer.bytes};
  cl_int status;
  cl_mem part = clCreateSubBuffer(
      buffer.memory, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, &status);
  uop_check_status(call, "clCreateSubBuffer", status);
  return part;
}

static void uop_queue(uop_call *call, int number, const long long *grid,
                      const long long *block, va_list arguments) {
  const char *parameters = uop_kernels[number].parameters;
  cl_kernel kernel = call->workspace->kernels[number];
  cl_mem buffers[UOP_MAX_PARAMETERS] = {NULL};
  for (int at = 0; parameters[at] && !call->status; at++) {
    if (parameters[at] == 'b') {
      buffers[at] = uop_retain(call, va_arg(arguments, uop_buffer));
      UOP_TRY(clSetKernelArg, kernel, at, sizeof(cl_mem), &buffers[at]);
      continue;
    }
    // Local memory is a size with no value, and the size cannot be 0.
    long long word = va_arg(arguments, long long);
    if (parameters[at] == 's')
      UOP_TRY(clSetKernelArg, kernel, at, word == 0 ? 1 : word, NULL);
    else
      UOP_TRY(clSetKernelArg, kernel, at, parameters[at] - '0', &word);
  }
  size_t global[3], local[3];
  for (int axis = 0; axis != 3; axis++) {
    if (grid[axis] < 0 || block[axis] < 1)
      uop_fail(call, "the launch of %s is beyond any device's limits",
               uop_kernels[number].name);
    global[axis] = uop_mul_sizes(call, grid[axis], block[axis]);
    local[axis] = block[axis];
  }
  if (!call->status)
    uop_check_status(call, uop_kernels[number].name,
                     clEnqueueNDRangeKernel(call->stream, kernel, 3, NULL,
                                            global, local, 0, NULL, NULL));
  // The queue keeps them for as long as it needs them.
  for (int at = 0; at != UOP_MAX_PARAMETERS; at++)
    if (buffers[at])
      clReleaseMemObject(buffers[at]);
}
