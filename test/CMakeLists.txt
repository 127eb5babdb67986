# Tests that check numbers need NumPy and ml_dtypes, which set-up puts in .venv.
set(Python3_ROOT_DIR ${PROJECT_SOURCE_DIR}/.venv)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

add_custom_target(check-uop
  COMMAND ${LLVM_TOOLS_BINARY_DIR}/lit -sv ${CMAKE_CURRENT_BINARY_DIR}
  COMMENT "Running the tests"
  USES_TERMINAL)
get_directory_property(tool_directories DIRECTORY ../tools SUBDIRECTORIES)
foreach(directory ${tool_directories})
  get_directory_property(tools DIRECTORY ${directory} BUILDSYSTEM_TARGETS)
  add_dependencies(check-uop ${tools})
endforeach()
