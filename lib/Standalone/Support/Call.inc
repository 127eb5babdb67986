//===- Call.inc - Buffers and failures on any device ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define UOP_HELPER static __attribute__((unused))

#if defined(UOP_OPENCL)
typedef cl_mem uop_memory;
typedef const void *uop_function;
#define UOP_FUNCTION(name) NULL
#elif defined(UOP_C)
typedef char *uop_memory;
typedef void (*uop_function)(const unsigned long long *, const long long *);
#define UOP_FUNCTION(name) name
typedef void *uop_stream;
typedef struct {
  char *memory, *arena;
  long long arena_bytes;
  bool done[UOP_ONCES];
} uop_workspace;
#else
typedef char *uop_memory;
typedef const void *uop_function;
#define UOP_FUNCTION(name) (const void *)name
#endif

typedef struct {
  const char *name;
  uop_function function;
  // A `b` for a buffer, an `s` for shared memory, or the bytes of a scalar.
  const char *parameters;
  int maps, shared_bytes, starts_early;
} uop_kernel;

// A temporary lies in the arena, and has no memory of its own.
typedef struct {
  uop_memory memory;
  long long offset, bytes;
  bool is_temporary;
} uop_buffer;

// A part of the arena, and the number of buffers that it is.
typedef struct {
  long long offset, end;
  int uses;
} uop_block;

typedef struct {
  uop_workspace *workspace;
  uop_stream stream;
  int status;
  // A dry run only finds the sizes.
  bool is_dry;
  // In the order of their offsets.
  uop_block *blocks;
  int num_blocks;
  // The most that there have been, and that a dry run may have missed.
  int most_blocks, unseen_blocks;
  long long arena_bytes, largest_block;
} uop_call;

// What each kind of device supplies. They may assume that nothing has failed.
static void uop_reserve(uop_call *call, long long arena_bytes);
static void uop_queue(uop_call *call, int kernel, const long long *grid,
                      const long long *block, va_list arguments);
static void uop_copy(uop_call *call, uop_buffer to, uop_buffer from);
static void uop_read(uop_call *call, void *to, uop_buffer from);
static void uop_write(uop_call *call, uop_buffer to, const void *from);
static bool uop_is_recording(uop_call *call);

static int uop_report(uop_call *call, int check, const long long *values);
static int uop_run(uop_call *call, long long *s, const long long *scalars,
                   const uop_memory *buffers);

static __thread char uop_message[2048];

// Only the first failure of a call is kept.
__attribute__((format(printf, 2, 3))) static int
uop_fail(uop_call *call, const char *format, ...) {
  if (call->status)
    return 1;
  va_list values;
  va_start(values, format);
  vsnprintf(uop_message, sizeof uop_message, format, values);
  va_end(values);
  // What runs once may not have run.
  if (call->workspace)
    memset(call->workspace->done, 0, sizeof call->workspace->done);
  return call->status = 1;
}

static uop_call uop_new_call(uop_workspace *workspace, uop_stream stream) {
  uop_call call;
  memset(&call, 0, sizeof call);
  call.workspace = workspace;
  call.stream = stream;
  return call;
}

UOP_HELPER uop_call uop_dry_call(void) {
  uop_call call = uop_new_call(NULL, NULL);
  call.is_dry = true;
  return call;
}

static bool uop_is_live(const uop_call *call) {
  return !call->status && !call->is_dry;
}

// Returns a little-endian scalar, extended by its sign.
UOP_HELPER long long uop_extend(const void *scalar, size_t bytes) {
  unsigned long long bits = 0;
  memcpy(&bits, scalar, bytes);
  return (long long)(bits << (64 - 8 * bytes)) >> (64 - 8 * bytes);
}

UOP_HELPER int uop_check_size(uop_call *call, int symbol, long long value) {
  return (value < 0 || value > UOP_MAX_SIZE) &&
         uop_fail(call, "the size s%d is %lld, but must be from 0 to %d",
                  symbol, value, UOP_MAX_SIZE);
}

UOP_HELPER long long uop_mul_sizes(uop_call *call, long long a, long long b) {
  __extension__ __int128 product = (__int128)a * b;
  if (product == (long long)product)
    return a * b;
  uop_fail(call, "the product of the sizes %lld and %lld overflows", a, b);
  return 0;
}

// Returns the bytes of an array, whose extents follow its rank.
UOP_HELPER long long uop_bytes(uop_call *call, long long bytes, int rank, ...) {
  bool is_empty = false, is_bad = false;
  va_list extents;
  va_start(extents, rank);
  while (rank-- != 0) {
    long long extent = va_arg(extents, long long);
    is_empty |= extent == 0;
    is_bad |= extent < 0 || (double)bytes * (double)extent > 1e18;
    bytes = is_bad ? 0 : bytes * extent;
  }
  va_end(extents);
  if (is_bad && !is_empty && !(call->is_dry && call->unseen_blocks))
    uop_fail(call, "a buffer has a negative extent, or is too large");
  return bytes;
}

UOP_HELPER const uop_buffer uop_none = {NULL, 0, 0, false};

static uop_buffer uop_view(uop_memory memory, long long offset,
                           long long bytes) {
  uop_buffer buffer = {memory, offset, bytes, false};
  return buffer;
}

UOP_HELPER uop_buffer uop_given(uop_call *call, uop_memory memory,
                                long long bytes) {
  if (uop_is_live(call) && bytes != 0 && !memory)
    uop_fail(call, "an input or a result is null");
#if defined(UOP_CUDA) || defined(UOP_HIP)
  if (bytes != 0 && (size_t)memory % 16 != 0)
    uop_fail(call, "the buffer at %p is not aligned to 16 bytes",
             (void *)memory);
#endif
  return uop_view(memory, 0, bytes);
}

UOP_HELPER long long uop_check_room(uop_call *call, int result, long long bytes,
                                    size_t room) {
  if (uop_is_live(call) && (size_t)bytes > room)
    uop_fail(call, "result %d has room for %zu bytes, but needs %lld", result,
             room, bytes);
  return bytes;
}

static uop_buffer uop_lasting(uop_call *call, long long offset,
                              long long bytes) {
  return uop_view(call->is_dry ? NULL : call->workspace->memory, offset, bytes);
}

// Zeros follow the failure word, and stand in for empty buffers.
static const int uop_clear_word[8] = {-1};
static uop_buffer uop_word(uop_call *call) {
  return uop_lasting(call, 0, sizeof uop_clear_word);
}
static uop_buffer uop_values(uop_call *call) {
  return uop_lasting(call, UOP_ALIGNMENT, UOP_FAILURE_VALUES * 8);
}

// Takes the first gap in the arena that is large enough.
UOP_HELPER uop_buffer uop_allocate(uop_call *call, long long bytes) {
  if (call->status)
    return uop_none;
  long long room =
      bytes == 0 ? UOP_ALIGNMENT
                 : (bytes + UOP_ALIGNMENT - 1) / UOP_ALIGNMENT * UOP_ALIGNMENT;
  uop_block block = {0, 0, 1};
  int place = 0;
  for (; place != call->num_blocks &&
         call->blocks[place].offset - block.offset < room;
       place++)
    block.offset = call->blocks[place].end;
  block.end = block.offset + room;
  memmove(call->blocks + place + 1, call->blocks + place,
          (call->num_blocks++ - place) * sizeof block);
  call->blocks[place] = block;

  if (call->num_blocks > call->most_blocks)
    call->most_blocks = call->num_blocks;
  if (room > call->largest_block)
    call->largest_block = room;
  if (block.end > call->arena_bytes)
    call->arena_bytes = block.end;
  if (block.end > LLONG_MAX / 2)
    uop_fail(call, "the buffers are too large");
  if (uop_is_live(call))
    uop_reserve(call, block.end);
  uop_buffer buffer = {NULL, block.offset, bytes, true};
  return buffer;
}

static void uop_count_uses(uop_call *call, uop_buffer buffer, int more) {
  if (!buffer.is_temporary)
    return;
  int place = 0;
  while (call->blocks[place].offset != buffer.offset)
    place++;
  if ((call->blocks[place].uses += more) == 0)
    memmove(call->blocks + place, call->blocks + place + 1,
            (--call->num_blocks - place) * sizeof(uop_block));
}

UOP_HELPER uop_buffer uop_alias(uop_call *call, uop_buffer buffer) {
  uop_count_uses(call, buffer, 1);
  return buffer;
}

UOP_HELPER void uop_assign(uop_call *call, uop_buffer *to, uop_buffer from) {
  uop_count_uses(call, *to, -1);
  *to = from;
}

// Whether what runs once has yet to run.
UOP_HELPER bool uop_is_first(uop_call *call, int once) {
  if (!uop_is_live(call))
    return true;
  if (call->workspace->done[once])
    return false;
  call->workspace->done[once] = !uop_is_recording(call) && !call->status;
  return true;
}

// The kernel's arguments follow the block: a buffer or a `long long` for each.
UOP_HELPER void uop_launch(uop_call *call, int kernel, long long x, long long y,
                           long long z, long long threads_x,
                           long long threads_y, long long threads_z, ...) {
  const long long grid[] = {x, y, z},
                  block[] = {threads_x, threads_y, threads_z};
  if (!uop_is_live(call) || x == 0 || y == 0 || z == 0)
    return;
  va_list arguments;
  va_start(arguments, threads_z);
  uop_queue(call, kernel, grid, block, arguments);
  va_end(arguments);
}

UOP_HELPER void uop_copy_buffer(uop_call *call, uop_buffer to,
                                uop_buffer from) {
  if (!uop_is_live(call))
    return;
  if (to.bytes != from.bytes)
    uop_fail(call, "cannot copy %lld bytes to a buffer of %lld", from.bytes,
             to.bytes);
  else if (to.bytes != 0 &&
           (to.memory != from.memory || to.offset != from.offset))
    uop_copy(call, to, from);
}

// Reports the check that a kernel has failed, if any has, and clears it.
static int uop_look_for_failure(uop_call *call) {
  int word[8] = {-1};
  long long values[UOP_FAILURE_VALUES] = {0};
  // An earlier failure of the host must not leave the word set.
  uop_call own = uop_new_call(call->workspace, call->stream), *reader = &own;
  if (UOP_CHECKS != 0)
    uop_read(reader, word, uop_word(reader));
  if (!own.status && word[0] != -1) {
    uop_read(reader, values, uop_values(reader));
    uop_write(reader, uop_word(reader), uop_clear_word);
    uop_report(reader, word[0], values);
  }
  return call->status |= own.status;
}

UOP_HELPER long long uop_read_element(uop_call *call, uop_buffer from,
                                      int bytes, long long position) {
  long long bits = 0;
  if (!uop_is_live(call) || uop_look_for_failure(call))
    return 0;
  if (position < 0 || position >= from.bytes / bytes)
    return uop_fail(call,
                    "host code reads element %lld of a buffer that lacks it",
                    position);
  from.offset += position * bytes;
  from.bytes = bytes;
  uop_read(call, &bits, from);
  return uop_extend(&bits, bytes);
}
