add_uop_library(UOpTransforms
  Barriers.cpp
  Expander.cpp
  GpuDims.cpp
  GroupReduce.cpp
  Linearize.cpp
  LowerDot.cpp
  OrderRanges.cpp
  Pipeline.cpp
  Stage.cpp
  TensorCores.cpp
  TileCopies.cpp
  Unroll.cpp
  Upcast.cpp
  LINK UOpLegalize UOpUtils
  )
add_subdirectory(Legalize)
