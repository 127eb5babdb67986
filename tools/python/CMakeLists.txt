# Builds the package `uopc` in python/ of the build directory.
if(NOT Python_EXECUTABLE AND Python3_EXECUTABLE)
  set(Python_EXECUTABLE ${Python3_EXECUTABLE})
endif()
set(Python_ROOT_DIR ${PROJECT_SOURCE_DIR}/.venv)
find_package(Python 3.11 QUIET COMPONENTS Interpreter Development.Module)
if(Python_FOUND)
  execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
    OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  find_package(nanobind 3.1 QUIET CONFIG)
endif()
if(NOT nanobind_FOUND)
  message(WARNING "Leaving out the Python package, which needs nanobind 3.1 "
                  "and the headers of Python 3.11 or later")
  return()
endif()

nanobind_add_module(uopc-python NOMINSIZE NB_SUPPRESS_WARNINGS
  Arrays.cpp
  Function.cpp
  Module.cpp
  Results.cpp
  )
set(package ${PROJECT_BINARY_DIR}/python/uopc)
set_target_properties(uopc-python PROPERTIES
  OUTPUT_NAME _uopc LIBRARY_OUTPUT_DIRECTORY ${package})
set_target_properties(nanobind-static PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(uopc-python PRIVATE UOpDevices UOpDriver)
uop_embed_llvm(uopc-python PyInit__uopc)

# The module also holds the tools, each `main` under a name of its own, so that
# the wheel has one copy of MLIR and of Clang.
foreach(name Compile Opt Run Translate)
  string(TOLOWER uop-${name} tool)
  add_custom_command(OUTPUT ${tool}.o
    COMMAND ${CMAKE_LINKER} -r $<TARGET_OBJECTS:${tool}> -o ${tool}.o
    COMMAND ${CMAKE_OBJCOPY} --redefine-sym main=uop${name}Main ${tool}.o
    DEPENDS ${tool} $<TARGET_OBJECTS:${tool}>
    COMMAND_EXPAND_LISTS)
  target_sources(uopc-python PRIVATE ${tool}.o)
  target_link_libraries(uopc-python PRIVATE
    $<TARGET_PROPERTY:${tool},LINK_LIBRARIES>)
endforeach()

file(GLOB files CONFIGURE_DEPENDS uopc/*.py uopc/*.pyi uopc/py.typed)
file(MAKE_DIRECTORY ${package})
foreach(file ${files})
  cmake_path(GET file FILENAME name)
  file(CREATE_LINK ${file} ${package}/${name} SYMBOLIC)
endforeach()
# torch finds the backend through this, as it would in an installed wheel.
set(info ${package}-${PROJECT_VERSION}.dist-info)
file(CONFIGURE OUTPUT ${info}/METADATA
  CONTENT "Metadata-Version: 2.1\nName: uopc\nVersion: ${PROJECT_VERSION}\n")
file(CONFIGURE OUTPUT ${info}/entry_points.txt
  CONTENT "[torch_dynamo_backends]\nuopc = uopc.torch:backend\n")

if(SKBUILD)
  install(TARGETS uopc-python LIBRARY DESTINATION uopc COMPONENT python)
endif()
