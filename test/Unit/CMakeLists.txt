find_package(GTest REQUIRED CONFIG)

add_executable(uop-unit-tests
  AxisKindTest.cpp
  IndexMathTest.cpp
  )
target_link_libraries(uop-unit-tests PRIVATE UOpDialect GTest::gtest_main)
