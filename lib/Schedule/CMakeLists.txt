add_uop_library(UOpSchedule
  AxisSteps.cpp
  Constants.cpp
  CpuModel.cpp
  GpuContraction.cpp
  GpuModel.cpp
  Legality.cpp
  Online.cpp
  OnlineModel.cpp
  Passes.cpp
  Planner.cpp
  Reorder.cpp
  SplitReduce.cpp
  Staging.cpp
  Versions.cpp
  WrittenTiles.cpp
  LINK UOpRuntime UOpUtils
  )
