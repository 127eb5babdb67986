add_uop_library(UOpDecompose
  Attention.cpp
  Complex.cpp
  Decompose.cpp
  Encodings.cpp
  NarrowIntegers.cpp
  Scan.cpp
  Scatter.cpp
  Sort.cpp
  TensorBuilder.cpp
  LINK UOpTMTensor UOpTarget UOpDialect
  )
