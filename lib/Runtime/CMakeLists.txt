# The runtime knows no MLIR. Its drivers are a library of their own, so that
# only what runs programs links Clang.
add_library(UOpRuntime STATIC
  Aosoa.cpp
  Array.cpp
  Callable.cpp
  CodeCache.cpp
  CommandList.cpp
  Device.cpp
  Executable.cpp
  HostCode.cpp
  HostDevice.cpp
  HostMachine.cpp
  Invocation.cpp
  LaunchPlan.cpp
  Listing.cpp
  Npy.cpp
  Processors.cpp
  Program.cpp
  ProgramFile.cpp
  Tuning.cpp
  View.cpp
  Workspace.cpp
  )
target_link_libraries(UOpRuntime PUBLIC UOp::LLVM)

add_library(UOpDevices STATIC
  Batches.cpp
  ClangJit.cpp
  CpuDevice.cpp
  CudaDevice.cpp
  Devices.cpp
  GpuDevice.cpp
  HipDevice.cpp
  OpenCLApi.cpp
  OpenCLDevice.cpp
  Ranks.cpp
  ThreadPool.cpp
  )
target_link_libraries(UOpDevices PUBLIC UOpRuntime
  PRIVATE UOp::Clang ${CMAKE_DL_LIBS})
# The second leaves out the templates that overload some of HIP's functions.
set_source_files_properties(HipDevice.cpp PROPERTIES
  COMPILE_DEFINITIONS "__HIP_PLATFORM_AMD__;__HIP_DISABLE_CPP_FUNCTIONS__")
