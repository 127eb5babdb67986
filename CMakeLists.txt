cmake_minimum_required(VERSION 3.20)
project(uopc VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_package(MLIR REQUIRED CONFIG HINTS /usr/lib/llvm-22/lib/cmake/mlir)
if(NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(FATAL_ERROR "uopc needs MLIR 22, but found ${LLVM_PACKAGE_VERSION}")
endif()
list(APPEND CMAKE_MODULE_PATH ${MLIR_CMAKE_DIR} ${LLVM_CMAKE_DIR})
include(TableGen)
include(AddLLVM)
include(AddMLIR)
include(utils/cmake/Toolchain.cmake)
include(utils/cmake/AddUOp.cmake)

include_directories(SYSTEM ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS}
                    ${PROJECT_BINARY_DIR}/include)
include_directories(include)
add_compile_options(-Wall -Wextra -Wno-unused-parameter)
# libstdc++ 12 calls its own deprecated functions in std::stable_sort.
add_compile_options(-Wno-deprecated-declarations)

add_subdirectory(include/uop)
add_subdirectory(lib)
add_subdirectory(tools)
add_subdirectory(utils/field-bench)

# Tests that check numbers need NumPy and ml_dtypes, which set-up puts in .venv.
set(Python3_ROOT_DIR ${PROJECT_SOURCE_DIR}/.venv)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
add_subdirectory(docs)
add_subdirectory(test)
