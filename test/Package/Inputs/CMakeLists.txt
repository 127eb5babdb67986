cmake_minimum_required(VERSION 3.20)
project(count-sites LANGUAGES CXX)

# Two parts of a project may each ask for the package.
find_package(UOp REQUIRED)
find_package(UOp REQUIRED)

add_executable(count-sites count-sites.cpp)
target_link_libraries(count-sites PRIVATE UOp::Field)
