//===-- uop-c/UOp.h - The C API of uopc ---------------------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A function that can fail returns an error, which is null on success and is
// the caller's to destroy. Any function may be called from several threads at
// once, but nothing may be used while it is being destroyed.
//
//===----------------------------------------------------------------------===//

#ifndef UOP_C_UOP_H
#define UOP_C_UOP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define UOP_DEFINE_C_API_STRUCT(name)                                          \
  typedef struct name {                                                        \
    void *ptr;                                                                 \
  } name

UOP_DEFINE_C_API_STRUCT(UOpError);
UOP_DEFINE_C_API_STRUCT(UOpProgram);
UOP_DEFINE_C_API_STRUCT(UOpExecutable);

#undef UOP_DEFINE_C_API_STRUCT

/// Takes the next piece of some output, which has no terminating zero.
typedef void (*UOpStringCallback)(const char *data, size_t length,
                                  void *userData);

//===----------------------------------------------------------------------===//
// Errors
//===----------------------------------------------------------------------===//

static inline bool uopErrorIsNull(UOpError error) { return !error.ptr; }

/// Returns the cause and the place. The text lasts as long as the error.
const char *uopErrorGetMessage(UOpError error);

/// This and the other `Destroy` functions do nothing to a null handle.
void uopErrorDestroy(UOpError error);

//===----------------------------------------------------------------------===//
// Arrays
//===----------------------------------------------------------------------===//

/// An `i1` takes a byte, and an `index` is an `i64`.
typedef enum UOpElementType {
  UOpElementI1,
  UOpElementI8,
  UOpElementI16,
  UOpElementI32,
  UOpElementI64,
  UOpElementF8E4M3FN,
  UOpElementF8E5M2,
  UOpElementF8E4M3FNUZ,
  UOpElementF8E5M2FNUZ,
  UOpElementF16,
  UOpElementBF16,
  UOpElementF32,
  UOpElementF64,
  UOpElementUI8,
  UOpElementUI16,
  UOpElementUI32,
  UOpElementUI64,
  UOpElementComplexF32,
  UOpElementComplexF64
} UOpElementType;

/// Describes memory that stays the caller's. A scalar is an array of rank 0,
/// and always lies in the host's memory.
typedef struct UOpArray {
  UOpElementType element;
  intptr_t rank;
  const int64_t *shape;
  /// In elements, or null for row-major order.
  const int64_t *strides;
  void *data;
} UOpArray;

//===----------------------------------------------------------------------===//
// Programs
//===----------------------------------------------------------------------===//

/// Zero gives each default. From `target` on, they are `uop-compile`'s flags.
typedef struct UOpCompileOptions {
  /// What messages call the input.
  const char *name;
  /// A device to take the target from, such as `cuda:1`.
  const char *device;
  const char *target, *entry, *schedule, *tuning;
  bool tf32, precise, demoteF64;
} UOpCompileOptions;

/// Compiles MLIR text or bytecode, or reads a saved program. `options` may be
/// null.
UOpError uopProgramCompile(const void *data, size_t length,
                           const UOpCompileOptions *options,
                           UOpProgram *program);
void uopProgramDestroy(UOpProgram program);

void uopProgramPrintSource(UOpProgram program, UOpStringCallback callback,
                           void *userData);
/// Prints each kernel's steps, as lines of a tuning file.
void uopProgramPrintSchedule(UOpProgram program, UOpStringCallback callback,
                             void *userData);
/// Writes a saved program, which `uopProgramCompile` and `uop-run` read.
void uopProgramSave(UOpProgram program, UOpStringCallback callback,
                    void *userData);

intptr_t uopProgramGetNumInputs(UOpProgram program);
intptr_t uopProgramGetNumResults(UOpProgram program);
/// Each of these returns an array with no data, whose shape lasts as long as
/// the program and has -1 for a dynamic size. `position` must be in range.
UOpArray uopProgramGetInput(UOpProgram program, intptr_t position);
UOpArray uopProgramGetResult(UOpProgram program, intptr_t position);
/// Whether the program writes to that input.
bool uopProgramUpdatesInput(UOpProgram program, intptr_t position);

//===----------------------------------------------------------------------===//
// Executables
//===----------------------------------------------------------------------===//

/// Builds a program for `cpu` (or null), `cuda[:N]`, `hip[:N]` or `opencl[:N]`.
/// The program may be destroyed afterwards.
UOpError uopExecutableLoad(UOpProgram program, const char *device,
                           UOpExecutable *executable);
/// Waits for its calls first.
void uopExecutableDestroy(UOpExecutable executable);

/// Calls the program. On CUDA and HIP, arrays lie in the device's memory, and
/// the call is only queued on `stream`. Elsewhere they lie in the host's
/// memory, and the call is done when this returns.
UOpError uopExecutableRun(UOpExecutable executable, intptr_t numInputs,
                          const UOpArray *inputs, intptr_t numResults,
                          const UOpArray *results, void *stream);

/// Returns room for a result in row-major order, or null to fail the call. The
/// shape lasts until it returns. It must not call the same executable.
typedef void *(*UOpAllocator)(intptr_t position, UOpArray type, size_t bytes,
                              void *userData);

/// As `uopExecutableRun`, for a caller that does not know the results' shapes.
UOpError uopExecutableRunWithAllocator(UOpExecutable executable,
                                       intptr_t numInputs,
                                       const UOpArray *inputs,
                                       UOpAllocator allocator, void *userData,
                                       void *stream);

/// Waits for the queued calls, and returns the first check that failed in them.
UOpError uopExecutableWait(UOpExecutable executable);

#ifdef __cplusplus
}
#endif

#endif // UOP_C_UOP_H
