add_executable(uop-compile Names.cpp uop-compile.cpp)
target_link_libraries(uop-compile PRIVATE UOpDriver UOpStandalone)
