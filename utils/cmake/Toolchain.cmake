# Defines UOp::LLVM, UOp::MLIR and UOp::Clang, the libraries to link. MLIR and
# LLVM must be wholly shared or wholly static: a mix duplicates their globals.
option(UOP_STATIC "Link the tools for machines that have no LLVM" OFF)

find_package(Clang REQUIRED CONFIG HINTS ${LLVM_CMAKE_DIR}/../clang)
foreach(name LLVM MLIR Clang)
  add_library(UOp::${name} INTERFACE IMPORTED)
endforeach()

# Clang is always static and hidden, or else a driver that has a Clang of its
# own would bind to ours.
target_link_libraries(UOp::Clang INTERFACE clangCodeGen clangFrontend)
target_link_options(UOp::Clang INTERFACE
  LINKER:--exclude-libs,ALL LINKER:--gc-sections)

if(NOT UOP_STATIC)
  target_link_libraries(UOp::LLVM INTERFACE LLVM)
  target_link_libraries(UOp::MLIR INTERFACE MLIR LLVM)
  return()
endif()

llvm_map_components_to_libnames(llvm_archives
  Coverage FrontendDriver FrontendHLSL FrontendOpenMP LTO Option OrcJIT Passes
  WindowsDriver native)
target_link_libraries(UOp::LLVM INTERFACE ${llvm_archives})
target_link_options(UOp::LLVM INTERFACE
  LINKER:--as-needed LINKER:--gc-sections LINKER:--strip-all)
target_link_libraries(UOp::MLIR INTERFACE
  MLIRAffineToStandard MLIRArithTransforms MLIRComplexToStandard
  MLIRControlFlowDialect MLIRFuncTransforms MLIRLinalgTransforms
  MLIRMathTransforms MLIRMLProgramDialect MLIROptLib MLIRTosaToArith
  MLIRTosaToLinalg MLIRTosaToSCF MLIRTosaToTensor MLIRTransforms
  MLIRTranslateLib)

# The packaged archives name the shared LLVM as their dependency.
list(FILTER CLANG_EXPORTED_TARGETS INCLUDE REGEX "^clang[A-Z]")
foreach(archive IN LISTS MLIR_EXPORTED_TARGETS CLANG_EXPORTED_TARGETS)
  get_target_property(links ${archive} INTERFACE_LINK_LIBRARIES)
  if(links)
    list(TRANSFORM links REPLACE "^(\\$<LINK_ONLY:)?LLVM>?$" UOp::LLVM)
    set_target_properties(${archive} PROPERTIES
      INTERFACE_LINK_LIBRARIES "${links}")
  endif()
endforeach()
