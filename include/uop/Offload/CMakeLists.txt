set(LLVM_TARGET_DEFINITIONS Passes.td)
mlir_tablegen(Passes.h.inc -gen-pass-decls -name UOpOffload)
add_public_tablegen_target(UOpOffloadIncGen)
add_dependencies(UOpIncGen UOpOffloadIncGen)
