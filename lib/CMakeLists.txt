add_subdirectory(Dialect/UOp/IR)
add_subdirectory(Target)
add_subdirectory(Interpreter)
add_subdirectory(Pipeline)
