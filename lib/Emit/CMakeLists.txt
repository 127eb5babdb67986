add_uop_library(UOpEmit
  Arithmetic.cpp
  C.cpp
  CUDA.cpp
  Expr.cpp
  HostFunction.cpp
  Indices.cpp
  KernelInfo.cpp
  Printer.cpp
  Types.cpp
  LINK UOpRuntime UOpTarget
  )
