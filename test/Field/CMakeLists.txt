find_package(GTest REQUIRED CONFIG)

add_executable(uop-field-tests
  BodyTest.cpp
  OperationsTest.cpp
  SharingTest.cpp
  )
target_link_libraries(uop-field-tests PRIVATE UOpField GTest::gtest_main)
