find_package(GTest REQUIRED CONFIG)

add_executable(uop-unit-tests
  ArrayTest.cpp
  AxisKindTest.cpp
  ExecutableTest.cpp
  FragmentLayoutTest.cpp
  IndexMathTest.cpp
  ProcessorsTest.cpp
  TunerTest.cpp
  )
target_link_libraries(uop-unit-tests PRIVATE
  UOpDevices UOpDriver GTest::gtest_main)
