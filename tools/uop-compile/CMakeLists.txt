add_executable(uop-compile uop-compile.cpp)
target_link_libraries(uop-compile PRIVATE UOpDriver)
