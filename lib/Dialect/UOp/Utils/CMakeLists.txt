add_uop_library(UOpUtils
  Axes.cpp
  Buffers.cpp
  Checks.cpp
  Combiners.cpp
  Dependence.cpp
  Distribute.cpp
  Drivers.cpp
  Layout.cpp
  MatrixProduct.cpp
  RecoverIndex.cpp
  ReduceChain.cpp
  Reuse.cpp
  ScalarOps.cpp
  SharedBuffers.cpp
  Transpose.cpp
  LINK UOpTarget
  )
