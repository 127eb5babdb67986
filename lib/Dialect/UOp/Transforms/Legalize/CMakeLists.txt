add_uop_library(UOpLegalize
  Arithmetic.cpp
  Asserts.cpp
  Checks.cpp
  Doubles.cpp
  Legalize.cpp
  MathFunctions.cpp
  MathLibrary.cpp
  NarrowFloats.cpp
  Offsets.cpp
  Runs.cpp
  Simt.cpp
  Vectors.cpp
  LINK UOpTarget UOpUtils
  )
