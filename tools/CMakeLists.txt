add_subdirectory(uop-compile)
add_subdirectory(uop-opt)
add_subdirectory(uop-run)
add_subdirectory(uop-translate)
