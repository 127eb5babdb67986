include(GNUInstallDirs)

add_library(UOpC SHARED UOp.cpp)
target_link_libraries(UOpC PRIVATE UOpDevices UOpDriver)
target_link_options(UOpC PRIVATE LINKER:--no-undefined)
uop_embed_llvm(UOpC "uop[A-Z]*")
set_target_properties(UOpC PROPERTIES
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

install(TARGETS UOpC LIBRARY COMPONENT c-api)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/uop-c TYPE INCLUDE
  COMPONENT c-api)
