//===- Gpu.inc - Workspaces in memory that the caller owns ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

static void uop_reserve(uop_call *call, long long arena_bytes) {
  size_t bytes = UOP_LASTING_BYTES + arena_bytes;
  if (bytes > call->workspace->bytes)
    uop_fail(call, "the workspace has %zu bytes, but needs %zu or more",
             call->workspace->bytes, bytes);
}

UOP_HELPER uop_buffer uop_constant(uop_call *call, long long offset,
                                   long long bytes) {
  return uop_lasting(call, UOP_WEIGHTS_OFFSET + offset, bytes);
}

static size_t uop_measure(long long *s, const long long *scalars,
                          const uop_memory *buffers) {
  uop_call call = uop_dry_call();
  if (uop_run(&call, s, scalars, buffers))
    return 0;
  // Whatever the data, no gap before a block is larger than the largest block.
  if (call.unseen_blocks)
    call.arena_bytes = uop_mul_sizes(
        &call, 2 * (call.most_blocks + call.unseen_blocks), call.largest_block);
  return call.status ? 0 : UOP_LASTING_BYTES + (size_t)call.arena_bytes;
}

static void uop_close(uop_workspace *workspace) {
  uop_unload_kernels(workspace);
  memset(workspace, 0, sizeof *workspace);
}

static int uop_open(uop_workspace *workspace, void *memory, size_t bytes,
                    uop_stream stream) {
  memset(workspace, 0, sizeof *workspace);
  uop_call call = uop_new_call(workspace, stream);
  workspace->memory =
      uop_given(&call, (uop_memory)memory, UOP_LASTING_BYTES).memory;
  workspace->bytes = bytes;
  uop_reserve(&call, 0);
  if (!call.status)
    uop_load_kernels(&call);
  if (!call.status)
    uop_write(&call, uop_word(&call), uop_clear_word);
  if (!call.status && UOP_WEIGHTS_BYTES != 0)
    uop_write(&call, uop_constant(&call, 0, UOP_WEIGHTS_BYTES), uop_weights);
  if (call.status)
    uop_close(workspace);
  return call.status;
}

static int uop_check_open(uop_call *call) {
  return !call->workspace->memory &&
         uop_fail(call, "the workspace is not open");
}

static int uop_enter(uop_workspace *workspace, uop_stream stream, long long *s,
                     const long long *scalars, const uop_memory *buffers) {
  uop_call call = uop_new_call(workspace, stream);
  return uop_check_open(&call) || uop_run(&call, s, scalars, buffers);
}

static int uop_finish(uop_workspace *workspace, uop_stream stream) {
  uop_call call = uop_new_call(workspace, stream);
  return uop_check_open(&call) || uop_wait(&call) ||
         uop_look_for_failure(&call);
}
