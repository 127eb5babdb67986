set(LLVM_TARGET_DEFINITIONS Passes.td)
mlir_tablegen(Passes.h.inc -gen-pass-decls -name UOp)
add_public_tablegen_target(UOpPassesIncGen)
add_dependencies(UOpIncGen UOpPassesIncGen)
