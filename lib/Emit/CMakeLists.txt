add_uop_library(UOpEmit
  Arithmetic.cpp
  C.cpp
  CUDA.cpp
  Expr.cpp
  GpuPrinter.cpp
  HIP.cpp
  HostFunction.cpp
  Indices.cpp
  KernelInfo.cpp
  Metal.cpp
  OpenCL.cpp
  Printer.cpp
  Simt.cpp
  Types.cpp
  LINK UOpRuntime UOpTarget
  )
