add_uop_library(UOpOffload
  CallSite.cpp
  Offload.cpp
  LINK UOpEmit UOpPipeline
  )

add_library(UOpOffloadRuntime SHARED Runtime.cpp)
target_link_libraries(UOpOffloadRuntime PRIVATE UOpDevices)
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/Runtime.map)
# The CPU's threads last as long as the process, and so must their code.
target_link_options(UOpOffloadRuntime PRIVATE
  LINKER:--version-script=${exports} LINKER:--no-undefined LINKER:-z,nodelete)
set_target_properties(UOpOffloadRuntime PROPERTIES LINK_DEPENDS ${exports})
