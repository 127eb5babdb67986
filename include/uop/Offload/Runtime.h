//===- Runtime.h - What runs offloaded functions --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The host's side of libUOpOffloadRuntime.so. Code from `uop-offload` calls the
// library by itself, from any thread, and needs none of these.
//
//===----------------------------------------------------------------------===//

#ifndef UOP_OFFLOAD_RUNTIME_H
#define UOP_OFFLOAD_RUNTIME_H

#ifdef __cplusplus
extern "C" {
#endif

/// Opens a device such as `cpu` or `cuda:1`, and returns the name of the target
/// that suits it best. The text lasts until `uoprtRelease`.
const char *uoprtGetTarget(const char *device);

/// Has `handler` told of any failure of this library, on the thread that met
/// it. To go on, it must throw or jump. If it returns or is null, the message
/// goes to standard error and the process exits with status 1.
void uoprtSetFailureHandler(void (*handler)(const char *message));

/// Frees all programs and closes all devices. No call may be running, and a
/// later one builds its program again.
void uoprtRelease(void);

#ifdef __cplusplus
} // extern "C"
#endif

#endif // UOP_OFFLOAD_RUNTIME_H
