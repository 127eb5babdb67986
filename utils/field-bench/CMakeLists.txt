add_executable(uop-field-bench PlainLoop.cpp field-bench.cpp)
target_link_libraries(uop-field-bench PRIVATE UOpField)
set_source_files_properties(PlainLoop.cpp PROPERTIES
  COMPILE_OPTIONS "-O3;-march=native")
