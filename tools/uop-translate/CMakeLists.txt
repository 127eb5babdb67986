add_executable(uop-translate uop-translate.cpp)
target_link_libraries(uop-translate PRIVATE UOpEmit UOpPipeline)
