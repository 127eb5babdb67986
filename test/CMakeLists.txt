add_subdirectory(Field)
add_subdirectory(Unit)
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

add_custom_target(check-uop
  COMMAND ${LLVM_TOOLS_BINARY_DIR}/lit -sv ${CMAKE_CURRENT_BINARY_DIR}
  COMMENT "Running the tests"
  USES_TERMINAL)
add_dependencies(check-uop uop-field-bench uop-field-tests uop-staggered
                 uop-unit-tests)
get_directory_property(tool_directories DIRECTORY ../tools SUBDIRECTORIES)
foreach(directory ${tool_directories})
  get_directory_property(tools DIRECTORY ${directory} BUILDSYSTEM_TARGETS)
  add_dependencies(check-uop ${tools})
endforeach()
