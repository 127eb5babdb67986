set(LLVM_TARGET_DEFINITIONS Passes.td)
mlir_tablegen(Passes.h.inc -gen-pass-decls -name UOpConversion)
add_public_tablegen_target(UOpConversionIncGen)
add_dependencies(UOpIncGen UOpConversionIncGen)
