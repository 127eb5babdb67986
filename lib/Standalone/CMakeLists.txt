# Standalone source holds the text of these files.
set(support ../Runtime/Pool.inc Support/Call.inc Support/Cpu.inc
  Support/Cuda.inc Support/Gpu.inc Support/OpenCL.inc Support/Weights.inc)
set_directory_properties(PROPERTIES CMAKE_CONFIGURE_DEPENDS "${support}")
foreach(path IN LISTS support)
  cmake_path(GET path STEM name)
  file(READ ${path} text)
  string(APPEND literals
    "static constexpr llvm::StringLiteral k${name} = R\"uop(${text})uop\";\n")
endforeach()
file(CONFIGURE OUTPUT Support.inc CONTENT "@literals@" @ONLY)

add_library(UOpStandalone STATIC
  HostCode.cpp
  Interface.cpp
  Standalone.cpp
  Unit.cpp
  )
target_include_directories(UOpStandalone PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(UOpStandalone PUBLIC UOpRuntime)
