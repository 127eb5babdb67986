add_executable(uop-lsp-server uop-lsp-server.cpp)
target_link_libraries(uop-lsp-server PRIVATE UOpInitAll)
