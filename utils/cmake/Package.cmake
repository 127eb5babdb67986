# What `cmake --install` and CPack take. The C API and the Python package have
# rules of their own.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

get_uop_targets(libraries lib EXCEPT lib/CAPI)
get_uop_targets(tools tools EXCEPT tools/python)
foreach(library ${libraries})
  string(REGEX REPLACE "^UOp" "" name ${library})
  set_target_properties(${library} PROPERTIES EXPORT_NAME ${name})
  add_library(UOp::${name} ALIAS ${library})
  target_compile_features(${library} INTERFACE cxx_std_20)
endforeach()
if(TARGET UOpPlugin)
  set_target_properties(UOpPlugin PROPERTIES EXPORT_NAME Plugin)
endif()
# A wheel holds none of this.
if(SKBUILD)
  return()
endif()

# Debian keeps libMLIR off the loader's path.
set_target_properties(${libraries} ${tools} PROPERTIES
  INSTALL_RPATH ${LLVM_LIBRARY_DIR})
install(TARGETS ${libraries} ${tools} EXPORT UOpTargets
  LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/uop ${PROJECT_BINARY_DIR}/include/uop TYPE INCLUDE
  FILES_MATCHING PATTERN *.h PATTERN *.h.inc PATTERN *.td
  PATTERN CMakeFiles EXCLUDE)
install(FILES CHANGELOG.md LICENSE README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC PATTERN CMakeLists.txt EXCLUDE)
install(FILES docs/examples/compiler/CMakeLists.txt
  DESTINATION ${CMAKE_INSTALL_DOCDIR}/docs/examples/compiler)

set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/uop)
configure_package_config_file(${CMAKE_CURRENT_LIST_DIR}/UOpConfig.cmake.in
  package/UOpConfig.cmake INSTALL_DESTINATION ${package_directory}
  PATH_VARS CMAKE_INSTALL_INCLUDEDIR)
write_basic_package_version_file(package/UOpConfigVersion.cmake
  COMPATIBILITY SameMinorVersion)
install(EXPORT UOpTargets NAMESPACE UOp:: DESTINATION ${package_directory})
install(FILES ${PROJECT_BINARY_DIR}/package/UOpConfig.cmake
  ${PROJECT_BINARY_DIR}/package/UOpConfigVersion.cmake
  ${CMAKE_CURRENT_LIST_DIR}/Toolchain.cmake DESTINATION ${package_directory})

if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  return()
endif()
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The uopc developers" CACHE STRING
  "The maintainer that the Debian package names")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Kernel compiler for MLIR's linalg")
set(CPACK_PACKAGE_DESCRIPTION
  "Compiles linalg on tensors to C, CUDA, HIP, Metal and OpenCL, and runs it.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${LLVM_LIBRARY_DIR})
# find_package(UOp) needs these, and the tools do not.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS
  clang-22 libclang-22-dev libclang-cpp22-dev libmlir-22-dev libpolly-22-dev
  libzstd-dev llvm-22-dev mlir-22-tools zlib1g-dev)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ocl-icd-libopencl1)
include(CPack)
