find_package(GTest REQUIRED CONFIG)

add_executable(uop-unit-tests
  ArenaTest.cpp
  ArrayTest.cpp
  AxisKindTest.cpp
  ExecutableTest.cpp
  FragmentLayoutTest.cpp
  GridTest.cpp
  IndexMathTest.cpp
  LayoutTest.cpp
  ProcessorsTest.cpp
  TargetTest.cpp
  TunerTest.cpp
  )
target_link_libraries(uop-unit-tests PRIVATE
  UOpDevices UOpDriver GTest::gtest_main)
