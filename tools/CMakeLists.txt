add_subdirectory(uop-opt)
