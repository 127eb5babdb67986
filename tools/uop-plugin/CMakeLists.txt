# It must share its host's MLIR.
if(UOP_STATIC)
  return()
endif()
add_library(UOpPlugin MODULE uop-plugin.cpp)
set_target_properties(UOpPlugin PROPERTIES PREFIX "")
target_compile_definitions(UOpPlugin PRIVATE UOP_VERSION="${PROJECT_VERSION}")
target_link_libraries(UOpPlugin PRIVATE UOpInitAll)
target_link_options(UOpPlugin PRIVATE LINKER:--no-undefined)
