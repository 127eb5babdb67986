add_subdirectory(Dialect/UOp/IR)
add_subdirectory(Dialect/UOp/Utils)
add_subdirectory(Dialect/TMTensor)
add_subdirectory(Conversion)
add_subdirectory(Conversion/Decompose)
add_subdirectory(Target)
add_subdirectory(Interpreter)
add_subdirectory(Runtime)
add_subdirectory(Standalone)
add_subdirectory(Dialect/UOp/Transforms)
add_subdirectory(Schedule)
add_subdirectory(Emit)
add_subdirectory(Pipeline)
add_subdirectory(Driver)
add_subdirectory(CAPI)
add_subdirectory(Field)
add_subdirectory(Offload)
add_subdirectory(TransformOps)

add_uop_library(UOpInitAll
  InitAll.cpp
  LINK UOpOffload UOpTransformOps
  )
