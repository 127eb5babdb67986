add_uop_library(UOpInterpreter
  Access.cpp
  Arithmetic.cpp
  Assembler.cpp
  Async.cpp
  ControlFlow.cpp
  Failures.cpp
  Format.cpp
  InFlight.cpp
  Interpreter.cpp
  Machine.cpp
  Matrix.cpp
  Memory.cpp
  Ordering.cpp
  Threads.cpp
  Vector.cpp
  LINK UOpUtils
  )
