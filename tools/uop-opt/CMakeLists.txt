add_executable(uop-opt uop-opt.cpp)
target_link_libraries(uop-opt PRIVATE UOpInitAll)
