add_uop_library(UOpDriver
  Driver.cpp
  Inputs.cpp
  InterpreterDevice.cpp
  LINK UOpEmit UOpInterpreter UOpPipeline
  )
