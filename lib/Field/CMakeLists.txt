add_uop_library(UOpField
  Compiler.cpp
  Function.cpp
  Halo.cpp
  Lattice.cpp
  Numbers.cpp
  Partition.cpp
  Plan.cpp
  Recording.cpp
  Stencil.cpp
  Storage.cpp
  LINK UOpDevices UOpDriver
  )
target_include_directories(UOpField INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
