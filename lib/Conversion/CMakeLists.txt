add_uop_library(UOpConversion
  Arguments.cpp
  ChainFusion.cpp
  Checks.cpp
  Functions.cpp
  Fusion.cpp
  LinalgOps.cpp
  LinalgToUOp.cpp
  Outline.cpp
  Precision.cpp
  Searches.cpp
  ShapeRules.cpp
  Shapes.cpp
  Siblings.cpp
  StageBuilder.cpp
  TensorOps.cpp
  LINK UOpUtils
  )
