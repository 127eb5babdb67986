//===- Passes.td - Handing functions over from a host ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_OFFLOAD_PASSES_TD
#define UOP_OFFLOAD_PASSES_TD

include "mlir/Pass/PassBase.td"

def OffloadPass : Pass<"uop-offload", "::mlir::ModuleOp"> {
  let summary = "Compile the marked functions, and leave the rest to the host";
  let description = [{
    Runs `uop-lower` on a copy of each function that has the attribute
    `uop.offload`, with all that it uses. The program becomes a constant, and
    the function's body a call of `libUOpOffloadRuntime.so`, in ops that upstream
    bufferizes and lowers. The attribute may be a string of options for
    `uop-lower`.
  }];
  let options = [
    Option<"target", "target", "std::string", "",
           "The target; by default the module's, or else clang">,
    Option<"device", "device", "std::string", "",
           "Where to run; by default the first device of the target's language">
  ];
}

#endif // UOP_OFFLOAD_PASSES_TD
