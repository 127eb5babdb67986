add_uop_library(UOpTransformOps
  TransformOps.cpp
  LINK UOpSchedule
  )

# With assertions, MLIR's headers call a check that only such a build of it has.
if(NOT LLVM_ENABLE_ASSERTIONS)
  target_compile_definitions(UOpTransformOps PRIVATE NDEBUG)
endif()
