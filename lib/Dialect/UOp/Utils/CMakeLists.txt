add_uop_library(UOpUtils
  Axes.cpp
  Bodies.cpp
  LINK UOpDialect
  )
