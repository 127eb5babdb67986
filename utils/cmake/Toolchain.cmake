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

llvm_map_components_to_libnames(llvm_archives
  Coverage FrontendDriver FrontendHLSL FrontendOpenMP LTO Option OrcJIT Passes
  WindowsDriver native)
set(mlir_archives
  MLIRAffineToStandard MLIRArithTransforms MLIRComplexToStandard
  MLIRControlFlowDialect MLIRFuncTransforms MLIRLinalgTransforms
  MLIRLspServerLib MLIRMathTransforms MLIRMLProgramDialect MLIROptLib
  MLIRTosaToArith MLIRTosaToLinalg MLIRTosaToSCF MLIRTosaToTensor
  MLIRTransformDialectTransforms MLIRLinalgTransformOps MLIRTransforms
  MLIRTranslateLib)

# The property is that of the target being linked, so one set of object files
# serves both ways.
set(static
  "$<OR:$<BOOL:${UOP_STATIC}>,$<BOOL:$<TARGET_PROPERTY:UOP_EMBEDS_LLVM>>>")
function(uop_link_either target shared archives)
  list(TRANSFORM shared REPLACE ".+" "$<$<NOT:${static}>:\\0>")
  list(TRANSFORM archives REPLACE ".+" "$<${static}:\\0>")
  target_link_libraries(${target} INTERFACE ${shared} ${archives})
endfunction()
uop_link_either(UOp::LLVM LLVM "${llvm_archives}")
uop_link_either(UOp::MLIR "MLIR;LLVM" "${mlir_archives}")
foreach(flag --as-needed --gc-sections --strip-all)
  target_link_options(UOp::LLVM INTERFACE "$<${static}:LINKER:${flag}>")
endforeach()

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

# uop_embed_llvm(library pattern)
#
# Links LLVM, MLIR and Clang into a shared library, which then exports only the
# symbols that match the pattern. It can share a process with any other LLVM.
function(uop_embed_llvm library pattern)
  set(script ${CMAKE_CURRENT_BINARY_DIR}/${library}.map)
  file(CONFIGURE OUTPUT ${script} CONTENT "{ global: ${pattern}; local: *; };")
  set_target_properties(${library} PROPERTIES
    UOP_EMBEDS_LLVM ON LINK_DEPENDS ${script})
  # Of LLVM's own dependencies, only this one is missing from many systems.
  target_link_libraries(${library} PRIVATE libzstd.a)
  # The CPU's threads last as long as the process, and so must their code.
  target_link_options(${library} PRIVATE
    LINKER:--version-script=${script} LINKER:-z,nodelete)
endfunction()
