//===- Cpu.inc - Runs C kernels -------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include <sys/mman.h>
#include <unistd.h>

// All the standalone sources in one library share their threads.
__attribute__((weak, visibility("hidden"))) uop_pool uop_pool_1;
__attribute__((weak, visibility("hidden"))) pthread_once_t uop_pool_1_once =
    PTHREAD_ONCE_INIT;

// The last call's memory is kept for the next.
static uop_workspace uop_kept;
static pthread_mutex_t uop_kept_mutex = PTHREAD_MUTEX_INITIALIZER;

// Leaves the pool with no threads if the environment asks for nonsense.
static void uop_start_threads(void) {
  long threads = sysconf(_SC_NPROCESSORS_ONLN);
#if defined(__linux__)
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    threads = CPU_COUNT(&allowed);
#endif
  char *count = getenv("CPU_COUNT"), *wanted = getenv("THREADS");
  if (count && *count) {
    threads = strtol(count, &count, 10);
    if (*count || threads < 1 || threads > 1024)
      return;
  }
  uop_start_pool(&uop_pool_1,
                 wanted && strcmp(wanted, "0") == 0 ? 1 : (int)threads);
}

static void uop_free_workspace(uop_workspace *workspace) {
  free(workspace->memory);
  free(workspace->arena);
  memset(workspace, 0, sizeof *workspace);
}

__attribute__((destructor)) static void uop_unload(void) {
  uop_stop_pool(&uop_pool_1);
  if (pthread_mutex_trylock(&uop_kept_mutex) != 0)
    return;
  uop_free_workspace(&uop_kept);
  pthread_mutex_unlock(&uop_kept_mutex);
}

static char *uop_get_memory(uop_call *call, long long bytes) {
  const long long huge_page = 2 << 20;
  long long alignment = bytes >= huge_page ? huge_page : 64;
  bytes = (bytes + alignment - 1) / alignment * alignment;
  char *memory = aligned_alloc(alignment, bytes);
  if (!memory)
    uop_fail(call, "cannot allocate %lld bytes of memory", bytes);
#if defined(MADV_HUGEPAGE)
  else if (alignment == huge_page)
    madvise(memory, bytes, MADV_HUGEPAGE);
#endif
  return memory;
}

// No kernel is running, so the arena is free to move.
static void uop_reserve(uop_call *call, long long arena_bytes) {
  uop_workspace *workspace = call->workspace;
  if (arena_bytes <= workspace->arena_bytes)
    return;
  if (arena_bytes < workspace->arena_bytes / 2 * 3)
    arena_bytes = workspace->arena_bytes / 2 * 3;
  char *arena = uop_get_memory(call, arena_bytes);
  if (!arena)
    return;
  if (workspace->arena)
    memcpy(arena, workspace->arena, workspace->arena_bytes);
  free(workspace->arena);
  workspace->arena = arena;
  workspace->arena_bytes = arena_bytes;
}

static char *uop_address(uop_call *call, uop_buffer buffer) {
  char *memory = buffer.is_temporary ? call->workspace->arena : buffer.memory;
  return memory ? memory + buffer.offset : NULL;
}

UOP_HELPER uop_buffer uop_constant(uop_call *call, long long offset,
                                   long long bytes) {
  (void)call;
  return uop_view((char *)uop_weights, offset, bytes);
}

static bool uop_is_recording(uop_call *call) {
  (void)call;
  return false;
}

typedef struct {
  uop_function function;
  int num_values;
  unsigned long long buffers[UOP_MAX_PARAMETERS];
  long long values[UOP_MAX_PARAMETERS];
} uop_job;

static void uop_do_items(void *context, long long first, long long last) {
  const uop_job *job = context;
  long long values[UOP_MAX_PARAMETERS + 2];
  memcpy(values, job->values, sizeof job->values);
  values[job->num_values] = first;
  values[job->num_values + 1] = last;
  job->function(job->buffers, values);
}

static void uop_queue(uop_call *call, int kernel, const long long *grid,
                      const long long *block, va_list arguments) {
  (void)block;
  uop_job job = {uop_kernels[kernel].function, 0, {0}, {0}};
  unsigned long long *buffer = job.buffers;
  for (const char *kind = uop_kernels[kernel].parameters; *kind; kind++) {
    if (*kind == 'b')
      *buffer++ = (size_t)uop_address(call, va_arg(arguments, uop_buffer));
    else
      job.values[job.num_values++] = va_arg(arguments, long long);
  }
  if (grid[0] != 1)
    pthread_once(&uop_pool_1_once, uop_start_threads);
  if (grid[0] != 1 && uop_pool_1.threads == 0)
    uop_fail(call, "CPU_COUNT must be a number from 1 to 1024");
  else if (grid[0] < 0)
    uop_fail(call, "cannot launch %s with a grid of %lld",
             uop_kernels[kernel].name, grid[0]);
  else
    uop_run_job(&uop_pool_1, grid[0], uop_do_items, &job);
}

static void uop_copy(uop_call *call, uop_buffer to, uop_buffer from) {
  memmove(uop_address(call, to), uop_address(call, from), to.bytes);
}

static void uop_read(uop_call *call, void *to, uop_buffer from) {
  memcpy(to, uop_address(call, from), from.bytes);
}

static void uop_write(uop_call *call, uop_buffer to, const void *from) {
  memcpy(uop_address(call, to), from, to.bytes);
}

// Calls that keep buffers take turns. Any other that finds the kept memory in
// use makes do with its own.
static int uop_enter(long long *s, const long long *scalars,
                     const uop_memory *buffers) {
  uop_workspace own = {0};
  bool is_kept = (UOP_HAS_STATE ? pthread_mutex_lock
                                : pthread_mutex_trylock)(&uop_kept_mutex) == 0;
  uop_call call = uop_new_call(is_kept ? &uop_kept : &own, NULL);
  if (!call.workspace->memory &&
      (call.workspace->memory = uop_get_memory(&call, UOP_LASTING_BYTES)))
    uop_write(&call, uop_word(&call), uop_clear_word);
  if (call.workspace->memory) {
    uop_run(&call, s, scalars, buffers);
    uop_look_for_failure(&call);
  }
  if (is_kept)
    pthread_mutex_unlock(&uop_kept_mutex);
  else
    uop_free_workspace(&own);
  return call.status;
}
