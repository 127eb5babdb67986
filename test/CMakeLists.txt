add_subdirectory(Field)
add_subdirectory(Fuzz)
add_subdirectory(Unit)
llvm_canonicalize_cmake_booleans(UOP_BUILD_FUZZERS UOP_STATIC)
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

add_custom_target(check-uop
  COMMAND ${LLVM_TOOLS_BINARY_DIR}/lit -sv ${CMAKE_CURRENT_BINARY_DIR}
  COMMENT "Running the tests"
  USES_TERMINAL)
get_uop_targets(libraries lib)
get_uop_targets(tools tools)
add_dependencies(check-uop ${libraries} ${tools} uop-field-bench uop-field-tests
                 uop-staggered uop-unit-tests)
if(UOP_BUILD_FUZZERS)
  add_dependencies(check-uop uop-fuzzers)
endif()
