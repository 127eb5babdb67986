add_uop_library(UOpLegalize
  Arithmetic.cpp
  Legalize.cpp
  MathFunctions.cpp
  NarrowFloats.cpp
  Offsets.cpp
  Vectors.cpp
  LINK UOpTarget
  )
