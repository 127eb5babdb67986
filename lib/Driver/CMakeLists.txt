add_uop_library(UOpDriver
  Compiler.cpp
  Constants.cpp
  Driver.cpp
  Inputs.cpp
  InterpreterDevice.cpp
  Parse.cpp
  Profile.cpp
  Tuner.cpp
  LINK UOpEmit UOpInterpreter UOpPipeline
  )
