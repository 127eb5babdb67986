add_uop_library(UOpUtils
  Axes.cpp
  Bodies.cpp
  Layout.cpp
  MatrixProduct.cpp
  LINK UOpTarget
  )
