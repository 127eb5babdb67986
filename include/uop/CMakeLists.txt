add_custom_target(UOpIncGen)
add_subdirectory(Dialect/UOp/IR)
add_subdirectory(Dialect/UOp/Transforms)
add_subdirectory(Conversion)
