# add_uop_library(Name sources... [LINK targets...])
#
# A static library that uses MLIR. All such libraries share one precompiled
# header, which the dialect's library owns.
function(add_uop_library name)
  cmake_parse_arguments(ARG "" "" "LINK" ${ARGN})
  add_library(${name} STATIC ${ARG_UNPARSED_ARGUMENTS})
  add_dependencies(${name} UOpIncGen)
  target_link_libraries(${name} PUBLIC ${ARG_LINK} UOp::MLIR)
  if(name STREQUAL UOpDialect)
    target_precompile_headers(${name} PRIVATE
      <mlir/Dialect/Arith/IR/Arith.h>
      <mlir/Dialect/Func/IR/FuncOps.h>
      <mlir/Dialect/Math/IR/Math.h>
      <mlir/Dialect/MemRef/IR/MemRef.h>
      <mlir/Dialect/SCF/IR/SCF.h>
      <mlir/Dialect/Vector/IR/VectorOps.h>
      <mlir/Pass/Pass.h>
      <mlir/Transforms/GreedyPatternRewriteDriver.h>)
  else()
    target_precompile_headers(${name} REUSE_FROM UOpDialect)
  endif()
endfunction()

# get_uop_targets(variable directory [EXCEPT directories...])
#
# Lists the libraries and tools in and below a directory of the project.
function(get_uop_targets variable directory)
  cmake_parse_arguments(ARG "" "" "EXCEPT" ${ARGN})
  list(TRANSFORM ARG_EXCEPT PREPEND ${PROJECT_SOURCE_DIR}/)
  set(pending ${PROJECT_SOURCE_DIR}/${directory})
  set(found)
  while(pending)
    list(POP_FRONT pending next)
    if(NOT next IN_LIST ARG_EXCEPT)
      get_directory_property(targets DIRECTORY ${next} BUILDSYSTEM_TARGETS)
      get_directory_property(below DIRECTORY ${next} SUBDIRECTORIES)
      list(APPEND found ${targets})
      list(APPEND pending ${below})
    endif()
  endwhile()
  set(${variable} ${found} PARENT_SCOPE)
endfunction()
