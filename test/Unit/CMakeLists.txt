find_package(GTest REQUIRED CONFIG)

add_executable(uop-unit-tests
  ArrayTest.cpp
  AxisKindTest.cpp
  IndexMathTest.cpp
  )
target_link_libraries(uop-unit-tests PRIVATE
  UOpDialect UOpRuntime GTest::gtest_main)
