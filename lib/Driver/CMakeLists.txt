add_uop_library(UOpDriver
  Driver.cpp
  Inputs.cpp
  InterpreterDevice.cpp
  Parse.cpp
  Profile.cpp
  LINK UOpEmit UOpInterpreter UOpPipeline
  )
