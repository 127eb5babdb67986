add_uop_library(UOpTMTensor
  TMTensor.cpp
  )
