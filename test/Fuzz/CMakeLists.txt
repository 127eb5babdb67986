option(UOP_BUILD_FUZZERS "Build the libFuzzer targets; needs Clang" OFF)
if(NOT UOP_BUILD_FUZZERS)
  return()
endif()

# Only the code under test is built again, with sanitizers and assertions.
set(sanitize -fsanitize=address,undefined -fno-sanitize=vptr,function
  -fno-sanitize-recover=all)
add_compile_options(${sanitize} -fsanitize=fuzzer-no-link -O1 -UNDEBUG
  -gline-tables-only)
add_link_options(${sanitize} -fsanitize=fuzzer)

function(add_instrumented_copy library)
  get_target_property(directory ${library} SOURCE_DIR)
  get_target_property(sources ${library} SOURCES)
  if(ARGN)
    set(sources ${ARGN})
  endif()
  list(TRANSFORM sources PREPEND ${directory}/)
  add_library(${library}Fuzzed STATIC ${sources})
  add_dependencies(${library}Fuzzed UOpIncGen)
  # It comes first, so the library supplies only what the copy lacks.
  target_link_libraries(${library}Fuzzed PUBLIC ${library})
  set_target_properties(${library}Fuzzed PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()
add_instrumented_copy(UOpDialect)
add_instrumented_copy(UOpRuntime Array.cpp CodeCache.cpp HostCode.cpp
  LaunchPlan.cpp Listing.cpp Npy.cpp Program.cpp ProgramFile.cpp Tuning.cpp)
add_instrumented_copy(UOpTarget Target.cpp)

add_library(UOpFuzzer OBJECT Fuzzer.cpp)
add_custom_target(uop-fuzzers)
function(add_fuzzer name library)
  string(TOLOWER uop-fuzz-${name} fuzzer)
  add_executable(${fuzzer} ${name}Fuzzer.cpp)
  target_link_libraries(${fuzzer} PRIVATE UOpFuzzer ${library}Fuzzed)
  add_dependencies(uop-fuzzers ${fuzzer})
endfunction()
add_fuzzer(Cache UOpRuntime)
add_fuzzer(Dialect UOpDialect)
add_fuzzer(Npy UOpRuntime)
add_fuzzer(Program UOpRuntime)
add_fuzzer(Target UOpTarget)
add_fuzzer(Tuning UOpRuntime)
