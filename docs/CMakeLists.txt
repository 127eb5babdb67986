add_custom_target(uop-docs
  COMMAND ${Python3_EXECUTABLE} ${PROJECT_SOURCE_DIR}/utils/write_reference.py
          ${LLVM_INSTALL_PREFIX} ${CMAKE_CURRENT_SOURCE_DIR}/reference
  COMMENT "Writing docs/reference")

add_executable(uop-staggered examples/staggered.cpp)
target_link_libraries(uop-staggered PRIVATE UOpField)
