# The runtime knows no MLIR. Its drivers are a library of their own, so that
# only what runs programs links Clang.
add_library(UOpRuntime STATIC
  Array.cpp
  Executable.cpp
  HostDevice.cpp
  LaunchPlan.cpp
  Npy.cpp
  )
target_link_libraries(UOpRuntime PUBLIC UOp::LLVM)

add_library(UOpDevices STATIC
  ClangJit.cpp
  CpuDevice.cpp
  CudaApi.cpp
  CudaDevice.cpp
  Devices.cpp
  OpenCLApi.cpp
  OpenCLDevice.cpp
  ThreadPool.cpp
  )
target_link_libraries(UOpDevices PUBLIC UOpRuntime
  PRIVATE UOp::Clang ${CMAKE_DL_LIBS})
