add_uop_library(UOpTarget
  MatrixInstructions.cpp
  Target.cpp
  LINK UOpDialect
  )
