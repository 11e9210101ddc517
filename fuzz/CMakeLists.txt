add_library(fuzz_harness STATIC harness.cpp ../tests/support/porymap_project.cpp)
target_include_directories(fuzz_harness PRIVATE ../tests)
mazelint_target(fuzz_harness)
target_link_libraries(fuzz_harness PUBLIC mazelint_tools)

# A target for each folder of inputs: a format, `auto`, `config` or `companion`.
file(GLOB parsers RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/inputs inputs/*)
foreach(parser IN LISTS parsers)
  add_executable(fuzz_${parser} target.cpp)
  mazelint_target(fuzz_${parser})
  target_compile_definitions(fuzz_${parser} PRIVATE MAZELINT_PARSER="${parser}")
  target_link_libraries(fuzz_${parser} PRIVATE fuzz_harness -fsanitize=fuzzer)
  add_test(NAME fuzz.replay_${parser}
    COMMAND fuzz_${parser} -runs=0 ${CMAKE_CURRENT_SOURCE_DIR}/inputs/${parser})
endforeach()
