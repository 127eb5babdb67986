add_executable(uop-run uop-run.cpp)
target_link_libraries(uop-run PRIVATE UOpDevices UOpDriver)
