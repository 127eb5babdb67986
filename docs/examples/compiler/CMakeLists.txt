cmake_minimum_required(VERSION 3.20)
project(example-compiler LANGUAGES CXX)

find_package(UOp 0.1 REQUIRED)

add_executable(example-compiler compiler.cpp)
target_link_libraries(example-compiler PRIVATE
  UOp::Offload UOp::OffloadRuntime MLIRExecutionEngineShared)
