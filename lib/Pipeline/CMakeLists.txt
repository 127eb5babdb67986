add_uop_library(UOpPipeline
  Pipeline.cpp
  LINK UOpConversion UOpDecompose UOpSchedule UOpTransforms
  )
