set(LLVM_TARGET_DEFINITIONS Passes.td)
mlir_tablegen(Passes.h.inc -gen-pass-decls -name UOpSchedule)
add_public_tablegen_target(UOpScheduleIncGen)
add_dependencies(UOpIncGen UOpScheduleIncGen)
