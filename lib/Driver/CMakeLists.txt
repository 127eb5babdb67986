add_uop_library(UOpDriver
  Driver.cpp
  Runner.cpp
  LINK UOpEmit UOpInterpreter UOpPipeline
  )
