add_executable(uop-run TuningReport.cpp uop-run.cpp)
target_link_libraries(uop-run PRIVATE UOpDevices UOpDriver)
