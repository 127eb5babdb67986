add_uop_library(UOpTransformOps
  TransformOps.cpp
  LINK UOpSchedule
  )
